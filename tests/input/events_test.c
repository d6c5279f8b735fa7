// Pointer, wheel and key input: who hears of it, in what order, and what it does by default.
#include <stdio.h>
#include <string.h>

#include "layout/expect.h"

// A root with two rows, `a` over `b`, each 100 by 40; `a` holds `inner`, 20 by 20.
typedef struct {
    stage s;
    lilt_node a, inner, b;
    lilt_event last;
    char log[512];
} rig;

static void note(lilt_scene *scene, lilt_event *event, void *user) {
    rig *r = user;
    if (event->type < LILT_EVENT_SCROLL) return;
    size_t used = strlen(r->log);
    const char *name = lilt_event_name(event->type);
    if (strncmp(name, "pointer", strlen("pointer")) == 0) name += strlen("pointer");
    snprintf(r->log + used, sizeof r->log - used, "%s%s:%s", used ? " " : "", name, lilt_node_id(scene, event->target));
    r->last = *event;
}

static lilt_node named(rig *r, lilt_node node, const char *id) {
    assert_true(lilt_node_set_id(r->s.scene, node, id));
    return node;
}

static int open_rig(void **state) {
    rig *r = *state = test_calloc(1, sizeof *r);
    r->s = stage_open((lilt_scene_desc){0});
    named(r, r->s.root, "root");
    r->a = named(r, ADD_BOX(&r->s, r->s.root, lilt_height(40), lilt_cursor("pointer")), "a");
    r->inner = named(r, ADD_BOX(&r->s, r->a, lilt_width(20), lilt_height(20)), "inner");
    r->b = named(r, ADD_BOX(&r->s, r->s.root, lilt_height(40)), "b");
    lilt_scene_observe(r->s.scene, note, r);
    stage_advance(&r->s, 0);
    return 0;
}

static int close_rig(void **state) {
    rig *r = *state;
    stage_close(&r->s);
    test_free(r);
    return 0;
}

// Each returns the events that it caused.

static const char *dispatch(rig *r) {
    r->log[0] = 0;
    stage_advance(&r->s, 0);
    return r->log;
}

static const char *send(rig *r, lilt_input input) {
    r->log[0] = 0;
    assert_true(lilt_scene_input(r->s.scene, &input));
    stage_advance(&r->s, 0);
    return r->log;
}

static const char *move(rig *r, double x, double y) {
    return send(r, (lilt_input){.type = LILT_EVENT_POINTER_MOVE, .x = x, .y = y});
}

static const char *press(rig *r, double x, double y) {
    return send(r, (lilt_input){.type = LILT_EVENT_POINTER_DOWN, .x = x, .y = y});
}

static const char *release(rig *r, double x, double y) {
    return send(r, (lilt_input){.type = LILT_EVENT_POINTER_UP, .x = x, .y = y});
}

static const char *wheel(rig *r, double dx, double dy) {
    return send(r, (lilt_input){.type = LILT_EVENT_WHEEL, .x = 10, .y = 10, .dx = dx, .dy = dy});
}

static const char *key(rig *r, const char *name, uint32_t modifiers) {
    return send(r, (lilt_input){.type = LILT_EVENT_KEY_DOWN, .key = name, .modifiers = modifiers});
}

static void prevent(lilt_scene *scene, lilt_event *event, void *user) {
    (void)scene, (void)user;
    event->prevent_default = true;
}

static void destroy_target(lilt_scene *scene, lilt_event *event, void *user) {
    (void)user;
    assert_true(lilt_node_destroy(scene, event->current));
}

static void enter_goes_inwards_and_leave_outwards(void **state) {
    rig *r = *state;
    assert_string_equal(move(r, 10, 10), "enter:root enter:a enter:inner move:inner");
    assert_string_equal(lilt_scene_cursor(r->s.scene), "pointer");
    assert_string_equal(move(r, 10, 55), "leave:inner leave:a enter:b move:b");
    assert_near(r->last.at.y, 55, 0);
    assert_near(r->last.local.y, 15, 0);
    assert_string_equal(lilt_scene_cursor(r->s.scene), "default");
    assert_string_equal(send(r, (lilt_input){.type = LILT_EVENT_POINTER_LEAVE}), "leave:b leave:root");
    assert_int_equal(lilt_scene_hovered(r->s.scene), 0);
}

