// lilt dump: a recording as JSON.
#include "cli.h"

static exit_status dump(const options *o) {
    lilt_document_desc desc = describe_input(o, o->inputs[0]);
    lilt_document *document = open_input(&desc);
    if (!document) return STATUS_FAILED;
    const lilt_replay *replay = lilt_document_replay(document);
    lilt_error error;
    bool ok = replay ? lilt_replay_dump(replay, stdout, &error) || complain_of("standard output", &error)
                     : complain("%s is not a recording; --record makes one", o->inputs[0]);
    close_input(o, document);
    return ok ? STATUS_DONE : STATUS_FAILED;
}

const command dump_command = {
    .name = "dump",
    .arguments = "RECORDING",
    .summary = "Print a recording as JSON",
    .details = "Prints one JSON object, with each frame and each command on a line of its own.\n",
    .run = dump,
};
