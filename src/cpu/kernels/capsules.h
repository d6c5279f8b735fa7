// Strokes with round caps and joins, straight from their centre line.
//
// Such a stroke is all that lies within half its width of the line. Each segment lowers the squared distances kept for
// the blocks near it, and the blocks are painted at the end, so a stroke that crosses itself is painted once. Blocks
// are given their memory as they are first touched, which keeps a long thin stroke within the cache.
#pragma once

#include "cpu/kernels/brush.h"
#include "cpu/kernels/grid.h"

// Starts at zero for "far away", and holds the largest reach^2 - distance^2 so far.
typedef struct {
    floats nearness[BLOCK_ROWS];
} near_block;

typedef struct {
    grid grid;
    pixel_rect area;
    float reach;        // beyond this distance there is no coverage
    uint32_t *slot_of;  // for each block; 0 until it is touched
    near_block *slots;  // from 1
    uint32_t *block_of; // for each slot
    uint32_t count;
} capsules;

typedef struct {
    point from, along;
    point to_fraction; // its dot product with an offset from `from` is the fraction of the way along
} segment;

// Visits the blocks of a rectangle in one flat loop, so that only its end is mispredicted.
INLINE void approach_blocks(capsules *all, segment s, rect near) {
    const grid g = all->grid;
    const rect limit = rect_of_pixels(all->area);
    const float hair = 0x1p-4f;
    near = (rect){max_float(near.left, limit.left), max_float(near.top, limit.top),
                  min_float(near.right, limit.right - hair), min_float(near.bottom, limit.bottom - hair)};
    if (rect_is_none(near)) return;
    const int first_strip = (int)((uint32_t)(near.left - (float)g.left) / LANES);
    const int last_strip = (int)((uint32_t)(near.right - (float)g.left) / LANES);
    const int first_down = (int)((uint32_t)(near.top - (float)g.top) / BLOCK_ROWS);
    const int last_down = (int)((uint32_t)(near.bottom - (float)g.top) / BLOCK_ROWS);

    const float reach_squared = all->reach * all->reach;
    uint32_t *const slot_of = all->slot_of, *const block_of = all->block_of, count = all->count;
    near_block *const slots = all->slots;
    for (int strip = first_strip, down = first_down; strip <= last_strip;) {
        uint32_t block = (uint32_t)(strip * g.strip_length + down), slot = slot_of[block];
        count += !slot;
        slot |= count & -(uint32_t)!slot;
        slot_of[block] = slot;
        block_of[slot] = block;

        floats x = pixel_centres(g.left + strip * LANES) - s.from.x, fraction_x = x * s.to_fraction.x;
        floats top = to_floats(all_ints(g.top + down * BLOCK_ROWS)) + 0.5f - s.from.y;
        UNROLL for (int row = 0; row < BLOCK_ROWS; row++) {
            floats y = top + (float)row, t = clamp_floats(fraction_x + y * s.to_fraction.y, 0, 1);
            floats off_x = x - t * s.along.x, off_y = y - t * s.along.y;
            floats *kept = &slots[slot].nearness[row];
            *kept = max_floats(reach_squared - off_x * off_x - off_y * off_y, *kept);
        }
        int wraps = down == last_down;
        strip += wraps;
        down += 1 + ((first_down - last_down - 1) & -wraps);
    }
    all->count = count;
}

// A long segment is covered by the boxes of short pieces, which only choose the blocks: distances are to the whole.
INLINE void add_segment(capsules *all, point from, point to) {
    const float longest_piece = 24;
    point along = {to.x - from.x, to.y - from.y};
    float inverse = 1 / max_float(along.x * along.x + along.y * along.y, 0x1p-40f);
    segment s = {from, along, {along.x * inverse, along.y * inverse}};
    // A pixel's centre is half a pixel from its corner, and a little is added for rounding.
    float margin = all->reach - 0.375f;
    int pieces = (int)(min_float(fabsf(along.x), fabsf(along.y)) * (1 / longest_piece)) + 1;
    for (int i = 1; i <= pieces; i++) {
        float t = (float)i / (float)pieces;
        to = (point){s.from.x + along.x * t, s.from.y + along.y * t};
        approach_blocks(all, s,
                        (rect){min_float(from.x, to.x) - margin, min_float(from.y, to.y) - margin,
                               max_float(from.x, to.x) + margin, max_float(from.y, to.y) + margin});
        from = to;
    }
}

INLINE void add_segments(capsules *all, const polyline_view *line, const matrix *transform) {
    for (const contour *c = line->contours; c < line->contours + line->contour_count; c++) {
        const point *p = line->points + c->first;
        // A contour of one point is a segment of no length.
        for (uint32_t i = c->count > 1; i < c->count; i++) {
            far_point from = transform_far(transform, p[i - (i > 0)].x, p[i - (i > 0)].y);
            far_point to = transform_far(transform, p[i].x, p[i].y);
            bool near = fabs(from.x) + fabs(from.y) + fabs(to.x) + fabs(to.y) < GUARD;
            if (!near && !(cut_to_guard(&from, &to) && cut_to_guard_rows(&from, &to))) continue;
            add_segment(all, (point){(float)from.x, (float)from.y}, (point){(float)to.x, (float)to.y});
        }
    }
}

// A stroke thinner than a pixel never covers more of one than its width.
INLINE void paint_capsules(const brush *b, const capsules *all, float width) {
    const grid g = all->grid;
    const pixel_rect area = all->area;
    const float reach = all->reach, reach_squared = reach * reach, most = min_float(width, 1);
    for (uint32_t slot = 1; slot <= all->count; slot++) {
        all->slot_of[all->block_of[slot]] = 0;
        block_place place = grid_place(&g, all->block_of[slot]);
        int x = g.left + place.strip * LANES, y = g.top + place.down * BLOCK_ROWS;
        floats limit = (floats)((ints)all_floats(most) & lanes_between(x, area.left, area.right));
        weights coverage[BLOCK_ROWS];
        UNROLL for (int row = 0; row < BLOCK_ROWS; row++) {
            floats *kept = &all->slots[slot].nearness[row];
            coverage[row] = to_weights(min_floats(reach - sqrt_floats(reach_squared - *kept), limit));
            *kept = all_floats(0);
        }
        UNROLL for (int row = 0; row < BLOCK_ROWS - 1; row++) {
            if (y + row < area.top) coverage[row] = (weights){0};
        }
        paint_column(b, x, y, BLOCK_ROWS, coverage);
    }
}

static bool draw_centre_line(const canvas *c, const brush *b, const draw_item *item) {
    if (!(item->as.centre_line.width > 0)) return true;
    const float width = min_float(item->as.centre_line.width, GUARD);
    const pixel_rect area = pixel_rect_intersect(c->scissor, GUARD_RECT);
    for (pixel_rect tile = {0}; next_tile(area, &tile);) {
        capsules all = {.grid = grid_over(tile), .area = tile, .reach = width / 2 + 0.5f};
        size_t slots = (size_t)(all.grid.strips * all.grid.strip_length + COLUMN_WIDTH) & -(size_t)COLUMN_WIDTH;
        all.slot_of = workspace_zeros(c->scratch, slots * (sizeof *all.slot_of + sizeof *all.slots));
        all.block_of = workspace_push(c->scratch, slots * sizeof *all.block_of);
        if (!all.slot_of || !all.block_of) return false;
        all.slots = (void *)(all.slot_of + slots);
        add_segments(&all, item->as.centre_line.line, &item->as.centre_line.transform);
        paint_capsules(b, &all, width);
    }
    return true;
}
