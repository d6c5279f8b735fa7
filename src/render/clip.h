// Clips. A rectangle on whole pixels only narrows the scissor; any other shape becomes an item that holds what follows.
#pragma once

#include "render/emitter.h"

// The clip items that have been begun and must be ended. They lie side by side. A count of 0 is none.
typedef struct {
    size_t first, count;
    bool blends; // as draw_item has it
} open_clips;

// Each narrows the place, and returns false if nothing wanted is left. The clips are to be ended either way.
bool clip_to_rounded(emitter *e, place *p, const rounded_rect *shape, shelf s, open_clips *open);
bool clip_to_list(emitter *e, place *p, render_node *node, open_clips *open);
// An outline or a box.
bool clip_to_item(emitter *e, place *p, draw_item shape, open_clips *open);
void clips_end(emitter *e, open_clips open);

// What a clip list can keep at most.
rect clip_list_bounds(const compound *list);
