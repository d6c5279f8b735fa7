// Random display lists, with every kind of item, paint, mode and filter, give the same bytes however they are drawn.
#include <malloc.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "cpu/easel.h"

enum { WIDTH = 211, HEIGHT = 93, MOST_ITEMS = 400, BACKGROUND = 0x40102030 };

typedef struct {
    dice d;
    easel *owner;
    bool gentle; // leaves out what turns a level's difference into many: steep blend modes, hard edges in paints
    draw_item items[MOST_ITEMS];
    size_t count;
    uint64_t last_key;
} list_maker;

static float between(list_maker *m, double low, double high) {
    return (float)dice_between(&m->d, low, high);
}

static point random_point(list_maker *m) {
    double beyond = dice_chance(&m->d, 0.1) ? 700 : dice_chance(&m->d, 0.02) ? 1e7 : 10;
    return (point){between(m, -beyond, WIDTH + beyond), between(m, -beyond, HEIGHT + beyond)};
}

static pixel_rect random_area(list_maker *m) {
    int left = dice_index(&m->d, WIDTH) - 30, top = dice_index(&m->d, HEIGHT) - 30;
    return (pixel_rect){left, top, left + 1 + dice_index(&m->d, WIDTH), top + 1 + dice_index(&m->d, HEIGHT)};
}

static matrix random_matrix(list_maker *m, double scale) {
    matrix turned =
        matrix_multiply(matrix_rotation(between(m, 0, 360)), matrix_scaling(scale, scale * between(m, 0.5, 2)));
    return matrix_multiply(turned, matrix_translation(-between(m, 0, WIDTH), -between(m, 0, HEIGHT)));
}

static draw_box random_box(list_maker *m) {
    rect r = rect_of_pixels(random_area(m));
    if (dice_chance(&m->d, 0.3)) r = rect_at(r.left, r.top, between(m, 0, 30), between(m, 0, 30));
    if (dice_chance(&m->d, 0.6)) r = rect_move(r, between(m, 0, 1), between(m, 0, 1));
    float most = min_float(r.right - r.left, r.bottom - r.top) / 2;
    draw_box box = box_item(r, dice_chance(&m->d, 0.3) ? 0 : between(m, 0, most)).as.box;
    if (dice_chance(&m->d, 0.4)) box.radii[dice_index(&m->d, 4)] = between(m, 0, most);
    return box;
}

static const draw_paint *random_paint(list_maker *m) {
    enum { SIDE = 72, RAMP_SIZE = 256 };
    uint32_t colors[SIDE * SIDE];
    for (uint32_t i = 0; i < COUNT_OF(colors); i++)
        colors[i] = m->gentle ? 0xff0000ffu + (i % 256) * 0xff : random_pixel(&m->d);
    draw_paint paint = *image_item(m->owner, colors, SIDE, SIDE).paint;
    paint.type = dice_index(&m->d, 4);
    paint.ramp =
        easel_copy(m->owner, &(draw_ramp){.size = RAMP_SIZE, .colors = paint.image->pixels}, sizeof(draw_ramp));
    bool image = paint.type == LILT_PAINT_IMAGE;
    paint.to_paint =
        image && dice_chance(&m->d, 0.3) ? matrix_translation(-40, -30) : random_matrix(m, image ? 0.4 : 0.02);
    paint.spread = dice_index(&m->d, 3 + image);
    paint.spread_y = dice_index(&m->d, 4);
    // Upright images, and those that are padded or repeat both ways, have ways of their own.
    if (image && dice_chance(&m->d, 0.3))
        paint.to_paint =
            (matrix){between(m, 0.1, 1.6), 0, 0, between(m, 0.1, 1.6), between(m, -40, 0), between(m, -20, 0)};
    if (image && dice_chance(&m->d, 0.5))
        paint.spread = paint.spread_y = dice_chance(&m->d, 0.6) ? LILT_SPREAD_PAD : LILT_SPREAD_REPEAT;
    paint.sampling = dice_index(&m->d, 3);
    paint.distance = dice_chance(&m->d, 0.5) ? 0 : between(m, 0, 2);
    paint.start_radius = between(m, 0, 0.5);
    paint.end_radius = paint.end = 1;
    return easel_copy(m->owner, &paint, sizeof paint);
}

