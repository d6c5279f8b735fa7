// A host's buffers, of every format, stride and age, end up holding what a headless scene draws.
#include <pthread.h>
#include <semaphore.h>
#include <stdlib.h>
#include <string.h>

#include "base/unpremultiply.h"
#include "support/film.h"
#include "support/random_scene.h"
#include "support/stage.h"

#define RED 0xffff0000u

enum { UNTOUCHED = 0xa5, MOST_BUFFERS = 10 };

typedef struct {
    uint8_t *memory;
    size_t size;
    lilt_buffer buffer;
    int drawn_at; // the number of its frame, from 1
} host_buffer;

// Its rows start at odd addresses, and have `slack` bytes between them.
static host_buffer make_buffer(lilt_buffer shape, int slack, bool upside_down) {
    ptrdiff_t stride = shape.width * 4 + slack;
    host_buffer b = {.size = stride * shape.height + 1, .buffer = shape};
    b.memory = malloc(b.size);
    assert_non_null(b.memory);
    memset(b.memory, UNTOUCHED, b.size);
    b.buffer.pixels = b.memory + 1 + (upside_down ? stride * (shape.height - 1) : 0);
    b.buffer.stride = upside_down ? -stride : stride;
    return b;
}

static const uint8_t *bytes_at(const lilt_buffer *b, int x, int y) {
    return (const uint8_t *)b->pixels + y * b->stride + x * 4;
}

static uint32_t color_at(const lilt_buffer *b, int x, int y) {
    const uint8_t *p = bytes_at(b, x, y);
    bool is_rgba = b->format == LILT_BUFFER_RGBA;
    return (uint32_t)p[3] << 24 | p[is_rgba ? 0 : 2] << 16 | p[1] << 8 | p[is_rgba ? 2 : 0];
}

static void assert_holds(const lilt_buffer *b, const film *expected) {
    for (int y = 0; y < b->height; y++) {
        for (int x = 0; x < b->width; x++) {
            uint32_t color = x < expected->frame.width && y < expected->frame.height ? film_pixel(expected, x, y) : 0;
            if (color_at(b, x, y) != (b->unpremultiplied ? color_unpremultiply(color) : color))
                fail_msg("the pixel at %d, %d is wrong", x, y);
        }
        for (int i = b->width * 4; i < labs(b->stride); i++) assert_int_equal(bytes_at(b, 0, y)[i], UNTOUCHED);
    }
}

static void buffers_of_any_kind_and_age_hold_the_headless_picture(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= 8; seed++) {
        dice d = {seed};
        char *json = random_scene(seed);
        film headless = film_open(json, (lilt_scene_desc){.threads = 1});
        film embedded = film_open(json, (lilt_scene_desc){.threads = 1, .presenter = seed / 4 % 2});
        lilt_error error;
        assert_no_error(lilt_embed_start(embedded.scene, NULL, &error), &error);
        film_draw(&headless, 0);
        lilt_buffer shape = {.width = headless.frame.width + 9 * (dice_index(&d, 3) - 1),
                             .height = headless.frame.height + 9 * (dice_index(&d, 3) - 1),
                             .format = seed % 2,
                             .unpremultiplied = seed / 2 % 2};
        host_buffer buffers[MOST_BUFFERS];
        int count = 1 + dice_index(&d, MOST_BUFFERS), slack = dice_index(&d, 7);
        for (int i = 0; i < MOST_BUFFERS; i++) buffers[i] = make_buffer(shape, slack, i % 2);

        for (int number = 1; number <= 20; number++) {
            double time = number * RANDOM_SCENE_DURATION / 20.0;
            host_buffer *b = &buffers[dice_index(&d, count)];
            b->buffer.age = b->drawn_at ? number - b->drawn_at : 0;
            b->drawn_at = number;
            assert_no_error(lilt_document_advance(embedded.document, time, &error) &&
                                lilt_scene_wait_for_resources(embedded.scene, &error) &&
                                lilt_embed_draw(embedded.scene, &b->buffer, time, NULL, &error),
                            &error);
            film_draw(&headless, time);
            assert_holds(&b->buffer, &headless);
        }
        for (int i = 0; i < MOST_BUFFERS; i++) free(buffers[i].memory);
        film_close(&embedded);
        film_close(&headless);
        free(json);
    }
}

