// cJSON parses a text, and its linked lists are copied into one block. It lets a few things through that would lose
// data unseen, so those are refused here.
#include "load/json.h"

#include <math.h>
#include <stdlib.h>

#include <cJSON.h>
#include <glib.h>

#include <lilt/limits.h>

#include "base/ascii.h"
#include "load/c_locale.h"

enum { HEX_DIGITS = 4, FEW_MEMBERS = 32 };

// cJSON would end the string at a \u that is zero, or that lacks its digits.
static bool has_sound_escapes(const char *text) {
    for (const char *at = text; (at = strchr(at, '\\')) && at[1]; at += 2) {
        if (at[1] != 'u') continue;
        int bits = 0;
        for (int i = 0; i < HEX_DIGITS && bits >= 0; i++) bits |= ascii_hex_digit(at[2 + i]);
        if (bits <= 0) return false;
    }
    return true;
}

static bool is_too_deep(const char *text) {
    int depth = 0;
    for (const char *at = text; *at && depth <= CJSON_NESTING_LIMIT; at = *at == '"' ? json_skip_string(at) : at + 1)
        depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
    return depth > CJSON_NESTING_LIMIT;
}

// cJSON takes a hundred bytes for each, so they are counted first: each follows a comma or an opening bracket.
static bool has_too_many_values(const char *text, size_t size) {
    if (size <= LILT_MAX_JSON_VALUES) return false;
    size_t count = 0;
    for (const char *at = text; *at; at = *at == '"' ? json_skip_string(at) : at + 1)
        count += *at == ',' || *at == '[' || *at == '{';
    return count > LILT_MAX_JSON_VALUES;
}

const char *json_skip_string(const char *at) {
    for (const char *quote = at; (quote = strchr(quote + 1, '"'));) {
        const char *escapes = quote;
        while (escapes[-1] == '\\') escapes--;
        if ((quote - escapes) % 2 == 0) return quote + 1;
    }
    return at + strlen(at);
}

static size_t count_within(const cJSON *value) {
    size_t count = 0;
    for (const cJSON *item = value->child; item; item = item->next) count += 1 + count_within(item);
    return count;
}

// What is left of the block.
typedef struct {
    json_value *values;
    char *characters;
} room;

static const char *copy_string(const char *string, room *r) {
    char *start = r->characters;
    r->characters = stpcpy(start, string) + 1;
    return start;
}

static int compare_keys(const void *a, const void *b) {
    return strcmp(((const json_value *)a)->key, ((const json_value *)b)->key);
}

// Many members are left sorted, so that this never takes quadratic time. Their order only chooses among errors.
static bool has_duplicate(json_value *members, size_t count) {
    bool sorted = count > FEW_MEMBERS;
    if (sorted) qsort(members, count, sizeof *members, compare_keys);
    for (size_t i = 1; i < count; i++)
        for (size_t before = sorted ? i - 1 : 0; before < i; before++)
            if (json_has_key(&members[before], members[i].key)) return true;
    return false;
}

static bool copy(const cJSON *value, json_value *into, room *r);

static bool copy_items(const cJSON *holder, json_value *into, room *r) {
    json_value *items = r->values;
    into->as.items = items;
    for (const cJSON *item = holder->child; item; item = item->next) into->count++;
    r->values += into->count;
    json_value *next = items;
    for (const cJSON *item = holder->child; item; item = item->next)
        if (!copy(item, next++, r)) return false;
    return into->type == JSON_LIST || !has_duplicate(items, into->count);
}

// False if it is refused.
static bool copy(const cJSON *value, json_value *into, room *r) {
    *into = (json_value){.key = value->string ? copy_string(value->string, r) : NULL};
    switch (value->type) {
    case cJSON_False:
    case cJSON_True:
        into->type = JSON_BOOLEAN;
        into->as.boolean = value->type == cJSON_True;
        return true;
    case cJSON_Number:
        into->type = JSON_NUMBER;
        into->as.number = value->valuedouble;
        return isfinite(value->valuedouble);
    case cJSON_String:
        into->type = JSON_STRING;
        into->as.string = copy_string(value->valuestring, r);
        return true;
    case cJSON_Array: into->type = JSON_LIST; return copy_items(value, into, r);
    case cJSON_Object: into->type = JSON_OBJECT; return copy_items(value, into, r);
    default: return true;
    }
}

// A string and its end never take more room than it did in the text, with its quotes.
static json_value *block_of(const cJSON *parsed, size_t text_size) {
    size_t count = 1 + count_within(parsed);
    json_value *block = malloc(count * sizeof *block + text_size);
    if (block && copy(parsed, block, &(room){block + 1, (char *)(block + count)})) return block;
    free(block);
    return NULL;
}

static cJSON *parse(const char *text, size_t size) {
    locale_t before = c_locale_enter();
    cJSON *parsed = before ? cJSON_ParseWithLengthOpts(text, size + 1, NULL, true) : NULL;
    c_locale_leave(before);
    return parsed;
}

json_value *json_decode(const char *text, size_t size, lilt_error *error) {
    if (has_too_many_values(text, size)) {
        error_set(error, LILT_ERROR_LIMIT,
                  "a node, a style or the script has more than %d values (LILT_MAX_JSON_VALUES)", LILT_MAX_JSON_VALUES);
        return NULL;
    }
    bool sound = g_utf8_validate_len(text, size, NULL) && has_sound_escapes(text);
    cJSON *parsed = sound ? parse(text, size) : NULL;
    json_value *json = parsed ? block_of(parsed, size) : NULL;
    cJSON_Delete(parsed);
    if (json) return json;
    if (is_too_deep(text))
        error_set(error, LILT_ERROR_LIMIT, "lists and objects are past the limit of %d in depth", CJSON_NESTING_LIMIT);
    else
        error_set(error, LILT_ERROR_MEMORY, "out of memory");
    return NULL;
}
