// The motion that the render side runs, in one flat array. A tick samples each entry straight into its node's overlay.
// Entries that are holding still (paused, delayed, on a step) wait at the array's end, unvisited.
#pragma once

#include "base/map.h"
#include "motion/motion.h"
#include "render/node.h"

typedef struct {
    render_node *node;
    value *overlay; // in the node's style
    motion_digest digest;
} track;

typedef struct {
    ARRAY(track) all;
    ARRAY(motion) entries;        // one for each track, apart because a tick seldom reads them
    uint8_t dirt[PROPERTY_LIMIT]; // dirt_of each property that has had a track
    size_t moving;                // the first so many
    double time;                  // of the last tick
    double wake_time;             // no later than the first change among the others
    map places;                   // node and property to 1 + the place in `all`
} track_set;

// Takes the motion, in place of any on its property. False without memory.
bool tracks_start(track_set *tracks, render_node *node, motion *m, double time);
// Drops the property's motion, if any, and leaves its overlay.
void tracks_stop(track_set *tracks, render_node *node, lilt_property property);
// Finds the node's overlays again, after its style has gained or lost a value.
void tracks_rebind(track_set *tracks, render_node *node);

// False without memory.
bool tracks_tick(track_set *tracks, double time);
// The last tick's time while anything is moving, and INFINITY if nothing ever will.
double tracks_next_change(const track_set *tracks);
void tracks_finish(track_set *tracks);
