#include "support/scratch.h"

#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_OPEN_FOLDERS = 8, SIGNAL_STATUS = 128 };

int scratch_enter(void **state) {
    char *folder = *state = strdup(P_tmpdir "/lilt-test-XXXXXX");
    return folder && mkdtemp(folder) ? chdir(folder) : -1;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *position) {
    (void)status, (void)type, (void)position;
    return remove(path);
}

int scratch_leave(void **state) {
    int failed = chdir("/") || nftw(*state, remove_entry, MOST_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    free(*state);
    return failed;
}

void scratch_write(const char *name, const char *text) {
    FILE *file = fopen(name, "wb");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

lilt_bytes scratch_read(const char *name) {
    lilt_bytes bytes = {0};
    FILE *file = fopen(name, "rb");
    assert_non_null(file);
    assert_true(file_read_all(file, &bytes, NULL));
    fclose(file);
    return bytes;
}

shell_result shell_run(const char *format, ...) {
    char command[4096];
    int start = snprintf(command, sizeof command, "exec 2>&1 </dev/null; PATH=\"%s:$PATH\"; ", BUILD_FOLDER);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command + start, sizeof command - (size_t)start, format, arguments);
    va_end(arguments);

    shell_result result = {0};
    FILE *pipe = popen(command, "r");
    assert_non_null(pipe);
    size_t length = fread(result.printed, 1, sizeof result.printed - 1, pipe);
    result.printed[length] = '\0';
    while (fgetc(pipe) != EOF) continue;
    int status = pclose(pipe);
    result.status = WIFEXITED(status) ? WEXITSTATUS(status) : SIGNAL_STATUS + WTERMSIG(status);
    return result;
}

void check_shell(shell_result result, int status, const char *text, const char *file, int line) {
    if (result.status == status && strstr(result.printed, text)) return;
    print_error("expected status %d and \"%s\", got %d and:\n%s\n", status, text, result.status, result.printed);
    _fail(file, line);
}

char *json_from_quotes(const char *text) {
    char *json = strdup(text);
    for (char *at = json; at && (at = strchr(at, '\''));) *at = '"';
    return json;
}

void scratch_write_json(const char *name, const char *text) {
    char *json = json_from_quotes(text);
    scratch_write(name, json);
    free(json);
}
