// A frame depends on the scene and the time alone. LILT_TEST_SEEDS=FIRST:END tries other scenes than the usual ones.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <lilt/lilt.h>

#include "base/array.h"
#include "support/random_scene.h"
#include "support/test.h"

enum { FRAMES = 24, COLD_EVERY = 8 };

// The first is the one that the others are compared with.
static const struct {
    const char *name;
    lilt_scene_desc desc;
} ways[] = {
    {"nothing kept", {.presenter = LILT_PRESENTER_INLINE, .threads = 1, .no_damage = true, .no_cache = true}},
    {"defaults", {.threads = 1}},
    {"no damage, 3 threads", {.threads = 3, .no_damage = true}},
    {"no cache", {.presenter = LILT_PRESENTER_INLINE, .threads = 1, .no_cache = true}},
    {"starved cache", {.threads = 3, .cache_bytes = 6000}},
    {"inline", {.presenter = LILT_PRESENTER_INLINE, .threads = 1}},
};

typedef struct {
    uint64_t seed;
    char *json;
} trial;

static lilt_document *open_scene(const trial *t, lilt_scene_desc scene) {
    lilt_error error;
    scene.density = t->seed % 4 ? 1 : 1.5;
    lilt_document *document =
        lilt_document_open(&(lilt_document_desc){.bytes = t->json, .size = strlen(t->json), .scene = scene}, &error);
    if (!document) fail_msg("%s: %s: %s", random_scene_save(t->json, t->seed), error.place, error.message);
    return document;
}

static lilt_frame draw(const trial *t, lilt_document *document, double time) {
    lilt_error error;
    lilt_frame frame = {0};
    if (!lilt_document_advance(document, time, &error) ||
        !lilt_scene_render(lilt_document_scene(document), &frame, &error))
        fail_msg("%s at %g: %s", random_scene_save(t->json, t->seed), time, error.message);
    return frame;
}

static bool same(const trial *t, const char *way, lilt_frame expected, lilt_frame actual) {
    for (int y = 0; y < expected.height; y++) {
        const uint32_t *want = expected.pixels + y * expected.stride / 4, *got = actual.pixels + y * actual.stride / 4;
        for (int x = 0; x < expected.width; x++) {
            if (want[x] == got[x]) continue;
            print_error("%s at %g ms, %s: pixel %d, %d is %08x, not %08x\n", random_scene_save(t->json, t->seed),
                        expected.time, way, x, y, got[x], want[x]);
            return false;
        }
    }
    return true;
}

static bool all_ways_agree(uint64_t seed) {
    trial t = {seed, random_scene(seed)};
    lilt_document *documents[COUNT_OF(ways)];
    for (size_t i = 0; i < COUNT_OF(ways); i++) documents[i] = open_scene(&t, ways[i].desc);
    bool agree = true;
    for (int k = 0; agree && k <= FRAMES; k++) {
        double time = (double)k * RANDOM_SCENE_DURATION / FRAMES;
        lilt_frame expected = draw(&t, documents[0], time);
        for (size_t i = 1; i < COUNT_OF(ways); i++)
            agree &= same(&t, ways[i].name, expected, draw(&t, documents[i], time));
        if (k % COLD_EVERY != COLD_EVERY - 1) continue;
        lilt_document *cold = open_scene(&t, (lilt_scene_desc){.threads = 1});
        agree &= same(&t, "cold", expected, draw(&t, cold, time));
        lilt_document_destroy(cold);
    }
    for (size_t i = 0; i < COUNT_OF(ways); i++) lilt_document_destroy(documents[i]);
    free(t.json);
    return agree;
}

static void every_way_of_drawing_gives_the_same_bytes(void **state) {
    (void)state;
    uint64_t first = 0, end = 24;
    random_scene_seeds(&first, &end);
    int failures = 0;
    for (uint64_t seed = first; seed < end; seed++) failures += !all_ways_agree(seed);
    assert_int_equal(failures, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_way_of_drawing_gives_the_same_bytes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
