#include "render/child_index.h"

enum {
    FAN_OUT = 8,
    MAX_LEVELS = 12,
    CHANGES_PER_CHILD = 4, // between one sort and the next
    CURVE_BITS = 11,       // of each coordinate, and of each of the sort's two passes
};

typedef struct {
    uint32_t code;
    render_node *child; // NULL once removed
} leaf;

struct child_index {
    size_t count, capacity, changes;
    leaf *leaves, *spare;
    int top;                  // the level that has one box
    rect *levels[MAX_LEVELS]; // level 0 has a box for each leaf; each is padded to a multiple of FAN_OUT
    size_t sizes[MAX_LEVELS];
};

static rect bounds_of(const render_node *child) {
    return child && !node_is_aside(child) ? child->bounds : RECT_NONE;
}

static rect union_of_group(const rect *boxes) {
    rect all = boxes[0];
    for (int i = 1; i < FAN_OUT; i++) all = rect_union(all, boxes[i]);
    return all;
}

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

static void assign_codes(child_index *index) {
    const float last_cell = (1 << CURVE_BITS) - 1;
    rect centres = RECT_NONE;
    for (size_t i = 0; i < index->count; i++) {
        rect box = bounds_of(index->leaves[i].child);
        if (!rect_is_none(box)) centres = rect_include(centres, centre_of(box));
    }
    float scale = last_cell / max_float(centres.right - centres.left, centres.bottom - centres.top);
    for (size_t i = 0; i < index->count; i++) {
        point centre = centre_of(bounds_of(index->leaves[i].child));
        uint32_t x = (uint32_t)clamp_float((centre.x - centres.left) * scale, 0, last_cell);
        uint32_t y = (uint32_t)clamp_float((centre.y - centres.top) * scale, 0, last_cell);
        index->leaves[i].code = spread_bits(x) | spread_bits(y) << 1;
    }
}

static void sort_by_digit(const leaf *from, leaf *to, size_t count, int shift) {
    const uint32_t mask = (1 << CURVE_BITS) - 1;
    uint32_t starts[(1 << CURVE_BITS) + 1] = {0};
    for (size_t i = 0; i < count; i++) starts[(from[i].code >> shift & mask) + 1]++;
    for (uint32_t digit = 0; digit < mask; digit++) starts[digit + 1] += starts[digit];
    for (size_t i = 0; i < count; i++) to[starts[from[i].code >> shift & mask]++] = from[i];
}

static void sort_and_fit(child_index *index) {
    size_t kept = 0;
    for (size_t i = 0; i < index->count; i++)
        if (index->leaves[i].child) index->leaves[kept++] = index->leaves[i];
    index->count = kept;
    index->changes = 0;
    assign_codes(index);
    sort_by_digit(index->leaves, index->spare, kept, 0);
    sort_by_digit(index->spare, index->leaves, kept, CURVE_BITS);

    for (size_t i = 0; i < kept; i++) index->leaves[i].child->index_slot = (uint32_t)i;
    for (size_t i = 0; i < index->sizes[0]; i++)
        index->levels[0][i] = bounds_of(i < kept ? index->leaves[i].child : NULL);
    for (int level = 1; level <= index->top; level++)
        for (size_t i = 0; i < index->sizes[level]; i++)
            index->levels[level][i] = i * FAN_OUT < index->sizes[level - 1]
                                          ? union_of_group(index->levels[level - 1] + i * FAN_OUT)
                                          : RECT_NONE;
}

child_index *child_index_create(render_node *first, size_t count) {
    child_index shape = {.capacity = count + count / 2 + FAN_OUT};
    size_t boxes = 0;
    for (size_t size = shape.capacity;; size = (size + FAN_OUT - 1) / FAN_OUT, shape.top++) {
        boxes += shape.sizes[shape.top] = (size + FAN_OUT - 1) / FAN_OUT * FAN_OUT;
        if (size == 1) break;
    }
    child_index *index = malloc(sizeof *index + 2 * shape.capacity * sizeof(leaf) + boxes * sizeof(rect));
    if (!index) return NULL;
    *index = shape;
    index->leaves = (leaf *)(index + 1);
    index->spare = index->leaves + shape.capacity;
    index->levels[0] = (rect *)(index->spare + shape.capacity);
    for (int level = 1; level <= shape.top; level++)
        index->levels[level] = index->levels[level - 1] + shape.sizes[level - 1];
    for (render_node *child = first; child; child = child->next) index->leaves[index->count++].child = child;
    sort_and_fit(index);
    return index;
}

void child_index_destroy(child_index *index) {
    free(index);
}

static void refit(child_index *index, size_t slot) {
    if (++index->changes > CHANGES_PER_CHILD * index->count) {
        sort_and_fit(index);
        return;
    }
    rect box = bounds_of(index->leaves[slot].child);
    for (int level = 0; !rect_equal(index->levels[level][slot], box); level++) {
        index->levels[level][slot] = box;
        if (level == index->top) break;
        slot /= FAN_OUT;
        box = union_of_group(index->levels[level] + slot * FAN_OUT);
    }
}

bool child_index_add(child_index *index, render_node *child) {
    if (index->count == index->capacity) return false;
    child->index_slot = (uint32_t)index->count;
    index->leaves[index->count++].child = child;
    refit(index, child->index_slot);
    return true;
}

void child_index_remove(child_index *index, const render_node *child) {
    index->leaves[child->index_slot].child = NULL;
    refit(index, child->index_slot);
}

void child_index_move(child_index *index, const render_node *child) {
    if (!rect_equal(index->levels[0][child->index_slot], bounds_of(child))) refit(index, child->index_slot);
}

rect child_index_bounds(const child_index *index) {
    return index->levels[index->top][0];
}

static bool find_under(const child_index *index, int level, size_t slot, rect area, node_array *found) {
    if (level == 0) return !index->leaves[slot].child || array_push(found, index->leaves[slot].child);
    const rect *below = index->levels[level - 1];
    for (size_t i = slot * FAN_OUT; i < (slot + 1) * FAN_OUT; i++)
        if (rect_touches(below[i], area) && !rect_is_none(below[i]) && !find_under(index, level - 1, i, area, found))
            return false;
    return true;
}

bool child_index_find(const child_index *index, rect area, node_array *found) {
    return find_under(index, index->top, 0, area, found);
}
