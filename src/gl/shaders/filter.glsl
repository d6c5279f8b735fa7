// For fragment shaders: what filter.vert hands on.
#include "common.glsl"

flat in ivec4 v_own; // window_to_own, the record that holds the first numbers, and the code
flat in ivec4 v_source, v_backdrop, v_shifts;
flat in ivec2 v_tables;

out vec4 result;

vec4 numbers(int index) {
    return record(v_own.z + index);
}

bool is_within(ivec4 bounds, ivec2 at) {
    return all(greaterThanEqual(at, bounds.xy)) && all(lessThan(at, bounds.zw));
}

// An input is transparent outside its bounds, whatever lies beside it on its sheet.
vec4 source_at(ivec2 at) {
    return is_within(v_source, at) ? pixel(source, SLOT_SOURCE, at + v_shifts.xy) : vec4(0.0);
}

vec4 backdrop_at(ivec2 at) {
    return is_within(v_backdrop, at) ? pixel(backdrop, SLOT_BACKDROP, at + v_shifts.zw) : vec4(0.0);
}
