// Sizing a container's children: base sizes, lines, flexing and cross sizes. Each question takes only the steps that it
// needs, and asks each child no more than it must. Where CSS leaves a choice, this follows Chromium.
#include "layout/flex.h"

// Lets items whose sizes add up to the line's, such as six sixths, fit despite rounding.
#define FIT_SLACK (1.0 / 256)

static void add_item(flex_run *run, layout_box *child) {
    flex_item *item = run->items_end++;
    const outer_style *s = &child->style.outer;
    item_init(item, child, run->block);
    item->align = s->align_self == ALIGN_AUTO ? run->box->style.inner.align_items : s->align_self;
    if (has_auto_margin(item, run->cross)) item->align = ALIGN_AUTO;
    item->stretches = item->align == ALIGN_STRETCH && length_is_auto(s, LENGTH_SIZE + run->cross);

    // On the only line of a container whose size is definite, a stretched size is as good as a declared one.
    float across = run->block[run->cross];
    if (item->stretches && !run->wraps && is_known(across))
        item->wanted[run->cross] = item_clamp(item, run->cross, across - item->margins[run->cross]);

    float basis = length_is_auto(s, LENGTH_BASIS) ? item->size[run->main]
                                                  : length_resolve(s, LENGTH_BASIS, run->block[run->main]);
    item->firm_base = is_known(basis);
    item->base = max_float(basis, item->frame[run->main]);
}

static void run_start(flex_run *run, layout_tree *tree, layout_box *box, room r) {
    const inner_style *s = &box->style.inner;
    run->tree = tree;
    run->box = box;
    run->main = box_is_row(box) ? AXIS_X : AXIS_Y;
    run->cross = !run->main;
    run->wraps = s->wrap != FLEX_NOWRAP;
    run->room = r;
    run->block[AXIS_X] = r.size[AXIS_X];
    run->block[AXIS_Y] = r.definite ? r.size[AXIS_Y] : UNKNOWN;
    for (int axis = AXIS_X; axis <= AXIS_Y; axis++)
        run->gap[axis] =
            s->gap_is_percent[axis] ? percent_of(s->gap[axis], max_float(run->block[axis], 0)) : s->gap[axis];
    run->items = run->items_end = tree->items.items + tree->items.count;
    run->lines = run->lines_end = tree->lines.items + tree->lines.count;
    for (layout_box *child = box->first; child; child = child->next)
        if (box_is_in_flow(child)) add_item(run, child);
    tree->items.count += (size_t)(run->items_end - run->items);
}

static void run_finish(const flex_run *run) {
    run->tree->items.count -= (size_t)(run->items_end - run->items);
    run->tree->lines.count -= (size_t)(run->lines_end - run->lines);
}

// The width of an item in a column, before any line stretches it.
static float column_item_width(const flex_run *run, const flex_item *item, float height) {
    if (is_known(item->wanted[AXIS_X])) return item->wanted[AXIS_X];
    float width = run->room.size[AXIS_X];
    return item_fit_width(run->tree, item, is_known(width) ? width - item->margins[AXIS_X] : INFINITY, height);
}

// Sets the item's base size, and its main size to that within its limits.
static void find_base_size(const flex_run *run, flex_item *item) {
    if (!item->firm_base && run->main == AXIS_X)
        item->base = item_content_width(run->tree, item, ASK_MAX_WIDTH, item->wanted[AXIS_Y]);
    else if (!item->firm_base)
        item->base = item_content_height(run->tree, item, column_item_width(run, item, UNKNOWN));
    item->size[run->main] = item_clamp(item, run->main, item->base);
}

static void break_lines(flex_run *run) {
    for (flex_item *item = run->items; item < run->items_end; item++) find_base_size(run, item);
    float length = run->room.size[run->main], gap = run->gap[run->main];
    double most = !run->wraps ? INFINITY : (is_known(length) ? length : run->room.limit) + FIT_SLACK;
    for (flex_item *item = run->items; item < run->items_end;) {
        flex_line *line = run->lines_end++;
        *line = (flex_line){.first = item, .length = outer_size(item, run->main)};
        for (item++; item < run->items_end && line->length + gap + outer_size(item, run->main) <= most; item++)
            line->length += (double)gap + outer_size(item, run->main);
        line->end = item;
    }
    run->tree->lines.count += (size_t)(run->lines_end - run->lines);
}

