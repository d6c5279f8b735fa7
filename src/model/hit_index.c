#include "model/hit_index.h"

#include <string.h>

#include "base/order.h"
#include "model/box_state.h"

#define FAR 0x1p60f
#define EVERYWHERE ((rect){-FAR, -FAR, FAR, FAR})

typedef struct {
    box_tree *tree;
    ARRAY(node *) stale; // the children whose leaves are out of date, and some that have gone since
    size_t count;        // of children
} hit_index;

// All but `index` hold while its parent has an index.
typedef struct hit_record {
    hit_index *index; // of its children; NULL until a hit test needs it
    rect reach;       // in its parent: no point outside this hits it or its subtree
    uint32_t slot, order;
    bool knows_reach;
    bool is_stale;
} hit_record;

static hit_record *record_of(const lilt_scene *scene, const node *n) {
    const hit_records *records = &scene->boxes->hits;
    return n && n->id < records->count ? &records->items[n->id] : NULL;
}

// Gives every node a record. The others may move.
static bool need_records(lilt_scene *scene) {
    hit_records *records = &scene->boxes->hits;
    size_t total = (size_t)scene->last_id + 1;
    if (!array_reserve(records, total)) return false;
    memset(records->items + records->count, 0, (total - records->count) * sizeof(hit_record));
    records->count = total;
    return true;
}

static hit_index *index_of(const lilt_scene *scene, const node *parent) {
    const hit_record *record = record_of(scene, parent);
    return record ? record->index : NULL;
}

// The next test makes it again.
static void drop_index(lilt_scene *scene, const node *parent) {
    hit_index *index = index_of(scene, parent);
    if (!index) return;
    free(index->tree);
    array_finish(&index->stale);
    free(index);
    record_of(scene, parent)->index = NULL;
}

// Edits.

// False if the index has stopped being worth mending, or there is no memory for that.
static bool mark_stale(lilt_scene *scene, node *n) {
    hit_index *index = index_of(scene, n->parent);
    hit_record *record = record_of(scene, n);
    if (record->is_stale) return true;
    record->is_stale = true;
    return index->stale.count <= 2 * index->count && array_push(&index->stale, n);
}

void hit_node_changed(lilt_scene *scene, node *n) {
    for (hit_record *record; (record = record_of(scene, n)); n = n->parent) {
        bool was_known = record->knows_reach;
        record->knows_reach = false;
        if (index_of(scene, n->parent) && !mark_stale(scene, n)) drop_index(scene, n->parent);
        if (!was_known) return;
    }
}

static void subtree_changed(lilt_scene *scene, node *top) {
    for (node *n = top; n; n = index_of(scene, n) ? node_after(n, top) : node_after_subtree(n, top))
        hit_node_changed(scene, n);
}

static void *sibling_of(const void *item, bool later) {
    const node *n = item;
    return later ? n->next : n->previous;
}

typedef struct {
    lilt_scene *scene;
    bool failed;
} renumbering;

static uint32_t get_order(void *user, const void *n) {
    const renumbering *r = user;
    return record_of(r->scene, n)->order;
}

static void set_order(void *user, void *n, uint32_t order) {
    renumbering *r = user;
    record_of(r->scene, n)->order = order;
    r->failed |= !mark_stale(r->scene, n);
}

static bool join_index(lilt_scene *scene, hit_index *index, node *n) {
    if (!need_records(scene) || !box_tree_add(index->tree, n, &record_of(scene, n)->slot)) return false;
    index->count++;
    record_of(scene, n)->is_stale = false;
    renumbering r = {.scene = scene};
    order_insert(&(const order_access){sibling_of, get_order, set_order}, &r, n);
    return !r.failed;
}

void hit_node_moved(lilt_scene *scene, node *n, node *from) {
    hit_index *left = index_of(scene, from), *joined = index_of(scene, n->parent);
    if (left) {
        box_tree_remove(left->tree, record_of(scene, n)->slot);
        left->count--;
    }
    if (joined && !join_index(scene, joined, n)) drop_index(scene, n->parent);
    hit_node_changed(scene, from);
    hit_node_changed(scene, n->parent);
    if (n->parent && n->parent != from) subtree_changed(scene, n); // it inherits another pen
}

void hit_node_destroyed(lilt_scene *scene, const node *n) {
    drop_index(scene, n);
    hit_record *record = record_of(scene, n);
    if (record) *record = (hit_record){0};
}

static bool is_of_pen(unsigned property) {
    return property >= LILT_STROKE_WIDTH && property <= LILT_STROKE_MITERLIMIT;
}

static bool shifts_reach(unsigned property) {
    unsigned cost = property_table[property].cost;
    return cost == COST_TRANSFORM || cost == COST_GEOMETRY || property == LILT_OVERFLOW || property == LILT_DISPLAY ||
           property == PROPERTY_IMAGE;
}

