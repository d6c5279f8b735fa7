// Each allocation of a piece of work fails in turn. The failure is reported as what it is, nothing leaks, and trying
// again gives the very result of a run in which nothing fails. LILT_TEST_SEEDS=FIRST:END tries other random scenes.
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/hash.h"
#include "image/samples.h"
#include "stress/player.h"
#include "support/allocations.h"
#include "support/film.h"
#include "support/random_scene.h"
#include "support/scratch.h"
#include "text/block_font.h"

enum { SAMPLE_SIDE = 16, TRIES_IN_RANDOM_SCENE = 8 };

static const double frame_times[] = {0, 50, 100};
static const double time_at_rest = 5030; // every transition is over

// Hashes of what the work makes, on the way and in the end. Each is 0 if a reported failure excuses it.
typedef struct {
    uint64_t early, last;
} outcome;

typedef outcome work_function(const void *subject);

static outcome give_up(const lilt_error *error) {
    if (error->code != LILT_ERROR_MEMORY) fail_msg("the code is %d: %s: %s", error->code, error->place, error->message);
    return (outcome){0};
}

// Fails every allocation, or `tries` that are evenly spread.
static void fail_in_turn(work_function *work, const void *subject, const char *name, uint64_t tries) {
    uint64_t start = allocation_count();
    outcome expected = work(subject);
    uint64_t total = allocation_count() - start;
    assert_true(expected.last != 0 && total > 0);
    int wrong = 0;
    for (uint64_t i = 0, count = tries ? tries : total; i < count; i++) {
        uint64_t nth = 1 + (2 * i + 1) * total / (2 * count);
        allocation_fail_at(allocation_count() + nth);
        outcome result = work(subject);
        allocation_fail_at(0);
        if ((!result.early || result.early == expected.early) && (!result.last || result.last == expected.last))
            continue;
        print_error("%s is wrong after its allocation %d of %d fails\n", name, (int)nth, (int)total);
        wrong++;
    }
    assert_int_equal(wrong, 0);
}

// Scenes, edit by edit.

typedef struct {
    json_t *file;
    lilt_scene_desc desc;
    double slowness; // the frame times are multiplied by it
} performance;

static outcome perform(const void *subject) {
    const performance *given = subject;
    player p = player_open(given->file, given->desc);
    uint64_t hash = 0;
    for (size_t i = 0; i < COUNT_OF(frame_times); i++)
        hash = frame_hash(hash, player_draw(&p, frame_times[i] * given->slowness));
    outcome result = {.early = p.has_failed_commit ? 0 : hash};
    result.last = frame_hash(0, player_draw(&p, time_at_rest));
    player_close(&p);
    return result;
}

static void a_scene_loses_nothing(void **state) {
    const char *name = *state;
    json_t *file = json_load_file(name, 0, NULL);
    assert_non_null(file);
    for (lilt_presenter_type type = LILT_PRESENTER_THREAD; type <= LILT_PRESENTER_INLINE; type++)
        fail_in_turn(perform, &(performance){file, {.threads = 1, .presenter = type}, .slowness = 1}, name, 0);
    json_decref(file);
}

static void random_scenes_lose_nothing(void **state) {
    (void)state;
    uint64_t first = 0, end = 2;
    random_scene_seeds(&first, &end);
    for (uint64_t seed = first; seed < end; seed++) {
        char *json = random_scene(seed);
        performance p = {json_loads(json, 0, NULL), {.threads = 2, .presenter = seed % 2}, .slowness = 6};
        fail_in_turn(perform, &p, random_scene_save(json, seed), TRIES_IN_RANDOM_SCENE);
        json_decref(p.file);
        free(json);
    }
}

// Files, which are opened and played whole or not at all.

static outcome play_and_record(const char *path, const char *recording) {
    lilt_error error = {0};
    lilt_document_desc desc = {.path = path, .scene = {.threads = 1, .presenter = LILT_PRESENTER_INLINE}};
    lilt_document *document = lilt_document_open(&desc, &error);
    if (!document) return give_up(&error);
    lilt_scene *scene = lilt_document_scene(document);
    bool ok = !recording || lilt_scene_start_recording(scene, recording, &error);
    uint64_t hash = 0;
    for (size_t i = 0; ok && i < COUNT_OF(frame_times); i++) {
        lilt_frame frame;
        ok = lilt_document_advance(document, frame_times[i], &error) && lilt_scene_render(scene, &frame, &error);
        if (ok) hash = frame_hash(hash, &frame);
    }
    ok = ok && lilt_scene_stop_recording(scene, &error);
    lilt_document_destroy(document);
    return ok ? (outcome){.last = hash} : give_up(&error);
}

