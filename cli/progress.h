// A progress bar on standard error, shown only on a terminal and only once the work has taken a moment.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t total;
    double start, next_update; // wall times
    bool shown;
} progress;

progress progress_start(uint64_t total);
void progress_update(progress *p, uint64_t done);
// Wipes the bar, so that a message or the prompt has a clean line.
void progress_clear(progress *p);