static void a_press_captures_the_pointer(void **state) {
    rig *r = *state;
    lilt_node_set_state(r->s.scene, r->a, LILT_ACTIVE, LILT_STYLE(lilt_opacity(0.5)));
    move(r, 10, 10);
    assert_string_equal(press(r, 10, 10), "down:inner");
    assert_string_equal(release(r, 10, 10), "up:inner click:inner");
    press(r, 10, 10);
    assert_string_equal(move(r, 10, 50), "leave:inner leave:a enter:b move:inner");
    assert_int_equal(r->last.buttons, LILT_BUTTON_PRIMARY);
    assert_near(stage_number(&r->s, r->a, LILT_OPACITY), 0.5, 0);
    assert_string_equal(lilt_scene_cursor(r->s.scene), "pointer");
    assert_string_equal(release(r, 10, 50), "up:inner click:root");
    assert_near(stage_number(&r->s, r->a, LILT_OPACITY), 1, 0);
    assert_string_equal(move(r, 11, 50), "move:b");
}

static void only_the_primary_button_clicks(void **state) {
    rig *r = *state;
    lilt_input input = {.type = LILT_EVENT_POINTER_DOWN, .x = 10, .y = 50, .button = LILT_BUTTON_SECONDARY};
    send(r, input);
    input.type = LILT_EVENT_POINTER_UP;
    assert_string_equal(send(r, input), "up:b");
    assert_string_equal(release(r, 10, 50), "up:b");
}

static void a_disabled_node_takes_no_click_and_no_focus(void **state) {
    rig *r = *state;
    lilt_node_set_focusable(r->s.scene, r->a, true);
    move(r, 10, 10);
    assert_string_equal(press(r, 10, 10), "down:inner focus:a");
    lilt_node_set_disabled(r->s.scene, r->a, true);
    assert_string_equal(dispatch(r), "blur:a");
    assert_string_equal(release(r, 10, 10), "up:inner");
    assert_string_equal(press(r, 10, 10), "down:inner");
    assert_false(lilt_scene_focus(r->s.scene, r->a));
    assert_refused(&r->s, LILT_ERROR_INVALID, "disabled");
}

static void hover_follows_commits_and_ends_of_motion_but_not_ticks(void **state) {
    rig *r = *state;
    move(r, 50, 30);
    lilt_node_set(r->s.scene, r->a, LILT_STYLE(lilt_height(20)));
    assert_string_equal(dispatch(r), "leave:a enter:b");
    lilt_node_transition(r->s.scene, r->a, LILT_HEIGHT, &(lilt_transition){.duration = 100});
    lilt_node_set(r->s.scene, r->a, LILT_STYLE(lilt_height(90)));
    assert_string_equal(dispatch(r), "");
    stage_advance(&r->s, 90);
    assert_int_equal(lilt_scene_hit(r->s.scene, 50, 30), r->a);
    assert_int_equal(lilt_scene_hovered(r->s.scene), r->b);
    stage_advance(&r->s, 10);
    assert_string_equal(r->log, "leave:b enter:a");
}

static void an_enter_from_a_commit_comes_before_the_next_leave(void **state) {
    rig *r = *state;
    move(r, 50, 30);
    lilt_node_set(r->s.scene, r->a, LILT_STYLE(lilt_height(20)));
    stage_commit(&r->s);
    assert_string_equal(move(r, 50, 90), "leave:a enter:b leave:b move:root");
}

