// From declared styles and state blocks to the values that rest, for the rest of the core.
#pragma once

#include "model/scene.h"

// A change, in this commit, to where one of a node's properties rests.
typedef struct {
    node *node;
    value to;   // VALUE_UNSET if the node no longer has a value of its own
    value from; // what showed there, apart from the node's own motion; VALUE_UNSET if no transition can follow
} style_change;

// What has happened to one property of a node since the last commit.
typedef struct {
    value value;
    bool declared;    // `value` is its new declaration
    bool restated;    // a layer that is in force had it or has it, and has changed
    uint32_t earlier; // 1 + the index of the same node's edit before it, or 0
} style_edit;

struct scene_styles {
    ARRAY(style_edit) edits;
    ARRAY(style_change) changes;
    ARRAY(value) scratch;
    slab memory; // of the nodes' values
};

bool styles_init(lilt_scene *scene);
void styles_finish(lilt_scene *scene);
void styles_drop_edits(lilt_scene *scene, node *n);
// Releases the values of a node that is being destroyed.
void styles_forget(lilt_scene *scene, node *n);
// A node in the tree has a new parent.
void styles_reparented(lilt_scene *scene, node *n, bool was_laid_out);

// Applies the dirty nodes' edits and states, and sends what changed. The changes stay listed for motion to follow.
// False without memory, and then the edits wait for the next commit.
bool styles_commit(lilt_scene *scene);
void styles_clear_changes(lilt_scene *scene);

// Says which types of node do take the property. Returns false.
bool node_refuse_property(const node *n, lilt_property property, lilt_error *error);

// Whether callers may use the property on this type of node.
static inline bool node_check_property(const node *n, lilt_property property, lilt_error *error) {
    if (!property_check(property, error)) return false;
    return (property_table[property].nodes >> n->type & 1) || node_refuse_property(n, property, error);
}

// Whether a text or an image can go where it is not laid out. If not, the failure is kept.
bool node_check_for_canvas(lilt_scene *scene, const node *n);
// For a value that has just been imported: checks that it suits the node, and gives an image paint its resource.
bool node_admit_value(lilt_scene *scene, node *n, value v, lilt_error *error);
// The declared value, committed or not, or NULL. It lasts until the next edit.
const value *node_declared(const lilt_scene *scene, const node *n, lilt_property property);
// Whether the node declares the property or has it in a state block, committed or not.
bool node_declares(const lilt_scene *scene, const node *n, lilt_property property);
// Gives the node its layers, if it has none. False, with the failure kept, without memory.
bool node_need_layers(lilt_scene *scene, node *n);
// Sends each resting value that the render side has a use for.
void node_send_style(lilt_scene *scene, const node *n);
// Tells layout, text and the groups above that a value or an overlay in a committed node's style has changed.
void node_announce(lilt_scene *scene, node *n, lilt_property property);

// The value under any overlay, or NULL.
static inline const value *style_find_resting(const style *s, lilt_property property) {
    for (uint16_t i = 0; i < s->count; i++)
        if (s->values[i].property == property && !s->values[i].overlay) return &s->values[i];
    return NULL;
}

static inline bool property_inherits(lilt_property property) {
    return (property_table[property].flags & INHERITS) != 0;
}
