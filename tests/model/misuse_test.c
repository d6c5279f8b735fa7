// Every public call that takes a scene or a node, with a stale handle, another scene's, the wrong thread, no scene, or
// a number that is not finite: it fails, says why, and leaves the scene as it was.
#include <pthread.h>
#include <string.h>

#include "base/array.h"
#include "model/witness.h"

typedef struct {
    lilt_scene *scene;
    lilt_node node, root, other; // `other` is a sound one, beside it
    double number;
    lilt_error error;
} target;

static void ignore(lilt_scene *scene, lilt_event *event, void *user) {
    (void)scene, (void)event, (void)user;
}

static const char svg[] = "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>";

// How a call reports, and what it takes.
enum { KEPT = 1, OWN_ERROR = 2, NODE = 4, NUMBER = 8 };

#define S t->scene
#define N t->node
#define X t->number
#define E (&t->error)
#define NUMBERS(...) lilt_numbers((double[]){__VA_ARGS__}, COUNT_OF(((double[]){__VA_ARGS__})))
#define SET(property, value) lilt_node_set(S, N, LILT_STYLE(lilt_opacity(0.5), lilt_set(property, value)))
#define ANIMATE(...) lilt_node_animate(S, N, LILT_OPACITY, &(lilt_timeline){__VA_ARGS__})
#define TRANSITION(...) lilt_node_transition(S, N, LILT_ALL, &(lilt_transition){__VA_ARGS__})

