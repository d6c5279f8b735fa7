// What the benchmark programs share.
#pragma once

#include <stdio.h>
#include <stdlib.h>

#include <lilt/lilt.h>

static inline void give_up(const lilt_error *error) {
    fprintf(stderr, "%s\n", error->message);
    exit(EXIT_FAILURE);
}

// The frame is drawn afterwards, untimed, so that the render thread is idle for the next commit.
static inline double time_commit(lilt_scene *scene) {
    lilt_error error;
    lilt_frame frame;
    double start = lilt_clock_now(NULL);
    bool committed = lilt_scene_commit(scene, &error);
    double took = lilt_clock_now(NULL) - start;
    if (!committed || !lilt_scene_render(scene, &frame, &error)) give_up(&error);
    return took;
}

static inline int compare_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static inline double median(double *times, size_t count) {
    qsort(times, count, sizeof *times, compare_times);
    return times[count / 2];
}
