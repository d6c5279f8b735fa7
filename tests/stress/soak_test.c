// Random edits of every kind, while the render thread draws a stream of frames. Memory must stay flat, and the picture
// right. LILT_TEST_EDITS=COUNT changes how long it goes on.
#include <stdatomic.h>
#include <stdlib.h>

#include "model/scene.h"
#include "support/allocations.h"
#include "support/film.h"
#include "support/random_scene.h"
#include "support/random_value.h"
#include "support/stage.h"

enum {
    USUAL_EDITS = 32000,
    STOPS = 16,
    EDITS_IN_COMMIT = 16, // on average
    NODES = 48,
    WIDTH = 128,
    HEIGHT = 96,
    CACHE_BYTES = 256 << 10, // small enough to be full from early on
    SLACK_BYTES = 32 << 10,  // between two stops
};

typedef struct {
    stage s;
    dice d;
    lilt_node nodes[NODES];
    long edits, refusals;
    atomic_long frames;
    uint64_t last_hash; // of a frame, so that the render thread reads every pixel
} soak;

#define PICK(k, options) (options)[dice_index(&(k)->d, COUNT_OF(options))]

static bool chance(soak *k, double probability) {
    return dice_chance(&k->d, probability);
}

static bool set_random_style(soak *k, lilt_node n, bool is_whole) {
    lilt_scene *scene = k->s.scene;
    lilt_node_type type = lilt_node_get_type(scene, n);
    bool is_in_box = lilt_node_get_type(scene, lilt_node_parent(scene, n)) == LILT_BOX;
    char *json = random_style(&k->d, type == LILT_SVG ? LILT_CANVAS : type, is_in_box, is_whole);
    bool ok = lilt_node_set_json(scene, n, json, NULL);
    free(json);
    return ok;
}

static bool set_content(soak *k, lilt_node n) {
    static const char *const texts[] = {"", "Lilt", "0123 quickly jumping", "AVATAR fi\n\u05e9\u05dc\u05d5\u05dd"};
    static const char *const images[] = {random_image, "live", "missing.png"};
    static const char drawing[] = "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>"
                                  "<path d='M1 1Q9 0 8 8' stroke='red'/></svg>";
    lilt_scene *scene = k->s.scene;
    switch (lilt_node_get_type(scene, n)) {
    case LILT_TEXT:
    case LILT_SPAN: return lilt_node_set_text(scene, n, PICK(k, texts));
    case LILT_IMAGE: return lilt_node_set_src(scene, n, PICK(k, images));
    case LILT_SVG: return lilt_node_set_src(scene, n, chance(k, 0.8) ? drawing : NULL);
    default: return lilt_node_set_focusable(scene, n, chance(k, 0.5));
    }
}

static lilt_node_type pick_child_type(soak *k, lilt_node_type parent) {
    static const lilt_node_type in_box[] = {LILT_BOX, LILT_CANVAS, LILT_CANVAS, LILT_TEXT, LILT_IMAGE, LILT_SVG};
    static const lilt_node_type in_canvas[] = {LILT_GROUP, LILT_GROUP,   LILT_RECT, LILT_CIRCLE, LILT_ELLIPSE,
                                               LILT_LINE,  LILT_POLYGON, LILT_PATH, LILT_TEXT,   LILT_IMAGE};
    if (parent == LILT_BOX) return PICK(k, in_box);
    if (parent == LILT_TEXT) return LILT_SPAN;
    if (parent >= LILT_RECT && parent <= LILT_IMAGE) return chance(k, 0.5) ? LILT_MASK : LILT_PATTERN;
    return PICK(k, in_canvas);
}

static lilt_node pick_parent(soak *k) {
    lilt_node n = PICK(k, k->nodes);
    return lilt_node_exists(k->s.scene, n) && chance(k, 0.9) ? n : k->s.root;
}

static bool create(soak *k, lilt_node *n) {
    lilt_node parent = pick_parent(k);
    *n = lilt_node_create(k->s.scene, pick_child_type(k, lilt_node_get_type(k->s.scene, parent)), parent);
    if (!*n || !set_random_style(k, *n, true)) return false;
    // In a column, most of them would be out of sight.
    if (parent == k->s.root && chance(k, 0.8)) lilt_node_set(k->s.scene, *n, LILT_STYLE(lilt_position("absolute")));
    return set_content(k, *n);
}

