// From a style to geometry. The render side draws with these and the model hit-tests with them, so the two agree.
#pragma once

#include "path/polyline.h"
#include "style/compound.h"
#include "style/style.h"

// Where layout put a node, in logical pixels that fall on device pixels.
typedef struct {
    float x, y, width, height;   // the border box, in the parent's, before scrolling and transforms
    float border[4], padding[4]; // top, right, bottom, left
    rect scroll_range;           // the offsets that scrollX and scrollY are clamped to; holds 0, 0
} box_layout;

// Replaces `out` with the path of a shape node; one of no size has none. For a boolean op, see shape_flatten.
void shape_path(path_builder *out, lilt_node_type type, const style *s);
// Whether a rect, circle or ellipse has any size, and if so its geometry.
bool shape_rounded_rect(lilt_node_type type, const style *s, rounded_rect *shape);
// Where neighbouring corners would overlap, shrinks every radius alike, as CSS does.
rounded_rect rounded_rect_fit(rounded_rect shape);
// An SVG rect: each radius is cut to half its own side, and the corners are square if either is 0.
rounded_rect rounded_rect_at(float x, float y, float width, float height, point radii);
// Buffers that the functions below reuse. A zeroed one is ready.
typedef struct {
    path_builder path;
    ARRAY(polyline) operands; // those not in use
} shape_scratch;
void shape_scratch_finish(shape_scratch *scratch);
// Flattens a path or a boolean operation. False without memory.
bool path_value_flatten(polyline *out, const compound *path, flatten_options options, shape_scratch *scratch);
// Flattens any shape node, untrimmed. False without memory.
bool shape_flatten(polyline *out, lilt_node_type type, const style *s, flatten_options options, shape_scratch *scratch);
// The tight bounds of untrimmed geometry, without the stroke, or RECT_NONE. A boolean operation is worked out.
rect shape_bounds(lilt_node_type type, const style *s, shape_scratch *scratch);
// The same for a path or a boolean operation.
rect path_value_bounds(const compound *path, shape_scratch *scratch);
// Bounds that are cheap and never too small.
rect path_value_reach(const compound *path);
// A tolerance that is `share` of its size, for work that no screen sets one for.
float path_value_tolerance(const compound *path, float share);

// From a node's own coordinates to its parent's. `box` is what percentages of transformOrigin refer to. For a node
// that is laid out, `layout` gives its place; for canvas content it is NULL.
matrix node_transform(const style *s, rect box, const box_layout *layout);
// From a viewBox to a viewport, by a keyword of preserveAspectRatio.
matrix view_box_transform(lilt_rect view, uint32_t aspect, lilt_rect viewport);
// From a viewBox, if the style has one, to `viewport`; otherwise to the viewport's top left.
matrix view_transform(const style *s, rect viewport);
// Where a picture of some size goes in a rectangle.
rect fit_rect(lilt_fit fit, float width, float height, rect frame);

// A box's edges in its own coordinates, with CSS's rules for radii that are too large and for inner corners.
rounded_rect box_border_edge(const style *s, const box_layout *layout);
rounded_rect box_padding_edge(const style *s, const box_layout *layout);
rounded_rect box_content_edge(const style *s, const box_layout *layout);
// The clamped scroll offset; 0, 0 unless the box clips its overflow.
point box_scroll(const style *s, const box_layout *layout);
// A rectangle clip's shape.
rounded_rect clip_rounded_rect(const compound *clip);
bool rounded_rect_contains(const rounded_rect *shape, point at);
