// Time, in milliseconds. A scene follows the system's monotonic clock unless it is given a manual one.
#pragma once

#include <lilt/error.h>

// A clock that moves only when told to, for tests and exports. Any thread may use it. It starts at 0 and must outlive
// the scenes that follow it.
typedef struct lilt_clock lilt_clock;

LILT_API lilt_clock *lilt_clock_create(void);
LILT_API void lilt_clock_destroy(lilt_clock *clock);
// NULL stands for the system's clock.
LILT_API double lilt_clock_now(const lilt_clock *clock);
// Time never runs backwards: an earlier time, or one that is not finite, is ignored.
LILT_API void lilt_clock_set(lilt_clock *clock, double time);
