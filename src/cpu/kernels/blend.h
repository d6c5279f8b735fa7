// The blend modes, as the W3C's Compositing and Blending defines them, with Skia's `plus` and `modulate`.
//
// Most are sums of products of premultiplied bytes, which 16 bits hold exactly. Those that divide are in
// blend_floats.h. Each mode gets a loop of its own, so that nothing is decided for a pixel.
#pragma once

#include "cpu/kernels/blend_floats.h"
#include "cpu/kernels/fine.h"

// Vectors that lie `step` pixels apart. With a step of 0 they are all the same one.
typedef struct {
    const uint32_t *first;
    ptrdiff_t step;
} vectors;

INLINE words vector_at(vectors v, int i) {
    return load_words(v.first + i * v.step);
}

INLINE vectors vectors_of(const void *array, bool varies) {
    return (vectors){array, varies ? LANES : 0};
}

typedef struct {
    weights alpha; // scales the source
    uint32_t *pixels;
    ptrdiff_t step;
    vectors source, coverage; // pixels and weights
    int count;
    bool opaque;          // every source pixel is
    bool skips_unpainted; // there is no coverage where the source is transparent
} blend_job;

typedef int16_t signed_halves __attribute__((vector_size(sizeof(halves))));

// Products of bytes are halved first, so that they count as positive.
INLINE halves halved_over_255(halves halved) {
    return scale_halves(halved, every_half(257));
}

INLINE halves over_255(halves product) {
    return halved_over_255(product >> 1);
}

// Two channels of the source and of the backdrop, with their alphas.
typedef struct {
    halves s, d, sa, da;
} operands;

INLINE halves hard_light_loss(operands o) {
    halves is_light = (halves)((signed_halves)(2 * o.s) > (signed_halves)o.sa);
    halves dark = 2 * o.s * o.d, light = o.sa * o.da - 2 * (o.da - o.d) * (o.sa - o.s);
    return over_255(o.s * o.da + o.d * o.sa - ((is_light & light) | (~is_light & dark)));
}

// What a mode adds to the backdrop. `is_color` is 1 for a colour and 0 for alpha.
INLINE halves change_of(lilt_blend mode, operands o, halves is_color) {
    const halves s = o.s, d = o.d, sa = o.sa, da = o.da, twice_colors = 257 + 257 * is_color;
    switch (mode) {
    case LILT_BLEND_CLEAR: return -d;
    case LILT_BLEND_SRC: return s - d;
    case LILT_BLEND_DST_OVER: return s - over_255(s * da);
    case LILT_BLEND_SRC_IN: return over_255(s * da) - d;
    case LILT_BLEND_DST_IN: return over_255(d * sa) - d;
    case LILT_BLEND_SRC_OUT: return s - d - over_255(s * da);
    case LILT_BLEND_DST_OUT: return -over_255(d * sa);
    case LILT_BLEND_SRC_ATOP: return over_255(s * da + d * (sa ^ 255)) - d;
    case LILT_BLEND_DST_ATOP: return over_255(s * (da ^ 255) + d * sa) - d;
    case LILT_BLEND_XOR: return over_255(s * (da ^ 255) + d * (sa ^ 255)) - d;
    case LILT_BLEND_PLUS: return min_halves(s, d ^ 255);
    case LILT_BLEND_MODULATE: return over_255(s * d) - d;
    case LILT_BLEND_SCREEN: return s - over_255(s * d);
    case LILT_BLEND_OVERLAY: return s - hard_light_loss((operands){d, s, da, sa});
    case LILT_BLEND_DARKEN: return s - halved_over_255(max_halves(s * da >> 1, d * sa >> 1));
    case LILT_BLEND_LIGHTEN: return s - halved_over_255(min_halves(s * da >> 1, d * sa >> 1));
    case LILT_BLEND_HARD_LIGHT: return s - hard_light_loss(o);
    case LILT_BLEND_DIFFERENCE: return s - scale_halves(min_halves(s * da >> 1, d * sa >> 1), twice_colors);
    case LILT_BLEND_EXCLUSION: return s - scale_halves(s * d >> 1, twice_colors);
    default: return s - over_255(s * (da - d) + d * sa); // multiply
    }
}

