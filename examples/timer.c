// A kitchen timer: an application with state and a loop of its own. It wakes once a second to say what is left, and
// transitions do the rest.
#include <lilt/lilt.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { SECOND = 1000, MINUTE = 60 * SECOND, DIAL = 260, RING = 12 };

static const uint32_t night = 0xff0f172a, slate = 0xff1e293b, mist = 0xff334155, snow = 0xfff8fafc;
static const uint32_t sky = 0xff38bdf8, rose = 0xfffb7185;

typedef struct {
    lilt_node ring, digits, start_label;
    double total, left; // milliseconds
    double end;         // on the scene's clock; INFINITY while it is stopped
} timer;

static void show(lilt_scene *scene, const timer *t) {
    int seconds = (int)ceil(t->left / SECOND);
    char digits[32];
    snprintf(digits, sizeof digits, "%d:%02d", seconds / 60, seconds % 60);
    lilt_node_set_text(scene, t->digits, digits);
    lilt_node_set_text(scene, t->start_label, isfinite(t->end) ? "Pause" : "Start");
    double share = seconds ? fmin(seconds * (SECOND / t->total), 1) : 1;
    lilt_node_set(scene, t->ring, LILT_STYLE(lilt_trim_end(share), lilt_stroke(seconds ? sky : rose)));
}

// What the buttons do.

static void start_or_pause(lilt_scene *scene, lilt_event *event, void *user) {
    timer *t = user;
    if (t->left == 0) t->left = t->total;
    t->end = isfinite(t->end) ? INFINITY : event->time + t->left;
    show(scene, t);
}

static void add_minute(lilt_scene *scene, lilt_event *event, void *user) {
    (void)event;
    timer *t = user;
    t->left += MINUTE;
    t->end += MINUTE;
    t->total = fmax(t->total, t->left);
    show(scene, t);
}

static void key_pressed(lilt_scene *scene, lilt_event *event, void *user) {
    if (strcmp(event->key, " ") == 0) start_or_pause(scene, event, user);
    if (strcmp(event->key, "+") == 0) add_minute(scene, event, user);
}

// The nodes.

static lilt_node add(lilt_scene *scene, lilt_node parent, lilt_node_type type, lilt_style style) {
    lilt_node node = lilt_node_create(scene, type, parent);
    lilt_node_set(scene, node, style);
    return node;
}

static void add_dial(lilt_scene *scene, lilt_node parent, timer *t) {
    lilt_node dial =
        add(scene, parent, LILT_BOX, LILT_STYLE(lilt_width(DIAL), lilt_height(DIAL), lilt_justify_content("center")));
    lilt_node face = add(scene, dial, LILT_CANVAS,
                         LILT_STYLE(lilt_position("absolute"), lilt_width(DIAL), lilt_height(DIAL), lilt_rotate(-90),
                                    lilt_set(LILT_FILL, lilt_string("none")), lilt_stroke(slate),
                                    lilt_stroke_width(RING), lilt_stroke_linecap("round")));
    lilt_style circle = LILT_STYLE(lilt_cx(DIAL / 2.0), lilt_cy(DIAL / 2.0), lilt_r((DIAL - RING) / 2.0));
    add(scene, face, LILT_CIRCLE, circle);
    t->ring = add(scene, face, LILT_CIRCLE, circle);
    lilt_node_transition(scene, t->ring, LILT_ALL, &(lilt_transition){.duration = 600});
    t->digits = add(scene, dial, LILT_TEXT,
                    LILT_STYLE(lilt_font_size(64), lilt_font_weight(300), lilt_font_variant_numeric("tabular-nums"),
                               lilt_text_align("center")));
}

// A text in a box has a box of its own, so it can be the whole button.
static lilt_node add_button(lilt_scene *scene, lilt_node parent, const char *label, lilt_handler *on_click, timer *t) {
    lilt_node button = add(scene, parent, LILT_TEXT,
                           LILT_STYLE(lilt_width(124), lilt_padding(14), lilt_border_radius(24),
                                      lilt_text_align("center"), lilt_background_color(slate), lilt_cursor("pointer")));
    lilt_node_set_text(scene, button, label);
    lilt_node_set_state(scene, button, LILT_HOVER, LILT_STYLE(lilt_background_color(mist)));
    lilt_node_set_state(scene, button, LILT_ACTIVE, LILT_STYLE(lilt_scale_x(0.95), lilt_scale_y(0.95)));
    lilt_node_transition(scene, button, LILT_ALL, &(lilt_transition){.duration = 120});
    lilt_node_on(scene, button, LILT_EVENT_CLICK, on_click, t);
    return button;
}

static void build(lilt_scene *scene, timer *t) {
    lilt_node root = lilt_scene_root(scene);
    lilt_node_set(scene, root,
                  LILT_STYLE(lilt_justify_content("center"), lilt_align_items("center"), lilt_gap(36), lilt_color(snow),
                             lilt_font_family("Inter, sans-serif"), lilt_font_size(16), lilt_font_weight(600)));
    lilt_node_on(scene, root, LILT_EVENT_KEY_DOWN, key_pressed, t);
    add_dial(scene, root, t);
    lilt_node row = add(scene, root, LILT_BOX, LILT_STYLE(lilt_flex_direction("row"), lilt_gap(12)));
    t->start_label = add_button(scene, row, "Start", start_or_pause, t);
    add_button(scene, row, "+ 1 min", add_minute, t);
    show(scene, t);
}

// The loop.

static void count_down(lilt_scene *scene, timer *t) {
    if (!isfinite(t->end)) return;
    t->left = fmax(t->end - lilt_scene_now(scene), 0);
    if (t->left == 0) t->end = INFINITY;
    show(scene, t);
}

static bool run(lilt_scene *scene, lilt_error *error) {
    timer t = {.total = MINUTE, .left = MINUTE, .end = INFINITY};
    build(scene, &t);
    lilt_window *window = lilt_window_open(scene, &(lilt_window_desc){.title = "Timer"}, error);
    while (window && lilt_scene_dispatch(scene, error)) {
        if (!lilt_window_get_state(window).is_open) return true;
        double next_second = t.end - (ceil(t.left / SECOND) - 1) * SECOND;
        lilt_scene_wait(scene, next_second);
        count_down(scene, &t);
    }
    return false;
}

int main(void) {
    lilt_error error;
    lilt_scene *scene = lilt_scene_create(&(lilt_scene_desc){.width = 400, .height = 440, .background = night}, &error);
    bool ok = scene && run(scene, &error);
    if (!ok) fprintf(stderr, "%s: %s\n", *error.place ? error.place : "timer", error.message);
    lilt_scene_destroy(scene);
    return !ok;
}
