// Flexbox over a tree of boxes: CSS's algorithm with Yoga's defaults. Edits mark what they touch, and an update lays
// out only what that can affect. The memory that an update needs is reserved as boxes are made, so it cannot fail.
#pragma once

#include "layout/style.h"
#include "style/geometry.h"

typedef struct layout_tree layout_tree;
typedef struct layout_box layout_box;

// What the tree needs from whoever owns its boxes. A paragraph's sizes are those of its content box.
typedef struct {
    void *context;
    // Unbroken, or with `narrowest` broken wherever it can be.
    float (*text_width)(void *context, void *owner, bool narrowest);
    float (*text_height)(void *context, void *owner, float width, float *baseline);
    // The unrounded width at which a paragraph's lines are to be broken.
    void (*text_placed)(void *context, void *owner, float width);
    // The box's result differs from the one before, which is NULL the first time.
    void (*report)(void *context, void *owner, const box_layout *now, const box_layout *before);
} layout_host;

// NULL without memory. Its boxes are destroyed before it is.
layout_tree *layout_tree_create(layout_host host);
void layout_tree_destroy(layout_tree *tree);

// A box with the default style and no parent, or NULL without memory.
layout_box *layout_box_create(layout_tree *tree, void *owner);
// Parts it from its parent and its children. NULL is harmless.
void layout_box_destroy(layout_tree *tree, layout_box *box);

// Puts a box that has no parent before a child of `parent`, or last if `before` is NULL.
void layout_box_insert(layout_box *box, layout_box *parent, layout_box *before);
// Takes it from its parent, if it has one.
void layout_box_remove(layout_box *box);

const layout_style *layout_box_style(const layout_box *box);
// Its style, to be written in place, if nothing has been worked out from that yet. Otherwise NULL.
layout_style *layout_box_draft_style(layout_box *box);
// An equal style costs nothing.
void layout_box_set_style(layout_box *box, const layout_style *s);
// Something that its style does not tell has changed: a paragraph's words, or the density.
void layout_box_invalidate(layout_box *box);

// Brings the tree under `root`, which takes the given size, up to date. Returns whether any box had to be laid out.
// After a change of density, each box must be invalidated first.
bool layout_update(layout_tree *tree, layout_box *root, float width, float height, double density);

// As last reported, or NULL if it never was.
const box_layout *layout_box_result(const layout_box *box);
// Drops the result, so that the next update that shows the box reports it as new.
void layout_box_forget(layout_box *box);
