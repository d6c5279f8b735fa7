#include "support/stage.h"

#include <string.h>

void check_no_error(bool succeeded, const lilt_error *error, const char *file, int line) {
    if (succeeded) return;
    print_error("%s%s%s\n", error->place, error->place[0] ? ": " : "", error->message);
    _fail(file, line);
}

void check_refused(stage *s, lilt_result code, const char *words, const char *file, int line) {
    lilt_error error = {0};
    lilt_scene_take_error(s->scene, &error);
    if (error.code == code && (strstr(error.place, words) || strstr(error.message, words))) return;
    print_error("expected error %d about \"%s\", got %d: %s: %s\n", code, words, error.code, error.place,
                error.message);
    _fail(file, line);
}

stage stage_open(lilt_scene_desc desc) {
    stage s = {.clock = lilt_clock_create()};
    assert_non_null(s.clock);
    desc.clock = s.clock;
    if (desc.width == 0) desc.width = 100;
    if (desc.height == 0) desc.height = 100;
    if (desc.threads == 0) desc.threads = 1;
    lilt_error error;
    s.scene = lilt_scene_create(&desc, &error);
    assert_no_error(s.scene != NULL, &error);
    s.root = lilt_scene_root(s.scene);
    return s;
}

void stage_close(stage *s) {
    lilt_error error;
    assert_no_error(!lilt_scene_take_error(s->scene, &error), &error);
    lilt_scene_destroy(s->scene);
    lilt_clock_destroy(s->clock);
    *s = (stage){0};
}

lilt_node stage_add(stage *s, lilt_node parent, lilt_node_type type, lilt_style style) {
    lilt_node node = lilt_node_create(s->scene, type, parent);
    lilt_error error;
    if (!node || !lilt_node_set(s->scene, node, style))
        assert_no_error(!lilt_scene_take_error(s->scene, &error), &error);
    return node;
}

void stage_commit(stage *s) {
    lilt_error error;
    assert_no_error(lilt_scene_commit(s->scene, &error), &error);
}

void stage_advance(stage *s, double milliseconds) {
    double target = lilt_clock_now(s->clock) + milliseconds;
    lilt_error error;
    do {
        lilt_clock_set(s->clock, fmin(lilt_scene_event_deadline(s->scene), target));
        assert_no_error(lilt_scene_dispatch(s->scene, &error), &error);
    } while (lilt_clock_now(s->clock) < target);
}

const lilt_frame *stage_render(stage *s) {
    lilt_error error;
    assert_no_error(lilt_scene_render(s->scene, &s->frame, &error), &error);
    return &s->frame;
}

uint32_t stage_pixel(stage *s, int x, int y) {
    const lilt_frame *frame = stage_render(s);
    assert_in_range(x, 0, frame->width - 1);
    assert_in_range(y, 0, frame->height - 1);
    return frame->pixels[y * (frame->stride / sizeof *frame->pixels) + x];
}

double stage_number(stage *s, lilt_node node, lilt_property property) {
    lilt_value v;
    assert_true(lilt_node_get(s->scene, node, property, &v));
    assert_true(v.kind == LILT_VALUE_NUMBER || v.kind == LILT_VALUE_PERCENT);
    return v.as.number;
}

uint32_t stage_color(stage *s, lilt_node node, lilt_property property) {
    lilt_value v;
    assert_true(lilt_node_get(s->scene, node, property, &v));
    assert_int_equal(v.kind, LILT_VALUE_COLOR);
    return v.as.color;
}
