// Flattened paths, and the steps from a path to the polygon that is filled:
//
//     flatten -> [boolean op] -> [measure -> trim -> dash] -> [stroke]
//
// Each step replaces the contents of an output that the caller keeps, so a warm pipeline allocates nothing. Each
// returns false when memory runs out. `tolerance` is how far the result may lie from the true curve.
#pragma once

#include <lilt/path.h>

#include "path/path.h"

// A closed contour repeats its first point at its end. No other neighbours are equal (but in a stroke's outline, which
// is only filled), so a contour of no length is a single point. The caps of a contour of one or two points face along
// `direction`, unless that is zero; it need not be of unit length.
typedef struct {
    uint32_t first, count;
    point direction;
    bool closed;
    bool right_side; // in a stroke's outline: it runs back along the right of a closed contour
} contour;

typedef struct {
    const contour *contours;
    const point *points;
    const uint8_t *smooth; // for each point: it lies inside a curve, so a stroke bends round it whatever the join
    const float *lengths;  // for each point: how far along its contour it is. NULL unless measured
    size_t contour_count, point_count;
} polyline_view;

typedef ARRAY(point) point_array;

// A zeroed one is empty.
typedef struct {
    ARRAY(contour) contours;
    point_array points;
    ARRAY(uint8_t) smooth;
    ARRAY(float) lengths;
    point_array scratch; // of the step that writes it
} polyline;

typedef enum { CAP_BUTT, CAP_ROUND, CAP_SQUARE } stroke_cap;
typedef enum { JOIN_MITER, JOIN_ROUND, JOIN_BEVEL } stroke_join;

typedef struct {
    float width, miter_limit;
    stroke_cap cap;
    stroke_join join;
} stroke_pen;

typedef struct {
    const float *lengths; // on, off, on...; an odd list repeats, and one that adds up to 0 is solid
    size_t count;
    float offset;
    float finest; // a shorter period is stretched to this, which looks the same and makes far fewer dashes
} dash_pattern;

// Empties it and keeps its memory.
void polyline_clear(polyline *line);
void polyline_finish(polyline *line);
polyline_view polyline_of(const polyline *line);
// A copy in one block of polyline_packed_size bytes, which starts with its view.
size_t polyline_packed_size(polyline_view line);
const polyline_view *polyline_pack(polyline_view line, void *memory);

typedef struct {
    float tolerance;
    float stroke_width; // of the stroke that will follow, if its caps or joins are not round and need true directions
    bool measure;       // fills in `lengths`, along the true curve
    bool every_corner;  // does not simplify, so that an edge which two paths share stays the same in both
} flatten_options;

// Flattens, and drops the points that the tolerance can spare. Chords straddle their curve, which keeps its area.
bool polyline_flatten(polyline *out, path_view path, flatten_options options);
// Fills in `lengths` along the segments.
bool polyline_measure(polyline *line);
// Keeps start..end, shifted by `offset`, of each measured contour. The result is measured from its new starts.
bool polyline_trim(polyline *out, polyline_view line, float start, float end, float offset);
// Cuts measured contours into dashes. With `visible`, which allows for the stroke's reach, work is bounded by the
// part of the line inside it. Past a million dashes, the pattern is stretched to give that many.
bool polyline_dash(polyline *out, polyline_view line, dash_pattern pattern, const rect *visible);
// Closed contours whose non-zero fill is the stroke.
bool polyline_stroke(polyline *out, polyline_view line, stroke_pen pen, float tolerance);

// Of a measured line.
static inline float contour_length(polyline_view line, size_t index) {
    return line.lengths[line.contours[index].first + line.contours[index].count - 1];
}

// The point at a distance along all the contours of a measured line, clamped to its ends; it is not empty. Returns the
// direction there, in degrees.
double polyline_locate(polyline_view line, double distance, lilt_point *at);
// RECT_NONE if it is empty.
rect polyline_bounds(polyline_view line);
// Whether the fill holds the point; open contours are closed by a line.
bool polyline_contains(polyline_view line, point at, bool even_odd);
// How far a stroke can reach from its path. Its outline may pass that by the tolerances that made it.
float stroke_reach(stroke_pen pen);
