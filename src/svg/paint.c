// Fills and strokes. Nodes inherit paint as elements do, so most of it is set once, where it is declared. What depends
// on the shape that is painted is set again on that shape.
#include "base/number.h"
#include "svg/build.h"

// The nodes' names for the properties that both inherit.
static const lilt_property node_properties[CSS_LAST_OF_NODES + 1] = {
    [CSS_FILL] = LILT_FILL,
    [CSS_STROKE] = LILT_STROKE,
    [CSS_FILL_OPACITY] = LILT_FILL_OPACITY,
    [CSS_STROKE_OPACITY] = LILT_STROKE_OPACITY,
    [CSS_FILL_RULE] = LILT_FILL_RULE,
    [CSS_STROKE_WIDTH] = LILT_STROKE_WIDTH,
    [CSS_STROKE_LINECAP] = LILT_STROKE_LINECAP,
    [CSS_STROKE_LINEJOIN] = LILT_STROKE_LINEJOIN,
    [CSS_STROKE_MITERLIMIT] = LILT_STROKE_MITERLIMIT,
    [CSS_STROKE_DASHARRAY] = LILT_STROKE_DASHARRAY,
    [CSS_STROKE_DASHOFFSET] = LILT_STROKE_DASHOFFSET,
    [CSS_PAINT_ORDER] = LILT_PAINT_ORDER,
    [CSS_SHAPE_RENDERING] = LILT_SHAPE_RENDERING,
    [CSS_VISIBILITY] = LILT_VISIBILITY,
    [CSS_POINTER_EVENTS] = LILT_POINTER_EVENTS,
    [CSS_COLOR] = LILT_COLOR,
};

static bool has_children_of_its_own(svg_job *job, const svg_element *server) {
    for (const svg_element *child = server->first_child; child && svg_spend(job, SVG_COST_OF_STEP); child = child->next)
        if (svg_is_gradient(server) ? child->tag == TAG_STOP : child->tag != TAG_SILENT) return true;
    return false;
}

static void find_templates(svg_document *document, svg_element *server, svg_templates *templates) {
    *templates = (svg_templates){0};
    svg_element *next = server;
    do {
        templates->items[templates->count++] = next;
        if (!templates->content && has_children_of_its_own(document->job, next)) templates->content = next;
        if (!templates->transformed && next->declared >> CSS_TRANSFORM & 1) templates->transformed = next;
        next = svg_spend(document->job, SVG_COST_OF_STEP + next->size) ? svg_follow_href(document, next) : NULL;
        for (size_t i = 0; i < templates->count; i++)
            if (next == templates->items[i]) next = NULL;
    } while (next && templates->count < SVG_MOST_TEMPLATES &&
             (svg_is_gradient(server) ? svg_is_gradient(next) : next->tag == TAG_PATTERN));
    if (!templates->transformed) templates->transformed = server;
}

const char *svg_template_get(const svg_templates *templates, const char *name, bool same_tag) {
    for (size_t i = 0; i < templates->count; i++) {
        const char *text = svg_get(templates->items[i], name);
        if (text && (!same_tag || templates->items[i]->tag == templates->items[0]->tag)) return text;
    }
    return NULL;
}

static void set_color(const svg_paint_site *site, uint32_t color) {
    svg_set(site->context->job, site->node, lilt_set(site->role, color ? lilt_argb(color) : lilt_string("none")));
}

static void apply_link(const svg_paint_site *site, const svg_declaration *paint) {
    svg_element *server = paint->link ? paint->link->element : NULL;
    if (server && (svg_is_gradient(server) || server->tag == TAG_PATTERN)) {
        svg_templates templates;
        find_templates(site->context->document, server, &templates);
        if ((server->tag == TAG_PATTERN ? svg_apply_pattern : svg_apply_gradient)(site, &templates)) return;
    }
    set_color(site, paint->color);
}

static bool is_context_paint(const svg_declaration *paint) {
    return paint->form == FORM_KEYWORD && !svg_is(paint, "none");
}

// Paints `site` as the element that context-fill or context-stroke leads to is painted.
static void apply_context_paint(svg_paint_site site, const svg_declaration *paint) {
    const svg_context *own = site.context;
    while (is_context_paint(paint) && site.context->paint_source) {
        site.bounds = site.context->paint_source->bounds;
        site.context = site.context->paint_source->context;
        paint = site.context->values[svg_is(paint, "context-fill") ? CSS_FILL : CSS_STROKE];
    }
    matrix from_document = MATRIX_IDENTITY;
    matrix_invert(own->to_document, &from_document);
    site.to_node = matrix_multiply(site.to_node, matrix_multiply(from_document, site.context->to_document));
    if (paint->form == FORM_LINK)
        apply_link(&site, paint);
    else
        set_color(&site, svg_color(site.context, paint->color, 1));
}

