// Animated WebP. libwebp encodes the part of each frame that changed, and the container is written here as they come,
// because libwebp's own animation encoder holds the whole file in memory.
#include <fcntl.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include <webp/encode.h>

#include "base/scalar.h"
#include "export/encoder.h"

enum {
    LOSSLESS = 100,
    LOSSLESS_EFFORT = 1, // of 9; the higher ones take several times as long to save a few percent
    LOSSY_METHOD = 3,    // of 6
    // The container's sizes, in bytes.
    CHUNK_HEADER = 8,
    RIFF_HEADER = 12,
    VP8X_SIZE = 10,
    ANIM_SIZE = 6,
    ANMF_SIZE = 16,
    // Its flags.
    IS_ANIMATED = 2,
    HAS_ALPHA = 16,
    REPLACES_WHAT_IS_UNDER = 2,
    LONGEST_FRAME_MS = (1 << 24) - 1,
};

typedef struct {
    int file;
    uint64_t size;
    WebPConfig config;
    uint32_t *previous; // the frame before, with no gap between its rows
    uint8_t *rgba;
} webp_state;

static uint8_t *put_number(uint8_t *at, uint64_t number, int bytes) {
    for (int i = 0; i < bytes; i++) *at++ = (uint8_t)(number >> 8 * i);
    return at;
}

static uint8_t *put_name(uint8_t *at, const char *name) {
    while (*name) *at++ = (uint8_t)*name++;
    return at;
}

static uint8_t *put_chunk_header(uint8_t *at, const char *name, uint64_t size) {
    return put_number(put_name(at, name), size, 4);
}

static bool append(webp_state *s, const uint8_t *bytes, size_t size, lilt_error *error) {
    s->size += size;
    if (s->size >= UINT32_MAX) return error_fail(error, LILT_ERROR_LIMIT, "a WebP file holds at most 4 GiB");
    return write_fully(s->file, bytes, size, error);
}

// The header holds the file's size, so it is written again at the end.
static bool write_header(export_job *job, lilt_error *error) {
    webp_state *s = job->state;
    uint8_t header[RIFF_HEADER + 2 * CHUNK_HEADER + VP8X_SIZE + ANIM_SIZE] = {0};
    if (s->size == 0) s->size = sizeof header;
    uint8_t *at = put_name(put_chunk_header(header, "RIFF", s->size - CHUNK_HEADER), "WEBP");
    at = put_chunk_header(at, "VP8X", VP8X_SIZE);
    at = put_number(at, IS_ANIMATED | (job->desc.opaque ? 0 : HAS_ALPHA), 4);
    at = put_number(put_number(at, (uint64_t)job->width - 1, 3), (uint64_t)job->height - 1, 3);
    put_chunk_header(at, "ANIM", ANIM_SIZE); // its zeroes are a transparent background and an endless loop
    if (lseek(s->file, 0, SEEK_SET) != 0) return output_fail(error);
    return write_fully(s->file, header, sizeof header, error);
}

static bool configure(WebPConfig *config, uint32_t quality) {
    if (!WebPConfigPreset(config, WEBP_PRESET_DRAWING, (float)quality)) return false;
    config->method = LOSSY_METHOD;
    config->use_sharp_yuv = true;
    return (quality && quality < LOSSLESS) || WebPConfigLosslessPreset(config, LOSSLESS_EFFORT);
}

static bool open_webp(export_job *job, lilt_error *error) {
    if (max_int(job->width, job->height) > WEBP_MAX_DIMENSION)
        return error_fail(error, LILT_ERROR_LIMIT, "a WebP is at most %d pixels a side", WEBP_MAX_DIMENSION);
    webp_state *s = job->state = calloc(1, sizeof *s);
    if (!s) return error_no_memory(error);
    char path[PATH_MAX];
    output_staged_path(&job->output, 0, path);
    s->file = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, DEFFILEMODE);
    if (s->file < 0) return output_fail(error);

    size_t bytes = sizeof(uint32_t) * (size_t)job->width * (size_t)job->height;
    s->previous = malloc(bytes);
    s->rgba = malloc(bytes);
    if (!s->previous || !s->rgba) return error_no_memory(error);
    if (!configure(&s->config, job->desc.quality))
        return error_fail(error, LILT_ERROR_SYSTEM, "libwebp is not the version that Lilt was built with");
    return write_header(job, error);
}

