// The `filter` property, which lists CSS functions and `filter` elements, as one list of the engine's filters.
#pragma once

#include <lilt/limits.h>

#include "svg/build.h"

enum { COLOR_MATRIX_SIZE = 20 };

typedef struct {
    lilt_filter_desc items[LILT_MAX_FILTERS];
    lilt_rect regions[LILT_MAX_FILTERS];
    size_t count;
    arena numbers;
    svg_job *job;
    bool abandoned; // something in it is not supported, so none of it is applied
    bool blank;     // it leaves nothing to draw
} svg_filter_list;

// Copies the filter's region. Returns the input that stands for its result.
int32_t svg_filter_add(svg_filter_list *list, lilt_filter_desc filter);
// Memory that lasts as long as the list, filled from `numbers` unless that is NULL. NULL once the job has failed.
double *svg_filter_numbers(svg_filter_list *list, const double *numbers, size_t count);

// Colour matrices, in the list's memory.
double *svg_saturation_matrix(svg_filter_list *list, double saturation);
double *svg_hue_matrix(svg_filter_list *list, double degrees);

// Appends the primitives of the context's `filter` element.
void svg_filter_add_graph(svg_filter_list *list, const svg_context *context, rect bounds);
// The tables of a feComponentTransfer, in the list's memory.
double *svg_transfer_tables(svg_filter_list *list, const svg_element *transfer);
