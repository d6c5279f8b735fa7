// Where nodes are on screen at a time, worked out from the same geometry that draws them.
#include <lilt/query.h>

#include "model/box_state.h"
#include "model/content.h"
#include "style/placement.h"

static rect internal_box(const style *s, int property) {
    const value *v = style_find(s, (lilt_property)property);
    return v && compound_of(*v) ? rect_of_numbers(compound_numbers(v->compound)) : RECT_NONE;
}

rect place_frame(lilt_scene *scene, node *n, const style *s) {
    const box_layout *layout = boxes_layout(n);
    if (layout) return rect_at(0, 0, layout->width, layout->height);
    if (n->type == LILT_IMAGE) {
        content_size natural = content_measure(scene, n, INFINITY);
        return canvas_image_frame(s, (point){natural.width, natural.height});
    }
    return rect_move(internal_box(s, PROPERTY_TEXT_BOX), (float)style_number(s, LILT_X, 0),
                     (float)style_number(s, LILT_Y, 0));
}

matrix place_transform(lilt_scene *scene, node *n, const style *s) {
    rect box = n->type == LILT_GROUP ? internal_box(s, PROPERTY_GROUP_BOX) : place_frame(scene, n, s);
    if (node_is_shape(n) && (style_find(s, LILT_ROTATE) || style_find(s, LILT_SCALE_X) || style_find(s, LILT_SCALE_Y)))
        box = shape_bounds(n->type, s, &scene->boxes->scratch);
    return node_transform(s, box, boxes_layout(n));
}

matrix place_children(const node *n, const style *s) {
    return boxes_layout(n) ? box_children_transform(n->type, s, boxes_layout(n)) : MATRIX_IDENTITY;
}

bool place_window(const node *n, const style *s, rounded_rect *window) {
    return boxes_layout(n) && box_window(n->type, s, boxes_layout(n), window);
}

matrix place_on_surface(lilt_scene *scene, node *n, double time) {
    matrix m = MATRIX_IDENTITY;
    for (node *at = n; at; at = at->parent) {
        const style *s = node_style_at(scene, at, time);
        if (at != n) m = matrix_multiply(place_children(at, s), m);
        m = matrix_multiply(place_transform(scene, at, s), m);
    }
    return m;
}

static lilt_point map_point(matrix m, lilt_point at) {
    return (lilt_point){m.a * at.x + m.c * at.y + m.e, m.b * at.x + m.d * at.y + m.f};
}

bool place_unmap(matrix m, lilt_point *at) {
    matrix inverse;
    if (!matrix_invert(m, &inverse)) return false;
    *at = map_point(inverse, *at);
    return true;
}

static bool find_transform(lilt_scene *scene, lilt_node handle, double time, matrix *m) {
    node *n = scene_find_node(scene, handle);
    *m = MATRIX_IDENTITY;
    if (!n || !node_has(n, NODE_COMMITTED)) return !handle;
    *m = place_on_surface(scene, n, time);
    return true;
}

bool lilt_scene_map_point(lilt_scene *scene, lilt_node from, lilt_node to, lilt_point *at) {
    if (!scene_is_callers(scene) || !at) return false;
    double time = lilt_scene_now(scene);
    matrix from_source, from_target;
    if (!find_transform(scene, from, time, &from_source) || !find_transform(scene, to, time, &from_target))
        return false;
    lilt_point mapped = map_point(from_source, *at);
    if (!place_unmap(from_target, &mapped) || !isfinite(mapped.x) || !isfinite(mapped.y)) return false;
    *at = mapped;
    return true;
}
