// Runs a filter graph over just the pixels that are wanted.
#pragma once

#include "cpu/kernels.h"

// Replaces `image`, which is transparent outside its bounds, with the result over as much of `wanted` as may be
// painted. The result lies on the workspace's stack. False without memory.
bool filters_run(const kernels *k, workspace *scratch, const filter_graph *graph, pixel_rect wanted, surface *image);
