// Building and editing the tree. An edit marks the boxes whose children must be arranged again as stale, and leaves a
// trail of pending boxes from the root down to them.
#include "base/prefetch.h"
#include "layout/box.h"

layout_tree *layout_tree_create(layout_host host) {
    layout_tree *tree = calloc(1, sizeof *tree);
    if (tree) tree->host = host;
    return tree;
}

void layout_tree_destroy(layout_tree *tree) {
    if (!tree) return;
    array_finish(&tree->items);
    array_finish(&tree->lines);
    arena_finish(&tree->boxes);
    slab_finish(&tree->answers);
    free(tree);
}

layout_box *layout_box_create(layout_tree *tree, void *owner) {
    size_t count = tree->box_count + 1;
    if (!array_reserve(&tree->items, count) || !array_reserve(&tree->lines, count)) return NULL;
    layout_box *box = tree->spare ? tree->spare : arena_allocate(&tree->boxes, sizeof *box);
    if (!box) return NULL;
    if (tree->spare) tree->spare = box->next;
    prefetch_for_writing(tree->spare, sizeof *box);
    memcpy(box, &blank_box, offsetof(layout_box, style));
    box->owner = owner;
    box->style = default_layout_style;
    tree->box_count = count;
    return box;
}

void layout_box_destroy(layout_tree *tree, layout_box *box) {
    if (!box) return;
    while (box->first) layout_box_remove(box->first);
    layout_box_remove(box);
    if (box->answers) slab_free((slab_block){box->answers, box->answers_offset}, ANSWER_LIMIT * sizeof(answer));
    tree->box_count--;
    box->next = tree->spare;
    tree->spare = box;
}

void box_clear_pending(layout_box *box) {
    if (!box->pending_link) return;
    *box->pending_link = box->next_pending;
    if (box->next_pending) box->next_pending->pending_link = box->pending_link;
    box->pending_link = NULL;
}

// The trail ends at a hidden box, and is taken up again when that shows.
static void mark_pending(layout_box *box) {
    for (; box->parent && !box->pending_link && !box->style.outer.hidden; box = box->parent) {
        box->pending_link = &box->parent->first_pending;
        box->next_pending = *box->pending_link;
        if (box->next_pending) box->next_pending->pending_link = &box->next_pending;
        *box->pending_link = box;
    }
}

// A new box needs no trail: its parent is stale, and so visits all of its children.
static bool is_new(const layout_box *box) {
    return !box->reported && !box->answer_count && !box->lost_answer && !box->first_pending;
}

static void mark_stale(layout_box *box) {
    if (!box) return;
    box->stale = true;
    if (!is_new(box)) mark_pending(box);
}

// An empty box keeps no answers, so its parent cannot tell by them that it has gained or lost its content.
static void mark_content_replaced(layout_box *box) {
    mark_stale(box);
    if (box_is_in_flow(box)) mark_stale(box->parent);
}

void layout_box_insert(layout_box *box, layout_box *parent, layout_box *before) {
    if (parent->first)
        mark_stale(parent);
    else
        mark_content_replaced(parent);
    box->parent = parent;
    box->next = before;
    box->previous = before ? before->previous : parent->last;
    *(box->previous ? &box->previous->next : &parent->first) = box;
    *(before ? &before->previous : &parent->last) = box;
    if (!is_new(box)) mark_pending(box);
}

void layout_box_remove(layout_box *box) {
    layout_box *parent = box->parent;
    if (!parent) return;
    box_clear_pending(box);
    *(box->previous ? &box->previous->next : &parent->first) = box->next;
    *(box->next ? &box->next->previous : &parent->last) = box->previous;
    box->parent = box->previous = box->next = NULL;
    mark_stale(parent);
}

const layout_style *layout_box_style(const layout_box *box) {
    return &box->style;
}

layout_style *layout_box_draft_style(layout_box *box) {
    return is_new(box) && box->stale && !box->pending_link && box->parent && box->parent->stale ? &box->style : NULL;
}

void layout_box_set_style(layout_box *box, const layout_style *s) {
    const outer_style *outer = &box->style.outer;
    bool moves = !same_bytes(outer, &s->outer, sizeof s->outer);
    bool stays_out_of_flow =
        outer->hidden == s->outer.hidden && (outer->hidden || (outer->absolute && s->outer.absolute));
    bool rearranges = !same_bytes(&box->style.inner, &s->inner, sizeof s->inner) ||
                      !same_bytes(outer->border, s->outer.border, sizeof outer->border);
    if (!moves && !rearranges && box->style.clips == s->clips) return;

    box->style = *s;
    if (moves && !stays_out_of_flow) mark_stale(box->parent);
    if (rearranges && box->first) mark_stale(box);
    if (rearranges && !box->first) mark_content_replaced(box);
    if (s->outer.hidden) box_clear_pending(box);
    if (!is_new(box)) mark_pending(box);
}

void layout_box_invalidate(layout_box *box) {
    mark_stale(box);
}

const box_layout *layout_box_result(const layout_box *box) {
    return box->reported ? &box->result : NULL;
}

void layout_box_forget(layout_box *box) {
    mark_stale(box);
    mark_stale(box->parent);
    box->reported = false;
}
