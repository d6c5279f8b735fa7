#include "load/explain.h"

#include <jansson.h>

bool json_explain(const char *text, size_t size, lilt_error *error) {
    if (!error || error->code == LILT_ERROR_LIMIT) return false;
    json_error_t failure;
    json_t *json = json_loadb(text, size, JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL | JSON_REJECT_DUPLICATES, &failure);
    if (json) {
        json_decref(json);
        return false;
    }
    enum json_error_code code = json_error_code(&failure);
    if (code == json_error_out_of_memory || !failure.text[0]) return error_no_memory(error);
    if (code == json_error_null_character)
        error_set(error, LILT_ERROR_INVALID, "a string may not hold \\u0000");
    else if (code == json_error_invalid_utf8)
        error_set(error, LILT_ERROR_INVALID, "%s; save the file as UTF-8", failure.text);
    else
        error_set(error, LILT_ERROR_INVALID, "not valid JSON: %s", failure.text);
    if (failure.line > 0) error_prefix_place(error, "line %d, column %d", failure.line, failure.column);
    return false;
}
