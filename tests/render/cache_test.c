// What is built, what is kept, and when an offscreen is used. These count, and do not time.
#include <stdio.h>
#include <stdlib.h>

#include "support/allocations.h"
#include "support/film.h"

// Its stroke is translucent, so that it has two outlines: the fill's and the stroke's.
#define BLOB "'d':'M20 20C60 0 90 40 70 70S10 60 20 20Z','fill':'gold','stroke':'#008e','strokeWidth':3"
#define OVERLAPPING "{'type':'circle','style':{'cx':40,'cy':50,'r':20,'fill':'red'}},{'type':'path','style':{" BLOB "}}"

// The counters' rise over some frames of a looping timeline, after the first.
static lilt_stats cost_of_animating(const char *property, const char *from, const char *to) {
    char node[512];
    snprintf(node, sizeof node,
             "{'type':'path','style':{" BLOB ",'animation':{'%s':{'from':%s,'to':%s,'duration':500}}}}", property, from,
             to);
    film f = film_of_shapes(node, "");
    film_draw(&f, 0);
    lilt_stats first = lilt_scene_stats(f.scene);
    for (int time = 16; time < 1000; time += 16) film_draw(&f, time);
    lilt_stats all = lilt_scene_stats(f.scene);
    film_close(&f);
    assert_int_equal(all.cache_invalidations, 0);
    assert_int_equal(all.render_frames - first.render_frames, 62);
    return (lilt_stats){.cache_misses = all.cache_misses - first.cache_misses,
                        .cache_hits = all.cache_hits - first.cache_hits,
                        .cache_bytes = all.cache_bytes - first.cache_bytes};
}

static void moving_fading_and_recolouring_build_nothing(void **state) {
    (void)state;
    assert_int_equal(cost_of_animating("opacity", "0.2", "0.9").cache_misses, 0);
    assert_int_equal(cost_of_animating("translateX", "0", "15.5").cache_misses, 0);
    assert_int_equal(cost_of_animating("rotate", "0", "360").cache_misses, 0);
    assert_int_equal(cost_of_animating("fill", "'red'", "'blue'").cache_misses, 0);
}

static void a_scale_builds_only_at_each_new_level(void **state) {
    (void)state;
    assert_in_range(cost_of_animating("scaleX", "1", "2").cache_misses, 2,
                    2 * 2); // a fill and a stroke, twice an octave
}

static void a_trim_measures_once(void **state) {
    (void)state;
    lilt_stats cost = cost_of_animating("trimEnd", "0.1", "1");
    assert_int_equal(cost.cache_misses, 0);
    assert_int_equal(cost.cache_hits, 2 * 62);
}

static void geometry_in_motion_is_not_kept(void **state) {
    (void)state;
    assert_int_equal(cost_of_animating("strokeWidth", "3", "3.9").cache_bytes, 0);
    assert_int_equal(cost_of_animating("d", "'M0 0L50 9L9 70Z'", "'M9 9L90 0L50 90Z'").cache_bytes, 0);
}

static void starting_and_ending_motion_invalidate_nothing(void **state) {
    (void)state;
    film f =
        film_of_shapes("{'type':'path','id':'p','style':{" BLOB "}}",
                       "{'at':10,'node':'p','style':{'animation':{'strokeDashoffset':{'to':9,'duration':50,'repeat':1},"
                       "'trimEnd':{'from':0.5,'duration':50,'repeat':1}}}}");
    for (int time = 0; time <= 60; time += 10) film_draw(&f, time);
    assert_int_equal(film_counted(&f, cache_hits), 2);
    assert_int_equal(film_counted(&f, cache_misses), 0);
    assert_int_equal(lilt_scene_stats(f.scene).cache_invalidations, 0);
    film_close(&f);
}

static void an_insert_or_an_edit_leaves_the_others_cached(void **state) {
    (void)state;
    film f = film_of_shapes("{'type':'path','style':{" BLOB "}},{'type':'path','id':'p','style':{" BLOB "}}",
                            "{'at':10,'parent':'root','index':0,'insert':{'type':'path','style':{'d':'M0 0H99V99Z'}}},"
                            "{'at':20,'node':'p','style':{'strokeWidth':3.5}}");
    film_draw(&f, 0);
    film_draw(&f, 10);
    assert_int_equal(film_counted(&f, cache_misses), 1);
    assert_int_equal(film_counted(&f, cache_hits), 4);
    film_draw(&f, 20);
    assert_int_equal(film_counted(&f, cache_misses), 1);
    assert_int_equal(film_counted(&f, cache_invalidations), 1);
    film_close(&f);
}

static void the_cache_keeps_to_its_budget_and_frees_with_its_nodes(void **state) {
    (void)state;
    film f = film_open("{'width':100,'height':100,'root':{'type':'canvas'}}", (lilt_scene_desc){.cache_bytes = 20000});
    lilt_node group = lilt_node_create(f.scene, LILT_GROUP, lilt_scene_root(f.scene));
    for (int i = 0; i < 200; i++)
        lilt_node_set_json(f.scene, lilt_node_create(f.scene, LILT_PATH, group), "{\"d\":\"M20 20C60 0 90 40 70 70Z\"}",
                           NULL);
    film_draw(&f, 0);
    assert_in_range(lilt_scene_stats(f.scene).cache_bytes, 15000, 20000);
    lilt_node_destroy(f.scene, group);
    film_draw(&f, 10);
    assert_int_equal(lilt_scene_stats(f.scene).cache_bytes, 0);
    film_close(&f);
}

