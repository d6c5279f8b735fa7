// Declares a ring of dots that swell in turn, and saves the frame at 400 ms as hello.png.
#include <lilt/lilt.h>
#include <stdio.h>

enum { DOTS = 12, CYCLE = 1200 };

static void add_dot(lilt_scene *scene, int i) {
    lilt_node arm = lilt_node_create(scene, LILT_GROUP, lilt_scene_root(scene));
    lilt_node_set(scene, arm, LILT_STYLE(lilt_transform_origin("160 160"), lilt_rotate(360.0 * i / DOTS)));

    lilt_node dot = lilt_node_create(scene, LILT_CIRCLE, arm);
    lilt_node_set(scene, dot, LILT_STYLE(lilt_cx(160), lilt_cy(64), lilt_r(5), lilt_fill(0xff6366f1)));

    lilt_timeline fade = {
        .duration = CYCLE, .delay = (double)(i - DOTS) * CYCLE / DOTS, .easing = {.type = LILT_EASING_EASE}};
    fade.from = lilt_number(20);
    lilt_node_animate(scene, dot, LILT_R, &fade);
    fade.from = lilt_string("#5eead4");
    lilt_node_animate(scene, dot, LILT_FILL, &fade);
}

int main(void) {
    lilt_error error;
    lilt_clock *clock = lilt_clock_create();
    lilt_scene_desc desc = {
        .width = 320, .height = 320, .background = 0xff0f172a, .root_type = LILT_CANVAS, .clock = clock};
    lilt_scene *scene = lilt_scene_create(&desc, &error);
    bool ok = scene != NULL;
    if (ok) {
        for (int i = 0; i < DOTS; i++) add_dot(scene, i);
        ok = lilt_scene_commit(scene, &error); // reports the first edit that failed, if any did
    }
    lilt_frame frame;
    if (ok) {
        lilt_clock_set(clock, 400);
        ok = lilt_scene_render(scene, &frame, &error) && lilt_frame_save(&frame, "hello.png", &error);
    }
    if (!ok) fprintf(stderr, "%s: %s\n", *error.place ? error.place : "hello", error.message);
    lilt_scene_destroy(scene);
    lilt_clock_destroy(clock);
    return !ok;
}
