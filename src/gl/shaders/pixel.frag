#version 300 es
// The filter steps that work on each pixel alone, and masks and copies.
#include "filter.glsl"
#include "blend.glsl"

vec4 premultiplied(vec4 color) {
    return vec4(color.rgb * color.a, color.a);
}

// The numbers are the matrix's columns.
vec4 color_matrix(vec4 color) {
    return clamp(mat4(numbers(0), numbers(1), numbers(2), numbers(3)) * color + numbers(4), 0.0, 1.0);
}

// Each channel's table is a row among the masks.
vec4 transfer(vec4 color) {
    ivec4 bytes = ivec4(color * 255.0 + 0.5);
    for (int i = 0; i < 4; i++) color[i] = texel(masks, SLOT_MASKS, v_tables + ivec2(bytes[i], i)).r;
    return color;
}

vec4 filtered(int code, vec4 a, vec4 b) {
    switch (code & ((1 << FIELD_BLEND) - 1)) {
    case PIXEL_FLOOD: return numbers(0);
    case PIXEL_TINT: return numbers(0) * a.a;
    case PIXEL_COLOR_MATRIX: return premultiplied(color_matrix(vec4(unpremultiplied(a), a.a)));
    case PIXEL_TRANSFER: return premultiplied(transfer(vec4(unpremultiplied(a), a.a)));
    case PIXEL_BLEND: return blend(code >> FIELD_BLEND, a, b);
    case PIXEL_ARITHMETIC: return valid_pixel(mat4(a * b, a, b, vec4(1.0)) * numbers(0));
    case PIXEL_ALPHA_MASK: return a * b.a;
    case PIXEL_LUMINANCE_MASK: return a * min(dot(b.rgb, vec3(0.2125, 0.7154, 0.0721)), 1.0);
    }
    return a;
}

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy) + v_own.xy;
    result = filtered(v_own.w, source_at(at), backdrop_at(at)).bgra;
}
