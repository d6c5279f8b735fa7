// What the tests of the CPU back end share: a back end for each instruction set, and ways to make items and read
// pixels.
#pragma once

#include "base/arena.h"
#include "cpu/cpu.h"
#include "support/test.h"

// A back end, and memory for what its items point at.
typedef struct {
    backend *backend;
    arena memory;
    draw_pixels pixels;
} easel;

easel easel_open(const char *instruction_set, backend_desc desc);
void easel_close(easel *e);

// A cmocka test that runs a check on a one-thread easel of each instruction set that this machine has.
typedef void easel_check(easel *e);
void with_each_easel(void **check);
#define easel_test(check)                                       \
    {                                                           \
#check, with_each_easel, NULL, NULL, &(easel_check *) { \
            check                                               \
        }                                                       \
    }

void easel_draw_frame(easel *e, const draw_frame *frame);
// Repaints everything.
void easel_draw(easel *e, int width, int height, uint32_t background, const draw_item *items, size_t count);
uint32_t easel_pixel(const easel *e, int x, int y);
void *easel_copy(easel *e, const void *data, size_t size);

#define EVERYWHERE ((pixel_rect){-(1 << 20), -(1 << 20), 1 << 20, 1 << 20})

// These are opaque white, and have no scissor.
draw_item polygon_item(easel *e, const point *points, size_t count, matrix transform);
draw_item line_item(easel *e, const point *points, size_t count, float width);
draw_item box_item(rect bounds, float radius);
// Paints the pixels, which are `width` to a row, at the origin.
draw_item image_item(easel *e, const uint32_t *pixels, int width, int height);

uint32_t random_pixel(dice *d);
// The largest difference between two pixels' channels.
int pixel_distance(uint32_t a, uint32_t b);

// Red, green, blue and alpha as fractions, for references to work in.
typedef struct {
    double of[4];
} shade;

shade shade_of(uint32_t pixel);
shade shade_add(shade sum, shade more, double weight);
shade shade_mix(shade from, shade to, double weight);
shade shade_unpremultiplied(shade c);
// To what a premultiplied pixel can be.
shade shade_clamped(shade c);
// In levels, on the worst channel.
double shade_error(uint32_t pixel, shade expected);
#define assert_shade(pixel, expected, levels) assert_near(shade_error(pixel, expected), 0, levels)
