// Pictures that take the GL back end down each of its paths, against the CPU's.
#include <stdlib.h>

#include "base/array.h"
#include "gl/twins.h"

static const char *const every_gpu[] = {"", "half", "plain"};

static void assert_like_cpu(char *children, int side, int levels) {
    char *json = NULL;
    append(&json, "{'width':%d,'height':%d,'root':{'type':'canvas','children':[%s]}}", side, side, children);
    assert_in_range(difference_from_cpu(json, 0), 0, levels);
    free(json);
    free(children);
}

static void edges_agree_in_every_blend_mode(void **state) {
    (void)state;
    static const char *const modes[] = {
        "src-over", "clear",    "src",         "dst",        "dst-over",   "src-in",     "dst-in",     "src-out",
        "dst-out",  "src-atop", "dst-atop",    "xor",        "plus",       "modulate",   "screen",     "overlay",
        "darken",   "lighten",  "color-dodge", "color-burn", "hard-light", "soft-light", "difference", "exclusion",
        "multiply", "hue",      "saturation",  "color",      "luminosity"};
    // A circle from a formula, one from an outline, and one in a layer, each across a translucent backdrop's edge.
    static const char *const circles[] = {"'blendMode'", "'scaleX':1.1,'blendMode'", "'mixBlendMode'"};
    for (size_t k = 0; k < COUNT_OF(every_gpu); k++) {
        char *children = NULL;
        for (size_t i = 0; i < COUNT_OF(modes) * COUNT_OF(circles); i++)
            append(&children,
                   "%s{'type':'group','style':{'translateX':%zu,'translateY':%zu},'children':["
                   "{'type':'rect','style':{'width':12,'height':20,'fill':'#30a0e0c0'}},"
                   "{'type':'circle','style':{'cx':10.3,'cy':9.6,'r':7.2,'fill':'#e07020d0',%s:'%s'}}]}",
                   i ? "," : "", i % 10 * 20, i / 10 * 20, circles[i / COUNT_OF(modes)], modes[i % COUNT_OF(modes)]);
        use_gl_switches(every_gpu[k]);
        assert_like_cpu(children, 200, 3);
    }
}

// A star that winds many times, with more edges than a row of points holds, large enough to be cut into strips.
static void large_outlines_agree_under_both_rules(void **state) {
    (void)state;
    for (size_t k = 0; k < 2 * COUNT_OF(every_gpu); k++) {
        char *children = NULL;
        append(&children, "{'type':'path','style':{'fillRule':'%s','fill':'teal','d':'M",
               k % 2 ? "evenodd" : "nonzero");
        for (int i = 0; i < 1500; i++) {
            double angle = i * 0.0127, radius = 30 + i / 10.0 + i % 2 * 2;
            append(&children, "%g %g ", 140 + radius * cos(angle), 150 + radius * sin(angle));
        }
        append(&children, "Z'}},{'type':'rect','style':{'width':300,'height':300,'fill':'#ff000040','clip':"
                          "{'path':'M-1e4 -9e3L280 40L60 270Z','op':'difference'}}}");
        use_gl_switches(every_gpu[k / 2]);
        assert_like_cpu(children, 300, 4);
    }
}

static void an_even_odd_scribble_agrees(void **state) {
    (void)state;
    for (size_t k = 0; k < COUNT_OF(every_gpu); k++) {
        char *children = NULL;
        append(&children, "{'type':'path','style':{'fillRule':'evenodd','d':'M");
        for (int i = 0; i < 3000; i++) {
            double radius = 20 + i / 100.0;
            append(&children, "%g %g ", 50 + radius * cos(i * 0.11), 50 + radius * sin(i * 0.11));
        }
        append(&children, "'}}");
        use_gl_switches(every_gpu[k]);
        assert_like_cpu(children, 100, 2);
    }
}

static void an_edge_between_far_points_is_in_its_place(void **state) {
    (void)state;
    char *children = NULL;
    append(&children, "{'type':'path','style':{'d':'M-1e9 -1e9L1e9 1e9L-1e9 1e9Z','translateX':7.3}}");
    use_gl_switches("");
    assert_like_cpu(children, 64, 1);
}

static void blurs_of_every_width_agree(void **state) {
    (void)state;
    static const char *const sigmas[] = {"0.4", "1.5", "5", "8", "15.9", "33", "[20,0]", "[1,70]"};
    use_gl_switches("");
    for (size_t i = 0; i < COUNT_OF(sigmas); i++) {
        char *children = NULL;
        append(&children, "{'type':'rect','style':{'x':33,'y':41,'width':61,'height':50,'filter':{'blur':%s}}}",
               sigmas[i]);
        assert_like_cpu(children, 128, 4);
    }
}

