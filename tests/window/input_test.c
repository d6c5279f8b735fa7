// The pointer, the wheel and the keyboard, as xdotool works them; and the ways in which a window ends.
#include <stdlib.h>
#include <string.h>
#include <xcb/xfixes.h>

#include "window/display.h"

#define RED 0xffff0000u
#define GREEN 0xff00ff00u
#define BLUE 0xff0000ffu
#define WHITE 0xffffffffu

typedef struct {
    lilt_scene *scene;
    lilt_window *window;
    lilt_node buttons[2], list;
    int clicks;
    lilt_event last; // of the pointer's presses and the wheel
    char keys[256];  // "name=text " for each press
} panel;

static void note(lilt_scene *scene, lilt_event *event, void *user) {
    (void)scene;
    panel *p = user;
    p->clicks += event->type == LILT_EVENT_CLICK && event->target == p->buttons[1];
    if (event->type == LILT_EVENT_POINTER_DOWN || event->type == LILT_EVENT_WHEEL) p->last = *event;
    size_t length = strlen(p->keys);
    if (event->type == LILT_EVENT_KEY_DOWN)
        snprintf(p->keys + length, sizeof p->keys - length, "%s=%s ", event->key, event->text);
}

// Two buttons, 20 high, over a list that scrolls; at a density of 2.
static void open_panel(panel *p) {
    lilt_scene *scene = live_scene((lilt_scene_desc){0});
    *p = (panel){.scene = scene};
    for (int i = 0; i < 2; i++) {
        lilt_node button = p->buttons[i] = lilt_node_create(scene, LILT_BOX, lilt_scene_root(scene));
        lilt_node_set(scene, button, LILT_STYLE(lilt_height(20), lilt_cursor(i ? "none" : "pointer")));
        lilt_node_set_state(scene, button, LILT_HOVER, LILT_STYLE(lilt_background_color(RED)));
        lilt_node_set_state(scene, button, LILT_FOCUS, LILT_STYLE(lilt_background_color(GREEN)));
        lilt_node_set_state(scene, button, LILT_ACTIVE, LILT_STYLE(lilt_background_color(BLUE)));
        lilt_node_set_focusable(scene, button, true);
    }
    p->list = lilt_node_create(scene, LILT_BOX, lilt_scene_root(scene));
    lilt_node_set(scene, p->list, LILT_STYLE(lilt_height(60), lilt_overflow("scroll")));
    lilt_node_set(scene, lilt_node_create(scene, LILT_BOX, p->list),
                  LILT_STYLE(lilt_margin_top(100), lilt_height(400), lilt_background_color(BLUE)));
    lilt_scene_observe(scene, note, p);
    p->window = show(scene, (lilt_window_desc){.density = 2});
}

static void hover_press_click_and_wheel_do_what_they_should(void **state) {
    const display *d = *state;
    panel p;
    open_panel(&p);
    xcb_window_t id = id_of(p.window);
    xdotool("mousemove 50 60");
    await(p.scene, display_pixel(d, id, 5, 45) == RED);
    xdotool("mousedown 1");
    await(p.scene, display_pixel(d, id, 5, 45) == BLUE);
    assert_near(p.last.at.x, 25, 0);
    assert_near(p.last.local.y, 10, 0);
    xdotool("mouseup 1 click 3");
    await(p.scene, p.last.button == LILT_BUTTON_SECONDARY);
    assert_int_equal(p.clicks, 1);

    xdotool("mousemove 50 10");
    await(p.scene, display_pixel(d, id, 5, 5) == RED);
    xdotool("mousemove 500 500");
    await(p.scene, display_pixel(d, id, 5, 5) == WHITE);

    xdotool("mousemove 50 150 click 5 click 5 click 5 click 4");
    await(p.scene, p.last.dy < 0);
    await(p.scene, display_pixel(d, id, 5, 2 * (40 + 100 - 96) - 1) == WHITE &&
                       display_pixel(d, id, 5, 2 * (40 + 100 - 96)) == BLUE);
    xdotool("keydown shift click 5 keyup shift");
    await(p.scene, p.last.dx == 48 && p.last.dy == 0 && p.last.modifiers == LILT_MODIFIER_SHIFT);
    lilt_scene_destroy(p.scene);
}

