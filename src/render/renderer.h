// The render side: a retained tree that batches change, and the frames that are drawn from it. It belongs to one
// thread and takes no lock.
#pragma once

#include <lilt/frame.h>

#include "draw/backend.h"

typedef struct renderer renderer;

typedef struct {
    backend *backend;   // borrowed; it outlives the renderer
    size_t cache_bytes; // 0 keeps nothing between frames
    bool no_damage;
    bool show_damage; // tints what each frame repaints
} renderer_desc;

renderer *renderer_create(const renderer_desc *desc);
void renderer_destroy(renderer *r);

// Applies a batch. A command that makes no sense for the tree is an error, and never harms it.
bool renderer_apply(renderer *r, const uint8_t *batch_bytes, size_t size, lilt_error *error);
// Ticks to `time`, or to the last commit's if that is later, and repaints what changed into the back end. Fills in
// the frame except for its pixels, which the back end has. With nothing changed there is no damage and no drawing.
bool renderer_draw(renderer *r, double time, lilt_frame *frame, lilt_error *error);
// Goes on with a new back end, after which the one before may be destroyed.
void renderer_set_backend(renderer *r, backend *next);
void renderer_show_damage(renderer *r, bool show);
// Makes the next frame repaint everything.
void renderer_damage_all(renderer *r);
// The earliest time at which a frame could differ from the last: its own time while anything moves or a batch has not
// been drawn, and INFINITY for a still scene.
double renderer_next_change(const renderer *r);
// Fills in the counters that are the render side's.
void renderer_stats(const renderer *r, lilt_stats *stats);
