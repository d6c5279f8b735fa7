// An element in a place: its computed style, and what its lengths and paints are relative to. An element that a `use`
// repeats has a context for each instance.
#pragma once

#include "svg/declaration.h"

typedef struct svg_context svg_context;

// The `use` or the marked shape whose paint `context-fill` and `context-stroke` stand for.
typedef struct {
    const svg_context *context;
    rect bounds;
} svg_paint_source;

struct svg_context {
    svg_document *document;
    svg_job *job;
    const svg_context *parent;
    const svg_element *element;
    const svg_declaration *values[CSS_COUNT]; // never FORM_INHERIT
    float ems[CSS_COUNT];                     // the font size where each value was declared
    double font_size, root_font_size, font_weight;
    lilt_point viewport; // the size that percentages refer to
    lilt_point window;   // the same for vw and vh
    matrix to_document;  // from its own coordinates to the outermost viewport, at the size that it is loaded for
    const svg_paint_source *paint_source;
    bool is_copy;  // one of any number, so it takes no id
    bool clipping; // in a clipPath, where only geometry counts
};

typedef enum { AXIS_X, AXIS_Y, AXIS_DIAGONAL } svg_axis;

// The context around a document's root.
void svg_context_start(svg_context *context, svg_document *document);
// Keeps `parent`, which must outlive `context`.
void svg_context_enter(svg_context *context, const svg_context *parent, const svg_element *element);
// For a gradient, pattern, marker, clip, mask or filter, which inherits from where it is defined and not from `user`.
void svg_context_refer(svg_context *context, const svg_context *user, svg_element *element);

double svg_pixels(const svg_context *context, svg_length length, svg_axis axis);
// A length in the value of a property, whose ems are those of the element that declared it.
double svg_property_pixels(const svg_context *context, svg_property property, svg_length length);
// An attribute's length, or `otherwise` if `text` is NULL or not valid.
double svg_text_pixels(const svg_context *context, const char *text, svg_axis axis, double otherwise);
// The same, of the context's own attribute.
double svg_get_pixels(const svg_context *context, const char *name, svg_axis axis, double otherwise);
// One of CSS_X to CSS_RY, from the style or else the attribute.
double svg_geometry(const svg_context *context, svg_property property, double otherwise);

// A length of a gradient, pattern, mask or filter, where `otherwise` is a percentage. `in_box` gives a fraction.
double svg_fraction_or_pixels(const svg_context *context, const char *text, svg_axis axis, double otherwise,
                              bool in_box);
// Whether a `...Units` attribute, which may be NULL, means objectBoundingBox.
bool svg_in_box_units(const char *text, bool by_default);
// The region of a mask or a filter, in the coordinates of the element that has these bounds.
lilt_rect svg_region(const svg_context *context, const char *units_name, rect bounds);

// A viewBox attribute, which may be NULL. False, with `box` left alone, unless it is valid.
bool svg_read_view_box(svg_job *job, const char *text, lilt_rect *box);

// The transform, about its origin. `bounds` is for `transform-box`.
matrix svg_transform(const svg_context *context, rect bounds);
// A colour faded by `opacity`, with currentColor worked out unless it is simply that of the `svg` node.
uint32_t svg_color(const svg_context *context, uint32_t color, double opacity);

static inline bool svg_declares(const svg_context *context, svg_property property) {
    return context->element->declared >> property & 1;
}

static inline bool svg_is_initial(const svg_context *context, svg_property property) {
    return context->values[property] == context->document->initial[property];
}

// A property's number, or its length in pixels; 0 for a keyword.
static inline double svg_number(const svg_context *context, svg_property property) {
    return svg_property_pixels(context, property, context->values[property]->length);
}

// For a viewport or a marker, which clips unless it says otherwise.
static inline bool svg_clips_overflow(const svg_context *context) {
    if (!svg_declares(context, CSS_OVERFLOW)) return true;
    return !svg_is(context->values[CSS_OVERFLOW], "visible") && !svg_is(context->values[CSS_OVERFLOW], "auto");
}
