#include "style/geometry.h"

#include "path/lines.h"

typedef struct {
    lilt_property property;
    lilt_value given;
} setting;

#define STYLE_OF(...) style_of((setting[]){__VA_ARGS__}, COUNT_OF(((setting[]){__VA_ARGS__})))

static style style_of(const setting *settings, size_t count) {
    style s = {0};
    for (size_t i = 0; i < count; i++) {
        value v;
        assert_true(value_import(settings[i].property, settings[i].given, &v, NULL));
        v.property = settings[i].property;
        assert_true(style_put(&s, v));
        value_release(v);
    }
    return s;
}

static void assert_point(point p, double x, double y) {
    assert_near(p.x, x, 1e-4);
    assert_near(p.y, y, 1e-4);
}

static void radii_take_svgs_defaults_and_clamps(void **state) {
    (void)state;
    style s = STYLE_OF({LILT_WIDTH, lilt_number(100)}, {LILT_HEIGHT, lilt_number(20)}, {LILT_RY, lilt_number(30)});
    rounded_rect shape;
    assert_true(shape_rounded_rect(LILT_RECT, &s, &shape));
    assert_point(shape.radii[2], 30, 10);
    assert_true(shape_rounded_rect(LILT_ELLIPSE, &s, &shape));
    assert_point(shape.radii[2], 30, 30);
    assert_false(shape_rounded_rect(LILT_CIRCLE, &s, &shape));

    path_builder path = {0};
    shape_path(&path, LILT_RECT, &s);
    assert_point(path.points.items[0], 30, 0);
    assert_point(path.points.items[1], 70, 0);

    assert_true(style_put(&s, (value){.kind = VALUE_NUMBER, .overlay = true, .property = LILT_RY, .number = 0}));
    assert_true(shape_rounded_rect(LILT_RECT, &s, &shape));
    assert_point(shape.radii[2], 0, 0);
    path_finish(&path);
    style_finish(&s);
}

static void the_bounds_of_an_operation_are_its_results(void **state) {
    (void)state;
    lilt_path *parts[] = {lilt_path_parse("M0 0h30v10H0z", NULL), lilt_path_parse("M-5-5h15v20H-5z", NULL)};
    lilt_path *rest = lilt_path_combine(LILT_PATH_DIFFERENCE, (const lilt_path *const *)parts, 2, NULL);
    style s = STYLE_OF({LILT_D, lilt_path_value(rest)});
    shape_scratch scratch = {0};
    assert_true(rect_equal(shape_bounds(LILT_PATH, &s, &scratch), (rect){10, 0, 30, 10}));
    shape_scratch_finish(&scratch);
    style_finish(&s);
    lilt_path_destroy(parts[0]);
    lilt_path_destroy(parts[1]);
    lilt_path_destroy(rest);
}

static void transform_is_innermost_on_a_box_and_outermost_in_a_canvas(void **state) {
    (void)state;
    style s = STYLE_OF({LILT_TRANSFORM, lilt_string("translate(1, 0)")}, {LILT_ROTATE, lilt_number(90)},
                       {LILT_SCALE_X, lilt_number(2)}, {LILT_TRANSLATE_X, lilt_number(100)});
    rect box = {0, 0, 20, 10};
    assert_point(matrix_apply(node_transform(&s, box, &(box_layout){.y = 1000}), (point){13, 5}), 110, 1013);
    assert_point(matrix_apply(node_transform(&s, box, NULL), (point){13, 5}), 111, 11);
    assert_point(matrix_apply(node_transform(&s, RECT_NONE, NULL), (point){0, 0}), 101, 0);
    style_finish(&s);
}

static void an_origin_mixes_numbers_and_percentages(void **state) {
    (void)state;
    lilt_value origin[] = {lilt_number(4), lilt_percent(100)};
    style s = STYLE_OF({LILT_TRANSFORM_ORIGIN, lilt_list(origin, 2)}, {LILT_ROTATE, lilt_number(180)});
    assert_point(matrix_apply(node_transform(&s, (rect){10, 10, 30, 30}, NULL), (point){0, 0}), 8, 60);
    style_finish(&s);
}

static void a_view_box_is_aligned_in_its_viewport(void **state) {
    (void)state;
    static const struct {
        const char *aspect;
        double x, y; // where its bottom right lands
    } cases[] = {
        {"none", 200, 100}, {"xMidYMid meet", 150, 100}, {"xMinYMax meet", 100, 100}, {"xMaxYMin slice", 200, 200}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        style s = STYLE_OF({LILT_VIEW_BOX, lilt_numbers((double[]){5, 5, 10, 10}, 4)},
                           {LILT_PRESERVE_ASPECT_RATIO, lilt_string(cases[i].aspect)});
        assert_point(matrix_apply(view_transform(&s, (rect){0, 0, 200, 100}), (point){15, 15}), cases[i].x, cases[i].y);
        style_finish(&s);
    }
}

static void a_picture_is_centred_in_its_frame(void **state) {
    (void)state;
    rect frame = {0, 0, 100, 50};
    assert_true(rect_equal(fit_rect(LILT_FIT_CONTAIN, 10, 10, frame), (rect){25, 0, 75, 50}));
    assert_true(rect_equal(fit_rect(LILT_FIT_COVER, 10, 10, frame), (rect){0, -25, 100, 75}));
    assert_true(rect_equal(fit_rect(LILT_FIT_SCALE_DOWN, 10, 10, frame), (rect){45, 20, 55, 30}));
}

static void box_corners_follow_css(void **state) {
    (void)state;
    style s = STYLE_OF({LILT_BORDER_RADIUS, lilt_numbers((double[]){60, 0, 0, 20}, 4)});
    box_layout layout = {.width = 100, .height = 40, .border = {2, 0, 0, 12}, .padding = {1, 1, 1, 1}};
    rounded_rect border = box_border_edge(&s, &layout), content = box_content_edge(&s, &layout);
    assert_point(border.radii[0], 30, 30);
    assert_point(content.radii[0], 17, 27);
    assert_point(content.radii[3], 0, 0);
    assert_true(rect_equal(content.bounds, (rect){13, 3, 99, 39}));
    assert_false(rounded_rect_contains(&border, (point){8, 8}));
    assert_true(rounded_rect_contains(&border, (point){9, 9}));
    assert_true(rounded_rect_contains(&border, (point){99.5f, 0}));
    style_finish(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(radii_take_svgs_defaults_and_clamps),
        cmocka_unit_test(the_bounds_of_an_operation_are_its_results),
        cmocka_unit_test(transform_is_innermost_on_a_box_and_outermost_in_a_canvas),
        cmocka_unit_test(an_origin_mixes_numbers_and_percentages),
        cmocka_unit_test(a_view_box_is_aligned_in_its_viewport),
        cmocka_unit_test(a_picture_is_centred_in_its_frame),
        cmocka_unit_test(box_corners_follow_css),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
