// The formats in which each frame stands alone: PNG files and raw bytes.
#include <stdlib.h>
#include <unistd.h>

#include "base/scalar.h"
#include "export/encoder.h"
#include "image/png.h"

enum { BAND_BYTES = 256 << 10 }; // converted at a time; small enough to stay in cache, and at least one row

static bool write_png(export_job *job, const lilt_frame *frame, uint64_t number, lilt_error *error) {
    char path[PATH_MAX];
    output_staged_path(&job->output, job->output.numbered ? number : 0, path);
    FILE *file = fopen(path, "wbe");
    if (!file) return output_fail(error);
    bool ok = png_encode(file, frame->pixels, frame->width, frame->height, frame->stride, error);
    bool closed = fclose(file) == 0;
    return ok && (closed || output_fail(error));
}

const encoder png_encoder = {.write = write_png};

bool write_rgba(int descriptor, const lilt_frame *frame, lilt_error *error) {
    uint8_t *bytes = malloc(BAND_BYTES);
    if (!bytes) return error_no_memory(error);
    size_t stride = frame_row_bytes(frame);
    lilt_frame band = *frame;
    bool ok = true;
    for (int32_t y = 0; ok && y < frame->height; y += band.height) {
        band.pixels = frame_row(frame, y);
        band.height = min_int((int)(BAND_BYTES / stride), frame->height - y);
        lilt_frame_copy_rgba(&band, bytes, stride);
        ok = write_fully(descriptor, bytes, stride * (size_t)band.height, error);
    }
    free(bytes);
    return ok;
}

static bool write_raw(export_job *job, const lilt_frame *frame, uint64_t number, lilt_error *error) {
    (void)job, (void)number;
    return write_rgba(STDOUT_FILENO, frame, error);
}

const encoder raw_encoder = {.write = write_raw};
