// Prints the completion script for the shell that is named, from the program's own tables of commands and options.
#include <stdio.h>
#include <string.h>

#include "commands.h"

typedef enum { TAKES_NOTHING, TAKES_TEXT, TAKES_WORD, TAKES_FILE, TAKES_FOLDER } value_kind;

static value_kind kind_of(const option *row) {
    if (!row->value) return TAKES_NOTHING;
    if (strchr(row->value, '|')) return TAKES_WORD;
    if (strcmp(row->value, "OUT") == 0 || strncmp(row->value, "FILE", strlen("FILE")) == 0) return TAKES_FILE;
    return strcmp(row->value, "DIR") == 0 ? TAKES_FOLDER : TAKES_TEXT;
}

static const option *option_of(const command *c, const option *previous) {
    return option_after(previous, FOR_ALL | c->option_set);
}

static void print_words(const option *row) {
    for (const char *at = row->value; *at; at++) putchar(*at == '|' ? ' ' : *at);
}

// For use within single quotes. Each character that is `special` gets a backslash.
static void print_quoted(const char *text, const char *special) {
    for (; *text; text++) {
        if (strchr(special, *text)) putchar('\\');
        if (*text == '\'') fputs("'\\'", stdout); // closes the quotes, and the quote itself opens them again
        putchar(*text);
    }
}

static void print_bash_command(const command *c) {
    for (const option *row = NULL; (row = option_of(c, row));) {
        value_kind kind = kind_of(row);
        if (kind == TAKES_NOTHING) continue;
        printf("    %s:%s", c->name, row->name);
        if (row->letter) printf(" | %s:%s", c->name, row->letter);
        fputs(kind == TAKES_FILE     ? ") compopt -o default"
              : kind == TAKES_FOLDER ? ") compopt -o dirnames"
                                     : ")",
              stdout);
        if (kind == TAKES_WORD) {
            fputs(" words='", stdout);
            print_words(row);
            putchar('\'');
        }
        puts(" ;;");
    }
    printf("    %s:*) options='", c->name);
    for (const option *row = NULL; (row = option_of(c, row));) printf(" %s", row->name);
    puts("' ;;");
}

static void print_bash(void) {
    fputs("# Completion of lilt(1) for bash.\n"
          "_lilt() {\n"
          "    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} words='' options=''\n"
          "    # Bash splits --name=value into three words.\n"
          "    [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD - 2]}\n"
          "    [[ $word == = ]] && word=\n"
          "    local command=${COMP_WORDS[1]}\n"
          "    ((COMP_CWORD == 1)) && command=help\n"
          "    case $command:$before in\n"
          "    help:*) words='--help --version",
          stdout);
    for (size_t i = 0; commands[i]; i++) printf(" %s", commands[i]->name);
    puts("' ;;");
    for (size_t i = 0; commands[i]; i++) print_bash_command(commands[i]);
    puts("    esac\n"
         "    if [[ $options && $word == -* ]]; then words=$options; elif [[ $options ]]; then compopt -o default; fi\n"
         "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$word\")\n"
         "}\n"
         "complete -F _lilt lilt");
}

static void print_zsh_option(const option *row, const char *spelling, const char *value_mark) {
    static const char *const actions[] = {
        [TAKES_TEXT] = " ", [TAKES_WORD] = "(", [TAKES_FILE] = "_files", [TAKES_FOLDER] = "_files -/"};
    value_kind kind = kind_of(row);
    printf(" \\\n        '%s%s[", spelling, kind == TAKES_NOTHING ? "" : value_mark);
    print_quoted(row->help, "[]:\\");
    putchar(']');
    if (kind != TAKES_NOTHING) {
        putchar(':');
        print_quoted(row->value, ":");
        printf(":%s", actions[kind]);
    }
    if (kind == TAKES_WORD) {
        print_words(row);
        putchar(')');
    }
    putchar('\'');
}

static void print_zsh(void) {
    puts("#compdef lilt\nif ((CURRENT == 2)); then\n    local -a choices=(");
    for (size_t i = 0; commands[i]; i++) {
        printf("        '%s:", commands[i]->name);
        print_quoted(commands[i]->summary, "");
        puts("'");
    }
    puts("    )\n    _describe command choices\n    return\nfi\nshift words\n((CURRENT--))\ncase $words[1] in");
    for (size_t i = 0; commands[i]; i++) {
        printf("%s)\n    _arguments -S '%s:input:_files'", commands[i]->name, commands[i]->many_inputs ? "*" : "1");
        for (const option *row = NULL; (row = option_of(commands[i], row));) {
            print_zsh_option(row, row->name, "=");
            if (row->letter) print_zsh_option(row, row->letter, "");
        }
        puts("\n    ;;");
    }
    puts("esac");
}

static void print_fish_description(const char *text) {
    fputs(" -d '", stdout);
    print_quoted(text, "\\");
    puts("'");
}

static void print_fish_option(const command *c, const option *row) {
    static const char *const flags[] = {[TAKES_NOTHING] = "",
                                        [TAKES_TEXT] = " -x",
                                        [TAKES_WORD] = " -x -a '",
                                        [TAKES_FILE] = " -r",
                                        [TAKES_FOLDER] = " -x -a '(__fish_complete_directories)'"};
    printf("complete -c lilt -n '__fish_seen_subcommand_from %s' -l %s", c->name, row->name + strlen("--"));
    if (row->letter) printf(" -s %s", row->letter + strlen("-"));
    fputs(flags[kind_of(row)], stdout);
    if (kind_of(row) == TAKES_WORD) {
        print_words(row);
        putchar('\'');
    }
    print_fish_description(row->help);
}

static void print_fish(void) {
    puts("# Completion of lilt(1) for fish.");
    for (size_t i = 0; commands[i]; i++) {
        printf("complete -c lilt -n __fish_use_subcommand -f -a %s", commands[i]->name);
        print_fish_description(commands[i]->summary);
        for (const option *row = NULL; (row = option_of(commands[i], row));) print_fish_option(commands[i], row);
    }
}

int main(int count, char **arguments) {
    static const struct {
        const char *name;
        void (*print)(void);
    } shells[] = {{"bash", print_bash}, {"zsh", print_zsh}, {"fish", print_fish}};
    for (size_t i = 0; count == 2 && i < sizeof shells / sizeof *shells; i++) {
        if (strcmp(arguments[1], shells[i].name) != 0) continue;
        shells[i].print();
        return fflush(stdout) != 0 || ferror(stdout);
    }
    fputs("Usage: lilt_completion bash|zsh|fish\n", stderr);
    return STATUS_BAD_USAGE;
}
