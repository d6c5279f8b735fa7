// Images and documents in a scene: finding a src, events, sharing and lifetime.
#include <malloc.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/array.h"
#include "image/samples.h"
#include "support/allocations.h"
#include "support/scratch.h"
#include "support/stage.h"

static const uint32_t red = 0xffff0000, blue = 0xff0000ff;
#define PLAIN ((lilt_style){0})

typedef struct {
    int loads, errors, reads;
    char message[sizeof(lilt_error){0}.message];
} tally;

static void count_event(lilt_scene *scene, lilt_event *event, void *user) {
    (void)scene;
    tally *t = user;
    t->loads += event->type == LILT_EVENT_LOAD;
    t->errors += event->type == LILT_EVENT_ERROR;
    if (event->type == LILT_EVENT_ERROR) snprintf(t->message, sizeof t->message, "%s", event->message);
}

// "made:red..." and "made:blue..." are 40 x 20; "made:cut" has a whole header and half its pixels.
static lilt_load_result load_made(void *user, const char *src, lilt_bytes *bytes, lilt_error *error) {
    if (strncmp(src, "made:", 5) != 0) return LILT_LOAD_DECLINED;
    ((tally *)user)->reads++;
    if (strcmp(src, "made:nothing") == 0) {
        snprintf(error->message, sizeof error->message, "out of stock");
        return LILT_LOAD_FAILED;
    }
    *bytes = sample_plain_png(40, 20, strstr(src, "blue") ? blue : red);
    if (strcmp(src, "made:cut") == 0) bytes->size = 70;
    return LILT_LOAD_DONE;
}

static stage open_stage(tally *t, lilt_scene_desc desc) {
    stage s = stage_open(desc);
    *t = (tally){0};
    lilt_scene_observe(s.scene, count_event, t);
    lilt_scene_set_loader(s.scene, load_made, t);
    lilt_node_set(s.scene, s.root, LILT_STYLE(lilt_align_items("flex-start")));
    return s;
}

static lilt_node add_source(stage *s, lilt_node_type type, const char *src, lilt_style style) {
    lilt_node node = stage_add(s, s->root, type, style);
    assert_true(lilt_node_set_src(s->scene, node, src));
    return node;
}

static void assert_size(stage *s, lilt_node node, double width, double height) {
    lilt_rect box;
    stage_commit(s);
    assert_true(lilt_node_layout(s->scene, node, &box));
    assert_near(box.width, width, 0);
    assert_near(box.height, height, 0);
}

static void paint_with(stage *s, lilt_node node, lilt_state state, const char *src) {
    lilt_paint_desc paint = {.type = LILT_PAINT_IMAGE, .src = src};
    lilt_setting setting = lilt_set(LILT_BACKGROUND_IMAGE, src ? lilt_paint(&paint) : lilt_unset());
    assert_true(state ? lilt_node_set_state(s->scene, node, state, LILT_STYLE(setting))
                      : lilt_node_set(s->scene, node, LILT_STYLE(setting)));
}

static void has_its_size_at_once_and_wakes_the_host_with_its_pixels(void **state) {
    (void)state;
    tally t;
    stage s = open_stage(&t, (lilt_scene_desc){0});
    assert_size(&s, add_source(&s, LILT_IMAGE, "made:red", PLAIN), 40, 20);
    while (!t.loads) {
        assert_int_equal(poll(&(struct pollfd){.fd = lilt_scene_fd(s.scene), .events = POLLIN}, 1, 60000), 1);
        assert_true(lilt_scene_dispatch(s.scene, NULL));
    }
    assert_int_equal(stage_pixel(&s, 39, 19), red);
    assert_true(t.loads == 1 && t.errors == 0);
    stage_close(&s);
}

