// The threads that encode. Each lane has room for one frame, so the caller draws while they work, and memory stays the
// same however long the export is. Frames go to the lanes in turn; a format that needs them in order has one lane.
#pragma once

#include <pthread.h>

#include "export/encoder.h"

enum { MOST_LANES = 8 };

typedef enum { LANE_IDLE, LANE_WRITING, LANE_CLOSING, LANE_LEAVING } lane_task;

typedef struct {
    struct lane_set *set;
    pthread_t thread;
    uint32_t *pixels;
    uint64_t number;
    lane_task task;
} lane;

typedef struct lane_set {
    export_job *job;
    const encoder *encoder;
    size_t wanted, started;
    lane lanes[MOST_LANES];
    pthread_mutex_t lock; // for the tasks and the failure
    pthread_cond_t changed;
    lilt_error failure; // the first
} lane_set;

// A lane starts with its first frame.
void lanes_init(lane_set *set, export_job *job, const encoder *format, size_t count);
// Interrupts whatever the lanes are doing.
void lanes_finish(lane_set *set);

bool lanes_write(lane_set *set, const lilt_frame *frame, uint64_t number, lilt_error *error);
// Waits for every frame, then has the encoder close.
bool lanes_close(lane_set *set, lilt_error *error);

// Fails if the caller has asked to cancel.
bool job_may_continue(const export_job *job, lilt_error *error);
