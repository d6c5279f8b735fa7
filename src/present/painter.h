// All that belongs to the thread that draws: a back end, a renderer and perhaps a surface. The two presenters differ
// only in which thread that is.
#pragma once

#include "gl/gl.h"
#include "render/renderer.h"
#include "surface/surface.h"
#include "wire/batch.h"
#include "wire/recording.h"

typedef struct {
    lilt_clock *clock;
    double time_shift; // from the clock's times to the batches', which differ in a replay
    renderer_desc desc;
    lilt_backend_type backend_type; // as it was asked for
    uint32_t threads;
    gl_backend *gl; // the back end, if it is that one
    bool gl_has_window;
    renderer *renderer;
    _Atomic bool out_of_step; // as scene_host has it; for any thread
    bool has_scene;           // made of whole batches
    surface *surface;
    bool surface_is_blank;
    bool surface_is_hidden; // it gets only the frames that it asks for
    double serving_time;    // spent on its frames
    recorder *recorder;     // or NULL
    uint64_t applied;       // batches
    _Atomic uint64_t shown; // of those, how many a live surface has shown, or UINT64_MAX with none; for any thread
} painter;

// A failed one needs finishing too.
bool painter_init(painter *p, const lilt_scene_desc *desc, lilt_error *error);
void painter_finish(painter *p);

// Replaces the renderer with an empty one.
bool painter_start_over(painter *p, lilt_error *error);

// Takes the batch.
bool painter_apply(painter *p, batch b, lilt_error *error);

// Takes a frame that has just been drawn from the back end to where it is wanted.
typedef bool frame_delivery(painter *p, const void *argument, lilt_frame *frame, lilt_error *error);
// Draws and delivers a frame. If the back end loses its pixels on the way, it does both once more.
bool painter_deliver(painter *p, double time, frame_delivery *deliver, const void *argument, lilt_frame *frame,
                     lilt_error *error);
// Delivers it to memory.
bool painter_draw(painter *p, double time, lilt_frame *frame, lilt_error *error);

// Tells a live surface's scene that a frame is about to show every batch so far.
void painter_note_shown(painter *p);
// As renderer_next_change, on the scene's clock.
double painter_next_change(const painter *p);

// Takes the surface, which may be NULL, and destroys the one before.
void painter_set_surface(painter *p, surface *s);
// Gives the surface a frame if it wants one now, and says when to call again. A failure leaves that INFINITY, so that
// the next batch brings the next try.
bool painter_serve(painter *p, double *next, lilt_error *error);
