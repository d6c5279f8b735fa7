// Everything that drawing a frame works with: the schedule, and an atlas for each kind of thing.
#pragma once

#include "draw/backend.h"
#include "gl/atlas.h"
#include "gl/schedule.h"
#include "gl/strips.h"

enum {
    ATLAS_MASKS,
    ATLAS_RAMPS,
    ATLAS_IMAGES,
    ATLAS_POINTS,
    ATLAS_WINDING,
    ATLAS_OFFSCREENS,
    ATLAS_FINE_OFFSCREENS, // of half floats
    ATLAS_LAYERS,
    ATLAS_COUNT
};

// Outlines are kept in rows of this many points.
enum { POINTS_IN_A_ROW = 1024 };

typedef struct {
    gpu gpu;
    schedule schedule;
    atlas atlases[ATLAS_COUNT];
    backend *cpu;
    // For the outline in hand.
    ARRAY(record) points;
    ARRAY(patch) rows;
    strips strips;
    ARRAY(uint8_t) coverage;
} studio;

// Where items are drawn. They change no pixel outside the scissor, which lies within the target's bounds.
typedef struct {
    studio *studio;
    patch *target;
    first_round start;
    pixel_rect scissor;
} canvas;

// It must stay where it is. `budget` is the bytes of layers that are kept, from which the other budgets follow.
void studio_init(studio *s, backend *cpu, size_t budget);
// Drops every GL object, and leaves it usable.
void studio_finish(studio *s);

void studio_begin_frame(studio *s, int width, int height);
// Flushes the schedule if it or an atlas has grown large. Scratch patches that are not borrowed are then gone.
void studio_pause(studio *s);
void studio_end_frame(studio *s);

// Transparent pixels to draw into, from the winding or the offscreens. No sheet if the area is empty, or on failure.
patch studio_borrow(studio *s, int which, pixel_rect area, apart_from others);
// The GPU's copy of some texels, which is made and counted if there is none. No sheet on failure.
patch studio_copy_of(studio *s, int which, uint64_t id, int width, int height, const void *texels);

static inline canvas canvas_on(studio *s, patch *offscreen) {
    return (canvas){s, offscreen, START_OFFSCREEN, offscreen->bounds};
}

static inline canvas canvas_within(const canvas *c, pixel_rect area) {
    return (canvas){c->studio, c->target, c->start, pixel_rect_intersect(c->scissor, area)};
}

static inline void canvas_add(const canvas *c, const quad *q) {
    schedule_quad(&c->studio->schedule, c->target, c->start, q);
}
