// Offscreens. A layer is begun, its content and then perhaps its mask are drawn into the places that it offers, and
// it is ended.
#pragma once

#include "render/filter_graph.h"

typedef struct {
    rect content; // the bounds of what will be drawn into it, in the place's coordinates
    int margin;
    float alpha;
    lilt_blend blend;
    filter_source filter; // its list may be NULL
    bool may_resample;    // drawn once on its own pixel grid, if it is small enough, and moved by resampling
    render_node *keeper;  // whose offscreen it is, if it may be kept
    bool keep_at_once;    // without waiting for it to be asked for a second time
} layer_desc;

// A layer that repeats over all that is wanted.
typedef struct {
    int width, height;
    matrix from_device, from_content; // to its pixels
    float alpha;
    render_node *keeper; // as a layer's
} tile_desc;

typedef struct {
    draw_layer *layer;
    size_t index;   // of its item
    int64_t pixels; // that it counts for against the limit
    bool is_held;   // the back end has its pixels, so nothing need be drawn
    place content;  // wants all that the filter reads
    place mask;
} open_layer;

// For a layer that will hold another, which does the filtering.
layer_desc layer_without_filter(layer_desc desc);

enum { LARGEST_TILE = 4096 };

// The pixels that a tile has along a side of some length on the device. Tiles within tiles may have fewer, which
// bounds the memory of them all.
static inline int tile_pixels(const place *p, double length) {
    return max_int(1, (int)lrint(min_double(length, LARGEST_TILE >> p->tiles)));
}

// False, with nothing to end, if none of it is wanted.
bool layer_begin(emitter *e, const place *outside, const layer_desc *desc, open_layer *open);
bool layer_begin_tile(emitter *e, const place *outside, const tile_desc *desc, open_layer *open);
// What is drawn from now on is the mask.
void layer_begin_mask(emitter *e, open_layer *open, bool luminance);
void layer_end(emitter *e, const open_layer *open);
