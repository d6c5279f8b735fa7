#include "support/test.h"

#include "base/hash.h"

void check_near(double actual, double expected, double tolerance, const char *text, const char *file, int line) {
    if (fabs(actual - expected) <= tolerance) return;
    print_error("%s is %.9g, expected %.9g within %g\n", text, actual, expected, tolerance);
    _fail(file, line);
}

uint32_t dice_bits(dice *d) {
    return (uint32_t)(hash_mix(d->state += 0x9e3779b97f4a7c15u) >> 32);
}

int dice_index(dice *d, int count) {
    return (int)((uint64_t)dice_bits(d) * (uint64_t)count >> 32);
}

double dice_between(dice *d, double low, double high) {
    return low + (high - low) * (dice_bits(d) / 4294967296.0);
}

bool dice_chance(dice *d, double probability) {
    return dice_between(d, 0, 1) < probability;
}
