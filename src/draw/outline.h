// A polygon laid out for the coverage kernels, in one block of memory. It is built once for a level of detail; a frame
// only transforms it.
#pragma once

#include "path/polyline.h"

typedef struct {
    uint64_t id; // the same for as long as the points are; 0 if they last one frame
    rect bounds;
    uint32_t count;       // of points, padded to a whole number of the widest vectors
    const float *x, *y;   // each contour repeats its first point
    const uint8_t *edges; // bit i: an edge runs from point i to point i + 1
} outline;

size_t outline_size(polyline_view line);
// Fills outline_size bytes, aligned to 16, which then start with the outline. Open contours are closed.
// A polyline with a point that is not finite gives an outline with no points.
const outline *outline_pack(polyline_view line, uint64_t id, void *memory);

// The outline of a stroke along closed contours, with its two sides apart. Added, their windings give the stroke.
// Wherever the stroke is not, their difference is twice the winding of the contours themselves, which gives the fill.
typedef struct {
    const outline *sides[2];
    rect bounds;
} outline_pair;

size_t outline_pair_size(polyline_view stroke);
const outline_pair *outline_pair_pack(polyline_view stroke, void *memory);
