// Keeps a tree of layout boxes in step with the nodes, and passes on what layout and hit testing need to know.
#include <lilt/query.h>

#include "model/box_state.h"
#include "model/content.h"

static layout_box *layout_box_of(const node *n) {
    return n && node_has(n, NODE_LAID_OUT) ? n->box : NULL;
}

const box_layout *boxes_layout(const node *n) {
    return layout_box_of(n) ? layout_box_result(n->box) : NULL;
}

bool lilt_node_layout(const lilt_scene *scene, lilt_node handle, lilt_rect *box) {
    const node *n = scene_find_node(scene, handle);
    const box_layout *layout = n && !node_has(n, NODE_HIDDEN) ? boxes_layout(n) : NULL;
    if (!layout || !box) return false;
    *box = (lilt_rect){layout->x, layout->y, layout->width, layout->height};
    return true;
}

static float text_width(void *scene, void *n, bool narrowest) {
    return content_measure(scene, n, narrowest ? 0 : INFINITY).width;
}

static float text_height(void *scene, void *n, float width, float *baseline) {
    content_size size = content_measure(scene, n, width);
    *baseline = size.baseline;
    return size.height;
}

static void text_placed(void *scene, void *n, float width) {
    content_set_width(scene, n, width);
}

static void report(void *context, void *owner, const box_layout *now, const box_layout *before) {
    lilt_scene *scene = context;
    node *n = owner;
    scene_send(scene, &(command){.kind = COMMAND_SET_LAYOUT, .id = n->id, .as.layout = *now});
    hit_node_changed(scene, n);
    bool same_box = before && before->x == now->x && before->y == now->y && before->width == now->width &&
                    before->height == now->height;
    if (same_box || !scene_wants_event(scene, n, LILT_EVENT_LAYOUT)) return;
    scene_queue_event(
        scene, &(lilt_event){.type = LILT_EVENT_LAYOUT, .time = scene->commit_time, .target = node_handle(scene, n)});
}

bool boxes_init(lilt_scene *scene) {
    scene->boxes = calloc(1, sizeof *scene->boxes);
    if (!scene->boxes) return false;
    scene->boxes->density = scene->desc.density;
    scene->boxes->tree = layout_tree_create((layout_host){scene, text_width, text_height, text_placed, report});
    return scene->boxes->tree != NULL;
}

void boxes_finish(lilt_scene *scene) {
    struct scene_boxes *boxes = scene->boxes;
    if (!boxes) return;
    layout_tree_destroy(boxes->tree);
    array_finish(&boxes->pictures);
    array_finish(&boxes->scrolled);
    array_finish(&boxes->hits);
    shape_scratch_finish(&boxes->scratch);
    for (size_t i = 0; i < COUNT_OF(boxes->lines); i++) polyline_finish(&boxes->lines[i]);
    free(boxes);
    scene->boxes = NULL;
}

bool boxes_node_created(lilt_scene *scene, node *n) {
    if (n->type > LILT_SVG && n->type != LILT_TEXT && n->type != LILT_IMAGE) return true;
    n->box = layout_box_create(scene->boxes->tree, n);
    return n->box != NULL;
}

void boxes_node_destroyed(lilt_scene *scene, node *n) {
    layout_box_destroy(scene->boxes->tree, n->box);
    hit_node_destroyed(scene, n);
}

static bool runs_leftwards(const layout_box *box) {
    return box && layout_box_style(box)->inner.right_to_left;
}

static bool is_picture(const node *n) {
    return n->type == LILT_IMAGE || n->type == LILT_SVG;
}

static void restyle(lilt_scene *scene, node *n);