// Never empty, and at even coordinates, as the container requires.
static lilt_pixel_rect changed_part(const lilt_frame *frame, const uint32_t *previous) {
    int32_t left = frame->width, right = 0, top = frame->height, bottom = 0;
    for (int32_t y = 0; y < frame->height; y++, previous += frame->width) {
        const uint32_t *row = frame_row(frame, y);
        if (memcmp(row, previous, sizeof *row * (size_t)frame->width) == 0) continue;
        int32_t start = 0, end = frame->width;
        while (start < left && row[start] == previous[start]) start++;
        while (end > right && row[end - 1] == previous[end - 1]) end--;
        left = start;
        right = end;
        top = min_int(top, y);
        bottom = y + 1;
    }
    if (bottom == 0) return (lilt_pixel_rect){0, 0, 1, 1};
    left &= ~1;
    top &= ~1;
    return (lilt_pixel_rect){left, top, right - left, bottom - top};
}

static bool encode_part(webp_state *s, const lilt_frame *frame, lilt_pixel_rect part, WebPMemoryWriter *result) {
    lilt_frame view = {frame_row(frame, part.y) + part.x, part.width, part.height, frame->stride, 0, NULL, 0};
    size_t stride = sizeof(uint32_t) * (size_t)part.width;
    lilt_frame_copy_rgba(&view, s->rgba, stride);

    WebPPicture picture;
    if (!WebPPictureInit(&picture)) return false;
    picture.use_argb = true;
    picture.width = part.width;
    picture.height = part.height;
    picture.writer = WebPMemoryWrite;
    picture.custom_ptr = result;
    bool ok = WebPPictureImportRGBA(&picture, s->rgba, (int)stride) && WebPEncode(&s->config, &picture);
    WebPPictureFree(&picture);
    return ok;
}

// A frame holds the chunks of a still, less those that describe a file.
static bool append_frame(webp_state *s, const WebPMemoryWriter *still, lilt_pixel_rect part, double milliseconds,
                         lilt_error *error) {
    size_t skipped = RIFF_HEADER + (memcmp(still->mem + RIFF_HEADER, "VP8X", 4) == 0 ? CHUNK_HEADER + VP8X_SIZE : 0);
    uint8_t header[CHUNK_HEADER + ANMF_SIZE];
    uint8_t *at = put_chunk_header(header, "ANMF", ANMF_SIZE + still->size - skipped);
    at = put_number(put_number(at, (uint64_t)part.x / 2, 3), (uint64_t)part.y / 2, 3);
    at = put_number(put_number(at, (uint64_t)part.width - 1, 3), (uint64_t)part.height - 1, 3);
    at = put_number(at, (uint64_t)min_double(milliseconds, LONGEST_FRAME_MS), 3);
    *at = REPLACES_WHAT_IS_UNDER;
    return append(s, header, sizeof header, error) && append(s, still->mem + skipped, still->size - skipped, error);
}

static bool write_webp(export_job *job, const lilt_frame *frame, uint64_t number, lilt_error *error) {
    webp_state *s = job->state;
    lilt_pixel_rect part = {0, 0, frame->width, frame->height};
    if (number != job->desc.first_frame) part = changed_part(frame, s->previous);
    for (int32_t y = part.y; y < part.y + part.height; y++)
        memcpy(s->previous + (size_t)y * (size_t)frame->width, frame_row(frame, y), sizeof(uint32_t) * frame->width);

    // Rounding the times rather than the durations keeps a long animation from drifting.
    double period = 1000 / job->desc.fps, milliseconds = round((number + 1) * period) - round(number * period);
    WebPMemoryWriter still;
    WebPMemoryWriterInit(&still);
    bool ok = encode_part(s, frame, part, &still)
                  ? append_frame(s, &still, part, milliseconds, error)
                  : error_fail(error, LILT_ERROR_MEMORY, "libwebp could not encode a frame");
    WebPMemoryWriterClear(&still);
    return ok;
}

static bool close_webp(export_job *job, lilt_error *error) {
    webp_state *s = job->state;
    if (!write_header(job, error)) return false;
    bool closed = close(s->file) == 0;
    s->file = -1;
    return closed || output_fail(error);
}

static void finish_webp(export_job *job) {
    webp_state *s = job->state;
    if (!s) return;
    if (s->file >= 0) close(s->file);
    free(s->previous);
    free(s->rgba);
    free(s);
}

const encoder webp_encoder = {.open = open_webp, .write = write_webp, .close = close_webp, .finish = finish_webp};
