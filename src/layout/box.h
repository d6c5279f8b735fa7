// What the files of this folder share.
//
// Layout works as a browser's does: widths first, then heights. A container sizes its children by asking them questions
// about their content (ask.c), and each box remembers its answers, so nesting costs no more than breadth. A box that
// was asked nothing cannot affect its parent, and one whose answers come out the same after an edit does not either:
// that is where an update stops (update.c).
#pragma once

#include <string.h>

#include "base/arena.h"
#include "base/map.h"
#include "layout/layout.h"

typedef enum {
    ASK_MAX_WIDTH, // given the height, which may be UNKNOWN, and the limit
    ASK_MIN_WIDTH, // the same
    ASK_HEIGHT,    // given the width and the limit
    ASK_BASELINE,  // given both sizes, and whether the height is definite
} question_kind;

// The content box that a box's children are arranged in.
typedef struct {
    float size[2];
    float limit;   // while the height is UNKNOWN: the most that it may be, which is where a column wraps
    bool definite; // percentages may refer to the height
} room;

// What ASK_BASELINE answers for a box with nothing in it.
#define NO_BASELINE (-INFINITY)

typedef struct {
    float width, height; // the room's, with the limit for an UNKNOWN height
    float result;
    uint8_t kind; // question_kind
    bool height_known, definite;
    uint8_t update; // the low bits of the number of the one that worked it out
} answer;

enum { ANSWER_LIMIT = 6 };

// Where its parent put a box, unrounded.
typedef struct {
    double at[2];
    float size[2];
    float margin[SIDE_COUNT], padding[SIDE_COUNT];
    bool definite;
} placement;

// What there is to scroll to.
typedef struct {
    rect shown; // border boxes, and whatever shows outside them
    rect flow;  // the margin boxes of those in flow, which a scroller pads
} extent;

struct layout_box {
    layout_box *parent, *first, *last, *previous, *next;
    // The children that an update must visit, for their own sake or their descendants'.
    layout_box *first_pending, *next_pending, **pending_link;
    void *owner;
    answer *answers;         // room for ANSWER_LIMIT, from the first that it gives; an empty box gives none
    uint32_t answers_offset; // in their slab

    bool stale;        // its answers are to be checked and its children arranged
    bool reported;     // it has a result
    bool whole;        // all inside it lies on whole device pixels, so it rounds alike wherever it is
    bool needs_height; // its content's width may depend on its height
    bool lost_answer;  // one that its parent may rely on was dropped for want of space
    uint8_t answer_count, oldest_answer;
    placement placement;
    float phase[2]; // how far its true corner lay from its rounded one, in device pixels
    extent content; // the union of its children's reach
    extent reach;   // in its parent
    layout_style style;

    box_layout result; // a new box leaves it as it finds it
};

extern const layout_box blank_box;

// A child while its parent sizes it. All sizes are of the border box.
typedef struct {
    layout_box *box;
    float wanted[2]; // its width and height within their limits, or UNKNOWN
    float min[2], max[2];
    float margin[SIDE_COUNT], padding[SIDE_COUNT];
    float margins[2], frame[2]; // both margins; both paddings and borders
    float base;                 // the flex base size
    float size[2];              // as declared, and then as worked out
    float ascent;               // from the margin's edge to the baseline
    double at[2];
    uint8_t align; // ALIGN_AUTO if its auto margins align it
    bool stretches, frozen;
    bool firm_base; // the base size did not come from the content
    bool definite;  // of the height
} flex_item;

typedef struct {
    flex_item *first, *end;
    double length; // of the items with their margins and the gaps
    float thickness, ascent;
} flex_line;

struct layout_tree {
    layout_host host;
    arena boxes; // side by side, because a walk over them waits mostly for memory
    slab answers;
    layout_box *spare; // destroyed ones, linked by `next`
    size_t box_count;
    // Stacks for the containers in progress. They have space for every box.
    ARRAY(flex_item) items;
    ARRAY(flex_line) lines;
    double density, pixel; // device pixels to a logical one, and the inverse
    uint8_t update;
    map spilled; // this update's answers that their boxes had no space for; without them nesting could be exponential
    arena spilled_memory;
    bool worked; // in this update
};

static inline bool is_known(float size) {
    return size >= 0;
}

static inline bool same_bytes(const void *a, const void *b, size_t size) {
    return memcmp(a, b, size) == 0;
}

// Both paddings and both borders on an axis.
static inline float frame_of(const outer_style *s, const float *padding, int axis) {
    return padding[2 * axis] + padding[2 * axis + 1] + s->border[2 * axis] + s->border[2 * axis + 1];
}

static inline bool box_is_row(const layout_box *box) {
    return box->style.inner.direction >= FLEX_ROW;
}

static inline bool box_is_in_flow(const layout_box *box) {
    return !box->style.outer.absolute && !box->style.outer.hidden;
}

// tree.c

// Takes it off its parent's list of pending children.
void box_clear_pending(layout_box *box);

// ask.c

float box_ask(layout_tree *tree, layout_box *box, question_kind kind, room r);
// Asks again what the box has answered. True if its parent may now size it differently.
bool box_revise(layout_tree *tree, layout_box *box);

// item.c

// Resolves the box's lengths against its containing block, whose sizes may be UNKNOWN.
void item_init(flex_item *item, layout_box *box, const float block[2]);
// The size on `axis` that the aspect ratio gives for a size on the other.
float item_transfer(const flex_item *item, int axis, float other);
// A width within what the aspect ratio, if there is one, makes of the limits on the height.
float item_limit_by_ratio(const flex_item *item, float width);
// The width that the content asks for, whatever the box's own width and its limits. `height` may be UNKNOWN.
float item_content_width(layout_tree *tree, const flex_item *item, question_kind kind, float height);
// CSS's fit-content, within the box's limits.
float item_fit_width(layout_tree *tree, const flex_item *item, float available, float height);
// The height that the content or the aspect ratio asks for, whatever the box's own height and its limits.
float item_content_height(layout_tree *tree, const flex_item *item, float width);
// From the top of a box that has been sized.
float item_baseline(layout_tree *tree, const flex_item *item);
// Makes the item's place the box's own.
void item_place(const flex_item *item);

static inline float item_clamp(const flex_item *item, int axis, float size) {
    return clamp_float(size, item->min[axis], item->max[axis]);
}

// flex.c: each answers a question about a box that has children, or places those that are in flow.

float flex_answer(layout_tree *tree, layout_box *box, question_kind kind, room r);
void flex_arrange(layout_tree *tree, layout_box *box, room r);

// Whether the box's children or lines run against the way that text is read.
static inline bool flex_opposes_text(const layout_box *box, int axis) {
    const inner_style *s = &box->style.inner;
    if (box_is_row(box) != (axis == AXIS_X)) return s->wrap == FLEX_WRAP_REVERSE;
    return s->direction == FLEX_ROW_REVERSE || s->direction == FLEX_COLUMN_REVERSE;
}

// Whether they run leftwards or upwards.
static inline bool flex_is_reversed(const layout_box *box, int axis) {
    return flex_opposes_text(box, axis) != (axis == AXIS_X && box->style.inner.right_to_left);
}

// absolute.c

// Places an absolute box in its parent, which has been placed.
void absolute_place(layout_tree *tree, layout_box *box);
