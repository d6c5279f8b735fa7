// One run of the flexbox algorithm (CSS Flexible Box Layout, section 9) over a container's children.
#pragma once

#include "layout/box.h"

typedef struct {
    layout_tree *tree;
    layout_box *box;
    int main, cross; // axes
    bool wraps;
    room room;
    float block[2]; // what the children's percentages refer to
    float gap[2];
    flex_item *items, *items_end;
    flex_line *lines, *lines_end;
} flex_run;

// Grows or shrinks a line's items to fill `length`.
void line_flex(const flex_run *run, flex_line *line, float length);
// Sets each item's place in the content box, and stretches lines and items to fill it.
void lines_align(const flex_run *run);

static inline float outer_size(const flex_item *item, int axis) {
    return item->size[axis] + item->margins[axis];
}

static inline bool has_auto_margin(const flex_item *item, int axis) {
    return (item->box->style.outer.autos >> (LENGTH_MARGIN + 2 * axis) & 3) != 0;
}