static void tab_moves_the_focus_and_keys_have_the_names_of_the_dom(void **state) {
    const display *d = *state;
    panel p;
    open_panel(&p);
    xcb_window_t id = id_of(p.window);
    xdotool("mousemove 50 150 key Tab");
    await(p.scene, display_pixel(d, id, 5, 5) == GREEN);
    xdotool("key Tab");
    await(p.scene, display_pixel(d, id, 5, 45) == GREEN);
    xdotool("key shift+Tab");
    await(p.scene, display_pixel(d, id, 5, 5) == GREEN);

    p.keys[0] = '\0';
    xdotool("key a shift+b ctrl+c space Return Left F5 Escape");
    await(p.scene, strstr(p.keys, "Escape"));
    assert_string_equal(p.keys, "a=a Shift= B=B Control= c=  =  Enter= ArrowLeft= F5= Escape= ");

    p.keys[0] = '\0';
    assert_shell(0, "", "setxkbmap de && xdotool key 47 21 Escape"); // the first two by their codes
    await(p.scene, strstr(p.keys, "Escape"));
    assert_string_equal(p.keys, "ö=ö Dead= Escape= ");
    lilt_scene_destroy(p.scene);
}

// The sum of its pixels, which tells cursors apart, and is 0 for none.
static uint64_t cursor_on(const display *d) {
    free(xcb_xfixes_query_version_reply(d->xcb, xcb_xfixes_query_version(d->xcb, 2, 0), NULL));
    xcb_xfixes_get_cursor_image_reply_t *image =
        xcb_xfixes_get_cursor_image_reply(d->xcb, xcb_xfixes_get_cursor_image(d->xcb), NULL);
    assert_non_null(image);
    uint64_t sum = 0;
    for (int i = 0; i < image->width * image->height; i++) sum += xcb_xfixes_get_cursor_image_cursor_image(image)[i];
    free(image);
    return sum;
}

static void the_cursor_is_that_of_the_node_under_it(void **state) {
    const display *d = *state;
    panel p;
    open_panel(&p);
    xdotool("mousemove 50 150");
    await(p.scene, lilt_scene_hovered(p.scene) == p.list);
    uint64_t arrow = cursor_on(d);
    xdotool("mousemove 50 10");
    await(p.scene, cursor_on(d) != arrow && cursor_on(d) != 0);
    xdotool("mousemove 50 60");
    await(p.scene, cursor_on(d) == 0);
    xdotool("mousemove 50 150");
    await(p.scene, cursor_on(d) == arrow);
    lilt_scene_destroy(p.scene);
}

typedef struct {
    int counts[LILT_WINDOW_LOST + 1];
    bool objects, destroys;
} listener;

static void listen_to_window(lilt_window *window, lilt_window_event *event, void *user) {
    listener *l = user;
    l->counts[event->type]++;
    event->prevent_default = l->objects;
    if (event->type == LILT_WINDOW_LOST) assert_non_null(event->message);
    if (event->type == LILT_WINDOW_CLOSE && l->destroys) lilt_window_destroy(window);
}

