// A paragraph is shaped once, as if each of its hard lines were endless. Breaking it at a width, aligning it and
// cutting it short then only add up advances, so layout can try many widths for little. The price is that no glyph
// changes at a soft break, where kerning across a space is all that could.
#pragma once

#include "style/keyword.h"
#include "text/font.h"

typedef struct paragraph paragraph;

// A stretch of valid UTF-8 in one style.
typedef struct {
    const char *text;
    const typeface *face;
    float size, letter_spacing;
    uint32_t node;      // which its glyphs and rules are painted as
    uint8_t decoration; // TEXT_DECORATION_*
    bool tabular_digits;
} text_span;

// What can change without shaping again.
typedef struct {
    float width; // to break and align in. With INFINITY, lines align about x = 0 as a canvas's do
    float line_height;
    uint32_t max_lines; // 0 for any number
    uint8_t align;      // TEXT_ALIGN_*
    bool wrap, ellipsis;
} paragraph_format;

typedef struct {
    float width, height; // the width is the longest line's
    float baseline;      // of the first line
    uint32_t lines;
    bool squeezed; // a line was wrapped, or left spaces hanging, to fit
} paragraph_size;

// Whether a string is UTF-8 and within the limit. The error names the first bad byte.
bool text_check(const char *text, lilt_error *error);

// The first span, whose text may be empty, is the paragraph's own: it sets the least line height and the look of an
// ellipsis, and its decoration runs through the others. `direction` is DIRECTION_*. NULL on failure.
paragraph *paragraph_shape(font_set *fonts, const text_span *spans, size_t count, int direction, lilt_error *error);
void paragraph_destroy(paragraph *p);

paragraph_size paragraph_measure(paragraph *p, const paragraph_format *format);

// Finds the resource for a glyph, or 0 if it has no ink. False without memory.
typedef bool glyph_binder(void *user, const font *f, uint32_t index, uint32_t *resource);

// Makes a COMPOUND_LIST of glyph runs and rules, and gives the paragraph's box. NULL without memory.
compound *paragraph_place(paragraph *p, const paragraph_format *format, glyph_binder *bind, void *user, rect *box);
