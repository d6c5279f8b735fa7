#include <string.h>

#include <lilt/limits.h>

#include "base/scalar.h"
#include "style/path_api.h"
#include "support/test.h"

static double length_of(const lilt_path *path) {
    double length = -1;
    assert_true(lilt_path_length(path, &length, NULL));
    return length;
}

static void assert_passes(const lilt_path *path, double length, double x, double y, double angle) {
    lilt_point at;
    double found;
    assert_true(lilt_path_point_at(path, length, &at, &found, NULL));
    assert_near(at.x, x, 1e-3);
    assert_near(at.y, y, 1e-3);
    assert_near(found, angle, 0.1);
}

// Destroys `path`.
static void assert_refused(lilt_path *path, const char *message) {
    lilt_error error;
    double length;
    assert_false(lilt_path_length(path, &length, &error));
    if (!strstr(error.message, message)) fail_msg("%s", error.message);
    lilt_path_destroy(path);
}

static void calls_and_strings_make_the_same_path(void **state) {
    (void)state;
    lilt_path *built = lilt_path_create();
    lilt_path_move(built, 1, 2);
    lilt_path_line(built, 3, 4);
    lilt_path_quad(built, 5, 6, 7, 8);
    lilt_path_close(built);
    lilt_path_cubic(built, 1, 2, 3, 4, 5, 6);
    lilt_path_arc(built, 5, 6, 30, true, false, 9, 9);
    lilt_path *parsed = lilt_path_parse("M1 2L3 4Q5 6 7 8ZC1 2 3 4 5 6A5 6 30 1 0 9 9", NULL);
    value a = {.kind = VALUE_COMPOUND}, b = a;
    assert_true(path_api_import(built, &a.compound, NULL));
    assert_true(path_api_import(parsed, &b.compound, NULL));
    assert_true(value_equal(a, b));

    lilt_path *exported = path_api_export(a.compound);
    assert_near(length_of(exported), length_of(built), 0);
    value_release(a);
    value_release(b);
    lilt_path_destroy(built);
    lilt_path_destroy(parsed);
    lilt_path_destroy(exported);
}

static void lengths_and_points_run_through_every_contour(void **state) {
    (void)state;
    lilt_path *path = lilt_path_create();
    assert_near(length_of(path), 0, 0);
    lilt_path_circle(path, 0, 0, 50);
    assert_near(length_of(path), 100 * PI, 1e-4);
    lilt_path_rect(path, 0, 0, 40, 20, 5);
    assert_near(length_of(path), 110 * PI + 80, 1e-4);
    assert_passes(path, -INFINITY, 50, 0, 90);
    assert_passes(path, 12.5 * PI, 50 * M_SQRT1_2, 50 * M_SQRT1_2, 135);
    assert_passes(path, 100 * PI + 10, 15, 0, 0);
    lilt_path_line(path, 5, -10);
    assert_passes(path, INFINITY, 5, -10, -90);
    lilt_path_destroy(path);
}

static void operations_fold_from_the_left_and_nest_to_a_limit(void **state) {
    (void)state;
    lilt_path *parts[] = {lilt_path_parse("M0 0h30v10H0z", NULL), lilt_path_parse("M0 0h10v10H0z", NULL),
                          lilt_path_parse("M5 0h10v10H5z", NULL)};
    static const double perimeters[] = {80, 30, 50, 80};
    for (int op = LILT_PATH_UNION; op <= LILT_PATH_XOR; op++) {
        lilt_path *result = lilt_path_combine(op, (const lilt_path *const *)parts, 3, NULL);
        assert_near(length_of(result), perimeters[op], 1e-3);
        lilt_path_line(result, 0, 0);
        assert_refused(result, "takes no more segments");
    }

    lilt_error error;
    for (int depth = 1; depth <= LILT_MAX_PATH_OP_DEPTH + 1; depth++) {
        lilt_path *outer = lilt_path_combine(LILT_PATH_UNION, (const lilt_path *const *)parts, 2, &error);
        assert_int_equal(outer != NULL, depth <= LILT_MAX_PATH_OP_DEPTH);
        lilt_path_destroy(parts[0]);
        parts[0] = outer;
    }
    assert_int_equal(error.code, LILT_ERROR_LIMIT);
    assert_null(lilt_path_combine(LILT_PATH_UNION, (const lilt_path *const *)parts, 2, &error));
    assert_string_equal(error.place, "paths[0]");
    lilt_path_destroy(parts[1]);
    lilt_path_destroy(parts[2]);
}

static void a_path_remembers_its_first_failure(void **state) {
    (void)state;
    lilt_path *path = lilt_path_create();
    lilt_path_quad(path, 0, NAN, 1, 1);
    lilt_path_circle(path, 0, 0, -1);
    assert_refused(path, "lilt_path_quad: expected a finite number");
    path = lilt_path_create();
    lilt_path_circle(path, 0, 0, -1);
    assert_refused(path, "cannot be negative");
    lilt_path_line(NULL, 1, 1);
    assert_refused(NULL, "NULL");
}

static void a_path_has_a_limit(void **state) {
    (void)state;
    lilt_path *path = lilt_path_create();
    for (int i = 0; i < LILT_MAX_PATH_POINTS / 4; i++) lilt_path_arc(path, 1, 1, 0, false, false, i, 0);
    assert_refused(path, "LILT_MAX_PATH_POINTS");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(calls_and_strings_make_the_same_path),
        cmocka_unit_test(lengths_and_points_run_through_every_contour),
        cmocka_unit_test(operations_fold_from_the_left_and_nest_to_a_limit),
        cmocka_unit_test(a_path_remembers_its_first_failure),
        cmocka_unit_test(a_path_has_a_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