static bool steer(soak *k, lilt_node n) {
    lilt_scene *scene = k->s.scene;
    switch (dice_index(&k->d, 6)) {
    case 0: return lilt_node_pause(scene, n, LILT_ALL);
    case 1: return lilt_node_play(scene, n, LILT_ALL);
    case 2: return lilt_node_cancel(scene, n, LILT_ALL);
    case 3: return lilt_node_seek(scene, n, LILT_ALL, dice_between(&k->d, 0, 300));
    case 4: return lilt_node_set_rate(scene, n, LILT_ALL, dice_between(&k->d, 0.5, 2));
    default: return lilt_node_animate(scene, n, LILT_ALL, NULL);
    }
}

static bool send_input(soak *k) {
    static const lilt_event_type types[] = {LILT_EVENT_POINTER_MOVE, LILT_EVENT_POINTER_DOWN, LILT_EVENT_POINTER_UP,
                                            LILT_EVENT_WHEEL, LILT_EVENT_KEY_DOWN};
    lilt_input input = {.type = PICK(k, types), .key = "Tab"};
    input.x = dice_index(&k->d, WIDTH);
    input.y = dice_index(&k->d, HEIGHT);
    input.dy = dice_between(&k->d, -20, 20);
    return lilt_scene_input(k->s.scene, &input);
}

static bool change_scene(soak *k) {
    lilt_scene *scene = k->s.scene;
    const uint32_t pixels[] = {dice_bits(&k->d) | 0xff000000, 0, 0xffffffff, 0x80008000};
    switch (dice_index(&k->d, 20)) {
    case 0: return lilt_scene_resize(scene, WIDTH, HEIGHT - dice_index(&k->d, 8), 1);
    case 1: return lilt_scene_set_visible(scene, chance(k, 0.9));
    case 2: return lilt_scene_set_reduced_motion(scene, chance(k, 0.1));
    case 3: return lilt_scene_set_background(scene, pixels[0]);
    default: return lilt_scene_set_pixels(scene, "live", &(lilt_pixels_desc){pixels, .width = 2, .height = 2});
    }
}

static bool change_node(soak *k, lilt_node n) {
    static const lilt_property numbers[] = {LILT_TRANSLATE_X, LILT_TRANSLATE_Y, LILT_ROTATE};
    lilt_scene *scene = k->s.scene;
    lilt_property property = PICK(k, numbers);
    lilt_value number = lilt_number(dice_between(&k->d, -10, 30));
    switch (dice_index(&k->d, 32)) {
    case 0: return !chance(k, 0.3) || lilt_node_destroy(scene, n);
    case 1: return lilt_node_move(scene, n, pick_parent(k), 0);
    case 2: return lilt_node_move(scene, n, lilt_node_parent(scene, n), 0);
    case 3: return set_content(k, n);
    case 4: return steer(k, n);
    case 5: return send_input(k);
    case 6: return change_scene(k);
    case 7: return lilt_node_set_disabled(scene, n, chance(k, 0.5));
    case 8: return lilt_node_set_state(scene, n, LILT_ACTIVE, LILT_STYLE(lilt_set(property, number)));
    case 9: return lilt_node_animate(scene, n, property, &(lilt_timeline){.to = number, .duration = 90, .repeat = 2});
    case 10:
    case 11:
    case 12:
    case 13: return set_random_style(k, n, false);
    case 14:
    case 15:
    case 16:
    case 17: return lilt_node_set(scene, n, LILT_STYLE(lilt_color(dice_bits(&k->d))));
    default: return lilt_node_set(scene, n, LILT_STYLE(lilt_set(property, number)));
    }
}

// Some are refused, which is part of the test.
static void edit(soak *k) {
    lilt_node *n = &PICK(k, k->nodes);
    bool accepted = lilt_node_exists(k->s.scene, *n) ? change_node(k, *n) : create(k, n);
    k->edits += accepted;
    k->refusals += !accepted;
    lilt_scene_take_error(k->s.scene, NULL);
}

