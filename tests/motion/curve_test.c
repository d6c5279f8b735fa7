#include "base/array.h"
#include "motion/motions.h"

static curve *curve_of(curve_set *curves, lilt_easing given) {
    easing e;
    curve *c = NULL;
    assert_true(easing_import(&given, LILT_EASING_LINEAR, &e, NULL) && curve_acquire(curves, &e, &c));
    return c;
}

static curve *bezier(curve_set *curves, double x1, double y1, double x2, double y2) {
    return curve_of(curves, (lilt_easing){LILT_EASING_BEZIER, x1, y1, x2, y2, .steps = 0});
}

static void css_keywords_give_their_published_values(void **state) {
    static const struct {
        double points[4], at_quarters[3];
    } cases[] = {{{0.25, 0.1, 0.25, 1}, {0.40851, 0.80240, 0.96046}},
                 {{0.42, 0, 1, 1}, {0.09346, 0.31536, 0.62186}},
                 {{0, 0, 0.58, 1}, {0.37814, 0.68464, 0.90654}},
                 {{0.42, 0, 0.58, 1}, {0.12916, 0.5, 0.87084}}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const double *p = cases[i].points;
        curve *c = bezier(*state, p[0], p[1], p[2], p[3]);
        for (int k = 0; k < 3; k++) assert_near(curve_at(c, (k + 1) / 4.0, false), cases[i].at_quarters[k], 2e-5);
        curve_release(c);
    }
}

static void the_names_follow_their_cubics(void **state) {
    curve *in = curve_of(*state, (lilt_easing){.type = LILT_EASING_EASE_IN});
    curve *out = curve_of(*state, (lilt_easing){.type = LILT_EASING_EASE_OUT});
    curve *both = curve_of(*state, (lilt_easing){.type = LILT_EASING_EASE_IN_OUT});
    for (int i = 0; i <= 1000; i++) {
        double x = i / 1000.0;
        assert_near(curve_at(in, x, false), pow(x, 3), 0.003);
        assert_near(curve_at(out, x, false), 1 - pow(1 - x, 3), 0.003);
        assert_near(curve_at(both, x, false), x < 0.5 ? 4 * pow(x, 3) : 1 - 4 * pow(1 - x, 3), 0.01);
    }
    curve_release(in);
    curve_release(out);
    curve_release(both);
}

static double bernstein(double p, double q, double t) {
    return 3 * (1 - t) * (1 - t) * t * p + 3 * (1 - t) * t * t * q + t * t * t;
}

// A third of the control points lie on an edge, which is what makes vertical tangents.
static double edgy(dice *d, double low, double high) {
    return dice_chance(d, 1 / 3.0) ? dice_index(d, 2) : dice_between(d, low, high);
}

static void a_table_stays_on_its_curve(void **state) {
    dice d = {3};
    for (int round = 0; round < 2000; round++) {
        double x1 = edgy(&d, 0, 1), y1 = edgy(&d, -1, 2), x2 = edgy(&d, 0, 1), y2 = edgy(&d, -1, 2);
        curve *c = bezier(*state, x1, y1, x2, y2);
        assert_true(curve_at(c, 0, false) == 0 && curve_at(c, 1, false) == 1);
        for (int i = 0; i < 500; i++) {
            double t = dice_between(&d, 0, 1);
            assert_near(curve_at(c, bernstein(x1, x2, t), false), bernstein(y1, y2, t), 5e-5);
        }
        curve_release(c);
    }
}

static void a_bezier_goes_on_along_its_end_tangents(void **state) {
    curve *sloped = bezier(*state, 0.4, 0.2, 0.6, 0.5), *pinned = bezier(*state, 0, 0, 0.5, 1);
    assert_near(curve_at(sloped, -1, false), -0.5, 1e-12);
    assert_near(curve_at(sloped, 2, false), 2.25, 1e-12);
    assert_near(curve_at(pinned, -1, false), -2, 1e-12);
    curve_release(sloped);
    curve_release(pinned);
}

