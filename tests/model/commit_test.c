// What a commit sends, and that its cost follows the change.
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "image/samples.h"
#include "model/scene.h"
#include "model/witness.h"

static stage open_canvas(void) {
    return stage_open((lilt_scene_desc){.root_type = LILT_CANVAS});
}

static void only_the_net_change_is_sent(void **state) {
    (void)state;
    stage s = open_canvas();
    lilt_node dot = stage_add(&s, s.root, LILT_CIRCLE, LILT_STYLE(lilt_r(5), lilt_fill(RED)));
    stage_commit(&s);
    uint64_t batches = lilt_scene_stats(s.scene).batches;
    assert_int_equal(commit_and_count(&s).bytes, 0);

    lilt_node_set(s.scene, dot, LILT_STYLE(lilt_r(9), lilt_set(LILT_FILL, lilt_string("red"))));
    lilt_node_set(s.scene, dot, LILT_STYLE(lilt_r(5), lilt_set(LILT_CX, lilt_unset()), lilt_cursor("pointer")));
    lilt_node_move(s.scene, dot, s.root, 0);
    lilt_scene_resize(s.scene, 100, 100, 1);
    assert_int_equal(commit_and_count(&s).bytes, 0);
    assert_int_equal(lilt_scene_stats(s.scene).batches, batches);

    for (int r = 0; r <= 20; r++) lilt_node_set(s.scene, dot, LILT_STYLE(lilt_r(r), lilt_fill(RED)));
    assert_near(stage_number(&s, dot, LILT_R), 5, 0);
    sent counts = commit_and_count(&s);
    assert_int_equal(counts.commands, 1);
    assert_int_equal(counts.values, 1);
    assert_near(stage_number(&s, dot, LILT_R), 20, 0);
    stage_close(&s);
}

static void nodes_outside_the_tree_send_nothing(void **state) {
    (void)state;
    stage s = open_canvas();
    stage_commit(&s);
    lilt_node group = lilt_node_create(s.scene, LILT_GROUP, 0);
    lilt_node dot = stage_add(&s, group, LILT_CIRCLE, LILT_STYLE(lilt_r(5)));
    lilt_node_animate(s.scene, dot, LILT_CX, &(lilt_timeline){.to = lilt_number(9), .duration = 100});
    assert_int_equal(commit_and_count(&s).bytes, 0);
    lilt_node_destroy(s.scene, group);
    assert_int_equal(commit_and_count(&s).bytes, 0);
    stage_close(&s);
}

// Sets the access to the pages of every chunk of nodes but the first.
static void guard_nodes(const lilt_scene *scene, int access) {
    uintptr_t page = (uintptr_t)sysconf(_SC_PAGESIZE);
    for (size_t i = 1; i < scene->chunks.count; i++) {
        uintptr_t start = ((uintptr_t)scene->chunks.items[i] + page - 1) / page * page;
        uintptr_t end = (uintptr_t)(scene->chunks.items[i] + NODES_IN_CHUNK) / page * page;
        if (start < end) assert_int_equal(mprotect((void *)start, end - start, access), 0);
    }
}

// Any visit to the bystanders, which are all moving too, would fault.
static size_t bytes_for_one_change_among(int bystanders, bool in_turned_group) {
    stage s = open_canvas();
    lilt_node parent = in_turned_group ? stage_add(&s, s.root, LILT_GROUP, LILT_STYLE(lilt_rotate(30))) : s.root;
    lilt_node dot = stage_add(&s, parent, LILT_CIRCLE, LILT_STYLE(lilt_r(5)));
    lilt_node_transition(s.scene, dot, LILT_FILL, &(lilt_transition){.duration = 100});
    for (int i = 0; i < bystanders; i++) {
        lilt_node other = stage_add(&s, parent, LILT_CIRCLE, LILT_STYLE(lilt_r(1), lilt_cx(i)));
        if (i % 16 == 0)
            lilt_node_animate(s.scene, other, LILT_CY, &(lilt_timeline){.to = lilt_number(9), .duration = 500});
    }
    stage_commit(&s);
    guard_nodes(s.scene, PROT_NONE);
    stage_advance(&s, 10);
    lilt_node_set(s.scene, dot, LILT_STYLE(lilt_fill(RED), lilt_cx(3)));
    size_t bytes = commit_and_count(&s).bytes;
    stage_advance(&s, 200);
    guard_nodes(s.scene, PROT_READ | PROT_WRITE);
    stage_close(&s);
    return bytes;
}

static void one_change_costs_the_same_in_any_tree(void **state) {
    (void)state;
    for (int in_turned_group = false; in_turned_group <= true; in_turned_group++) {
        size_t bytes = bytes_for_one_change_among(100, in_turned_group);
        assert_in_range(bytes, 1, 1000);
        assert_int_equal(bytes_for_one_change_among(100000, in_turned_group), bytes);
    }
}

