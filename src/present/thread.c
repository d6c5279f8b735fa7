// The presenter with a render thread.
//
// The thread makes its own painter, applies batches as they come, does the jobs that the scene's thread waits for, and
// serves the surface at the surface's pace. With none of these to do it sleeps, and nothing wakes it on a timer.
#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/thread.h"
#include "present/bell.h"
#include "present/presenter.h"
#include "wire/queue.h"

enum { QUEUE_BYTES = 16 << 20, STACK_BYTES = 16 << 20 }; // the stack holds the deepest tree

// About what it costs to be put to sleep and woken, twice over.
#define SPIN_MS 0.1

typedef struct {
    presenter base;
    pthread_t thread;
    batch_queue queue;
    bell work, done;
    clock_watcher watcher;
    pthread_mutex_t applying; // held by the render thread while it applies batches, or by one that borrows its painter
    pthread_mutex_t turn;     // held by the thread whose job it is
    _Atomic(painter_job *) job; // NULL again once it is done
    void *argument;
    lilt_error *job_error;
    bool job_succeeded;
    atomic_bool follows_clock; // a manual clock's moves are worth waking for
    atomic_bool stopping;
    atomic_bool failed; // `failure` is written only while this is false
    lilt_error failure;
} thread_presenter;

static void keep_failure(thread_presenter *self, const lilt_error *error) {
    if (self->failed) return;
    self->failure = *error;
    self->failed = true;
}

static bool report_failure(thread_presenter *self, lilt_error *error) {
    if (!self->failed) return true;
    if (error) *error = self->failure;
    self->failed = false;
    return false;
}

// No more than the queue holds, so that an application that commits without pause cannot starve the frames.
static void apply_batches(thread_presenter *self) {
    batch b;
    lilt_error error;
    for (int i = 0; i < BATCH_QUEUE_SLOTS && batch_queue_pop(&self->queue, &b); i++)
        if (!painter_apply(&self->base.painter, b, &error)) keep_failure(self, &error);
}

static void serve_and_sleep(thread_presenter *self) {
    painter *p = &self->base.painter;
    double next;
    lilt_error error;
    // Raised before the clock is read, so that no move of it is missed.
    self->follows_clock = p->surface != NULL;
    if (!painter_serve(p, &next, &error)) keep_failure(self, &error);
    self->follows_clock = next < INFINITY;
    if (!p->surface && bell_spin(&self->work, SPIN_MS)) return;
    double timeout = next - lilt_clock_now(p->clock);
    bell_sleep(&self->work, p->surface ? p->surface->fd : -1, p->clock && timeout > 0 ? INFINITY : timeout);
}

static void *render_thread(void *user) {
    thread_presenter *self = user;
    while (!self->stopping) {
        painter_job *job = self->job; // read first: the batches that came before it are then in the queue
        pthread_mutex_lock(&self->applying);
        apply_batches(self);
        pthread_mutex_unlock(&self->applying);
        if (job) {
            self->job_succeeded = job(&self->base.painter, self->argument, self->job_error);
            self->job = NULL;
            bell_ring(&self->done);
        }
        serve_and_sleep(self);
    }
    if (self->base.painter.recorder) apply_batches(self); // a recording has every commit
    painter_finish(&self->base.painter);
    return NULL;
}

static void clock_moved(void *user) {
    thread_presenter *self = user;
    if (self->follows_clock) bell_ring(&self->work);
}

static bool submit(presenter *base, const batch *b, lilt_error *error) {
    thread_presenter *self = (thread_presenter *)base;
    if (b) {
        batch_queue_push(&self->queue, *b);
        bell_ring(&self->work);
    }
    return report_failure(self, error);
}

static bool run(presenter *base, painter_job *job, void *argument, lilt_error *error) {
    thread_presenter *self = (thread_presenter *)base;
    if (pthread_equal(pthread_self(), self->thread))
        return error_fail(error, LILT_ERROR_THREAD, "a callback on the render thread must not call the scene");
    pthread_mutex_lock(&self->turn);
    self->argument = argument;
    self->job_error = error;
    self->job = job;
    bell_ring(&self->work);
    while (self->job)
        if (!bell_spin(&self->done, SPIN_MS)) bell_sleep(&self->done, -1, INFINITY);
    bool succeeded = self->job_succeeded;
    pthread_mutex_unlock(&self->turn);
    return succeeded;
}

static void lock_eagerly(pthread_mutex_t *lock) {
    for (double end = clock_system_now() + SPIN_MS; clock_system_now() < end; sched_yield())
        if (pthread_mutex_trylock(lock) == 0) return;
    pthread_mutex_lock(lock);
}

// With no surface to serve and no GL context, the render thread only applies batches. A caller that would wait for it
// can then do the job itself, which saves two threads' waking: as long as a small frame takes to draw.
static bool run_on_either_thread(presenter *base, painter_job *job, void *argument, lilt_error *error) {
    thread_presenter *self = (thread_presenter *)base;
    if (base->has_surface || base->painter.gl) return run(base, job, argument, error);
    pthread_mutex_lock(&self->turn);
    lock_eagerly(&self->applying);
    apply_batches(self);
    bool succeeded = job(&base->painter, argument, error);
    pthread_mutex_unlock(&self->applying);
    pthread_mutex_unlock(&self->turn);
    return succeeded;
}

static void release(thread_presenter *self) {
    pthread_mutex_destroy(&self->applying);
    pthread_mutex_destroy(&self->turn);
    batch_queue_finish(&self->queue);
    bell_finish(&self->work);
    bell_finish(&self->done);
    free(self);
}

static void destroy(presenter *base) {
    thread_presenter *self = (thread_presenter *)base;
    clock_unwatch(base->painter.clock, &self->watcher);
    self->stopping = true;
    bell_ring(&self->work);
    pthread_join(self->thread, NULL);
    release(self);
}

static bool set_up(painter *p, void *desc, lilt_error *error) {
    return painter_init(p, desc, error);
}

presenter *thread_presenter_create(const lilt_scene_desc *desc, lilt_error *error) {
    thread_presenter *self = calloc(1, sizeof *self);
    if (!self) {
        (void)error_no_memory(error);
        return NULL;
    }
    self->base = (presenter){.deadline = INFINITY,
                             .submit = submit,
                             .run = run,
                             .run_on_either_thread = run_on_either_thread,
                             .destroy = destroy};
    pthread_mutex_init(&self->applying, NULL);
    pthread_mutex_init(&self->turn, NULL);
    batch_queue_init(&self->queue, QUEUE_BYTES);
    bool has_bells = bell_init(&self->work, error);
    if (!bell_init(&self->done, error) || !has_bells ||
        !thread_start(&self->thread, "lilt render", STACK_BYTES, render_thread, self, error)) {
        release(self);
        return NULL;
    }
    if (!run(&self->base, set_up, (void *)desc, error)) {
        destroy(&self->base);
        return NULL;
    }
    self->watcher = (clock_watcher){.moved = clock_moved, .user = self};
    clock_watch(desc->clock, &self->watcher);
    return &self->base;
}
