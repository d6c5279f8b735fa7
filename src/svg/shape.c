// The seven shapes. Each keeps its own type of node, so that its geometry can be animated by name.
#include "base/ascii.h"
#include "base/number.h"
#include "svg/build.h"

// A radius that is missing or negative is the other one.
static point read_radii(const svg_context *context) {
    double x = svg_geometry(context, CSS_RX, -1), y = svg_geometry(context, CSS_RY, -1);
    return (point){max_double(x < 0 ? y : x, 0), max_double(y < 0 ? x : y, 0)};
}

static svg_oval read_oval(const svg_context *context) {
    if (context->element->tag == TAG_RECT)
        return (svg_oval){{svg_geometry(context, CSS_X, 0), svg_geometry(context, CSS_Y, 0),
                           max_double(svg_geometry(context, CSS_WIDTH, 0), 0),
                           max_double(svg_geometry(context, CSS_HEIGHT, 0), 0)},
                          read_radii(context)};
    float radius = max_double(svg_geometry(context, CSS_R, 0), 0);
    point radii = context->element->tag == TAG_CIRCLE ? (point){radius, radius} : read_radii(context);
    return (svg_oval){{svg_geometry(context, CSS_CX, 0) - radii.x, svg_geometry(context, CSS_CY, 0) - radii.y,
                       2.0 * radii.x, 2.0 * radii.y},
                      radii};
}

// Keeps the points before an error, as a path does.
static void add_points(path_builder *path, const char *text, bool closed) {
    text = ascii_skip_space(text);
    for (double x, y; number_scan(&text, &x); number_skip_separator(&text)) {
        number_skip_separator(&text);
        if (!number_scan(&text, &y) || !isfinite((float)x) || !isfinite((float)y)) break;
        (path->verbs.count ? path_line : path_move)(path, (point){x, y});
    }
    if (closed && path->verbs.count) path_close(path);
}

svg_oval svg_shape_outline(const svg_context *context) {
    svg_job *job = context->job;
    path_builder *path = &job->path;
    svg_tag tag = context->element->tag;
    const char *data = svg_get(context->element, tag == TAG_PATH ? "d" : "points");
    svg_oval oval = {0};
    path_clear(path);
    if (tag == TAG_PATH) {
        if (data && !svg_is_keyword(data, "none") && !path_parse(path, data, NULL) && path_check(path, NULL))
            svg_note(job, "path data with an error is drawn only as far as the error");
    } else if (tag == TAG_POLYLINE || tag == TAG_POLYGON) {
        if (data) add_points(path, data, tag == TAG_POLYGON);
    } else if (tag == TAG_LINE) {
        path_move(path, (point){svg_get_pixels(context, "x1", AXIS_X, 0), svg_get_pixels(context, "y1", AXIS_Y, 0)});
        path_line(path, (point){svg_get_pixels(context, "x2", AXIS_X, 0), svg_get_pixels(context, "y2", AXIS_Y, 0)});
    } else {
        oval = read_oval(context);
        rounded_rect shape = rounded_rect_at(oval.area.x, oval.area.y, oval.area.width, oval.area.height, oval.radii);
        if (svg_has_area(oval.area)) path_add_rounded_rect(path, &shape);
    }
    svg_check_path(job);
    return oval;
}

static void set_points(svg_job *job, lilt_node node) {
    size_t count = job->path.points.count;
    double *numbers = count ? malloc(2 * count * sizeof *numbers) : NULL;
    svg_check_memory(job, numbers || !count);
    if (!numbers) return;
    for (size_t i = 0; i < count; i++) {
        numbers[2 * i] = job->path.points.items[i].x;
        numbers[2 * i + 1] = job->path.points.items[i].y;
    }
    svg_set(job, node, lilt_points(lilt_numbers(numbers, 2 * count)));
    free(numbers);
}

static void set_geometry(svg_job *job, lilt_node node, svg_tag tag, svg_oval oval) {
    if (job->failed) return;
    lilt_rect area = oval.area;
    point radii = oval.radii;
    const point *ends = job->path.points.items;
    switch (tag) {
    case TAG_RECT:
        svg_set(job, node, lilt_x(area.x), lilt_y(area.y), lilt_width(area.width), lilt_height(area.height));
        if (radii.x > 0 && radii.y > 0) svg_set(job, node, lilt_rx(radii.x), lilt_ry(radii.y));
        break;
    case TAG_CIRCLE: svg_set(job, node, lilt_cx(area.x + radii.x), lilt_cy(area.y + radii.y), lilt_r(radii.x)); break;
    case TAG_ELLIPSE:
        svg_set(job, node, lilt_cx(area.x + radii.x), lilt_cy(area.y + radii.y), lilt_rx(radii.x), lilt_ry(radii.y));
        break;
    case TAG_LINE:
        svg_set(job, node, lilt_x1(ends[0].x), lilt_y1(ends[0].y), lilt_x2(ends[1].x), lilt_y2(ends[1].y));
        break;
    case TAG_PATH: svg_set_path(job, node); break;
    default: set_points(job, node);
    }
}

