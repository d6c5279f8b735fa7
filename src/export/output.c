#include "export/output.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/ascii.h"
#include "base/file_name.h"

enum { COPY_BLOCK = 16 << 10, LONGEST_NUMBER = 99 };

bool output_fail(lilt_error *error) {
    return error_fail(error, LILT_ERROR_SYSTEM, "cannot write: %s", strerror(errno));
}

static bool write_until_done(int descriptor, const void *bytes, size_t size, lilt_error *error) {
    for (const char *at = bytes, *end = at + size; at < end;) {
        ssize_t written = write(descriptor, at, (size_t)(end - at));
        if (written >= 0)
            at += written;
        else if (errno != EAGAIN || poll(&(struct pollfd){.fd = descriptor, .events = POLLOUT}, 1, -1) < 0)
            return output_fail(error);
    }
    return true;
}

// A pipe without a reader raises SIGPIPE, which would end the host program. So the signal is held back and then taken,
// unless the host had one waiting already.
bool write_fully(int descriptor, const void *bytes, size_t size, lilt_error *error) {
    sigset_t broken_pipe, usual, waiting;
    sigemptyset(&broken_pipe);
    sigaddset(&broken_pipe, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &broken_pipe, &usual);
    sigpending(&waiting);
    bool ok = write_until_done(descriptor, bytes, size, error);
    if (!sigismember(&waiting, SIGPIPE)) sigtimedwait(&broken_pipe, NULL, &(struct timespec){0});
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
    return ok;
}

// A width must start with 0, so that the "%20d" of "my%20design.png" is part of a plain name.
int find_number_slots(const char *path, number_slot *slot) {
    int count = 0;
    for (const char *at = file_name_of(path); (at = strchr(at, '%')); at += at[1] == '%' ? 2 : 1) {
        const char *end = at + 1;
        int digits = 0;
        for (; at[1] == '0' && ascii_is_digit(*end) && digits <= LONGEST_NUMBER; end++)
            digits = 10 * digits + (*end - '0');
        if (*end != 'd' || digits > LONGEST_NUMBER) continue;
        *slot = (number_slot){(size_t)(at - path), (size_t)(end + 1 - at), digits};
        count++;
    }
    return count;
}

static void numbered_path(const char *pattern, uint64_t number, char *path) {
    number_slot slot = {0};
    find_number_slots(pattern, &slot);
    for (const char *at = pattern, *name = file_name_of(pattern); *at;) {
        if (at == pattern + slot.start) {
            path += snprintf(path, LONGEST_NUMBER + 1, "%0*" PRIu64, slot.digits, number);
            at += slot.length;
        } else {
            *path++ = *at;
            at += at >= name && at[0] == '%' && at[1] == '%' ? 2 : 1;
        }
    }
    *path = '\0';
}

typedef struct {
    char path[PATH_MAX]; // with links followed, so that it is the file that is replaced and not the link
    bool exists;
    bool is_stream; // a device or a pipe, which is written to and never replaced
    mode_t mode;
} destination;

static bool find_destination(const output *out, uint64_t number, destination *to, lilt_error *error) {
    char numbered[PATH_MAX];
    if (out->numbered) numbered_path(out->path, number, numbered);
    const char *path = out->numbered ? numbered : out->path;

    struct stat status = {0};
    to->exists = stat(path, &status) == 0;
    if (!to->exists && errno != ENOENT) return output_fail(error);
    to->is_stream = to->exists && !S_ISREG(status.st_mode);
    to->mode = status.st_mode & ACCESSPERMS;
    if (S_ISDIR(status.st_mode)) return error_fail(error, LILT_ERROR_SYSTEM, "cannot write: %s is a folder", path);
    if (to->exists && access(path, W_OK) != 0) return output_fail(error);
    if (to->exists && !to->is_stream) return realpath(path, to->path) || output_fail(error);
    snprintf(to->path, sizeof to->path, "%s", path);
    return true;
}

static bool make_folder(output *out, const char *beside, lilt_error *error) {
    char folder[sizeof out->folder];
    int length = (int)(file_name_of(beside) - beside);
    if (snprintf(folder, sizeof folder, "%.*s.lilt-XXXXXX", length, beside) >= (int)sizeof folder)
        return error_fail(error, LILT_ERROR_LIMIT, "the path is too long");
    if (mkdtemp(folder)) return memcpy(out->folder, folder, sizeof folder);
    if (errno != ENOENT) return output_fail(error);
    return error_fail(error, LILT_ERROR_SYSTEM, "cannot write: there is no folder %.*s", length, beside);
}

bool output_init(output *out, const char *path, bool numbered, lilt_error *error) {
    if (strlen(path) + LONGEST_NUMBER >= sizeof out->path)
        return error_fail(error, LILT_ERROR_LIMIT, "the path is too long");
    snprintf(out->path, sizeof out->path, "%s", path);
    out->numbered = numbered;
    if (numbered) return make_folder(out, path, error);
    destination to;
    return find_destination(out, 0, &to, error) && make_folder(out, to.is_stream ? P_tmpdir "/" : to.path, error);
}

void output_finish(output *out) {
    if (!out->folder[0] || rmdir(out->folder) == 0) return;
    DIR *folder = opendir(out->folder);
    if (!folder) return;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (entry->d_name[0] != '.') unlinkat(dirfd(folder), entry->d_name, 0);
    closedir(folder);
    rmdir(out->folder);
}

void output_scratch_path(const output *out, const char *name, char *path) {
    snprintf(path, PATH_MAX, "%s/%s", out->folder, name);
}

void output_staged_path(const output *out, uint64_t number, char *path) {
    snprintf(path, PATH_MAX, "%s/%" PRIu64, out->folder, number);
}

static bool copy_to_stream(const char *from, const char *to, lilt_error *error) {
    int source = open(from, O_RDONLY | O_CLOEXEC);
    int stream = source < 0 ? -1 : open(to, O_WRONLY | O_CLOEXEC);
    bool ok = stream >= 0 || output_fail(error);
    char block[COPY_BLOCK];
    for (ssize_t size; ok && (size = read(source, block, sizeof block)) != 0;)
        ok = size > 0 ? write_fully(stream, block, (size_t)size, error) : output_fail(error);
    if (stream >= 0) close(stream);
    if (source >= 0) close(source);
    return ok;
}

static bool publish(const char *staged, const destination *to, lilt_error *error) {
    if (to->is_stream) return copy_to_stream(staged, to->path, error);
    if (to->exists) chmod(staged, to->mode);
    return rename(staged, to->path) == 0 || output_fail(error);
}

bool output_publish(const output *out, uint64_t first, uint64_t end, lilt_error *error) {
    destination to;
    // Whatever would refuse a file is looked for before any is replaced.
    for (uint64_t number = first; number < end; number++)
        if (!find_destination(out, number, &to, error)) return false;
    for (uint64_t number = first; number < end; number++) {
        char staged[PATH_MAX];
        output_staged_path(out, number, staged);
        if (!find_destination(out, number, &to, error) || !publish(staged, &to, error)) return false;
    }
    return true;
}
