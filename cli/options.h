// The command line's options, for every command.
#pragma once

#include <lilt/lilt.h>

// The sets that options come in. A command takes the common one and its own.
enum { FOR_ALL = 1, FOR_RENDER = 2, FOR_PROBE = 4, FOR_BENCH = 8, FOR_PLAY = 16 };

enum { MOST_FRAMES = 1000 * 1000 * 1000 };

typedef struct {
    uint64_t first, end; // up to but not `end`, which is 0 if it was left out
    bool given;
} frame_range;

typedef struct {
    double *items; // in rising order
    size_t count;
} time_list;

// A number that was not given is NaN, or 0 where 0 is not allowed.
typedef struct {
    char **inputs;
    int input_count;
    bool help, stats;
    lilt_document_desc document;
    uint32_t background;

    const char *record;

    const char *output;
    double time, duration, fps;
    frame_range frames;
    uint32_t quality;

    time_list times;

    uint32_t frame_count;
    const char *save_last;
} options;

// Reads what follows the command's name, and moves the inputs to the front of `arguments`. False after saying what is
// wrong. Either way the caller finishes the options.
bool options_init(options *o, unsigned sets, int count, char **arguments);
void options_finish(options *o);

typedef struct {
    unsigned set;
    const char *name, *letter; // with their dashes; the letter may be NULL
    // How the help shows it, or NULL for a switch, which sets a bool. A shell completes a|b as those words, OUT and
    // what starts with FILE as a file, and DIR as a folder.
    const char *value;
    const char *(*read)(const char *text, void *into); // returns NULL, or what it expected
    size_t offset;                                     // in the options
    const char *help;
} option;

// The next that is in one of the sets, or NULL. The first is the one after NULL.
const option *option_after(const option *previous, unsigned sets);
