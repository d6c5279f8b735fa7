// Starting and steering a timeline, with the timing model of Web Animations and `fill: backwards`.
//
// An entry that has ended or been cancelled still knows its stops and its rate, so keep it for as long as it is
// declared: seeking, playing or reversing brings it back. After any call here, motion_end says when it now ends; an
// end that the call itself brings about, such as a seek past the end, is at the call's `time`, and one that had already
// passed stays where it was.
#pragma once

#include "motion/declaration.h"
#include "motion/motion.h"

// What a timeline takes from its node.
typedef struct {
    value declared; // own, inherited or default; borrowed
    uint32_t color; // for currentColor, in the stops and in `declared`
} timeline_context;

// Replaces *m. False without memory, with *m as it was.
bool timeline_start(motion *m, const timeline_spec *spec, timeline_context context, double time, curve_set *curves);
// Takes the node's new values and keeps the phase. `spec` equals the one that it was started with. Sets *changed to
// whether it now samples differently. False without memory, with *m as it was.
bool timeline_update(motion *m, const timeline_spec *spec, timeline_context context, double time, curve_set *curves,
                     bool *changed);

// From the top, delay included; it keeps its rate, and stays paused if it was.
void timeline_restart(motion *m, double time);
// False, with nothing done, where Web Animations refuses: an endless timeline has no end to run backwards from.
bool timeline_pause(motion *m, double time);
bool timeline_play(motion *m, double time);
void timeline_cancel(motion *m);
// `to` is finite and includes the delay. Seeking a cancelled timeline leaves it paused there.
void timeline_seek(motion *m, double time, double to);
// `rate` is finite.
void timeline_set_rate(motion *m, double time, double rate);
