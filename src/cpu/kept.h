// Layers' finished pixels, kept between frames under a budget. The least recently used make room.
//
// Only the back end's own thread changes the store, and never while workers are reading it.
#pragma once

#include "base/map.h"
#include "cpu/kernels.h"

typedef struct kept_layer kept_layer;

// A zeroed one with a budget is empty.
typedef struct {
    size_t budget, used; // bytes
    map by_key;
    kept_layer *oldest, *newest;
    uint64_t frame;
} kept_layers;

const picture *kept_find(const kept_layers *kept, uint64_t key);
// Whether the key is held. If so, it stays until the frame ends.
bool kept_use(kept_layers *kept, uint64_t key);
// Room for a new layer, which stays until the frame ends. NULL if the budget or the memory does not allow it.
picture *kept_add(kept_layers *kept, uint64_t key, pixel_rect extent);
// Call once a picture from kept_add has its pixels.
void kept_seal(picture *added);
void kept_forget(kept_layers *kept, uint64_t key);
void kept_end_frame(kept_layers *kept);
void kept_finish(kept_layers *kept);
