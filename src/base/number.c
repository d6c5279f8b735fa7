#include "base/number.h"

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/array.h"
#include "base/ascii.h"

// digits x 10^exponent. Nineteen digits are kept, two more than any double needs.
typedef struct {
    uint64_t digits;
    int64_t exponent;
} decimal;

static const char *scan_digits(const char *at, decimal *number, bool fraction) {
    const uint64_t full = 1000000000000000000u;
    for (; ascii_is_digit(*at); at++) {
        bool fits = number->digits < full;
        if (fits) number->digits = number->digits * 10 + (uint64_t)(*at - '0');
        number->exponent += !fits - fraction;
    }
    return at;
}

static const char *scan_exponent(const char *start, decimal *number) {
    if (ascii_lower(*start) != 'e') return start;
    const char *at = start + 1 + (start[1] == '+' || start[1] == '-');
    if (!ascii_is_digit(*at)) return start;
    int64_t exponent = 0;
    for (; ascii_is_digit(*at); at++)
        if (exponent < INT32_MAX) exponent = exponent * 10 + (*at - '0');
    number->exponent += start[1] == '-' ? -exponent : exponent;
    return at;
}

static double nearest_double(decimal number) {
    // Where the digits and the power are both exact as doubles, one operation rounds correctly.
    static const double powers[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
                                    1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
    size_t power = (size_t)llabs(number.exponent);
    if (number.digits <= (uint64_t)1 << 53 && power < COUNT_OF(powers))
        return number.exponent < 0 ? (double)number.digits / powers[power] : (double)number.digits * powers[power];

    char text[48]; // has no decimal point, so it reads the same in every locale
    snprintf(text, sizeof text, "%llue%lld", (unsigned long long)number.digits, (long long)number.exponent);
    return strtod(text, NULL);
}

bool number_scan(const char **cursor, double *number) {
    const char *at = *cursor;
    bool negative = *at == '-';
    at += negative || *at == '+';
    if (!ascii_is_digit(at[*at == '.'])) return false;

    decimal scanned = {0};
    at = scan_digits(at, &scanned, false);
    if (*at == '.') at = scan_digits(at + 1, &scanned, true);
    at = scan_exponent(at, &scanned);
    double magnitude = nearest_double(scanned);
    if (!isfinite(magnitude)) return false;
    *number = negative ? -magnitude : magnitude;
    *cursor = at;
    return true;
}

void number_skip_separator(const char **cursor) {
    const char *at = ascii_skip_space(*cursor);
    *cursor = *at == ',' ? ascii_skip_space(at + 1) : at;
}
