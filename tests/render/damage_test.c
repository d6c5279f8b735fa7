// What is repainted: all that changed, and little else.
#include <stdio.h>
#include <stdlib.h>

#include "support/film.h"

static const uint32_t WHITE = 0xffffffff, RED = 0xffff0000, BLUE = 0xff0000ff;

// Draws frame after frame, and expects each to equal the same scene drawn afresh.
static void assert_leaves_no_trail(const char *children, const char *steps) {
    film live = film_of_shapes(children, steps);
    for (int time = 0; time <= 400; time += 50) {
        film cold = film_of_shapes(children, steps);
        film_draw(&live, time);
        film_draw(&cold, time);
        assert_int_equal(frame_difference(&live.frame, &cold.frame), 0);
        assert_true(time == 0 || film_counted(&live, pixels_painted) < 100 * 100);
        film_close(&cold);
    }
    film_close(&live);
}

static void a_square_that_orbits_leaves_no_trail(void **state) {
    (void)state;
    assert_leaves_no_trail("{'type':'rect','style':{'x':80,'y':45,'width':8,'height':8,'transformOrigin':[50,50],"
                           "'animation':{'rotate':{'to':360,'duration':450}}}}",
                           "");
}

static void a_child_that_sticks_out_follows_its_parent(void **state) {
    (void)state;
    assert_leaves_no_trail(
        "{'type':'group','id':'g','children':[{'type':'rect','style':{'width':9,'height':9}},"
        "{'type':'circle','style':{'r':5,'stroke':'red','strokeWidth':6,'translateX':50,'translateY':30}}]}",
        "{'at':40,'node':'g','style':{'translateY':20.5}},{'at':140,'node':'g','style':{'opacity':0.5}},"
        "{'at':240,'node':'g','style':{'clip':{'rect':[0,0,50,30]}}},{'at':340,'remove':'g'}");
}

static void a_shadow_that_shrinks_or_goes_is_wiped(void **state) {
    (void)state;
    assert_leaves_no_trail(
        "{'type':'rect','id':'r','style':{'x':30,'y':30,'width':10,'height':10,"
        "'filter':{'dropShadow':{'dx':20,'dy':12,'blur':5,'color':'black'}}}}",
        "{'at':100,'node':'r','style':{'filter':{'dropShadow':{'dx':2,'dy':1,'blur':1,'color':'black'}}}},"
        "{'at':200,'node':'r','style':{'filter':null}}");
}

static void a_change_under_a_blur_repaints_as_far_as_the_blur_reaches(void **state) {
    (void)state;
    assert_leaves_no_trail(
        "{'type':'group','style':{'filter':{'blur':3}},'children':["
        "{'type':'rect','style':{'width':100,'height':100,'fill':'gold'}},"
        "{'type':'circle','style':{'cy':50,'r':4,'animation':{'cx':{'from':20,'to':80,'duration':450}}}}]}",
        "");
}

// Which rows of an upright edge are painted singly, and which as a run, depends on the area that is repainted.
static void an_upright_edge_has_the_same_bytes_in_any_repaint(void **state) {
    (void)state;
    for (int i = 0; i < 40; i++) {
        char children[512];
        snprintf(children, sizeof children,
                 "{'type':'rect','style':{'width':100,'height':100,'fill':{'type':'linear','from':[0,0],'to':[0,100],"
                 "'stops':['#fe7','#38f']}}},{'type':'path','style':{'d':'M-9 9H%g V95H-9Z'}},"
                 "{'type':'rect','style':{'x':15,'y':20,'width':9,'height':50,'fillOpacity':0,"
                 "'animation':{'translateY':{'to':9,'duration':450}}}}",
                 20.5 + i / 83.0);
        assert_leaves_no_trail(children, "");
    }
}

static void the_background_alone_can_change(void **state) {
    (void)state;
    film f = film_of_shapes(
        "",
        "{'at':100,'node':'root','style':{'animation':{'backgroundColor':{'from':'red','to':'blue','duration':100}}}}");
    film_draw(&f, 0);
    assert_true(lilt_scene_set_background(f.scene, BLUE));
    film_draw(&f, 10);
    assert_pixel(&f, 99, 99, BLUE, 0);
    film_draw(&f, 100);
    assert_pixel(&f, 99, 99, RED, 0);
    film_draw(&f, 150);
    assert_pixel(&f, 0, 0, 0xff800080, 1);
    film_close(&f);
}

