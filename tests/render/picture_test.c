// What the vocabulary draws, pixel by pixel, at the places where engines tend to go wrong.
#include <stdio.h>

#include "support/film.h"

static const uint32_t WHITE = 0xffffffff, BLACK = 0xff000000, RED = 0xffff0000, BLUE = 0xff0000ff;

static film still(const char *children) {
    film f = film_of_shapes(children, "");
    film_draw(&f, 0);
    return f;
}

static void paint_is_inherited_while_it_moves(void **state) {
    (void)state;
    film f = film_of_shapes(
        "{'type':'group','style':{'animation':{'fill':{'from':'red','to':'blue','duration':100}}},'children':["
        "{'type':'group','children':[{'type':'rect','style':{'width':50,'height':50}}]},"
        "{'type':'rect','style':{'x':50,'width':50,'height':50,'fill':'black'}}]}",
        "");
    film_draw(&f, 0);
    assert_pixel(&f, 25, 25, RED, 0);
    film_draw(&f, 50);
    assert_pixel(&f, 25, 25, 0xff800080, 1);
    assert_pixel(&f, 75, 25, BLACK, 0);
    film_close(&f);
}

static void crisp_shapes_abut_without_a_seam(void **state) {
    (void)state;
    film f = still("{'type':'group','style':{'shapeRendering':'crispEdges','fill':'red'},'children':["
                   "{'type':'polygon','style':{'points':'-30 -20.3 130 110.6 -30 130'}},"
                   "{'type':'polygon','style':{'points':'-30 -20.3 130 -30 130 110.6'}},"
                   "{'type':'rect','style':{'x':10.4,'y':10.6,'width':20.2,'height':20,'fill':'blue'}},"
                   "{'type':'line','style':{'x1':60,'x2':60,'y2':30,'stroke':'blue'}}]}");
    for (int y = 0; y < 100; y++)
        for (int x = 0; x < 100; x++) {
            bool in_rect = x >= 10 && x < 31 && y >= 11 && y < 31, on_line = x == 60 && y < 30;
            assert_pixel(&f, x, y, in_rect || on_line ? BLUE : RED, 0);
        }
    film_close(&f);
}

static void z_index_is_a_stable_sort(void **state) {
    (void)state;
    film f = still("{'type':'rect','style':{'width':60,'height':9,'fill':'red','zIndex':1}},"
                   "{'type':'rect','style':{'width':30,'height':9,'fill':'blue','zIndex':1}},"
                   "{'type':'rect','style':{'width':90,'height':9}}");
    assert_pixel(&f, 15, 5, BLUE, 0);
    assert_pixel(&f, 45, 5, RED, 0);
    assert_pixel(&f, 75, 5, BLACK, 0);
    film_close(&f);
}

static void a_group_fades_once_as_one_picture(void **state) {
    (void)state;
    film f =
        still("{'type':'group','style':{'opacity':0.5},'children':["
              "{'type':'mask','children':[{'type':'rect','style':{'width':70,'height':100}}]},"
              "{'type':'rect','style':{'width':100,'height':60,'fill':'red'}},"
              "{'type':'rect','style':{'x':30,'width':70,'height':60,'fill':'blue'}},"
              "{'type':'text','text':'\\u2588','style':{'x':35,'y':20,'fontSize':30,'fontFamily':'DejaVu Sans'}}]},"
              "{'type':'rect','style':{'y':80,'width':100,'height':20,'fill':'red'}}");
    assert_pixel(&f, 10, 10, 0xffff8080, 1);
    assert_pixel(&f, 50, 10, 0xff8080ff, 1);
    assert_pixel(&f, 45, 40, 0xff808080, 1);
    assert_pixel(&f, 85, 10, WHITE, 0);
    assert_pixel(&f, 85, 90, RED, 0);
    film_close(&f);
}

static void a_clip_does_not_isolate_but_isolation_does(void **state) {
    (void)state;
    film f = still(
        "{'type':'rect','style':{'width':100,'height':100,'fill':'yellow'}},"
        "{'type':'group','style':{'clip':{'rect':[0.5,0.5,99,99],'radius':4}},'children':["
        "{'type':'rect','style':{'x':10,'y':10,'width':30,'height':30,'fill':'cyan','mixBlendMode':'multiply'}}]},"
        "{'type':'group','style':{'isolation':'isolate'},'children':["
        "{'type':'rect','style':{'x':60,'y':10,'width':30,'height':30,'fill':'cyan','blendMode':'multiply'}}]}");
    assert_pixel(&f, 20, 20, 0xff00ff00, 0);
    assert_pixel(&f, 70, 20, 0xff00ffff, 0);
    film_close(&f);
}

