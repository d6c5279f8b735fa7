// Batches on their way from one thread to another: a ring, bounded in bytes, that never allocates.
#pragma once

#include <pthread.h>

#include "wire/batch.h"

enum { BATCH_QUEUE_SLOTS = 256 };

typedef struct {
    pthread_mutex_t lock;
    pthread_cond_t shrunk;
    batch slots[BATCH_QUEUE_SLOTS];
    size_t first, count;
    size_t bytes, byte_limit;
} batch_queue;

void batch_queue_init(batch_queue *q, size_t byte_limit);
// Frees the batches that are still waiting.
void batch_queue_finish(batch_queue *q);
// Takes the batch. Blocks while there is no room for it; an empty queue has room for any.
void batch_queue_push(batch_queue *q, batch b);
// Hands the oldest batch to the caller, who frees it. False if there is none.
bool batch_queue_pop(batch_queue *q, batch *result);
