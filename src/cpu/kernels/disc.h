// Coverage at a round edge, without a square root.
//
// A pixel whose centre is d from the middle of a disc of radius r is covered by r + 1/2 - d, held to 0..1. Kernels have
// the square of d. Across that one pixel of edge, (r + 1/2)^2 - d^2 runs from 0 to 2r; as a fraction of 2r it is the
// pixel's depth, and coverage is very nearly a cubic in that.
#pragma once

#include "cpu/kernels/pixel.h"

// From this radius up, the cubic is within a level of the root.
#define SMALLEST_CUBIC_RADIUS 1.5f

// depth (linear + depth (square + depth cube)). The terms are not negative, and add up to 1.
typedef struct {
    float per_depth; // 1 / 2r
    float linear, square, cube;
} disc_edge;

// The first terms of the series that inverts depth = coverage + coverage (1 - coverage) / 2r.
INLINE disc_edge disc_edge_of(float radius) {
    const float k = 0.5f / radius;
    return (disc_edge){k, 1 - k + k * k, max_float(k - 3 * k * k, 0), 2 * k * k};
}
