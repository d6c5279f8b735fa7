#include "render/family.h"

#include "base/order.h"

void family_destroy(family *f) {
    if (!f) return;
    array_finish(&f->dirty);
    array_finish(&f->asides);
    array_finish(&f->vacancies);
    array_finish(&f->stacked);
    child_index_destroy(f->index);
    free(f);
}

bool family_reserve(render_node *parent) {
    if (!parent->children) {
        parent->children = malloc(sizeof(family));
        if (!parent->children) return false;
        *parent->children = (family){.to_parent = MATRIX_IDENTITY, .bounds = RECT_NONE};
    }
    family *f = parent->children;
    return array_reserve(&f->dirty, (size_t)f->count + 1) && array_reserve(&f->asides, f->asides.count + 1);
}

static void *sibling_of(const void *item, bool later) {
    const render_node *child = item;
    return later ? child->next : child->previous;
}

static uint32_t get_order(void *user, const void *child) {
    (void)user;
    return ((const render_node *)child)->order;
}

static void set_order(void *user, void *child, uint32_t order) {
    (void)user;
    ((render_node *)child)->order = order;
}

void family_set_traits(render_node *child, uint8_t traits) {
    if (child->parent && traits != child->traits) {
        family *f = child->parent->children;
        f->blending += (uint32_t)(!!(traits & TRAIT_BLENDS) - !!(child->traits & TRAIT_BLENDS));
        f->with_text += (uint32_t)(!!(traits & TRAIT_TEXT) - !!(child->traits & TRAIT_TEXT));
    }
    child->traits = traits;
}

void family_set_z_index(render_node *child, float z_index) {
    if (child->parent && z_index != child->z_index) {
        family *f = child->parent->children;
        f->raised += (uint32_t)((z_index != 0) - (child->z_index != 0));
        f->stacked.count = 0;
    }
    child->z_index = z_index;
}

void family_add(render_node *parent, render_node *child, render_node *before) {
    family *f = parent->children;
    child->parent = parent;
    child->next = before;
    child->previous = before ? before->previous : f->last;
    *(child->previous ? &child->previous->next : &f->first) = child;
    *(before ? &before->previous : &f->last) = child;
    order_insert(&(const order_access){sibling_of, get_order, set_order}, NULL, child);
    f->count++;
    f->stacked.count = 0;
    if (node_is_aside(child)) f->asides.items[f->asides.count++] = child;
    if (f->index && !box_tree_add(f->index, child, &child->index_slot)) {
        child_index_destroy(f->index);
        f->index = NULL;
    }
}

static void remove_aside(family *f, const render_node *child) {
    size_t i = f->asides.count - 1;
    while (f->asides.items[i] != child) i--;
    f->asides.items[i] = f->asides.items[--f->asides.count];
    f->asides_changed = true;
}

bool family_remove(render_node *child) {
    family *f = child->parent->children;
    if (!rect_is_none(child->bounds) && !array_push(&f->vacancies, (vacancy){child->bounds, child->margin}))
        return false;
    *(child->previous ? &child->previous->next : &f->first) = child->next;
    *(child->next ? &child->next->previous : &f->last) = child->previous;
    f->count--;
    f->stacked.count = 0;
    if (child->dirty) {
        render_node *moved = f->dirty.items[--f->dirty.count];
        f->dirty.items[child->dirty_slot] = moved;
        moved->dirty_slot = child->dirty_slot;
    }
    if (node_is_aside(child)) remove_aside(f, child);
    if (f->index) box_tree_remove(f->index, child->index_slot);
    family_set_traits(child, 0);
    family_set_z_index(child, 0);
    child->parent = child->previous = child->next = NULL;
    child->bounds = RECT_NONE;
    child->dirty = 0;
    return true;
}

child_index *family_index(family *f, uint64_t frame) {
    if (!f->index && family_is_large(f) && f->busy_frame != frame) f->index = child_index_create(f->first, f->count);
    return f->index;
}

static bool paints_before(const render_node *a, const render_node *b) {
    return a->z_index != b->z_index ? a->z_index < b->z_index : a->order < b->order;
}

static void sift_down(render_node **heap, size_t count, size_t at) {
    render_node *sinking = heap[at];
    for (size_t below; (below = 2 * at + 1) < count; at = below) {
        below += below + 1 < count && paints_before(heap[below], heap[below + 1]);
        if (!paints_before(sinking, heap[below])) break;
        heap[at] = heap[below];
    }
    heap[at] = sinking;
}

// A heapsort, because qsort allocates.
void family_sort(render_node **children, size_t count) {
    for (size_t i = count / 2; i-- > 0;) sift_down(children, count, i);
    while (count > 1) {
        render_node *last = children[0];
        children[0] = children[--count];
        children[count] = last;
        sift_down(children, count, 0);
    }
}

bool family_stack(family *f) {
    if (f->stacked.count) return true;
    if (!array_reserve(&f->stacked, f->count)) return false;
    for (render_node *child = f->first; child; child = child->next) f->stacked.items[f->stacked.count++] = child;
    family_sort(f->stacked.items, f->stacked.count);
    return true;
}
