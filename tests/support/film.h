// A scene written inline in a test, to be drawn at chosen times. Its JSON has ' for ".
#pragma once

#include <lilt/lilt.h>

#include "support/test.h"

typedef struct {
    lilt_document *document;
    lilt_scene *scene;
    lilt_frame frame;
    lilt_stats before; // the last frame
} film;

// A white canvas of 100 x 100 with these children and script steps. `steps` may be empty.
film film_of_shapes(const char *children, const char *steps);
// A whole scene file.
film film_open(const char *json, lilt_scene_desc options);
void film_close(film *f);

void film_draw(film *f, double time);
// 0xAARRGGBB, premultiplied.
uint32_t film_pixel(const film *f, int x, int y);
// By how much a counter of lilt_stats rose for the last frame.
#define film_counted(f, counter) (lilt_scene_stats((f)->scene).counter - (f)->before.counter)

// The largest difference in any channel.
int pixel_difference(uint32_t a, uint32_t b);
int frame_difference(const lilt_frame *a, const lilt_frame *b);
// Mixes its pixels into a hash.
uint64_t frame_hash(uint64_t hash, const lilt_frame *frame);
#define assert_pixel(f, x, y, expected, tolerance) \
    check_pixel(film_pixel(f, x, y), expected, tolerance, __FILE__, __LINE__)
void check_pixel(uint32_t actual, uint32_t expected, int tolerance, const char *file, int line);
