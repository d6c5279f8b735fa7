#version 300 es
// Copies the frame into a window or a host's framebuffer. It does without gl_FragCoord, which Mesa may go on counting
// from a window's old height after a resize.
#include "common.glsl"

in vec2 v_place;

out vec4 result;

void main() {
    result = pixel(source, SLOT_SOURCE, ivec2(v_place));
}
