// How much a frame asks of the GPU: draw calls, passes, uploads and memory.
#include <stdlib.h>

#include "base/array.h"
#include "gl/twins.h"
#include "support/stage.h"

#define DRIFT \
    "'animation':{'translateX':{'from':0,'to':30,'duration':900},'opacity':{'from':0.9,'to':0.4,'duration':900}}"

static char *particles(void) {
    dice d = {1};
    char *json = NULL;
    append(&json, "{'width':640,'height':360,'background':'#0b1020','root':{'type':'canvas','children':[");
    for (int i = 0; i < 5000; i++) {
        double x = dice_between(&d, 0, 640), y = dice_between(&d, 0, 360), size = dice_between(&d, 2, 10);
        if (i % 2)
            append(&json, ",{'type':'circle','style':{'cx':%g,'cy':%g,'r':%g,", x, y, size / 2);
        else
            append(&json, "%s{'type':'rect','style':{'x':%g,'y':%g,'width':%g,'height':%g,'rx':1.5,", i ? "," : "", x,
                   y, size, size);
        append(&json, "'fill':'#%06x'," DRIFT "}}", dice_bits(&d) >> 8);
    }
    append(&json, "]}}");
    return json;
}

// Cards with an icon, labels, a picture, and a spinner, a fading group or a chart under a rounded clip.
static char *dashboard(void) {
    static const char *const features[] = {
        "{'type':'path','style':{'d':'M50 40A9 9 0 1 1 41 31','fill':'none','stroke':'gold','strokeWidth':3,"
        "'transformOrigin':[41,40],'animation':{'rotate':{'to':360,'duration':900}}}}",
        "{'type':'group','style':{" DRIFT
        "},'children':[{'type':'circle','style':{'cx':20,'cy':40,'r':9,'fill':'red'}},"
        "{'type':'circle','style':{'cx':26,'cy':40,'r':9,'fill':'blue'}}]}",
        "{'type':'path','style':{'d':'M2 44L20 33L40 47L72 30V54H2Z','stroke':'cyan','clip':{'rect':[0,0,74,54],"
        "'radius':6},'fill':{'type':'linear','from':[0,30],'to':[0,54],'stops':['cyan','navy']}}}"};
    char *json = NULL;
    append(&json, "{'width':640,'height':360,'background':'#0f172a','root':{'type':'canvas','children':[");
    for (int i = 0; i < 48; i++)
        append(&json,
               "%s{'type':'group','style':{'translateX':%d,'translateY':%d},'children':["
               "{'type':'rect','style':{'width':74,'height':54,'rx':6,'fill':'#1e293b','stroke':'#334155'}},"
               "{'type':'path','style':{'d':'M4 4H14V12H4ZM4 5L9 9L14 5','fill':'none','stroke':'orange'}},"
               "{'type':'text','style':{'x':18,'y':2,'fontSize':9,'fill':'silver'},'text':'Card %d'},"
               "{'type':'text','style':{'x':4,'y':14,'fontSize':12,'fill':'white'},'text':'%d'},"
               "{'type':'image','src':'" TINY_PNG "','style':{'x':56,'y':14,'width':8,'height':8," DRIFT "}},%s]}",
               i ? "," : "", i % 8 * 80, i / 8 * 60, i, i * 1789, features[i % COUNT_OF(features)]);
    append(&json, "]}}");
    return json;
}

// Takes the JSON.
static void assert_steady(char *json, uint64_t most_draw_calls, uint64_t most_passes) {
    use_gl_switches("");
    film f = gl_film(json, (lilt_scene_desc){.no_damage = true});
    free(json);
    film_draw(&f, 0);
    lilt_gl_info before = gl_info_of(&f);
    for (int frame = 1; frame <= 3; frame++) {
        film_draw(&f, frame * 37);
        lilt_gl_info now = gl_info_of(&f);
        assert_in_range(now.draw_calls - before.draw_calls, 1, most_draw_calls);
        assert_in_range(now.passes - before.passes, 1, most_passes);
        assert_int_equal(now.image_uploads, before.image_uploads);
        assert_int_equal(now.glyph_uploads, before.glyph_uploads);
        assert_int_equal(now.ramp_uploads, before.ramp_uploads);
        assert_int_equal(now.path_uploads, before.path_uploads);
        assert_int_equal(now.texture_bytes, before.texture_bytes);
        before = now;
    }
    film_close(&f);
}

static void particles_take_one_draw_call(void **state) {
    (void)state;
    assert_steady(particles(), 1, 1);
}

static void a_dashboard_takes_few_draw_calls_and_uploads_nothing_as_it_moves(void **state) {
    (void)state;
    assert_steady(dashboard(), 30, 4);
}

static stage open_screen(int side, size_t budget) {
    stage s = stage_open((lilt_scene_desc){
        .width = side, .height = side, .backend = LILT_BACKEND_GL, .root_type = LILT_CANVAS, .cache_bytes = budget});
    assert_true(lilt_scene_set_pixels(s.scene, "video", &(lilt_pixels_desc){.pixels = &side, .width = 1, .height = 1}));
    assert_true(lilt_node_set_src(s.scene, stage_add(&s, s.root, LILT_IMAGE, (lilt_style){0}), "video"));
    return s;
}

static void show_noise(stage *s, dice *d, int side) {
    uint32_t *pixels = malloc((size_t)side * side * sizeof *pixels);
    assert_non_null(pixels);
    for (int i = 0; i < side * side; i++) pixels[i] = dice_bits(d) | 0xff000000;
    assert_true(
        lilt_scene_set_pixels(s->scene, "video", &(lilt_pixels_desc){.pixels = pixels, .width = side, .height = side}));
    lilt_frame expected = {.pixels = pixels, .width = side, .height = side, .stride = side * sizeof *pixels};
    assert_int_equal(frame_difference(stage_render(s), &expected), 0);
    free(pixels);
}

static void textures_stay_within_their_budget(void **state) {
    (void)state;
    enum { BUDGET = 2 << 20, SIDE = 200 };
    use_gl_switches("");
    stage s = open_screen(SIDE, BUDGET);
    dice d = {2};
    for (int i = 0; i < 60; i++) show_noise(&s, &d, SIDE);
    lilt_gl_info info;
    assert_true(lilt_gl_get_info(s.scene, &info, NULL));
    assert_int_equal(info.image_uploads, 60);
    assert_in_range(info.texture_bytes, 1, BUDGET + (SIDE * SIDE + 1) * sizeof(uint32_t));
    stage_close(&s);
}

static void an_image_larger_than_the_budget_and_the_largest_texture_is_drawn(void **state) {
    (void)state;
    use_gl_switches("tiny");
    stage s = open_screen(300, 1000);
    show_noise(&s, &(dice){3}, 300);
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(particles_take_one_draw_call),
        cmocka_unit_test(a_dashboard_takes_few_draw_calls_and_uploads_nothing_as_it_moves),
        cmocka_unit_test(textures_stay_within_their_budget),
        cmocka_unit_test(an_image_larger_than_the_budget_and_the_largest_texture_is_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
