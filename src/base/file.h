// Reading whole files.
#pragma once

#include <stdio.h>

#include <lilt/resource.h>

// Whether so many bytes are within LILT_MAX_FILE_BYTES.
bool file_check_size(size_t size, lilt_error *error);

// Reads to the end of a file or a pipe, up to LILT_MAX_FILE_BYTES. The caller frees bytes->data, which has a zero byte
// after its end, and adds the file's name to an error.
bool file_read_all(FILE *file, lilt_bytes *bytes, lilt_error *error);

// The same for a regular file at `path` from `folder`, which must lie under `root` once symbolic links are followed.
bool file_read_under(const char *root, const char *folder, const char *path, lilt_bytes *bytes, lilt_error *error);
