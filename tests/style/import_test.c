#include <string.h>

#include <lilt/limits.h>

#include <lilt/node.h>

#include "style/compound.h"
#include "style/style.h"
#include "style/values.h"

#define same(property, a, b) check_same(property, a, b, __LINE__)

static void check_same(lilt_property property, lilt_value a, lilt_value b, int line) {
    value first = imported(property, a), second = imported(property, b);
    if (!value_equal(first, second)) fail_msg("the two forms on line %d differ", line);
    value_release(first);
    value_release(second);
}

static void refused(lilt_property property, lilt_value given, const char *place, const char *words) {
    value v;
    lilt_error error;
    if (value_import(property, given, &v, &error)) fail_msg("took what should fail with \"%s\"", words);
    assert_string_equal(error.place, place);
    if (!strstr(error.message, words)) fail_msg("\"%s\" lacks \"%s\"", error.message, words);
}

static void defaults_are_the_tables(void **state) {
    (void)state;
    for (lilt_property property = 1; property < LILT_PROPERTY_COUNT; property++) {
        value written = imported(property, lilt_string(property_table[property].default_text));
        value quick = property_default(property);
        if (written.kind == VALUE_COMPOUND ? quick.kind != VALUE_UNSET : !value_equal(written, quick))
            fail_msg("%s", lilt_property_name(property));
        value_release(written);
        lilt_property found;
        assert_true(lilt_property_find(lilt_property_name(property), &found, NULL));
        assert_int_equal(found, property);
    }
    lilt_error error;
    assert_false(lilt_property_find("stroke-width", NULL, &error));
    assert_non_null(strstr(error.message, "\"strokeWidth\""));
    assert_null(lilt_property_name(LILT_ALL));
    assert_null(lilt_property_name(LILT_PROPERTY_COUNT));
    assert_string_equal(lilt_property_keyword(LILT_JUSTIFY_CONTENT, 3), "space-between");
    assert_null(lilt_property_keyword(LILT_OPACITY, 0));
    assert_true(lilt_node_type_takes(LILT_CIRCLE, LILT_R));
    assert_false(lilt_node_type_takes(LILT_BOX, LILT_R));
}

static void typed_forms_equal_clean_ones(void **state) {
    (void)state;
    same(LILT_WIDTH, lilt_string(" 12PX "), lilt_number(12));
    same(LILT_WIDTH, lilt_string("50%"), lilt_percent(50));
    same(LILT_MAX_WIDTH, lilt_string("None"), lilt_string(" AUTO"));
    same(LILT_OPACITY, lilt_string("25%"), lilt_number(0.25));
    same(LILT_OPACITY, lilt_number(7), lilt_number(1));
    same(LILT_ROTATE, lilt_string("0.5turn"), lilt_number(180));
    same(LILT_ASPECT_RATIO, lilt_string("3 / 2"), lilt_number(1.5));
    same(LILT_FONT_WEIGHT, lilt_string("Bold"), lilt_string("700"));
    same(LILT_MIX_BLEND_MODE, lilt_string("normal"), lilt_string(" SRC-over "));
    same(LILT_PRESERVE_ASPECT_RATIO, lilt_string("xmaxymin"), lilt_string("xMaxYMin   meet"));
    same(LILT_STROKE_DASHARRAY, lilt_string("4px, 2 1"), NUMBERS(4, 2, 1));
    same(LILT_STROKE_DASHARRAY, lilt_numbers(NULL, 0), lilt_string("none"));
    same(LILT_POINTS, lilt_string("1,2 3-4"), NUMBERS(1, 2, 3, -4));
    same(LILT_BORDER_RADIUS, NUMBERS(1, 2), lilt_string("1 2 1 2"));
    same(LILT_BORDER_RADIUS, NUMBERS(1, 2, 3), NUMBERS(1, 2, 3, 2));
    same(LILT_TRANSFORM_ORIGIN, lilt_string("top right"), lilt_string("100% 0%"));
    same(LILT_TRANSFORM_ORIGIN, lilt_string("bottom"), lilt_string("50% 100%"));
    same(LILT_TRANSFORM_ORIGIN, lilt_list((lilt_value[]){lilt_number(4), lilt_string("9%")}, 2), lilt_string("4px 9%"));
}

static void reads_transform_lists(void **state) {
    (void)state;
    same(LILT_TRANSFORM, lilt_string("translate(10px, 20px) SCALE(2)"), NUMBERS(2, 0, 0, 2, 10, 20));
    same(LILT_TRANSFORM, lilt_string("scale(2,3),translate (10-20)"), NUMBERS(2, 0, 0, 3, 20, -60));
    same(LILT_TRANSFORM, lilt_string("rotate(90 10 0)"), NUMBERS(0, 1, -1, 0, 10, -10));
    same(LILT_TRANSFORM, lilt_string("rotate(0.25turn)translateY(5)"), NUMBERS(0, 1, -1, 0, -5, 0));
    same(LILT_TRANSFORM, lilt_string("skewX(45deg) scaleY(50%)"), NUMBERS(1, 0, 0.5, 0.5, 0, 0));
    same(LILT_TRANSFORM, lilt_string("skew(0, 45)"), lilt_string("matrix(1 1 0 1 0 0)"));
    refused(LILT_TRANSFORM, lilt_string("rotat(4)"), "", "\"rotate\"");
    refused(LILT_TRANSFORM, lilt_string("rotate(4 5)"), "", "2 arguments");
    refused(LILT_TRANSFORM, lilt_string("translate(50%)"), "", "%)");
    refused(LILT_TRANSFORM, lilt_string("scale(2"), "", "at the end");
    refused(LILT_TRANSFORM, lilt_string("scale(1e200) scale(1e200)"), "", "too large");
}

