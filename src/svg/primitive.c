// The primitives of a `filter` element. Each becomes one of the engine's filters, but a merge is a chain of them.
#include "base/ascii.h"
#include "style/keyword.h"
#include "svg/filter.h"

// What a primitive reads or makes.
typedef struct {
    int32_t input; // as in lilt_filter_desc
    rect region;
    const char *name;
} picture;

typedef struct {
    svg_filter_list *list;
    rect region;
    bool in_box;  // the primitives' units
    matrix units; // from those to the element's coordinates
    picture source;
    picture results[LILT_MAX_FILTERS];
    size_t count;
    rect read; // the regions of what the current primitive has read
} graph;

static int32_t source_alpha(graph *g) {
    static const double alpha_only[COLOR_MATRIX_SIZE] = {[18] = 1};
    if (g->source.input == LILT_INPUT_SOURCE) return LILT_INPUT_SOURCE_ALPHA;
    return svg_filter_add(
        g->list, (lilt_filter_desc){.type = LILT_FILTER_COLOR_MATRIX, .numbers = alpha_only, .input = g->source.input});
}

// A name that stands for nothing means the result before.
static int32_t read_input(graph *g, const svg_element *element, const char *attribute) {
    static const char *const unsupported[] = {"BackgroundImage", "BackgroundAlpha", "FillPaint", "StrokePaint", NULL};
    const char *name = svg_get(element, attribute);
    picture found = g->count ? g->results[g->count - 1] : g->source;
    for (size_t i = 0; name && i < g->count; i++)
        if (g->results[i].name && !strcmp(g->results[i].name, name)) found = g->results[i];
    if (name && !strcmp(name, "SourceGraphic")) found = g->source;
    if (name && !strcmp(name, "SourceAlpha")) found = (picture){.input = source_alpha(g), .region = g->region};
    int index = svg_parse_keyword(name, unsupported);
    if (index >= 0) svg_note(g->list->job, "the filter input %s is not supported", unsupported[index]);
    g->read = rect_union(g->read, found.region);
    return found.input;
}

// One or two lengths, such as a blur's. A negative one turns both off.
static lilt_point read_pair(const graph *g, const svg_element *element, const char *name, double otherwise) {
    double n[2];
    size_t count = svg_parse_numbers(svg_get(element, name), n, 2);
    lilt_point pair = count == 1 || count == 2 ? (lilt_point){n[0], n[count - 1]} : (lilt_point){otherwise, otherwise};
    return pair.x < 0 || pair.y < 0 ? (lilt_point){0} : (lilt_point){pair.x * g->units.a, pair.y * g->units.d};
}

static lilt_filter_desc read_offset(graph *g, const svg_context *c) {
    return (lilt_filter_desc){.type = LILT_FILTER_OFFSET,
                              .dx = svg_get_number(c->element, "dx", 0) * g->units.a,
                              .dy = svg_get_number(c->element, "dy", 0) * g->units.d};
}

static lilt_filter_desc read_blur(graph *g, const svg_context *c) {
    lilt_point sigma = read_pair(g, c->element, "stdDeviation", 0);
    return (lilt_filter_desc){.type = LILT_FILTER_BLUR, .blur_x = sigma.x, .blur_y = sigma.y};
}

static lilt_filter_desc read_flood(graph *g, const svg_context *c) {
    g->read = g->region;
    return (lilt_filter_desc){.type = LILT_FILTER_FLOOD,
                              .color =
                                  svg_color(c, c->values[CSS_FLOOD_COLOR]->color, svg_number(c, CSS_FLOOD_OPACITY))};
}

static lilt_filter_desc read_drop_shadow(graph *g, const svg_context *c) {
    const double usual = 2; // of the offset and of the blur
    lilt_point sigma = read_pair(g, c->element, "stdDeviation", usual);
    return (lilt_filter_desc){.type = LILT_FILTER_DROP_SHADOW,
                              .blur_x = sigma.x,
                              .blur_y = sigma.y,
                              .dx = svg_get_number(c->element, "dx", usual) * g->units.a,
                              .dy = svg_get_number(c->element, "dy", usual) * g->units.d,
                              .color =
                                  svg_color(c, c->values[CSS_FLOOD_COLOR]->color, svg_number(c, CSS_FLOOD_OPACITY))};
}

