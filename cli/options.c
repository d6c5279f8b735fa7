// One table gives each option its name, its reader and its line of help. The manual page and the shells'
// completions are made from it too.
#include "options.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cli.h"

enum { MOST_THREADS = 256, MOST_FPS = 1000, MOST_QUALITY = 100 };

// Reads a decimal number that is 0 or more, and moves past it.
static bool scan_number(const char **text, double *number) {
    char digits[64], *end;
    snprintf(digits, sizeof digits, "%.*s", (int)strspn(*text, "0123456789.eE+-"), *text);
    *number = strtod(digits, &end);
    *text += end - digits;
    return end != digits && isfinite(*number) && *number >= 0;
}

static bool scan_count(const char **text, uint64_t *count) {
    double number;
    if (!scan_number(text, &number) || number != floor(number) || number > MOST_FRAMES) return false;
    *count = (uint64_t)number;
    return true;
}

static const char *read_text(const char *text, void *into) {
    *(const char **)into = text;
    return *text ? NULL : "a name";
}

static const char *read_milliseconds(const char *text, void *into) {
    return scan_number(&text, into) && !*text ? NULL : "a number of milliseconds, 0 or more";
}

static const char *read_positive(const char *text, void *into) {
    return scan_number(&text, into) && !*text && *(double *)into > 0 ? NULL : "a number above 0";
}

static const char *read_fps(const char *text, void *into) {
    return !read_positive(text, into) && *(double *)into <= MOST_FPS ? NULL : "a number above 0, up to 1000";
}

static bool read_up_to(const char *text, uint32_t *into, uint32_t most) {
    uint64_t count = 0;
    bool ok = scan_count(&text, &count) && !*text && count >= 1 && count <= most;
    *into = (uint32_t)count;
    return ok;
}

static const char *read_frame_count(const char *text, void *into) {
    return read_up_to(text, into, MOST_FRAMES) ? NULL : "a whole number above 0";
}

static const char *read_threads(const char *text, void *into) {
    return read_up_to(text, into, MOST_THREADS) ? NULL : "a whole number from 1 to 256";
}

static const char *read_quality(const char *text, void *into) {
    return read_up_to(text, into, MOST_QUALITY) ? NULL : "a whole number from 1 to 100";
}

static const char *read_size(const char *text, void *into) {
    lilt_scene_desc *scene = into;
    bool ok = scan_number(&text, &scene->width) && scene->width > 0 && (*text == 'x' || *text == 'X') &&
              !read_positive(text + 1, &scene->height);
    return ok ? NULL : "a width and a height, such as 1920x1080";
}

static const char *read_range(const char *text, void *into) {
    frame_range *range = into;
    *range = (frame_range){.given = true};
    bool ok = (*text == ':' || scan_count(&text, &range->first)) && *text++ == ':' &&
              (!*text || (scan_count(&text, &range->end) && !*text && range->end > range->first));
    return ok ? NULL : "A:B, with A below B, such as 0:60";
}

static const char *read_times(const char *text, void *into) {
    time_list *times = into;
    free(times->items);
    *times = (time_list){.items = calloc(strlen(text) + 1, sizeof *times->items)};
    if (!times->items) return "a list that fits in memory";
    do {
        text += strspn(text, " ");
        if (!scan_number(&text, &times->items[times->count++]) || (*text && *text != ','))
            return "milliseconds with commas between, such as 0,100,250";
    } while (*text++);
    sort_numbers(times->items, times->count);
    return NULL;
}

static const char *read_background(const char *text, void *into) {
    options *o = into;
    o->document.background = &o->background;
    return lilt_color_parse(text, &o->background, NULL) ? NULL : "a CSS colour, such as white or '#0f172a'";
}

static const char *read_backend(const char *text, void *into) {
    bool is_gl = strcmp(text, "gl") == 0;
    *(lilt_backend_type *)into = is_gl ? LILT_BACKEND_GL : LILT_BACKEND_CPU;
    return is_gl || strcmp(text, "cpu") == 0 ? NULL : "cpu or gl";
}

static const char *read_presenter(const char *text, void *into) {
    bool is_inline = strcmp(text, "inline") == 0;
    *(lilt_presenter_type *)into = is_inline ? LILT_PRESENTER_INLINE : LILT_PRESENTER_THREAD;
    return is_inline || strcmp(text, "thread") == 0 ? NULL : "thread or inline";
}

#define AT(member) offsetof(options, member)
#define SCENE(member) AT(document.scene.member)

