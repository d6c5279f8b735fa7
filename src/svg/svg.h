// The SVG reader, as the model is handed it for an `svg` node with a `src`.
#pragma once

#include <lilt/svg.h>

// As lilt_node_load_svg, but a viewBox or a preserveAspectRatio that the node already declares stays. So before it
// expands a node again, the caller unsets whichever of the two the last document supplied.
bool svg_expand(lilt_scene *scene, lilt_node svg_node, const char *bytes, size_t size, const char *name,
                lilt_error *error);
