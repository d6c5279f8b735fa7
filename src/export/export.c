// An export from start to end: its format, its frames in turn, and putting the result in place.
#include <lilt/export.h>

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <lilt/limits.h>

#include "base/array.h"
#include "base/file_name.h"
#include "base/scalar.h"
#include "export/lanes.h"

enum { DEFAULT_FPS = 60, HIGHEST_FPS = 1000, HIGHEST_QUALITY = 100 };
static const double lowest_fps = 0.001;

static const struct {
    const char *extension;
    const encoder *encoder;
} formats[] = {
    [LILT_EXPORT_PNG] = {"png", &png_encoder},      [LILT_EXPORT_PNG_SEQUENCE] = {NULL, &png_encoder},
    [LILT_EXPORT_RAW] = {NULL, &raw_encoder},       [LILT_EXPORT_WEBP] = {"webp", &webp_encoder},
    [LILT_EXPORT_GIF] = {"gif", &ffmpeg_encoder},   [LILT_EXPORT_MP4] = {"mp4", &ffmpeg_encoder},
    [LILT_EXPORT_WEBM] = {"webm", &ffmpeg_encoder},
};

struct lilt_export {
    export_job job;
    lane_set lanes;
    uint64_t count; // of frames so far
    bool over;      // finished, or failed
};

static bool choose_png_format(const char *path, lilt_export_format *format, lilt_error *error) {
    int slots = find_number_slots(path, &(number_slot){0});
    *format = slots ? LILT_EXPORT_PNG_SEQUENCE : LILT_EXPORT_PNG;
    return slots <= 1 || error_fail(error, LILT_ERROR_INVALID, "the name has more than one place for a frame's number");
}

bool lilt_export_format_of(const char *path, lilt_export_format *format, lilt_error *error) {
    if (!path) return error_fail(error, LILT_ERROR_INVALID, "an export needs a path");
    *format = LILT_EXPORT_RAW;
    if (strcmp(path, "-") == 0) return true;
    for (lilt_export_format f = 0; f < COUNT_OF(formats); f++) {
        if (!formats[f].extension || !file_has_extension(path, formats[f].extension)) continue;
        *format = f;
        return f != LILT_EXPORT_PNG || choose_png_format(path, format, error);
    }
    return error_fail(error, LILT_ERROR_INVALID,
                      "unknown format: the name must end in .png, .webp, .gif, .mp4 or .webm, or be - for raw frames");
}

static bool check_desc(const lilt_export_desc *desc, lilt_error *error) {
    if (desc->fps != 0 && !(desc->fps >= lowest_fps && desc->fps <= HIGHEST_FPS))
        return error_fail(error, LILT_ERROR_INVALID, "the frame rate must be from %g to %d, not %g", lowest_fps,
                          HIGHEST_FPS, desc->fps);
    return desc->quality <= HIGHEST_QUALITY ||
           error_fail(error, LILT_ERROR_INVALID, "the quality must be from 1 to 100, not %u", desc->quality);
}

lilt_export *lilt_export_create(const lilt_export_desc *desc, lilt_error *error) {
    lilt_export_format format;
    if (!lilt_export_format_of(desc ? desc->path : NULL, &format, error) || !check_desc(desc, error)) return NULL;
    lilt_export *e = calloc(1, sizeof *e);
    if (!e) return (void)error_no_memory(error), NULL;
    e->job.format = format;
    e->job.desc = *desc;
    e->job.desc.path = NULL;
    if (desc->fps == 0) e->job.desc.fps = DEFAULT_FPS;

    bool numbered = format == LILT_EXPORT_PNG_SEQUENCE;
    int lanes = numbered ? max_int((int)sysconf(_SC_NPROCESSORS_ONLN), 1) : 1;
    lanes_init(&e->lanes, &e->job, formats[format].encoder, (size_t)lanes);
    if (format == LILT_EXPORT_RAW || output_init(&e->job.output, desc->path, numbered, error)) return e;
    lilt_export_destroy(e);
    return NULL;
}

static bool check_frame(const lilt_export *e, const lilt_frame *frame, lilt_error *error) {
    if (!frame || !frame->pixels || min_int(frame->width, frame->height) < 1 ||
        max_int(frame->width, frame->height) > LILT_MAX_SURFACE_SIDE)
        return error_fail(error, LILT_ERROR_INVALID, "a frame has pixels, and from 1 to %d of them a side",
                          LILT_MAX_SURFACE_SIDE);
    if (e->count == 0) return true;
    if (e->job.format == LILT_EXPORT_PNG)
        return error_fail(error, LILT_ERROR_INVALID, "a PNG holds one frame; for a sequence, name it as in f%%04d.png");
    return (frame->width == e->job.width && frame->height == e->job.height) ||
           error_fail(error, LILT_ERROR_INVALID, "the frame is %dx%d, but the first was %dx%d", frame->width,
                      frame->height, e->job.width, e->job.height);
}

static bool add_frame(lilt_export *e, const lilt_frame *frame, lilt_error *error) {
    if (!check_frame(e, frame, error)) return false;
    export_job *job = &e->job;
    const encoder *format = formats[job->format].encoder;
    if (e->count == 0) {
        job->width = frame->width;
        job->height = frame->height;
        if (format->open && !format->open(job, error)) return false;
    }
    uint64_t number = job->desc.first_frame + e->count++;
    // A still has nothing to overlap with, so it is spared the thread and the copy.
    return job->format == LILT_EXPORT_PNG ? format->write(job, frame, number, error)
                                          : lanes_write(&e->lanes, frame, number, error);
}

static bool check_not_over(const lilt_export *e, lilt_error *error) {
    return !e->over || error_fail(error, LILT_ERROR_INVALID, "the export has already finished or failed");
}

bool lilt_export_add(lilt_export *exporter, const lilt_frame *frame, lilt_error *error) {
    lilt_error unwanted;
    exporter->over = !check_not_over(exporter, error) || !add_frame(exporter, frame, error ? error : &unwanted);
    return !exporter->over;
}

bool lilt_export_finish(lilt_export *exporter, lilt_error *error) {
    if (!check_not_over(exporter, error)) return false;
    exporter->over = true;
    const export_job *job = &exporter->job;
    if (exporter->count == 0) return error_fail(error, LILT_ERROR_INVALID, "the export has no frames");
    if (!lanes_close(&exporter->lanes, error) || !job_may_continue(job, error)) return false;
    if (job->format == LILT_EXPORT_RAW) return true;
    if (!job->output.numbered) return output_publish(&job->output, 0, 1, error);
    return output_publish(&job->output, job->desc.first_frame, job->desc.first_frame + exporter->count, error);
}

void lilt_export_destroy(lilt_export *exporter) {
    if (!exporter) return;
    const encoder *format = formats[exporter->job.format].encoder;
    lanes_finish(&exporter->lanes);
    if (format->finish) format->finish(&exporter->job);
    output_finish(&exporter->job.output);
    free(exporter);
}

bool lilt_frame_save(const lilt_frame *frame, const char *path, lilt_error *error) {
    lilt_export *e = lilt_export_create(&(lilt_export_desc){.path = path}, error);
    bool ok = e && lilt_export_add(e, frame, error) && lilt_export_finish(e, error);
    lilt_export_destroy(e);
    return ok;
}
