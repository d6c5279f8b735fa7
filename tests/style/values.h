// Values for tests: imported in one expression, or made up at random.
#pragma once

#include "style/value.h"
#include "support/test.h"

#define NUMBERS(...) lilt_numbers((double[]){__VA_ARGS__}, sizeof((double[]){__VA_ARGS__}) / sizeof(double))

// Fails the test if the value is refused. The caller releases the result.
value imported(lilt_property property, lilt_value given);
// Any form that the property takes. The caller releases the result.
value random_value(dice *d, lilt_property property);
lilt_property random_property(dice *d);
