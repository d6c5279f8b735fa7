#include "draw/outline.h"

#include <string.h>

enum { WIDEST_VECTOR = 16 };

// Room for each contour to be closed, and for a point after the last, since edges are read as points i and i + 1.
static size_t padded(size_t point_count) {
    return (point_count + WIDEST_VECTOR) & ~(size_t)(WIDEST_VECTOR - 1);
}

size_t outline_size(polyline_view line) {
    size_t capacity = padded(line.point_count + line.contour_count);
    return sizeof(outline) + 2 * (capacity + 1) * sizeof(float) + capacity / 8;
}

const outline *outline_pack(polyline_view line, uint64_t id, void *memory) {
    size_t capacity = padded(line.point_count + line.contour_count), count = 0;
    outline *shape = memory;
    float *x = (float *)(shape + 1), *y = x + capacity + 1;
    uint8_t *edges = (uint8_t *)(y + capacity + 1);
    memset(edges, 0xff, capacity / 8);

    rect bounds = RECT_NONE;
    bool finite = true;
    for (size_t c = 0; c < line.contour_count; c++) {
        const point *points = line.points + line.contours[c].first;
        size_t length = line.contours[c].count;
        if (length < 3) continue;
        for (size_t i = 0; i < length; i++, count++) {
            x[count] = points[i].x;
            y[count] = points[i].y;
            bounds = rect_include(bounds, points[i]);
            finite &= !isunordered(points[i].x, points[i].y);
        }
        if (x[count - 1] != points->x || y[count - 1] != points->y) {
            x[count] = points->x;
            y[count++] = points->y;
        }
        edges[(count - 1) / 8] &= ~(1u << (count - 1) % 8);
    }
    if (!count || !finite || !isfinite((double)bounds.left + bounds.top + bounds.right + bounds.bottom)) {
        *shape = (outline){id, RECT_NONE, 0, x, y, edges};
        return shape;
    }

    size_t total = padded(count - 1);
    for (size_t i = count; i <= total; i++) {
        x[i] = x[count - 1];
        y[i] = y[count - 1];
    }
    edges[count / 8] &= (1u << count % 8) - 1;
    memset(edges + count / 8 + 1, 0, capacity / 8 - count / 8 - 1);
    *shape = (outline){id, bounds, (uint32_t)total, x, y, edges};
    return shape;
}
