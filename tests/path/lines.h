// What the path tests share: short ways to make polylines, and slow, plain ways to measure them.
#pragma once

#include "path/polyline.h"
#include "support/test.h"

// The caller finishes each result.
path_builder parsed_path(const char *d);
polyline flattened_path(const char *d, flatten_options options);
// One contour of lines, curves and arcs, within about `size` of the origin.
path_builder random_path(dice *d, double size);

// Positive for contours that run clockwise.
double signed_area(polyline_view line);
double total_length(polyline_view line);
double distance_to_line(polyline_view line, point at);
// What polyline.h promises of every result. Only a stroke's outline `may_repeat` a point.
void assert_well_formed(polyline_view line, bool may_repeat);
