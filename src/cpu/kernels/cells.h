// From cells to pixels: the sums down the columns of cells are painted.
//
// Coverage changes only in the blocks that an edge touched. The gaps between them have the coverage of the row above,
// and are skipped, filled or blended whole. Blocks and gaps are each listed first and painted in one loop, since
// mispredicted branches would otherwise cost as much as the pixels.
#pragma once

#include "cpu/kernels/fragments.h"
#include "cpu/kernels/interior.h"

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
    PAINT_SHADED, // with a brush that is not plain
    PAINT_PLAIN,
    PAINT_OPAQUE,   // one opaque colour, by the non-zero rule
    PAINT_BORDERED, // from two planes of cells, one for each side of a stroke; see outline_pair
} paint_style;

typedef struct {
    const brush *brush;
    interior *inside;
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

INLINE bool is_opaque_style(paint_style style) {
    return style == PAINT_OPAQUE || style == PAINT_BORDERED;
}

// Whether every lane takes the whole of the fill, and nothing else.
INLINE bool is_interior(const painting *p, windings sum, paint_style style) {
    if (style == PAINT_BORDERED) return !any_lane(~takes_fill(sum) | (sum.own + sum.other != 0));
    return !any_lane((ints)winding_weights(sum.own, p->even_odd) != (ints)low_halves(all_ints(INSIDE_WEIGHT)));
}

INLINE void paint_gaps(const painting *p, const places *at, const gaps *list, int count, paint_style style) {
    for (int i = 0; i < count; i++) {
        int block = list->below[i];
        run r = {at->x[block], at->y[block] + BLOCK_ROWS, at->gap[block] * BLOCK_ROWS, true};
        windings sum = {list->sum[i].own, style == PAINT_BORDERED ? list->sum[i].other : all_words(0)};
        if (p->inside->flips && is_interior(p, sum, style))
            interior_add(p->inside, r);
        else if (is_opaque_style(style))
            paint_opaque_gap(p, r, sum, style);
        else
            paint_evenly(p->brush, r, winding_weights(sum.own, p->even_odd));
    }
}

// A call to a shader is dear, so blocks that lie one below another share one.
INLINE void shade_blocks(const brush *b, const places *at, size_t count, const weights *coverage) {
    for (size_t first = 0, end = 1; first < count; first = end++) {
        while (end < count && at->same_strip[end - 1] && !at->has_gap[end - 1]) end++;
        paint_column(b, at->x[first], at->y[first], (int)(end - first) * BLOCK_ROWS, coverage + first * BLOCK_ROWS);
    }
}

// Sums and paints the listed blocks, leaving their cells zero. A vector of entries after the list lies past the last
// strip.
INLINE void paint_cells(const painting p, const batch *from, const uint32_t *list, int count, paint_style style) {
    const ptrdiff_t stride = p.brush->target.stride;
    const ink with = p.brush->ink;
    uint32_t *const all_cells = from->cells, *const all_pixels =
                                                 surface_at(&p.brush->target, from->grid.left, from->grid.top);
    windings sum = {0};
    for (; count > 0; list += BLOCKS_AT_ONCE, count -= BLOCKS_AT_ONCE) {
        const size_t part = (size_t)min_int(count, BLOCKS_AT_ONCE);
        places at;
        gaps found;
        weights coverage[BLOCKS_AT_ONCE * BLOCK_ROWS];
        size_t gap_count = 0;
        find_places(&at, &from->grid, (int)stride, list, (int)part);
        for (size_t i = 0; i < part; i++) {
            uint32_t *cells = all_cells + (size_t)list[i] * BLOCK_SIZE, *pixels = all_pixels + at.pixel[i];
            UNROLL for (int row = 0; row < BLOCK_ROWS; row++, pixels += stride) {
                sum = add_cells(sum, cells + row * LANES, &p, style);
                if (style == PAINT_SHADED)
                    coverage[i * BLOCK_ROWS + row] = winding_weights(sum.own, p.even_odd);
                else if (style == PAINT_PLAIN)
                    ink_paint(&with, pixels, winding_weights(sum.own, p.even_odd));
                else
                    store_words(pixels, paint_opaque(load_words(pixels), sum, with.color, &p, style));
            }
            // The last row's fragments added to the row below, whose block may not be marked.
            sum = add_cells(sum, cells + BLOCK_SIZE, &p, style);

            found.sum[gap_count].own = sum.own;
            if (style == PAINT_BORDERED) found.sum[gap_count].other = sum.other;
            found.below[gap_count] = (uint8_t)i;
            gap_count += (~mask_bits((sum.own | sum.other) == 0) & ((1u << LANES) - 1) & (uint32_t)at.has_gap[i]) != 0;
            words same_strip = all_words((uint32_t)at.same_strip[i]);
            sum = (windings){sum.own & same_strip, sum.other & same_strip};
        }
        if (style == PAINT_SHADED) shade_blocks(p.brush, &at, part, coverage);
        paint_gaps(&p, &at, &found, (int)gap_count, style);
    }
}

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
