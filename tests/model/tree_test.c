// Handles, the shape of the tree, ids, and how a scene reports what it refuses.
#include <pthread.h>

#include "model/witness.h"

static stage open_canvas(void) {
    return stage_open((lilt_scene_desc){.root_type = LILT_CANVAS, .presenter = LILT_PRESENTER_INLINE});
}

static lilt_node add_square(stage *s, lilt_node parent, uint32_t color) {
    return stage_add(s, parent, LILT_RECT, LILT_STYLE(lilt_width(10), lilt_height(10), lilt_fill(color)));
}

static void a_stale_handle_is_refused_although_its_slot_is_in_use(void **state) {
    (void)state;
    stage s = open_canvas();
    lilt_node group = lilt_node_create(s.scene, LILT_GROUP, s.root), old = add_square(&s, group, RED);
    assert_true(lilt_node_destroy(s.scene, group));
    for (int i = 0; i < 2; i++) add_square(&s, s.root, BLUE);
    assert_false(lilt_node_exists(s.scene, old));
    assert_false(lilt_node_set(s.scene, old, LILT_STYLE(lilt_fill(RED))));
    assert_refused(&s, LILT_ERROR_HANDLE, "lilt_node_set");
    assert_false(lilt_node_destroy(s.scene, group));
    assert_refused(&s, LILT_ERROR_HANDLE, "destroyed");
    assert_true(lilt_node_destroy(s.scene, 0));
    assert_int_equal(stage_pixel(&s, 5, 5), BLUE);
    stage_close(&s);
}

static void another_scenes_handle_is_refused(void **state) {
    (void)state;
    stage a = open_canvas(), b = open_canvas();
    assert_int_equal(lilt_node_create(a.scene, LILT_GROUP, b.root), 0);
    assert_refused(&a, LILT_ERROR_HANDLE, "another scene");
    stage_close(&a);
    stage_close(&b);
}

static void *intrude(void *user) {
    stage *s = user;
    lilt_error error;
    bool refused = !lilt_node_create(s->scene, LILT_GROUP, s->root) && !lilt_scene_commit(s->scene, &error) &&
                   error.code == LILT_ERROR_THREAD && !lilt_node_exists(s->scene, s->root);
    return refused ? s : NULL;
}

static void another_thread_is_refused(void **state) {
    (void)state;
    stage s = open_canvas();
    pthread_t thread;
    void *refused;
    assert_int_equal(pthread_create(&thread, NULL, intrude, &s), 0);
    pthread_join(thread, &refused);
    assert_non_null(refused);
    assert_refused(&s, LILT_ERROR_THREAD, "lilt_node_create");
    assert_int_equal(lilt_node_first_child(s.scene, s.root), 0);
    stage_close(&s);
}

static void a_commit_reports_the_first_failure_and_sends_the_rest(void **state) {
    (void)state;
    stage s = open_canvas();
    lilt_node square = add_square(&s, s.root, RED);
    assert_false(lilt_node_set(s.scene, square, LILT_STYLE(lilt_fill(BLUE), lilt_x(NAN))));
    assert_false(lilt_node_set(s.scene, square, LILT_STYLE(lilt_r(4))));
    lilt_error error;
    assert_false(lilt_scene_commit(s.scene, &error));
    assert_string_equal(error.place, "root.children[0].x");
    assert_int_equal(stage_pixel(&s, 5, 5), RED);
    stage_close(&s);
}

