// What lasts no time: a node that no commit sees, a timeline of 0 ms, the last instant of one, and a sampled path.
#include "model/witness.h"

static void a_node_that_no_commit_sees_sends_nothing(void **state) {
    stage s = stage_for(state);
    lilt_node kept = stage_add(&s, s.root, LILT_BOX, LILT_STYLE(lilt_height(10), lilt_background_color(BLUE)));
    stage_commit(&s);
    uint64_t batches = lilt_scene_stats(s.scene).batches;
    lilt_node brief = stage_add(&s, s.root, LILT_BOX, LILT_STYLE(lilt_height(10), lilt_background_color(RED)));
    lilt_node_create(s.scene, LILT_BOX, brief);
    lilt_node_move(s.scene, brief, s.root, kept);
    lilt_node_destroy(s.scene, brief);
    assert_int_equal(stage_pixel(&s, 5, 5), BLUE);
    assert_int_equal(lilt_scene_stats(s.scene).batches, batches);
    stage_close(&s);
}

static void note_time(lilt_scene *scene, lilt_event *event, void *time) {
    (void)scene;
    *(double *)time = event->time;
}

static void a_timeline_of_no_duration_ends_with_its_delay(void **state) {
    for (int delay = 0; delay <= 40; delay += 40) {
        stage s = stage_for(state);
        double end = -1;
        lilt_node box = stage_add(&s, s.root, LILT_BOX, LILT_STYLE(lilt_height(10), lilt_background_color(BLUE)));
        lilt_node_on(s.scene, box, LILT_EVENT_ANIMATION_END, note_time, &end);
        lilt_timeline flash = {.from = lilt_argb(RED), .delay = delay, .repeat = 2};
        assert_true(lilt_node_animate(s.scene, box, LILT_BACKGROUND_COLOR, &flash));
        assert_int_equal(stage_pixel(&s, 5, 5), delay ? RED : BLUE);
        stage_advance(&s, 40);
        assert_int_equal(stage_pixel(&s, 5, 5), BLUE);
        assert_near(end, delay, 0);
        stage_close(&s);
    }
}

// Whatever its start, rounding must not take it back to its first stop.
static void a_timeline_is_at_its_last_stop_just_before_it_ends(void **state) {
    stage s = stage_for(state);
    lilt_node box = lilt_node_create(s.scene, LILT_BOX, s.root);
    for (int i = 1; i <= 60; i++) {
        lilt_timeline slide = {.to = lilt_number(100), .duration = 1000.0 * i / 7, .delay = -i / 3.0, .repeat = 3};
        lilt_node_animate(s.scene, box, LILT_TRANSLATE_X, &slide);
        stage_commit(&s);
        lilt_clock_set(s.clock, nextafter(lilt_scene_event_deadline(s.scene), 0));
        assert_near(stage_number(&s, box, LILT_TRANSLATE_X), 100, 1e-6);
    }
    stage_close(&s);
}

static lilt_answer measure_half_way(lilt_scene *scene, lilt_node node, lilt_property property, const lilt_motion *entry,
                                    void *length) {
    (void)node, (void)property;
    lilt_value half;
    assert_true(lilt_motion_sample(scene, entry, 50, &half) && lilt_path_length(half.as.path, length, NULL));
    return LILT_ANSWER_PASS;
}

static void a_path_that_a_presenter_samples_outlasts_the_call(void **state) {
    stage s = stage_for(state);
    double length = 0;
    lilt_scene_set_presenter(s.scene, &(lilt_presenter){.animate = measure_half_way, .user = &length});
    lilt_node canvas = lilt_node_create(s.scene, LILT_CANVAS, s.root);
    lilt_node line = stage_add(&s, canvas, LILT_PATH, LILT_STYLE(lilt_d("M0 0H10")));
    lilt_node_animate(s.scene, line, LILT_D, &(lilt_timeline){.to = lilt_string("M0 0H30"), .duration = 100});
    stage_commit(&s);
    assert_near(length, 20, 1e-4);
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_node_that_no_commit_sees_sends_nothing),
        cmocka_unit_test(a_timeline_of_no_duration_ends_with_its_delay),
        cmocka_unit_test(a_timeline_is_at_its_last_stop_just_before_it_ends),
        cmocka_unit_test(a_path_that_a_presenter_samples_outlasts_the_call),
    };
    return run_on_both_presenters(tests, COUNT_OF(tests));
}
