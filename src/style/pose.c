// Where things go: a node in its parent, a viewBox in its viewport, a picture in its frame.
#include "style/geometry.h"

typedef struct {
    double translate_x, translate_y, rotate, scale_x, scale_y;
    const compound *origin, *transform;
} placement;

static inline placement placement_of(const style *s) {
    placement p = {.scale_x = 1, .scale_y = 1};
    for (size_t i = 0; i < s->count; i++) {
        const value *v = &s->values[i];
        switch (v->property) {
        case LILT_TRANSLATE_X: p.translate_x = v->number; break;
        case LILT_TRANSLATE_Y: p.translate_y = v->number; break;
        case LILT_ROTATE: p.rotate = v->number; break;
        case LILT_SCALE_X: p.scale_x = v->number; break;
        case LILT_SCALE_Y: p.scale_y = v->number; break;
        case LILT_TRANSFORM_ORIGIN: p.origin = compound_of(*v); break;
        case LILT_TRANSFORM: p.transform = compound_of(*v); break;
        default: break;
        }
    }
    return p;
}

// One coordinate of transformOrigin, in a box that runs from `low` to `high`.
static inline double origin_along(const compound *origin, int axis, double low, double high) {
    double given = origin ? compound_numbers(origin)[axis] : 50;
    if (origin && !compound_tags(origin)[axis]) return given;
    return low <= high ? low + (high - low) * given / 100 : 0;
}

matrix node_transform(const style *s, rect box, const box_layout *layout) {
    placement p = placement_of(s);
    bool inner_transform = layout && p.transform;
    matrix m = MATRIX_IDENTITY;
    if (p.rotate != 0 || p.scale_x != 1 || p.scale_y != 1 || inner_transform) {
        if (p.rotate != 0) m = matrix_rotation(p.rotate);
        m = (matrix){m.a * p.scale_x, m.b * p.scale_x, m.c * p.scale_y, m.d * p.scale_y, 0, 0};
        if (inner_transform) m = matrix_multiply(m, matrix_of_numbers(compound_numbers(p.transform)));
        double x = origin_along(p.origin, 0, box.left, box.right), y = origin_along(p.origin, 1, box.top, box.bottom);
        m.e += x - (m.a * x + m.c * y);
        m.f += y - (m.b * x + m.d * y);
    }
    m.e += p.translate_x + (layout ? layout->x : 0);
    m.f += p.translate_y + (layout ? layout->y : 0);
    return p.transform && !layout ? matrix_multiply(matrix_of_numbers(compound_numbers(p.transform)), m) : m;
}

matrix view_box_transform(lilt_rect view, uint32_t aspect, lilt_rect viewport) {
    if (!(view.width > 0 && view.height > 0)) return (matrix){0, 0, 0, 0, viewport.x, viewport.y}; // SVG draws nothing
    double scale_x = viewport.width / view.width, scale_y = viewport.height / view.height;
    double left = viewport.x, top = viewport.y;
    if (aspect != ASPECT_NONE) {
        bool slice = aspect >= ASPECT_SLICE;
        uint32_t alignment = aspect - (slice ? ASPECT_SLICE : ASPECT_MEET), column = alignment % 3, row = alignment / 3;
        scale_x = scale_y = slice ? max_double(scale_x, scale_y) : min_double(scale_x, scale_y);
        left += (viewport.width - view.width * scale_x) * column / 2;
        top += (viewport.height - view.height * scale_y) * row / 2;
    }
    return (matrix){scale_x, 0, 0, scale_y, left - view.x * scale_x, top - view.y * scale_y};
}

matrix view_transform(const style *s, rect viewport) {
    const compound *view_box = compound_of(style_get(s, LILT_VIEW_BOX));
    if (!view_box) return matrix_translation(viewport.left, viewport.top);
    const float *view = compound_numbers(view_box);
    return view_box_transform((lilt_rect){view[0], view[1], view[2], view[3]},
                              style_get(s, LILT_PRESERVE_ASPECT_RATIO).keyword,
                              (lilt_rect){viewport.left, viewport.top, (double)viewport.right - viewport.left,
                                          (double)viewport.bottom - viewport.top});
}

rect fit_rect(lilt_fit fit, float width, float height, rect frame) {
    if (fit == LILT_FIT_FILL || !(width > 0 && height > 0)) return frame;
    double across = (double)frame.right - frame.left, down = (double)frame.bottom - frame.top;
    double by_width = across / width, by_height = down / height, scale = 1;
    switch (fit) {
    case LILT_FIT_CONTAIN: scale = min_double(by_width, by_height); break;
    case LILT_FIT_COVER: scale = max_double(by_width, by_height); break;
    case LILT_FIT_SCALE_DOWN: scale = min_double(min_double(by_width, by_height), 1); break;
    case LILT_FIT_WIDTH: scale = by_width; break;
    case LILT_FIT_HEIGHT: scale = by_height; break;
    default: break;
    }
    return rect_grow(frame, (float)((width * scale - across) / 2), (float)((height * scale - down) / 2));
}
