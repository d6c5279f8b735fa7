// What stands in for the window in a build without it.
#include "base/error.h"
#include "x11/x11.h"

native_window *x11_window_create(const lilt_window_desc *desc, lilt_error *error) {
    (void)desc;
    error_set(error, LILT_ERROR_UNSUPPORTED, "this build has no window; build with -DLILT_WINDOW=ON");
    return NULL;
}
