// lilt check: every error of every input.
#include "cli.h"

static void print_error(void *path, const lilt_error *error) {
    complain_of(path, error);
}

static exit_status check(const options *o) {
    exit_status status = STATUS_DONE;
    for (int i = 0; i < o->input_count; i++) {
        lilt_document_desc desc = describe_input(o, o->inputs[i]);
        if (!lilt_document_check(&desc, print_error, o->inputs[i])) status = STATUS_FAILED;
    }
    if (o->stats) print_stats((lilt_stats){0}); // nothing was drawn
    return status;
}

const command check_command = {
    .name = "check",
    .arguments = "IN...",
    .summary = "Report every error in scene files and SVGs, and draw nothing",
    .details = "Plays each script to its end, and loads the fonts and images that are used.\n"
               "Errors go to standard error, one a line. A sound file prints nothing.\n",
    .many_inputs = true,
    .run = check,
};
