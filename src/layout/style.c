// A style is read in one scan. Where several properties set the same length, the most specific wins whatever their
// order: marginStart over marginLeft over margin.
#include "layout/style.h"

// The lengths of outer_style, and then the others that several properties can set.
enum { SLOT_BORDER = LENGTH_COUNT, SLOT_GAP = SLOT_BORDER + SIDE_COUNT, SLOT_COUNT = SLOT_GAP + 2 };
enum { RANK_SHORTHAND = 1, RANK_SIDE, RANK_FLOW };

typedef struct {
    uint8_t slot, count, rank;
} length_target;

#define SIDES(first, left, right, top, bottom)                                                    \
    [left] = {(first) + SIDE_LEFT, 1, RANK_SIDE}, [right] = {(first) + SIDE_RIGHT, 1, RANK_SIDE}, \
    [top] = {(first) + SIDE_TOP, 1, RANK_SIDE}, [bottom] = {(first) + SIDE_BOTTOM, 1, RANK_SIDE}
#define FLOW(first, start, end) \
    [start] = {(first) + SIDE_LEFT, 1, RANK_FLOW}, [end] = {(first) + SIDE_RIGHT, 1, RANK_FLOW}

static const length_target targets[PROPERTY_LIMIT] = {
    [LILT_WIDTH] = {LENGTH_SIZE + AXIS_X, 1, RANK_SIDE},
    [LILT_HEIGHT] = {LENGTH_SIZE + AXIS_Y, 1, RANK_SIDE},
    [LILT_MIN_WIDTH] = {LENGTH_MIN + AXIS_X, 1, RANK_SIDE},
    [LILT_MIN_HEIGHT] = {LENGTH_MIN + AXIS_Y, 1, RANK_SIDE},
    [LILT_MAX_WIDTH] = {LENGTH_MAX + AXIS_X, 1, RANK_SIDE},
    [LILT_MAX_HEIGHT] = {LENGTH_MAX + AXIS_Y, 1, RANK_SIDE},
    [LILT_FLEX_BASIS] = {LENGTH_BASIS, 1, RANK_SIDE},
    [LILT_GAP] = {SLOT_GAP, 2, RANK_SHORTHAND},
    [LILT_COLUMN_GAP] = {SLOT_GAP + AXIS_X, 1, RANK_SIDE},
    [LILT_ROW_GAP] = {SLOT_GAP + AXIS_Y, 1, RANK_SIDE},
    [LILT_MARGIN] = {LENGTH_MARGIN, SIDE_COUNT, RANK_SHORTHAND},
    SIDES(LENGTH_MARGIN, LILT_MARGIN_LEFT, LILT_MARGIN_RIGHT, LILT_MARGIN_TOP, LILT_MARGIN_BOTTOM),
    FLOW(LENGTH_MARGIN, LILT_MARGIN_START, LILT_MARGIN_END),
    [LILT_PADDING] = {LENGTH_PADDING, SIDE_COUNT, RANK_SHORTHAND},
    SIDES(LENGTH_PADDING, LILT_PADDING_LEFT, LILT_PADDING_RIGHT, LILT_PADDING_TOP, LILT_PADDING_BOTTOM),
    FLOW(LENGTH_PADDING, LILT_PADDING_START, LILT_PADDING_END),
    SIDES(LENGTH_INSET, LILT_LEFT, LILT_RIGHT, LILT_TOP, LILT_BOTTOM),
    FLOW(LENGTH_INSET, LILT_START, LILT_END),
    [LILT_BORDER_WIDTH] = {SLOT_BORDER, SIDE_COUNT, RANK_SHORTHAND},
    SIDES(SLOT_BORDER, LILT_BORDER_LEFT_WIDTH, LILT_BORDER_RIGHT_WIDTH, LILT_BORDER_TOP_WIDTH,
          LILT_BORDER_BOTTOM_WIDTH),
};

static float bounded(double number) {
    return (float)clamp_double(number, -LONGEST, LONGEST);
}

