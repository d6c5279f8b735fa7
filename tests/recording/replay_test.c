// A replay gives the bytes of the run that was recorded, and a file that is not whole says so.
#include <poll.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "base/hash.h"
#include "cli/film.h"
#include "image/samples.h"
#include "support/allocations.h"
#include "support/film.h"
#include "support/random_scene.h"
#include "support/stage.h"
#include "text/block_font.h"

static void write_bytes(const char *name, const uint8_t *bytes, size_t size) {
    FILE *file = fopen(name, "wb");
    assert_true(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}

static uint64_t hash_of(const lilt_frame *frame) {
    uint64_t hash = frame->width;
    for (int y = 0; y < frame->height; y++)
        hash = hash_bytes(hash, (const char *)frame->pixels + y * frame->stride, frame->width * sizeof(uint32_t));
    return hash;
}

static film open_recording(const char *path) {
    lilt_error error;
    film f = {.document = lilt_document_open(&(lilt_document_desc){.path = path, .scene.threads = 1}, &error)};
    assert_no_error(f.document != NULL, &error);
    f.scene = lilt_document_scene(f.document);
    return f;
}

static void the_program_replays_the_same_bytes_with_the_fonts_and_images_gone(void **state) {
    (void)state;
    lilt_bytes font = block_font("Blocks"), picture = sample_plain_png(4, 4, 0x80ff8000);
    write_bytes("blocks.ttf", font.data, font.size);
    write_bytes("picture.png", picture.data, picture.size);
    free(font.data);
    free(picture.data);
    scratch_write_json(
        "a.json",
        "{'width': 90, 'height': 60, 'fonts': ['blocks.ttf'], 'duration': 250, 'root': {'type': 'box', 'children': ["
        " {'type': 'text', 'text': 'ABC', 'style': {'fontFamily': 'Blocks', 'animation': {'rotate': {'to': 90, "
        "'duration': 200}}}},"
        " {'type': 'image', 'src': 'picture.png', 'style': {'width': 30, 'animation': {'height': {'from': 5, 'to': 40, "
        "'duration': 300}}}}]}}");
    assert_shell(0, "",
                 "lilt render a.json -o - --scale 2 --record a.lilt > live && lilt render a.json -o - --scale 3 "
                 "--background red > other");
    assert_shell(0, "", "rm a.json blocks.ttf picture.png && lilt render a.lilt -o - | cmp - live");
    assert_shell(0, "", "cat a.lilt | lilt render - -o - --presenter inline --no-cache | cmp - live");
    assert_shell(0, "", "lilt render a.lilt -o - --scale 3 --background red --time 0 | cmp -n 100000 - other");
    assert_shell(0, "", "lilt render a.lilt -o a.png --time 1e6 && lilt render a.lilt -o a.webp && lilt check a.lilt");
    assert_shell(0, "\"frames\":5,\"width\":180", "lilt bench a.lilt --frames 5");
    assert_shell(0, "\"command\": \"AddImage\"", "lilt dump a.lilt | grep Image");
}

static void a_still_replays_at_its_own_time(void **state) {
    (void)state;
    assert_shell(0, "", "lilt render " FILM " -o a.png --time 500 --record a.lilt");
    assert_shell(0, "\"start\": 0,", "lilt render a.lilt -o b.png --time 500 && cmp a.png b.png && lilt dump a.lilt");
}

static void the_program_refuses_what_makes_no_sense(void **state) {
    (void)state;
    assert_shell(0, "", "cp " FILM " a.json && lilt render a.json -o a.png --record a.lilt && cp a.lilt before");
    assert_shell(1, "no other size", "lilt render a.lilt -o b.png --width 50");
    assert_shell(1, "past the limit", "lilt render a.lilt -o b.png --scale 1e300");
    assert_shell(1, "no nodes to probe", "lilt probe a.lilt --times 0");
    assert_shell(1, "not a recording", "lilt dump a.json");
    assert_shell(1, "is the input", "lilt render a.json -o b.png --record ./a.json");
    assert_shell(1, "is the output", "lilt render a.json -o b.png --record b.png");
    assert_shell(1, "a replay cannot be recorded", "lilt render a.lilt -o b.png --record b.lilt");
    assert_shell(1, "no/a.lilt: cannot write the recording", "lilt render a.json -o b.png --record no/a.lilt");
    assert_shell(1, "no/b.png", "lilt render a.json -o no/b.png --record a.lilt");
    assert_shell(0, "", "cmp a.lilt before && cmp a.json " FILM);
    assert_files("a.json a.lilt a.png before ");
    assert_shell(1, "full.lilt: cannot write the recording", "ulimit -f 1; lilt bench a.json --record full.lilt");
}

static void random_scenes_replay_from_wherever_the_recording_starts(void **state) {
    (void)state;
    enum { FRAMES = 12 };
    for (uint64_t seed = 1; seed <= 12; seed++) {
        char *json = random_scene(seed);
        film live = film_open(json, (lilt_scene_desc){.threads = 1, .presenter = seed % 2});
        film unrecorded = film_open(json, (lilt_scene_desc){.threads = 1});
        int first = (int)(seed / 2);
        uint64_t hashes[FRAMES];
        for (int i = 0; i < FRAMES; i++) {
            assert_true(lilt_document_advance(live.document, i * 50, NULL));
            if (i == first) assert_true(lilt_scene_start_recording(live.scene, "a.lilt", NULL));
            film_draw(&live, i * 50);
            film_draw(&unrecorded, i * 50);
            hashes[i] = hash_of(&unrecorded.frame);
            assert_int_equal(hash_of(&live.frame), hashes[i]);
        }
        film_close(&live);
        film_close(&unrecorded);
        film replay = open_recording("a.lilt");
        for (int i = first; i < FRAMES; i++) {
            film_draw(&replay, (i - first) * 50);
            assert_int_equal(hash_of(&replay.frame), hashes[i]);
        }
        film_close(&replay);
        free(json);
    }
}

static void a_scene_that_is_destroyed_has_recorded_every_commit(void **state) {
    (void)state;
    enum { COMMITS = 50 };
    lilt_scene *scene = lilt_scene_create(&(lilt_scene_desc){.width = 10, .height = 10}, NULL);
    assert_true(lilt_scene_start_recording(scene, "a.lilt", NULL));
    for (int i = 0; i < COMMITS; i++) {
        lilt_node_create(scene, LILT_BOX, lilt_scene_root(scene));
        assert_true(lilt_scene_commit(scene, NULL));
    }
    lilt_scene_destroy(scene);
    film replay = open_recording("a.lilt");
    assert_int_equal(lilt_replay_get_info(lilt_document_replay(replay.document))->batch_count, COMMITS);
    film_close(&replay);
}

enum { LIVE_FRAMES = 60 };

typedef struct {
    uint64_t hashes[LIVE_FRAMES];
    atomic_int count;
} witness;

static void note_frame(const lilt_frame *frame, void *user) {
    witness *w = user;
    if (w->count == LIVE_FRAMES) return;
    w->hashes[w->count] = hash_of(frame);
    w->count++;
}

// Commits race with the render thread's frames, on the system's clock. With no_damage the stream sees every frame.
static void a_live_run_replays_frame_for_frame(void **state) {
    (void)state;
    lilt_scene *scene = lilt_scene_create(&(lilt_scene_desc){.width = 60, .height = 60, .no_damage = true}, NULL);
    lilt_node root = lilt_scene_root(scene);
    witness w = {0};
    assert_true(lilt_scene_start_recording(scene, "a.lilt", NULL));
    assert_false(lilt_scene_start_recording(scene, "b.lilt", NULL));
    assert_true(lilt_scene_start_stream(scene, &(lilt_stream_desc){note_frame, &w, .rate = 2000}, NULL));
    lilt_node_animate(scene, root, LILT_ROTATE, &(lilt_timeline){.to = lilt_number(360), .duration = 100});
    for (uint32_t i = 0; w.count < LIVE_FRAMES; i++) {
        lilt_node_set(scene, root, LILT_STYLE(lilt_background_color(0xff000000 | i * 77777)));
        assert_true(lilt_scene_commit(scene, NULL));
        if (i % 16 == 0) poll(NULL, 0, 1);
    }
    assert_true(lilt_scene_stop_recording(scene, NULL));
    lilt_scene_destroy(scene);

    film replay = open_recording("a.lilt");
    const lilt_replay_info *info = lilt_replay_get_info(lilt_document_replay(replay.document));
    assert_true(info->frame_count >= LIVE_FRAMES && !info->is_cut_short);
    for (int i = 0; i < LIVE_FRAMES; i++) {
        film_draw(&replay, info->frame_times[i]);
        assert_int_equal(hash_of(&replay.frame), w.hashes[i]);
    }
    film_close(&replay);
}

// Three batches, 10 ms apart, whose backgrounds count them.
static lilt_bytes small_recording(void) {
    stage s = stage_open((lilt_scene_desc){.width = 4, .height = 4});
    assert_true(lilt_scene_start_recording(s.scene, "a.lilt", NULL));
    for (uint32_t i = 1; i <= 3; i++) {
        lilt_scene_set_background(s.scene, 0xff000000 | i);
        stage_render(&s);
        stage_advance(&s, 10);
    }
    stage_close(&s);
    return scratch_read("a.lilt");
}

static void count_warning(void *count, const char *message) {
    *(int *)count += strstr(message, "cut short") != NULL;
}

// The number of the last batch that shows, or 0 on failure.
static uint32_t play_through(lilt_bytes bytes, int *warnings, lilt_error *error) {
    lilt_replay_desc desc = {
        bytes.data, bytes.size,
        .scene = {.presenter = LILT_PRESENTER_INLINE, .threads = 1, .log = count_warning, .log_user = warnings}};
    lilt_replay *replay = lilt_replay_open(&desc, error);
    lilt_frame frame;
    bool played = replay && lilt_replay_advance(replay, INFINITY, error) &&
                  lilt_scene_render(lilt_replay_scene(replay), &frame, error);
    uint32_t last = played ? frame.pixels[0] & 0xff : 0;
    lilt_replay_destroy(replay);
    return last;
}

static void a_recording_cut_anywhere_plays_to_its_last_whole_batch_and_says_so(void **state) {
    (void)state;
    lilt_bytes whole = small_recording();
    uint32_t reached = 0;
    for (size_t size = 5; size <= whole.size; size++) {
        lilt_bytes part = {memcpy(malloc(size), whole.data, size), size};
        lilt_error error;
        int warnings = 0;
        uint32_t last = play_through(part, &warnings, &error);
        assert_in_range(last, reached, reached + 1);
        reached = last;
        assert_true(last ? warnings == (size < whole.size) : strstr(error.message, "cut short") != NULL);
        free(part.data);
    }
    assert_int_equal(reached, 3);
    free(whole.data);
    assert_shell(0, "warning: the recording is cut short", "head -c -60 a.lilt > cut && lilt render cut -o a.png");
    assert_shell(0, "\"cutShort\": true", "lilt dump cut");
}

static void a_tail_of_zeros_plays_as_if_it_were_cut_off(void **state) {
    (void)state;
    lilt_bytes whole = small_recording();
    uint8_t *padded = calloc(whole.size + 100, 1);
    for (size_t size = 16; size <= whole.size; size++) {
        memcpy(padded, whole.data, size);
        if (size < whole.size && whole.data[size] == 0) continue; // a zero that was meant loses nothing
        int cut_warnings = 0, warnings = 0;
        lilt_error error = {0};
        uint32_t last = play_through((lilt_bytes){padded, whole.size + 100}, &warnings, &error);
        assert_int_equal(last, play_through((lilt_bytes){padded, size}, &cut_warnings, NULL));
        assert_int_equal(warnings, cut_warnings);
        assert_true(last || strstr(error.message, "cut short"));
    }
    free(padded);
    free(whole.data);
}

static void damage_to_any_byte_is_an_error(void **state) {
    (void)state;
    lilt_bytes bytes = small_recording();
    lilt_error error;
    for (size_t i = 0; i < bytes.size; i++) {
        bytes.data[i] ^= 0x10;
        assert_int_equal(play_through(bytes, &(int){0}, &error), 0);
        assert_true(strstr(error.message, "damaged") || strstr(error.message, "format version"));
        bytes.data[i] ^= 0x10;
    }
    bytes.data[100] ^= 1;
    write_bytes("bad.lilt", bytes.data, bytes.size);
    free(bytes.data);
    assert_shell(1, "bad.lilt: byte 40: the recording is damaged", "lilt render bad.lilt -o a.png");
    assert_shell(1, "the recording is damaged", "lilt check bad.lilt");
    assert_shell(1, "follows its end", "(cat a.lilt; echo) | lilt dump -");
    assert_shell(1, "copied as text", "tr -d '\\r' < a.lilt | lilt dump -");
    assert_files("a.lilt bad.lilt ");
}

// As from a faulty writer: the checksums are right, and what they cover is not.
static void a_batch_that_is_wrong_inside_is_refused_or_drawn(void **state) {
    (void)state;
    enum { HEAD = 40, SIZE = HEAD + 4, PAYLOAD_CHECKSUM = HEAD + 16, CHECKSUM = HEAD + 20, PAYLOAD = HEAD + 24 };
    lilt_bytes bytes = small_recording();
    uint32_t size, refusals = 0;
    memcpy(&size, bytes.data + SIZE, sizeof size);
    for (uint8_t *at = bytes.data + PAYLOAD; at < bytes.data + PAYLOAD + size; at++) {
        *at ^= 0xc1;
        memcpy(bytes.data + PAYLOAD_CHECKSUM, &(uint32_t){crc32(0, bytes.data + PAYLOAD, size)}, 4);
        memcpy(bytes.data + CHECKSUM, &(uint32_t){crc32(0, bytes.data + HEAD, CHECKSUM - HEAD)}, 4);
        lilt_error error = {0};
        play_through(bytes, &(int){0}, &error);
        assert_null(strstr(error.message, "checksum"));
        refusals += error.code != LILT_OK;
        *at ^= 0xc1;
    }
    assert_in_range(refusals, size / 4, size);
    free(bytes.data);
}

static void a_replay_survives_any_failed_allocation(void **state) {
    (void)state;
    lilt_bytes bytes = small_recording();
    bool reached = true;
    for (uint64_t nth = 1; reached; nth++) {
        lilt_error error;
        uint64_t doomed = allocation_count() + nth;
        allocation_fail_at(doomed);
        uint32_t last = play_through(bytes, &(int){0}, &error);
        allocation_fail_at(0);
        reached = allocation_count() >= doomed;
        assert_true(last == 3 || (reached && error.code == LILT_ERROR_MEMORY));
    }
    free(bytes.data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_program_replays_the_same_bytes_with_the_fonts_and_images_gone),
        scratch_test(a_still_replays_at_its_own_time),
        scratch_test(the_program_refuses_what_makes_no_sense),
        scratch_test(random_scenes_replay_from_wherever_the_recording_starts),
        scratch_test(a_scene_that_is_destroyed_has_recorded_every_commit),
        scratch_test(a_live_run_replays_frame_for_frame),
        scratch_test(a_recording_cut_anywhere_plays_to_its_last_whole_batch_and_says_so),
        scratch_test(a_tail_of_zeros_plays_as_if_it_were_cut_off),
        scratch_test(damage_to_any_byte_is_an_error),
        scratch_test(a_batch_that_is_wrong_inside_is_refused_or_drawn),
        scratch_test(a_replay_survives_any_failed_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
