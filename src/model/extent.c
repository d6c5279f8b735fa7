#include "model/extent.h"

static void mark_upwards(extent *e, size_t index) {
    for (size_t place = index + 1; place > 0; place /= 2) e->items[place - 1].all_is_stale = true;
}

bool extent_add(extent *e, node *child) {
    child->extent_cell = (uint32_t)e->count;
    if (!array_push(e, (extent_cell){.child = child})) return false;
    extent_touch(e, child);
    return true;
}

void extent_remove(extent *e, const node *child) {
    size_t hole = child->extent_cell, last = --e->count;
    e->items[hole] = e->items[last];
    e->items[hole].child->extent_cell = (uint32_t)hole;
    mark_upwards(e, hole);
    mark_upwards(e, last);
}

void extent_touch(extent *e, const node *child) {
    e->items[child->extent_cell].own_is_stale = true;
    mark_upwards(e, child->extent_cell);
}

static rect measure_from(extent *e, size_t index, extent_measurer *measure, void *user) {
    if (index >= e->count) return RECT_NONE;
    extent_cell *cell = &e->items[index];
    if (!cell->all_is_stale) return cell->all;
    if (cell->own_is_stale) cell->own = measure(user, cell->child);
    rect left = measure_from(e, 2 * index + 1, measure, user), right = measure_from(e, 2 * index + 2, measure, user);
    cell->all = rect_union(cell->own, rect_union(left, right));
    cell->own_is_stale = cell->all_is_stale = false;
    return cell->all;
}

rect extent_measure(extent *e, extent_measurer *measure, void *user) {
    return measure_from(e, 0, measure, user);
}