static void set_dash_array(const svg_context *context, lilt_node node, double scale) {
    const svg_declaration *declared = context->values[CSS_STROKE_DASHARRAY];
    ARRAY(double) dashes = {0};
    const char *text = declared->text;
    for (svg_length dash; svg_scan_length(&text, &dash); number_skip_separator(&text))
        svg_push(context->job, &dashes, svg_property_pixels(context, CSS_STROKE_DASHARRAY, dash) * scale);
    if (svg_spend(context->job, SVG_COST_OF_STEP * (text - declared->text)))
        svg_set(context->job, node, lilt_stroke_dasharray(lilt_numbers(dashes.items, dashes.count)));
    array_finish(&dashes);
}

void svg_set_dashes(const svg_context *context, lilt_node node, double scale) {
    set_dash_array(context, node, scale);
    svg_set(context->job, node, lilt_stroke_dashoffset(svg_number(context, CSS_STROKE_DASHOFFSET) * scale));
}

static const char *first_painted(const svg_declaration *paint_order) {
    svg_layer order[LAYER_COUNT];
    svg_parse_paint_order(paint_order->text, order);
    return order[order[0] == LAYER_MARKERS] == LAYER_STROKE ? "stroke" : "fill";
}

// Of a property whose value needs no memory of its own.
static lilt_value plain_value(const svg_context *context, svg_property property) {
    const svg_declaration *declared = context->values[property];
    switch (property) {
    case CSS_STROKE_MITERLIMIT: return lilt_number(max_double(svg_number(context, property), 1));
    case CSS_PAINT_ORDER: return lilt_string(first_painted(declared));
    case CSS_SHAPE_RENDERING:
        return lilt_string(svg_is(declared, "crispEdges") || svg_is(declared, "optimizeSpeed") ? "crispEdges" : "auto");
    case CSS_VISIBILITY: return lilt_string(svg_is(declared, "visible") ? "visible" : "hidden");
    case CSS_POINTER_EVENTS: return lilt_string(svg_is(declared, "none") ? "none" : "auto");
    default: break;
    }
    if (declared->form == FORM_LENGTH) return lilt_number(svg_number(context, property));
    if (declared->form == FORM_COLOR) return lilt_argb(declared->color);
    return lilt_string(property <= CSS_STROKE ? "none" : declared->text);
}

static bool links_to_gradient(const svg_declaration *paint) {
    return svg_target(paint, TAG_LINEAR_GRADIENT) || svg_target(paint, TAG_RADIAL_GRADIENT);
}

void svg_set_paint(const svg_context *context, lilt_node node, uint64_t properties) {
    lilt_setting settings[CSS_LAST_OF_NODES];
    size_t count = 0;
    if (context->clipping) properties &= (uint64_t)1 << CSS_VISIBILITY;
    for (svg_property property = CSS_FILL; property <= CSS_LAST_OF_NODES; property++) {
        if (!(properties >> property & 1)) continue;
        const svg_declaration *declared = context->values[property];
        if (property == CSS_STROKE_DASHARRAY && declared->form == FORM_TEXT) {
            set_dash_array(context, node, 1);
        } else if (declared->form == FORM_LINK && !svg_target(declared, TAG_PATTERN)) {
            svg_paint_site site = {context,         node, node_properties[property], rect_at(0, 0, 1, 1),
                                   MATRIX_IDENTITY, true};
            apply_link(&site, declared);
        } else {
            settings[count++] = lilt_set(node_properties[property], plain_value(context, property));
        }
    }
    if (count) svg_set_style(context->job, node, (lilt_style){settings, count});
}

double svg_stroke_scale(const svg_context *context) {
    if (!svg_is(context->values[CSS_VECTOR_EFFECT], "non-scaling-stroke")) return 1;
    matrix m = context->to_document;
    double area = fabs(m.a * m.d - m.b * m.c);
    return area > 0 ? 1 / sqrt(area) : 1;
}

void svg_set_leaf_paint(const svg_context *context, lilt_node node, rect bounds, const matrix *to_node) {
    if (context->clipping) {
        svg_set(context->job, node, lilt_fill_rule(context->values[CSS_CLIP_RULE]->text));
        return;
    }
    for (svg_property property = CSS_FILL; property <= CSS_STROKE; property++) {
        const svg_declaration *paint = context->values[property];
        svg_paint_site site = {context, node, node_properties[property], bounds, to_node ? *to_node : MATRIX_IDENTITY,
                               false};
        if (is_context_paint(paint))
            apply_context_paint(site, paint);
        else if (svg_target(paint, TAG_PATTERN) || (links_to_gradient(paint) && (to_node || !rect_has_area(bounds))))
            apply_link(&site, paint);
    }
    double scale = svg_stroke_scale(context);
    if (scale != 1 || context->values[CSS_STROKE_WIDTH]->length.unit == UNIT_PERCENT)
        svg_set(context->job, node, lilt_stroke_width(svg_number(context, CSS_STROKE_WIDTH) * scale));
    if (scale != 1 && context->values[CSS_STROKE_DASHARRAY]->form == FORM_TEXT) svg_set_dashes(context, node, scale);
}
