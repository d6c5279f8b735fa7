// From an ink to what a back end paints with.
#pragma once

#include "render/emitter.h"

// Whose ink it is.
typedef struct {
    render_node *node; // to whose box the box units refer
    cache_entry **products;
    uint32_t ramp_slot;
    uint32_t current_color;
    bool current_color_moves;
} ink_owner;

static inline ink_owner ink_owner_of(render_node *node, uint32_t ramp_slot) {
    return (ink_owner){node, &node->products, ramp_slot, node->paint.color, node->paint.color_moves};
}

static inline brush solid_brush(uint32_t color, uint32_t current_color, float alpha) {
    if (color == LILT_CURRENT_COLOR) color = current_color;
    return (brush){.color = color | 0xff000000, .alpha = alpha * (float)(color >> 24) * (1.f / 255)};
}

// For a gradient or an image.
brush source_brush(emitter *e, const place *p, const ink *i, ink_owner owner);

// The brush paints nothing if its alpha is 0.
static inline brush ink_brush(emitter *e, const place *p, const ink *i, ink_owner owner) {
    if (i->source) return source_brush(e, p, i, owner);
    return solid_brush(i->color, owner.current_color, i->opacity * p->alpha);
}

typedef struct {
    uint32_t sampling;
    lilt_spread spread_x, spread_y;
    float alpha;
} image_style;

// A brush that paints the image into `frame`, which is in the coordinates that `to_device` maps.
brush image_brush(emitter *e, resource *image, matrix to_device, rect frame, image_style how);