static void a_handler_may_destroy_its_node(void **state) {
    rig *r = *state;
    lilt_node_set_focusable(r->s.scene, r->a, true);
    lilt_node_on(r->s.scene, r->a, LILT_EVENT_POINTER_DOWN, destroy_target, NULL);
    lilt_node_on(r->s.scene, r->b, LILT_EVENT_POINTER_ENTER, destroy_target, NULL);
    move(r, 10, 10);
    assert_string_equal(press(r, 10, 10), "down:inner enter:b");
    assert_int_equal(lilt_scene_hovered(r->s.scene), r->s.root);
    assert_string_equal(release(r, 10, 10), "up:root click:root");
}

static void tab_walks_the_focusable_nodes(void **state) {
    rig *r = *state;
    lilt_scene *scene = r->s.scene;
    assert_string_equal(key(r, "Tab", 0), "keydown:root");
    lilt_node_set_focusable(scene, r->inner, true);
    lilt_node_set_focusable(scene, r->a, true);
    lilt_node_set_focusable(scene, r->b, true);
    lilt_node_set_state(scene, r->b, LILT_FOCUS, LILT_STYLE(lilt_opacity(0.5)));
    assert_string_equal(key(r, "Tab", 0), "keydown:root focus:a");
    assert_string_equal(key(r, "Tab", 0), "keydown:a blur:a focus:inner");
    assert_string_equal(key(r, "x", 0), "keydown:inner");
    assert_string_equal(key(r, "Tab", LILT_MODIFIER_CONTROL), "keydown:inner");
    key(r, "Tab", LILT_MODIFIER_SHIFT);
    assert_string_equal(key(r, "Tab", LILT_MODIFIER_SHIFT), "keydown:a blur:a focus:b");
    assert_near(stage_number(&r->s, r->b, LILT_OPACITY), 0.5, 0);

    lilt_node_set(scene, r->a, LILT_STYLE(lilt_display("none")));
    dispatch(r);
    assert_string_equal(key(r, "Tab", 0), "keydown:b");
    move(r, 50, 90);
    lilt_node_on(scene, r->s.root, LILT_EVENT_POINTER_DOWN, prevent, NULL);
    assert_string_equal(press(r, 50, 90), "down:root");
    lilt_node_on(scene, r->s.root, LILT_EVENT_POINTER_DOWN, NULL, NULL);
    assert_string_equal(press(r, 50, 90), "down:root blur:b");
}

static void tab_scrolls_to_what_it_focuses(void **state) {
    rig *r = *state;
    lilt_node_set(r->s.scene, r->s.root, LILT_STYLE(lilt_overflow("scroll"), lilt_gap(100), lilt_padding_bottom(50)));
    lilt_node_set_focusable(r->s.scene, r->b, true);
    dispatch(r);
    assert_string_equal(key(r, "Tab", 0), "keydown:root focus:b scroll:root");
    assert_near(stage_number(&r->s, r->s.root, LILT_SCROLL_Y), 80, 0);
}

static void the_wheel_moves_the_nearest_scroller_that_can_move(void **state) {
    rig *r = *state;
    lilt_scene *scene = r->s.scene;
    lilt_node_set(scene, r->s.root, LILT_STYLE(lilt_overflow("scroll"), lilt_padding_bottom(25)));
    lilt_node_set(scene, r->a, LILT_STYLE(lilt_overflow("scroll")));
    lilt_node_set(scene, r->inner, LILT_STYLE(lilt_height(60), lilt_margin_bottom(10)));
    lilt_node_transition(scene, r->a, LILT_ALL, &(lilt_transition){.duration = 500});
    move(r, 10, 10);
    assert_string_equal(wheel(r, 50, 0), "wheel:inner");
    assert_string_equal(wheel(r, 0, 500), "wheel:inner scroll:a");
    assert_near(stage_number(&r->s, r->a, LILT_SCROLL_Y), 30, 0);
    assert_string_equal(wheel(r, 0, 500), "wheel:inner scroll:root");
    assert_near(stage_number(&r->s, r->s.root, LILT_SCROLL_Y), 5, 0);
    lilt_node_on(scene, r->a, LILT_EVENT_WHEEL, prevent, NULL);
    assert_string_equal(wheel(r, 0, -5), "wheel:inner");
}

