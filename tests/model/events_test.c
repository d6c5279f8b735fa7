// The path of an event, and handlers that change or destroy things.
#include <string.h>

#include "model/witness.h"

typedef struct {
    stage s;
    lilt_node outer, inner;
    char trail[32];
} nest;

static void fade(lilt_scene *scene, lilt_node n, lilt_property property) {
    lilt_node_animate(scene, n, property, &(lilt_timeline){.to = lilt_number(0), .duration = 100, .repeat = 1});
}

static void nest_open(nest *t, void **state) {
    *t = (nest){.s = stage_for(state)};
    t->outer = lilt_node_create(t->s.scene, LILT_BOX, t->s.root);
    t->inner = stage_add(&t->s, t->outer, LILT_BOX, LILT_STYLE(lilt_height(10), lilt_background_color(RED)));
    fade(t->s.scene, t->inner, LILT_OPACITY);
}

static void note(nest *t, char letter) {
    t->trail[strlen(t->trail)] = letter;
}

static void note_bubble(lilt_scene *scene, lilt_event *event, void *user) {
    (void)scene;
    nest *t = user;
    note(t, event->current == t->inner ? 'i' : event->current == t->outer ? 'o' : 'r');
    event->stop_propagation = event->current == t->outer;
}

static void note_capture(lilt_scene *scene, lilt_event *event, void *user) {
    (void)scene;
    nest *t = user;
    note(t, event->current == t->inner ? 'I' : event->current == t->outer ? 'O' : 'R');
}

static void events_are_captured_and_then_bubble(void **state) {
    nest t;
    nest_open(&t, state);
    lilt_node path[] = {t.s.root, t.outer, t.inner};
    for (size_t i = 0; i < COUNT_OF(path); i++) {
        lilt_node_on(t.s.scene, path[i], LILT_EVENT_ANIMATION_END, note_bubble, &t);
        lilt_node_on_capture(t.s.scene, path[i], LILT_EVENT_ANIMATION_END, note_capture, &t);
    }
    lilt_node_on_capture(t.s.scene, t.outer, LILT_EVENT_ANIMATION_END, NULL, NULL);
    stage_advance(&t.s, 500);
    assert_string_equal(t.trail, "RIio");
    stage_close(&t.s);
}

static void destroy_outer(lilt_scene *scene, lilt_event *event, void *user) {
    (void)event;
    nest *t = user;
    note(t, 'x');
    assert_true(lilt_node_destroy(scene, t->outer));
    assert_true(lilt_node_create(scene, LILT_BOX, t->s.root)); // in a slot just left
    assert_true(lilt_scene_dispatch(scene, NULL));
}

static void a_handler_may_destroy_its_own_ancestor(void **state) {
    nest t;
    nest_open(&t, state);
    fade(t.s.scene, t.inner, LILT_SCALE_X);
    lilt_node_on(t.s.scene, t.inner, LILT_EVENT_ANIMATION_END, destroy_outer, &t);
    lilt_node_on(t.s.scene, t.outer, LILT_EVENT_ANIMATION_END, note_bubble, &t);
    lilt_node_on(t.s.scene, t.s.root, LILT_EVENT_ANIMATION_END, note_bubble, &t);
    stage_advance(&t.s, 500);
    assert_string_equal(t.trail, "xr");
    assert_int_equal(stage_pixel(&t.s, 5, 5), 0);
    stage_close(&t.s);
}

static void remove_timelines(lilt_scene *scene, lilt_event *event, void *user) {
    note(user, 'x');
    assert_true(lilt_node_animate(scene, event->target, LILT_ALL, NULL));
    assert_true(lilt_scene_commit(scene, NULL));
}

static void a_handler_may_remove_timelines_that_have_ended(void **state) {
    nest t;
    nest_open(&t, state);
    fade(t.s.scene, t.inner, LILT_SCALE_X);
    lilt_node_on(t.s.scene, t.inner, LILT_EVENT_ANIMATION_END, remove_timelines, &t);
    stage_advance(&t.s, 500);
    assert_string_equal(t.trail, "xx");
    stage_close(&t.s);
}

static void destroy_scene(lilt_scene *scene, lilt_event *event, void *user) {
    (void)event;
    lilt_scene_destroy(scene);
    assert_refused(user, LILT_ERROR_INVALID, "lilt_scene_destroy");
}

static void a_handler_cannot_destroy_the_scene(void **state) {
    nest t;
    nest_open(&t, state);
    lilt_node_on(t.s.scene, t.inner, LILT_EVENT_ANIMATION_END, destroy_scene, &t.s);
    stage_advance(&t.s, 500);
    assert_int_equal(stage_pixel(&t.s, 5, 5), RED);
    stage_close(&t.s);
}

static void play_again(lilt_scene *scene, lilt_event *event, void *user) {
    (void)user;
    lilt_node_play(scene, event->target, event->property);
}

static void an_endless_chain_of_events_gives_the_thread_back(void **state) {
    nest t;
    nest_open(&t, state);
    lilt_scene_set_reduced_motion(t.s.scene, true);
    lilt_node_on(t.s.scene, t.inner, LILT_EVENT_ANIMATION_END, play_again, NULL);
    assert_true(lilt_scene_dispatch(t.s.scene, NULL));
    assert_near(lilt_scene_deadline(t.s.scene), 1000.0 / 60, 1e-9);
    stage_close(&t.s);
}

static void place_tooltip(lilt_scene *scene, lilt_event *event, void *user) {
    (void)user;
    lilt_node_set(scene, event->target, LILT_STYLE(lilt_translate_x(50)));
}

static void a_node_that_is_measured_and_then_placed_does_not_fly_in(void **state) {
    stage s = stage_for(state);
    stage_commit(&s);
    lilt_node tooltip = stage_add(&s, s.root, LILT_BOX, LILT_STYLE(lilt_width(10), lilt_height(10)));
    lilt_node_transition(s.scene, tooltip, LILT_ALL, &(lilt_transition){.duration = 100});
    lilt_node_on(s.scene, tooltip, LILT_EVENT_LAYOUT, place_tooltip, NULL);
    assert_true(lilt_scene_dispatch(s.scene, NULL));
    assert_near(stage_number(&s, tooltip, LILT_TRANSLATE_X), 50, 0);
    assert_int_equal(lilt_scene_stats(s.scene).batches, 2);
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(events_are_captured_and_then_bubble),
        cmocka_unit_test(a_handler_may_destroy_its_own_ancestor),
        cmocka_unit_test(a_handler_may_remove_timelines_that_have_ended),
        cmocka_unit_test(a_handler_cannot_destroy_the_scene),
        cmocka_unit_test(an_endless_chain_of_events_gives_the_thread_back),
        cmocka_unit_test(a_node_that_is_measured_and_then_placed_does_not_fly_in),
    };
    return run_on_both_presenters(tests, COUNT_OF(tests));
}
