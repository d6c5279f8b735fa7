#include "svg/context.h"

#include <lilt/query.h>

#include "style/value.h"

enum { NORMAL_WEIGHT = 400, BOLD_WEIGHT = 700 };

void svg_context_start(svg_context *context, svg_document *document) {
    *context = (svg_context){.document = document,
                             .job = document->job,
                             .font_size = SVG_DEFAULT_FONT_SIZE,
                             .root_font_size = SVG_DEFAULT_FONT_SIZE,
                             .font_weight = NORMAL_WEIGHT,
                             .to_document = MATRIX_IDENTITY};
    if (document->initial) memcpy(context->values, document->initial, sizeof context->values);
}

static double length_in(const svg_context *context, svg_length length, svg_axis axis, double em) {
    lilt_point view = context->viewport, window = context->window;
    double hundredths = length.number / 100;
    switch (length.unit) {
    case UNIT_PERCENT:
        return hundredths * (axis == AXIS_X ? view.x : axis == AXIS_Y ? view.y : hypot(view.x, view.y) / M_SQRT2);
    case UNIT_EM: return length.number * em;
    case UNIT_REM: return length.number * context->root_font_size;
    case UNIT_VW: return hundredths * window.x;
    case UNIT_VH: return hundredths * window.y;
    case UNIT_VMIN: return hundredths * min_double(window.x, window.y);
    case UNIT_VMAX: return hundredths * max_double(window.x, window.y);
    default: return length.number;
    }
}

// While this runs, the context still has its parent's size.
static double computed_font_size(const svg_context *context, const svg_declaration *declared) {
    static const struct {
        const char *name;
        double pixels;
    } sizes[] = {{"xx-small", 9}, {"x-small", 10}, {"small", 13},   {"medium", 16},
                 {"large", 18},   {"x-large", 24}, {"xx-large", 32}};
    const double step = 1.2;
    if (declared->form == FORM_LENGTH && declared->length.unit == UNIT_PERCENT)
        return context->font_size * declared->length.number / 100;
    if (declared->form == FORM_LENGTH) return svg_pixels(context, declared->length, AXIS_DIAGONAL);
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        if (svg_is(declared, sizes[i].name)) return sizes[i].pixels;
    return svg_is(declared, "larger") ? context->font_size * step : context->font_size / step;
}

// CSS Fonts 4's table of relative weights.
static double computed_font_weight(double inherited, const svg_declaration *declared) {
    if (declared->form == FORM_LENGTH) return clamp_double(declared->length.number, 1, 1000);
    if (svg_is(declared, "bolder")) return inherited < 350 ? NORMAL_WEIGHT : inherited < 550 ? BOLD_WEIGHT : 900;
    if (svg_is(declared, "lighter")) return inherited < 550 ? 100 : inherited < 750 ? NORMAL_WEIGHT : BOLD_WEIGHT;
    return svg_is(declared, "bold") ? BOLD_WEIGHT : NORMAL_WEIGHT;
}

void svg_context_enter(svg_context *context, const svg_context *parent, const svg_element *element) {
    *context = *parent;
    context->parent = parent;
    context->element = element;
    memcpy(context->values + CSS_FIRST_NOT_INHERITED, context->document->initial + CSS_FIRST_NOT_INHERITED,
           (CSS_COUNT - CSS_FIRST_NOT_INHERITED) * sizeof *context->values);

    uint64_t own = 0;
    const svg_declaration *const *next = element->declarations;
    for (uint64_t bits = element->declared; bits; bits &= bits - 1) {
        const svg_declaration *declared = *next++;
        svg_property property = declared->property;
        context->values[property] = declared->form == FORM_INHERIT ? parent->values[property] : declared;
        if (declared->form == FORM_INHERIT) continue;
        own |= (uint64_t)1 << property;
        if (property == CSS_FONT_SIZE) context->font_size = computed_font_size(context, declared);
        if (property == CSS_FONT_WEIGHT) context->font_weight = computed_font_weight(context->font_weight, declared);
    }
    for (; own; own &= own - 1) context->ems[__builtin_ctzll(own)] = (float)context->font_size;
    if (!element->parent) context->root_font_size = context->font_size;
}

// NULL without memory.
static const svg_context *context_in_document(svg_document *document, svg_element *element) {
    if (element && element->context) return element->context;
    const svg_context *parent = element ? context_in_document(document, element->parent) : NULL;
    svg_context *context = parent || !element ? svg_allocate(document, sizeof *context) : NULL;
    if (!context) return NULL;
    if (!element) {
        svg_context_start(context, document);
        return context;
    }
    svg_context_enter(context, parent, element);
    return element->context = context;
}

void svg_context_refer(svg_context *context, const svg_context *user, svg_element *element) {
    const svg_context *parent = context_in_document(user->document, element->parent);
    svg_context_enter(context, parent ? parent : user, element);
    context->viewport = user->viewport;
    context->window = user->window;
    context->to_document = user->to_document;
    context->is_copy = true;
    svg_spend(context->job, SVG_COST_OF_NODE + element->size);
}

double svg_pixels(const svg_context *context, svg_length length, svg_axis axis) {
    return length_in(context, length, axis, context->font_size);
}

double svg_property_pixels(const svg_context *context, svg_property property, svg_length length) {
    return length_in(context, length, AXIS_DIAGONAL, context->ems[property]);
}

// Of an attribute, which may be NULL.
static bool read_length(svg_job *job, const char *text, svg_length *length) {
    if (svg_parse_length(text, length)) return true;
    if (text && *text && !svg_is_keyword(text, "auto"))
        svg_note(job, "\"%.32s\" is not a length, and is ignored", text);
    return false;
}

