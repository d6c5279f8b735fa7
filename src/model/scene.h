// The application's side of a scene, and the services that the files of this folder share.
#pragma once

#include <pthread.h>

#include <lilt/event.h>

#include "base/array.h"
#include "base/map.h"
#include "model/host.h"
#include "model/node.h"

enum { NODES_IN_CHUNK = 256, DEFAULT_FRAME_RATE = 60 };

struct lilt_scene {
    // The size, density and background are the latest set. `folder` and `root` are the scene's own copies, or NULL.
    lilt_scene_desc desc;
    scene_host host;
    pthread_t thread;
    int poll_fd; // lilt_scene_fd: readable when any that it watches is
    int wake_fd;
    _Atomic uint64_t wakes;         // written to it and not yet read
    lilt_node entered, failed;      // the node of the edit in progress, and of the one whose failure is kept; or zero
    lilt_error failure;             // the first since the last commit
    _Atomic(const char *) intruder; // a call that another thread made since then
    lilt_stats stats;               // the counters that are the model's
    bool visible, reduced_motion;

    node *root;
    ARRAY(node *) chunks; // of NODES_IN_CHUNK each; a node's id is its place in them
    node *free_nodes;     // linked by `next`
    uint32_t last_id;
    uint64_t salt; // in every handle, so that another scene's do not fit
    map names;     // from the hash of an id to the nodes that have it

    uint32_t first_dirty, last_dirty; // ids; the list may hold nodes that have died since
    ARRAY(node *) stale_groups;
    bool has_had_group_box;
    bool viewport_changed;
    bool lost_batch; // for want of memory, so the render side must be told everything again
    bool unsettled;  // something other than a tick has changed what is under the pointer
    bool committing; // from content_load on
    bool locked;     // edits are refused: the model is in the middle of its own work
    bool restless;   // the last dispatch gave up on handlers that kept causing events
    uint32_t handlers_running;
    double frame_interval; // of the model's own clock
    double commit_time;    // of the commit in progress, or the last
    uint64_t version;      // of the last batch
    batch_writer *writer;
    // What the last query's result points at.
    arena answers;
    value answered;

    struct scene_styles *styles;
    struct scene_motion *motion;
    struct scene_events *events;
    struct scene_boxes *boxes;     // belongs to model/boxes.h
    struct scene_content *content; // belongs to model/content.h
};

// Whether there is a scene and this is its thread.
static inline bool scene_is_callers(const lilt_scene *scene) {
    return scene && pthread_equal(scene->thread, pthread_self());
}

// A handle is the node's id under its generation. The scene's salt is added to the generation, which makes another
// scene's handles as unlikely to fit as a guess of 42 bits.

enum { HANDLE_ID_BITS = 22 };

static inline node *scene_node_of_id(const lilt_scene *scene, uint32_t id) {
    return scene->chunks.items[id / NODES_IN_CHUNK] + id % NODES_IN_CHUNK;
}

// Zero for NULL.
static inline lilt_node node_handle(const lilt_scene *scene, const node *n) {
    return n ? (scene->salt + n->generation) << HANDLE_ID_BITS | n->id : 0;
}

// NULL, with no failure kept, for zero, a stale or foreign handle, a NULL scene or the wrong thread.
static inline node *scene_find_node(const lilt_scene *scene, lilt_node handle) {
    uint32_t id = handle & ((1u << HANDLE_ID_BITS) - 1);
    if (!scene_is_callers(scene) || id == 0 || id > scene->last_id) return NULL;
    node *n = scene_node_of_id(scene, id);
    return node_has(n, NODE_ALIVE) && node_handle(scene, n) == handle ? n : NULL;
}

// The start of a public call that edits; `call` is its name, __func__. Each keeps the failure if it refuses.

bool scene_enter(lilt_scene *scene, const char *call);
// Keeps the reason why the node cannot be edited, and returns NULL.
node *scene_refuse_node(lilt_scene *scene, lilt_node handle, const char *call);

static inline node *scene_enter_node(lilt_scene *scene, lilt_node handle, const char *call) {
    node *n = scene_find_node(scene, handle);
    if (!n || scene->locked) return scene_refuse_node(scene, handle, call);
    scene->entered = handle;
    return n;
}

// The same for a call that reports through its own `error`.
bool scene_check_caller(const lilt_scene *scene, const char *call, lilt_error *error);
// Says why scene_find_node found nothing. Returns false.
bool scene_explain_handle(const lilt_scene *scene, lilt_node handle, const char *call, lilt_error *error);
// For one that cannot be made during a commit.
bool scene_enter_at_rest(const lilt_scene *scene, const char *call, lilt_error *error);

// Failures. The scene keeps the first for the next commit to report. Each returns false.

bool scene_keep_error(lilt_scene *scene, const lilt_error *error);
PRINTF_LIKE(3) bool scene_fail(lilt_scene *scene, lilt_result code, const char *format, ...);
// During a commit, this holds the batch back and has the next commit start over.
bool scene_no_memory(lilt_scene *scene);
// The same at any time, for work that follows from an edit which has already been accepted.
bool scene_lose_work(lilt_scene *scene);

// Puts the node in the list that the next commit visits.
static inline void node_mark_dirty(lilt_scene *scene, node *n) {
    if (node_has(n, NODE_DIRTY)) return;
    n->flags |= NODE_DIRTY;
    n->next_dirty = 0;
    *(scene->last_dirty ? &scene_node_of_id(scene, scene->last_dirty)->next_dirty : &scene->first_dirty) = n->id;
    scene->last_dirty = n->id;
}

static inline node *scene_dirty_after(const lilt_scene *scene, const node *n) {
    uint32_t id = n ? n->next_dirty : scene->first_dirty;
    return id ? scene_node_of_id(scene, id) : NULL;
}

// Adds a command to the next batch, at any time. A command for a node needs NODE_SENT.
static inline void scene_send(lilt_scene *scene, const command *c) {
    batch_writer_add(scene->writer, c);
}

// Makes lilt_scene_fd readable until the next dispatch. Any thread may call it.
void scene_wake(lilt_scene *scene);
void scene_clear_wakes(lilt_scene *scene);
// Makes lilt_scene_fd readable whenever `fd` is. Unwatching one that is not watched is harmless.
bool scene_watch_fd(lilt_scene *scene, int fd, lilt_error *error);
void scene_unwatch_fd(lilt_scene *scene, int fd);

// Events. The caller fills in everything but `current`.

// Whether an event of this type at this node could reach a handler, so that building it can be skipped.
bool scene_wants_event(const lilt_scene *scene, const node *target, lilt_event_type type);
// Runs the handlers now: the observer, capture from the root down, the target, and bubbling for the types that bubble
// in the DOM. Never during a commit. Any node may be gone afterwards. Returns false if the default was prevented.
bool scene_send_event(lilt_scene *scene, lilt_event *event);
// Keeps the event for the next dispatch, which drops it if its target is gone. Copies `message`; `key` and `text`
// must be NULL or static.
void scene_queue_event(lilt_scene *scene, const lilt_event *event);
