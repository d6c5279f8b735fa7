// Prints the manual page, lilt(1), from the program's own tables of commands and options.
#include <stdio.h>
#include <string.h>

#include "commands.h"

// To roff, a dot or a quote may start a request, a backslash starts an escape and a bare dash is a hyphen.
static void print_text(const char *text, size_t length) {
    if (length > 0 && strchr(".'", *text)) fputs("\\&", stdout);
    for (const char *at = text; at < text + length; at++) {
        if (*at == '-' || *at == '\\') putchar('\\');
        putchar(*at == '\\' ? 'e' : *at);
    }
}

static void print_between(const char *before, const char *text, const char *after) {
    fputs(before, stdout);
    print_text(text, strlen(text));
    fputs(after, stdout);
}

// Prose is filled to the reader's width, and indented lines keep their layout.
static void print_lines(const char *text) {
    bool in_block = false;
    for (size_t length; *text; text += length + (text[length] == '\n')) {
        length = strcspn(text, "\n");
        bool is_indented = *text == ' ';
        if (is_indented != in_block) puts(is_indented ? ".PP\n.EX" : ".EE");
        in_block = is_indented;
        if (length == 0) fputs(".PP", stdout);
        print_text(text, length);
        putchar('\n');
    }
    if (in_block) puts(".EE");
}

static void print_options(unsigned set) {
    for (const option *row = NULL; (row = option_after(row, set));) {
        puts(".TP");
        if (row->letter) print_between("\\fB", row->letter, "\\fR, ");
        print_between("\\fB", row->name, "\\fR");
        if (row->value) print_between(" \\fI", row->value, "\\fR");
        print_between("\n", row->help, "\n");
    }
}

static void print_synopsis(void) {
    puts(".SH SYNOPSIS\n.nf");
    for (size_t i = 0; commands[i]; i++) {
        print_between("\\fBlilt ", commands[i]->name, "\\fR");
        print_between(" ", commands[i]->arguments, " [OPTIONS]\n");
    }
    puts("\\fBlilt \\-\\-help\\fR | \\fB\\-\\-version\\fR\n.fi");
}

int main(void) {
    puts(".TH LILT 1 \"\" \"Lilt " VERSION "\"\n.nr HY 0\n.nh\n.ad l\n.SH NAME\nlilt \\- " PROGRAM_SUMMARY);
    print_synopsis();
    print_between(".SH DESCRIPTION\n", "An input is " INPUT_KINDS ". Defaults are in parentheses.", "\n");
    puts(".SH COMMANDS");
    for (size_t i = 0; commands[i]; i++) {
        print_between(".SS ", commands[i]->name, "\n");
        print_between("", commands[i]->summary, ".\n.PP\n");
        print_lines(commands[i]->details);
        print_options(commands[i]->option_set);
    }
    puts(".SH OPTIONS OF EVERY COMMAND");
    print_options(FOR_ALL);
    puts(".SH EXIT STATUS\n" EXIT_STATUSES ".\n.SH EXAMPLES");
    print_lines(FIRST_EXAMPLES);
    puts(".SH FILES\nUnder the prefix that Lilt is installed in:\n"
         ".TP\n.I share/doc/lilt/\nthe whole manual, and examples\n"
         ".TP\n.I share/lilt/scene.schema.json\nthe JSON Schema of scene files, for editors");
    return fflush(stdout) != 0 || ferror(stdout);
}
