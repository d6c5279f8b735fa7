// Back ends filter along the device's axes. A filter that cares which way those lie, on a node that is rotated or
// skewed, runs in an offscreen that is only scaled, which is then drawn through the rest of the transform.
#pragma once

#include "render/layer.h"

bool filter_is_turned(filter_source filter, matrix to_device);

// Each turn widens the view, so past two within one another a filter runs along the device's axes after all.
static inline bool filter_is_drawn_turned(filter_source filter, const place *p) {
    return p->tiles < 2 && filter_is_turned(filter, p->to_device);
}

typedef void content_emitter(emitter *e, const place *p, void *user);

// Draws content through the description's filter. Its alpha and blend mode are left to a layer outside.
void emit_turned_filter(emitter *e, const place *outside, const layer_desc *desc, content_emitter *emit, void *user);
