#include <stdio.h>

#include "path/combine.h"
#include "path/lines.h"

static const flatten_options operand = {.tolerance = 0.1f, .every_corner = true};

static polyline combined(const char *first, const char *second, lilt_path_op op) {
    polyline a = flattened_path(first, operand), b = flattened_path(second, operand);
    assert_true(combine_polylines(&a, (polyline[]){a, b}, 2, op, operand.tolerance));
    assert_well_formed(polyline_of(&a), false);
    polyline_finish(&b);
    return a;
}

static bool holds(lilt_path_op op, bool in_a, bool in_b) {
    return (bool[]){in_a || in_b, in_a && in_b, in_a && !in_b, in_a != in_b}[op];
}

enum { MOST_OPERANDS = 24 };

// False if the point is too near an edge to say.
static bool fold_at(const polyline *lines, int count, lilt_path_op op, point at, bool *inside) {
    for (int i = 0; i < count; i++) {
        if (distance_to_line(polyline_of(&lines[i]), at) < 0.01) return false;
        bool in_this = polyline_contains(polyline_of(&lines[i]), at, false);
        *inside = i ? holds(op, *inside, in_this) : in_this;
    }
    return true;
}

static void a_point_is_in_the_result_as_the_operation_says(void **state) {
    (void)state;
    dice d = {9};
    polyline lines[MOST_OPERANDS] = {0}, result = {0};
    for (int i = 0; i < 240; i++) {
        // Many operands are small and scattered, so that some of them meet and some do not.
        int count = i < 200 ? 2 : 3 + dice_index(&d, MOST_OPERANDS - 2);
        double scatter = count > 2 ? 25 : 0;
        for (int j = 0; j < count; j++) {
            path_builder path = random_path(&d, count > 2 && j > 0 ? 10 : 30), moved = {0};
            path_close(&path);
            path_add(&moved, path_of(&path),
                     matrix_translation(dice_between(&d, -scatter, scatter), dice_between(&d, -scatter, scatter)));
            assert_true(polyline_flatten(&lines[j], path_of(&moved), operand));
            path_finish(&path);
            path_finish(&moved);
        }
        assert_true(combine_polylines(&result, lines, count, i % 4, operand.tolerance));
        for (int j = 0; j < 100; j++) {
            point at = {j % 10 * 6.1f - 30, j * 0.6f - 30};
            bool expected = false;
            if (fold_at(lines, count, i % 4, at, &expected))
                assert_int_equal(polyline_contains(polyline_of(&result), at, j % 2), expected);
        }
    }
    for (int j = 0; j < MOST_OPERANDS; j++) polyline_finish(&lines[j]);
    polyline_finish(&result);
}

static void shared_edges_vanish(void **state) {
    (void)state;
    static const struct {
        const char *a, *b;
        lilt_path_op op;
        double perimeter;
    } cases[] = {
        {"M0 0h10v10H0z", "M10 0h10v10H10z", LILT_PATH_UNION, 60},
        {"M0 0h10v10H0z", "M10.001 0H20v10H10.001z", LILT_PATH_XOR, 60},
        {"M0 0h10v10H0z", "M9.999 0H20v10H9.999z", LILT_PATH_INTERSECT, 0},
        {"M0 0h10v10H0z", "M5 .001H9.999V9.999H5z", LILT_PATH_DIFFERENCE, 30},
        {"M0 0h10v10H0z", "M0 0h10v10H0z", LILT_PATH_XOR, 0},
        {"M0 0h30v40z", "M3.3 4.4l9 12h-9z", LILT_PATH_UNION, 126},
        {"M0 0h30v40z", "M3.1 4.13333l9 12h-9z", LILT_PATH_UNION, 126},
        {"M0 0A9 9 0 0 1 0 18H20V0z", "M0 18A9 9 0 0 0 0 0z", LILT_PATH_UNION, 76},
        {"", "M0 0h10v10H0z", LILT_PATH_UNION, 40},
        {"", "M1 1h5", LILT_PATH_UNION, 0},
        {"", "", LILT_PATH_XOR, 0},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        polyline result = combined(cases[i].a, cases[i].b, cases[i].op);
        assert_near(total_length(polyline_of(&result)), cases[i].perimeter, 0.03);
        polyline_finish(&result);
    }
}

