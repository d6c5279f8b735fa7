// Sharing out free space: flexing the items of a line, then aligning lines and items. Places are worked out from the
// start of the flow and mirrored last, so that reversed and right-to-left containers need no code of their own.
#include "layout/flex.h"

static double flex_factor(const flex_item *item, bool growing) {
    return growing ? item->box->style.outer.grow : item->box->style.outer.shrink;
}

// An item shrinks in proportion to its content box too.
static double flex_weight(const flex_item *item, int axis, bool growing) {
    return flex_factor(item, growing) * (growing ? 1 : item->base - item->frame[axis]);
}

// The free space with frozen items at their sizes and the others at their bases; and the others' totals.
typedef struct {
    double space, factors, weights;
} flex_totals;

static flex_totals add_up(const flex_run *run, const flex_line *line, float length, bool growing) {
    flex_totals totals = {.space = length - (double)run->gap[run->main] * (double)(line->end - line->first - 1)};
    for (const flex_item *item = line->first; item < line->end; item++) {
        totals.space -= (double)item->margins[run->main] + (item->frozen ? item->size[run->main] : item->base);
        if (item->frozen) continue;
        totals.factors += flex_factor(item, growing);
        totals.weights += flex_weight(item, run->main, growing);
    }
    return totals;
}

static float flexed_size(const flex_item *item, int axis, bool growing, double share) {
    return (float)(item->base + share * flex_weight(item, axis, growing));
}

// Gives each unfrozen item `share` for each unit of its weight, and freezes those whose limits pushed back the way that
// most did. False once nothing is left to settle.
static bool share_out(const flex_line *line, int axis, bool growing, double share) {
    double violation = 0;
    for (flex_item *item = line->first; item < line->end; item++) {
        if (item->frozen) continue;
        float target = flexed_size(item, axis, growing, share);
        item->size[axis] = item_clamp(item, axis, target);
        violation += item->size[axis] - target;
    }
    if (violation == 0) return false;
    for (flex_item *item = line->first; item < line->end; item++) {
        float target = flexed_size(item, axis, growing, share);
        item->frozen |= violation > 0 ? item->size[axis] > target : item->size[axis] < target;
    }
    return true;
}

void line_flex(const flex_run *run, flex_line *line, float length) {
    int axis = run->main;
    bool growing = line->length < length, flexible = false;
    for (flex_item *item = line->first; item < line->end; item++) {
        item->frozen = flex_factor(item, growing) == 0 ||
                       (growing ? item->base > item->size[axis] : item->base < item->size[axis]);
        flexible |= !item->frozen;
    }
    if (!flexible) return;

    flex_totals totals = add_up(run, line, length, growing);
    for (double first_space = totals.space; totals.weights > 0; totals = add_up(run, line, length, growing)) {
        // Factors that add up to less than 1 take only that part of the space.
        double part = first_space * min_double(totals.factors, 1);
        double space = totals.factors < 1 && fabs(part) < fabs(totals.space) ? part : totals.space;
        if (!share_out(line, axis, growing, space / totals.weights)) break;
    }
    line->length = -run->gap[axis];
    for (const flex_item *item = line->first; item < line->end; item++)
        line->length += (double)outer_size(item, axis) + run->gap[axis];
}

typedef struct {
    double before, between;
} spacing;

// With too little space, `space-around` and `space-evenly` overflow where the text would end, however the flow runs.
static spacing distribute(const flex_run *run, int axis, int mode, double space, ptrdiff_t count) {
    double n = (double)count;
    if (mode == ALIGN_CENTER) return (spacing){space / 2, 0};
    if (mode == ALIGN_FLEX_END) return (spacing){space, 0};
    if (mode == ALIGN_SPACE_BETWEEN && space > 0 && count > 1) return (spacing){0, space / (n - 1)};
    if (mode != ALIGN_SPACE_AROUND && mode != ALIGN_SPACE_EVENLY) return (spacing){0, 0};
    if (space < 0) return (spacing){flex_opposes_text(run->box, axis) ? space : 0, 0};
    return mode == ALIGN_SPACE_AROUND ? (spacing){space / n / 2, space / n}
                                      : (spacing){space / (n + 1), space / (n + 1)};
}

