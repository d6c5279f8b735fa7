// The bounds that let a hit test skip still subtrees. Each parent that a test has reached keeps its children in paint
// order with their reach, and the union of each block of them. An edit marks a path to the root, which the next test
// mends, so a scene that is never hit-tested pays nothing. A node whose geometry is in motion reaches everywhere.
// A child that goes leaves a gap, and one that comes takes a gap or the end if it can, which spares sorting again.
#include "model/box_state.h"

enum { BLOCK = 32 };

#define FAR 0x1p60f
#define EVERYWHERE ((rect){-FAR, -FAR, FAR, FAR})

typedef struct {
    node *child; // NULL in a gap
    double z_index;
    uint32_t order;      // among its siblings
    uint32_t next_stale; // 1 + an entry, or 0
    bool stale;
} hit_entry;

struct hit_index {
    ARRAY(hit_entry) entries;
    ARRAY(rect) reaches, blocks;
    uint32_t first_stale; // 1 + an entry whose reach is out of date, or 0
    uint32_t gaps;
    bool sorted; // if not, the entries are out of date and may name dead nodes
};

void hit_index_destroy(hit_index *index) {
    if (!index) return;
    array_finish(&index->entries);
    array_finish(&index->reaches);
    array_finish(&index->blocks);
    free(index);
}

static hit_index *index_of(const node *parent) {
    return parent && parent->box ? parent->box->index : NULL;
}

static bool has_entry(const hit_index *index, const node *n) {
    return index->sorted && n && n->box && n->box->entry < index->entries.count &&
           index->entries.items[n->box->entry].child == n;
}

static void mark_stale(hit_index *index, uint32_t place) {
    hit_entry *entry = &index->entries.items[place];
    if (entry->stale) return;
    entry->stale = true;
    entry->next_stale = index->first_stale;
    index->first_stale = place + 1;
}

void hit_node_changed(node *n) {
    for (; n->box && n->box->knows_reach; n = n->parent) {
        n->box->knows_reach = false;
        hit_index *index = index_of(n->parent);
        if (!index) return;
        if (has_entry(index, n)) mark_stale(index, n->box->entry);
    }
}

static void order_changed(node *parent) {
    if (!index_of(parent)) return;
    index_of(parent)->sorted = false;
    hit_node_changed(parent);
}

static bool can_be_hit(const node *n) {
    return node_has(n, NODE_COMMITTED) && n->type != LILT_MASK && n->type != LILT_PATTERN && n->type != LILT_SPAN;
}

static bool need_box(node *n) {
    if (!n->box) n->box = calloc(1, sizeof *n->box);
    return n->box != NULL;
}

// Sizes the reaches and their blocks to the entries.
static bool fit_reaches(hit_index *index) {
    size_t count = index->entries.count, blocks = (count + BLOCK - 1) / BLOCK;
    if (!array_reserve(&index->reaches, count) || !array_reserve(&index->blocks, blocks)) return false;
    index->reaches.count = count;
    index->blocks.count = blocks;
    return true;
}

// With the same zIndex, a child is painted straight after the sibling before it.
static bool put_after_sibling(hit_index *index, node *n) {
    if (!has_entry(index, n->previous) || has_entry(index, n) || !need_box(n)) return false;
    uint32_t place = n->previous->box->entry + 1;
    double z_index = style_number(&n->style, LILT_Z_INDEX, 0);
    if (z_index != index->entries.items[place - 1].z_index) return false;
    if (place == index->entries.count) {
        if (!array_push(&index->entries, (hit_entry){0}) || !fit_reaches(index)) return false;
        index->gaps++;
    }
    hit_entry *entry = &index->entries.items[place];
    if (entry->child) return false;
    entry->child = n;
    entry->z_index = z_index;
    index->gaps--;
    n->box->entry = place;
    mark_stale(index, place);
    return true;
}

void hit_child_came(node *n) {
    if (!n->parent || !can_be_hit(n)) return;
    hit_index *index = index_of(n->parent);
    if (index && !put_after_sibling(index, n)) index->sorted = false;
    hit_node_changed(n->parent);
}

void hit_child_went(node *from, const node *n) {
    hit_index *index = index_of(from);
    if (!index) return;
    if (has_entry(index, n)) {
        index->entries.items[n->box->entry].child = NULL;
        mark_stale(index, n->box->entry);
        if (++index->gaps > index->entries.count / 2) index->sorted = false;
    }
    hit_node_changed(from);
}

void hit_ancestors_changed(node *n) {
    for (node *at = n; at; at = at->box && at->box->index ? node_after(at, n) : node_after_subtree(at, n))
        hit_node_changed(at);
}

static bool is_of_pen(unsigned property) {
    return property >= LILT_STROKE_WIDTH && property <= LILT_STROKE_MITERLIMIT;
}

static bool shifts_reach(unsigned property) {
    unsigned cost = property_table[property].cost;
    return cost == COST_TRANSFORM || cost == COST_GEOMETRY || property == LILT_OVERFLOW || property == LILT_DISPLAY ||
           property == PROPERTY_TEXT_BOX || property == PROPERTY_GROUP_BOX || property == PROPERTY_IMAGE;
}

void hit_value_changed(node *n, lilt_property property) {
    if (property == LILT_Z_INDEX)
        order_changed(n->parent);
    else if (is_of_pen(property))
        hit_ancestors_changed(n);
    else if (shifts_reach(property))
        hit_node_changed(n);
}

