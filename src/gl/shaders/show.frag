#version 300 es
// Copies the frame into a window or a host's framebuffer. `tile` holds the window coordinates of the frame's top left
// pixel, and which way its rows and columns run.
#include "common.glsl"

out vec4 result;

void main() {
    result = pixel(source, SLOT_SOURCE, (ivec2(gl_FragCoord.xy) - tile.xy) * tile.zw);
}