// In all the other modes a fainter source is the same as less coverage.
INLINE bool tells_alpha_from_coverage(lilt_blend mode) {
    return mode == LILT_BLEND_CLEAR || mode == LILT_BLEND_SRC || mode == LILT_BLEND_SRC_IN ||
           mode == LILT_BLEND_DST_IN || mode == LILT_BLEND_SRC_OUT || mode == LILT_BLEND_DST_ATOP ||
           mode == LILT_BLEND_PLUS || mode == LILT_BLEND_MODULATE;
}

INLINE void blend_in_halves(lilt_blend mode, blend_job job) {
    for (int i = 0; i < job.count; i++, job.pixels += job.step) {
        words source = vector_at(job.source, i), backdrop = load_words(job.pixels);
        weights w = (weights)vector_at(job.coverage, i);
        channels s = split_pixels(source), d = split_pixels(backdrop);
        if (tells_alpha_from_coverage(mode)) {
            s = scale_channels(s, job.alpha);
            if (job.skips_unpainted) w &= (weights)(source != 0);
        } else {
            w = scale_halves(w, job.alpha);
        }
        halves sa = high_halves(s.green_alpha), da = high_halves(d.green_alpha);
        channels change = {change_of(mode, (operands){s.blue_red, d.blue_red, sa, da}, every_half(1)),
                           change_of(mode, (operands){s.green_alpha, d.green_alpha, sa, da}, (halves)all_words(1))};
        store_words(job.pixels, (words)((halves)backdrop + (halves)join_channels(scale_channels(change, w))));
    }
}

// In stages, since one loop would be a chain too long for the processor to overlap with the next.
static void blend_in_floats(lilt_blend mode, blend_job job) {
    enum { AT_ONCE = 16 };
    colors sources[AT_ONCE], overlaps[AT_ONCE];
    const ptrdiff_t source_step = job.source.step != 0;
    if (!source_step) sources[0] = straight_colors(vector_at(job.source, 0));
    for (int done = 0; done < job.count; done += AT_ONCE, job.pixels += AT_ONCE * job.step) {
        const int count = min_int(job.count - done, AT_ONCE);
        for (int i = 0; source_step && i < count; i++) sources[i] = straight_colors(vector_at(job.source, done + i));
        for (int i = 0; i < count; i++) overlaps[i] = straight_colors(load_words(job.pixels + i * job.step));
        find_overlaps(mode, sources, source_step, overlaps, count);
        for (int i = 0; i < count; i++) {
            uint32_t *pixels = job.pixels + i * job.step;
            weights w = scale_halves((weights)vector_at(job.coverage, done + i), job.alpha);
            store_words(pixels, lay_over(load_words(pixels), sources[i * source_step], overlaps[i], w));
        }
    }
}

INLINE void blend_over(blend_job job, bool opaque) {
    for (int i = 0; i < job.count; i++, job.pixels += job.step) {
        channels s = split_pixels(vector_at(job.source, i));
        weights w = scale_halves((weights)vector_at(job.coverage, i), job.alpha);
        words backdrop = load_words(job.pixels);
        store_words(job.pixels, opaque ? mix_pixels(backdrop, s, w) : source_over(backdrop, scale_channels(s, w)));
    }
}

#define BLEND_CASE(name) \
    case LILT_BLEND_##name: blend_in_halves(LILT_BLEND_##name, *job); break

// There is at least one vector.
static void blend_vectors(lilt_blend mode, const blend_job *job) {
    switch (mode) {
        BLEND_CASE(CLEAR);
        BLEND_CASE(SRC);
        BLEND_CASE(DST_OVER);
        BLEND_CASE(SRC_IN);
        BLEND_CASE(DST_IN);
        BLEND_CASE(SRC_OUT);
        BLEND_CASE(DST_OUT);
        BLEND_CASE(SRC_ATOP);
        BLEND_CASE(DST_ATOP);
        BLEND_CASE(XOR);
        BLEND_CASE(PLUS);
        BLEND_CASE(MODULATE);
        BLEND_CASE(SCREEN);
        BLEND_CASE(OVERLAY);
        BLEND_CASE(DARKEN);
        BLEND_CASE(LIGHTEN);
        BLEND_CASE(HARD_LIGHT);
        BLEND_CASE(DIFFERENCE);
        BLEND_CASE(EXCLUSION);
        BLEND_CASE(MULTIPLY);
    case LILT_BLEND_SRC_OVER: job->opaque ? blend_over(*job, true) : blend_over(*job, false); break;
    case LILT_BLEND_DST: break;
    default: blend_in_floats(mode, *job);
    }
}
