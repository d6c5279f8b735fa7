#version 300 es
// One triangle over the whole viewport. `tile` holds the points of the frame that lie at the viewport's first corner
// and at the opposite one.
#include "common.glsl"

out vec2 v_place;

void main() {
    vec2 corner = vec2(gl_VertexID == 1 ? 2.0 : 0.0, gl_VertexID == 2 ? 2.0 : 0.0);
    v_place = vec2(tile.xy) + corner * vec2(tile.zw - tile.xy);
    gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
}
