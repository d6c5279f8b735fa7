// The parts of a path.
#pragma once

#include <string.h>

#include "base/ascii.h"

// What follows the last slash.
static inline const char *file_name_of(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

// In any letter case. `extension` has no dot.
static inline bool file_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && ascii_spells(dot + 1, strlen(dot + 1), extension);
}
