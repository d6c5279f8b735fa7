// What stands in for the encoder in a build without it.
#include "export/encoder.h"

static bool refuse(export_job *job, lilt_error *error) {
    (void)job;
    return error_fail(error, LILT_ERROR_UNSUPPORTED, "this build has no WebP codec; build with -DLILT_WEBP=ON");
}

const encoder webp_encoder = {.open = refuse};
