// What stands in for the codec in a build without it.
#include "image/png.h"
#include "image/codec.h"

static bool refuse(lilt_error *error) {
    return error_fail(error, LILT_ERROR_UNSUPPORTED, "this build has no PNG codec; build with -DLILT_PNG=ON");
}

bool read_png(const uint8_t *bytes, size_t size, bool want_pixels, bitmap *result, lilt_error *error) {
    (void)bytes, (void)size, (void)want_pixels, (void)result;
    return refuse(error);
}

bool png_encode(FILE *file, const uint32_t *pixels, int32_t width, int32_t height, size_t stride, lilt_error *error) {
    (void)file, (void)pixels, (void)width, (void)height, (void)stride;
    return refuse(error);
}
