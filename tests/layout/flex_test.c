// Flexbox, a rule at a time. Each expected box is what CSS gives.
#include <string.h>

#include "layout/expect.h"

#define SIZE(width, height) lilt_width(width), lilt_height(height)
#define PERCENT(property, amount) lilt_set(property, lilt_percent(amount))
#define AUTO(property) lilt_set(property, lilt_string("auto"))

static stage open_root(lilt_style style) {
    stage s = stage_open((lilt_scene_desc){.width = 300, .height = 200, .presenter = LILT_PRESENTER_INLINE});
    assert_true(lilt_node_set(s.scene, s.root, style));
    return s;
}

static void defaults_stack_and_stretch(void **state) {
    (void)state;
    stage s = open_root(LILT_STYLE(lilt_padding_left(20), lilt_padding(10), lilt_border_width(2), lilt_gap(5)));
    lilt_node a = ADD_BOX(&s, s.root, lilt_height(150));
    lilt_node hidden = ADD_BOX(&s, s.root, lilt_height(150), lilt_display("none"));
    lilt_node b = ADD_BOX(&s, s.root, SIZE(40, 150), lilt_top(3), lilt_right(4));
    assert_box(&s, s.root, 0, 0, 300, 200);
    assert_box(&s, a, 22, 12, 266, 150);
    assert_box(&s, b, 18, 170, 40, 150);
    assert_false(lilt_node_layout(s.scene, hidden, &(lilt_rect){0}));
    stage_close(&s);
}

static void growth_is_shared_again_past_a_limit(void **state) {
    (void)state;
    stage s = open_root(LILT_STYLE(lilt_flex_direction("row")));
    lilt_node a = ADD_BOX(&s, s.root, lilt_flex_grow(1), lilt_max_width(30));
    lilt_node b = ADD_BOX(&s, s.root, lilt_flex_grow(1), lilt_flex_basis(30));
    lilt_node c = ADD_BOX(&s, s.root, lilt_flex_grow(2));
    assert_box(&s, a, 0, 0, 30, 200);
    assert_box(&s, b, 30, 0, 110, 200);
    assert_box(&s, c, 140, 0, 160, 200);
    stage_close(&s);
}

static void shrinking_stops_at_fractional_minimums(void **state) {
    (void)state;
    stage s = open_root(LILT_STYLE(lilt_gap(0)));
    lilt_node items[9];
    for (int i = 0; i < 9; i++)
        items[i] = ADD_BOX(&s, s.root, lilt_height(70.7), lilt_min_height(33.3), lilt_flex_shrink(1));
    for (int i = 0; i < 9; i++)
        assert_box(&s, items[i], 0, round(33.3 * i), 300, round(33.3 * (i + 1)) - round(33.3 * i));
    stage_close(&s);
}

static void lines_wrap_and_are_spread(void **state) {
    (void)state;
    stage s =
        open_root(LILT_STYLE(lilt_flex_direction("row"), lilt_flex_wrap("wrap"), lilt_align_content("space-between"),
                             lilt_justify_content("center"), lilt_column_gap(10)));
    lilt_node a = ADD_BOX(&s, s.root, SIZE(140, 20));
    lilt_node b = ADD_BOX(&s, s.root, SIZE(140, 40));
    lilt_node c = ADD_BOX(&s, s.root, SIZE(100, 30));
    assert_box(&s, a, 5, 0, 140, 20);
    assert_box(&s, b, 155, 0, 140, 40);
    assert_box(&s, c, 100, 170, 100, 30);
    stage_close(&s);
}

static void direction_is_inherited_and_turns_start_and_end(void **state) {
    (void)state;
    stage s = open_root(LILT_STYLE(lilt_direction("rtl")));
    lilt_node row = ADD_BOX(&s, s.root, lilt_flex_direction("row"), lilt_padding_start(10));
    lilt_node a = ADD_BOX(&s, row, SIZE(50, 20), lilt_margin_end(5));
    lilt_node b = ADD_BOX(&s, row, SIZE(50, 20));
    assert_box(&s, a, 240, 0, 50, 20);
    assert_box(&s, b, 185, 0, 50, 20);
    lilt_node_set(s.scene, s.root, LILT_STYLE(lilt_set(LILT_DIRECTION, lilt_unset())));
    assert_box(&s, a, 10, 0, 50, 20);
    assert_box(&s, b, 65, 0, 50, 20);
    stage_close(&s);
}

