// The surface of lilt_scene_start_stream.
#include <math.h>
#include <stdlib.h>

#include "base/scalar.h"
#include "surface/surface.h"

// A clock that is stepped by exactly a frame should not miss one through rounding.
#define ROUNDING_MS 1e-3

typedef struct {
    surface base;
    lilt_frame_handler *on_frame;
    void *user;
    double interval;
    double next_slot; // the earliest time for another frame
} stream;

static double next_frame(surface *self, double now, double change) {
    (void)now;
    return max_double(change, ((stream *)self)->next_slot - ROUNDING_MS);
}

// Slots follow one another exactly, so that waking late does not lower the rate, and start afresh after a pause.
static bool present(surface *self, const lilt_frame *frame, lilt_error *error) {
    (void)error;
    stream *s = (stream *)self;
    s->next_slot = (frame->time < s->next_slot + s->interval ? s->next_slot : frame->time) + s->interval;
    if (frame->damage_count > 0) s->on_frame(frame, s->user);
    return true;
}

static void destroy(surface *self) {
    free(self);
}

surface *stream_surface_create(lilt_frame_handler *on_frame, void *user, double interval, bool is_live) {
    stream *s = malloc(sizeof *s);
    if (!s) return NULL;
    *s = (stream){{-1, is_live, next_frame, present, destroy}, on_frame, user, interval, .next_slot = -INFINITY};
    return &s->base;
}
