// Text, images and SVG sources: what the core of the model tells them. A hook that returns nothing reports a failure
// through scene_no_memory and its kin. None may run a handler; they queue their events.
#pragma once

#include "model/scene.h"

// Before the root exists, and after every node is destroyed. Finishing must bear a failed or missing start.
bool content_init(lilt_scene *scene);
void content_finish(lilt_scene *scene);

// As edits are made.

// The handle and the node's type are checked already. The string may be NULL.
bool content_set_text(lilt_scene *scene, node *n, const char *text, lilt_error *error);
bool content_set_src(lilt_scene *scene, node *n, const char *src, lilt_error *error);
// An image paint has just been imported for the node, and nothing else holds it yet: sets its IMAGE_RESOURCE.
bool content_bind_image(lilt_scene *scene, node *n, compound *paint, lilt_error *error);
// These two are called as their namesakes in model/boxes.h are, and just before them; the first only for a span
// or a node that had a parent.
void content_node_moved(lilt_scene *scene, node *n, node *from);
void content_node_destroyed(lilt_scene *scene, node *n);

// During a commit, in this order.

// The render side has been emptied: sends every resource again, reading images anew. False without memory.
bool content_resend(lilt_scene *scene);
// Reads new sources, expands SVG through scene->host.expand_svg, and takes the images that have been decoded. It comes
// before anything else, so it may edit through the public API. A failure that was kept earlier is set aside meanwhile.
void content_load(lilt_scene *scene);
// As their namesakes in model/boxes.h.
void content_node_entered(lilt_scene *scene, node *n);
void content_value_changed(lilt_scene *scene, node *n, lilt_property property);

typedef struct {
    float width, height;
    float baseline; // of a text's first line, from its top
} content_size;

// For layout: a text wrapped within `width`, which may be INFINITY; the intrinsic size of an image or an svg, or zero.
// When the answer may have changed, boxes_content_changed is called.
content_size content_measure(lilt_scene *scene, node *n, float width);
// From layout: the width of a text's content box, in which its lines break and align. Cheap when it is as before.
void content_set_width(lilt_scene *scene, node *n, float width);

// After layout: sends glyphs and images through node_force_value and scene_send, and drops unused resources. Like
// content_load, it is called in every commit, and must cost nothing when there is nothing to do.
void content_commit(lilt_scene *scene);

// Blocks until no image is decoding, so that the next commit takes them all. False if there was none to take.
bool content_wait(lilt_scene *scene);
// After that commit: false if resources are required and one that is in use is missing or broken.
bool content_check(lilt_scene *scene, lilt_error *error);
