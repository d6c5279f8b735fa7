// Layers, their filters and masks, clips, and the back end's own contract.
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "cpu/easel.h"

enum { SIDE = 44, PICTURE = 30 };
#define WHOLE ((pixel_rect){0, 0, SIDE, SIDE})

// Blocks of random colours, PICTURE on a side.
static draw_item blocks_item(easel *e, uint64_t seed) {
    dice d = {seed};
    uint32_t colors[6 * 6], pixels[PICTURE * PICTURE];
    for (size_t i = 0; i < COUNT_OF(colors); i++) colors[i] = random_pixel(&d);
    for (int i = 0; i < PICTURE * PICTURE; i++) pixels[i] = colors[i / PICTURE / 5 * 6 + i % PICTURE / 5];
    return image_item(e, pixels, PICTURE, PICTURE);
}

static shade block_at(const draw_item *blocks, int x, int y) {
    bool inside = x >= 0 && x < PICTURE && y >= 0 && y < PICTURE;
    return shade_of(inside ? blocks->paint->image->pixels[y * PICTURE + x] : 0);
}

static draw_item layer_item(const draw_layer *layer) {
    return (draw_item){.bounds = EVERYWHERE, .kind = DRAW_LAYER, .alpha = 1, .as.layer = layer};
}

static shade gaussian_at(const draw_item *blocks, const filter_step *step, int x, int y) {
    double weights[2][PICTURE], totals[2] = {0};
    for (int axis = 0; axis < 2; axis++) {
        double sigma = fmax(axis ? step->y : step->x, 1e-3);
        for (int i = -(int)(5 * sigma); i <= 5 * sigma; i++) totals[axis] += exp(-0.5 * pow(i / sigma, 2));
        for (int i = 0; i < PICTURE; i++)
            weights[axis][i] = exp(-0.5 * pow((i - (axis ? y : x)) / sigma, 2)) / totals[axis];
    }
    shade sum = {0};
    for (int i = 0; i < PICTURE * PICTURE; i++)
        sum = shade_add(sum, block_at(blocks, i % PICTURE, i / PICTURE),
                        weights[0][i % PICTURE] * weights[1][i / PICTURE]);
    return sum;
}

static shade shifted_at(const draw_item *blocks, double dx, double dy, int x, int y) {
    x -= floor_int(dx);
    y -= floor_int(dy);
    return shade_mix(shade_mix(block_at(blocks, x, y), block_at(blocks, x - 1, y), dx - floor(dx)),
                     shade_mix(block_at(blocks, x, y - 1), block_at(blocks, x - 1, y - 1), dx - floor(dx)),
                     dy - floor(dy));
}

static shade extreme_at(const draw_item *blocks, const filter_step *step, int x, int y) {
    shade result = block_at(blocks, x, y);
    for (int row = y - (int)step->y; row <= y + (int)step->y; row++) {
        for (int column = x - (int)step->x; column <= x + (int)step->x; column++) {
            for (int i = 0; i < 4; i++)
                result.of[i] =
                    (step->kind == FILTER_ERODE ? fmin : fmax)(result.of[i], block_at(blocks, column, row).of[i]);
        }
    }
    return result;
}

static shade recoloured(shade c, const filter_step *step) {
    shade in = shade_unpremultiplied(c);
    for (int i = 0; i < 4; i++) {
        if (step->kind == FILTER_TRANSFER) {
            c.of[i] = step->tables[256 * i + lround(in.of[i] * 255)] / 255.0;
            continue;
        }
        double sum = step->numbers[5 * i + 4];
        for (int k = 0; k < 4; k++) sum += step->numbers[5 * i + k] * in.of[k];
        c.of[i] = clamp_double(sum, 0, 1);
    }
    for (int i = 0; i < 3; i++) c.of[i] *= c.of[3];
    return c;
}

// The step's input and its backdrop are both the blocks.
static shade filtered_at(const draw_item *blocks, const filter_step *step, int x, int y) {
    shade c = block_at(blocks, x, y);
    const float *k = step->numbers;
    switch (step->kind) {
    case FILTER_BLUR: return gaussian_at(blocks, step, x, y);
    case FILTER_OFFSET: return shifted_at(blocks, step->x, step->y, x, y);
    case FILTER_FLOOD: return shade_of(step->color);
    case FILTER_TINT: return shade_add((shade){0}, shade_of(step->color), c.of[3]);
    case FILTER_BLEND: return shade_add(c, c, 1 - c.of[3]);
    case FILTER_ARITHMETIC:
        for (int i = 0; i < 4; i++) c.of[i] = k[0] * c.of[i] * c.of[i] + (k[1] + k[2]) * c.of[i] + k[3];
        return shade_clamped(c);
    case FILTER_ERODE:
    case FILTER_DILATE: return extreme_at(blocks, step, x, y);
    default: return recoloured(c, step);
    }
}

