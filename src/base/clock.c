#include "base/clock.h"

#include <math.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>

struct lilt_clock {
    _Atomic double time;
    pthread_mutex_t lock; // over setting the time, and the watchers
    clock_watcher *watchers;
};

double clock_system_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

lilt_clock *lilt_clock_create(void) {
    lilt_clock *clock = calloc(1, sizeof *clock);
    if (clock) pthread_mutex_init(&clock->lock, NULL);
    return clock;
}

void lilt_clock_destroy(lilt_clock *clock) {
    if (!clock) return;
    pthread_mutex_destroy(&clock->lock);
    free(clock);
}

double lilt_clock_now(const lilt_clock *clock) {
    return clock ? atomic_load(&clock->time) : clock_system_now();
}

void lilt_clock_set(lilt_clock *clock, double time) {
    if (!clock || !isfinite(time)) return;
    pthread_mutex_lock(&clock->lock);
    if (time > atomic_load(&clock->time)) {
        atomic_store(&clock->time, time);
        for (clock_watcher *watcher = clock->watchers; watcher; watcher = watcher->next) watcher->moved(watcher->user);
    }
    pthread_mutex_unlock(&clock->lock);
}

void clock_watch(lilt_clock *clock, clock_watcher *watcher) {
    if (!clock) return;
    pthread_mutex_lock(&clock->lock);
    watcher->next = clock->watchers;
    clock->watchers = watcher;
    pthread_mutex_unlock(&clock->lock);
}

void clock_unwatch(lilt_clock *clock, clock_watcher *watcher) {
    if (!clock) return;
    pthread_mutex_lock(&clock->lock);
    clock_watcher **link = &clock->watchers;
    while (*link && *link != watcher) link = &(*link)->next;
    if (*link) *link = watcher->next;
    pthread_mutex_unlock(&clock->lock);
}
