// Plays a scene file through the C API, one call for each edit, and makes a call again if it runs out of memory.
//
// A failed edit changes nothing and a failed commit loses nothing that was declared, so the frames must be those of a
// run in which nothing fails. Any other error fails the test.
#pragma once

#include <jansson.h>

#include "support/stage.h"

typedef struct {
    stage stage;
    json_t *script;
    size_t next_step;
    bool has_thread;
    int failures;           // that calls have reported
    bool has_failed_commit; // so a transition may have jumped to its end
} player;

// The script's steps must be in order. `file` is borrowed until the player is closed.
player player_open(json_t *file, lilt_scene_desc desc);
void player_close(player *p);
// Applies the steps that are due by the time, and draws.
const lilt_frame *player_draw(player *p, double time);
