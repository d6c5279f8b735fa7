#include "base/box_tree.h"

#include <stdlib.h>
#include <string.h>

enum {
    FAN_OUT = 8,
    MAX_LEVELS = 10,
    FEWEST_SORTED = 64,   // a smaller tree is searched quickly in any order
    SPARE_SHARE = 8,      // one slot in so many is left for new items
    CHANGES_PER_ITEM = 4, // between one sort and the next
    STEPS_PER_ITEM = 4,   // of searches in a tree that has changed: they have then cost about as much as a sort
    PREFETCH_DISTANCE = 16,
    CURVE_BITS = 11, // of each coordinate, and of each of the sort's two passes
};

// Level 0 has a box for each slot. Each level is padded to a multiple of FAN_OUT, and the top one has one box.
struct box_tree {
    box_settler *settle;
    void *user;
    size_t changes, steps;
    uint32_t count, capacity; // of slots
    int top;
    uint32_t starts[MAX_LEVELS + 1];
    void **items;    // NULL once removed
    uint64_t *ranks; // the highest under each box; NULL if the tree has none
    rect boxes[];
};

box_tree *box_tree_create(size_t count, bool ranked, box_settler *settle, void *user) {
    box_tree shape = {settle, user, .capacity = (uint32_t)(count + count / SPARE_SHARE + FAN_OUT) / FAN_OUT * FAN_OUT};
    for (uint32_t groups = shape.capacity / FAN_OUT;; groups = (groups + FAN_OUT - 1) / FAN_OUT) {
        shape.top++;
        shape.starts[shape.top] = shape.starts[shape.top - 1] + groups * FAN_OUT;
        if (groups == 1) break;
    }
    size_t boxes = shape.starts[shape.top + 1] = shape.starts[shape.top] + 1;
    size_t box_size = sizeof(rect) + (ranked ? sizeof(uint64_t) : 0);
    box_tree *tree = malloc(sizeof *tree + boxes * box_size + shape.capacity * sizeof(void *));
    if (!tree) return NULL;
    *tree = shape;
    tree->items = (void **)(tree->boxes + boxes);
    if (ranked) tree->ranks = (uint64_t *)(tree->items + shape.capacity);
    return tree;
}

static void put_leaf(box_tree *tree, size_t at, box_leaf leaf) {
    tree->boxes[at] = leaf.box;
    if (tree->ranks) tree->ranks[at] = leaf.rank;
}

// Where the boxes under one of a level start.
static size_t group_under(const box_tree *tree, int level, size_t index) {
    return tree->starts[level - 1] + index * FAN_OUT;
}

static inline box_leaf gather(const box_tree *tree, size_t first) {
    box_leaf all = {.box = tree->boxes[first]};
    for (size_t i = 1; i < FAN_OUT; i++) all.box = rect_union(all.box, tree->boxes[first + i]);
    for (size_t i = 0; tree->ranks && i < FAN_OUT; i++)
        if (tree->ranks[first + i] > all.rank) all.rank = tree->ranks[first + i];
    return all;
}

// Sorting. The boxes are asked for again afterwards, so meanwhile their memory is the sort's.

typedef struct __attribute__((may_alias)) {
    uint32_t code, slot;
} sort_key;

_Static_assert(2 * sizeof(sort_key) <= sizeof(rect) && sizeof(void *) <= sizeof(sort_key), "a sort fits in the boxes");

// Puts a zero between each two bits.
static uint32_t spread_bits(uint32_t x) {
    x = (x | x << 8) & 0x00ff00ff;
    x = (x | x << 4) & 0x0f0f0f0f;
    x = (x | x << 2) & 0x33333333;
    return (x | x << 1) & 0x55555555;
}

static point centre_of(rect r) {
    return (point){r.left / 2 + r.right / 2, r.top / 2 + r.bottom / 2};
}

// Each key lies over a box that has been read already.
static void make_keys(const box_tree *tree, sort_key *keys) {
    const float last_cell = (1 << CURVE_BITS) - 1;
    rect centres = RECT_NONE;
    for (size_t i = 0; i < tree->count; i++)
        if (!rect_is_none(tree->boxes[i])) centres = rect_include(centres, centre_of(tree->boxes[i]));
    float scale = last_cell / max_float(centres.right - centres.left, centres.bottom - centres.top);
    for (uint32_t i = 0; i < tree->count; i++) {
        point centre = centre_of(tree->boxes[i]);
        uint32_t x = (uint32_t)clamp_float((centre.x - centres.left) * scale, 0, last_cell);
        uint32_t y = (uint32_t)clamp_float((centre.y - centres.top) * scale, 0, last_cell);
        keys[i] = (sort_key){spread_bits(x) | spread_bits(y) << 1, i};
    }
}

static void sort_by_digit(const sort_key *from, sort_key *to, size_t count, int shift) {
    const uint32_t mask = (1 << CURVE_BITS) - 1;
    uint32_t starts[(1 << CURVE_BITS) + 1] = {0};
    for (size_t i = 0; i < count; i++) starts[(from[i].code >> shift & mask) + 1]++;
    for (uint32_t digit = 0; digit < mask; digit++) starts[digit + 1] += starts[digit];
    for (size_t i = 0; i < count; i++) to[starts[from[i].code >> shift & mask]++] = from[i];
}