static outcome play(const void *path) {
    return play_and_record(path, NULL);
}

static outcome record_and_replay(const void *path) {
    return play_and_record(path, "run.lilt").last ? play("run.lilt") : (outcome){0};
}

static void a_file_is_played_rightly_or_not_at_all(void **state) {
    fail_in_turn(play, *state, *state, 0);
}

static void so_is_a_recording(void **state) {
    fail_in_turn(record_and_replay, *state, *state, 0);
}

// Exports.

static outcome export_two_frames(const void *path) {
    uint32_t pixels[SAMPLE_SIDE * SAMPLE_SIDE] = {0xff102030};
    lilt_frame frame = {pixels, SAMPLE_SIDE, SAMPLE_SIDE, SAMPLE_SIDE * sizeof *pixels, .time = 0};
    lilt_error error = {0};
    lilt_export *e = lilt_export_create(&(lilt_export_desc){.path = path, .fps = 10}, &error);
    bool ok = e && lilt_export_add(e, &frame, &error);
    pixels[SAMPLE_SIDE + 1] = 0x80008000;
    ok = ok && lilt_export_add(e, &frame, &error) && lilt_export_finish(e, &error);
    lilt_export_destroy(e);
    shell_result made = shell_run("cd out && ls -A && find . -type f | sort | xargs -r cksum && rm -f *");
    if (ok) return (outcome){.last = hash_bytes(0, made.printed, strlen(made.printed))};
    assert_string_equal(made.printed, "");
    return give_up(&error);
}

static void an_export_is_whole_or_leaves_nothing(void **state) {
    fail_in_turn(export_two_frames, *state, *state, 0);
}

static void save(const char *name, lilt_bytes bytes) {
    FILE *file = fopen(name, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes.data, 1, bytes.size, file), bytes.size);
    assert_int_equal(fclose(file), 0);
    free(bytes.data);
}

static void *folder;

static int gather_files(void **state) {
    (void)state;
    if (scratch_enter(&folder) != 0) return -1;
    uint32_t colors[SAMPLE_SIDE * SAMPLE_SIDE];
    for (size_t i = 0; i < COUNT_OF(colors); i++) colors[i] = 0xff000000 | (uint32_t)hash_mix(i);
    sample noise = {SAMPLE_SIDE, SAMPLE_SIDE, colors};
    save("sample.png", sample_png(noise));
    save("sample.jpg", sample_jpeg(noise, JPEG_COLOR, false, 0));
    save("sample.webp", sample_webp((sample){SAMPLE_SIDE / 2, SAMPLE_SIDE, colors}, true));
    save("blocks.ttf", block_font("Blocks"));
    return shell_run("mkdir out && cp \"%s\"/tests/stress/scenes/* .", SOURCE_FOLDER).status;
}

static int remove_files(void **state) {
    (void)state;
    return scratch_leave(&folder);
}

#define TEST_OF(function, name) \
    { #function " (" name ")", function, .initial_state = (name) }

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_OF(a_scene_loses_nothing, "shapes.json"),
        TEST_OF(a_scene_loses_nothing, "effects.json"),
        TEST_OF(a_scene_loses_nothing, "boxes.json"),
        TEST_OF(a_scene_loses_nothing, "motion.json"),
        TEST_OF(a_scene_loses_nothing, "text.json"),
        TEST_OF(a_scene_loses_nothing, "images.json"),
        TEST_OF(a_scene_loses_nothing, "svg.json"),
        cmocka_unit_test(random_scenes_lose_nothing),
        TEST_OF(a_file_is_played_rightly_or_not_at_all, "boxes.json"),
        TEST_OF(a_file_is_played_rightly_or_not_at_all, "icon.svg"),
        TEST_OF(a_file_is_played_rightly_or_not_at_all, "font.json"),
        TEST_OF(so_is_a_recording, "motion.json"),
        TEST_OF(an_export_is_whole_or_leaves_nothing, "out/frame%d.png"),
        TEST_OF(an_export_is_whole_or_leaves_nothing, "out/film.webp"),
        TEST_OF(an_export_is_whole_or_leaves_nothing, "out/film.gif"),
    };
    return cmocka_run_group_tests(tests, gather_files, remove_files);
}