// With a pathLength, dashes are in its units.
static void scale_dashes(const svg_context *context, lilt_node node) {
    if (context->values[CSS_STROKE_DASHARRAY]->form != FORM_TEXT) return;
    double claimed = svg_get_number(context->element, "pathLength", 0), actual = 0;
    if (claimed <= 0) return;
    lilt_path *path = svg_measure_path(context->job, 0, &actual);
    if (path) svg_set_dashes(context, node, actual / claimed);
    lilt_path_destroy(path);
}

// `is_element` says that the node stands for the element, rather than being one layer of it.
static svg_built build_bare(const svg_context *context, lilt_node parent, bool is_element) {
    static const lilt_node_type types[TAG_COUNT] = {
        [TAG_RECT] = LILT_RECT, [TAG_CIRCLE] = LILT_CIRCLE,     [TAG_ELLIPSE] = LILT_ELLIPSE, [TAG_LINE] = LILT_LINE,
        [TAG_PATH] = LILT_PATH, [TAG_POLYLINE] = LILT_POLYLINE, [TAG_POLYGON] = LILT_POLYGON};
    svg_job *job = context->job;
    svg_tag tag = context->element->tag;
    lilt_node node = is_element ? svg_open_node(context, types[tag], parent) : svg_create(job, types[tag], parent);
    svg_oval oval = svg_shape_outline(context);
    rect bounds = RECT_NONE;
    if (context->document->uses_bounds)
        bounds = svg_has_area(oval.area) ? svg_edges(oval.area) : path_bounds(path_of(&job->path));
    set_geometry(job, node, tag, oval);
    scale_dashes(context, node);
    svg_set_leaf_paint(context, node, bounds, NULL); // last, since a pattern's shapes reuse job->path
    return (svg_built){node, bounds};
}

// A non-scaling stroke under a stretch or a skew, which no one width can undo.
static bool has_uneven_stroke(const svg_context *context) {
    const double slight = 0.01; // of the scale
    matrix m = context->to_document;
    double mean_scale = sqrt(fabs(m.a * m.d - m.b * m.c));
    return svg_is(context->values[CSS_VECTOR_EFFECT], "non-scaling-stroke") && !context->clipping &&
           !svg_is(context->values[CSS_STROKE], "none") && matrix_largest_scale(m) > (1 + slight) * mean_scale;
}

// A path in the coordinates of the outermost viewport, where the pen is round.
static svg_built build_even_stroke(svg_context *context, lilt_node parent) {
    svg_job *job = context->job;
    matrix from_document;
    if (!matrix_invert(context->to_document, &from_document)) return SVG_NOTHING;
    context->values[CSS_VECTOR_EFFECT] = context->document->initial[CSS_VECTOR_EFFECT];
    svg_shape_outline(context);
    svg_built built = {svg_create(job, LILT_PATH, parent), path_bounds(path_of(&job->path))};
    if (svg_transform_path(job, context->to_document)) svg_set_path(job, built.node);
    svg_set_transform(job, built.node, from_document);
    scale_dashes(context, built.node);
    svg_set_leaf_paint(context, built.node, built.bounds, &context->to_document);
    return built;
}

// The fill or the stroke alone.
static rect build_layer(const svg_context *context, lilt_node parent, svg_layer layer) {
    svg_property other = layer == LAYER_FILL ? CSS_STROKE : CSS_FILL;
    svg_context alone = *context;
    alone.values[other] = context->document->initial[CSS_STROKE]; // which is "none"
    svg_built built = has_uneven_stroke(&alone) ? build_even_stroke(&alone, parent) : build_bare(&alone, parent, false);
    if (built.node) svg_set_paint(&alone, built.node, (uint64_t)1 << other);
    return built.bounds;
}

svg_built svg_build_shape(const svg_context *context, lilt_node parent) {
    bool marked = svg_has_markers(context), uneven = has_uneven_stroke(context);
    if (!marked && !uneven) return build_bare(context, parent, true);
    svg_layer order[LAYER_COUNT];
    svg_parse_paint_order(context->values[CSS_PAINT_ORDER]->text, order);
    bool apart = uneven || order[1] == LAYER_MARKERS;
    svg_built built = {svg_open_node(context, LILT_GROUP, parent), RECT_NONE};
    for (const svg_layer *layer = order; layer < order + LAYER_COUNT; layer++) {
        if (*layer == LAYER_MARKERS) {
            if (marked) svg_build_markers(context, built.node);
        } else if (apart) {
            built.bounds = build_layer(context, built.node, *layer);
        } else if (*layer == LAYER_FILL) {
            built.bounds = build_bare(context, built.node, false).bounds;
        }
    }
    return built;
}
