#version 300 es
// The filters that look along a row or a column: blurs, shrinking, erosion and dilation. See `line` in lines.c.
#include "filter.glsl"

float weight_of(int kind, float sigmas) {
    if (kind == LINE_GAUSSIAN) return exp(-0.5 * sigmas * sigmas);
    if (kind == LINE_TENT) return 1.0 - abs(sigmas);
    // Three running averages, as on the CPU, make a quadratic B-spline that ends at three sigmas.
    float u = 0.5 * abs(sigmas), rest = max(1.5 - u, 0.0);
    return u < 0.5 ? 0.75 - u * u : 0.5 * rest * rest;
}

void main() {
    ivec4 steps = ivec4(numbers(0)); // for each pixel of the result, and for each tap
    vec4 taps = numbers(1);          // the first, the last, and one over sigma
    ivec2 centre = (ivec2(gl_FragCoord.xy) + v_own.xy) * steps.xy;
    int kind = v_own.w;
    vec4 sum = vec4(0.0), least = vec4(1.0), most = vec4(0.0);
    float total = 0.0;
    for (int tap = int(taps.x); tap <= int(taps.y); tap++) {
        vec4 color = source_at(centre + tap * steps.zw);
        if (kind >= LINE_LEAST) {
            least = min(least, color);
            most = max(most, color);
        } else {
            float weight = weight_of(kind, float(tap) * taps.z);
            sum += color * weight;
            total += weight;
        }
    }
    result = (kind == LINE_LEAST ? least : kind == LINE_MOST ? most : sum / total).bgra;
}
