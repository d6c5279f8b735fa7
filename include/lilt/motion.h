// Transitions and timelines. The declared style is always where a property rests; motion is an overlay on it.
#pragma once

#include <lilt/node.h>

typedef enum lilt_easing_type {
    LILT_EASING_DEFAULT = 0, // ease-out in a transition, linear in a timeline
    LILT_EASING_LINEAR = 1,
    LILT_EASING_EASE = 2,
    LILT_EASING_EASE_IN = 3,
    LILT_EASING_EASE_OUT = 4,
    LILT_EASING_EASE_IN_OUT = 5,
    LILT_EASING_BEZIER = 6,
    LILT_EASING_STEPS = 7,
    LILT_EASING_SPRING = 8,
} lilt_easing_type;

typedef struct lilt_easing {
    lilt_easing_type type;
    double x1, y1, x2, y2; // bezier
    uint32_t steps;
    bool jump_start;
    double stiffness, damping, mass; // spring; 100, 10 and 1
    double velocity;                 // spring, in the property's units a second
} lilt_easing;

typedef struct lilt_transition {
    double duration, delay; // a spring takes no duration
    lilt_easing easing;
    lilt_state state; // the state block that this belongs to
} lilt_transition;

typedef struct lilt_keyframe {
    double at; // 0..1, in order; if all are 0 they are spread evenly
    lilt_value value;
    lilt_easing easing; // of the segment that starts here
} lilt_keyframe;

typedef struct lilt_timeline {
    lilt_value from, to;            // one may be left out, and is then the declared value
    const lilt_keyframe *keyframes; // instead of from and to
    size_t keyframe_count;
    double duration; // of one pass. A spring takes none; otherwise 0 needs a `repeat`, and ends with the delay
    double delay;
    double repeat; // passes; 0 or INFINITY is endless
    bool alternate;
    lilt_easing easing;
    const char *key; // changing it plays the timeline again
} lilt_timeline;

// Says how changes to a property, or to LILT_ALL, move.
LILT_API bool lilt_node_transition(lilt_scene *scene, lilt_node node, lilt_property property,
                                   const lilt_transition *transition);
// Removes the transitions of one state block.
LILT_API bool lilt_node_clear_transitions(lilt_scene *scene, lilt_node node, lilt_state state);

// Declares a property's timeline. NULL removes it, or with LILT_ALL all of them. If what is declared at the next
// commit equals what was there at the last, it keeps its phase.
LILT_API bool lilt_node_animate(lilt_scene *scene, lilt_node node, lilt_property property,
                                const lilt_timeline *timeline);
// A stop that is left out is the declared value, so whether it can be interpolated is settled by the commit. This asks
// beforehand, with the edits made so far. True with no new timeline, or if the value is yet to be inherited.
LILT_API bool lilt_node_check_timeline(lilt_scene *scene, lilt_node node, lilt_property property, lilt_error *error);

// Playback control of one timeline, or of LILT_ALL the node's, with the meanings of Web Animations.
LILT_API bool lilt_node_pause(lilt_scene *scene, lilt_node node, lilt_property property);
LILT_API bool lilt_node_play(lilt_scene *scene, lilt_node node, lilt_property property);
LILT_API bool lilt_node_cancel(lilt_scene *scene, lilt_node node, lilt_property property);
// `time` includes the delay.
LILT_API bool lilt_node_seek(lilt_scene *scene, lilt_node node, lilt_property property, double time);
LILT_API bool lilt_node_set_rate(lilt_scene *scene, lilt_node node, lilt_property property, double rate);

// When the last finite motion ends or the longest loop completes its first cycle, whichever is later; 0 with neither.
LILT_API double lilt_scene_motion_end(const lilt_scene *scene);