// Down to whole device pixels, but never to nothing.
static float snap_border(float width, double density) {
    const double slack = 1e-4; // so that 2/3 at a density of 3 is two pixels
    return width > 0 ? (float)(max_double(floor(width * density + slack), 1) / density) : 0;
}

static void set_length(outer_style *outer, int length, const value *v) {
    uint32_t bit = 1u << length;
    bool is_auto = v->kind == VALUE_NONE;
    outer->lengths[length] = is_auto ? default_layout_style.outer.lengths[length] : bounded(v->number);
    outer->autos = is_auto ? outer->autos | bit : outer->autos & ~bit;
    outer->percents = v->kind == VALUE_PERCENT ? outer->percents | bit : outer->percents & ~bit;
}

static void set_slot(layout_style *out, int slot, const value *v, double density) {
    if (slot >= SLOT_GAP) {
        out->inner.gap[slot - SLOT_GAP] = bounded(v->number);
        out->inner.gap_is_percent[slot - SLOT_GAP] = v->kind == VALUE_PERCENT;
    } else if (slot >= SLOT_BORDER) {
        out->outer.border[slot - SLOT_BORDER] = snap_border(bounded(v->number), density);
    } else {
        set_length(&out->outer, slot, v);
    }
}

static float ratio_of(const value *v) {
    if (v->kind == VALUE_NONE || v->number == 0) return 0;
    return (float)clamp_double(v->kind == VALUE_PERCENT ? v->number / 100 : v->number, 1 / LONGEST, LONGEST);
}

static void set_other(layout_style *out, const value *v) {
    switch (v->property) {
    case LILT_ASPECT_RATIO: out->outer.ratio = ratio_of(v); break;
    case LILT_FLEX_GROW: out->outer.grow = bounded(v->number); break;
    case LILT_FLEX_SHRINK: out->outer.shrink = bounded(v->number); break;
    case LILT_ALIGN_SELF: out->outer.align_self = (uint8_t)v->keyword; break;
    case LILT_POSITION: out->outer.absolute = v->keyword == POSITION_ABSOLUTE; break;
    case LILT_DISPLAY: out->outer.hidden = v->keyword == DISPLAY_NONE; break;
    case LILT_FLEX_DIRECTION: out->inner.direction = (uint8_t)v->keyword; break;
    case LILT_FLEX_WRAP: out->inner.wrap = (uint8_t)v->keyword; break;
    case LILT_JUSTIFY_CONTENT: out->inner.justify = (uint8_t)v->keyword; break;
    case LILT_ALIGN_ITEMS: out->inner.align_items = (uint8_t)v->keyword; break;
    case LILT_ALIGN_CONTENT: out->inner.align_content = (uint8_t)v->keyword; break;
    case LILT_OVERFLOW: out->clips = v->keyword != OVERFLOW_VISIBLE; break;
    default: break;
    }
}

void layout_style_read(layout_style *out, const style *s, bool right_to_left, double density) {
    *out = default_layout_style;
    const value *direction = style_find(s, LILT_DIRECTION);
    if (direction && direction->keyword != DIRECTION_AUTO) right_to_left = direction->keyword == DIRECTION_RTL;
    out->inner.right_to_left = right_to_left;

    uint8_t ranks[SLOT_COUNT] = {0};
    for (size_t i = 0; i < s->count; i++) {
        const value *v = &s->values[i];
        length_target target = targets[v->property];
        if (!target.count) set_other(out, v);
        // Left and right are an even slot and the next, so flipping the low bit swaps them.
        int first = target.rank == RANK_FLOW && right_to_left ? target.slot ^ 1 : target.slot;
        for (int slot = first; slot < first + target.count; slot++) {
            if (target.rank < ranks[slot]) continue;
            ranks[slot] = target.rank;
            set_slot(out, slot, v, density);
        }
    }
}

void layout_style_set_image(layout_style *s, point size) {
    s->inner.natural_size = size;
    if (s->outer.ratio > 0 || size.x <= 0 || size.y <= 0) return;
    s->outer.ratio = size.x / size.y;
    s->outer.ratio_of_content = true;
}
