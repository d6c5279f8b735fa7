// Animated WebP. libwebp encodes the part of each frame that changed, and the container is written here as they come,
// because libwebp's own animation encoder holds the whole file in memory. A single frame is written as a still,
// which more programs can read.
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
    LOSSLESS_EFFORT = 1, // of 9
    LOSSY_METHOD = 3,    // of 6
    BLOCK = 16,          // the lossy codec's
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
    SHORTEST_FRAME_MS = 11, // browsers show a shorter one for 100
};

typedef struct {
    int file;
    uint64_t size;
    WebPConfig config;
    uint32_t *previous; // the frame before, with no gap between its rows
    uint8_t *rgba;
    WebPMemoryWriter only; // the first frame as a file of its own, until there is a second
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
    at = put_number(at, IS_ANIMATED | HAS_ALPHA, 4);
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
        if (memcmp(row, previous, frame_row_bytes(frame)) == 0) continue;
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

static lilt_frame view_of(const lilt_frame *frame, lilt_pixel_rect part) {
    return (lilt_frame){.pixels = frame_row(frame, part.y) + part.x,
                        .width = part.width,
                        .height = part.height,
                        .stride = frame->stride};
}

static bool is_opaque(const lilt_frame *view) {
    uint32_t all = UINT32_MAX;
    for (int32_t y = 0; y < view->height; y++)
        for (int32_t x = 0; x < view->width; x++) all &= frame_row(view, y)[x];
    return all >> 24 == UINT8_MAX;
}

// Brings the previous frame's block up to date. If it already was, and `may_clear`, the new one's is made transparent.
static void exchange_block(const lilt_frame *now, const lilt_frame *before, bool may_clear) {
    for (int32_t y = 0; may_clear && y < now->height; y++)
        may_clear = memcmp(frame_row(now, y), frame_row(before, y), frame_row_bytes(now)) == 0;
    for (int32_t y = 0; y < now->height; y++) {
        if (may_clear)
            memset(frame_row(now, y), 0, frame_row_bytes(now));
        else
            memcpy(frame_row(before, y), frame_row(now, y), frame_row_bytes(now));
    }
}

static void exchange_blocks(const lilt_frame *now, const lilt_frame *before, bool may_clear) {
    for (int32_t y = 0; y < now->height; y += BLOCK) {
        for (int32_t x = 0; x < now->width; x += BLOCK) {
            lilt_pixel_rect block = {x, y, min_int(BLOCK, now->width - x), min_int(BLOCK, now->height - y)};
            lilt_frame now_block = view_of(now, block), before_block = view_of(before, block);
            exchange_block(&now_block, &before_block, may_clear);
        }
    }
}

static bool encode_part(webp_state *s, const lilt_frame *view, WebPMemoryWriter *result) {
    size_t stride = frame_row_bytes(view);
    lilt_frame_copy_rgba(view, s->rgba, stride);

    WebPPicture picture;
    if (!WebPPictureInit(&picture)) return false;
    picture.use_argb = true;
    picture.width = view->width;
    picture.height = view->height;
    picture.writer = WebPMemoryWrite;
    picture.custom_ptr = result;
    bool ok = WebPPictureImportRGBA(&picture, s->rgba, (int)stride) && WebPEncode(&s->config, &picture);
    WebPPictureFree(&picture);
    return ok;
}

// A frame holds the chunks of a still, less those that describe a file.
static bool append_frame(webp_state *s, const WebPMemoryWriter *still, lilt_pixel_rect part, double milliseconds,
                         bool blends, lilt_error *error) {
    size_t skipped = RIFF_HEADER + (memcmp(still->mem + RIFF_HEADER, "VP8X", 4) == 0 ? CHUNK_HEADER + VP8X_SIZE : 0);
    uint8_t header[CHUNK_HEADER + ANMF_SIZE];
    uint8_t *at = put_chunk_header(header, "ANMF", ANMF_SIZE + still->size - skipped);
    at = put_number(put_number(at, (uint64_t)part.x / 2, 3), (uint64_t)part.y / 2, 3);
    at = put_number(put_number(at, (uint64_t)part.width - 1, 3), (uint64_t)part.height - 1, 3);
    at = put_number(at, (uint64_t)min_double(milliseconds, LONGEST_FRAME_MS), 3);
    *at = blends ? 0 : REPLACES_WHAT_IS_UNDER;
    return append(s, header, sizeof header, error) && append(s, still->mem + skipped, still->size - skipped, error);
}

static bool write_webp(export_job *job, const lilt_frame *frame, uint64_t number, lilt_error *error) {
    webp_state *s = job->state;
    double period = 1000 / job->desc.fps;
    uint64_t stride = (uint64_t)ceil(SHORTEST_FRAME_MS / period);
    if ((number - job->desc.first_frame) % stride != 0) return true;
    bool is_first = number == job->desc.first_frame;
    lilt_pixel_rect part =
        is_first ? (lilt_pixel_rect){0, 0, frame->width, frame->height} : changed_part(frame, s->previous);
    lilt_frame now = view_of(frame, part),
               before = view_of(&(lilt_frame){.pixels = s->previous, .stride = frame_row_bytes(frame)}, part);
    // An opaque part can be blended over the frame before, so its blocks that did not change are left transparent,
    // which costs next to nothing.
    bool blends = !is_first && is_opaque(&now);
    exchange_blocks(&now, &before, blends);

    // Rounding the times rather than the durations keeps a long animation from drifting.
    double milliseconds = round((number + stride) * period) - round(number * period);
    WebPMemoryWriter still;
    WebPMemoryWriterInit(&still);
    bool ok = encode_part(s, &now, &still) ? append_frame(s, &still, part, milliseconds, blends, error)
                                           : error_fail(error, LILT_ERROR_MEMORY, "libwebp could not encode a frame");
    WebPMemoryWriterClear(&s->only);
    if (is_first)
        s->only = still;
    else
        WebPMemoryWriterClear(&still);
    return ok;
}

static bool replace_with_still(const webp_state *s, lilt_error *error) {
    if (ftruncate(s->file, 0) != 0 || lseek(s->file, 0, SEEK_SET) != 0) return output_fail(error);
    return write_fully(s->file, s->only.mem, s->only.size, error);
}

static bool close_webp(export_job *job, lilt_error *error) {
    webp_state *s = job->state;
    if (!(s->only.size ? replace_with_still(s, error) : write_header(job, error))) return false;
    bool closed = close(s->file) == 0;
    s->file = -1;
    return closed || output_fail(error);
}

static void finish_webp(export_job *job) {
    webp_state *s = job->state;
    if (!s) return;
    if (s->file >= 0) close(s->file);
    WebPMemoryWriterClear(&s->only);
    free(s->previous);
    free(s->rgba);
    free(s);
}

const encoder webp_encoder = {.open = open_webp, .write = write_webp, .close = close_webp, .finish = finish_webp};
