#include "model/group_box.h"

#include "model/content.h"
#include "model/track.h"
#include "style/placement.h"

static void mark_stale(lilt_scene *scene, node *group) {
    if (node_has(group, NODE_GROUP_BOX_STALE)) return;
    if (array_push(&scene->stale_groups, group)) {
        group->flags |= NODE_GROUP_BOX_STALE;
    } else {
        scene_no_memory(scene);
    }
}

void group_box_child_changed(lilt_scene *scene, const node *child) {
    if (scene->boxed_groups == 0) return;
    for (node *n = child->parent; n && n->type == LILT_GROUP; n = n->parent)
        if (node_has(n, NODE_GROUP_BOX)) mark_stale(scene, n);
}

void group_box_value_changed(lilt_scene *scene, const node *n, lilt_property property) {
    property_cost cost = node_cost(n, property);
    bool has_extent = cost == COST_TRANSFORM || (cost == COST_GEOMETRY && !(property_table[property].flags & INHERITS));
    if (has_extent || property == LILT_DISPLAY || (unsigned)property == PROPERTY_TEXT_BOX ||
        (unsigned)property == PROPERTY_IMAGE)
        group_box_child_changed(scene, n);
}

static bool needs_box(const node *n) {
    static const lilt_property about_origin[] = {LILT_ROTATE, LILT_SCALE_X, LILT_SCALE_Y};
    bool turns = false;
    for (size_t i = 0; i < COUNT_OF(about_origin); i++) {
        lilt_property property = about_origin[i];
        turns |=
            node_running_track(n, property) || !value_equal(style_get(&n->style, property), property_default(property));
    }
    const compound *origin = compound_of(style_get(&n->style, LILT_TRANSFORM_ORIGIN));
    return turns && (!origin || compound_tags(origin)[0] || compound_tags(origin)[1] ||
                     node_running_track(n, LILT_TRANSFORM_ORIGIN));
}

void group_box_forget(lilt_scene *scene, node *n) {
    scene->boxed_groups -= node_has(n, NODE_GROUP_BOX);
    n->flags &= ~NODE_GROUP_BOX;
}

void group_box_review(lilt_scene *scene, node *n) {
    if (n->type != LILT_GROUP) return;
    if (!needs_box(n)) {
        group_box_forget(scene, n);
    } else if (!node_has(n, NODE_GROUP_BOX)) {
        n->flags |= NODE_GROUP_BOX;
        scene->boxed_groups++;
        mark_stale(scene, n);
    }
}

static rect stored_box(const node *n, lilt_property property) {
    const compound *numbers = compound_of(style_get(&n->style, property));
    return numbers ? rect_of_numbers(compound_numbers(numbers)) : RECT_NONE;
}

static void store_box(lilt_scene *scene, node *group, rect box) {
    value v = {.kind = VALUE_UNSET, .property = PROPERTY_GROUP_BOX};
    float numbers[] = {box.left, box.top, box.right - box.left, box.bottom - box.top};
    if (isfinite(numbers[2]) && isfinite(numbers[3])) {
        v.kind = VALUE_COMPOUND;
        v.compound = compound_of_numbers(COMPOUND_NUMBERS, numbers, COUNT_OF(numbers));
        if (!v.compound) {
            scene_no_memory(scene);
            return;
        }
    }
    node_force_value(scene, group, v);
    value_release(v);
}

static rect group_bounds(lilt_scene *scene, node *group, shape_scratch *scratch);

static rect own_bounds(lilt_scene *scene, node *n, shape_scratch *scratch) {
    if (node_is_shape(n)) return shape_bounds(n->type, &n->style, scratch);
    if (n->type == LILT_GROUP) return group_bounds(scene, n, scratch);
    if (n->type == LILT_TEXT)
        return rect_move(stored_box(n, (lilt_property)PROPERTY_TEXT_BOX), style_number(&n->style, LILT_X, 0),
                         style_number(&n->style, LILT_Y, 0));
    if (n->type != LILT_IMAGE) return RECT_NONE;
    content_size natural = content_measure(scene, n, INFINITY);
    return canvas_image_frame(&n->style, (point){natural.width, natural.height});
}

// The union of the children's transformed boxes, as SVG's getBBox is. It recurses no deeper than the tree.
static rect group_bounds(lilt_scene *scene, node *group, shape_scratch *scratch) {
    bool kept = node_has(group, NODE_GROUP_BOX);
    if (kept && !node_has(group, NODE_GROUP_BOX_STALE)) return stored_box(group, (lilt_property)PROPERTY_GROUP_BOX);
    rect bounds = RECT_NONE;
    for (node *child = group->first; child; child = child->next) {
        if (style_get(&child->style, LILT_DISPLAY).keyword == DISPLAY_NONE) continue;
        rect box = own_bounds(scene, child, scratch);
        if (!rect_is_none(box))
            bounds = rect_union(bounds, matrix_apply_rect(node_transform(&child->style, box, NULL), box));
    }
    if (!kept) return bounds;
    group->flags &= ~NODE_GROUP_BOX_STALE;
    store_box(scene, group, bounds);
    return stored_box(group, (lilt_property)PROPERTY_GROUP_BOX);
}

void group_box_commit(lilt_scene *scene) {
    if (scene->stale_groups.count == 0) return;
    shape_scratch scratch = {0};
    for (size_t i = 0; i < scene->stale_groups.count; i++) {
        node *group = scene->stale_groups.items[i]; // its slot may have passed to another node since
        if (node_has(group, NODE_GROUP_BOX)) group_bounds(scene, group, &scratch);
        group->flags &= ~NODE_GROUP_BOX_STALE;
    }
    scene->stale_groups.count = 0;
    shape_scratch_finish(&scratch);
}