static bool has_overlay(const style *s, bool (*matters)(unsigned property)) {
    for (size_t i = 0; i < s->count; i++)
        if (s->values[i].overlay && matters(s->values[i].property)) return true;
    return false;
}

bool hit_pen_moves(const style *s) {
    return has_overlay(s, is_of_pen);
}

static int compare_entries(const void *first, const void *second) {
    const hit_entry *a = first, *b = second;
    if (a->z_index != b->z_index) return a->z_index < b->z_index ? -1 : 1;
    return a->order < b->order ? -1 : 1;
}

static bool sort_children(hit_index *index, const node *parent) {
    index->entries.count = 0;
    bool in_order = true;
    for (node *child = parent->first; child; child = child->next) {
        if (!can_be_hit(child)) continue;
        if (!need_box(child)) return false;
        hit_entry entry = {child, style_number(&child->style, LILT_Z_INDEX, 0),
                           .order = (uint32_t)index->entries.count};
        if (!array_push(&index->entries, entry)) return false;
        in_order &= entry.z_index == 0;
    }
    if (!in_order) qsort(index->entries.items, index->entries.count, sizeof(hit_entry), compare_entries);
    index->gaps = 0;
    return fit_reaches(index);
}

static rect union_of(const rect *rects, size_t from, size_t to) {
    rect all = RECT_NONE;
    for (size_t i = from; i < to; i++) all = rect_union(all, rects[i]);
    return all;
}

static void gather_block(hit_index *index, size_t block) {
    size_t from = block * BLOCK, count = index->reaches.count;
    index->blocks.items[block] = union_of(index->reaches.items, from, from + BLOCK < count ? from + BLOCK : count);
}

static hit_index *update_index(lilt_scene *scene, node *parent, double time);

// A pen is read as it rests. While an ancestor's is in motion, its subtree is walked without bounds.
static bool find_reach(lilt_scene *scene, node *n, double time, rect *reach) {
    const style *s = &n->style;
    if (style_get(s, LILT_DISPLAY).keyword == DISPLAY_NONE) {
        *reach = RECT_NONE;
        return true;
    }
    if (node_is_moving(n) && has_overlay(node_style_at(scene, n, time), shifts_reach)) {
        *reach = EVERYWHERE;
        return true;
    }
    rect own = node_is_shape(n) ? hit_shape_reach(scene, n, s, hit_pen(scene, n, NULL)) : place_frame(scene, n, s);
    rounded_rect window;
    if (n->first && (n->type == LILT_BOX || n->type == LILT_GROUP) && !place_window(n, s, &window)) {
        const hit_index *index = update_index(scene, n, time);
        if (!index) return false;
        own = rect_union(own, union_of(index->blocks.items, 0, index->blocks.count));
    }
    bool unbounded = own.left <= -FAR || own.top <= -FAR || own.right >= FAR || own.bottom >= FAR;
    *reach = unbounded ? EVERYWHERE : rect_intersect(matrix_apply_rect(place_transform(scene, n, s), own), EVERYWHERE);
    return true;
}

static bool update_entry(lilt_scene *scene, hit_index *index, size_t entry, double time) {
    node *child = index->entries.items[entry].child;
    index->reaches.items[entry] = RECT_NONE;
    if (!child) return true;
    struct node_box *box = child->box;
    if (!box->knows_reach && !find_reach(scene, child, time, &box->reach)) return false;
    box->knows_reach = true;
    box->entry = (uint32_t)entry;
    index->reaches.items[entry] = box->reach;
    return true;
}

// NULL without memory.
static hit_index *update_index(lilt_scene *scene, node *parent, double time) {
    if (!parent->box->index) parent->box->index = calloc(1, sizeof(hit_index));
    hit_index *index = parent->box->index;
    if (!index) return NULL;
    if (!index->sorted) {
        if (!sort_children(index, parent)) return NULL;
        for (size_t i = 0; i < index->entries.count; i++)
            if (!update_entry(scene, index, i, time)) return NULL;
        for (size_t i = 0; i < index->blocks.count; i++) gather_block(index, i);
        index->first_stale = 0;
        index->sorted = true;
    }
    while (index->first_stale) {
        size_t entry = index->first_stale - 1;
        if (!update_entry(scene, index, entry, time)) return NULL;
        gather_block(index, entry / BLOCK);
        index->entries.items[entry].stale = false;
        index->first_stale = index->entries.items[entry].next_stale;
    }
    return index;
}

bool hit_walk_start(hit_walk *walk, lilt_scene *scene, node *parent, const lilt_point *at, double time) {
    walk->index = update_index(scene, parent, time);
    if (!walk->index) return false;
    walk->left = walk->index->entries.count;
    walk->spot = at ? rect_at((float)at->x, (float)at->y, 0, 0) : EVERYWHERE;
    return true;
}

// rect_touches without its branches, which among scattered siblings go either way at random.
static bool overlaps(rect a, rect b) {
    return (a.left <= b.right) & (b.left <= a.right) & (a.top <= b.bottom) & (b.top <= a.bottom);
}

node *hit_walk_next(hit_walk *walk) {
    const hit_index *index = walk->index;
    for (size_t left = walk->left; left > 0;) {
        size_t block = (left - 1) / BLOCK, first = block * BLOCK;
        if (!overlaps(index->blocks.items[block], walk->spot)) left = first;
        while (left > first) {
            if (!overlaps(index->reaches.items[--left], walk->spot)) continue;
            walk->left = left;
            return index->entries.items[left].child;
        }
    }
    return NULL;
}
