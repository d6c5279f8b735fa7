// SVG's properties, and declarations: a property with a value that has been checked and parsed.
//
// A declaration is parsed once, however many elements a rule gives it to or a `use` repeats it. One that is not valid
// is never made, so the next in the cascade shows, as in a browser.
#pragma once

#include <string.h>

#include "svg/document.h"
#include "svg/scan.h"

typedef enum {
    CSS_NONE, // the name is not a property's
    // Inherited, and inherited by nodes too.
    CSS_FILL,
    CSS_STROKE,
    CSS_FILL_OPACITY,
    CSS_STROKE_OPACITY,
    CSS_FILL_RULE,
    CSS_STROKE_WIDTH,
    CSS_STROKE_LINECAP,
    CSS_STROKE_LINEJOIN,
    CSS_STROKE_MITERLIMIT,
    CSS_STROKE_DASHARRAY,
    CSS_STROKE_DASHOFFSET,
    CSS_PAINT_ORDER,
    CSS_SHAPE_RENDERING,
    CSS_VISIBILITY,
    CSS_POINTER_EVENTS,
    CSS_COLOR,
    // Inherited.
    CSS_CLIP_RULE,
    CSS_MARKER_START,
    CSS_MARKER_MID,
    CSS_MARKER_END,
    CSS_IMAGE_RENDERING,
    CSS_COLOR_INTERPOLATION_FILTERS,
    CSS_FONT_FAMILY,
    CSS_FONT_SIZE,
    CSS_FONT_WEIGHT,
    CSS_FONT_STYLE,
    CSS_LETTER_SPACING,
    CSS_WORD_SPACING,
    CSS_TEXT_ANCHOR,
    CSS_TEXT_DECORATION,
    CSS_DIRECTION,
    CSS_DOMINANT_BASELINE,
    CSS_WHITE_SPACE,
    // Not inherited.
    CSS_DISPLAY,
    CSS_OPACITY,
    CSS_TRANSFORM,
    CSS_TRANSFORM_ORIGIN,
    CSS_TRANSFORM_BOX,
    CSS_CLIP_PATH,
    CSS_MASK,
    CSS_MASK_TYPE,
    CSS_FILTER,
    CSS_MIX_BLEND_MODE,
    CSS_ISOLATION,
    CSS_OVERFLOW,
    CSS_VECTOR_EFFECT,
    CSS_STOP_COLOR,
    CSS_STOP_OPACITY,
    CSS_FLOOD_COLOR,
    CSS_FLOOD_OPACITY,
    CSS_ALIGNMENT_BASELINE,
    CSS_BASELINE_SHIFT,
    CSS_BACKGROUND_COLOR,
    // A shape's geometry, where a style overrides the attribute.
    CSS_X,
    CSS_Y,
    CSS_WIDTH,
    CSS_HEIGHT,
    CSS_CX,
    CSS_CY,
    CSS_R,
    CSS_RX,
    CSS_RY,
    CSS_COUNT,
    // Names that give no value of their own.
    CSS_FONT = CSS_COUNT,
    CSS_MARKER,
    CSS_UNSUPPORTED,
    CSS_UNSUPPORTED_IN_STYLE, // as an attribute it is not a property
    CSS_CUSTOM,
    CSS_NAME_COUNT,

    CSS_LAST_OF_NODES = CSS_COLOR,
    CSS_FIRST_NOT_INHERITED = CSS_DISPLAY,
} svg_property;

_Static_assert(CSS_COUNT <= 64, "an element keeps a bit for each property");

typedef enum {
    FORM_INHERIT,
    FORM_KEYWORD,  // text: the word, as the property's list spells it
    FORM_LENGTH,   // length: a number too
    FORM_COLOR,    // color
    FORM_LINK,     // link, which may be NULL; color: a paint's fallback
    FORM_TEXT,     // text
    FORM_MATRIX,   // transform
    FORM_VARIABLE, // link: the property's name; text: a value that has var() in it, or a custom property's
} svg_form;

struct svg_declaration {
    uint8_t property; // svg_property
    uint8_t form;     // svg_form
    bool important;
    uint32_t color;
    const char *text;
    union {
        svg_length length;
        const svg_atom *link;
        const matrix *transform;
    };
};

typedef ARRAY(const svg_declaration *) svg_declarations;

typedef enum { FROM_ATTRIBUTE, FROM_STYLE, FROM_IMPORTANT_STYLE } svg_origin;

// Gives the properties' names their meanings, and fills in their initial values.
void svg_declarations_init(svg_document *document);
// Appends what `name: text` declares, which for a shorthand is several things. `text` lasts as long as the document.
void svg_declare(svg_document *document, svg_declarations *list, const svg_atom *name, const char *text,
                 svg_origin origin);

static inline bool svg_is(const svg_declaration *declaration, const char *keyword) {
    return declaration->form == FORM_KEYWORD && !strcmp(declaration->text, keyword);
}

// The element that a declaration links to, if it has this tag.
static inline svg_element *svg_target(const svg_declaration *declaration, svg_tag tag) {
    svg_element *target = declaration->form == FORM_LINK && declaration->link ? declaration->link->element : NULL;
    return target && target->tag == tag ? target : NULL;
}

typedef enum { LAYER_FILL, LAYER_STROKE, LAYER_MARKERS, LAYER_COUNT } svg_layer;

// These read values that are kept as text, and say whether they are valid.
bool svg_parse_paint_order(const char *text, svg_layer order[LAYER_COUNT]);
bool svg_parse_origin(const char *text, svg_length origin[2]);
