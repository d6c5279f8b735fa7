// GIF, MP4 and WebM, by piping raw frames to the ffmpeg program.
//
// A GIF's palette depends on every frame, and making it in one pass would have ffmpeg hold them all in memory. So the
// first pass keeps the frames in a lossless file while it gathers the palette, and a second makes the GIF.
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "export/encoder.h"
#include "export/process.h"

enum {
    DEFAULT_QUALITY = 90,
    // Each codec's rate factor at quality 0 and at 100.
    H264_WORST = 51,
    H264_BEST = 12,
    VP9_WORST = 63,
    VP9_BEST = 12,
    RATE_DENOMINATOR = 1000,
    MOST_ARGUMENTS = 64,
};

// Without full_chroma_inp, the last pixel of an odd row takes colour from the first of the next.
#define TO_BT709 "scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd+full_chroma_inp"
#define TAGGED_BT709 "-colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv"

// An argument vector with room for its text.
typedef struct {
    const char *arguments[MOST_ARGUMENTS + 1];
    size_t count;
    char text[4 * PATH_MAX];
    size_t used;
} command;

// Adds arguments that are our own words, split at spaces.
PRINTF_LIKE(2) static void add_words(command *c, const char *format, ...) {
    char *text = c->text + c->used, *rest;
    va_list arguments;
    va_start(arguments, format);
    c->used += (size_t)vsnprintf(text, sizeof c->text - c->used, format, arguments) + 1;
    va_end(arguments);
    for (char *word = strtok_r(text, " ", &rest); word; word = strtok_r(NULL, " ", &rest))
        c->arguments[c->count++] = word;
}

// Adds a working file, or the result if there is no name. The prefix keeps ffmpeg from reading an option or a protocol
// into the path.
static void add_file(command *c, const export_job *job, const char *name) {
    char path[PATH_MAX];
    if (name)
        output_scratch_path(&job->output, name, path);
    else
        output_staged_path(&job->output, 0, path);
    c->arguments[c->count++] = c->text + c->used;
    c->used += (size_t)snprintf(c->text + c->used, sizeof c->text - c->used, "file:%s", path) + 1;
}

static void begin(command *c) {
    add_words(c, "ffmpeg -nostdin -hide_banner -loglevel error -xerror");
}

static int rate_factor(const export_job *job, int worst, int best) {
    return worst - (worst - best) * (int)(job->desc.quality ? job->desc.quality : DEFAULT_QUALITY) / 100;
}

static bool keeps_alpha(const export_job *job) {
    return job->format == LILT_EXPORT_WEBM && !job->desc.opaque;
}

// Players take H.264 only with its colour at half size, which needs even sides: the last row or column is repeated.
static void add_mp4(command *c, const export_job *job) {
    int right = job->width % 2, bottom = job->height % 2;
    if (right || bottom)
        add_words(c, "-vf pad=iw+%d:ih+%d,fillborders=right=%d:bottom=%d:mode=smear," TO_BT709, right, bottom, right,
                  bottom);
    else
        add_words(c, "-vf " TO_BT709);
    add_words(c, "-pix_fmt yuv420p " TAGGED_BT709 " -c:v libx264 -preset veryfast -crf %d -movflags +faststart -f mp4",
              rate_factor(job, H264_WORST, H264_BEST));
    add_file(c, job, NULL);
}

static void add_webm(command *c, const export_job *job) {
    add_words(c, "-vf " TO_BT709 " -pix_fmt %s " TAGGED_BT709, keeps_alpha(job) ? "yuva420p" : "yuv420p");
    add_words(c, "-c:v libvpx-vp9 -cpu-used 4 -row-mt 1 -b:v 0 -crf %d -f webm", rate_factor(job, VP9_WORST, VP9_BEST));
    add_file(c, job, NULL);
}

