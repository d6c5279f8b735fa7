// Times the frames of one spinner among still siblings, which are scattered over a 1080p canvas.
//
//     bench_spinner [SIBLINGS]     100000 by default; prints the median frame, in microseconds
#include "timing.h"

enum { WIDTH = 1920, HEIGHT = 1080, FRAMES = 2001 };

// An even scatter, from the fractional parts of multiples of two irrational numbers.
static void add_sibling(lilt_scene *scene, int i) {
    lilt_node dot = lilt_node_create(scene, LILT_CIRCLE, lilt_scene_root(scene));
    double x = i * 0.7548776662466927, y = i * 0.5698402909980532;
    lilt_node_set(
        scene, dot,
        LILT_STYLE(lilt_cx((x - (int)x) * WIDTH), lilt_cy((y - (int)y) * HEIGHT), lilt_r(1.5), lilt_fill(0xff475569)));
}

int main(int argc, char **argv) {
    int siblings = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 100000;
    lilt_error error;
    lilt_clock *clock = lilt_clock_create();
    lilt_scene_desc desc = {.width = WIDTH, .height = HEIGHT, .root_type = LILT_CANVAS, .clock = clock, .threads = 1};
    lilt_scene *scene = lilt_scene_create(&desc, &error);
    if (!scene) give_up(&error);
    for (int i = 0; i < siblings; i++) add_sibling(scene, i);
    lilt_node spinner = lilt_node_create(scene, LILT_CIRCLE, lilt_scene_root(scene));
    lilt_node_set(scene, spinner,
                  LILT_STYLE(lilt_cx(960), lilt_cy(540), lilt_r(14), lilt_trim_end(0.75),
                             lilt_set(LILT_FILL, lilt_string("none")), lilt_stroke(0xff38bdf8), lilt_stroke_width(4),
                             lilt_stroke_linecap("round")));
    lilt_node_animate(scene, spinner, LILT_ROTATE, &(lilt_timeline){.to = lilt_number(360), .duration = 900});
    if (!lilt_scene_commit(scene, &error)) give_up(&error);

    static double times[FRAMES];
    for (int k = 0; k < FRAMES; k++) {
        double start = lilt_clock_now(NULL);
        lilt_frame frame;
        lilt_clock_set(clock, k * 1000.0 / 60);
        if (!lilt_scene_render(scene, &frame, &error)) give_up(&error);
        times[k] = lilt_clock_now(NULL) - start;
    }
    printf("{\"siblings\":%d,\"frame_us\":%.2f}\n", siblings, median(times, FRAMES) * 1000);
    lilt_scene_destroy(scene);
    lilt_clock_destroy(clock);
}
