// What stands in for the codec in a build without it.
#include "image/codec.h"

bool read_webp(const uint8_t *bytes, size_t size, bool want_pixels, bitmap *result, lilt_error *error) {
    (void)bytes, (void)size, (void)want_pixels, (void)result;
    return error_fail(error, LILT_ERROR_UNSUPPORTED, "this build has no WebP codec; build with -DLILT_WEBP=ON");
}
