#include "style/placement.h"

static bool is_view(lilt_node_type type) {
    return type == LILT_CANVAS || type == LILT_SVG;
}

bool box_window(lilt_node_type type, const style *s, const box_layout *layout, rounded_rect *edge) {
    if (!is_view(type) && style_get(s, LILT_OVERFLOW).keyword == OVERFLOW_VISIBLE) return false;
    *edge = is_view(type) ? box_content_edge(s, layout) : box_padding_edge(s, layout);
    return true;
}

matrix box_children_transform(lilt_node_type type, const style *s, const box_layout *layout) {
    point offset = box_scroll(s, layout);
    matrix scrolled = matrix_translation(-offset.x, -offset.y);
    return is_view(type) ? matrix_multiply(scrolled, view_transform(s, box_content_edge(s, layout).bounds)) : scrolled;
}

rect canvas_image_frame(const style *s, point natural_size) {
    const double not_given = -1;
    bool has_picture = natural_size.x > 0 && natural_size.y > 0;
    double width = style_number(s, LILT_WIDTH, not_given), height = style_number(s, LILT_HEIGHT, not_given);
    if (width < 0) width = height < 0 || !has_picture ? natural_size.x : height * natural_size.x / natural_size.y;
    if (height < 0) height = has_picture ? width * natural_size.y / natural_size.x : 0;
    return rect_at((float)style_number(s, LILT_X, 0), (float)style_number(s, LILT_Y, 0), (float)width, (float)height);
}
