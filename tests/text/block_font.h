// A TrueType font made in memory, whose glyphs are rectangles, so that a test knows where each edge falls. In ems:
//
//   ascent 0.8, descent 0.2, and every advance 1
//   "A"  a block from x = 0.1 to 0.9, and from the baseline up to 0.8
//   "B"  the left half of that block
//   "C"  two colour layers: "A" in the text's colour, under "B" in BLOCK_FONT_GREEN
//   " "  blank
#pragma once

#include <lilt/resource.h>

#define BLOCK_FONT_GREEN 0xff10c020u

// `family` is ASCII, of at most 32 characters. The caller frees the data.
lilt_bytes block_font(const char *family);
