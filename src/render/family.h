// A node's children: their order, which of them changed, and what they add up to. Every operation here costs the same
// among 100,000 siblings as among ten, or is put off until a frame needs it.
#pragma once

#include "render/child_index.h"

// Where a child was when it left.
typedef struct {
    rect bounds;
    int margin;
} vacancy;

struct family {
    render_node *first, *last;
    uint32_t count;
    uint32_t raised, blending, with_text; // how many have a zIndex, TRAIT_BLENDS and TRAIT_TEXT
    node_array dirty;                     // has room for all
    node_array asides;
    ARRAY(vacancy) vacancies;
    bool asides_changed;

    matrix to_parent; // from the children's coordinates to the node's own: its scroll offset or its viewBox
    bool clipped;     // to `clip`, and to its rounded corners
    rect clip;        // in the node's own coordinates
    rect bounds;      // of those that are drawn in turn
    uint16_t margin;

    child_index *index;  // NULL until it would pay
    uint64_t busy_frame; // the last in which so many changed that an index would not
    node_array stacked;  // all of them in paint order, if any is raised; empty when out of date
};

void family_destroy(family *f);

// These leave the marking of what is dirty to the caller. False without memory, with nothing changed.
bool family_reserve(render_node *parent);
void family_add(render_node *parent, render_node *child, render_node *before);
bool family_remove(render_node *child);

// These keep the parent's counts right.
void family_set_traits(render_node *child, uint8_t traits);
void family_set_z_index(render_node *child, float z_index);

// Whether it has enough children for an index to pay.
static inline bool family_is_large(const family *f) {
    return f->count >= 64;
}

// The index, made now if there are enough children and few of them are changing; otherwise NULL.
child_index *family_index(family *f, uint64_t frame);
// Sorts some of the children into paint order.
void family_sort(render_node **children, size_t count);
// Brings `stacked` up to date. False without memory.
bool family_stack(family *f);
