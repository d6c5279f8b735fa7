// Random edits of every kind, played to two scenes. One has a render thread that hears only of changes; the other draws
// inline, and before each frame has its render side emptied and told the whole scene afresh. They must agree.
#include <string.h>

#include "model/scene.h"
#include "model/witness.h"

enum { SEEDS = 12, STEPS = 1500, NODES = 20, SIDE = 48 };

typedef struct {
    stage s;
    dice d;
    lilt_node nodes[NODES];
    int events;
} twin;

#define PICK(d, options) (options)[dice_index(d, COUNT_OF(options))]

static lilt_setting random_setting(dice *d) {
    static const lilt_property lengths[] = {LILT_WIDTH,  LILT_HEIGHT,      LILT_X,           LILT_MARGIN,
                                            LILT_ROTATE, LILT_TRANSLATE_Y, LILT_STROKE_WIDTH};
    static const lilt_property paints[] = {LILT_FILL, LILT_STROKE, LILT_COLOR, LILT_BACKGROUND_COLOR};
    static const uint32_t colors[] = {RED, BLUE, 0x8000ff00, LILT_CURRENT_COLOR};
    bool is_paint = dice_chance(d, 0.4);
    lilt_property property = is_paint ? PICK(d, paints) : PICK(d, lengths);
    return lilt_set(property, is_paint ? lilt_argb(PICK(d, colors)) : lilt_number(4 * dice_index(d, 6)));
}

static void change_tree(twin *t, lilt_node *n, lilt_node other) {
    static const lilt_node_type types[] = {LILT_BOX, LILT_CANVAS, LILT_GROUP, LILT_RECT, LILT_RECT, LILT_IMAGE};
    lilt_scene *scene = t->s.scene;
    if (dice_chance(&t->d, 0.3)) other = t->s.root;
    if (!lilt_node_exists(scene, *n)) {
        *n = lilt_node_create(scene, PICK(&t->d, types), dice_chance(&t->d, 0.05) ? 0 : other);
        lilt_node_set(scene, *n, LILT_STYLE(lilt_width(20), lilt_height(12)));
    } else if (dice_chance(&t->d, 0.15)) {
        lilt_node_destroy(scene, *n);
    } else {
        lilt_node_move(scene, *n, other, dice_chance(&t->d, 0.5) ? lilt_node_first_child(scene, other) : 0);
    }
}

static void steer(twin *t, lilt_node n) {
    lilt_scene *scene = t->s.scene;
    switch (dice_index(&t->d, 7)) {
    case 0: lilt_node_pause(scene, n, LILT_ALL); break;
    case 1: lilt_node_play(scene, n, LILT_ALL); break;
    case 2: lilt_node_cancel(scene, n, LILT_ALL); break;
    case 3: lilt_node_seek(scene, n, LILT_ALL, dice_between(&t->d, -50, 300)); break;
    case 4: lilt_node_set_rate(scene, n, LILT_ALL, dice_index(&t->d, 4) - 1); break;
    case 5: lilt_scene_set_visible(scene, dice_chance(&t->d, 0.9)); break;
    default: lilt_scene_set_reduced_motion(scene, dice_chance(&t->d, 0.1)); break;
    }
}

// Many are refused, which is part of the test.
static void edit(twin *t) {
    lilt_scene *scene = t->s.scene;
    dice *d = &t->d;
    lilt_node *n = &PICK(d, t->nodes), other = PICK(d, t->nodes);
    lilt_setting setting = random_setting(d);
    lilt_timeline timeline = {.to = setting.value, .duration = 100, .repeat = dice_index(d, 3)};
    switch (lilt_node_exists(scene, *n) ? dice_index(d, 14) : 0) {
    case 0:
    case 1: change_tree(t, n, other); break;
    case 2: lilt_node_set(scene, *n, LILT_STYLE(lilt_set(setting.property, lilt_unset()))); break;
    case 3: lilt_node_set(scene, *n, LILT_STYLE(lilt_display(dice_chance(d, 0.2) ? "none" : "flex"))); break;
    case 4:
        lilt_node_set_state(scene, *n, dice_chance(d, 0.5) ? LILT_HOVER : LILT_DISABLED, LILT_STYLE(setting));
        break;
    case 5: lilt_node_set_disabled(scene, *n, dice_chance(d, 0.5)); break;
    case 6: lilt_node_transition(scene, *n, LILT_ALL, &(lilt_transition){50.0 * dice_index(d, 4), .delay = 10}); break;
    case 7: lilt_node_animate(scene, *n, setting.property, dice_chance(d, 0.7) ? &timeline : NULL); break;
    case 8: steer(t, *n); break;
    case 9: lilt_scene_input(scene, &(lilt_input){LILT_EVENT_POINTER_MOVE, .x = 5, .y = dice_index(d, SIDE)}); break;
    default: lilt_node_set(scene, *n, LILT_STYLE(setting)); break;
    }
}

static void edit_in_handler(lilt_scene *scene, lilt_event *event, void *user) {
    (void)scene;
    twin *t = user;
    t->events++;
    if (event->type <= LILT_EVENT_ANIMATION_END) edit(t);
}

static void next_frame(twin *t, bool afresh) {
    lilt_clock_set(t->s.clock, lilt_clock_now(t->s.clock) + dice_index(&t->d, 40));
    lilt_error error;
    for (int tries = 0; !lilt_scene_dispatch(t->s.scene, &error); tries++) {
        assert_true(tries < 10 && error.code != LILT_ERROR_MEMORY);
        assert_false(t->s.scene->host.is_out_of_step(t->s.scene->host.presenter));
    }
    t->s.scene->lost_batch = afresh;
    t->s.scene->unsettled = true; // starting over works hover out again, so both must
    stage_render(&t->s);
}

static void a_render_side_that_hears_changes_agrees_with_one_told_afresh(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        twin twins[2];
        for (int i = 0; i < 2; i++) {
            twins[i] = (twin){stage_open((lilt_scene_desc){SIDE, SIDE, .presenter = i}), .d = {seed}};
            lilt_scene_observe(twins[i].s.scene, edit_in_handler, &twins[i]);
        }
        for (int step = 0; step < STEPS; step++) {
            for (int i = 0; i < 2; i++) edit(&twins[i]);
            if (step % 5 != 4) continue;
            uint8_t pictures[2][SIDE * SIDE * 4];
            for (int i = 0; i < 2; i++) {
                next_frame(&twins[i], i == LILT_PRESENTER_INLINE);
                lilt_frame_copy_rgba(&twins[i].s.frame, pictures[i], SIDE * 4);
            }
            assert_int_equal(twins[0].events, twins[1].events);
            if (memcmp(pictures[0], pictures[1], sizeof pictures[0]) != 0)
                fail_msg("seed %d, step %d", (int)seed, step);
        }
        for (int i = 0; i < 2; i++) stage_close(&twins[i].s);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_render_side_that_hears_changes_agrees_with_one_told_afresh)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
