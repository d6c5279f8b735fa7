// A `text` element, laid out as runs: stretches of one span's characters that the engine sets as one line.
//
// Ligatures and joining work within a run. A new span or a position starts another, as does each character that is
// turned or lies on a path.
#pragma once

#include <lilt/resource.h>

#include "svg/build.h"

// The `text` element, or a `tspan`, `a` or `textPath` in it.
typedef struct svg_span {
    svg_context context;
    struct svg_span *parent;
    const struct svg_span *path_span; // the textPath that it is or lies in, or NULL
    size_t first, end;                // its characters, with those of its descendants
    double shift;                     // of its baseline, upwards
    lilt_node node;
} svg_span;

enum { AT_X, AT_Y, AT_DX, AT_DY, AT_ROTATE, AT_COUNT };

typedef struct {
    svg_span *span;
    uint32_t offset;    // in the text's bytes
    float at[AT_COUNT]; // from the lists of those names; NaN where they give nothing
} svg_character;

typedef struct {
    size_t first, end; // its characters
    const char *text;
    lilt_font_desc font;
    lilt_font_metrics metrics;
    lilt_point origin; // of its left end, on the baseline
    double angle;      // about that
    double stretch;    // along the line
    bool dropped;      // it has fallen off its path, or has no size
} svg_run;

typedef struct {
    svg_job *job;
    arena memory;
    ARRAY(char) bytes;
    ARRAY(svg_character) characters;
    ARRAY(svg_span *) spans; // in the document's order, so the `text` is first
    ARRAY(svg_run) runs;
} svg_text;

// Fills in the runs from the characters.
void svg_text_lay_out(svg_text *text);

static inline svg_span *svg_run_span(const svg_text *text, const svg_run *run) {
    return text->characters.items[run->first].span;
}

// The share of a chunk's width that lies to the left of its anchor.
double svg_anchor_share(const svg_context *context);
