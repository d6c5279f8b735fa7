// The keywords of each property, in the order of their lists. Caps, joins, blend modes and fits use stroke_cap,
// stroke_join, lilt_blend and lilt_fit.
#pragma once

#include "base/error.h"

enum { ISOLATION_AUTO, ISOLATION_ISOLATE };
enum { VISIBILITY_VISIBLE, VISIBILITY_HIDDEN };
enum { POINTER_EVENTS_AUTO, POINTER_EVENTS_NONE };
enum { DISPLAY_FLEX, DISPLAY_NONE };
enum { FILL_RULE_NONZERO, FILL_RULE_EVEN_ODD };
enum { PAINT_ROLE_FILL, PAINT_ROLE_STROKE };
enum { SHAPE_RENDERING_AUTO, SHAPE_RENDERING_CRISP_EDGES };
enum { SAMPLING_SMOOTH, SAMPLING_NEAREST, SAMPLING_CUBIC };
enum { MASK_TYPE_ALPHA, MASK_TYPE_LUMINANCE };
enum { OVERFLOW_VISIBLE, OVERFLOW_HIDDEN, OVERFLOW_SCROLL };
enum { FLEX_COLUMN, FLEX_COLUMN_REVERSE, FLEX_ROW, FLEX_ROW_REVERSE };
enum { FLEX_NOWRAP, FLEX_WRAP, FLEX_WRAP_REVERSE };
// Shared by justifyContent, alignItems, alignSelf and alignContent, each of which accepts some.
enum {
    ALIGN_AUTO,
    ALIGN_FLEX_START,
    ALIGN_CENTER,
    ALIGN_FLEX_END,
    ALIGN_STRETCH,
    ALIGN_BASELINE,
    ALIGN_SPACE_BETWEEN,
    ALIGN_SPACE_AROUND,
    ALIGN_SPACE_EVENLY,
};
enum { POSITION_RELATIVE, POSITION_ABSOLUTE };
enum { DIRECTION_LTR, DIRECTION_RTL, DIRECTION_AUTO };
enum { FONT_STYLE_NORMAL, FONT_STYLE_ITALIC, FONT_STYLE_OBLIQUE };
enum { NUMERIC_NORMAL, NUMERIC_TABULAR };
enum { TEXT_ALIGN_START, TEXT_ALIGN_END, TEXT_ALIGN_LEFT, TEXT_ALIGN_RIGHT, TEXT_ALIGN_CENTER };
enum { TEXT_WRAP_WRAP, TEXT_WRAP_NOWRAP };
enum { TEXT_OVERFLOW_CLIP, TEXT_OVERFLOW_ELLIPSIS };
enum { TEXT_DECORATION_NONE, TEXT_DECORATION_UNDERLINE, TEXT_DECORATION_LINE_THROUGH };
// preserveAspectRatio: ASPECT_MEET or ASPECT_SLICE, plus 3 y + x, where each is 0 for Min, 1 for Mid and 2 for Max.
enum { ASPECT_NONE, ASPECT_MEET, ASPECT_SLICE = ASPECT_MEET + 9 };

typedef struct {
    const char *what;         // for errors, such as "blend mode"
    const char *const *names; // by value; may have NULL gaps
    size_t count;
} keyword_list;

// The words inside values, by lilt_blend, lilt_fit, lilt_paint_type, lilt_spread (a gradient's, then an image's),
// lilt_units, lilt_blur_style and lilt_path_op.
extern const keyword_list blend_keywords, fit_keywords, paint_type_keywords, spread_keywords, tile_keywords,
    units_keywords, blur_style_keywords, path_op_keywords;
extern const keyword_list fill_rule_keywords;

// The other spellings that keyword_find takes in some list, one for each index from 0, and then NULL.
const char *keyword_synonym(size_t index);
// Whether `text` is `name`, but for letter case and stray spaces.
bool keyword_matches(const char *text, const char *name);
// Takes any letter case and stray spaces, and CSS's other spellings, such as "normal" for "src-over". The error for an
// unknown word offers the nearest.
bool keyword_find(const keyword_list *list, const char *text, uint32_t *keyword, lilt_error *error);
