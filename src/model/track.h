// The model's record of motion: a track is one timeline, or one property's transitions, on one node.
//
// model/timelines.c and model/transitions.c decide what a track's entry is and whether it runs. model/track.c finds
// someone to run it, wakes when it ends, and is the frame clock for whatever nobody else will take.
#pragma once

#include <lilt/presenter.h>

#include "model/deadlines.h"
#include "model/scene.h"
#include "motion/timeline.h"

typedef enum {
    TRACK_TIMELINE,
    TRACK_TRANSITION,
    TRACK_FADE, // node_fade's: a transition that sends no event
} track_kind;

typedef enum {
    RUNNER_NONE,   // nothing shows: it is stopped, finished or cancelled
    RUNNER_RENDER, // the render side has the entry
    RUNNER_HOST,   // the host's presenter took it
    RUNNER_MODEL,  // the frame clock sends its values as overlays
    RUNNER_LAYOUT, // the frame clock puts its values in the node's style
} track_runner;

typedef enum { CONTROL_PAUSE, CONTROL_PLAY, CONTROL_CANCEL, CONTROL_SEEK, CONTROL_RATE } control_kind;

typedef struct {
    control_kind kind;
    double amount;
} control;

// Of a property's tracks, at most one runs.
typedef struct track {
    struct track *next; // of the same node
    node *node;
    motion entry;
    uint16_t property;
    uint8_t kind;   // track_kind
    uint8_t runner; // track_runner
    bool offered;   // to the host's presenter, which is owed a cancel
    bool follows;   // an end of it is inherited or is currentColor
    bool reassign;  // who should run it may have changed
    timer end;

    // The frame clock's.
    timer wake;            // while it holds still
    uint32_t moving_place; // 1 + its index among those that move
    value shown;

    // A timeline's.
    bool stopped, finished;
    bool removed;            // since the last commit; it may yet be declared again
    timeline_spec *spec;     // as of the last commit
    timeline_spec *declared; // the latest: `spec` itself if it is equal
    ARRAY(control) controls; // that wait for the commit
} track;

struct scene_motion {
    curve_set *curves;
    lilt_presenter presenter; // the host's, or zeroed
    size_t track_count;       // the three lists below have room for them all
    size_t follower_count;
    deadlines ends, wakes;
    ARRAY(track *) moving;
    double last_tick;
};

bool scene_motion_init(lilt_scene *scene);
void scene_motion_finish(lilt_scene *scene);

track *node_find_track(const node *n, lilt_property property, track_kind kind);
track *node_running_track(const node *n, lilt_property property);
// Finds or makes one. NULL, with the failure kept, without memory.
track *node_need_track(lilt_scene *scene, node *n, lilt_property property, track_kind kind);
void track_destroy(lilt_scene *scene, track *t);
void track_set_follows(lilt_scene *scene, track *t, bool follows);

// Runs the track from `time`, or replaces the entry that it was running.
void track_run(lilt_scene *scene, track *t, double time);
// The declared value shows.
void track_stop(lilt_scene *scene, track *t);
// The same, and its end event is due at `time`. A transition's track is destroyed.
void track_end(lilt_scene *scene, track *t, double time);

// Ends every track that is due by `time`, earliest first. True if the frame clock was running any of them.
bool tracks_end_due(lilt_scene *scene, double time);
// The frame clock's tick. True if it had anything to do.
bool frame_clock_tick(lilt_scene *scene, double time);
double frame_clock_deadline(const lilt_scene *scene);

// The node has left the tree, or is being destroyed.
void tracks_leave(lilt_scene *scene, node *n);
void tracks_destroy(lilt_scene *scene, node *n);
// Has the next commit look for a runner again for each of the node's tracks.
void tracks_reassign(lilt_scene *scene, node *n);
// What a subtree inherits has changed: has the commit visit the nodes in it whose tracks follow that.
void tracks_wake_followers(lilt_scene *scene, node *top);

// Whether a change to the property in this commit would move rather than snap.
bool transitions_may_start(const lilt_scene *scene, const node *n, lilt_property property);

// A commit's work on a dirty node, in this order.

// Starts, steers and stops its timelines.
void timelines_commit(lilt_scene *scene, node *n);
// Starts a transition, unless a timeline owns the property or one is in flight already.
void transitions_start(lilt_scene *scene, node *n, lilt_property property, value from);
// Retargets those in flight.
void transitions_commit(lilt_scene *scene, node *n);

// Ends the property's transition, if it has one, with no event.
void transitions_drop(lilt_scene *scene, node *n, lilt_property property);