static void baselines_line_up(void **state) {
    (void)state;
    stage s = open_root(LILT_STYLE(lilt_flex_direction("row"), lilt_align_items("baseline")));
    lilt_node plain = ADD_BOX(&s, s.root, SIZE(20, 60));
    lilt_node nested = ADD_BOX(&s, s.root, SIZE(20, 50), lilt_padding_top(5));
    ADD_BOX(&s, nested, lilt_height(10));
    lilt_node text = stage_add(&s, s.root, LILT_TEXT, LILT_STYLE(lilt_font_size(20)));
    lilt_node_set_text(s.scene, text, "Base");
    assert_box(&s, plain, 0, 0, 20, 60);
    assert_box(&s, nested, 20, 45, 20, 50);
    lilt_text_metrics metrics;
    assert_true(lilt_node_text_metrics(s.scene, text, &metrics));
    assert_near(box_of(&s, text).y + metrics.baseline, 60, 0.5);
    stage_close(&s);
}

static void percentages_need_a_definite_height(void **state) {
    (void)state;
    stage s = open_root(LILT_STYLE(lilt_gap(0)));
    lilt_node half =
        ADD_BOX(&s, s.root, PERCENT(LILT_WIDTH, 50), PERCENT(LILT_HEIGHT, 50), PERCENT(LILT_MARGIN_TOP, 10));
    lilt_node loose = ADD_BOX(&s, s.root, lilt_gap(0));
    lilt_node inside = ADD_BOX(&s, loose, PERCENT(LILT_HEIGHT, 50), lilt_padding(4));
    assert_box(&s, half, 0, 30, 150, 100);
    assert_box(&s, inside, 0, 0, 300, 8);
    stage_close(&s);
}

static void auto_margins_take_the_space(void **state) {
    (void)state;
    stage s = open_root(LILT_STYLE(lilt_flex_direction("row"), lilt_justify_content("flex-end")));
    lilt_node a = ADD_BOX(&s, s.root, SIZE(40, 40), AUTO(LILT_MARGIN));
    lilt_node b = ADD_BOX(&s, s.root, SIZE(60, 40), AUTO(LILT_MARGIN_TOP));
    assert_box(&s, a, 100, 80, 40, 40);
    assert_box(&s, b, 240, 160, 60, 40);
    stage_close(&s);
}

static void absolute_boxes_use_the_padding_box(void **state) {
    (void)state;
    stage s = open_root(LILT_STYLE(lilt_border_width(10), lilt_padding(20), lilt_align_items("flex-end")));
    lilt_node pinned = ADD_BOX(&s, s.root, lilt_position("absolute"), lilt_left(5), lilt_right(15), lilt_bottom(0),
                               lilt_aspect_ratio(4));
    lilt_node loose = ADD_BOX(&s, s.root, lilt_position("absolute"));
    ADD_BOX(&s, loose, SIZE(30, 10));
    assert_box(&s, pinned, 15, 125, 260, 65);
    assert_box(&s, loose, 240, 30, 30, 10);
    stage_close(&s);
}

static void an_image_keeps_its_shape(void **state) {
    (void)state;
    static const uint32_t pixels[40 * 10];
    stage s = open_root(LILT_STYLE(lilt_gap(0)));
    lilt_scene_set_pixels(s.scene, "wide", &(lilt_pixels_desc){.pixels = pixels, .width = 40, .height = 10});
    lilt_node stretched = stage_add(&s, s.root, LILT_IMAGE, LILT_STYLE(lilt_padding(10)));
    lilt_node natural = stage_add(&s, s.root, LILT_IMAGE, LILT_STYLE(lilt_align_self("flex-start")));
    lilt_node_set_src(s.scene, stretched, "wide");
    lilt_node_set_src(s.scene, natural, "wide");
    assert_box(&s, stretched, 0, 0, 300, 90);
    assert_box(&s, natural, 0, 90, 40, 10);
    lilt_scene_set_pixels(s.scene, "wide", &(lilt_pixels_desc){.pixels = pixels, .width = 20, .height = 20});
    assert_box(&s, natural, 0, 300, 20, 20);
    stage_close(&s);
}

