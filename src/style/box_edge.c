// The edges of CSS's box model, and other rounded rectangles.
#include "style/geometry.h"

enum { TOP, RIGHT, BOTTOM, LEFT };
enum { TOP_LEFT, TOP_RIGHT, BOTTOM_RIGHT, BOTTOM_LEFT, CORNER_COUNT };

static double share_that_fits(double side, double first, double second) {
    return first + second > side ? side / (first + second) : 1;
}

rounded_rect rounded_rect_fit(rounded_rect shape) {
    point *r = shape.radii;
    double width = shape.bounds.right - shape.bounds.left, height = shape.bounds.bottom - shape.bounds.top;
    double share = min_double(min_double(share_that_fits(width, r[TOP_LEFT].x, r[TOP_RIGHT].x),
                                         share_that_fits(width, r[BOTTOM_LEFT].x, r[BOTTOM_RIGHT].x)),
                              min_double(share_that_fits(height, r[TOP_LEFT].y, r[BOTTOM_LEFT].y),
                                         share_that_fits(height, r[TOP_RIGHT].y, r[BOTTOM_RIGHT].y)));
    for (int i = 0; share < 1 && i < CORNER_COUNT; i++)
        r[i] = (point){(float)(r[i].x * share), (float)(r[i].y * share)};
    return shape;
}

rounded_rect box_border_edge(const style *s, const box_layout *layout) {
    rounded_rect edge = {.bounds = {0, 0, layout->width, layout->height}};
    const value *given = style_find(s, LILT_BORDER_RADIUS);
    if (!given || (given->kind != VALUE_NUMBER && given->kind != VALUE_COMPOUND)) return edge;
    for (int i = 0; i < CORNER_COUNT; i++) {
        float radius = given->kind == VALUE_NUMBER ? (float)given->number : compound_numbers(given->compound)[i];
        edge.radii[i] = (point){radius, radius};
    }
    return rounded_rect_fit(edge);
}

static point inner_radii(point outer, float dx, float dy) {
    return outer.x > dx && outer.y > dy ? (point){outer.x - dx, outer.y - dy} : (point){0, 0};
}

static rounded_rect inset(rounded_rect outer, const float sides[4]) {
    float left = outer.bounds.left + sides[LEFT], top = outer.bounds.top + sides[TOP];
    return rounded_rect_fit((rounded_rect){{left, top, max_float(outer.bounds.right - sides[RIGHT], left),
                                            max_float(outer.bounds.bottom - sides[BOTTOM], top)},
                                           {inner_radii(outer.radii[TOP_LEFT], sides[LEFT], sides[TOP]),
                                            inner_radii(outer.radii[TOP_RIGHT], sides[RIGHT], sides[TOP]),
                                            inner_radii(outer.radii[BOTTOM_RIGHT], sides[RIGHT], sides[BOTTOM]),
                                            inner_radii(outer.radii[BOTTOM_LEFT], sides[LEFT], sides[BOTTOM])}});
}

rounded_rect box_padding_edge(const style *s, const box_layout *layout) {
    return inset(box_border_edge(s, layout), layout->border);
}

rounded_rect box_content_edge(const style *s, const box_layout *layout) {
    return inset(box_padding_edge(s, layout), layout->padding);
}

point box_scroll(const style *s, const box_layout *layout) {
    if (style_get(s, LILT_OVERFLOW).keyword == OVERFLOW_VISIBLE) return (point){0, 0};
    rect range = layout->scroll_range;
    return (point){(float)clamp_double(style_number(s, LILT_SCROLL_X, 0), range.left, range.right),
                   (float)clamp_double(style_number(s, LILT_SCROLL_Y, 0), range.top, range.bottom)};
}

rounded_rect clip_rounded_rect(const compound *clip) {
    const float *numbers = compound_numbers(clip);
    point radii = {numbers[CLIP_RADIUS], numbers[CLIP_RADIUS]};
    return rounded_rect_fit((rounded_rect){rect_of_numbers(numbers + CLIP_RECT), {radii, radii, radii, radii}});
}

bool rounded_rect_contains(const rounded_rect *shape, point at) {
    rect r = shape->bounds;
    if (!(at.x >= r.left && at.x < r.right && at.y >= r.top && at.y < r.bottom)) return false;
    for (int i = 0; i < CORNER_COUNT; i++) {
        point radii = shape->radii[i];
        float from_side = i == TOP_LEFT || i == BOTTOM_LEFT ? at.x - r.left : r.right - at.x;
        float from_end = i == TOP_LEFT || i == TOP_RIGHT ? at.y - r.top : r.bottom - at.y;
        if (from_side >= radii.x || from_end >= radii.y) continue;
        float x = 1 - from_side / radii.x, y = 1 - from_end / radii.y;
        if (x * x + y * y > 1) return false;
    }
    return true;
}
