// Each allocation of a varied edit fails in turn: the failure is reported, and the same edit then gives the right
// picture.
#include <string.h>

#include "model/witness.h"
#include "support/allocations.h"

enum { SIDE = 100 };

static void ignore(lilt_scene *scene, lilt_event *event, void *user) {
    (void)scene, (void)event, (void)user;
}

// Replaces whatever the holder has, and plays the new nodes for a while. False at the first failure.
static bool build_and_play(stage *s, lilt_node holder) {
    lilt_scene *scene = s->scene;
    for (lilt_node old; (old = lilt_node_first_child(scene, holder));) lilt_node_destroy(scene, old);
    lilt_node box = lilt_node_create(scene, LILT_BOX, holder), canvas = lilt_node_create(scene, LILT_CANVAS, box);
    lilt_node group = lilt_node_create(scene, LILT_GROUP, 0), shape = lilt_node_create(scene, LILT_PATH, group);
    lilt_node_set(scene, box, LILT_STYLE(lilt_width(60), lilt_background_color(WHITE)));
    lilt_node_set(scene, canvas, LILT_STYLE(lilt_height(40)));
    lilt_node_set(scene, shape, LILT_STYLE(lilt_d("M5 5H30V20Z"), lilt_fill(RED)));
    lilt_node_move(scene, group, canvas, 0);
    lilt_node_set_id(scene, shape, "shape");
    lilt_node_set_state(scene, box, LILT_DISABLED, LILT_STYLE(lilt_background_color(BLUE)));
    lilt_node_transition(scene, box, LILT_ALL, &(lilt_transition){.duration = 100});
    lilt_node_animate(scene, group, LILT_ROTATE, &(lilt_timeline){.to = lilt_number(90), .duration = 100});
    lilt_node_animate(scene, shape, LILT_OPACITY, &(lilt_timeline){.to = lilt_number(0), .duration = 10, .repeat = 1});
    lilt_node_on(scene, box, LILT_EVENT_ANIMATION_END, ignore, NULL);
    if (!lilt_scene_render(scene, &s->frame, NULL)) return false;
    lilt_node_set_disabled(scene, box, true);
    lilt_node_set(scene, box, LILT_STYLE(lilt_width(90)));
    lilt_node_set_rate(scene, group, LILT_ALL, 0.5);
    if (!lilt_scene_commit(scene, NULL)) return false;
    lilt_clock_set(s->clock, lilt_clock_now(s->clock) + 50);
    return lilt_scene_render(scene, &s->frame, NULL);
}

// One bystander rests and one holds still in a timeline, so a render side that starts over must be told of both.
static lilt_node add_bystanders(stage *s) {
    lilt_node box = stage_add(s, s->root, LILT_BOX, LILT_STYLE(lilt_height(10), lilt_background_color(RED)));
    lilt_node inner =
        stage_add(s, box, LILT_BOX, LILT_STYLE(lilt_width(5), lilt_height(5), lilt_background_color(BLUE)));
    lilt_node_animate(s->scene, inner, LILT_TRANSLATE_X,
                      &(lilt_timeline){.from = lilt_number(30), .duration = 1, .delay = 1e9});
    lilt_node holder = lilt_node_create(s->scene, LILT_BOX, s->root);
    stage_render(s);
    return holder;
}

static void a_scene_recovers_from_any_failed_allocation(void **state) {
    static uint8_t expected[SIDE * SIDE * 4], actual[SIDE * SIDE * 4];
    bool reached = true;
    for (uint64_t nth = 0; reached; nth++) {
        stage s = stage_for(state);
        lilt_node holder = add_bystanders(&s);
        uint64_t doomed = nth ? allocation_count() + nth : 0;
        allocation_fail_at(doomed);
        bool played = build_and_play(&s, holder);
        lilt_scene_stats(s.scene); // waits for the render side
        reached = allocation_count() >= doomed;
        allocation_fail_at(0);
        if (!played) {
            lilt_scene_commit(s.scene, NULL); // which may yet have the render side's failure to report
            assert_true(build_and_play(&s, holder));
        }
        lilt_frame_copy_rgba(&s.frame, nth ? actual : expected, SIDE * 4);
        if (nth && memcmp(actual, expected, sizeof actual) != 0)
            fail_msg("wrong picture after allocation %d", (int)nth);
        stage_close(&s);
    }
}

static void creating_a_scene_fails_cleanly(void **state) {
    lilt_scene_desc desc = {.width = SIDE, .height = SIDE, .threads = 1, .folder = ".", .presenter = *state != NULL};
    lilt_scene *scene = NULL;
    for (uint64_t nth = 1; !scene; nth++) {
        lilt_error error = {0};
        allocation_fail_at(allocation_count() + nth);
        scene = lilt_scene_create(&desc, &error);
        allocation_fail_at(0);
        if (!scene) assert_int_equal(error.code, LILT_ERROR_MEMORY);
    }
    lilt_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scene_recovers_from_any_failed_allocation),
        cmocka_unit_test(creating_a_scene_fails_cleanly),
    };
    return run_on_both_presenters(tests, COUNT_OF(tests));
}
