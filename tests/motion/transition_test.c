#include "motion/motions.h"

// One property of one node, as the model would keep it.
typedef struct {
    curve_set *curves;
    lilt_property property;
    value rest;
    motion motion;
} subject;

static subject subject_of(void **state, lilt_property property, lilt_value rest) {
    return (subject){*state, property, imported(property, rest), {0}};
}

static void change(subject *s, double time, lilt_value to, lilt_transition given) {
    transition_spec spec;
    assert_true(transition_spec_import(s->property, &given, &spec, NULL));
    value next = imported(s->property, to);
    assert_true(transition_retarget(&s->motion, s->property, &spec, s->rest, next, time, s->curves));
    assert_true(motion_is_valid(&s->motion));
    value_release(s->rest);
    s->rest = next;
}

static double number_at(const subject *s, double time) {
    return shown(&s->motion, time, s->rest.number);
}

static void assert_value(const subject *s, double time, const char *text) {
    value v = value_retain(s->rest), expected = imported(s->property, lilt_string(text));
    motion_sample(&s->motion, time, &v);
    if (!value_equal(v, expected)) fail_msg("not %s at %g", text, time);
    value_release(v);
    value_release(expected);
}

static void subject_finish(subject *s) {
    motion_finish(&s->motion);
    value_release(s->rest);
}

static lilt_transition linear(double duration, double delay) {
    return (lilt_transition){duration, delay, .easing.type = LILT_EASING_LINEAR};
}

static void numbers_add_and_the_oldest_may_end_last(void **state) {
    subject s = subject_of(state, LILT_X, lilt_number(0));
    change(&s, 0, lilt_number(1000), linear(1000, 0));
    change(&s, 200, lilt_number(600), linear(400, 0));
    assert_value(&s, 200, "200");
    assert_value(&s, 400, "200");
    assert_value(&s, 750, "350");
    assert_near(motion_end(&s.motion), 1000, 0);
    change(&s, 800, lilt_number(5), linear(0, 0));
    assert_int_equal(s.motion.kind, MOTION_NONE);
    subject_finish(&s);
}

static void a_change_in_a_delay_replaces_the_one_that_waits(void **state) {
    subject s = subject_of(state, LILT_X, lilt_number(0.1));
    change(&s, 0, lilt_number(400), linear(400, 300));
    assert_near(number_at(&s, 50), 0.1, 1e-12);
    change(&s, 100, lilt_number(0.1), linear(400, 300));
    assert_int_equal(s.motion.kind, MOTION_NONE);
    change(&s, 200, lilt_number(400), linear(400, 300));
    change(&s, 300, lilt_number(100.1), linear(400, 300));
    assert_near(number_at(&s, 700), 25.1, 1e-9);
    change(&s, 2000, lilt_number(7), linear(0, 50));
    assert_near(number_at(&s, 2049), 100.1, 1e-12);
    assert_near(motion_end(&s.motion), 2050, 0);
    subject_finish(&s);
}

static void other_values_start_from_the_screen_after_their_delay(void **state) {
    subject s = subject_of(state, LILT_FILL, lilt_string("black"));
    change(&s, 0, lilt_string("rgb(200 0 0)"), linear(1000, 0));
    change(&s, 400, lilt_string("rgb(0 0 200)"), linear(200, 100));
    assert_value(&s, 450, "rgb(90 0 0)");
    assert_value(&s, 600, "rgb(50 0 100)");
    assert_near(motion_end(&s.motion), 700, 0);
    change(&s, 450, lilt_string("rgb(200 0 0)"), linear(200, 100)); // undone, so the first runs its course
    assert_value(&s, 750, "rgb(150 0 0)");
    change(&s, 800, lilt_string("none"), linear(200, 0));
    assert_int_equal(s.motion.kind, MOTION_NONE);
    subject_finish(&s);
}

