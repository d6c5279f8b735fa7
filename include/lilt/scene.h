// A scene: a tree of nodes, a clock, and whatever draws them.
//
// A scene belongs to the thread that created it. Edits are gathered until a commit sends them, as one batch, to be
// drawn. An edit that fails returns false (or no node) and changes nothing; the scene keeps the first such failure and
// the next commit reports it, so a caller can check once. Its place then starts with the node: "#id", or else as in
// "root.children[2]". From another thread an edit fails in the same way, and a query has no answer.
//
// In every descriptor a field left at zero takes its default, which is what its comment ends with.
#pragma once

#include <lilt/clock.h>
#include <lilt/path.h>

typedef struct lilt_scene lilt_scene;

// A handle with a generation: one that outlives its node is refused, never reused. Zero is no node.
typedef uint64_t lilt_node;

typedef enum lilt_node_type {
    LILT_BOX = 0,
    LILT_CANVAS = 1,
    LILT_SVG = 2,
    LILT_GROUP = 3,
    LILT_RECT = 4,
    LILT_CIRCLE = 5,
    LILT_ELLIPSE = 6,
    LILT_LINE = 7,
    LILT_POLYLINE = 8,
    LILT_POLYGON = 9,
    LILT_PATH = 10,
    LILT_TEXT = 11,
    LILT_SPAN = 12,
    LILT_IMAGE = 13,
    LILT_MASK = 14,
    LILT_PATTERN = 15, // not drawn: its children are a tile, repeated as its parent shape's fill or stroke
    LILT_NODE_TYPE_COUNT
} lilt_node_type;

typedef enum lilt_presenter_type {
    LILT_PRESENTER_THREAD = 0, // a render thread draws, and runs all motion that needs no layout
    LILT_PRESENTER_INLINE = 1, // the caller's thread does everything
} lilt_presenter_type;

typedef enum lilt_backend_type {
    LILT_BACKEND_DEFAULT = 0, // the CPU, except in a window that has a real GPU
    LILT_BACKEND_CPU = 1,
    LILT_BACKEND_GL = 2, // OpenGL ES 3, in a context of its own; see <lilt/gl.h>
    // The same, in the host's context, which is current whenever the scene is created, drawn or destroyed. It needs
    // LILT_PRESENTER_INLINE.
    LILT_BACKEND_HOST_GL = 3,
} lilt_backend_type;

// Hears of what is not an error but may surprise, such as a part of an SVG that is not drawn.
typedef void lilt_log_function(void *user, const char *message);

typedef struct lilt_scene_desc {
    double width, height;     // logical pixels; required
    double density;           // device pixels to a logical one; 1
    uint32_t background;      // transparent
    lilt_node_type root_type; // LILT_BOX, LILT_CANVAS or LILT_SVG
    lilt_clock *clock;        // the system's
    lilt_presenter_type presenter;
    lilt_backend_type backend;
    uint32_t threads;   // that draw, the render thread among them; one a core
    size_t cache_bytes; // for geometry, glyphs and ramps, and as much again for offscreens; 64 MiB
    bool no_damage;     // repaints everything in each frame
    bool no_cache;      // keeps nothing between frames
    const char *folder; // where a relative `src` starts; the working directory
    const char *root;   // files outside this folder are refused; `folder`
    lilt_log_function *log;
    void *log_user;
} lilt_scene_desc;

// Totals since the scene was created.
typedef struct lilt_stats {
    uint64_t app_frames; // for which the scene's thread had to wake and commit motion
    uint64_t render_frames;
    uint64_t layout_passes;
    uint64_t shaped_paragraphs;
    uint64_t batches;
    uint64_t cache_invalidations;
    uint64_t cache_hits;
    uint64_t cache_misses;
    uint64_t cache_bytes; // held now
    uint64_t offscreen_layers;
    uint64_t pixels_painted;
} lilt_stats;

// NULL on failure.
LILT_API lilt_scene *lilt_scene_create(const lilt_scene_desc *desc, lilt_error *error);
// On the scene's thread, and not from one of its own handlers or callbacks; otherwise it is refused.
LILT_API void lilt_scene_destroy(lilt_scene *scene);

LILT_API lilt_node lilt_scene_root(const lilt_scene *scene);
LILT_API double lilt_scene_now(const lilt_scene *scene);
LILT_API bool lilt_scene_resize(lilt_scene *scene, double width, double height, double density);
// The logical size, as last given.
LILT_API lilt_point lilt_scene_size(const lilt_scene *scene);
LILT_API bool lilt_scene_set_background(lilt_scene *scene, uint32_t color);
// What a window system would report. Either stops timelines.
LILT_API bool lilt_scene_set_visible(lilt_scene *scene, bool visible);
LILT_API bool lilt_scene_set_reduced_motion(lilt_scene *scene, bool reduced);

// Lays out if it must, starts and stops motion, and sends what changed. False if that fails or an edit did; the edits
// that succeeded are sent all the same.
LILT_API bool lilt_scene_commit(lilt_scene *scene, lilt_error *error);
// Takes the kept failure, if there is one, so that the next commit does not report it.
LILT_API bool lilt_scene_take_error(lilt_scene *scene, lilt_error *error);

// A host's loop waits until the descriptor is readable or the deadline comes, then dispatches.
LILT_API int lilt_scene_fd(const lilt_scene *scene);
// The time on the scene's clock at which it next needs its thread, or INFINITY.
LILT_API double lilt_scene_deadline(const lilt_scene *scene);
// The same without the ticks of motion that the scene's thread runs: the next time at which an event is due or a
// motion ends. Stepping a manual clock through these times alone gives the same scene as stepping through every frame.
LILT_API double lilt_scene_event_deadline(const lilt_scene *scene);
// Sleeps until lilt_scene_fd is readable, lilt_scene_deadline or `until` comes, or a signal is caught. `until` is on
// the scene's clock, and may be INFINITY.
LILT_API void lilt_scene_wait(const lilt_scene *scene, double until);
// Sends the events that are due to their handlers, then commits. What handlers do about the events of that commit, such
// as `layout`, goes in the same batch.
LILT_API bool lilt_scene_dispatch(lilt_scene *scene, lilt_error *error);

LILT_API lilt_stats lilt_scene_stats(const lilt_scene *scene);
// Passes a message to the scene's log function, if it has one.
LILT_API void lilt_scene_log(lilt_scene *scene, const char *message);
