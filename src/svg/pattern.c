// A pattern becomes a `pattern` child of each shape or text that it paints.
#include "svg/build.h"

// A tile inside another costs an offscreen for each copy of the outer one, which is far more than its nodes do.
enum { COST_OF_INNER_TILE = 256 * SVG_COST_OF_NODE };

static lilt_rect read_tile(const svg_context *context, const svg_templates *templates, rect bounds) {
    bool in_box = svg_in_box_units(svg_template_get(templates, "patternUnits", true), true);
    lilt_rect tile = {svg_fraction_or_pixels(context, svg_template_get(templates, "x", true), AXIS_X, 0, in_box),
                      svg_fraction_or_pixels(context, svg_template_get(templates, "y", true), AXIS_Y, 0, in_box),
                      svg_fraction_or_pixels(context, svg_template_get(templates, "width", true), AXIS_X, 0, in_box),
                      svg_fraction_or_pixels(context, svg_template_get(templates, "height", true), AXIS_Y, 0, in_box)};
    return in_box ? svg_scale_area(svg_box_transform(bounds), tile) : tile;
}

// From the content's coordinates to the tile's, which start at its top left.
static matrix content_transform(svg_job *job, const svg_templates *templates, lilt_rect tile, rect bounds) {
    lilt_rect view, box = svg_area(bounds);
    if (svg_read_view_box(job, svg_template_get(templates, "viewBox", true), &view)) {
        uint32_t aspect = svg_parse_aspect(svg_template_get(templates, "preserveAspectRatio", true));
        return view_box_transform(view, aspect, (lilt_rect){0, 0, tile.width, tile.height});
    }
    bool in_box = svg_in_box_units(svg_template_get(templates, "patternContentUnits", true), false);
    return in_box ? matrix_scaling(box.width, box.height) : MATRIX_IDENTITY;
}

bool svg_apply_pattern(const svg_paint_site *site, const svg_templates *templates) {
    svg_job *job = site->context->job;
    svg_element *content = templates->content;
    if (!content || content->open) return false;
    svg_context context;
    svg_context_refer(&context, site->context, templates->transformed);
    lilt_rect tile = read_tile(&context, templates, site->bounds);
    if (!svg_has_area(tile)) return false;
    matrix placement = matrix_multiply(site->to_node, svg_transform(&context, RECT_NONE));

    lilt_node node = svg_create(job, LILT_PATTERN, site->node);
    svg_set(job, node, lilt_x(tile.x), lilt_y(tile.y), lilt_width(tile.width), lilt_height(tile.height),
            lilt_pattern_target(site->role == LILT_FILL ? "fill" : "stroke"));
    svg_set_transform(job, node, placement);
    svg_context_refer(&context, site->context, content);
    svg_spend(job, (size_t)job->open_patterns++ * COST_OF_INNER_TILE);
    content->open = true;
    svg_build_definition(&context, site->context, node, content_transform(job, templates, tile, site->bounds));
    content->open = false;
    job->open_patterns--;
    return true;
}
