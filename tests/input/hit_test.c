// Hit testing and the mapping of points: both follow what is on screen.
#include "layout/expect.h"
#include "support/allocations.h"

#define AT(x, y, width, height) \
    lilt_position("absolute"), lilt_left(x), lilt_top(y), lilt_width(width), lilt_height(height)
#define SET(s, node, ...) assert_true(lilt_node_set((s)->scene, node, LILT_STYLE(__VA_ARGS__)))

static lilt_node hit(stage *s, double x, double y) {
    stage_commit(s);
    return lilt_scene_hit(s->scene, x, y);
}

static void the_topmost_sibling_wins(void **state) {
    (void)state;
    stage s = stage_open((lilt_scene_desc){0});
    lilt_node under = ADD_BOX(&s, s.root, AT(10, 10, 40, 40));
    lilt_node over = ADD_BOX(&s, s.root, AT(30, 30, 40, 40), lilt_opacity(0));
    assert_int_equal(hit(&s, 40, 40), over);
    assert_int_equal(hit(&s, 10, 10), under);
    assert_int_equal(hit(&s, 70, 40), s.root);
    assert_int_equal(hit(&s, -1, 40), 0);
    assert_int_equal(hit(&s, NAN, 40), 0);
    SET(&s, under, lilt_z_index(1));
    assert_int_equal(hit(&s, 40, 40), under);
    SET(&s, under, lilt_display("none"));
    assert_int_equal(hit(&s, 40, 40), over);
    stage_close(&s);
}

static void a_child_can_opt_back_in(void **state) {
    (void)state;
    stage s = stage_open((lilt_scene_desc){0});
    lilt_node parent = ADD_BOX(&s, s.root, AT(0, 0, 50, 50), lilt_pointer_events("none"), lilt_visibility("hidden"));
    lilt_node child = ADD_BOX(&s, parent, AT(0, 0, 20, 20), lilt_pointer_events("auto"));
    assert_int_equal(hit(&s, 10, 10), s.root);
    SET(&s, child, lilt_visibility("visible"));
    assert_int_equal(hit(&s, 10, 10), child);
    assert_int_equal(hit(&s, 30, 30), s.root);
    stage_close(&s);
}

static void corners_overflow_and_clips_cut(void **state) {
    (void)state;
    stage s = stage_open((lilt_scene_desc){0});
    lilt_node card = ADD_BOX(&s, s.root, AT(0, 0, 60, 60), lilt_border_radius(20), lilt_border_width(5));
    lilt_node child = ADD_BOX(&s, card, AT(20, 20, 70, 70));
    assert_int_equal(hit(&s, 2, 2), s.root);
    assert_int_equal(hit(&s, 80, 80), child);
    SET(&s, card, lilt_overflow("hidden"));
    assert_int_equal(hit(&s, 80, 80), s.root);
    assert_int_equal(hit(&s, 57, 30), card);
    lilt_clip_desc clips[] = {{.rect = {0, 0, 40, 60}}, {.d = "M28 28h4v4h-4z", .difference = true}};
    SET(&s, card, lilt_clip(lilt_clips(clips, 2)));
    assert_int_equal(hit(&s, 35, 30), child);
    assert_int_equal(hit(&s, 30, 30), s.root);
    assert_int_equal(hit(&s, 45, 30), s.root);
    stage_close(&s);
}

static void nothing_scaled_to_zero_is_hit(void **state) {
    (void)state;
    stage s = stage_open((lilt_scene_desc){0});
    lilt_node flat = ADD_BOX(&s, s.root, AT(0, 0, 100, 100), lilt_scale_x(0));
    lilt_node child = ADD_BOX(&s, flat, AT(0, 0, 100, 100), lilt_scale_x(1e6));
    for (int x = 0; x < 100; x += 10) assert_int_equal(hit(&s, x, 50), s.root);
    lilt_point at = {50, 50};
    assert_false(lilt_scene_map_point(s.scene, 0, child, &at));
    assert_near(at.x, 50, 0);
    stage_close(&s);
}

