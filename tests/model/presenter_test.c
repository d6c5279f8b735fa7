// Who runs motion, counted rather than timed: the built-in presenters, and a host's at the public seam.
#include "model/witness.h"

static lilt_node add_spinner(stage *s, lilt_node parent, double repeat) {
    lilt_node box = stage_add(s, parent, LILT_BOX,
                              LILT_STYLE(lilt_margin(30), lilt_width(40), lilt_height(20), lilt_background_color(RED)));
    lilt_node_animate(s->scene, box, LILT_ROTATE,
                      &(lilt_timeline){.to = lilt_number(360), .duration = 1000, .repeat = repeat});
    return box;
}

// A host's loop. Returns how many times it woke.
static int run_loop(stage *s, double until) {
    int wakes = 0;
    for (double next; (next = lilt_scene_deadline(s->scene)) <= until; wakes++) {
        lilt_clock_set(s->clock, next);
        assert_true(lilt_scene_dispatch(s->scene, NULL));
    }
    lilt_clock_set(s->clock, until);
    return wakes;
}

static void a_colour_transition_takes_frames_only_inline(void **state) {
    stage s = stage_for(state);
    lilt_node_transition(s.scene, s.root, LILT_ALL, &(lilt_transition){.duration = 120});
    stage_commit(&s);
    lilt_node_set(s.scene, s.root, LILT_STYLE(lilt_background_color(BLUE)));
    stage_commit(&s);
    assert_int_equal(run_loop(&s, 1000), *state ? 8 : 1);
    lilt_stats stats = lilt_scene_stats(s.scene);
    assert_int_equal(stats.app_frames, *state ? 8 : 0);
    if (!*state) assert_int_equal(stats.batches, 2);
    assert_int_equal(stage_pixel(&s, 5, 5), BLUE);
    stage_close(&s);
}

static void a_loop_takes_no_batch_after_its_first(void **state) {
    (void)state;
    stage s = stage_open((lilt_scene_desc){0});
    add_spinner(&s, s.root, 0);
    stage_commit(&s);
    assert_int_equal(run_loop(&s, 10000), 0);
    for (int frame = 0; frame < 10; frame++, stage_advance(&s, 16)) assert_true(stage_render(&s)->damage_count > 0);
    assert_int_equal(lilt_scene_stats(s.scene).batches, 1);
    stage_close(&s);
}

static void the_frame_clock_sleeps_through_delays_and_steps(void **state) {
    stage s = stage_for(state);
    lilt_node box = stage_add(&s, s.root, LILT_BOX, LILT_STYLE(lilt_width(0)));
    lilt_node_animate(s.scene, box, LILT_WIDTH,
                      &(lilt_timeline){.to = lilt_number(40),
                                       .delay = 5000,
                                       .duration = 4000,
                                       .repeat = 1,
                                       .easing = {.type = LILT_EASING_STEPS, .steps = 4}});
    stage_commit(&s);
    assert_in_range(run_loop(&s, 7500), 2, 6);
    lilt_rect layout;
    assert_true(lilt_node_layout(s.scene, box, &layout));
    assert_near(layout.width, 20, 0);
    stage_close(&s);
}

static void a_declined_property_gives_the_same_pixels(void **state) {
    stage passed = stage_for(state), declined = stage_for(state);
    mock_presenter passing, declining;
    mock_presenter_start(&passing, &passed, LILT_ANSWER_PASS);
    mock_presenter_start(&declining, &declined, LILT_ANSWER_DECLINE);
    add_spinner(&passed, passed.root, 1);
    add_spinner(&declined, declined.root, 1);
    for (int frame = 0; frame < 12; frame++, stage_advance(&passed, 97), stage_advance(&declined, 97)) {
        const lilt_frame *a = stage_render(&passed), *b = stage_render(&declined);
        for (int y = 0; y < a->height; y++)
            assert_memory_equal(a->pixels + y * a->stride / 4, b->pixels + y * b->stride / 4, a->width * 4);
    }
    assert_int_equal(lilt_scene_stats(declined.scene).app_frames, 11);
    assert_true(declining.animates == 1 && declining.cancels == 1);
    stage_close(&passed);
    stage_close(&declined);
}

static void what_a_host_takes_is_left_to_it(void **state) {
    stage s = stage_for(state);
    mock_presenter mock;
    end_log log;
    mock_presenter_start(&mock, &s, LILT_ANSWER_TAKE);
    end_log_start(&log, &s);
    lilt_node box = add_spinner(&s, s.root, 1);
    sent counts = commit_and_count(&s);
    assert_int_equal(counts.of_kind[COMMAND_SET_MOTION] + counts.of_kind[COMMAND_SET_OVERLAY], 0);
    assert_true(mock.animates == 1 && mock.node == box && mock.property == LILT_ROTATE);
    lilt_value v;
    assert_true(lilt_motion_sample(s.scene, mock.entry, 250, &v));
    assert_near(v.as.number, 90, 1e-9);
    assert_near(lilt_motion_end(mock.entry), 1000, 0);
    assert_false(lilt_motion_sample(s.scene, mock.entry, 1000, &v));

    assert_int_equal(run_loop(&s, 250), 1); // for the layout events
    assert_int_equal(stage_pixel(&s, 31, 40), RED);
    assert_near(stage_number(&s, box, LILT_ROTATE), 90, 1e-9);
    lilt_node_set_rate(s.scene, box, LILT_ROTATE, 3);
    assert_int_equal(run_loop(&s, 2000), 2);
    assert_true(mock.animates == 2 && mock.cancels == 1 && log.count == 1);
    assert_near(log.events[0].time, 500, 1e-9);
    stage_close(&s);
}

