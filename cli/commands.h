// The commands, and the words that --help and the manual page share.
#pragma once

#include "options.h"

#define PROGRAM_SUMMARY "draws animated scenes and SVG files"
#define INPUT_KINDS "a scene file, an SVG, a recording, or - for standard input"
#define EXIT_STATUSES "0 done, 1 bad input or a failed write, 2 bad usage"
#define FIRST_EXAMPLES                                  \
    "  lilt render logo.svg -o logo.png --width 1024\n" \
    "  lilt render scene.json -o scene.mp4\n"           \
    "  lilt play scene.json\n"

typedef enum { STATUS_DONE = 0, STATUS_FAILED = 1, STATUS_BAD_USAGE = 2 } exit_status;

typedef struct {
    const char *name, *arguments;
    const char *summary;
    const char *details; // lines of prose, and indented lines that keep their layout
    unsigned option_set; // its own, if it has one
    bool many_inputs;
    exit_status (*run)(const options *o);
} command;

extern const command render_command, check_command, probe_command, bench_command, play_command, dump_command;

// In the order of the help, and then NULL.
extern const command *const commands[];

// NULL after saying what is wrong.
const command *command_find(const char *name);