static bool margin_is_auto(const flex_item *item, int side) {
    return length_is_auto(&item->box->style.outer, LENGTH_MARGIN + side);
}

// Places the item's margin box at an offset from the start of the flow.
static void put(const flex_run *run, flex_item *item, int axis, bool reversed, double offset) {
    if (reversed) offset = run->room.size[axis] - offset - outer_size(item, axis);
    item->at[axis] = offset + item->margin[2 * axis];
}

static void justify(const flex_run *run, const flex_line *line) {
    int axis = run->main;
    bool reversed = flex_is_reversed(run->box, axis);
    int leading = 2 * axis + reversed, trailing = leading ^ 1, auto_margins = 0;
    double space = run->room.size[axis] - line->length;
    for (const flex_item *item = line->first; space > 0 && item < line->end; item++)
        auto_margins += margin_is_auto(item, leading) + margin_is_auto(item, trailing);
    double auto_margin = auto_margins ? space / auto_margins : 0;
    spacing s = distribute(run, axis, run->box->style.inner.justify, auto_margins ? 0 : space, line->end - line->first);

    double offset = s.before;
    for (flex_item *item = line->first; item < line->end; item++) {
        if (margin_is_auto(item, leading)) offset += auto_margin;
        put(run, item, axis, reversed, offset);
        if (margin_is_auto(item, trailing)) offset += auto_margin;
        offset += (double)outer_size(item, axis) + run->gap[axis] + s.between;
    }
}

// From the start of the line to the item's margin box.
static double offset_in_line(const flex_run *run, const flex_line *line, const flex_item *item, bool reversed) {
    int axis = run->cross, leading = 2 * axis + reversed;
    double space = line->thickness - outer_size(item, axis);
    switch (item->align) {
    case ALIGN_CENTER: return space / 2;
    case ALIGN_FLEX_END: return space;
    case ALIGN_BASELINE: return line->ascent - item->ascent;
    case ALIGN_AUTO:
        if (space < 0) return flex_opposes_text(run->box, axis) ? space : 0;
        return !margin_is_auto(item, leading) ? 0 : margin_is_auto(item, leading ^ 1) ? space / 2 : space;
    default: return 0;
    }
}

// In a column that wraps, a line may be wider than the container that its items were first fitted to.
static void fit_to_line(const flex_run *run, const flex_line *line, flex_item *item) {
    int axis = run->cross;
    float available = line->thickness - item->margins[axis];
    if (item->stretches)
        item->size[axis] = item_clamp(item, axis, available);
    else if (axis == AXIS_X && line->thickness > run->room.size[axis] && !is_known(item->wanted[axis]))
        item->size[axis] = item_fit_width(run->tree, item, available, item->definite ? item->size[AXIS_Y] : UNKNOWN);
}

void lines_align(const flex_run *run) {
    int axis = run->cross, mode = run->wraps ? run->box->style.inner.align_content : ALIGN_STRETCH;
    bool reversed = flex_is_reversed(run->box, axis);
    ptrdiff_t count = run->lines_end - run->lines;
    if (!run->wraps && count) run->lines->thickness = run->room.size[axis];
    double space = run->room.size[axis] + run->gap[axis];
    for (const flex_line *line = run->lines; line < run->lines_end; line++) space -= line->thickness + run->gap[axis];
    spacing s = distribute(run, axis, mode, space, count);

    double offset = s.before;
    for (flex_line *line = run->lines; line < run->lines_end; line++) {
        if (run->wraps && mode == ALIGN_STRETCH && space > 0) line->thickness += (float)(space / (double)count);
        justify(run, line);
        for (flex_item *item = line->first; item < line->end; item++) {
            fit_to_line(run, line, item);
            put(run, item, axis, reversed, offset + offset_in_line(run, line, item, reversed));
        }
        offset += (double)line->thickness + run->gap[axis] + s.between;
    }
}