static void one_radius_and_four_interrupt_each_other(void **state) {
    subject s = subject_of(state, LILT_BORDER_RADIUS, lilt_number(0));
    change(&s, 0, lilt_number(16), linear(100, 0));
    change(&s, 25, NUMBERS(0, 0, 16, 16), linear(100, 25));
    assert_value(&s, 37.5, "6");
    assert_value(&s, 100, "4 4 12 12");
    change(&s, 100, lilt_number(0), linear(100, 0));
    change(&s, 150, lilt_number(2), linear(100, 0));
    assert_value(&s, 200, "2 2 4 4");
    subject_finish(&s);
}

static void overshoot_is_clamped_and_the_end_is_exact(void **state) {
    subject s = subject_of(state, LILT_OPACITY, lilt_number(0.1));
    change(&s, 0, lilt_number(0.9), (lilt_transition){.easing = {LILT_EASING_SPRING, .damping = 2}});
    double highest = 0;
    for (int time = 0; time < 1000; time++) highest = fmax(highest, number_at(&s, time));
    assert_true(highest == 1);
    assert_int_equal(motion_sample(&s.motion, motion_end(&s.motion), &(value){0}), MOTION_ENDED);
    subject_finish(&s);
}

static double velocity_at(const subject *s, double time) {
    return (number_at(s, time + 1e-5) - number_at(s, time)) * 1e8;
}

static void equal_springs_merge_and_keep_their_velocity(void **state) {
    dice d = {5};
    subject s = subject_of(state, LILT_X, lilt_number(0));
    lilt_transition bouncy = {.easing = {LILT_EASING_SPRING, .velocity = 300}};
    change(&s, 0, lilt_number(50), bouncy);
    assert_near(velocity_at(&s, 0), 300, 0.01);
    for (int time = 10; time < 20000; time += 1 + dice_index(&d, 300)) {
        double before = number_at(&s, time), velocity = velocity_at(&s, time);
        change(&s, time, lilt_number(dice_between(&d, -500, 500)), bouncy);
        assert_near(number_at(&s, time), before, 1e-9);
        assert_near(number_at(&s, time - 1), before, 1e-9); // a frame from just before the commit
        assert_near(velocity_at(&s, time), velocity, 0.01);
        assert_int_equal(s.motion.count, 1);
    }
    subject_finish(&s);
}

static void no_retarget_jumps_even_past_the_fold(void **state) {
    dice d = {6};
    subject s = subject_of(state, LILT_X, lilt_number(0));
    uint32_t most = 0;
    for (int time = 0; time < 20000; time += 1 + dice_index(&d, 12)) {
        lilt_transition given = {.easing = random_easing(&d)};
        given.easing.jump_start = false;
        if (given.easing.type != LILT_EASING_SPRING) given.duration = dice_between(&d, 50, 900);
        if (dice_chance(&d, 0.2)) given.delay = dice_between(&d, 0, 20);
        double before = number_at(&s, time);
        change(&s, time, lilt_number(dice_between(&d, -500, 500)), given);
        assert_near(number_at(&s, time), before, 1e-8);
        most = s.motion.count > most ? s.motion.count : most;
    }
    assert_int_equal(most, TRANSITION_MAX_CHANGES);
    subject_finish(&s);
}

// A target that moves at 1 a millisecond is trailed by a quarter of an ease-out's duration.
static void folding_stays_near_the_exact_sum(void **state) {
    subject s = subject_of(state, LILT_X, lilt_number(0));
    for (int time = 1; time <= 2000; time++) change(&s, time, lilt_number(time), (lilt_transition){.duration = 400});
    assert_near(number_at(&s, 2000), 1900, 40);
    assert_near(motion_end(&s.motion), 2400, 0);
    subject_finish(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_add_and_the_oldest_may_end_last),
        cmocka_unit_test(a_change_in_a_delay_replaces_the_one_that_waits),
        cmocka_unit_test(other_values_start_from_the_screen_after_their_delay),
        cmocka_unit_test(one_radius_and_four_interrupt_each_other),
        cmocka_unit_test(overshoot_is_clamped_and_the_end_is_exact),
        cmocka_unit_test(equal_springs_merge_and_keep_their_velocity),
        cmocka_unit_test(no_retarget_jumps_even_past_the_fold),
        cmocka_unit_test(folding_stays_near_the_exact_sum),
    };
    return cmocka_run_group_tests(tests, curves_setup, curves_teardown);
}
