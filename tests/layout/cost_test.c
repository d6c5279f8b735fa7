// What a change costs: which changes run a layout, how far one reaches, and what it repaints.
#include "layout/expect.h"
#include "layout/layout.h"

static uint64_t passes(const stage *s) {
    return lilt_scene_stats(s->scene).layout_passes;
}

static void paint_changes_run_no_layout(void **state) {
    (void)state;
    for (lilt_presenter_type presenter = 0; presenter <= LILT_PRESENTER_INLINE; presenter++) {
        stage s = stage_open((lilt_scene_desc){.presenter = presenter});
        lilt_node card = ADD_BOX(&s, s.root, lilt_height(40), lilt_overflow("scroll"));
        lilt_node thumb = ADD_BOX(&s, card, lilt_width(20), lilt_height(80), lilt_background_color(0xffffffff));
        lilt_node_set_state(s.scene, card, LILT_HOVER, LILT_STYLE(lilt_translate_y(-4)));
        lilt_node_transition(s.scene, card, LILT_ALL, &(lilt_transition){.duration = 100});
        lilt_node_transition(s.scene, thumb, LILT_ALL, &(lilt_transition){.duration = 100});
        stage_render(&s);
        assert_int_equal(passes(&s), 1);

        lilt_scene_input(s.scene, &(lilt_input){.type = LILT_EVENT_WHEEL, .x = 50, .y = 20, .dy = 10});
        lilt_node_set(s.scene, thumb, LILT_STYLE(lilt_translate_x(30), lilt_overflow("hidden"), lilt_width(20)));
        for (int frame = 0; frame < 10; frame++) {
            stage_advance(&s, 16);
            stage_render(&s);
        }
        assert_near(stage_number(&s, card, LILT_TRANSLATE_Y), -4, 0);
        assert_near(stage_number(&s, card, LILT_SCROLL_Y), 10, 0);
        assert_near(stage_number(&s, thumb, LILT_TRANSLATE_X), 30, 0);
        assert_int_equal(passes(&s), 1);
        stage_close(&s);
    }
}

static void a_width_transition_moves_and_damages_only_its_siblings(void **state) {
    (void)state;
    const int margin = 8; // damage may be widened to the back end's alignment
    for (lilt_presenter_type presenter = 0; presenter <= LILT_PRESENTER_INLINE; presenter++) {
        stage s = stage_open((lilt_scene_desc){.width = 800, .height = 600, .presenter = presenter});
        ADD_BOX(&s, s.root, lilt_height(200), lilt_background_color(0xff404040));
        lilt_node row =
            ADD_BOX(&s, s.root, lilt_flex_direction("row"), lilt_height(40), lilt_background_color(0xff808080));
        ADD_BOX(&s, s.root, lilt_height(200), lilt_background_color(0xff404040));
        ADD_BOX(&s, row, lilt_width(256), lilt_background_color(0xff0000ff));
        lilt_node bar = ADD_BOX(&s, row, lilt_width(40), lilt_background_color(0xffff0000));
        lilt_node after = ADD_BOX(&s, row, lilt_width(38), lilt_background_color(0xff00ff00));
        lilt_node_transition(s.scene, bar, LILT_WIDTH,
                             &(lilt_transition){.duration = 100, .easing.type = LILT_EASING_LINEAR});
        stage_render(&s);
        lilt_node_set(s.scene, bar, LILT_STYLE(lilt_width(140)));
        stage_render(&s);

        stage_advance(&s, 50);
        const lilt_frame *frame = stage_render(&s);
        assert_true(frame->damage_count > 0);
        for (size_t i = 0; i < frame->damage_count; i++) {
            lilt_pixel_rect r = frame->damage[i];
            assert_true(r.x >= 256 - margin && r.x + r.width <= 384 + margin);
            assert_true(r.y >= 200 - margin && r.y + r.height <= 240 + margin);
        }
        assert_box(&s, after, 346, 0, 38, 40);
        assert_int_equal(stage_pixel(&s, 345, 220), 0xffff0000);
        assert_int_equal(stage_pixel(&s, 346, 220), 0xff00ff00);
        stage_close(&s);
    }
}

static void count_event(lilt_scene *scene, lilt_event *event, void *count) {
    (void)scene;
    *(int *)count += event->type == LILT_EVENT_LAYOUT;
}

static void only_boxes_that_changed_are_reported(void **state) {
    (void)state;
    stage s = stage_open((lilt_scene_desc){0});
    int events = 0;
    lilt_scene_observe(s.scene, count_event, &events);
    ADD_BOX(&s, s.root, lilt_height(10));
    lilt_node middle = ADD_BOX(&s, s.root, lilt_height(10));
    lilt_node below = ADD_BOX(&s, s.root, lilt_padding(2));
    for (int i = 0; i < 5; i++) ADD_BOX(&s, below, lilt_height(5));
    stage_advance(&s, 1);
    assert_int_equal(events, 9);
    events = 0;
    lilt_node_set(s.scene, middle, LILT_STYLE(lilt_height(20.75)));
    stage_advance(&s, 1);
    assert_int_equal(events, 2);
    stage_close(&s);
}

