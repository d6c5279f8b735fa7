// Scene files, SVG files and recordings, opened as a scene with its script and its length. A document belongs to the
// thread that opened it.
#pragma once

#include <lilt/event.h>
#include <lilt/recording.h>
#include <lilt/resource.h>

typedef struct lilt_document lilt_document;

typedef struct lilt_document_desc {
    const char *path;  // a scene file, an SVG or a recording; "-" is standard input
    const void *bytes; // the content, if it is already in memory; `path` is then optional and only names it
    size_t size;
    // How to make the scene. A width or a height replaces the file's, and one alone keeps the file's aspect ratio. The
    // folder is by default the file's. The document chooses the root type, the clock and the background.
    lilt_scene_desc scene;
    const uint32_t *background; // replaces the file's
    bool reduced_motion;
    bool steady_size;       // as for lilt_replay_open
    bool live;              // follows the system's clock, rather than one that lilt_document_advance moves
    lilt_loader *loader;    // as for lilt_scene_set_loader
    lilt_handler *observer; // as for lilt_scene_observe, from the first commit on
    void *user;             // for both
} lilt_document_desc;

// Builds the tree, commits it and waits for its images. A script is first played through on a scene of its own, so a
// wrong step fails here and not when its time comes. NULL on failure; the error's place is a line and a column, or a
// path such as "root.children[2].style.opacity".
LILT_API lilt_document *lilt_document_open(const lilt_document_desc *desc, lilt_error *error);
// Destroys the scene too.
LILT_API void lilt_document_destroy(lilt_document *document);

typedef void lilt_report_function(void *user, const lilt_error *error);

// Reports every error in a document, its script and the files that it uses, and draws nothing. True if there is none.
LILT_API bool lilt_document_check(const lilt_document_desc *desc, lilt_report_function *report, void *user);

LILT_API lilt_scene *lilt_document_scene(const lilt_document *document);
// NULL unless it is a recording, whose batches are then its steps.
LILT_API const lilt_replay *lilt_document_replay(const lilt_document *document);
LILT_API uint32_t lilt_document_background(const lilt_document *document);
// The file's `duration`; without one, when its last step or finite motion ends or its longest loop comes round.
LILT_API double lilt_document_duration(const lilt_document *document);

// Moves the scene's clock forward to `time`. On the way it stops to apply each step and send each event at the very
// time that it is due, so the result does not depend on the calls before. Follow it with lilt_scene_render, or with
// lilt_scene_dispatch to query. A live document's clock moves by itself: pass lilt_scene_now.
LILT_API bool lilt_document_advance(lilt_document *document, double time, lilt_error *error);
// When the script's next step is due, on the scene's clock, or INFINITY.
LILT_API double lilt_document_next_step(const lilt_document *document);
// Where the script's pointer is. False before its first move and after it leaves.
LILT_API bool lilt_document_pointer(const lilt_document *document, lilt_point *at);

// Merges a style object, written as in a scene file, into a node: all of it, or nothing if any part is wrong. `null`
// unsets a key; `transition`, `animation` and each state block are one key each. If the scene has kept the failure of
// an earlier edit, this takes and reports that instead. A timeline's left-out stop that is inherited is checked by the
// commit.
LILT_API bool lilt_node_set_json(lilt_scene *scene, lilt_node node, const char *json, lilt_error *error);
