// Threads that share out the parts of a job. They start when first needed, and sleep when jobs stop coming.
#pragma once

#include <stdint.h>

typedef struct pool pool;
typedef void pool_task(void *context, int part);

// `threads` counts the caller's; 0 is one for each core that the process may use. NULL without memory.
pool *pool_create(uint32_t threads);
void pool_destroy(pool *p);
int pool_threads(const pool *p);

// Runs parts 0 to count - 1, and returns when all are done. The caller works too, so a job of one part wakes nobody,
// and a job still gets done when no thread can be started. One job at a time.
void pool_run(pool *p, int count, pool_task *task, void *context);
