// The blend modes that divide or take roots, on unpremultiplied colours in floating point.
#pragma once

#include "cpu/kernels/colors.h"

INLINE floats soft_light(floats s, floats d) {
    floats lighter = select_floats(d <= 0.25f, ((16 * d - 12) * d + 4) * d, sqrt_floats(d));
    return multiply_add(2 * s - 1, select_floats(s <= 0.5f, d - d * d, lighter - d), d);
}

// Dividing by a hair more than zero gives the limits that the definition lists as special cases. The hair is wider than
// what unpremultiplying can get wrong.
INLINE floats dodge(floats s, floats d) {
    const float hair = 1e-5f;
    return clamp_floats((d - hair) / max_floats(1 - s, all_floats(hair)), 0, 1);
}

INLINE floats lowest(colors c) {
    return min_floats(c.of[RED], min_floats(c.of[GREEN], c.of[BLUE]));
}

INLINE floats highest(colors c) {
    return max_floats(c.of[RED], max_floats(c.of[GREEN], c.of[BLUE]));
}

INLINE floats spread_of(colors c) {
    return highest(c) - lowest(c);
}

INLINE floats luminosity(colors c) {
    return weigh_rgb(c, 0.3f, 0.59f, 0.11f);
}

// The colour of a given luminosity that lies from the grey axis as `c` does, `scale` times as far, or less if that is
// out of range. Where `c` is grey, any scale gives the same, and so may be infinite or NaN.
INLINE colors with_luminosity(colors c, floats scale, floats wanted) {
    const floats hair = all_floats(1e-4f);
    floats own = luminosity(c);
    floats room_below = wanted / max_floats(own - lowest(c), hair);
    floats room_above = (1 - wanted) / max_floats(highest(c) - own, hair);
    scale = min_floats(scale, min_floats(room_below, room_above));
    UNROLL for (int i = RED; i <= BLUE; i++) c.of[i] = multiply_add(c.of[i] - own, scale, wanted);
    return c;
}

// Replaces the backdrop's colour with the one that it would give, were both opaque.
INLINE void find_overlap(lilt_blend mode, const colors *source, colors *backdrop) {
    const colors s = *source, d = *backdrop;
    colors both = d;
    switch (mode) {
    case LILT_BLEND_HUE: both = with_luminosity(s, spread_of(d) / spread_of(s), luminosity(d)); break;
    case LILT_BLEND_SATURATION: both = with_luminosity(d, spread_of(s) / spread_of(d), luminosity(d)); break;
    case LILT_BLEND_COLOR: both = with_luminosity(s, all_floats(1), luminosity(d)); break;
    case LILT_BLEND_LUMINOSITY: both = with_luminosity(d, all_floats(1), luminosity(s)); break;
    default:
        UNROLL for (int i = RED; i <= BLUE; i++) {
            both.of[i] = mode == LILT_BLEND_SOFT_LIGHT    ? soft_light(s.of[i], d.of[i])
                         : mode == LILT_BLEND_COLOR_DODGE ? dodge(s.of[i], d.of[i])
                                                          : 1 - dodge(1 - s.of[i], 1 - d.of[i]);
        }
    }
    UNROLL for (int i = RED; i <= BLUE; i++) backdrop->of[i] = both.of[i];
}

// Sources lie `step` apart.
static void find_overlaps(lilt_blend mode, const colors *sources, ptrdiff_t step, colors *backdrops, int count) {
#define OVERLAP_CASE(name)                                                                     \
    case name:                                                                                 \
        for (int i = 0; i < count; i++) find_overlap(name, sources + i * step, backdrops + i); \
        break
    switch (mode) {
        OVERLAP_CASE(LILT_BLEND_COLOR_DODGE);
        OVERLAP_CASE(LILT_BLEND_COLOR_BURN);
        OVERLAP_CASE(LILT_BLEND_SOFT_LIGHT);
        OVERLAP_CASE(LILT_BLEND_HUE);
        OVERLAP_CASE(LILT_BLEND_SATURATION);
        OVERLAP_CASE(LILT_BLEND_COLOR);
        OVERLAP_CASE(LILT_BLEND_LUMINOSITY);
    default: break;
    }
}

// The source takes on the overlap's colour as far as the backdrop is opaque, and is then laid over it.
INLINE words lay_over(words backdrop, colors s, colors overlap, weights coverage) {
    UNROLL for (int i = RED; i <= BLUE; i++) s.of[i] =
        multiply_add(overlap.of[i] - s.of[i], overlap.of[ALPHA], s.of[i]);
    channels opaque = {(halves)(to_bytes(s.of[BLUE]) | to_bytes(s.of[RED]) << 16),
                       (halves)(to_bytes(s.of[GREEN]) | 255 << 16)};
    return mix_pixels(backdrop, opaque, scale_halves(coverage, to_weights(s.of[ALPHA])));
}
