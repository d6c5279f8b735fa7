// A spinner that stays smooth while the main thread sleeps for seconds at a time. Run it with --inline to see what
// happens when that thread has to draw.
#include <lilt/lilt.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { ASLEEP_SECONDS = 3, AWAKE_MS = 1000 };

static void add_spinner(lilt_scene *scene, lilt_node parent) {
    lilt_node canvas = lilt_node_create(scene, LILT_CANVAS, parent), arc = lilt_node_create(scene, LILT_CIRCLE, canvas);
    lilt_node_set(scene, canvas, LILT_STYLE(lilt_width(120), lilt_height(120)));
    lilt_node_set(scene, arc,
                  LILT_STYLE(lilt_cx(60), lilt_cy(60), lilt_r(48), lilt_set(LILT_FILL, lilt_string("none")),
                             lilt_stroke(0xff38bdf8), lilt_stroke_width(10), lilt_stroke_linecap("round"),
                             lilt_trim_end(0.1)));
    lilt_node_animate(scene, arc, LILT_ROTATE, &(lilt_timeline){.to = lilt_number(360), .duration = 1100});
    lilt_timeline stretch = {
        .to = lilt_number(0.75), .duration = 900, .alternate = true, .easing.type = LILT_EASING_EASE_IN_OUT};
    lilt_node_animate(scene, arc, LILT_TRIM_END, &stretch);
}

static bool say(lilt_scene *scene, lilt_node label, const char *text, lilt_error *error) {
    lilt_node_set_text(scene, label, text);
    return lilt_scene_dispatch(scene, error);
}

// What lilt_window_run does, with a long sleep after each second of it.
static bool run(lilt_scene *scene, lilt_node label, lilt_error *error) {
    lilt_window *window = lilt_window_open(scene, &(lilt_window_desc){.title = "Busy"}, error);
    if (!window) return false;
    for (;;) {
        for (double until = lilt_scene_now(scene) + AWAKE_MS; lilt_scene_now(scene) < until;
             lilt_scene_wait(scene, until)) {
            if (!say(scene, label, "The main thread is awake", error)) return false;
            if (!lilt_window_get_state(window).is_open) return true;
        }
        if (!say(scene, label, "The main thread is asleep", error)) return false;
        sleep(ASLEEP_SECONDS);
    }
}

int main(int count, char **arguments) {
    lilt_scene_desc desc = {.width = 480, .height = 320, .background = 0xff0f172a};
    if (count > 1 && strcmp(arguments[1], "--inline") == 0) desc.presenter = LILT_PRESENTER_INLINE;
    lilt_error error;
    lilt_scene *scene = lilt_scene_create(&desc, &error);
    bool ok = scene != NULL;
    if (ok) {
        lilt_node root = lilt_scene_root(scene);
        lilt_node_set(scene, root,
                      LILT_STYLE(lilt_justify_content("center"), lilt_align_items("center"), lilt_gap(28),
                                 lilt_color(0xffcbd5e1), lilt_font_size(18)));
        add_spinner(scene, root);
        ok = run(scene, lilt_node_create(scene, LILT_TEXT, root), &error);
    }
    if (!ok) fprintf(stderr, "%s: %s\n", *error.place ? error.place : "busy", error.message);
    lilt_scene_destroy(scene);
    return !ok;
}