static lilt_filter_desc read_morphology(graph *g, const svg_context *c) {
    lilt_point radius = read_pair(g, c->element, "radius", 0);
    bool dilates = svg_is_keyword(svg_get(c->element, "operator"), "dilate");
    return (lilt_filter_desc){.type = dilates ? LILT_FILTER_DILATE : LILT_FILTER_ERODE, .dx = radius.x, .dy = radius.y};
}

static lilt_filter_desc read_color_matrix(graph *g, const svg_context *c) {
    static const double luminance_to_alpha[COLOR_MATRIX_SIZE] = {[15] = 0.2125, 0.7154, 0.0721};
    const char *type = svg_get(c->element, "type");
    double values[COLOR_MATRIX_SIZE];
    lilt_filter_desc filter = {.type = LILT_FILTER_COLOR_MATRIX};
    if (svg_is_keyword(type, "saturate"))
        filter.numbers = svg_saturation_matrix(g->list, svg_get_number(c->element, "values", 1));
    else if (svg_is_keyword(type, "hueRotate"))
        filter.numbers = svg_hue_matrix(g->list, svg_get_number(c->element, "values", 0));
    else if (svg_is_keyword(type, "luminanceToAlpha"))
        filter.numbers = luminance_to_alpha;
    else if (svg_parse_numbers(svg_get(c->element, "values"), values, COLOR_MATRIX_SIZE) == COLOR_MATRIX_SIZE)
        filter.numbers = svg_filter_numbers(g->list, values, COLOR_MATRIX_SIZE);
    else
        filter.type = LILT_FILTER_OFFSET; // by nothing
    return filter;
}

static lilt_filter_desc read_transfer(graph *g, const svg_context *c) {
    return (lilt_filter_desc){.type = LILT_FILTER_TRANSFER, .numbers = svg_transfer_tables(g->list, c->element)};
}

static lilt_filter_desc read_blend(graph *g, const svg_context *c) {
    const char *name = svg_get(c->element, "mode");
    uint32_t mode = LILT_BLEND_SRC_OVER;
    if (!name || !keyword_find(&blend_keywords, name, &mode, NULL) || mode < LILT_BLEND_SCREEN)
        mode = LILT_BLEND_SRC_OVER;
    return (lilt_filter_desc){.type = LILT_FILTER_BLEND, .mode = mode, .backdrop = read_input(g, c->element, "in2")};
}

static lilt_filter_desc read_composite(graph *g, const svg_context *c) {
    static const char *const names[] = {"in", "out", "atop", "xor", "lighter", NULL};
    static const lilt_blend modes[] = {LILT_BLEND_SRC_IN, LILT_BLEND_SRC_OUT, LILT_BLEND_SRC_ATOP, LILT_BLEND_XOR,
                                       LILT_BLEND_PLUS};
    const svg_element *element = c->element;
    const char *name = svg_get(element, "operator");
    int index = svg_parse_keyword(name, names);
    lilt_filter_desc filter = {.type = LILT_FILTER_BLEND,
                               .mode = index < 0 ? LILT_BLEND_SRC_OVER : modes[index],
                               .backdrop = read_input(g, element, "in2")};
    if (!svg_is_keyword(name, "arithmetic")) return filter;
    double k[] = {svg_get_number(element, "k1", 0), svg_get_number(element, "k2", 0), svg_get_number(element, "k3", 0),
                  svg_get_number(element, "k4", 0)};
    filter.type = LILT_FILTER_ARITHMETIC;
    filter.numbers = svg_filter_numbers(g->list, k, COUNT_OF(k));
    return filter;
}

static bool is_linear(const svg_context *c) {
    return svg_is(c->values[CSS_COLOR_INTERPOLATION_FILTERS], "linearRGB");
}

// Adds all but the last step of the chain, and returns that.
static lilt_filter_desc read_merge(graph *g, const svg_context *c) {
    lilt_filter_desc step = {.type = LILT_FILTER_FLOOD}; // of nothing
    for (const svg_element *node = c->element->first_child; node && !g->list->abandoned; node = node->next) {
        if (!svg_spend(c->job, SVG_COST_OF_STEP + node->size) || strcmp(node->name->text, "feMergeNode") != 0) continue;
        int32_t below = step.type == LILT_FILTER_BLEND ? svg_filter_add(g->list, step) : step.input;
        step = (lilt_filter_desc){.type = below ? LILT_FILTER_BLEND : LILT_FILTER_OFFSET,
                                  .input = read_input(g, node, "in"),
                                  .backdrop = below,
                                  .linear = is_linear(c)};
    }
    return step;
}

