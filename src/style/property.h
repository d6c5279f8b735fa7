// The property table of <lilt/property_table.h>, as data.
#pragma once

#include <lilt/scene.h>

#include "base/scalar.h"
#include "style/keyword.h"
#include "style/value.h"

// What the model works out and sends as if it were a property. Callers cannot set these.
enum {
    PROPERTY_GLYPHS = 250, // a list of glyph runs and rules, from the content box's top left or from the text's x, y
    PROPERTY_TEXT_BOX,     // numbers: x, y, width, height of a paragraph in a canvas, from its x, y
    PROPERTY_IMAGE,        // a number: the resource that an image node shows
    PROPERTY_GROUP_BOX,    // numbers: x, y, width, height of a group's descendants as declared, for its origin
    PROPERTY_SCROLLBAR,    // a number, 0..1: the opacity of the overlay scrollbars
    PROPERTY_LIMIT
};

// The kind column. Every compound kind also takes "none", and an empty list is VALUE_NONE.
typedef enum {
    KIND_NUMBER,
    KIND_LENGTH, // a number, a percentage or "auto"
    KIND_SPACE,  // a number or a percentage
    KIND_WEIGHT, // a number, "normal" or "bold"
    KIND_RADII,  // a number, or four
    KIND_COLOR,
    KIND_PAINT,
    KIND_KEYWORD,
    KIND_STRING,
    KIND_NUMBERS,
    KIND_POINTS,
    KIND_RECT,
    KIND_ORIGIN,
    KIND_TRANSFORM,
    KIND_PATH,
    KIND_FILTERS,
    KIND_CLIPS,
    KIND_SHADOWS,
    KIND_GLYPHS, // PROPERTY_GLYPHS only
} property_kind;

// What a change costs. The render side hears of the first three.
typedef enum { COST_TRANSFORM, COST_PAINT, COST_GEOMETRY, COST_INPUT, COST_SHAPING, COST_LAYOUT } property_cost;

enum {
    INHERITS = 1,
    SMOOTH = 2, // interpolates
    SHARED = 4, // the render side hears of it although it costs a layout
};

typedef struct {
    const char *name; // NULL where there is no property
    uint8_t kind;     // property_kind
    uint8_t cost;     // property_cost
    uint8_t flags;
    uint16_t nodes; // a bit for each lilt_node_type that takes it
    double minimum, maximum;
    const char *const *keywords; // may have NULL gaps
    size_t keyword_count;
    uint32_t default_keyword;
    const char *default_text;
} property_info;

extern const property_info property_table[PROPERTY_LIMIT];

// Whether a caller's number is one of the public properties.
static inline bool property_check(lilt_property property, lilt_error *error) {
    return (property > LILT_ALL && property < LILT_PROPERTY_COUNT) ||
           error_fail(error, LILT_ERROR_INVALID, "%d is not a property", (int)property);
}

// Not to be released. A default that would be a compound (transformOrigin's, fontFamily's) is VALUE_UNSET, and the one
// place that reads it supplies it.
value property_default(lilt_property property);

// Into the property's range, for display.
static inline double property_clamp(lilt_property property, double number) {
    return clamp_double(number, property_table[property].minimum, property_table[property].maximum);
}
