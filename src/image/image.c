#include "image/image.h"

#include <stdlib.h>
#include <string.h>

#include <lilt/limits.h>
#include <lilt/resource.h>

#include "image/codec.h"

static bool check_size(const bitmap *b, lilt_error *error) {
    if (b->width <= 0 || b->height <= 0)
        return error_fail(error, LILT_ERROR_INVALID, "an image of %dx%d has no pixels", b->width, b->height);
    if (b->width > LILT_MAX_IMAGE_SIDE || b->height > LILT_MAX_IMAGE_SIDE)
        return error_fail(error, LILT_ERROR_LIMIT, "the image is %dx%d; a side can be at most %d (LILT_MAX_IMAGE_SIDE)",
                          b->width, b->height, LILT_MAX_IMAGE_SIDE);
    return true;
}

bool bitmap_allocate(bitmap *b, lilt_error *error) {
    if (!check_size(b, error)) return false;
    b->pixels = malloc((size_t)b->width * b->height * sizeof *b->pixels);
    return b->pixels || error_no_memory(error);
}

static bool has_mark(const uint8_t *bytes, size_t size, size_t offset, const char *mark) {
    return size >= offset + strlen(mark) && memcmp(bytes + offset, mark, strlen(mark)) == 0;
}

static image_reader *choose_reader(const uint8_t *bytes, size_t size) {
    if (has_mark(bytes, size, 0, "\x89PNG")) return read_png;
    if (has_mark(bytes, size, 0, "\xff\xd8\xff")) return read_jpeg;
    if (has_mark(bytes, size, 0, "RIFF") && has_mark(bytes, size, 8, "WEBP")) return read_webp;
    return NULL;
}

static bool read_image(const uint8_t *bytes, size_t size, bool want_pixels, bitmap *result, lilt_error *error) {
    *result = (bitmap){0};
    image_reader *reader = choose_reader(bytes, size);
    if (!reader) return error_fail(error, LILT_ERROR_INVALID, "not a PNG, JPEG or WebP image");
    if (reader(bytes, size, want_pixels, result, error) && check_size(result, error)) return true;
    free(result->pixels);
    *result = (bitmap){0};
    return false;
}

bool image_read_size(const uint8_t *bytes, size_t size, bitmap *result, lilt_error *error) {
    return read_image(bytes, size, false, result, error);
}

bool image_decode(const uint8_t *bytes, size_t size, bitmap *result, lilt_error *error) {
    return read_image(bytes, size, true, result, error);
}

bool lilt_image_size(const void *bytes, size_t size, double *width, double *height, lilt_error *error) {
    if (!bytes || !width || !height) return error_fail(error, LILT_ERROR_INVALID, "%s: an argument is NULL", __func__);
    bitmap header;
    if (!image_read_size(bytes, size, &header, error)) return false;
    *width = header.width;
    *height = header.height;
    return true;
}
