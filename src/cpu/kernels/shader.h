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

INLINE floats fraction_of(floats v) {
    return v - floor_floats(v);
}

// The position of each point in a radial gradient, from a t^2 - 2 b t + c = 0. Minus infinity where it has none.
INLINE floats cone_position(const draw_paint *paint, points p) {
    float start = paint->start_radius, growth = paint->end_radius - start, distance = paint->distance;
    float a = (distance - growth) * (distance + growth);
    floats b = p.x * distance + start * growth, c = p.x * p.x + p.y * p.y - start * start;
    // This form of the roots loses no digits as `a` nears zero, where one of them runs off to infinity.
    floats root = sqrt_floats(b * b - a * c), sum = b + select_floats(b < 0, -root, root);
    floats first = c / sum, second = sum / a, none = all_floats(-INFINITY);
    first = select_floats((start + first * growth >= 0) & (first < INFINITY), first, none);
    second = select_floats((start + second * growth >= 0) & (second < INFINITY), second, none);
    return max_floats(first, second);
}

INLINE bool is_concentric(const draw_paint *paint) {
    return paint->distance == 0 && paint->start_radius != paint->end_radius;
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

typedef struct {
    words left, right;
} texel_pair;

INLINE texel_pair fetch_pair(const texture *image, texel_place x0, texel_place x1, texel_place y) {
    return (texel_pair){fetch(image, x0, y), fetch(image, x1, y)};
}

// An upright image that is not reduced has all the texels of a vector within one vector of a row, or one more.
INLINE texel_pair pick_pair(const uint32_t *texels, ints offset) {
    return (texel_pair){pick(texels, offset), pick(texels + 1, offset)};
}

INLINE words bilinear_colors(const draw_paint *paint, const texture *image, points p) {
    floats left = floor_floats(p.x - 0.5f), top = floor_floats(p.y - 0.5f);
    weights across = to_weights(positive_part(p.x - 0.5f - left)), down = to_weights(positive_part(p.y - 0.5f - top));
    texel_pair upper, lower;
    bool inside = !any_lane(
        ~((left >= 0) & (left < (float)(image->width - LANES)) & (top >= 0) & (top < (float)(image->height - 1))));
    if (inside) {
        ints index = round_to_ints(top) * image->stride + round_to_ints(left), offset = index - index[0];
        const uint32_t *row = image->pixels, *next_row = row + image->stride;
        if (!any_lane((offset & -LANES) != 0)) {
            upper = pick_pair(row + index[0], offset);
            lower = pick_pair(next_row + index[0], offset);
        } else {
            upper = (texel_pair){gather(row, index), gather(row + 1, index)};
            lower = (texel_pair){gather(next_row, index), gather(next_row + 1, index)};
        }
    } else {
        texel_place x0 = spread_texels(left, image->width, paint->spread);
        texel_place x1 = spread_texels(left + 1, image->width, paint->spread);
        upper = fetch_pair(image, x0, x1, spread_texels(top, image->height, paint->spread_y));
        lower = fetch_pair(image, x0, x1, spread_texels(top + 1, image->height, paint->spread_y));
    }
    return join_channels(mix_channels(mix_channels(split_pixels(upper.left), split_pixels(upper.right), across),
                                      mix_channels(split_pixels(lower.left), split_pixels(lower.right), across), down));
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
    bool unscaled =
        image.pixels && whole && m.a == 1 && m.b == 0 && m.c == 0 && m.d == 1 && paint->sampling != DRAW_CUBIC;
    return (shader){paint, m, image, unscaled};
}

static bool paint_is_opaque(const draw_paint *paint) {
    if (paint->type == LILT_PAINT_IMAGE)
        return paint->image->opaque && paint->spread != LILT_SPREAD_DECAL && paint->spread_y != LILT_SPREAD_DECAL;
    // Concentric circles reach every point, and so may others, but that is not worth working out.
    return paint->ramp->opaque && (paint->type != LILT_PAINT_RADIAL || is_concentric(paint));
}

// Vectors one after another, along a row or down a column.
typedef struct {
    int x, y, count;
    bool down;
} run;

// A run is shaded in stages, each a short loop that has the registers to itself.
enum { LONGEST_RUN = 32 };

INLINE void map_run(mapping m, run r, points *out) {
    floats x = pixel_centres(r.x), y = all_floats((float)r.y + 0.5f);
    const float step_x = r.down ? 0 : LANES, step_y = r.down;
    for (int i = 0; i < r.count; i++, x += step_x, y += step_y) out[i] = map_points(&m, x, y);
}

// Replaces each point's x with its position in the gradient.
INLINE void find_positions(draw_paint paint, points *p, int count) {
    if (paint.type == LILT_PAINT_SWEEP) {
        for (int i = 0; i < count; i++) p[i].x = (angle_of(p[i]) - paint.start) * (1 / (paint.end - paint.start));
    } else if (paint.type == LILT_PAINT_RADIAL && is_concentric(&paint)) {
        float scale = 1 / (paint.end_radius - paint.start_radius);
        for (int i = 0; i < count; i++)
            p[i].x = (sqrt_floats(p[i].x * p[i].x + p[i].y * p[i].y) - paint.start_radius) * scale;
    } else if (paint.type == LILT_PAINT_RADIAL) {
        for (int i = 0; i < count; i++) p[i].x = cone_position(&paint, p[i]);
    }
}

INLINE void shade_gradient(const draw_paint *paint, points *p, int count, words *out) {
    find_positions(*paint, p, count);
    const uint32_t *ramp = paint->ramp->colors;
    const float last = (float)(paint->ramp->size - 1);
    const lilt_spread spread = paint->spread;
    for (int i = 0; i < count; i++) {
        floats t = p[i].x;
        if (spread == LILT_SPREAD_REPEAT) t = fraction_of(t);
        if (spread == LILT_SPREAD_REFLECT) t = 1 - abs_floats(2 * fraction_of(t * 0.5f) - 1);
        out[i] = gather(ramp, round_to_ints(clamp_floats(t, 0, 1) * last));
    }
    if (paint->type != LILT_PAINT_RADIAL || is_concentric(paint)) return;
    for (int i = 0; i < count; i++) out[i] &= (words)(p[i].x > -INFINITY);
}

// False unless the run lies within an unscaled image.
INLINE bool copy_texels(const shader *s, run r, words *out) {
    if (!s->unscaled) return false;
    const texture image = s->image;
    int x = r.x + (int)s->to_paint.e, y = r.y + (int)s->to_paint.f;
    pixel_rect wanted = {x, y, x + (r.down ? 1 : r.count) * LANES, y + (r.down ? r.count : 1)};
    if (!pixel_rect_contains((pixel_rect){0, 0, image.width, image.height}, wanted)) return false;
    const uint32_t *texels = image.pixels + (ptrdiff_t)y * image.stride + x;
    for (ptrdiff_t i = 0, step = r.down ? image.stride : LANES; i < r.count; i++)
        out[i] = load_words(texels + i * step);
    return true;
}

// At most LONGEST_RUN vectors.
static void shade_run(const shader *s, run r, words *out) {
    if (copy_texels(s, r, out)) return;
    points p[LONGEST_RUN];
    map_run(s->to_paint, r, p);
    const draw_paint *paint = s->paint;
    const texture image = s->image;
    if (paint->type != LILT_PAINT_IMAGE) {
        shade_gradient(paint, p, r.count, out);
    } else if (paint->sampling == DRAW_CUBIC) {
        for (int i = 0; i < r.count; i++) out[i] = cubic_colors(paint, &image, p[i]);
    } else if (paint->sampling == DRAW_NEAREST || s->unscaled) {
        for (int i = 0; i < r.count; i++) out[i] = nearest_colors(paint, &image, p[i]);
    } else {
        for (int i = 0; i < r.count; i++) out[i] = bilinear_colors(paint, &image, p[i]);
    }
}
