// Strokes with round caps and joins, straight from their centre line.
//
// Such a stroke is all that lies within half its width of the line. Each segment lowers the squared distances kept for
// the blocks near it, and the blocks are painted at the end, so a stroke that crosses itself is painted once. Blocks
// are given their memory as they are first touched, which keeps a long thin stroke within the cache.
#pragma once

#include "cpu/kernels/brush.h"
#include "cpu/kernels/disc.h"
#include "cpu/kernels/grid.h"

// Starts at zero for "far away", and holds the largest reach^2 - distance^2 so far.
typedef struct {
    floats nearness[BLOCK_ROWS];
} near_block;

enum {
    // A visit of a segment to a block is one word. From its low end: the block's x, the segment, and the block's y.
    X_BITS = 12,
    SEGMENT_BITS = 7,
    Y_SHIFT = 20,
    WIDEST_CAPSULE_TILE = 1 << X_BITS,
    SEGMENTS_AT_ONCE = 1 << SEGMENT_BITS,
    VISITS_AT_ONCE = 512,
    VISITS_ROOM = VISITS_AT_ONCE + TALLEST_TILE / BLOCK_ROWS + 1 + LANES,
    BLOCKS_PAINTED_AT_ONCE = 32,
};
_Static_assert(TALLEST_TILE + (LANES + 1) * BLOCK_ROWS < 1 << (32 - Y_SHIFT), "a block's y fits in a visit");

typedef struct {
    grid grid;
    pixel_rect area;
    float reach;        // beyond this distance there is no coverage
    uint32_t *slot_of;  // for each block; 0 until it is touched
    near_block *slots;  // from 1
    uint32_t *visit_to; // for each slot, a visit to its block
    uint32_t slot_count, visit_count;
    uint32_t visits[VISITS_ROOM];
    struct {
        float x0[SEGMENTS_AT_ONCE], y0[SEGMENTS_AT_ONCE], x1[SEGMENTS_AT_ONCE], y1[SEGMENTS_AT_ONCE];
    } ends;
    struct {
        float x[SEGMENTS_AT_ONCE], y[SEGMENTS_AT_ONCE];   // of the middle
        float dx[SEGMENTS_AT_ONCE], dy[SEGMENTS_AT_ONCE]; // of unit length
        float half_length[SEGMENTS_AT_ONCE];
    } segment;
} capsules;

// From the grid's top left.
INLINE int visit_x(uint32_t visit) {
    return (int)(visit % WIDEST_CAPSULE_TILE);
}

INLINE int visit_y(uint32_t visit) {
    return (int)(visit >> Y_SHIFT);
}

INLINE uint32_t visit_block(const grid *g, uint32_t visit) {
    return (uint32_t)visit_x(visit) / LANES * (uint32_t)g->strip_length + (uint32_t)visit_y(visit) / BLOCK_ROWS;
}

// Rows are reached by steps from the block's top, so blocks must lie at the same rows whatever the area.
INLINE void approach_block(near_block *block, const capsules *all, size_t i, floats centre_x, floats centre_y,
                           floats reach_squared) {
    floats x = centre_x - all->segment.x[i], y = centre_y - all->segment.y[i];
    floats dx = all_floats(all->segment.dx[i]), dy = all_floats(all->segment.dy[i]);
    floats half_length = all_floats(all->segment.half_length[i]);
    floats along = multiply_add(x, dx, y * dy), aside = multiply_add(-x, dy, y * dx);
    UNROLL for (int row = 0; row < BLOCK_ROWS; row++, along += dy, aside += dx) {
        floats beyond = positive_part(abs_floats(along) - half_length);
        floats nearness = multiply_add(-beyond, beyond, multiply_add(-aside, aside, reach_squared));
        block->nearness[row] = max_floats(nearness, block->nearness[row]);
    }
}

