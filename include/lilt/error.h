// How calls fail. The library never prints, exits or aborts on a caller's mistake.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define LILT_API extern "C" __attribute__((visibility("default")))
#else
#define LILT_API __attribute__((visibility("default")))
#endif

typedef enum lilt_result {
    LILT_OK = 0,
    LILT_ERROR_INVALID = 1,     // a wrong argument, value or file
    LILT_ERROR_HANDLE = 2,      // a node that was destroyed, or is another scene's
    LILT_ERROR_LIMIT = 3,       // past one of the limits in <lilt/limits.h>
    LILT_ERROR_MEMORY = 4,      // an allocation failed
    LILT_ERROR_SYSTEM = 5,      // a file, a thread, a display or another program failed
    LILT_ERROR_UNSUPPORTED = 6, // not in this build, or not on this machine
    LILT_ERROR_THREAD = 7,      // called from a thread that does not own the scene
} lilt_result;

// A call that takes one fills it in only when it fails. NULL is accepted wherever one is asked for.
typedef struct lilt_error {
    lilt_result code;
    char place[256];   // where in a value or a file, such as "fill.stops[2]"; may be empty
    char message[512]; // the cause, and what was expected
} lilt_error;

// Words an error as Lilt does, for a host that reads names of its own: `unknown WHAT "name"; did you mean "nearest"?`.
// NULL entries of `known` are passed over.
LILT_API void lilt_error_unknown_name(lilt_error *error, const char *what, const char *name, const char *const *known,
                                      size_t count);
