// The JSON forms of values, motion and styles. What they point at lasts until reader_release.
#pragma once

#include <lilt/motion.h>

#include "load/reader.h"

// Fills in the value of a lilt_setting whose property is already there.
read_function read_setting;

read_function read_paint;  // lilt_paint_desc
read_function read_filter; // lilt_filter_desc

// Gives each NaN among `count` offsets, `stride` bytes apart, an even share of the way between its neighbours. The ends
// are 0 and 1, as for the stops of a CSS gradient or the keyframes of a web animation.
void spread_offsets(double *offsets, size_t count, size_t stride);

read_function read_transition; // lilt_transition

typedef struct {
    lilt_property property; // given
    lilt_timeline timeline;
} property_timeline;

read_function read_timeline; // property_timeline

// Merges a style object into a lilt_node, and releases the reader's scratch. A failure may leave part of it applied.
read_function apply_style;
