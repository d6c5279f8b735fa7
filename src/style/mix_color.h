// Interpolating two colours.
#pragma once

#include "base/scalar.h"
#include "style/value.h"

// Premultiplied, which makes no difference where the two are equally opaque.
static inline uint32_t mix_colors(uint32_t from, uint32_t to, double progress) {
    if (from == to || progress == 0) return from;
    if (progress == 1) return to;
    double from_weight = 1 - progress, to_weight = progress;
    uint32_t alpha = from >> 24;
    if (alpha != to >> 24) {
        double mixed = clamp_double(alpha * from_weight + (to >> 24) * to_weight, 0, 255);
        if (mixed > 0) { // an invisible colour's hue still shows in a gradient that is not premultiplied
            from_weight *= alpha / mixed;
            to_weight *= (to >> 24) / mixed;
        }
        alpha = (uint32_t)(mixed + 0.5);
    }
    uint32_t color = alpha << 24;
#pragma GCC unroll 3
    for (int shift = 0; shift < 24; shift += 8) {
        double channel = (int)(from >> shift & 255) * from_weight + (int)(to >> shift & 255) * to_weight;
        color |= (uint32_t)clamp_double(channel + 0.5, 0, 255) << shift;
    }
    return color_literal(color);
}
