// Faults that engines like this keep shipping, judged by the frames themselves, on both presenters.
#include <string.h>

#include "model/witness.h"
#include "support/allocations.h"
#include "support/film.h"
#include "text/ink.h"

#define DAY (24 * 3600e3)
#define FRAME (1000.0 / 60)

static const lilt_transition bouncy = {.easing = {LILT_EASING_SPRING, .damping = 4}};

static lilt_node add_box(stage *s) {
    return stage_add(s, s->root, LILT_BOX,
                     LILT_STYLE(lilt_margin(30), lilt_width(30), lilt_height(10), lilt_background_color(RED)));
}

static uint64_t picture(stage *s) {
    return frame_hash(0, stage_render(s));
}

static void start_loop(stage *s) {
    lilt_node_animate(s->scene, add_box(s), LILT_TRANSLATE_X,
                      &(lilt_timeline){.to = lilt_number(30), .duration = 1000});
    stage_commit(s);
}

static void a_springs_last_frame_is_that_of_its_target(void **state) {
    stage s = stage_for(state);
    end_log log;
    end_log_start(&log, &s);
    lilt_node box = add_box(&s);
    lilt_node_set(s.scene, box, LILT_STYLE(lilt_translate_x(13.3)));
    uint64_t target = picture(&s);
    lilt_node_set(s.scene, box, LILT_STYLE(lilt_translate_x(-900)));
    stage_commit(&s);
    lilt_node_transition(s.scene, box, LILT_ALL, &bouncy);
    lilt_node_set(s.scene, box, LILT_STYLE(lilt_translate_x(13.3)));
    assert_int_not_equal(picture(&s), target);
    for (int frame = 0; log.count == 0; frame++) {
        assert_true(frame < 1000);
        stage_advance(&s, FRAME);
        stage_render(&s);
    }
    assert_int_equal(picture(&s), target);
    stage_close(&s);
}

static void an_opacity_that_overshoots_is_opaque(void **state) {
    stage s = stage_for(state);
    lilt_node box = add_box(&s);
    lilt_node_set(s.scene, box, LILT_STYLE(lilt_opacity(0), lilt_background_color(0xff804020)));
    lilt_node_transition(s.scene, box, LILT_ALL, &bouncy);
    stage_commit(&s);
    lilt_node_set(s.scene, box, LILT_STYLE(lilt_opacity(1)));
    stage_commit(&s);
    stage_advance(&s, 320); // half a swing
    assert_near(stage_number(&s, box, LILT_OPACITY), 1, 0);
    assert_int_equal(stage_pixel(&s, 35, 35), 0xff804020);
    stage_close(&s);
}

static void a_turn_keeps_the_size_and_goes_through_every_angle(void **state) {
    for (int angle = 180; angle <= 360; angle += 180) {
        stage s = stage_for(state);
        lilt_node box = add_box(&s);
        lilt_node_animate(s.scene, box, LILT_ROTATE, &(lilt_timeline){.to = lilt_number(angle), .duration = angle});
        for (int time = 0; time < angle; time += 15, stage_advance(&s, 15)) {
            ink found = find_ink(&s);
            assert_near(found.area, 300, 3);
            if (time % 90 == 0) assert_int_equal(found.right - found.left, time % 180 ? 10 : 30);
        }
        stage_close(&s);
    }
}

static void a_loop_has_its_phase_after_a_leap_of_an_hour(void **state) {
    stage s = stage_for(state);
    start_loop(&s);
    stage_advance(&s, 100);
    assert_int_equal(find_ink(&s).left, 33);
    lilt_clock_set(s.clock, 3600e3 + 700);
    assert_int_equal(find_ink(&s).left, 51);
    stage_advance(&s, 100);
    assert_int_equal(find_ink(&s).left, 54);
    stage_close(&s);
}

static void a_loop_that_starts_after_weeks_takes_the_same_steps(void **state) {
    for (int days = 30; days <= 50; days += 20) {
        stage young = stage_for(state), old = stage_for(state);
        lilt_clock_set(old.clock, days * DAY);
        start_loop(&young);
        start_loop(&old);
        for (int frame = 0; frame < 50; frame++) {
            stage_advance(&young, FRAME);
            stage_advance(&old, FRAME);
            assert_in_range(frame_difference(stage_render(&young), stage_render(&old)), 0, 1);
        }
        stage_close(&young);
        stage_close(&old);
    }
}

static void a_frame_from_before_a_retarget_does_not_go_back(void **state) {
    stage s = stage_for(state);
    lilt_node box = add_box(&s);
    lilt_node_transition(s.scene, box, LILT_ALL,
                         &(lilt_transition){.duration = 100, .easing.type = LILT_EASING_LINEAR});
    stage_commit(&s);
    lilt_node_set(s.scene, box, LILT_STYLE(lilt_translate_x(40)));
    stage_commit(&s);
    stage_advance(&s, 50);
    lilt_node_set(s.scene, box, LILT_STYLE(lilt_translate_x(30)));
    assert_true(lilt_embed_start(s.scene, NULL, NULL));
    stage_commit(&s);
    static uint32_t pixels[100][100];
    assert_true(lilt_embed_draw(s.scene, &(lilt_buffer){.pixels = pixels, 100, 100}, 45, NULL, NULL));
    assert_int_equal(pixels[35][49], 0);
    assert_int_equal(pixels[35][50], RED);
    stage_close(&s);
}

