// Gradients and images: the colour of a paint at a vector of points. Each pixel is worked out from its own position
// alone, so it does not matter in what runs they are asked for.
#pragma once

#include "cpu/kernels/pixel.h"

typedef struct {
    floats x, y;
} points;

// A matrix in single precision.
typedef struct {
    float a, b, c, d, e, f;
} mapping;

INLINE mapping to_mapping(matrix m) {
    return (mapping){(float)m.a, (float)m.b, (float)m.c, (float)m.d, (float)m.e, (float)m.f};
}

INLINE points map_points(const mapping *m, floats x, floats y) {
    return (points){x * m->a + (y * m->c + m->e), x * m->b + (y * m->d + m->f)};
}

INLINE points map_pixels(const mapping *m, int x, int y) {
    return map_points(m, pixel_centres(x), all_floats((float)y + 0.5f));
}

INLINE floats fraction_of(floats v) {
    return v - floor_floats(v);
}

INLINE words ramp_colors(const draw_paint *paint, floats t) {
    if (paint->spread == LILT_SPREAD_REPEAT) t = fraction_of(t);
    if (paint->spread == LILT_SPREAD_REFLECT) t = 1 - abs_floats(2 * fraction_of(t * 0.5f) - 1);
    return gather(paint->ramp->colors, round_to_ints(clamp_floats(t, 0, 1) * (float)(paint->ramp->size - 1)));
}

// Solves a t^2 - 2 b t + c = 0 for the circle through each point.
INLINE words radial_colors(const draw_paint *paint, points p) {
    float start = paint->start_radius, growth = paint->end_radius - start, distance = paint->distance;
    floats squared = p.x * p.x + p.y * p.y;
    if (distance == 0 && growth != 0) return ramp_colors(paint, (sqrt_floats(squared) - start) * (1 / growth));

    float a = (distance - growth) * (distance + growth);
    floats b = p.x * distance + start * growth, c = squared - start * start;
    // This form of the roots loses no digits as `a` nears zero, where one of them runs off to infinity.
    floats root = sqrt_floats(b * b - a * c), sum = b + select_floats(b < 0, -root, root);
    floats first = c / sum, second = sum / a, none = all_floats(-INFINITY);
    first = select_floats((start + first * growth >= 0) & (first < INFINITY), first, none);
    second = select_floats((start + second * growth >= 0) & (second < INFINITY), second, none);
    floats t = max_floats(first, second);
    return ramp_colors(paint, t) & (words)(t > none);
}

// In turns, from 0 up to 1.
INLINE floats angle_of(points p) {
    floats across = abs_floats(p.x), down = abs_floats(p.y);
    floats slope = positive_part(min_floats(across, down) / max_floats(across, down)), s = slope * slope;
    // A least-squares fit to the arctangent of 0..1, good to 1e-5 of a turn.
    floats turns =
        slope * (0.15913635f + s * (-0.05261605f + s * (0.02887661f + s * (-0.01387041f + s * 0.00347834f))));
    turns = select_floats(down > across, 0.25f - turns, turns);
    turns = select_floats(p.x < 0, 0.5f - turns, turns);
    return select_floats(p.y < 0, 1 - turns, turns);
}

typedef struct {
    const uint32_t *pixels;
    int32_t width, height, stride;
} texture;

// One axis of a texel's place: its index, always in range, and a mask of the lanes where there is a texel at all.
typedef struct {
    ints index, present;
} texel_place;

INLINE texel_place spread_texels(floats whole, int32_t count, lilt_spread spread) {
    float size = (float)count;
    if (spread == LILT_SPREAD_REPEAT || spread == LILT_SPREAD_REFLECT) {
        float period = spread == LILT_SPREAD_REPEAT ? size : 2 * size;
        whole -= period * floor_floats((whole + 0.5f) * (1 / period));
        whole = min_floats(whole, 2 * size - 1 - whole);
    }
    floats held = clamp_floats(whole, 0, size - 1);
    return (texel_place){round_to_ints(held), spread == LILT_SPREAD_DECAL ? held == whole : all_ints(-1)};
}

INLINE words fetch(const texture *image, texel_place x, texel_place y) {
    return gather(image->pixels, y.index * image->stride + x.index) & (words)(x.present & y.present);
}

INLINE words nearest_colors(const draw_paint *paint, const texture *image, points p) {
    return fetch(image, spread_texels(floor_floats(p.x), image->width, paint->spread),
                 spread_texels(floor_floats(p.y), image->height, paint->spread_y));
}