// clang-format off
#define CALLS(CALL) \
    CALL(create, KEPT | NODE, lilt_node_create(S, LILT_BOX, N)) \
    CALL(destroy, KEPT | NODE, lilt_node_destroy(S, N)) \
    CALL(move, KEPT | NODE, lilt_node_move(S, N, t->root, 0)) \
    CALL(move_into, KEPT | NODE, lilt_node_move(S, t->other, N, 0)) \
    CALL(move_before, KEPT | NODE, lilt_node_move(S, t->other, t->root, N)) \
    CALL(set, KEPT | NODE | NUMBER, SET(LILT_WIDTH, lilt_number(X))) \
    CALL(set_fraction, KEPT | NUMBER, SET(LILT_OPACITY, lilt_number(X))) \
    CALL(set_percent, KEPT | NUMBER, SET(LILT_WIDTH, lilt_percent(X))) \
    CALL(set_radii, KEPT | NUMBER, SET(LILT_BORDER_RADIUS, NUMBERS(1, X))) \
    CALL(set_origin, KEPT | NUMBER, SET(LILT_TRANSFORM_ORIGIN, NUMBERS(1, X))) \
    CALL(set_transform, KEPT | NUMBER, SET(LILT_TRANSFORM, NUMBERS(1, 0, 0, 1, 0, X))) \
    CALL(set_shadow, KEPT | NUMBER, SET(LILT_BOX_SHADOW, lilt_shadows(&(lilt_shadow_desc){.spread = X}, 1))) \
    CALL(set_filter, KEPT | NUMBER, SET(LILT_FILTER, lilt_filters(&(lilt_filter_desc){.blur_y = X}, 1))) \
    CALL(set_clip, KEPT | NUMBER, SET(LILT_CLIP, lilt_clips(&(lilt_clip_desc){.radius = X}, 1))) \
    CALL(set_gradient, KEPT | NUMBER, \
         SET(LILT_FILL, lilt_paint(&(lilt_paint_desc){.stops = &(lilt_stop){X, RED}, .stop_count = 1}))) \
    CALL(set_state, KEPT | NODE | NUMBER, lilt_node_set_state(S, N, LILT_HOVER, LILT_STYLE(lilt_rotate(X)))) \
    CALL(set_text, KEPT | NODE, lilt_node_set_text(S, N, "a")) \
    CALL(set_src, KEPT | NODE, lilt_node_set_src(S, N, "a")) \
    CALL(set_focusable, KEPT | NODE, lilt_node_set_focusable(S, N, true)) \
    CALL(set_disabled, KEPT | NODE, lilt_node_set_disabled(S, N, true)) \
    CALL(set_id, KEPT | NODE, lilt_node_set_id(S, N, "a")) \
    CALL(set_user, KEPT | NODE, lilt_node_set_user(S, N, t)) \
    CALL(set_json, OWN_ERROR | NODE, lilt_node_set_json(S, N, "{\"opacity\": 0}", E)) \
    CALL(load_svg, OWN_ERROR | NODE, lilt_node_load_svg(S, N, svg, strlen(svg), NULL, E)) \
    CALL(on, KEPT | NODE, lilt_node_on(S, N, LILT_EVENT_CLICK, ignore, NULL)) \
    CALL(on_capture, KEPT | NODE, lilt_node_on_capture(S, N, LILT_EVENT_CLICK, ignore, NULL)) \
    CALL(focus, KEPT | NODE, lilt_scene_focus(S, N)) \
    CALL(transition, KEPT | NODE | NUMBER, TRANSITION(.duration = X)) \
    CALL(transition_delay, KEPT | NUMBER, TRANSITION(.delay = X)) \
    CALL(spring, KEPT | NUMBER, TRANSITION(.easing = {LILT_EASING_SPRING, .velocity = X})) \
    CALL(bezier, KEPT | NUMBER, TRANSITION(.duration = 1, .easing = {LILT_EASING_BEZIER, .y1 = X})) \
    CALL(clear_transitions, KEPT | NODE, lilt_node_clear_transitions(S, N, LILT_NORMAL)) \
    CALL(animate, KEPT | NODE | NUMBER, ANIMATE(.to = lilt_number(X), .duration = 1)) \
    CALL(animate_duration, KEPT | NUMBER, ANIMATE(.to = lilt_number(0), .duration = X)) \
    CALL(animate_delay, KEPT | NUMBER, ANIMATE(.to = lilt_number(0), .duration = 1, .delay = X)) \
    CALL(animate_at, KEPT | NUMBER, \
         ANIMATE(.keyframes = &(lilt_keyframe){X, .value = lilt_number(0)}, .keyframe_count = 1, .duration = 1)) \
    CALL(check_timeline, OWN_ERROR | NODE, lilt_node_check_timeline(S, N, LILT_OPACITY, E)) \
    CALL(pause, KEPT | NODE, lilt_node_pause(S, N, LILT_ALL)) \
    CALL(play, KEPT | NODE, lilt_node_play(S, N, LILT_ALL)) \
    CALL(cancel, KEPT | NODE, lilt_node_cancel(S, N, LILT_ALL)) \
    CALL(seek, KEPT | NODE | NUMBER, lilt_node_seek(S, N, LILT_ALL, X)) \
    CALL(set_rate, KEPT | NODE | NUMBER, lilt_node_set_rate(S, N, LILT_ALL, X)) \
    CALL(resize, KEPT | NUMBER, lilt_scene_resize(S, 50, X, 1)) \
    CALL(set_density, KEPT | NUMBER, lilt_scene_resize(S, 50, 50, X)) \
    CALL(set_background, KEPT, lilt_scene_set_background(S, RED)) \
    CALL(set_visible, KEPT, lilt_scene_set_visible(S, false)) \
    CALL(set_reduced_motion, KEPT, lilt_scene_set_reduced_motion(S, true)) \
    CALL(set_presenter, KEPT, lilt_scene_set_presenter(S, NULL)) \
    CALL(set_loader, KEPT, lilt_scene_set_loader(S, NULL, NULL)) \
    CALL(set_pixels, KEPT, lilt_scene_set_pixels(S, "a", NULL)) \
    CALL(require_resources, KEPT, lilt_scene_require_resources(S, true)) \
    CALL(show_damage, KEPT, lilt_scene_show_damage(S, true)) \
    CALL(observe, KEPT, lilt_scene_observe(S, ignore, NULL)) \
    CALL(input, KEPT | NUMBER, lilt_scene_input(S, &(lilt_input){LILT_EVENT_WHEEL, .dy = X})) \
    CALL(stop_stream, KEPT, (lilt_scene_stop_stream(S), false)) \
    CALL(destroy_scene, KEPT, (lilt_scene_destroy(S), false)) \
    CALL(commit, OWN_ERROR, lilt_scene_commit(S, E)) \
    CALL(dispatch, OWN_ERROR, lilt_scene_dispatch(S, E)) \
    CALL(render, OWN_ERROR, lilt_scene_render(S, &(lilt_frame){0}, E)) \
    CALL(wait_for_resources, OWN_ERROR, lilt_scene_wait_for_resources(S, E)) \
    CALL(read, OWN_ERROR, lilt_scene_read(S, "data:,a", &(lilt_bytes){0}, E)) \
    CALL(add_font, OWN_ERROR, lilt_scene_add_font(S, "data:,a", NULL, E)) \
    CALL(add_font_bytes, OWN_ERROR, lilt_scene_add_font_bytes(S, "a", 1, NULL, E)) \
    CALL(measure_text, OWN_ERROR | NUMBER, \
         lilt_scene_measure_text(S, "a", &(lilt_font_desc){.size = X}, &(lilt_font_metrics){0}, E)) \
    CALL(embed, OWN_ERROR | NUMBER, lilt_embed_start(S, &(lilt_embed_desc){.rate = X}, E)) \
    CALL(stop_recording, OWN_ERROR, lilt_scene_stop_recording(S, E)) \
    CALL(check, OWN_ERROR | NODE, lilt_node_check(S, N, E)) \
    CALL(exists, NODE, lilt_node_exists(S, N)) \
    CALL(parent, NODE, lilt_node_parent(S, N)) \
    CALL(first_child, NODE, lilt_node_first_child(S, N)) \
    CALL(next_sibling, NODE, lilt_node_next_sibling(S, N)) \
    CALL(id, NODE, lilt_node_id(S, N)) \
    CALL(user, NODE, lilt_node_user(S, N)) \
    CALL(layout, NODE, lilt_node_layout(S, N, &(lilt_rect){0})) \
    CALL(get, NODE, lilt_node_get(S, N, LILT_WIDTH, &(lilt_value){0})) \
    CALL(declared, NODE, lilt_node_declared(S, N, LILT_WIDTH, &(lilt_value){0})) \
    CALL(mentions, NODE, lilt_node_mentions(S, N, LILT_WIDTH)) \
    CALL(path, NODE, lilt_node_path(S, N)) \
    CALL(text_metrics, NODE, lilt_node_text_metrics(S, N, &(lilt_text_metrics){0})) \
    CALL(map_point, NODE | NUMBER, lilt_scene_map_point(S, N, 0, &(lilt_point){X, 0})) \
    CALL(hit, NUMBER, lilt_scene_hit(S, X, 1)) \
    CALL(find, 0, lilt_scene_find(S, "card")) \
    CALL(size, 0, lilt_scene_size(S).x > 0) \
    CALL(stats, 0, lilt_scene_stats(S).batches)
