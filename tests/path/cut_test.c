// Trims and dashes.
#include "path/lines.h"

static const flatten_options measured = {.tolerance = 0.1f, .measure = true};
static const char square[] = "M0 0h10v10h-10z";

static polyline trimmed(const char *d, float start, float end, float offset) {
    polyline line = flattened_path(d, measured), out = {0};
    assert_true(polyline_trim(&out, polyline_of(&line), start, end, offset));
    polyline_finish(&line);
    return out;
}

static polyline dashed(const char *d, float on, float off, float offset, const rect *visible) {
    polyline line = flattened_path(d, measured), out = {0};
    assert_true(polyline_dash(&out, polyline_of(&line), (dash_pattern){(float[]){on, off}, off < 0 ? 1 : 2, offset, 0},
                              visible));
    polyline_finish(&line);
    return out;
}

// Finishes `line`.
static void assert_draws(polyline line, const char *d) {
    polyline expected = flattened_path(d, measured);
    assert_well_formed(polyline_of(&line), false);
    assert_int_equal(line.contours.count, expected.contours.count);
    assert_int_equal(line.points.count, expected.points.count);
    for (size_t i = 0; i < line.contours.count; i++)
        assert_int_equal(line.contours.items[i].closed, expected.contours.items[i].closed);
    for (size_t i = 0; i < line.points.count; i++) {
        assert_near(line.points.items[i].x, expected.points.items[i].x, 1e-4);
        assert_near(line.points.items[i].y, expected.points.items[i].y, 1e-4);
        assert_near(line.lengths.items[i], expected.lengths.items[i], 1e-4);
    }
    polyline_finish(&line);
    polyline_finish(&expected);
}

static void a_trim_takes_a_window_of_each_contour(void **state) {
    (void)state;
    assert_draws(trimmed("M0 0h10M0 5h100", 0.2f, 0.5f, 0), "M2 0H5M20 5H50");
    assert_draws(trimmed(square, 0.5f, 0.5f, 0), "");
    assert_draws(trimmed(square, 0.6f, 0.5f, 0), "");
    assert_draws(trimmed(square, 0, 1, 0), square);
    assert_draws(trimmed("M3 3h0", 0.2f, 0.5f, 0.6f), "M3 3h0");
}

static void a_trim_wraps(void **state) {
    (void)state;
    assert_draws(trimmed(square, 0, 0.25f, -0.125f), "M0 5V0H5");
    assert_draws(trimmed(square, 0, 0.25f, 2.875f), "M0 5V0H5");
    assert_draws(trimmed("M0 0h10", 0, 0.5f, 0.8f), "M8 0H10M0 0H3");
    assert_draws(trimmed("M0 0h10", 0, 1, 0.3f), "M0 0h10");
    assert_draws(trimmed(square, 0, 1, 0.125f), "M5 0H10V10H0V0z");
}

static void rounding_leaves_no_stub(void **state) {
    (void)state;
    assert_draws(trimmed("M0 0h10", 0.1f, 0.6f, 0.9f), "M0 0H5");
    assert_draws(trimmed("M0 0h10", 0, 0.4f, 0.6f), "M6 0H10");
    assert_draws(trimmed("M0 0h1v9", 0, 0.1f, 0), "M0 0h1");
    assert_draws(dashed("M0 0h2.1", 0.35f, 0.7f, 0, NULL), "M0 0h.35m.7 0h.35");
}

static void dashes_follow_the_pattern(void **state) {
    (void)state;
    assert_draws(dashed("M0 0h10M0 1h3", 2, 3, 0, NULL), "M0 0h2m3 0h2M0 1h2");
    assert_draws(dashed("M0 0h10", 2, 3, 1, NULL), "M0 0h1m3 0h2m3 0h1");
    assert_draws(dashed("M0 0h10", 2, 3, -11, NULL), "M1 0h2m3 0h2");
    assert_draws(dashed("M0 0h10", 3, -1, 0, NULL), "M0 0h3m3 0h3"); // a list of one
    assert_draws(dashed(square, 0, 0, 0, NULL), square);
    assert_draws(dashed("M0 0h10", 10, 10, 10, NULL), "");
}

