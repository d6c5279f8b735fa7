#include <string.h>

#include "motion/motions.h"

#define DAY 86400000.0

enum { DECLARED = -7 };

static motion started(curve_set *curves, lilt_timeline given, double time) {
    timeline_spec *spec = timeline_spec_create(LILT_X, &given, NULL);
    assert_non_null(spec);
    motion m = {0};
    assert_true(timeline_start(&m, spec, (timeline_context){number_value(DECLARED), 0}, time, curves));
    timeline_spec_destroy(spec);
    return m;
}

// From 0 to 1000 in a second, so that the value is the time into the pass.
static lilt_timeline ramp(double delay, double repeat) {
    return (lilt_timeline){lilt_number(0), lilt_number(1000), .duration = 1000, .delay = delay, .repeat = repeat};
}

#define assert_shows(m, time, expected) assert_near(shown(&(m), time, DECLARED), expected, 1e-6)

static void passes_delays_and_the_end(void **state) {
    lilt_timeline given = ramp(200, 2.5);
    given.alternate = true;
    motion m = started(*state, given, 100);
    assert_int_equal(motion_sample(&m, 150, &(value){0}), MOTION_HOLDING);
    assert_near(motion_next_change(&m, 150), 300, 0);
    assert_shows(m, 150, 0);
    assert_shows(m, 550, 250);
    assert_shows(m, 1550, 750);
    assert_shows(m, 2799, 499);
    assert_shows(m, 2800, DECLARED);
    assert_near(motion_end(&m), 2800, 0);
    motion_finish(&m);

    m = started(*state, ramp(-1300, 0), 100);
    assert_shows(m, 100, 300);
    assert_shows(m, 90, 300); // a clock that steps back
    assert_near(motion_first_cycle_end(&m), 1100, 0);
    motion_finish(&m);
}

static void phase_is_exact_after_400_days(void **state) {
    lilt_timeline given = ramp(0, 0);
    given.duration = 333.3;
    motion m = started(*state, given, 0);
    for (int frame = 0; frame < 100; frame++) {
        double time = 400 * DAY + frame * 1000 / 60.0;
        assert_near(shown(&m, time, DECLARED), fmod(time, 333.3) / 333.3 * 1000, 1e-4);
    }
    motion_finish(&m);
}

static void keyframes_and_the_declared_value(void **state) {
    lilt_keyframe keyframes[] = {{0.5, lilt_number(93), {LILT_EASING_STEPS, .steps = 2}},
                                 {.at = 0.7, .value = lilt_number(193)},
                                 {.at = 0.7, .value = lilt_number(293)}};
    lilt_timeline given = {.keyframes = keyframes, .keyframe_count = 3, .duration = 1000};
    motion m = started(*state, given, 0);
    assert_shows(m, 250, 43);
    assert_shows(m, 590, 93);
    assert_near(motion_next_change(&m, 510), 600, 1e-6);
    assert_shows(m, 600, 143);
    assert_shows(m, 700, 293);
    assert_shows(m, 850, 143);

    timeline_spec *spec = timeline_spec_create(LILT_X, &given, NULL);
    bool changed;
    assert_true(timeline_update(&m, spec, (timeline_context){number_value(DECLARED), 0}, 1100, *state, &changed));
    assert_false(changed);
    assert_true(timeline_update(&m, spec, (timeline_context){number_value(3), 0}, 1100, *state, &changed));
    assert_true(changed);
    assert_shows(m, 1250, 48);
    timeline_spec_destroy(spec);
    motion_finish(&m);
}

static void pause_seek_and_play(void **state) {
    motion m = started(*state, ramp(100, 1), 0);
    assert_true(timeline_pause(&m, 400));
    assert_shows(m, 9000, 300);
    assert_true(isinf(motion_end(&m)) && isinf(motion_next_change(&m, 500)));
    timeline_seek(&m, 500, 5000); // paused past its end: it shows nothing, but has not finished
    assert_shows(m, 600, DECLARED);
    assert_true(isinf(motion_end(&m)));
    assert_true(timeline_play(&m, 1000));
    assert_shows(m, 1350, 250);
    timeline_seek(&m, 1400, 5000);
    assert_near(motion_end(&m), 1400, 0);
    timeline_seek(&m, 1500, 6000);
    assert_near(motion_end(&m), 1400, 0);
    timeline_seek(&m, 2000, 600);
    assert_shows(m, 2100, 600);
    assert_near(motion_end(&m), 2500, 0);
    timeline_cancel(&m);
    assert_shows(m, 2200, DECLARED);
    timeline_seek(&m, 2300, 200);
    assert_shows(m, 9000, 100);
    motion_finish(&m);
}

static void rates(void **state) {
    motion m = started(*state, ramp(0, 1), 0);
    timeline_set_rate(&m, 200, 2);
    assert_shows(m, 300, 400);
    assert_near(motion_end(&m), 600, 0);
    timeline_set_rate(&m, 5000, -1); // it was held at its end meanwhile
    assert_shows(m, 5000, 1000);
    assert_shows(m, 5300, 700);
    assert_near(motion_end(&m), 6000, 0);
    assert_true(timeline_play(&m, 7000));
    assert_shows(m, 7100, 900);
    timeline_set_rate(&m, 7200, 0);
    assert_shows(m, 9000, 800);
    motion_finish(&m);

    m = started(*state, ramp(0, 0), 0);
    timeline_set_rate(&m, 300, -1);
    assert_near(motion_end(&m), 600, 0);
    assert_false(timeline_play(&m, 700));
    motion_finish(&m);
}