// Visits are listed first and made in one flat loop, so that only its end is mispredicted.
static void make_visits(capsules *all) {
    const grid g = all->grid;
    const floats reach_squared = all_floats(all->reach * all->reach);
    const floats first_x = pixel_centres(g.left), first_y = all_floats((float)g.top + 0.5f);
    uint32_t *const slot_of = all->slot_of, *const visit_to = all->visit_to, count = all->slot_count;
    near_block *const slots = all->slots;
    for (const uint32_t *next = all->visits, *end = next + all->visit_count; next < end; next++) {
        const uint32_t visit = *next, block = visit_block(&g, visit);
        uint32_t slot = slot_of[block];
        count += !slot;
        slot |= count & -(uint32_t)!slot;
        slot_of[block] = slot;
        visit_to[slot] = visit;
        const words place = all_words(visit);
        approach_block(&slots[slot], all, visit >> X_BITS & (SEGMENTS_AT_ONCE - 1),
                       first_x + to_floats((ints)(place % WIDEST_CAPSULE_TILE)),
                       first_y + to_floats((ints)(place >> Y_SHIFT)), reach_squared);
    }
    all->slot_count = count;
    all->visit_count = 0;
}

// The pixels near a segment lie in a box, and in a band along its line. Coordinates are from the grid's top left.
typedef struct {
    ints first_x, last_x; // of the box's strips; the last is less than the first if the box is empty
    floats top, bottom;
    points middle;
    floats slope, half_height; // of the band; the height allows for a strip's width
} surroundings;

INLINE ints floor_to_multiple(floats v, int multiple) {
    return round_to_ints(floor_floats(v)) & -multiple;
}

// Works out the segments from `first` on. Lanes that are not `live` get empty surroundings.
INLINE surroundings set_up_segments(capsules *all, int first, ints live) {
    const floats x0 = load_floats(all->ends.x0 + first), x1 = load_floats(all->ends.x1 + first);
    const floats y0 = load_floats(all->ends.y0 + first), y1 = load_floats(all->ends.y1 + first);
    const floats across = x1 - x0, down = y1 - y0, length = sqrt_floats(across * across + down * down);
    const ints is_dot = length <= 0x1p-20f;
    const floats dx = select_floats(is_dot, all_floats(1), across / length);
    const floats dy = select_floats(is_dot, all_floats(0), down / length);
    const points middle = {x0 + across / 2, y0 + down / 2};
    store_floats(all->segment.x + first, middle.x);
    store_floats(all->segment.y + first, middle.y);
    store_floats(all->segment.dx + first, dx);
    store_floats(all->segment.dy + first, dy);
    store_floats(all->segment.half_length + first, length / 2);

    // Rounding stays within the slack. A pixel's centre is half a pixel from its corner.
    const float slack = 0x1p-3f, margin = all->reach + slack - 0.5f, hair = 0x1p-4f, steepest = 16;
    const point origin = {(float)all->grid.left, (float)all->grid.top};
    const rect limit = rect_of_pixels(all->area);
    const floats left = max_floats(min_floats(x0, x1) - margin, all_floats(limit.left)) - origin.x;
    const floats right = min_floats(max_floats(x0, x1) + margin, all_floats(limit.right - hair)) - origin.x;
    const floats top = max_floats(min_floats(y0, y1) - margin, all_floats(limit.top)) - origin.y;
    const floats bottom = min_floats(max_floats(y0, y1) + margin, all_floats(limit.bottom - hair)) - origin.y;
    live &= (left <= right) & (top <= bottom);

    const ints is_steep = abs_floats(dx) * steepest < 1;
    const floats per_x = (floats)((ints)(1 / dx) & ~is_steep), slope = dy * per_x;
    const floats half_height = (all->reach + slack) * abs_floats(per_x) + abs_floats(slope) * ((LANES - 1) / 2.0f);
    return (surroundings){floor_to_multiple(left, LANES) & live,
                          floor_to_multiple(right, LANES) | ~live,
                          top,
                          bottom,
                          {middle.x - origin.x, middle.y - origin.y},
                          slope,
                          select_floats(is_steep, all_floats(4 * GUARD), half_height - 0.5f)};
}

