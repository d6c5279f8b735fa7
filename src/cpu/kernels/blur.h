// Filters that look along a line: blurs, erosion and dilation.
//
// A pass works down strips, where neighbours are whole vectors apart, and writes its result transposed; two passes make
// both directions. A wide blur is three running averages, so its cost does not depend on its radius. Their sums are of
// integers, so it does not matter where they start.
#pragma once

#include "cpu/kernels/pixel.h"

enum { MOST_GAUSSIAN_TAPS = 7, EXTRA_BITS = 8 };

// One vector of pixels, a channel at a time, with EXTRA_BITS of fraction.
typedef struct {
    ints of[4];
} sample;

typedef struct {
    enum { LINE_GAUSSIAN, LINE_AVERAGES, LINE_LEAST, LINE_MOST } kind;
    int reach; // how many samples it reads each way
    // A Gaussian's, from the middle outwards; or an average's for its middle and for its two ends.
    float taps[MOST_GAUSSIAN_TAPS];
} line_filter;

static line_filter blur_filter(float sigma) {
    sigma = clamp_float(sigma, 0, LARGEST_BLUR_SIGMA);
    float variance = sigma * sigma;
    if (sigma >= SMALLEST_AVERAGED_SIGMA) {
        variance *= AVERAGED_VARIANCE;
        // Each average has a third of the variance. Its two end samples count in part, so that it grows smoothly.
        float radius = floorf(sqrtf(variance + 0.25f) - 0.5f), width = 2 * radius + 1;
        float part = width * (variance - radius * (radius + 1)) / (6 * (radius + 1) * (radius + 1) - 2 * variance);
        return (line_filter){LINE_AVERAGES, 3 * ((int)radius + 1), {1 / (width + 2 * part), part / (width + 2 * part)}};
    }
    line_filter filter = {LINE_GAUSSIAN, ceil_int(3 * sigma), {1}};
    float total = 1;
    for (int i = 1; i <= filter.reach; i++) {
        filter.taps[i] = expf((float)(-i * i) / (2 * variance));
        total += 2 * filter.taps[i];
    }
    for (int i = 0; i <= filter.reach; i++) filter.taps[i] /= total;
    return filter;
}

// Each of these works in place, and leaves `count` results at the start of a line that was longer by twice its reach.

static void convolve_line(sample *line, int count, const line_filter *filter) {
    for (int i = 0; i < count; i++) {
        const sample *middle = line + i + filter->reach;
        floats sum[4];
        UNROLL for (int k = 0; k < 4; k++) sum[k] = to_floats(middle->of[k]) * filter->taps[0];
        for (int tap = 1; tap <= filter->reach; tap++) {
            UNROLL for (int k = 0; k < 4; k++) sum[k] +=
                to_floats(middle[-tap].of[k] + middle[tap].of[k]) * filter->taps[tap];
        }
        UNROLL for (int k = 0; k < 4; k++) line[i].of[k] = round_to_ints(sum[k]);
    }
}

static void average_line(sample *line, int count, int reach, float middle_weight, float end_weight) {
    ints middle[4] = {0};
    for (int i = 1; i < 2 * reach; i++) {
        UNROLL for (int k = 0; k < 4; k++) middle[k] += line[i].of[k];
    }
    for (int i = 0; i < count; i++) {
        UNROLL for (int k = 0; k < 4; k++) {
            ints last = line[i + 2 * reach].of[k];
            floats sum = to_floats(middle[k]) * middle_weight + to_floats(line[i].of[k] + last) * end_weight;
            middle[k] += last - line[i + 1].of[k];
            line[i].of[k] = round_to_ints(sum);
        }
    }
}

// Doubles the span that each sample stands for, until it is the whole window.
static void morph_line(sample *line, int count, int reach, bool most) {
    const int window = 2 * reach + 1;
    for (int span = 1, step; span < window; span += step) {
        step = min_int(span, window - span);
        for (int i = 0; i < count + window - span - step; i++) {
            UNROLL for (int k = 0; k < 4; k++) {
                ints a = line[i].of[k], b = line[i + step].of[k];
                line[i].of[k] = most ? max_ints(a, b) : min_ints(a, b);
            }
        }
    }
}

