// Clip paths and masks.
//
// A clipPath of plain shapes becomes an item of the node's clip list, which needs no offscreen and is exact for hit
// testing. Any other becomes an alpha mask. Where a node would need two masks, the second masks the first's content.
#include "svg/build.h"

enum {
    MOST_CLIPS = 16,         // in a chain of clipPaths that clip one another; the rest become masks
    MOST_UNITED_SHAPES = 32, // past this a mask is cheaper than their union
};

typedef struct {
    lilt_clip_desc items[MOST_CLIPS];
    lilt_path *paths[MOST_CLIPS]; // owned
    size_t count;
} clip_list;

// The shapes of one clipPath, in the coordinates of the element that it clips.
typedef struct {
    lilt_path *paths[MOST_UNITED_SHAPES]; // owned
    size_t count;
    lilt_rect rectangle; // if the last is an upright rectangle; otherwise empty
    bool even_odd;       // any of them
    bool needs_mask;
} clip_shapes;

static void add_outline(clip_shapes *shapes, const svg_context *context, matrix transform) {
    svg_job *job = context->job;
    svg_oval oval = svg_shape_outline(context);
    if (job->failed || !job->path.verbs.count) return;
    matrix m = matrix_multiply(transform, svg_transform(context, path_bounds(path_of(&job->path))));
    bool is_rectangle = (oval.radii.x == 0 || oval.radii.y == 0) && m.b == 0 && m.c == 0 && m.a > 0 && m.d > 0;
    shapes->rectangle = is_rectangle ? svg_scale_area(m, oval.area) : (lilt_rect){0};
    shapes->even_odd |= svg_is(context->values[CSS_CLIP_RULE], "evenodd");
    lilt_path *path = svg_transform_path(job, m) ? svg_copy_path(job) : NULL;
    if (path) shapes->paths[shapes->count++] = path;
}

static void add_shape(clip_shapes *shapes, const svg_context *outer, const svg_element *element, matrix transform) {
    bool is_use = element->tag == TAG_USE && outer->element->tag != TAG_USE;
    if (!svg_spend(outer->job, SVG_COST_OF_NODE + element->size) || !svg_passes_conditions(element)) return;
    if (!svg_is_shape(element) && element->tag != TAG_TEXT && !is_use) return;
    svg_context context;
    svg_context_enter(&context, outer, element);
    if (svg_is(context.values[CSS_DISPLAY], "none")) return;
    if (element->tag == TAG_TEXT || svg_target(context.values[CSS_CLIP_PATH], TAG_CLIP_PATH) ||
        shapes->count == MOST_UNITED_SHAPES) {
        shapes->needs_mask = true;
    } else if (is_use) {
        const svg_element *target = svg_follow_href(context.document, element);
        if (target)
            add_shape(shapes, &context, target, matrix_multiply(transform, svg_element_transform(&context, RECT_NONE)));
    } else if (svg_is(context.values[CSS_VISIBILITY], "visible")) {
        add_outline(shapes, &context, transform);
    }
}

// False if the list cannot express the clipPath.
static bool add_to_list(clip_list *list, const svg_context *context, matrix transform) {
    if (list->count == MOST_CLIPS) return false;
    clip_shapes shapes = {0};
    for (const svg_element *child = context->element->first_child; child && !shapes.needs_mask; child = child->next)
        add_shape(&shapes, context, child, transform);
    bool fits = !shapes.needs_mask && !(shapes.count > 1 && shapes.even_odd) && !context->job->failed;
    if (fits) {
        lilt_path *path = NULL;
        if (shapes.count > 1) {
            path = lilt_path_combine(LILT_PATH_UNION, (const lilt_path *const *)shapes.paths, shapes.count, NULL);
            svg_check_memory(context->job, path);
        } else if (shapes.count && !svg_has_area(shapes.rectangle)) {
            path = shapes.paths[--shapes.count];
        }
        list->paths[list->count] = path;
        list->items[list->count++] =
            (lilt_clip_desc){.rect = shapes.rectangle, .path = path, .even_odd = shapes.even_odd};
    }
    for (size_t i = 0; i < shapes.count; i++) lilt_path_destroy(shapes.paths[i]);
    return fits;
}

// Returns a group in a new mask of `host`, in the same coordinates.
static lilt_node add_mask(svg_job *job, lilt_node host, const char *type) {
    lilt_node mask = svg_create(job, LILT_MASK, host);
    svg_set(job, mask, lilt_mask_type(type));
    return svg_create(job, LILT_GROUP, mask);
}

static void apply_clip(const svg_context *user, lilt_node host, rect bounds, clip_list *list) {
    svg_job *job = user->job;
    svg_element *clip = svg_target(user->values[CSS_CLIP_PATH], TAG_CLIP_PATH);
    if (!clip || clip->open || !svg_descend(job)) return;
    svg_context context;
    svg_context_refer(&context, user, clip);
    context.clipping = true;
    matrix transform = svg_transform(&context, bounds);
    if (svg_in_box_units(svg_get(clip, "clipPathUnits"), false))
        transform = matrix_multiply(transform, svg_box_transform(bounds));

    clip->open = true;
    if (!add_to_list(list, &context, transform)) {
        host = add_mask(job, host, "alpha");
        svg_set(job, host, lilt_fill(0xff000000), lilt_fill_opacity(1), lilt_set(LILT_STROKE, lilt_string("none")));
        svg_context content = context;
        svg_build_definition(&content, user, host, transform);
    }
    apply_clip(&context, host, bounds, list);
    clip->open = false;
    job->depth--;
}

// Returns the node that a further mask goes on.
static lilt_node apply_mask(const svg_context *user, lilt_node host, rect bounds) {
    svg_job *job = user->job;
    svg_element *mask = svg_target(user->values[CSS_MASK], TAG_MASK);
    if (!mask || mask->open || user->clipping || !svg_descend(job)) return host;
    svg_context context;
    svg_context_refer(&context, user, mask);
    lilt_rect region = svg_region(&context, "maskUnits", bounds);
    bool in_box = svg_in_box_units(svg_get(mask, "maskContentUnits"), false);

    host = add_mask(job, host, context.values[CSS_MASK_TYPE]->text);
    if (svg_has_area(region)) {
        svg_set_clip(job, host, region);
        mask->open = true;
        svg_context content = context;
        svg_build_definition(&content, user, host, in_box ? svg_box_transform(bounds) : MATRIX_IDENTITY);
        host = apply_mask(&context, host, bounds);
        mask->open = false;
    }
    job->depth--;
    return host;
}

void svg_apply_clip_and_mask(const svg_context *context, svg_built built) {
    lilt_node host = apply_mask(context, built.node, built.bounds);
    if (!svg_target(context->values[CSS_CLIP_PATH], TAG_CLIP_PATH)) return;
    clip_list list = {0};
    apply_clip(context, host, built.bounds, &list);
    if (list.count) svg_set(context->job, built.node, lilt_clip(lilt_clips(list.items, list.count)));
    for (size_t i = 0; i < list.count; i++) lilt_path_destroy(list.paths[i]);
}