// Not inlined, since the counts would then be in each frame of a search that recurses down a whole scene.
__attribute__((noinline)) static void sort_items(box_tree *tree) {
    sort_key *keys = (sort_key *)tree->boxes, *spare = keys + tree->count;
    make_keys(tree, keys);
    sort_by_digit(keys, spare, tree->count, 0);
    sort_by_digit(spare, keys, tree->count, CURVE_BITS);
    for (size_t i = 0; i < tree->count; i++) memcpy(&spare[i], &tree->items[keys[i].slot], sizeof(void *));
    for (size_t i = 0; i < tree->count; i++) memcpy(&tree->items[i], &spare[i], sizeof(void *));
}

void box_tree_sort(box_tree *tree) {
    const box_leaf nothing = {.box = RECT_NONE};
    if (tree->count >= FEWEST_SORTED) sort_items(tree);
    uint32_t kept = 0;
    for (size_t i = 0; i < tree->count; i++) {
        if (i + PREFETCH_DISTANCE < tree->count) __builtin_prefetch(tree->items[i + PREFETCH_DISTANCE]);
        if (!tree->items[i]) continue;
        tree->items[kept] = tree->items[i];
        put_leaf(tree, kept, tree->settle(tree->user, tree->items[kept], kept));
        kept++;
    }
    tree->count = kept;
    tree->changes = tree->steps = 0;
    for (size_t i = kept; i < tree->capacity; i++) put_leaf(tree, i, nothing);
    for (int level = 1; level <= tree->top; level++) {
        for (size_t at = tree->starts[level]; at < tree->starts[level + 1]; at++) {
            size_t first = group_under(tree, level, at - tree->starts[level]);
            put_leaf(tree, at, first < tree->starts[level] ? gather(tree, first) : nothing);
        }
    }
}

// Editing.

void box_tree_load(box_tree *tree, void *item, rect box) {
    tree->boxes[tree->count] = box;
    tree->items[tree->count++] = item;
}

bool box_tree_add(box_tree *tree, void *item, uint32_t *slot) {
    if (tree->count == tree->capacity) return false;
    *slot = tree->count;
    tree->items[tree->count++] = item;
    return true;
}

static bool holds(const box_tree *tree, size_t at, box_leaf leaf) {
    return rect_equal(tree->boxes[at], leaf.box) && (!tree->ranks || tree->ranks[at] == leaf.rank);
}

void box_tree_set(box_tree *tree, uint32_t slot, box_leaf leaf) {
    if (holds(tree, slot, leaf)) return;
    for (int level = 0; !holds(tree, tree->starts[level] + slot, leaf); level++) {
        put_leaf(tree, tree->starts[level] + slot, leaf);
        if (level == tree->top) break;
        slot /= FAN_OUT;
        leaf = gather(tree, group_under(tree, level + 1, slot));
    }
    if (++tree->changes > CHANGES_PER_ITEM * (size_t)tree->count) box_tree_sort(tree);
}

void box_tree_remove(box_tree *tree, uint32_t slot) {
    tree->items[slot] = NULL;
    box_tree_set(tree, slot, (box_leaf){.box = RECT_NONE});
}

// Searching.

rect box_tree_bounds(const box_tree *tree) {
    return tree->boxes[tree->starts[tree->top]];
}

typedef struct {
    const box_tree *tree;
    rect area;
    box_visitor *visit;
    void *user;
    uint64_t best; // the rank of the last item that was taken
    size_t steps;
} search;

// A bit for each box of a group that touches the area. It has no branches, which here would go either way at random.
static unsigned touching(const search *s, size_t first) {
    unsigned found = 0;
    for (unsigned i = 0; i < FAN_OUT; i++) {
        rect a = s->tree->boxes[first + i], b = s->area;
        found |= (unsigned)((a.left <= b.right) & (b.left <= a.right) & (a.top <= b.bottom) & (b.top <= a.bottom) &
                            (a.left <= a.right))
                 << i;
    }
    return found;
}

static bool visit_under(const search *s, int level, size_t index) {
    if (level == 0) return s->visit(s->user, s->tree->items[index]);
    for (unsigned left = touching(s, group_under(s->tree, level, index)); left; left &= left - 1)
        if (!visit_under(s, level - 1, index * FAN_OUT + (size_t)__builtin_ctz(left))) return false;
    return true;
}

bool box_tree_visit(const box_tree *tree, rect area, box_visitor *visit, void *user) {
    return visit_under(&(search){tree, area, visit, .user = user}, tree->top, 0);
}

// The highest ranks go first, so that most of the others need not be looked at.
static void find_top_under(search *s, int level, size_t index) {
    size_t first = group_under(s->tree, level, index);
    const uint64_t *ranks = s->tree->ranks + first;
    s->steps++;
    for (unsigned left = touching(s, first); left;) {
        int highest = __builtin_ctz(left);
        for (unsigned rest = left; (rest &= rest - 1);)
            if (ranks[__builtin_ctz(rest)] > ranks[highest]) highest = __builtin_ctz(rest);
        if (ranks[highest] <= s->best) return;
        left &= ~(1u << highest);
        size_t below = index * FAN_OUT + (size_t)highest;
        if (level > 1)
            find_top_under(s, level - 1, below);
        else if (s->visit(s->user, s->tree->items[below]))
            s->best = ranks[highest];
    }
}

void box_tree_find_top(box_tree *tree, rect area, box_visitor *accepts, void *user) {
    search s = {tree, area, accepts, .user = user};
    find_top_under(&s, tree->top, 0);
    if (tree->changes && (tree->steps += s.steps) > STEPS_PER_ITEM * (size_t)tree->count) box_tree_sort(tree);
}
