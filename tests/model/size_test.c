// What a shape costs in memory, in the model and on the render side together.
#include "support/allocations.h"
#include "support/stage.h"

enum { SHAPES = 50000, BYTES_PER_SHAPE = 600 };

static void add_circle(stage *s, int x, int y) {
    stage_add(s, s->root, LILT_CIRCLE, LILT_STYLE(lilt_cx(x), lilt_cy(y), lilt_r(2), lilt_fill(0xff38bdf8)));
}

static void add_rect(stage *s, int x, int y) {
    stage_add(s, s->root, LILT_RECT,
              LILT_STYLE(lilt_x(x), lilt_y(y), lilt_width(3), lilt_height(3), lilt_fill(0xff38bdf8)));
}

// The shapes lie outside the view, which leaves out the display list. They come in many commits, as an application's
// do, which leaves out the room that is kept for a large batch.
static size_t bytes_per_shape(void add(stage *s, int x, int y)) {
    enum { ROW = 500, BEYOND_THE_VIEW = 1000 };
    stage s = stage_open((lilt_scene_desc){.root_type = LILT_CANVAS});
    stage_render(&s);
    size_t before = allocated_bytes();
    for (int i = 0; i < SHAPES; i++) {
        add(&s, BEYOND_THE_VIEW + i % ROW, i / ROW);
        if (i % ROW == 0) stage_commit(&s);
    }
    stage_render(&s);
    size_t each = (allocated_bytes() - before) / SHAPES;
    stage_close(&s);
    return each;
}

static void a_plain_shape_takes_under_600_bytes(void **state) {
    (void)state;
    size_t circle = bytes_per_shape(add_circle), rectangle = bytes_per_shape(add_rect);
    print_message("a circle takes %zu bytes, and a rect %zu\n", circle, rectangle);
    assert_in_range(circle, 1, BYTES_PER_SHAPE - 1);
    assert_in_range(rectangle, 1, BYTES_PER_SHAPE - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_plain_shape_takes_under_600_bytes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