static void steps_jump_at_either_end(void **state) {
    curve *end = curve_of(*state, (lilt_easing){LILT_EASING_STEPS, .steps = 5});
    curve *start = curve_of(*state, (lilt_easing){LILT_EASING_STEPS, .steps = 5, .jump_start = true});
    assert_true(curve_at(end, 0.19, false) == 0 && curve_at(end, 1.2 - 1, false) == 0.2 &&
                curve_at(end, 1, false) == 1);
    assert_true(curve_at(start, 0, true) == 0 && curve_at(start, 0, false) == 0.2 && curve_at(start, 1, false) == 1);
    curve_release(end);
    curve_release(start);
}

static void curves_are_shared_and_go_with_their_last_user(void **state) {
    (void)state;
    curve_set *curves = curve_set_create();
    curve *named = curve_of(curves, (lilt_easing){.type = LILT_EASING_EASE}),
          *same = bezier(curves, 0.25, 0.1, 0.25, 1);
    assert_ptr_equal(named, same);
    assert_null(bezier(curves, 0, 0, 1, 1));
    curve_release(named);
    assert_int_equal(curve_set_count(curves), 1);
    curve_release(same);
    assert_int_equal(curve_set_count(curves), 0);
    curve *survivor = bezier(curves, 0, 1, 1, 0);
    curve_set_destroy(curves);
    curve_release(survivor);
}

static void springs_agree_with_integration_and_settle(void **state) {
    (void)state;
    static const double cases[][3] = {{100, 10, 1}, {100, 20, 1}, {100, 19.9999, 1}, {100, 20.0001, 1},
                                      {120, 90, 1}, {900, 3, 2},  {5000, 40, 0.5},   {40, 11, 1}};
    const double step = 1e-5; // seconds
    for (size_t i = 0; i < 2 * COUNT_OF(cases); i++) {
        double stiffness = cases[i / 2][0], damping = cases[i / 2][1], mass = cases[i / 2][2];
        spring s = spring_of(stiffness, damping, mass);
        spring_state start = {-100, i % 2 ? 3000 : 0};
        double x = start.displacement, v = start.velocity, settles = spring_settling_time(&s, start), last_loud = 0;
        double quiet = 0.001 * fmax(100, start.velocity / s.natural);
        for (int n = 1; n * step * 1000 < 1.5 * settles; n++) { // the midpoint method
            double half_v = v - (stiffness * x + damping * v) / mass * step / 2, half_x = x + v * step / 2;
            x += half_v * step;
            v -= (stiffness * half_x + damping * half_v) / mass * step;
            if (fabs(x) > quiet) last_loud = n * step * 1000;
            if (n % 1000) continue;
            spring_state exact = spring_after(&s, start, n * step * 1000);
            assert_near(exact.displacement, x, 1e-3);
            assert_near(exact.velocity, v, 0.1);
        }
        assert_true(last_loud <= settles && settles < 1.25 * last_loud);
    }
}

static void extreme_springs_stay_finite(void **state) {
    (void)state;
    static const double sizes[] = {1e-9, 1, 1e9};
    for (int i = 0; i < 27; i++) {
        spring s = spring_of(sizes[i % 3], sizes[i / 3 % 3], sizes[i / 9]);
        spring_state start = {1e38, -1e30};
        double settles = spring_settling_time(&s, start);
        assert_true(settles > 0 && isfinite(settles));
        assert_true(isfinite(spring_after(&s, start, settles / 3).displacement));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(css_keywords_give_their_published_values),
        cmocka_unit_test(the_names_follow_their_cubics),
        cmocka_unit_test(a_table_stays_on_its_curve),
        cmocka_unit_test(a_bezier_goes_on_along_its_end_tangents),
        cmocka_unit_test(steps_jump_at_either_end),
        cmocka_unit_test(curves_are_shared_and_go_with_their_last_user),
        cmocka_unit_test(springs_agree_with_integration_and_settle),
        cmocka_unit_test(extreme_springs_stay_finite),
    };
    return cmocka_run_group_tests(tests, curves_setup, curves_teardown);
}
