// Paths as styles hold them: plain, or a tree of boolean operations no deeper than LILT_MAX_PATH_OP_DEPTH.
#include <float.h>

#include "path/combine.h"
#include "style/geometry.h"

void shape_scratch_finish(shape_scratch *scratch) {
    path_finish(&scratch->path);
    for (size_t i = 0; i < scratch->operands.count; i++) polyline_finish(&scratch->operands.items[i]);
    array_finish(&scratch->operands);
}

static polyline borrow_operand(shape_scratch *scratch) {
    return scratch->operands.count ? scratch->operands.items[--scratch->operands.count] : (polyline){0};
}

static void return_operand(shape_scratch *scratch, polyline *operand) {
    if (!array_push(&scratch->operands, *operand)) polyline_finish(operand);
}

static bool fold(polyline *out, compound *const *parts, size_t count, lilt_path_op op, float tolerance,
                 shape_scratch *scratch) {
    const flatten_options options = {.tolerance = tolerance, .every_corner = true};
    if (count == 1) return path_value_flatten(out, parts[0], options, scratch);
    polyline *operands = calloc(count, sizeof *operands);
    if (!operands) return false;
    size_t made = 0;
    bool ok = true;
    for (; ok && made < count; made++) {
        operands[made] = borrow_operand(scratch);
        ok = path_value_flatten(&operands[made], parts[made], options, scratch);
    }
    ok = ok && combine_polylines(out, operands, count, op, tolerance);
    while (made > 0) return_operand(scratch, &operands[--made]);
    free(operands);
    return ok;
}

bool path_value_flatten(polyline *out, const compound *path, flatten_options options, shape_scratch *scratch) {
    if (path->kind == COMPOUND_PATH) return polyline_flatten(out, compound_path(path), options);
    polyline_clear(out);
    if (path->part_count == 0) return true;
    return fold(out, compound_parts(path), path->part_count, compound_tags(path)[0], options.tolerance, scratch) &&
           (!options.measure || polyline_measure(out));
}

rect path_value_reach(const compound *path) {
    if (path->kind == COMPOUND_PATH) return path_bounds(compound_path(path));
    lilt_path_op op = compound_tags(path)[0];
    rect reach = RECT_NONE;
    for (size_t i = 0; i < path->part_count && (i == 0 || op != LILT_PATH_DIFFERENCE); i++) {
        rect part = path_value_reach(compound_parts(path)[i]);
        reach = i > 0 && op == LILT_PATH_INTERSECT ? rect_intersect(reach, part) : rect_union(reach, part);
    }
    return reach;
}

float path_value_tolerance(const compound *path, float share) {
    rect reach = path_value_reach(path);
    if (rect_is_none(reach)) return 1;
    double size = max_double((double)reach.right - reach.left, (double)reach.bottom - reach.top);
    return size > 0 ? (float)clamp_double(size * share, FLT_MIN, FLT_MAX) : 1;
}

rect path_value_bounds(const compound *path, shape_scratch *scratch) {
    const float precision = 2e-5f;
    rect reach = path_value_reach(path);
    if (path->kind == COMPOUND_PATH) return reach;
    polyline result = borrow_operand(scratch);
    if (path_value_flatten(&result, path, (flatten_options){.tolerance = path_value_tolerance(path, precision)},
                           scratch))
        reach = rect_intersect(reach, polyline_bounds(polyline_of(&result)));
    return_operand(scratch, &result);
    return reach;
}
