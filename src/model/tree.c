// Creating, moving and destroying nodes.
//
// Moves and removals go into the next batch as they are made. Each was legal for the tree as it then stood, so the
// render side can replay them in order and never meets a cycle, however the nodes were shuffled within the commit. A
// new node waits for the commit, unless a move names it first, so one that does not last that long is never sent.
#include "model/tree.h"

#include <lilt/limits.h>

#include "base/prefetch.h"
#include "model/boxes.h"
#include "model/content.h"
#include "model/extras.h"
#include "model/group_box.h"
#include "model/styles.h"
#include "model/track.h"

#define TYPE(name) (1u << LILT_##name)
#define SHAPES (TYPE(RECT) | TYPE(CIRCLE) | TYPE(ELLIPSE) | TYPE(LINE) | TYPE(POLYLINE) | TYPE(POLYGON) | TYPE(PATH))
#define FRAMES (TYPE(BOX) | TYPE(CANVAS) | TYPE(SVG))
#define CANVAS_CONTENT (SHAPES | TYPE(GROUP) | TYPE(TEXT) | TYPE(IMAGE))

// A bit for each type of child that a node may hold.
static unsigned types_held_by(const node *n) {
    switch (n->type) {
    case LILT_BOX: return FRAMES | TYPE(TEXT) | TYPE(IMAGE) | TYPE(MASK);
    case LILT_CANVAS:
    case LILT_SVG:
    case LILT_GROUP: return CANVAS_CONTENT | TYPE(MASK);
    case LILT_MASK:
    case LILT_PATTERN: return CANVAS_CONTENT;
    case LILT_TEXT: return TYPE(SPAN) | TYPE(MASK) | (node_has(n, NODE_LAID_OUT) ? 0 : TYPE(PATTERN));
    case LILT_IMAGE: return TYPE(MASK);
    case LILT_SPAN: return 0;
    default: return TYPE(MASK) | TYPE(PATTERN);
    }
}

static const char *home_of(lilt_node_type type) {
    if (1u << type & FRAMES) return "a box";
    switch (type) {
    case LILT_TEXT:
    case LILT_IMAGE: return "a box, a canvas or a group";
    case LILT_SPAN: return "a text";
    case LILT_MASK: return "a node that is drawn";
    case LILT_PATTERN: return "a shape, or a text in a canvas";
    default: return "a canvas or a group";
    }
}

static bool check_room_for_mask(lilt_scene *scene, const node *parent) {
    int count = 0;
    for (const node *child = parent->first; child; child = child->next) count += child->type == LILT_MASK;
    return count < LILT_MAX_MASKS ||
           scene_fail(scene, LILT_ERROR_LIMIT, "the node has reached the limit of %d masks", LILT_MAX_MASKS);
}

static int depth_of(const node *n) {
    if (node_has(n, NODE_IN_TREE)) return n->depth;
    int depth = 0;
    while ((n = n->parent)) depth++;
    return depth;
}

static int measure_height(const node *top) {
    int height = 0, level = 0;
    for (const node *n = top->first; n; n = n->first ? n->first : node_after_subtree(n, top)) {
        height = max_int(height, ++level);
        if (n->first) continue;
        level--;
        for (const node *last = n; last->parent != top && !last->next; last = last->parent) level--;
    }
    return height;
}

// Whether there are no more than `levels` below the node.
static bool fits_in_levels(const node *n, int levels) {
    int most = node_has(n, NODE_IN_TREE) ? LILT_MAX_DEPTH - 1 - n->depth : n->height;
    return most <= levels || measure_height(n) <= levels;
}

