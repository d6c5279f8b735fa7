#include "style/compound.h"
#include "style/property.h"
#include "style/values.h"

static void mixes(lilt_property property, lilt_value from, lilt_value to, double progress, lilt_value expected) {
    value a = imported(property, from), b = imported(property, to), wanted = imported(property, expected), mixed = {0};
    assert_true(value_can_mix(property, a, b));
    assert_true(value_mix(property, a, b, progress, &mixed));
    for (size_t i = 0; property == LILT_TRANSFORM && i < 6; i++)
        assert_near(compound_numbers(mixed.compound)[i], compound_numbers(wanted.compound)[i], 1e-5);
    if (property != LILT_TRANSFORM && !value_equal(mixed, wanted))
        fail_msg("%s at %g", lilt_property_name(property), progress);
    value_release(a);
    value_release(b);
    value_release(wanted);
    value_release(mixed);
}

static void strings_mix(lilt_property property, const char *from, const char *to, double progress, const char *result) {
    mixes(property, lilt_string(from), lilt_string(to), progress, lilt_string(result));
}

static void snaps(lilt_property property, lilt_value from, lilt_value to) {
    value a = imported(property, from), b = imported(property, to);
    assert_false(value_can_mix(property, a, b));
    value_release(a);
    value_release(b);
}

static void simple_values(void **state) {
    (void)state;
    strings_mix(LILT_WIDTH, "10%", "30%", 0.25, "15%");
    strings_mix(LILT_WIDTH, "10", "30", -2, "0");
    strings_mix(LILT_X, "0.1", "0.7", 1, "0.7");
    strings_mix(LILT_FILL, "transparent", "white", 0.2, "#ffffff33");
    strings_mix(LILT_FILL, "#ff000040", "#0000ffc0", 0.5, "#4000bf80");
    strings_mix(LILT_VISIBILITY, "hidden", "visible", 0.01, "visible");
    strings_mix(LILT_VISIBILITY, "visible", "hidden", 0.99, "visible");
    strings_mix(LILT_VISIBILITY, "visible", "hidden", 1, "hidden");
    snaps(LILT_WIDTH, lilt_number(1), lilt_percent(1));
    snaps(LILT_WIDTH, lilt_string("auto"), lilt_number(1));
    snaps(LILT_Z_INDEX, lilt_number(1), lilt_number(2));
    snaps(LILT_FILL, lilt_string("none"), lilt_string("red"));
}

static void lists_and_paths(void **state) {
    (void)state;
    strings_mix(LILT_BORDER_RADIUS, "4", "0 8 12 4", 0.5, "2 6 8 4");
    strings_mix(LILT_BORDER_RADIUS, "4", "0 8 12 4", 2, "0 12 20 4");
    strings_mix(LILT_D, "M0 0L8 4", "M2 2H4", 0.5, "M1 1L6 3");
    mixes(LILT_TRANSFORM_ORIGIN, lilt_unset(), lilt_string("left top"), 0.5, lilt_string("25% 25%"));
    snaps(LILT_D, lilt_string("M0 0L8 4"), lilt_string("M0 0Q1 1 8 4"));
    snaps(LILT_POINTS, NUMBERS(1, 2), NUMBERS(1, 2, 3, 4));
}

static void transforms_keep_their_shape(void **state) {
    (void)state;
    strings_mix(LILT_TRANSFORM, "none", "translate(8 4) rotate(90) scale(3)", 0.5,
                "translate(4 2) rotate(45) scale(2)");
    strings_mix(LILT_TRANSFORM, "rotate(170)", "rotate(-170)", 0.5, "rotate(180)");
    strings_mix(LILT_TRANSFORM, "scaleX(-1)", "none", 0.25, "scaleX(-0.5)");
    strings_mix(LILT_TRANSFORM, "scaleY(-1)", "none", 0.25, "scaleY(-0.5)");
    strings_mix(LILT_TRANSFORM, "scale(0)", "scale(2)", 0.25, "scale(0.5)");
    strings_mix(LILT_TRANSFORM, "none", "matrix(1 0 1 1 0 0)", 0.5, "matrix(1 0 0.5 1 0 0)");
}

static void a_missing_shadow_or_filter_is_neutral(void **state) {
    (void)state;
    lilt_shadow_desc full = {4, 8, 12, 2, 0xffff0000, true}, half = {2, 4, 6, 1, 0x80ff0000, true};
    mixes(LILT_BOX_SHADOW, lilt_string("none"), lilt_shadows(&full, 1), 0.5, lilt_shadows(&half, 1));
    snaps(LILT_BOX_SHADOW, lilt_shadows(&full, 1), lilt_shadows(&(lilt_shadow_desc){0}, 1));

    double zero[COLOR_MATRIX_NUMBERS] = {0}, dim[COLOR_MATRIX_NUMBERS] = {[0] = 0.5, [6] = 0.5, [12] = 0.5, [18] = 0.5};
    lilt_filter_desc two[] = {{.blur_x = 2}, {LILT_FILTER_COLOR_MATRIX, .numbers = zero}};
    lilt_filter_desc between[] = {{.blur_x = 3}, {LILT_FILTER_COLOR_MATRIX, .numbers = dim}};
    mixes(LILT_FILTER, lilt_filters(two, 2), lilt_filters(&(lilt_filter_desc){.blur_x = 4}, 1), 0.5,
          lilt_filters(between, 2));
    snaps(LILT_FILTER, lilt_filters(two, 1), lilt_filters(two + 1, 1));
}

static void a_result_is_reused_unless_it_is_shared(void **state) {
    (void)state;
    value from = imported(LILT_POINTS, NUMBERS(0, 0)), to = imported(LILT_POINTS, NUMBERS(8, 8)), mixed = {0};
    assert_true(value_mix(LILT_POINTS, from, to, 0.25, &mixed));
    const compound *first = mixed.compound;
    assert_true(value_mix(LILT_POINTS, from, to, 0.5, &mixed));
    assert_ptr_equal(mixed.compound, first);
    value kept = value_retain(mixed);
    assert_true(value_mix(LILT_POINTS, from, to, 0.75, &mixed));
    assert_true(compound_numbers(kept.compound)[0] == 4 && compound_numbers(mixed.compound)[0] == 6);
    value_release(from);
    value_release(to);
    value_release(kept);
    value_release(mixed);
}

static void any_mix_is_valid_however_far_it_overshoots(void **state) {
    (void)state;
    dice d = {2};
    value mixed = {0};
    for (int round = 0; round < 40000; round++) {
        lilt_property property = random_property(&d);
        value from = random_value(&d, property), to = random_value(&d, property), fresh = {0};
        double progress = dice_between(&d, -3, 4) * (dice_chance(&d, 0.05) ? 1e60 : 1);
        assert_true(value_mix(property, from, to, progress, &mixed));
        assert_true(value_mix(property, from, to, progress, &fresh));
        if (!value_is_valid(property, mixed) || !value_equal(mixed, fresh))
            fail_msg("%s in round %d", lilt_property_name(property), round);
        value_release(from);
        value_release(to);
        value_release(fresh);
    }
    value_release(mixed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(simple_values),
        cmocka_unit_test(lists_and_paths),
        cmocka_unit_test(transforms_keep_their_shape),
        cmocka_unit_test(a_missing_shadow_or_filter_is_neutral),
        cmocka_unit_test(a_result_is_reused_unless_it_is_shared),
        cmocka_unit_test(any_mix_is_valid_however_far_it_overshoots),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