static void hits_follow_motion_that_the_render_side_runs(void **state) {
    (void)state;
    stage s = stage_open((lilt_scene_desc){.presenter = LILT_PRESENTER_THREAD});
    lilt_node holder = ADD_BOX(&s, s.root, AT(0, 0, 1, 1));
    lilt_node button = ADD_BOX(&s, holder, AT(0, 0, 20, 20));
    assert_int_equal(hit(&s, 10, 10), button);
    lilt_node_animate(s.scene, button, LILT_TRANSLATE_X,
                      &(lilt_timeline){.to = lilt_number(100), .duration = 100, .delay = 20, .repeat = 1});
    assert_int_equal(hit(&s, 10, 10), button);

    lilt_clock_set(s.clock, 80);
    assert_int_equal(lilt_scene_hit(s.scene, 10, 10), s.root);
    assert_int_equal(lilt_scene_hit(s.scene, 70, 10), button);
    lilt_point corner = {0};
    assert_true(lilt_scene_map_point(s.scene, button, 0, &corner));
    assert_near(corner.x, 60, 1e-6);
    stage_advance(&s, 100);
    assert_int_equal(hit(&s, 10, 10), button);
    stage_close(&s);
}

static void a_shape_is_hit_where_it_is_painted(void **state) {
    (void)state;
    stage s = stage_open((lilt_scene_desc){.root_type = LILT_CANVAS});
    lilt_node group = stage_add(&s, s.root, LILT_GROUP, LILT_STYLE(lilt_stroke(0xff000000), lilt_stroke_width(4)));
    lilt_node ring = stage_add(&s, group, LILT_CIRCLE, LILT_STYLE(lilt_cx(50), lilt_cy(50), lilt_r(20)));
    assert_int_equal(hit(&s, 50, 50), ring);
    assert_int_equal(hit(&s, 33, 33), s.root);
    SET(&s, ring, lilt_set(LILT_FILL, lilt_string("none")), lilt_trim_end(0.5));
    assert_int_equal(hit(&s, 50, 55), s.root);
    assert_int_equal(hit(&s, 50, 71), ring);
    assert_int_equal(hit(&s, 50, 29), s.root);

    lilt_node line = stage_add(
        &s, group, LILT_LINE,
        LILT_STYLE(lilt_y1(5), lilt_x2(1e9), lilt_y2(5), lilt_stroke_dasharray(lilt_numbers((double[]){10}, 1))));
    assert_int_equal(hit(&s, 25, 6), line);
    assert_int_equal(hit(&s, 35, 6), s.root);
    stage_close(&s);
}

static void an_inherited_stroke_widens_what_is_hit(void **state) {
    (void)state;
    stage s = stage_open((lilt_scene_desc){.root_type = LILT_CANVAS});
    lilt_node outer = stage_add(&s, s.root, LILT_GROUP, LILT_STYLE(lilt_stroke(0xff000000)));
    lilt_node inner = stage_add(&s, outer, LILT_GROUP, LILT_STYLE(lilt_translate_y(50)));
    lilt_node line = stage_add(&s, inner, LILT_LINE, LILT_STYLE(lilt_x2(100)));
    assert_int_equal(hit(&s, 50, 58), s.root);
    SET(&s, outer, lilt_stroke_width(20));
    assert_int_equal(hit(&s, 50, 58), line);
    SET(&s, outer, lilt_stroke_width(1));
    assert_int_equal(hit(&s, 50, 58), s.root);
    lilt_node_animate(s.scene, outer, LILT_STROKE_WIDTH, &(lilt_timeline){.to = lilt_number(80), .duration = 100});
    stage_commit(&s);
    lilt_clock_set(s.clock, 50);
    assert_int_equal(lilt_scene_hit(s.scene, 50, 68), line);
    stage_close(&s);
}

static void points_map_through_scrolling_and_view_boxes(void **state) {
    (void)state;
    stage s = stage_open((lilt_scene_desc){0});
    lilt_node list = ADD_BOX(&s, s.root, AT(10, 10, 60, 30), lilt_overflow("scroll"), lilt_scroll_y(500));
    lilt_node canvas =
        stage_add(&s, list, LILT_CANVAS, LILT_STYLE(lilt_height(60), lilt_padding(5), lilt_view_box("0 0 10 10")));
    lilt_node dot = stage_add(&s, canvas, LILT_RECT, LILT_STYLE(lilt_width(2), lilt_height(2), lilt_translate_y(8)));
    assert_int_equal(hit(&s, 20, 30), dot);
    lilt_point at = {1, 1};
    assert_true(lilt_scene_map_point(s.scene, dot, list, &at));
    assert_near(at.x, 10, 1e-6);
    assert_near(at.y, 20, 1e-6);
    lilt_node_destroy(s.scene, dot);
    assert_int_equal(lilt_scene_hit(s.scene, 20, 30), canvas);
    assert_false(lilt_scene_map_point(s.scene, dot, 0, &at));
    stage_close(&s);
}

