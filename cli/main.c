// The lilt program: finds the command, reads its options and runs it.
#include <errno.h>
#include <signal.h>
#include <string.h>

#include "cli.h"

enum { HELP_COLUMN = 27 };

static void print_overview(FILE *to) {
    fputs("Lilt " PROGRAM_SUMMARY ".\n\nUsage: lilt COMMAND INPUT [OPTIONS]\n\nCommands:\n", to);
    for (size_t i = 0; commands[i]; i++) fprintf(to, "  %-8s %s\n", commands[i]->name, commands[i]->summary);
    fputs("\nExamples:\n" FIRST_EXAMPLES "\n"
          "`lilt COMMAND --help` lists a command's options; `lilt --version` gives the version.\n",
          to);
}

static void print_options(const char *heading, unsigned set) {
    printf("\n%s:\n", heading);
    for (const option *row = NULL; (row = option_after(row, set));) {
        int width = printf("  %s%s%s %s", row->letter ? row->letter : "", row->letter ? ", " : "", row->name,
                           row->value ? row->value : "");
        printf("%*s %s\n", HELP_COLUMN - width, "", row->help);
    }
}

static exit_status finish_printing(void) {
    bool ok = (fflush(stdout) == 0 && !ferror(stdout)) || complain("cannot write: %s", strerror(errno));
    return ok ? STATUS_DONE : STATUS_FAILED;
}

static exit_status print_help(const command *c) {
    printf("Usage: lilt %s %s [OPTIONS]\n\n%s.\n\n%s", c->name, c->arguments, c->summary, c->details);
    if (c->option_set) print_options("Options", c->option_set);
    print_options("Options of every command", FOR_ALL);
    puts("\nExit status: " EXIT_STATUSES ".");
    return finish_printing();
}

static bool check_inputs(const command *c, const options *o) {
    if (o->input_count == 0) return complain("%s needs an input: " INPUT_KINDS, c->name);
    return o->input_count == 1 || c->many_inputs ||
           complain("%s takes one input, but \"%s\" is a second", c->name, o->inputs[1]);
}

static exit_status run(const command *c, int count, char **arguments) {
    options o;
    exit_status status = STATUS_BAD_USAGE;
    bool understood = options_init(&o, FOR_ALL | c->option_set, count, arguments);
    if (understood && o.help)
        status = print_help(c);
    else if (understood && check_inputs(c, &o))
        status = c->run(&o);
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
        return finish_printing();
    }
    bool wants_help = strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0;
    if (wants_help && count == 2) {
        print_overview(stdout);
        return finish_printing();
    }
    const command *c = command_find(wants_help ? arguments[2] : word);
    if (!c) return STATUS_BAD_USAGE;
    return wants_help ? print_help(c) : run(c, count - 2, arguments + 2);
}
