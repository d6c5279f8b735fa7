// Copies stretches of a measured contour into another polyline, for trims and dashes.
#pragma once

#include "path/polyline.h"

typedef struct {
    polyline *out;
    contour shape;
    const point *points;
    const uint8_t *smooth;
    const float *lengths;
    double length;
    double snap;      // a cut this near a corner is at the corner: rounding leaves no stub, with a join and a cap
    uint32_t segment; // where the last cut was, and the search for the next one starts
} cutter;

// `finest` is the size of the stretches that will be taken, which snapping must not disturb.
cutter cutter_of(polyline *out, polyline_view line, size_t contour_index, double finest);
// Adds from..to as an open contour; or, if it `continues`, to the end of the last one, across the seam.
bool cutter_take(cutter *c, double from, double to, bool continues);
// Adds the contour as it is.
bool cutter_take_all(cutter *c);