static void each_type_goes_only_where_it_belongs(void **state) {
    (void)state;
    static const struct {
        lilt_node_type parent, child;
        bool fits;
    } cases[] = {
        {LILT_BOX, LILT_CANVAS, true},   {LILT_BOX, LILT_RECT, false},     {LILT_BOX, LILT_MASK, true},
        {LILT_CANVAS, LILT_BOX, false},  {LILT_GROUP, LILT_TEXT, true},    {LILT_GROUP, LILT_PATTERN, false},
        {LILT_PATH, LILT_PATTERN, true}, {LILT_PATH, LILT_PATH, false},    {LILT_IMAGE, LILT_MASK, true},
        {LILT_TEXT, LILT_SPAN, true},    {LILT_SPAN, LILT_MASK, false},    {LILT_GROUP, LILT_SPAN, false},
        {LILT_MASK, LILT_CIRCLE, true},  {LILT_PATTERN, LILT_IMAGE, true}, {LILT_SVG, LILT_GROUP, true},
    };
    stage s = open_canvas();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        lilt_node parent = lilt_node_create(s.scene, cases[i].parent, 0);
        assert_int_equal(lilt_node_create(s.scene, cases[i].child, parent) != 0, cases[i].fits);
        if (!cases[i].fits) assert_refused(&s, LILT_ERROR_INVALID, lilt_node_type_name(cases[i].child));
    }
    lilt_node text = lilt_node_create(s.scene, LILT_TEXT, s.root);
    assert_true(lilt_node_create(s.scene, LILT_PATTERN, text));
    assert_false(lilt_node_move(s.scene, text, lilt_node_create(s.scene, LILT_BOX, 0), 0));
    assert_refused(&s, LILT_ERROR_INVALID, "pattern");
    stage_close(&s);
}

static void cycles_and_depth_are_refused(void **state) {
    (void)state;
    stage s = open_canvas();
    lilt_node top = lilt_node_create(s.scene, LILT_GROUP, s.root), deepest = top;
    for (int depth = 2; depth < LILT_MAX_DEPTH - 1; depth++) deepest = lilt_node_create(s.scene, LILT_GROUP, deepest);
    lilt_node leaf = add_square(&s, deepest, RED);
    assert_int_equal(lilt_node_create(s.scene, LILT_MASK, leaf), 0);
    assert_refused(&s, LILT_ERROR_LIMIT, "512");
    assert_false(lilt_node_move(s.scene, top, lilt_node_create(s.scene, LILT_GROUP, s.root), 0));
    assert_refused(&s, LILT_ERROR_LIMIT, "512");
    assert_false(lilt_node_move(s.scene, top, deepest, 0));
    assert_refused(&s, LILT_ERROR_INVALID, "own subtree");
    assert_false(lilt_node_move(s.scene, top, top, 0));
    assert_refused(&s, LILT_ERROR_INVALID, "own subtree");
    assert_false(lilt_node_destroy(s.scene, s.root));
    assert_refused(&s, LILT_ERROR_INVALID, "root");
    assert_int_equal(stage_pixel(&s, 5, 5), RED);
    stage_close(&s);
}

static void a_subtree_enters_leaves_and_enters_again(void **state) {
    (void)state;
    stage s = open_canvas();
    lilt_node group = lilt_node_create(s.scene, LILT_GROUP, 0), outside = lilt_node_create(s.scene, LILT_GROUP, 0);
    lilt_node square = add_square(&s, group, RED);
    assert_int_equal(stage_pixel(&s, 5, 5), 0);
    lilt_node_move(s.scene, group, s.root, 0);
    assert_int_equal(stage_pixel(&s, 5, 5), RED);
    lilt_node_set(s.scene, square, LILT_STYLE(lilt_fill(BLUE)));
    lilt_node_move(s.scene, group, outside, 0);
    assert_int_equal(stage_pixel(&s, 5, 5), 0);
    lilt_node_move(s.scene, group, s.root, 0);
    assert_int_equal(stage_pixel(&s, 5, 5), BLUE);
    stage_close(&s);
}

// The colour of the last square in tree order, which is the one on top.
static uint32_t top_color(stage *s, lilt_node n) {
    uint32_t color = lilt_node_get_type(s->scene, n) == LILT_RECT ? stage_color(s, n, LILT_FILL) : 0;
    for (lilt_node child = lilt_node_first_child(s->scene, n); child; child = lilt_node_next_sibling(s->scene, child)) {
        uint32_t below = top_color(s, child);
        if (below) color = below;
    }
    return color;
}