// Gives a laid-out node's box its style, and its descendants' too if that turns their direction.
static void apply_style(lilt_scene *scene, node *n) {
    layout_box *box = n->box;
    bool ran_leftwards = runs_leftwards(box);
    layout_style replacement, *draft = layout_box_draft_style(box), *s = draft ? draft : &replacement;
    layout_style_read(s, &n->style, runs_leftwards(layout_box_of(n->parent)), scene->boxes->density);
    s->inner.is_text = n->type == LILT_TEXT;
    // An svg that grows is there to fill the space that is left, as a canvas would.
    if (n->type == LILT_IMAGE || (n->type == LILT_SVG && s->outer.grow == 0)) {
        content_size size = content_measure(scene, n, INFINITY);
        layout_style_set_image(s, (point){size.width, size.height});
    }
    if (!draft) layout_box_set_style(box, s);
    bool turns = s->inner.right_to_left != ran_leftwards;
    for (node *child = n->first; turns && n->type == LILT_BOX && child; child = child->next) restyle(scene, child);
}

// A picture waits for layout, by when its content is ready to be measured.
static void restyle(lilt_scene *scene, node *n) {
    if (!layout_box_of(n) || !node_has(n, NODE_COMMITTED)) return;
    scene->boxes->needs_layout = true;
    if (!is_picture(n))
        apply_style(scene, n);
    else if (!array_push(&scene->boxes->pictures, node_handle(scene, n)))
        scene_lose_work(scene);
}

void boxes_node_moved(lilt_scene *scene, node *n, node *from) {
    if (scene->boxes->hits.count > 0) hit_node_moved(scene, n, from);
    if (!n->box) return;
    scene->boxes->needs_layout = true;
    if (from) layout_box_remove(n->box);
    if (!n->parent || !layout_box_of(n)) {
        layout_box_forget(n->box);
        return;
    }
    node *before = n->next;
    while (before && !layout_box_of(before)) before = before->next;
    layout_box_insert(n->box, n->parent->box, layout_box_of(before));
    if (from) restyle(scene, n);
}

void boxes_node_left(lilt_scene *scene, node *n) {
    (void)scene;
    if (n->box) layout_box_forget(n->box);
}

void boxes_viewport_changed(lilt_scene *scene) {
    struct scene_boxes *boxes = scene->boxes;
    boxes->needs_layout = true;
    if (boxes->density == scene->desc.density) return;
    boxes->density = scene->desc.density;
    for (node *n = scene->root; n;
         n = n->type == LILT_BOX ? node_after(n, scene->root) : node_after_subtree(n, scene->root)) {
        if (!layout_box_of(n)) continue;
        layout_box_invalidate(n->box);
        restyle(scene, n);
    }
}

void boxes_node_entered(lilt_scene *scene, node *n) {
    restyle(scene, n);
    hit_node_changed(scene, n);
}

void boxes_value_changed(lilt_scene *scene, node *n, lilt_property property) {
    if (layout_box_of(n) && (node_cost(n, property) == COST_LAYOUT || property == LILT_OVERFLOW)) restyle(scene, n);
    hit_value_changed(scene, n, property);
}

void boxes_motion_changed(lilt_scene *scene, node *n, lilt_property property) {
    hit_value_changed(scene, n, property);
}

void boxes_content_changed(lilt_scene *scene, node *n) {
    hit_node_changed(scene, n);
    scene->unsettled |= is_picture(n);
    if (!layout_box_of(n)) return;
    scene->boxes->needs_layout = true;
    if (is_picture(n))
        restyle(scene, n);
    else
        layout_box_invalidate(n->box);
}

void boxes_lay_out(lilt_scene *scene) {
    struct scene_boxes *boxes = scene->boxes;
    if (!boxes->needs_layout) return;
    for (size_t i = 0; i < boxes->pictures.count; i++) {
        node *n = scene_find_node(scene, boxes->pictures.items[i]);
        if (layout_box_of(n)) apply_style(scene, n);
    }
    boxes->pictures.count = 0;
    boxes->needs_layout = false;

    // The root reaches the surface's last pixel, even if the logical size ends part of the way through it.
    float width = (float)(viewport_pixels(scene->desc.width, boxes->density) / boxes->density);
    float height = (float)(viewport_pixels(scene->desc.height, boxes->density) / boxes->density);
    scene->stats.layout_passes += layout_update(boxes->tree, scene->root->box, width, height, boxes->density);
}

void boxes_settle(lilt_scene *scene) {
    scroll_settle(scene);
    pointer_update_hover(scene, scene->commit_time);
    focus_check(scene);
}
