#include "render/image.h"

#include "render/clip.h"
#include "render/paint.h"
#include "render/resolve.h"
#include "render/rounded.h"
#include "style/placement.h"

uint32_t image_resource(const render_node *node) {
    return (uint32_t)clamp_double(style_number(&node->style, (lilt_property)PROPERTY_IMAGE, 0), 0, UINT32_MAX);
}

rect image_frame(const render_tree *tree, const render_node *node) {
    const resource *picture = resource_find_image(&tree->resources, image_resource(node));
    point size = picture ? (point){(float)picture->image.width, (float)picture->image.height} : (point){0, 0};
    return canvas_image_frame(&node->style, size);
}

void emit_image(emitter *e, const place *p, render_node *node) {
    resource *picture = resource_find_image(&e->tree->resources, image_resource(node));
    if (!picture || node->paint.hidden) return;
    rounded_rect frame =
        node->layout ? box_content_edge(&node->style, node->layout) : (rounded_rect){.bounds = node_box(e->tree, node)};
    rect fitted = fit_rect(node_keyword(node, LILT_OBJECT_FIT), (float)picture->image.width,
                           (float)picture->image.height, frame.bounds);
    image_style how = {.sampling = node_keyword(node, LILT_SAMPLING), .alpha = p->alpha};
    brush b = image_brush(e, picture, p->to_device, fitted, how);
    if (b.alpha <= 0) return;
    if (rect_contains(rect_grow(fitted, 1e-3f, 1e-3f), frame.bounds)) {
        emit_rounded(e, p, &frame, b, box_shelf(node, SLOT_CONTENT_EDGE));
        return;
    }
    place inside = *p;
    open_clips clips = {0};
    if (!has_round_corner(&frame) || clip_to_rounded(e, &inside, &frame, box_shelf(node, SLOT_CONTENT_EDGE), &clips))
        emit_rounded(e, &inside, &(rounded_rect){.bounds = rect_intersect(fitted, frame.bounds)}, b, NO_SHELF);
    clips_end(e, clips);
}
