// The lilt program: finds the command, reads its options and runs it.
#include <signal.h>
#include <string.h>

#include "cli.h"

static const command *const commands[] = {&render_command, &play_command,  &check_command,
                                          &probe_command,  &bench_command, &dump_command};

static void print_overview(FILE *to) {
    fputs("Lilt draws animated scenes and SVG files.\n\nUsage: lilt COMMAND INPUT [OPTIONS]\n\nCommands:\n", to);
    for (size_t i = 0; i < COUNT_OF(commands); i++) fprintf(to, "  %-8s %s\n", commands[i]->name, commands[i]->summary);
    fputs("\nExamples:\n"
          "  lilt render logo.svg -o logo.png --width 1024\n"
          "  lilt render scene.json -o scene.mp4\n"
          "  lilt play scene.json\n\n"
          "`lilt COMMAND --help` lists a command's options; `lilt --version` gives the version.\n",
          to);
}

static void print_help(const command *c) {
    printf("Usage: lilt %s %s [OPTIONS]\n\n%s.\n\n%s", c->name, c->arguments, c->summary, c->details);
    if (c->option_set) {
        puts("\nOptions:");
        options_describe(stdout, c->option_set);
    }
    puts("\nOptions of every command:");
    options_describe(stdout, FOR_ALL);
    puts("\nExit status: 0 done, 1 bad input or a failed write, 2 bad usage.");
}

static const command *find_command(const char *name) {
    const char *known[COUNT_OF(commands)];
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        known[i] = commands[i]->name;
        if (strcmp(name, known[i]) == 0) return commands[i];
    }
    complain_of_name("command", name, known, COUNT_OF(known));
    return NULL;
}

static bool check_inputs(const command *c, const options *o) {
    if (o->input_count == 0)
        return complain("%s needs an input: a scene file, an SVG, a recording, or - for standard input", c->name);
    return o->input_count == 1 || c->many_inputs ||
           complain("%s takes one input, but \"%s\" is a second", c->name, o->inputs[1]);
}

static exit_status run(const command *c, int count, char **arguments) {
    options o;
    exit_status status = STATUS_BAD_USAGE;
    bool understood = options_init(&o, FOR_ALL | c->option_set, count, arguments);
    if (understood && o.help) {
        print_help(c);
        status = STATUS_DONE;
    } else if (understood && check_inputs(c, &o)) {
        status = c->run(&o);
    }
    if (status == STATUS_BAD_USAGE)
        fprintf(stderr, "Usage: lilt %s %s [OPTIONS]; see `lilt %s --help`.\n", c->name, c->arguments, c->name);
    options_finish(&o);
    return status;
}

int main(int count, char **arguments) {
    // A closed pipe or a file past its size limit is then a failed write like any other.
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    if (count < 2) {
        print_overview(stderr);
        return STATUS_BAD_USAGE;
    }
    const char *word = arguments[1];
    if (strcmp(word, "--version") == 0) {
        puts("lilt " VERSION);
        return STATUS_DONE;
    }
    bool wants_help = strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0;
    if (wants_help && count == 2) {
        print_overview(stdout);
        return STATUS_DONE;
    }
    const command *c = find_command(wants_help ? arguments[2] : word);
    if (!c) return STATUS_BAD_USAGE;
    if (!wants_help) return run(c, count - 2, arguments + 2);
    print_help(c);
    return STATUS_DONE;
}