// Lists the blocks that lie in each lane's surroundings, in the strip at that lane's x.
INLINE void list_visits(capsules *all, const surroundings *near, ints x, ints segments) {
    const floats y = (to_floats(x) + LANES / 2.0f - near->middle.x) * near->slope + near->middle.y;
    const ints top = floor_to_multiple(max_floats(y - near->half_height, near->top), BLOCK_ROWS);
    const ints bottom = floor_to_multiple(min_floats(y + near->half_height, near->bottom), BLOCK_ROWS);
    uint32_t firsts[LANES], counts[LANES];
    store_words(firsts, (words)x | (words)segments << X_BITS | (words)top << Y_SHIFT);
    store_ints(counts, (ints)((words)(bottom - top) / BLOCK_ROWS + 1) & (top <= bottom) & (x <= near->last_x));

    const words steps = (words)lane_numbers() * BLOCK_ROWS << Y_SHIFT;
    size_t count = all->visit_count;
    UNROLL for (int i = 0; i < LANES; i++) {
        store_words(all->visits + count, firsts[i] + steps);
        if (__builtin_expect(counts[i] > LANES, false)) {
            for (uint32_t done = LANES; done < counts[i]; done += LANES)
                store_words(all->visits + count + done, firsts[i] + (done * BLOCK_ROWS << Y_SHIFT) + steps);
        }
        count += counts[i];
        if (__builtin_expect(count <= VISITS_AT_ONCE, true)) continue;
        all->visit_count = (uint32_t)count;
        make_visits(all);
        count = 0;
    }
    all->visit_count = (uint32_t)count;
}

// For the first `count` of the ends.
static void approach_segments(capsules *all, int count) {
    // The lanes past the last are not used, but stale ones might be slow to work on.
    for (int i = count; i % LANES; i++) all->ends.x0[i] = all->ends.y0[i] = all->ends.x1[i] = all->ends.y1[i] = 0;
    for (int first = 0; first < count; first += LANES) {
        const ints segments = lane_numbers() + first;
        const surroundings near = set_up_segments(all, first, segments < count);
        for (ints x = near.first_x; any_lane(x <= near.last_x); x += LANES) list_visits(all, &near, x, segments);
    }
    make_visits(all);
}

INLINE bool is_within_guard(far_point p) {
    return fabs(p.x) + fabs(p.y) < GUARD;
}

INLINE void add_segments(capsules *all, const polyline_view *line, const matrix *transform) {
    const matrix m = *transform;
    int count = 0;
    for (const contour *c = line->contours; c < line->contours + line->contour_count; c++) {
        const point *p = line->points + c->first;
        far_point last = c->count ? transform_far(&m, p->x, p->y) : (far_point){0};
        // A contour of one point is a segment of no length.
        for (uint32_t i = c->count > 1; i < c->count; i++) {
            far_point from = last, to = last = transform_far(&m, p[i].x, p[i].y);
            if (!is_within_guard(from) || !is_within_guard(to)) {
                far_point cut[] = {from, to};
                if (!cut_to_guard(&cut[0], &cut[1]) || !cut_to_guard_rows(&cut[0], &cut[1])) continue;
                from = cut[0];
                to = cut[1];
            }
            all->ends.x0[count] = (float)from.x;
            all->ends.y0[count] = (float)from.y;
            all->ends.x1[count] = (float)to.x;
            all->ends.y1[count] = (float)to.y;
            if (++count < SEGMENTS_AT_ONCE) continue;
            approach_segments(all, count);
            count = 0;
        }
    }
    approach_segments(all, count);
}

// A stroke thinner than a pixel never covers more of one than its width.
INLINE floats thin_weight(floats nearness, float radius, float full) {
    const float reach = radius + 0.5f;
    return min_floats(reach - sqrt_floats(reach * reach - nearness), all_floats(min_float(2 * radius, 1))) * full;
}

INLINE floats wide_weight(floats nearness, disc_edge edge, float full) {
    const floats depth = min_floats(nearness * edge.per_depth, all_floats(1));
    const floats rest = multiply_add(depth, all_floats(edge.cube * full), all_floats(edge.square * full));
    return depth * multiply_add(depth, rest, all_floats(edge.linear * full));
}

// Turns the slots from `first` on into weights, leaves them as they were at the start, and sends for their pixels.
INLINE void weigh_blocks(const capsules *all, const surface *target, uint32_t first, uint32_t count, float alpha,
                         bool thin, weights *out) {
    const float radius = all->reach - 0.5f, full = clamp_float(alpha, 0, 1) * FULL_WEIGHT;
    const disc_edge edge = disc_edge_of(radius);
    const uint32_t *const origin = surface_at(target, all->grid.left, all->grid.top), *visit = all->visit_to + first;
    const ptrdiff_t stride = target->stride;
    for (near_block *block = all->slots + first, *end = block + count; block < end; block++, visit++) {
        const uint32_t *pixels = origin + visit_y(*visit) * stride + visit_x(*visit);
        UNROLL for (int row = 0; row < BLOCK_ROWS; row++) {
            __builtin_prefetch(pixels + row * stride);
            const floats nearness = block->nearness[row];
            *out++ = low_halves(
                round_to_ints(thin ? thin_weight(nearness, radius, full) : wide_weight(nearness, edge, full)));
            block->nearness[row] = all_floats(0);
        }
    }
}

