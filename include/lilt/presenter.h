// The seam at which a host, such as a compositor with layers of its own, can take motion over.
//
// The scene stays the truth about what is moving: whatever a host answers, queries, hit tests and end events are the
// same. Motion on a property that costs a layout or shapes text is never offered.
#pragma once

#include <lilt/motion.h>

// An entry: all the motion on one property of one node, as a function of time. It is valid until the next `animate` or
// `cancel` for the same node and property.
typedef struct lilt_motion lilt_motion;

typedef enum lilt_answer {
    LILT_ANSWER_PASS = 0,    // the scene's built-in presenter decides, as if there were no host
    LILT_ANSWER_TAKE = 1,    // the host shows it; Lilt draws the declared value
    LILT_ANSWER_DECLINE = 2, // the scene's thread runs it, a commit a frame
} lilt_answer;

// Both functions run on the scene's thread. They may sample and query, but not edit or commit.
typedef struct lilt_presenter {
    // An entry starts, or at once replaces the one before: it was retargeted, paused, sought or given another rate.
    lilt_answer (*animate)(lilt_scene *scene, lilt_node node, lilt_property property, const lilt_motion *entry,
                           void *user);
    // The entry that was last offered has ended or been stopped, whatever the answer was. May be NULL.
    void (*cancel)(lilt_scene *scene, lilt_node node, lilt_property property, void *user);
    void *user;
} lilt_presenter;

// Copies `presenter`; NULL removes it. The one before is told to cancel its entries, and motion in flight is offered
// afresh at the next commit.
LILT_API bool lilt_scene_set_presenter(lilt_scene *scene, const lilt_presenter *presenter);

// The entry's value at a time on the scene's clock, from now on, exactly as Lilt would draw it. False once it has ended
// and the declared value shows. What the value points at lasts until the next call on the scene.
LILT_API bool lilt_motion_sample(lilt_scene *scene, const lilt_motion *entry, double time, lilt_value *result);
// When it ends; INFINITY for a loop, and while it is paused.
LILT_API double lilt_motion_end(const lilt_motion *entry);
