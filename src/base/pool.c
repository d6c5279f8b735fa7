#include "base/pool.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/scalar.h"
#include "base/thread.h"

enum {
    MOST_THREADS = 64,
    STACK_BYTES = 2 << 20,
    CLOSE_TOGETHER_MS = 3,
    // Parts end at about the same time, and sleeping takes longer than the difference.
    YIELDS_BEFORE_SLEEP = 1000,
};

struct pool {
    pthread_mutex_t lock;
    pthread_cond_t work_waiting, work_done;
    pool_task *task;
    void *context;
    int next, count;
    atomic_int unfinished;
    atomic_uint jobs; // how many there have been
    bool stopping;
    int threads, started;
    pthread_t workers[MOST_THREADS];
};

static int core_count(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

pool *pool_create(uint32_t threads) {
    pool *p = malloc(sizeof *p);
    if (!p) return NULL;
    if (!threads) threads = (uint32_t)core_count();
    *p = (pool){.lock = PTHREAD_MUTEX_INITIALIZER,
                .work_waiting = PTHREAD_COND_INITIALIZER,
                .work_done = PTHREAD_COND_INITIALIZER,
                .threads = threads < MOST_THREADS ? (int)threads : MOST_THREADS};
    return p;
}

void pool_destroy(pool *p) {
    if (!p) return;
    pthread_mutex_lock(&p->lock);
    p->stopping = true;
    pthread_cond_broadcast(&p->work_waiting);
    pthread_mutex_unlock(&p->lock);
    for (int i = 0; i < p->started; i++) pthread_join(p->workers[i], NULL);
    pthread_cond_destroy(&p->work_done);
    pthread_cond_destroy(&p->work_waiting);
    pthread_mutex_destroy(&p->lock);
    free(p);
}

int pool_threads(const pool *p) {
    return p->threads;
}

// Called, and returns, with the lock held.
static void take_parts(pool *p) {
    while (p->next < p->count) {
        int part = p->next++;
        pthread_mutex_unlock(&p->lock);
        p->task(p->context, part);
        pthread_mutex_lock(&p->lock);
        if (--p->unfinished == 0) pthread_cond_signal(&p->work_done);
    }
}

// Waking takes a good part of a short job, and may put the worker on the core that woke it. So while jobs come close
// together, as they do in an export, a worker stays awake for the next. Frames paced by a display never do.
static void *work(void *argument) {
    pool *p = argument;
    bool busy_spell = false;
    pthread_mutex_lock(&p->lock);
    for (take_parts(p); !p->stopping; take_parts(p)) {
        unsigned last_job = p->jobs;
        double spell_end = clock_system_now() + CLOSE_TOGETHER_MS;
        pthread_mutex_unlock(&p->lock);
        while (busy_spell && p->jobs == last_job && clock_system_now() < spell_end) sched_yield();
        pthread_mutex_lock(&p->lock);
        while (p->jobs == last_job && !p->stopping) pthread_cond_wait(&p->work_waiting, &p->lock);
        busy_spell = clock_system_now() < spell_end;
    }
    pthread_mutex_unlock(&p->lock);
    return NULL;
}

static void start_workers(pool *p, int wanted) {
    while (p->started < wanted && thread_start(&p->workers[p->started], "lilt draw", STACK_BYTES, work, p, NULL))
        p->started++;
}

void pool_run(pool *p, int count, pool_task *task, void *context) {
    int helpers = min_int(count, p->threads) - 1;
    if (helpers <= 0) {
        for (int part = 0; part < count; part++) task(context, part);
        return;
    }
    start_workers(p, helpers);
    pthread_mutex_lock(&p->lock);
    p->task = task;
    p->context = context;
    p->next = 0;
    p->count = count;
    p->unfinished = count;
    p->jobs++;
    for (int i = 0; i < helpers; i++) pthread_cond_signal(&p->work_waiting);
    take_parts(p);
    pthread_mutex_unlock(&p->lock);

    for (int i = 0; i < YIELDS_BEFORE_SLEEP && p->unfinished; i++) sched_yield();
    pthread_mutex_lock(&p->lock);
    while (p->unfinished) pthread_cond_wait(&p->work_done, &p->lock);
    pthread_mutex_unlock(&p->lock);
}
