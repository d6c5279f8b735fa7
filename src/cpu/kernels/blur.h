// Blurs, by the plan that blur_plan.h explains.
//
// Rows of samples stream through five steps: shrink down, shrink across, convolve across, convolve down, and stretch.
// Only the rows that the convolution spans are kept, and the area is taken in strips narrow enough for those to stay in
// the nearest cache. A row is two planes, of blue and red and of green and alpha, with a lane to a sample.
#pragma once

#include "cpu/blur_plan.h"
#include "cpu/kernels/fine.h"

enum {
    PLANES = 2,
    STRIP_SAMPLES = 128,
    CONVOLVED_AT_ONCE = 2 * LANES,
};

typedef struct {
    blur_plan plan;
    weights tent[2 * WIDEST_SPACING], taps[LONGEST_REACH + 1];
} blur_axis;

INLINE void blur_axis_init(blur_axis *axis, float sigma) {
    blur_plan_init(&axis->plan, sigma);
    for (int i = 0; i < 2 * axis->plan.spacing; i++) axis->tent[i] = every_half(axis->plan.tent[i]);
    for (int i = 0; i <= axis->plan.reach; i++) axis->taps[i] = every_half(axis->plan.taps[i]);
}

// The samples that a vector of pixels lies between.
typedef struct {
    ints offset; // of the one before each pixel, from `first`
    weights past;
    int first;
} stretch_place;

typedef struct {
    uint32_t *words;
    ptrdiff_t length; // of a plane
} plane_row;

INLINE uint32_t *plane_of(plane_row r, int plane) {
    return r.words + plane * r.length;
}

typedef struct {
    const surface *from;
    const blur_axis *across, *down;
    int left, width;         // the pixels that it makes, in whole vectors
    int count;               // the samples that those lie between
    int first_column;        // that it reads
    plane_row columns, wide; // shrunk down, and then across
    plane_row *recent; // convolved across. There are 2 reach + 1, listed twice so that any run of them is an array
    plane_row blurred, above, below;
    stretch_place *stretches;
} blur_strip;

INLINE int floor_divide(int x, int by) {
    return (x < 0 ? x - (by - 1) : x) / by;
}

INLINE halves load_halves(const uint32_t *from) {
    return (halves)load_words(from);
}

// False if no row of the source counts. The columns beside the source stay zero.
static bool shrink_down(const blur_strip *s, int sample) {
    const pixel_rect bounds = s->from->bounds;
    const int spacing = s->down->plan.spacing, start = (sample - 1) * spacing + 1;
    const int top = max_int(start, bounds.top), rows = min_int(start + 2 * spacing - 1, bounds.bottom) - top;
    const int left = max_int(s->first_column, bounds.left);
    const int right = min_int(s->first_column + (int)s->columns.length - LANES, bounds.right);
    if (rows < 1 || left >= right) return false;
    const weights *tent = s->down->tent + (top - start);
    const ptrdiff_t stride = s->from->stride, plane = s->columns.length;
    const uint32_t *from = surface_at(s->from, left, top);
    uint32_t *to = s->columns.words + (left - s->first_column);
    for (int x = 0; x < right - left; x += LANES) {
        channels sum = {0};
        __builtin_prefetch(from + x + (rows + 3) * stride);
        for (int i = 0; i < rows; i++) {
            channels c = split_pixels(load_words(from + x + i * stride));
            sum = add_channels(sum, (channels){c.blue_red * tent[i], c.green_alpha * tent[i]});
        }
        words inside = (words)(lane_numbers() < right - left - x);
        store_words(to + x, (words)(sum.blue_red >> (TENT_BITS - CHANNEL_FRACTION)) & inside);
        store_words(to + x + plane, (words)(sum.green_alpha >> (TENT_BITS - CHANNEL_FRACTION)) & inside);
    }
    return true;
}

