#include "base/file.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>

#include <lilt/limits.h>

#include "base/array.h"
#include "base/error.h"

enum { READ_STEP = 1 << 16 };

static bool fail_with_errno(lilt_error *error) {
    return error_fail(error, errno == ENOMEM ? LILT_ERROR_MEMORY : LILT_ERROR_SYSTEM, "%s", strerror(errno));
}

bool file_check_size(size_t size, lilt_error *error) {
    return size <= LILT_MAX_FILE_BYTES ||
           error_fail(error, LILT_ERROR_LIMIT, "larger than %d bytes (LILT_MAX_FILE_BYTES)", LILT_MAX_FILE_BYTES);
}

bool file_read_all(FILE *file, lilt_bytes *bytes, lilt_error *error) {
    struct stat status;
    size_t expected = fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode) ? (size_t)status.st_size : 0;
    ARRAY(uint8_t) all = {0};
    bool ok = file_check_size(expected, error);
    // Asking for a byte more than there is finds the end, and leaves room for the terminator.
    for (size_t step = expected + 1; ok; step = READ_STEP) {
        ok = array_reserve(&all, all.count + step) || error_no_memory(error);
        size_t got = ok ? fread(all.items + all.count, 1, step, file) : 0;
        all.count += got;
        ok = ok && (!ferror(file) || fail_with_errno(error)) && file_check_size(all.count, error);
        if (!ok || got == step) continue;
        all.items[all.count] = 0;
        *bytes = (lilt_bytes){all.items, all.count};
        return true;
    }
    array_finish(&all);
    return false;
}

static bool lies_under(const char *path, const char *root) {
    size_t length = strlen(root);
    return strncmp(path, root, length) == 0 && (path[length] == '/' || path[length] == '\0' || root[length - 1] == '/');
}

bool file_read_under(const char *root, const char *folder, const char *path, lilt_bytes *bytes, lilt_error *error) {
    char joined[PATH_MAX], real_path[PATH_MAX], real_root[PATH_MAX];
    if (snprintf(joined, sizeof joined, "%s/%s", path[0] == '/' ? "" : folder, path) >= (int)sizeof joined)
        return error_fail(error, LILT_ERROR_INVALID, "%s", strerror(ENAMETOOLONG));
    if (!realpath(root, real_root))
        return error_fail(error, LILT_ERROR_SYSTEM, "the root folder \"%s\": %s", root, strerror(errno));
    if (!realpath(joined, real_path)) return fail_with_errno(error);
    if (!lies_under(real_path, real_root))
        return error_fail(error, LILT_ERROR_INVALID, "it lies outside the root folder \"%s\"", real_root);

    // Opening a device can act on it, and opening a named pipe waits for a writer.
    struct stat status;
    if (stat(real_path, &status) != 0) return fail_with_errno(error);
    if (!S_ISREG(status.st_mode)) return error_fail(error, LILT_ERROR_INVALID, "not a regular file");
    FILE *file = fopen(real_path, "rbe");
    if (!file) return fail_with_errno(error);
    bool ok = file_read_all(file, bytes, error);
    fclose(file);
    return ok;
}
