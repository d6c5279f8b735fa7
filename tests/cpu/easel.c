#include "cpu/easel.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/color.h"
#include "cpu/kernels.h"

easel easel_open(const char *instruction_set, backend_desc desc) {
    setenv("LILT_CPU", instruction_set, true);
    easel e = {.backend = cpu_backend_create(&desc, NULL)};
    assert_non_null(e.backend);
    return e;
}

void easel_close(easel *e) {
    e->backend->destroy(e->backend);
    arena_finish(&e->memory);
}

void with_each_easel(void **check) {
    static const char *const instruction_sets[] = {"avx512", "avx2", "neon", "portable"};
    easel_check **run = *check;
    for (size_t i = 0; i < COUNT_OF(instruction_sets); i++) {
        if (!kernels_choose(instruction_sets[i], NULL)) continue;
        easel e = easel_open(instruction_sets[i], (backend_desc){.threads = 1});
        (*run)(&e);
        easel_close(&e);
    }
}

void easel_draw_frame(easel *e, const draw_frame *frame) {
    assert_true(e->backend->draw(e->backend, frame, NULL));
    assert_true(e->backend->read(e->backend, &e->pixels, NULL));
}

void easel_draw(easel *e, int width, int height, uint32_t background, const draw_item *items, size_t count) {
    pixel_rect everything = {0, 0, width, height};
    easel_draw_frame(e, &(draw_frame){width, height, background, &everything, 1, items, count});
}

uint32_t easel_pixel(const easel *e, int x, int y) {
    return e->pixels.pixels[y * (e->pixels.stride / sizeof(uint32_t)) + x];
}

void *easel_copy(easel *e, const void *data, size_t size) {
    return memcpy(arena_allocate(&e->memory, size), data, size);
}

static draw_item white_item(draw_kind kind) {
    return (draw_item){.bounds = EVERYWHERE, .kind = kind, .color = UINT32_MAX, .alpha = 1};
}

static polyline_view open_line(easel *e, const point *points, size_t count) {
    contour only = {.count = (uint32_t)count};
    return (polyline_view){.contours = easel_copy(e, &only, sizeof only),
                           .points = easel_copy(e, points, count * sizeof *points),
                           .contour_count = 1,
                           .point_count = count};
}

draw_item polygon_item(easel *e, const point *points, size_t count, matrix transform) {
    polyline_view line = open_line(e, points, count);
    draw_item item = white_item(DRAW_OUTLINE);
    item.as.outline.shape = outline_pack(line, 0, arena_allocate(&e->memory, outline_size(line)));
    item.as.outline.transform = transform;
    return item;
}

draw_item line_item(easel *e, const point *points, size_t count, float width) {
    polyline_view line = open_line(e, points, count);
    draw_item item = white_item(DRAW_CENTRE_LINE);
    item.as.centre_line.line = easel_copy(e, &line, sizeof line);
    item.as.centre_line.transform = MATRIX_IDENTITY;
    item.as.centre_line.width = width;
    return item;
}

draw_item box_item(rect bounds, float radius) {
    draw_item item = white_item(DRAW_BOX);
    item.as.box = (draw_box){bounds, {radius, radius, radius, radius}};
    return item;
}

draw_item image_item(easel *e, const uint32_t *pixels, int width, int height) {
    draw_image image = {
        .width = width, .height = height, .pixels = easel_copy(e, pixels, sizeof *pixels * width * height)};
    draw_paint paint = {
        .type = LILT_PAINT_IMAGE, .to_paint = MATRIX_IDENTITY, .image = easel_copy(e, &image, sizeof image)};
    draw_item item = box_item(rect_at(0, 0, (float)width, (float)height), 0);
    item.paint = easel_copy(e, &paint, sizeof paint);
    return item;
}

// The ends of the range are where formulas have their special cases.
uint32_t random_pixel(dice *d) {
    uint32_t color = dice_bits(d);
    for (int shift = 0; shift < 32; shift += 8) {
        if (dice_chance(d, 0.1)) color &= ~(255u << shift);
        if (dice_chance(d, 0.15)) color |= 255u << shift;
    }
    return color_premultiply(color);
}

int pixel_distance(uint32_t a, uint32_t b) {
    int most = 0;
    for (int shift = 0; shift < 32; shift += 8)
        most = max_int(most, abs((int)(a >> shift & 255) - (int)(b >> shift & 255)));
    return most;
}

shade shade_of(uint32_t pixel) {
    return (shade){
        {(pixel >> 16 & 255) / 255.0, (pixel >> 8 & 255) / 255.0, (pixel & 255) / 255.0, (pixel >> 24) / 255.0}};
}

shade shade_add(shade sum, shade more, double weight) {
    for (int i = 0; i < 4; i++) sum.of[i] += more.of[i] * weight;
    return sum;
}

shade shade_mix(shade from, shade to, double weight) {
    return shade_add(shade_add(from, from, -weight), to, weight);
}

shade shade_unpremultiplied(shade c) {
    for (int i = 0; i < 3; i++) c.of[i] = c.of[3] > 0 ? c.of[i] / c.of[3] : 0;
    return c;
}

shade shade_clamped(shade c) {
    c.of[3] = clamp_double(c.of[3], 0, 1);
    for (int i = 0; i < 3; i++) c.of[i] = clamp_double(c.of[i], 0, c.of[3]);
    return c;
}

double shade_error(uint32_t pixel, shade expected) {
    shade difference = shade_add(shade_of(pixel), expected, -1);
    double worst = 0;
    for (int i = 0; i < 4; i++) worst = isnan(difference.of[i]) ? INFINITY : fmax(worst, fabs(difference.of[i]));
    return worst * 255;
}