static void shrink_across(const blur_axis *axis, const uint32_t *columns, ptrdiff_t count, uint32_t *samples) {
    enum { TO_WEIGHT = 15 - TENT_BITS };
    const int spacing = axis->plan.spacing;
    const ints index = lane_numbers() * spacing;
    for (ptrdiff_t x = 0; x < count; x += LANES) {
        halves sum = {0};
        for (int i = 0; i < 2 * spacing; i += 2) {
            word_pairs two = gather_pairs(columns + x * spacing + i, index);
            sum += scale_halves((halves)two.first, axis->tent[i] << TO_WEIGHT) +
                   scale_halves((halves)two.second, axis->tent[i + 1] << TO_WEIGHT);
        }
        store_words(samples + x, (words)sum);
    }
}

// Down, `rows` points at the middle one of its rows. Across, it is the only one, and starts `reach` samples early.
INLINE void convolve(const blur_axis *axis, const plane_row *rows, bool down, int count, plane_row to) {
    const int reach = axis->plan.reach;
    for (int x = 0; x < count; x += CONVOLVED_AT_ONCE) {
        const ptrdiff_t plane = down ? to.length : rows->length;
        const ptrdiff_t places[] = {x, x + LANES, x + plane, x + plane + LANES};
        const uint32_t *middle = rows->words + (down ? 0 : reach);
        halves sums[4];
        UNROLL for (int k = 0; k < 4; k++) sums[k] = scale_halves(load_halves(middle + places[k]), axis->taps[0]);
        for (int i = 1; i <= reach; i++) {
            const uint32_t *before = down ? rows[-i].words : middle - i, *after = down ? rows[i].words : middle + i;
            UNROLL for (int k = 0; k < 4; k++) sums[k] +=
                scale_halves(load_halves(before + places[k]) + load_halves(after + places[k]), axis->taps[i]);
        }
        UNROLL for (int k = 0; k < 4; k++) store_words(plane_of(to, k / 2) + x + k % 2 * LANES, (words)sums[k]);
    }
}

static void make_sample_row(const blur_strip *s, int sample, plane_row to) {
    if (!shrink_down(s, sample)) {
        memset(to.words, 0, PLANES * (size_t)to.length * sizeof *to.words);
        return;
    }
    const bool shrinks = s->across->plan.spacing > 1;
    for (int plane = 0; shrinks && plane < PLANES; plane++)
        shrink_across(s->across, plane_of(s->columns, plane), s->wide.length, plane_of(s->wide, plane));
    convolve(s->across, shrinks ? &s->wide : &s->columns, false, s->count, to);
}

static void stretch_across(const blur_strip *s, const uint32_t *samples, uint32_t *pixels) {
    const stretch_place *at = s->stretches;
    for (int x = 0, width = s->width; x < width; x += LANES, at++) {
        halves before = (halves)pick(samples + at->first, at->offset);
        halves after = (halves)pick(samples + at->first + 1, at->offset);
        store_words(pixels + x, (words)(before + scale_halves(after - before, at->past)));
    }
}

static void stretch_down(plane_row above, plane_row below, weights past, int width, uint32_t *pixels,
                         ptrdiff_t stride) {
    for (int x = 0; x < width; x += LANES) {
        channels upper = {load_halves(above.words + x), load_halves(plane_of(above, 1) + x)};
        channels lower = {load_halves(below.words + x), load_halves(plane_of(below, 1) + x)};
        __builtin_prefetch(pixels + x + 2 * stride, 1);
        store_words(pixels + x, from_fine(mix_channels(upper, lower, past)));
    }
}

static void run_strip(blur_strip *s, const surface *to, int top, int bottom) {
    const int spacing = s->down->plan.spacing, reach = s->down->plan.reach, span = 2 * reach + 1;
    const int first = floor_divide(top, spacing), last = floor_divide(bottom - 1, spacing) + 1;
    const bool stretches = s->across->plan.spacing > 1;
    for (int i = 0; i < span - 1; i++) make_sample_row(s, first - reach + i, s->recent[i]);
    for (int sample = first, oldest = 0; sample <= last; sample++, oldest = oldest + 1 < span ? oldest + 1 : 0) {
        make_sample_row(s, sample + reach, s->recent[oldest + span - 1]);
        const plane_row above = s->below, below = s->above;
        s->above = above;
        s->below = below;
        convolve(s->down, s->recent + oldest + reach, true, s->count, stretches ? s->blurred : below);
        for (int plane = 0; stretches && plane < PLANES; plane++)
            stretch_across(s, plane_of(s->blurred, plane), plane_of(below, plane));
        const int start = (sample - 1) * spacing;
        for (int y = max_int(start, top); y < min_int(start + spacing, bottom); y++) {
            weights past = all_weights((float)(y - start) / (float)spacing);
            stretch_down(above, below, past, s->width, surface_at(to, s->left, y), to->stride);
        }
    }
}

