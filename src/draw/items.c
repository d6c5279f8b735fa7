#include "draw/items.h"

static draw_box scale_box(draw_box box, float scale) {
    rect b = box.bounds;
    if (!rect_has_area(b)) return (draw_box){0};
    box.bounds = (rect){b.left * scale, b.top * scale, b.right * scale, b.bottom * scale};
    for (int corner = 0; corner < 4; corner++) box.radii[corner] *= scale;
    return box;
}

bool shadow_in_pixels(const draw_shadow *shadow, pixel_shadow *result) {
    matrix m = shadow->transform, from_device;
    float scale = (float)sqrt(fabs(m.a * m.d - m.b * m.c));
    if (!isfinite(scale) || !matrix_invert(m, &from_device)) return false;
    // A pixel's own width blurs as much as a sigma of the root of 1/12.
    const float pixel_variance = 1.0f / 12, faintest_blur = 0.2f;
    float sigma = shadow->sigma * scale;
    *result = (pixel_shadow){.from_device = matrix_multiply(matrix_scaling(scale, scale), from_device),
                             .box = scale_box(shadow->box, scale),
                             .edge = scale_box(shadow->edge, scale),
                             .sigma = sigma > faintest_blur ? sqrtf(sigma * sigma + pixel_variance) : 0};
    return true;
}

pixel_rect layer_pixels_landing_in(const draw_layer *layer, pixel_rect area) {
    const double far = 0x1p29;
    double x = clamp_double(layer->offset_x, -far, far), y = clamp_double(layer->offset_y, -far, far);
    return (pixel_rect){area.left - ceil_int(x), area.top - ceil_int(y), area.right - floor_int(x),
                        area.bottom - floor_int(y)};
}

pixel_rect layer_content_needed(const draw_item *item, pixel_rect wanted) {
    const draw_layer *layer = item->as.layer;
    const draw_item *content = item + 1;
    pixel_rect painted = {0};
    for (size_t i = 0; i < layer->content_count; i += 1 + draw_item_held(&content[i]))
        painted = pixel_rect_union(painted, content[i].bounds);
    pixel_rect needed = layer->filter ? filter_graph_needs(layer->filter, wanted) : wanted;
    return pixel_rect_intersect(pixel_rect_intersect(needed, layer->extent), painted);
}