// A mask that hides nothing forces the general path.
static void assert_fades_without_an_offscreen(const char *type, const char *style_text, const char *more) {
    const char *format = "{'width':100,'height':100,'background':'teal','root':{'type':'box','children':[{'type':'%s',"
                         "'style':{'flexGrow':1},'children':[{'type':'%s','style':{%s,'opacity':0.6}%s%s}]}]}}";
    const char *parent = *type == 'b' ? "box" : "canvas";
    const char *mask = ",'children':[{'type':'mask','children':[{'type':'rect','style':{'x':-99,'y':-99,'width':300,'"
                       "height':300,'fill':'black'}}]}]";
    char json[1024];
    snprintf(json, sizeof json, format, parent, type, style_text, more, "");
    film fast = film_open(json, (lilt_scene_desc){0});
    snprintf(json, sizeof json, format, parent, type, style_text, more, mask);
    film general = film_open(json, (lilt_scene_desc){0});
    film_draw(&fast, 0);
    film_draw(&general, 0);
    assert_int_equal(film_counted(&fast, offscreen_layers), 0);
    assert_int_equal(film_counted(&general, offscreen_layers), 1);
    assert_in_range(frame_difference(&fast.frame, &general.frame), 0, 2);
    film_close(&fast);
    film_close(&general);
}

static void paints_that_do_not_overlap_fade_without_an_offscreen(void **state) {
    (void)state;
    assert_fades_without_an_offscreen("circle", "'cx':50,'cy':50,'r':30,'fill':'#f80c'", "");
    assert_fades_without_an_offscreen(
        "path", "'d':'M9 9Q99 9 60 90','fill':'none','stroke':'red','strokeWidth':7,'rotate':20", "");
    assert_fades_without_an_offscreen("box", "'width':60,'height':40,'borderRadius':9,'backgroundColor':'pink'", "");
    assert_fades_without_an_offscreen("text", "'fontSize':30,'color':'white'", ",'text':'Lilt'");
}

static void transforms_and_clips_need_no_offscreen(void **state) {
    (void)state;
    film f = film_of_shapes("{'type':'group','style':{'opacity':1,'rotate':30,'scaleX':1.2,'isolation':'isolate',"
                            "'clip':{'rect':[10,10,70,70],'radius':9}},'children':[" OVERLAPPING "]}",
                            "");
    film_draw(&f, 0);
    assert_int_equal(film_counted(&f, offscreen_layers), 0);
    film_close(&f);
}

static void a_group_that_fades_and_slides_is_drawn_once(void **state) {
    (void)state;
    film f =
        film_of_shapes("{'type':'group','id':'g','style':{'animation':{'opacity':{'from':0.9,'to':0.2,'duration':500},"
                       "'translateX':{'to':13,'duration':700}}},'children':[" OVERLAPPING "]}",
                       "{'at':400,'node':'g','style':{'fillOpacity':0.5}}");
    for (int time = 0; time < 400; time += 20) film_draw(&f, time);
    assert_int_equal(lilt_scene_stats(f.scene).offscreen_layers, 1);
    for (int time = 400; time < 800; time += 20) film_draw(&f, time);
    assert_in_range(lilt_scene_stats(f.scene).offscreen_layers, 2, 3);
    film_close(&f);
}

static void assert_steady_frames_allocate_nothing(lilt_scene_desc options) {
    film f = film_open(
        "{'width':400,'height':300,'root':{'type':'canvas','children':["
        "{'type':'path','style':{" BLOB ",'scaleX':4,'scaleY':4,'animation':{'rotate':{'to':360,'duration':480}}}},"
        "{'type':'path','style':{" BLOB
        ",'strokeDasharray':[4,3],'animation':{'trimEnd':{'from':0.1,'duration':480}}}},"
        "{'type':'path','style':{'animation':{'d':{'from':'M0 0Q50 9 9 70Z','to':'M9 9Q90 0 50 90Z','duration':480}}}},"
        "{'type':'text','text':'Lilt','style':{'animation':{'translateX':{'to':50,'duration':480}}}},"
        "{'type':'group','style':{'animation':{'opacity':{'from':0.2,'to':0.8,'duration':480}}},'children':"
        "[" OVERLAPPING "]},"
        "{'type':'circle','style':{'r':30,'cx':200,'animation':{'filter':{'from':{'blur':1},'to':{'blur':9},'duration':"
        "480}}}}]}}",
        options);
    for (int time = 0; time < 960; time += 16) film_draw(&f, time);
    uint64_t before = allocation_count();
    for (int time = 960; time < 1440; time += 16) film_draw(&f, time);
    assert_int_equal(allocation_count() - before, 0);
    film_close(&f);
}

static void a_steady_frame_allocates_nothing(void **state) {
    (void)state;
    assert_steady_frames_allocate_nothing((lilt_scene_desc){.threads = 1});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moving_fading_and_recolouring_build_nothing),
        cmocka_unit_test(a_scale_builds_only_at_each_new_level),
        cmocka_unit_test(a_trim_measures_once),
        cmocka_unit_test(geometry_in_motion_is_not_kept),
        cmocka_unit_test(starting_and_ending_motion_invalidate_nothing),
        cmocka_unit_test(an_insert_or_an_edit_leaves_the_others_cached),
        cmocka_unit_test(the_cache_keeps_to_its_budget_and_frees_with_its_nodes),
        cmocka_unit_test(paints_that_do_not_overlap_fade_without_an_offscreen),
        cmocka_unit_test(transforms_and_clips_need_no_offscreen),
        cmocka_unit_test(a_group_that_fades_and_slides_is_drawn_once),
        cmocka_unit_test(a_steady_frame_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
