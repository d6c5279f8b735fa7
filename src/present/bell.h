// How one thread tells another that there is something to look at.
//
// Ringing for a thread that is awake costs an atomic exchange, and no system call. So a waiter that expects a ring very
// soon spins for it: a frame that takes a few microseconds would otherwise be lost in two trips through the scheduler.
#pragma once

#include <poll.h>
#include <stdbool.h>

#include "base/error.h"

typedef struct {
    _Atomic int state;
    int fd;
} bell;

// A failed one needs finishing too.
bool bell_init(bell *b, lilt_error *error);
void bell_finish(bell *b);

// Any thread may call it. Whatever that thread wrote before, the waiter sees.
void bell_ring(bell *b);

// Both are for one thread only, and take the ring that they find. Times are milliseconds.

// Whether it rang within the time.
bool bell_spin(bell *b, double time);
// Returns when it rings, when `other_fd` is readable, unless that is -1, after `timeout`, or for no reason.
void bell_sleep(bell *b, int other_fd, double timeout);

// poll with a timeout in fractions of a millisecond, which may be INFINITY. Whether any descriptor is ready.
bool sleep_until_readable(struct pollfd *fds, size_t count, double timeout);
