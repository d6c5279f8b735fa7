// What few nodes have, kept out of the node itself.
#pragma once

#include "model/extent.h"
#include "model/scene.h"
#include "motion/declaration.h"

typedef struct {
    uint8_t type; // lilt_event_type
    bool capture;
    lilt_handler *function;
    void *user;
} handler;

typedef struct {
    lilt_state state;
    lilt_property property; // or LILT_ALL
    transition_spec spec;
} transition_rule;

typedef struct node_extras {
    char *id;
    node *earlier_namesake, *later_namesake; // a ring of the nodes whose ids have the same hash
    ARRAY(handler) handlers;
    ARRAY(transition_rule) transitions;
    // A style for each lilt_state, once the node's own may differ from what it declares: LILT_NORMAL's is the declared
    // one. Until then NULL.
    style *layers;
    style sampled; // node_style_at's result
    extent extent; // belongs to model/group_box.h
} node_extras;

// Made on first use. NULL, with the failure kept, without memory.
node_extras *node_need_extras(lilt_scene *scene, node *n);
void node_destroy_extras(lilt_scene *scene, node *n);
