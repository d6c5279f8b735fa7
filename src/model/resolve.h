// Concrete values: what is left once inheritance, shorthands, defaults and currentColor have had their say.
// The caller releases each result. Without memory it is VALUE_UNSET, and the failure is kept.
#pragma once

#include "model/scene.h"

// Where the property rests, with no motion anywhere.
bool node_resolve_resting(lilt_scene *scene, node *n, lilt_property property, value *result);
// The same as things are declared, committed or not, and with no state. False too if it is to be inherited and the node
// is outside the tree.
bool node_resolve_declared(lilt_scene *scene, const node *n, lilt_property property, value *result);
// What shows at a time but for the node's own motion on the property: what it inherits may be moving.
bool node_resolve_shown(lilt_scene *scene, node *n, lilt_property property, double time, value *result);
// Whether where it rests depends on another node, or on `color`.
bool node_value_follows(const node *n, lilt_property property);
// The node's `color` at rest.
uint32_t node_resting_color(const node *n);
