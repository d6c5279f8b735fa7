// How outlines and centre lines divide the pixels that they may touch, and the geometry that both share.
//
// A strip is a column one vector wide, and a block is four rows of a strip. Blocks are numbered down each strip in
// turn, and only those that an edge or a segment touches are visited. They line up with the bottom of the grid's area,
// so only the first block of a strip can stick out of it.
#pragma once

#include "cpu/kernels/pixel.h"

enum { BLOCK_ROWS = 4, BLOCK_SIZE = BLOCK_ROWS * LANES };

typedef struct {
    int left, top; // of the first block
    int strips;
    int blocks_down;  // of a strip, that hold pixels
    int strip_length; // in blocks: at least one more, and odd so that strips fall in different sets of the cache
} grid;

INLINE grid grid_over(pixel_rect area) {
    int left = vector_start(area.left), blocks_down = (area.bottom - area.top + BLOCK_ROWS - 1) / BLOCK_ROWS;
    int length = (blocks_down + 1) | 1;
    return (grid){left, area.bottom - blocks_down * BLOCK_ROWS, (area.right - left + LANES - 1) / LANES, blocks_down,
                  length};
}

INLINE uint32_t grid_blocks(const grid *g) {
    return (uint32_t)(g->strips * g->strip_length);
}

// A large area is drawn in tiles, which bounds the memory of a grid and the range of the arithmetic within one.
enum { TALLEST_TILE = 2304 };

// Steps through the tiles of an area, starting from a zeroed one. False after the last.
INLINE bool next_tile(pixel_rect area, int widest, pixel_rect *tile) {
    if (pixel_rect_is_empty(area)) return false;
    if (pixel_rect_is_empty(*tile)) *tile = (pixel_rect){area.left, area.top, area.left, area.top};
    int left = tile->right < area.right ? tile->right : area.left;
    int top = tile->right < area.right ? tile->top : tile->bottom;
    *tile = (pixel_rect){left, top, min_int(vector_start(left) + widest, area.right),
                         min_int(top + TALLEST_TILE, area.bottom)};
    return top < area.bottom;
}

// Geometry is cut to this many pixels from the origin: the same place whatever is being repainted.
enum { GUARD = 1 << 18 };
#define GUARD_RECT ((pixel_rect){-GUARD, -GUARD, GUARD, GUARD})

typedef struct {
    double x, y;
} far_point;

INLINE far_point transform_far(const matrix *m, float x, float y) {
    return (far_point){m->a * x + m->c * y + m->e, m->b * x + m->d * y + m->f};
}

// Moves `p` along the line towards `other` until its x is within the guard. The two do not lie beyond the same side.
INLINE far_point pull_within_guard(far_point p, far_point other) {
    if (fabs(p.x) <= GUARD) return p;
    // Measuring from the nearer end keeps the digits that matter.
    far_point from = fabs(p.x) < fabs(other.x) ? p : other;
    double x = copysign(GUARD, p.x);
    return (far_point){x, from.y + (x - from.x) / (other.x - p.x) * (other.y - p.y)};
}

// Cuts a segment to the guard's range of x. False if none of it is left, or it is not finite.
static bool cut_to_guard(far_point *a, far_point *b) {
    if (!isfinite(a->x - b->x) || !isfinite(a->y - b->y)) return false;
    if (min_double(a->x, b->x) >= GUARD || max_double(a->x, b->x) <= -GUARD) return false;
    far_point start = pull_within_guard(*a, *b);
    *b = pull_within_guard(*b, *a);
    *a = start;
    return true;
}

// The same for y.
static bool cut_to_guard_rows(far_point *a, far_point *b) {
    far_point start = {a->y, a->x}, end = {b->y, b->x};
    if (!cut_to_guard(&start, &end)) return false;
    *a = (far_point){start.y, start.x};
    *b = (far_point){end.y, end.x};
    return true;
}
