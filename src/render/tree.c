#include "render/tree.h"

#include <lilt/limits.h>

#include "render/dirt.h"
#include "render/resolve.h"

// The model reuses its numbers, so this bounds the tables that they index. A node's is held lower, to LILT_MAX_NODES.
enum { MAX_ID = 4 * LILT_MAX_NODES };
// Updating and drawing recurse. Within a batch, a tree may pass through a depth that it does not end with.
enum { MAX_DEPTH = 2 * LILT_MAX_DEPTH };

static bool refuse(lilt_error *error, const command *c, const char *why) {
    return error_fail(error, LILT_ERROR_INVALID, "a command for number %u %s", c->id, why);
}

void tree_forget_layer(const render_tree *tree, render_node *node) {
    if (node->layer_key) tree->backend->forget_layer(tree->backend, node->layer_key);
    node->layer_key = 0;
}

// Uninitialised, or NULL without memory.
static render_node *take_slot(render_tree *tree, uint32_t id) {
    size_t index = id / NODES_IN_BLOCK;
    if (!array_reserve(&tree->blocks, index + 1)) return NULL;
    while (tree->blocks.count <= index) tree->blocks.items[tree->blocks.count++] = NULL;
    node_block **block = &tree->blocks.items[index];
    if (!*block && (*block = malloc(sizeof **block))) (*block)->in_use = 0;
    if (!*block) return NULL;
    (*block)->in_use |= UINT64_C(1) << id % NODES_IN_BLOCK;
    return &(*block)->nodes[id % NODES_IN_BLOCK];
}

static void free_slot(render_tree *tree, uint32_t id) {
    node_block **block = &tree->blocks.items[id / NODES_IN_BLOCK];
    (*block)->in_use &= ~(UINT64_C(1) << id % NODES_IN_BLOCK);
    if ((*block)->in_use) return;
    free(*block);
    *block = NULL;
}

static void destroy_node(render_tree *tree, render_node *node) {
    for (size_t i = 0; i < node->style.count; i++)
        if (node->style.values[i].overlay) tracks_stop(&tree->tracks, node, node->style.values[i].property);
    tree_forget_layer(tree, node);
    map_remove(&tree->image_users, node->id);
    cache_drop(&tree->cache, &node->products);
    style_finish(&node->style);
    node_finish_paint(node);
    family_destroy(node->children);
    free(node->layout);
    free_slot(tree, node->id);
}

// `top` has left its parent.
static void destroy_subtree(render_tree *tree, render_node *top) {
    for (render_node *node = top; node;) {
        render_node *child = node->children ? node->children->last : NULL, *parent = node->parent;
        if (child)
            node->children->last = child->previous;
        else
            destroy_node(tree, node);
        node = child ? child : parent;
    }
}

static bool detach(render_tree *tree, render_node *node) {
    render_node *parent = node->parent;
    if (!parent) {
        tree->root = NULL;
        damage_claim_everything(&tree->damage);
        return true;
    }
    if (!family_remove(node)) return false;
    node_mark(parent, DIRTY_CHILDREN);
    return true;
}

static void attach(render_node *node, render_node *parent, render_node *before) {
    family_add(parent, node, before);
    if (parent->type != LILT_BOX) {
        free(node->layout);
        node->layout = NULL;
    }
    node_mark(node, DIRTY_ALL);
}

static int height_of(const render_node *node) {
    int below = 0;
    for (const render_node *child = node->children ? node->children->first : NULL; child; child = child->next)
        below = max_int(below, height_of(child));
    return below + 1;
}

// Finds the place that an insert or a move names, and makes room there. `node` is NULL for an insert.
static bool find_place(render_tree *tree, const command *c, const render_node *node, render_node **parent,
                       render_node **before, lilt_error *error) {
    *parent = tree_find(tree, c->as.place.parent);
    *before = tree_find(tree, c->as.place.before);
    if (!*parent) return refuse(error, c, "names a parent that does not exist");
    if (c->as.place.before && (!*before || *before == node || (*before)->parent != *parent))
        return refuse(error, c, "names a sibling that is not there");
    int depth = node ? height_of(node) : 1;
    for (const render_node *above = *parent; above; above = above->parent, depth++)
        if (above == node) return refuse(error, c, "moves a node into itself");
    if (depth > MAX_DEPTH) return refuse(error, c, "makes the tree too deep");
    return family_reserve(*parent) || error_no_memory(error);
}

static bool insert_node(render_tree *tree, const command *c, lilt_error *error) {
    if (tree_find(tree, c->id)) return refuse(error, c, "inserts a node that exists");
    if (c->id > LILT_MAX_NODES) return refuse(error, c, "inserts more nodes than a scene can have");
    if ((uint32_t)c->as.place.type >= LILT_NODE_TYPE_COUNT) return refuse(error, c, "has an unknown node type");
    render_node *parent = NULL, *before = NULL;
    if ((tree->root || c->as.place.parent) && !find_place(tree, c, NULL, &parent, &before, error)) return false;
    render_node *node = take_slot(tree, c->id);
    if (!node) return error_no_memory(error);
    *node = (render_node){.type = (uint8_t)c->as.place.type, .id = c->id, .bounds = RECT_NONE};
    if (parent)
        attach(node, parent, before);
    else
        node_mark(tree->root = node, DIRTY_ALL);
    return true;
}

