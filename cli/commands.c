#include "commands.h"

#include <string.h>

#include "cli.h"

const command *const commands[] = {&render_command, &play_command, &check_command, &probe_command, &bench_command,
                                   &dump_command,   NULL};

const command *command_find(const char *name) {
    const char *known[COUNT_OF(commands)] = {0};
    for (size_t i = 0; commands[i]; i++) {
        known[i] = commands[i]->name;
        if (strcmp(name, known[i]) == 0) return commands[i];
    }
    complain_of_name("command", name, known, COUNT_OF(known));
    return NULL;
}
