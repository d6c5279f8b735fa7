// What the model tells the render side. Nodes and resources are named by small integers, never 0, which the model
// may use again once it has removed them. The root is the node that is inserted with no parent.
#pragma once

#include "motion/motion.h"
#include "style/geometry.h"

typedef enum {
    COMMAND_SET_VIEWPORT,
    COMMAND_INSERT_NODE,
    COMMAND_MOVE_NODE,
    COMMAND_REMOVE_NODE,    // with its subtree
    COMMAND_SET_PROPERTIES, // the values that rest, state blocks applied; VALUE_UNSET removes one
    COMMAND_SET_LAYOUT,
    COMMAND_SET_MOTION,  // replaces the property's motion or overlay; dropped by the render side when it ends
    COMMAND_SET_OVERLAY, // the same with one value, from motion that the model runs; VALUE_UNSET clears either
    COMMAND_ADD_IMAGE,   // or replaces its pixels
    COMMAND_ADD_GLYPH,
    COMMAND_DROP_RESOURCE,
} command_kind;

// It borrows what it points at.
typedef struct {
    command_kind kind;
    uint32_t id; // the node or the resource
    union {
        struct {
            double width, height, density;
            uint32_t background;
        } viewport;
        struct {
            lilt_node_type type;     // insert only
            uint32_t parent, before; // a `before` of 0 is last
        } place;
        struct {
            const value *values;
            size_t count;
        } properties;
        box_layout layout;
        motion *motion; // a reader's visitor may take it, leaving it zeroed
        value overlay;
        struct {
            int32_t width, height;
            const uint32_t *pixels; // premultiplied; rows are `width` apart
        } image;
        compound *glyph;
    } as;
} command;

// The device pixels that a logical length takes.
static inline int32_t viewport_pixels(double length, double density) {
    return max_int(1, ceil_int(length * density - 1e-3));
}
