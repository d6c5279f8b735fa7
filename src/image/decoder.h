// Decoding on other threads, which start when there is work for them. Its calls belong to one thread.
#pragma once

#include <lilt/resource.h>

#include "image/image.h"

typedef struct decoder decoder;

typedef struct decode_job {
    struct decode_job *next;
    lilt_bytes bytes;
    void *owner; // the caller's, to change at any time; no other thread reads it
    // Set when the job is done. After a failure there are no pixels.
    bitmap image;
    lilt_error error;
} decode_job;

// `on_done` runs on a decoding thread after each job. NULL without memory.
decoder *decoder_create(void (*on_done)(void *user), void *user);
// Waits for the jobs that have started, and frees all that were not taken.
void decoder_destroy(decoder *d);

// Takes the bytes, even if it fails. NULL without memory.
decode_job *decoder_start(decoder *d, lilt_bytes bytes, void *owner);
// Spares the work if it has not started, and clears the owner. The job is still handed back.
void decoder_cancel(decoder *d, decode_job *job);
// A job that is done, or NULL. The caller frees it and its pixels.
decode_job *decoder_take(decoder *d);
// Blocks until every job is done. False if none waits to be taken.
bool decoder_wait(decoder *d);
