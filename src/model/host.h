// What the model is handed when a scene is created: whoever takes its batches and its motion, and reads its SVG.
#pragma once

#include "wire/batch.h"

// Fills an `svg` node with the document in `bytes`, through the public API. `name` is for messages.
typedef bool svg_expander(lilt_scene *scene, lilt_node svg_node, const char *bytes, size_t size, const char *name,
                          lilt_error *error);

typedef struct {
    struct presenter *presenter;
    // Takes the batch, whether or not it fails.
    bool (*submit)(struct presenter *p, batch b, lilt_error *error);
    bool runs_motion; // the render side may be given motion on paint-only properties
    svg_expander *expand_svg;
} scene_host;
