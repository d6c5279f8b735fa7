#include "motion/motions.h"

double shown(const motion *m, double time, double rest) {
    value v = {0};
    return motion_sample(m, time, &v) == MOTION_ENDED ? rest : v.number;
}

lilt_easing random_easing(dice *d) {
    lilt_easing e = {.type = dice_index(d, LILT_EASING_SPRING + 1), .steps = 1 + dice_index(d, 5)};
    e.jump_start = dice_chance(d, 0.5);
    e.x1 = dice_between(d, 0.2, 0.8);
    e.y1 = dice_between(d, -1, 2);
    e.x2 = dice_between(d, 0.2, 0.8);
    e.y2 = dice_between(d, -1, 2);
    e.stiffness = dice_between(d, 50, 400);
    e.damping = dice_between(d, 5, 60);
    return e;
}

static void steer(dice *d, motion *m, double time) {
    switch (dice_index(d, 8)) {
    case 0: timeline_pause(m, time); break;
    case 1: timeline_play(m, time); break;
    case 2: timeline_cancel(m); break;
    case 3: timeline_seek(m, time, dice_between(d, -500, 3000)); break;
    case 4: timeline_set_rate(m, time, dice_index(d, 5) - 2); break;
    default: break;
    }
}

static void start_random_timeline(dice *d, motion *m, lilt_property property, curve_set *curves) {
    arena memory = {0};
    value stop = random_value(d, property), declared = random_value(d, property);
    lilt_keyframe keyframe = {.at = dice_chance(d, 0.5) ? 0 : dice_between(d, 0, 1)};
    assert_true(value_export(property, stop, &memory, &keyframe.value));
    lilt_timeline given = {.keyframes = &keyframe, .keyframe_count = 1, .alternate = dice_chance(d, 0.5)};
    given.delay = dice_between(d, -300, 600);
    given.repeat = dice_index(d, 5) / 2.0;
    lilt_easing e = random_easing(d);
    if (e.type == LILT_EASING_SPRING)
        keyframe.at = 0;
    else
        given.duration = dice_between(d, 100, 900);
    *(e.type == LILT_EASING_SPRING || dice_chance(d, 0.5) ? &given.easing : &keyframe.easing) = e;
    timeline_spec *spec = timeline_spec_create(property, &given, NULL);
    assert_non_null(spec);
    assert_true(timeline_start(m, spec, (timeline_context){declared, 0xff000000}, 500, curves));
    for (int time = 600; time < 1000; time += 150) steer(d, m, time);
    timeline_spec_destroy(spec);
    value_release(stop);
    value_release(declared);
    arena_finish(&memory);
}

static void start_random_transition(dice *d, motion *m, lilt_property property, curve_set *curves) {
    value rest = random_value(d, property);
    for (int time = 600; time < 1000; time += 1 + dice_index(d, 200)) {
        lilt_transition given = {.easing = random_easing(d)};
        if (given.easing.type != LILT_EASING_SPRING) given.duration = dice_between(d, 100, 900);
        if (dice_chance(d, 0.5)) given.delay = dice_between(d, -100, 300);
        transition_spec spec;
        assert_true(transition_spec_import(property, &given, &spec, NULL));
        value next = random_value(d, property);
        if (!value_equal(rest, next)) assert_true(transition_retarget(m, property, &spec, rest, next, time, curves));
        value_release(rest);
        rest = next;
    }
    value_release(rest);
}

motion random_motion(dice *d, curve_set *curves) {
    lilt_property property = LILT_ALL;
    while (!(property_table[property].flags & SMOOTH)) property = random_property(d);
    motion m = {0};
    (dice_chance(d, 0.5) ? start_random_timeline : start_random_transition)(d, &m, property, curves);
    return m;
}

int curves_setup(void **state) {
    *state = curve_set_create();
    return *state ? 0 : -1;
}

int curves_teardown(void **state) {
    size_t left = curve_set_count(*state);
    curve_set_destroy(*state);
    return left ? -1 : 0;
}