static void text_wraps_only_when_it_must(void **state) {
    (void)state;
    stage s = open_root(LILT_STYLE(lilt_align_items("center")));
    lilt_node label = ADD_BOX(&s, s.root, lilt_padding(0.3));
    lilt_node text = stage_add(&s, label, LILT_TEXT, LILT_STYLE(lilt_font_size(13.7)));
    lilt_text_metrics metrics;
    char words[] = "a few short words that fit";
    for (size_t length = strlen(words); length > 0; words[--length] = 0) {
        lilt_node_set_text(s.scene, text, words);
        stage_commit(&s);
        assert_true(lilt_node_text_metrics(s.scene, text, &metrics));
        assert_int_equal(metrics.lines, 1);
    }
    lilt_node_set_text(s.scene, text, "a great many more words than any one line of this narrow scene could hold");
    assert_near(box_of(&s, label).width, 300, 0);
    assert_true(lilt_node_text_metrics(s.scene, text, &metrics));
    assert_true(metrics.lines > 1);
    assert_near(box_of(&s, text).height, metrics.height, 1);
    stage_close(&s);
}

static void abutting_boxes_show_no_seam(void **state) {
    (void)state;
    const uint32_t blue = 0xff0000ff;
    const double densities[] = {1, 1.25, 1.5, 3};
    stage s = stage_open((lilt_scene_desc){.width = 101, .height = 4, .background = 0xffffffff});
    lilt_node_set(s.scene, s.root, LILT_STYLE(lilt_flex_direction("row")));
    for (int i = 0; i < 7; i++) {
        lilt_node cell = ADD_BOX(&s, s.root, lilt_flex_grow(1), lilt_flex_direction("row-reverse"));
        for (int k = 0; k < 3; k++) ADD_BOX(&s, cell, lilt_flex_grow(1), lilt_background_color(blue));
    }
    for (size_t i = 0; i < sizeof densities / sizeof *densities; i++) {
        lilt_scene_resize(s.scene, 101, 4, densities[i]);
        const lilt_frame *frame = stage_render(&s);
        for (int x = 0; x < frame->width; x++) assert_int_equal(frame->pixels[x], blue);
    }
    stage_close(&s);
}

static void vast_lengths_stay_finite(void **state) {
    (void)state;
    stage s = open_root(LILT_STYLE(lilt_flex_direction("row")));
    lilt_node box = s.root;
    for (int i = 0; i < 20; i++) {
        ADD_BOX(&s, box, lilt_flex_grow(1e30), lilt_flex_shrink(1e-30), lilt_aspect_ratio(1e-30), lilt_margin(-1e30));
        box = ADD_BOX(&s, box, PERCENT(LILT_WIDTH, 1e30), PERCENT(LILT_PADDING, 1e30), lilt_flex_shrink(1e30));
    }
    for (; box; box = lilt_node_parent(s.scene, box)) {
        lilt_rect r = box_of(&s, box);
        assert_true(isfinite(r.x + r.y + r.width + r.height) && r.width >= 0 && r.height >= 0);
    }
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(defaults_stack_and_stretch),
        cmocka_unit_test(growth_is_shared_again_past_a_limit),
        cmocka_unit_test(shrinking_stops_at_fractional_minimums),
        cmocka_unit_test(lines_wrap_and_are_spread),
        cmocka_unit_test(direction_is_inherited_and_turns_start_and_end),
        cmocka_unit_test(baselines_line_up),
        cmocka_unit_test(percentages_need_a_definite_height),
        cmocka_unit_test(auto_margins_take_the_space),
        cmocka_unit_test(absolute_boxes_use_the_padding_box),
        cmocka_unit_test(an_image_keeps_its_shape),
        cmocka_unit_test(text_wraps_only_when_it_must),
        cmocka_unit_test(abutting_boxes_show_no_seam),
        cmocka_unit_test(vast_lengths_stay_finite),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
