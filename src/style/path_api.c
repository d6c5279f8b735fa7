// The public lilt_path. It shares no compound with anything else, since a compound belongs to one thread and a path
// may move between them.
#include "style/path_api.h"

#include <float.h>

#include <lilt/limits.h>

#include "style/geometry.h"

struct lilt_path {
    path_builder builder;
    compound *operation;      // instead of the builder's segments, if not NULL
    const compound *borrowed; // instead of either; such a path is never destroyed, so it keeps no measurements
    polyline measured;        // made by the first query after a change
    lilt_error failure;
};

lilt_path *lilt_path_create(void) {
    return calloc(1, sizeof(lilt_path));
}

void lilt_path_destroy(lilt_path *path) {
    if (!path) return;
    path_finish(&path->builder);
    compound_release(path->operation);
    polyline_finish(&path->measured);
    free(path);
}

lilt_path *lilt_path_parse(const char *d, lilt_error *error) {
    lilt_path *path = lilt_path_create();
    if (!d)
        error_set(error, LILT_ERROR_INVALID, "lilt_path_parse: the path data is NULL");
    else if (!path)
        error_set(error, LILT_ERROR_MEMORY, "out of memory");
    else if (path_parse(&path->builder, d, error))
        return path;
    lilt_path_destroy(path);
    return NULL;
}

// ---- Compounds

static compound *create_operation(lilt_path_op op, size_t part_count) {
    compound *c = compound_create((compound){.kind = COMPOUND_PATH_OP, .tag_count = 1, .part_count = part_count});
    if (c) compound_tags(c)[0] = op;
    return c;
}

static compound *copy_deeply(const compound *path) {
    if (path->kind == COMPOUND_PATH) return compound_of_path(compound_path(path));
    compound *copy = create_operation(compound_tags(path)[0], path->part_count);
    for (size_t i = 0; copy && i < path->part_count; i++) {
        compound_parts(copy)[i] = copy_deeply(compound_parts(path)[i]);
        if (compound_parts(copy)[i]) continue;
        compound_release(copy);
        return NULL;
    }
    return copy;
}

static bool check_usable(const lilt_path *path, lilt_error *error) {
    if (!path) return error_fail(error, LILT_ERROR_INVALID, "the path is NULL");
    if (path->failure.code) return error_fail(error, path->failure.code, "%s", path->failure.message);
    return path_check(&path->builder, error);
}

bool path_api_import(const lilt_path *path, compound **result, lilt_error *error) {
    if (!check_usable(path, error)) return false;
    const compound *whole = path->borrowed ? path->borrowed : path->operation;
    *result = whole ? copy_deeply(whole) : compound_of_path(path_of(&path->builder));
    return *result || error_no_memory(error);
}

lilt_path *path_api_export(const compound *path) {
    lilt_path *copy = lilt_path_create();
    if (!copy) return NULL;
    if (path->kind == COMPOUND_PATH)
        path_add(&copy->builder, compound_path(path), MATRIX_IDENTITY);
    else
        copy->operation = copy_deeply(path);
    if (path->kind == COMPOUND_PATH ? !copy->builder.failed : copy->operation != NULL) return copy;
    lilt_path_destroy(copy);
    return NULL;
}

const lilt_path *path_api_borrow(const compound *path, arena *memory) {
    lilt_path *view = arena_allocate(memory, sizeof *view);
    if (view) *view = (lilt_path){.borrowed = path};
    return view;
}

// ---- Boolean operations

// Returns how many operations lie within one another, and adds up the points. An empty path counts as one.
static int measure_tree(const compound *path, size_t *points) {
    if (path->kind == COMPOUND_PATH) {
        *points += path->number_count ? path->number_count / 2 : 1;
        return 0;
    }
    int depth = 0;
    for (size_t i = 0; i < path->part_count; i++) depth = max_int(depth, measure_tree(compound_parts(path)[i], points));
    return depth + 1;
}

static bool import_operands(compound *operation, const lilt_path *const *paths, lilt_error *error) {
    size_t points = 0;
    for (size_t i = 0; i < operation->part_count; i++) {
        compound **part = &compound_parts(operation)[i];
        if (!path_api_import(paths[i], part, error)) return error_inside(error, "paths[%zu]", i);
        if (measure_tree(*part, &points) >= LILT_MAX_PATH_OP_DEPTH)
            return error_fail(error, LILT_ERROR_LIMIT,
                              "boolean operations nest at most %d deep (LILT_MAX_PATH_OP_DEPTH)",
                              LILT_MAX_PATH_OP_DEPTH);
        if (!path_check_size(points, error)) return false;
    }
    return true;
}

static bool make_operation(lilt_path *path, lilt_path_op op, const lilt_path *const *paths, size_t count,
                           lilt_error *error) {
    if ((unsigned)op > LILT_PATH_XOR)
        return error_fail(error, LILT_ERROR_INVALID, "lilt_path_combine: %d is not a lilt_path_op", (int)op);
    if (!paths || count == 0)
        return error_fail(error, LILT_ERROR_INVALID, "a boolean operation needs at least one path");
    if (!path_check_size(count, error)) return false;
    if (path) path->operation = create_operation(op, count);
    return path && path->operation ? import_operands(path->operation, paths, error) : error_no_memory(error);
}

lilt_path *lilt_path_combine(lilt_path_op op, const lilt_path *const *paths, size_t count, lilt_error *error) {
    lilt_path *path = lilt_path_create();
    if (make_operation(path, op, paths, count, error)) return path;
    lilt_path_destroy(path);
    return NULL;
}

// ---- Segments