// clang-format off
static const option table[] = {
    {FOR_RENDER, "--output", "-o", "OUT", read_text, AT(output), "where to write"},
    {FOR_RENDER, "--time", NULL, "MS", read_milliseconds, AT(time), "write the one frame at this time (0 for a still)"},
    {FOR_RENDER, "--fps", NULL, "N", read_fps, AT(fps), "frames a second (60; 50 for a GIF)"},
    {FOR_RENDER, "--duration", NULL, "MS", read_milliseconds, AT(duration), "how long (the file's, or until its motion ends)"},
    {FOR_RENDER, "--frames", NULL, "A:B", read_range, AT(frames), "from A up to but not B; frame k is at k*1000/fps"},
    {FOR_RENDER, "--quality", NULL, "1..100", read_quality, AT(quality), "of MP4, WebM (90) and WebP (100, lossless)"},
    {FOR_PROBE, "--times", NULL, "T,T,...", read_times, AT(times), "when to look, in milliseconds"},
    {FOR_BENCH, "--frames", NULL, "N", read_frame_count, AT(frame_count), "how many to draw (300)"},
    {FOR_BENCH, "--save-last", NULL, "FILE.png", read_text, AT(save_last), "keep the last frame"},
    {FOR_RENDER | FOR_PLAY | FOR_BENCH, "--record", NULL, "FILE", read_text, AT(record), "keep the command stream, to replay"},
    {FOR_ALL, "--size", NULL, "WxH", read_size, AT(document.scene), "replace the logical size; an SVG is fitted to it"},
    {FOR_ALL, "--width", NULL, "W", read_positive, SCENE(width), "replace the width, keeping the aspect ratio"},
    {FOR_ALL, "--scale", NULL, "F", read_positive, SCENE(density), "device pixels to a logical one (1)"},
    {FOR_ALL, "--background", NULL, "COLOUR", read_background, 0, "replace the background"},
    {FOR_ALL, "--root", NULL, "DIR", read_text, SCENE(root), "the input may use files under DIR (its own folder)"},
    {FOR_ALL, "--reduced-motion", NULL, NULL, NULL, AT(document.reduced_motion), "run no timelines"},
    {FOR_ALL, "--backend", NULL, "cpu|gl", read_backend, SCENE(backend), "what draws (cpu; a real GPU in a window)"},
    {FOR_ALL, "--threads", NULL, "N", read_threads, SCENE(threads), "how many threads draw (one a core)"},
    {FOR_ALL, "--presenter", NULL, "thread|inline", read_presenter, SCENE(presenter), "whose thread runs motion (thread)"},
    {FOR_ALL, "--no-damage", NULL, NULL, NULL, SCENE(no_damage), "repaint everything in each frame"},
    {FOR_ALL, "--no-cache", NULL, NULL, NULL, SCENE(no_cache), "keep nothing between frames"},
    {FOR_ALL, "--stats", NULL, NULL, NULL, AT(stats), "print counters as JSON on standard error"},
    {FOR_ALL, "--help", "-h", NULL, NULL, AT(help), "show the command's help"},
};
// clang-format on

static bool spells(const char *name, const char *argument, size_t length) {
    return name && strlen(name) == length && strncmp(name, argument, length) == 0;
}

static const option *find_option(unsigned sets, const char *argument, size_t length) {
    const char *known[COUNT_OF(table)] = {0};
    for (const option *row = NULL; (row = option_after(row, sets));) {
        if (spells(row->name, argument, length) || spells(row->letter, argument, length)) return row;
        known[row - table] = row->name;
    }
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)length, argument);
    complain_of_name("option", name, known, COUNT_OF(known));
    return NULL;
}

// Reads the option at arguments[*index], whose value follows an equals sign or is the next argument.
static bool read_option(options *o, unsigned sets, int count, char **arguments, int *index) {
    const char *argument = arguments[*index];
    size_t length = strcspn(argument, "=");
    const option *found = find_option(sets, argument, length);
    if (!found) return false;
    void *into = (char *)o + found->offset;
    const char *text = argument[length] ? argument + length + 1 : NULL;
    if (!found->value) {
        *(bool *)into = true;
        return !text || complain("%s takes no value", found->name);
    }
    if (!text && *index + 1 == count) return complain("%s needs a value: %s", found->name, found->value);
    if (!text) text = arguments[++*index];
    const char *expected = found->read(text, into);
    return !expected || complain("%s: expected %s, not \"%s\"", found->name, expected, text);
}

bool options_init(options *o, unsigned sets, int count, char **arguments) {
    *o = (options){.inputs = arguments, .time = NAN, .duration = NAN};
    bool only_inputs = false, has_size = false, has_width = false;
    for (int i = 0; i < count; i++) {
        const char *argument = arguments[i];
        if (only_inputs || argument[0] != '-' || !argument[1]) {
            o->inputs[o->input_count++] = arguments[i];
        } else if (strcmp(argument, "--") == 0) {
            only_inputs = true;
        } else {
            has_size |= spells("--size", argument, strcspn(argument, "="));
            has_width |= spells("--width", argument, strcspn(argument, "="));
            if (!read_option(o, sets, count, arguments, &i)) return false;
        }
    }
    return !(has_size && has_width) || complain("give --size or --width, not both");
}

void options_finish(options *o) {
    free(o->times.items);
}

const option *option_after(const option *previous, unsigned sets) {
    for (const option *row = previous ? previous + 1 : table; row < table + COUNT_OF(table); row++)
        if (row->set & sets) return row;
    return NULL;
}
