#include "model/group_box.h"

#include "model/box_state.h"
#include "model/extras.h"
#include "model/track.h"

static void mark_stale(lilt_scene *scene, node *group) {
    if (node_has(group, NODE_GROUP_BOX_STALE)) return;
    if (array_push(&scene->stale_groups, group)) {
        group->flags |= NODE_GROUP_BOX_STALE;
    } else {
        scene_lose_work(scene);
    }
}

static extent *extent_of(const node *n) {
    return node_has(n, NODE_MEASURED) ? &n->extras->extent : NULL;
}

static void drop_extent(node *group) {
    if (!extent_of(group)) return;
    array_finish(extent_of(group));
    group->flags &= ~NODE_MEASURED;
}

void group_box_child_changed(lilt_scene *scene, const node *child) {
    if (!scene->has_had_group_box) return;
    for (node *group = child->parent; group && group->type == LILT_GROUP; child = group, group = group->parent) {
        if (extent_of(group)) extent_touch(extent_of(group), child);
        if (node_has(group, NODE_GROUP_BOX)) mark_stale(scene, group);
    }
}

void group_box_child_added(lilt_scene *scene, node *child) {
    extent *siblings = extent_of(child->parent);
    if (siblings && !extent_add(siblings, child)) drop_extent(child->parent); // it is measured afresh
    group_box_child_changed(scene, child);
}

void group_box_child_leaving(lilt_scene *scene, const node *child) {
    group_box_child_changed(scene, child);
    if (extent_of(child->parent)) extent_remove(extent_of(child->parent), child);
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

void group_box_forget(node *n) {
    drop_extent(n);
    n->flags &= ~NODE_GROUP_BOX;
}

void group_box_review(lilt_scene *scene, node *n) {
    if (!needs_box(n)) {
        n->flags &= ~NODE_GROUP_BOX;
    } else if (!node_has(n, NODE_GROUP_BOX)) {
        n->flags |= NODE_GROUP_BOX;
        scene->has_had_group_box = true;
        mark_stale(scene, n);
    }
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

static rect group_bounds(lilt_scene *scene, node *group);

static rect box_in_parent(void *user, node *n) {
    lilt_scene *scene = user;
    if (style_get(&n->style, LILT_DISPLAY).keyword == DISPLAY_NONE) return RECT_NONE;
    rect box = node_is_shape(n)        ? shape_bounds(n->type, &n->style, &scene->boxes->scratch)
               : n->type == LILT_GROUP ? group_bounds(scene, n)
                                       : place_frame(scene, n, &n->style);
    return rect_is_none(box) ? RECT_NONE : matrix_apply_rect(node_transform(&n->style, box, NULL), box);
}

static bool need_extent(lilt_scene *scene, node *group) {
    if (extent_of(group)) return true;
    if (!node_need_extras(scene, group)) return false;
    group->flags |= NODE_MEASURED;
    for (node *child = group->first; child; child = child->next) {
        if (extent_add(extent_of(group), child)) continue;
        drop_extent(group);
        return scene_no_memory(scene);
    }
    return true;
}

// The union of the children's transformed boxes, as SVG's getBBox is. It recurses no deeper than the tree.
static rect group_bounds(lilt_scene *scene, node *group) {
    return need_extent(scene, group) ? extent_measure(extent_of(group), box_in_parent, scene) : RECT_NONE;
}

void group_box_commit(lilt_scene *scene) {
    for (size_t i = 0; i < scene->stale_groups.count; i++) {
        node *group = scene->stale_groups.items[i]; // its slot may have passed to another node since
        group->flags &= ~NODE_GROUP_BOX_STALE;
        if (node_has(group, NODE_GROUP_BOX)) store_box(scene, group, group_bounds(scene, group));
    }
    scene->stale_groups.count = 0;
}
