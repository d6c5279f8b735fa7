// Transitions and timelines through the public API, on both presenters: the faults that engines keep shipping, and the
// corners of a timeline's life.
#include <string.h>

#include "model/witness.h"

#define DAY (24 * 3600e3)
#define LINEAR \
    { .type = LILT_EASING_LINEAR }

static lilt_node add_box(stage *s) {
    return stage_add(s, s->root, LILT_BOX, LILT_STYLE(lilt_width(20), lilt_height(20), lilt_background_color(RED)));
}

static lilt_node add_box_with_transition(stage *s, lilt_transition transition) {
    lilt_node box = add_box(s);
    assert_true(lilt_node_transition(s->scene, box, LILT_ALL, &transition));
    stage_commit(s);
    return box;
}

static void change(stage *s, lilt_node n, lilt_setting setting) {
    lilt_node_set(s->scene, n, LILT_STYLE(setting));
    stage_commit(s);
}

// From 0 to 100 in 100 ms.
static void slide(stage *s, lilt_node n, double repeat) {
    assert_true(lilt_node_animate(s->scene, n, LILT_TRANSLATE_X,
                                  &(lilt_timeline){.to = lilt_number(100), .duration = 100, .repeat = repeat}));
}

static double x_after(stage *s, lilt_node n, double milliseconds) {
    stage_advance(s, milliseconds);
    return stage_number(s, n, LILT_TRANSLATE_X);
}

static void an_interrupted_transform_goes_on_from_the_screen(void **state) {
    stage s = stage_for(state);
    lilt_node box = add_box_with_transition(&s, (lilt_transition){.duration = 100, .easing = LINEAR});
    change(&s, box, lilt_transform("translate(80px, 0)"));
    stage_advance(&s, 50);
    change(&s, box, lilt_transform("translate(40px, 60px)"));
    assert_int_equal(stage_pixel(&s, 40, 0), RED);
    assert_int_equal(stage_pixel(&s, 59, 19), RED);
    stage_advance(&s, 50);
    assert_int_equal(stage_pixel(&s, 40, 30), RED);
    stage_close(&s);
}

static void a_spring_settles_exactly_or_is_refused(void **state) {
    static const double dampings[] = {2, 20, 200};
    for (size_t i = 0; i < COUNT_OF(dampings); i++) {
        stage s = stage_for(state);
        end_log log;
        end_log_start(&log, &s);
        lilt_easing bounce = {.type = LILT_EASING_SPRING, .damping = dampings[i]};
        lilt_node box = add_box_with_transition(&s, (lilt_transition){.easing = bounce});
        change(&s, box, lilt_translate_x(33.3));
        for (int step = 0; step < 1000 && log.count == 0; step++) assert_true(isfinite(x_after(&s, box, 50)));
        assert_int_equal(log.count, 1);
        assert_near(x_after(&s, box, 0), 33.3, 0);

        bounce.velocity = NAN;
        assert_false(lilt_node_transition(s.scene, box, LILT_ROTATE, &(lilt_transition){.easing = bounce}));
        assert_refused(&s, LILT_ERROR_INVALID, "transition.rotate.easing");
        stage_close(&s);
    }
}

static void overshoot_stays_in_range(void **state) {
    stage s = stage_for(state);
    lilt_node box = add_box_with_transition(&s, (lilt_transition){.easing = {LILT_EASING_SPRING, .damping = 2}});
    change(&s, box, lilt_height(0));
    change(&s, box, lilt_opacity(0));
    for (int frame = 0; frame < 100; frame++) {
        stage_advance(&s, 16);
        stage_render(&s);
        lilt_rect layout;
        assert_true(lilt_node_layout(s.scene, box, &layout) && layout.height >= 0);
        assert_near(stage_number(&s, box, LILT_OPACITY), 0.5, 0.5);
    }
    stage_close(&s);
}

static void a_transition_of_no_duration_snaps_silently(void **state) {
    stage s = stage_for(state);
    end_log log;
    end_log_start(&log, &s);
    lilt_node box = add_box_with_transition(&s, (lilt_transition){.duration = 100});
    change(&s, box, lilt_translate_x(10));
    lilt_node_transition(s.scene, box, LILT_ALL, &(lilt_transition){0});
    change(&s, box, lilt_translate_x(50));
    assert_int_equal(stage_pixel(&s, 50, 0), RED);
    assert_near(x_after(&s, box, 500), 50, 0);
    assert_int_equal(log.count, 0);
    stage_close(&s);
}