static void motion_goes_back_to_lilt_when_the_host_leaves(void **state) {
    stage s = stage_for(state);
    mock_presenter mock;
    mock_presenter_start(&mock, &s, LILT_ANSWER_TAKE);
    add_spinner(&s, s.root, 0);
    stage_advance(&s, 250);
    lilt_scene_set_presenter(s.scene, NULL);
    assert_int_equal(mock.cancels, 1);
    assert_int_equal(stage_pixel(&s, 31, 40), 0);
    assert_int_equal(stage_pixel(&s, 50, 21), RED);
    stage_close(&s);
}

static void layout_is_never_offered(void **state) {
    stage s = stage_for(state);
    mock_presenter mock;
    mock_presenter_start(&mock, &s, LILT_ANSWER_TAKE);
    lilt_node box = stage_add(&s, s.root, LILT_BOX, LILT_STYLE(lilt_height(0), lilt_background_color(RED)));
    lilt_node_animate(s.scene, box, LILT_HEIGHT, &(lilt_timeline){.to = lilt_number(100), .duration = 100});
    stage_advance(&s, 50);
    assert_int_equal(stage_pixel(&s, 5, 49), RED);
    assert_int_equal(stage_pixel(&s, 5, 50), 0);
    assert_int_equal(mock.animates, 0);
    stage_close(&s);
}

typedef enum { WINDOW, REDUCED, DISPLAY, ANCESTOR_DISPLAY, CANCEL, UNDECLARE, DETACH, DESTROY, STOP_COUNT } stop_rule;

// The last rule cannot be lifted.
static void set_rule(stage *s, lilt_node parent, lilt_node box, stop_rule rule, bool holds) {
    lilt_scene *scene = s->scene;
    lilt_setting display = lilt_display(holds ? "none" : "flex");
    lilt_timeline spin = {.to = lilt_number(360), .duration = 1000};
    switch (rule) {
    case WINDOW: lilt_scene_set_visible(scene, !holds); break;
    case REDUCED: lilt_scene_set_reduced_motion(scene, holds); break;
    case DISPLAY: lilt_node_set(scene, box, LILT_STYLE(display)); break;
    case ANCESTOR_DISPLAY: lilt_node_set(scene, parent, LILT_STYLE(display)); break;
    case CANCEL: (holds ? lilt_node_cancel : lilt_node_play)(scene, box, LILT_ALL); break;
    case UNDECLARE: lilt_node_animate(scene, box, LILT_ROTATE, holds ? NULL : &spin); break;
    case DETACH: lilt_node_move(scene, parent, holds ? lilt_node_create(scene, LILT_BOX, 0) : s->root, 0); break;
    default: lilt_node_destroy(scene, parent); break;
    }
    stage_commit(s);
}

static void each_stop_rule_cancels_through_the_presenter(void **state) {
    for (stop_rule rule = 0; rule < STOP_COUNT; rule++) {
        stage s = stage_for(state);
        mock_presenter mock;
        mock_presenter_start(&mock, &s, LILT_ANSWER_PASS);
        lilt_node parent = lilt_node_create(s.scene, LILT_BOX, s.root), box = add_spinner(&s, parent, 0);
        stage_advance(&s, 250);
        assert_int_equal(stage_pixel(&s, 50, 21), RED);
        set_rule(&s, parent, box, rule, true);
        assert_true(mock.animates == 1 && mock.cancels == 1 && mock.node == box && mock.property == LILT_ROTATE);
        assert_int_equal(stage_pixel(&s, 50, 21), 0);
        assert_int_equal(run_loop(&s, 5100), 0);
        assert_int_equal(stage_render(&s)->damage_count, 0);
        if (rule != DESTROY) {
            set_rule(&s, parent, box, rule, false);
            stage_advance(&s, 250);
            assert_int_equal(mock.animates, 2);
            assert_near(stage_number(&s, box, LILT_ROTATE), 90, 1e-9);
            assert_int_equal(stage_pixel(&s, 50, 21), RED);
        }
        stage_close(&s);
        assert_int_equal(mock.cancels, mock.animates);
    }
}

static lilt_answer meddle(lilt_scene *scene, lilt_node n, lilt_property property, const lilt_motion *entry,
                          void *user) {
    (void)property, (void)entry, (void)user;
    assert_false(lilt_node_destroy(scene, n));
    assert_false(lilt_scene_commit(scene, NULL));
    return LILT_ANSWER_PASS;
}

static void a_presenter_cannot_edit(void **state) {
    stage s = stage_for(state);
    lilt_scene_set_presenter(s.scene, &(lilt_presenter){.animate = meddle});
    lilt_node box = add_spinner(&s, s.root, 0);
    assert_false(lilt_scene_commit(s.scene, NULL));
    assert_true(lilt_node_exists(s.scene, box));
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_colour_transition_takes_frames_only_inline),
        cmocka_unit_test(a_loop_takes_no_batch_after_its_first),
        cmocka_unit_test(the_frame_clock_sleeps_through_delays_and_steps),
        cmocka_unit_test(a_declined_property_gives_the_same_pixels),
        cmocka_unit_test(what_a_host_takes_is_left_to_it),
        cmocka_unit_test(motion_goes_back_to_lilt_when_the_host_leaves),
        cmocka_unit_test(layout_is_never_offered),
        cmocka_unit_test(each_stop_rule_cancels_through_the_presenter),
        cmocka_unit_test(a_presenter_cannot_edit),
    };
    return run_on_both_presenters(tests, COUNT_OF(tests));
}
