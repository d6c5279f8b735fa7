// The walk over a document, and its structure: groups, `switch`, `use` and nested viewports.
#include <lilt/limits.h>

#include "base/ascii.h"
#include "svg/build.h"

bool svg_descend(svg_job *job) {
    if (job->depth >= LILT_MAX_DEPTH)
        svg_fail(job, LILT_ERROR_LIMIT, "elements and references are nested more than %d deep (LILT_MAX_DEPTH)",
                 LILT_MAX_DEPTH);
    job->depth += !job->failed;
    return !job->failed;
}

// The reader's language is English, whatever the locale, so that a document always gives the same picture.
static bool lists_english(const char *languages) {
    for (const char *at = languages; *at; at += strspn(at, ",")) {
        at = ascii_skip_space(at);
        if (ascii_spells(at, strcspn(at, "-, \t\r\n"), "en")) return true;
        at += strcspn(at, ",");
    }
    return false;
}

bool svg_passes_conditions(const svg_element *element) {
    const char *languages = svg_get(element, "systemLanguage");
    return !svg_get(element, "requiredExtensions") && (!languages || lists_english(languages));
}

lilt_node svg_open_node(const svg_context *context, lilt_node_type type, lilt_node parent) {
    svg_job *job = context->job;
    const svg_element *element = context->element;
    lilt_node node = svg_create(job, type, parent);
    if (node && element->id && !context->is_copy)
        svg_check_edit(job, node, lilt_node_set_id(job->scene, node, element->id->text));
    svg_set_paint(context, node, element->declared);
    return node;
}

rect svg_build_children(const svg_context *context, lilt_node parent) {
    rect bounds = RECT_NONE;
    for (const svg_element *child = context->element->first_child; child && !context->job->failed; child = child->next)
        bounds = rect_union(bounds, svg_build_element(context, child, parent));
    return bounds;
}

lilt_node svg_build_definition(svg_context *context, const svg_context *user, lilt_node parent, matrix transform) {
    lilt_node group = svg_create(context->job, LILT_GROUP, parent);
    uint64_t properties = ~(uint64_t)0;
    if (context->values[CSS_COLOR] == user->values[CSS_COLOR]) properties &= ~((uint64_t)1 << CSS_COLOR);
    // A marker hides and shows with its shape.
    if (context->element->tag == TAG_MARKER && svg_is_initial(context, CSS_VISIBILITY))
        properties &= ~((uint64_t)1 << CSS_VISIBILITY | (uint64_t)1 << CSS_POINTER_EVENTS);
    svg_set_paint(context, group, properties);
    svg_set_transform(context->job, group, transform);
    context->to_document = matrix_multiply(context->to_document, transform);
    svg_build_children(context, group);
    return group;
}

static svg_built build_group(const svg_context *context, lilt_node parent) {
    lilt_node node = svg_open_node(context, LILT_GROUP, parent);
    return (svg_built){node, svg_build_children(context, node)};
}

static bool is_drawn_in_place(svg_tag tag) {
    return tag >= TAG_SVG && tag <= TAG_TEXT && tag != TAG_SYMBOL;
}

void svg_note_unknown(svg_job *job, const svg_element *element) {
    if (element->tag == TAG_UNKNOWN) svg_note(job, "<%.64s> is not drawn", element->name->text);
}

// Passes over what it cannot draw, such as the foreignObject that diagram editors put before a plain `text`.
static svg_built build_switch(const svg_context *context, lilt_node parent) {
    lilt_node node = svg_open_node(context, LILT_GROUP, parent);
    const svg_element *child = context->element->first_child;
    for (; child && svg_spend(context->job, SVG_COST_OF_STEP + child->size); child = child->next) {
        if (!svg_passes_conditions(child)) continue;
        if (is_drawn_in_place(child->tag)) return (svg_built){node, svg_build_element(context, child, node)};
        svg_note_unknown(context->job, child);
    }
    return (svg_built){node, RECT_NONE};
}

// A `use` may give the size of the `svg` or `symbol` that it repeats.
static double viewport_side(const svg_context *context, const char *name, svg_axis axis) {
    double side = svg_get_pixels(context, name, axis, axis == AXIS_X ? context->viewport.x : context->viewport.y);
    return context->parent->element->tag == TAG_USE ? svg_get_pixels(context->parent, name, axis, side) : side;
}

static svg_built build_viewport(const svg_context *context, lilt_node parent) {
    const svg_element *element = context->element;
    lilt_rect port = {svg_get_pixels(context, "x", AXIS_X, 0), svg_get_pixels(context, "y", AXIS_Y, 0),
                      viewport_side(context, "width", AXIS_X), viewport_side(context, "height", AXIS_Y)};
    lilt_rect view = {0, 0, port.width, port.height};
    svg_read_view_box(context->job, svg_get(element, "viewBox"), &view);
    if (!svg_has_area(port) || !svg_has_area(view)) return SVG_NOTHING;
    matrix fit = view_box_transform(view, svg_parse_aspect(svg_get(element, "preserveAspectRatio")), port), unfit;
    if (!matrix_invert(fit, &unfit)) return SVG_NOTHING;

    lilt_node node = svg_open_node(context, LILT_GROUP, parent), content = svg_create(context->job, LILT_GROUP, node);
    svg_set_transform(context->job, content, fit);
    if (svg_clips_overflow(context)) svg_set_clip(context->job, content, svg_scale_area(unfit, port));
    svg_context inside = *context;
    inside.viewport = (lilt_point){view.width, view.height};
    inside.to_document = matrix_multiply(context->to_document, fit);
    return (svg_built){node, matrix_apply_rect(fit, svg_build_children(&inside, content))};
}