static void a_box_shadow_that_shrinks_or_goes_is_wiped(void **state) {
    stage s = stage_for(state);
    lilt_node box = add_box(&s);
    uint64_t bare = picture(&s);
    assert_true(lilt_node_set_json(s.scene, box, "{\"boxShadow\": {\"dy\": 1, \"blur\": 2}}", NULL));
    uint64_t small = picture(&s);
    assert_true(lilt_node_set_json(s.scene, box, "{\"boxShadow\": {\"dy\": 20, \"blur\": 20, \"spread\": 9}}", NULL));
    assert_int_not_equal(stage_pixel(&s, 45, 70), 0);
    assert_true(lilt_node_set_json(s.scene, box, "{\"boxShadow\": {\"dy\": 1, \"blur\": 2}}", NULL));
    assert_int_equal(picture(&s), small);
    assert_true(lilt_node_set_json(s.scene, box, "{\"boxShadow\": null}", NULL));
    assert_int_equal(picture(&s), bare);
    stage_close(&s);
}

static void a_vast_filter_region_costs_what_is_near_the_view(void **state) {
    static const char document[] =
        "<svg xmlns='http://www.w3.org/2000/svg' width='100' height='100'>"
        "<filter id='f' filterUnits='userSpaceOnUse' x='-1e9' y='-1e9' width='2e9' height='2e9'>"
        "<feFlood flood-color='blue'/><feGaussianBlur stdDeviation='3'/></filter>"
        "<rect width='9' height='9' filter='url(#f)'/></svg>";
    stage s = stage_for(state);
    lilt_node svg = stage_add(&s, s.root, LILT_SVG, LILT_STYLE(lilt_width(100), lilt_height(100)));
    assert_true(lilt_node_load_svg(s.scene, svg, document, strlen(document), NULL, NULL));
    size_t before = allocated_bytes();
    assert_int_equal(stage_pixel(&s, 99, 99), BLUE);
    assert_in_range(allocated_bytes(), 0, before + (8 << 20));
    stage_close(&s);
}

static lilt_stats cost_of_frames(stage *s, uint64_t *allocations) {
    stage_render(s);
    lilt_stats before = lilt_scene_stats(s->scene);
    uint64_t first = allocation_count();
    for (int frame = 0; frame < 10; frame++) {
        stage_advance(s, 100);
        stage_render(s);
    }
    *allocations = allocation_count() - first;
    lilt_stats after = lilt_scene_stats(s->scene);
    return (lilt_stats){.batches = after.batches - before.batches,
                        .layout_passes = after.layout_passes - before.layout_passes,
                        .cache_hits = after.cache_hits - before.cache_hits,
                        .cache_bytes = after.cache_bytes,
                        .pixels_painted = after.pixels_painted - before.pixels_painted};
}

static void a_frame_costs_the_same_after_many_images_have_come_and_gone(void **state) {
    const uint32_t blue = BLUE;
    stage s = stage_for(state);
    start_loop(&s);
    lilt_scene_set_pixels(s.scene, "dot", &(lilt_pixels_desc){&blue, .width = 1, .height = 1});
    uint64_t allocations[2];
    lilt_stats fresh = cost_of_frames(&s, &allocations[0]);
    for (int round = 0; round < 10000; round++) {
        lilt_node image = stage_add(&s, s.root, LILT_IMAGE, LILT_STYLE(lilt_width(8)));
        lilt_node_set_src(s.scene, image, "dot");
        lilt_node_animate(s.scene, image, LILT_ROTATE, &(lilt_timeline){.to = lilt_number(360), .duration = 100});
        stage_advance(&s, 1);
        if (round % 16 == 0) stage_render(&s);
        lilt_node_destroy(s.scene, image);
    }
    lilt_stats worn = cost_of_frames(&s, &allocations[1]);
    assert_memory_equal(&worn, &fresh, sizeof fresh);
    assert_in_range(allocations[1], 0, allocations[0]);
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_springs_last_frame_is_that_of_its_target),
        cmocka_unit_test(an_opacity_that_overshoots_is_opaque),
        cmocka_unit_test(a_turn_keeps_the_size_and_goes_through_every_angle),
        cmocka_unit_test(a_loop_has_its_phase_after_a_leap_of_an_hour),
        cmocka_unit_test(a_loop_that_starts_after_weeks_takes_the_same_steps),
        cmocka_unit_test(a_frame_from_before_a_retarget_does_not_go_back),
        cmocka_unit_test(a_box_shadow_that_shrinks_or_goes_is_wiped),
        cmocka_unit_test(a_vast_filter_region_costs_what_is_near_the_view),
        cmocka_unit_test(a_frame_costs_the_same_after_many_images_have_come_and_gone),
    };
    return run_on_both_presenters(tests, COUNT_OF(tests));
}