double svg_text_pixels(const svg_context *context, const char *text, svg_axis axis, double otherwise) {
    svg_length length;
    return read_length(context->job, text, &length) ? svg_pixels(context, length, axis) : otherwise;
}

double svg_get_pixels(const svg_context *context, const char *name, svg_axis axis, double otherwise) {
    return svg_text_pixels(context, svg_get(context->element, name), axis, otherwise);
}

double svg_geometry(const svg_context *context, svg_property property, double otherwise) {
    static const struct {
        const char *name;
        svg_axis axis;
    } rows[] = {{"x", AXIS_X},  {"y", AXIS_Y},        {"width", AXIS_X}, {"height", AXIS_Y}, {"cx", AXIS_X},
                {"cy", AXIS_Y}, {"r", AXIS_DIAGONAL}, {"rx", AXIS_X},    {"ry", AXIS_Y}};
    svg_axis axis = rows[property - CSS_X].axis;
    const svg_declaration *declared = context->values[property];
    if (declared->form == FORM_LENGTH) return svg_pixels(context, declared->length, axis);
    return svg_get_pixels(context, rows[property - CSS_X].name, axis, otherwise);
}

double svg_fraction_or_pixels(const svg_context *context, const char *text, svg_axis axis, double otherwise,
                              bool in_box) {
    svg_length length = {otherwise, UNIT_PERCENT};
    read_length(context->job, text, &length);
    return in_box && length.unit == UNIT_PERCENT ? length.number / 100 : svg_pixels(context, length, axis);
}

bool svg_in_box_units(const char *text, bool by_default) {
    return by_default ? !svg_is_keyword(text, "userSpaceOnUse") : svg_is_keyword(text, "objectBoundingBox");
}

lilt_rect svg_region(const svg_context *context, const char *units_name, rect bounds) {
    const double margin = 10; // percent
    const svg_element *element = context->element;
    bool in_box = svg_in_box_units(svg_get(element, units_name), true);
    lilt_rect region = {svg_fraction_or_pixels(context, svg_get(element, "x"), AXIS_X, -margin, in_box),
                        svg_fraction_or_pixels(context, svg_get(element, "y"), AXIS_Y, -margin, in_box),
                        svg_fraction_or_pixels(context, svg_get(element, "width"), AXIS_X, 100 + 2 * margin, in_box),
                        svg_fraction_or_pixels(context, svg_get(element, "height"), AXIS_Y, 100 + 2 * margin, in_box)};
    return in_box ? svg_scale_area(svg_box_transform(bounds), region) : region;
}

bool svg_read_view_box(svg_job *job, const char *text, lilt_rect *box) {
    double n[4];
    if (!text) return false;
    if (svg_parse_numbers(text, n, 4) != 4 || n[2] < 0 || n[3] < 0) {
        svg_note(job, "the viewBox \"%.64s\" is not an x, a y, a width and a height, and is ignored", text);
        return false;
    }
    *box = (lilt_rect){n[0], n[1], n[2], n[3]};
    return true;
}

static matrix transform_about(const svg_context *context, const char *origin_text, lilt_rect box) {
    svg_length origin[2];
    svg_parse_origin(origin_text, origin);
    double x =
        origin[0].unit == UNIT_PERCENT ? box.width * origin[0].number / 100 : svg_pixels(context, origin[0], AXIS_X);
    double y =
        origin[1].unit == UNIT_PERCENT ? box.height * origin[1].number / 100 : svg_pixels(context, origin[1], AXIS_Y);
    return matrix_multiply(
        matrix_multiply(matrix_translation(box.x + x, box.y + y), *context->values[CSS_TRANSFORM]->transform),
        matrix_translation(-box.x - x, -box.y - y));
}

// The outermost `svg` is a CSS box: its transform is about its centre, and comes after its viewBox.
static matrix root_transform(const svg_context *context) {
    const char *origin =
        svg_is_initial(context, CSS_TRANSFORM_ORIGIN) ? "center" : context->values[CSS_TRANSFORM_ORIGIN]->text;
    matrix transform = transform_about(context, origin, (lilt_rect){0, 0, context->window.x, context->window.y});
    matrix fit = context->parent->to_document, unfit = MATRIX_IDENTITY;
    matrix_invert(fit, &unfit);
    return matrix_multiply(unfit, matrix_multiply(transform, fit));
}

matrix svg_transform(const svg_context *context, rect bounds) {
    if (context->values[CSS_TRANSFORM]->form != FORM_MATRIX) return MATRIX_IDENTITY;
    if (!context->parent->element) return root_transform(context);
    if (svg_is_initial(context, CSS_TRANSFORM_ORIGIN) && svg_is_initial(context, CSS_TRANSFORM_BOX))
        return *context->values[CSS_TRANSFORM]->transform;
    lilt_rect box = svg_is(context->values[CSS_TRANSFORM_BOX], "view-box")
                        ? (lilt_rect){0, 0, context->viewport.x, context->viewport.y}
                        : svg_area(bounds);
    return transform_about(context, context->values[CSS_TRANSFORM_ORIGIN]->text, box);
}

uint32_t svg_color(const svg_context *context, uint32_t color, double opacity) {
    if (color == LILT_CURRENT_COLOR) {
        color = context->values[CSS_COLOR]->color;
        lilt_value hosts;
        if (svg_is_initial(context, CSS_COLOR) && !context->document->is_image) {
            if (opacity == 1) return LILT_CURRENT_COLOR;
            if (lilt_node_get(context->job->scene, context->job->host, LILT_COLOR, &hosts)) color = hosts.as.color;
        }
    }
    return color_literal((uint32_t)((color >> 24) * opacity + 0.5) << 24 | (color & 0xffffff));
}
