// SVG documents, from memory. For a file or a data: URI, give an `svg` node a `src` instead.
//
// A document is UTF-8, UTF-16 or Latin-1, and may be gzipped. It becomes ordinary nodes, so an element with an id can
// be found, styled, animated and hit. Whatever is not drawn is named once through the scene's log hook.
#pragma once

#include <lilt/scene.h>

// The size that a document asks for, in logical pixels: its width and height, with what is missing taken from its
// viewBox, or else 300 by 150. Reads no further than the root element's start tag. Any thread may call it.
LILT_API bool lilt_svg_size(const void *bytes, size_t size, double *width, double *height, lilt_error *error);

// Replaces the children, the viewBox and the preserveAspectRatio of an `svg` node with a document's. `name` is the
// document's path from the scene's folder, for messages and for the images that it refers to, or NULL. A failure leaves
// the node as it was, and its place is a line and a column where it has one.
LILT_API bool lilt_node_load_svg(lilt_scene *scene, lilt_node node, const void *bytes, size_t size, const char *name,
                                 lilt_error *error);
