// The geometry of shape nodes, with SVG's defaults, start points and directions.
#include "style/geometry.h"

// What the round shapes read, with -1 for a radius that is "auto".
typedef struct {
    float x, y, width, height, cx, cy, r, rx, ry;
} measures;

static inline measures measures_of(const style *s) {
    measures m = {.rx = -1, .ry = -1};
    for (size_t i = 0; i < s->count; i++) {
        const value *v = &s->values[i];
        bool given = v->kind == VALUE_NUMBER;
        float number = given ? (float)v->number : 0;
        switch (v->property) {
        case LILT_X: m.x = number; break;
        case LILT_Y: m.y = number; break;
        case LILT_WIDTH: m.width = number; break;
        case LILT_HEIGHT: m.height = number; break;
        case LILT_CX: m.cx = number; break;
        case LILT_CY: m.cy = number; break;
        case LILT_R: m.r = number; break;
        case LILT_RX: m.rx = given ? number : -1; break;
        case LILT_RY: m.ry = given ? number : -1; break;
        default: break;
        }
    }
    return m;
}

// A radius that is "auto" takes the other's.
static inline point radii_of(lilt_node_type type, const measures *m) {
    if (type == LILT_CIRCLE) return (point){m->r, m->r};
    return (point){m->rx < 0 ? m->ry : m->rx, m->ry < 0 ? m->rx : m->ry};
}

rounded_rect rounded_rect_at(float x, float y, float width, float height, point radii) {
    radii = radii.x > 0 && radii.y > 0 ? (point){min_float(radii.x, width / 2), min_float(radii.y, height / 2)}
                                       : (point){0, 0};
    return (rounded_rect){rect_at(x, y, width, height), {radii, radii, radii, radii}};
}

bool shape_rounded_rect(lilt_node_type type, const style *s, rounded_rect *shape) {
    if (type != LILT_RECT && type != LILT_CIRCLE && type != LILT_ELLIPSE) return false;
    measures m = measures_of(s);
    point r = radii_of(type, &m);
    if (type == LILT_RECT) {
        *shape = rounded_rect_at(m.x, m.y, m.width, m.height, r);
        return m.width > 0 && m.height > 0;
    }
    *shape = (rounded_rect){{m.cx - r.x, m.cy - r.y, m.cx + r.x, m.cy + r.y}, {r, r, r, r}};
    return r.x > 0 && r.y > 0;
}

static point point_of_style(const style *s, lilt_property x, lilt_property y) {
    return (point){(float)style_number(s, x, 0), (float)style_number(s, y, 0)};
}

static const compound *compound_in_style(const style *s, lilt_property property) {
    const value *found = style_find(s, property);
    return found ? compound_of(*found) : NULL;
}

static void add_points(path_builder *out, const compound *list, bool closed) {
    if (!list || list->number_count < 2) return;
    const point *points = (const point *)compound_numbers(list);
    path_move(out, points[0]);
    for (size_t i = 1; i < list->number_count / 2; i++) path_line(out, points[i]);
    if (closed) path_close(out);
}

void shape_path(path_builder *out, lilt_node_type type, const style *s) {
    path_clear(out);
    rounded_rect shape;
    if (type == LILT_LINE) {
        path_move(out, point_of_style(s, LILT_X1, LILT_Y1));
        path_line(out, point_of_style(s, LILT_X2, LILT_Y2));
    } else if (type == LILT_POLYLINE || type == LILT_POLYGON) {
        add_points(out, compound_in_style(s, LILT_POINTS), type == LILT_POLYGON);
    } else if (type == LILT_PATH) {
        const compound *d = compound_in_style(s, LILT_D);
        if (d && d->kind == COMPOUND_PATH) path_add(out, compound_path(d), MATRIX_IDENTITY);
    } else if (shape_rounded_rect(type, s, &shape)) {
        if (type == LILT_RECT)
            path_add_rounded_rect(out, &shape);
        else
            path_add_ellipse(out, point_of_style(s, LILT_CX, LILT_CY), shape.radii[0].x, shape.radii[0].y);
    }
}

bool shape_flatten(polyline *out, lilt_node_type type, const style *s, flatten_options options,
                   shape_scratch *scratch) {
    const compound *d = type == LILT_PATH ? compound_in_style(s, LILT_D) : NULL;
    if (d) return path_value_flatten(out, d, options, scratch);
    shape_path(&scratch->path, type, s);
    return !scratch->path.failed && polyline_flatten(out, path_of(&scratch->path), options);
}

rect shape_bounds(lilt_node_type type, const style *s, shape_scratch *scratch) {
    rounded_rect shape;
    if (shape_rounded_rect(type, s, &shape)) return shape.bounds;
    const compound *d = type == LILT_PATH ? compound_in_style(s, LILT_D) : NULL;
    if (d) return path_value_bounds(d, scratch);
    if (type == LILT_LINE)
        return rect_include(rect_include(RECT_NONE, point_of_style(s, LILT_X1, LILT_Y1)),
                            point_of_style(s, LILT_X2, LILT_Y2));
    const compound *list = type == LILT_POLYLINE || type == LILT_POLYGON ? compound_in_style(s, LILT_POINTS) : NULL;
    size_t count = list ? list->number_count / 2 : 0;
    rect bounds = RECT_NONE;
    if (count == 1 && type == LILT_POLYLINE) return bounds; // a lone move
    for (size_t i = 0; i < count; i++) bounds = rect_include(bounds, ((const point *)compound_numbers(list))[i]);
    return bounds;
}
