// Images, sampled through any transform.
//
// The general way finds each row and column of texels that a pixel reads, and fetches them one by one. An image whose
// edges are padded, as every image node's are, needs only its points held within it.
#pragma once

#include "cpu/kernels/fine.h"
#include "cpu/kernels/run.h"

typedef struct {
    const uint32_t *pixels;
    int32_t width, height, stride;
    lilt_spread spread_x, spread_y;
} texture;

// The offset of a row or a column that is not there. Any sum with it is negative.
enum { NO_TEXEL = -(1 << 29) };

// The offsets of the texels `shift` past some whole coordinates, along an axis on which texels lie `unit` apart.
static void find_texels(const floats *whole, int count, int shift, int32_t size, int32_t unit, lilt_spread spread,
                        ints *offsets) {
    const float length = (float)size, period = spread == LILT_SPREAD_REFLECT ? 2 * length : length;
    const bool repeats = spread == LILT_SPREAD_REPEAT || spread == LILT_SPREAD_REFLECT;
    for (int i = 0; i < count; i++) {
        floats at = whole[i] + (float)shift;
        if (repeats) {
            at -= period * floor_floats((at + 0.5f) * (1 / period));
            at = min_floats(at, 2 * length - 1 - at);
        }
        floats held = clamp_floats(at, 0, length - 1);
        offsets[i] = round_to_ints(held) * unit;
        if (spread == LILT_SPREAD_DECAL) offsets[i] = select_ints(held == at, offsets[i], all_ints(NO_TEXEL));
    }
}

enum { MOST_TAPS = 4 };

// The texels that the vectors of a run read: `taps` columns and as many rows for each.
typedef struct {
    ints columns[MOST_TAPS][LONGEST_RUN], rows[MOST_TAPS][LONGEST_RUN];
    points past[LONGEST_RUN]; // how far the point lies past the centre of the last texel before it
} footprints;

// Splits each point, less `centre`, into its whole coordinates and the rest.
INLINE void split_points(cursor at, int count, float centre, floats *left, floats *top, points *past) {
    int i = 0;
    do {
        points p = next_points(&at);
        left[i] = floor_floats(p.x - centre);
        top[i] = floor_floats(p.y - centre);
        past[i] = (points){positive_part(p.x - centre - left[i]), positive_part(p.y - centre - top[i])};
    } while (++i < count);
}

INLINE void find_footprints(const texture *image, cursor at, int count, int taps, footprints *out) {
    floats left[LONGEST_RUN], top[LONGEST_RUN];
    split_points(at, count, taps > 1 ? 0.5f : 0, left, top, out->past);
    for (int tap = 0; tap < taps; tap++) {
        int shift = tap - (taps - 1) / 2;
        find_texels(left, count, shift, image->width, 1, image->spread_x, out->columns[tap]);
        find_texels(top, count, shift, image->height, image->stride, image->spread_y, out->rows[tap]);
    }
}

INLINE words fetch(const uint32_t *texels, ints offset) {
    ints present = offset >= 0;
    return gather(texels, offset & present) & (words)present;
}

// Fetches two columns, at once where they lie side by side.
INLINE word_pairs fetch_two(const uint32_t *texels, ints row, ints first, ints second, bool side_by_side) {
    if (side_by_side) return gather_pairs(texels, row + first);
    return (word_pairs){fetch(texels, row + first), fetch(texels, row + second)};
}

INLINE bool lie_side_by_side(const footprints *f, int i, int taps) {
    ints apart = (f->rows[0][i] | f->rows[taps - 1][i]) < 0;
    UNROLL for (int tap = 1; tap < taps; tap++) apart |= f->columns[tap][i] != f->columns[tap - 1][i] + 1;
    return !any_lane(apart);
}

INLINE bool is_padded(const texture *image) {
    return image->spread_x == LILT_SPREAD_PAD && image->spread_y == LILT_SPREAD_PAD;
}

// Of coordinates that are not negative.
INLINE ints whole_part(floats v) {
    return __builtin_convertvector(v, ints);
}

static void sample_nearest(const texture *image, const mapping *m, run r, destination out) {
    const texture t = *image;
    cursor at = cursor_on(m, r);
    if (!is_padded(image)) {
        footprints f;
        find_footprints(image, at, r.count, 1, &f);
        for (int i = 0; i < r.count; i++) put_vector(out, i, fetch(t.pixels, f.rows[0][i] + f.columns[0][i]));
        return;
    }
    // An upright image that is enlarged has all the texels of a vector within one vector of a row.
    const bool enlarged = m->b == 0 && m->a > 0 && m->a < 1 && t.width >= LANES;
    const int last_vector = (t.height - 1) * t.stride + t.width - LANES;
    for (int i = 0; i < r.count; i++) {
        points p = next_points(&at);
        ints offset = whole_part(clamp_floats(p.y, 0, (float)(t.height - 1))) * t.stride +
                      whole_part(clamp_floats(p.x, 0, (float)(t.width - 1)));
        int first = min_int(offset[0], last_vector);
        bool near = enlarged && !any_lane(offset - first >= LANES);
        put_vector(out, i, near ? pick(t.pixels + first, offset - first) : gather(t.pixels, offset));
    }
}

