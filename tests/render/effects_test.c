// Offscreens that are taken only where the picture needs one, and the bounds on what they may cost.
#include <stdio.h>
#include <string.h>

#include "support/film.h"

static film faded_label(const char *text, const char *style) {
    char label[300];
    snprintf(label, sizeof label,
             "{'type':'text','text':'%s','style':{'fontFamily':'DejaVu Sans','fontSize':40,'opacity':0.5%s}}", text,
             style);
    film f = film_of_shapes(label, "");
    film_draw(&f, 0);
    return f;
}

static int darkest_level(const film *f) {
    uint32_t darkest = 255;
    for (int y = 0; y < f->frame.height; y++)
        for (int x = 0; x < f->frame.width; x++)
            if ((film_pixel(f, x, y) & 255) < darkest) darkest = film_pixel(f, x, y) & 255;
    return (int)darkest;
}

static void overlapping_glyphs_fade_as_one(void **state) {
    (void)state;
    static const char *const labels[][2] = {{"HEH", ",'letterSpacing':-12"},
                                            {"HEH", ",'letterSpacing':-12,'rotate':10"},
                                            {"HE\\nEH", ",'lineHeight':0.4"},
                                            {"O\\u0338", ""}};
    for (size_t i = 0; i < sizeof labels / sizeof *labels; i++) {
        film f = faded_label(labels[i][0], labels[i][1]);
        assert_in_range(darkest_level(&f), 127, 128);
        film_close(&f);
    }
}

static void glyphs_that_only_nest_take_no_offscreen(void **state) {
    (void)state;
    film f = faded_label("AVTo", "");
    assert_int_equal(film_counted(&f, offscreen_layers), 0);
    assert_in_range(darkest_level(&f), 127, 128);
    film_close(&f);
}

static void a_pattern_keeps_its_tile_while_its_shape_slides(void **state) {
    (void)state;
    film f = film_of_shapes("{'type':'circle','style':{'cx':30,'cy':50,'r':25,"
                            "'animation':{'translateX':{'from':0,'to':40,'duration':40}}},'children':["
                            "{'type':'pattern','style':{'width':10,'height':10},'children':["
                            "{'type':'rect','style':{'width':5,'height':10,'fill':'red'}}]}]}",
                            "");
    for (int time = 0; time <= 30; time += 10) film_draw(&f, time);
    assert_int_equal(film_counted(&f, offscreen_layers), 0);
    assert_pixel(&f, 62, 50, 0xffff0000, 0);
    assert_pixel(&f, 67, 50, 0xffffffff, 0);
    assert_pixel(&f, 92, 50, 0xffffffff, 0);
    film_close(&f);
}

static void a_shadow_cast_far_away_costs_nothing(void **state) {
    (void)state;
    film f = film_of_shapes("{'type':'group','style':{'filter':[{'colorMatrix':[1,0,0,0,0, 0,1,0,0,0, 0,0,1,0,0, "
                            "0,0,0,1,0]},{'dropShadow':{'dx':1e30,'dy':1e30,'blur':2,'color':'red'}}]},'children':["
                            "{'type':'circle','style':{'cx':-1e9,'r':9}},{'type':'circle','style':{'r':30}}]}",
                            "");
    film_draw(&f, 0);
    assert_pixel(&f, 5, 5, 0xff000000, 0);
    assert_pixel(&f, 50, 50, 0xffffffff, 0);
    film_close(&f);
}

static void nested_blurs_past_the_limit_are_refused(void **state) {
    (void)state;
    enum { DEPTH = 40 };
    char children[DEPTH * 80], *end = children;
    for (int i = 0; i < DEPTH; i++) end = stpcpy(end, "{'type':'group','style':{'filter':{'blur':400}},'children':[");
    end = stpcpy(end, "{'type':'circle','style':{'r':30}}");
    for (int i = 0; i < DEPTH; i++) end = stpcpy(end, "]}");
    film f = film_of_shapes(children, "");
    lilt_error error;
    assert_true(lilt_document_advance(f.document, 0, &error));
    assert_false(lilt_scene_render(f.scene, &f.frame, &error));
    assert_int_equal(error.code, LILT_ERROR_LIMIT);
    assert_non_null(strstr(error.message, "LILT_MAX_OFFSCREEN_PIXELS"));
    film_close(&f);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(overlapping_glyphs_fade_as_one),
        cmocka_unit_test(glyphs_that_only_nest_take_no_offscreen),
        cmocka_unit_test(a_pattern_keeps_its_tile_while_its_shape_slides),
        cmocka_unit_test(a_shadow_cast_far_away_costs_nothing),
        cmocka_unit_test(nested_blurs_past_the_limit_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
