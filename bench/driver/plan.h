// A scene file as a list of calls on the C API, made ahead of time so that no reading of JSON is timed.
#pragma once

#include <jansson.h>

#include <lilt/lilt.h>

typedef enum { CALL_CREATE, CALL_EDIT, CALL_DESTROY, CALL_HIT } call_type;

typedef struct {
    lilt_property property;
    lilt_timeline timeline;
} animation;

// Nodes are known by their slots, which count from the root's 0.
typedef struct {
    call_type type;
    double at;
    size_t slot;

    lilt_node_type node_type; // these three are for creating
    size_t parent;
    bool first; // among its siblings, and else last

    const char *id, *text, *src;
    lilt_setting *settings;
    size_t setting_count;
    animation *animations;
    size_t animation_count;
    double transition;
    char *other_style; // gradients, filters and clips, as JSON

    lilt_point point; // to hit
} call;

// It borrows the file's strings.
typedef struct {
    call *calls; // in order of time
    size_t count, capacity;
    size_t slot_count;
    json_t *slots; // of the nodes that have ids
} plan;

// The root's own style is not read.
void plan_init(plan *p, json_t *file);
void plan_finish(plan *p);

lilt_node_type type_of_node(const json_t *node);