INLINE plane_row take_row(uint32_t **memory, ptrdiff_t length) {
    plane_row taken = {*memory, length};
    *memory += PLANES * length;
    return taken;
}

INLINE void find_stretches(const blur_strip *s, int first_sample) {
    const int spacing = s->across->plan.spacing;
    const float per_pixel = 1 / (float)spacing;
    for (int i = 0; i < s->width / LANES; i++) {
        ints x = lane_numbers() + (s->left + i * LANES - first_sample * spacing);
        ints sample = round_to_ints(floor_floats((to_floats(x) + 0.5f) * per_pixel));
        s->stretches[i] =
            (stretch_place){sample - sample[0], to_weights(to_floats(x - sample * spacing) * per_pixel), sample[0]};
    }
}

// Lays out the rows of a strip whose place is set. Each has a vector to spare, for loads that run off its end.
static bool prepare_strip(blur_strip *s, workspace *scratch) {
    const int spacing = s->across->plan.spacing, reach = s->across->plan.reach, span = 2 * s->down->plan.reach + 1;
    const int first = floor_divide(s->left, spacing), last = floor_divide(s->left + s->width + spacing - 2, spacing);
    s->count = round_up(last + 1 - first, CONVOLVED_AT_ONCE);
    s->first_column = (first - reach - 1) * spacing + 1;
    const int wide = round_up(s->count + 2 * reach, LANES), columns = round_up((wide + 1) * spacing, LANES) + LANES;
    const int samples = s->count + CONVOLVED_AT_ONCE, pixels = spacing > 1 ? s->width : samples;
    uint32_t *memory =
        workspace_push(scratch, PLANES * sizeof *memory * (size_t)(columns + wide + (span + 1) * samples + 2 * pixels));
    s->recent = workspace_push(scratch, 2 * (size_t)span * sizeof *s->recent);
    s->stretches = workspace_push(scratch, (size_t)s->width / LANES * sizeof *s->stretches);
    if (!memory || !s->recent || !s->stretches) return false;

    memset(memory, 0, PLANES * (size_t)columns * sizeof *memory);
    s->columns = take_row(&memory, columns);
    s->wide = take_row(&memory, wide);
    for (int i = 0; i < span; i++) s->recent[i] = s->recent[i + span] = take_row(&memory, samples);
    s->blurred = take_row(&memory, samples);
    s->above = take_row(&memory, pixels);
    s->below = take_row(&memory, pixels);
    if (spacing > 1) find_stretches(s, first);
    return true;
}

// Stores whole vectors across the sides of the canvas.
static bool blur(const canvas *c, const surface *input, float sigma_x, float sigma_y) {
    blur_axis across, down;
    blur_axis_init(&across, sigma_x);
    blur_axis_init(&down, sigma_y);
    // Strips overlap by their reach, so they must be several times as wide as that.
    const int widest = round_up(max_int(STRIP_SAMPLES, 8 * across.plan.reach), LANES) * across.plan.spacing;
    const int right = round_up(c->scissor.right, LANES);
    for (int left = vector_start(c->scissor.left); left < right; left += widest) {
        blur_strip s = {.from = input, .across = &across, .down = &down, .left = left};
        s.width = min_int(widest, right - left);
        arena mark = workspace_mark(c->scratch);
        if (!prepare_strip(&s, c->scratch)) return false;
        run_strip(&s, c->target, c->scissor.top, c->scissor.bottom);
        workspace_release(c->scratch, mark);
    }
    return true;
}
