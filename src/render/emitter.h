// The second half of a frame: what is shared by the functions that turn nodes into display list items.
//
// None of them reports failure. When memory runs out the emitter notes it and they carry on with less, and the frame
// is then given up.
#pragma once

#include "base/arena.h"
#include "render/family.h"
#include "render/tree.h"

typedef struct linear_tables linear_tables;

typedef struct {
    render_tree *tree;
    ARRAY(draw_item) items;
    arena memory;     // for this frame's list, and for whatever the cache does not keep
    node_array found; // a stack of the children that indexes have found
    polyline flat, trimmed, dashed, stroked;
    polyline shape_line; // the last shape that was flattened, for its fill and its stroke to share
    const render_node *flat_owner;
    uint32_t flat_variant;
    linear_tables *linear; // made on first use
    uint64_t layers;       // offscreens drawn, in all frames
    int open_layers;       // within one another, now
    int64_t open_pixels;   // of those, and of their filters' steps
    lilt_error refusal;    // the limit that this frame has passed, if it has a code
    bool failed;
    draw_item spare; // written instead of an item that there was no memory for
} emitter;

// Where a node is being drawn.
typedef struct {
    matrix to_device;
    pixel_rect wanted;       // what must be drawn; the scissor of every item
    const pixel_rect *parts; // if there are several, only what touches one of these is wanted
    uint32_t part_count;
    pixel_rect view; // what could show whatever the damage. Choices that change pixels go by this, never by `wanted`
    float alpha;     // of the groups above that did without an offscreen
    uint8_t moves;   // the transforms above that are in motion
    uint8_t tiles;   // how many tiles this lies within, as far as it matters
    uint16_t unseen; // how far the filters above have widened the view
} place;

// How an item is painted.
typedef struct {
    uint32_t color;
    float alpha;
    uint8_t blend;
    const draw_paint *paint;
} brush;

#define BRUSH_WHITE ((brush){.color = 0xffffffff, .alpha = 1})

// The slots of a node's products. Each clip of a list has its own, from the last on.
enum {
    SLOT_LINE,
    SLOT_FILL,
    SLOT_STROKE,
    SLOT_BORDERED,
    SLOT_FILL_RAMP,
    SLOT_STROKE_RAMP,
    SLOT_BACKGROUND_RAMP,
    SLOT_BACKGROUND,
    SLOT_BORDER,
    SLOT_OVERFLOW,
    SLOT_CONTENT_EDGE,
    SLOT_GLYPHS_OVERLAP,
    SLOT_FIRST_CLIP,
};

// Where something that is built may be kept. With no list it is built for one frame: it is in motion, or cheap.
typedef struct {
    cache_entry **list;
    cache_key key;
} shelf;

#define NO_SHELF ((shelf){0})

static inline const void *shelf_find(emitter *e, shelf s) {
    return s.list ? cache_find(&e->tree->cache, *s.list, s.key) : NULL;
}

// Memory on the shelf, and a new id, if the cache has room; otherwise for this frame, and 0. NULL without memory.
void *shelf_allocate(emitter *e, shelf s, size_t size, uint64_t *id);
const outline *shelve_outline(emitter *e, shelf s, polyline_view line);
const polyline_view *shelve_polyline(emitter *e, shelf s, polyline_view line);

// Memory for this frame, or NULL.
void *emitter_allocate(emitter *e, size_t size);
void emitter_finish(emitter *e);

// Notes a step that ran out of memory.
static inline bool emitter_check(emitter *e, bool done) {
    e->failed |= !done;
    return done;
}

static inline draw_item *emit_item(emitter *e, draw_kind kind, pixel_rect bounds, brush b) {
    bool room = emitter_check(e, array_reserve(&e->items, e->items.count + 1));
    draw_item *item = room ? &e->items.items[e->items.count++] : &e->spare;
    item->bounds = bounds;
    item->kind = (uint8_t)kind;
    item->blend = b.blend;
    item->even_odd = false;
    item->color = b.color;
    item->alpha = b.alpha;
    item->paint = b.paint;
    return item;
}

// These fill an outline, which may be NULL.
static inline void emit_outline_within(emitter *e, const place *p, pixel_rect bounds, const outline *shape,
                                       bool even_odd, brush b) {
    if (!shape || !shape->count) return;
    draw_item *item = emit_item(e, DRAW_OUTLINE, bounds, b);
    item->even_odd = even_odd;
    item->as.outline.shape = shape;
    item->as.outline.transform = p->to_device;
}

void emit_outline(emitter *e, const place *p, const outline *shape, bool even_odd, brush b);

// Narrows a place to some pixels, and says whether any of them is wanted.
static inline bool place_narrow(place *p, pixel_rect pixels) {
    p->wanted = pixel_rect_intersect(p->wanted, pixels);
    return !pixel_rect_is_empty(p->wanted);
}

// Curves are flattened for the scale that they are drawn at, in steps of half an octave, so that a scale in motion
// builds seldom and an outline is never much finer than it need be.
typedef struct {
    int8_t level;
    uint8_t stagger;
} detail;

// `stagger` is any number that is fixed for the geometry. It shifts the steps, so that shapes that zoom together do
// not all cross one in the same frame.
detail detail_at(matrix to_device, uint8_t stagger);
// In the curve's own coordinates.
float detail_tolerance(detail d);

static inline uint32_t detail_variant(detail d) {
    return (uint8_t)d.level;
}
