// From a filter list to the graph of primitives, in device pixels, that a back end runs.
#pragma once

#include "render/emitter.h"

// A paint's list makes up to three graphs: the colour filters that it opens with may act on the paint itself, its mask
// blurs act on the coverage, and the rest on the painted result.
typedef struct {
    const compound *list;
    uint32_t current_color;
    enum { OF_RESULT, OF_COVERAGE, OF_PAINT } stage;
    uint32_t of_paint; // how many of the first filters act on the paint
} filter_source;

bool filter_is_in_stage(filter_source source, uint32_t i);

// NULL without memory. `each` is what filter_list_each_bounds gives. No step paints outside the layer's `extent`.
const filter_graph *filter_graph_build(emitter *e, filter_source source, matrix to_device, const rect *each,
                                       pixel_rect extent);
