// The file that keeps batches and frame times; docs/recordings.md gives its layout. Files that users have made must
// open for ever, so nothing here changes meaning: a new kind of record comes with a new version.
#pragma once

#include <stdio.h>

#include "base/array.h"
#include "wire/batch.h"

typedef enum {
    RECORD_START = 1, // its time is the recording's time 0
    RECORD_BATCH = 2, // its time is that from which it shows
    RECORD_FRAME = 3,
    RECORD_RESET = 4, // the render side is emptied, for the batch that follows
    RECORD_END = 5,
} record_kind;

// Writing. A recorder belongs to one thread at a time. After a failure it writes no more, and closing it says why.

typedef struct recorder recorder;

// It takes nothing until its first reset, since only the batch after one describes a whole scene. NULL on failure.
recorder *recorder_create(const char *path, lilt_error *error);
// Makes it wait for a reset again.
void recorder_pause(recorder *r);
void recorder_add_reset(recorder *r);
void recorder_add_batch(recorder *r, batch b);
void recorder_add_frame(recorder *r, double time);
// Ends the file, and destroys the recorder.
bool recorder_close(recorder *r, double time, lilt_error *error);

// Reading.

typedef struct {
    record_kind kind;
    double time;
    size_t offset; // in the file
    batch batch;
} record;

// It borrows the file's bytes.
typedef struct {
    uint32_t version;
    double start, end;
    ARRAY(record) records; // batches, frames and resets; the first is a batch, and one follows each reset
    bool is_cut_short;
} recording;

bool recording_has_magic(const uint8_t *bytes, size_t size);
// Checks every record, and every batch as batch_verify does. A failed one needs finishing too.
bool recording_init(recording *r, const uint8_t *bytes, size_t size, lilt_error *error);
void recording_finish(recording *r);

bool recording_write_json(const recording *r, FILE *to, lilt_error *error);
