// Finding the topmost node under a point. The point is taken down the tree through each inverse transform, and a shape
// is flattened, trimmed, dashed and stroked by the steps that draw it.
#include <lilt/query.h>

#include "model/box_state.h"

// How far a tested outline may lie from the true one, in logical pixels of the surface.
#define TOLERANCE 0.02

typedef struct {
    lilt_scene *scene;
    double time;
    lilt_point at; // in the coordinates that the walk has reached
    double scale;  // at most this many of the surface's units to one of those
    bool pen_moves;
} probe;

static bool enter(probe *p, matrix m) {
    p->scale *= matrix_largest_scale(m);
    return place_unmap(m, &p->at);
}

static point spot_of(const probe *p) {
    return (point){(float)p->at.x, (float)p->at.y};
}

// No finer than floats can tell apart across a shape of this size.
static float tolerance_for(const probe *p, rect bounds) {
    const float finest_share = 1e-6f;
    return max_float((float)(TOLERANCE / p->scale),
                     finest_share * (bounds.right - bounds.left + bounds.bottom - bounds.top));
}

static bool clip_contains(const probe *p, const compound *clip) {
    if (!clip->part_count) {
        rounded_rect shape = clip_rounded_rect(clip);
        return rounded_rect_contains(&shape, spot_of(p));
    }
    struct scene_boxes *boxes = p->scene->boxes;
    const compound *path = compound_parts(clip)[0];
    flatten_options options = {.tolerance = tolerance_for(p, path_value_reach(path))};
    if (!path_value_flatten(boxes->lines, path, options, &boxes->scratch)) return scene_no_memory(p->scene);
    return polyline_contains(polyline_of(boxes->lines), spot_of(p), compound_tags(clip)[CLIP_EVEN_ODD]);
}

static bool passes_clips(const probe *p, const style *s) {
    const compound *list = compound_of(style_get(s, LILT_CLIP));
    for (size_t i = 0; list && i < list->part_count; i++) {
        const compound *clip = compound_parts(list)[i];
        if (clip_contains(p, clip) == (compound_tags(clip)[CLIP_DIFFERENCE] != 0)) return false;
    }
    return true;
}

static value value_of(const probe *p, node *n, lilt_property property) {
    return node_value_at(p->scene, n, property, p->time);
}

static bool is_painted(const probe *p, node *n, lilt_property paint, uint32_t role) {
    for (const node *child = n->first; child; child = child->next)
        if (child->type == LILT_PATTERN && !node_has(child, NODE_HIDDEN) &&
            style_get(&child->style, LILT_PATTERN_TARGET).keyword == role)
            return true;
    return value_of(p, n, paint).kind != VALUE_NONE;
}

stroke_pen hit_pen(lilt_scene *scene, node *n, const double *time) {
    static const lilt_property properties[] = {LILT_STROKE_WIDTH, LILT_STROKE_MITERLIMIT, LILT_STROKE_LINECAP,
                                               LILT_STROKE_LINEJOIN};
    value parts[COUNT_OF(properties)];
    for (size_t i = 0; i < COUNT_OF(properties); i++)
        parts[i] = time ? node_value_at(scene, n, properties[i], *time) : node_value(n, properties[i]);
    return (stroke_pen){(float)parts[0].number, (float)parts[1].number, parts[2].keyword, parts[3].keyword};
}

rect hit_shape_reach(lilt_scene *scene, const node *n, const style *s, stroke_pen pen) {
    const compound *d = n->type == LILT_PATH ? compound_of(style_get(s, LILT_D)) : NULL;
    rect bounds = d ? path_value_reach(d) : shape_bounds(n->type, s, &scene->boxes->scratch);
    return rect_grow(bounds, stroke_reach(pen), stroke_reach(pen));
}

// The other of the scene's two polylines, for the next step to write.
static polyline *other_line(const probe *p, const polyline *line) {
    polyline *lines = p->scene->boxes->lines;
    return line == lines ? lines + 1 : lines;
}

// The shape's trimmed, measured path, or NULL without memory.
static polyline *trace(const probe *p, const node *n, const style *s, flatten_options options) {
    polyline *line = p->scene->boxes->lines;
    if (!shape_flatten(line, n->type, s, options, &p->scene->boxes->scratch)) return NULL;
    float start = (float)style_number(s, LILT_TRIM_START, 0), end = (float)style_number(s, LILT_TRIM_END, 1);
    if (start <= 0 && end >= 1) return line;
    polyline *trimmed = other_line(p, line);
    return polyline_trim(trimmed, polyline_of(line), start, end, (float)style_number(s, LILT_TRIM_OFFSET, 0)) ? trimmed
                                                                                                              : NULL;
}

