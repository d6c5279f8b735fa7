// Starting a transition, and giving one in flight a new target without a jump.
#pragma once

#include "motion/declaration.h"
#include "motion/motion.h"

enum { TRANSITION_MAX_CHANGES = 32 }; // in flight on one property; more are folded together

// Applies a change of the value at rest, from `from` to `to` (both borrowed, and not equal), committed at `time`.
// *m is MOTION_NONE or the property's transition; deliver its end event first if that is due. `spec` is NULL if the
// property has none.
//
// Afterwards *m is MOTION_NONE if nothing is in flight, and then no event is owed: the value snapped, or the change
// undid one that was still in its delay. Otherwise transitionend is due at motion_end.
// False without memory, and then the value has snapped.
bool transition_retarget(motion *m, lilt_property property, const transition_spec *spec, value from, value to,
                         double time, curve_set *curves);