static void check_filter(easel *e, filter_step step, double levels) {
    step.region = (pixel_rect){-9, 2, 40, 99};
    draw_layer layer = {.extent = EVERYWHERE, .content_count = 1, .filter = &(filter_graph){&step, 1}};
    draw_item items[] = {layer_item(&layer), blocks_item(e, step.kind)};
    items[1].bounds = WHOLE;
    easel_draw(e, SIDE, SIDE, 0, items, 2);
    for (int i = 0; i < SIDE * SIDE; i += step.kind == FILTER_BLUR ? 7 : 1) {
        int x = i % SIDE, y = i / SIDE;
        bool inside = x < step.region.right && y >= step.region.top;
        assert_shade(easel_pixel(e, x, y), inside ? filtered_at(&items[1], &step, x, y) : (shade){0}, levels);
    }
}

static void blurs_match_a_gaussian(easel *e) {
    static const float sigmas[][2] = {{0, 0},    {0.3f, 0.6f}, {1, 0},   {1.4f, 1.99f}, {2, 2},
                                      {2.4f, 3}, {0, 5.5f},    {12, 40}, {900, 1}};
    for (size_t i = 0; i < COUNT_OF(sigmas); i++) {
        bool small = sigmas[i][0] < 2 && sigmas[i][1] < 2;
        check_filter(e, (filter_step){.kind = FILTER_BLUR, .x = sigmas[i][0], .y = sigmas[i][1]}, small ? 1.6 : 7);
    }
}

// Stripes whose period is near the spacing of a wide blur's samples would beat against it.
static void a_wide_blur_of_fine_stripes_is_even(easel *e) {
    enum { LENGTH = 400, MARGIN = 70 };
    uint32_t stripes[LENGTH];
    for (int round = 0; round < 60; round++) {
        int whole_sigma = 4 + round / 10 * 3;
        double sigma = whole_sigma, period = 2 + round % 10 * sigma / 25;
        for (int x = 0; x < LENGTH; x++) stripes[x] = (uint32_t)lround(127.5 + 127.5 * sin(2 * PI * x / period)) << 24;
        filter_step step = {.kind = FILTER_BLUR, .region = EVERYWHERE, .x = (float)sigma};
        draw_layer layer = {.extent = {0, 0, LENGTH, 1}, .content_count = 1, .filter = &(filter_graph){&step, 1}};
        easel_draw(e, LENGTH, 1, 0, (draw_item[]){layer_item(&layer), image_item(e, stripes, LENGTH, 1)}, 2);
        for (int x = MARGIN; x < LENGTH - MARGIN; x++) assert_near(easel_pixel(e, x, 0) >> 24, 127.5, 1.5);
    }
}

static void other_filters(easel *e) {
    dice d = {1};
    float numbers[20];
    uint8_t tables[4 * 256];
    for (size_t i = 0; i < COUNT_OF(numbers); i++) numbers[i] = (float)dice_between(&d, -0.3, 0.7);
    for (size_t i = 0; i < sizeof tables; i++) tables[i] = (uint8_t)(i / 256 % 2 ? 255 - i % 256 : i % 256 / 2);
    for (filter_kind kind = FILTER_OFFSET; kind <= FILTER_DILATE; kind++) {
        filter_step step = {.kind = kind, .x = 3, .y = 1, .color = 0xc0804020, .numbers = numbers, .tables = tables};
        check_filter(e, step, 1.5);
    }
    check_filter(e, (filter_step){.kind = FILTER_OFFSET, .x = 7.25f, .y = -3.6f}, 1.1);
}

static void layers_fade_move_and_mask_as_one_picture(easel *e) {
    for (int round = 0; round < 3; round++) {
        draw_layer layer = {WHOLE, 1, 1, .masked = round > 0, .luminance = round > 1};
        layer.offset_x = layer.masked ? 3 : 2.3;
        layer.offset_y = layer.masked ? -2 : -4.9;
        draw_item items[] = {layer_item(&layer), blocks_item(e, 1), blocks_item(e, 2)};
        items[0].alpha = 0.7f;
        easel_draw(e, SIDE, SIDE, 0xff204060, items, 3);
        for (int i = 0; i < SIDE * SIDE; i++) {
            int x = i % SIDE, y = i / SIDE;
            shade c = shifted_at(&items[1], layer.offset_x, layer.offset_y, x, y),
                  m = block_at(&items[2], x - 3, y + 2);
            const double masks[] = {1, m.of[3], 0.2125 * m.of[0] + 0.7154 * m.of[1] + 0.0721 * m.of[2]};
            double share = 0.7 * masks[round];
            assert_shade(easel_pixel(e, x, y),
                         shade_add(shade_add((shade){0}, c, share), shade_of(0xff204060), 1 - c.of[3] * share), 2);
        }
    }
}