static draw_item random_polygon(list_maker *m) {
    point points[12];
    size_t count = 3 + (size_t)dice_index(&m->d, COUNT_OF(points) - 2);
    for (size_t i = 0; i < count; i++) points[i] = random_point(m);
    matrix shrunk = {0.2, 0.05, -0.05, 0.2, between(m, 0, WIDTH), between(m, 0, HEIGHT)};
    draw_item item = polygon_item(m->owner, points, count, dice_chance(&m->d, 0.5) ? MATRIX_IDENTITY : shrunk);
    item.even_odd = dice_chance(&m->d, 0.5);
    return item;
}

static draw_item random_shape(list_maker *m) {
    draw_item item = box_item(RECT_NONE, 0);
    item.kind = dice_index(&m->d, DRAW_SHADOW + 1);
    if (item.kind == DRAW_OUTLINE) return random_polygon(m);
    if (item.kind == DRAW_CENTRE_LINE)
        return line_item(m->owner, (point[]){random_point(m), random_point(m), random_point(m)}, 3,
                         between(m, 0.1, 12));
    draw_box box = item.as.box = random_box(m);
    if (item.kind == DRAW_RING) {
        item.as.ring.inner = box_item(rect_grow(box.bounds, -between(m, 0, 4), -between(m, 0, 4)), 0).as.box;
    } else if (item.kind == DRAW_SHADOW) {
        draw_shadow shadow = {matrix_rotation(max_float(between(m, -20, 20), 0)), box, random_box(m),
                              max_float(between(m, -2, 8), 0), dice_chance(&m->d, 0.5)};
        item.as.shadow = easel_copy(m->owner, &shadow, sizeof shadow);
    } else if (item.kind == DRAW_GLYPHS) {
        uint8_t bytes[2 * DRAW_MASK_SLACK + 11 * 14];
        for (size_t i = 0; i < sizeof bytes; i++) bytes[i] = (uint8_t)random_pixel(&m->d);
        draw_mask mask = {0, 11, 14, (uint8_t *)easel_copy(m->owner, bytes, sizeof bytes) + DRAW_MASK_SLACK};
        draw_glyph glyph = {easel_copy(m->owner, &mask, sizeof mask), (int)box.bounds.left, (int)box.bounds.top};
        item.as.glyphs.items = easel_copy(m->owner, &glyph, sizeof glyph);
        item.as.glyphs.count = 1;
    }
    return item;
}

static const filter_graph *random_filter(list_maker *m) {
    filter_step steps[4];
    size_t count = 1 + (size_t)dice_index(&m->d, COUNT_OF(steps));
    for (size_t i = 0; i < count; i++) {
        float numbers[20];
        uint8_t tables[4 * 256];
        for (size_t k = 0; k < COUNT_OF(numbers); k++) numbers[k] = between(m, -0.3, 0.7);
        for (size_t k = 0; k < sizeof tables; k++) tables[k] = (uint8_t)dice_bits(&m->d);
        filter_kind kind = dice_index(&m->d, (m->gentle ? FILTER_TINT : FILTER_DILATE) + 1);
        double most = kind == FILTER_BLUR && dice_chance(&m->d, 0.4) ? 30 : 6;
        steps[i] = (filter_step){.kind = kind,
                                 .input = (uint16_t)(dice_chance(&m->d, 0.7) ? i : 0),
                                 .backdrop = (uint16_t)dice_index(&m->d, (int)i + 1),
                                 .region = dice_chance(&m->d, 0.7) ? EVERYWHERE : random_area(m),
                                 .x = between(m, kind == FILTER_OFFSET ? -6 : 0, most),
                                 .y = between(m, kind == FILTER_OFFSET ? -6 : 0, most),
                                 .color = random_pixel(&m->d),
                                 .blend = dice_index(&m->d, LILT_BLEND_LUMINOSITY + 1),
                                 .numbers = easel_copy(m->owner, numbers, sizeof numbers),
                                 .tables = easel_copy(m->owner, tables, sizeof tables)};
    }
    return easel_copy(m->owner, &(filter_graph){easel_copy(m->owner, steps, sizeof steps), count},
                      sizeof(filter_graph));
}

