// Frames that the render thread draws on its own, and its sleep when there are none to draw.
#include <pthread.h>
#include <semaphore.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/unpremultiply.h"
#include "model/witness.h"

enum { FRAMES = 20, PATIENCE_SECONDS = 60 };

typedef struct {
    sem_t arrived;
    lilt_clock *clock;
    _Atomic int count;
    _Atomic pid_t thread;
    int edges[FRAMES]; // where the box starts in each frame
    double times[FRAMES];
} viewer;

static void view(const lilt_frame *frame, void *user) {
    viewer *v = user;
    int edge = 0;
    while (edge < frame->width && frame->pixels[edge] != RED) edge++;
    if (v->count < FRAMES) {
        v->edges[v->count] = edge;
        v->times[v->count] = frame->time;
    }
    v->thread = gettid();
    v->count++;
    sem_post(&v->arrived);
}

static void await_frame(viewer *v) {
    struct timespec limit = {.tv_sec = time(NULL) + PATIENCE_SECONDS};
    assert_int_equal(sem_timedwait(&v->arrived, &limit), 0);
}

// A box that moves a pixel each 5 ms, shown 50 times a second.
static lilt_node start_show(stage *s, viewer *v) {
    *v = (viewer){.clock = s->clock};
    sem_init(&v->arrived, 0, 0);
    lilt_node box =
        stage_add(s, s->root, LILT_BOX, LILT_STYLE(lilt_width(9), lilt_height(9), lilt_background_color(RED)));
    lilt_node_animate(s->scene, box, LILT_TRANSLATE_X, &(lilt_timeline){.to = lilt_number(80), .duration = 400});
    assert_true(lilt_scene_start_stream(s->scene, &(lilt_stream_desc){view, v, .rate = 50}, NULL));
    stage_commit(s);
    await_frame(v);
    return box;
}

static void *drive_clock(void *user) {
    viewer *v = user;
    for (int frame = 1; frame < FRAMES; frame++) {
        lilt_clock_set(v->clock, frame * 20 - 10); // too soon for a frame
        lilt_clock_set(v->clock, frame * 20);
        await_frame(v);
    }
    return NULL;
}

static void frames_go_on_while_the_scenes_thread_is_blocked(void **state) {
    (void)state;
    stage s = stage_open((lilt_scene_desc){0});
    viewer v;
    start_show(&s, &v);
    pthread_t driver;
    assert_int_equal(pthread_create(&driver, NULL, drive_clock, &v), 0);
    pthread_join(driver, NULL);
    assert_false(lilt_scene_render(s.scene, &s.frame, NULL));
    lilt_scene_stop_stream(s.scene);
    assert_int_equal(v.count, FRAMES);
    for (int frame = 0; frame < FRAMES; frame++) {
        assert_near(v.times[frame], frame * 20, 0);
        assert_int_equal(v.edges[frame], frame * 4);
    }
    assert_int_not_equal(v.thread, gettid());
    assert_int_equal(lilt_scene_stats(s.scene).batches, 1);
    assert_int_equal(stage_pixel(&s, 76, 0), RED);
    stage_close(&s);
}

static void the_inline_presenter_streams_from_dispatch(void **state) {
    (void)state;
    stage s = stage_open((lilt_scene_desc){.presenter = LILT_PRESENTER_INLINE});
    viewer v;
    start_show(&s, &v);
    for (int wakes = 0; v.count < FRAMES; wakes++) {
        assert_true(wakes < FRAMES);
        lilt_clock_set(s.clock, lilt_scene_deadline(s.scene));
        assert_true(lilt_scene_dispatch(s.scene, NULL));
    }
    for (int frame = 0; frame < FRAMES; frame++) assert_int_equal(v.edges[frame], frame * 4);
    assert_int_equal(v.thread, gettid());
    stage_close(&s);
}

