#include <float.h>

#include "path/lines.h"

static const flatten_options usual = {.tolerance = 0.1f};

static polyline flattened_circle(float radius, flatten_options options) {
    path_builder path = {0};
    polyline line = {0};
    path_add_ellipse(&path, (point){0, 0}, radius, radius);
    assert_true(polyline_flatten(&line, path_of(&path), options));
    path_finish(&path);
    return line;
}

static void assert_within(polyline_view a, polyline_view b, double tolerance) {
    for (size_t i = 0; i < a.point_count; i++) assert_near(distance_to_line(b, a.points[i]), 0, tolerance);
}

static void curves_stay_within_the_tolerance_and_keep_their_length(void **state) {
    (void)state;
    dice d = {3};
    polyline coarse = {0}, fine = {0};
    for (int i = 0; i < 300; i++) {
        path_builder path = random_path(&d, i % 2 ? 30 : 2);
        flatten_options options = {.tolerance = 0.1f, .stroke_width = i % 3 * 4, .measure = i % 5 == 0};
        assert_true(polyline_flatten(&coarse, path_of(&path), options));
        assert_true(polyline_flatten(&fine, path_of(&path), (flatten_options){.tolerance = 0.002f}));
        assert_well_formed(polyline_of(&coarse), false);
        assert_within(polyline_of(&coarse), polyline_of(&fine), 0.105);
        assert_within(polyline_of(&fine), polyline_of(&coarse), 0.105);
        if (options.measure)
            assert_near(contour_length(polyline_of(&coarse), 0), total_length(polyline_of(&fine)), 0.1);
        path_finish(&path);
    }
    polyline_finish(&coarse);
    polyline_finish(&fine);
}

static void small_curves_keep_their_area(void **state) {
    (void)state;
    static const float radii[] = {0.3f, 0.5f, 1, 2, 5, 20};
    for (size_t i = 0; i < COUNT_OF(radii); i++) {
        polyline line = flattened_circle(radii[i], usual);
        assert_near(signed_area(polyline_of(&line)) / (PI * radii[i] * radii[i]), 1, 0.01);
        polyline_finish(&line);
    }
    polyline lens = flattened_path("M0 0Q1.5 1 3 0Q1.5 -1 0 0", usual);
    assert_near(signed_area(polyline_of(&lens)), -2, 1e-5);
    polyline_finish(&lens);
}

static void a_vast_circle_is_round(void **state) {
    (void)state;
    const float radius = 1e6f;
    polyline line = flattened_circle(radius, usual);
    const point *p = line.points.items;
    for (size_t i = 1; i < line.points.count; i++) {
        assert_near(hypot((double)p[i].x, (double)p[i].y), radius, 0.15);
        assert_near(hypot(((double)p[i].x + p[i - 1].x) / 2, ((double)p[i].y + p[i - 1].y) / 2), radius, 0.15);
    }
    polyline_finish(&line);
}

static void a_straight_cubic_is_one_chord(void **state) {
    (void)state;
    polyline line = flattened_path("M0 0C0 0 500 0 500 0", usual);
    assert_int_equal(line.points.count, 2);
    polyline_finish(&line);
}

static void simplifying_drops_points_within_the_tolerance(void **state) {
    (void)state;
    dice d = {4};
    polyline simple = {0}, whole = {0};
    size_t kept = 0, given = 0;
    for (int i = 0; i < 60; i++) {
        path_builder path = {0};
        point at = {0, 0};
        double heading = 0, stride = dice_between(&d, 0.01, 0.5), wander = dice_between(&d, 0, i % 2 ? 0.3 : 3);
        for (int j = 0; j < 300; j++) {
            heading += dice_between(&d, -wander, wander);
            path_line(&path,
                      at = (point){(float)(at.x + stride * cos(heading)), (float)(at.y + stride * sin(heading))});
        }
        assert_true(polyline_flatten(&simple, path_of(&path), (flatten_options){.tolerance = 0.1f, .measure = true}));
        assert_true(
            polyline_flatten(&whole, path_of(&path), (flatten_options){.tolerance = 0.1f, .every_corner = true}));
        assert_well_formed(polyline_of(&simple), false);
        assert_within(polyline_of(&whole), polyline_of(&simple), 0.11);
        assert_near(contour_length(polyline_of(&simple), 0), 300 * stride, 1e-3);
        kept += simple.points.count;
        given += whole.points.count;
        path_finish(&path);
    }
    assert_true(kept < given / 2);
    polyline_finish(&simple);
    polyline_finish(&whole);
}

static void upright_edges_and_small_shapes_survive(void **state) {
    (void)state;
    polyline steps = flattened_path("M0 0h9v.05h9v.05h9l9 .05h9v.05h9v1H0z", usual);
    assert_int_equal(steps.points.count, 13);
    polyline speck = flattened_path("M0 0l.05 .01l-.01 .05l-.05 -.01z", usual);
    assert_int_equal(speck.points.count, 5);
    polyline_finish(&steps);
    polyline_finish(&speck);
}

static void absurd_sizes_give_finite_results(void **state) {
    (void)state;
    static const double sizes[] = {1e-42, 1e-20, 1e-3, 1e9, 1e25, 2e38};
    static const float pens[] = {FLT_MIN, 1, FLT_MAX};
    dice d = {5};
    polyline line = {0}, cut = {0}, outline = {0};
    for (int i = 0; i < 54; i++) {
        path_builder path = random_path(&d, sizes[i % 6]);
        stroke_pen pen = {pens[i / 6 % 3], FLT_MAX, i / 18, dice_index(&d, 3)};
        float tolerance = i % 4 ? 0.1f : 1e-30f;
        assert_true(polyline_flatten(&line, path_of(&path), (flatten_options){tolerance, pen.width, true, false}));
        assert_well_formed(polyline_of(&line), false);
        assert_true(polyline_trim(&cut, polyline_of(&line), 0.1f, 0.9f, 0.5f));
        assert_well_formed(polyline_of(&cut), false);
        assert_true(polyline_stroke(&outline, polyline_of(&cut), pen, tolerance));
        assert_well_formed(polyline_of(&outline), true);
        path_finish(&path);
    }
    polyline_finish(&line);
    polyline_finish(&cut);
    polyline_finish(&outline);
}

static void a_packed_copy_stands_alone(void **state) {
    (void)state;
    polyline line =
        flattened_path("M0 0h4v4h-4zM1 1h2v2h-2zM9 9", (flatten_options){.tolerance = 0.1f, .measure = true});
    void *memory = malloc(polyline_packed_size(polyline_of(&line)));
    assert_non_null(memory);
    const polyline_view *copy = polyline_pack(polyline_of(&line), memory);
    polyline_finish(&line);
    assert_int_equal(copy->contour_count, 2);
    assert_near(contour_length(*copy, 1), 8, 0);
    assert_true(polyline_contains(*copy, (point){2, 2}, false));
    assert_false(polyline_contains(*copy, (point){2, 2}, true));
    assert_true(polyline_contains(*copy, (point){0, 0}, true));
    assert_false(polyline_contains(*copy, (point){4, 2}, false));
    free(memory);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(curves_stay_within_the_tolerance_and_keep_their_length),
        cmocka_unit_test(small_curves_keep_their_area),
        cmocka_unit_test(a_vast_circle_is_round),
        cmocka_unit_test(a_straight_cubic_is_one_chord),
        cmocka_unit_test(simplifying_drops_points_within_the_tolerance),
        cmocka_unit_test(upright_edges_and_small_shapes_survive),
        cmocka_unit_test(absurd_sizes_give_finite_results),
        cmocka_unit_test(a_packed_copy_stands_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
