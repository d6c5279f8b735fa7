#version 300 es
#extension GL_EXT_shader_framebuffer_fetch : require
// A shape in any blend mode, where a shader can read the pixel that it is about to replace.
#include "shape.glsl"
#include "blend.glsl"

inout vec4 result;

void main() {
    vec4 color, below = result.bgra;
    float coverage = shade(color);
    result = mix(below, blend(v_own.z >> FIELD_BLEND, color, below), coverage).bgra;
}
