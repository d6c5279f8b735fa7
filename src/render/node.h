// A node of the retained tree: the values that the model sent, and what the last update worked out from them.
//
// Bounds are kept in the parent's coordinates, not the device's, so moving a subtree touches its root alone. What
// reaches a fixed number of device pixels beyond them (anti-aliasing, resampling, a blur's rounding) is the `margin`.
#pragma once

#include "render/cache.h"
#include "style/geometry.h"

// What must be worked out again.
enum {
    DIRTY_PLACE = 1,      // its translation
    DIRTY_TRANSFORM = 2,  // the rest of its transform
    DIRTY_OPACITY = 4,    // its opacity
    DIRTY_STYLE = 8,      // anything else that is read from its style
    DIRTY_GEOMETRY = 16,  // its box
    DIRTY_INHERITED = 32, // its style and all its descendants'
    DIRTY_CHILDREN = 64,  // some of its children
    DIRTY_ALL = 127,
};

// What has an overlay value. Fast paths are chosen by this, which every presenter agrees on, and never by history.
enum {
    MOVES_PLACE = 1,
    MOVES_ANGLE = 2,
    MOVES_SCALE = 4,
    MOVES_OPACITY = 8,
    MOVES_GEOMETRY = 16,
    MOVES_TRIM = 32,
    MOVES_CLIP = 64,
    MOVES_TRANSFORM = MOVES_PLACE | MOVES_ANGLE | MOVES_SCALE,
};

// What a subtree is like, as far as its ancestors care.
enum {
    TRAIT_BLENDS = 1,   // reads the backdrop, so an ancestor that isolates needs an offscreen
    TRAIT_TEXT = 2,     // holds text, which resampling would soften
    TRAIT_OVERLAPS = 4, // may paint a pixel twice, so fading it needs an offscreen
};

// A fill or a stroke.
typedef struct {
    const compound *source; // a gradient or an image; borrowed from the style that set it
    uint32_t color;         // if there is no source
    float opacity;
    bool none, moves;
} ink;

// The inherited properties of a stroke. A node that has never set one shares its parent's.
typedef struct {
    ink ink;
    stroke_pen pen;
    const compound *dashes;
    float dash_offset;
    uint8_t pen_moves; // a bit for each of the pen's and the dashes' properties that has an overlay
} stroking;

// The inherited properties, resolved.
typedef struct {
    ink fill;
    const stroking *stroking;
    uint32_t color;
    uint8_t blend; // lilt_blend
    bool color_moves : 1, has_fill : 1, even_odd : 1, stroke_first : 1, crisp : 1, hidden : 1;
} inherited_paint;

typedef struct family family;
typedef struct render_node render_node;

struct render_node {
    uint8_t type; // lilt_node_type
    uint8_t dirty, moves;
    uint8_t traits : 4;
    uint8_t own_traits : 4; // without its children's
    uint8_t blend;          // mixBlendMode
    uint8_t stagger;        // of its levels of detail
    uint16_t line_kind;     // which options its shape is flattened with
    uint16_t margin;
    bool absent : 1;           // display: none
    bool isolates : 1;         // by its type or by `isolation`
    bool has_clip : 1;         // a `clip` list
    bool has_filter : 1;       // a `filter` list
    bool has_paint_filter : 1; // a `fillFilter` or a `strokeFilter`
    bool fills : 1, strokes : 1, trimmed : 1;
    bool is_closed : 1;     // no contour of the shape has ends
    bool layered : 1;       // is drawn through an offscreen
    bool blends_inside : 1; // TRAIT_BLENDS of its content, which an offscreen hides from `traits`
    bool knows_box : 1;     // `box` is up to date
    bool owns_stroking : 1;
    float opacity;
    uint32_t index_slot; // its place in its parent's spatial index
    uint32_t dirty_slot; // its place in its parent's list of dirty children
    rect bounds;         // of all that the subtree paints, in the coordinates of the parent's children
    render_node *parent, *next;
    family *children; // NULL until it has had one
    matrix transform; // from its own coordinates to those of `bounds`
    style style;
    rect reach;         // `bounds` in its own coordinates
    rect box;           // its geometry's tight bounds; see node_box
    point corner;       // the radii of a rect, a circle or an ellipse; with `box`, its whole geometry
    box_layout *layout; // NULL for canvas content
    cache_entry *products;
    inherited_paint paint;
    uint64_t fill_version, stroke_version; // hashes of what their outlines depend on
    uint64_t layer_key;                    // under which the back end may be keeping its offscreen
    rect own_reach;                        // of its own paints
    render_node *previous;
    uint32_t order; // rises along its siblings
    float z_index;
    uint32_t id;
    uint32_t geometry_version; // rises with each declared change of its geometry
    uint32_t clip_version;     // and of its clip list
    uint32_t content_version;  // rises with each change to what its offscreen would hold
};

enum { CACHE_LINE = 64 };

// Its fields are in order of how often a frame reads them. This fetches those that every frame does.
static inline void node_prefetch(const render_node *node) {
    for (size_t at = 0; at < offsetof(render_node, fill_version); at += CACHE_LINE)
        __builtin_prefetch((const char *)node + at);
}

static inline bool node_is_shape(const render_node *node) {
    return node->type >= LILT_RECT && node->type <= LILT_PATH;
}

// Masks, patterns and spans are children that serve their parent instead of being drawn in turn.
static inline bool node_is_aside(const render_node *node) {
    return node->type == LILT_MASK || node->type == LILT_PATTERN || node->type == LILT_SPAN;
}

static inline bool node_is_mask(const render_node *node) {
    return node->type == LILT_MASK && !node->absent;
}

static inline const compound *node_compound(const render_node *node, lilt_property property) {
    const value *found = style_find(&node->style, property);
    return found ? compound_of(*found) : NULL;
}

static inline uint32_t node_keyword(const render_node *node, lilt_property property) {
    return style_get(&node->style, property).keyword;
}

// The device pixels that a rectangle can change.
static inline pixel_rect device_bounds(matrix to_device, rect local, int margin) {
    return pixel_rect_grow(rect_pixels(matrix_apply_rect(to_device, local)), margin, margin);
}
