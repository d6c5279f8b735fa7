// Jansson is stricter than the decoder, so it reads a copy in which all that the decoder lets pass has been respelt.
// Every byte keeps its offset, by which the fault is then found in the text itself.
#include "load/explain.h"

#include <stdlib.h>
#include <string.h>

#include <jansson.h>

#include "load/c_locale.h"
#include "load/respell.h"

// Whether jansson refuses it. Without memory, it may leave `failure` as it was.
static bool find_fault(const char *text, size_t size, json_error_t *failure) {
    locale_t before = c_locale_enter();
    size_t flags = JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL | JSON_REJECT_DUPLICATES;
    json_t *json = before ? json_loadb(text, size, flags, failure) : NULL;
    c_locale_leave(before);
    bool refused = !json;
    json_decref(json);
    return refused;
}

// The place is that of the last character before `end`.
static bool place_error(const char *text, const char *end, lilt_error *error) {
    size_t line = 1, column = 0;
    for (; text < end; text++) {
        line += *text == '\n';
        column = *text == '\n' ? 0 : column + (*text != JSON_FILLER && !json_continues_character(*text));
    }
    return error_inside(error, "line %zu, column %zu", line, column);
}

bool json_explain(const char *text, size_t size, json_abridger *abridge, const void *context, lilt_error *error) {
    if (!error || error->code == LILT_ERROR_LIMIT) return false;
    char *copy = malloc(size + 1);
    if (!copy) return error_no_memory(error);
    memcpy(copy, text, size + 1);
    if (abridge) abridge(copy, context);
    json_respell(copy);
    json_error_t failure = {0};
    bool found = find_fault(copy, size, &failure);
    free(copy);
    if (!found) return false;

    enum json_error_code code = json_error_code(&failure);
    if (code == json_error_out_of_memory || !failure.text[0]) return error_no_memory(error);
    if (code == json_error_null_character)
        error_set(error, LILT_ERROR_INVALID, "a string may not hold \\u0000");
    else if (code == json_error_invalid_utf8)
        error_set(error, LILT_ERROR_INVALID, "%s; save the file as UTF-8", failure.text);
    else
        error_set(error, LILT_ERROR_INVALID, "not valid JSON: %s", failure.text);
    return place_error(text, text + failure.position, error);
}
