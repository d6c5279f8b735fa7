// What the model is handed when a scene is created: whoever takes its batches and its motion, and reads its SVG.
#pragma once

#include "wire/batch.h"

// Fills an `svg` node with the document in `bytes`, through the public API. `name` is for messages.
typedef bool svg_expander(lilt_scene *scene, lilt_node svg_node, const char *bytes, size_t size, const char *name,
                          lilt_error *error);

typedef struct presenter presenter;

typedef struct {
    presenter *presenter;
    // Starts every dispatch, so that a window can deliver its input.
    void (*take_input)(presenter *p);
    // Ends every commit, and takes its batch, if it has one, even when it fails. Reports what has gone wrong on the
    // render side since the last call.
    bool (*submit)(presenter *p, const batch *b, lilt_error *error);
    // When the presenter needs a commit in order to draw, or INFINITY.
    double (*deadline)(const presenter *p);
    // How many of the batches that were submitted a live display has yet to show.
    uint64_t (*unseen_batches)(const presenter *p);
    // Whether the render side has failed part of the way through a batch, and takes no more until it starts over.
    bool (*is_out_of_step)(const presenter *p);
    // Empties the render side, of nodes and of resources.
    bool (*start_over)(presenter *p, lilt_error *error);
    bool runs_motion; // the render side may be given motion on paint-only properties
    svg_expander *expand_svg;
    bool (*measure_svg)(const void *bytes, size_t size, double *width, double *height, lilt_error *error);
} scene_host;

// The model of a scene, which borrows the presenter. NULL on failure.
lilt_scene *scene_create(const lilt_scene_desc *desc, scene_host host, lilt_error *error);
void scene_destroy(lilt_scene *scene);
