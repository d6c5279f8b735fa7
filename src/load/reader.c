#include "load/reader.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <lilt/motion.h>

enum {
    MOST_FIELDS = 16,
    ROOM_FOR_A_STEP = 80, // of a path
};

void reader_release(reader *r) {
    while (r->paths.count) lilt_path_destroy(r->paths.items[--r->paths.count]);
    arena_reset(&r->scratch);
}

void reader_finish(reader *r) {
    reader_release(r);
    array_finish(&r->paths);
    array_finish(&r->doubts);
    arena_finish(&r->scratch);
    names_finish(&r->ids);
    names_finish(&r->sources);
}

void *reader_allocate(reader *r, size_t count, size_t size) {
    size_t bytes = (count ? count : 1) * size;
    void *memory = arena_allocate(&r->scratch, bytes);
    if (memory) return memset(memory, 0, bytes);
    reader_no_memory(r);
    return NULL;
}

// A path that is too long loses its start, which says the least.
static void prefix_path(lilt_error *error, const place *at) {
    for (; at && strlen(error->place) + ROOM_FOR_A_STEP < sizeof error->place; at = at->outer) {
        if (at->key)
            error_prefix_place(error, "%.64s", at->key);
        else
            error_prefix_place(error, "[%zu]", at->index);
    }
    if (at) error_prefix_place(error, "(...)");
}

static bool report_at(reader *r, const place *at, const lilt_error *error) {
    if (r->stopped) return false;
    lilt_error placed = *error;
    prefix_path(&placed, at);
    if (r->error && !r->failed) *r->error = placed;
    if (r->report) r->report(r->report_user, &placed);
    r->failed = true;
    r->stopped = !r->report || error->code == LILT_ERROR_MEMORY || error->code == LILT_ERROR_LIMIT;
    return false;
}

bool reader_report(reader *r, const lilt_error *error) {
    return report_at(r, r->at, error);
}

bool reader_fail(reader *r, const char *format, ...) {
    lilt_error error = {.code = LILT_ERROR_INVALID};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error.message, sizeof error.message, format, arguments);
    va_end(arguments);
    return reader_report(r, &error);
}

bool reader_expected(reader *r, const char *what, const json_value *found) {
    switch (found->type) {
    case JSON_OBJECT: return reader_fail(r, "expected %s, not an object", what);
    case JSON_LIST: return reader_fail(r, "expected %s, not a list of %zu", what, json_item_count(found));
    case JSON_STRING: return reader_fail(r, "expected %s, not the string \"%.64s\"", what, json_as_string(found));
    case JSON_BOOLEAN: return reader_fail(r, "expected %s, not %s", what, found->as.boolean ? "true" : "false");
    case JSON_NULL: return reader_fail(r, "expected %s, not null", what);
    default: return reader_fail(r, "expected %s, not %g", what, json_as_number(found));
    }
}

bool reader_unknown(reader *r, const char *what, const char *name, const char *const *known, size_t count) {
    lilt_error error;
    error_unknown_name(&error, what, name, known, count);
    return reader_report(r, &error);
}

bool reader_no_memory(reader *r) {
    return reader_report(r, &(lilt_error){.code = LILT_ERROR_MEMORY, .message = "out of memory"});
}

bool reader_stop(reader *r, const lilt_error *error) {
    report_at(r, NULL, error);
    r->stopped = true;
    return false;
}

bool reader_edit(reader *r, bool succeeded) {
    return reader_edit_at(r, r->at, succeeded);
}

bool reader_edit_at(reader *r, const place *at, bool succeeded) {
    if (succeeded) return true;
    lilt_error error = {.code = LILT_ERROR_THREAD, .message = "the scene belongs to another thread"};
    lilt_scene_take_error(r->scene, &error);
    return report_at(r, at, &error);
}

bool reader_note_timeline(reader *r, lilt_node node, lilt_property property) {
    lilt_error error;
    if (lilt_node_check_timeline(r->scene, node, property, &error)) return true;
    prefix_path(&error, r->at);
    return array_push(&r->doubts, (doubt){node, property, error}) || reader_no_memory(r);
}

bool reader_settle_doubts(reader *r) {
    bool ok = true;
    for (size_t i = 0; i < r->doubts.count; i++) {
        const doubt *d = &r->doubts.items[i];
        if (lilt_node_check_timeline(r->scene, d->node, d->property, NULL)) continue;
        lilt_node_animate(r->scene, d->node, d->property, NULL);
        ok = report_at(r, NULL, &d->error);
    }
    r->doubts.count = 0;
    return ok;
}

static bool read_at(reader *r, place step, const json_value *json, read_function *read, void *into) {
    if (r->stopped) return false;
    step.outer = r->at;
    r->at = &step;
    bool ok = read(r, json, into);
    r->at = step.outer;
    return ok;
}

bool read_under(reader *r, const char *key, const json_value *json, read_function *read, void *into) {
    return read_at(r, (place){.key = key}, json, read, into);
}

bool read_item(reader *r, size_t index, const json_value *json, read_function *read, void *into) {
    return read_at(r, (place){.index = index}, json, read, into);
}

static bool read_items(reader *r, const json_value *list, read_function *read, size_t size, char *items) {
    bool ok = true;
    for (size_t i = 0; i < json_item_count(list); i++)
        ok &= read_item(r, i, json_item(list, i), read, items + i * size);
    return ok;
}

void *read_list(reader *r, const json_value *json, read_function *read, size_t size, uint32_t *count) {
    *count = json_is(json, JSON_LIST) ? (uint32_t)json_item_count(json) : 1;
    char *items = reader_allocate(r, *count, size);
    if (!items) return NULL;
    return (json_is(json, JSON_LIST) ? read_items(r, json, read, size, items) : read(r, json, items)) ? items : NULL;
}

