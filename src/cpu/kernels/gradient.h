// Gradients: each pixel's position along one, and then the ramp's colour there.
#pragma once

#include "cpu/kernels/run.h"

INLINE floats fraction_of(floats v) {
    return v - floor_floats(v);
}

// The circles of a radial gradient pass through a point where a t^2 - 2 b t + c = 0.
typedef struct {
    float start, growth, distance, a;
} cone;

INLINE cone cone_of(const draw_paint *paint) {
    float growth = paint->end_radius - paint->start_radius, distance = paint->distance;
    return (cone){paint->start_radius, growth, distance, (distance - growth) * (distance + growth)};
}

// Each circle lies well within the next or the last, so every point is on one, and the plain formula keeps its digits.
INLINE bool is_nested(cone k) {
    return k.a < -0.01f * k.growth * k.growth;
}

// Minus infinity where a point has no position.
INLINE floats cone_position(cone k, points p, bool nested) {
    floats b = p.x * k.distance + k.start * k.growth, c = p.x * p.x + p.y * p.y - k.start * k.start;
    floats square = b * b - k.a * c, root = sqrt_floats(nested ? positive_part(square) : square);
    if (nested) return (b - copysignf(1, k.growth) * root) * (1 / k.a);
    // This form of the roots loses no digits as `a` nears zero, where one of them runs off to infinity.
    floats sum = b + select_floats(b < 0, -root, root);
    floats first = c / sum, second = sum * (1 / k.a), none = all_floats(-INFINITY);
    first = select_floats((k.start + first * k.growth >= 0) & (first < INFINITY), first, none);
    second = select_floats((k.start + second * k.growth >= 0) & (second < INFINITY), second, none);
    return max_floats(first, second);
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

INLINE bool gradient_has_gaps(const draw_paint *paint) {
    return paint->type == LILT_PAINT_RADIAL && !is_nested(cone_of(paint));
}

INLINE void find_positions(const draw_paint *paint, cursor at, int count, floats *t) {
    const cone k = cone_of(paint);
    if (paint->type == LILT_PAINT_LINEAR) {
        for (int i = 0; i < count; i++) t[i] = next_points(&at).x;
    } else if (paint->type == LILT_PAINT_SWEEP) {
        const float start = paint->start, scale = 1 / (paint->end - start);
        for (int i = 0; i < count; i++) t[i] = (angle_of(next_points(&at)) - start) * scale;
    } else if (!is_nested(k)) {
        for (int i = 0; i < count; i++) t[i] = cone_position(k, next_points(&at), false);
    } else if (k.distance != 0) {
        for (int i = 0; i < count; i++) t[i] = cone_position(k, next_points(&at), true);
    } else {
        for (int i = 0; i < count; i++) {
            points p = next_points(&at);
            t[i] = (sqrt_floats(p.x * p.x + p.y * p.y) - k.start) * (1 / k.growth);
        }
    }
}

static void shade_gradient(const draw_paint *paint, const mapping *to_paint, run r, destination out) {
    floats positions[LONGEST_RUN];
    find_positions(paint, cursor_on(to_paint, r), r.count, positions);
    const uint32_t *ramp = paint->ramp->colors;
    const float last = (float)(paint->ramp->size - 1);
    const lilt_spread spread = paint->spread;
    const bool has_gaps = gradient_has_gaps(paint);
    for (int i = 0; i < r.count; i++) {
        floats t = positions[i];
        if (spread == LILT_SPREAD_REPEAT) t = fraction_of(t);
        if (spread == LILT_SPREAD_REFLECT) t = 1 - abs_floats(2 * fraction_of(t * 0.5f) - 1);
        words pixels = gather(ramp, round_to_ints(clamp_floats(t, 0, 1) * last));
        put_vector(out, i, has_gaps ? pixels & (words)(positions[i] > -INFINITY) : pixels);
    }
}
