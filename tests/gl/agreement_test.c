// The GL back end draws what the CPU does, and the same bytes whatever the damage, the cache or the largest texture.
// LILT_TEST_SEEDS=FIRST:END tries other random scenes than the usual ones.
#include <glob.h>
#include <stdlib.h>

#include "base/array.h"
#include "gl/twins.h"
#include "support/random_scene.h"
#include "support/stage.h"

// The tolerance. A few pixels may differ by more: where a gradient has a hard stop, and where a filter or a blend mode
// magnifies a difference of one level.
enum { LEVELS = 4 };
#define SHARE_BEYOND 0.01

static const struct {
    const char *name, *more_switches;
    lilt_scene_desc desc;
} ways[] = {
    {"defaults", "", {.threads = 1}},
    {"nothing kept", "", {.presenter = LILT_PRESENTER_INLINE, .no_damage = true, .no_cache = true}},
    {"starved, with tiny textures", ",tiny", {.cache_bytes = 200000}},
};

static film open_file(const char *path, lilt_scene_desc scene, lilt_backend_type backend) {
    lilt_error error;
    scene.backend = backend;
    lilt_document *document = lilt_document_open(&(lilt_document_desc){.path = path, .scene = scene}, &error);
    assert_no_error(document, &error);
    return (film){.document = document, .scene = lilt_document_scene(document)};
}

static bool agrees(const char *path, const char *switches, size_t way_count, double duration, int frames) {
    film cpu = open_file(path, ways[0].desc, LILT_BACKEND_CPU), films[COUNT_OF(ways)];
    for (size_t i = 0; i < way_count; i++) {
        char *words = NULL;
        append(&words, "%s%s", switches, ways[i].more_switches);
        use_gl_switches(words);
        free(words);
        films[i] = open_file(path, ways[i].desc, LILT_BACKEND_GL);
    }
    bool agree = true;
    for (int k = 0; agree && k <= frames; k++) {
        const double time = duration * k / frames;
        film_draw(&cpu, time);
        for (size_t i = 0; i < way_count; i++) {
            film_draw(&films[i], time);
            const lilt_frame *expected = i ? &films[0].frame : &cpu.frame;
            double share = share_beyond(expected, &films[i].frame, i ? 0 : LEVELS);
            if (share <= (i ? 0 : SHARE_BEYOND)) continue;
            print_error("%s at %g ms, LILT_GL=%s, %s: %.3f%% of the pixels differ from %s, by up to %d\n", path, time,
                        switches, ways[i].name, 100 * share, i ? "the defaults'" : "the CPU's",
                        frame_difference(expected, &films[i].frame));
            agree = false;
        }
    }
    for (size_t i = 0; i < way_count; i++) film_close(&films[i]);
    film_close(&cpu);
    return agree;
}

static void random_scenes_agree(void **state) {
    (void)state;
    static const char *const switches[] = {"", "half", "plain"};
    uint64_t first = 0, end = 6;
    random_scene_seeds(&first, &end);
    int failures = 0;
    for (uint64_t seed = first; seed < end; seed++) {
        char *json = random_scene(seed);
        failures += !agrees(random_scene_save(json, seed), switches[seed % COUNT_OF(switches)], COUNT_OF(ways),
                            RANDOM_SCENE_DURATION, 4);
        free(json);
    }
    assert_int_equal(failures, 0);
}

static void the_examples_agree(void **state) {
    (void)state;
    glob_t found;
    assert_int_equal(glob(SOURCE_FOLDER "/examples/*.json", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) assert_true(agrees(found.gl_pathv[i], "", 2, 2400, 1));
    globfree(&found);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_scenes_agree), cmocka_unit_test(the_examples_agree)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
