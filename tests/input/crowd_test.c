// Hit tests and paint order among enough siblings for their index to be sorted, loosened and renumbered.
#include "support/stage.h"

enum { SIDE = 40, RECTS = 600, STEPS = 6000 };

typedef struct {
    lilt_node node;
    int x, y, z;
} square;

static void place(stage *s, square *q, dice *d, uint32_t color) {
    *q = (square){q->node, dice_index(d, SIDE), dice_index(d, SIDE), dice_chance(d, 0.1) ? dice_index(d, 3) - 1 : 0};
    lilt_node_set(
        s->scene, q->node,
        LILT_STYLE(lilt_x(q->x), lilt_y(q->y), lilt_width(4), lilt_height(4), lilt_z_index(q->z), lilt_fill(color)));
}

static const square *topmost(const stage *s, int x, int y) {
    const square *top = NULL;
    for (lilt_node n = lilt_node_first_child(s->scene, s->root); n; n = lilt_node_next_sibling(s->scene, n)) {
        const square *q = lilt_node_user(s->scene, n);
        if (x >= q->x && x < q->x + 4 && y >= q->y && y < q->y + 4 && (!top || q->z >= top->z)) top = q;
    }
    return top;
}

// Most go just before one sibling, which soon leaves no room between the numbers that order them.
static void the_topmost_is_hit_and_drawn_through_a_stream_of_edits(void **state) {
    (void)state;
    static square squares[RECTS];
    stage s = stage_open((lilt_scene_desc){.root_type = LILT_CANVAS});
    dice d = {11};
    for (int step = 0; step < STEPS; step++) {
        int index = step < RECTS ? step : 1 + dice_index(&d, RECTS - 1);
        square *q = &squares[index];
        if (!q->node || dice_chance(&d, 0.7)) {
            lilt_node_destroy(s.scene, q->node);
            q->node = lilt_node_create(s.scene, LILT_RECT, s.root);
            lilt_node_set_user(s.scene, q->node, q);
        }
        place(&s, q, &d, 0xff000000 | (uint32_t)index);
        if (dice_chance(&d, 0.9))
            lilt_node_move(s.scene, q->node, s.root, squares[dice_chance(&d, 0.8) ? 0 : dice_index(&d, RECTS)].node);
        if (dice_chance(&d, 0.7)) continue;

        stage_render(&s);
        int x = q->x + dice_index(&d, 4), y = q->y + dice_index(&d, 4);
        const square *top = topmost(&s, x, y);
        assert_int_equal(lilt_scene_hit(s.scene, x + 0.5, y + 0.5), top->node);
        assert_int_equal(stage_pixel(&s, x, y), 0xff000000 | (uint32_t)(top - squares));
    }
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_topmost_is_hit_and_drawn_through_a_stream_of_edits)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