static void an_empty_clip_hides_and_a_rotated_one_turns(void **state) {
    (void)state;
    film f = still(
        "{'type':'rect','style':{'width':20,'height':20,'clip':{'rect':[50,50,10,10]}}},"
        "{'type':'rect','style':{'width':100,'height':100,'fill':'red','rotate':45,'clip':{'rect':[30,30,40,40]}}}");
    assert_pixel(&f, 10, 10, WHITE, 0);
    assert_pixel(&f, 50, 25, RED, 0);
    assert_pixel(&f, 32, 32, WHITE, 0);
    film_close(&f);
}

static void a_vast_dashed_line_draws_what_is_in_view(void **state) {
    (void)state;
    film f = still(
        "{'type':'line','style':{'y1':10,'x2':1e9,'y2':10,'stroke':'black','strokeWidth':4,'strokeDasharray':[1,1]}},"
        "{'type':'line','style':{'y1':50,'x2':1e9,'y2':50,'stroke':'black','strokeWidth':4,'strokeDasharray':[0,0]}}");
    for (int x = 0; x < 100; x++) {
        assert_pixel(&f, x, 10, x % 2 ? WHITE : BLACK, 2);
        assert_pixel(&f, x, 50, BLACK, 0);
    }
    film_close(&f);
}

static void a_subpath_of_no_length_draws_its_caps(void **state) {
    (void)state;
    film f = still(
        "{'type':'group','style':{'stroke':'black','strokeWidth':20},'children':["
        "{'type':'path','style':{'d':'M20 20h0M20 70','strokeLinecap':'round'}},"
        "{'type':'path','style':{'d':'M50 20h0','strokeLinecap':'square'}},{'type':'path','style':{'d':'M80 20h0'}}]}");
    assert_pixel(&f, 20, 20, BLACK, 0);
    assert_pixel(&f, 11, 11, WHITE, 0);
    assert_pixel(&f, 41, 11, BLACK, 0);
    assert_pixel(&f, 80, 20, WHITE, 0);
    assert_pixel(&f, 20, 70, WHITE, 0);
    film_close(&f);
}

static void a_trim_or_a_dash_joins_across_the_seam(void **state) {
    (void)state;
    film f = still("{'type':'group','style':{'fill':'none','stroke':'black','strokeWidth':10},'children':["
                   "{'type':'rect','style':{'x':10,'y':10,'width':30,'height':30,'trimEnd':0.25,'trimOffset':-0.125}},"
                   "{'type':'rect','style':{'x':60,'y':10,'width':30,'height':30,'strokeDasharray':[30,90],'"
                   "strokeDashoffset':15}}]}");
    assert_pixel(&f, 6, 6, BLACK, 0);
    assert_pixel(&f, 56, 6, BLACK, 0);
    assert_pixel(&f, 40, 40, WHITE, 0);
    assert_pixel(&f, 90, 40, WHITE, 0);
    film_close(&f);
}

static void a_stroke_of_very_many_points_is_drawn_to_its_end(void **state) {
    (void)state;
    film f = film_open(
        "{'width':4000,'height':100,'background':'white','root':{'type':'canvas','children':[{'type':'path','style':{"
        "'d':'M0 5h4000M0 15h4000M0 25h4000M0 35h4000M0 45h4000M0 55h4000M0 65h4000M0 75h4000M0 85h4000M0 95h4000',"
        "'stroke':'black','strokeWidth':4,'strokeDasharray':[1,1]}}]}}",
        (lilt_scene_desc){0});
    film_draw(&f, 0);
    assert_pixel(&f, 3998, 95, BLACK, 2);
    assert_pixel(&f, 3999, 95, WHITE, 2);
    film_close(&f);
}

static void boxes_that_abut_at_a_fraction_show_no_seam(void **state) {
    (void)state;
    film f = film_open("{'width':100,'height':10,'background':'white','root':{'type':'box','style':{'flexDirection':'"
                       "row'},'children':["
                       "{'type':'box','style':{'width':33.4,'backgroundColor':'black'}},"
                       "{'type':'box','style':{'flexGrow':1,'backgroundColor':'black'}}]}}",
                       (lilt_scene_desc){.density = 1.5});
    film_draw(&f, 0);
    for (int x = 0; x < 150; x++) assert_pixel(&f, x, 5, BLACK, 0);
    film_close(&f);
}

