// What an export asks of a format.
#pragma once

#include <lilt/export.h>

#include "export/output.h"

typedef struct {
    lilt_export_format format;
    lilt_export_desc desc; // without its path
    int32_t width, height;
    output output;
    void *state; // the encoder's own
} export_job;

// All but `write` may be NULL, and that too if `open` always fails. The error never is.
typedef struct {
    // On the caller's thread, once the size is known.
    bool (*open)(export_job *job, lilt_error *error);
    // On an encoding thread, in order unless each frame is a file. The frame's pixels are the encoder's to overwrite,
    // except those of a still.
    bool (*write)(export_job *job, const lilt_frame *frame, uint64_t number, lilt_error *error);
    // On an encoding thread, after the last frame. The staged file is then whole.
    bool (*close)(export_job *job, lilt_error *error);
    // On the caller's thread: makes a `write` or `close` that is blocked give up.
    void (*interrupt)(export_job *job);
    // Frees the state, whether or not `open` succeeded.
    void (*finish)(export_job *job);
} encoder;

extern const encoder png_encoder, raw_encoder, webp_encoder, ffmpeg_encoder;

// Writes a frame as bytes in R, G, B, A order, not premultiplied.
bool write_rgba(int descriptor, const lilt_frame *frame, lilt_error *error);

static inline uint32_t *frame_row(const lilt_frame *frame, int32_t y) {
    return (uint32_t *)((char *)frame->pixels + (size_t)y * frame->stride);
}

static inline size_t frame_row_bytes(const lilt_frame *frame) {
    return sizeof *frame->pixels * (size_t)frame->width;
}