// A red square of 10 moves a pixel to the right each millisecond.
static stage open_slider(void) {
    stage s = stage_open((lilt_scene_desc){0});
    lilt_node box =
        stage_add(&s, s.root, LILT_BOX, LILT_STYLE(lilt_width(10), lilt_height(10), lilt_background_color(RED)));
    lilt_node_animate(s.scene, box, LILT_TRANSLATE_X,
                      &(lilt_timeline){.to = lilt_number(90), .duration = 90, .repeat = 1});
    stage_commit(&s);
    return s;
}

static int area_of(const lilt_pixel_rect *rects, size_t count) {
    int area = 0;
    for (size_t i = 0; i < count; i++) area += rects[i].width * rects[i].height;
    return area;
}

static void only_what_a_buffer_lacks_is_written(void **state) {
    (void)state;
    stage s = open_slider();
    assert_true(lilt_embed_start(s.scene, NULL, NULL));
    host_buffer b = make_buffer((lilt_buffer){.width = 100, .height = 100, .age = 1}, 0, false);
    lilt_embed_frame frame;
    assert_true(lilt_embed_draw(s.scene, &b.buffer, 0, &frame, NULL));
    assert_int_equal(area_of(frame.written, frame.written_count), 100 * 100); // whatever age it claims

    memset(b.memory, UNTOUCHED, b.size);
    assert_true(lilt_embed_draw(s.scene, &b.buffer, 40, &frame, NULL));
    assert_near(frame.time, 40, 0);
    assert_in_range(area_of(frame.damage, frame.damage_count), 200, 400);
    assert_int_equal(color_at(&b.buffer, 45, 5), RED);
    assert_int_equal(*bytes_at(&b.buffer, 50, 50), UNTOUCHED);

    b.buffer.age = 2;
    assert_true(lilt_embed_draw(s.scene, &b.buffer, 40, &frame, NULL));
    assert_int_equal(frame.damage_count, 0);
    assert_in_range(area_of(frame.written, frame.written_count), 200, 400);
    assert_near(lilt_embed_next_change(s.scene), 40, 0);
    assert_true(lilt_embed_draw(s.scene, &b.buffer, 100, NULL, NULL));
    assert_true(lilt_embed_next_change(s.scene) == INFINITY);
    free(b.memory);
    stage_close(&s);
}

static void *draw_the_slide(void *scene) {
    uint32_t pixels[100 * 10];
    bool ok = true;
    for (int time = 0; ok && time < 90; time++) {
        lilt_buffer buffer = {pixels, 100, 10, .age = time > 0};
        ok = lilt_embed_draw(scene, &buffer, time, NULL, NULL) && pixels[time] == RED && pixels[time + 10] == 0;
    }
    return ok ? scene : NULL;
}

static void a_thread_of_the_host_draws_whatever_the_scenes_thread_is_doing(void **state) {
    (void)state;
    stage s = open_slider();
    assert_true(lilt_embed_start(s.scene, NULL, NULL));
    pthread_t thread;
    void *result;
    assert_int_equal(pthread_create(&thread, NULL, draw_the_slide, s.scene), 0);
    for (int i = 0; i < 50; i++) {
        stage_add(&s, s.root, LILT_BOX, LILT_STYLE(lilt_height(1)));
        stage_commit(&s);
        lilt_scene_stats(s.scene);
    }
    pthread_join(thread, &result);
    assert_non_null(result);
    stage_close(&s);
}

// A display that holds each buffer until the test releases it.
typedef struct {
    host_buffer buffers[2];
    _Atomic bool is_held[2];
    int lent, frames;
    sem_t asked;
} swap_chain;

