// In a large area the back end skips clearing what it knows to be blank, starts from a box that hides the background,
// and paints the insides of outlines by rows. None of that may change a pixel, whatever was drawn before.
#include <stdlib.h>

#include "base/array.h"
#include "cpu/easel.h"

enum { WIDTH = 610, HEIGHT = 300, MOST_ITEMS = 8 };

static rect random_rect(dice *d, float largest) {
    float x = (float)dice_index(d, 4 * WIDTH) / 4 - 20, y = (float)dice_index(d, 4 * HEIGHT) / 4 - 20;
    return rect_at(x, y, 1 + (float)dice_index(d, (int)largest), 1 + (float)dice_index(d, (int)largest));
}

static draw_item tight_box(rect bounds, float radius, uint32_t color) {
    draw_item item = box_item(bounds, radius);
    item.bounds = rect_pixels(bounds);
    item.color = color;
    return item;
}

static size_t random_page(dice *d, draw_item *items) {
    size_t count = 0;
    if (dice_chance(d, 0.7)) {
        float inset = (float)dice_index(d, 16) / 4;
        rect page = rect_grow((rect){0, 0, WIDTH, HEIGHT}, -inset, dice_chance(d, 0.5) ? -inset : 0);
        const float radii[] = {0, 0.2f, 0.7f, 6};
        float radius = radii[dice_index(d, COUNT_OF(radii))];
        items[count++] = tight_box(page, radius, dice_chance(d, 0.8) ? 0xffffffff : 0xff203040);
    }
    while (count < MOST_ITEMS) items[count++] = tight_box(random_rect(d, 90), 0, dice_bits(d) | 0xff000000);
    return count;
}

static pixel_rect random_damage(dice *d) {
    const pixel_rect all = {0, 0, WIDTH, HEIGHT};
    if (dice_chance(d, 0.2)) return pixel_rect_intersect(all, rect_pixels(random_rect(d, 100)));
    if (dice_chance(d, 0.5)) return all;
    return (pixel_rect){dice_index(d, 40), dice_index(d, 20), WIDTH - dice_index(d, 40), HEIGHT - dice_index(d, 20)};
}

// In pieces too small for any of the short cuts.
static void draw_in_strips(easel *e, draw_frame frame) {
    enum { STRIP = 10 };
    pixel_rect strips[HEIGHT / STRIP];
    for (int i = 0; i < HEIGHT / STRIP; i++)
        strips[i] = pixel_rect_intersect(*frame.damage, (pixel_rect){0, i * STRIP, WIDTH, (i + 1) * STRIP});
    frame.damage = strips;
    frame.damage_count = COUNT_OF(strips);
    easel_draw_frame(e, &frame);
}

static void assert_same_in_strips(easel *quick, easel *plain, draw_frame frame) {
    easel_draw_frame(quick, &frame);
    draw_in_strips(plain, frame);
    for (int y = 0; y < HEIGHT; y++)
        assert_memory_equal((const char *)quick->pixels.pixels + y * quick->pixels.stride,
                            (const char *)plain->pixels.pixels + y * plain->pixels.stride, WIDTH * sizeof(uint32_t));
}

static void sparse_frames_match_those_drawn_in_strips(easel *plain) {
    easel quick = easel_open(getenv("LILT_CPU"), (backend_desc){.threads = 2});
    easel_draw(plain, WIDTH, HEIGHT, 0, NULL, 0);
    easel_draw(&quick, WIDTH, HEIGHT, 0, NULL, 0);
    dice d = {1};
    for (int step = 0; step < 200; step++) {
        draw_item items[MOST_ITEMS];
        pixel_rect damage = random_damage(&d);
        uint32_t background = dice_chance(&d, 0.8) ? 0xffffffff : 0;
        draw_frame frame = {WIDTH, HEIGHT, background, &damage, 1, items, random_page(&d, items)};
        assert_same_in_strips(&quick, plain, frame);
    }
    easel_close(&quick);
}

static draw_item large_polygon(easel *e, dice *d) {
    point corners[7];
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        corners[i] = (point){(float)dice_index(d, 6 * WIDTH) / 3 - WIDTH / 2.f,
                             (float)dice_index(d, 6 * HEIGHT) / 3 - HEIGHT / 2.f};
    draw_item item = polygon_item(e, corners, COUNT_OF(corners), MATRIX_IDENTITY);
    item.color = dice_bits(d) | 0xff000000;
    item.even_odd = dice_chance(d, 0.3);
    if (dice_chance(d, 0.5)) item.alpha = 0.6f;
    if (dice_chance(d, 0.3)) item.blend = LILT_BLEND_MULTIPLY;
    return item;
}

static void large_outlines_match_those_drawn_in_strips(easel *plain) {
    easel quick = easel_open(getenv("LILT_CPU"), (backend_desc){.threads = 1});
    const pixel_rect all = {0, 0, WIDTH, HEIGHT};
    dice d = {2};
    for (int step = 0; step < 40; step++) {
        const draw_item items[] = {large_polygon(plain, &d), large_polygon(plain, &d)};
        assert_same_in_strips(&quick, plain, (draw_frame){WIDTH, HEIGHT, 0xff808080, &all, 1, items, COUNT_OF(items)});
    }
    easel_close(&quick);
}

int main(void) {
    const struct CMUnitTest tests[] = {easel_test(sparse_frames_match_those_drawn_in_strips),
                                       easel_test(large_outlines_match_those_drawn_in_strips)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
