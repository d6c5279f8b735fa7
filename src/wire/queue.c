#include "wire/queue.h"

#include <stdlib.h>

void batch_queue_init(batch_queue *q, size_t byte_limit) {
    *q = (batch_queue){.byte_limit = byte_limit};
    pthread_mutex_init(&q->lock, NULL);
    pthread_cond_init(&q->shrunk, NULL);
}

void batch_queue_finish(batch_queue *q) {
    for (batch b; batch_queue_pop(q, &b);) free(b.memory);
    pthread_cond_destroy(&q->shrunk);
    pthread_mutex_destroy(&q->lock);
}

void batch_queue_push(batch_queue *q, batch b) {
    pthread_mutex_lock(&q->lock);
    while (q->count == BATCH_QUEUE_SLOTS || (q->count > 0 && q->bytes + b.size > q->byte_limit))
        pthread_cond_wait(&q->shrunk, &q->lock);
    q->slots[(q->first + q->count++) % BATCH_QUEUE_SLOTS] = b;
    q->bytes += b.size;
    pthread_mutex_unlock(&q->lock);
}

bool batch_queue_pop(batch_queue *q, batch *result) {
    pthread_mutex_lock(&q->lock);
    bool any = q->count > 0;
    if (any) {
        *result = q->slots[q->first];
        q->first = (q->first + 1) % BATCH_QUEUE_SLOTS;
        q->count--;
        q->bytes -= result->size;
        pthread_cond_signal(&q->shrunk);
    }
    pthread_mutex_unlock(&q->lock);
    return any;
}