static void find_cross_size(const flex_run *run, flex_item *item) {
    bool has_ratio = item->box->style.outer.ratio > 0;
    if (run->main == AXIS_Y) {
        item->definite = run->room.definite || item->firm_base || has_ratio;
        item->size[AXIS_X] = column_item_width(run, item, item->definite ? item->size[AXIS_Y] : UNKNOWN);
        return;
    }
    item->definite = is_known(item->wanted[AXIS_Y]) || item->stretches || has_ratio;
    bool line_is_known = !run->wraps && is_known(run->room.size[AXIS_Y]);
    if (is_known(item->wanted[AXIS_Y]))
        item->size[AXIS_Y] = item->wanted[AXIS_Y];
    else if (item->stretches && line_is_known)
        item->size[AXIS_Y] = 0;
    else
        item->size[AXIS_Y] = item_clamp(item, AXIS_Y, item_content_height(run->tree, item, item->size[AXIS_X]));
}

// In a column there are no baselines across the line, and the left edges of the boxes stand in for them.
static float find_ascent(const flex_run *run, const flex_item *item) {
    float ascent = item->margin[2 * run->cross] + (run->main == AXIS_X ? item_baseline(run->tree, item) : 0);
    return flex_is_reversed(run->box, run->cross) ? outer_size(item, run->cross) - ascent : ascent;
}

static void find_thickness(const flex_run *run, flex_line *line) {
    float descent = -INFINITY;
    line->ascent = -INFINITY;
    for (flex_item *item = line->first; item < line->end; item++) {
        find_cross_size(run, item);
        float outer = outer_size(item, run->cross);
        if (item->align == ALIGN_BASELINE) {
            item->ascent = find_ascent(run, item);
            line->ascent = max_float(line->ascent, item->ascent);
            descent = max_float(descent, outer - item->ascent);
            outer = line->ascent + descent;
        }
        line->thickness = max_float(line->thickness, outer);
    }
}

static void size_items(flex_run *run) {
    break_lines(run);
    for (flex_line *line = run->lines; line < run->lines_end; line++) {
        line_flex(run, line, run->room.size[run->main]);
        find_thickness(run, line);
    }
}

// What an item adds to the width of its container, without its margins. An image sized in percentages can be squeezed.
static float width_contribution(const flex_run *run, const flex_item *item, question_kind kind) {
    const layout_style *s = &item->box->style;
    if (kind == ASK_MIN_WIDTH && s->inner.natural_size.x > 0 &&
        (length_is_percent(&s->outer, LENGTH_SIZE) || length_is_percent(&s->outer, LENGTH_MAX)))
        return item->min[AXIS_X];
    if (is_known(item->wanted[AXIS_X])) return item->wanted[AXIS_X];
    return item_clamp(item, AXIS_X, item_content_width(run->tree, item, kind, item->wanted[AXIS_Y]));
}

static double widest_item(const flex_run *run, const flex_item *first, const flex_item *end, question_kind kind) {
    float widest = 0;
    for (const flex_item *item = first; item < end; item++)
        widest = max_float(widest, width_contribution(run, item, kind) + item->margins[AXIS_X]);
    return widest;
}

// An item that cannot flex from its basis towards what its content asks for counts at its basis.
static double row_width(const flex_run *run, question_kind kind) {
    double width = -run->gap[AXIS_X];
    for (const flex_item *item = run->items; item < run->items_end; item++) {
        const outer_style *s = &item->box->style.outer;
        float size = width_contribution(run, item, kind);
        if (item->firm_base && (size > item->base ? s->grow == 0 : size < item->base && s->shrink == 0))
            size = item_clamp(item, AXIS_X, item->base);
        width += (double)size + item->margins[AXIS_X] + run->gap[AXIS_X];
    }
    return width;
}

