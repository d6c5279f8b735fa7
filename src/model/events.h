// The queue of events, for the rest of the core. Sending and queueing are in model/scene.h.
#pragma once

#include "model/scene.h"

bool events_init(lilt_scene *scene);
void events_finish(lilt_scene *scene);
void events_forget_handlers(lilt_scene *scene, node *n);

bool events_are_waiting(const lilt_scene *scene);
// Sends the events that are in the queue now. Those that their handlers add wait for the next call.
void events_deliver(lilt_scene *scene);
