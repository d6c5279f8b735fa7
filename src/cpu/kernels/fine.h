// Channels with a few bits of fraction, for sums of many terms. Two may be added before they are scaled.
#pragma once

#include "cpu/kernels/pixel.h"

enum { CHANNEL_FRACTION = 6 };

INLINE halves every_half(uint16_t x) {
    return x - (halves){0};
}

INLINE channels to_fine(words pixels) {
    channels c = split_pixels(pixels);
    return (channels){c.blue_red << CHANNEL_FRACTION, c.green_alpha << CHANNEL_FRACTION};
}

INLINE words from_fine(channels c) {
    return join_channels(scale_channels(c, every_half((FULL_WEIGHT + 1) >> CHANNEL_FRACTION)));
}

INLINE channels add_channels(channels a, channels b) {
    return (channels){a.blue_red + b.blue_red, a.green_alpha + b.green_alpha};
}

INLINE channels add_scaled(channels sum, channels more, weights w) {
    return add_channels(sum, scale_channels(more, w));
}
