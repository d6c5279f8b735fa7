// Paths: lines and curves, as verbs and their points.
#pragma once

#include "base/array.h"
#include "base/error.h"
#include "base/matrix.h"

// Every contour starts with a move. A verb's last point is where it ends.
typedef enum { VERB_MOVE, VERB_LINE, VERB_QUAD, VERB_CUBIC, VERB_CLOSE, VERB_ARC } path_verb;

// An arc keeps SVG's parameters in its points, so that it is exact at any scale and interpolates as in CSS. Only the
// last is a position: transform a path with path_add, not point by point.
enum {
    ARC_RADII,
    ARC_ROTATION, // x: degrees
    ARC_FLAGS,    // x: large, y: clockwise; set from 0.5 up
    ARC_END,
    ARC_POINT_COUNT
};

static inline size_t verb_point_count(path_verb verb) {
    static const uint8_t counts[] = {1, 1, 2, 3, 0, ARC_POINT_COUNT};
    return counts[verb];
}

// A path whose arrays belong to someone else.
typedef struct {
    const uint8_t *verbs;
    const point *points;
    size_t verb_count, point_count;
} path_view;

// A path being written. A zeroed one is empty. When memory runs out it sets `failed` and ignores what follows.
typedef struct {
    ARRAY(uint8_t) verbs;
    ARRAY(point) points;
    size_t contour_start; // the point of the last move
    bool failed;
} path_builder;

// Corners run clockwise from the top left; each has an x and a y radius, and neighbours do not overlap.
typedef struct {
    rect bounds;
    point radii[4];
} rounded_rect;

void path_clear(path_builder *builder);
void path_finish(path_builder *builder);
path_view path_of(const path_builder *builder);

// A segment with no move before it starts where the last contour did, or at the origin.
void path_move(path_builder *builder, point to);
void path_line(path_builder *builder, point to);
void path_quad(path_builder *builder, point control, point to);
void path_cubic(path_builder *builder, point first, point second, point to);
void path_arc(path_builder *builder, double rx, double ry, double rotation, bool large, bool clockwise, point to);
void path_close(path_builder *builder);

// Closed contours with SVG's start point and direction.
void path_add_rounded_rect(path_builder *builder, const rounded_rect *shape);
void path_add_ellipse(path_builder *builder, point center, float rx, float ry);
void path_add(path_builder *builder, path_view path, matrix transform);

// Appends SVG path data. On an error the segments before it stay, which is what an SVG document draws.
bool path_parse(path_builder *builder, const char *d, lilt_error *error);

// Fails, naming the limit, if a path cannot have so many points.
bool path_check_size(size_t point_count, lilt_error *error);
// The same for a builder, which may also have run out of memory.
bool path_check(const path_builder *builder, lilt_error *error);
// Whether the verbs are known, start with a move and use exactly the points, and the points are finite.
bool path_is_valid(path_view path);
// The tight bounds of the segments, or RECT_NONE. A move that nothing follows does not count.
rect path_bounds(path_view path);
