#include "image/decoder.h"

#include <stdlib.h>

#include "base/thread.h"

enum { MOST_THREADS = 4 };

typedef struct {
    decode_job *first, *last;
} job_queue;

struct decoder {
    pthread_mutex_t lock;
    pthread_cond_t has_work, all_done;
    job_queue waiting, done;
    size_t unfinished; // waiting or running
    bool stopping;
    void (*on_done)(void *user);
    void *user;
    pthread_t threads[MOST_THREADS];
    size_t thread_count;
};

static void queue_push(job_queue *queue, decode_job *job) {
    job->next = NULL;
    *(queue->first ? &queue->last->next : &queue->first) = job;
    queue->last = job;
}

static decode_job *queue_pop(job_queue *queue) {
    decode_job *job = queue->first;
    if (job) queue->first = job->next;
    return job;
}

// Called with the lock, which it lets go meanwhile.
static void run_next(decoder *d) {
    decode_job *job = queue_pop(&d->waiting);
    lilt_bytes bytes = job->bytes;
    job->bytes = (lilt_bytes){0};
    pthread_mutex_unlock(&d->lock);
    image_decode(bytes.data, bytes.size, &job->image, &job->error);
    free(bytes.data);
    pthread_mutex_lock(&d->lock);
    queue_push(&d->done, job);
    if (--d->unfinished == 0) pthread_cond_signal(&d->all_done);
    d->on_done(d->user);
}

static void *work(void *argument) {
    decoder *d = argument;
    pthread_mutex_lock(&d->lock);
    while (!d->stopping) {
        if (d->waiting.first)
            run_next(d);
        else
            pthread_cond_wait(&d->has_work, &d->lock);
    }
    pthread_mutex_unlock(&d->lock);
    return NULL;
}

decoder *decoder_create(void (*on_done)(void *user), void *user) {
    decoder *d = malloc(sizeof *d);
    if (d)
        *d = (decoder){PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, PTHREAD_COND_INITIALIZER,
                       .on_done = on_done, .user = user};
    return d;
}

static void free_jobs(job_queue *queue) {
    for (decode_job *job; (job = queue_pop(queue));) {
        free(job->bytes.data);
        free(job->image.pixels);
        free(job);
    }
}

void decoder_destroy(decoder *d) {
    if (!d) return;
    pthread_mutex_lock(&d->lock);
    d->stopping = true;
    pthread_cond_broadcast(&d->has_work);
    pthread_mutex_unlock(&d->lock);
    for (size_t i = 0; i < d->thread_count; i++) pthread_join(d->threads[i], NULL);
    free_jobs(&d->waiting);
    free_jobs(&d->done);
    pthread_cond_destroy(&d->has_work);
    pthread_cond_destroy(&d->all_done);
    pthread_mutex_destroy(&d->lock);
    free(d);
}

decode_job *decoder_start(decoder *d, lilt_bytes bytes, void *owner) {
    decode_job *job = malloc(sizeof *job);
    if (!job) {
        free(bytes.data);
        return NULL;
    }
    *job = (decode_job){.bytes = bytes, .owner = owner};
    pthread_mutex_lock(&d->lock);
    queue_push(&d->waiting, job);
    if (++d->unfinished > d->thread_count && d->thread_count < MOST_THREADS)
        d->thread_count += thread_start(&d->threads[d->thread_count], "lilt decode", 0, work, d, NULL);
    if (d->thread_count == 0) run_next(d); // no thread could be had
    pthread_cond_signal(&d->has_work);
    pthread_mutex_unlock(&d->lock);
    return job;
}

void decoder_cancel(decoder *d, decode_job *job) {
    job->owner = NULL;
    pthread_mutex_lock(&d->lock);
    free(job->bytes.data);
    job->bytes = (lilt_bytes){0};
    pthread_mutex_unlock(&d->lock);
}

decode_job *decoder_take(decoder *d) {
    pthread_mutex_lock(&d->lock);
    decode_job *job = queue_pop(&d->done);
    pthread_mutex_unlock(&d->lock);
    return job;
}

bool decoder_wait(decoder *d) {
    pthread_mutex_lock(&d->lock);
    while (d->unfinished) pthread_cond_wait(&d->all_done, &d->lock);
    bool any = d->done.first != NULL;
    pthread_mutex_unlock(&d->lock);
    return any;
}