static uint32_t add_items(list_maker *m, int depth, int count);

static void make_layer(list_maker *m, draw_item *item, int depth) {
    draw_layer layer = {
        .extent = random_area(m), .masked = dice_chance(&m->d, 0.3), .luminance = dice_chance(&m->d, 0.5)};
    layer.key = dice_chance(&m->d, 0.6) ? ++m->last_key : 0;
    if (dice_chance(&m->d, 0.5)) layer.filter = random_filter(m);
    layer.offset_x = dice_index(&m->d, 40) - 20 + (dice_chance(&m->d, 0.4) ? between(m, 0, 1) : 0);
    layer.offset_y = dice_index(&m->d, 40) - 20 + (dice_chance(&m->d, 0.4) ? between(m, 0, 1) : 0);
    matrix tiling = random_matrix(m, 1.5);
    if (dice_chance(&m->d, 0.1)) layer.tiling = easel_copy(m->owner, &tiling, sizeof tiling);
    layer.content_count = add_items(m, depth + 1, 3);
    if (layer.masked) layer.mask_count = add_items(m, depth + 1, 3);
    item->kind = DRAW_LAYER;
    item->as.layer = easel_copy(m->owner, &layer, sizeof layer);
}

static void make_clip(list_maker *m, draw_item *item, int depth) {
    draw_item shape = random_polygon(m);
    if (dice_chance(&m->d, 0.6)) shape = (draw_item){.kind = DRAW_BOX, .as.box = random_box(m)};
    item->kind = DRAW_CLIP;
    item->as.clip.shape = easel_copy(m->owner, &shape, sizeof shape);
    item->as.clip.difference = dice_chance(&m->d, 0.3);
    item->as.clip.content_count = add_items(m, depth + 1, 3);
}

// Returns how many were added, at any depth.
static uint32_t add_items(list_maker *m, int depth, int count) {
    size_t before = m->count;
    for (int i = 0; i < count && m->count < MOST_ITEMS; i++) {
        draw_item *item = &m->items[m->count++];
        *item = random_shape(m);
        if (dice_chance(&m->d, 0.3)) item->bounds = random_area(m);
        item->color = dice_bits(&m->d) | 0xff000000;
        if (dice_chance(&m->d, 0.5)) item->alpha = between(m, 0, 1);
        if (dice_chance(&m->d, 0.3)) item->paint = random_paint(m);
        if (!m->gentle && dice_chance(&m->d, 0.3)) item->blend = dice_index(&m->d, LILT_BLEND_LUMINOSITY + 1);
        if (depth < 3 && dice_chance(&m->d, 0.25)) (dice_chance(&m->d, 0.5) ? make_layer : make_clip)(m, item, depth);
    }
    return (uint32_t)(m->count - before);
}

// Cuts an area into pieces, at random.
static size_t shatter(dice *d, pixel_rect area, int cuts, pixel_rect *pieces) {
    if (pixel_rect_is_empty(area)) return 0;
    *pieces = area;
    if (!cuts) return 1;
    pixel_rect rest = area;
    if (dice_chance(d, 0.5)) {
        rest.left = area.right = area.left + dice_index(d, area.right - area.left);
    } else {
        rest.top = area.bottom = area.top + dice_index(d, area.bottom - area.top);
    }
    size_t count = shatter(d, area, cuts - 1, pieces);
    return count + shatter(d, rest, cuts - 1, pieces + count);
}

static void assert_pictures_agree(const easel *a, const easel *b, int width, int height, int levels, uint64_t seed) {
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            uint32_t first = easel_pixel(a, x, y), second = easel_pixel(b, x, y);
            if (first != second && pixel_distance(first, second) > levels)
                fail_msg("seed %d: %08x and %08x at %d, %d", (int)seed, first, second, x, y);
        }
    }
}

