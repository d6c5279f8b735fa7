#version 300 es
// A shape in any blend mode, onto a copy of its backdrop.
#include "shape.glsl"
#include "blend.glsl"

out vec4 result;

void main() {
    vec4 color, below = pixel(backdrop, SLOT_BACKDROP, ivec2(gl_FragCoord.xy) + v_places.zw);
    float coverage = shade(color);
    result = mix(below, blend(v_own.z >> FIELD_BLEND, color, below), coverage).bgra;
}