static void filter_line(sample *line, int count, const line_filter *filter) {
    if (filter->kind == LINE_GAUSSIAN) {
        convolve_line(line, count, filter);
    } else if (filter->kind == LINE_AVERAGES) {
        int reach = filter->reach / 3;
        for (int to_come = 2; to_come >= 0; to_come--)
            average_line(line, count + 2 * reach * to_come, reach, filter->taps[0], filter->taps[1]);
    } else {
        morph_line(line, count, filter->reach, filter->kind == LINE_MOST);
    }
}

// The vector at x, y of a surface that is transparent outside its bounds.
INLINE words load_or_transparent(const surface *s, int x, int y) {
    pixel_rect b = s->bounds;
    if (y < b.top || y >= b.bottom || x + LANES <= b.left || x >= b.right) return all_words(0);
    __builtin_prefetch(surface_at(s, x, y) + 2 * COLUMN_WIDTH, 0, 1);
    return load_words(surface_at(s, x, y)) & (words)lanes_between(x, b.left, b.right);
}

INLINE pixel_rect transposed(pixel_rect r) {
    return (pixel_rect){r.top, r.left, r.bottom, r.right};
}

INLINE words sample_pixels(const sample *s) {
    words pixels = {0};
    // Rounding on the way must not leave a colour above its alpha.
    UNROLL for (int k = 0; k < 4; k++) pixels |=
        (words)(min_ints(s->of[k], s->of[3]) + (1 << (EXTRA_BITS - 1))) >> EXTRA_BITS << 8 * k;
    return pixels;
}

// Filters the columns of `from` into the rows of `to`, over all of that one's bounds.
static bool filter_columns(const surface *to, const surface *from, const line_filter *filter, workspace *scratch) {
    const pixel_rect area = transposed(to->bounds);
    const int count = area.bottom - area.top, length = count + 2 * filter->reach;
    sample *line = workspace_push(scratch, (size_t)length * sizeof *line);
    uint32_t *results = workspace_push(scratch, (size_t)(count + LANES) * sizeof(words));
    if (!line || !results) return false;
    for (int x = vector_start(area.left); x < area.right; x += LANES) {
        for (int i = 0; i < length; i++) {
            words pixels = load_or_transparent(from, x, area.top - filter->reach + i);
            UNROLL for (int k = 0; k < 4; k++) line[i].of[k] = channel_bytes(pixels, 8 * k) << EXTRA_BITS;
        }
        filter_line(line, count, filter);
        for (int i = 0; i < count; i++) store_words(results + (ptrdiff_t)i * LANES, sample_pixels(line + i));
        for (int column = max_int(x, area.left); column < min_int(x + LANES, area.right); column++) {
            uint32_t *row = surface_at(to, area.top, column);
            UNROLL_BY(4) for (ptrdiff_t i = 0; i < count; i++) row[i] = results[i * LANES + (column - x)];
        }
    }
    return true;
}

static line_filter line_filter_for(const filter_step *step, float size, int longest) {
    if (step->kind == FILTER_BLUR) return blur_filter(size);
    // Reaching further than across everything changes nothing more.
    return (line_filter){
        step->kind == FILTER_DILATE ? LINE_MOST : LINE_LEAST, (int)clamp_float(size, 0, (float)longest), {0}};
}

static bool filter_both_ways(const canvas *c, const filter_step *step, const surface *input) {
    pixel_rect area = c->scissor, all = pixel_rect_union(area, input->bounds);
    line_filter across = line_filter_for(step, step->x, all.right - all.left);
    line_filter down = line_filter_for(step, step->y, all.bottom - all.top);
    area.left = max_int(area.left - across.reach, all.left);
    area.right = min_int(area.right + across.reach, all.right);
    surface between, result = *c->target;
    result.bounds = c->scissor;
    return workspace_push_surface(c->scratch, transposed(area), &between) &&
           filter_columns(&between, input, &down, c->scratch) && filter_columns(&result, &between, &across, c->scratch);
}