static void declarations_are_equal_once_defaults_are_filled_in(void **state) {
    (void)state;
    lilt_keyframe keyframes[] = {{.value = lilt_string("0")}, {.value = lilt_string("1000px")}};
    lilt_timeline spelled = {.keyframes = keyframes, .keyframe_count = 2, .duration = 1000, .repeat = INFINITY};
    spelled.easing = (lilt_easing){LILT_EASING_BEZIER, .x2 = 1, .y2 = 1};
    lilt_timeline plain = ramp(0, 0), keyed = plain;
    keyed.key = "again";
    timeline_spec *specs[] = {timeline_spec_create(LILT_X, &plain, NULL), timeline_spec_create(LILT_X, &spelled, NULL),
                              timeline_spec_create(LILT_X, &keyed, NULL)};
    assert_true(timeline_spec_equal(specs[0], specs[1]));
    assert_false(timeline_spec_equal(specs[0], specs[2]));
    for (int i = 0; i < 3; i++) timeline_spec_destroy(specs[i]);
}

static void refused(lilt_property property, lilt_timeline given, const char *place) {
    lilt_error error;
    assert_null(timeline_spec_create(property, &given, &error));
    assert_string_equal(error.place, place);
    assert_non_null(strstr(error.message, lilt_property_name(property)));
}

static void errors_name_the_property_and_the_option(void **state) {
    (void)state;
    lilt_value one = lilt_number(1);
    refused(LILT_X, (lilt_timeline){.to = one}, "duration");
    refused(LILT_X, (lilt_timeline){.duration = 9}, "");
    refused(LILT_X, ramp(NAN, 1), "delay");
    refused(LILT_X, ramp(0, -1), "repeat");
    refused(LILT_Z_INDEX, ramp(0, 1), "");
    refused(LILT_FILL, ramp(0, 1), "from");
    refused(LILT_WIDTH, (lilt_timeline){one, lilt_percent(5), .duration = 9}, "to");
    refused(LILT_X, (lilt_timeline){one, .duration = 9, .easing.type = LILT_EASING_SPRING}, "duration");
    refused(LILT_X, (lilt_timeline){one, .easing = {LILT_EASING_SPRING, .velocity = NAN}}, "easing.spring.velocity");
    refused(LILT_X, (lilt_timeline){one, .easing = {LILT_EASING_SPRING, .damping = -1}}, "easing.spring.damping");
    refused(LILT_X, (lilt_timeline){one, .duration = 9, .easing = {LILT_EASING_BEZIER, .x2 = 2}}, "easing[2]");
    refused(LILT_X, (lilt_timeline){one, .duration = 9, .easing.type = LILT_EASING_STEPS}, "easing.steps");
    lilt_keyframe backwards[] = {{.at = 0.6, .value = one}, {.at = 0.4, .value = one}};
    refused(LILT_X, (lilt_timeline){.keyframes = backwards, .keyframe_count = 2, .duration = 9}, "keyframes[1].at");

    timeline_spec *spec = timeline_spec_create(LILT_WIDTH, &(lilt_timeline){.to = one, .duration = 9}, NULL);
    assert_true(timeline_spec_check_declared(spec, number_value(4), NULL));
    assert_false(timeline_spec_check_declared(spec, property_default(LILT_WIDTH), NULL));
    timeline_spec_destroy(spec);
}

static void check_sample(const motion *m, double time) {
    value quick = number_value(0), general = quick, later = {0};
    motion_state reported = motion_sample(m, time, &quick);
    assert_int_equal(motion_sample_any(m, time, &general), reported);
    if (quick.kind == VALUE_NUMBER || quick.kind == VALUE_PERCENT)
        assert_near(quick.number, general.number, 1e-9);
    else
        assert_true(value_equal(quick, general));
    assert_true(reported == MOTION_ENDED || value_is_valid(m->property, quick));
    double next = motion_next_change(m, time);
    assert_true(reported == MOTION_MOVING ? next == time : next > time);
    if (reported == MOTION_HOLDING && next > time + 1e-3) {
        assert_int_not_equal(motion_sample(m, fmin(next - 1e-3, time + DAY), &later), MOTION_ENDED);
        assert_true(value_equal(quick, later));
    }
    value_release(quick);
    value_release(general);
    value_release(later);
}

static void any_motion_is_valid_and_holds_for_as_long_as_it_says(void **state) {
    dice d = {4};
    for (int round = 0; round < 6000; round++) {
        motion m = random_motion(&d, *state);
        assert_true(motion_is_valid(&m));
        for (int i = 0; i < 20; i++) check_sample(&m, dice_between(&d, 1000, 2500));
        motion_finish(&m);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(passes_delays_and_the_end),
        cmocka_unit_test(phase_is_exact_after_400_days),
        cmocka_unit_test(keyframes_and_the_declared_value),
        cmocka_unit_test(pause_seek_and_play),
        cmocka_unit_test(rates),
        cmocka_unit_test(declarations_are_equal_once_defaults_are_filled_in),
        cmocka_unit_test(errors_name_the_property_and_the_option),
        cmocka_unit_test(any_motion_is_valid_and_holds_for_as_long_as_it_says),
    };
    return cmocka_run_group_tests(tests, curves_setup, curves_teardown);
}
