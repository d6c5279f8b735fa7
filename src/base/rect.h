// Points and rectangles. Rectangles are stored by their edges, which suits unions and intersections.
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/scalar.h"

typedef struct {
    float x, y;
} point;

// One of no width or height still has a place, as the bounds of a line do. RECT_NONE has none.
typedef struct {
    float left, top, right, bottom;
} rect;

// Whole pixels: left <= x < right, top <= y < bottom.
typedef struct {
    int32_t left, top, right, bottom;
} pixel_rect;

#define RECT_NONE ((rect){INFINITY, INFINITY, -INFINITY, -INFINITY})
// Far beyond any surface, yet finite, so that it can be transformed.
#define RECT_VAST ((rect){-0x1p100f, -0x1p100f, 0x1p100f, 0x1p100f})

static inline rect rect_at(float x, float y, float width, float height) {
    return (rect){x, y, x + width, y + height};
}

static inline bool rect_is_none(rect r) {
    return !(r.left <= r.right && r.top <= r.bottom);
}

static inline bool rect_has_area(rect r) {
    return r.left < r.right && r.top < r.bottom;
}

static inline bool rect_equal(rect a, rect b) {
    return a.left == b.left && a.top == b.top && a.right == b.right && a.bottom == b.bottom;
}

static inline bool rect_touches(rect a, rect b) {
    return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

static inline bool rect_contains(rect outer, rect inner) {
    return outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right &&
           outer.bottom >= inner.bottom;
}

static inline rect rect_union(rect a, rect b) {
    return (rect){min_float(a.left, b.left), min_float(a.top, b.top), max_float(a.right, b.right),
                  max_float(a.bottom, b.bottom)};
}

static inline rect rect_include(rect r, point p) {
    return rect_union(r, (rect){p.x, p.y, p.x, p.y});
}

static inline rect rect_intersect(rect a, rect b) {
    rect r = {max_float(a.left, b.left), max_float(a.top, b.top), min_float(a.right, b.right),
              min_float(a.bottom, b.bottom)};
    return rect_is_none(r) ? RECT_NONE : r;
}

static inline rect rect_grow(rect r, float dx, float dy) {
    return (rect){r.left - dx, r.top - dy, r.right + dx, r.bottom + dy};
}

static inline rect rect_move(rect r, float dx, float dy) {
    return (rect){r.left + dx, r.top + dy, r.right + dx, r.bottom + dy};
}

// The pixels that a rectangle touches. Edges are held within 2^29, so that widths and small sums cannot overflow.
static inline pixel_rect rect_pixels(rect r) {
    const float far = 0x1p29f;
    return (pixel_rect){floor_int(clamp_float(r.left, -far, far)), floor_int(clamp_float(r.top, -far, far)),
                        ceil_int(clamp_float(r.right, -far, far)), ceil_int(clamp_float(r.bottom, -far, far))};
}

static inline rect rect_of_pixels(pixel_rect r) {
    return (rect){(float)r.left, (float)r.top, (float)r.right, (float)r.bottom};
}

static inline bool pixel_rect_is_empty(pixel_rect r) {
    return r.left >= r.right || r.top >= r.bottom;
}

static inline int64_t pixel_rect_area(pixel_rect r) {
    return pixel_rect_is_empty(r) ? 0 : (int64_t)(r.right - r.left) * (r.bottom - r.top);
}

static inline bool pixel_rect_contains(pixel_rect outer, pixel_rect inner) {
    return outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right &&
           outer.bottom >= inner.bottom;
}

static inline pixel_rect pixel_rect_intersect(pixel_rect a, pixel_rect b) {
    return (pixel_rect){max_int(a.left, b.left), max_int(a.top, b.top), min_int(a.right, b.right),
                        min_int(a.bottom, b.bottom)};
}

static inline pixel_rect pixel_rect_union(pixel_rect a, pixel_rect b) {
    if (pixel_rect_is_empty(a)) return b;
    if (pixel_rect_is_empty(b)) return a;
    return (pixel_rect){min_int(a.left, b.left), min_int(a.top, b.top), max_int(a.right, b.right),
                        max_int(a.bottom, b.bottom)};
}

static inline pixel_rect pixel_rect_grow(pixel_rect r, int dx, int dy) {
    return (pixel_rect){r.left - dx, r.top - dy, r.right + dx, r.bottom + dy};
}

static inline pixel_rect pixel_rect_move(pixel_rect r, int dx, int dy) {
    return (pixel_rect){r.left + dx, r.top + dy, r.right + dx, r.bottom + dy};
}