static bool move_node(render_tree *tree, render_node *node, const command *c, lilt_error *error) {
    render_node *parent, *before;
    if (!find_place(tree, c, node, &parent, &before, error)) return false;
    if (!detach(tree, node)) return error_no_memory(error);
    attach(node, parent, before);
    return true;
}

static bool remove_node(render_tree *tree, render_node *node) {
    if (!detach(tree, node)) return false;
    destroy_subtree(tree, node);
    return true;
}

static bool set_values(render_tree *tree, render_node *node, const value *values, size_t count, bool overlay) {
    bool done = node->style.count || style_reserve_in(&node->style, count, &tree->values);
    for (size_t i = 0; done && i < count; i++) {
        value v = values[i];
        v.overlay = overlay;
        if (overlay) tracks_stop(&tree->tracks, node, v.property);
        done = node_prepare_for(tree, node, v.property) && node_put_value(node, v);
    }
    tracks_rebind(&tree->tracks, node);
    return done;
}

// What a new layout changes on screen. A new scroll range, which any change inside a box may bring, seldom shows.
static uint8_t layout_dirt(const render_node *node, const box_layout *was, const box_layout *now) {
    bool resized = was->width != now->width || was->height != now->height;
    for (int side = 0; side < 4; side++)
        resized |= was->border[side] != now->border[side] || was->padding[side] != now->padding[side];
    if (resized) return DIRTY_STYLE | DIRTY_GEOMETRY;
    point before = box_scroll(&node->style, was), after = box_scroll(&node->style, now);
    bool shows_range = style_number(&node->style, (lilt_property)PROPERTY_SCROLLBAR, 0) > 0;
    bool scrolled = before.x != after.x || before.y != after.y || shows_range;
    return (scrolled ? DIRTY_STYLE : 0) | (was->x != now->x || was->y != now->y ? DIRTY_PLACE : 0);
}

static bool set_layout(render_node *node, const box_layout *layout) {
    uint8_t dirt = node->layout ? layout_dirt(node, node->layout, layout) : DIRTY_STYLE | DIRTY_GEOMETRY;
    if (!node->layout) node->layout = malloc(sizeof *layout);
    if (!node->layout) return false;
    *node->layout = *layout;
    if (dirt) node_mark(node, dirt);
    return true;
}

static void set_viewport(render_tree *tree, const command *c) {
    double density = c->as.viewport.density;
    tree->density = density;
    tree->background = c->as.viewport.background;
    tree->damage.surface = (pixel_rect){0, 0, viewport_pixels(c->as.viewport.width, density),
                                        viewport_pixels(c->as.viewport.height, density)};
    damage_claim_everything(&tree->damage);
}

static bool change_node(render_tree *tree, const command *c, lilt_error *error) {
    render_node *node = tree_find(tree, c->id);
    if (!node) return refuse(error, c, "names a node that does not exist");
    bool done;
    switch (c->kind) {
    case COMMAND_MOVE_NODE: return move_node(tree, node, c, error);
    case COMMAND_REMOVE_NODE: done = remove_node(tree, node); break;
    case COMMAND_SET_PROPERTIES:
        done = set_values(tree, node, c->as.properties.values, c->as.properties.count, false);
        break;
    case COMMAND_SET_OVERLAY: done = set_values(tree, node, &c->as.overlay, 1, true); break;
    case COMMAND_SET_LAYOUT: done = set_layout(node, &c->as.layout); break;
    default:
        done = node_prepare_for(tree, node, c->as.motion->property) &&
               tracks_start(&tree->tracks, node, c->as.motion, tree->batch.time);
        break;
    }
    return done || error_no_memory(error);
}

bool tree_apply(void *user, const command *c, lilt_error *error) {
    render_tree *tree = user;
    if (c->kind == COMMAND_SET_VIEWPORT) {
        set_viewport(tree, c);
        return true;
    }
    if (c->id == 0 || c->id > MAX_ID) return refuse(error, c, "is out of range");
    switch (c->kind) {
    case COMMAND_INSERT_NODE: return insert_node(tree, c, error);
    case COMMAND_ADD_IMAGE: {
        draw_image image = {.id = ++tree->backend->last_id,
                            .width = c->as.image.width,
                            .height = c->as.image.height,
                            .pixels = c->as.image.pixels};
        return resource_add_image(&tree->resources, &tree->cache, c->id, image) || error_no_memory(error);
    }
    case COMMAND_ADD_GLYPH:
        return resource_add_glyph(&tree->resources, &tree->cache, c->id, c->as.glyph) || error_no_memory(error);
    case COMMAND_DROP_RESOURCE: return resource_drop(&tree->resources, &tree->cache, c->id) || error_no_memory(error);
    default: return change_node(tree, c, error);
    }
}

void tree_finish(render_tree *tree) {
    tracks_finish(&tree->tracks);
    destroy_subtree(tree, tree->root);
    resource_table_finish(&tree->resources, &tree->cache);
    array_finish(&tree->blocks);
    slab_finish(&tree->values);
    map_finish(&tree->image_users);
    shape_scratch_finish(&tree->scratch);
}