INLINE words bilinear_colors(const draw_paint *paint, const texture *image, points p) {
    floats left = floor_floats(p.x - 0.5f), top = floor_floats(p.y - 0.5f);
    weights across = to_weights(positive_part(p.x - 0.5f - left)), down = to_weights(positive_part(p.y - 0.5f - top));
    texel_place x0 = spread_texels(left, image->width, paint->spread);
    texel_place x1 = spread_texels(left + 1, image->width, paint->spread);
    texel_place y0 = spread_texels(top, image->height, paint->spread_y);
    texel_place y1 = spread_texels(top + 1, image->height, paint->spread_y);
    channels upper = mix_channels(split_pixels(fetch(image, x0, y0)), split_pixels(fetch(image, x1, y0)), across);
    channels lower = mix_channels(split_pixels(fetch(image, x0, y1)), split_pixels(fetch(image, x1, y1)), across);
    return join_channels(mix_channels(upper, lower, down));
}

// Mitchell and Netravali's filter with B = C = 1/3, for the four texels about a point `t` past the second.
INLINE void cubic_weights(floats t, floats result[4]) {
    floats u = 1 - t;
    result[0] = u * u * (7.0f / 18 * u - 1.0f / 3);
    result[1] = 8.0f / 9 + t * t * (7.0f / 6 * t - 2);
    result[2] = 8.0f / 9 + u * u * (7.0f / 6 * u - 2);
    result[3] = t * t * (7.0f / 18 * t - 1.0f / 3);
}

static words cubic_colors(const draw_paint *paint, const texture *image, points p) {
    floats left = floor_floats(p.x - 0.5f), top = floor_floats(p.y - 0.5f), across[4], down[4];
    cubic_weights(p.x - 0.5f - left, across);
    cubic_weights(p.y - 0.5f - top, down);
    texel_place columns[4];
    for (int i = 0; i < 4; i++) columns[i] = spread_texels(left + (float)(i - 1), image->width, paint->spread);
    colors sum = {0};
    for (int j = 0; j < 4; j++) {
        texel_place row = spread_texels(top + (float)(j - 1), image->height, paint->spread_y);
        for (int i = 0; i < 4; i++) {
            colors texel = to_colors(fetch(image, columns[i], row));
            UNROLL for (int k = RED; k <= ALPHA; k++) sum.of[k] += texel.of[k] * (across[i] * down[j]);
        }
    }
    return to_pixels(sum);
}

// A paint, made ready to be asked for pixels.
typedef struct {
    const draw_paint *paint;
    mapping to_paint;
    texture image;
    bool unscaled; // the image lands on whole pixels, so a run of them is a run of its texels
} shader;

static shader shader_of(const draw_paint *paint, texture image) {
    mapping m = to_mapping(paint->to_paint);
    const float far = 0x1p20f;
    bool whole = fabsf(m.e) < far && fabsf(m.f) < far && m.e == (float)(int)m.e && m.f == (float)(int)m.f;
    bool unscaled = whole && m.a == 1 && m.b == 0 && m.c == 0 && m.d == 1 && paint->sampling != DRAW_CUBIC;
    return (shader){paint, m, image, unscaled};
}

INLINE words image_colors(const shader *s, int x, int y, points p) {
    const texture *image = &s->image;
    if (s->unscaled) {
        int column = x + (int)s->to_paint.e, row = y + (int)s->to_paint.f;
        if (column >= 0 && column + LANES <= image->width && row >= 0 && row < image->height)
            return load_words(image->pixels + (ptrdiff_t)row * image->stride + column);
    }
    if (s->unscaled || s->paint->sampling == DRAW_NEAREST) return nearest_colors(s->paint, image, p);
    return s->paint->sampling == DRAW_CUBIC ? cubic_colors(s->paint, image, p) : bilinear_colors(s->paint, image, p);
}

INLINE words shader_colors(const shader *s, int x, int y) {
    const draw_paint *paint = s->paint;
    points p = map_pixels(&s->to_paint, x, y);
    switch (paint->type) {
    case LILT_PAINT_LINEAR: return ramp_colors(paint, p.x);
    case LILT_PAINT_RADIAL: return radial_colors(paint, p);
    case LILT_PAINT_SWEEP: return ramp_colors(paint, (angle_of(p) - paint->start) * (1 / (paint->end - paint->start)));
    default: return image_colors(s, x, y, p);
    }
}
