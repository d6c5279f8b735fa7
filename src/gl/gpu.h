// What every part of the GL back end shares: what the context can do, the counters, and the frame's first failure.
#pragma once

#include <epoxy/gl.h>

#include <lilt/gl.h>

#include "base/error.h"
#include "gl/shaders/codes.h"

typedef enum {
    FORMAT_PIXELS,
    FORMAT_HALF_PIXELS,
    FORMAT_BYTES,
    FORMAT_POINTS, // four floats
    FORMAT_HALF_SUMS,
    FORMAT_FLOAT_SUMS,
} sheet_format;

typedef struct {
    int tile_shift;              // no texture is larger than 1 << this
    sheet_format winding_format; // FORMAT_BYTES where the GPU cannot add up signed numbers
    bool fetches_backdrop;       // a shader can read the pixel that it replaces
    bool abandoned;              // the context's objects are gone, and their names must not be used
    uint64_t frame;
    uint32_t sheets_made;
    lilt_gl_info info;
    // After a failure, the rest of the frame does as little as it can.
    bool failed;
    lilt_error failure;
} gpu;

// Where to put a new failure: nowhere, if there is one already.
static inline lilt_error *gpu_failure(gpu *g) {
    bool is_first = !g->failed;
    g->failed = true;
    return is_first ? &g->failure : NULL;
}

static inline bool gpu_check_memory(gpu *g, bool allocated) {
    return allocated || error_no_memory(gpu_failure(g));
}