static void a_plain_shape_is_small(void **state) {
    (void)state;
    stage s = open_canvas();
    lilt_node dot = stage_add(&s, s.root, LILT_CIRCLE, LILT_STYLE(lilt_cx(1), lilt_cy(2), lilt_r(5), lilt_fill(RED)));
    stage_commit(&s);
    const node *n = scene_find_node(s.scene, dot);
    assert_true(!n->extras && !n->tracks && !n->content);
    assert_in_range(sizeof *n + n->style.capacity * sizeof(value), 0, 200);
    stage_close(&s);
}

static void state_blocks_apply_in_rising_precedence(void **state) {
    (void)state;
    stage s = stage_open((lilt_scene_desc){0});
    lilt_node box = stage_add(&s, s.root, LILT_BOX, LILT_STYLE(lilt_height(50), lilt_background_color(WHITE)));
    lilt_node_set_state(s.scene, box, LILT_HOVER, LILT_STYLE(lilt_background_color(RED), lilt_translate_x(1)));
    lilt_node_set_state(s.scene, box, LILT_DISABLED, LILT_STYLE(lilt_background_color(BLUE)));
    assert_int_equal(stage_pixel(&s, 5, 5), WHITE);
    lilt_scene_input(s.scene, &(lilt_input){.type = LILT_EVENT_POINTER_MOVE, .x = 5, .y = 5});
    assert_int_equal(stage_pixel(&s, 5, 5), RED);
    lilt_node_set_disabled(s.scene, box, true);
    assert_int_equal(stage_pixel(&s, 5, 5), BLUE);

    lilt_node_set(s.scene, box, LILT_STYLE(lilt_background_color(0xff00ff00)));
    lilt_node_set_state(s.scene, box, LILT_DISABLED, LILT_STYLE(lilt_background_color(BLUE)));
    assert_int_equal(commit_and_count(&s).bytes, 0);
    lilt_node_set_state(s.scene, box, LILT_DISABLED, (lilt_style){0});
    lilt_node_set_state(s.scene, box, LILT_HOVER, (lilt_style){0});
    assert_int_equal(stage_pixel(&s, 0, 5), 0xff00ff00);

    assert_false(lilt_node_set_state(s.scene, box, LILT_HOVER, LILT_STYLE(lilt_width(3))));
    assert_refused(&s, LILT_ERROR_INVALID, "layout");
    stage_close(&s);
}

static void a_group_turns_about_the_box_of_its_descendants(void **state) {
    (void)state;
    stage s = open_canvas();
    lilt_node group = lilt_node_create(s.scene, LILT_GROUP, s.root);
    lilt_node inner = stage_add(&s, group, LILT_GROUP, LILT_STYLE(lilt_translate_x(20)));
    stage_add(&s, inner, LILT_RECT, LILT_STYLE(lilt_width(10), lilt_height(10), lilt_fill(RED)));
    lilt_node far = stage_add(&s, inner, LILT_RECT, LILT_STYLE(lilt_x(30), lilt_width(10), lilt_height(10)));
    assert_int_equal(commit_and_count(&s).values, 7); // no box: nothing turns yet

    lilt_node_animate(s.scene, group, LILT_ROTATE, &(lilt_timeline){.to = lilt_number(360), .duration = 200});
    stage_commit(&s);
    stage_advance(&s, 100);
    assert_int_equal(stage_pixel(&s, 55, 5), RED);
    lilt_node_set(s.scene, far, LILT_STYLE(lilt_x(60)));
    assert_int_equal(stage_pixel(&s, 85, 5), RED);
    lilt_node_animate(s.scene, far, LILT_X, &(lilt_timeline){.from = lilt_number(40), .duration = 200});
    assert_int_equal(stage_pixel(&s, 85, 5), RED);
    lilt_node_destroy(s.scene, far);
    assert_int_equal(stage_pixel(&s, 25, 5), RED);
    stage_close(&s);
}

// The leftmost and rightmost x of the rectangles under a group, each of which is 1 wide.
static void widen_over(stage *s, lilt_node group, double *left, double *right) {
    for (lilt_node n = lilt_node_first_child(s->scene, group); n; n = lilt_node_next_sibling(s->scene, n)) {
        widen_over(s, n, left, right);
        if (lilt_node_get_type(s->scene, n) != LILT_RECT) continue;
        *left = fmin(*left, stage_number(s, n, LILT_X));
        *right = fmax(*right, stage_number(s, n, LILT_X) + 1);
    }
}

