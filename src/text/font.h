// Choosing fonts, and reading their glyphs. Fonts have no size: every length here is in ems, unhinted, so one font and
// one outline serve every size, and an animated size loads nothing.
#pragma once

#include "style/compound.h"

// The fonts that one thread has in use. Pango and fontconfig start when the first is asked for.
typedef struct font_set font_set;

// An underline or a line-through, from the baseline down.
typedef struct {
    float top, thickness;
} font_rule;

// One face of one file. It lasts as long as its set.
typedef struct {
    struct hb_font_t *shaper;
    uint32_t number; // no other font of the set has it
    float unit;      // ems in one of the shaper's units
    float ascent, descent, line_gap, x_height;
    font_rule underline, line_through;
    bool embolden, slant; // the face lacks what was asked for, and its outlines make up for it
} font;

// A family list, weight and style, with the fonts that they select. It lasts as long as its set.
typedef struct {
    struct _PangoFontDescription *description; // NOLINT(bugprone-reserved-identifier): Pango's own name for it
    const font *primary;                       // gives the metrics; others stand in for characters that it lacks
    bool bold, italic;
    bool covers_ascii; // the primary font alone has all of it
} typeface;

// NULL without memory.
font_set *font_set_create(void);
void font_set_destroy(font_set *fonts);
// Registers the faces of a font file, under `family` unless that is NULL. Typefaces chosen earlier stay as they were.
bool font_set_add(font_set *fonts, const void *bytes, size_t size, const char *family, lilt_error *error);
// `families` is a CSS font list, or NULL for the default. NULL on failure.
const typeface *font_set_choose(font_set *fonts, const char *families, double weight, bool italic, lilt_error *error);

// Turns a bitmap glyph's PNG into an image resource, or gives 0 if it cannot.
typedef uint32_t glyph_image_adder(void *user, const uint8_t *bytes, size_t size);

// Makes a glyph resource as style/compound.h describes, or NULL for a glyph with no ink. False without memory.
bool font_glyph(const font *f, uint32_t index, glyph_image_adder *add_image, void *user, compound **result);