static bool acquire(lilt_buffer *buffer, void *user) {
    swap_chain *chain = user;
    for (chain->lent = 0; chain->lent < 2; chain->lent++) {
        const host_buffer *b = &chain->buffers[chain->lent];
        if (chain->is_held[chain->lent]) continue;
        *buffer = b->buffer;
        buffer->age = b->drawn_at ? chain->frames + 1 - b->drawn_at : 0;
        return true;
    }
    sem_post(&chain->asked);
    return false;
}

static void release(const lilt_buffer *buffer, const lilt_embed_frame *frame, void *user) {
    (void)buffer, (void)frame;
    swap_chain *chain = user;
    chain->buffers[chain->lent].drawn_at = ++chain->frames;
    chain->is_held[chain->lent] = true;
    sem_post(&chain->asked);
}

static void a_held_buffer_is_never_written_and_catches_up_when_it_is_released(void **state) {
    (void)state;
    stage s = open_slider();
    swap_chain chain = {0};
    sem_init(&chain.asked, false, 0);
    for (int i = 0; i < 2; i++) chain.buffers[i] = make_buffer((lilt_buffer){.width = 100, .height = 100}, 0, false);
    assert_true(lilt_embed_start(s.scene, &(lilt_embed_desc){acquire, release, &chain, .rate = 100}, NULL));
    for (int time = 0; time <= 60; time += 20) {
        lilt_clock_set(s.clock, time);
        sem_wait(&chain.asked);
    }
    assert_int_equal(color_at(&chain.buffers[0].buffer, 0, 5), RED);
    assert_int_equal(color_at(&chain.buffers[1].buffer, 20, 5), RED);

    chain.is_held[0] = false;
    lilt_clock_set(s.clock, 80);
    sem_wait(&chain.asked);
    lilt_embed_stop(s.scene);
    for (int x = 0; x < 100; x++) assert_int_equal(color_at(&chain.buffers[0].buffer, x, 5), x / 10 == 8 ? RED : 0);
    assert_int_equal(chain.frames, 3);
    for (int i = 0; i < 2; i++) free(chain.buffers[i].memory);
    stage_close(&s);
}

static void assert_draw_refused(lilt_scene *scene, lilt_buffer buffer, double time, const char *words) {
    lilt_error error;
    assert_false(lilt_embed_draw(scene, &buffer, time, NULL, &error));
    if (!strstr(error.message, words)) fail_msg("\"%s\" is not about %s", error.message, words);
}

static void mistakes_are_refused_by_name(void **state) {
    (void)state;
    stage s = stage_open((lilt_scene_desc){0});
    uint32_t pixels[4];
    lilt_buffer good = {pixels, 2, 2, .age = 0};
    assert_draw_refused(s.scene, good, 0, "lilt_embed_start");
    assert_false(lilt_embed_start(s.scene, &(lilt_embed_desc){.acquire = acquire}, NULL));
    assert_true(lilt_embed_start(s.scene, NULL, NULL));
    assert_draw_refused(s.scene, good, 0, "not been committed");
    stage_commit(&s);
    assert_draw_refused(NULL, good, 0, "NULL");
    assert_draw_refused(s.scene, good, NAN, "time");
    assert_draw_refused(s.scene, (lilt_buffer){.width = 2, .height = 2}, 0, "no pixels");
    assert_draw_refused(s.scene, (lilt_buffer){pixels, 2, 0, .age = 0}, 0, "height");
    assert_draw_refused(s.scene, (lilt_buffer){pixels, 2, 2, .stride = 7}, 0, "stride");
    assert_draw_refused(s.scene, (lilt_buffer){pixels, 2, 2, .format = 2}, 0, "format");
    assert_true(lilt_embed_draw(s.scene, &good, 0, NULL, NULL));
    assert_false(lilt_scene_render(s.scene, &s.frame, NULL));
    lilt_embed_stop(s.scene);
    stage_render(&s);
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(buffers_of_any_kind_and_age_hold_the_headless_picture),
        cmocka_unit_test(only_what_a_buffer_lacks_is_written),
        cmocka_unit_test(a_thread_of_the_host_draws_whatever_the_scenes_thread_is_doing),
        cmocka_unit_test(a_held_buffer_is_never_written_and_catches_up_when_it_is_released),
        cmocka_unit_test(mistakes_are_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
