// The surface of lilt_scene_start_stream.
#include <stdlib.h>

#include "surface/pacer.h"
#include "surface/surface.h"

typedef struct {
    surface base;
    lilt_frame_handler *on_frame;
    void *user;
    pacer pacer;
} stream;

static double next_frame(surface *self, double now, double change) {
    (void)now;
    return pacer_next(&((stream *)self)->pacer, change);
}

static bool present(surface *self, const lilt_frame *frame, lilt_error *error) {
    (void)error;
    stream *s = (stream *)self;
    pacer_use_slot(&s->pacer, frame->time);
    if (frame->damage_count > 0) s->on_frame(frame, s->user);
    return true;
}

static void destroy(surface *self) {
    free(self);
}

surface *stream_surface_create(lilt_frame_handler *on_frame, void *user, double interval, bool is_live) {
    stream *s = malloc(sizeof *s);
    if (!s) return NULL;
    *s = (stream){{-1, is_live, NULL, next_frame, present, destroy}, on_frame, user, pacer_of_period(interval)};
    return &s->base;
}
