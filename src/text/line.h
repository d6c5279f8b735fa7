// The inside of a paragraph, and the walk over its lines, for the files of this folder.
#pragma once

#include "text/paragraph.h"

enum {
    GLYPH_HIDDEN = 1 << 0,       // stands for a control character, and is not drawn
    GLYPH_SPACE = 1 << 1,        // may hang past the end of a line
    GLYPH_NEWLINE = 1 << 2,      // ends a hard line
    GLYPH_SOFT_HYPHEN = 1 << 3,  // shows a hyphen if the line breaks after it
    GLYPH_IN_RTL_LINE = 1 << 4,  // its hard line runs right to left
    GLYPH_BREAK_BEFORE = 1 << 5, // a line may start here
    GLYPH_TAB = 1 << 6,          // its `dx` is the distance between stops, and filling a line sets its advance
};

enum { TAB_SPACES = 8 };

// Lengths are in pixels, y down.
typedef struct {
    const font *font;
    float advance, dx, dy;
    uint32_t offset; // in the text, of its cluster: the glyphs that are kept together
    uint32_t span;
    uint16_t index;
    uint8_t level; // of the bidi algorithm: odd runs right to left
    uint8_t flags;
} shaped_glyph;

struct paragraph {
    font_set *fonts;
    ARRAY(shaped_glyph) glyphs; // in the text's order
    char *text;                 // of all the spans
    bool breaks_known;          // they are looked for only once a line is too long
    size_t span_count;
    text_span spans[]; // each one's `text` points into the paragraph's, and runs to where the next starts
};

// A zeroed one stands before the first line.
typedef struct {
    size_t first, end; // the glyphs that show
    size_t next;       // where the next line starts
    shaped_glyph mark; // a hyphen or an ellipsis that follows them, if it has a font
    double width, baseline, bottom;
    uint32_t number; // from 1
    bool right_to_left, squeezed;
} text_line;

// Moves on to the next line. False after the last.
bool line_advance(paragraph *p, const paragraph_format *format, text_line *line);
