#include "model/deadlines.h"

static bool is_before(const deadline *a, const deadline *b) {
    return a->due < b->due || (a->due == b->due && a->order < b->order);
}

static void put(deadlines *d, size_t index, deadline item) {
    d->heap.items[index] = item;
    item.timer->place = (uint32_t)index + 1;
}

// Puts `item` where it belongs, starting from a hole.
static void sift(deadlines *d, size_t hole, deadline item) {
    const deadline *heap = d->heap.items;
    for (; hole > 0 && is_before(&item, &heap[(hole - 1) / 2]); hole = (hole - 1) / 2)
        put(d, hole, heap[(hole - 1) / 2]);
    for (size_t child; (child = 2 * hole + 1) < d->heap.count; hole = child) {
        if (child + 1 < d->heap.count && is_before(&heap[child + 1], &heap[child])) child++;
        if (!is_before(&heap[child], &item)) break;
        put(d, hole, heap[child]);
    }
    put(d, hole, item);
}

void deadlines_set(deadlines *d, timer *t, double due) {
    if (due < INFINITY) {
        sift(d, t->place ? t->place - 1 : d->heap.count++, (deadline){due, d->next_order++, t});
    } else if (t->place) {
        deadline last = d->heap.items[--d->heap.count];
        if (last.timer != t) sift(d, t->place - 1, last);
        t->place = 0;
    }
}

timer *deadlines_take(deadlines *d, double time) {
    if (d->heap.count == 0 || d->heap.items[0].due > time) return NULL;
    timer *t = d->heap.items[0].timer;
    deadlines_set(d, t, INFINITY);
    return t;
}