static void a_groups_box_follows_random_edits(void **state) {
    (void)state;
    enum { GROUPS = 4, RECTS = 24, STEPS = 3000 };
    stage s = open_canvas();
    dice d = {7};
    lilt_node groups[GROUPS] = {stage_add(&s, s.root, LILT_GROUP, LILT_STYLE(lilt_scale_x(-1)))}, rects[RECTS] = {0};
    for (int i = 1; i < GROUPS; i++) groups[i] = lilt_node_create(s.scene, LILT_GROUP, groups[i - 1]);
    for (int step = 0; step < STEPS; step++) {
        lilt_node *one = &rects[dice_index(&d, RECTS)], parent = groups[dice_index(&d, GROUPS)];
        int inner = 1 + dice_index(&d, GROUPS - 1);
        switch (*one ? dice_index(&d, 4) : -1) {
        case 0: lilt_node_set(s.scene, *one, LILT_STYLE(lilt_x(dice_index(&d, 1000)))); break;
        case 1: lilt_node_move(s.scene, *one, parent, 0); break;
        case 2:
            lilt_node_move(s.scene, groups[inner], dice_chance(&d, 0.3) ? s.root : groups[dice_index(&d, inner)], 0);
            break;
        default:
            lilt_node_destroy(s.scene, *one);
            *one = stage_add(&s, parent, LILT_RECT, LILT_STYLE(lilt_x(step % 1000), lilt_width(1), lilt_height(1)));
        }
        if (dice_chance(&d, 0.5)) continue;
        stage_commit(&s);
        double left = INFINITY, right = -INFINITY;
        widen_over(&s, groups[0], &left, &right);
        lilt_point mirrored = {0, 0};
        assert_true(lilt_scene_map_point(s.scene, groups[0], 0, &mirrored));
        assert_near(mirrored.x, left < right ? left + right : 0, 0);
    }
    stage_close(&s);
}

// "red" is red, "cut" has a whole header and half its pixels, and any other is blue.
static lilt_load_result load_plain(void *reads, const char *src, lilt_bytes *bytes, lilt_error *error) {
    (void)error;
    ++*(int *)reads;
    *bytes = sample_plain_png(40, 20, strcmp(src, "red") == 0 ? RED : BLUE);
    if (strcmp(src, "cut") == 0) bytes->size = 70;
    return LILT_LOAD_DONE;
}

static void the_old_picture_stays_until_the_new_one_has_loaded(void **state) {
    (void)state;
    stage s = open_canvas();
    int reads = 0;
    lilt_scene_set_loader(s.scene, load_plain, &reads);
    lilt_node image = lilt_node_create(s.scene, LILT_IMAGE, s.root);
    lilt_node_set_src(s.scene, image, "red");
    assert_int_equal(stage_pixel(&s, 5, 5), RED);
    // A commit takes only what was decoded before it began.
    lilt_node_set_src(s.scene, image, "blue");
    assert_int_equal(commit_and_count(&s).bytes, 0);
    lilt_node_set_src(s.scene, image, "navy");
    assert_int_equal(commit_and_count(&s).values, 0);
    assert_int_equal(stage_pixel(&s, 5, 5), BLUE);

    lilt_node_set_src(s.scene, image, "red");
    assert_int_equal(stage_pixel(&s, 5, 5), RED);
    assert_int_equal(reads, 4); // it had been let go
    lilt_node_set_src(s.scene, image, "cut");
    assert_int_equal(stage_pixel(&s, 5, 5), 0);
    stage_close(&s);
}

static void a_node_comes_and_goes_under_the_pointer_without_a_visit_to_its_siblings(void **state) {
    (void)state;
    enum { BYSTANDERS = 5000 };
    stage s = open_canvas();
    lilt_node last = lilt_node_create(s.scene, LILT_CIRCLE, 0), spare = lilt_node_create(s.scene, LILT_CIRCLE, 0);
    for (int i = 0; i < BYSTANDERS; i++) stage_add(&s, s.root, LILT_CIRCLE, LILT_STYLE(lilt_r(1), lilt_cy(50)));
    lilt_node_move(s.scene, last, s.root, 0);
    lilt_node_destroy(s.scene, spare); // its slot, which is not guarded, is the next to be used
    lilt_scene_input(s.scene, &(lilt_input){.type = LILT_EVENT_POINTER_MOVE, .x = 1, .y = 1});
    stage_commit(&s);
    guard_nodes(s.scene, PROT_NONE);
    for (int i = 0; i < 3; i++) {
        lilt_node dot = stage_add(&s, s.root, LILT_CIRCLE, LILT_STYLE(lilt_r(5)));
        stage_commit(&s);
        assert_int_equal(lilt_scene_hovered(s.scene), dot);
        lilt_node_destroy(s.scene, dot);
        stage_commit(&s);
        assert_int_equal(lilt_scene_hovered(s.scene), s.root);
    }
    guard_nodes(s.scene, PROT_READ | PROT_WRITE);
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_net_change_is_sent),
        cmocka_unit_test(nodes_outside_the_tree_send_nothing),
        cmocka_unit_test(one_change_costs_the_same_in_any_tree),
        cmocka_unit_test(a_plain_shape_is_small),
        cmocka_unit_test(state_blocks_apply_in_rising_precedence),
        cmocka_unit_test(a_group_turns_about_the_box_of_its_descendants),
        cmocka_unit_test(a_groups_box_follows_random_edits),
        cmocka_unit_test(the_old_picture_stays_until_the_new_one_has_loaded),
        cmocka_unit_test(a_node_comes_and_goes_under_the_pointer_without_a_visit_to_its_siblings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
