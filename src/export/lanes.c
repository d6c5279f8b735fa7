#include "export/lanes.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/thread.h"

enum { CANCEL_CHECK_NS = 50 * 1000 * 1000, SECOND_NS = 1000 * 1000 * 1000 };

bool job_may_continue(const export_job *job, lilt_error *error) {
    return !job->desc.cancelled || !job->desc.cancelled(job->desc.user) ||
           error_fail(error, LILT_ERROR_SYSTEM, "the export was cancelled");
}

void lanes_init(lane_set *set, export_job *job, const encoder *format, size_t count) {
    *set = (lane_set){.job = job,
                      .encoder = format,
                      .wanted = count < MOST_LANES ? count : MOST_LANES,
                      .lock = PTHREAD_MUTEX_INITIALIZER,
                      .changed = PTHREAD_COND_INITIALIZER};
}

static size_t row_bytes(const export_job *job) {
    return sizeof(uint32_t) * (size_t)job->width;
}

static bool perform(const lane *l, lane_task task, lilt_error *error) {
    export_job *job = l->set->job;
    if (task == LANE_CLOSING) return l->set->encoder->close(job, error);
    lilt_frame frame = {.pixels = l->pixels, .width = job->width, .height = job->height, .stride = row_bytes(job)};
    return l->set->encoder->write(job, &frame, l->number, error);
}

static void *run_lane(void *argument) {
    lane *l = argument;
    lane_set *set = l->set;
    pthread_mutex_lock(&set->lock);
    while (l->task != LANE_LEAVING) {
        lane_task task = l->task;
        if (task == LANE_IDLE) {
            pthread_cond_wait(&set->changed, &set->lock);
            continue;
        }
        pthread_mutex_unlock(&set->lock);
        lilt_error error;
        bool ok = perform(l, task, &error);
        pthread_mutex_lock(&set->lock);
        if (!ok && !set->failure.code) set->failure = error;
        if (l->task == task) l->task = LANE_IDLE;
        pthread_cond_broadcast(&set->changed);
    }
    pthread_mutex_unlock(&set->lock);
    return NULL;
}

static bool start_lane(lane_set *set, lilt_error *error) {
    lane *l = &set->lanes[set->started];
    *l = (lane){.set = set, .pixels = malloc(row_bytes(set->job) * (size_t)set->job->height)};
    if (!l->pixels) return error_no_memory(error);
    if (thread_start(&l->thread, "lilt encode", 0, run_lane, l, error)) return ++set->started;
    free(l->pixels);
    return false;
}

static void assign(lane *l, lane_task task) {
    pthread_mutex_lock(&l->set->lock);
    l->task = task;
    pthread_cond_broadcast(&l->set->changed);
    pthread_mutex_unlock(&l->set->lock);
}

static struct timespec next_cancel_check(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    long nanoseconds = now.tv_nsec + CANCEL_CHECK_NS;
    return (struct timespec){now.tv_sec + nanoseconds / SECOND_NS, nanoseconds % SECOND_NS};
}

static bool wait_for(lane *l, lilt_error *error) {
    lane_set *set = l->set;
    for (bool idle = false; !idle;) {
        if (!job_may_continue(set->job, error)) return false;
        struct timespec until = next_cancel_check();
        pthread_mutex_lock(&set->lock);
        if (l->task != LANE_IDLE) pthread_cond_clockwait(&set->changed, &set->lock, CLOCK_MONOTONIC, &until);
        idle = l->task == LANE_IDLE;
        bool failed = set->failure.code != LILT_OK;
        pthread_mutex_unlock(&set->lock);
        if (failed) return error_fail(error, set->failure.code, "%s", set->failure.message);
    }
    return true;
}

bool lanes_write(lane_set *set, const lilt_frame *frame, uint64_t number, lilt_error *error) {
    size_t turn = (size_t)((number - set->job->desc.first_frame) % set->wanted);
    if (turn == set->started && !start_lane(set, error)) return false;
    lane *l = &set->lanes[turn];
    if (!wait_for(l, error)) return false;
    for (int32_t y = 0; y < frame->height; y++)
        memcpy(l->pixels + (size_t)y * (size_t)frame->width, frame_row(frame, y), row_bytes(set->job));
    l->number = number;
    assign(l, LANE_WRITING);
    return true;
}

bool lanes_close(lane_set *set, lilt_error *error) {
    for (size_t i = 0; i < set->started; i++)
        if (!wait_for(&set->lanes[i], error)) return false;
    if (!set->encoder->close) return true;
    assign(&set->lanes[0], LANE_CLOSING);
    return wait_for(&set->lanes[0], error);
}

void lanes_finish(lane_set *set) {
    if (set->encoder->interrupt) set->encoder->interrupt(set->job);
    for (size_t i = 0; i < set->started; i++) assign(&set->lanes[i], LANE_LEAVING);
    for (size_t i = 0; i < set->started; i++) {
        pthread_join(set->lanes[i].thread, NULL);
        free(set->lanes[i].pixels);
    }
    pthread_cond_destroy(&set->changed);
    pthread_mutex_destroy(&set->lock);
}