// Where a blur ends, one level decides between no colour and a full one.
static void a_blurs_faintest_pixels_agree_when_a_matrix_makes_alpha_of_their_colour(void **state) {
    (void)state;
    use_gl_switches("");
    const char *json = "{'width':100,'height':100,'root':{'type':'canvas','children':[{'type':'path','style':{"
                       "'d':'M20 15L85 30 70 80 15 70Z','fill':'#01b815f6','filter':[{'blur':[0.7,2.9]},"
                       "{'colorMatrix':[1,0,0,0,0, 0,1,0,0,0, 0,0,1,0,0, 0.3,0.5,0.2,0,0]}]}}]}}";
    film cpu = film_open(json, (lilt_scene_desc){0}), gl = gl_film(json, (lilt_scene_desc){0});
    film_draw(&cpu, 0);
    film_draw(&gl, 0);
    assert_near(share_beyond(&cpu.frame, &gl.frame, 4), 0, 0.01);
    film_close(&cpu);
    film_close(&gl);
}

static void wide_erosions_and_dilations_agree(void **state) {
    (void)state;
    char *children = NULL;
    append(&children,
           "{'type':'path','style':{'d':'M5 5H150L140 150H20Z','fill':'red','filter':{'erode':[23,40]}}},"
           "{'type':'circle','style':{'cx':90,'cy':90,'r':3,'fill':'#0000ff80','filter':{'dilate':[61,9]}}}");
    use_gl_switches("");
    assert_like_cpu(children, 160, 1);
}

static void a_blend_under_a_clip_reaches_the_backdrop(void **state) {
    (void)state;
    for (size_t k = 0; k < COUNT_OF(every_gpu); k++) {
        char *children = NULL;
        append(&children,
               "{'type':'rect','style':{'width':90,'height':150,'fill':'orange'}},"
               "{'type':'group','style':{'clip':{'rect':[10.5,10.5,130,130],'radius':20}},'children':["
               "{'type':'rect','style':{'width':150,'height':100,'fill':'white'}},"
               "{'type':'rect','style':{'y':60,'width':150,'height':90,'fill':'skyblue','blendMode':'multiply'}}]}");
        use_gl_switches(every_gpu[k]);
        assert_like_cpu(children, 150, 2);
    }
}

static void a_blend_reaches_the_background_of_its_rounded_canvas(void **state) {
    (void)state;
    use_gl_switches("");
    const char *json = "{'width':50,'height':50,'root':{'type':'canvas','style':{'backgroundColor':'orange',"
                       "'borderRadius':9},'children':[{'type':'rect','style':{'width':40,'height':40,'fill':'skyblue',"
                       "'mixBlendMode':'multiply'}}]}}";
    assert_in_range(difference_from_cpu(json, 0), 0, 2);
}

static void a_blur_reads_nothing_that_an_earlier_frame_left(void **state) {
    (void)state;
    use_gl_switches("");
    film f = gl_film("{'width':100,'height':100,'root':{'type':'canvas','children':[{'type':'rect','id':'a','style':"
                     "{'width':100,'height':100,'fill':'red','filter':{'blur':3}}}]},'script':[{'at':10,'node':'a',"
                     "'style':{'x':40,'y':40,'width':10,'height':10,'fill':'blue'}}]}",
                     (lilt_scene_desc){0});
    film_draw(&f, 0);
    film_draw(&f, 20);
    assert_true(film_pixel(&f, 45, 45) >> 24 > 128);
    for (int i = 0; i < 100 * 100; i++) assert_int_equal(film_pixel(&f, i % 100, i / 100) & 0xff0000, 0);
    film_close(&f);
}

static void deep_nests_of_layers_and_clips_agree(void **state) {
    (void)state;
    enum { DEPTH = 150 };
    char *children = NULL;
    for (int i = 0; i < DEPTH; i++)
        append(&children,
               "{'type':'group','style':{%s},'children':[{'type':'rect','style':{'x':%d,'y':%d,'width':4,"
               "'height':4,'fill':'#%06x'}},",
               i % 2 ? "'filter':{'blur':0.01}" : "'clip':{'rect':[-9,-9,118,118],'radius':9}", i % 20 * 5, i / 20 * 5,
               i * 0x1b3f1);
    append(&children, "{'type':'rect','style':{'y':60,'width':100,'height':40}}");
    for (int i = 0; i < DEPTH; i++) append(&children, "]}");
    use_gl_switches("");
    assert_like_cpu(children, 100, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edges_agree_in_every_blend_mode),
        cmocka_unit_test(large_outlines_agree_under_both_rules),
        cmocka_unit_test(an_even_odd_scribble_agrees),
        cmocka_unit_test(an_edge_between_far_points_is_in_its_place),
        cmocka_unit_test(blurs_of_every_width_agree),
        cmocka_unit_test(a_blurs_faintest_pixels_agree_when_a_matrix_makes_alpha_of_their_colour),
        cmocka_unit_test(wide_erosions_and_dilations_agree),
        cmocka_unit_test(a_blend_under_a_clip_reaches_the_backdrop),
        cmocka_unit_test(a_blend_reaches_the_background_of_its_rounded_canvas),
        cmocka_unit_test(a_blur_reads_nothing_that_an_earlier_frame_left),
        cmocka_unit_test(deep_nests_of_layers_and_clips_agree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
