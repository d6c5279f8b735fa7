// The calls of <lilt/resource.h>.
#include <endian.h>
#include <float.h>
#include <string.h>

#include <lilt/limits.h>

#include "base/ascii.h"
#include "base/color.h"
#include "base/file.h"
#include "image/data_uri.h"
#include "model/content_parts.h"

// How much of a src an error shows.
enum { SHOWN_OF_PATH = 200, SHOWN_OF_DATA = 32 };

// Reading.

static bool is_url(const char *src) {
    const char *end = src;
    while (ascii_is_letter(*end)) end++;
    return end > src && strncmp(end, "://", 3) == 0;
}

static bool adopt_loaded(lilt_bytes loaded, lilt_bytes *bytes, lilt_error *error) {
    bool fits = loaded.size <= LILT_MAX_FILE_BYTES;
    uint8_t *data = fits ? realloc(loaded.data, loaded.size + 1) : NULL;
    if (!data) {
        free(loaded.data);
        return file_check_size(loaded.size, error) && error_no_memory(error);
    }
    data[loaded.size] = 0;
    *bytes = (lilt_bytes){data, loaded.size};
    return true;
}

bool src_read(lilt_scene *scene, const char *src, lilt_bytes *bytes, lilt_error *error) {
    const struct scene_content *content = scene->content;
    if (is_data_uri(src)) return data_uri_decode(src, bytes, error);
    if (content->loader) {
        lilt_bytes loaded = {0};
        lilt_error failure = {.code = LILT_ERROR_SYSTEM, .message = "the loader failed"};
        bool was_locked = scene->locked;
        scene->locked = true;
        lilt_load_result result = content->loader(content->loader_user, src, &loaded, &failure);
        scene->locked = was_locked;
        if (result == LILT_LOAD_DONE) return adopt_loaded(loaded, bytes, error);
        if (result != LILT_LOAD_DECLINED) return error_fail(error, failure.code, "%s", failure.message);
    }
    if (is_url(src))
        return error_fail(error, LILT_ERROR_UNSUPPORTED, "URLs are not fetched; use a path, a data: URI or a loader");
    const char *folder = scene->desc.folder && *scene->desc.folder ? scene->desc.folder : ".";
    return file_read_under(scene->desc.root ? scene->desc.root : folder, folder, src, bytes, error);
}

bool src_blame(const char *src, lilt_error *error) {
    if (!error) return false;
    int shown = is_data_uri(src) ? SHOWN_OF_DATA : SHOWN_OF_PATH;
    while (strlen(src) > (size_t)shown && (src[shown] & 0xc0) == 0x80 && shown > 0) shown--; // not within a character
    return error_fail(error, error->code, "\"%.*s%s\": %s%s%s", shown, src, strlen(src) > (size_t)shown ? "..." : "",
                      error->place, *error->place ? ": " : "", error->message);
}

// The start of a call that reports through its own error. `complete` is whether it has every pointer that it needs.
static bool enter(const lilt_scene *scene, bool complete, const char *call, lilt_error *error) {
    return scene_check_caller(scene, call, error) &&
           (complete || error_fail(error, LILT_ERROR_INVALID, "%s: an argument is NULL", call));
}

bool lilt_scene_read(lilt_scene *scene, const char *src, lilt_bytes *bytes, lilt_error *error) {
    return enter(scene, src && bytes, __func__, error) && (src_read(scene, src, bytes, error) || src_blame(src, error));
}

bool lilt_scene_set_loader(lilt_scene *scene, lilt_loader *loader, void *user) {
    if (!scene_enter(scene, __func__)) return false;
    scene->content->loader = loader;
    scene->content->loader_user = user;
    return true;
}

bool lilt_scene_require_resources(lilt_scene *scene, bool required) {
    if (!scene_enter(scene, __func__)) return false;
    scene->content->required = required;
    return true;
}

bool lilt_scene_wait_for_resources(lilt_scene *scene, lilt_error *error) {
    do {
        if (!lilt_scene_dispatch(scene, error)) return false;
    } while (content_wait(scene));
    return content_check(scene, error);
}

// The application's pixels.