static void a_window_has_a_title_and_closes_unless_its_handler_objects(void **state) {
    const display *d = *state;
    lilt_scene *scene = live_scene((lilt_scene_desc){0});
    listener l = {.objects = true};
    lilt_window_desc desc = {.title = "Fenêtre", .on_event = listen_to_window, .user = &l};
    lilt_window *window = show(scene, desc);
    assert_int_equal(display_find(d, "Fenêtre"), id_of(window));
    lilt_window_set_title(window, "窓");
    await(NULL, display_find(d, "窓"));
    xdotool("windowsize %u 120 80", id_of(window));
    await(scene, l.counts[LILT_WINDOW_RESIZE] == 1);
    assert_near(lilt_window_get_state(window).width, 120, 0);

    display_ask_to_close(d, id_of(window));
    await(scene, l.counts[LILT_WINDOW_CLOSE] == 1);
    assert_true(lilt_window_get_state(window).is_open);
    l.objects = false;
    display_ask_to_close(d, id_of(window));
    await(scene, !lilt_window_get_state(window).is_open);
    await(scene, !display_find(d, "窓"));
    assert_false(lilt_window_get_state(window).is_lost);
    lilt_window_destroy(window);

    l.destroys = true;
    display_ask_to_close(d, id_of(show(scene, desc)));
    await(scene, !lilt_scene_window(scene));
    lilt_scene_destroy(scene);
}

static void a_lost_connection_is_an_event_and_the_scene_lives_on(void **state) {
    display *d = *state;
    lilt_scene *scenes[3];
    listener l[3] = {0};
    for (int i = 0; i < 3; i++) {
        scenes[i] = live_scene((lilt_scene_desc){.presenter = i == 2 ? LILT_PRESENTER_INLINE : LILT_PRESENTER_THREAD});
        lilt_node_animate(scenes[i], lilt_scene_root(scenes[i]), LILT_BACKGROUND_COLOR,
                          &(lilt_timeline){.to = lilt_argb(RED), .duration = 500});
        show(scenes[i], (lilt_window_desc){.on_event = listen_to_window, .user = &l[i]});
    }
    for (int i = 0; i < 3; i++) {
        lilt_window *window = lilt_scene_window(scenes[i]);
        if (i == 0) xcb_destroy_window(d->xcb, id_of(window)), display_sync(d);
        if (i == 1) display_stop(d);
        await(scenes[i], lilt_window_get_state(window).is_lost);
        assert_int_equal(l[i].counts[LILT_WINDOW_LOST], 1);
        assert_true(lilt_scene_render(scenes[i], &(lilt_frame){0}, NULL));
        assert_true(lilt_scene_deadline(scenes[i]) == INFINITY);
        lilt_scene_destroy(scenes[i]);
    }
}

static void close_when_laid_out(lilt_scene *scene, lilt_event *event, void *d) {
    if (event->type == LILT_EVENT_LAYOUT) display_ask_to_close(d, id_of(lilt_scene_window(scene)));
}

static void run_returns_when_the_window_closes_and_says_why_it_cannot_open(void **state) {
    lilt_scene *scene = live_scene((lilt_scene_desc){0});
    lilt_error error;
    lilt_scene_observe(scene, close_when_laid_out, *state);
    assert_no_error(lilt_window_run(scene, NULL, &error), &error);
    assert_null(lilt_scene_window(scene));

    assert_null(lilt_window_open(scene, &(lilt_window_desc){.density = NAN}, &error));
    assert_non_null(strstr(error.message, "density"));
    assert_null(lilt_window_open(scene, &(lilt_window_desc){.parent = 0x12345}, &error));
    assert_non_null(strstr(error.message, "parent"));
    assert_false(lilt_window_run(scene, &(lilt_window_desc){.display = "nonsense"}, &error));
    assert_non_null(strstr(error.message, "\"nonsense\""));
    unsetenv("DISPLAY");
    assert_false(lilt_window_run(scene, NULL, &error));
    assert_int_equal(error.code, LILT_ERROR_SYSTEM);
    assert_non_null(strstr(error.message, "DISPLAY is not set"));
    lilt_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        display_test(hover_press_click_and_wheel_do_what_they_should),
        display_test(tab_moves_the_focus_and_keys_have_the_names_of_the_dom),
        display_test(the_cursor_is_that_of_the_node_under_it),
        display_test(a_window_has_a_title_and_closes_unless_its_handler_objects),
        display_test(a_lost_connection_is_an_event_and_the_scene_lives_on),
        display_test(run_returns_when_the_window_closes_and_says_why_it_cannot_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
