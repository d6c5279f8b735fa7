#include "draw/reduce.h"

// Two channels at a time, in the halves of a word.
static uint32_t mean_of_four(uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
    const uint32_t lanes = 0x00ff00ff, half = 0x00020002;
    uint32_t even = (a & lanes) + (b & lanes) + (c & lanes) + (d & lanes) + half;
    uint32_t odd = (a >> 8 & lanes) + (b >> 8 & lanes) + (c >> 8 & lanes) + (d >> 8 & lanes) + half;
    return (even >> 2 & lanes) | (odd >> 2 & lanes) << 8;
}

static void halve(const draw_image *source, uint32_t *out) {
    for (int y = 0; y < source->height; y += 2) {
        const uint32_t *upper = source->pixels + (size_t)y * (size_t)source->width, *lower = upper + source->width;
        for (int x = 0; x < source->width; x += 2)
            *out++ = mean_of_four(upper[x], upper[x + 1], lower[x], lower[x + 1]);
    }
}

// Lengths are counted in units of which an old pixel has `count`, and a new one `source_count`, so they are whole. The
// shares of the first and the last old pixel are those of their parts.
static reduce_footprint footprint_of(int i, int count, int source_count) {
    const int low = i * source_count, high = low + source_count, first = low / count, last = (high - 1) / count;
    const float unit = 1 / (float)source_count;
    return (reduce_footprint){.first = first,
                              .last = last,
                              .first_share = (float)(min_int(high, (first + 1) * count) - low) * unit,
                              .last_share = last > first ? (float)(high - last * count) * unit : 0};
}

static void sum_rows(const draw_image *source, reduce_footprint rows, float whole_share, channels *sums) {
    const size_t width = (size_t)source->width;
    const uint32_t *first = source->pixels + (size_t)rows.first * width;
    const uint32_t *last = source->pixels + (size_t)rows.last * width;
    for (size_t x = 0; x < width; x++)
        sums[x] = channels_of(first[x]) * rows.first_share + channels_of(last[x]) * rows.last_share;
    for (const uint32_t *row = first + width; row < last; row += width) {
        for (size_t x = 0; x < width; x++) sums[x] += channels_of(row[x]) * whole_share;
    }
}

static void average(const draw_image *source, int width, int height, uint32_t *out, void *scratch) {
    channels *sums = scratch;
    reduce_footprint *columns = (reduce_footprint *)(sums + source->width);
    const float column_share = (float)width / (float)source->width, row_share = (float)height / (float)source->height;
    for (int x = 0; x < width; x++) columns[x] = footprint_of(x, width, source->width);
    for (int y = 0; y < height; y++) {
        sum_rows(source, footprint_of(y, height, source->height), row_share, sums);
        for (const reduce_footprint *f = columns; f < columns + width; f++) {
            channels sum = sums[f->first] * f->first_share + sums[f->last] * f->last_share;
            for (int x = f->first + 1; x < f->last; x++) sum += sums[x] * column_share;
            *out++ = channels_pixel(sum);
        }
    }
}

const draw_image *reduce_image(const draw_image *source, int width, int height, uint64_t id, void *memory,
                               void *scratch) {
    draw_image *image = memory;
    uint32_t *pixels = (uint32_t *)(image + 1);
    if (source->width == 2 * width && source->height == 2 * height)
        halve(source, pixels);
    else
        average(source, width, height, pixels, scratch);
    *image = (draw_image){id, width, height, source->opaque, pixels};
    return image;
}
