#include "cli.h"

#include <errno.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

enum { JSON_DIGITS = 15 }; // as many as a double keeps of any decimal

bool complain(const char *format, ...) {
    char line[PATH_MAX + sizeof(lilt_error)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    // A message may quote a file, whose control characters must not reach the terminal.
    for (char *at = line; *at; at++)
        if ((unsigned char)*at < ' ') *at = '?';
    fprintf(stderr, "lilt: %s\n", line);
    return false;
}

const char *name_in_folder(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static const char *name_of_input(const char *path) {
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

bool complain_of(const char *file, const lilt_error *error) {
    return complain("%s: %s%s%s", name_of_input(file), error->place, error->place[0] ? ": " : "", error->message);
}

bool complain_of_name(const char *what, const char *name, const char *const *known, size_t count) {
    lilt_error error;
    lilt_error_unknown_name(&error, what, name, known, count);
    return complain("%s", error.message);
}

// A message about an SVG starts with its file's name, which is no news when that is the input.
static void print_log(void *path, const char *message) {
    const char *name = name_in_folder(path);
    size_t length = strlen(name);
    if (strncmp(message, name, length) == 0 && strncmp(message + length, ": ", 2) == 0) message += length + 2;
    complain("%s: warning: %s", name_of_input(path), message);
}

lilt_document_desc describe_input(const options *o, const char *path) {
    lilt_document_desc desc = o->document;
    desc.path = path;
    desc.scene.log = print_log;
    desc.scene.log_user = (void *)path;
    return desc;
}

lilt_document *open_input(const lilt_document_desc *desc) {
    lilt_error error;
    lilt_document *document = lilt_document_open(desc, &error);
    if (!document) complain_of(desc->path, &error);
    return document;
}

void print_stats(lilt_stats stats) {
#define COUNTER(name) #name, (json_int_t)stats.name
    print_json(stderr, json_pack("{sIsIsIsIsIsIsIsIsIsIsI}", COUNTER(app_frames), COUNTER(render_frames),
                                 COUNTER(layout_passes), COUNTER(shaped_paragraphs), COUNTER(batches),
                                 COUNTER(cache_invalidations), COUNTER(cache_hits), COUNTER(cache_misses),
                                 COUNTER(cache_bytes), COUNTER(offscreen_layers), COUNTER(pixels_painted)));
#undef COUNTER
}

static bool are_one_file(const char *a, const char *b) {
    struct stat first, second;
    if (strcmp(a, b) == 0) return true; // even if it does not exist yet
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool record_input(const options *o, lilt_document *document) {
    if (!o->record) return true;
    if (are_one_file(o->record, o->inputs[0])) return complain("--record: %s is the input", o->record);
    const char *output = o->output ? o->output : o->save_last;
    if (output && are_one_file(o->record, output)) return complain("--record: %s is the output", o->record);
    lilt_scene *scene = lilt_document_scene(document);
    lilt_error error;
    if (!lilt_scene_start_recording(scene, o->record, &error)) return complain_of(o->record, &error);
    // A recording's time 0 is its first commit, which must not wait until the clock has moved on.
    return lilt_scene_commit(scene, &error) || complain_of(o->inputs[0], &error);
}

bool close_input(const options *o, lilt_document *document) {
    lilt_error error;
    bool ok = lilt_scene_stop_recording(lilt_document_scene(document), &error) || complain_of(o->record, &error);
    if (o->stats) print_stats(lilt_scene_stats(lilt_document_scene(document)));
    lilt_document_destroy(document);
    return ok;
}

bool draw_frame(lilt_document *document, double time, lilt_frame *frame, lilt_error *error) {
    return lilt_document_advance(document, time, error) &&
           lilt_scene_render(lilt_document_scene(document), frame, error);
}

json_t *json_of_number(double number) {
    if (!isfinite(number)) return json_null();
    return number == floor(number) && fabs(number) < 0x1p53 ? json_integer((json_int_t)number) : json_real(number);
}

bool print_json(FILE *to, json_t *json) {
    if (!json) return complain("out of memory");
    bool ok = json_dumpf(json, to, JSON_COMPACT | JSON_REAL_PRECISION(JSON_DIGITS)) == 0 && fputc('\n', to) != EOF &&
              fflush(to) == 0;
    if (!ok) complain("cannot write: %s", strerror(errno));
    json_decref(json);
    return ok;
}

double wall_time(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int compare_numbers(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

void sort_numbers(double *numbers, size_t count) {
    qsort(numbers, count, sizeof *numbers, compare_numbers);
}
