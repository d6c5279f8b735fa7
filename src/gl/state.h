// What a context can do, and the state that drawing starts from and leaves behind.
#pragma once

#include "gl/gpu.h"

// Whether LILT_GL, a list of words, has this one.
bool state_is_asked(const char *word);

bool state_has_context(lilt_error *error);
// Fills in the GPU's abilities and its name from the current context. False if there is none, or it is too old.
bool state_examine(gpu *g, lilt_error *error);

// What a host gets back as it was.
typedef struct {
    GLint draw_framebuffer, read_framebuffer, viewport[4];
} host_state;

// Puts a context of which nothing is known into the state that drawing needs.
host_state state_take_over(void);
// Leaves it as <lilt/gl.h> says.
void state_hand_back(const host_state *saved);
// The first pending error, or GL_NO_ERROR. It clears them all.
GLenum state_take_error(void);
