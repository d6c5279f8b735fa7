// How a 1920 x 1080 window behaves on the display in $DISPLAY. docs/performance.md describes the measures.
//
//     bench_window blocked|latency|processor thread|inline
#include <math.h>
#include <poll.h>
#include <string.h>
#include <time.h>
#include <xcb/xcb.h>

#include "support.h"

enum { WIDTH = 1920, HEIGHT = 1080, WARM_UP_MS = 300 };

static void run_until(lilt_scene *scene, double end) {
    lilt_error error;
    for (; lilt_scene_now(scene) < end; lilt_scene_wait(scene, end))
        if (!lilt_scene_dispatch(scene, &error)) give_up(&error);
}

static void run_for(lilt_scene *scene, double time) {
    run_until(scene, lilt_scene_now(scene) + time);
}

static lilt_window_stats stats_of(const lilt_scene *scene) {
    return lilt_window_get_stats(lilt_scene_window(scene));
}

static void start_spinner(lilt_scene *scene) {
    lilt_node arc = lilt_node_create(scene, LILT_CIRCLE, lilt_scene_root(scene));
    lilt_node_set(scene, arc,
                  LILT_STYLE(lilt_cx(WIDTH / 2.0), lilt_cy(HEIGHT / 2.0), lilt_r(48),
                             lilt_set(LILT_FILL, lilt_string("none")), lilt_stroke(0xff38bdf8), lilt_stroke_width(10),
                             lilt_trim_end(0.75)));
    lilt_node_animate(scene, arc, LILT_ROTATE, &(lilt_timeline){.to = lilt_number(360), .duration = 1000});
    run_for(scene, WARM_UP_MS);
}

// The display's own rate is taken from a second in which nothing is blocked.
static void measure_blocked(lilt_scene *scene) {
    enum { CYCLES = 40, CYCLE_MS = 250, BLOCKED_MS = 200 };
    start_spinner(scene);
    lilt_window_stats first = stats_of(scene);
    run_for(scene, 1000);
    lilt_window_stats before = stats_of(scene);
    double refresh = (before.last_shown - first.last_shown) / (double)(before.frames - first.frames);
    double start = lilt_scene_now(scene);
    for (int i = 1; i <= CYCLES; i++) {
        poll(NULL, 0, BLOCKED_MS);
        run_until(scene, start + i * CYCLE_MS);
    }
    lilt_window_stats after = stats_of(scene);
    double refreshes = round((after.last_shown - before.last_shown) / refresh);
    printf("%.0f of %.0f frames missed, at %.1f Hz\n", refreshes - (double)(after.frames - before.frames), refreshes,
           1000 / refresh);
}

// The pointer jumps on and off a button, at every phase of the display's refresh.
static void measure_latency(lilt_scene *scene) {
    enum { MOVES = 50, PAUSE_MS = 61 };
    lilt_node button = lilt_node_create(scene, LILT_RECT, lilt_scene_root(scene));
    lilt_node_set(scene, button, LILT_STYLE(lilt_width(200), lilt_height(60), lilt_fill(0xff38bdf8)));
    lilt_node_set_state(scene, button, LILT_HOVER, LILT_STYLE(lilt_fill(0xff7dd3fc)));
    run_for(scene, WARM_UP_MS);
    xcb_connection_t *user = xcb_connect(NULL, NULL);
    xcb_window_t id = (xcb_window_t)lilt_window_get_state(lilt_scene_window(scene)).id;
    double times[MOVES], drawing = stats_of(scene).draw_time;
    for (int i = 0; i < MOVES; i++) {
        double start = lilt_scene_now(scene);
        xcb_warp_pointer(user, XCB_NONE, id, 0, 0, 0, 0, 100, i % 2 ? 100 : 30);
        xcb_flush(user);
        run_for(scene, PAUSE_MS);
        times[i] = stats_of(scene).last_shown - start;
    }
    xcb_disconnect(user);
    sort_times(times, MOVES);
    printf("input to present: least %.1f, median %.1f, most %.1f ms; drawing and sending %.2f ms\n", times[0],
           times[MOVES / 2], times[MOVES - 1], (stats_of(scene).draw_time - drawing) / MOVES);
}

static void measure_processor(lilt_scene *scene) {
    enum { SECONDS = 3 };
    start_spinner(scene);
    uint64_t frames = stats_of(scene).frames;
    clock_t start = clock();
    run_for(scene, SECONDS * 1000);
    printf("%.2f%% of a core, at %.1f frames a second\n", 100.0 * (double)(clock() - start) / CLOCKS_PER_SEC / SECONDS,
           (double)(stats_of(scene).frames - frames) / SECONDS);
}

int main(int count, char **arguments) {
    static const struct {
        const char *name;
        void (*measure)(lilt_scene *scene);
    } measures[] = {{"blocked", measure_blocked}, {"latency", measure_latency}, {"processor", measure_processor}};
    for (size_t i = 0; count == 3 && i < sizeof measures / sizeof *measures; i++) {
        if (strcmp(arguments[1], measures[i].name) != 0) continue;
        lilt_scene_desc desc = {.width = WIDTH, .height = HEIGHT, .background = 0xff0f172a, .root_type = LILT_CANVAS};
        if (strcmp(arguments[2], "inline") == 0) desc.presenter = LILT_PRESENTER_INLINE;
        lilt_error error;
        lilt_scene *scene = lilt_scene_create(&desc, &error);
        if (!scene || !lilt_window_open(scene, &(lilt_window_desc){.density = 1, .motion = LILT_MOTION_FULL}, &error))
            give_up(&error);
        measures[i].measure(scene);
        lilt_scene_destroy(scene);
        return EXIT_SUCCESS;
    }
    fputs("Usage: bench_window blocked|latency|processor thread|inline\n", stderr);
    return EXIT_FAILURE;
}
