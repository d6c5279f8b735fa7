#include "render/child_index.h"

static box_leaf leaf_of(const render_node *child) {
    return (box_leaf){.box = node_is_aside(child) ? RECT_NONE : child->bounds};
}

static box_leaf settle(void *user, void *item, uint32_t slot) {
    (void)user;
    render_node *child = item;
    child->index_slot = slot;
    return leaf_of(child);
}

child_index *child_index_create(render_node *first, size_t count) {
    box_tree *index = box_tree_create(count, false, settle, NULL);
    if (!index) return NULL;
    for (render_node *child = first; child; child = child->next) box_tree_load(index, child, leaf_of(child).box);
    box_tree_sort(index);
    return index;
}

void child_index_destroy(child_index *index) {
    free(index);
}

void child_index_move(child_index *index, const render_node *child) {
    box_tree_set(index, child->index_slot, leaf_of(child));
}

rect child_index_bounds(const child_index *index) {
    return box_tree_bounds(index);
}

static bool append(void *user, void *child) {
    node_array *found = user;
    return array_push(found, child);
}

bool child_index_find(const child_index *index, rect area, node_array *found) {
    return box_tree_visit(index, area, append, found);
}
