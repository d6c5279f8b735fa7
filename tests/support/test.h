// What every test program includes: cmocka, a closeness assertion and seeded random numbers.
#pragma once

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define assert_near(actual, expected, tolerance) check_near(actual, expected, tolerance, #actual, __FILE__, __LINE__)
void check_near(double actual, double expected, double tolerance, const char *text, const char *file, int line);

// A generator whose whole state is its seed, so that a failure can be run again.
typedef struct {
    uint64_t state;
} dice;

uint32_t dice_bits(dice *d);
// From 0 up to but not `count`.
int dice_index(dice *d, int count);
double dice_between(dice *d, double low, double high);
bool dice_chance(dice *d, double probability);
