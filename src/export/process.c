#include "export/process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/ascii.h"

enum { LAST_WORDS = 400, PIPE_BYTES = 1 << 20 };

void process_init(process *p) {
    *p = (process){.input = -1, .log = -1, .lock = PTHREAD_MUTEX_INITIALIZER};
}

static void close_once(int *descriptor) {
    if (*descriptor >= 0) close(*descriptor);
    *descriptor = -1;
}

void process_finish(process *p) {
    process_kill(p);
    if (p->id) process_wait(p, NULL);
    close_once(&p->input);
    close_once(&p->log);
    pthread_mutex_destroy(&p->lock);
}

// In a process group of its own, a Ctrl-C reaches it only through us, and killing it kills whatever it started.
static int spawn(process *p, const char *const *arguments, int input) {
    posix_spawn_file_actions_t files;
    posix_spawnattr_t attributes;
    sigset_t none;
    sigemptyset(&none);
    posix_spawn_file_actions_init(&files);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
    int failure = posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    if (!failure) failure = posix_spawn_file_actions_adddup2(&files, p->log, STDOUT_FILENO);
    if (!failure) failure = posix_spawn_file_actions_adddup2(&files, p->log, STDERR_FILENO);

    pthread_mutex_lock(&p->lock);
    if (p->killed) failure = ECANCELED;
    if (!failure) failure = posix_spawnp(&p->id, p->name, &files, &attributes, (char *const *)arguments, environ);
    pthread_mutex_unlock(&p->lock);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return failure;
}

bool process_start(process *p, const char *const *arguments, lilt_error *error) {
    p->name = arguments[0];
    close_once(&p->log);
    p->log = memfd_create(p->name, MFD_CLOEXEC);
    int ends[2] = {-1, -1};
    int failure = p->log < 0 || pipe2(ends, O_CLOEXEC) != 0 ? errno : spawn(p, arguments, ends[0]);
    close_once(&ends[0]);
    p->input = ends[1];
    if (failure)
        return error_fail(error, failure == ENOENT ? LILT_ERROR_UNSUPPORTED : LILT_ERROR_SYSTEM, "cannot run %s: %s",
                          p->name, strerror(failure));
    fcntl(p->input, F_SETPIPE_SZ, PIPE_BYTES); // only for speed
    return true;
}

// The end of the log, on one line.
static void read_last_words(const process *p, char *words) {
    off_t size = lseek(p->log, 0, SEEK_END);
    ssize_t length = pread(p->log, words, LAST_WORDS - 1, size < LAST_WORDS ? 0 : size - (LAST_WORDS - 1));
    while (length > 0 && ascii_is_space(words[length - 1])) length--;
    words[length > 0 ? length : 0] = '\0';
    for (char *at = words; (at = strpbrk(at, "\r\n"));) *at = ' ';
}

bool process_wait(process *p, lilt_error *error) {
    close_once(&p->input);
    // It is reaped under the lock, so that process_kill never signals an id that has passed to another process.
    siginfo_t exit = {0};
    while (waitid(P_PID, (id_t)p->id, &exit, WEXITED | WNOWAIT) != 0 && errno == EINTR) continue;
    pthread_mutex_lock(&p->lock);
    waitpid(p->id, NULL, WNOHANG);
    p->id = 0;
    pthread_mutex_unlock(&p->lock);

    char words[LAST_WORDS];
    read_last_words(p, words);
    if (exit.si_code == CLD_KILLED || exit.si_code == CLD_DUMPED)
        return error_fail(error, LILT_ERROR_SYSTEM, "%s was stopped: %s", p->name, strsignal(exit.si_status));
    // ffmpeg before 6.1 exits with 0 when the disk fills up as it closes a file.
    if (exit.si_status == 0 && !strstr(words, "Error ")) return true;
    return error_fail(error, LILT_ERROR_SYSTEM, "%s failed with status %d%s%s", p->name, exit.si_status,
                      words[0] ? ": " : "", words);
}

void process_kill(process *p) {
    pthread_mutex_lock(&p->lock);
    p->killed = true;
    if (p->id) kill(-p->id, SIGKILL);
    pthread_mutex_unlock(&p->lock);
}