// `n` is NULL for a new node.
static bool check_place(lilt_scene *scene, lilt_node_type type, const node *n, const node *parent) {
    if (!(types_held_by(parent) & 1u << type))
        return scene_fail(scene, LILT_ERROR_INVALID, "%s nodes cannot hold %s nodes, which go in %s",
                          lilt_node_type_name(parent->type), lilt_node_type_name(type), home_of(type));
    int levels_left = LILT_MAX_DEPTH - 2 - depth_of(parent);
    if (levels_left < 0 || (n && !fits_in_levels(n, levels_left)))
        return scene_fail(scene, LILT_ERROR_LIMIT, "the tree would be deeper than the limit of %d", LILT_MAX_DEPTH);
    return type != LILT_MASK || check_room_for_mask(scene, parent);
}

static node *take_slot(lilt_scene *scene) {
    node *n = scene->free_nodes;
    if (n) {
        scene->free_nodes = n->next;
        n->next = NULL;
        // A slot has long been out of the caches by the time it is used again.
        prefetch_for_writing(scene->free_nodes, sizeof *n);
        return n;
    }
    uint32_t id = scene->last_id + 1;
    if (id > LILT_MAX_NODES) {
        scene_fail(scene, LILT_ERROR_LIMIT, "the scene has reached the limit of %d nodes", LILT_MAX_NODES);
        return NULL;
    }
    if (id / NODES_IN_CHUNK == scene->chunks.count) {
        node *chunk = calloc(NODES_IN_CHUNK, sizeof *chunk);
        if (!chunk || !array_push(&scene->chunks, chunk)) {
            free(chunk);
            scene_no_memory(scene);
            return NULL;
        }
    }
    n = scene_node_of_id(scene, id);
    n->id = scene->last_id = id;
    return n;
}

// The slot keeps its place in the list of dirty nodes. One whose generations have run out is not used again.
static void free_node(lilt_scene *scene, node *n) {
    tracks_destroy(scene, n);
    content_node_destroyed(scene, n);
    boxes_node_destroyed(scene, n);
    group_box_forget(n);
    styles_forget(scene, n);
    node_destroy_extras(scene, n);
    *n = (node){
        .id = n->id, .generation = n->generation + 1, .next_dirty = n->next_dirty, .flags = n->flags & NODE_DIRTY};
    if (n->generation == UINT32_MAX) return;
    n->next = scene->free_nodes;
    scene->free_nodes = n;
}

static node *create_node(lilt_scene *scene, lilt_node_type type) {
    node *n = take_slot(scene);
    if (!n) return NULL;
    n->type = type;
    n->flags |= NODE_ALIVE | (1u << type & FRAMES ? NODE_LAID_OUT : 0);
    if (boxes_node_created(scene, n)) return n;
    free_node(scene, n);
    scene_no_memory(scene);
    return NULL;
}

static void unlink_node(node *n) {
    if (!n->parent) return;
    *(n->previous ? &n->previous->next : &n->parent->first) = n->next;
    *(n->next ? &n->next->previous : &n->parent->last) = n->previous;
    n->parent = n->previous = n->next = NULL;
}

static void link_node(node *n, node *parent, node *before) {
    n->parent = parent;
    n->next = before;
    n->previous = before ? before->previous : parent->last;
    *(n->previous ? &n->previous->next : &parent->first) = n;
    *(before ? &before->previous : &parent->last) = n;
    if (n->type == LILT_TEXT || n->type == LILT_IMAGE)
        n->flags = (n->flags & ~NODE_LAID_OUT) | (parent->type == LILT_BOX ? NODE_LAID_OUT : 0);
}

// A move within the tree.
static void update_depths(node *top) {
    if (top->depth == top->parent->depth + 1) return;
    for (node *n = top; n; n = node_after(n, top)) n->depth = n->parent->depth + 1;
}

// A move to outside it.
static void update_heights(const node *n) {
    for (; n->parent && n->parent->height < min_int(n->height + 1, LILT_MAX_DEPTH); n = n->parent)
        n->parent->height = (uint16_t)min_int(n->height + 1, LILT_MAX_DEPTH);
}