enum { CELLS = 8 };

// Up to three overlapping rectangles of whole cells, clear of the border.
static polyline random_blocks(dice *d, matrix transform, bool filled[CELLS][CELLS]) {
    path_builder blocks = {0}, moved = {0};
    for (int count = 1 + dice_index(d, 3); count > 0; count--) {
        int x = 1 + dice_index(d, 4), y = 1 + dice_index(d, 4);
        int width = 1 + dice_index(d, 3), height = 1 + dice_index(d, 3);
        for (int i = 0; i < width * height; i++) filled[x + i % width][y + i / width] = true;
        path_add_rounded_rect(&blocks, &(rounded_rect){.bounds = rect_at(x, y, width, height)});
    }
    path_add(&moved, path_of(&blocks), transform);
    polyline line = {0};
    assert_true(polyline_flatten(&line, path_of(&moved), operand));
    path_finish(&blocks);
    path_finish(&moved);
    return line;
}

static void blocks_leave_only_their_true_edges_wherever_they_lie(void **state) {
    (void)state;
    const double side = 10.1;
    dice d = {11};
    for (int i = 0; i < 800; i++) {
        matrix m = matrix_multiply(matrix_rotation(i % 3 ? dice_between(&d, 0, 90) : 0), matrix_scaling(side, side));
        m.e = dice_between(&d, -900, 900);
        bool in_a[CELLS][CELLS] = {0}, in_b[CELLS][CELLS] = {0};
        polyline a = random_blocks(&d, m, in_a), b = random_blocks(&d, m, in_b);
        lilt_path_op op = i % 4;
        int edges = 0;
        for (int x = 1; x < CELLS; x++)
            for (int y = 1; y < CELLS; y++) {
                bool here = holds(op, in_a[x][y], in_b[x][y]);
                edges += (here != holds(op, in_a[x - 1][y], in_b[x - 1][y])) +
                         (here != holds(op, in_a[x][y - 1], in_b[x][y - 1]));
            }
        assert_true(combine_polylines(&a, (polyline[]){a, b}, 2, op, operand.tolerance));
        assert_near(total_length(polyline_of(&a)), edges * side, 0.3);
        polyline_finish(&a);
        polyline_finish(&b);
    }
}

static void rings_that_differ_by_rounding_keep_their_hole_anywhere(void **state) {
    (void)state;
    static const char ring[] =
        "M%.9g %.9gm40 0a40 40 0 0 1-80 0a40 40 0 0 1 80 0zm-20 0a20 20 0 0 0-40 0a20 20 0 0 0 40 0z";
    dice d = {10};
    for (int i = 0; i < 100; i++) {
        char a[200], b[200];
        double x = dice_between(&d, -2000, 2000), y = dice_between(&d, -2000, 2000), error = pow(10, -(2 + i % 4));
        snprintf(a, sizeof a, ring, x, y);
        snprintf(b, sizeof b, ring, x + error, y - error / 3);
        polyline result = combined(a, b, i % 3 ? LILT_PATH_UNION : LILT_PATH_INTERSECT);
        assert_int_equal(result.contours.count, 2);
        assert_near(signed_area(polyline_of(&result)), PI * 1200, 3);
        polyline_finish(&result);
    }
}

static void a_small_shape_keeps_its_detail_against_a_vast_one(void **state) {
    (void)state;
    polyline result = combined("M-1e9-1e9h2e9v1e9H-1e9z", "M0-3h2v9H0z", LILT_PATH_INTERSECT);
    assert_near(signed_area(polyline_of(&result)), 6, 0.01);
    polyline_finish(&result);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_point_is_in_the_result_as_the_operation_says),
        cmocka_unit_test(shared_edges_vanish),
        cmocka_unit_test(blocks_leave_only_their_true_edges_wherever_they_lie),
        cmocka_unit_test(rings_that_differ_by_rounding_keep_their_hole_anywhere),
        cmocka_unit_test(a_small_shape_keeps_its_detail_against_a_vast_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
