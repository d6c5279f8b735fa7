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

// How cells become pixels.
typedef enum {
    PAINT_ANY,
    PAINT_OPAQUE,   // one opaque colour, by the non-zero rule
    PAINT_BORDERED, // from two planes of cells, one for each side of a stroke; see outline_pair
} paint_style;

typedef struct {
    const brush *brush;
    bool even_odd;
    uint32_t fill; // if it is bordered
    size_t plane;  // from a cell to its twin for the stroke's other side
} painting;

// The sums so far down a strip. `other` stays zero unless the shape is bordered.
typedef struct {
    words own, other;
} windings;

INLINE windings add_cells(windings sum, uint32_t *cells, const painting *p, paint_style style) {
    sum.own += take_cells(cells);
    if (style == PAINT_BORDERED) sum.other += take_cells(cells + p->plane);
    return sum;
}

// The stroke hides the fill's edge, so each pixel either takes the fill or does not.
INLINE ints takes_fill(windings sum) {
    return abs_ints((ints)(sum.own - sum.other)) > SUBPIXELS;
}

enum { BLOCKS_AT_ONCE = 128 };

// Where some of the listed blocks lie, worked out a vector at a time so that the painting loop has only to read it.
typedef struct {
    int32_t x[BLOCKS_AT_ONCE], y[BLOCKS_AT_ONCE];
    int32_t pixel[BLOCKS_AT_ONCE];      // from the grid's top left
    int32_t gap[BLOCKS_AT_ONCE];        // the blocks between it and the next, or the strip's bottom
    int32_t has_gap[BLOCKS_AT_ONCE];    // a mask
    int32_t same_strip[BLOCKS_AT_ONCE]; // a mask: the next is in its strip
} places;

INLINE void find_places(places *out, const grid *g, int stride, const uint32_t *list, int count) {
    const float per_block = 1 / (float)g->strip_length;
    int i = 0;
    do {
        ints block = load_ints(list + i), to_next = load_ints(list + i + 1) - block;
        ints strip = round_to_ints((to_floats(block) + 0.5f) * per_block - 0.5f);
        ints down = (ints)((words)block - (words)strip * (uint32_t)g->strip_length), to_bottom = g->blocks_down - down;
        ints gap = min_ints(to_next, to_bottom) - 1;
        store_ints(out->x + i, strip * LANES + g->left);
        store_ints(out->y + i, down * BLOCK_ROWS + g->top);
        store_ints(out->pixel + i, down * (BLOCK_ROWS * stride) + strip * LANES);
        store_ints(out->gap + i, gap);
        store_ints(out->has_gap + i, gap > 0);
        store_ints(out->same_strip + i, to_next < to_bottom);
        i += LANES;
    } while (i < count);
}

// The gaps that have any coverage.
typedef struct {
    windings sum[BLOCKS_AT_ONCE + 1];
    uint8_t below[BLOCKS_AT_ONCE + 1]; // which block of the places
} gaps;

INLINE void fill_gap(const surface *target, run r, words color) {
    uint32_t *pixels = surface_at(target, r.x, r.y);
    const ptrdiff_t stride = target->stride;
    for (int row = 0; row < r.count; row += BLOCK_ROWS) {
        UNROLL for (int k = 0; k < BLOCK_ROWS; k++) store_words(pixels + (row + k) * stride, color);
    }
}

// A row of an opaque or a bordered shape. Blocks and gaps both use this, since where one ends and the other begins
// depends on the area, and a pixel must not.
INLINE words paint_opaque(words backdrop, windings sum, channels color, const painting *p, paint_style style) {
    if (style == PAINT_BORDERED)
        backdrop = (words)select_ints(takes_fill(sum), all_ints((int32_t)p->fill), (ints)backdrop);
    return mix_pixels(backdrop, color, winding_weights(sum.own + sum.other, false));
}

INLINE void paint_opaque_gap(const painting *p, run r, windings sum, paint_style style) {
    const brush *b = p->brush;
    ints hides_backdrop = style == PAINT_BORDERED ? takes_fill(sum) : abs_ints((ints)sum.own) >= SUBPIXELS - 1;
    if (!any_lane(~hides_backdrop)) {
        fill_gap(&b->target, r,
                 style == PAINT_BORDERED ? paint_opaque(all_words(0), sum, b->ink.color, p, style)
                                         : all_words(b->color));
        return;
    }
    uint32_t *pixels = surface_at(&b->target, r.x, r.y);
    for (int row = 0; row < r.count; row++, pixels += b->target.stride)
        store_words(pixels, paint_opaque(load_words(pixels), sum, b->ink.color, p, style));
}

