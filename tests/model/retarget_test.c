// Random retargets, played to both presenters at once: nothing jumps, each end is reported once, and the two agree.
#include "model/witness.h"

enum { SEEDS = 40, RETARGETS = 60 };

#define INSTANT 1e-5 // ms, over which a velocity is measured

typedef struct {
    stage s;
    lilt_node box;
    end_log log;
    mock_presenter mock;
} player;

static void player_open(player *p, lilt_presenter_type presenter) {
    p->s = stage_open((lilt_scene_desc){.height = 4, .presenter = presenter});
    p->box =
        stage_add(&p->s, p->s.root, LILT_BOX, LILT_STYLE(lilt_width(9), lilt_height(4), lilt_background_color(RED)));
    end_log_start(&p->log, &p->s);
    mock_presenter_start(&p->mock, &p->s, LILT_ANSWER_PASS);
    stage_commit(&p->s);
}

static lilt_transition random_transition(dice *d, bool springs) {
    if (springs) {
        lilt_easing bounce = {LILT_EASING_SPRING, .stiffness = 100 + 150 * dice_index(d, 3),
                              .damping = dice_chance(d, 0.5) ? 20 : dice_between(d, 5, 60)};
        return (lilt_transition){.easing = bounce};
    }
    return (lilt_transition){.duration = dice_between(d, 10, 400),
                             .delay = dice_chance(d, 0.3) ? dice_between(d, 0, 80) : 0,
                             .easing.type = LILT_EASING_LINEAR + dice_index(d, 5)};
}

// In pixels a millisecond, over the instant from now, if nothing steers it.
static double velocity_of(player *p) {
    lilt_value later;
    double now = lilt_clock_now(p->s.clock);
    if (!p->mock.entry || !lilt_motion_sample(p->s.scene, p->mock.entry, now + INSTANT, &later)) return 0;
    return (later.as.number - stage_number(&p->s, p->box, LILT_TRANSLATE_X)) / INSTANT;
}

static void retarget(player *p, const lilt_transition *transition, double target) {
    double before = stage_number(&p->s, p->box, LILT_TRANSLATE_X), velocity = velocity_of(p);
    lilt_node_transition(p->s.scene, p->box, LILT_TRANSLATE_X, transition);
    lilt_node_set(p->s.scene, p->box, LILT_STYLE(lilt_translate_x(target)));
    stage_commit(&p->s);
    assert_near(stage_number(&p->s, p->box, LILT_TRANSLATE_X), before, 1e-6);
    if (transition->easing.type == LILT_EASING_SPRING) assert_near(velocity_of(p), velocity, 1e-3);
}

// An event comes if, and only if, the motion in flight runs out meanwhile.
static void wait_for(player *p, double pause, double target) {
    double end = lilt_motion_end(p->mock.entry);
    p->log.count = 0;
    stage_advance(&p->s, pause);
    assert_int_equal(p->log.count, end <= lilt_clock_now(p->s.clock));
    if (p->log.count == 0) return;
    assert_near(p->log.events[0].time, end, 0);
    assert_near(stage_number(&p->s, p->box, LILT_TRANSLATE_X), target, 0);
}

static void play(uint64_t seed) {
    dice d = {seed};
    bool springs = seed % 2, flurry = seed % 5 == 0; // a flurry keeps more changes in flight than an entry holds
    player players[2];
    player_open(&players[0], LILT_PRESENTER_THREAD);
    player_open(&players[1], LILT_PRESENTER_INLINE);
    for (int i = 0; i < RETARGETS; i++) {
        lilt_transition transition = random_transition(&d, springs);
        double target = dice_between(&d, 0, 90);
        double pause = i == RETARGETS - 1 ? 1e5 : dice_between(&d, 0, flurry ? 4 : dice_chance(&d, 0.2) ? 2000 : 150);
        for (int j = 0; j < 2; j++) {
            retarget(&players[j], &transition, target);
            wait_for(&players[j], pause, target);
            stage_render(&players[j].s);
        }
        assert_near(stage_number(&players[0].s, players[0].box, LILT_TRANSLATE_X),
                    stage_number(&players[1].s, players[1].box, LILT_TRANSLATE_X), 0);
        assert_memory_equal(players[0].s.frame.pixels, players[1].s.frame.pixels, 100 * sizeof(uint32_t));
    }
    for (int j = 0; j < 2; j++) {
        assert_int_equal(players[j].log.count, 1);
        stage_close(&players[j].s);
    }
}

static void random_retargets_are_smooth_and_end_once(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) play(seed);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_retargets_are_smooth_and_end_once)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
