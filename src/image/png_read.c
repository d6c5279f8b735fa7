// PNG through libpng, which turns every colour type and depth into 8-bit sRGB with alpha.
#include <png.h>
#include <string.h>

#include "base/color.h"
#include "image/codec.h"

typedef struct {
    const uint8_t *bytes;
    size_t left;
} png_source;

static void take_bytes(png_structp png, png_bytep into, size_t count) {
    png_source *source = png_get_io_ptr(png);
    if (count > source->left) png_error(png, "it ends too soon");
    memcpy(into, source->bytes, count);
    source->bytes += count;
    source->left -= count;
}

static void on_error(png_structp png, png_const_charp message) {
    error_set(png_get_error_ptr(png), LILT_ERROR_INVALID, "broken PNG: %s", message);
    png_longjmp(png, 1);
}

// libpng would print its warnings, which are about chunks that the picture does not need.
static void on_warning(png_structp png, png_const_charp message) {
    (void)png, (void)message;
}

static void read_pixels(png_structp png, png_infop info, const bitmap *result) {
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_bgr(png);
    png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
    png_set_alpha_mode(png, PNG_ALPHA_PNG, PNG_DEFAULT_sRGB); // applies a gAMA chunk
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int pass = 0; pass < passes; pass++)
        for (size_t y = 0; y < (size_t)result->height; y++)
            png_read_row(png, (png_bytep)(result->pixels + y * result->width), NULL);
    for (uint32_t *p = result->pixels, *end = p + (size_t)result->width * result->height; p < end; p++)
        if (*p >> 24 != 255) *p = color_premultiply(*p);
}

static bool read_or_jump(png_structp png, png_infop info, bool want_pixels, bitmap *result, lilt_error *error) {
    if (setjmp(png_jmpbuf(png))) return false;
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);         // ours is lower, and has its own message
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1); // spares inflating text and profiles
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_AS_DEFAULT, (png_const_bytep) "gAMA\0sRGB", 2);
    png_read_info(png, info);
    result->width = (int32_t)png_get_image_width(png, info);
    result->height = (int32_t)png_get_image_height(png, info);
    if (!want_pixels) return true;
    if (!bitmap_allocate(result, error)) return false;
    read_pixels(png, info, result);
    return true;
}

bool read_png(const uint8_t *bytes, size_t size, bool want_pixels, bitmap *result, lilt_error *error) {
    png_source source = {bytes, size};
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, error, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, &source, take_bytes);
    bool ok = info ? read_or_jump(png, info, want_pixels, result, error) : error_no_memory(error);
    png_destroy_read_struct(&png, &info, NULL);
    return ok;
}