static bool refuse_key(reader *r, const json_value *json, void *table) {
    (void)json;
    const field *fields = table;
    const char *known[MOST_FIELDS];
    size_t count = 0;
    for (; count < MOST_FIELDS && fields[count].key; count++) {
        known[count] = fields[count].key;
        if (strcmp(known[count], "style") == 0 && lilt_property_find(r->at->key, &(lilt_property){0}, NULL))
            return reader_fail(r, "unknown key \"%s\"; it is a property, so it goes in \"style\"", r->at->key);
    }
    return reader_unknown(r, "key", r->at->key, known, count);
}

bool read_fields(reader *r, const json_value *json, const field *fields, void *into) {
    if (!json_is(json, JSON_OBJECT)) return reader_expected(r, "an object", json);
    bool ok = true, misspelt = false;
    for (const json_value *member = json->as.items; member < json->as.items + json->count; member++) {
        const field *f = fields;
        while (f->key && !json_has_key(member, f->key)) f++;
        misspelt |= !f->key;
        if (!f->key)
            ok &= read_under(r, member->key, member, refuse_key, (void *)fields);
        else if (f->required || !json_is(member, JSON_NULL))
            ok &= read_under(r, member->key, member, f->read, (char *)into + f->offset);
    }
    for (const field *f = fields; f->key && !misspelt; f++)
        if (f->required && !json_member(json, f->key)) ok = reader_fail(r, "\"%s\" is missing", f->key);
    return ok;
}

const json_value *given(const json_value *object, const char *key) {
    const json_value *member = json_member(object, key);
    return json_is(member, JSON_NULL) ? NULL : member;
}

bool read_numbers(reader *r, const json_value *json, double *numbers, size_t count) {
    if (json_item_count(json) == count) return read_items(r, json, read_number, sizeof *numbers, (char *)numbers);
    char what[sizeof "a list of 18446744073709551615 numbers"];
    snprintf(what, sizeof what, "a list of %zu numbers", count);
    return reader_expected(r, what, json);
}

bool read_keyword(reader *r, const json_value *json, const keyword_list *list, void *into) {
    const char *name = NULL;
    lilt_error error;
    return read_string(r, json, &name) && (keyword_find(list, name, into, &error) || reader_report(r, &error));
}

bool read_choice(reader *r, const json_value *json, const keyword_list *list, bool *is_second) {
    uint32_t index = 0;
    bool ok = read_keyword(r, json, list, &index);
    *is_second = index;
    return ok;
}

bool read_nothing(reader *r, const json_value *json, void *into) {
    (void)r, (void)json, (void)into;
    return true;
}

bool read_bool(reader *r, const json_value *json, void *into) {
    *(bool *)into = json_is(json, JSON_BOOLEAN) && json->as.boolean;
    return json_is(json, JSON_BOOLEAN) || reader_expected(r, "true or false", json);
}

bool read_string(reader *r, const json_value *json, void *into) {
    *(const char **)into = json_as_string(json);
    if (json_is(json, JSON_STRING)) return true;
    reader_expected(r, "a string", json);
    return false;
}

bool read_source(reader *r, const json_value *json, void *into) {
    if (!read_string(r, json, into)) return false;
    const char *src = json_as_string(json);
    if (!r->tries_sources) return true;
    const name_entry *tried = names_find(&r->sources, src);
    if (tried) return tried->value;

    lilt_bytes bytes;
    lilt_error error;
    bool found = lilt_scene_read(r->scene, src, &bytes, &error);
    if (found) free(bytes.data);
    if (!names_put(&r->sources, src, found)) return reader_no_memory(r);
    return found || reader_report(r, &error);
}

bool read_number(reader *r, const json_value *json, void *into) {
    if (!json_is(json, JSON_NUMBER)) return reader_expected(r, "a number", json);
    *(double *)into = json_as_number(json);
    return true;
}

bool read_positive(reader *r, const json_value *json, void *into) {
    return json_as_number(json) > 0 ? read_number(r, json, into) : reader_expected(r, "a number above 0", json);
}

bool read_not_negative(reader *r, const json_value *json, void *into) {
    return json_as_number(json) >= 0 ? read_number(r, json, into) : reader_expected(r, "0 or more", json);
}

bool read_count(reader *r, const json_value *json, void *into) {
    double number = json_as_number(json);
    if (!json_is(json, JSON_NUMBER) || number < 0 || number > INT32_MAX || number != floor(number))
        return reader_expected(r, "a whole number, 0 or more", json);
    *(uint32_t *)into = (uint32_t)number;
    return true;
}

bool read_color(reader *r, const json_value *json, void *into) {
    if (!json_is(json, JSON_STRING)) return reader_expected(r, "a colour, such as \"#38bdf8\"", json);
    lilt_error error;
    return lilt_color_parse(json_as_string(json), into, &error) || reader_report(r, &error);
}

bool read_point(reader *r, const json_value *json, void *into) {
    double n[2] = {0};
    bool ok = read_numbers(r, json, n, COUNT_OF(n));
    *(lilt_point *)into = (lilt_point){n[0], n[1]};
    return ok;
}

bool read_rect(reader *r, const json_value *json, void *into) {
    double n[4] = {0};
    bool ok = read_numbers(r, json, n, COUNT_OF(n));
    *(lilt_rect *)into = (lilt_rect){n[0], n[1], n[2], n[3]};
    return ok;
}

bool read_property(reader *r, const json_value *json, void *into) {
    const char *name = NULL;
    lilt_error error;
    return read_string(r, json, &name) && (lilt_property_find(name, into, &error) || reader_report(r, &error));
}
