#include "present/bell.h"

#include <errno.h>
#include <math.h>
#include <sched.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/scalar.h"

enum { BELL_QUIET, BELL_RUNG, BELL_ASLEEP };

#define LONGEST_TIMEOUT_MS 1e9

bool bell_init(bell *b, lilt_error *error) {
    atomic_init(&b->state, BELL_QUIET);
    b->fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    return b->fd >= 0 || error_fail(error, LILT_ERROR_SYSTEM, "cannot make a descriptor: %s", strerror(errno));
}

void bell_finish(bell *b) {
    if (b->fd >= 0) close(b->fd);
}

void bell_ring(bell *b) {
    if (atomic_exchange(&b->state, BELL_RUNG) == BELL_ASLEEP) eventfd_write(b->fd, 1);
}

// It yields as it goes, since the thread that will ring may be waiting for this very core.
bool bell_spin(bell *b, double time) {
    for (double end = clock_system_now() + time; atomic_load(&b->state) != BELL_RUNG; sched_yield())
        if (clock_system_now() >= end) return false;
    return atomic_exchange(&b->state, BELL_QUIET) == BELL_RUNG;
}

bool sleep_until_readable(struct pollfd *fds, size_t count, double timeout) {
    long long nanoseconds = (long long)ceil(clamp_double(timeout, 0, LONGEST_TIMEOUT_MS) * 1e6);
    struct timespec span = {nanoseconds / 1000000000, nanoseconds % 1000000000};
    return ppoll(fds, count, timeout < INFINITY ? &span : NULL, NULL) > 0;
}

void bell_sleep(bell *b, int other_fd, double timeout) {
    if (atomic_exchange(&b->state, BELL_ASLEEP) != BELL_RUNG) {
        struct pollfd fds[] = {{.fd = b->fd, .events = POLLIN}, {.fd = other_fd, .events = POLLIN}};
        eventfd_t count;
        if (sleep_until_readable(fds, 2, timeout) && fds[0].revents) eventfd_read(b->fd, &count);
    }
    atomic_exchange(&b->state, BELL_QUIET);
}
