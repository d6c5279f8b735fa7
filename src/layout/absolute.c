// Absolute boxes (CSS Positioned Layout). The containing block is always the parent's padding box, and a box with no
// insets on an axis lies where it would as its parent's only item.
#include "layout/box.h"

// The stretch of an axis that the box's margin box is fitted into, from the parent's padding edge.
typedef struct {
    float from, to;
    float bias;  // where in it the box goes: 0 at `from`, 1 at `to`
    bool pinned; // by both insets
    bool fills;  // an `auto` size takes all of it
} slot;

static float bias_of(int align, bool reversed) {
    if (align == ALIGN_CENTER || align == ALIGN_SPACE_AROUND || align == ALIGN_SPACE_EVENLY) return 0.5f;
    return (align == ALIGN_FLEX_END) != reversed ? 1 : 0;
}

static float static_bias(const layout_box *box, int axis) {
    const layout_box *parent = box->parent;
    bool reversed = flex_is_reversed(parent, axis);
    if (box_is_row(parent) == (axis == AXIS_X)) return bias_of(parent->style.inner.justify, reversed);
    int align =
        box->style.outer.align_self == ALIGN_AUTO ? parent->style.inner.align_items : box->style.outer.align_self;
    return bias_of(align, align == ALIGN_BASELINE ? reversed != flex_opposes_text(parent, axis) : reversed);
}

// It reaches from the static position as far as the padding box lets it.
static slot static_slot(const layout_box *box, int axis, float length) {
    const float *padding = box->parent->placement.padding + 2 * axis;
    float bias = static_bias(box, axis);
    float anchor = padding[0] + bias * (length - padding[0] - padding[1]);
    if (bias == 0) return (slot){.from = anchor, .to = length};
    if (bias == 1) return (slot){.to = anchor, .bias = 1};
    float half = min_float(anchor, length - anchor);
    return (slot){.from = anchor - half, .to = anchor + half, .bias = bias};
}

static slot find_slot(const layout_box *box, int axis, float length) {
    const outer_style *s = &box->style.outer;
    int near = LENGTH_INSET + 2 * axis, far = near + 1;
    bool has_near = !length_is_auto(s, near), has_far = !length_is_auto(s, far);
    if (!has_near && !has_far) return static_slot(box, axis, length);

    slot result = {.from = length_resolve(s, near, length), .to = length - length_resolve(s, far, length)};
    result.pinned = result.fills = has_near && has_far;
    if (result.pinned ? axis == AXIS_X && box->parent->style.inner.right_to_left : has_far) result.bias = 1;
    // Insets that cross leave nothing, at the one that wins.
    if (result.from > result.to) result.from = result.to = result.bias == 1 ? result.to : result.from;
    if (result.pinned && axis == AXIS_Y && s->align_self != ALIGN_AUTO && s->align_self != ALIGN_STRETCH) {
        result.fills = false;
        result.bias = bias_of(s->align_self, false);
    }
    return result;
}

static float available(const flex_item *item, const slot *slots, int axis) {
    return slots[axis].to - slots[axis].from - item->margins[axis];
}

static void find_size(layout_tree *tree, flex_item *item, const slot *slots) {
    const outer_style *s = &item->box->style.outer;
    bool has_ratio = s->ratio > 0;
    float width = item->wanted[AXIS_X], height = item->wanted[AXIS_Y];
    // A declared ratio gives way only to a height that is stretched by name; an image's own gives way to both insets.
    bool ratio_sets_height =
        has_ratio && !s->ratio_of_content && s->align_self != ALIGN_STRETCH && (is_known(width) || slots[AXIS_X].fills);
    bool ratio_sets_width =
        has_ratio && !s->ratio_of_content && (is_known(height) || (slots[AXIS_Y].fills && !ratio_sets_height));
    if (!is_known(height) && slots[AXIS_Y].fills && !ratio_sets_height)
        height = item_clamp(item, AXIS_Y, available(item, slots, AXIS_Y));
    if (!is_known(width) && slots[AXIS_X].fills && !ratio_sets_width)
        width = item_clamp(item, AXIS_X, item_limit_by_ratio(item, available(item, slots, AXIS_X)));
    if (!is_known(width)) width = item_fit_width(tree, item, available(item, slots, AXIS_X), height);
    // The insets only suggested a width. Once its limits have had their say, the height follows it.
    if (ratio_sets_width && !is_known(item->wanted[AXIS_Y]) && s->align_self != ALIGN_STRETCH) height = UNKNOWN;
    item->definite = is_known(height) || has_ratio;
    if (!is_known(height)) height = item_clamp(item, AXIS_Y, item_content_height(tree, item, width));
    item->size[AXIS_X] = width;
    item->size[AXIS_Y] = height;
}

// From the parent's padding edge to the margin box.
static float find_offset(const flex_item *item, const slot *slots, int axis, float length) {
    const outer_style *s = &item->box->style.outer;
    const slot *in = &slots[axis];
    float space = available(item, slots, axis) - item->size[axis];
    bool near_auto = length_is_auto(s, LENGTH_MARGIN + 2 * axis),
         far_auto = length_is_auto(s, LENGTH_MARGIN + 2 * axis + 1);
    if (!in->pinned) return in->from + space * in->bias;
    if (near_auto && far_auto) return in->from + space * (space < 0 && axis == AXIS_X ? in->bias : 0.5f);
    if (near_auto || far_auto) return near_auto ? in->from + space : in->from;
    float offset = in->from + space * in->bias;
    if (axis == AXIS_X || s->align_self == ALIGN_AUTO || space >= 0) return offset;
    // An aligned box that overflows its insets is kept inside the padding box if it can be.
    float last = max_float(in->to, length) - item->size[axis] - item->margins[axis];
    return max_float(min_float(offset, last), min_float(in->from, 0));
}

void absolute_place(layout_tree *tree, layout_box *box) {
    const float *border = box->parent->style.outer.border;
    float block[2];
    slot slots[2];
    for (int axis = AXIS_X; axis <= AXIS_Y; axis++) {
        block[axis] = max_float(box->parent->placement.size[axis] - border[2 * axis] - border[2 * axis + 1], 0);
        slots[axis] = find_slot(box, axis, block[axis]);
    }
    flex_item item;
    item_init(&item, box, block);
    find_size(tree, &item, slots);
    for (int axis = AXIS_X; axis <= AXIS_Y; axis++)
        item.at[axis] = (double)border[2 * axis] + find_offset(&item, slots, axis, block[axis]) + item.margin[2 * axis];
    item_place(&item);
}
