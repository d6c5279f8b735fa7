// An update, in two walks along the trail of pending boxes. The first goes upwards and finds how far each edit carries.
// The second goes down, arranges the children of each stale box, and rounds and reports.
//
// Edges are rounded where they lie on the surface, not in their parent, so that any two that meet still do.
#include "layout/box.h"

// An edge that is half way between two pixels goes to the later one, whichever way arithmetic erred.
#define ROUNDING_POINT (0.5 + 1.0 / 512)

static void revise(layout_tree *tree, layout_box *box) {
    for (layout_box *child = box->first_pending; child; child = child->next_pending) revise(tree, child);
    if (box->stale && box_revise(tree, box) && box->parent && box_is_in_flow(box)) box->parent->stale = true;
}

// Faster than floor(), which is a call unless the build may assume SSE4.
static double round_pixels(double pixels) {
    double shifted = pixels + ROUNDING_POINT, truncated = (double)(int64_t)shifted;
    return truncated - (shifted < truncated);
}

static float round_length(const layout_tree *tree, float length) {
    return length == 0 ? 0 : (float)(round_pixels(length * tree->density) * tree->pixel);
}

static room room_of(const layout_box *box) {
    const placement *p = &box->placement;
    room r = {.definite = p->definite};
    for (int axis = AXIS_X; axis <= AXIS_Y; axis++)
        r.size[axis] = max_float(p->size[axis] - frame_of(&box->style.outer, p->padding, axis), 0);
    return r;
}

// The offsets that bring a stretch of content into a window. Scrolling starts where the flow does.
static void scroll_span(float from, float to, float window_from, float window_to, bool reversed, float *low,
                        float *high) {
    *low = reversed ? min_float(from - window_from, 0) : 0;
    *high = reversed ? 0 : max_float(to - window_to, 0);
}

static rect scroll_range(const layout_box *box, const box_layout *r) {
    enum { TOP, RIGHT, BOTTOM, LEFT };
    rect range = {0}, shown = box->content.shown;
    if (!box->style.clips || !box->first) return range;
    const rect *flow = &box->content.flow;
    shown = rect_union(shown, (rect){flow->left - r->padding[LEFT], flow->top - r->padding[TOP],
                                     flow->right + r->padding[RIGHT], flow->bottom + r->padding[BOTTOM]});
    scroll_span(shown.left, shown.right, r->border[LEFT], r->width - r->border[RIGHT], flex_is_reversed(box, AXIS_X),
                &range.left, &range.right);
    scroll_span(shown.top, shown.bottom, r->border[TOP], r->height - r->border[BOTTOM], flex_is_reversed(box, AXIS_Y),
                &range.top, &range.bottom);
    return range;
}

static extent extent_union(extent a, extent b) {
    return (extent){rect_union(a.shown, b.shown), rect_union(a.flow, b.flow)};
}

static extent reach_of(const layout_tree *tree, const layout_box *box) {
    const box_layout *r = &box->result;
    const float *margin = box->placement.margin;
    rect edge = rect_at(r->x, r->y, r->width, r->height);
    extent reach = {edge, RECT_NONE};
    if (box->first && !box->style.clips) reach.shown = rect_union(edge, rect_move(box->content.shown, r->x, r->y));
    if (!box->style.outer.absolute)
        reach.flow = (rect){
            edge.left - round_length(tree, margin[SIDE_LEFT]), edge.top - round_length(tree, margin[SIDE_TOP]),
            edge.right + round_length(tree, margin[SIDE_RIGHT]), edge.bottom + round_length(tree, margin[SIDE_BOTTOM])};
    return reach;
}

static bool settle(layout_tree *tree, layout_box *box, const float parent_phase[2]);

static void gather_content(layout_box *box) {
    box->content = (extent){RECT_NONE, RECT_NONE};
    for (const layout_box *child = box->first; child; child = child->next)
        if (!child->style.outer.hidden) box->content = extent_union(box->content, child->reach);
}

static void settle_all_children(layout_tree *tree, layout_box *box) {
    box->whole = true;
    for (layout_box *child = box->first; child; child = child->next) {
        if (child->style.outer.hidden) continue;
        if (child->style.outer.absolute && (box->stale || child->pending_link)) absolute_place(tree, child);
        box->whole &= settle(tree, child, box->phase);
    }
    gather_content(box);
}

