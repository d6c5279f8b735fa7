// Gradients: each pixel's position along one, and then the ramp's colour there.
#pragma once

#include "cpu/kernels/fine.h"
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

INLINE void spread_positions(lilt_spread spread, floats *t, int count) {
    for (int i = 0; spread == LILT_SPREAD_REPEAT && i < count; i++) t[i] = fraction_of(t[i]);
    for (int i = 0; spread == LILT_SPREAD_REFLECT && i < count; i++)
        t[i] = 1 - abs_floats(2 * fraction_of(t[i] * 0.5f) - 1);
}

// A colour is the first stop's, and a share of each change to the next. That is quicker than a table for a few stops.
INLINE void mix_stops(const draw_ramp *ramp, int stops, const floats *t, int count, destination out) {
    const words first = all_words(ramp->stop_colors[0]);
    channels changes[MOST_SIMPLE_STOPS];
    float starts[MOST_SIMPLE_STOPS], scales[MOST_SIMPLE_STOPS];
    UNROLL for (int k = 1; k < stops; k++) {
        channels from = split_pixels(all_words(ramp->stop_colors[k - 1]));
        channels to = split_pixels(all_words(ramp->stop_colors[k]));
        changes[k] = (channels){to.blue_red - from.blue_red, to.green_alpha - from.green_alpha};
        starts[k] = ramp->stop_offsets[k - 1];
        scales[k] = FULL_WEIGHT / (ramp->stop_offsets[k] - starts[k]);
    }
    for (int i = 0; i < count; i++) {
        channels change = {0};
        UNROLL for (int k = 1; k < stops; k++) {
            floats share = clamp_floats((t[i] - starts[k]) * scales[k], 0, FULL_WEIGHT);
            change = add_scaled(change, changes[k], low_halves(round_to_ints(share)));
        }
        put_vector(out, i, (words)((halves)first + (halves)join_channels(change)));
    }
}

INLINE void look_up(const draw_ramp *ramp, const floats *t, int count, destination out) {
    const uint32_t *table = ramp->colors;
    const float last = (float)(ramp->size - 1);
    for (int i = 0; i < count; i++) put_vector(out, i, gather(table, round_to_ints(clamp_floats(t[i], 0, 1) * last)));
}

static void shade_gradient(const draw_paint *paint, const mapping *to_paint, run r, destination out) {
    floats positions[LONGEST_RUN];
    ints present[LONGEST_RUN];
    find_positions(paint, cursor_on(to_paint, r), r.count, positions);
    const int maybe_absent = gradient_has_gaps(paint) ? r.count : 0;
    for (int i = 0; i < maybe_absent; i++) present[i] = positions[i] > -INFINITY;
    spread_positions(paint->spread, positions, r.count);
    switch (paint->ramp->stop_count) {
    case 2: mix_stops(paint->ramp, 2, positions, r.count, out); break;
    case 3: mix_stops(paint->ramp, 3, positions, r.count, out); break;
    default: look_up(paint->ramp, positions, r.count, out);
    }
    for (int i = 0; i < maybe_absent; i++) put_vector(out, i, load_words(out.first + i * out.step) & (words)present[i]);
}