// clang-format on

#define DEFINE(name, traits, expression) \
    static bool call_##name(target *t) { \
        return (expression) != 0;        \
    }
CALLS(DEFINE)

typedef struct {
    const char *name;
    unsigned traits;
    bool (*make)(target *t);
} call;

#define LIST(name, traits, expression) {#name, traits, call_##name},
static const call calls[] = {CALLS(LIST)};

static target set_up(stage *s, void **state) {
    *s = stage_for(state);
    lilt_style look = LILT_STYLE(lilt_width(20), lilt_height(20), lilt_background_color(BLUE));
    target t = {s->scene, stage_add(s, s->root, LILT_BOX, look), s->root, stage_add(s, s->root, LILT_BOX, look),
                .number = 1};
    lilt_node_set_id(s->scene, t.node, "card");
    stage_render(s);
    return t;
}

typedef struct {
    const call *call;
    target *target;
    bool succeeded;
} attempt;

static void *make_attempt(void *user) {
    attempt *a = user;
    a->succeeded = a->call->make(a->target);
    return NULL;
}

static void assert_all_refused(stage *s, target t, unsigned taking, lilt_result code) {
    uint64_t batches = lilt_scene_stats(s->scene).batches;
    for (const call *c = calls; c < calls + COUNT_OF(calls); c++) {
        if ((c->traits & taking) != taking) continue;
        attempt a = {c, &t, false};
        pthread_t thread;
        t.error = (lilt_error){0};
        if (code != LILT_ERROR_THREAD)
            make_attempt(&a);
        else
            assert_true(pthread_create(&thread, NULL, make_attempt, &a) == 0 && pthread_join(thread, NULL) == 0);
        lilt_error kept = {0};
        lilt_scene_take_error(s->scene, &kept);
        bool is_told =
            c->traits & OWN_ERROR ? t.error.code == code : kept.code == (c->traits & KEPT && t.scene ? code : LILT_OK);
        if (a.succeeded || !is_told) fail_msg("%s: \"%s\", and kept \"%s\"", c->name, t.error.message, kept.message);
        assert_int_equal(stage_pixel(s, 10, 30), BLUE);
        if (lilt_scene_stats(s->scene).batches != batches) fail_msg("%s changed the scene", c->name);
    }
}

static void a_stale_handle_is_refused(void **state) {
    stage s;
    target t = set_up(&s, state);
    t.node = lilt_node_create(s.scene, LILT_BOX, s.root);
    lilt_node_destroy(s.scene, t.node);
    lilt_node_create(s.scene, LILT_BOX, s.root); // takes its slot
    stage_commit(&s);
    assert_all_refused(&s, t, NODE, LILT_ERROR_HANDLE);
    stage_close(&s);
}

static void another_scenes_handle_is_refused(void **state) {
    stage s, other;
    target t = set_up(&s, state);
    t.node = set_up(&other, state).node;
    assert_all_refused(&s, t, NODE, LILT_ERROR_HANDLE);
    stage_close(&other);
    stage_close(&s);
}

