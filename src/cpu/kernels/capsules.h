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

// A short piece of a segment, and the blocks near it. Distances are to the whole segment.
typedef struct {
    point middle, direction;
    float half_length;
    int first_strip, last_strip, first_down, last_down;
} piece;

enum { PIECES_AT_ONCE = 64, WIDEST_CAPSULE_TILE = 4096, BLOCKS_AHEAD = 6 };

typedef struct {
    grid grid;
    pixel_rect area;
    float reach;        // beyond this distance there is no coverage
    uint32_t *slot_of;  // for each block; 0 until it is touched
    near_block *slots;  // from 1
    uint32_t *block_of; // for each slot
    uint32_t count;
    int waiting_count;
    piece waiting[PIECES_AT_ONCE];
} capsules;

// Rows are reached by steps from the block's top, so blocks must lie at the same rows whatever the area.
INLINE void approach_block(near_block *block, const piece *s, int left, int top, floats reach_squared) {
    floats x = pixel_centres(left) - s->middle.x, y = to_floats(all_ints(top)) + 0.5f - s->middle.y;
    floats dx = all_floats(s->direction.x), dy = all_floats(s->direction.y);
    floats along = multiply_add(x, dx, y * dy), aside = multiply_add(-x, dy, y * dx);
    UNROLL for (int row = 0; row < BLOCK_ROWS; row++, along += dy, aside += dx) {
        floats beyond = positive_part(abs_floats(along) - s->half_length);
        floats nearness = multiply_add(-beyond, beyond, multiply_add(-aside, aside, reach_squared));
        block->nearness[row] = max_floats(nearness, block->nearness[row]);
    }
}

// Visits the blocks of each piece in one flat loop, so that only its end is mispredicted.
static void approach_waiting(capsules *all) {
    const grid g = all->grid;
    const floats reach_squared = all_floats(all->reach * all->reach);
    uint32_t *const slot_of = all->slot_of, *const block_of = all->block_of, count = all->count;
    near_block *const slots = all->slots;
    for (int i = 0; i < all->waiting_count; i++) {
        const piece s = all->waiting[i];
        for (int strip = s.first_strip, down = s.first_down; strip <= s.last_strip;) {
            uint32_t block = (uint32_t)(strip * g.strip_length + down), slot = slot_of[block];
            count += !slot;
            slot |= count & -(uint32_t)!slot;
            slot_of[block] = slot;
            block_of[slot] = block;

            int left = g.left + strip * LANES, top = g.top + down * BLOCK_ROWS;
            approach_block(&slots[slot], &s, left, top, reach_squared);
            int wraps = down == s.last_down;
            strip += wraps;
            down += 1 + ((s.first_down - s.last_down - 1) & -wraps);
        }
    }
    all->count = count;
    all->waiting_count = 0;
}

INLINE void add_piece(capsules *all, piece s, point from, point to) {
    // A pixel's centre is half a pixel from its corner, and a little is added for rounding.
    const float margin = all->reach - 0.375f, hair = 0x1p-4f;
    const rect limit = rect_of_pixels(all->area);
    rect near = {max_float(min_float(from.x, to.x) - margin, limit.left),
                 max_float(min_float(from.y, to.y) - margin, limit.top),
                 min_float(max_float(from.x, to.x) + margin, limit.right - hair),
                 min_float(max_float(from.y, to.y) + margin, limit.bottom - hair)};
    if (rect_is_none(near)) return;
    near = rect_move(near, (float)-all->grid.left, (float)-all->grid.top);
    s.first_strip = (int)(near.left * (1.0f / LANES));
    s.last_strip = (int)(near.right * (1.0f / LANES));
    s.first_down = (int)(near.top * (1.0f / BLOCK_ROWS));
    s.last_down = (int)(near.bottom * (1.0f / BLOCK_ROWS));
    all->waiting[all->waiting_count++] = s;
    if (all->waiting_count == PIECES_AT_ONCE) approach_waiting(all);
}

// A long diagonal is cut into pieces, whose boxes hold far fewer blocks than its own.
INLINE void add_segment(capsules *all, point from, point to) {
    const float longest_piece = 24;
    const point start = from, along = {to.x - from.x, to.y - from.y};
    float length = sqrtf(along.x * along.x + along.y * along.y);
    piece s = {.middle = {from.x + along.x / 2, from.y + along.y / 2}, .direction = {1, 0}, .half_length = length / 2};
    if (length > 0x1p-20f) s.direction = (point){along.x / length, along.y / length};
    int count = (int)(min_float(fabsf(along.x), fabsf(along.y)) * (1 / longest_piece)) + 1;
    for (int i = 1; i < count; i++) {
        float t = (float)i / (float)count;
        point between = {start.x + along.x * t, start.y + along.y * t};
        add_piece(all, s, from, between);
        from = between;
    }
    add_piece(all, s, from, to);
}

