// Markers: a copy of the marker's content at each vertex of a line, a polyline, a polygon or a path.
#include "base/ascii.h"
#include "path/curve.h"
#include "style/parse.h"
#include "svg/build.h"

enum { DEFAULT_MARKER_SIDE = 3 };

typedef struct {
    point at;
    vector in, out; // the path's directions; zero where there is none
} vertex;

typedef ARRAY(vertex) vertex_list;

bool svg_has_markers(const svg_context *context) {
    if (context->element->tag < TAG_LINE || context->clipping) return false;
    for (svg_property property = CSS_MARKER_START; property <= CSS_MARKER_END; property++)
        if (svg_target(context->values[property], TAG_MARKER)) return true;
    return false;
}

// The directions at the ends of a segment, whose last point is its end.
static void find_directions(point from, path_verb verb, const point *points, vector *start, vector *end) {
    size_t count = verb == VERB_CLOSE ? 1 : verb_point_count(verb);
    vector first = vector_of(from), last = vector_of(points[count - 1]);
    *start = *end = last - first;
    arc curve;
    if (verb == VERB_ARC && arc_resolve(from, points, &curve)) {
        *start = curve.second;
        *end = arc_radius(&curve, vector_at_angle(curve.sweep + PI / 2));
    }
    // The nearest control point that is not on the end itself.
    for (size_t i = 0; verb != VERB_ARC && i + 1 < count; i++) {
        vector leaving = vector_of(points[count - 2 - i]) - first, arriving = last - vector_of(points[i]);
        if (!vector_is_zero(leaving)) *start = leaving;
        if (!vector_is_zero(arriving)) *end = arriving;
    }
}

static void find_vertices(svg_job *job, path_view path, vertex_list *list) {
    if (!svg_check_memory(job, array_reserve(list, path.verb_count))) return;
    vertex *vertices = list->items, *start = vertices;
    const point *points = path.points;
    for (size_t i = 0; i < path.verb_count; points += verb_point_count(path.verbs[i++])) {
        path_verb verb = path.verbs[i];
        vertex *v = &vertices[list->count++];
        *v = (vertex){.at = verb == VERB_CLOSE ? start->at : points[verb_point_count(verb) - 1]};
        if (verb == VERB_MOVE) {
            start = v;
            continue;
        }
        find_directions(v[-1].at, verb, verb == VERB_CLOSE ? &start->at : points, &v[-1].out, &v->in);
        if (vector_is_zero(v->in)) v->in = v[-1].in; // a segment of no length goes on as the one before
        if (verb != VERB_CLOSE) continue;
        v->out = start->out;
        start->in = v->in;
    }
}

// In degrees: halfway between the directions in and out.
static double heading(const vertex *v) {
    vector in = vector_is_zero(v->in) ? v->out : v->in, out = vector_is_zero(v->out) ? v->in : v->out;
    double first = atan2(in[Y], in[X]), second = atan2(out[Y], out[X]);
    if (fabs(first - second) > PI) first += 2 * PI;
    return (first + second) / 2 / radians(1);
}

static double orientation(const svg_element *marker, const vertex *v, bool at_start) {
    const char *orient = svg_get(marker, "orient");
    if (svg_is_keyword(orient, "auto")) return heading(v);
    if (svg_is_keyword(orient, "auto-start-reverse")) return heading(v) + (at_start ? 180 : 0);
    double degrees;
    return orient && angle_scan(&orient, &degrees) && !*ascii_skip_space(orient) ? degrees : 0;
}

static void place_marker(const svg_paint_source *shape, svg_property property, const vertex *v, lilt_node parent) {
    const svg_context *user = shape->context;
    svg_element *marker = svg_target(user->values[property], TAG_MARKER);
    if (!marker || marker->open) return;
    svg_context context;
    svg_context_refer(&context, user, marker);
    context.paint_source = shape;

    lilt_rect port = {0, 0, svg_get_pixels(&context, "markerWidth", AXIS_X, DEFAULT_MARKER_SIDE),
                      svg_get_pixels(&context, "markerHeight", AXIS_Y, DEFAULT_MARKER_SIDE)};
    lilt_rect view = port;
    svg_read_view_box(context.job, svg_get(marker, "viewBox"), &view);
    bool scales = !svg_is_keyword(svg_get(marker, "markerUnits"), "userSpaceOnUse");
    double scale = scales ? svg_number(user, CSS_STROKE_WIDTH) * svg_stroke_scale(user) : 1;
    if (!svg_has_area(port) || !svg_has_area(view) || scale <= 0) return;
    matrix fit = view_box_transform(view, svg_parse_aspect(svg_get(marker, "preserveAspectRatio")), port), unfit;
    if (!matrix_invert(fit, &unfit)) return;

    matrix transform =
        matrix_translation(-svg_get_pixels(&context, "refX", AXIS_X, 0), -svg_get_pixels(&context, "refY", AXIS_Y, 0));
    transform = matrix_multiply(matrix_scaling(fit.a * scale, fit.d * scale), transform);
    transform = matrix_multiply(matrix_rotation(orientation(marker, v, property == CSS_MARKER_START)), transform);
    transform = matrix_multiply(matrix_translation(v->at.x, v->at.y), transform);
    marker->open = true;
    lilt_node node = svg_build_definition(&context, user, parent, transform);
    marker->open = false;
    if (svg_clips_overflow(&context)) svg_set_clip(context.job, node, svg_scale_area(unfit, port));
    if (svg_number(&context, CSS_OPACITY) < 1)
        svg_set(context.job, node, lilt_opacity(svg_number(&context, CSS_OPACITY)));
}

void svg_build_markers(const svg_context *context, lilt_node parent) {
    svg_job *job = context->job;
    svg_shape_outline(context);
    if (job->failed) return;
    svg_paint_source shape = {context, path_bounds(path_of(&job->path))};
    vertex_list vertices = {0};
    find_vertices(job, path_of(&job->path), &vertices);
    for (size_t i = 0; i < vertices.count && !job->failed; i++) {
        bool first = i == 0, last = i + 1 == vertices.count;
        if (first) place_marker(&shape, CSS_MARKER_START, &vertices.items[i], parent);
        if (!first && !last) place_marker(&shape, CSS_MARKER_MID, &vertices.items[i], parent);
        if (last) place_marker(&shape, CSS_MARKER_END, &vertices.items[i], parent);
    }
    array_finish(&vertices);
}
