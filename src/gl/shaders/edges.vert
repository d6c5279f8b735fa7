#version 300 es
// Turns each edge of a kept outline into the rectangle of pixels that lie between it and its contour's baseline.
//
// A point is a texel: x, y, and the anchor through which that baseline runs. An instance is a run of edges.
#include "common.glsl"
#include "instance.glsl"

flat out ivec2 v_own;
flat out vec4 v_ends;
flat out vec4 v_line; // the end that is nearer the origin, the slope and the baseline
flat out float v_steps;

void main() {
    vec4 linear = record(instance_words.z), rest = record(instance_words.z + 1);
    int edge = gl_VertexID >> 2, count = int(instance_places.z);
    ivec2 place = ivec2(instance_places.xy) + ivec2(min(edge, count - 1), 0);
    vec4 start = texel(source, SLOT_SOURCE, place), end = texel(source, SLOT_SOURCE, place + ivec2(1, 0));
    bool exists = edge < count && start.z < 0.5 * NO_EDGE;

    // With x in whole steps, the widths of a contour's edges cancel exactly in each column.
    v_steps = rest.z;
    v_ends = vec4(transformed(linear, rest.xy, start.xy), transformed(linear, rest.xy, end.xy));
    v_ends.xz = roundEven(v_ends.xz * v_steps) / v_steps;
    exists = exists && v_ends.x != v_ends.z;
    float slope = exists ? (v_ends.w - v_ends.y) / (v_ends.z - v_ends.x) : 0.0;
    float baseline = exists ? floor(transformed(linear, rest.xy, start.zw).y) : 0.0;
    vec4 far = abs(v_ends);
    v_line = vec4(far.x + far.y < far.z + far.w ? v_ends.xy : v_ends.zw, slope, baseline);
    v_own = window_to_own();

    vec4 reach = vec4(floor(min(v_ends.xy, v_ends.zw)), ceil(max(v_ends.xy, v_ends.zw)));
    reach.yw = vec2(min(reach.y, baseline), max(reach.w, baseline));
    vec4 area = vec4(instance_area);
    reach = clamp(reach + vec4(instance_words.xyxy), area.xyxy, area.zwzw);
    gl_Position = corner_of(exists ? ivec4(reach) : ivec4(0));
}