static bool copy_pixels(const lilt_pixels_desc *desc, bitmap *image, lilt_error *error) {
    size_t row_size = (size_t)max_int(desc->width, 0) * sizeof *image->pixels;
    size_t stride = desc->stride ? desc->stride : row_size;
    if (!desc->pixels) return error_fail(error, LILT_ERROR_INVALID, "the pixels are NULL");
    if (stride < row_size) return error_fail(error, LILT_ERROR_INVALID, "a stride of %zu is less than a row", stride);
    if (desc->format != LILT_PIXELS_PREMULTIPLIED && desc->format != LILT_PIXELS_RGBA)
        return error_fail(error, LILT_ERROR_INVALID, "unknown pixel format %d", desc->format);
    *image = (bitmap){.width = desc->width, .height = desc->height};
    if (!bitmap_allocate(image, error)) return false;
    for (size_t y = 0; y < (size_t)desc->height; y++) {
        uint32_t *row = memcpy(image->pixels + y * desc->width, (const char *)desc->pixels + y * stride, row_size);
        for (int32_t x = 0; desc->format == LILT_PIXELS_RGBA && x < desc->width; x++) {
            uint32_t rgba = be32toh(row[x]), color = rgba >> 8 | rgba << 24;
            row[x] = color >> 24 == 255 ? color : color_premultiply(color);
        }
    }
    return true;
}

bool lilt_scene_set_pixels(lilt_scene *scene, const char *name, const lilt_pixels_desc *desc) {
    if (!scene_enter(scene, __func__)) return false;
    if (!name || !*name) return scene_fail(scene, LILT_ERROR_INVALID, "%s: the name is empty", __func__);
    bitmap image = {0};
    lilt_error error;
    if (desc && !copy_pixels(desc, &image, &error))
        return scene_fail(scene, error.code, "%s: %s", __func__, error.message);
    if (source_set_pixels(scene, name, desc ? &image : NULL)) return true;
    free(image.pixels);
    return scene_no_memory(scene);
}

// Fonts.

bool lilt_scene_add_font_bytes(lilt_scene *scene, const void *bytes, size_t size, const char *family,
                               lilt_error *error) {
    if (!enter(scene, bytes != NULL, __func__, error) || !file_check_size(size, error) ||
        !font_set_add(scene->content->fonts, bytes, size, family, error))
        return false;
    texts_touch_under(scene, scene->root, LILT_ALL);
    return true;
}

bool lilt_scene_add_font(lilt_scene *scene, const char *src, const char *family, lilt_error *error) {
    lilt_bytes bytes = {0};
    if (!enter(scene, src != NULL, __func__, error) || !lilt_scene_read(scene, src, &bytes, error)) return false;
    bool ok = lilt_scene_add_font_bytes(scene, bytes.data, bytes.size, family, error);
    free(bytes.data);
    return ok || src_blame(src, error);
}

bool lilt_scene_measure_text(lilt_scene *scene, const char *text, const lilt_font_desc *desc,
                             lilt_font_metrics *metrics, lilt_error *error) {
    if (!enter(scene, text && desc && metrics, __func__, error) || !text_check(text, error)) return false;
    if (!(desc->size + desc->weight + fabs(desc->letter_spacing) <= FLT_MAX) || desc->size < 0 || desc->weight < 0)
        return error_fail(error, LILT_ERROR_INVALID,
                          "%s: a font's numbers must be finite, and its size and weight positive", __func__);
    double size = desc->size ? desc->size : property_default(LILT_FONT_SIZE).number;
    double weight = desc->weight ? desc->weight : property_default(LILT_FONT_WEIGHT).number;
    font_set *fonts = scene->content->fonts;
    text_span span = {text, font_set_choose(fonts, desc->family, weight, desc->italic, error), .size = (float)size,
                      .letter_spacing = (float)desc->letter_spacing};
    int direction = desc->right_to_left ? DIRECTION_RTL : DIRECTION_LTR;
    paragraph *p = span.face ? paragraph_shape(fonts, &span, 1, direction, error) : NULL;
    if (!p) return false;
    const font *f = span.face->primary;
    *metrics = (lilt_font_metrics){paragraph_measure(p, &(paragraph_format){.width = INFINITY}).width, f->ascent * size,
                                   f->descent * size, f->x_height * size};
    paragraph_destroy(p);
    return true;
}
