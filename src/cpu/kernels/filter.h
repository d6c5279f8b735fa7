// The filter steps that work on each pixel alone.
#pragma once

#include "cpu/kernels/blur.h"
#include "cpu/kernels/composite.h"

INLINE words color_matrix(words pixels, const float *numbers) {
    colors in = unpremultiply(to_colors(pixels)), out;
    UNROLL for (int i = RED; i <= ALPHA; i++) {
        const float *row = numbers + 5 * i;
        floats sum = in.of[RED] * row[0] + in.of[GREEN] * row[1] + in.of[BLUE] * row[2] + in.of[ALPHA] * row[3];
        out.of[i] = clamp_floats(sum + row[4], 0, 1);
    }
    return to_pixels(scale_rgb(out, out.of[ALPHA]));
}

INLINE words transfer(words pixels, const uint8_t *tables) {
    colors c = unpremultiply(to_colors(pixels));
    for (int i = RED; i <= ALPHA; i++) {
        words bytes = to_byte(c.of[i], all_floats(1));
        for (int lane = 0; lane < LANES; lane++) bytes[lane] = tables[256 * i + bytes[lane]];
        c.of[i] = to_floats((ints)bytes) * (1.0f / 255);
    }
    return to_pixels(scale_rgb(c, c.of[ALPHA]));
}

INLINE words arithmetic(words input, words backdrop, const float *k) {
    colors a = to_colors(input), b = to_colors(backdrop);
    UNROLL for (int i = RED; i <= ALPHA; i++) a.of[i] =
        k[0] * a.of[i] * b.of[i] + k[1] * a.of[i] + k[2] * b.of[i] + k[3];
    return to_pixels(a);
}

INLINE words filter_pixels(const filter_step *step, words input, words backdrop) {
    switch (step->kind) {
    case FILTER_TINT: return join_channels(scale_channels(split_pixels(all_words(step->color)), alpha_weights(input)));
    case FILTER_COLOR_MATRIX: return color_matrix(input, step->numbers);
    case FILTER_TRANSFER: return transfer(input, step->tables);
    case FILTER_ARITHMETIC: return arithmetic(input, backdrop, step->numbers);
    default:
        if (step->blend == LILT_BLEND_SRC_OVER) return source_over(backdrop, split_pixels(input));
        return blend_pixels(step->blend, input, 1, backdrop);
    }
}

// The canvas is a surface of the step's own, so whole vectors may be stored across its sides.
static bool run_filter_step(const canvas *c, const filter_step *step, const surface *input, const surface *backdrop) {
    if (step->kind == FILTER_BLUR || step->kind == FILTER_ERODE || step->kind == FILTER_DILATE)
        return filter_both_ways(c, step, input);
    for (int y = c->scissor.top; y < c->scissor.bottom; y++) {
        for (int x = vector_start(c->scissor.left); x < c->scissor.right; x += LANES) {
            words result = filter_pixels(step, load_or_transparent(input, x, y), load_or_transparent(backdrop, x, y));
            store_words(surface_at(c->target, x, y), result);
        }
    }
    return true;
}
