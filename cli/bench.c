// lilt bench: how long frames take, from the step of the clock to finished pixels.
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cli.h"

enum { DEFAULT_FRAMES = 300, FPS = 60 };

// To a tenth of a microsecond.
static json_t *json_of_measure(double number) {
    return json_real(round(number * 1e4) / 1e4);
}

// The nearest rank.
static double percentile(const double *sorted, size_t count, double percent) {
    return sorted[(size_t)ceil(percent / 100 * (double)count) - 1];
}

// Not from getrusage, whose peak includes that of the program that started this one. 0 if it is unknown.
static double peak_megabytes(void) {
    static const char label[] = "VmHWM:";
    FILE *status = fopen("/proc/self/status", "re");
    if (!status) return 0;
    double kilobytes = 0;
    for (char line[LINE_MAX]; fgets(line, sizeof line, status);)
        if (strncmp(line, label, strlen(label)) == 0) kilobytes = strtod(line + strlen(label), NULL);
    fclose(status);
    return kilobytes / 1024;
}

static bool print_times(double load, double *times, uint32_t count, const lilt_frame *frame, json_t *device) {
    // The first frame builds everything, so it stands apart, unless it is the only one.
    double first = times[0], *rest = count > 1 ? times + 1 : times, total = 0;
    size_t rest_count = (size_t)(times + count - rest);
    sort_numbers(rest, rest_count);
    for (size_t i = 0; i < rest_count; i++) total += rest[i];
    json_t *line = json_pack("{si si si so so so so so so so}", "frames", (int)count, "width", frame->width, "height",
                             frame->height, "load_ms", json_of_measure(load), "first_ms", json_of_measure(first),
                             "mean_ms", json_of_measure(total / (double)rest_count), "p50_ms",
                             json_of_measure(percentile(rest, rest_count, 50)), "p99_ms",
                             json_of_measure(percentile(rest, rest_count, 99)), "max_ms",
                             json_of_measure(rest[rest_count - 1]), "peak_rss_mb", json_of_measure(peak_megabytes()));
    json_object_update(line, device);
    return print_json(stdout, line);
}

// Nothing for the CPU.
static json_t *json_of_device(lilt_scene *scene, uint32_t frames) {
    lilt_gl_info info;
    if (!lilt_gl_get_info(scene, &info, NULL)) return NULL;
    return json_pack("{ss so so}", "device", info.device, "draw_calls",
                     json_of_measure((double)info.draw_calls / frames), "passes",
                     json_of_measure((double)info.passes / frames));
}

// The GPU's pixels are finished where they are, without being read back.
static bool finish_frame(const options *o, lilt_document *document, double time, lilt_frame *frame, lilt_error *error) {
    if (o->document.scene.backend != LILT_BACKEND_GL) return draw_frame(document, time, frame, error);
    return lilt_document_advance(document, time, error) &&
           lilt_gl_render(lilt_document_scene(document), NULL, frame, error);
}

static bool save_last(const char *path, lilt_scene *scene, lilt_frame *frame) {
    lilt_error error;
    return ((frame->pixels || lilt_scene_render(scene, frame, &error)) && lilt_frame_save(frame, path, &error)) ||
           complain_of(path, &error);
}

static bool measure(const options *o, lilt_document *document, double load) {
    uint32_t count = o->frame_count ? o->frame_count : DEFAULT_FRAMES;
    double *times = calloc(count, sizeof *times);
    if (!times) return complain("out of memory");
    lilt_frame frame = {0};
    lilt_error error;
    bool ok = true;
    for (uint32_t k = 0; ok && k < count; k++) {
        double start = wall_time();
        ok = finish_frame(o, document, k * 1000.0 / FPS, &frame, &error) || complain_of(o->inputs[0], &error);
        times[k] = wall_time() - start;
    }
    lilt_scene *scene = lilt_document_scene(document);
    json_t *device = json_of_device(scene, count);
    ok = ok && (!o->save_last || save_last(o->save_last, scene, &frame)) &&
         print_times(load, times, count, &frame, device);
    json_decref(device);
    free(times);
    return ok;
}

static exit_status bench(const options *o) {
    lilt_export_format format;
    if (o->save_last && (!lilt_export_format_of(o->save_last, &format, NULL) || format != LILT_EXPORT_PNG)) {
        complain("--save-last: expected the name of a .png file, not \"%s\"", o->save_last);
        return STATUS_BAD_USAGE;
    }
    double start = wall_time();
    lilt_document_desc desc = describe_input(o, o->inputs[0]);
    lilt_document *document = open_input(&desc);
    if (!document) return STATUS_FAILED;
    bool ok = record_input(o, document) && measure(o, document, wall_time() - start);
    ok = close_input(o, document) && ok;
    return ok ? STATUS_DONE : STATUS_FAILED;
}

const command bench_command = {
    .name = "bench",
    .arguments = "IN",
    .summary = "Time the frames of a scene, an SVG or a recording",
    .details = "Draws the 60 fps timeline into memory as fast as it can, and prints one JSON line:\n"
               "load_ms, first_ms (frame 0), mean_ms, p50_ms, p99_ms and max_ms (the other frames,\n"
               "from the step of the clock to finished pixels) and peak_rss_mb. With --backend gl\n"
               "it waits for the GPU, and adds the device and a frame's mean draw_calls and passes.\n",
    .option_set = FOR_BENCH,
    .run = bench,
};
