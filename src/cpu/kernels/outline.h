// Filled outlines: edges go into cells, and sums down the columns of cells are painted.
//
// Coverage changes only in the blocks that an edge touched. The gaps between them have the coverage of the row above,
// and are skipped, filled or blended whole. Blocks and gaps are each listed first and painted in one loop, since
// mispredicted branches would otherwise cost as much as the pixels.
#pragma once

#include "cpu/kernels/brush.h"
#include "cpu/kernels/edges.h"

// Lists the touched blocks in order, and clears their marks. May write a few entries past those it counts.
enum { LISTED_AT_ONCE = 8 };

INLINE int list_touched(uint8_t *touched, uint32_t blocks, uint32_t *list) {
    const uint64_t last_bit = (uint64_t)1 << 63;
    int count = 0;
    for (uint32_t first = 0; first < blocks; first += 64) {
        uint64_t bits = 0;
        UNROLL for (size_t i = 0; i < 64; i += sizeof(words)) bits |= byte_bits(load_words(touched + first + i)) << i;
        if (!bits) continue;
        memset(touched + first, 0, 64);
        uint32_t *next = list + count;
        count += __builtin_popcountll(bits);
        do {
            UNROLL for (int i = 0; i < LISTED_AT_ONCE; i++, bits &= bits - 1) *next++ =
                first + (uint32_t)__builtin_ctzll(bits | last_bit);
        } while (bits);
    }
    return count;
}

// The weight of a pixel that is wholly inside.
enum { INSIDE_WEIGHT = (SUBPIXELS - 1) * (FULL_WEIGHT + 1) / SUBPIXELS };

INLINE weights winding_weights(words winding, bool even_odd) {
    if (even_odd) winding = ((winding + SUBPIXELS) & (2 * SUBPIXELS - 1)) - SUBPIXELS;
    return low_halves(min_ints(abs_ints((ints)winding), all_ints(SUBPIXELS - 1))) * (INSIDE_WEIGHT / (SUBPIXELS - 1));
}

INLINE words take_cells(uint32_t *cells) {
    words v = load_words(cells);
    store_words(cells, all_words(0));
    return v;
}

enum { GAPS_AT_ONCE = 128 };

typedef struct {
    words winding[GAPS_AT_ONCE + 1];
    struct {
        int x, y, blocks;
    } place[GAPS_AT_ONCE + 1];
} gaps;

INLINE void paint_gaps(const brush *b, const gaps *list, int count, bool even_odd) {
    const words color = all_words(b->color);
    const ptrdiff_t stride = b->target.stride;
    for (int i = 0; i < count; i++) {
        run r = {list->place[i].x, list->place[i].y, list->place[i].blocks * BLOCK_ROWS, true};
        weights coverage = winding_weights(list->winding[i], even_odd);
        if (!b->opaque || any_lane((ints)coverage != INSIDE_WEIGHT * 0x10001)) {
            paint_evenly(b, r, coverage);
            continue;
        }
        uint32_t *pixels = surface_at(&b->target, r.x, r.y);
        for (int row = 0; row < r.count; row += BLOCK_ROWS) {
            UNROLL for (int k = 0; k < BLOCK_ROWS; k++) store_words(pixels + (row + k) * stride, color);
        }
    }
}

// Sums and paints the listed blocks, leaving their cells zero. `list[count]` lies past the last strip.
INLINE void paint_cells(const brush *b, const batch *from, const uint32_t *list, int count, bool even_odd,
                        bool opaque) {
    const grid g = from->grid;
    const surface target = b->target;
    const channels color = b->ink.color;
    uint32_t *const all_cells = from->cells;
    words winding = {0};
    for (int first = 0; first < count; first += GAPS_AT_ONCE) {
        gaps found;
        int gap_count = 0;
        for (int i = first, end = min_int(first + GAPS_AT_ONCE, count); i < end; i++) {
            block_place place = grid_place(&g, list[i]);
            int x = g.left + place.strip * LANES, y = g.top + place.down * BLOCK_ROWS;
            uint32_t *cells = all_cells + (size_t)list[i] * BLOCK_SIZE, *pixels = surface_at(&target, x, y);
            weights coverage[BLOCK_ROWS];
            UNROLL for (int row = 0; row < BLOCK_ROWS; row++, pixels += target.stride) {
                winding += take_cells(cells + row * LANES);
                coverage[row] = winding_weights(winding, even_odd);
                if (opaque) store_words(pixels, mix_pixels(load_words(pixels), color, coverage[row]));
            }
            if (!opaque) paint_column(b, x, y, BLOCK_ROWS, coverage);
            // The last row's fragments added to the row below, whose block may not be marked.
            winding += take_cells(cells + BLOCK_SIZE);

            int to_next = (int)(list[i + 1] - list[i]), to_bottom = g.blocks_down - place.down;
            int between = min_int(to_next, to_bottom) - 1;
            found.winding[gap_count] = winding;
            found.place[gap_count].x = x;
            found.place[gap_count].y = y + BLOCK_ROWS;
            found.place[gap_count].blocks = between;
            gap_count += (between > 0) & any_lane(winding != 0);
            winding &= -(uint32_t)(to_next < to_bottom);
        }
        paint_gaps(b, &found, gap_count, even_odd);
    }
}

typedef enum {
    OUTLINE_WHOLE, // small, and wholly in the area
    OUTLINE_CUT,
    OUTLINE_FAR,
} outline_reach;

static bool draw_outline_tile(const canvas *c, const brush *b, const draw_item *item, pixel_rect area,
                              outline_reach reach) {
    batch work;
    work.grid = grid_over(area);
    work.area = area;
    work.pixels = surface_at(c->target, work.grid.left, work.grid.top);
    work.stride = (int)c->target->stride;
    work.edge_count = work.fragment_count = 0;
    const uint32_t blocks = grid_blocks(&work.grid);
    const size_t marks_size = (blocks + 64) & ~(size_t)63;
    work.touched = workspace_zeros(c->scratch, marks_size + (blocks + 1) * sizeof(words[BLOCK_ROWS]));
    uint32_t *list = workspace_push(c->scratch, (blocks + LISTED_AT_ONCE) * sizeof *list);
    if (!work.touched || !list) return false;
    work.cells = (void *)(work.touched + marks_size);

    const outline *shape = item->as.outline.shape;
    switch (reach) {
    case OUTLINE_WHOLE: add_near_outline(&work, shape, &item->as.outline.transform, false); break;
    case OUTLINE_CUT: add_near_outline(&work, shape, &item->as.outline.transform, true); break;
    case OUTLINE_FAR: add_far_outline(&work, shape, &item->as.outline.transform); break;
    }
    flush_batch(&work, reach != OUTLINE_WHOLE);
    memset(work.cells + (size_t)blocks * BLOCK_SIZE, 0, sizeof(words[2]));
    work.touched[blocks] = 0;

    int count = list_touched(work.touched, blocks, list);
    list[count] = blocks;
    if (b->opaque && !item->even_odd) {
        paint_cells(b, &work, list, count, false, true);
    } else {
        paint_cells(b, &work, list, count, item->even_odd, false);
    }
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
    const outline *shape = item->as.outline.shape;
    double largest = largest_term(&item->as.outline.transform, shape->bounds);
    if (!shape->count || !isfinite(largest)) return true;

    pixel_rect area = pixel_rect_intersect(c->scissor, GUARD_RECT);
    outline_reach reach = OUTLINE_FAR;
    if (largest < near) {
        rect r = rect_grow(matrix_apply_rect(item->as.outline.transform, shape->bounds), margin, margin);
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
