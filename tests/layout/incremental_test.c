// A tree that has been edited at random lays out, scrolls and is hit exactly as one that was built that way at once.
#include "base/array.h"
#include "layout/expect.h"

enum { WIDTH = 400, HEIGHT = 300, MOST_NODES = 40, SEEDS = 40, STEPS = 60, HITS = 12 };

typedef enum { NUMBER = 1, PERCENT = 2, AUTO = 4 } form;

static const struct {
    lilt_property property;
    int forms;
    double low, high;
    const char *words[6];
} choices[] = {
    {LILT_WIDTH, NUMBER | PERCENT | AUTO, 0, 200, {0}},
    {LILT_HEIGHT, NUMBER | PERCENT | AUTO, 0, 200, {0}},
    {LILT_MIN_WIDTH, NUMBER | PERCENT, 0, 100, {0}},
    {LILT_MIN_HEIGHT, NUMBER | PERCENT, 0, 100, {0}},
    {LILT_MAX_WIDTH, NUMBER | PERCENT, 20, 200, {0}},
    {LILT_MAX_HEIGHT, NUMBER | PERCENT, 20, 200, {0}},
    {LILT_FLEX_BASIS, NUMBER | PERCENT, 0, 100, {0}},
    {LILT_ASPECT_RATIO, NUMBER | AUTO, 0.5, 3, {0}},
    {LILT_FLEX_GROW, NUMBER, 0, 2, {0}},
    {LILT_FLEX_SHRINK, NUMBER, 0, 2, {0}},
    {LILT_GAP, NUMBER | PERCENT, 0, 10, {0}},
    {LILT_MARGIN, NUMBER | PERCENT | AUTO, -4, 10, {0}},
    {LILT_MARGIN_START, NUMBER | AUTO, -4, 20, {0}},
    {LILT_PADDING, NUMBER | PERCENT, 0, 10, {0}},
    {LILT_PADDING_END, NUMBER, 0, 20, {0}},
    {LILT_BORDER_WIDTH, NUMBER, 0, 5, {0}},
    {LILT_START, NUMBER | PERCENT, -10, 40, {0}},
    {LILT_RIGHT, NUMBER, -10, 40, {0}},
    {LILT_TOP, NUMBER | PERCENT, -10, 40, {0}},
    {LILT_BOTTOM, NUMBER, -10, 40, {0}},
    {LILT_FONT_SIZE, NUMBER, 8, 24, {0}},
    {LILT_Z_INDEX, NUMBER, -2, 2, {0}},
    {LILT_ROTATE, NUMBER, -90, 90, {0}},
    {LILT_FLEX_DIRECTION, .words = {"row", "row", "column-reverse", "row-reverse"}},
    {LILT_FLEX_WRAP, .words = {"wrap", "wrap-reverse"}},
    {LILT_JUSTIFY_CONTENT, .words = {"center", "flex-end", "space-around", "space-between"}},
    {LILT_ALIGN_ITEMS, .words = {"center", "flex-start", "baseline"}},
    {LILT_ALIGN_SELF, .words = {"center", "stretch", "baseline"}},
    {LILT_ALIGN_CONTENT, .words = {"center", "stretch"}},
    {LILT_POSITION, .words = {"absolute", "relative"}},
    {LILT_DISPLAY, .words = {"none", "flex", "flex"}},
    {LILT_DIRECTION, .words = {"rtl", "ltr"}},
    {LILT_OVERFLOW, .words = {"scroll", "hidden"}},
};

static const char *const sentences[] = {"", "Word", "Two words", "Enough words to need a second line"};

// What has been declared for a node of the edited tree.
typedef struct {
    lilt_node node, twin;
    const char *text;
    lilt_setting settings[COUNT_OF(choices)];
} record;

typedef struct {
    dice dice;
    stage edited, fresh;
    record records[MOST_NODES]; // the first is the top of the tree
} trial;

static lilt_value random_value(dice *d, size_t choice) {
    int word_count = 0, forms = choices[choice].forms;
    while (choices[choice].words[word_count]) word_count++;
    if (dice_chance(d, 0.15)) return lilt_unset();
    if (word_count) return lilt_string(choices[choice].words[dice_index(d, word_count)]);
    double number = dice_between(d, choices[choice].low, choices[choice].high);
    if (forms & AUTO && dice_chance(d, 0.2)) return lilt_string("auto");
    if (forms & PERCENT && dice_chance(d, 0.25)) return lilt_percent(number / 2);
    return lilt_number(dice_chance(d, 0.7) ? round(number) : number);
}

static void restyle(trial *t, record *r) {
    size_t choice = (size_t)dice_index(&t->dice, COUNT_OF(choices));
    r->settings[choice] = lilt_set(choices[choice].property, random_value(&t->dice, choice));
    assert_true(lilt_node_set(t->edited.scene, r->node, (lilt_style){&r->settings[choice], 1}));
}

// Scrolled as far as it goes, one way or the other, so that a wrong range shows.
static lilt_node add_node(trial *t, stage *s, lilt_node parent, record *r) {
    double far = (r - t->records) % 2 ? 1e6 : -1e6;
    lilt_node node =
        stage_add(s, parent, r->text ? LILT_TEXT : LILT_BOX, LILT_STYLE(lilt_scroll_x(far), lilt_scroll_y(far)));
    if (r->text) lilt_node_set_text(s->scene, node, r->text);
    lilt_node_set_user(s->scene, node, r);
    return node;
}

