// The retained tree, and how commands change it.
#pragma once

#include "draw/backend.h"
#include "render/damage.h"
#include "render/resources.h"
#include "render/tracks.h"
#include "wire/batch.h"

typedef struct {
    ARRAY(render_node *) by_id;
    render_node *root;
    double density;
    uint32_t background;
    batch_header batch;   // the one being applied, or the last
    map image_users;      // id to node, for each node that has shown an image
    damage_region damage; // since the last frame
    track_set tracks;
    resource_table resources;
    build_cache cache;
    shape_scratch scratch;
    backend *backend;
    uint32_t last_content_version;
} render_tree;

static inline render_node *tree_find(const render_tree *tree, uint32_t id) {
    return id < tree->by_id.count ? tree->by_id.items[id] : NULL;
}

// A command_visitor whose `user` is the tree.
bool tree_apply(void *user, const command *c, lilt_error *error);
void tree_finish(render_tree *tree);
// Lets the back end drop the node's offscreen, if it is keeping one.
void tree_forget_layer(const render_tree *tree, render_node *node);
