// Reading either kind of clock, and hearing when a manual one moves.
#pragma once

#include <lilt/clock.h>

// The system's monotonic time.
double clock_system_now(void);

typedef struct clock_watcher {
    void (*moved)(void *user); // runs on the thread that set the clock, and must not call it
    void *user;
    struct clock_watcher *next;
} clock_watcher;

// The watcher is borrowed until clock_unwatch returns. A NULL clock, the system's, is harmless.
void clock_watch(lilt_clock *clock, clock_watcher *watcher);
void clock_unwatch(lilt_clock *clock, clock_watcher *watcher);
