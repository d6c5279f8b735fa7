#include "draw/outline.h"

#include <string.h>

enum { WIDEST_VECTOR = 16 };

// Room for each contour to be closed, and for a point after the last, since edges are read as points i and i + 1.
static size_t padded(size_t point_count) {
    return (point_count + WIDEST_VECTOR) & ~(size_t)(WIDEST_VECTOR - 1);
}

typedef enum { LEFT_SIDE, RIGHT_SIDE, BOTH_SIDES } sides;

static bool is_on(const contour *c, sides which) {
    return which == BOTH_SIDES || c->right_side == (which == RIGHT_SIDE);
}

static size_t capacity_for(polyline_view line, sides which) {
    if (which == BOTH_SIDES) return padded(line.point_count + line.contour_count);
    size_t count = 0;
    for (size_t c = 0; c < line.contour_count; c++)
        count += is_on(&line.contours[c], which) ? line.contours[c].count + 1 : 0;
    return padded(count);
}

// A multiple of 16, so that another can follow.
static size_t size_for(size_t capacity) {
    return (sizeof(outline) + 2 * (capacity + 1) * sizeof(float) + capacity / 8 + 15) & ~(size_t)15;
}

static const outline *pack(polyline_view line, sides which, uint64_t id, void *memory) {
    size_t capacity = capacity_for(line, which), count = 0;
    outline *shape = memory;
    float *x = (float *)(shape + 1), *y = x + capacity + 1;
    uint8_t *edges = (uint8_t *)(y + capacity + 1);
    memset(edges, 0xff, capacity / 8);

    rect bounds = RECT_NONE;
    bool finite = true;
    for (size_t c = 0; c < line.contour_count; c++) {
        const point *points = line.points + line.contours[c].first;
        size_t length = line.contours[c].count;
        if (length < 3 || !is_on(&line.contours[c], which)) continue;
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

size_t outline_size(polyline_view line) {
    return size_for(capacity_for(line, BOTH_SIDES));
}

const outline *outline_pack(polyline_view line, uint64_t id, void *memory) {
    return pack(line, BOTH_SIDES, id, memory);
}

size_t outline_pair_size(polyline_view stroke) {
    return sizeof(outline_pair) + size_for(capacity_for(stroke, LEFT_SIDE)) +
           size_for(capacity_for(stroke, RIGHT_SIDE));
}

const outline_pair *outline_pair_pack(polyline_view stroke, void *memory) {
    outline_pair *pair = memory;
    char *next = (char *)(pair + 1);
    const outline *left = pack(stroke, LEFT_SIDE, 0, next);
    const outline *right = pack(stroke, RIGHT_SIDE, 0, next + size_for(capacity_for(stroke, LEFT_SIDE)));
    *pair = (outline_pair){{left, right}, rect_union(left->bounds, right->bounds)};
    return pair;
}
