// A temporary working directory for a test, with files and shell commands in it.
#pragma once

#include "base/error.h"
#include "base/file.h"
#include "support/test.h"

// A cmocka set-up and tear-down. In between, the working directory is empty and `lilt` is the program just built.
int scratch_enter(void **state);
int scratch_leave(void **state);
#define scratch_test(test) cmocka_unit_test_setup_teardown(test, scratch_enter, scratch_leave)

void scratch_write(const char *name, const char *text);
// The caller frees the data.
lilt_bytes scratch_read(const char *name);

typedef struct {
    int status;         // 128 + the signal, if one ended it
    char printed[8192]; // the start of standard output and standard error together
} shell_result;

PRINTF_LIKE(1) shell_result shell_run(const char *format, ...);

// Runs a command that must exit with `status` and print `text` somewhere.
#define assert_shell(status, text, ...) check_shell(shell_run(__VA_ARGS__), status, text, __FILE__, __LINE__)
void check_shell(shell_result result, int status, const char *text, const char *file, int line);

// The working directory must hold these names and no others, hidden ones included. They are sorted, a space after each.
#define assert_files(names) assert_string_equal(shell_run("LC_ALL=C ls -A | tr '\\n' ' '").printed, names)

// JSON with ' for ", which is easier to read in C. The caller frees it.
char *json_from_quotes(const char *text);
void scratch_write_json(const char *name, const char *text);
