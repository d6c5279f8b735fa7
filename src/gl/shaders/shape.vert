#version 300 es
// Unpacks a shape's record, which is as long as its shape and its paint need.
#include "common.glsl"
#include "instance.glsl"
#define VARYING flat out
#include "shape_varyings.glsl"

int next;

vec4 take(bool present) {
    return present ? record(next++) : vec4(0.0);
}

void main() {
    int code = instance_words.w, shape = field(code, FIELD_SHAPE);
    bool painted = field(code, FIELD_PAINT) != PAINT_COLOR;
    gl_Position = corner_of(ivec4(instance_area));
    v_own = ivec3(window_to_own(), code);
    v_places = window_to_places();

    next = instance_words.z;
    v_color = take(true);
    v_box = take(shape >= SHAPE_BOX);
    v_radii = take(shape >= SHAPE_BOX);
    v_other_box = take(shape >= SHAPE_RING);
    v_other_radii = take(shape >= SHAPE_RING);
    v_to_shadow = take(shape == SHAPE_SHADOW);
    v_shadow = take(shape == SHAPE_SHADOW);
    v_to_paint = take(painted);
    v_paint = take(painted);
    v_texels = take(painted);
    v_gradient = take(painted);
}
