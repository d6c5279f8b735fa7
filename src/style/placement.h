// Where a node puts its content. The render side draws with these and the model hit-tests with them, so the two agree.
#pragma once

#include "style/geometry.h"

// Whether a laid-out node cuts its children to an edge, and if so that edge: a view's content box, or the padding box
// of any other node whose overflow is not visible.
bool box_window(lilt_node_type type, const style *s, const box_layout *layout, rounded_rect *edge);
// From the coordinates in which a laid-out node places its children to its own: its scroll offset and its viewBox.
matrix box_children_transform(lilt_node_type type, const style *s, const box_layout *layout);
// The rectangle of an image in a canvas. A side that is not given follows from the picture's size, or 0, 0 for none.
rect canvas_image_frame(const style *s, point natural_size);
