// The inside of a large outline. It is found a strip at a time, but memory likes rows, so it is noted first and then
// painted across.
//
// There is a bit for each block, by rows. A stretch down a strip flips the bit of its first block and that of the
// block after its last, so the bits in force in a row are the exclusive or of all down to it.
#pragma once

#include "cpu/kernels/brush.h"
#include "cpu/kernels/grid.h"

enum { WORD_BITS = 64 };

typedef struct {
    uint64_t *flips; // NULL if the outline is too small to be worth it, or memory is short
    int words_across;
    bool is_empty;
    const grid *grid;
} interior;

INLINE void interior_init(interior *in, const grid *g, workspace *scratch) {
    // A strip of a smaller one leaves its pixels in the nearest cache for the next.
    enum { FEWEST_STRIPS = 192 / LANES, FEWEST_BLOCKS_DOWN = 192 / BLOCK_ROWS };
    *in = (interior){.words_across = g->strips / WORD_BITS + 1, .is_empty = true, .grid = g};
    if (g->strips < FEWEST_STRIPS || g->blocks_down < FEWEST_BLOCKS_DOWN) return;
    const size_t size = (size_t)((g->blocks_down + 1) * in->words_across) * sizeof *in->flips;
    in->flips = workspace_push(scratch, size);
    if (in->flips) memset(in->flips, 0, size);
}

// The run goes down whole blocks.
INLINE void interior_add(interior *in, run r) {
    const size_t strip = (size_t)(r.x - in->grid->left) / LANES, first = (size_t)(r.y - in->grid->top) / BLOCK_ROWS;
    uint64_t *column = in->flips + strip / WORD_BITS, bit = (uint64_t)1 << strip % WORD_BITS;
    column[first * (size_t)in->words_across] ^= bit;
    column[(first + (size_t)r.count / BLOCK_ROWS) * (size_t)in->words_across] ^= bit;
    in->is_empty = false;
}

// The blocks below are most likely next.
INLINE void paint_plain_blocks(const brush *b, run r, weights coverage, bool opaque) {
    const ptrdiff_t stride = b->target.stride;
    const ink with = b->ink;
    const words color = all_words(b->color);
    uint32_t *pixels = surface_at(&b->target, r.x, r.y);
    for (int i = 0; i < r.count; i++, pixels += LANES) {
        UNROLL for (int row = 0; row < BLOCK_ROWS; row++) {
            __builtin_prefetch(pixels + (row + BLOCK_ROWS) * stride, 1, 2);
            if (opaque)
                store_words(pixels + row * stride, color);
            else
                ink_paint(&with, pixels + row * stride, coverage);
        }
    }
}

// The run goes along the blocks' top row.
INLINE void paint_blocks_across(const brush *b, run r, weights coverage) {
    if (b->opaque) {
        paint_plain_blocks(b, r, coverage, true);
    } else if (b->plain) {
        paint_plain_blocks(b, r, coverage, false);
    } else {
        for (int row = 0; row < BLOCK_ROWS; row++, r.y++) paint_evenly(b, r, coverage);
    }
}

static void interior_paint(const interior *in, const brush *b, weights coverage) {
    const grid g = *in->grid;
    uint64_t *bits = in->flips;
    for (int down = 0; down < g.blocks_down; down++) {
        uint64_t before = 0; // the last bit of the word before
        int start = 0;
        for (int word = 0; word < in->words_across; word++, bits++) {
            bits[in->words_across] ^= *bits;
            for (uint64_t changes = *bits ^ (*bits << 1 | before); changes; changes &= changes - 1) {
                const int bit = __builtin_ctzll(changes), strip = word * WORD_BITS + bit;
                if (*bits >> bit & 1)
                    start = strip;
                else
                    paint_blocks_across(
                        b, (run){g.left + start * LANES, g.top + down * BLOCK_ROWS, strip - start, false}, coverage);
            }
            before = *bits >> (WORD_BITS - 1);
        }
    }
}
