#version 300 es
// A filter's record starts with the bounds of its two inputs and their places. Its numbers follow.
#include "common.glsl"
#include "instance.glsl"

flat out ivec4 v_own, v_source, v_backdrop, v_shifts;
flat out ivec2 v_tables;

void main() {
    int first = instance_words.z;
    gl_Position = corner_of(ivec4(instance_area));
    v_own = ivec4(window_to_own(), first + 3, instance_words.w);
    v_source = ivec4(record(first));
    v_backdrop = ivec4(record(first + 1));
    v_shifts = ivec4(record(first + 2));
    v_tables = ivec2(instance_places.xy);
}
