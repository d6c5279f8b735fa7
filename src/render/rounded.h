// Rounded rectangles, which take in circles and boxes: drawn from a formula while they are upright on the device and
// their corners circular, and as outlines otherwise.
#pragma once

#include "render/emitter.h"

static inline rounded_rect rounded_rect_of(rect bounds, point corner) {
    return (rounded_rect){bounds, {corner, corner, corner, corner}};
}

static inline bool has_round_corner(const rounded_rect *shape) {
    return shape->radii[0].x + shape->radii[1].x + shape->radii[2].x + shape->radii[3].x > 0;
}

// Whether the transform keeps circles round, and if so its scale.
bool matrix_is_similarity(matrix m, double *scale);
// Whether the shape is a draw_box on the device, and if so which.
bool rounded_device_box(matrix to_device, const rounded_rect *shape, draw_box *box);

// The outline of one shape, or with `hole` of the ring between two. The shelf's list and slot are used.
const outline *rounded_outline(emitter *e, matrix to_device, const rounded_rect *shape, const rounded_rect *hole,
                               shelf s);

// These return false, having drawn nothing, if the formula does not apply.
bool emit_formula_box(emitter *e, const place *p, const rounded_rect *shape, brush b);
bool emit_formula_ring(emitter *e, const place *p, const rounded_rect *outer, const rounded_rect *inner, brush b);

void emit_rounded(emitter *e, const place *p, const rounded_rect *shape, brush b, shelf s);
void emit_ring(emitter *e, const place *p, const rounded_rect *outer, const rounded_rect *inner, brush b, shelf s);

// The shelf for an outline of the node's box.
static inline shelf box_shelf(render_node *node, uint32_t slot) {
    return node->moves & MOVES_GEOMETRY ? NO_SHELF : (shelf){&node->products, {.slot = slot}};
}
