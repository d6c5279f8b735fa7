#version 300 es
// The signed area of a pixel that lies between an edge and the baseline. Added up over an outline, it is the mean
// winding number within the pixel.
#include "common.glsl"

flat in ivec2 v_own;
flat in vec4 v_ends;
flat in vec4 v_line;
flat in float v_steps;

out vec4 result;

// The mean, as y runs from `high` down to `low`, of how much of the range 0..1 lies below y.
float share_below(float high, float low) {
    const float level = 1e-3;
    float enters = clamp(high, 0.0, 1.0), leaves = clamp(low, 0.0, 1.0), inside = 1.0 - 0.5 * (enters + leaves);
    if (low - high < level) return inside;
    return (min(low, 0.0) - min(high, 0.0) + (leaves - enters) * inside) / (low - high);
}

void main() {
    vec2 corner = vec2(ivec2(gl_FragCoord.xy) + v_own);
    vec2 x = clamp(v_ends.xz, corner.x, corner.x + 1.0);
    vec2 y = clamp(v_line.y + (x - v_line.x) * v_line.z, min(v_ends.y, v_ends.w), max(v_ends.y, v_ends.w)) - corner.y;
    float share = share_below(min(y.x, y.y), max(y.x, y.y)) - (corner.y >= v_line.w ? 1.0 : 0.0);
    // In whole steps, so that the sum is exact.
    result = vec4(roundEven((x.y - x.x) * share * v_steps) / v_steps);
}
