// Writing paths, and checking those that came from elsewhere.
#include "path/path.h"

#include <string.h>

#include <lilt/limits.h>

#include "path/curve.h"

void path_clear(path_builder *builder) {
    builder->verbs.count = builder->points.count = builder->contour_start = 0;
    builder->failed = false;
}

void path_finish(path_builder *builder) {
    array_finish(&builder->verbs);
    array_finish(&builder->points);
    path_clear(builder);
}

path_view path_of(const path_builder *builder) {
    return (path_view){builder->verbs.items, builder->points.items, builder->verbs.count, builder->points.count};
}

static inline void append(path_builder *builder, path_verb verb, const point *points) {
    size_t count = verb_point_count(verb);
    builder->failed = builder->failed || !array_reserve(&builder->points, builder->points.count + count) ||
                      !array_push(&builder->verbs, verb);
    if (builder->failed) return;
    if (verb == VERB_MOVE) builder->contour_start = builder->points.count;
    for (size_t i = 0; i < count; i++) builder->points.items[builder->points.count++] = points[i];
}

static bool has_open_contour(const path_builder *builder) {
    return builder->verbs.count > 0 && builder->verbs.items[builder->verbs.count - 1] != VERB_CLOSE;
}

static inline void append_segment(path_builder *builder, path_verb verb, const point *points) {
    if (!has_open_contour(builder))
        path_move(builder, builder->points.count ? builder->points.items[builder->contour_start] : (point){0, 0});
    append(builder, verb, points);
}

void path_move(path_builder *builder, point to) {
    append(builder, VERB_MOVE, &to);
}

void path_line(path_builder *builder, point to) {
    append_segment(builder, VERB_LINE, &to);
}

void path_quad(path_builder *builder, point control, point to) {
    append_segment(builder, VERB_QUAD, (point[]){control, to});
}

void path_cubic(path_builder *builder, point first, point second, point to) {
    append_segment(builder, VERB_CUBIC, (point[]){first, second, to});
}

void path_arc(path_builder *builder, double rx, double ry, double rotation, bool large, bool clockwise, point to) {
    point parameters[] = {[ARC_RADII] = {(float)fabs(rx), (float)fabs(ry)},
                          [ARC_ROTATION] = {(float)rotation, 0},
                          [ARC_FLAGS] = {large, clockwise},
                          [ARC_END] = to};
    append_segment(builder, VERB_ARC, parameters);
}

void path_close(path_builder *builder) {
    if (has_open_contour(builder)) append(builder, VERB_CLOSE, NULL);
}

static void add_corner(path_builder *builder, point radii, point from, point to) {
    path_line(builder, from);
    if (!point_equal(from, to)) path_arc(builder, radii.x, radii.y, 0, false, true, to);
}

void path_add_rounded_rect(path_builder *builder, const rounded_rect *shape) {
    rect r = shape->bounds;
    point radii[4];
    for (int i = 0; i < 4; i++)
        radii[i] = shape->radii[i].x > 0 && shape->radii[i].y > 0 ? shape->radii[i] : (point){0, 0};

    point start = {r.left + radii[0].x, r.top};
    path_move(builder, start);
    add_corner(builder, radii[1], (point){r.right - radii[1].x, r.top}, (point){r.right, r.top + radii[1].y});
    add_corner(builder, radii[2], (point){r.right, r.bottom - radii[2].y}, (point){r.right - radii[2].x, r.bottom});
    add_corner(builder, radii[3], (point){r.left + radii[3].x, r.bottom}, (point){r.left, r.bottom - radii[3].y});
    if (radii[0].x > 0) add_corner(builder, radii[0], (point){r.left, r.top + radii[0].y}, start);
    path_close(builder);
}

void path_add_ellipse(path_builder *builder, point center, float rx, float ry) {
    point ends[] = {
        {center.x, center.y + ry}, {center.x - rx, center.y}, {center.x, center.y - ry}, {center.x + rx, center.y}};
    path_move(builder, ends[3]);
    for (size_t i = 0; i < COUNT_OF(ends); i++) path_arc(builder, rx, ry, 0, false, true, ends[i]);
    path_close(builder);
}

void path_add(path_builder *builder, path_view path, matrix transform) {
    for (size_t i = 0, first = 0; i < path.verb_count; i++) {
        path_verb verb = path.verbs[i];
        size_t count = verb_point_count(verb);
        point points[ARC_POINT_COUNT] = {{0, 0}};
        memcpy(points, path.points + first, count * sizeof *points);
        first += count;
        if (verb == VERB_ARC)
            arc_transform(points, transform);
        else
            for (size_t j = 0; j < count; j++) points[j] = matrix_apply(transform, points[j]);
        append(builder, verb, points);
    }
}

bool path_check_size(size_t point_count, lilt_error *error) {
    if (point_count <= LILT_MAX_PATH_POINTS) return true;
    return error_fail(error, LILT_ERROR_LIMIT, "a path has at most %d points (LILT_MAX_PATH_POINTS)",
                      LILT_MAX_PATH_POINTS);
}

bool path_check(const path_builder *builder, lilt_error *error) {
    return builder->failed ? error_no_memory(error) : path_check_size(builder->points.count, error);
}

bool path_is_valid(path_view path) {
    size_t used = 0;
    for (size_t i = 0; i < path.verb_count; i++) {
        bool starts_contour = i == 0 || path.verbs[i - 1] == VERB_CLOSE;
        if (path.verbs[i] > VERB_ARC || (starts_contour && path.verbs[i] != VERB_MOVE)) return false;
        used += verb_point_count(path.verbs[i]);
    }
    if (used != path.point_count || used > LILT_MAX_PATH_POINTS) return false;
    for (size_t i = 0; i < used; i++)
        if (!isfinite(path.points[i].x) || !isfinite(path.points[i].y)) return false;
    return true;
}