static void a_child_that_was_clipped_away_shows_its_new_colour(void **state) {
    (void)state;
    film f = film_of_shapes("{'type':'group','id':'g','style':{'clip':{'rect':[0,0,20,20]}},'children':["
                            "{'type':'rect','id':'r','style':{'x':50,'y':50,'width':10,'height':10,'fill':'red'}}]}",
                            "{'at':10,'node':'r','style':{'fill':'blue'}},{'at':20,'node':'g','style':{'clip':null}}");
    film_draw(&f, 0);
    film_draw(&f, 10);
    assert_int_equal(f.frame.damage_count, 0);
    film_draw(&f, 20);
    assert_pixel(&f, 55, 55, BLUE, 0);
    film_close(&f);
}

static void removing_a_tooltip_repaints_only_its_place(void **state) {
    (void)state;
    film f =
        film_open("{'width':1600,'height':1000,'root':{'type':'box','style':{'backgroundColor':'white'},'children':["
                  "{'type':'box','id':'tip','style':{'position':'absolute','left':700,'top':400,'width':80,'height':20,"
                  "'backgroundColor':'black'}}]},'script':[{'at':10,'remove':'tip'}]}",
                  (lilt_scene_desc){0});
    film_draw(&f, 0);
    film_draw(&f, 10);
    assert_int_equal(f.frame.damage_count, 1);
    assert_in_range(f.frame.damage[0].x, 698, 700);
    assert_in_range(f.frame.damage[0].y, 398, 400);
    assert_in_range(film_counted(&f, pixels_painted), 80 * 20, 84 * 24);
    assert_pixel(&f, 710, 410, WHITE, 0);
    film_draw(&f, 20);
    assert_int_equal(f.frame.damage_count, 0);
    assert_int_equal(film_counted(&f, render_frames), 0);
    film_close(&f);
}

// Each sibling that a frame draws is a look-up in the cache.
static void a_spinner_among_many_draws_only_its_neighbours(void **state) {
    (void)state;
    film f = film_open(
        "{'width':1000,'height':1000,'root':{'type':'canvas','children':[{'type':'path','style':{'d':'M495 495h10v10z',"
        "'animation':{'rotate':{'to':360,'duration':1000}}}}]}}",
        (lilt_scene_desc){.threads = 1});
    for (int row = 0; row < 100; row++) {
        for (int column = 0; column < 100; column++) {
            lilt_node node = lilt_node_create(f.scene, LILT_PATH, lilt_scene_root(f.scene));
            lilt_node_set(f.scene, node,
                          LILT_STYLE(lilt_d("M0 0h6v6z"), lilt_translate_x(10 * column), lilt_translate_y(10 * row)));
        }
    }
    film_draw(&f, 0);
    film_draw(&f, 16);
    assert_in_range(film_counted(&f, cache_hits), 2, 12);
    assert_in_range(film_counted(&f, pixels_painted), 100, 20 * 20);
    film_close(&f);
}

static void the_debug_switch_tints_what_was_repainted(void **state) {
    (void)state;
    setenv("LILT_DEBUG", "damage", 1);
    film f = film_of_shapes("{'type':'rect','id':'r','style':{'width':10,'height':10}}",
                            "{'at':10,'node':'r','style':{'fill':'white'}}");
    film_draw(&f, 0);
    unsetenv("LILT_DEBUG");
    assert_int_not_equal(film_pixel(&f, 50, 50), WHITE);
    film_draw(&f, 10);
    assert_int_not_equal(film_pixel(&f, 5, 5), WHITE);
    assert_pixel(&f, 50, 50, WHITE, 0);
    film_close(&f);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_square_that_orbits_leaves_no_trail),
        cmocka_unit_test(a_child_that_sticks_out_follows_its_parent),
        cmocka_unit_test(a_shadow_that_shrinks_or_goes_is_wiped),
        cmocka_unit_test(a_change_under_a_blur_repaints_as_far_as_the_blur_reaches),
        cmocka_unit_test(an_upright_edge_has_the_same_bytes_in_any_repaint),
        cmocka_unit_test(the_background_alone_can_change),
        cmocka_unit_test(a_child_that_was_clipped_away_shows_its_new_colour),
        cmocka_unit_test(removing_a_tooltip_repaints_only_its_place),
        cmocka_unit_test(a_spinner_among_many_draws_only_its_neighbours),
        cmocka_unit_test(the_debug_switch_tints_what_was_repainted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
