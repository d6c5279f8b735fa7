// Adding boxes and checking where they are.
#pragma once

#include "support/stage.h"

#define ADD_BOX(s, parent, ...) stage_add(s, parent, LILT_BOX, LILT_STYLE(__VA_ARGS__))

// Commits first.
static inline lilt_rect box_of(stage *s, lilt_node node) {
    lilt_rect box = {0};
    stage_commit(s);
    assert_true(lilt_node_layout(s->scene, node, &box));
    return box;
}

#define assert_box(s, node, left, top, wide, high) \
    do {                                           \
        lilt_rect found = box_of(s, node);         \
        assert_near(found.x, left, 0);             \
        assert_near(found.y, top, 0);              \
        assert_near(found.width, wide, 0);         \
        assert_near(found.height, high, 0);        \
    } while (0)
