// Times the application's side through the public API, on a canvas of dots that are too small to draw.
//
//     bench_model [NODES]     100000 by default; prints one JSON line of medians for each presenter
#include "timing.h"

enum { SIDE = 256, SCENES = 5, SAMPLES = 101, FRAMES = 21, NANOSECONDS_IN_MS = 1000000 };

typedef struct {
    lilt_clock *clock;
    lilt_scene *scene;
    lilt_node *dots;
    long count;
} field;

// Creating the nodes and setting four values on each, and their first commit.
static double time_mount(field *f, lilt_presenter_type presenter) {
    lilt_error error;
    lilt_scene_destroy(f->scene);
    f->scene = lilt_scene_create(
        &(lilt_scene_desc){SIDE, SIDE, .root_type = LILT_CANVAS, .clock = f->clock, presenter, .threads = 1}, &error);
    if (!f->scene) give_up(&error);
    double start = lilt_clock_now(NULL);
    for (long i = 0; i < f->count; i++) {
        f->dots[i] = lilt_node_create(f->scene, LILT_CIRCLE, lilt_scene_root(f->scene));
        lilt_node_set(f->scene, f->dots[i],
                      LILT_STYLE(lilt_cx(i % SIDE), lilt_cy(i % (SIDE - 1)), lilt_r(0), lilt_fill(0xff38bdf8)));
    }
    return lilt_clock_now(NULL) - start + time_commit(f->scene);
}

static double time_one_change(const field *f) {
    double times[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
        lilt_node_set(f->scene, f->dots[f->count / 2], LILT_STYLE(lilt_fill(0xff000000 + i)));
        times[i] = time_commit(f->scene);
    }
    return median(times, SAMPLES);
}

// All of lilt_scene_render: the tick, the walk of what it changed, and the trip to the render thread and back.
static double time_frames(const field *f) {
    double times[FRAMES];
    for (int i = 0; i < FRAMES; i++) {
        lilt_error error;
        lilt_frame frame;
        lilt_clock_set(f->clock, lilt_clock_now(f->clock) + 1000.0 / 60);
        double start = lilt_clock_now(NULL);
        if (!lilt_scene_render(f->scene, &frame, &error)) give_up(&error);
        times[i] = lilt_clock_now(NULL) - start;
    }
    return median(times, FRAMES);
}

static double time_starting_timelines(const field *f) {
    double start = lilt_clock_now(NULL);
    for (long i = 0; i < f->count; i++)
        lilt_node_animate(
            f->scene, f->dots[i], LILT_TRANSLATE_X,
            &(lilt_timeline){.to = lilt_number(9), .duration = 500 + i % 97, .easing = {LILT_EASING_EASE}});
    return lilt_clock_now(NULL) - start + time_commit(f->scene);
}

static void report(field *f, lilt_presenter_type presenter) {
    double mounts[SCENES], to_ns_each = NANOSECONDS_IN_MS / (double)f->count;
    for (int i = 0; i < SCENES; i++) mounts[i] = time_mount(f, presenter);
    printf("{\"presenter\":\"%s\",\"nodes\":%ld", presenter == LILT_PRESENTER_THREAD ? "thread" : "inline", f->count);
    printf(",\"mount_ns_each\":%.0f", median(mounts, SCENES) * to_ns_each);
    printf(",\"one_change_ns\":%.0f", time_one_change(f) * NANOSECONDS_IN_MS);
    printf(",\"still_frame_ns\":%.0f", time_frames(f) * NANOSECONDS_IN_MS);
    printf(",\"start_timeline_ns_each\":%.0f", time_starting_timelines(f) * to_ns_each);
    printf(",\"moving_frame_ns_each\":%.1f}\n", time_frames(f) * to_ns_each);
}

int main(int argc, char **argv) {
    field f = {.count = argc > 1 ? strtol(argv[1], NULL, 10) : 100000};
    if (f.count < 1 || f.count >= LILT_MAX_NODES) {
        fprintf(stderr, "usage: bench_model [NODES], from 1 to %d\n", LILT_MAX_NODES - 1);
        return 2;
    }
    f.clock = lilt_clock_create();
    f.dots = calloc(f.count, sizeof *f.dots);
    if (!f.clock || !f.dots) give_up(&(lilt_error){.message = "out of memory"});
    report(&f, LILT_PRESENTER_THREAD);
    report(&f, LILT_PRESENTER_INLINE);
    lilt_scene_destroy(f.scene);
    lilt_clock_destroy(f.clock);
    free(f.dots);
    return 0;
}
