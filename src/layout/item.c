// Sizing one box: its lengths resolved, its aspect ratio, and the sizes that its content asks for.
#include "layout/box.h"

// The lengths from the sizes to the paddings, with their percentages resolved.
static const float *resolve_lengths(const outer_style *s, const float block[2], float resolved[LENGTH_INSET]) {
    if (!s->percents) return s->lengths;
    for (int length = 0; length < LENGTH_INSET; length++)
        resolved[length] = length_resolve(s, length, block[length < LENGTH_MARGIN ? length % 2 : AXIS_X]);
    return resolved;
}

void item_init(flex_item *restrict item, layout_box *box, const float block[2]) {
    const outer_style *s = &box->style.outer;
    float resolved[LENGTH_INSET];
    const float *lengths = resolve_lengths(s, block, resolved);
    item->box = box;
    memcpy(item->margin, lengths + LENGTH_MARGIN, sizeof item->margin);
    memcpy(item->padding, lengths + LENGTH_PADDING, sizeof item->padding);
#pragma GCC unroll 2
    for (int axis = AXIS_X; axis <= AXIS_Y; axis++) {
        item->margins[axis] = lengths[LENGTH_MARGIN + 2 * axis] + lengths[LENGTH_MARGIN + 2 * axis + 1];
        item->frame[axis] = frame_of(s, lengths + LENGTH_PADDING, axis);
        item->min[axis] = max_float(lengths[LENGTH_MIN + axis], item->frame[axis]);
        item->max[axis] = max_float(lengths[LENGTH_MAX + axis], item->min[axis]);
        float size = item->size[axis] = lengths[LENGTH_SIZE + axis];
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
    item->box->stale = item->box->stale || p->definite != item->definite ||
                       !same_bytes(p->size, item->size, sizeof p->size) ||
                       !same_bytes(p->padding, item->padding, sizeof p->padding);
    p->definite = item->definite;
    memcpy(p->at, item->at, sizeof p->at);
    memcpy(p->size, item->size, sizeof p->size);
    memcpy(p->padding, item->padding, sizeof p->padding);
    memcpy(p->margin, item->margin, sizeof p->margin);
}