static void add_far_segment(capsules *all, far_point from, far_point to) {
    if (cut_to_guard(&from, &to) && cut_to_guard_rows(&from, &to))
        add_segment(all, (point){(float)from.x, (float)from.y}, (point){(float)to.x, (float)to.y});
}

INLINE void add_segments(capsules *all, const polyline_view *line, const matrix *transform) {
    for (const contour *c = line->contours; c < line->contours + line->contour_count; c++) {
        const point *p = line->points + c->first;
        far_point last = c->count ? transform_far(transform, p->x, p->y) : (far_point){0};
        // A contour of one point is a segment of no length.
        for (uint32_t i = c->count > 1; i < c->count; i++) {
            far_point from = last, to = last = transform_far(transform, p[i].x, p[i].y);
            bool near = fabs(from.x) + fabs(from.y) + fabs(to.x) + fabs(to.y) < GUARD;
            if (near)
                add_segment(all, (point){(float)from.x, (float)from.y}, (point){(float)to.x, (float)to.y});
            else
                add_far_segment(all, from, to);
        }
    }
    approach_waiting(all);
}

// A stroke thinner than a pixel never covers more of one than its width.
INLINE void paint_capsules(const brush *b, const capsules *all, float width) {
    const grid g = all->grid;
    const pixel_rect area = all->area;
    const float reach = all->reach, reach_squared = reach * reach, most = min_float(width, 1);
    for (uint32_t slot = 1, count = all->count; slot <= count; slot++) {
        block_place place = grid_place(&g, all->block_of[slot]);
        all->slot_of[all->block_of[slot]] = 0;
        int x = g.left + place.strip * LANES, y = g.top + place.down * BLOCK_ROWS;
        block_place soon = grid_place(&g, all->block_of[slot + BLOCKS_AHEAD < count ? slot + BLOCKS_AHEAD : count]);
        const uint32_t *later = surface_at(&b->target, g.left + soon.strip * LANES, g.top + soon.down * BLOCK_ROWS);
        UNROLL for (int row = 0; row < BLOCK_ROWS; row++) __builtin_prefetch(later + row * b->target.stride);
        floats limit = (floats)((ints)all_floats(most) & lanes_between(x, area.left, area.right));
        floats *nearness = all->slots[slot].nearness;
        weights coverage[BLOCK_ROWS];
        UNROLL for (int row = 0; row < BLOCK_ROWS; row++) {
            coverage[row] = to_weights(min_floats(reach - sqrt_floats(reach_squared - nearness[row]), limit));
            nearness[row] = all_floats(0);
        }
        if (y >= area.top && y + BLOCK_ROWS <= area.bottom) {
            paint_column(b, x, y, BLOCK_ROWS, coverage);
        } else {
            int top = max_int(y, area.top);
            paint_column(b, x, top, min_int(y + BLOCK_ROWS, area.bottom) - top, coverage + (top - y));
        }
    }
}

static bool draw_centre_line(const canvas *c, const brush *b, const draw_item *item) {
    if (!(item->as.centre_line.width > 0)) return true;
    const float width = min_float(item->as.centre_line.width, GUARD);
    const pixel_rect area = pixel_rect_intersect(c->scissor, GUARD_RECT);
    for (pixel_rect tile = {0}; next_tile(area, WIDEST_CAPSULE_TILE, &tile);) {
        capsules all;
        all.grid =
            grid_over((pixel_rect){tile.left, tile.top, tile.right, (tile.bottom + BLOCK_ROWS - 1) & -BLOCK_ROWS});
        all.area = tile;
        all.reach = width / 2 + 0.5f;
        all.count = all.waiting_count = 0;
        size_t slots = (grid_blocks(&all.grid) + COLUMN_WIDTH) & -(size_t)COLUMN_WIDTH;
        all.slot_of = workspace_zeros(c->scratch, slots * (sizeof *all.slot_of + sizeof *all.slots));
        all.block_of = workspace_push(c->scratch, slots * sizeof *all.block_of);
        if (!all.slot_of || !all.block_of) return false;
        all.slots = (void *)(all.slot_of + slots);
        add_segments(&all, item->as.centre_line.line, &item->as.centre_line.transform);
        paint_capsules(b, &all, width);
    }
    return true;
}