static void edit_in_handler(lilt_scene *scene, lilt_event *event, void *user) {
    (void)scene;
    if (event->type == LILT_EVENT_ANIMATION_END || event->type == LILT_EVENT_CLICK) edit(user);
}

// A commit refuses a timeline that cannot reach the declared value.
static void dispatch(soak *k) {
    lilt_error error;
    if (!lilt_scene_dispatch(k->s.scene, &error) && error.code != LILT_ERROR_INVALID) fail_msg("%s", error.message);
}

static void take_frame(const lilt_frame *frame, void *user) {
    soak *k = user;
    k->last_hash = frame_hash(0, frame);
    k->frames++;
}

static void edit_until(soak *k, long edits) {
    lilt_scene *scene = k->s.scene;
    assert_true(lilt_scene_start_stream(scene, &(lilt_stream_desc){take_frame, k, .rate = 1000}, NULL));
    lilt_scene_observe(scene, edit_in_handler, k);
    while (k->edits < edits) {
        edit(k);
        if (!chance(k, 1.0 / EDITS_IN_COMMIT)) continue;
        lilt_clock_set(k->s.clock, lilt_clock_now(k->s.clock) + dice_index(&k->d, 32));
        dispatch(k);
    }
    lilt_scene_observe(scene, NULL, NULL);
    dispatch(k);
    lilt_scene_stop_stream(scene);
}

static void assert_same_when_sent_afresh(soak *k) {
    lilt_scene *scene = k->s.scene;
    lilt_scene_input(scene, &(lilt_input){.type = LILT_EVENT_POINTER_LEAVE}); // or starting over would move the hover
    dispatch(k);
    uint64_t edited = frame_hash(0, stage_render(&k->s));
    scene->lost_batch = true;
    if (frame_hash(0, stage_render(&k->s)) != edited) fail_msg("the picture is wrong after %ld edits", k->edits);
}

static size_t bytes_when_empty(soak *k) {
    for (lilt_node n; (n = lilt_node_first_child(k->s.scene, k->s.root));) lilt_node_destroy(k->s.scene, n);
    stage_render(&k->s);
    return allocated_bytes();
}

static soak open_soak(uint64_t seed) {
    return (soak){.s = stage_open((lilt_scene_desc){WIDTH, HEIGHT, .threads = 2, .cache_bytes = CACHE_BYTES}),
                  .d = {seed}};
}

static long edits_wanted(void) {
    const char *asked = getenv("LILT_TEST_EDITS");
    return asked ? strtol(asked, NULL, 10) : USUAL_EDITS;
}

// Buffers keep the size of the largest job so far, so memory takes a rare step up. A leak raises it all the time.
static void memory_stays_flat(void **state) {
    (void)state;
    soak k = open_soak(0);
    size_t bytes = 0;
    int rises = 0;
    for (int stop = 1; stop <= STOPS; stop++) {
        edit_until(&k, edits_wanted() * stop / STOPS);
        size_t before = bytes;
        bytes = bytes_when_empty(&k);
        rises += stop > STOPS / 2 && bytes > before + SLACK_BYTES;
        print_message("%ld edits, %ld refused, %ld frames: %zu KiB\n", k.edits, k.refusals, (long)k.frames,
                      bytes >> 10);
    }
    assert_true(k.frames >= STOPS);
    assert_in_range(rises, 0, STOPS / 2 - 2);
    stage_close(&k.s);
}

// Apart from the test above, since starting over would free whatever the render side had leaked.
static void the_picture_is_that_of_the_scene_sent_afresh(void **state) {
    (void)state;
    soak k = open_soak(1);
    for (int stop = 0; stop < STOPS; stop++) {
        edit_until(&k, edits_wanted() / 16 * (stop + 1) / STOPS);
        assert_same_when_sent_afresh(&k);
    }
    stage_close(&k.s);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(memory_stays_flat),
                                       cmocka_unit_test(the_picture_is_that_of_the_scene_sent_afresh)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
