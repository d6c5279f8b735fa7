// From edges to cells: the heart of outline coverage.
//
// A fragment is the part of an edge within one pixel. Whatever lies below it is covered by its width, signed by the
// edge's direction. So it adds to its own pixel's cell the area under it, and the rest of its width to the cell below;
// a sum down the column then gives every pixel's signed coverage.
//
// Each fragment is worked out from its number alone, so a vector takes the next LANES fragments, whichever edges they
// belong to, with no branch. Widths are integers, and one fragment ends exactly where the next begins: an edge adds
// exactly its own width below it, however it is cut up.
#pragma once

#include "cpu/kernels/grid.h"

enum {
    // Coordinates are odd numbers of these, so that no point lies on the boundary of a pixel.
    SUBPIXEL_BITS = 11,
    SUBPIXELS = 1 << SUBPIXEL_BITS,
    // Positions along an edge are finer, and stay true to half a subpixel over this many pixels across plus down.
    FINE_BITS = 20,
    FINE = 1 << FINE_BITS,
    LONGEST_EDGE = 256,
    WIDEST_TILE = 1504,
    // An edge that reaches into the grid starts less than this far left of it. Adding it keeps x positive.
    LEFT_MARGIN = LONGEST_EDGE + COLUMN_WIDTH,
    // A batch is small enough to stay in the first-level cache.
    BATCH_EDGES = 256,
    BATCH_FRAGMENTS = 2048,
    BATCH_ROOM = BATCH_FRAGMENTS + LANES * (LONGEST_EDGE + 8),
    OWNER_RUN = LANES < 8 ? 32 : 4 * LANES,
};
_Static_assert(LEFT_MARGIN + WIDEST_TILE + LONGEST_EDGE + 8 < INT32_MAX / FINE, "positions fit in 32 bits");

// In subpixels, from LEFT_MARGIN left of the grid's top left.
typedef struct {
    ints x0, y0, x1, y1;
} edges;

typedef struct {
    grid grid;
    pixel_rect area;  // whose coverage is wanted
    uint32_t *cells;  // block by block, and then two blocks for the fragments that fall outside the area
    uint8_t *touched; // a mark for each block; NULL if nothing is cut and every block will be painted
    int edge_count, fragment_count;
    const uint32_t *pixels; // the target's, at the grid's top left
    int stride;

    // Each edge is turned to run down, and mirrored if it then runs left: u is x or -x, and it rises. The edge's k-th
    // pixel is where it crosses the k-th of the pixels' diagonals, and from one of those to the next u gains `step`.
    struct {
        uint32_t crossing[BATCH_EDGES + LANES]; // u at the diagonal of the batch's fragment 0, in fine units
        uint32_t step[BATCH_EDGES + LANES];
        uint32_t stretch[BATCH_EDGES + LANES]; // float: from u at the diagonal to u at the pixel's bottom, in subpixels
        uint32_t slope[BATCH_EDGES + LANES];   // float: pixels down for half a subpixel of u; signed as the edge's dx
        uint32_t u0[BATCH_EDGES + LANES], u1[BATCH_EDGES + LANES];
        uint32_t diagonal[BATCH_EDGES + LANES]; // row + column of u, for fragment 0
        int32_t end[BATCH_EDGES + LANES];       // the number of the next edge's first fragment
    } edge;
    uint8_t owner[BATCH_ROOM + OWNER_RUN]; // each fragment's edge
} batch;