static void one_src_is_read_once_and_dropped_with_its_last_user(void **state) {
    (void)state;
    tally t;
    stage s = open_stage(&t, (lilt_scene_desc){0});
    lilt_node box = stage_add(&s, s.root, LILT_BOX, LILT_STYLE(lilt_width(10), lilt_height(10)));
    paint_with(&s, box, LILT_NORMAL, "made:red");
    paint_with(&s, box, LILT_DISABLED, "made:blue");
    lilt_node first = add_source(&s, LILT_IMAGE, "made:red", PLAIN);
    assert_int_equal(stage_pixel(&s, 5, 5), red);
    lilt_node second = add_source(&s, LILT_IMAGE, "made:red", PLAIN);
    lilt_node_set_disabled(s.scene, box, true);
    assert_int_equal(stage_pixel(&s, 5, 5), blue);
    assert_int_equal(stage_pixel(&s, 5, 35), red);
    lilt_node_destroy(s.scene, first);
    lilt_node_set_src(s.scene, second, NULL);
    lilt_node_set_disabled(s.scene, box, false);
    assert_int_equal(stage_pixel(&s, 5, 5), red);
    assert_int_equal(stage_pixel(&s, 5, 15), 0);
    assert_true(t.reads == 2 && t.loads == 2);

    paint_with(&s, box, LILT_NORMAL, NULL);
    stage_commit(&s);
    lilt_node_set_src(s.scene, second, "made:red");
    assert_int_equal(stage_pixel(&s, 5, 15), red);
    assert_int_equal(t.reads, 3);
    stage_close(&s);
}

static void a_bad_src_is_an_event_unless_resources_are_required(void **state) {
    (void)state;
    assert_int_equal(mkdir("scene", 0700) | mkfifo("scene/pipe", 0600) | symlink("../scenery", "scene/link"), 0);
    scratch_write("scenery", "outside");
    scratch_write("scene/notes.png", "words");
    scratch_write("scene/vast.png", "");
    assert_int_equal(truncate("scene/vast.png", LILT_MAX_FILE_BYTES + 1), 0);
    static const char *const cases[][2] = {
        {"gone.png", "No such file"}, {"notes.png", "not a PNG"},        {"../scenery", "outside the root"},
        {"link", "outside the root"}, {"pipe", "not a regular file"},    {".", "not a regular file"},
        {"made:cut", "broken PNG"},   {"made:nothing", "out of stock"},  {"vast.png", "LILT_MAX_FILE_BYTES"},
        {"data:,text", "not a PNG"},  {"remote:///a.png", "not fetched"}};
    tally t;
    stage s = open_stage(&t, (lilt_scene_desc){.folder = "scene"});
    for (int i = 0; i < 2 * (int)COUNT_OF(cases); i++) {
        const char *src = cases[i / 2][0];
        lilt_node node = i % 2 ? stage_add(&s, s.root, LILT_BOX, PLAIN) : add_source(&s, LILT_IMAGE, src, PLAIN);
        if (i % 2) paint_with(&s, node, LILT_NORMAL, src);
        assert_int_equal(stage_pixel(&s, 0, 0), 0);
        assert_true(t.errors == i + 1 && t.loads == 0);
        if (!strstr(t.message, src) || !strstr(t.message, cases[i / 2][1])) fail_msg("%s: %s", src, t.message);
        lilt_error error;
        lilt_scene_require_resources(s.scene, true);
        assert_false(lilt_scene_render(s.scene, &s.frame, &error));
        assert_string_equal(error.message, t.message);
        lilt_node_destroy(s.scene, node);
        stage_render(&s);
        lilt_scene_require_resources(s.scene, false);
    }
    stage_close(&s);

    s = open_stage(&t, (lilt_scene_desc){.folder = "scene", .root = "."});
    lilt_bytes bytes;
    assert_true(lilt_scene_read(s.scene, "link", &bytes, NULL));
    assert_string_equal((char *)bytes.data, "outside");
    free(bytes.data);
    stage_close(&s);
}

