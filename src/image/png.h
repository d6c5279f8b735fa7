// Writing PNG files, with speed put before size.
#pragma once

#include <stdio.h>

#include "base/error.h"

// Writes premultiplied pixels, whose rows are `stride` bytes apart, as 8-bit RGBA, or as RGB if all are opaque. The
// same pixels give the same bytes. The caller flushes and closes the file, and adds its name to an error.
bool png_encode(FILE *file, const uint32_t *pixels, int32_t width, int32_t height, size_t stride, lilt_error *error);
