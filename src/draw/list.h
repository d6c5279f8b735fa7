// The display list: one frame's drawing, in device pixels, with nothing left to inherit, animate or lay out.
//
// It is a flat array in paint order. Layers and clips are items too, and hold the items that follow them. A pixel's
// value depends on the items alone: never on the damage rectangles, the bands, the threads, or how generous an item's
// bounds are. Everything that a list points at lasts until its frame has been drawn.
#pragma once

#include <lilt/value.h>

#include "base/matrix.h"
#include "draw/filter.h"
#include "draw/outline.h"
#include "draw/paint.h"

// An upright rectangle with circular corners, clockwise from the top left. A circle is one too.
typedef struct {
    rect bounds;
    float radii[4];
} draw_box;

// 8-bit coverage. Rows are `width` bytes apart, and DRAW_MASK_SLACK readable bytes lie before and after the whole.
enum { DRAW_MASK_SLACK = 16 };
typedef struct {
    uint64_t id; // the same for as long as the bytes are; 0 if they last one frame
    int32_t width, height;
    const uint8_t *coverage;
} draw_mask;

typedef struct {
    const draw_mask *mask;
    int32_t x, y; // of its top left pixel
} draw_glyph;

// The coverage of a Gaussian-blurred box, in the coordinates that `transform` maps to the device. An outer shadow
// shows only outside `edge`. An inset one is the blur's complement and shows only inside `edge`.
typedef struct {
    matrix transform;
    draw_box box, edge;
    float sigma; // may be 0
    bool inset;
} draw_shadow;

// An offscreen. Its content and its mask are drawn into it in the layer's own pixels, starting from transparent. It is
// filtered, then masked, and then composited over its item's bounds with the item's alpha and blend mode. Where it is
// wholly transparent it has no coverage, so even a mode such as `src` leaves the backdrop alone there.
typedef struct {
    pixel_rect extent;      // in its own pixels; everything outside is transparent, before and after the filter
    uint32_t content_count; // the items after the layer's own
    uint32_t mask_count;    // the items after those; used if `masked`
    bool masked, luminance;
    const filter_graph *filter; // or NULL
    // A layer's pixel p lands at p + offset, and is resampled bilinearly if that has a fraction.
    double offset_x, offset_y;
    // Instead of the offset, if not NULL: maps the device to the layer, whose extent then repeats without end.
    const matrix *tiling;
    // If not 0, names the finished pixels of the whole extent, which the back end may keep. The items are then
    // complete whatever the damage, or left out if the back end said that it holds the key.
    uint64_t key;
} draw_layer;

#define NARROWEST_BORDER 1.25 // pixels

typedef enum {
    // Coverage, through which the item's paint is blended.
    DRAW_OUTLINE,     // a filled polygon
    DRAW_BOX,         // from a formula
    DRAW_RING,        // a box less a box inside it: a border, or the stroke of a box
    DRAW_CENTRE_LINE, // a stroke with round caps and joins, under a transform that keeps circles round
    DRAW_GLYPHS,
    DRAW_SHADOW,
    // An opaque fill and, over its edge, an opaque stroke of the item's colour, in one pass. The stroke is at least
    // NARROWEST_BORDER wide, so that no pixel reaches across it.
    DRAW_BORDERED,
    // Items that hold others.
    DRAW_LAYER,
    DRAW_CLIP,
} draw_kind;

typedef struct draw_item {
    pixel_rect bounds; // a scissor: the item changes nothing outside. May be cut to the damage
    uint8_t kind;      // draw_kind
    uint8_t blend;     // lilt_blend
    bool even_odd;     // outline
    uint32_t color;    // opaque, 0xffRRGGBB; used if there is no paint
    float alpha;       // 0..1, multiplies the source
    const draw_paint *paint;
    union {
        struct {
            const outline *shape;
            matrix transform;
        } outline;
        struct {
            const outline_pair *stroke;
            matrix transform;
            uint32_t fill;
        } bordered;
        draw_box box;
        struct {
            draw_box outer, inner;
        } ring;
        struct {
            const polyline_view *line;
            matrix transform;
            float width; // device pixels
        } centre_line;
        struct {
            const draw_glyph *items;
            size_t count;
        } glyphs;
        const draw_shadow *shadow;
        const draw_layer *layer;
        // Does not isolate: the content is drawn onto the backdrop, and the result is mixed with the backdrop by the
        // shape's coverage. The content's bounds lie within the clip item's.
        struct {
            const struct draw_item *shape; // an outline or a box, of which only the geometry counts
            uint32_t content_count;
            bool difference;
            bool blends; // if not, all of the content is src-over. It is the same whatever the damage
        } clip;
    } as;
} draw_item;

// How many of the following items belong to this one, at any depth.
static inline size_t draw_item_held(const draw_item *item) {
    if (item->kind == DRAW_LAYER) return (size_t)item->as.layer->content_count + item->as.layer->mask_count;
    return item->kind == DRAW_CLIP ? item->as.clip.content_count : 0;
}