static void the_render_side_follows_any_shuffle(void **state) {
    (void)state;
    stage s = open_canvas();
    dice d = {1};
    lilt_node nodes[24] = {0};
    for (int step = 0; step < 4000; step++) {
        lilt_node *n = &nodes[dice_index(&d, COUNT_OF(nodes))], other = nodes[dice_index(&d, COUNT_OF(nodes))];
        if (!lilt_node_exists(s.scene, *n)) {
            lilt_node parent = dice_chance(&d, 0.8) ? s.root : 0;
            *n = dice_chance(&d, 0.5) ? lilt_node_create(s.scene, LILT_GROUP, parent)
                                      : add_square(&s, parent, 0xff000000 | dice_bits(&d));
        } else if (dice_chance(&d, 0.1)) {
            lilt_node_destroy(s.scene, *n);
        } else {
            bool inside = dice_chance(&d, 0.5);
            lilt_node_move(s.scene, *n, inside ? other : lilt_node_parent(s.scene, other), inside ? 0 : other);
            lilt_scene_take_error(s.scene, NULL);
        }
        if (dice_chance(&d, 0.2)) {
            uint32_t drawn = stage_pixel(&s, 5, 5);
            assert_int_equal(drawn, top_color(&s, s.root));
        }
    }
    stage_close(&s);
}

static void an_id_finds_the_node_that_had_it_first(void **state) {
    (void)state;
    stage s = open_canvas();
    lilt_node nodes[3];
    for (int i = 0; i < 3; i++) lilt_node_set_id(s.scene, nodes[i] = add_square(&s, s.root, RED), "dot");
    lilt_node_set_id(s.scene, nodes[0], "dot");
    assert_int_equal(lilt_scene_find(s.scene, "dot"), nodes[0]);
    lilt_node_set_id(s.scene, nodes[0], "other");
    assert_int_equal(lilt_scene_find(s.scene, "dot"), nodes[1]);
    assert_int_equal(lilt_scene_find(s.scene, "other"), nodes[0]);
    lilt_node_destroy(s.scene, nodes[1]);
    assert_int_equal(lilt_scene_find(s.scene, "dot"), nodes[2]);
    assert_string_equal(lilt_node_id(s.scene, nodes[2]), "dot");
    lilt_node_set_id(s.scene, nodes[2], NULL);
    assert_int_equal(lilt_scene_find(s.scene, "dot"), 0);
    stage_close(&s);
}

static void a_wrong_size_is_refused(void **state) {
    (void)state;
    lilt_error error;
    assert_null(lilt_scene_create(&(lilt_scene_desc){.width = NAN, .height = 1}, &error));
    assert_int_equal(error.code, LILT_ERROR_INVALID);
    assert_null(lilt_scene_create(&(lilt_scene_desc){.width = 9000, .height = 1, .density = 2}, &error));
    assert_int_equal(error.code, LILT_ERROR_LIMIT);
    stage s = open_canvas();
    assert_false(lilt_scene_resize(s.scene, 1e300, 10, 1));
    assert_refused(&s, LILT_ERROR_LIMIT, "16384");
    assert_true(lilt_scene_resize(s.scene, 30, 10, 2));
    assert_int_equal(stage_render(&s)->width, 60);
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stale_handle_is_refused_although_its_slot_is_in_use),
        cmocka_unit_test(another_scenes_handle_is_refused),
        cmocka_unit_test(another_thread_is_refused),
        cmocka_unit_test(a_commit_reports_the_first_failure_and_sends_the_rest),
        cmocka_unit_test(each_type_goes_only_where_it_belongs),
        cmocka_unit_test(cycles_and_depth_are_refused),
        cmocka_unit_test(a_subtree_enters_leaves_and_enters_again),
        cmocka_unit_test(the_render_side_follows_any_shuffle),
        cmocka_unit_test(an_id_finds_the_node_that_had_it_first),
        cmocka_unit_test(a_wrong_size_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
