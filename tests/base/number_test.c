#include "base/number.h"

#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "support/test.h"

static void stops_where_the_number_does(void **state) {
    (void)state;
    static const struct {
        const char *text, *rest;
        double number;
    } cases[] = {{"1.5.5", ".5", 1.5},
                 {"1em", "em", 1},
                 {"-.5-1", "-1", -0.5},
                 {"+2E+2,", ",", 200},
                 {"3e-", "e-", 3},
                 {"4. ", " ", 4},
                 {"1e-999", "", 0},
                 {"0x10", "x10", 0},
                 {"0e99999999999999999999", "", 0},
                 {"0.00000000000000000000000000125e27", "", 1.25},
                 {"100000000000000000000000000000", "", 1e29}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *at = cases[i].text;
        double number;
        assert_true(number_scan(&at, &number));
        assert_near(number, cases[i].number, 0);
        assert_string_equal(at, cases[i].rest);
    }
}

static void refuses_what_is_no_finite_number(void **state) {
    (void)state;
    static const char *const cases[] = {"", ".", "-", "-.e1", "e5", " 1", "--1", "inf", "nan", "1e999"};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *at = cases[i];
        double number;
        assert_false(number_scan(&at, &number));
        assert_ptr_equal(at, cases[i]);
    }
}

static void agrees_with_strtod(void **state) {
    (void)state;
    dice d = {1};
    for (int i = 0; i < 20000; i++) {
        char text[64];
        double mantissa = dice_between(&d, -10, 10), number;
        double exact = mantissa * pow(10, i % 2 ? dice_between(&d, -300, 300) : dice_between(&d, -5, 5));
        snprintf(text, sizeof text, "%.*g", 1 + dice_index(&d, 19), exact);
        const char *at = text;
        assert_true(number_scan(&at, &number));
        assert_near(number, strtod(text, NULL), 0);
    }
}

static void a_separator_has_one_comma_at_most(void **state) {
    (void)state;
    const char *at = " \r\n,\t,1";
    number_skip_separator(&at);
    assert_string_equal(at, ",1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stops_where_the_number_does),
        cmocka_unit_test(refuses_what_is_no_finite_number),
        cmocka_unit_test(agrees_with_strtod),
        cmocka_unit_test(a_separator_has_one_comma_at_most),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