// Step 1: adds the first `count` lanes to the batch.
INLINE void set_up_edges(batch *b, edges e, int count) {
    ints rises = e.y1 < e.y0, swap = (e.x0 ^ e.x1) & rises, upper_x = e.x0 ^ swap, lower_x = e.x1 ^ swap;
    ints mirrored = lower_x < upper_x, u0 = (upper_x ^ mirrored) - mirrored, u1 = (lower_x ^ mirrored) - mirrored;
    ints v0 = min_ints(e.y0, e.y1), v1 = max_ints(e.y0, e.y1);

    ints first_diagonal = (u0 >> SUBPIXEL_BITS) + (v0 >> SUBPIXEL_BITS);
    ints fragments = (u1 >> SUBPIXEL_BITS) + (v1 >> SUBPIXEL_BITS) - first_diagonal + 1;
    ints end = running_sum(fragments) + b->fragment_count, first = end - fragments;

    floats share_across = to_floats(u1 - u0) * FINE / to_floats(u1 - u0 + (v1 - v0));
    ints step = round_to_ints(clamp_floats(share_across, 1, FINE - 1));
    floats across = to_floats(step), down = FINE - across;
    ints to_diagonal = SUBPIXELS - (u0 & (SUBPIXELS - 1)) - (v0 & (SUBPIXELS - 1));
    ints crossing = u0 * (FINE / SUBPIXELS) + round_to_ints(across * to_floats(to_diagonal) * (1.0f / SUBPIXELS));

    int at = b->edge_count;
    store_words(b->edge.crossing + at, (words)crossing - (words)first * (words)step);
    store_ints(b->edge.step + at, step);
    store_floats(b->edge.stretch + at, SUBPIXELS / down);
    store_ints(b->edge.slope + at, (ints)(down / across * (0.5f / SUBPIXELS)) | ((e.x1 - e.x0) & INT32_MIN));
    store_ints(b->edge.u0 + at, u0);
    store_ints(b->edge.u1 + at, u1);
    store_ints(b->edge.diagonal + at, first_diagonal - first);
    store_ints(b->edge.end + at, end);
    b->edge_count = at + count;
    b->fragment_count = b->edge.end[at + count - 1];
}

// Step 2: each edge writes its number over its fragments, and over some that the next edges then take back.
INLINE void name_owners(batch *b) {
    words number = {0};
    for (int edge = 0, count = b->edge_count, first = 0; edge < count; edge++, number += 0x01010101) {
        int end = b->edge.end[edge];
        do {
            UNROLL for (size_t i = 0; i < OWNER_RUN; i += sizeof number) store_words(b->owner + first + i, number);
            first += OWNER_RUN;
        } while (first < end);
        first = end;
    }
    // The lanes after the last fragment are not used, but they must belong to some edge.
    store_words(b->owner + b->fragment_count, number - 0x01010101);
}

typedef struct {
    ints column, row; // from the grid's top left
    ints width;       // signed
    floats height;    // above the pixel's bottom, on average; a fraction
} fragments;

// Step 3: fragments `first` and on.
INLINE fragments find_fragments(const batch *b, size_t first, ints number) {
    sequence owner = sequence_at(b->owner + first);
    words step = follow(b->edge.step, owner), slope = follow(b->edge.slope, owner);
    floats stretch = (floats)follow(b->edge.stretch, owner);

    ints crossing = (ints)(follow(b->edge.crossing, owner) + (words)number * step);
    ints pixel = crossing >> FINE_BITS, within = crossing & (FINE - 1), left = pixel * SUBPIXELS;
    // Where the edge's line meets the top and the bottom of this pixel, held to the pixel and to the edge's ends.
    floats at_top = to_floats(within - (ints)step) * stretch, at_bottom = to_floats(within) * stretch;
    ints enters = max_ints(round_to_ints(positive_part(at_top)), (ints)follow(b->edge.u0, owner) - left);
    ints leaves =
        min_ints(round_to_ints(min_floats(at_bottom, all_floats(SUBPIXELS))), (ints)follow(b->edge.u1, owner) - left);

    ints leftwards = (ints)slope >> 31;
    floats height = (at_bottom + at_bottom - to_floats(enters + leaves)) * abs_floats((floats)slope);
    return (fragments){.column = (pixel ^ pixel >> 31) - LEFT_MARGIN,
                       .row = (ints)follow(b->edge.diagonal, owner) + number - pixel,
                       .width = ((leaves - enters) ^ leftwards) - leftwards,
                       .height = min_floats(height, all_floats(1))};
}

// What fragments add, and where. They wait here for a few vectors, so that a processor can be finding some in its
// vector units while it adds others in its scalar ones.
enum { DEPOSIT_DELAY = 2 * LANES, DEPOSIT_RING = 2 * DEPOSIT_DELAY };

typedef struct {
    uint32_t cell[DEPOSIT_RING]; // in bytes
    uint32_t own[DEPOSIT_RING], below[DEPOSIT_RING];
    int32_t pixel[DEPOSIT_RING];
} deposits;