INLINE void paint_gaps(const painting *p, const places *at, const gaps *list, int count, paint_style style) {
    for (int i = 0; i < count; i++) {
        int block = list->below[i];
        run r = {at->x[block], at->y[block] + BLOCK_ROWS, at->gap[block] * BLOCK_ROWS, true};
        windings sum = {list->sum[i].own, style == PAINT_BORDERED ? list->sum[i].other : all_words(0)};
        if (style == PAINT_ANY)
            paint_evenly(p->brush, r, winding_weights(sum.own, p->even_odd));
        else
            paint_opaque_gap(p, r, sum, style);
    }
}

// Sums and paints the listed blocks, leaving their cells zero. A vector of entries after the list lies past the last
// strip.
INLINE void paint_cells(const painting p, const batch *from, const uint32_t *list, int count, paint_style style) {
    const ptrdiff_t stride = p.brush->target.stride;
    const channels color = p.brush->ink.color;
    uint32_t *const all_cells = from->cells, *const all_pixels =
                                                 surface_at(&p.brush->target, from->grid.left, from->grid.top);
    windings sum = {0};
    for (; count > 0; list += BLOCKS_AT_ONCE, count -= BLOCKS_AT_ONCE) {
        const size_t part = (size_t)min_int(count, BLOCKS_AT_ONCE);
        places at;
        gaps found;
        size_t gap_count = 0;
        find_places(&at, &from->grid, (int)stride, list, (int)part);
        for (size_t i = 0; i < part; i++) {
            uint32_t *cells = all_cells + (size_t)list[i] * BLOCK_SIZE, *pixels = all_pixels + at.pixel[i];
            weights coverage[BLOCK_ROWS];
            UNROLL for (int row = 0; row < BLOCK_ROWS; row++, pixels += stride) {
                sum = add_cells(sum, cells + row * LANES, &p, style);
                if (style == PAINT_ANY)
                    coverage[row] = winding_weights(sum.own, p.even_odd);
                else
                    store_words(pixels, paint_opaque(load_words(pixels), sum, color, &p, style));
            }
            if (style == PAINT_ANY) paint_column(p.brush, at.x[i], at.y[i], BLOCK_ROWS, coverage);
            // The last row's fragments added to the row below, whose block may not be marked.
            sum = add_cells(sum, cells + BLOCK_SIZE, &p, style);

            found.sum[gap_count].own = sum.own;
            if (style == PAINT_BORDERED) found.sum[gap_count].other = sum.other;
            found.below[gap_count] = (uint8_t)i;
            gap_count += (~mask_bits((sum.own | sum.other) == 0) & ((1u << LANES) - 1) & (uint32_t)at.has_gap[i]) != 0;
            words same_strip = all_words((uint32_t)at.same_strip[i]);
            sum = (windings){sum.own & same_strip, sum.other & same_strip};
        }
        paint_gaps(&p, &at, &found, (int)gap_count, style);
    }
}

// An outline is dense if its area has no more vectors than this.
enum { DENSE_VECTORS = 100, DENSE_VECTORS_PER_POINT = 3 };

// Sums and paints every cell, leaving them zero. Where most blocks are touched, that is quicker than finding out which.
INLINE void paint_all_cells(const brush *b, const batch *from) {
    const grid g = from->grid;
    const pixel_rect area = from->area;
    const surface target = b->target;
    const channels color = b->ink.color;
    for (int strip = 0; strip < g.strips; strip++) {
        uint32_t *cells = from->cells + (size_t)(strip * g.strip_length * BLOCK_ROWS + area.top - g.top) * LANES;
        uint32_t *pixels = surface_at(&target, g.left + strip * LANES, area.top);
        words winding = {0};
        for (int y = area.top; y < area.bottom; y++, cells += LANES, pixels += target.stride) {
            winding += take_cells(cells);
            store_words(pixels, mix_pixels(load_words(pixels), color, winding_weights(winding, false)));
        }
        take_cells(cells);
    }
}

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

    int count = list_touched(work.touched, blocks, list);
    store_words(list + count, all_words(blocks));
    if (item->kind == DRAW_BORDERED)
        paint_cells((painting){b, .fill = item->as.bordered.fill, .plane = plane}, &work, list, count, PAINT_BORDERED);
    else if (b->opaque && !item->even_odd)
        paint_cells((painting){.brush = b}, &work, list, count, PAINT_OPAQUE);
    else
        paint_cells((painting){b, .even_odd = item->even_odd}, &work, list, count, PAINT_ANY);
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
