#include <string.h>

#include "base/array.h"
#include "style/values.h"

static void reads_every_form(void **state) {
    (void)state;
    static const struct {
        const char *text;
        uint32_t color;
    } cases[] = {
        {"rebeccapurple", 0xff663399},
        {"  AliceBlue\t", 0xfff0f8ff},
        {"TRANSPARENT", 0},
        {"currentcolor", LILT_CURRENT_COLOR},
        {"#F80", 0xffff8800},
        {"#f808", 0x88ff8800},
        {" #38bdf8 ", 0xff38bdf8},
        {"#38bdf880", 0x8038bdf8},
        {"rgb(1,2,3)", 0xff010203},
        {"RGBA( 1 , 2 , 3 , .5 )", 0x80010203},
        {"rgb(100% 50% 30% / 20%)", 0x33ff804d},
        {"rgb(300 -4 1e2 / 7)", 0xffff0064},
        {"rgb(none 8 none)", 0xff000800},
        {"hsl(120, 100%, 25%)", 0xff008000},
        {"hsl(-0.25turn 100 50)", 0xff8000ff},
        {"hsla(3.14159265rad 100% 50% / 0)", 0x0000ffff},
        {"hwb(0 20% 40%)", 0xff993333},
        {"hwb(90 75% 75%)", 0xff808080},
        {"oklab(1 0 0)", 0xffffffff},
        {"oklab(62.796% 0.22486 0.12585)", 0xffff0000},
        {"oklch(0.45201 0.31321 264.052)", 0xff0000ff},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        uint32_t color = 7;
        if (!lilt_color_parse(cases[i].text, &color, NULL) || color != cases[i].color)
            fail_msg("%s gave %08x", cases[i].text, color);
    }
}

static void no_real_color_is_current_color(void **state) {
    (void)state;
    uint32_t color;
    assert_true(lilt_color_parse("#00000100", &color, NULL));
    assert_int_equal(color, 0);
    assert_true(lilt_color_parse("rgba(0, 0, 1, 0)", &color, NULL));
    assert_int_equal(color, 0);
    value mixed = {0};
    assert_true(value_mix(LILT_FILL, (value){VALUE_COLOR, .color = 0}, (value){VALUE_COLOR, .color = 2}, 0.5, &mixed));
    assert_int_equal(mixed.color, 0);
}

static void refuses_what_is_not_a_color(void **state) {
    (void)state;
    static const char *const cases[] = {"",           "#",           "#12345",         "#12g",           "#123 4",
                                        "rgb(1 2)",   "rgb(1,2,3",   "rgb(1,2,3) red", "rgb(1,2,3,4,5)", "rgb(1px 2 3)",
                                        "lab(1 2 3)", "hsl(5% 1 1)", "rgb(1e999 0 0)", "red blue"};
    uint32_t color = 7;
    lilt_error error;
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        if (lilt_color_parse(cases[i], &color, &error)) fail_msg("took \"%s\"", cases[i]);
    assert_int_equal(color, 7);
    assert_false(lilt_color_parse(NULL, &color, NULL));
    assert_false(lilt_color_parse("tomatoe", &color, &error));
    assert_non_null(strstr(error.message, "\"tomato\""));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_every_form),
        cmocka_unit_test(no_real_color_is_current_color),
        cmocka_unit_test(refuses_what_is_not_a_color),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
