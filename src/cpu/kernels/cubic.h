// Images, sampled from four rows of four texels.
#pragma once

#include "cpu/kernels/sampler.h"

// Mitchell and Netravali's filter with B = C = 1/3, for the four texels about a point `t` past the second. The outer
// two are negative.
INLINE void cubic_weights(floats t, weights result[MOST_TAPS]) {
    floats u = 1 - t;
    result[0] = to_weights(u * u * (7.0f / 18 * u - 1.0f / 3));
    result[1] = to_weights(8.0f / 9 + t * t * (7.0f / 6 * t - 2));
    result[3] = to_weights(t * t * (7.0f / 18 * t - 1.0f / 3));
    result[2] = FULL_WEIGHT + 1 - result[0] - result[1] - result[3];
}

// The negative weights can overshoot what a premultiplied pixel can be.
INLINE words clamped_pixels(channels fine) {
    const halves none = every_half(0);
    halves green_alpha = min_halves(max_halves(fine.green_alpha, none), every_half(255 << CHANNEL_FRACTION));
    halves alpha = high_halves(green_alpha);
    return from_fine((channels){min_halves(max_halves(fine.blue_red, none), alpha), min_halves(green_alpha, alpha)});
}

INLINE words cubic_pixels(const uint32_t *texels, const footprints *f, int i, bool side_by_side) {
    weights across[MOST_TAPS], down[MOST_TAPS];
    cubic_weights(f->past[i].x, across);
    cubic_weights(f->past[i].y, down);
    channels sum = {0};
    for (int tap = 0; tap < MOST_TAPS; tap += 2) {
        channels first = {0}, second = {0};
        UNROLL for (int row = 0; row < MOST_TAPS; row++) {
            word_pairs two =
                fetch_two(texels, f->rows[row][i], f->columns[tap][i], f->columns[tap + 1][i], side_by_side);
            first = add_scaled(first, to_fine(two.first), down[row]);
            second = add_scaled(second, to_fine(two.second), down[row]);
        }
        sum = add_scaled(add_scaled(sum, first, across[tap]), second, across[tap + 1]);
    }
    return clamped_pixels(sum);
}

// The vector at `x` of a row that is padded at both ends.
INLINE words load_padded(const uint32_t *row, int x, int width) {
    if (x >= 0 && x + LANES <= width) return load_words(row + x);
    return gather(row, clamp_ints(lane_numbers() + x, 0, width - 1));
}

// Gives the same bytes as cubic_pixels.
INLINE void sample_cubic_line(texture t, cursor at, int count, destination out) {
    floats left[LONGEST_RUN], top[LONGEST_RUN];
    points past[LONGEST_RUN];
    split_points(at, count, 0.5f, left, top, past);
    const int first = (int)left[0][0], length = (int)left[count - 1][LANES - 1] - first + MOST_TAPS;
    const uint32_t *rows[MOST_TAPS];
    for (int tap = 0; tap < MOST_TAPS; tap++)
        rows[tap] =
            t.pixels + (ptrdiff_t)clamp_float(top[0][0] + (float)(tap - 1), 0, (float)(t.height - 1)) * t.stride;
    weights across[MOST_TAPS], down[MOST_TAPS];
    cubic_weights(past[0].y, down);
    uint32_t blue_red[LONGEST_LINE], green_alpha[LONGEST_LINE];
    for (int x = 0; x < length; x += LANES) {
        channels sum = {0};
        UNROLL for (int tap = 0; tap < MOST_TAPS; tap++) sum =
            add_scaled(sum, to_fine(load_padded(rows[tap], first - 1 + x, t.width)), down[tap]);
        store_words(blue_red + x, (words)sum.blue_red);
        store_words(green_alpha + x, (words)sum.green_alpha);
    }
    for (int i = 0; i < count; i++) {
        const ints column = round_to_ints(left[i]) - first;
        cubic_weights(past[i].x, across);
        channels sum = {0};
        UNROLL for (int tap = 0; tap < MOST_TAPS; tap += 2) {
            word_pairs even = gather_pairs(blue_red + tap, column), odd = gather_pairs(green_alpha + tap, column);
            sum = add_scaled(sum, (channels){(halves)even.first, (halves)odd.first}, across[tap]);
            sum = add_scaled(sum, (channels){(halves)even.second, (halves)odd.second}, across[tap + 1]);
        }
        put_vector(out, i, clamped_pixels(sum));
    }
}

static void sample_cubic(const texture *image, const mapping *m, run r, destination out) {
    if (reads_one_line(image, m, r)) {
        sample_cubic_line(*image, cursor_on(m, r), r.count, out);
        return;
    }
    footprints f;
    find_footprints(image, cursor_on(m, r), r.count, MOST_TAPS, &f);
    for (int i = 0; i < r.count; i++) {
        bool side_by_side = lie_side_by_side(&f, i, MOST_TAPS);
        put_vector(out, i,
                   side_by_side ? cubic_pixels(image->pixels, &f, i, true) : cubic_pixels(image->pixels, &f, i, false));
    }
}
