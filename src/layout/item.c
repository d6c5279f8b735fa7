// Sizing one box: its lengths resolved, its aspect ratio, and the sizes that its content asks for.
#include "layout/box.h"

void item_init(flex_item *item, layout_box *box, const float block[2]) {
    const outer_style *s = &box->style.outer;
    item->box = box;
    for (int side = 0; side < SIDE_COUNT; side++) {
        item->margin[side] = s->lengths[LENGTH_MARGIN + side];
        item->padding[side] = s->lengths[LENGTH_PADDING + side];
    }
    for (int side = 0; s->percents >> LENGTH_MARGIN && side < SIDE_COUNT; side++) {
        item->margin[side] = length_resolve(s, LENGTH_MARGIN + side, block[AXIS_X]);
        item->padding[side] = length_resolve(s, LENGTH_PADDING + side, block[AXIS_X]);
    }
    for (int axis = AXIS_X; axis <= AXIS_Y; axis++) {
        item->margins[axis] = item->margin[2 * axis] + item->margin[2 * axis + 1];
        item->frame[axis] = frame_of(s, item->padding, axis);
        item->min[axis] = max_float(length_resolve(s, LENGTH_MIN + axis, block[axis]), item->frame[axis]);
        item->max[axis] = max_float(length_resolve(s, LENGTH_MAX + axis, block[axis]), item->min[axis]);
        float size = length_resolve(s, LENGTH_SIZE + axis, block[axis]);
        item->size[axis] = size;
        item->wanted[axis] = is_known(size) ? item_clamp(item, axis, size) : UNKNOWN;
    }
}

float item_transfer(const flex_item *item, int axis, float other) {
    const outer_style *s = &item->box->style.outer;
    if (s->ratio_of_content) other -= item->frame[!axis];
    float size = axis == AXIS_X ? other * s->ratio : other / s->ratio;
    if (s->ratio_of_content) size += item->frame[axis];
    return max_float(min_float(size, LONGEST), item->frame[axis]);
}

float item_limit_by_ratio(const flex_item *item, float width) {
    if (item->box->style.outer.ratio == 0) return width;
    float most = item->max[AXIS_Y] < LONGEST ? item_transfer(item, AXIS_X, item->max[AXIS_Y]) : LONGEST;
    return clamp_float(width, item_transfer(item, AXIS_X, item->min[AXIS_Y]), most);
}

// The room inside a box of this size. Only a column that wraps minds the limit, so the others are spared the question.
static room room_in(const flex_item *item, float width, float height, bool definite) {
    const layout_box *box = item->box;
    bool minds_limit = box->style.inner.wrap != FLEX_NOWRAP && !box_is_row(box);
    float limit = is_known(item->wanted[AXIS_Y]) ? item->wanted[AXIS_Y] : item->max[AXIS_Y];
    return (room){
        .size = {is_known(width) ? width - item->frame[AXIS_X] : UNKNOWN,
                 is_known(height) ? height - item->frame[AXIS_Y] : UNKNOWN},
        .limit = minds_limit ? limit - item->frame[AXIS_Y] : LONGEST,
        .definite = definite,
    };
}

float item_content_width(layout_tree *tree, const flex_item *item, question_kind kind, float height) {
    if (item->box->style.outer.ratio > 0 && is_known(height)) return item_transfer(item, AXIS_X, height);
    float width =
        item->frame[AXIS_X] + box_ask(tree, item->box, kind, room_in(item, UNKNOWN, height, is_known(height)));
    return item_limit_by_ratio(item, width);
}

float item_fit_width(layout_tree *tree, const flex_item *item, float available, float height) {
    float width = item_content_width(tree, item, ASK_MAX_WIDTH, height);
    if (width > available) width = clamp_float(available, item_content_width(tree, item, ASK_MIN_WIDTH, height), width);
    return item_clamp(item, AXIS_X, width);
}

float item_content_height(layout_tree *tree, const flex_item *item, float width) {
    if (item->box->style.outer.ratio > 0) return item_transfer(item, AXIS_Y, width);
    return item->frame[AXIS_Y] + box_ask(tree, item->box, ASK_HEIGHT, room_in(item, width, UNKNOWN, false));
}

float item_baseline(layout_tree *tree, const flex_item *item) {
    room r = room_in(item, item->size[AXIS_X], item->size[AXIS_Y], item->definite);
    float baseline = box_ask(tree, item->box, ASK_BASELINE, r);
    if (baseline == NO_BASELINE) return item->size[AXIS_Y];
    return item->box->style.outer.border[SIDE_TOP] + item->padding[SIDE_TOP] + baseline;
}

void item_place(const flex_item *item) {
    placement *p = &item->box->placement;
    bool same = p->definite == item->definite;
    p->definite = item->definite;
    for (int axis = AXIS_X; axis <= AXIS_Y; axis++) {
        same &= p->size[axis] == item->size[axis];
        p->size[axis] = item->size[axis];
        p->at[axis] = item->at[axis];
    }
    for (int side = 0; side < SIDE_COUNT; side++) {
        same &= p->padding[side] == item->padding[side];
        p->padding[side] = item->padding[side];
        p->margin[side] = item->margin[side];
    }
    if (!same) item->box->stale = true;
}
