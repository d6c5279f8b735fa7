// A node as the application's side holds it. Its address is stable for as long as it lives.
//
// The links follow each edit at once. `style` is what the last commit left: edits wait elsewhere until the next one.
// A plain shape is this struct and its values; whatever is rarer sits behind a pointer.
#pragma once

#include <lilt/node.h>

#include "style/style.h"

enum {
    NODE_ALIVE = 1 << 0,
    NODE_IN_TREE = 1 << 1,   // under the root
    NODE_COMMITTED = 1 << 2, // a commit has seen it in the tree; until then edits go straight into its style
    NODE_LAID_OUT = 1 << 3,  // a box, canvas or svg, or a text or image whose parent is a box
    NODE_HIDDEN = 1 << 4,    // it or an ancestor has `display: none`, as of the last commit
    NODE_FOCUSABLE = 1 << 5,
    NODE_DIRTY = 1 << 6,           // in the scene's list of nodes for the next commit
    NODE_GROUP_BOX = 1 << 7,       // a group whose PROPERTY_GROUP_BOX is kept up to date
    NODE_GROUP_BOX_STALE = 1 << 8, // and is in the scene's list of those to work out again
    NODE_MEASURED = 1 << 9,        // a group whose extras hold its extent
    NODE_SENT = 1 << 10,           // the render side knows its id, and its parent's, so commands may name it
    NODE_SCROLLED = 1 << 11,       // in the scene's list of those that the user has scrolled
};

typedef struct node node;
struct node {
    node *parent, *first, *last, *previous, *next;
    // The values that rest, state blocks applied, and the overlays of motion on layout and shaping properties.
    style style;
    struct node_extras *extras;   // its id, handlers, state blocks and transitions; may be NULL
    struct track *tracks;         // a list of its timelines and transitions in flight
    struct layout_box *box;       // if its type can be laid out; belongs to model/boxes.h
    struct node_content *content; // belongs to model/content.h
    void *user;
    uint32_t id; // its slot, and its name on the wire
    uint32_t generation;
    uint32_t next_dirty;  // the id of the next node in the scene's list, or 0
    uint32_t edits;       // 1 + the index of its latest edit that waits for a commit, or 0
    uint32_t born;        // the low bits of the version of the batch that brought it
    uint32_t extent_cell; // its place in its parent's extent, if that has one
    union {
        uint16_t depth;  // in the tree; the root's is 0
        uint16_t height; // outside it, where trees are often built from the leaves up: at least the levels below it
    };
    uint16_t flags;
    uint8_t type;             // lilt_node_type
    uint8_t states;           // a bit, 1 << lilt_state, for each that holds now
    uint8_t committed_states; // those that `style` reflects
};

static inline bool node_has(const node *n, unsigned flags) {
    return (n->flags & flags) != 0;
}

static inline bool node_is_in_state(const node *n, lilt_state state) {
    return (n->states >> state & 1) != 0;
}

static inline bool node_is_shape(const node *n) {
    return n->type >= LILT_RECT && n->type <= LILT_PATH;
}

// The node after `n`'s subtree in a walk of `top`'s, parents first; NULL at the end.
static inline node *node_after_subtree(const node *n, const node *top) {
    // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): `top` is an ancestor, so the climb stops there
    while (n != top && !n->next) n = n->parent;
    return n == top ? NULL : n->next;
}

// The node after `n` in that walk.
static inline node *node_after(const node *n, const node *top) {
    return n->first ? n->first : node_after_subtree(n, top);
}

// What a change costs on this node: width and height cost a layout where it is laid out, and shaping on other text.
static inline property_cost node_cost(const node *n, lilt_property property) {
    if (property != LILT_WIDTH && property != LILT_HEIGHT) return property_table[property].cost;
    return node_has(n, NODE_LAID_OUT) ? COST_LAYOUT : n->type == LILT_TEXT ? COST_SHAPING : COST_GEOMETRY;
}

// The value in the style of the node or, if the property inherits, of its nearest ancestor that has one; else the
// default. Right for layout and shaping properties, motion included. Not to be released.
value node_value(const node *n, lilt_property property);

// The node's own values as they are on screen at a time, with all its motion as overlays. The result lasts until the
// next commit, or the next of these calls for the same node.
const style *node_style_at(lilt_scene *scene, node *n, double time);
// As node_value, with all motion at a time. It lasts no longer than node_style_at's result for any ancestor.
value node_value_at(lilt_scene *scene, node *n, lilt_property property, double time);
// Whether any of its properties has motion, be it paused or in its delay.
bool node_is_moving(const node *n);

// Turns LILT_HOVER, LILT_FOCUS or LILT_ACTIVE on or off. Its state blocks follow at the next commit.
void node_set_in_state(lilt_scene *scene, node *n, lilt_state state, bool on);

// Sets where v.property rests, at once and with no transition, and sends it if it differs. This is for the internal
// properties, and for the wheel's scroll offsets: the declared value stays, and takes over again when it changes.
// Retains `v`; VALUE_UNSET removes it. It may be called during a commit. A failure is kept by the scene.
void node_force_value(lilt_scene *scene, node *n, value v);
// Shows `from` on a number property for `delay`, then moves to where the property rests over `duration`, replacing
// any such motion. It sends no event, and reduced motion does not stop it. A failure is kept by the scene.
void node_fade(lilt_scene *scene, node *n, lilt_property property, double from, double delay, double duration);