static void a_layer_tiles_and_has_no_coverage_where_transparent(easel *e) {
    draw_layer layer = {{3, 3, 13, 8}, 1, .tiling = &MATRIX_IDENTITY};
    draw_item items[] = {layer_item(&layer), box_item(rect_at(3, 3, 2, 2), 0)};
    items[0].blend = LILT_BLEND_SRC;
    easel_draw(e, SIDE, SIDE, 0xff000000, items, 2);
    for (int i = 0; i < SIDE * SIDE; i++) {
        bool painted = (i % SIDE + 7) % 10 < 2 && (i / SIDE + 2) % 5 < 2;
        assert_int_equal(easel_pixel(e, i % SIDE, i / SIDE), painted ? UINT32_MAX : 0xff000000);
    }
}

// Two opaque fills, one of which multiplies, show that the content is mixed in once and is not isolated.
static void clips_mix_by_coverage(easel *e) {
    draw_item shapes[] = {box_item((rect){3.5f, 2.25f, 41, 39.7f}, 9),
                          polygon_item(e, (point[]){{2, 40}, {20, -5}, {43, 33}}, 3, MATRIX_IDENTITY)};
    for (int round = 0; round < 4; round++) {
        double coverage[SIDE * SIDE];
        easel_draw(e, SIDE, SIDE, 0, &shapes[round % 2], 1);
        for (int i = 0; i < SIDE * SIDE; i++) coverage[i] = shade_of(easel_pixel(e, i % SIDE, i / SIDE)).of[3];

        draw_item items[] = {{.bounds = WHOLE,
                              .kind = DRAW_CLIP,
                              .as.clip = {.shape = &shapes[round % 2], .content_count = 2, .difference = round > 1}},
                             box_item(rect_of_pixels(WHOLE), 0),
                             box_item(rect_of_pixels(WHOLE), 0)};
        items[1].blend = items[2].blend = LILT_BLEND_MULTIPLY;
        items[1].color = items[2].color = 0xffff00ff;
        easel_draw(e, SIDE, SIDE, 0xff00ffff, items, 3);
        for (int i = 0; i < SIDE * SIDE; i++) {
            shade expected = shade_mix(shade_of(0xff00ffff), shade_of(0xff0000ff), fabs((round > 1) - coverage[i]));
            assert_shade(easel_pixel(e, i % SIDE, i / SIDE), expected, 0.51);
        }
    }
}

static void draw_keyed(easel *e, uint64_t key, uint32_t content_count) {
    draw_layer layer = {{0, 0, 100, 100}, content_count, .key = key};
    easel_draw(e, SIDE, SIDE, 0, (draw_item[]){layer_item(&layer), box_item(rect_at(0, 0, 9, 9), 0)},
               1 + content_count);
    assert_int_equal(easel_pixel(e, 4, 4), UINT32_MAX);
}

static void the_least_recently_used_layer_makes_room(void **state) {
    (void)state;
    easel e = easel_open("", (backend_desc){1, .layer_bytes = 150000});
    backend *b = e.backend;
    draw_keyed(&e, 1, 1);
    draw_keyed(&e, 2, 1);
    assert_true(b->holds_layer(b, 1));
    draw_keyed(&e, 1, 0);
    draw_keyed(&e, 3, 1);
    assert_false(b->holds_layer(b, 2));

    // Both are promised, so the newcomer is drawn without being kept.
    assert_true(b->holds_layer(b, 1) && b->holds_layer(b, 3));
    draw_keyed(&e, 4, 1);
    assert_false(b->holds_layer(b, 4));
    b->forget_layer(b, 3);
    assert_false(b->holds_layer(b, 3));
    draw_keyed(&e, 1, 0);
    easel_close(&e);
}

static void mistakes_are_reported(void **state) {
    (void)state;
    lilt_error error;
    easel e = easel_open("", (backend_desc){0});
    assert_false(e.backend->read(e.backend, &e.pixels, &error));
    assert_false(e.backend->draw(e.backend, &(draw_frame){.width = 16385, .height = 1}, &error));
    assert_int_equal(error.code, LILT_ERROR_LIMIT);
    easel_close(&e);

    setenv("LILT_CPU", "sse9", true);
    assert_null(cpu_backend_create(&(backend_desc){0}, &error));
    assert_non_null(strstr(error.message, "sse9"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        easel_test(blurs_match_a_gaussian),
        easel_test(a_wide_blur_of_fine_stripes_is_even),
        easel_test(other_filters),
        easel_test(layers_fade_move_and_mask_as_one_picture),
        easel_test(a_layer_tiles_and_has_no_coverage_where_transparent),
        easel_test(clips_mix_by_coverage),
        cmocka_unit_test(the_least_recently_used_layer_makes_room),
        cmocka_unit_test(mistakes_are_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