static record *random_box(trial *t) {
    record *r = &t->records[dice_index(&t->dice, MOST_NODES)];
    return lilt_node_exists(t->edited.scene, r->node) && !r->text ? r : t->records;
}

static void move(trial *t, const record *r) {
    lilt_scene *scene = t->edited.scene;
    lilt_node parent = random_box(t)->node, before = lilt_node_first_child(scene, parent);
    for (lilt_node above = parent; above; above = lilt_node_parent(scene, above))
        if (above == r->node) return;
    assert_true(lilt_node_move(scene, r->node, parent, before != r->node && dice_chance(&t->dice, 0.5) ? before : 0));
}

static void edit(trial *t) {
    dice *d = &t->dice;
    record *r = &t->records[dice_index(d, MOST_NODES)];
    const char *text = sentences[dice_index(d, COUNT_OF(sentences))];
    if (!lilt_node_exists(t->edited.scene, r->node)) {
        lilt_node parent = random_box(t)->node;
        *r = (record){.text = dice_chance(d, 0.1) ? text : NULL};
        r->node = add_node(t, &t->edited, parent, r);
        for (int i = dice_index(d, 8); i > 0; i--) restyle(t, r);
    } else if (r != t->records && dice_chance(d, 0.05)) {
        assert_true(lilt_node_destroy(t->edited.scene, r->node));
    } else if (dice_chance(d, 0.15)) {
        move(t, r);
    } else if (r->text && dice_chance(d, 0.5)) {
        assert_true(lilt_node_set_text(t->edited.scene, r->node, r->text = text));
    } else {
        restyle(t, r);
    }
}

static void build_twin(trial *t, lilt_node node, lilt_node parent) {
    record *r = lilt_node_user(t->edited.scene, node);
    r->twin = add_node(t, &t->fresh, parent, r);
    for (size_t i = 0; i < COUNT_OF(choices); i++)
        if (r->settings[i].property) lilt_node_set(t->fresh.scene, r->twin, (lilt_style){&r->settings[i], 1});
    for (node = lilt_node_first_child(t->edited.scene, node); node;
         node = lilt_node_next_sibling(t->edited.scene, node))
        build_twin(t, node, r->twin);
}

static void compare(trial *t) {
    lilt_scene *edited = t->edited.scene, *fresh = t->fresh.scene;
    stage_commit(&t->edited);
    build_twin(t, t->records->node, t->fresh.root);
    stage_commit(&t->fresh);
    for (const record *r = t->records; r < t->records + MOST_NODES; r++) {
        if (!lilt_node_exists(edited, r->node)) continue;
        lilt_rect box = {0}, twin_box = {0};
        bool shown = lilt_node_layout(edited, r->node, &box);
        assert_int_equal(shown, lilt_node_layout(fresh, r->twin, &twin_box));
        assert_memory_equal(&box, &twin_box, sizeof box);
        lilt_point corner = {0}, twin_corner = {0};
        if (!shown) continue;
        assert_true(lilt_scene_map_point(edited, r->node, 0, &corner));
        assert_true(lilt_scene_map_point(fresh, r->twin, 0, &twin_corner));
        assert_memory_equal(&corner, &twin_corner, sizeof corner);
    }
    for (int i = 0; i < HITS; i++) {
        double x = dice_between(&t->dice, 0, WIDTH), y = dice_between(&t->dice, 0, HEIGHT);
        assert_ptr_equal(lilt_node_user(edited, lilt_scene_hit(edited, x, y)),
                         lilt_node_user(fresh, lilt_scene_hit(fresh, x, y)));
    }
    lilt_node_destroy(fresh, t->records->twin);
}

static void resize(trial *t) {
    const double densities[] = {1, 1, 1.5, 2};
    double width = WIDTH + dice_index(&t->dice, 50), density = densities[dice_index(&t->dice, COUNT_OF(densities))];
    lilt_scene_resize(t->edited.scene, width, HEIGHT, density);
    lilt_scene_resize(t->fresh.scene, width, HEIGHT, density);
}

static void edits_give_what_a_cold_layout_does(void **state) {
    (void)state;
    lilt_scene_desc desc = {.width = WIDTH, .height = HEIGHT, .presenter = LILT_PRESENTER_INLINE};
    trial t = {.edited = stage_open(desc), .fresh = stage_open(desc)};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        t.dice = (dice){seed};
        t.records[0] = (record){0};
        t.records[0].node = add_node(&t, &t.edited, t.edited.root, t.records);
        for (int i = 0; i < MOST_NODES; i++) edit(&t);
        for (int step = 0; step < STEPS; step++) {
            for (int i = dice_index(&t.dice, 3); i >= 0; i--) edit(&t);
            if (dice_chance(&t.dice, 0.1)) resize(&t);
            compare(&t);
        }
        lilt_node_destroy(t.edited.scene, t.records[0].node);
    }
    stage_close(&t.edited);
    stage_close(&t.fresh);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edits_give_what_a_cold_layout_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
