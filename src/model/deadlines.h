// A binary heap of timers, earliest first, from which any timer can be taken in logarithmic time.
#pragma once

#include <math.h>
#include <stdint.h>

#include "base/array.h"

// Embedded in what it is for. A zeroed one is not set.
typedef struct {
    uint32_t place; // 1 + its index in the heap
} timer;

typedef struct {
    double due;
    uint64_t order; // timers that are due together come out in the order in which they were set
    timer *timer;
} deadline;

// A zeroed one is empty.
typedef struct {
    ARRAY(deadline) heap;
    uint64_t next_order;
} deadlines;

// Sets the timer or moves it; INFINITY clears it. The caller has reserved room in the heap.
void deadlines_set(deadlines *d, timer *t, double due);

static inline double deadlines_next(const deadlines *d) {
    return d->heap.count ? d->heap.items[0].due : INFINITY;
}

// Clears and returns the earliest timer if it is due by `time`, else NULL.
timer *deadlines_take(deadlines *d, double time);
