// Any shape with any paint. One program draws them all, so a change of kind never ends a draw call, and every branch
// goes the same way across an instance.
#include "common.glsl"
#define VARYING flat in
#include "shape_varyings.glsl"
#include "box.glsl"
#include "paint.glsl"

float winding_coverage(float count, bool even_odd) {
    return even_odd ? abs(count - 2.0 * floor(count * 0.5 + 0.5)) : min(abs(count), 1.0);
}

float formula_coverage(int code, int shape, vec2 p) {
    if (shape == SHAPE_SHADOW) p = transformed(v_to_shadow, v_shadow.xy, p);
    float box = box_coverage(v_box, v_radii, p);
    if (shape == SHAPE_BOX) return box;
    float other = box_coverage(v_other_box, v_other_radii, p), sigma = v_shadow.z;
    if (shape == SHAPE_RING) return max(box - other, 0.0);
    if (sigma > 0.0) box = blurred_box(v_box, v_radii, sigma, p);
    return has_flag(code, FLAG_INSET) ? (1.0 - box) * other : box * (1.0 - other);
}

// Gives the fragment's premultiplied source, and returns its coverage.
float shade(out vec4 color) {
    ivec2 window = ivec2(gl_FragCoord.xy);
    vec2 centre = vec2(window + v_own.xy) + 0.5;
    int code = v_own.z, shape = field(code, FIELD_SHAPE);
    float coverage = 1.0;
    if (shape >= SHAPE_BOX) {
        coverage = formula_coverage(code, shape, centre);
    } else if (shape == SHAPE_MASK) {
        coverage = texel(masks, SLOT_MASKS, window + v_places.xy).r;
    } else if (shape == SHAPE_WINDING) {
        float count = texel(winding, SLOT_WINDING, window + v_places.xy).r;
        coverage = winding_coverage(count, has_flag(code, FLAG_EVEN_ODD));
    }
    if (has_flag(code, FLAG_OUTSIDE)) coverage = 1.0 - coverage;

    vec4 paint = coverage > 0.0 ? paint_color(code, centre) : vec4(0.0);
    color = paint * v_color;
    return has_flag(code, FLAG_SKIPS_UNPAINTED) && paint.a < 0.5 / 255.0 ? 0.0 : coverage;
}