static bool stroke_contains(const probe *p, node *n, polyline *line, stroke_pen pen, float tolerance) {
    point spot = spot_of(p);
    float offset = (float)value_of(p, n, LILT_STROKE_DASHOFFSET).number;
    const compound *dashes = compound_of(value_of(p, n, LILT_STROKE_DASHARRAY));
    if (dashes) {
        rect near = rect_grow(rect_at(spot.x, spot.y, 0, 0), stroke_reach(pen), stroke_reach(pen));
        dash_pattern pattern = {compound_numbers(dashes), dashes->number_count, offset, 0};
        if (!polyline_dash(other_line(p, line), polyline_of(line), pattern, &near)) return scene_no_memory(p->scene);
        line = other_line(p, line);
    }
    polyline *outline = other_line(p, line);
    if (!polyline_stroke(outline, polyline_of(line), pen, tolerance)) return scene_no_memory(p->scene);
    return polyline_contains(polyline_of(outline), spot, false);
}

static bool shape_contains(const probe *p, node *n) {
    bool fills = n->type != LILT_LINE && is_painted(p, n, LILT_FILL, PAINT_ROLE_FILL);
    bool even_odd = value_of(p, n, LILT_FILL_RULE).keyword == FILL_RULE_EVEN_ODD;
    stroke_pen pen =
        is_painted(p, n, LILT_STROKE, PAINT_ROLE_STROKE) ? hit_pen(p->scene, n, &p->time) : (stroke_pen){0};
    const style *s = node_style_at(p->scene, n, p->time);
    point spot = spot_of(p);
    rect reach = hit_shape_reach(p->scene, n, s, pen);
    if ((!fills && pen.width <= 0) || !rect_touches(reach, rect_at(spot.x, spot.y, 0, 0))) return false;

    flatten_options options = {.tolerance = tolerance_for(p, reach), .stroke_width = pen.width, .measure = true};
    polyline *line = trace(p, n, s, options);
    if (!line) return scene_no_memory(p->scene);
    if (fills && polyline_contains(polyline_of(line), spot, even_odd)) return true;
    return pen.width > 0 && stroke_contains(p, n, line, pen, options.tolerance);
}

// Whether the point is in a node's own area, or could be: a shape is only tested against generous bounds.
static bool may_contain(const probe *p, node *n, const style *s) {
    const box_layout *layout = boxes_layout(n);
    rounded_rect area = layout ? box_border_edge(s, layout) : (rounded_rect){.bounds = place_frame(p->scene, n, s)};
    return node_is_shape(n) || rounded_rect_contains(&area, spot_of(p));
}

static bool takes_hits(const probe *p, node *n) {
    return value_of(p, n, LILT_POINTER_EVENTS).keyword == POINTER_EVENTS_AUTO &&
           value_of(p, n, LILT_VISIBILITY).keyword == VISIBILITY_VISIBLE;
}

static node *search(probe p, node *n);

typedef struct {
    probe probe;
    node *found;
} family_search;

static bool search_child(void *user, void *child) {
    family_search *f = user;
    node *found = search(f->probe, child);
    if (found) f->found = found;
    return found != NULL;
}

static node *search_children(probe p, node *n, const style *s) {
    rounded_rect window;
    if (place_window(n, s, &window) && !rounded_rect_contains(&window, spot_of(&p))) return NULL;
    if (!enter(&p, place_children(n, s))) return NULL;
    p.pen_moves |= hit_pen_moves(s);
    family_search f = {.probe = p};
    if (!hit_find_child(p.scene, n, p.pen_moves ? NULL : &p.at, p.time, search_child, &f)) scene_no_memory(p.scene);
    return f.found;
}

// Reading what a node inherits may replace its ancestors' sampled styles, so `s` is done with before that.
static node *search(probe p, node *n) {
    if (node_has(n, NODE_HIDDEN) || !node_has(n, NODE_COMMITTED)) return NULL;
    const style *s = node_style_at(p.scene, n, p.time);
    if (!enter(&p, place_transform(p.scene, n, s)) || !passes_clips(&p, s)) return NULL;
    bool inside = may_contain(&p, n, s);
    node *found = n->first && n->type <= LILT_GROUP ? search_children(p, n, s) : NULL;
    if (found) return found;
    return inside && (!node_is_shape(n) || shape_contains(&p, n)) && takes_hits(&p, n) ? n : NULL;
}

node *hit_test(lilt_scene *scene, lilt_point at, double time) {
    bool on_surface = at.x >= 0 && at.y >= 0 && at.x < scene->desc.width && at.y < scene->desc.height;
    return on_surface ? search((probe){.scene = scene, .time = time, .at = at, .scale = 1}, scene->root) : NULL;
}

lilt_node lilt_scene_hit(lilt_scene *scene, double x, double y) {
    if (!scene_is_callers(scene)) return 0;
    return node_handle(scene, hit_test(scene, (lilt_point){x, y}, lilt_scene_now(scene)));
}