// Whether `call` may add to the path, given its numbers. If not, the path remembers why.
static bool begin_edit(lilt_path *path, const char *call, const double *numbers, size_t count) {
    if (!path || path->failure.code || !path_check(&path->builder, &path->failure)) return false;
    if (path->operation)
        return error_fail(&path->failure, LILT_ERROR_INVALID,
                          "%s: the result of a boolean operation takes no more segments", call);
    for (size_t i = 0; i < count; i++)
        if (!(fabs(numbers[i]) <= FLT_MAX))
            return error_fail(&path->failure, LILT_ERROR_INVALID, "%s: expected a finite number within 3.4e38, got %g",
                              call, numbers[i]);
    polyline_clear(&path->measured);
    return true;
}

#define BEGIN_EDIT(path, ...) begin_edit(path, __func__, (double[]){__VA_ARGS__}, COUNT_OF(((double[]){__VA_ARGS__})))

static point point_at(double x, double y) {
    return (point){(float)x, (float)y};
}

void lilt_path_move(lilt_path *path, double x, double y) {
    if (BEGIN_EDIT(path, x, y)) path_move(&path->builder, point_at(x, y));
}

void lilt_path_line(lilt_path *path, double x, double y) {
    if (BEGIN_EDIT(path, x, y)) path_line(&path->builder, point_at(x, y));
}

void lilt_path_quad(lilt_path *path, double x1, double y1, double x, double y) {
    if (BEGIN_EDIT(path, x1, y1, x, y)) path_quad(&path->builder, point_at(x1, y1), point_at(x, y));
}

void lilt_path_cubic(lilt_path *path, double x1, double y1, double x2, double y2, double x, double y) {
    if (BEGIN_EDIT(path, x1, y1, x2, y2, x, y))
        path_cubic(&path->builder, point_at(x1, y1), point_at(x2, y2), point_at(x, y));
}

void lilt_path_arc(lilt_path *path, double rx, double ry, double rotation, bool large, bool clockwise, double x,
                   double y) {
    if (BEGIN_EDIT(path, rx, ry, rotation, x, y))
        path_arc(&path->builder, rx, ry, rotation, large, clockwise, point_at(x, y));
}

void lilt_path_rect(lilt_path *path, double x, double y, double width, double height, double radius) {
    if (!BEGIN_EDIT(path, x, y, width, height, radius, x + width, y + height)) return;
    if (width < 0 || height < 0 || radius < 0) {
        error_set(&path->failure, LILT_ERROR_INVALID,
                  "lilt_path_rect: the width, height and radius cannot be negative");
    } else if (width > 0 && height > 0) {
        rounded_rect shape = rounded_rect_at((float)x, (float)y, (float)width, (float)height, point_at(radius, radius));
        path_add_rounded_rect(&path->builder, &shape);
    }
}

void lilt_path_circle(lilt_path *path, double cx, double cy, double r) {
    if (!BEGIN_EDIT(path, cx, cy, r, fabs(cx) + r, fabs(cy) + r)) return;
    if (r < 0) error_set(&path->failure, LILT_ERROR_INVALID, "lilt_path_circle: the radius cannot be negative");
    if (r > 0) path_add_ellipse(&path->builder, point_at(cx, cy), (float)r, (float)r);
}

void lilt_path_close(lilt_path *path) {
    if (begin_edit(path, __func__, NULL, 0)) path_close(&path->builder);
}

// ---- Queries

static bool measure_into(polyline *line, const lilt_path *path, lilt_error *error) {
    const float precision = 2e-7f;
    compound *whole = NULL;
    if (!path_api_import(path, &whole, error)) return false;
    shape_scratch scratch = {0};
    flatten_options options = {
        .tolerance = path_value_tolerance(whole, precision), .measure = true, .every_corner = true};
    bool ok = path_value_flatten(line, whole, options, &scratch);
    shape_scratch_finish(&scratch);
    compound_release(whole);
    if (!ok) polyline_finish(line);
    return ok || error_no_memory(error);
}

// On success the caller finishes `temporary`, which holds the line if the path cannot.
static bool measure(const lilt_path *path, polyline *temporary, polyline_view *line, lilt_error *error) {
    if (!check_usable(path, error)) return false;
    // No caller can tell that the path changes, and only one thread has it.
    polyline *kept = path->borrowed ? temporary : (polyline *)&path->measured;
    if (kept->contours.count == 0 && !measure_into(kept, path, error)) return false;
    *line = polyline_of(kept);
    return true;
}

bool lilt_path_length(const lilt_path *path, double *length, lilt_error *error) {
    if (!length) return error_fail(error, LILT_ERROR_INVALID, "lilt_path_length: `length` is NULL");
    polyline temporary = {0};
    polyline_view line;
    if (!measure(path, &temporary, &line, error)) return false;
    *length = 0;
    for (size_t i = 0; i < line.contour_count; i++) *length += contour_length(line, i);
    polyline_finish(&temporary);
    return true;
}

bool lilt_path_point_at(const lilt_path *path, double length, lilt_point *at, double *angle, lilt_error *error) {
    if (!at) return error_fail(error, LILT_ERROR_INVALID, "lilt_path_point_at: `at` is NULL");
    if (isnan(length)) return error_fail(error, LILT_ERROR_INVALID, "lilt_path_point_at: the length is not a number");
    polyline temporary = {0};
    polyline_view line;
    if (!measure(path, &temporary, &line, error)) return false;
    bool found = line.contour_count > 0;
    double degrees = found ? polyline_locate(line, length, at) : 0;
    if (found && angle) *angle = degrees;
    polyline_finish(&temporary);
    return found || error_fail(error, LILT_ERROR_INVALID, "lilt_path_point_at: the path is empty");
}