static void damage_and_kept_layers_change_nothing(easel *whole) {
    static const size_t budgets[] = {0, 40 << 10, 64 << 20};
    for (uint64_t seed = 1; seed <= 150; seed++) {
        list_maker m = {.d = {seed}, .owner = whole};
        add_items(&m, 0, 8);
        const int width = seed % 5 ? WIDTH : 8 * WIDTH; // so that groups are drawn in bands
        easel_draw(whole, width, HEIGHT, BACKGROUND, m.items, m.count);

        easel pieces = easel_open(getenv("LILT_CPU"), (backend_desc){1, budgets[seed % COUNT_OF(budgets)]});
        easel_draw(&pieces, width, HEIGHT, UINT32_MAX, NULL, 0);
        pixel_rect damage[16];
        size_t count = shatter(&m.d, (pixel_rect){0, 0, width, HEIGHT}, 4, damage), half = count / 2;
        easel_draw_frame(&pieces,
                         &(draw_frame){width, HEIGHT, BACKGROUND, damage + half, count - half, m.items, m.count});
        easel_draw_frame(&pieces, &(draw_frame){width, HEIGHT, BACKGROUND, damage, half, m.items, m.count});
        assert_pictures_agree(whole, &pieces, width, HEIGHT, 0, seed);
        easel_close(&pieces);
        arena_reset(&whole->memory);
    }
}

static void threads_change_nothing(easel *alone) {
    for (uint64_t seed = 1; seed <= 12; seed++) {
        // Items that draw nothing make the frame seem worth sharing out.
        enum { PADDED_COUNT = 4000 };
        list_maker m = {.d = {seed}, .owner = alone};
        add_items(&m, 0, 30);
        draw_item *padded = memcpy(calloc(PADDED_COUNT, sizeof *padded), m.items, m.count * sizeof *padded);
        easel shared = easel_open(getenv("LILT_CPU"), (backend_desc){2 + seed % 6, 1 << 20});
        easel_draw(alone, WIDTH, HEIGHT, BACKGROUND, m.items, m.count);
        easel_draw(&shared, WIDTH, HEIGHT, BACKGROUND, padded, PADDED_COUNT);
        assert_pictures_agree(alone, &shared, WIDTH, HEIGHT, 0, seed);
        easel_close(&shared);
        free(padded);
    }
}

static void instruction_sets_agree(easel *e) {
    easel portable = easel_open("portable", (backend_desc){.threads = 1});
    for (uint64_t seed = 1; seed <= 80; seed++) {
        list_maker m = {.d = {seed}, .owner = e, .gentle = true};
        add_items(&m, 0, 8);
        easel_draw(e, WIDTH, HEIGHT, BACKGROUND, m.items, m.count);
        easel_draw(&portable, WIDTH, HEIGHT, BACKGROUND, m.items, m.count);
        assert_pictures_agree(e, &portable, WIDTH, HEIGHT, 2, seed);
        arena_reset(&e->memory);
    }
    easel_close(&portable);
}

static void a_steady_frame_takes_no_more_memory(easel *e) {
    list_maker m = {.d = {1}, .owner = e};
    add_items(&m, 0, 60);
    for (int warming = 0; warming < 2; warming++) easel_draw(e, WIDTH, HEIGHT, BACKGROUND, m.items, m.count);
    struct mallinfo2 before = mallinfo2();
    for (int frame = 0; frame < 5; frame++) easel_draw(e, WIDTH, HEIGHT, BACKGROUND, m.items, m.count);
    struct mallinfo2 after = mallinfo2();
    assert_int_equal(after.uordblks + after.hblkhd, before.uordblks + before.hblkhd);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        easel_test(damage_and_kept_layers_change_nothing),
        easel_test(threads_change_nothing),
        easel_test(instruction_sets_agree),
        easel_test(a_steady_frame_takes_no_more_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
