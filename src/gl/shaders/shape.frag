#version 300 es
// A shape over its backdrop, by the hardware's blending.
#include "shape.glsl"

out vec4 result;

void main() {
    vec4 color;
    float coverage = shade(color);
    result = color.bgra * coverage;
}
