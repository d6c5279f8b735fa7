// A batch from the outside.
#pragma once

#include <stddef.h>
#include <stdint.h>

// `bytes` is aligned to 8, and must be again wherever a batch is read.
typedef struct {
    uint8_t *memory; // to free
    const uint8_t *bytes;
    size_t size;
} batch;

typedef struct {
    uint64_t version; // rises by one with each batch
    double time;      // of the commit
} batch_header;