// Children first, with no recursion.
static void free_subtree(lilt_scene *scene, node *top) {
    for (node *n = top; n;) {
        while (n->first) n = n->first;
        node *parent = n->parent;
        unlink_node(n);
        free_node(scene, n);
        n = parent;
    }
}

static void send_place(lilt_scene *scene, command_kind kind, const node *n, const node *before) {
    scene_send(scene,
               &(command){kind, n->id, .as.place = {n->type, n->parent ? n->parent->id : 0, before ? before->id : 0}});
}

static void send_subtree(lilt_scene *scene, node *top, const node *before) {
    for (node *n = top; n; n = node_after(n, top)) {
        n->flags |= NODE_SENT;
        send_place(scene, COMMAND_INSERT_NODE, n, n == top ? before : NULL);
    }
}

// New siblings go together, so that each is passed only once in the search for one that the render side knows.
void node_send(lilt_scene *scene, node *n) {
    if (!n || node_has(n, NODE_SENT)) return;
    while (n->parent && !node_has(n->parent, NODE_SENT)) n = n->parent;
    const node *known = n->next;
    while (known && !node_has(known, NODE_SENT)) known = known->next;
    while (n->previous && !node_has(n->previous, NODE_SENT)) n = n->previous;
    for (; n != known; n = n->next) send_subtree(scene, n, known);
}

static void enter_tree(lilt_scene *scene, node *top) {
    for (node *n = top; n; n = node_after(n, top)) {
        n->flags |= NODE_IN_TREE;
        n->depth = n->parent ? n->parent->depth + 1 : 0;
        node_mark_dirty(scene, n);
    }
}

static void leave_tree(lilt_scene *scene, node *top) {
    if (node_has(top, NODE_SENT)) scene_send(scene, &(command){.kind = COMMAND_REMOVE_NODE, .id = top->id});
    for (node *n = top; n; n = node_after(n, top)) {
        n->flags &= ~(NODE_IN_TREE | NODE_SENT | NODE_COMMITTED | NODE_HIDDEN);
        n->height = n->first ? LILT_MAX_DEPTH : 0;
    }
}

// Gives a node a new parent, or with NULL takes it away before it is destroyed.
static void place_node(lilt_scene *scene, node *n, node *parent, node *before) {
    node *from = n->parent;
    bool was_in_tree = node_has(n, NODE_IN_TREE), in_tree = parent && node_has(parent, NODE_IN_TREE);
    bool was_laid_out = node_has(n, NODE_LAID_OUT);
    bool is_move = in_tree && node_has(n, NODE_SENT);
    if (is_move) {
        node_send(scene, parent);
        node_send(scene, before);
    }
    if (was_in_tree) group_box_child_leaving(scene, n);
    unlink_node(n);
    if (parent) link_node(n, parent, before);
    if (in_tree) group_box_child_added(scene, n);

    if (was_in_tree && in_tree) {
        update_depths(n);
        if (is_move) send_place(scene, COMMAND_MOVE_NODE, n, before);
        if (parent != from) styles_reparented(scene, n, was_laid_out);
    } else if (in_tree) {
        enter_tree(scene, n);
    } else if (was_in_tree) {
        leave_tree(scene, n);
    }
    if (!in_tree) update_heights(n);
    scene->unsettled |= was_in_tree || in_tree;

    if (from || n->type == LILT_SPAN) content_node_moved(scene, n, from);
    boxes_node_moved(scene, n, from);
    for (node *gone = was_in_tree && !in_tree ? n : NULL; gone; gone = node_after(gone, n)) {
        tracks_leave(scene, gone);
        group_box_forget(gone);
        boxes_node_left(scene, gone);
    }
}

void nodes_resend(lilt_scene *scene) {
    send_subtree(scene, scene->root, NULL);
    for (node *n = scene->root; n; n = node_after(n, scene->root)) {
        if (!node_has(n, NODE_COMMITTED)) continue;
        node_send_style(scene, n);
        const box_layout *layout = boxes_layout(n);
        if (layout) scene_send(scene, &(command){COMMAND_SET_LAYOUT, n->id, .as.layout = *layout});
        tracks_reassign(scene, n);
        content_node_entered(scene, n);
        boxes_node_entered(scene, n);
        group_box_forget(n);
        node_mark_dirty(scene, n);
    }
}

