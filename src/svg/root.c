// The outermost `svg` element: a document's size, and its content in the coordinates of its viewBox.
#include "svg/build.h"

// CSS's size for a replaced element that has none.
enum { DEFAULT_WIDTH = 300, DEFAULT_HEIGHT = 150 };

// How far past the viewBox a background reaches, in its sizes, so that it fills a node of any shape.
enum { BACKGROUND_REACH = 64 };

svg_frame svg_document_frame(svg_document *document) {
    const svg_element *root = document->root;
    svg_context nowhere; // a percentage of it is 0, which is no size
    svg_context_start(&nowhere, document);
    double width = svg_text_pixels(&nowhere, svg_get(root, "width"), AXIS_X, 0);
    double height = svg_text_pixels(&nowhere, svg_get(root, "height"), AXIS_Y, 0);

    svg_frame frame = {.aspect = svg_parse_aspect(svg_get(root, "preserveAspectRatio"))};
    lilt_rect *view = &frame.view_box;
    frame.has_view_box = svg_read_view_box(document->job, svg_get(root, "viewBox"), view) && svg_has_area(*view);
    frame.has_size = frame.has_view_box || width > 0 || height > 0;
    if (frame.has_view_box) {
        frame.size = svg_complete_size((lilt_point){width, height}, (lilt_point){view->width, view->height});
    } else {
        frame.size = (lilt_point){width > 0 ? width : DEFAULT_WIDTH, height > 0 ? height : DEFAULT_HEIGHT};
        frame.view_box = (lilt_rect){0, 0, frame.size.x, frame.size.y};
        frame.aspect = svg_parse_aspect(NULL);
    }
    return frame;
}

void svg_frame_resize(svg_frame *frame, lilt_point size) {
    frame->size = size;
    if (!frame->has_size) frame->view_box = (lilt_rect){0, 0, size.x, size.y};
}

static void build_background(const svg_context *outer, lilt_rect view, lilt_node parent) {
    svg_context root;
    svg_context_enter(&root, outer, outer->document->root);
    uint32_t color = svg_color(&root, root.values[CSS_BACKGROUND_COLOR]->color, 1);
    if (!color) return;
    double reach = BACKGROUND_REACH * max_double(view.width, view.height);
    svg_set(outer->job, svg_create(outer->job, LILT_RECT, parent), lilt_x(view.x - reach), lilt_y(view.y - reach),
            lilt_width(view.width + 2 * reach), lilt_height(view.height + 2 * reach), lilt_fill(color),
            lilt_set(LILT_STROKE, lilt_string("none")), lilt_pointer_events("none"));
}

lilt_node svg_build_document(svg_document *document, const svg_frame *frame, lilt_node parent) {
    svg_context outer;
    svg_context_start(&outer, document);
    outer.viewport = (lilt_point){frame->view_box.width, frame->view_box.height};
    outer.window = frame->size;
    outer.to_document =
        view_box_transform(frame->view_box, frame->aspect, (lilt_rect){0, 0, frame->size.x, frame->size.y});
    outer.is_copy = document->is_image;

    lilt_node group = svg_create(document->job, LILT_GROUP, parent);
    if (document->is_image)
        svg_set_paint(&outer, group, ~((uint64_t)1 << CSS_VISIBILITY | (uint64_t)1 << CSS_POINTER_EVENTS));
    // With a viewBox, what lies beyond it shows in a node of another shape, as it does in a browser.
    if (frame->has_size && !frame->has_view_box) svg_set_clip(document->job, group, frame->view_box);
    build_background(&outer, frame->view_box, group);
    svg_build_element(&outer, document->root, group);
    return group;
}
