// Arithmetic on a vector of premultiplied pixels.
//
// Bytes are split into even and odd ones, so that each has 16 bits to work in and nothing has to change lanes. They are
// scaled by weights: fractions of 32768, the same in both halves of a pixel's lane. A weight of zero changes nothing,
// which is how kernels store whole vectors across the edges of a shape or a scissor.
#pragma once

#include "cpu/kernels.h"
#include "cpu/vector/types.h"

enum { FULL_WEIGHT = 32767 };
typedef halves weights;

typedef struct {
    halves blue_red, green_alpha;
} channels;

INLINE channels split_pixels(words pixels) {
    return (channels){(halves)pixels & 255, (halves)pixels >> 8};
}

INLINE words join_channels(channels c) {
    return (words)(c.blue_red + (c.green_alpha << 8));
}

// From fractions in 0..1.
INLINE weights to_weights(floats fraction) {
    return low_halves(round_to_ints(fraction * FULL_WEIGHT));
}

INLINE weights all_weights(float fraction) {
    return (weights)all_words((uint32_t)(clamp_float(fraction, 0, 1) * FULL_WEIGHT + 0.5f) * 0x10001);
}

// From fractions of 255.
INLINE weights byte_weights(halves bytes) {
    return (bytes << 7) + (bytes >> 1);
}

INLINE channels scale_channels(channels c, weights w) {
    return (channels){scale_halves(c.blue_red, w), scale_halves(c.green_alpha, w)};
}

INLINE channels mix_channels(channels from, channels to, weights w) {
    return (channels){from.blue_red + scale_halves(to.blue_red - from.blue_red, w),
                      from.green_alpha + scale_halves(to.green_alpha - from.green_alpha, w)};
}

// With an opaque colour, this is source-over.
INLINE words mix_pixels(words from, channels to, weights w) {
    // No byte leaves its range, so the changes can be added to the pixels whole.
    channels old = split_pixels(from);
    channels change = scale_channels((channels){to.blue_red - old.blue_red, to.green_alpha - old.green_alpha}, w);
    return (words)((halves)from + (halves)join_channels(change));
}

INLINE words source_over(words backdrop, channels source) {
    channels rest = scale_channels(split_pixels(backdrop), byte_weights(high_halves(source.green_alpha) ^ 255));
    return join_channels((channels){source.blue_red + rest.blue_red, source.green_alpha + rest.green_alpha});
}

// Vectors lie at multiples of LANES, wherever the thing that is drawn starts.
INLINE int vector_start(int x) {
    return x & -LANES;
}

// To a multiple of a power of two.
INLINE int round_up(int x, int step) {
    return (x + step - 1) & -step;
}

// A mask of the lanes of the vector at `x` that lie from `left` up to `right`.
INLINE ints lanes_between(int x, int left, int right) {
    ints column = lane_numbers() + x;
    return (column >= left) & (column < right);
}

INLINE floats pixel_centres(int x) {
    return to_floats(lane_numbers() + x) + 0.5f;
}
