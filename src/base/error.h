// Filling in a lilt_error. Each function accepts a NULL error and returns false, so that `return fail(...)` reads well.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include <lilt/error.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

PRINTF_LIKE(3) void error_set(lilt_error *error, lilt_result code, const char *format, ...);
// Puts an outer step, such as "stops[2]" or "fill", in front of the error's place.
PRINTF_LIKE(2) void error_prefix_place(lilt_error *error, const char *format, ...);

#define error_fail(...) (error_set(__VA_ARGS__), false)
#define error_inside(...) (error_prefix_place(__VA_ARGS__), false)
#define error_no_memory(error) error_fail(error, LILT_ERROR_MEMORY, "out of memory")

// Reports `unknown WHAT "name"; did you mean "nearest"?`. NULL entries of `known` are passed over.
bool error_unknown_name(lilt_error *error, const char *what, const char *name, const char *const *known, size_t count);
