// Scrolling by the user. An offset is a paint-only value that is set at once, so none of this runs a layout.
#include "model/box_state.h"
#include "model/styles.h"

// In milliseconds: how long the scrollbars stay after a move, and then take to fade.
enum { SCROLLBAR_HOLD = 500, SCROLLBAR_FADE = 250 };

static bool is_scroller(const node *n) {
    return boxes_layout(n) && style_get(&n->style, LILT_OVERFLOW).keyword == OVERFLOW_SCROLL;
}

static void set_offset(lilt_scene *scene, node *n, lilt_property property, float offset) {
    node_force_value(scene, n, (value){.kind = VALUE_NUMBER, .property = (uint16_t)property, .number = offset});
}

// Moves a scroller as far as it will go, zeroes each part of the distance that moved it, and sends `scroll`. Returns
// the node's parent, unless the handlers destroyed that.
static node *scroll(lilt_scene *scene, node *n, lilt_point *distance) {
    double time = lilt_scene_now(scene);
    const box_layout *layout = boxes_layout(n);
    rect range = layout->scroll_range;
    point from = box_scroll(node_style_at(scene, n, time), layout);
    point to = {(float)clamp_double(from.x + distance->x, range.left, range.right),
                (float)clamp_double(from.y + distance->y, range.top, range.bottom)};
    if (to.x == from.x && to.y == from.y) return n->parent;
    if (to.x != from.x) {
        set_offset(scene, n, LILT_SCROLL_X, to.x);
        distance->x = 0;
    }
    if (to.y != from.y) {
        set_offset(scene, n, LILT_SCROLL_Y, to.y);
        distance->y = 0;
    }
    if (node_has(n, NODE_SCROLLED) || array_push(&scene->boxes->scrolled, node_handle(scene, n)))
        n->flags |= NODE_SCROLLED;
    else
        scene_no_memory(scene);
    node_fade(scene, n, (lilt_property)PROPERTY_SCROLLBAR, 1, SCROLLBAR_HOLD, SCROLLBAR_FADE);
    lilt_node parent = node_handle(scene, n->parent);
    input_emit(scene, (lilt_event){.type = LILT_EVENT_SCROLL, .time = time, .target = node_handle(scene, n)});
    return scene_find_node(scene, parent);
}

void scroll_by_wheel(lilt_scene *scene, node *n, double dx, double dy) {
    lilt_point distance = {dx, dy};
    while (n && (distance.x != 0 || distance.y != 0)) n = is_scroller(n) ? scroll(scene, n, &distance) : n->parent;
}

static bool hold_within(lilt_scene *scene, node *n, lilt_property property, float low, float high) {
    const value *offset = style_find_resting(&n->style, property);
    if (!offset || (offset->number >= low && offset->number <= high)) return false;
    const value *declared = node_declared(scene, n, property);
    if (declared && value_equal(*declared, *offset)) return false; // the application's to keep
    set_offset(scene, n, property, (float)clamp_double(offset->number, low, high));
    return true;
}

void scroll_settle(lilt_scene *scene) {
    struct scene_boxes *boxes = scene->boxes;
    for (size_t i = boxes->scrolled.count; i-- > 0;) {
        lilt_node handle = boxes->scrolled.items[i];
        node *n = scene_find_node(scene, handle);
        if (!n) boxes->scrolled.items[i] = boxes->scrolled.items[--boxes->scrolled.count];
        if (!n || !is_scroller(n) || node_has(n, NODE_HIDDEN)) continue;
        rect range = boxes_layout(n)->scroll_range;
        bool moved = hold_within(scene, n, LILT_SCROLL_X, range.left, range.right);
        moved |= hold_within(scene, n, LILT_SCROLL_Y, range.top, range.bottom);
        if (moved) input_emit(scene, (lilt_event){LILT_EVENT_SCROLL, .time = scene->commit_time, .target = handle});
    }
}

// The shortest move of a window that shows a span, or as much of it as fits.
static double distance_to_show(float from, float to, float window_from, float window_to) {
    double to_start = from - window_from, to_end = to - window_to;
    return clamp_double(0, min_double(to_start, to_end), max_double(to_start, to_end));
}

void scroll_into_view(lilt_scene *scene, node *n) {
    lilt_node target = node_handle(scene, n);
    double time = lilt_scene_now(scene);
    for (node *scroller = n ? n->parent : NULL; scroller && (n = scene_find_node(scene, target));) {
        matrix inward;
        rect frame = place_frame(scene, n, &n->style);
        if (!is_scroller(scroller) || rect_is_none(frame) ||
            !matrix_invert(place_on_surface(scene, scroller, time), &inward)) {
            scroller = scroller->parent;
            continue;
        }
        rect r = matrix_apply_rect(matrix_multiply(inward, place_on_surface(scene, n, time)), frame);
        rect window = box_padding_edge(&scroller->style, boxes_layout(scroller)).bounds;
        lilt_point distance = {distance_to_show(r.left, r.right, window.left, window.right),
                               distance_to_show(r.top, r.bottom, window.top, window.bottom)};
        scroller = scroll(scene, scroller, &distance);
    }
}
