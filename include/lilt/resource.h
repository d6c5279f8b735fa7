// Fonts and images, and how a `src` becomes bytes.
//
// A `src` is tried as the name of the application's own pixels, then as a data: URI, then by the loader, and last as a
// file, which starts at the scene's `folder` and must lie under its `root`. Nothing is fetched from a network. A call
// that takes a scene belongs to its thread, and copies what it keeps.
#pragma once

#include <lilt/scene.h>

// A block from malloc.
typedef struct lilt_bytes {
    uint8_t *data;
    size_t size;
} lilt_bytes;

typedef enum lilt_load_result {
    LILT_LOAD_DECLINED = 0, // the src is read as a file
    LILT_LOAD_DONE = 1,     // `bytes` is filled in, and now belongs to Lilt
    LILT_LOAD_FAILED = 2,   // `error` says why
} lilt_load_result;

// Runs on the scene's thread and must not call the scene. To fetch without blocking, set the src once the bytes are in.
typedef lilt_load_result lilt_loader(void *user, const char *src, lilt_bytes *bytes, lilt_error *error);

// NULL removes the loader. What is already loaded stays.
LILT_API bool lilt_scene_set_loader(lilt_scene *scene, lilt_loader *loader, void *user);
// Reads a src as the scene would. The caller frees bytes->data, which has a zero byte after its end.
LILT_API bool lilt_scene_read(lilt_scene *scene, const char *src, lilt_bytes *bytes, lilt_error *error);
// A src that is missing or broken sends `error` and draws nothing. When resources are required, as for an export,
// lilt_scene_render also fails, and names it, for as long as a node uses it.
LILT_API bool lilt_scene_require_resources(lilt_scene *scene, bool required);
// Dispatches and waits for images as lilt_scene_render does, and fails as it would, but draws nothing.
LILT_API bool lilt_scene_wait_for_resources(lilt_scene *scene, lilt_error *error);

// The size of a PNG, JPEG or WebP as it is shown, from its header alone. Any thread may call it.
LILT_API bool lilt_image_size(const void *bytes, size_t size, double *width, double *height, lilt_error *error);

typedef enum lilt_pixel_format {
    LILT_PIXELS_PREMULTIPLIED = 0, // 0xAARRGGBB, as in a lilt_frame
    LILT_PIXELS_RGBA = 1,          // bytes in R, G, B, A order, not premultiplied
} lilt_pixel_format;

typedef struct lilt_pixels_desc {
    const void *pixels;
    int32_t width, height;
    size_t stride; // bytes from one row to the next; 4 * width
    lilt_pixel_format format;
} lilt_pixels_desc;

// Makes `name` a src for these pixels. A later call replaces them wherever they show, as for the frames of a video.
// NULL gives the name up; the pixels go with their last user. Fails as an edit does.
LILT_API bool lilt_scene_set_pixels(lilt_scene *scene, const char *name, const lilt_pixels_desc *desc);

// Registers a TrueType or OpenType font or collection, for this scene alone, ahead of the system's. `family` is the
// name that `fontFamily` finds it by; NULL keeps the font's own.
LILT_API bool lilt_scene_add_font(lilt_scene *scene, const char *src, const char *family, lilt_error *error);
LILT_API bool lilt_scene_add_font_bytes(lilt_scene *scene, const void *bytes, size_t size, const char *family,
                                        lilt_error *error);

// The text properties that choose and space glyphs.
typedef struct lilt_font_desc {
    const char *family; // a comma list; "sans-serif"
    double size;        // 14
    double weight;      // 400
    double letter_spacing;
    bool italic;
    bool right_to_left;
} lilt_font_desc;

typedef struct lilt_font_metrics {
    double advance;         // of the string, spaces at its ends included
    double ascent, descent; // both positive; a text node's first baseline is `ascent` below its top
    double x_height;
} lilt_font_metrics;

// Measures UTF-8 as a text node that does not wrap would set it.
LILT_API bool lilt_scene_measure_text(lilt_scene *scene, const char *text, const lilt_font_desc *desc,
                                      lilt_font_metrics *metrics, lilt_error *error);
