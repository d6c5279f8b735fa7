// What the benchmark's C programs share. They stop at the first failure.
#pragma once

#include <stdio.h>
#include <stdlib.h>

#include <lilt/lilt.h>

_Noreturn static inline void give_up(const lilt_error *error) {
    fprintf(stderr, "%s\n", error->message);
    exit(EXIT_FAILURE);
}

static inline void *or_give_up(void *memory) {
    if (!memory) give_up(&(lilt_error){.message = "out of memory"});
    return memory;
}

// Zeroed room for `count` items, which may be none.
static inline void *allocate(size_t count, size_t size) {
    return or_give_up(calloc(count ? count : 1, size));
}

static inline int compare_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static inline void sort_times(double *times, size_t count) {
    qsort(times, count, sizeof *times, compare_times);
}