static bool closes_cycle(const svg_context *context, const svg_element *target) {
    for (; context && svg_spend(context->job, 1); context = context->parent)
        if (context->element == target) return true;
    return false;
}

// The bounds that a `use` will have, for content that is painted with the use's own gradient or pattern.
static rect measure_use(const svg_context *context, const svg_element *target) {
    svg_job *job = context->job;
    svg_context trial = *context;
    trial.paint_source = NULL;
    lilt_node scratch = svg_create(job, LILT_GROUP, 0);
    rect bounds = svg_build_element(&trial, target, scratch);
    lilt_node_destroy(job->scene, scratch);
    return bounds;
}

static svg_built build_use(const svg_context *context, lilt_node parent) {
    const svg_element *target = svg_follow_href(context->document, context->element);
    if (!target || (context->clipping && !svg_is_shape(target) && target->tag != TAG_TEXT)) return SVG_NOTHING;
    if (closes_cycle(context, target)) {
        svg_note(context->job, "a <use> that holds itself is not drawn");
        return SVG_NOTHING;
    }
    svg_paint_source source = {context, RECT_NONE};
    svg_context inside = *context;
    inside.is_copy = true;
    inside.paint_source = &source;
    if (context->document->uses_context_paint &&
        (context->values[CSS_FILL]->form == FORM_LINK || context->values[CSS_STROKE]->form == FORM_LINK))
        source.bounds = measure_use(&inside, target);
    lilt_node node = svg_open_node(context, LILT_GROUP, parent);
    return (svg_built){node, svg_build_element(&inside, target, node)};
}

static svg_built build_by_tag(const svg_context *context, lilt_node parent) {
    switch (context->element->tag) {
    case TAG_SVG: return (context->parent->element ? build_viewport : build_group)(context, parent);
    case TAG_SYMBOL: return build_viewport(context, parent);
    case TAG_G:
    case TAG_A: return build_group(context, parent);
    case TAG_SWITCH: return build_switch(context, parent);
    case TAG_USE: return build_use(context, parent);
    case TAG_IMAGE: return svg_build_image(context, parent);
    case TAG_TEXT: return svg_build_text(context, parent);
    default: return svg_build_shape(context, parent);
    }
}

matrix svg_element_transform(const svg_context *context, rect bounds) {
    matrix transform = svg_transform(context, bounds);
    if (context->element->tag != TAG_USE) return transform;
    return matrix_multiply(transform,
                           matrix_translation(svg_geometry(context, CSS_X, 0), svg_geometry(context, CSS_Y, 0)));
}

void svg_apply_effects(const svg_context *context, svg_built built) {
    svg_job *job = context->job;
    svg_apply_clip_and_mask(context, built);
    if (context->clipping) return;
    if (context->values[CSS_FILTER]->form == FORM_TEXT) svg_apply_filter(context, built);
    if (svg_number(context, CSS_OPACITY) < 1) svg_set(job, built.node, lilt_opacity(svg_number(context, CSS_OPACITY)));
    const svg_declaration *blend = context->values[CSS_MIX_BLEND_MODE];
    if (!svg_is(blend, "normal"))
        svg_set(job, built.node, lilt_mix_blend_mode(svg_is(blend, "plus-lighter") ? "plus" : blend->text));
    // A node's clip lets blending through, but a browser's does not.
    bool clips_others = !svg_is_shape(context->element) && svg_target(context->values[CSS_CLIP_PATH], TAG_CLIP_PATH);
    if (clips_others || svg_is(context->values[CSS_ISOLATION], "isolate"))
        svg_set(job, built.node, lilt_isolation("isolate"));
}

static bool can_build(const svg_context *outer, const svg_element *element) {
    if (outer->clipping) return svg_is_shape(element) || element->tag == TAG_TEXT || element->tag == TAG_USE;
    return is_drawn_in_place(element->tag) || (element->tag == TAG_SYMBOL && outer->element->tag == TAG_USE);
}

rect svg_build_element(const svg_context *outer, const svg_element *element, lilt_node parent) {
    svg_job *job = outer->job;
    svg_note_unknown(job, element);
    if (!svg_spend(job, SVG_COST_OF_STEP) || !can_build(outer, element)) return RECT_NONE;
    if (!svg_spend(job, SVG_COST_OF_NODE / 4 + element->size) || !svg_passes_conditions(element)) return RECT_NONE;
    svg_context context;
    svg_context_enter(&context, outer, element);
    // A hidden element is built only if it can be found, and so shown later.
    bool hidden = svg_is(context.values[CSS_DISPLAY], "none") && element->tag != TAG_SYMBOL;
    if ((hidden && (!element->id || context.is_copy)) || !svg_descend(job)) return RECT_NONE;

    matrix transform = svg_element_transform(&context, RECT_NONE);
    context.to_document = matrix_multiply(outer->to_document, transform);
    svg_built built = build_by_tag(&context, parent);
    if (built.node) {
        if (!svg_is_initial(&context, CSS_TRANSFORM_BOX)) transform = svg_element_transform(&context, built.bounds);
        svg_set_transform(job, built.node, transform);
        svg_apply_effects(&context, built);
        if (hidden) svg_hide(job, built.node);
    }
    job->depth--;
    return hidden ? RECT_NONE : matrix_apply_rect(transform, built.bounds);
}
