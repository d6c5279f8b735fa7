// From a filter list to the graph of primitives, in device pixels, that a back end runs.
#pragma once

#include "render/emitter.h"

// A paint's mask blurs act on its coverage and its other filters on the painted result, so its list makes two graphs.
typedef struct {
    const compound *list;
    bool mask_blurs; // which of the two
    uint32_t current_color;
} filter_source;

// NULL without memory. `each` is what filter_list_each_bounds gives.
const filter_graph *filter_graph_build(emitter *e, filter_source source, matrix to_device, const rect *each);
