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

// Lengths are counted in units of which an old pixel has `count`, and a new one `source_count`, so they are whole.
typedef struct {
    int first, end; // the old pixels that a new one touches
    int low, high, unit;
} footprint;

static footprint footprint_of(int i, int count, int source_count) {
    int low = i * source_count, high = low + source_count;
    return (footprint){low / count, (high + count - 1) / count, low, high, count};
}

static float weight_of(footprint f, int i) {
    return (float)(min_int(f.high, (i + 1) * f.unit) - max_int(f.low, i * f.unit));
}

static void average(const draw_image *source, int width, int height, uint32_t *out, channels *sums) {
    float scale = 1 / ((float)source->width * (float)source->height);
    for (int y = 0; y < height; y++) {
        footprint rows = footprint_of(y, height, source->height);
        for (int x = 0; x < source->width; x++) sums[x] = (channels){0};
        for (int row = rows.first; row < rows.end; row++) {
            const uint32_t *pixels = source->pixels + (size_t)row * (size_t)source->width;
            float weight = weight_of(rows, row) * scale;
            for (int x = 0; x < source->width; x++) sums[x] += channels_of(pixels[x]) * weight;
        }
        for (int x = 0; x < width; x++) {
            footprint columns = footprint_of(x, width, source->width);
            channels sum = {0};
            for (int column = columns.first; column < columns.end; column++)
                sum += sums[column] * weight_of(columns, column);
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