static void cut_block(pixel_rect area, int x, int y, weights *coverage) {
    const weights wanted = (weights)lanes_between(x, area.left, area.right);
    for (int row = 0; row < BLOCK_ROWS; row++)
        coverage[row] &= y + row >= area.top && y + row < area.bottom ? wanted : (weights){0};
}

// The weights for a plain brush already hold its alpha.
INLINE void paint_blocks(const capsules *all, const brush *b, uint32_t first, uint32_t count, bool plain,
                         weights *coverage) {
    const grid g = all->grid;
    const pixel_rect area = all->area;
    const surface target = b->target;
    const channels color = b->ink.color;
    uint32_t *const slot_of = all->slot_of;
    for (const uint32_t *visit = all->visit_to + first, *end = visit + count; visit < end; visit++) {
        const int x = g.left + visit_x(*visit), y = g.top + visit_y(*visit);
        slot_of[visit_block(&g, *visit)] = 0;
        if (!pixel_rect_contains(area, (pixel_rect){x, y, x + LANES, y + BLOCK_ROWS})) cut_block(area, x, y, coverage);
        if (plain) {
            uint32_t *pixels = surface_at(&target, x, y);
            UNROLL for (int row = 0; row < BLOCK_ROWS; row++, pixels += target.stride)
                store_words(pixels, mix_pixels(load_words(pixels), color, coverage[row]));
        } else {
            paint_column(b, x, y, BLOCK_ROWS, coverage);
        }
        coverage += BLOCK_ROWS;
    }
}

static void paint_capsules(const brush *b, const capsules *all) {
    const float alpha = b->plain ? b->alpha : 1;
    for (uint32_t first = 1; first <= all->slot_count; first += BLOCKS_PAINTED_AT_ONCE) {
        const uint32_t count = (uint32_t)min_int((int)(all->slot_count + 1 - first), BLOCKS_PAINTED_AT_ONCE);
        weights coverage[BLOCKS_PAINTED_AT_ONCE * BLOCK_ROWS];
        if (all->reach - 0.5f < SMALLEST_CUBIC_RADIUS)
            weigh_blocks(all, &b->target, first, count, alpha, true, coverage);
        else
            weigh_blocks(all, &b->target, first, count, alpha, false, coverage);
        if (b->plain)
            paint_blocks(all, b, first, count, true, coverage);
        else
            paint_blocks(all, b, first, count, false, coverage);
    }
}

static bool draw_centre_line(const canvas *c, const brush *b, const draw_item *item) {
    if (!(item->as.centre_line.width > 0)) return true;
    const pixel_rect area = pixel_rect_intersect(c->scissor, GUARD_RECT);
    for (pixel_rect tile = {0}; next_tile(area, WIDEST_CAPSULE_TILE, &tile);) {
        capsules all;
        all.grid =
            grid_over((pixel_rect){tile.left, tile.top, tile.right, (tile.bottom + BLOCK_ROWS - 1) & -BLOCK_ROWS});
        all.area = tile;
        all.reach = min_float(item->as.centre_line.width, GUARD) / 2 + 0.5f;
        all.slot_count = all.visit_count = 0;
        size_t slots = (grid_blocks(&all.grid) + COLUMN_WIDTH) & -(size_t)COLUMN_WIDTH;
        all.slot_of = workspace_zeros(c->scratch, slots * (sizeof *all.slot_of + sizeof *all.slots));
        all.visit_to = workspace_push(c->scratch, slots * sizeof *all.visit_to);
        if (!all.slot_of || !all.visit_to) return false;
        all.slots = (void *)(all.slot_of + slots);
        add_segments(&all, item->as.centre_line.line, &item->as.centre_line.transform);
        paint_capsules(b, &all);
    }
    return true;
}