static void a_reversed_flow_scrolls_backwards(void **state) {
    rig *r = *state;
    lilt_node_set(r->s.scene, r->a, LILT_STYLE(lilt_overflow("scroll"), lilt_direction("rtl")));
    lilt_node_set(r->s.scene, r->inner, LILT_STYLE(lilt_width(130)));
    dispatch(r);
    wheel(r, -500, 0);
    assert_near(stage_number(&r->s, r->a, LILT_SCROLL_X), -30, 0);
}

static void the_scrollbar_shows_and_fades(void **state) {
    rig *r = *state;
    const uint32_t white = 0xffffffff;
    lilt_node_set(r->s.scene, r->a, LILT_STYLE(lilt_overflow("scroll"), lilt_background_color(white)));
    lilt_node_set(r->s.scene, r->inner, LILT_STYLE(lilt_height(50)));
    assert_int_equal(stage_pixel(&r->s, 95, 20), white);
    wheel(r, 0, 5);
    assert_int_not_equal(stage_pixel(&r->s, 95, 20), white);
    stage_advance(&r->s, 2000);
    assert_int_equal(stage_pixel(&r->s, 95, 20), white);
    assert_true(isinf(lilt_scene_deadline(r->s.scene)));
}

static void bad_input_is_refused(void **state) {
    rig *r = *state;
    const struct {
        lilt_input input;
        const char *words;
    } cases[] = {
        {{.type = LILT_EVENT_POINTER_MOVE, .x = NAN}, "finite"},
        {{.type = LILT_EVENT_WHEEL, .dy = INFINITY}, "finite"},
        {{.type = LILT_EVENT_POINTER_DOWN, .button = 3}, "one button"},
        {{.type = LILT_EVENT_KEY_DOWN}, "name"},
        {{.type = LILT_EVENT_CLICK}, "type"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_false(lilt_scene_input(r->s.scene, &cases[i].input));
        assert_refused(&r->s, LILT_ERROR_INVALID, cases[i].words);
    }
    assert_string_equal(r->log, "");
}

#define RIG_TEST(test) cmocka_unit_test_setup_teardown(test, open_rig, close_rig)

static void an_offset_follows_content_that_shrinks(void **state) {
    rig *r = *state;
    lilt_scene *scene = r->s.scene;
    lilt_node_set(scene, r->a, LILT_STYLE(lilt_overflow("scroll"), lilt_scroll_y(1000)));
    lilt_node_set(scene, r->inner, LILT_STYLE(lilt_height(140)));
    dispatch(r);
    assert_near(stage_number(&r->s, r->a, LILT_SCROLL_Y), 100, 0);
    move(r, 10, 10);
    wheel(r, 0, -10);
    lilt_node_set(scene, r->inner, LILT_STYLE(lilt_height(50)));
    assert_string_equal(dispatch(r), "scroll:a");
    lilt_node_set(scene, r->inner, LILT_STYLE(lilt_height(140)));
    dispatch(r);
    assert_near(stage_number(&r->s, r->a, LILT_SCROLL_Y), 10, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(enter_goes_inwards_and_leave_outwards),
        RIG_TEST(a_press_captures_the_pointer),
        RIG_TEST(only_the_primary_button_clicks),
        RIG_TEST(a_disabled_node_takes_no_click_and_no_focus),
        RIG_TEST(hover_follows_commits_and_ends_of_motion_but_not_ticks),
        RIG_TEST(an_enter_from_a_commit_comes_before_the_next_leave),
        RIG_TEST(a_handler_may_destroy_its_node),
        RIG_TEST(tab_walks_the_focusable_nodes),
        RIG_TEST(tab_scrolls_to_what_it_focuses),
        RIG_TEST(the_wheel_moves_the_nearest_scroller_that_can_move),
        RIG_TEST(a_reversed_flow_scrolls_backwards),
        RIG_TEST(the_scrollbar_shows_and_fades),
        RIG_TEST(bad_input_is_refused),
        RIG_TEST(an_offset_follows_content_that_shrinks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
