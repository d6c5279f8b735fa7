// Most of a large outline's bounds is wholly inside it or wholly outside. This finds the pieces that are neither, so
// that only those take room in the winding atlas, and the edges that each of them needs.
//
// The area is cut into upright strips, and those into cells. A cell that no edge comes near has one winding number,
// which is the count of the edges that cross the strip's middle above it.
#pragma once

#include "base/array.h"
#include "base/matrix.h"
#include "draw/outline.h"

static inline bool outline_has_edge(const outline *shape, uint32_t from) {
    return from < shape->count && shape->edges[from / 8] >> from % 8 & 1;
}

// Edges that follow one another in an outline.
typedef struct {
    uint32_t first, count;
    uint32_t previous; // the index of the strip's run before this one. Run 0 is none
} edge_run;

typedef struct {
    int32_t crossings;
    bool is_near_edge;
} strip_cell;

// A zeroed one is empty.
typedef struct {
    pixel_rect area, grid; // the second is in cells
    ARRAY(strip_cell) cells;
    ARRAY(uint32_t) last_runs; // of each strip
    ARRAY(edge_run) runs;
} strips;

typedef struct {
    pixel_rect area;
    bool is_near_edge;
    int32_t winding;   // if it is not
    uint32_t last_run; // of its strip
} strip_piece;

// False without memory.
bool strips_cut(strips *s, const outline *shape, matrix transform, pixel_rect area);
// The pieces fill the area. Start with a cursor of 0; false after the last.
bool strips_next_piece(const strips *s, size_t *cursor, strip_piece *piece);
void strips_finish(strips *s);
