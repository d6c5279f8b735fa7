// What stands in for the back end in a build without it.
#include "gl/gl.h"

gl_backend *gl_backend_create(const gl_desc *desc, lilt_error *error) {
    (void)desc;
    error_set(error, LILT_ERROR_UNSUPPORTED, "this build has no GL back end; build with -DLILT_GL=ON");
    return NULL;
}