static void frames_follow_the_systems_clock(void **state) {
    (void)state;
    stage s = {.scene = lilt_scene_create(&(lilt_scene_desc){.width = 100, .height = 10}, NULL)};
    s.root = lilt_scene_root(s.scene);
    viewer v;
    start_show(&s, &v);
    for (int frame = 1; frame < 5; frame++) await_frame(&v);
    stage_close(&s);
    assert_true(v.times[4] - v.times[0] >= 4 * 20 - 0.01);
}

// How often the thread has gone to sleep, or -1 while it is awake.
static long sleeps_of(pid_t thread) {
    char line[256];
    snprintf(line, sizeof line, "/proc/self/task/%d/status", (int)thread);
    FILE *status = fopen(line, "r");
    assert_non_null(status);
    long sleeps = -1;
    bool asleep = false;
    while (fgets(line, sizeof line, status)) {
        asleep |= strstr(line, "(sleeping)") != NULL;
        if (strstr(line, "voluntary_ctxt_switches:") == line) sleeps = strtol(strchr(line, ':') + 1, NULL, 10);
    }
    fclose(status);
    return asleep ? sleeps : -1;
}

static long settled_sleeps(pid_t thread) {
    long sleeps = -1, before;
    do {
        before = sleeps;
        usleep(10000);
        sleeps = sleeps_of(thread);
    } while (sleeps < 0 || sleeps != before);
    return sleeps;
}

static void a_paused_hidden_or_still_scene_wakes_no_thread(void **state) {
    (void)state;
    for (int way = 0; way < 3; way++) {
        stage s = stage_open((lilt_scene_desc){0});
        viewer v;
        lilt_node box = start_show(&s, &v);
        if (way == 0) lilt_node_pause(s.scene, box, LILT_ALL);
        if (way == 1) lilt_scene_set_visible(s.scene, false);
        if (way == 2) lilt_node_animate(s.scene, box, LILT_ALL, NULL);
        stage_advance(&s, 100);
        long sleeps = settled_sleeps(v.thread);
        int frames = v.count;
        for (int i = 0; i < 100; i++) stage_advance(&s, 20);
        assert_int_equal(settled_sleeps(v.thread), sleeps);
        assert_int_equal(v.count, frames);
        assert_true(lilt_scene_deadline(s.scene) == INFINITY);
        stage_close(&s);
    }
}

static void rgba_is_each_pixel_unpremultiplied(void **state) {
    (void)state;
    enum { WIDTH = 53, STRIDE = 56, HEIGHT = 40 };
    uint32_t pixels[STRIDE * HEIGHT];
    uint8_t rgba[HEIGHT][WIDTH * 4 + 3];
    dice d = {7};
    for (size_t i = 0; i < COUNT_OF(pixels); i++) {
        uint32_t alpha = dice_chance(&d, 0.05) ? dice_index(&d, 256) : dice_chance(&d, 0.5) ? 255 : 0;
        pixels[i] = alpha;
        for (int channel = 0; channel < 3; channel++) pixels[i] = pixels[i] << 8 | dice_index(&d, (int)alpha + 1);
    }
    lilt_frame_copy_rgba(&(lilt_frame){pixels, WIDTH, HEIGHT, .stride = STRIDE * 4}, rgba[0], sizeof rgba[0]);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        uint32_t color = color_unpremultiply(pixels[i / WIDTH * STRIDE + i % WIDTH]);
        uint8_t expected[] = {color >> 16, color >> 8, color, color >> 24};
        assert_memory_equal(&rgba[i / WIDTH][i % WIDTH * 4], expected, 4);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_go_on_while_the_scenes_thread_is_blocked),
        cmocka_unit_test(the_inline_presenter_streams_from_dispatch),
        cmocka_unit_test(frames_follow_the_systems_clock),
        cmocka_unit_test(a_paused_hidden_or_still_scene_wakes_no_thread),
        cmocka_unit_test(rgba_is_each_pixel_unpremultiplied),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