INLINE words mix_texels(word_pairs upper, word_pairs lower, weights across, weights down) {
    return join_channels(mix_channels(mix_channels(split_pixels(upper.first), split_pixels(lower.first), down),
                                      mix_channels(split_pixels(upper.second), split_pixels(lower.second), down),
                                      across));
}

// In a padded image a point is held between the centres of the outermost texels, in fixed point: its whole part is the
// first of two texels, and its fraction the second's weight.
enum { WEIGHT_BITS = 15 };

INLINE mapping to_fixed_point(const mapping *m) {
    const float one = 1 << WEIGHT_BITS;
    return (mapping){m->a * one, m->b * one, m->c * one, m->d * one, (m->e - 0.5f) * one, (m->f - 0.5f) * one};
}

INLINE ints hold_within(floats fixed, int32_t size) {
    const int32_t end = (size - 1) << WEIGHT_BITS;
    return min_ints(round_to_ints(clamp_floats(fixed, 0, (float)end)), all_ints(end - 1));
}

INLINE weights second_weights(ints held) {
    return low_halves(held & FULL_WEIGHT);
}

INLINE void sample_padded(texture t, cursor at, int count, destination out) {
    ints offsets[LONGEST_RUN];
    weights across[LONGEST_RUN], down[LONGEST_RUN];
    for (int i = 0; i < count; i++) {
        points p = next_points(&at);
        ints x = hold_within(p.x, t.width), y = hold_within(p.y, t.height);
        offsets[i] = (y >> WEIGHT_BITS) * t.stride + (x >> WEIGHT_BITS);
        across[i] = second_weights(x);
        down[i] = second_weights(y);
    }
    for (int i = 0; i < count; i++) __builtin_prefetch(t.pixels + offsets[i][LANES - 1] + t.stride);
    for (int i = 0; i < count; i++) {
        word_pairs upper = gather_pairs(t.pixels, offsets[i]), lower = gather_pairs(t.pixels + t.stride, offsets[i]);
        put_vector(out, i, mix_texels(upper, lower, across[i], down[i]));
    }
}

// A row of an upright image reads the same few rows of texels all along, so those are mixed first, once for each
// column.
enum { LONGEST_LINE = 2 * LONGEST_RUN * LANES };

INLINE bool reads_one_line(const texture *image, const mapping *m, run r) {
    // Within these bounds, rounding cannot stretch the line past its room.
    bool upright = m->b == 0 && m->c == 0 && m->a > 0 && m->a < 1.5f && fabsf(m->e) < 0x1p20f;
    return upright && !r.down && is_padded(image) && image->width >= LANES;
}

// Gives the same bytes as sample_padded.
INLINE void sample_padded_line(texture t, cursor at, int count, destination out) {
    ints held[LONGEST_RUN];
    points p = next_points(&at);
    const ints y = hold_within(p.y, t.height);
    held[0] = hold_within(p.x, t.width);
    for (int i = 1; i < count; i++) held[i] = hold_within(next_points(&at).x, t.width);

    uint32_t line[LONGEST_LINE];
    const int last_vector = t.width - LANES, first = min_int(held[0][0] >> WEIGHT_BITS, last_vector);
    const int end = (held[count - 1][LANES - 1] >> WEIGHT_BITS) + 2;
    const uint32_t *upper = t.pixels + (ptrdiff_t)(y[0] >> WEIGHT_BITS) * t.stride, *lower = upper + t.stride;
    for (int next = first; next < end; next += LANES) {
        int x = min_int(next, last_vector);
        __builtin_prefetch(lower + x + t.stride);
        store_words(line + (x - first),
                    mix_pixels(load_words(upper + x), split_pixels(load_words(lower + x)), second_weights(y)));
    }
    for (int i = 0; i < count; i++) {
        word_pairs two = gather_pairs(line, (held[i] >> WEIGHT_BITS) - first);
        put_vector(out, i, mix_pixels(two.first, split_pixels(two.second), second_weights(held[i])));
    }
}

static void sample_bilinear(const texture *image, const mapping *m, run r, destination out) {
    if (is_padded(image) && image->width > 1 && image->height > 1) {
        const mapping fixed = to_fixed_point(m);
        if (reads_one_line(image, m, r)) {
            sample_padded_line(*image, cursor_on(&fixed, r), r.count, out);
        } else {
            sample_padded(*image, cursor_on(&fixed, r), r.count, out);
        }
        return;
    }
    const uint32_t *texels = image->pixels;
    footprints f;
    find_footprints(image, cursor_on(m, r), r.count, 2, &f);
    for (int i = 0; i < r.count; i++) {
        bool side_by_side = lie_side_by_side(&f, i, 2);
        word_pairs upper = fetch_two(texels, f.rows[0][i], f.columns[0][i], f.columns[1][i], side_by_side);
        word_pairs lower = fetch_two(texels, f.rows[1][i], f.columns[0][i], f.columns[1][i], side_by_side);
        put_vector(out, i, mix_texels(upper, lower, to_weights(f.past[i].x), to_weights(f.past[i].y)));
    }
}
