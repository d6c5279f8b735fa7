// A node's layout properties, gathered into a flat struct with shorthands and start and end already resolved.
#pragma once

#include "base/rect.h"
#include "style/style.h"

enum { AXIS_X, AXIS_Y };
// An axis's near side, the left or the top, is side 2 * axis; its far side is the next.
enum { SIDE_LEFT, SIDE_RIGHT, SIDE_TOP, SIDE_BOTTOM, SIDE_COUNT };

// Those that can be percentages. Each is followed by its other axis or sides.
enum {
    LENGTH_SIZE = 0,
    LENGTH_MIN = LENGTH_SIZE + 2,
    LENGTH_MAX = LENGTH_MIN + 2,
    LENGTH_MARGIN = LENGTH_MAX + 2,
    LENGTH_PADDING = LENGTH_MARGIN + SIDE_COUNT,
    LENGTH_INSET = LENGTH_PADDING + SIDE_COUNT,
    LENGTH_BASIS = LENGTH_INSET + SIDE_COUNT,
    LENGTH_COUNT
};

// The bits of four lengths, one for each side.
#define EACH_SIDE(first) (0xfu << (first))

// Stands for a size that is `auto` or not known yet; real ones are never negative.
#define UNKNOWN (-1.0f)
// Lengths are held within this, so that no sum or product of them is infinite.
#define LONGEST 0x1p25f

// How a box takes its place in its parent.
typedef struct {
    float lengths[LENGTH_COUNT]; // `auto` is UNKNOWN for a size or the basis, LONGEST for a maximum, and otherwise 0
    uint32_t percents, autos;    // a bit for each length
    float border[SIDE_COUNT];
    float grow, shrink;
    float ratio; // width to height, or 0
    uint8_t align_self;
    bool absolute, hidden;
    bool ratio_of_content; // an image's own ratio leaves out its padding and border
} outer_style;

// What a box holds, and how it arranges that.
typedef struct {
    float gap[2];
    point natural_size; // of an image
    bool gap_is_percent[2];
    uint8_t direction, wrap, justify, align_items, align_content;
    bool right_to_left;
    bool is_text;
    bool unused[3]; // styles are compared as bytes, so they have no padding
} inner_style;

typedef struct {
    outer_style outer;
    inner_style inner;
    bool clips; // its overflow, which moves no box but decides what can be scrolled
} layout_style;

extern const layout_style default_layout_style;

// `right_to_left` is what the node inherits. Borders are snapped to device pixels, as in CSS.
void layout_style_read(layout_style *out, const style *s, bool right_to_left, double density);
// Makes it the style of an image of this size.
void layout_style_set_image(layout_style *s, point size);

static inline bool length_is_auto(const outer_style *s, int length) {
    return (s->autos >> length & 1) != 0;
}

static inline bool length_is_percent(const outer_style *s, int length) {
    return (s->percents >> length & 1) != 0;
}

static inline float percent_of(float percent, float whole) {
    return clamp_float((float)((double)percent * whole / 100), -LONGEST, LONGEST);
}

// A percentage of what is UNKNOWN acts as `auto` does.
static inline float length_resolve(const outer_style *s, int length, float whole) {
    if (!length_is_percent(s, length)) return s->lengths[length];
    return whole >= 0 ? percent_of(s->lengths[length], whole) : default_layout_style.outer.lengths[length];
}
