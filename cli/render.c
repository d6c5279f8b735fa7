// lilt render: a still, a sequence, an animation or raw frames.
#include <math.h>
#include <string.h>
#include <unistd.h>

#include "cli.h"
#include "progress.h"
#include "signals.h"

enum { DEFAULT_FPS = 60 };

static bool was_interrupted(void *user) {
    (void)user;
    return signal_was_caught();
}

static bool check_usage(const options *o, lilt_export_format *format) {
    lilt_error error;
    if (!o->output) return complain("render needs an output, such as -o still.png or -o film.mp4");
    if (!lilt_export_format_of(o->output, format, &error)) return complain_of(o->output, &error);
    bool has_length = o->frames.given || !isnan(o->duration);
    if (has_length && !isnan(o->time)) return complain("--time gives one frame, so it takes no --frames or --duration");
    if (has_length && *format == LILT_EXPORT_PNG)
        return complain("%s is one still: choose its frame with --time, or name a sequence as in f%%04d.png",
                        o->output);
    if (*format == LILT_EXPORT_RAW && isatty(STDOUT_FILENO))
        return complain("raw frames are not for a terminal: send them to a pipe or a file");
    return true;
}

// Which frames to draw: frame k is at `offset` + k * 1000 / fps.
typedef struct {
    uint64_t first, end;
    double fps, offset;
} schedule;

static bool plan(const options *o, lilt_export_format format, const lilt_document *document, schedule *s) {
    double usual_fps = format == LILT_EXPORT_GIF && !o->frames.given ? LILT_GIF_MAX_FPS : DEFAULT_FPS;
    *s = (schedule){.first = o->frames.first, .end = o->frames.end, .fps = o->fps > 0 ? o->fps : usual_fps};
    if (format == LILT_EXPORT_PNG || !isnan(o->time)) {
        s->end = 1;
        s->offset = isnan(o->time) ? 0 : o->time;
    }
    if (s->end) return true;

    const double rounding_error = 1e-6;
    double duration = isnan(o->duration) ? lilt_document_duration(document) : o->duration;
    double count = fmax(1, ceil(duration * s->fps / 1000 - rounding_error));
    if (count > MOST_FRAMES)
        return complain("%s: %g ms is more than the limit of %d frames", o->inputs[0], duration, MOST_FRAMES);
    s->end = (uint64_t)count;
    return s->first < s->end || complain("--frames starts past the end: %s has %.0f frames", o->inputs[0], count);
}

static double time_of_frame(schedule s, uint64_t k) {
    return s.offset + (double)k * 1000 / s.fps;
}

// `first` has no pixels unless the first frame is already drawn.
static bool export_frames(const options *o, lilt_document *document, schedule s, lilt_frame first) {
    lilt_export_desc desc = {.path = o->output,
                             .fps = s.fps,
                             .first_frame = s.first,
                             .quality = o->quality,
                             .opaque = lilt_document_background(document) >> 24 == 255,
                             .cancelled = was_interrupted};
    lilt_error error;
    lilt_export *exporter = lilt_export_create(&desc, &error);
    if (exporter && !record_input(o, document)) {
        lilt_export_destroy(exporter);
        return false;
    }
    progress bar = progress_start(s.end - s.first);
    bool drawn = true, written = exporter;
    for (uint64_t k = s.first; drawn && written && k < s.end; k++) {
        lilt_frame frame = first;
        drawn = (k == s.first && first.pixels) || draw_frame(document, time_of_frame(s, k), &frame, &error);
        written = drawn && lilt_export_add(exporter, &frame, &error);
        progress_update(&bar, k + 1 - s.first);
    }
    written = written && lilt_export_finish(exporter, &error);
    lilt_export_destroy(exporter);
    progress_clear(&bar);

    if (written) return true;
    if (signal_was_caught()) return complain("interrupted; %s was not written", o->output);
    return complain_of(!drawn ? o->inputs[0] : strcmp(o->output, "-") == 0 ? "standard output" : o->output, &error);
}

static exit_status render(const options *o) {
    lilt_export_format format = LILT_EXPORT_PNG;
    if (!check_usage(o, &format)) return STATUS_BAD_USAGE;
    lilt_document_desc desc = describe_input(o, o->inputs[0]);
    desc.steady_size = format != LILT_EXPORT_PNG && isnan(o->time);
    lilt_document *document = open_input(&desc);
    if (!document) return STATUS_FAILED;

    // The first frame is drawn while there is nothing to tidy, so that a signal can stop a slow still at once.
    schedule s;
    lilt_frame first = {0};
    lilt_error error;
    bool ok = plan(o, format, document, &s) &&
              (o->record || draw_frame(document, time_of_frame(s, s.first), &first, &error) ||
               complain_of(o->inputs[0], &error));
    if (format != LILT_EXPORT_RAW) catch_signals(); // raw frames leave nothing to tidy
    ok = ok && export_frames(o, document, s, first);
    ok = close_input(o, document) && ok;
    pass_signal_on();
    return ok ? STATUS_DONE : STATUS_FAILED;
}

const command render_command = {
    .name = "render",
    .arguments = "IN -o OUT",
    .summary = "Draw a scene, an SVG or a recording to an image, an animation or a video",
    .details = "IN is a scene (.json), an .svg or .svgz, a recording, or - for standard input. OUT is:\n"
               "  still.png   the frame at --time\n"
               "  f%04d.png   a file for each frame, numbered from 0\n"
               "  film.webp   an animation; also .gif, .mp4 and .webm, with ffmpeg\n"
               "  -           raw RGBA frames, not premultiplied, on standard output\n\n"
               "Examples:\n"
               "  lilt render logo.svg -o logo.png --width 1024\n"
               "  lilt render scene.json -o scene.mp4 --scale 2 --duration 5000\n",
    .option_set = FOR_RENDER,
    .run = render,
};
