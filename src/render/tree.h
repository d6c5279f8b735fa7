// The retained tree, and how commands change it.
#pragma once

#include "draw/backend.h"
#include "render/damage.h"
#include "render/resources.h"
#include "render/tracks.h"
#include "wire/batch.h"

enum { NODES_IN_BLOCK = 64 };

// Nodes lie side by side in the order of their ids, which is about that in which a frame visits them.
typedef struct {
    uint64_t in_use; // a bit for each
    render_node nodes[NODES_IN_BLOCK];
} node_block;

typedef struct {
    ARRAY(node_block *) blocks; // NULL where none is in use
    slab values;                // of the nodes' styles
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
    node_block *block = id / NODES_IN_BLOCK < tree->blocks.count ? tree->blocks.items[id / NODES_IN_BLOCK] : NULL;
    return block && (block->in_use >> id % NODES_IN_BLOCK & 1) ? &block->nodes[id % NODES_IN_BLOCK] : NULL;
}

// A command_visitor whose `user` is the tree.
bool tree_apply(void *user, const command *c, lilt_error *error);
void tree_finish(render_tree *tree);
// Lets the back end drop the node's offscreen, if it is keeping one.
void tree_forget_layer(const render_tree *tree, render_node *node);
