// Motion for tests: read in one expression, or made up at random.
#pragma once

#include "motion/timeline.h"
#include "motion/transition.h"
#include "style/values.h"

static inline value number_value(double number) {
    return (value){VALUE_NUMBER, .number = number};
}

// The number that shows at a time, which is `rest` once the motion has ended.
double shown(const motion *m, double time, double rest);
lilt_easing random_easing(dice *d);
// A timeline or a transition on any property that interpolates, started and steered before the time 1000.
motion random_motion(dice *d, curve_set *curves);

// A cmocka group's setup and teardown. The state is a curve_set, which must end empty.
int curves_setup(void **state);
int curves_teardown(void **state);
