// The blend modes, as the W3C's Compositing and Blending defines them, with Skia's `plus` and `modulate`.
#pragma once

#include "cpu/kernels/pixel.h"

// A Porter-Duff mode is source (a + b backdrop alpha) + backdrop (c + d source alpha).
static const struct {
    float a, b, c, d;
} porter_duff[] = {
    [LILT_BLEND_SRC_OVER] = {1, 0, 1, -1}, [LILT_BLEND_CLEAR] = {0, 0, 0, 0},     [LILT_BLEND_SRC] = {1, 0, 0, 0},
    [LILT_BLEND_DST] = {0, 0, 1, 0},       [LILT_BLEND_DST_OVER] = {1, -1, 1, 0}, [LILT_BLEND_SRC_IN] = {0, 1, 0, 0},
    [LILT_BLEND_DST_IN] = {0, 0, 0, 1},    [LILT_BLEND_SRC_OUT] = {1, -1, 0, 0},  [LILT_BLEND_DST_OUT] = {0, 0, 1, -1},
    [LILT_BLEND_SRC_ATOP] = {0, 1, 1, -1}, [LILT_BLEND_DST_ATOP] = {1, -1, 0, 1}, [LILT_BLEND_XOR] = {1, -1, 1, -1},
    [LILT_BLEND_PLUS] = {1, 0, 1, 0},
};

INLINE floats hard_light(floats s, floats d) {
    return select_floats(s <= 0.5f, 2 * s * d, 1 - 2 * (1 - s) * (1 - d));
}

INLINE floats soft_light(floats s, floats d) {
    floats lighter = select_floats(d <= 0.25f, ((16 * d - 12) * d + 4) * d, sqrt_floats(d));
    return d + (2 * s - 1) * select_floats(s <= 0.5f, d * (1 - d), lighter - d);
}

// Dividing by a hair more than zero gives the limits that the definition lists as special cases. The hair is wider than
// what unpremultiplying can get wrong.
INLINE floats dodge(floats s, floats d) {
    const float hair = 1e-5f;
    return clamp_floats((d - hair) / max_floats(1 - s, all_floats(hair)), 0, 1);
}

// One unpremultiplied channel of the source, s, and of the backdrop, d.
INLINE floats blend_channel(lilt_blend mode, floats s, floats d) {
    switch (mode) {
    case LILT_BLEND_SCREEN: return s + d - s * d;
    case LILT_BLEND_OVERLAY: return hard_light(d, s);
    case LILT_BLEND_DARKEN: return min_floats(s, d);
    case LILT_BLEND_LIGHTEN: return max_floats(s, d);
    case LILT_BLEND_COLOR_DODGE: return dodge(s, d);
    case LILT_BLEND_COLOR_BURN: return 1 - dodge(1 - s, 1 - d);
    case LILT_BLEND_HARD_LIGHT: return hard_light(s, d);
    case LILT_BLEND_SOFT_LIGHT: return soft_light(s, d);
    case LILT_BLEND_DIFFERENCE: return abs_floats(s - d);
    case LILT_BLEND_EXCLUSION: return s + d - 2 * s * d;
    default: return s * d;
    }
}

INLINE floats lowest(colors c) {
    return min_floats(c.of[RED], min_floats(c.of[GREEN], c.of[BLUE]));
}

INLINE floats highest(colors c) {
    return max_floats(c.of[RED], max_floats(c.of[GREEN], c.of[BLUE]));
}

INLINE floats luminosity(colors c) {
    return 0.3f * c.of[RED] + 0.59f * c.of[GREEN] + 0.11f * c.of[BLUE];
}

// The luminosity is set afterwards, so only the spread of the channels matters here.
INLINE colors with_saturation_of(colors c, colors model) {
    floats spread = highest(c) - lowest(c);
    return scale_rgb(c, select_floats(spread > 0, (highest(model) - lowest(model)) / spread, all_floats(0)));
}

// Moves the colour along the grey axis, and then towards that axis until it is in range.
INLINE colors with_luminosity_of(colors c, colors model) {
    floats own = luminosity(c), wanted = luminosity(model);
    floats room_below = wanted / positive_part(own - lowest(c));
    floats room_above = positive_part(1 - wanted) / positive_part(highest(c) - own);
    floats kept = min_floats(room_below, min_floats(room_above, all_floats(1)));
    UNROLL for (int i = RED; i <= BLUE; i++) c.of[i] = wanted + (c.of[i] - own) * kept;
    return c;
}

// The unpremultiplied colour where both are opaque.
INLINE colors blend_overlap(lilt_blend mode, colors s, colors d) {
    switch (mode) {
    case LILT_BLEND_HUE: return with_luminosity_of(with_saturation_of(s, d), d);
    case LILT_BLEND_SATURATION: return with_luminosity_of(with_saturation_of(d, s), d);
    case LILT_BLEND_COLOR: return with_luminosity_of(s, d);
    case LILT_BLEND_LUMINOSITY: return with_luminosity_of(d, s);
    default: UNROLL for (int i = RED; i <= BLUE; i++) s.of[i] = blend_channel(mode, s.of[i], d.of[i]); return s;
    }
}

// The result at full coverage. `alpha` scales the source first.
static words blend_pixels(lilt_blend mode, words source, float alpha, words backdrop) {
    colors s = to_colors(source), d = to_colors(backdrop), result;
    floats source_alpha = s.of[ALPHA] * alpha, backdrop_alpha = d.of[ALPHA];
    if (mode <= LILT_BLEND_PLUS) {
        floats of_source = (porter_duff[mode].a + porter_duff[mode].b * backdrop_alpha) * alpha;
        floats of_backdrop = porter_duff[mode].c + porter_duff[mode].d * source_alpha;
        UNROLL for (int i = RED; i <= ALPHA; i++) result.of[i] = s.of[i] * of_source + d.of[i] * of_backdrop;
    } else if (mode == LILT_BLEND_MODULATE) {
        UNROLL for (int i = RED; i <= ALPHA; i++) result.of[i] = s.of[i] * alpha * d.of[i];
    } else {
        colors overlap = blend_overlap(mode, unpremultiply(s), unpremultiply(d));
        floats both = source_alpha * backdrop_alpha, of_source = (1 - backdrop_alpha) * alpha;
        overlap.of[ALPHA] = all_floats(1);
        UNROLL for (int i = RED; i <= ALPHA; i++) result.of[i] =
            s.of[i] * of_source + d.of[i] * (1 - source_alpha) + overlap.of[i] * both;
    }
    return to_pixels(result);
}

INLINE void blend_into(uint32_t *pixels, lilt_blend mode, words source, float alpha, weights coverage) {
    words backdrop = load_words(pixels);
    store_words(pixels, mix_pixels(backdrop, split_pixels(blend_pixels(mode, source, alpha, backdrop)), coverage));
}
