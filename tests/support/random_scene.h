// Random scene files that use the whole vocabulary, and go on to change and animate it through their script. They are
// for tests that draw one scene in two ways that must agree.
#pragma once

#include <lilt/node.h>

#include "support/test.h"

enum { RANDOM_SCENE_DURATION = 600 }; // milliseconds, within which its script runs

// The JSON text, which the caller frees.
char *random_scene(uint64_t seed);
// A style object for any node but an svg: all that a new one declares, or one change. The caller frees it.
char *random_style(dice *d, lilt_node_type type, bool is_in_box, bool is_whole);
// Writes a scene into the build folder, for a failing test to point at. Returns the file's path, until the next call.
const char *random_scene_save(const char *json, uint64_t seed);
// Replaces a range of seeds with that in LILT_TEST_SEEDS=FIRST:END, if it is set.
void random_scene_seeds(uint64_t *first, uint64_t *end);
