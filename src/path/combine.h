// Boolean operations.
#pragma once

#include "path/polyline.h"

// Combines the non-zero fills of two or more polylines, from the left, into closed contours. `out` may be one of them.
bool combine_polylines(polyline *out, const polyline *operands, size_t count, lilt_path_op op, float tolerance);
