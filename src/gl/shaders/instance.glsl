// For vertex shaders: the `instance` of schedule.h.
layout(location = 0) in uvec4 instance_area;
layout(location = 1) in uvec4 instance_places;
layout(location = 2) in ivec4 instance_words; // the origin, the record and the code

// This vertex's corner of a rectangle of whole pixels on the target's sheet. An empty one draws nothing.
vec4 corner_of(ivec4 area) {
    ivec2 low = clamp(area.xy, tile.xy, tile.zw), high = clamp(area.zw, low, tile.zw);
    ivec2 corner = low + (high - low) * ivec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
    return vec4(vec2(corner - tile.xy) / vec2(tile.zw - tile.xy) * 2.0 - 1.0, 0.0, 1.0);
}

// What takes a fragment's window coordinates to the target's own pixels.
ivec2 window_to_own() {
    return tile.xy - instance_words.xy;
}

// What takes them to the places on two other sheets that lie under the instance.
ivec4 window_to_places() {
    return ivec4(instance_places) + (tile.xy - ivec2(instance_area.xy)).xyxy;
}
