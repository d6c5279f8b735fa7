// Pixels as fractions, for the arithmetic that 16 bits cannot do.
#pragma once

#include "cpu/kernels/pixel.h"

enum { RED, GREEN, BLUE, ALPHA };
typedef struct {
    floats of[4];
} colors;

INLINE floats channel_of(words pixels, int shift) {
    return to_floats((ints)(pixels >> shift & 255));
}

INLINE colors scale_rgb(colors c, floats factor) {
    return (colors){{c.of[RED] * factor, c.of[GREEN] * factor, c.of[BLUE] * factor, c.of[ALPHA]}};
}

// The red, green and blue bytes times `unit`, and alpha as a fraction.
INLINE colors colors_in_units(words pixels, floats unit) {
    colors c = {{channel_of(pixels, 16), channel_of(pixels, 8), channel_of(pixels, 0)}};
    c.of[ALPHA] = channel_of(pixels, 24) * (1.0f / 255);
    return scale_rgb(c, unit);
}

INLINE colors premultiplied_colors(words pixels) {
    return colors_in_units(pixels, all_floats(1.0f / 255));
}

// Unpremultiplied. A transparent pixel is black.
INLINE colors straight_colors(words pixels) {
    return colors_in_units(pixels, 1 / max_floats(channel_of(pixels, 24), all_floats(1)));
}

INLINE floats weigh_rgb(colors c, float red, float green, float blue) {
    return multiply_add(c.of[RED], all_floats(red), multiply_add(c.of[GREEN], all_floats(green), c.of[BLUE] * blue));
}

// Of fractions in 0..1.
INLINE words to_bytes(floats fraction) {
    return (words)round_to_ints(fraction * 255);
}

// Of premultiplied colours that are in range.
INLINE words to_pixels(colors c) {
    return to_bytes(c.of[ALPHA]) << 24 | to_bytes(c.of[RED]) << 16 | to_bytes(c.of[GREEN]) << 8 | to_bytes(c.of[BLUE]);
}