static void one_of_many_shapes_is_found_after_it_moves(void **state) {
    (void)state;
    enum { SIDE = 50 };
    static lilt_node cells[SIDE * SIDE];
    stage s = stage_open((lilt_scene_desc){.root_type = LILT_CANVAS});
    for (int row = 0; row < SIDE; row++)
        for (int column = 0; column < SIDE; column++)
            cells[row * SIDE + column] = stage_add(
                &s, s.root, LILT_RECT, LILT_STYLE(lilt_x(column), lilt_y(row), lilt_width(1), lilt_height(1)));
    dice d = {1};
    for (int i = 0; i < 200; i++) {
        int column = dice_index(&d, SIDE), row = dice_index(&d, SIDE);
        lilt_node cell = cells[row * SIDE + column];
        assert_int_equal(hit(&s, column + 0.5, row + 0.5), cell);
        SET(&s, cell, lilt_translate_y(SIDE));
        assert_int_equal(hit(&s, column + 0.5, row + 0.5), s.root);
        assert_int_equal(hit(&s, column + 0.5, row + SIDE + 0.5), cell);
        SET(&s, cell, lilt_translate_y(0));
    }
    stage_close(&s);
}

static void a_hit_test_without_memory_says_so_and_recovers(void **state) {
    (void)state;
    bool failed = true;
    for (uint64_t nth = 1; failed; nth++) {
        stage s = stage_open((lilt_scene_desc){.root_type = LILT_CANVAS, .presenter = LILT_PRESENTER_INLINE});
        lilt_node group = stage_add(&s, s.root, LILT_GROUP, LILT_STYLE(lilt_stroke(0xff000000), lilt_stroke_width(4)));
        lilt_node line = stage_add(&s, group, LILT_PATH, LILT_STYLE(lilt_d("M0 50H100"), lilt_trim_end(0.8)));
        stage_commit(&s);
        allocation_fail_at(allocation_count() + nth);
        failed = lilt_scene_hit(s.scene, 50, 51) != line;
        allocation_fail_at(0);
        if (failed) assert_refused(&s, LILT_ERROR_MEMORY, "memory");
        assert_int_equal(hit(&s, 50, 51), line);
        stage_close(&s);
    }
}

static void hits_follow_random_changes_of_order(void **state) {
    (void)state;
    enum { PLACES = 5, RECTS = 40, STEPS = 4000 };
    stage s = stage_open((lilt_scene_desc){.root_type = LILT_CANVAS});
    lilt_node group = lilt_node_create(s.scene, LILT_GROUP, s.root), rects[RECTS] = {0};
    dice d = {3};
    for (int step = 0; step < STEPS; step++) {
        lilt_node *one = &rects[dice_index(&d, RECTS)];
        if (*one && dice_chance(&d, 0.2)) {
            lilt_node_move(s.scene, *one, group, dice_chance(&d, 0.5) ? rects[dice_index(&d, RECTS)] : 0);
        } else {
            lilt_node next = dice_chance(&d, 0.5) ? lilt_node_next_sibling(s.scene, *one) : 0;
            lilt_node_destroy(s.scene, *one);
            *one = stage_add(&s, group, LILT_RECT,
                             LILT_STYLE(lilt_x(dice_index(&d, PLACES)), lilt_width(1), lilt_height(1),
                                        lilt_z_index(dice_chance(&d, 0.02))));
            lilt_node_move(s.scene, *one, group, next);
        }
        if (dice_chance(&d, 0.3)) continue;
        stage_commit(&s);
        int x = dice_index(&d, PLACES);
        lilt_node top = s.root;
        for (lilt_node n = lilt_node_first_child(s.scene, group); n; n = lilt_node_next_sibling(s.scene, n))
            if (stage_number(&s, n, LILT_X) == x &&
                stage_number(&s, n, LILT_Z_INDEX) >= stage_number(&s, top, LILT_Z_INDEX))
                top = n;
        assert_int_equal(hit(&s, x + 0.5, 0.5), top);
    }
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_topmost_sibling_wins),
        cmocka_unit_test(a_child_can_opt_back_in),
        cmocka_unit_test(corners_overflow_and_clips_cut),
        cmocka_unit_test(nothing_scaled_to_zero_is_hit),
        cmocka_unit_test(hits_follow_motion_that_the_render_side_runs),
        cmocka_unit_test(a_shape_is_hit_where_it_is_painted),
        cmocka_unit_test(an_inherited_stroke_widens_what_is_hit),
        cmocka_unit_test(points_map_through_scrolling_and_view_boxes),
        cmocka_unit_test(one_of_many_shapes_is_found_after_it_moves),
        cmocka_unit_test(a_hit_test_without_memory_says_so_and_recovers),
        cmocka_unit_test(hits_follow_random_changes_of_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
