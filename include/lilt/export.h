// Writing frames to image and video files. An export is used by one thread at a time.
//
// Frames are encoded on other threads while the caller draws the next. Everything is written in a hidden folder beside
// its destination and moved into place by lilt_export_finish, so an export that fails or is given up leaves nothing
// behind and harms no file.
#pragma once

#include <lilt/frame.h>

// A GIF counts time in hundredths of a second, and browsers slow down frames shorter than two. Frames past this rate
// are dropped.
#define LILT_GIF_MAX_FPS 50

typedef enum lilt_export_format {
    LILT_EXPORT_PNG = 0,          // one frame
    LILT_EXPORT_PNG_SEQUENCE = 1, // a file name with %d or %04d in it; %% is then a percent sign
    LILT_EXPORT_RAW = 2,          // "-": bytes in R, G, B, A order, not premultiplied, on standard output
    LILT_EXPORT_WEBP = 3,
    LILT_EXPORT_GIF = 4,  // through the ffmpeg program; on white
    LILT_EXPORT_MP4 = 5,  // through ffmpeg: H.264, on white; an odd side gains a pixel
    LILT_EXPORT_WEBM = 6, // through ffmpeg: VP9
} lilt_export_format;

// The format that a path asks for.
LILT_API bool lilt_export_format_of(const char *path, lilt_export_format *format, lilt_error *error);

typedef struct lilt_export_desc {
    const char *path;
    double fps;           // 60
    uint64_t first_frame; // its number in the whole animation, which names the files of a sequence
    uint32_t quality;     // 1..100, for WebP, MP4 and WebM; 90, but for WebP 100, which is lossless
    bool opaque;          // no frame has any transparency, so a WebM needs no alpha channel
    // Asked on the caller's thread, at each frame and while it waits. True fails the call.
    bool (*cancelled)(void *user);
    void *user;
} lilt_export_desc;

typedef struct lilt_export lilt_export;

// NULL on failure, as when the folder cannot be written to.
LILT_API lilt_export *lilt_export_create(const lilt_export_desc *desc, lilt_error *error);
// Takes the next frame, which has the size of the first, and is done with it on return. Blocks while the encoders are
// behind. A failure may be that of an earlier frame; after one, all that is left is to destroy the export.
LILT_API bool lilt_export_add(lilt_export *exporter, const lilt_frame *frame, lilt_error *error);
// Waits for the encoders and puts the result in place.
LILT_API bool lilt_export_finish(lilt_export *exporter, lilt_error *error);
// Gives the export up, if it was not finished.
LILT_API void lilt_export_destroy(lilt_export *exporter);

// Writes one frame to any of these formats.
LILT_API bool lilt_frame_save(const lilt_frame *frame, const char *path, lilt_error *error);