static void add_gif_first_pass(command *c, const export_job *job) {
    if (job->desc.fps > LILT_GIF_MAX_FPS) add_words(c, "-vf fps=%d:eof_action=pass", LILT_GIF_MAX_FPS);
    add_words(c, "-c:v qtrle -pix_fmt rgb24 -g 600 -f mov");
    add_file(c, job, "frames");
    add_words(c, "-vf palettegen -c:v png -f image2pipe");
    add_file(c, job, "palette");
}

// Ordered dithering stays put from frame to frame, where error diffusion would shimmer.
static void add_gif_second_pass(command *c, const export_job *job) {
    add_words(c, "-f mov -i");
    add_file(c, job, "frames");
    add_words(c, "-f png_pipe -i");
    add_file(c, job, "palette");
    add_words(c, "-lavfi paletteuse=dither=bayer:bayer_scale=5:diff_mode=rectangle -loop 0 -f gif");
    add_file(c, job, NULL);
}

static bool open_ffmpeg(export_job *job, lilt_error *error) {
    process *ffmpeg = job->state = malloc(sizeof *ffmpeg);
    if (!ffmpeg) return error_no_memory(error);
    process_init(ffmpeg);

    command c = {0};
    begin(&c);
    add_words(&c, "-f rawvideo -pixel_format rgba -video_size %dx%d -framerate %lld/%d -i pipe:0", job->width,
              job->height, llround(job->desc.fps * RATE_DENOMINATOR), RATE_DENOMINATOR);
    if (job->format == LILT_EXPORT_GIF) add_gif_first_pass(&c, job);
    if (job->format == LILT_EXPORT_MP4) add_mp4(&c, job);
    if (job->format == LILT_EXPORT_WEBM) add_webm(&c, job);
    if (process_start(ffmpeg, c.arguments, error)) return true;
    if (error->code != LILT_ERROR_UNSUPPORTED) return false;
    return error_fail(error, LILT_ERROR_UNSUPPORTED,
                      "GIF, MP4 and WebM need the ffmpeg program, which is not on the PATH. Install it (on Debian or "
                      "Ubuntu: sudo apt install ffmpeg), or write a .webp, which needs nothing");
}

static void composite_on_white(const lilt_frame *frame) {
    for (int32_t y = 0; y < frame->height; y++) {
        uint32_t *row = frame_row(frame, y);
        for (int32_t x = 0; x < frame->width; x++) row[x] += (~row[x] >> 24) * 0x01010101u;
    }
}

static bool write_ffmpeg(export_job *job, const lilt_frame *frame, uint64_t number, lilt_error *error) {
    (void)number;
    process *ffmpeg = job->state;
    if (!job->desc.opaque && !keeps_alpha(job)) composite_on_white(frame);
    if (write_rgba(ffmpeg->input, frame, error)) return true;
    if (process_wait(ffmpeg, error) && error->code == LILT_ERROR_SYSTEM)
        error_set(error, LILT_ERROR_SYSTEM, "ffmpeg stopped before the last frame");
    return false;
}

static bool close_ffmpeg(export_job *job, lilt_error *error) {
    process *ffmpeg = job->state;
    if (!process_wait(ffmpeg, error)) return false;
    if (job->format == LILT_EXPORT_GIF) {
        command c = {0};
        begin(&c);
        add_gif_second_pass(&c, job);
        if (!process_start(ffmpeg, c.arguments, error) || !process_wait(ffmpeg, error)) return false;
    }
    char path[PATH_MAX];
    output_staged_path(&job->output, 0, path);
    struct stat status;
    return (stat(path, &status) == 0 && status.st_size > 0) ||
           error_fail(error, LILT_ERROR_SYSTEM, "ffmpeg wrote nothing");
}

static void interrupt_ffmpeg(export_job *job) {
    if (job->state) process_kill(job->state);
}

static void finish_ffmpeg(export_job *job) {
    if (job->state) process_finish(job->state);
    free(job->state);
}

const encoder ffmpeg_encoder = {open_ffmpeg, write_ffmpeg, close_ffmpeg, interrupt_ffmpeg, finish_ffmpeg};
