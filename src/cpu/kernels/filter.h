// Runs one step of a filter. Those that work on each pixel alone are here.
#pragma once

#include "cpu/kernels/blur.h"
#include "cpu/kernels/composite.h"
#include "cpu/kernels/mask.h"
#include "cpu/kernels/morphology.h"

enum { MATRIX_COLUMNS = 5, TABLE_ENTRIES = 256 };

INLINE words color_matrix(words pixels, const float *numbers) {
    colors in = straight_colors(pixels), out;
    UNROLL for (int i = RED; i <= ALPHA; i++, numbers += MATRIX_COLUMNS) {
        floats sum = all_floats(numbers[MATRIX_COLUMNS - 1]);
        UNROLL for (int k = RED; k <= ALPHA; k++) sum = multiply_add(in.of[k], all_floats(numbers[k]), sum);
        out.of[i] = clamp_floats(sum, 0, 1);
    }
    return to_pixels(scale_rgb(out, out.of[ALPHA]));
}

// The tables are read as words, of four entries each.
INLINE words transfer(words pixels, const uint32_t *tables) {
    colors c = straight_colors(pixels);
    UNROLL for (int i = RED; i <= ALPHA; i++) {
        ints entry = (ints)to_bytes(min_floats(c.of[i], all_floats(1))) + TABLE_ENTRIES * i;
        words bytes = gather(tables, entry >> 2) >> (words)((entry & 3) * 8) & 255;
        c.of[i] = to_floats((ints)bytes) * (1.0f / 255);
    }
    return to_pixels(scale_rgb(c, c.of[ALPHA]));
}

INLINE words arithmetic(words input, words backdrop, const float *k) {
    colors a = premultiplied_colors(input), b = premultiplied_colors(backdrop);
    UNROLL for (int i = ALPHA; i >= RED; i--) {
        floats sum = k[0] * a.of[i] * b.of[i] + k[1] * a.of[i] + k[2] * b.of[i] + k[3];
        a.of[i] = min_floats(positive_part(sum), i == ALPHA ? all_floats(1) : a.of[ALPHA]);
    }
    return to_pixels(a);
}

// What a step needs beside its pixels. It is a copy, which the compiler knows that stores to pixels leave alone.
typedef union {
    channels color;
    float numbers[4 * MATRIX_COLUMNS];
    uint32_t tables[TABLE_ENTRIES];
} step_constants;

INLINE words recolored(filter_kind kind, const step_constants *k, words pixels) {
    if (kind == FILTER_TINT) return join_channels(scale_channels(k->color, alpha_weights(pixels)));
    return kind == FILTER_COLOR_MATRIX ? color_matrix(pixels, k->numbers) : transfer(pixels, k->tables);
}

// The input holds the canvas's pixels, and may be its target. Drawings are mostly stretches of one colour or of none,
// so the dearer steps reuse their last result.
INLINE void recolor_rows(const canvas *c, filter_kind kind, const step_constants *k, const surface *input) {
    const int left = vector_start(c->scissor.left), width = c->scissor.right - left;
    words last = {0}, result = recolored(kind, k, last);
    for (int y = c->scissor.top; y < c->scissor.bottom; y++) {
        const uint32_t *from = surface_at(input, left, y);
        uint32_t *to = surface_at(c->target, left, y);
        for (int x = 0; x < width; x += LANES) {
            words pixels = load_words(from + x);
            if (kind == FILTER_TINT || any_lane(pixels != last)) result = recolored(kind, k, pixels);
            store_words(to + x, result);
            last = pixels;
        }
    }
}

static void combine_arithmetically(const canvas *c, const surface *input, const float *numbers) {
    for (int y = c->scissor.top; y < c->scissor.bottom; y++) {
        for (int x = vector_start(c->scissor.left); x < c->scissor.right; x += LANES) {
            uint32_t *pixels = surface_at(c->target, x, y);
            store_words(pixels, arithmetic(load_words(surface_at(input, x, y)), load_words(pixels), numbers));
        }
    }
}

// Points at a copy of the input over the whole canvas, unless it has all those pixels itself.
static void widen_into(const canvas *c, const surface *spare, const surface **input) {
    if (pixel_rect_contains((*input)->bounds, c->scissor)) return;
    surface_copy(spare, *input, c->scissor);
    *input = spare;
}

static void blend_whole(const canvas *c, const surface *source, lilt_blend mode) {
    const int left = vector_start(c->scissor.left);
    const weights full = all_weights(1);
    blend_job job = {.step = LANES,
                     .count = round_up(c->scissor.right - left, LANES) / LANES,
                     .coverage = vectors_of(&full, false),
                     .alpha = full};
    for (int y = c->scissor.top; y < c->scissor.bottom; y++) {
        job.pixels = surface_at(c->target, left, y);
        job.source = vectors_of(surface_at(source, left, y), true);
        blend_vectors(mode, &job);
    }
}

static bool combine(const canvas *c, const filter_step *step, const surface *input, const surface *backdrop) {
    if (backdrop->pixels != c->target->pixels) surface_copy(c->target, backdrop, c->scissor);
    if (step->kind == FILTER_BLEND && !tells_alpha_from_coverage(step->blend)) {
        draw_shifted_picture(c, &(picture){.pixels = *input}, 0, 0, 1, step->blend);
        return true;
    }
    surface spare;
    if (!workspace_push_surface(c->scratch, c->scissor, &spare)) return false;
    widen_into(c, &spare, &input);
    if (step->kind == FILTER_BLEND) {
        blend_whole(c, input, step->blend);
    } else {
        combine_arithmetically(c, input, step->numbers);
    }
    return true;
}

static void recolor(const canvas *c, const filter_step *step, const surface *input) {
    widen_into(c, c->target, &input);
    step_constants k;
    if (step->kind == FILTER_TINT) {
        k.color = split_pixels(all_words(step->color));
        recolor_rows(c, FILTER_TINT, &k, input);
    } else if (step->kind == FILTER_COLOR_MATRIX) {
        memcpy(k.numbers, step->numbers, sizeof k.numbers);
        recolor_rows(c, FILTER_COLOR_MATRIX, &k, input);
    } else {
        memcpy(k.tables, step->tables, sizeof k.tables);
        recolor_rows(c, FILTER_TRANSFER, &k, input);
    }
}

// The canvas is a surface of the step's own, so whole vectors may be stored across its sides.
static bool run_filter_step(const canvas *c, const filter_step *step, const surface *input, const surface *backdrop) {
    switch (step->kind) {
    case FILTER_BLUR: return blur(c, input, step->x, step->y);
    case FILTER_ERODE:
    case FILTER_DILATE: return morph(c, input, step->x, step->y, step->kind == FILTER_ERODE);
    case FILTER_BLEND:
    case FILTER_ARITHMETIC: return combine(c, step, input, backdrop);
    default: recolor(c, step, input); return true;
    }
}
