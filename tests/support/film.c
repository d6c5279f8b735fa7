#include "support/film.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/scalar.h"
#include "support/scratch.h"

film film_open(const char *json, lilt_scene_desc options) {
    char *text = json_from_quotes(json);
    assert_non_null(text);
    lilt_error error;
    film f = {.document = lilt_document_open(
                  &(lilt_document_desc){.bytes = text, .size = strlen(text), .scene = options}, &error)};
    free(text);
    if (!f.document) fail_msg("%s: %s", error.place, error.message);
    f.scene = lilt_document_scene(f.document);
    return f;
}

film film_of_shapes(const char *children, const char *steps) {
    char *json;
    assert_true(asprintf(&json,
                         "{'width':100,'height':100,'background':'white','root':{'type':'canvas','id':'root','children'"
                         ":[%s]},'script':[%s]}",
                         children, steps) > 0);
    film f = film_open(json, (lilt_scene_desc){.threads = 1});
    free(json);
    return f;
}

void film_close(film *f) {
    lilt_document_destroy(f->document);
}

void film_draw(film *f, double time) {
    lilt_error error;
    f->before = lilt_scene_stats(f->scene);
    if (!lilt_document_advance(f->document, time, &error) || !lilt_scene_render(f->scene, &f->frame, &error))
        fail_msg("%s: %s", error.place, error.message);
}

static uint32_t pixel_at(const lilt_frame *frame, int x, int y) {
    return frame->pixels[(size_t)y * frame->stride / sizeof *frame->pixels + (size_t)x];
}

uint32_t film_pixel(const film *f, int x, int y) {
    return pixel_at(&f->frame, x, y);
}

int pixel_difference(uint32_t a, uint32_t b) {
    int most = 0;
    for (int shift = 0; shift < 32; shift += 8)
        most = max_int(most, abs((int)(a >> shift & 255) - (int)(b >> shift & 255)));
    return most;
}

int frame_difference(const lilt_frame *a, const lilt_frame *b) {
    assert_int_equal(a->width, b->width);
    assert_int_equal(a->height, b->height);
    int most = 0;
    for (int y = 0; y < a->height; y++)
        for (int x = 0; x < a->width; x++) most = max_int(most, pixel_difference(pixel_at(a, x, y), pixel_at(b, x, y)));
    return most;
}

uint64_t frame_hash(uint64_t hash, const lilt_frame *frame) {
    for (int32_t y = 0; y < frame->height; y++)
        hash = hash_bytes(hash, (const char *)frame->pixels + y * frame->stride, frame->width * sizeof *frame->pixels);
    return hash;
}

void check_pixel(uint32_t actual, uint32_t expected, int tolerance, const char *file, int line) {
    if (pixel_difference(actual, expected) <= tolerance) return;
    print_error("the pixel is %08x, expected %08x within %d\n", actual, expected, tolerance);
    _fail(file, line);
}
