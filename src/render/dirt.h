// Recording changes. A dirty node is on its parent's list, and so on up to the root, so that an update goes straight
// to what changed.
#pragma once

#include "render/family.h"

// What a new value of the property makes dirty.
uint8_t dirt_of(lilt_property property);

static inline void node_mark(render_node *node, uint8_t dirt) {
    for (; node; node = node->parent, dirt = DIRTY_CHILDREN) {
        bool listed = node->dirty;
        node->dirty |= dirt;
        if (listed || !node->parent) return;
        node_array *list = &node->parent->children->dirty;
        node->dirty_slot = (uint32_t)list->count;
        list->items[list->count++] = node;
    }
}

// style_put, and the marking that goes with it. False without memory.
bool node_put_value(render_node *node, value v);
