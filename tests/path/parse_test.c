#include <string.h>

#include "path/lines.h"

static void assert_rect_near(rect a, rect b, double tolerance) {
    assert_near(a.left, b.left, tolerance);
    assert_near(a.top, b.top, tolerance);
    assert_near(a.right, b.right, tolerance);
    assert_near(a.bottom, b.bottom, tolerance);
}

static void short_forms_equal_long_ones(void **state) {
    (void)state;
    static const char *const pairs[][2] = {
        {"M1 2 3 4 5 6", "M1 2L3 4L5 6"},
        {"m1 2 3 4h1v1H0V0", "M1 2L4 6L5 6L5 7L0 7L0 0"},
        {"\r\n M1,2,\tL.5.5-1-1e1, z ", "M1 2L0.5 0.5L-1 -10Z"},
        {"M5 5h1zl1 1", "M5 5L6 5ZM5 5L6 6"},
        {"M5 5h1zzm1 1h1", "M5 5L6 5ZM6 6L7 6"},
        {"M0 0a5 5 0 0110 0", "M0 0A5 5 0 0 1 10 0"},
        {"M1 1a-5-5 0 10.5.5 5 5 0 1,1,1,1", "M1 1A5 5 0 1 0 1.5 1.5A5 5 0 1 1 2.5 2.5"},
        {"M0 0Q1 1 2 0T4 0t2 0", "M0 0Q1 1 2 0Q3 -1 4 0Q5 1 6 0"},
        {"M0 0C0 1 1 1 2 0s1 1 2 0", "M0 0C0 1 1 1 2 0C3 -1 3 1 4 0"},
        {"M0 0Q1 1 2 0S3 1 4 0T5 5", "M0 0Q1 1 2 0C2 0 3 1 4 0Q4 0 5 5"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        path_builder a = parsed_path(pairs[i][0]), b = parsed_path(pairs[i][1]);
        assert_int_equal(a.verbs.count, b.verbs.count);
        assert_memory_equal(a.verbs.items, b.verbs.items, a.verbs.count);
        assert_memory_equal(a.points.items, b.points.items, a.points.count * sizeof(point));
        path_finish(&a);
        path_finish(&b);
    }
}

static void an_error_gives_its_place_and_keeps_what_came_before(void **state) {
    (void)state;
    static const struct {
        const char *d, *message;
        size_t verbs;
    } cases[] = {
        {"L1 1", "a move (M or m) at character 1", 0},
        {"M0 0L1 1 2", "a number at character 11, where the path data ends", 2},
        {"M0 0L1,,1", "a number at character 8", 1},
        {"M0 0h1z5", "a command (one of MLHVCSQTAZ) at character 8", 3},
        {"M0 0A1 1 0 2 0 1 1", "an arc flag, 0 or 1, at character 12", 1},
        {"M0 0L\u22121 1", "found \"\u2212\"", 1},
        {"M3e38 0h3e38", "within 3.4e38 at character 9", 1},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        path_builder path = {0};
        lilt_error error;
        assert_false(path_parse(&path, cases[i].d, &error));
        if (!strstr(error.message, cases[i].message)) fail_msg("%s: %s", cases[i].d, error.message);
        assert_int_equal(path.verbs.count, cases[i].verbs);
        path_finish(&path);
    }
}

static void bounds_are_tight(void **state) {
    (void)state;
    static const struct {
        const char *d;
        rect bounds;
    } cases[] = {
        {"M0 0Q5 10 10 0M99 99", {0, 0, 10, 5}}, {"M0 0C0 8 8 8 8 0", {0, 0, 8, 6}},
        {"M0 0A1 1 0 0 1 10 0", {0, -5, 10, 0}}, // the radii grow
        {"M5 0A5 5 0 1 0 0 5", {-5, -5, 5, 5}},  {"M5 0A5 5 0 0 1 0 5", {0, 0, 5, 5}},
        {"M5 0A5 5 0 1 1 0 5", {0, 0, 10, 10}},  {"M0 0A10 5 90 0 0 10 0", {0, 0, 10, 10}},
        {"M0 0A0 5 0 1 1 10 0", {0, 0, 10, 0}},  {"M1000.1 0a5.3 5.3 0 1 1 10.6 0", {1000.1f, -5.3f, 1010.7f, 0}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        path_builder path = parsed_path(cases[i].d);
        assert_rect_near(path_bounds(path_of(&path)), cases[i].bounds, 1e-4);
        path_finish(&path);
    }
}

static void a_transformed_path_has_the_transformed_bounds(void **state) {
    (void)state;
    dice d = {2};
    polyline line = {0};
    for (int i = 0; i < 300; i++) {
        path_builder path = random_path(&d, 10), moved = {0};
        matrix m = matrix_rotation(dice_between(&d, 0, 360));
        m = matrix_multiply(m, (matrix){i % 2 ? -2 : 1, 0, dice_between(&d, -1, 1), 1.5, 3, 4});
        path_add(&moved, path_of(&path), m);
        assert_true(polyline_flatten(&line, path_of(&path), (flatten_options){.tolerance = 0.001f}));
        for (size_t k = 0; k < line.points.count; k++) line.points.items[k] = matrix_apply(m, line.points.items[k]);
        assert_rect_near(path_bounds(path_of(&moved)), polyline_bounds(polyline_of(&line)), 0.02);
        path_finish(&path);
        path_finish(&moved);
    }
    polyline_finish(&line);
}

static void malformed_arrays_are_not_valid(void **state) {
    (void)state;
    point points[] = {{0, 0}, {1, 1}, {NAN, 0}};
    assert_true(path_is_valid((path_view){0}));
    assert_false(path_is_valid((path_view){(uint8_t[]){VERB_LINE}, points, 1, 1}));
    assert_false(path_is_valid((path_view){(uint8_t[]){VERB_MOVE, VERB_QUAD}, points, 2, 2}));
    assert_false(path_is_valid((path_view){(uint8_t[]){VERB_MOVE, VERB_QUAD}, points, 2, 3}));
    assert_false(path_is_valid((path_view){(uint8_t[]){VERB_MOVE, 99}, points, 2, 1}));
    assert_false(path_is_valid((path_view){(uint8_t[]){VERB_MOVE, VERB_CLOSE, VERB_LINE}, points, 3, 2}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(short_forms_equal_long_ones),
        cmocka_unit_test(an_error_gives_its_place_and_keeps_what_came_before),
        cmocka_unit_test(bounds_are_tight),
        cmocka_unit_test(a_transformed_path_has_the_transformed_bounds),
        cmocka_unit_test(malformed_arrays_are_not_valid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