static void another_thread_and_no_scene_are_refused(void **state) {
    stage s;
    target t = set_up(&s, state);
    assert_all_refused(&s, t, 0, LILT_ERROR_THREAD);
    t.scene = NULL;
    assert_all_refused(&s, t, 0, LILT_ERROR_INVALID);
    stage_close(&s);
}

static void a_number_that_is_not_finite_is_refused(void **state) {
    const double numbers[] = {NAN, INFINITY, -INFINITY};
    stage s;
    target t = set_up(&s, state);
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        t.number = numbers[i];
        assert_all_refused(&s, t, NUMBER, LILT_ERROR_INVALID);
    }
    stage_close(&s);
}

// Both in the tree and outside it, where it is built from the leaves up.
static void a_cycle_and_too_deep_a_tree_are_refused(void **state) {
    stage s;
    target t = set_up(&s, state);
    lilt_node leaf = lilt_node_create(s.scene, LILT_BOX, 0), top = leaf;
    for (int levels = 1; levels < LILT_MAX_DEPTH; levels++) {
        lilt_node parent = lilt_node_create(s.scene, LILT_BOX, 0);
        assert_true(lilt_node_move(s.scene, top, parent, 0));
        top = parent;
    }
    assert_false(lilt_node_move(s.scene, top, s.root, 0));
    assert_refused(&s, LILT_ERROR_LIMIT, "deeper");
    assert_false(lilt_node_create(s.scene, LILT_BOX, leaf));
    assert_refused(&s, LILT_ERROR_LIMIT, "deeper");
    lilt_node inner = lilt_node_parent(s.scene, leaf);
    lilt_node_destroy(s.scene, leaf);
    for (int placed = 0; placed < 2; placed++) {
        assert_false(lilt_node_move(s.scene, top, inner, 0));
        assert_refused(&s, LILT_ERROR_INVALID, "its own subtree");
        assert_false(lilt_node_move(s.scene, inner, inner, 0));
        assert_refused(&s, LILT_ERROR_INVALID, "its own subtree");
        assert_true(lilt_node_move(s.scene, top, s.root, 0));
    }
    assert_false(lilt_node_move(s.scene, top, t.node, 0));
    assert_refused(&s, LILT_ERROR_LIMIT, "deeper");
    assert_int_equal(stage_pixel(&s, 10, 30), BLUE);
    stage_close(&s);
}

static void a_commit_names_the_node_whose_edit_failed(void **state) {
    stage s;
    target t = set_up(&s, state);
    const lilt_node nodes[] = {t.node, t.other, lilt_node_create(s.scene, LILT_BOX, 0)};
    const char *const places[] = {"#card.width", "root.children[1].width", "box.width"};
    for (size_t i = 0; i < COUNT_OF(nodes); i++) {
        lilt_node_set(s.scene, nodes[i], LILT_STYLE(lilt_width(-1)));
        lilt_node_set(s.scene, s.root, LILT_STYLE(lilt_gap(0)));
        assert_false(lilt_scene_commit(s.scene, &t.error));
        assert_string_equal(t.error.place, places[i]);
    }
    lilt_node_move(s.scene, t.node, nodes[2], t.other);
    assert_false(lilt_scene_commit(s.scene, &t.error));
    assert_string_equal(t.error.place, "#card");
    stage_close(&s);
}

static void a_percentage_size_is_refused_in_a_canvas(void **state) {
    stage s = stage_for(state);
    lilt_node canvas = lilt_node_create(s.scene, LILT_CANVAS, s.root);
    lilt_style half = LILT_STYLE(lilt_set(LILT_WIDTH, lilt_percent(50)));
    assert_false(lilt_node_set(s.scene, lilt_node_create(s.scene, LILT_IMAGE, canvas), half));
    assert_refused(&s, LILT_ERROR_INVALID, "percentage");
    lilt_node text = stage_add(&s, s.root, LILT_TEXT, half);
    assert_false(lilt_node_move(s.scene, text, canvas, 0));
    assert_refused(&s, LILT_ERROR_INVALID, "percentage");
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stale_handle_is_refused),
        cmocka_unit_test(another_scenes_handle_is_refused),
        cmocka_unit_test(another_thread_and_no_scene_are_refused),
        cmocka_unit_test(a_number_that_is_not_finite_is_refused),
        cmocka_unit_test(a_cycle_and_too_deep_a_tree_are_refused),
        cmocka_unit_test(a_commit_names_the_node_whose_edit_failed),
        cmocka_unit_test(a_percentage_size_is_refused_in_a_canvas),
    };
    return run_on_both_presenters(tests, COUNT_OF(tests));
}