static void errors_name_the_cause_and_the_place(void **state) {
    (void)state;
    refused(LILT_OPACITY, lilt_number(NAN), "", "NaN");
    refused(LILT_X, lilt_number(-INFINITY), "", "infinity");
    refused(LILT_X, lilt_number(1e300), "", "too large");
    refused(LILT_X, lilt_percent(5), "", "not a percentage");
    refused(LILT_WIDTH, lilt_string("2em"), "", "\"2em\"");
    refused(LILT_WIDTH, lilt_number(-1), "", "0 or more");
    refused(LILT_LINE_HEIGHT, lilt_string("20px"), "", "multiple");
    refused(LILT_FONT_WEIGHT, lilt_number(2000), "", "at most 1000");
    refused(LILT_FILL, lilt_string(NULL), "", "NULL");
    refused(LILT_JUSTIFY_CONTENT, lilt_string("centre"), "", "\"center\"");
    refused(LILT_JUSTIFY_CONTENT, lilt_string("stretch"), "", "unknown");
    refused(LILT_STROKE_DASHARRAY, NUMBERS(1, -2), "[1]", "0 or more");
    refused(LILT_POINTS, NUMBERS(1, 2, 3), "", "each point");
    refused(LILT_POINTS, lilt_numbers(NULL, 2), "", "NULL");
    refused(LILT_VIEW_BOX, NUMBERS(0, 0, -1, 1), "", "negative");
    refused(LILT_TRANSFORM_ORIGIN, lilt_string("left right"), "", "an x and a y");
    refused(LILT_PROPERTY_COUNT, lilt_number(1), "", "not a property");

    lilt_stop stops[] = {{0, 0}, {NAN, 0}};
    refused(LILT_FILL, lilt_paint(&(lilt_paint_desc){.stops = stops, .stop_count = 2}), "stops[1]", "NaN");
    refused(LILT_FILL, lilt_paint(&(lilt_paint_desc){0}), "stops", "at least one");
    refused(LILT_FILL, lilt_paint(&(lilt_paint_desc){.type = LILT_PAINT_IMAGE}), "src", "needs a src");
    lilt_filter_desc filters[] = {[1] = {.blur_x = -1}, [2] = {.type = LILT_FILTER_MASK_BLUR}};
    refused(LILT_FILTER, lilt_filters(filters, 2), "[1].blur", "0 or more");
    refused(LILT_FILTER, lilt_filters(filters + 2, 1), "[0]", "fillFilter");
    lilt_filter_desc *many = calloc(LILT_MAX_FILTERS + 1, sizeof *many);
    refused(LILT_FILTER, lilt_filters(many, LILT_MAX_FILTERS + 1), "", "LILT_MAX_FILTERS");
    free(many);
    refused(LILT_FILTER, lilt_filters(&(lilt_filter_desc){.input = 1}, 1), "[0].input", "choices");
}

static void what_is_imported_is_valid_and_exports_as_itself(void **state) {
    (void)state;
    dice d = {1};
    arena memory = {0};
    for (int round = 0; round < 20000; round++) {
        lilt_property property = random_property(&d);
        value v = random_value(&d, property);
        assert_true(value_is_valid(property, v));
        lilt_value exported;
        assert_true(value_export(property, v, &memory, &exported));
        value again = imported(property, exported);
        if (!value_equal(v, again)) fail_msg("%s in round %d", lilt_property_name(property), round);
        value_release(v);
        value_release(again);
        arena_reset(&memory);
    }
    arena_finish(&memory);
}

static void current_color_is_resolved_in_a_copy(void **state) {
    (void)state;
    lilt_shadow_desc shadows[] = {{.color = 0xff112233}, {.color = LILT_CURRENT_COLOR}};
    value v = imported(LILT_BOX_SHADOW, lilt_shadows(shadows, 2)), resolved;
    assert_true(value_with_current_color(v, 0xff445566, &resolved));
    assert_true(value_has_current_color(v));
    shadows[1].color = 0xff445566;
    value expected = imported(LILT_BOX_SHADOW, lilt_shadows(shadows, 2));
    assert_true(value_equal(resolved, expected));
    value_release(v);
    value_release(resolved);
    value_release(expected);
}

static void an_overlay_hides_the_declared_value_in_either_order(void **state) {
    (void)state;
    style s = {0};
    assert_true(style_put(&s, (value){VALUE_NUMBER, true, LILT_X, .number = 2}));
    assert_true(style_put(&s, (value){VALUE_NUMBER, false, LILT_Y, .number = 9}));
    assert_true(style_put(&s, (value){VALUE_NUMBER, false, LILT_X, .number = 1}));
    assert_true(style_number(&s, LILT_X, 0) == 2);
    assert_true(style_put(&s, (value){VALUE_UNSET, false, LILT_Y, .number = 0}));
    assert_true(style_number(&s, LILT_X, 0) == 2);
    assert_true(style_put(&s, (value){VALUE_UNSET, true, LILT_X, .number = 0}));
    assert_true(style_number(&s, LILT_X, 0) == 1);
    assert_int_equal(s.count, 1);
    style_finish(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(defaults_are_the_tables),
        cmocka_unit_test(typed_forms_equal_clean_ones),
        cmocka_unit_test(reads_transform_lists),
        cmocka_unit_test(errors_name_the_cause_and_the_place),
        cmocka_unit_test(what_is_imported_is_valid_and_exports_as_itself),
        cmocka_unit_test(current_color_is_resolved_in_a_copy),
        cmocka_unit_test(an_overlay_hides_the_declared_value_in_either_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
