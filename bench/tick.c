// Times the render side's tick alone: sampling eased timelines into their nodes, and marking those as changed. No
// public call stops there, so this drives the retained tree itself.
//
//     bench_tick [TIMELINES]     100000 by default; prints the median in nanoseconds a property
#include "motion/timeline.h"
#include "render/update.h"
#include "timing.h"

enum { FRAMES = 101, ROOT = 1 };

static void apply(render_tree *tree, command c) {
    lilt_error error;
    if (!tree_apply(tree, &c, &error)) give_up(&error);
}

// Each node takes two timelines, as one that drifts does.
static void add_timeline(render_tree *tree, curve_set *curves, int i) {
    uint32_t id = ROOT + 1 + (uint32_t)i / 2;
    if (i % 2 == 0) apply(tree, (command){COMMAND_INSERT_NODE, id, .as.place = {LILT_CIRCLE, ROOT, 0}});
    lilt_timeline given = {.from = lilt_number(0),
                           .to = lilt_number(100),
                           .duration = 700 + i % 997,
                           .delay = -i,
                           .alternate = true,
                           .easing = {.type = LILT_EASING_EASE_IN_OUT}};
    lilt_error error;
    timeline_spec *spec = timeline_spec_create(i % 2 ? LILT_TRANSLATE_Y : LILT_TRANSLATE_X, &given, &error);
    motion m = {0};
    if (!(spec && (timeline_start(&m, spec, (timeline_context){0}, 0, curves) || error_no_memory(&error))))
        give_up(&error);
    apply(tree, (command){COMMAND_SET_MOTION, id, .as.motion = &m});
    timeline_spec_destroy(spec);
}

int main(int argc, char **argv) {
    int count = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 100000;
    render_tree tree = {0};
    curve_set *curves = curve_set_create();
    apply(&tree, (command){COMMAND_INSERT_NODE, ROOT, .as.place = {LILT_CANVAS, 0, 0}});
    for (int i = 0; i < count; i++) add_timeline(&tree, curves, i);

    double times[FRAMES];
    for (int frame = 0; frame < FRAMES; frame++) {
        tree_update(&tree);
        double start = lilt_clock_now(NULL);
        tracks_tick(&tree.tracks, (frame + 1) * 1000.0 / 60);
        times[frame] = lilt_clock_now(NULL) - start;
    }
    printf("{\"timelines\":%d,\"tick_ns\":%.1f}\n", count, median(times, FRAMES) * 1e6 / count);
    tree_finish(&tree);
    curve_set_destroy(curves);
}
