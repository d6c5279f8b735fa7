#include "path/lines.h"
#include "path/vector.h"

static const float tolerance = 0.1f;

static polyline stroked(const char *d, stroke_pen pen) {
    polyline line = flattened_path(d, (flatten_options){.tolerance = tolerance, .stroke_width = pen.width}), out = {0};
    assert_true(polyline_stroke(&out, polyline_of(&line), pen, tolerance));
    assert_well_formed(polyline_of(&out), true);
    polyline_finish(&line);
    return out;
}

// The signed area counts an overlap twice, so these also show that there is none.
static void caps_and_joins_have_their_areas(void **state) {
    (void)state;
    static const struct {
        const char *d;
        stroke_pen pen;
        double area, within;
    } cases[] = {
        {"M0 0h20", {10, 4, CAP_BUTT, JOIN_MITER}, 200, 0},
        {"M0 0h20", {10, 4, CAP_SQUARE, JOIN_MITER}, 300, 0},
        {"M0 0h20", {10, 4, CAP_ROUND, JOIN_MITER}, 200 + 25 * PI, 0.1},
        {"M0 0h20", {0, 4, CAP_ROUND, JOIN_MITER}, 0, 0},
        {"M0 0h20v20", {10, 4, CAP_BUTT, JOIN_MITER}, 400, 1e-4},
        {"M0 0h20h0v0v-20", {10, 1.42f, CAP_BUTT, JOIN_MITER}, 400, 1e-4},
        {"M0 0h20v20", {10, 1.41f, CAP_BUTT, JOIN_MITER}, 387.5, 1e-4},
        {"M0 0h20v20", {10, 4, CAP_BUTT, JOIN_BEVEL}, 387.5, 1e-4},
        {"M0 0h20v20", {10, 4, CAP_BUTT, JOIN_ROUND}, 375 + 25 * PI / 4, 0.3},
        {"M0 0h20v20h-20z", {10, 4, CAP_ROUND, JOIN_MITER}, 800, 1e-4},
        {"M0 0v20h20v-20z", {10, 4, CAP_ROUND, JOIN_MITER}, 800, 1e-4},
        {"M5 5h0", {10, 4, CAP_BUTT, JOIN_MITER}, 0, 0},
        {"M5 5z", {10, 4, CAP_SQUARE, JOIN_MITER}, 100, 0},
        {"M5 5h0", {2, 4, CAP_ROUND, JOIN_MITER}, PI, 0.03},
        {"M5 5", {10, 4, CAP_ROUND, JOIN_MITER}, 0, 0},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        polyline outline = stroked(cases[i].d, cases[i].pen);
        assert_near(signed_area(polyline_of(&outline)), cases[i].area, cases[i].within);
        polyline_finish(&outline);
    }
}

static void a_stroke_wider_than_its_shape_has_no_hole(void **state) {
    (void)state;
    static const char *const shapes[] = {"M-5-5h10v10h-10z", "M-5-3h10L0 6z", "M5 0A5 5 0 0 1-5 0A5 5 0 0 1 5 0z"};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        for (int width = 11; width < 60; width += 3) {
            polyline outline = stroked(shapes[i], (stroke_pen){width, 4, CAP_BUTT, JOIN_MITER});
            assert_true(polyline_contains(polyline_of(&outline), (point){0.1f, 0.1f}, false));
            polyline_finish(&outline);
        }
    }
}

static void a_cusp_is_round_whatever_the_join(void **state) {
    (void)state;
    polyline outline = stroked("M0 0C100 100 0 100 100 0", (stroke_pen){20, 100, CAP_BUTT, JOIN_MITER});
    assert_near(polyline_bounds(polyline_of(&outline)).bottom, 85, 2 * tolerance);
    polyline_finish(&outline);
}

static void a_wide_curve_ends_square_to_its_tangent(void **state) {
    (void)state;
    polyline outline = stroked("M50 0A50 50 0 0 1 0 50", (stroke_pen){60, 4, CAP_BUTT, JOIN_MITER});
    rect bounds = polyline_bounds(polyline_of(&outline));
    assert_near(bounds.left, 0, tolerance);
    assert_near(bounds.top, 0, tolerance);
    polyline_finish(&outline);
}

static void a_round_pen_covers_what_is_within_its_radius(void **state) {
    (void)state;
    dice d = {6};
    polyline line = {0}, truth = {0}, outline = {0};
    for (int i = 0; i < 300; i++) {
        path_builder path = random_path(&d, i % 2 ? 30 : 4);
        stroke_pen pen = {(float)dice_between(&d, 0.5, i % 3 ? 6 : 40), 4, CAP_ROUND, JOIN_ROUND};
        assert_true(polyline_flatten(&line, path_of(&path), (flatten_options){.tolerance = tolerance}));
        assert_true(polyline_flatten(&truth, path_of(&path), (flatten_options){.tolerance = 0.005f}));
        assert_true(polyline_stroke(&outline, polyline_of(&line), pen, tolerance));
        for (int j = 0; j < 200; j++) {
            vector near = vector_of(truth.points.items[dice_index(&d, (int)truth.points.count)]);
            near += vector_at_angle(dice_between(&d, 0, 2 * PI)) * dice_between(&d, 0, pen.width);
            double beyond = distance_to_line(polyline_of(&truth), point_of(near)) - pen.width / 2;
            if (polyline_contains(polyline_of(&outline), point_of(near), false) != (beyond < 0))
                assert_near(beyond, 0, 2 * tolerance);
        }
        path_finish(&path);
    }
    polyline_finish(&line);
    polyline_finish(&truth);
    polyline_finish(&outline);
}

static void any_pen_covers_each_segment_and_stays_within_its_reach(void **state) {
    (void)state;
    dice d = {7};
    polyline line = {0}, outline = {0};
    for (int i = 0; i < 600; i++) {
        path_builder path = {0};
        for (int j = 0; j < 2 + i % 5; j++) {
            float x = (float)dice_index(&d, 12);
            path_line(&path, (point){x, (float)dice_index(&d, 12)});
        }
        if (i % 2) path_close(&path);
        stroke_pen pen = {(float)dice_between(&d, 0.5, 20), 1 + i % 7, i / 2 % 3, i / 6 % 3};
        assert_true(polyline_flatten(&line, path_of(&path), (flatten_options){.tolerance = 0.001f}));
        assert_true(polyline_stroke(&outline, polyline_of(&line), pen, 0.001f));
        for (size_t j = 0; j < outline.points.count; j++)
            assert_true(distance_to_line(polyline_of(&line), outline.points.items[j]) <= stroke_reach(pen) + 0.002);
        for (size_t j = 0; j < 40 * (line.points.count - 1); j++) {
            vector from = vector_of(line.points.items[j / 40]), step = vector_of(line.points.items[j / 40 + 1]) - from;
            vector inside = from + step * dice_between(&d, 0.01, 0.99);
            inside += vector_left(vector_unit(step)) * (pen.width * dice_between(&d, -0.49, 0.49));
            assert_true(polyline_contains(polyline_of(&outline), point_of(inside), false));
        }
        path_finish(&path);
    }
    polyline_finish(&line);
    polyline_finish(&outline);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(caps_and_joins_have_their_areas),
        cmocka_unit_test(a_stroke_wider_than_its_shape_has_no_hole),
        cmocka_unit_test(a_cusp_is_round_whatever_the_join),
        cmocka_unit_test(a_wide_curve_ends_square_to_its_tangent),
        cmocka_unit_test(a_round_pen_covers_what_is_within_its_radius),
        cmocka_unit_test(any_pen_covers_each_segment_and_stays_within_its_reach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