static void the_applications_pixels_can_be_replaced(void **state) {
    (void)state;
    tally t;
    stage s = open_stage(&t, (lilt_scene_desc){0});
    lilt_node view = add_source(&s, LILT_IMAGE, "camera", PLAIN);
    assert_size(&s, view, 0, 0);
    const uint32_t frame[] = {red, blue, 0, blue, red, 0};
    assert_true(lilt_scene_set_pixels(s.scene, "camera", &(lilt_pixels_desc){frame, 2, 2, .stride = 12}));
    assert_size(&s, view, 2, 2);
    assert_int_equal(stage_pixel(&s, 0, 1), blue);
    uint64_t layouts = lilt_scene_stats(s.scene).layout_passes;
    const uint8_t rgba[16] = {[8] = 255, 0, 0, 128};
    assert_true(lilt_scene_set_pixels(s.scene, "camera", &(lilt_pixels_desc){rgba, 2, 2, .format = LILT_PIXELS_RGBA}));
    assert_true(lilt_scene_set_pixels(s.scene, "camera", NULL));
    assert_int_equal(stage_pixel(&s, 0, 1), 0x80800000);
    assert_int_equal(lilt_scene_stats(s.scene).layout_passes, layouts);

    assert_false(lilt_scene_set_pixels(s.scene, "camera", &(lilt_pixels_desc){rgba, 2, 2, .stride = 4}));
    assert_refused(&s, LILT_ERROR_INVALID, "stride");
    assert_false(lilt_scene_set_pixels(s.scene, "camera", &(lilt_pixels_desc){rgba, .width = 1 << 20, .height = 1}));
    assert_refused(&s, LILT_ERROR_LIMIT, "LILT_MAX_IMAGE_SIDE");
    stage_close(&s);
}

static void a_minified_checkerboard_is_even_grey(void **state) {
    (void)state;
    enum { SIDE = 256 };
    static uint32_t board[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) board[i] = (i + i / SIDE) % 2 ? 0xffffffff : 0xff000000;
    stage s = stage_open((lilt_scene_desc){.root_type = LILT_CANVAS});
    lilt_scene_set_pixels(s.scene, "board", &(lilt_pixels_desc){board, .width = SIDE, .height = SIDE});
    lilt_node image = add_source(&s, LILT_IMAGE, "board", PLAIN);
    for (int side = SIDE / 8; side < SIDE / 8 + 20; side += 3) {
        lilt_node_set(s.scene, image, LILT_STYLE(lilt_width(side), lilt_height(side)));
        for (int at = 1; at < 30; at++) assert_near(stage_pixel(&s, at, at / 2 + 1) & 255, 127.5, 2);
    }
    stage_close(&s);
}

static void an_svg_node_takes_its_size_and_view_from_each_document(void **state) {
    (void)state;
    scratch_write("a.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='60' height='30' viewBox='0 0 2 1'>"
                           "<rect id='half' width='1' height='1' fill='currentColor'/></svg>");
    scratch_write("b.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='20' height='20' viewBox='0 0 4 4'>"
                           "<rect width='1' height='1' fill='blue'/></svg>");
    scratch_write("c.svg", "<svg xmlns='http://www.w3.org/2000/svg'>\n<g></svg>");
    tally t;
    stage s = open_stage(&t, (lilt_scene_desc){0});
    lilt_node svg = add_source(&s, LILT_SVG, "a.svg", LILT_STYLE(lilt_color(red)));
    assert_size(&s, svg, 60, 30);
    assert_true(stage_pixel(&s, 29, 29) == red && stage_pixel(&s, 30, 29) == 0 && lilt_scene_find(s.scene, "half"));
    lilt_node_set_src(s.scene, svg, "b.svg");
    assert_size(&s, svg, 20, 20);
    assert_true(stage_pixel(&s, 4, 4) == blue && stage_pixel(&s, 5, 5) == 0 && !lilt_scene_find(s.scene, "half"));
    lilt_node_set(s.scene, svg, LILT_STYLE(lilt_view_box("0 0 1 1")));
    lilt_node_set_src(s.scene, svg, "a.svg");
    assert_int_equal(stage_pixel(&s, 44, 15), red);
    lilt_node_set_src(s.scene, svg, "c.svg");
    stage_render(&s);
    assert_true(t.loads == 3 && t.errors == 1 && strstr(t.message, "c.svg") && !lilt_node_first_child(s.scene, svg));
    stage_close(&s);
}

