// Filled outlines: edges go into cells, a tile at a time, and the cells are painted.
#pragma once

#include "cpu/kernels/cells.h"
#include "cpu/kernels/edges.h"

// An outline is dense if its area has no more vectors than this.
enum { DENSE_VECTORS = 100, DENSE_VECTORS_PER_POINT = 3 };

typedef enum {
    OUTLINE_WHOLE, // small, and wholly in the area
    OUTLINE_CUT,
    OUTLINE_FAR,
} outline_reach;

// One outline, or the two sides of a bordered shape's stroke.
typedef struct {
    const outline *const *outlines;
    int count;
    const matrix *transform;
    rect bounds;
} figure;

INLINE figure figure_of(const draw_item *item) {
    if (item->kind != DRAW_BORDERED)
        return (figure){&item->as.outline.shape, 1, &item->as.outline.transform, item->as.outline.shape->bounds};
    const outline_pair *stroke = item->as.bordered.stroke;
    return (figure){stroke->sides, 2, &item->as.bordered.transform, stroke->bounds};
}

INLINE void paint_listed(const brush *b, const draw_item *item, const batch *from, const uint32_t *list, int count,
                         interior *inside, size_t plane) {
    const painting p = {b, inside, item->even_odd, item->kind == DRAW_BORDERED ? item->as.bordered.fill : 0, plane};
    if (item->kind == DRAW_BORDERED)
        paint_cells(p, from, list, count, PAINT_BORDERED);
    else if (b->opaque && !item->even_odd)
        paint_cells(p, from, list, count, PAINT_OPAQUE);
    else if (b->plain)
        paint_cells(p, from, list, count, PAINT_PLAIN);
    else
        paint_cells(p, from, list, count, PAINT_SHADED);
    if (inside->is_empty) return;
    brush fill;
    if (item->kind == DRAW_BORDERED)
        brush_init(&fill, &b->target, &(draw_item){.color = p.fill, .alpha = 1, .blend = LILT_BLEND_SRC_OVER});
    interior_paint(inside, item->kind == DRAW_BORDERED ? &fill : b, low_halves(all_ints(INSIDE_WEIGHT)));
}

static bool draw_outline_tile(const canvas *c, const brush *b, const draw_item *item, pixel_rect area,
                              outline_reach reach) {
    const figure shape = figure_of(item);
    batch work;
    work.grid = grid_over(area);
    work.area = area;
    work.pixels = surface_at(c->target, work.grid.left, work.grid.top);
    work.stride = (int)c->target->stride;
    work.edge_count = work.fragment_count = 0;
    const uint32_t blocks = grid_blocks(&work.grid);
    const size_t marks_size = (blocks + 64) & ~(size_t)63, plane = ((size_t)blocks + 1) * BLOCK_SIZE;
    work.touched = workspace_zeros(c->scratch, marks_size + (size_t)shape.count * plane * sizeof *work.cells);
    uint32_t *list = workspace_push(c->scratch, (blocks + LISTED_AT_ONCE + LANES) * sizeof *list);
    if (!work.touched || !list) return false;

    uint32_t *cells = (void *)(work.touched + marks_size);
    bool dense = reach == OUTLINE_WHOLE && item->kind == DRAW_OUTLINE && b->opaque && !item->even_odd &&
                 work.grid.strips * (area.bottom - area.top) <=
                     DENSE_VECTORS + DENSE_VECTORS_PER_POINT * (int)shape.outlines[0]->count;
    if (dense) work.touched = NULL;
    for (int i = shape.count - 1; i >= 0; i--) {
        work.cells = cells + (size_t)i * plane;
        switch (reach) {
        case OUTLINE_WHOLE: add_near_outline(&work, shape.outlines[i], shape.transform, false); break;
        case OUTLINE_CUT: add_near_outline(&work, shape.outlines[i], shape.transform, true); break;
        case OUTLINE_FAR: add_far_outline(&work, shape.outlines[i], shape.transform); break;
        }
        flush_batch(&work, reach != OUTLINE_WHOLE);
        memset(work.cells + (size_t)blocks * BLOCK_SIZE, 0, sizeof(words[2]));
    }
    if (dense) {
        paint_all_cells(b, &work);
        return true;
    }
    work.touched[blocks] = 0;

    interior inside;
    interior_init(&inside, &work.grid, c->scratch);
    int count = list_touched(work.touched, blocks, list);
    store_words(list + count, all_words(blocks));
    paint_listed(b, item, &work, list, count, &inside, plane);
    return true;
}

// How large the numbers get on the way through the transform.
INLINE double largest_term(const matrix *m, rect r) {
    double x = max_float(-r.left, r.right), y = max_float(-r.top, r.bottom);
    double across = fabs(m->a) * x + fabs(m->c) * y + fabs(m->e), down = fabs(m->b) * x + fabs(m->d) * y + fabs(m->f);
    return across + down + (fabs(m->a) + fabs(m->b) + fabs(m->c) + fabs(m->d)) * 0x1p-64;
}

static bool draw_outline(const canvas *c, const brush *b, const draw_item *item) {
    // Below this, single precision is out by less than the margin.
    const float near = 0x1p16f, margin = 0x1p-5f;
    const figure shape = figure_of(item);
    double largest = largest_term(shape.transform, shape.bounds);
    if (rect_is_none(shape.bounds) || !isfinite(largest)) return true;

    pixel_rect area = pixel_rect_intersect(c->scissor, GUARD_RECT);
    outline_reach reach = OUTLINE_FAR;
    if (largest < near) {
        rect r = rect_grow(matrix_apply_rect(*shape.transform, shape.bounds), margin, margin);
        pixel_rect whole = {floor_int(r.left), floor_int(r.top), ceil_int(r.right), ceil_int(r.bottom)};
        bool small = whole.right - whole.left + whole.bottom - whole.top <= LONGEST_EDGE;
        reach = small && pixel_rect_contains(area, whole) ? OUTLINE_WHOLE : OUTLINE_CUT;
        area = pixel_rect_intersect(area, whole);
    }
    for (pixel_rect tile = {0}; next_tile(area, WIDEST_TILE, &tile);) {
        if (!draw_outline_tile(c, b, item, tile, reach)) return false;
    }
    return true;
}
