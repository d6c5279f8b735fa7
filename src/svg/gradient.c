#include "svg/build.h"

typedef ARRAY(lilt_stop) stop_list;

static void read_stops(const svg_context *user, svg_element *gradient, stop_list *stops) {
    svg_context outer;
    svg_context_refer(&outer, user, gradient);
    double least = 0;
    for (const svg_element *child = gradient->first_child; child; child = child->next) {
        if (!svg_spend(user->job, sizeof(lilt_stop) + child->size)) return;
        if (child->tag != TAG_STOP) continue;
        svg_context stop;
        svg_context_enter(&stop, &outer, child);
        double offset = 0;
        svg_parse_fraction(svg_get(child, "offset"), &offset);
        least = clamp_double(offset, least, 1);
        uint32_t color = svg_color(&stop, stop.values[CSS_STOP_COLOR]->color, svg_number(&stop, CSS_STOP_OPACITY));
        svg_push(user->job, stops, (lilt_stop){least, color});
    }
}

typedef struct {
    const svg_context *context;
    const svg_templates *templates;
    bool in_box;
} gradient_reader;

// `otherwise` is a percentage.
static double coordinate(const gradient_reader *r, const char *name, svg_axis axis, double otherwise) {
    return svg_fraction_or_pixels(r->context, svg_template_get(r->templates, name, true), axis, otherwise, r->in_box);
}

// These two return false for a gradient of no extent.
static bool read_linear(const gradient_reader *r, lilt_paint_desc *paint) {
    paint->type = LILT_PAINT_LINEAR;
    paint->from = (lilt_point){coordinate(r, "x1", AXIS_X, 0), coordinate(r, "y1", AXIS_Y, 0)};
    paint->to = (lilt_point){coordinate(r, "x2", AXIS_X, 100), coordinate(r, "y2", AXIS_Y, 0)};
    return paint->from.x != paint->to.x || paint->from.y != paint->to.y;
}

static bool read_radial(const gradient_reader *r, lilt_paint_desc *paint, lilt_point *focus) {
    paint->type = LILT_PAINT_RADIAL;
    paint->center = (lilt_point){coordinate(r, "cx", AXIS_X, 50), coordinate(r, "cy", AXIS_Y, 50)};
    paint->radius = coordinate(r, "r", AXIS_DIAGONAL, 50);
    paint->focus_radius = max_double(coordinate(r, "fr", AXIS_DIAGONAL, 0), 0);
    *focus = (lilt_point){coordinate(r, "fx", AXIS_X, NAN), coordinate(r, "fy", AXIS_Y, NAN)};
    if (isnan(focus->x)) focus->x = paint->center.x;
    if (isnan(focus->y)) focus->y = paint->center.y;
    paint->focus = focus;
    return paint->radius > 0;
}

static void set_gradient(const svg_paint_site *site, const gradient_reader *r, matrix m, const stop_list *stops) {
    const char *spread = svg_template_get(r->templates, "spreadMethod", false);
    lilt_paint_desc paint = {.stops = stops->items,
                             .stop_count = stops->count,
                             .spread = svg_is_keyword(spread, "repeat")    ? LILT_SPREAD_REPEAT
                                       : svg_is_keyword(spread, "reflect") ? LILT_SPREAD_REFLECT
                                                                           : LILT_SPREAD_PAD,
                             .units = r->in_box && site->follows_node ? LILT_UNITS_BOX : LILT_UNITS_USER,
                             .unpremultiplied = true,
                             .transform = (double[]){m.a, m.b, m.c, m.d, m.e, m.f}};
    lilt_point focus;
    bool linear = r->templates->items[0]->tag == TAG_LINEAR_GRADIENT;
    bool varies = stops->count > 1 && (linear ? read_linear(r, &paint) : read_radial(r, &paint, &focus));
    lilt_value shown = varies         ? lilt_paint(&paint)
                       : stops->count ? lilt_argb(stops->items[stops->count - 1].color)
                                      : lilt_string("none");
    svg_set(site->context->job, site->node, lilt_set(site->role, shown));
}

bool svg_apply_gradient(const svg_paint_site *site, const svg_templates *templates) {
    svg_context context;
    svg_context_refer(&context, site->context, templates->transformed);
    gradient_reader r = {&context, templates,
                         svg_in_box_units(svg_template_get(templates, "gradientUnits", false), true)};
    matrix transform = svg_transform(&context, RECT_NONE);
    if (r.in_box) transform = matrix_multiply(svg_box_transform(site->bounds), transform);
    transform = matrix_multiply(site->to_node, transform);
    if (!matrix_invert(transform, &(matrix){0})) return false;

    stop_list stops = {0};
    if (templates->content) read_stops(site->context, templates->content, &stops);
    set_gradient(site, &r, transform, &stops);
    array_finish(&stops);
    return true;
}
