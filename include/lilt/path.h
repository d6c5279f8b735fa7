// Paths built by calls, interchangeable with a `d` string. A path belongs to no scene and to one thread at a time;
// a node copies the one it is given.
#pragma once

#include <lilt/error.h>

typedef struct lilt_path lilt_path;

typedef struct lilt_point {
    double x, y;
} lilt_point;

typedef struct lilt_rect {
    double x, y, width, height;
} lilt_rect;

typedef enum lilt_path_op {
    LILT_PATH_UNION = 0,
    LILT_PATH_INTERSECT = 1,
    LILT_PATH_DIFFERENCE = 2,
    LILT_PATH_XOR = 3,
} lilt_path_op;

// An empty path, or NULL without memory.
LILT_API lilt_path *lilt_path_create(void);
// From SVG path data. The error gives the character at which it stops making sense.
LILT_API lilt_path *lilt_path_parse(const char *d, lilt_error *error);
// Copies of `paths`, folded from the left. The result is worked out when it is drawn or measured, and takes no more
// segments.
LILT_API lilt_path *lilt_path_combine(lilt_path_op op, const lilt_path *const *paths, size_t count, lilt_error *error);
LILT_API void lilt_path_destroy(lilt_path *path);

// A path remembers its first failure (a number that is not finite, or no memory) and reports it wherever it is used.
LILT_API void lilt_path_move(lilt_path *path, double x, double y);
LILT_API void lilt_path_line(lilt_path *path, double x, double y);
LILT_API void lilt_path_quad(lilt_path *path, double x1, double y1, double x, double y);
LILT_API void lilt_path_cubic(lilt_path *path, double x1, double y1, double x2, double y2, double x, double y);
// SVG's elliptical arc to x, y.
LILT_API void lilt_path_arc(lilt_path *path, double rx, double ry, double rotation, bool large, bool clockwise,
                            double x, double y);
// Closed contours, with the start point and direction of the `rect` and `circle` nodes.
LILT_API void lilt_path_rect(lilt_path *path, double x, double y, double width, double height, double radius);
LILT_API void lilt_path_circle(lilt_path *path, double cx, double cy, double r);
LILT_API void lilt_path_close(lilt_path *path);

// The length of all its contours.
LILT_API bool lilt_path_length(const lilt_path *path, double *length, lilt_error *error);
// The point at a length along it, clamped to its ends, and the direction there in degrees. `angle` may be NULL.
LILT_API bool lilt_path_point_at(const lilt_path *path, double length, lilt_point *at, double *angle,
                                 lilt_error *error);
