// Between the public lilt_path and the compounds that styles hold.
#pragma once

#include "base/arena.h"
#include "style/value.h"

// A new path or boolean operation, which the caller releases. Reports a failure that the path remembers.
bool path_api_import(const lilt_path *path, compound **result, lilt_error *error);
// A copy of a path or a boolean operation, which the caller destroys. NULL without memory.
lilt_path *path_api_export(const compound *path);
// A read-only path that lasts as long as both the compound and the arena do, and is not destroyed. NULL without memory.
const lilt_path *path_api_borrow(const compound *path, arena *memory);
