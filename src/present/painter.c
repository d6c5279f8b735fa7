#include "present/painter.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "present/backends.h"

enum { DEFAULT_CACHE_BYTES = 64 << 20 };

// LILT_DEBUG is a list of words.
static bool is_debugging(const char *word) {
    const char *words = getenv("LILT_DEBUG");
    return words && strstr(words, word);
}

bool painter_init(painter *p, const lilt_scene_desc *desc, lilt_error *error) {
    size_t cache_bytes = desc->no_cache ? 0 : desc->cache_bytes ? desc->cache_bytes : DEFAULT_CACHE_BYTES;
    *p = (painter){.clock = desc->clock, .backend_type = desc->backend, .threads = desc->threads, .shown = UINT64_MAX};
    p->desc = (renderer_desc){
        .cache_bytes = cache_bytes, .no_damage = desc->no_damage, .show_damage = is_debugging("damage")};
    return backends_start(p, error) && painter_start_over(p, error);
}

void painter_finish(painter *p) {
    painter_set_surface(p, NULL);
    if (p->recorder) recorder_close(p->recorder, lilt_clock_now(p->clock), NULL);
    renderer_destroy(p->renderer);
    if (p->desc.backend) p->desc.backend->destroy(p->desc.backend);
}

bool painter_start_over(painter *p, lilt_error *error) {
    renderer *fresh = renderer_create(&p->desc);
    if (!fresh) return error_no_memory(error);
    renderer_destroy(p->renderer);
    p->renderer = fresh;
    p->out_of_step = p->has_scene = false;
    if (p->recorder) recorder_add_reset(p->recorder);
    return true;
}

bool painter_apply(painter *p, batch b, lilt_error *error) {
    bool applied = p->out_of_step || renderer_apply(p->renderer, b.bytes, b.size, error);
    if (!applied) p->out_of_step = true;
    p->has_scene = !p->out_of_step;
    if (p->recorder && p->has_scene) recorder_add_batch(p->recorder, b);
    free(b.memory);
    p->applied++;
    return applied;
}

static bool draw(painter *p, double time, lilt_frame *frame, lilt_error *error) {
    if (!renderer_draw(p->renderer, time + p->time_shift, frame, error)) return false;
    if (p->recorder) recorder_add_frame(p->recorder, frame->time);
    frame->time -= p->time_shift;
    return true;
}

bool painter_deliver(painter *p, double time, frame_delivery *deliver, const void *argument, lilt_frame *frame,
                     lilt_error *error) {
    if (!p->has_scene) return error_fail(error, LILT_ERROR_MEMORY, "out of memory while applying a commit");
    lilt_error first;
    if (draw(p, time, frame, &first) && deliver(p, argument, frame, &first)) return true;
    if (p->desc.backend->has_lost_pixels) return draw(p, time, frame, error) && deliver(p, argument, frame, error);
    if (error) *error = first;
    return false;
}

static bool read_pixels(painter *p, const void *unused, lilt_frame *frame, lilt_error *error) {
    (void)unused;
    draw_pixels pixels;
    if (!p->desc.backend->read(p->desc.backend, &pixels, error)) return false;
    frame->pixels = pixels.pixels;
    frame->stride = pixels.stride;
    return true;
}

static bool show_in_window(painter *p, const void *unused, lilt_frame *frame, lilt_error *error) {
    (void)unused;
    if (p->surface->native->is_exposed) return p->gl->show_in_window(p->gl, NULL, 0, error);
    return frame->damage_count == 0 || p->gl->show_in_window(p->gl, frame->damage, frame->damage_count, error);
}

bool painter_draw(painter *p, double time, lilt_frame *frame, lilt_error *error) {
    return painter_deliver(p, time, read_pixels, NULL, frame, error);
}

void painter_note_shown(painter *p) {
    if (p->surface->is_live) p->shown = p->applied;
}

double painter_next_change(const painter *p) {
    return p->has_scene ? renderer_next_change(p->renderer) - p->time_shift : INFINITY;
}

void painter_set_surface(painter *p, surface *s) {
    backends_follow_surface(p, s ? s->native : NULL);
    if (p->surface) p->surface->destroy(p->surface);
    p->surface = s;
    p->surface_is_blank = true;
    p->surface_is_hidden = false;
    p->serving_time = 0;
    p->shown = s && s->is_live ? p->applied : UINT64_MAX;
}

static double next_frame(painter *p, double now) {
    double change = p->surface_is_hidden ? INFINITY : p->surface_is_blank ? now : painter_next_change(p);
    double wanted = p->surface->next_frame(p->surface, now, change);
    return p->has_scene ? wanted : INFINITY;
}

static bool draw_for_surface(painter *p, double time, lilt_frame *frame, lilt_error *error) {
    if (!p->gl_has_window) return painter_draw(p, time, frame, error);
    lilt_error failure;
    if (painter_deliver(p, time, show_in_window, NULL, frame, &failure)) return true;
    if (backends_fall_back(p)) return painter_draw(p, time, frame, error);
    if (error) *error = failure;
    return false;
}

bool painter_serve(painter *p, double *next, lilt_error *error) {
    *next = INFINITY;
    if (!p->surface) return true;
    double now = lilt_clock_now(p->clock), wanted = next_frame(p, now);
    if (wanted <= now) {
        double start = clock_system_now();
        if (p->surface_is_blank) renderer_damage_all(p->renderer);
        painter_note_shown(p);
        lilt_frame frame;
        if (!draw_for_surface(p, now, &frame, error) || !p->surface->present(p->surface, &frame, error)) return false;
        p->surface_is_blank = false;
        p->serving_time += clock_system_now() - start;
        wanted = next_frame(p, now);
    }
    *next = wanted;
    return true;
}