bool nodes_init(lilt_scene *scene) {
    scene->root = create_node(scene, scene->desc.root_type);
    if (scene->root) enter_tree(scene, scene->root);
    return scene->root != NULL;
}

void nodes_finish(lilt_scene *scene) {
    for (uint32_t id = 1; id <= scene->last_id; id++) {
        node *n = scene_node_of_id(scene, id);
        if (node_has(n, NODE_ALIVE) && !n->parent) free_subtree(scene, n);
    }
    for (size_t i = 0; i < scene->chunks.count; i++) free(scene->chunks.items[i]);
    array_finish(&scene->chunks);
    scene->root = NULL;
    scene->last_id = 0;
}

lilt_node lilt_node_create(lilt_scene *scene, lilt_node_type type, lilt_node parent_handle) {
    node *parent = parent_handle ? scene_enter_node(scene, parent_handle, __func__) : NULL;
    if (parent_handle ? !parent : !scene_enter(scene, __func__)) return 0;
    if (!lilt_node_type_name(type)) {
        scene_fail(scene, LILT_ERROR_INVALID, "%s: %d is not a type of node", __func__, (int)type);
        return 0;
    }
    if (parent && !check_place(scene, type, NULL, parent)) return 0;
    node *n = create_node(scene, type);
    if (n && parent) place_node(scene, n, parent, NULL);
    return node_handle(scene, n);
}

bool lilt_node_destroy(lilt_scene *scene, lilt_node handle) {
    if (!handle) return true;
    node *n = scene_enter_node(scene, handle, __func__);
    if (!n) return false;
    if (n == scene->root) return scene_fail(scene, LILT_ERROR_INVALID, "the root cannot be removed");
    if (n->parent) place_node(scene, n, NULL, NULL);
    free_subtree(scene, n);
    return true;
}

static bool check_move(lilt_scene *scene, const node *n, const node *parent) {
    if (n == scene->root) return scene_fail(scene, LILT_ERROR_INVALID, "the root cannot be moved");
    if (parent == n->parent) return true;
    for (const node *ancestor = parent; ancestor; ancestor = n->first ? ancestor->parent : NULL)
        if (ancestor == n) return scene_fail(scene, LILT_ERROR_INVALID, "a node cannot be moved into its own subtree");
    for (const node *child = n->type == LILT_TEXT && parent->type == LILT_BOX ? n->first : NULL; child;
         child = child->next)
        if (child->type == LILT_PATTERN)
            return scene_fail(scene, LILT_ERROR_INVALID, "a text that holds a pattern cannot go in a box");
    if ((n->type == LILT_TEXT || n->type == LILT_IMAGE) && parent->type != LILT_BOX && !node_check_for_canvas(scene, n))
        return false;
    return check_place(scene, n->type, n, parent);
}

bool lilt_node_move(lilt_scene *scene, lilt_node handle, lilt_node parent_handle, lilt_node before_handle) {
    node *n = scene_enter_node(scene, handle, __func__);
    node *parent = n ? scene_enter_node(scene, parent_handle, __func__) : NULL;
    node *before = parent && before_handle ? scene_enter_node(scene, before_handle, __func__) : NULL;
    if (!parent || (before_handle && !before)) return false;
    scene->entered = handle; // a failure names the node that moves
    if (before && before->parent != parent)
        return scene_fail(scene, LILT_ERROR_INVALID, "%s: `before` is not a child of `parent`", __func__);
    if (!check_move(scene, n, parent)) return false;
    if (parent != n->parent || (before != n && before != n->next)) place_node(scene, n, parent, before);
    return true;
}