static void mounting_and_unmounting_leaves_nothing_behind(void **state) {
    (void)state;
    enum { WARM_ROUNDS = 500, ROUNDS = 10000, SLACK_BYTES = 64 << 10 };
    tally t;
    stage s = open_stage(&t, (lilt_scene_desc){.presenter = LILT_PRESENTER_INLINE});
    size_t heap = 0;
    uint64_t cached = 0;
    for (int round = 0; round <= ROUNDS; round++) {
        char src[32];
        snprintf(src, sizeof src, "made:red%d", round);
        lilt_node image = add_source(&s, LILT_IMAGE, src, LILT_STYLE(lilt_width(8)));
        lilt_node_animate(s.scene, image, LILT_ROTATE, &(lilt_timeline){.to = lilt_number(360), .duration = 100});
        if (round % 3 == 0) paint_with(&s, image, LILT_NORMAL, src);
        stage_advance(&s, 16);
        if (round % 2 == 0) assert_int_equal(stage_pixel(&s, 3, 2), red); // the others go while they are decoding
        lilt_node_destroy(s.scene, image);
        stage_render(&s);
        if (round != WARM_ROUNDS) continue;
        heap = mallinfo2().uordblks;
        cached = lilt_scene_stats(s.scene).cache_bytes;
    }
    assert_true(mallinfo2().uordblks <= heap + SLACK_BYTES);
    assert_int_equal(lilt_scene_stats(s.scene).cache_bytes, cached);
    assert_true(lilt_scene_deadline(s.scene) == INFINITY);
    stage_close(&s);
}

static void a_scene_can_go_while_it_is_decoding(void **state) {
    (void)state;
    tally t;
    stage s = open_stage(&t, (lilt_scene_desc){0});
    for (char src[] = "made:A"; src[5] <= 'Z'; src[5]++) add_source(&s, LILT_IMAGE, src, PLAIN);
    stage_commit(&s);
    stage_close(&s);
    assert_true(t.reads == 26 && t.loads == 0);
}

// A failure can cost a batch, after which the render side must be given every image again.
static void survives_each_failed_allocation(void **state) {
    (void)state;
    lilt_bytes png = sample_plain_png(40, 20, red);
    FILE *file = fopen("red.png", "wb");
    fwrite(png.data, 1, png.size, file);
    fclose(file);
    free(png.data);
    assert_int_equal(link("red.png", "again.png"), 0);
    for (uint64_t failing = 1, reached = 0; !reached; failing++) {
        tally t;
        stage s = open_stage(&t, (lilt_scene_desc){.presenter = LILT_PRESENTER_INLINE});
        lilt_scene_set_pixels(s.scene, "dot", &(lilt_pixels_desc){&blue, .width = 1, .height = 1});
        add_source(&s, LILT_IMAGE, "dot", PLAIN);
        add_source(&s, LILT_IMAGE, "red.png", PLAIN);
        lilt_node late = stage_add(&s, s.root, LILT_IMAGE, PLAIN);
        stage_render(&s);
        uint64_t number = allocation_count() + failing;
        allocation_fail_at(number);
        lilt_node_set_src(s.scene, late, "again.png");
        lilt_error error;
        if (!lilt_scene_render(s.scene, &s.frame, &error)) assert_int_equal(error.code, LILT_ERROR_MEMORY);
        reached = allocation_count() < number;
        allocation_fail_at(0);
        assert_true(stage_pixel(&s, 0, 0) == blue && stage_pixel(&s, 0, 1) == red);
        if (reached) assert_int_equal(stage_pixel(&s, 0, 21), red);
        stage_close(&s);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(has_its_size_at_once_and_wakes_the_host_with_its_pixels),
        cmocka_unit_test(one_src_is_read_once_and_dropped_with_its_last_user),
        scratch_test(a_bad_src_is_an_event_unless_resources_are_required),
        cmocka_unit_test(the_applications_pixels_can_be_replaced),
        cmocka_unit_test(a_minified_checkerboard_is_even_grey),
        scratch_test(an_svg_node_takes_its_size_and_view_from_each_document),
        cmocka_unit_test(mounting_and_unmounting_leaves_nothing_behind),
        cmocka_unit_test(a_scene_can_go_while_it_is_decoding),
        scratch_test(survives_each_failed_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