static void a_dash_is_unbroken_across_the_seam(void **state) {
    (void)state;
    assert_draws(dashed(square, 10, 10, 5, NULL), "M10 5V10H5M0 5V0H5");
    assert_draws(dashed(square, 50, 10, 5, NULL), square);
}

static void dashes_of_no_length_face_along_the_path(void **state) {
    (void)state;
    polyline dots = dashed("M0 0l30 40", 0, 20, 0, NULL), outline = {0};
    assert_true(polyline_stroke(&outline, polyline_of(&dots), (stroke_pen){10, 4, CAP_SQUARE, JOIN_MITER}, 0.1f));
    assert_near(polyline_bounds(polyline_of(&outline)).left, -7, 1e-4);
    assert_draws(dots, "M0 0h0m12 16h0m12 16h0");
    polyline_finish(&outline);
}

static void only_the_visible_part_is_dashed(void **state) {
    (void)state;
    assert_draws(dashed("M-536870912 0H536870912", 1, 1, 0, &(rect){0.5f, -1, 5.5f, 1}), "M.5 0H1M2 0H3M4 0H5");
    assert_draws(dashed("M0 0h1e3v1e3H0z", 2, 2, 1, &(rect){-4, -4, 4, 4}), "M3 0H4M0 4V3M0 1V0H1");
}

static void dashes_are_many_but_not_endless(void **state) {
    (void)state;
    polyline many = dashed("M0 0h1e5", 0.5f, 0.5f, 0, NULL), endless = dashed("M0 0h1e3", 1e-30f, 3e-30f, 0, NULL);
    assert_int_equal(many.contours.count, 100000);
    assert_in_range(endless.contours.count, 1 << 20, (1 << 20) + 1);
    assert_near(total_length(polyline_of(&endless)), 250, 5);
    polyline_finish(&many);
    polyline_finish(&endless);
}

static void culling_changes_nothing_that_is_visible(void **state) {
    (void)state;
    dice d = {8};
    polyline line = {0}, all = {0}, some = {0};
    const rect visible = {-15, -15, 15, 15};
    for (int i = 0; i < 100; i++) {
        path_builder path = random_path(&d, 40);
        dash_pattern pattern = {(float[]){0.5f, 0.25f, 0.125f}, 3, (float)dice_between(&d, -9, 9), 0};
        assert_true(polyline_flatten(&line, path_of(&path), measured));
        assert_true(polyline_dash(&all, polyline_of(&line), pattern, NULL));
        assert_true(polyline_dash(&some, polyline_of(&line), pattern, &visible));
        assert_well_formed(polyline_of(&some), false);
        for (size_t j = 0; j < all.points.count; j++)
            if (rect_contains(visible, rect_include(RECT_NONE, all.points.items[j])))
                assert_near(distance_to_line(polyline_of(&some), all.points.items[j]), 0, 1e-3);
        for (size_t j = 0; j < some.points.count; j += 5)
            assert_near(distance_to_line(polyline_of(&all), some.points.items[j]), 0, 1e-3);
        path_finish(&path);
    }
    polyline_finish(&line);
    polyline_finish(&all);
    polyline_finish(&some);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trim_takes_a_window_of_each_contour),
        cmocka_unit_test(a_trim_wraps),
        cmocka_unit_test(rounding_leaves_no_stub),
        cmocka_unit_test(dashes_follow_the_pattern),
        cmocka_unit_test(a_dash_is_unbroken_across_the_seam),
        cmocka_unit_test(dashes_of_no_length_face_along_the_path),
        cmocka_unit_test(only_the_visible_part_is_dashed),
        cmocka_unit_test(dashes_are_many_but_not_endless),
        cmocka_unit_test(culling_changes_nothing_that_is_visible),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