static void one_path_in_two_nodes_is_trimmed_in_each_alone(void **state) {
    (void)state;
    film f = film_of_shapes("{'type':'group','style':{'stroke':'black','strokeWidth':10},'children':["
                            "{'type':'path','id':'a','style':{'trimEnd':0.5}},{'type':'path','id':'b','style':{'"
                            "trimStart':0.5,'translateY':50}}]}",
                            "");
    lilt_path *path = lilt_path_parse("M0 20H100", NULL);
    lilt_node_set(f.scene, lilt_scene_find(f.scene, "a"), LILT_STYLE(lilt_set(LILT_D, lilt_path_value(path))));
    lilt_node_set(f.scene, lilt_scene_find(f.scene, "b"), LILT_STYLE(lilt_set(LILT_D, lilt_path_value(path))));
    lilt_path_destroy(path);
    film_draw(&f, 0);
    assert_pixel(&f, 25, 20, BLACK, 0);
    assert_pixel(&f, 75, 20, WHITE, 0);
    assert_pixel(&f, 25, 70, WHITE, 0);
    assert_pixel(&f, 75, 70, BLACK, 0);
    film_close(&f);
}

static void a_blur_shows_nothing_of_an_earlier_larger_layer(void **state) {
    (void)state;
    film f =
        film_of_shapes("{'type':'rect','id':'r','style':{'width':100,'height':100,'fill':'red','filter':{'blur':2}}}",
                       "{'at':10,'node':'r','style':{'x':45,'y':45,'width':10,'height':10,'fill':'white'}}");
    film_draw(&f, 0);
    film_draw(&f, 10);
    for (int i = 0; i < 100; i++) assert_pixel(&f, i, i, WHITE, 1);
    film_close(&f);
}

static void a_pattern_repeats_its_tile_inside_the_shape(void **state) {
    (void)state;
    film f = still("{'type':'circle','style':{'cx':50,'cy':50,'r':40},'children':[{'type':'pattern','style':{'width':"
                   "20,'height':20},"
                   "'children':[{'type':'rect','style':{'width':10,'height':20,'fill':'blue'}}]}]}");
    assert_pixel(&f, 45, 50, BLUE, 0);
    assert_pixel(&f, 55, 50, WHITE, 0);
    assert_pixel(&f, 65, 30, BLUE, 0);
    assert_pixel(&f, 5, 5, WHITE, 0);
    film_close(&f);
}

// A stroke in motion is drawn from its centre line, and at rest from its outline.
static void a_stroke_looks_the_same_moving_and_at_rest(void **state) {
    (void)state;
    film f = film_of_shapes(
        "{'type':'path','style':{'d':'M10 80C30 -20 70 120 90 20','fill':'none','stroke':'black','strokeWidth':6,"
        "'strokeLinecap':'round','strokeLinejoin':'round','animation':{'trimEnd':{'from':0.7,'to':0.7,'duration':9}}}}",
        "");
    film rest =
        still("{'type':'path','style':{'d':'M10 80C30 -20 70 120 90 20','fill':'none','stroke':'black','strokeWidth':6,"
              "'strokeLinecap':'round','strokeLinejoin':'round','trimEnd':0.7}}");
    film_draw(&f, 0);
    assert_in_range(frame_difference(&f.frame, &rest.frame), 0, 32); // an eighth of a pixel
    film_close(&f);
    film_close(&rest);
}

// A white surface of 100 x 100, filled by a box with this style.
static film still_box(const char *style_text) {
    char json[512];
    snprintf(json, sizeof json, "{'width':100,'height':100,'background':'white','root':{'type':'box','style':{%s}}}",
             style_text);
    film f = film_open(json, (lilt_scene_desc){0});
    film_draw(&f, 0);
    return f;
}

static void a_background_does_not_bleed_round_an_opaque_border(void **state) {
    (void)state;
    film f = still_box("'backgroundColor':'red','borderColor':'white','borderWidth':4,'borderRadius':40");
    for (int i = 0; i < 14; i++) assert_pixel(&f, i, i, WHITE, 0);
    assert_pixel(&f, 15, 15, RED, 0);
    film_close(&f);
}

static void a_border_of_no_width_leaves_no_line(void **state) {
    (void)state;
    film f = still_box("'borderBottomWidth':8,'borderRadius':40");
    for (int y = 0; y < 40; y++)
        for (int x = 0; x < 40; x++) assert_pixel(&f, x, y, WHITE, 2);
    assert_pixel(&f, 50, 96, BLACK, 0);
    film_close(&f);
}

static void an_inset_shadow_follows_an_uneven_border(void **state) {
    (void)state;
    film f = still_box("'borderLeftWidth':40,'borderRadius':50,'borderColor':'transparent',"
                       "'boxShadow':{'spread':4,'color':'blue','inset':true}");
    assert_pixel(&f, 43, 5, WHITE, 0);
    assert_pixel(&f, 44, 20, BLUE, 0);
    assert_pixel(&f, 50, 20, WHITE, 0);
    film_close(&f);
}