static double content_width(flex_run *run, question_kind kind) {
    bool is_row = run->main == AXIS_X;
    if (run->wraps ? kind == ASK_MIN_WIDTH : !is_row) return widest_item(run, run->items, run->items_end, kind);
    if (is_row) {
        double width = row_width(run, kind);
        return run->wraps ? max_double(width, widest_item(run, run->items, run->items_end, ASK_MIN_WIDTH)) : width;
    }
    break_lines(run);
    double width = -run->gap[AXIS_X];
    for (const flex_line *line = run->lines; line < run->lines_end; line++)
        width += widest_item(run, line->first, line->end, kind) + run->gap[AXIS_X];
    return width;
}

// Widths follow heights only through an aspect ratio or a column that wraps.
static bool width_needs_height(const flex_run *run) {
    bool needs = run->wraps && run->main == AXIS_Y;
    for (const flex_item *item = run->items; !needs && item < run->items_end; item++)
        needs = item->box->needs_height || item->box->style.outer.ratio > 0;
    return needs;
}

static double content_height(flex_run *run) {
    double height = 0;
    if (run->main == AXIS_Y) {
        break_lines(run);
        for (const flex_line *line = run->lines; line < run->lines_end; line++)
            height = max_double(height, line->length);
        return height;
    }
    size_items(run);
    for (const flex_line *line = run->lines; line < run->lines_end; line++)
        height += (double)line->thickness + run->gap[AXIS_Y];
    return height - run->gap[AXIS_Y];
}

// That of the first line's items that share one, or else of its first item. "First" is as text would be read.
static float first_baseline(flex_run *run) {
    if (run->items == run->items_end) return NO_BASELINE;
    size_items(run);
    lines_align(run);
    const flex_line *line = flex_opposes_text(run->box, run->cross) ? run->lines_end - 1 : run->lines;
    const flex_item *chosen = flex_opposes_text(run->box, run->main) ? line->end - 1 : line->first;
    for (const flex_item *item = line->first; run->main == AXIS_X && item < line->end; item++)
        if (item->align == ALIGN_BASELINE) chosen = item;
    return (float)chosen->at[AXIS_Y] + item_baseline(run->tree, chosen);
}

float flex_answer(layout_tree *tree, layout_box *box, question_kind kind, room r) {
    flex_run run;
    run_start(&run, tree, box, r);
    float result;
    if (kind == ASK_BASELINE) {
        result = first_baseline(&run);
    } else if (kind == ASK_HEIGHT) {
        result = (float)clamp_double(content_height(&run), 0, LONGEST);
    } else {
        result = (float)clamp_double(content_width(&run, kind), 0, LONGEST);
        box->needs_height |= width_needs_height(&run);
    }
    run_finish(&run);
    return result;
}

// How far `left` and its kin shift a box that is in flow. Of two that conflict, the one where lines start wins.
static float relative_shift(const flex_run *run, const outer_style *s, int axis) {
    int first_side = axis == AXIS_X && run->box->style.inner.right_to_left;
    for (int i = 0; i < 2; i++) {
        int far = first_side ^ i, length = LENGTH_INSET + 2 * axis + far;
        if (length_is_auto(s, length) || (length_is_percent(s, length) && !is_known(run->block[axis]))) continue;
        float inset = length_resolve(s, length, run->block[axis]);
        return far ? -inset : inset;
    }
    return 0;
}

void flex_arrange(layout_tree *tree, layout_box *box, room r) {
    flex_run run;
    run_start(&run, tree, box, r);
    size_items(&run);
    lines_align(&run);
    for (flex_item *item = run.items; item < run.items_end; item++) {
        const outer_style *s = &item->box->style.outer;
        bool is_shifted = (~s->autos & EACH_SIDE(LENGTH_INSET)) != 0;
        for (int axis = AXIS_X; axis <= AXIS_Y; axis++) {
            item->at[axis] += box->style.outer.border[2 * axis] + box->placement.padding[2 * axis];
            if (is_shifted) item->at[axis] += relative_shift(&run, s, axis);
        }
        item_place(item);
    }
    run_finish(&run);
}