static void a_change_undone_in_its_delay_never_moves(void **state) {
    stage s = stage_for(state);
    end_log log;
    end_log_start(&log, &s);
    lilt_node box = add_box_with_transition(&s, (lilt_transition){.duration = 100, .delay = 100});
    change(&s, box, lilt_translate_x(50));
    stage_advance(&s, 50);
    change(&s, box, lilt_translate_x(0));
    for (int frame = 0; frame < 10; frame++) assert_near(x_after(&s, box, 30), 0, 0);
    assert_int_equal(log.count, 0);
    stage_close(&s);
}

static void a_clock_that_steps_back_moves_nothing(void **state) {
    stage s = stage_for(state);
    lilt_node box = add_box_with_transition(&s, (lilt_transition){.duration = 100, .easing = LINEAR});
    change(&s, box, lilt_translate_x(80));
    stage_advance(&s, 50);
    change(&s, box, lilt_translate_x(70));
    lilt_clock_set(s.clock, 45);
    assert_near(x_after(&s, box, 0), 40, 1e-9);
    assert_int_equal(stage_pixel(&s, 39, 0), 0);
    stage_close(&s);
}

static void phase_survives_leaps_and_months(void **state) {
    static const double leaps[] = {3600e3, 30 * DAY, 50 * DAY};
    stage s = stage_for(state);
    lilt_node box = add_box(&s);
    slide(&s, box, 0);
    stage_commit(&s);
    for (size_t i = 0; i < COUNT_OF(leaps); i++) {
        lilt_clock_set(s.clock, leaps[i]);
        for (int frame = 1; frame <= 3; frame++) assert_near(x_after(&s, box, 1000.0 / 60), frame * 1000.0 / 60, 1e-4);
        assert_int_equal(stage_pixel(&s, 51, 0), RED);
    }
    stage_close(&s);
}

static void each_timeline_lasts_its_own_duration(void **state) {
    stage s = stage_for(state);
    end_log log;
    end_log_start(&log, &s);
    lilt_node boxes[] = {add_box(&s), add_box(&s)};
    for (int i = 0; i < 2; i++) {
        slide(&s, boxes[i], 1);
        stage_commit(&s);
        stage_advance(&s, 37);
    }
    lilt_clock_set(s.clock, 1000);
    stage_advance(&s, 0);
    assert_int_equal(log.count, 2);
    for (int i = 0; i < 2; i++) {
        assert_int_equal(log.events[i].target, boxes[i]);
        assert_int_equal(log.events[i].property, LILT_TRANSLATE_X);
        assert_near(log.events[i].time, 100 + 37 * i, 0);
    }
    stage_close(&s);
}

static void white_fades_in_without_grey(void **state) {
    stage s = stage_for(state);
    lilt_scene_set_background(s.scene, WHITE);
    lilt_node_transition(s.scene, s.root, LILT_ALL, &(lilt_transition){.duration = 100});
    stage_commit(&s);
    change(&s, s.root, lilt_background_color(WHITE));
    for (int frame = 0; frame < 12; frame++, stage_advance(&s, 10)) assert_int_equal(stage_pixel(&s, 5, 5), WHITE);
    stage_close(&s);
}

static void rotation_goes_the_whole_way_round(void **state) {
    stage s = stage_for(state);
    lilt_node box = add_box_with_transition(&s, (lilt_transition){.duration = 100, .easing = LINEAR});
    change(&s, box, lilt_transform_origin("20 20"));
    stage_advance(&s, 100);
    change(&s, box, lilt_rotate(360));
    stage_advance(&s, 50);
    assert_int_equal(stage_pixel(&s, 10, 10), 0);
    assert_int_equal(stage_pixel(&s, 39, 39), RED);
    stage_close(&s);
}

static void a_left_out_stop_follows_what_is_inherited(void **state) {
    stage s = stage_for(state);
    lilt_node canvas = stage_add(&s, s.root, LILT_CANVAS, LILT_STYLE(lilt_height(50), lilt_fill(RED)));
    lilt_node group = stage_add(&s, canvas, LILT_GROUP, LILT_STYLE(lilt_fill(LILT_CURRENT_COLOR), lilt_color(WHITE)));
    lilt_node square = stage_add(&s, canvas, LILT_RECT, LILT_STYLE(lilt_width(9), lilt_height(9)));
    lilt_node_animate(s.scene, square, LILT_FILL,
                      &(lilt_timeline){.to = lilt_argb(0xff000000), .duration = 100, .delay = 100});
    assert_int_equal(stage_pixel(&s, 5, 5), RED);
    change(&s, canvas, lilt_fill(BLUE));
    assert_int_equal(stage_pixel(&s, 5, 5), BLUE);
    lilt_node_move(s.scene, square, group, 0);
    assert_int_equal(stage_pixel(&s, 5, 5), WHITE);
    change(&s, group, lilt_color(0xff00c800));
    stage_advance(&s, 150);
    assert_int_equal(stage_pixel(&s, 5, 5), 0xff006400);
    stage_close(&s);
}

