// Starting one of Lilt's own threads.
#pragma once

#include <pthread.h>

#include "base/error.h"

// The thread takes no signals: they are the application's, and a closed pipe is then an error and no threat to the
// process. `name` has at most 15 characters. A `stack_bytes` of 0 is the system's default.
bool thread_start(pthread_t *thread, const char *name, size_t stack_bytes, void *(*run)(void *), void *argument,
                  lilt_error *error);