// Whether a part that has changed may have been what held an edge of the whole where it is.
static bool may_shrink(rect whole, rect before, rect now) {
    return (before.left == whole.left && now.left > before.left) || (before.top == whole.top && now.top > before.top) ||
           (before.right == whole.right && now.right < before.right) ||
           (before.bottom == whole.bottom && now.bottom < before.bottom);
}

static void settle_pending_children(layout_tree *tree, layout_box *box) {
    bool shrinks = false;
    for (layout_box *child; (child = box->first_pending);) {
        extent before = child->reach;
        if (child->style.outer.absolute) absolute_place(tree, child);
        box->whole &= settle(tree, child, box->phase);
        shrinks |= may_shrink(box->content.shown, before.shown, child->reach.shown) ||
                   may_shrink(box->content.flow, before.flow, child->reach.flow);
        box->content = extent_union(box->content, child->reach);
    }
    if (shrinks) gather_content(box);
}

static void report(layout_tree *tree, layout_box *box, const float at[2], const float size[2]) {
    static const uint8_t clockwise[SIDE_COUNT] = {SIDE_TOP, SIDE_RIGHT, SIDE_BOTTOM, SIDE_LEFT};
    box_layout now = {.x = at[AXIS_X], .y = at[AXIS_Y], .width = size[AXIS_X], .height = size[AXIS_Y]};
#pragma GCC unroll 4
    for (int i = 0; i < SIDE_COUNT; i++) {
        now.border[i] = box->style.outer.border[clockwise[i]];
        now.padding[i] = round_length(tree, box->placement.padding[clockwise[i]]);
    }
    now.scroll_range = scroll_range(box, &now);
    if (!box->reported || !same_bytes(&now, &box->result, sizeof now))
        tree->host.report(tree->host.context, box->owner, &now, box->reported ? &box->result : NULL);
    box->result = now;
    box->reported = true;
}

// Finishes a box that has been placed. Returns whether it and all inside it lie on whole pixels of its parent.
static bool settle(layout_tree *tree, layout_box *box, const float parent_phase[2]) {
    float at[2], size[2];
    bool whole = true, same_phase = true;
#pragma GCC unroll 2
    for (int axis = AXIS_X; axis <= AXIS_Y; axis++) {
        double offset = box->placement.at[axis] * tree->density, length = box->placement.size[axis] * tree->density;
        double start = parent_phase[axis] + offset, from = round_pixels(start), to = round_pixels(start + length);
        at[axis] = (float)(from * tree->pixel);
        size[axis] = (float)((to - from) * tree->pixel);
        whole &= offset == from && length == to - from;
        same_phase &= box->phase[axis] == (float)(start - from);
        box->phase[axis] = (float)(start - from);
    }

    tree->worked |= box->stale;
    if (box->stale && box->first) flex_arrange(tree, box, room_of(box));
    if (box->stale && box->style.inner.is_text)
        tree->host.text_placed(tree->host.context, box->owner, room_of(box).size[AXIS_X]);
    if (!box->first)
        box->whole = true;
    else if (box->stale || (!same_phase && !box->whole))
        settle_all_children(tree, box);
    else
        settle_pending_children(tree, box);
    box->stale = false;
    if (box->pending_link) box_clear_pending(box);

    report(tree, box, at, size);
    box->reach = reach_of(tree, box);
    return whole && box->whole;
}

// The root fills the surface, whatever size it asks for.
static void place_root(layout_box *root, const float surface[2]) {
    flex_item item = {.definite = true};
    item_init(&item, root, surface);
    for (int axis = AXIS_X; axis <= AXIS_Y; axis++) item.size[axis] = surface[axis];
    item_place(&item);
}

bool layout_update(layout_tree *tree, layout_box *root, float width, float height, double density) {
    if (root->style.outer.hidden) return false;
    tree->density = density;
    tree->pixel = 1 / density;
    tree->worked = false;
    tree->update++;
    revise(tree, root);
    place_root(root, (const float[]){width, height});
    settle(tree, root, (const float[]){0, 0});
    map_finish(&tree->spilled);
    arena_finish(&tree->spilled_memory);
    return tree->worked;
}