// Step 4. With `cut`, fragments may lie outside the area, which is given from the grid's top left. Those above it still
// count, as if they lay along its top.
INLINE void place_fragments(fragments f, const grid *g, pixel_rect area, bool cut, deposits *out, size_t at) {
    ints own = round_to_ints(to_floats(f.width) * f.height);
    if (cut) {
        own = select_ints(f.row < area.top, f.width, own);
        f.row = max_ints(f.row, all_ints(area.top));
    }
    ints cell = (f.column & -LANES) * (g->strip_length * BLOCK_ROWS - 1) + f.row * LANES + f.column;
    if (cut) {
        ints outside = (f.column < area.left) | (f.column > area.right - 1) | (f.row > area.bottom - 1);
        cell = select_ints(outside, lane_numbers() + (int)grid_blocks(g) * BLOCK_SIZE, cell);
    }
    store_ints(out->cell + at, cell * (int)sizeof(uint32_t));
    store_ints(out->own + at, own);
    store_ints(out->below + at, f.width - own);
}

// Step 5: the only one that takes fragments singly, since neighbours often share a cell. The marks go together after
// the sums, because a byte that is stored again and again between other stores holds them all up.
INLINE void deposit(const deposits *d, size_t at, size_t count, uint32_t *cells, uint8_t *touched, bool marks) {
    size_t offsets[LANES];
    UNROLL for (size_t i = 0; i < count; i++) {
        offsets[i] = d->cell[at + i];
        uint32_t *cell = (uint32_t *)(void *)((char *)cells + offsets[i]);
        cell[0] += d->own[at + i];
        cell[LANES] += d->below[at + i];
    }
    if (!marks) return;
    UNROLL for (size_t i = 0; i < count; i++) touched[offsets[i] / (BLOCK_SIZE * sizeof *cells)] = UINT8_MAX;
}

INLINE void run_batch(batch *b, bool cut, bool marks) {
    name_owners(b);
    const grid g = b->grid;
    const pixel_rect area = pixel_rect_move(b->area, -g.left, -g.top);
    const size_t count = (size_t)b->fragment_count;
    uint32_t *const cells = b->cells;
    uint8_t *const touched = b->touched;
    const uint32_t *const pixels = b->pixels;
    const int stride = b->stride;
    deposits waiting;
    size_t deposited = 0;
    ints number = lane_numbers();
    for (size_t found = 0; found < count; found += LANES, number += LANES) {
        fragments f = find_fragments(b, found, number);
        place_fragments(f, &g, area, cut, &waiting, found % DEPOSIT_RING);
        if (marks) store_words(waiting.pixel + found % DEPOSIT_RING, (words)f.row * (uint32_t)stride + (words)f.column);
        if (found < DEPOSIT_DELAY) continue;
        const size_t at = deposited % DEPOSIT_RING;
        deposit(&waiting, at, LANES, cells, touched, marks);
        // These pixels are painted next and are seldom in a near cache. Neighbours mostly share a line.
        UNROLL for (size_t i = 3; marks && i < LANES; i += 4)
            __builtin_prefetch((const void *)((uintptr_t)pixels + waiting.pixel[at + i] * sizeof *pixels), 0, 2);
        deposited += LANES;
    }
    for (; deposited < count; deposited++) deposit(&waiting, deposited % DEPOSIT_RING, 1, cells, touched, marks);
    b->edge_count = b->fragment_count = 0;
}

static void flush_batch(batch *b, bool cut) {
    if (cut) {
        run_batch(b, true, true);
    } else if (b->touched) {
        run_batch(b, false, true);
    } else {
        run_batch(b, false, false);
    }
}

// Adds the lanes of `live`, none longer than LONGEST_EDGE. A dead lane between live ones becomes a point, which costs
// one fragment and adds nothing.
INLINE void add_short_edges(batch *b, edges e, ints live, bool cut) {
    uint32_t bits = mask_bits(live);
    if (!bits) return;
    if (cut) {
        e.x0 = (e.x0 & live) | 1;
        e.y0 = (e.y0 & live) | 1;
    }
    e.x1 = select_ints(live, e.x1, e.x0);
    e.y1 = select_ints(live, e.y1, e.y0);
    set_up_edges(b, e, 32 - __builtin_clz(bits));
    if (b->edge_count > BATCH_EDGES - LANES || b->fragment_count > BATCH_FRAGMENTS) flush_batch(b, cut);
}
