// Random property values, as scene files write them.
#pragma once

#include <stdio.h>

#include "support/test.h"

// A value's structure (how many stops, which verbs, which filters) comes from `form` and its numbers from `numbers`,
// so two values that start from the same `form` can be interpolated.
typedef struct {
    FILE *out;
    dice *numbers;
    dice form;
} value_writer;

typedef void value_function(value_writer *w);

extern const char random_image[]; // a data: URI

// One of some words, separated by spaces, as a string.
void write_keyword(value_writer *w, const char *words);
void write_number(value_writer *w, double low, double high);

value_function write_color, write_paint, write_path, write_points, write_transform, write_origin, write_dashes,
    write_clips, write_filters, write_paint_filters, write_shadows, write_radii, write_view_box, write_blend;
