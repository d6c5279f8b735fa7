// Whether any two glyphs of a paragraph paint the same place. Only then does fading it take an offscreen.
#pragma once

#include "render/emitter.h"

// `parts` holds the node's runs. The answer is kept with the node until they change.
bool glyphs_overlap(emitter *e, render_node *node, const compound *parts);
