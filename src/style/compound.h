// What each kind of compound keeps where. Coordinates are the node's own.
#pragma once

#include "path/path.h"
#include "style/value.h"

typedef enum {
    COMPOUND_NUMBERS,   // numbers: dashes, points, a viewBox, four radii (a single radius is a plain number)
    COMPOUND_STRING,    // tags: UTF-8 with its terminator
    COMPOUND_ORIGIN,    // numbers: x, y; tags: whether each is a percentage
    COMPOUND_TRANSFORM, // numbers: a..f
    COMPOUND_PATH,      // tags: verbs; numbers: points
    COMPOUND_PATH_OP,   // tags: a lilt_path_op; parts: paths and other operations
    COMPOUND_GRADIENT,  // GRADIENT_*; colors: the stops'
    COMPOUND_IMAGE,     // IMAGE_*; parts: its src, a string
    COMPOUND_LIST,      // parts: filters, clips, shadows, or glyph runs and rules
    COMPOUND_FILTER,    // FILTER_TAG_*, FILTER_AT_*; colors: one
    COMPOUND_CLIP,      // CLIP_*; numbers for a rectangle, or parts: one path or operation
    COMPOUND_SHADOW,    // SHADOW_*; tags: whether it is inset; colors: one
    // Text. A run or a rule is painted as the node in its words[0]: the text itself, or one of its spans.
    COMPOUND_GLYPH_RUN, // words: node, then glyph resources; numbers: font size, then each glyph's origin x, y
    COMPOUND_RULE,      // an underline or a line-through. words: node; numbers: x, y, width, height
    // A glyph resource is a path, or one of these, with its origin at 0, 0, y down, and a font size of 1.
    COMPOUND_LAYERED_GLYPH, // parts: paths, bottom first; colors: theirs, or LILT_CURRENT_COLOR
    COMPOUND_BITMAP_GLYPH,  // words: an image resource; numbers: x, y, width, height
    COMPOUND_KIND_COUNT
} compound_kind;

// Units are never LILT_UNITS_DEFAULT.
enum { GRADIENT_TYPE, GRADIENT_SPREAD, GRADIENT_UNITS, GRADIENT_PREMULTIPLIED, GRADIENT_TAG_COUNT };
enum {
    GRADIENT_START_X, // a linear's from, a radial's focus
    GRADIENT_START_Y,
    GRADIENT_END_X, // a linear's to; the centre of the others
    GRADIENT_END_Y,
    GRADIENT_START, // a radial's focus radius, a sweep's start angle
    GRADIENT_END,   // a radial's radius, a sweep's end angle
    GRADIENT_TRANSFORM,
    GRADIENT_OFFSETS = GRADIENT_TRANSFORM + 6 // one a stop, in order, within 0..1
};

enum { IMAGE_FIT, IMAGE_SPREAD_X, IMAGE_SPREAD_Y, IMAGE_UNITS, IMAGE_TAG_COUNT };
enum { IMAGE_RECT, IMAGE_TRANSFORM = IMAGE_RECT + 4, IMAGE_NUMBER_COUNT = IMAGE_TRANSFORM + 6 };
enum { IMAGE_RESOURCE, IMAGE_WORD_COUNT }; // 0 until the model binds the src; the pixels may come later still

// An input is 0 for the source, FILTER_SOURCE_ALPHA, or 1 + an earlier filter's index.
enum { FILTER_SOURCE_ALPHA = 255 };
enum {
    FILTER_TAG_TYPE,
    FILTER_TAG_MODE, // a blend mode, or a mask blur's style
    FILTER_TAG_INPUT,
    FILTER_TAG_BACKDROP,
    FILTER_TAG_LINEAR,
    FILTER_TAG_HAS_REGION,
    FILTER_TAG_COUNT
};
enum {
    FILTER_AT_BLUR_X,
    FILTER_AT_BLUR_Y,
    FILTER_AT_DX,
    FILTER_AT_DY,
    FILTER_AT_REGION,                        // x, y, width, height
    FILTER_AT_NUMBERS = FILTER_AT_REGION + 4 // as many as the type takes
};

enum { COLOR_MATRIX_NUMBERS = 20, ARITHMETIC_NUMBERS = 4, TRANSFER_ENTRIES = 256 };

static inline uint32_t filter_number_count(lilt_filter_type type) {
    switch (type) {
    case LILT_FILTER_COLOR_MATRIX: return COLOR_MATRIX_NUMBERS;
    case LILT_FILTER_ARITHMETIC: return ARITHMETIC_NUMBERS;
    case LILT_FILTER_TRANSFER: return 4 * TRANSFER_ENTRIES;
    default: return 0;
    }
}

enum { CLIP_EVEN_ODD, CLIP_DIFFERENCE, CLIP_TAG_COUNT };
enum { CLIP_RECT, CLIP_RADIUS = CLIP_RECT + 4, CLIP_NUMBER_COUNT };

enum { SHADOW_DX, SHADOW_DY, SHADOW_BLUR, SHADOW_SPREAD, SHADOW_NUMBER_COUNT };

// The compound, or NULL for a value of any other kind.
static inline const compound *compound_of(value v) {
    return v.kind == VALUE_COMPOUND ? v.compound : NULL;
}

static inline path_view compound_path(const compound *c) {
    return (path_view){compound_tags(c), (const point *)compound_numbers(c), c->tag_count, c->number_count / 2};
}

static inline const char *compound_string(const compound *c) {
    return (const char *)compound_tags(c);
}

static inline matrix matrix_of_numbers(const float *n) {
    return (matrix){n[0], n[1], n[2], n[3], n[4], n[5]};
}

static inline rect rect_of_numbers(const float *n) {
    return rect_at(n[0], n[1], n[2], n[3]);
}

// NULL without memory.
compound *compound_of_path(path_view path);
compound *compound_of_numbers(compound_kind kind, const float *numbers, size_t count);
compound *compound_of_string(const char *text);
// One that the caller alone holds, and so may change. Its parts are shared.
compound *compound_copy(const compound *c);

// Whether the two have the same kind and counts.
bool compound_same_shape(const compound *a, const compound *b);

// Whether a glyph resource that came from outside the process is well formed.
bool glyph_is_valid(const compound *c);