static const struct {
    const char *name;
    lilt_filter_desc (*read)(graph *g, const svg_context *c);
    bool has_input;
} primitives[] = {
    {"feGaussianBlur", read_blur, true},
    {"feOffset", read_offset, true},
    {"feFlood", read_flood, false},
    {"feColorMatrix", read_color_matrix, true},
    {"feComponentTransfer", read_transfer, true},
    {"feBlend", read_blend, true},
    {"feComposite", read_composite, true},
    {"feMerge", read_merge, false},
    {"feMorphology", read_morphology, true},
    {"feDropShadow", read_drop_shadow, true},
};

// What the primitive leaves out comes from the regions that it read.
static rect read_region(const graph *g, const svg_context *c) {
    const svg_element *element = c->element;
    lilt_rect usual = svg_area(g->read);
    lilt_rect given = {svg_fraction_or_pixels(c, svg_get(element, "x"), AXIS_X, NAN, g->in_box),
                       svg_fraction_or_pixels(c, svg_get(element, "y"), AXIS_Y, NAN, g->in_box),
                       svg_fraction_or_pixels(c, svg_get(element, "width"), AXIS_X, NAN, g->in_box),
                       svg_fraction_or_pixels(c, svg_get(element, "height"), AXIS_Y, NAN, g->in_box)};
    given = svg_scale_area(g->units, given);
    return svg_edges((lilt_rect){isnan(given.x) ? usual.x : given.x, isnan(given.y) ? usual.y : given.y,
                                 isnan(given.width) ? usual.width : given.width,
                                 isnan(given.height) ? usual.height : given.height});
}

static void add_primitive(graph *g, const svg_context *c) {
    const svg_element *element = c->element;
    size_t kind = 0;
    while (kind < COUNT_OF(primitives) && strcmp(primitives[kind].name, element->name->text) != 0) kind++;
    if (kind == COUNT_OF(primitives)) {
        svg_note(c->job, "<%.64s> is not supported, so the filter that has it is not applied", element->name->text);
        g->list->abandoned = true;
        return;
    }
    g->read = RECT_NONE;
    lilt_filter_desc filter = primitives[kind].read(g, c);
    if (primitives[kind].has_input) filter.input = read_input(g, element, "in");
    // Moving pixels gives the same picture in either light, and eight bits of linear light lose the dark shades.
    bool only_moves = filter.type == LILT_FILTER_OFFSET || filter.type == LILT_FILTER_FLOOD;
    filter.linear = only_moves ? filter.input > 0 && g->list->items[filter.input - 1].linear : is_linear(c);
    rect region = read_region(g, c);
    lilt_rect cut = svg_area(rect_intersect(region, g->region));
    filter.region = &cut;
    int32_t result = svg_filter_add(g->list, filter);
    if (!g->list->abandoned) g->results[g->count++] = (picture){result, region, svg_get(element, "result")};
}

void svg_filter_add_graph(svg_filter_list *list, const svg_context *context, rect bounds) {
    graph g = {.list = list,
               .region = svg_edges(svg_region(context, "filterUnits", bounds)),
               .in_box = svg_in_box_units(svg_get(context->element, "primitiveUnits"), false)};
    g.units = g.in_box ? svg_box_transform(bounds) : MATRIX_IDENTITY;
    g.source = (picture){.input = list->count ? (int32_t)list->count : LILT_INPUT_SOURCE, .region = g.region};
    for (const svg_element *child = context->element->first_child; child && !list->abandoned; child = child->next) {
        if (!svg_spend(list->job, SVG_COST_OF_STEP + child->size)) return;
        if (strncmp(child->name->text, "fe", 2) != 0) continue;
        svg_context primitive;
        svg_context_enter(&primitive, context, child);
        add_primitive(&g, &primitive);
    }
    list->blank |= !g.count || !rect_has_area(g.region);
}