static void a_colour_filter_on_a_paint_keeps_the_shape(void **state) {
    (void)state;
    film f = still("{'type':'group','style':{'fill':'magenta'},'children':["
                   "{'type':'circle','style':{'cx':25,'cy':25,'r':25,"
                   "'fillFilter':{'colorBlend':{'color':'cyan','mode':'multiply'}}}},"
                   "{'type':'circle','style':{'cx':75,'cy':75,'r':25,"
                   "'fillFilter':[{'colorBlend':{'color':'yellow','mode':'multiply'}},{'blur':1}]}}]}");
    assert_pixel(&f, 25, 25, BLUE, 0);
    assert_pixel(&f, 2, 2, WHITE, 0);
    assert_pixel(&f, 75, 75, RED, 0);
    assert_pixel(&f, 52, 52, WHITE, 0);
    film_close(&f);
}

static void one_paint_is_mixed_by_its_coverage(void **state) {
    (void)state;
    film f = still("{'type':'rect','style':{'width':100,'height':100}},"
                   "{'type':'rect','style':{'width':50.5,'height':100,'mixBlendMode':'clear'}}");
    assert_pixel(&f, 49, 50, WHITE, 0);
    assert_pixel(&f, 50, 50, 0xff808080, 1);
    film_close(&f);
}

static void dashes_too_fine_to_see_are_few_and_draw_their_share(void **state) {
    (void)state;
    film f = still("{'type':'line','style':{'y1':10,'x2':100,'y2':10,'stroke':'black','strokeWidth':4,"
                   "'strokeDasharray':[0.002,0.006]}}");
    assert_pixel(&f, 50, 10, 0xffbfbfbf, 8);
    assert_in_range(lilt_scene_stats(f.scene).cache_bytes, 1, 200000);
    film_close(&f);
}

// Each is a level of recursion when the node is drawn.
static void masks_and_clips_are_limited(void **state) {
    (void)state;
    film f = still("{'type':'rect','id':'r','style':{'width':50,'height':50}}");
    lilt_node rect = lilt_scene_find(f.scene, "r");
    static const lilt_clip_desc clips[LILT_MAX_CLIPS + 1];
    assert_true(lilt_node_set(f.scene, rect, LILT_STYLE(lilt_clip(lilt_clips(clips, LILT_MAX_CLIPS)))));
    assert_false(lilt_node_set(f.scene, rect, LILT_STYLE(lilt_clip(lilt_clips(clips, LILT_MAX_CLIPS + 1)))));
    for (int i = 0; i < LILT_MAX_MASKS; i++) assert_true(lilt_node_create(f.scene, LILT_MASK, rect));
    assert_false(lilt_node_create(f.scene, LILT_MASK, rect));
    film_close(&f);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paint_is_inherited_while_it_moves),
        cmocka_unit_test(crisp_shapes_abut_without_a_seam),
        cmocka_unit_test(z_index_is_a_stable_sort),
        cmocka_unit_test(a_group_fades_once_as_one_picture),
        cmocka_unit_test(a_clip_does_not_isolate_but_isolation_does),
        cmocka_unit_test(an_empty_clip_hides_and_a_rotated_one_turns),
        cmocka_unit_test(a_vast_dashed_line_draws_what_is_in_view),
        cmocka_unit_test(a_subpath_of_no_length_draws_its_caps),
        cmocka_unit_test(a_trim_or_a_dash_joins_across_the_seam),
        cmocka_unit_test(a_stroke_of_very_many_points_is_drawn_to_its_end),
        cmocka_unit_test(boxes_that_abut_at_a_fraction_show_no_seam),
        cmocka_unit_test(one_path_in_two_nodes_is_trimmed_in_each_alone),
        cmocka_unit_test(a_blur_shows_nothing_of_an_earlier_larger_layer),
        cmocka_unit_test(a_pattern_repeats_its_tile_inside_the_shape),
        cmocka_unit_test(a_stroke_looks_the_same_moving_and_at_rest),
        cmocka_unit_test(a_background_does_not_bleed_round_an_opaque_border),
        cmocka_unit_test(a_border_of_no_width_leaves_no_line),
        cmocka_unit_test(an_inset_shadow_follows_an_uneven_border),
        cmocka_unit_test(a_colour_filter_on_a_paint_keeps_the_shape),
        cmocka_unit_test(one_paint_is_mixed_by_its_coverage),
        cmocka_unit_test(dashes_too_fine_to_see_are_few_and_draw_their_share),
        cmocka_unit_test(masks_and_clips_are_limited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
