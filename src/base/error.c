#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/ascii.h"
#include "base/scalar.h"

enum { LONGEST_NAME = 64 };

void error_set(lilt_error *error, lilt_result code, const char *format, ...) {
    if (!error) return;
    lilt_error result = {.code = code}; // the arguments may point into the old message
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.message, sizeof result.message, format, arguments);
    va_end(arguments);
    *error = result;
}

void error_prefix_place(lilt_error *error, const char *format, ...) {
    if (!error) return;
    char step[sizeof error->place], joined[2 * sizeof error->place];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(step, sizeof step, format, arguments);
    va_end(arguments);
    snprintf(joined, sizeof joined, "%s%s%s", step, error->place[0] && error->place[0] != '[' ? "." : "", error->place);
    memcpy(error->place, joined, sizeof error->place - 1);
    error->place[sizeof error->place - 1] = '\0';
}

// The edit distance, in any letter case.
static int distance_between(const char *a, const char *b) {
    int length = (int)strnlen(b, LONGEST_NAME), row[LONGEST_NAME + 1];
    for (int j = 0; j <= length; j++) row[j] = j;
    for (int i = 0; i < LONGEST_NAME && a[i]; i++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= length; j++) {
            int replaced = diagonal + (ascii_lower(a[i]) != ascii_lower(b[j - 1]));
            diagonal = row[j];
            row[j] = min_int(replaced, min_int(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

bool error_unknown_name(lilt_error *error, const char *what, const char *name, const char *const *known, size_t count) {
    enum { SLIP = 2 }; // the distance of two swapped letters
    const char *nearest = NULL;
    int least = 2 * LONGEST_NAME;
    for (size_t i = 0; error && i < count; i++) {
        if (!known[i]) continue;
        int distance = distance_between(name, known[i]), length = (int)strnlen(name, LONGEST_NAME);
        // A name that is cut short, such as "border", is a slip away from those that it starts.
        if (length > SLIP && strncmp(name, known[i], (size_t)length) == 0) distance = min_int(distance, SLIP);
        if (distance >= least) continue;
        least = distance;
        nearest = known[i];
    }
    if (!nearest) return error_fail(error, LILT_ERROR_INVALID, "unknown %s \"%.64s\"", what, name);
    return error_fail(error, LILT_ERROR_INVALID, "unknown %s \"%.64s\"; did you mean \"%s\"?", what, name, nearest);
}

void lilt_error_unknown_name(lilt_error *error, const char *what, const char *name, const char *const *known,
                             size_t count) {
    error_unknown_name(error, what, name, known, count);
}