static void an_unset_end_is_what_was_inherited_or_the_shorthand(void **state) {
    stage s = stage_for(state);
    lilt_node_set(s.scene, s.root, LILT_STYLE(lilt_font_size(10)));
    lilt_node box = add_box(&s);
    lilt_node_set(s.scene, box, LILT_STYLE(lilt_margin(8)));
    lilt_node_transition(s.scene, box, LILT_ALL, &(lilt_transition){.duration = 100, .easing = LINEAR});
    stage_commit(&s);
    lilt_node_set(s.scene, s.root, LILT_STYLE(lilt_font_size(90)));
    lilt_node_set(s.scene, box, LILT_STYLE(lilt_font_size(30), lilt_margin_top(28)));
    stage_commit(&s);
    stage_advance(&s, 50);
    assert_near(stage_number(&s, box, LILT_FONT_SIZE), 20, 1e-9);
    assert_near(stage_number(&s, box, LILT_MARGIN_TOP), 18, 1e-9);
    stage_close(&s);
}

static void control_and_declarations_commit_together(void **state) {
    stage s = stage_for(state);
    lilt_node box = add_box(&s);
    slide(&s, box, 1);
    lilt_node_pause(s.scene, box, LILT_ALL);
    lilt_node_seek(s.scene, box, LILT_TRANSLATE_X, 30);
    lilt_node_animate(s.scene, box, LILT_ALL, NULL);
    slide(&s, box, 1);
    assert_near(x_after(&s, box, 500), 30, 1e-9);
    assert_true(lilt_scene_deadline(s.scene) == INFINITY);

    lilt_scene_set_visible(s.scene, false);
    assert_near(x_after(&s, box, 10), 0, 0);
    lilt_scene_set_visible(s.scene, true);
    assert_near(x_after(&s, box, 10), 30, 1e-9);

    lilt_node_seek(s.scene, box, LILT_ALL, 90);
    slide(&s, box, 2);
    assert_near(x_after(&s, box, 10), 10, 1e-9);
    assert_false(lilt_node_pause(s.scene, box, LILT_OPACITY));
    assert_refused(&s, LILT_ERROR_INVALID, "opacity");
    stage_close(&s);
}

static void a_finished_timeline_can_be_reversed(void **state) {
    stage s = stage_for(state);
    end_log log;
    end_log_start(&log, &s);
    lilt_node box = add_box(&s);
    slide(&s, box, 1);
    lilt_scene_set_reduced_motion(s.scene, true);
    stage_advance(&s, 10);
    lilt_scene_set_reduced_motion(s.scene, false);
    assert_near(x_after(&s, box, 10), 0, 0);
    lilt_node_set_rate(s.scene, box, LILT_ALL, -2);
    assert_near(x_after(&s, box, 10), 80, 1e-9);
    stage_advance(&s, 100);
    assert_int_equal(log.count, 2);
    assert_near(log.events[0].time, 0, 0);
    assert_near(log.events[1].time, 70, 1e-9);
    stage_close(&s);
}

static void a_timeline_from_auto_is_refused(void **state) {
    stage s = stage_for(state);
    lilt_node box = lilt_node_create(s.scene, LILT_BOX, s.root);
    lilt_node_animate(s.scene, box, LILT_WIDTH, &(lilt_timeline){.to = lilt_number(9), .duration = 100});
    lilt_error error;
    assert_false(lilt_scene_commit(s.scene, &error));
    assert_non_null(strstr(error.place, "root.children[0].style.animation.width"));
    assert_false(lilt_node_mentions(s.scene, box, LILT_WIDTH));
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_interrupted_transform_goes_on_from_the_screen),
        cmocka_unit_test(a_spring_settles_exactly_or_is_refused),
        cmocka_unit_test(overshoot_stays_in_range),
        cmocka_unit_test(a_transition_of_no_duration_snaps_silently),
        cmocka_unit_test(a_change_undone_in_its_delay_never_moves),
        cmocka_unit_test(a_clock_that_steps_back_moves_nothing),
        cmocka_unit_test(phase_survives_leaps_and_months),
        cmocka_unit_test(each_timeline_lasts_its_own_duration),
        cmocka_unit_test(white_fades_in_without_grey),
        cmocka_unit_test(rotation_goes_the_whole_way_round),
        cmocka_unit_test(a_left_out_stop_follows_what_is_inherited),
        cmocka_unit_test(an_unset_end_is_what_was_inherited_or_the_shorthand),
        cmocka_unit_test(control_and_declarations_commit_together),
        cmocka_unit_test(a_finished_timeline_can_be_reversed),
        cmocka_unit_test(a_timeline_from_auto_is_refused),
    };
    return run_on_both_presenters(tests, COUNT_OF(tests));
}
