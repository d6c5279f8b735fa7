// Dilation, the greatest of each channel within a rectangle; and erosion, which is the dilation of the complement.
#pragma once

#include "cpu/kernels/pixel.h"

// Pixels with no padding between their rows, and a vector of it after the last.
INLINE surface packed_surface(uint32_t *memory, pixel_rect bounds) {
    const ptrdiff_t stride = bounds.right - bounds.left;
    return (surface){memory, stride, -bounds.top * stride - bounds.left, bounds};
}

// Leaves in each pixel the extreme of the `2 reach + 1` that start with it and lie `unit` apart, by doubling the span
// that each stands for.
static void spread_extremes(uint32_t *pixels, ptrdiff_t length, int reach, ptrdiff_t unit, bool least) {
    const uint32_t flip = least ? UINT32_MAX : 0;
    const int window = 2 * reach + 1;
    for (int span = 1, step; span < window; span += step) {
        step = min_int(span, window - span);
        length -= step * unit;
        const uint32_t *ahead = pixels + step * unit;
        for (ptrdiff_t i = 0; i < length; i += LANES)
            store_words(pixels + i, max_bytes(load_words(pixels + i) ^ flip, load_words(ahead + i) ^ flip) ^ flip);
    }
}

// Along one axis, over `area`, in pieces that stay in the cache.
static bool morph_along(const surface *to, const surface *from, pixel_rect area, int reach, bool down, bool least,
                        workspace *scratch) {
    enum { STRIP_WIDTH = 64 };
    const int width = down ? STRIP_WIDTH : area.right - area.left, height = down ? area.bottom - area.top : 1;
    const int reach_x = down ? 0 : reach, reach_y = down ? reach : 0;
    const int64_t most = pixel_rect_area(pixel_rect_grow((pixel_rect){0, 0, width, height}, reach_x, reach_y));
    uint32_t *memory = workspace_push(scratch, (size_t)(most + LANES) * sizeof *memory);
    if (!memory) return false;
    for (int top = area.top; top < area.bottom; top += height) {
        for (int left = area.left; left < area.right; left += width) {
            pixel_rect part = {left, top, min_int(left + width, area.right), top + height};
            surface lines = packed_surface(memory, pixel_rect_grow(part, reach_x, reach_y));
            surface_copy(&lines, from, lines.bounds);
            spread_extremes(memory, pixel_rect_area(lines.bounds), reach, down ? lines.stride : 1, least);
            lines = packed_surface(memory, pixel_rect_move(lines.bounds, reach_x, reach_y));
            surface_copy(to, &lines, part);
        }
    }
    return true;
}

static bool morph(const canvas *c, const surface *input, float radius_x, float radius_y, bool least) {
    // Reaching further than across everything changes nothing more.
    const pixel_rect area = c->scissor, all = pixel_rect_union(area, input->bounds);
    const int across = (int)clamp_float(radius_x, 0, (float)(all.right - all.left));
    const int down = (int)clamp_float(radius_y, 0, (float)(all.bottom - all.top));
    const pixel_rect rows = pixel_rect_intersect(pixel_rect_grow(area, 0, down), all);
    surface between;
    return workspace_push_surface(c->scratch, rows, &between) &&
           morph_along(&between, input, rows, across, false, least, c->scratch) &&
           morph_along(c->target, &between, area, down, true, least, c->scratch);
}