// The rest count how often paragraphs are measured, which only the tree's own host can see.

enum { MOST_BOXES = 2048 };

typedef struct {
    layout_tree *tree;
    layout_box *boxes[MOST_BOXES];
    int box_count, measures, reports;
} counted_tree;

static float count_width(void *context, void *owner, bool narrowest) {
    (void)owner;
    ((counted_tree *)context)->measures++;
    return narrowest ? 10 : 5000;
}

static float count_height(void *context, void *owner, float width, float *baseline) {
    (void)owner;
    ((counted_tree *)context)->measures++;
    *baseline = 8;
    return 10 * ceilf(5000 / fmaxf(width, 10));
}

static void ignore_width(void *context, void *owner, float width) {
    (void)context, (void)owner, (void)width;
}

static void count_report(void *context, void *owner, const box_layout *now, const box_layout *before) {
    (void)owner, (void)now, (void)before;
    ((counted_tree *)context)->reports++;
}

static layout_box *add_counted(counted_tree *t, layout_box *parent, const layout_style *s) {
    if (!t->tree) t->tree = layout_tree_create((layout_host){t, count_width, count_height, ignore_width, count_report});
    layout_box *box = t->boxes[t->box_count++] = layout_box_create(t->tree, NULL);
    layout_box_set_style(box, s);
    if (parent) layout_box_insert(box, parent, NULL);
    return box;
}

static void update_counted(counted_tree *t) {
    t->measures = t->reports = 0;
    layout_update(t->tree, t->boxes[0], 1000, 1000, 1);
}

static void destroy_counted(counted_tree *t) {
    while (t->box_count) layout_box_destroy(t->tree, t->boxes[--t->box_count]);
    layout_tree_destroy(t->tree);
}

static layout_style text_style(void) {
    layout_style s = default_layout_style;
    s.inner.is_text = true;
    return s;
}

static void deep_nesting_measures_little(void **state) {
    (void)state;
    const uint8_t aligns[] = {ALIGN_STRETCH, ALIGN_CENTER, ALIGN_BASELINE};
    const layout_style text = text_style();
    const int depth = LILT_MAX_DEPTH - 2;
    for (uint64_t seed = 1; seed <= 40; seed++) {
        dice d = {seed};
        counted_tree t = {0};
        layout_box *box = NULL;
        for (int level = 0; level < depth; level++) {
            layout_style s = default_layout_style;
            s.inner.direction = (uint8_t)dice_index(&d, FLEX_ROW_REVERSE + 1);
            s.inner.wrap = dice_chance(&d, 0.3);
            s.inner.align_items = aligns[dice_index(&d, 3)];
            s.outer.grow = (float)dice_index(&d, 2);
            s.outer.shrink = (float)dice_index(&d, 2);
            s.outer.ratio = seed % 2 && dice_chance(&d, 0.05) ? 2 : 0;
            s.outer.lengths[LENGTH_PADDING + dice_index(&d, SIDE_COUNT)] = 1;
            box = add_counted(&t, box, &s);
            add_counted(&t, box, &text);
        }
        update_counted(&t);
        assert_in_range(t.measures, depth, 20 * depth);
        destroy_counted(&t);
    }
}

// Each level asks all those below it about another width, which is more than a box keeps answers for.
static void nested_wrapping_columns_are_not_exponential(void **state) {
    (void)state;
    const int depth = 100;
    const layout_style text = text_style();
    layout_style s = default_layout_style;
    s.inner.wrap = FLEX_WRAP;
    s.outer.lengths[LENGTH_PADDING] = 0.5f;
    s.outer.lengths[LENGTH_MAX] = 99;
    s.outer.percents = 1u << LENGTH_PADDING | 1u << LENGTH_MAX;
    counted_tree t = {0};
    layout_box *box = NULL;
    for (int level = 0; level < depth; level++) {
        box = add_counted(&t, box, &s);
        add_counted(&t, box, &text);
    }
    update_counted(&t);
    assert_in_range(t.measures, depth, depth * depth);
    destroy_counted(&t);
}

static void an_edit_stops_where_sizes_do_not_change(void **state) {
    (void)state;
    const layout_style text = text_style();
    counted_tree t = {0};
    layout_box *root = add_counted(&t, NULL, &default_layout_style), *label = NULL;
    for (int i = 0; i < 1000; i++) label = add_counted(&t, add_counted(&t, root, &default_layout_style), &text);
    update_counted(&t);
    assert_int_equal(t.measures, 1000);
    layout_box_invalidate(label);
    update_counted(&t);
    assert_int_equal(t.measures, 1);
    assert_int_equal(t.reports, 0);
    destroy_counted(&t);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paint_changes_run_no_layout),
        cmocka_unit_test(a_width_transition_moves_and_damages_only_its_siblings),
        cmocka_unit_test(only_boxes_that_changed_are_reported),
        cmocka_unit_test(deep_nesting_measures_little),
        cmocka_unit_test(nested_wrapping_columns_are_not_exponential),
        cmocka_unit_test(an_edit_stops_where_sizes_do_not_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