void hit_value_changed(lilt_scene *scene, node *n, lilt_property property) {
    if (is_of_pen(property))
        subtree_changed(scene, n);
    else if (shifts_reach(property) || property == LILT_Z_INDEX)
        hit_node_changed(scene, n);
}

// Mending.

static bool has_overlay(const style *s, bool (*matters)(unsigned property)) {
    for (size_t i = 0; i < s->count; i++)
        if (s->values[i].overlay && matters(s->values[i].property)) return true;
    return false;
}

bool hit_pen_moves(const style *s) {
    return has_overlay(s, is_of_pen);
}

static bool can_be_hit(const node *n) {
    return node_has(n, NODE_COMMITTED) && n->type != LILT_MASK && n->type != LILT_PATTERN && n->type != LILT_SPAN &&
           style_get(&n->style, LILT_DISPLAY).keyword != DISPLAY_NONE;
}

static hit_index *update_index(lilt_scene *scene, node *parent, double time);

// A pen is read as it rests. While an ancestor's is in motion, its subtree is walked without bounds.
static bool find_reach(lilt_scene *scene, node *n, double time, rect *reach) {
    const style *s = &n->style;
    *reach = can_be_hit(n) ? EVERYWHERE : RECT_NONE;
    if (!can_be_hit(n) || (node_is_moving(n) && has_overlay(node_style_at(scene, n, time), shifts_reach))) return true;
    rect own = node_is_shape(n) ? hit_shape_reach(scene, n, s, hit_pen(scene, n, NULL)) : place_frame(scene, n, s);
    rounded_rect window;
    if (n->first && (n->type == LILT_BOX || n->type == LILT_GROUP) && !place_window(n, s, &window)) {
        const hit_index *index = update_index(scene, n, time);
        if (!index) return false;
        own = rect_union(own, box_tree_bounds(index->tree));
    }
    if (own.left > -FAR && own.top > -FAR && own.right < FAR && own.bottom < FAR)
        *reach = rect_intersect(matrix_apply_rect(place_transform(scene, n, s), own), EVERYWHERE);
    return true;
}

static bool need_reach(lilt_scene *scene, node *n, double time) {
    hit_record *record = record_of(scene, n);
    record->is_stale = false;
    return record->knows_reach || (record->knows_reach = find_reach(scene, n, time, &record->reach));
}

// By zIndex, which is a float where it is drawn, and then by order.
static uint64_t rank_of(const node *n, uint32_t order) {
    const uint32_t sign = 1u << 31;
    float z_index = (float)style_number(&n->style, LILT_Z_INDEX, 0) + 0.0f; // -0 is 0
    uint32_t bits;
    memcpy(&bits, &z_index, sizeof bits);
    return (uint64_t)(bits & sign ? ~bits : bits | sign) << 32 | order;
}

static box_leaf settle(void *scene, void *n, uint32_t slot) {
    hit_record *record = record_of(scene, n);
    record->slot = slot;
    return (box_leaf){record->reach, rank_of(n, record->order)};
}

static bool build_index(lilt_scene *scene, node *parent, double time) {
    hit_index *index = record_of(scene, parent)->index = calloc(1, sizeof *index);
    if (!index) return false;
    for (const node *child = parent->first; child; child = child->next) index->count++;
    index->tree = box_tree_create(index->count, true, settle, scene);
    uint32_t place = 0;
    for (node *child = parent->first; index->tree && child; child = child->next) {
        if (!need_reach(scene, child, time)) return false;
        record_of(scene, child)->order = order_of_index(place++, (uint32_t)index->count);
        box_tree_load(index->tree, child, record_of(scene, child)->reach);
    }
    if (index->tree) box_tree_sort(index->tree);
    return index->tree != NULL;
}

static bool mend_index(lilt_scene *scene, const node *parent, hit_index *index, double time) {
    while (index->stale.count > 0) {
        node *child = index->stale.items[--index->stale.count];
        const hit_record *record = record_of(scene, child);
        if (child->parent != parent || !record->is_stale) continue;
        if (!need_reach(scene, child, time)) return false;
        box_tree_set(index->tree, record->slot, settle(scene, child, record->slot));
    }
    return true;
}

// NULL without memory.
static hit_index *update_index(lilt_scene *scene, node *parent, double time) {
    hit_index *index = index_of(scene, parent);
    if (!(index ? mend_index(scene, parent, index, time) : build_index(scene, parent, time))) drop_index(scene, parent);
    return index_of(scene, parent);
}

bool hit_find_child(lilt_scene *scene, node *parent, const lilt_point *at, double time, box_visitor *hits, void *user) {
    const hit_index *index = need_records(scene) ? update_index(scene, parent, time) : NULL;
    if (index) box_tree_find_top(index->tree, at ? rect_at((float)at->x, (float)at->y, 0, 0) : EVERYWHERE, hits, user);
    return index != NULL;
}
