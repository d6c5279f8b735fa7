// Gradients and images, as draw/paint.h defines them.

// lilt_spread and draw_sampling.
const int SPREAD_REPEAT = 1, SPREAD_REFLECT = 2, SPREAD_DECAL = 3;
const int SAMPLING_BILINEAR = 0, SAMPLING_NEAREST = 1;

const float NOWHERE = -3e38;

// Solves a t^2 - 2 b t + c = 0, in the form that loses no digits as `a` nears zero.
float cone_position(vec2 p, float apart, float start, float growth) {
    float a = (apart - growth) * (apart + growth), b = p.x * apart + start * growth, c = dot(p, p) - start * start;
    float discriminant = b * b - a * c;
    if (discriminant < 0.0) return NOWHERE;
    float sum = b + (b < 0.0 ? -1.0 : 1.0) * sqrt(discriminant), t = NOWHERE;
    if (sum != 0.0 && start + c / sum * growth >= 0.0) t = c / sum;
    if (a != 0.0 && start + sum / a * growth >= 0.0) t = max(t, sum / a);
    return t;
}

float turns_of(vec2 p) {
    const float turn = 6.28318531;
    if (p.y == 0.0) return p.x < 0.0 ? 0.5 : 0.0; // where atan is undefined, or may fall on either side of the seam
    return atan(p.y, p.x) / turn + (p.y < 0.0 ? 1.0 : 0.0);
}

// v_gradient holds the start, the growth from there to the end, and the distance between a cone's centres.
vec4 gradient_color(int paint, int spread, vec2 p) {
    float t = p.x;
    if (paint == PAINT_CONE) {
        t = cone_position(p, v_gradient.z, v_gradient.x, v_gradient.y);
        if (t == NOWHERE) return vec4(0.0);
    } else if (paint != PAINT_LINEAR) {
        t = ((paint == PAINT_SWEEP ? turns_of(p) : length(p)) - v_gradient.x) / v_gradient.y;
    }
    if (spread == SPREAD_REPEAT) t = fract(t);
    if (spread == SPREAD_REFLECT) t = 1.0 - abs(2.0 * fract(t * 0.5) - 1.0);
    int last = int(v_texels.z) - 1;
    int entry = clamp(int(roundEven(clamp(t, 0.0, 1.0) * float(last))), 0, last);
    return pixel(ramps, SLOT_RAMPS, ivec2(v_paint.zw) + ivec2(entry, 0));
}

float wrapped(float whole, float size, int spread) {
    if (spread != SPREAD_REPEAT && spread != SPREAD_REFLECT) return whole;
    float period = spread == SPREAD_REPEAT ? size : 2.0 * size;
    whole -= period * floor((whole + 0.5) / period);
    return min(whole, 2.0 * size - 1.0 - whole);
}

vec4 image_texel(int code, vec2 whole) {
    ivec2 spread = ivec2(field(code, FIELD_SPREAD_X), field(code, FIELD_SPREAD_Y));
    vec2 size = v_texels.zw - v_texels.xy, at = whole - v_texels.xy;
    at = vec2(wrapped(at.x, size.x, spread.x), wrapped(at.y, size.y, spread.y));
    vec2 held = clamp(at, vec2(0.0), size - 1.0);
    if ((spread.x == SPREAD_DECAL && held.x != at.x) || (spread.y == SPREAD_DECAL && held.y != at.y)) return vec4(0.0);
    ivec2 place = ivec2(v_paint.zw + v_texels.xy + held);
    // ES 3.0 cannot choose a sampler by a variable.
    if (field(code, FIELD_SLOT) == SLOT_IMAGES) return pixel(images, SLOT_IMAGES, place);
    if (field(code, FIELD_SLOT) == SLOT_LAYERS) return pixel(layers, SLOT_LAYERS, place);
    return pixel(source, SLOT_SOURCE, place);
}

// Mitchell and Netravali's filter with B = C = 1/3.
vec2 cubic_weights(vec2 apart) {
    vec2 rest = 2.0 - apart;
    return mix(rest * rest * (7.0 / 18.0 * rest - 1.0 / 3.0), 8.0 / 9.0 + apart * apart * (7.0 / 6.0 * apart - 2.0),
               lessThan(apart, vec2(1.0)));
}

vec4 image_color(int code, vec2 p) {
    int sampling = field(code, FIELD_SAMPLING);
    int side = sampling == SAMPLING_NEAREST ? 1 : sampling == SAMPLING_BILINEAR ? 2 : 4;
    vec2 first = floor(p - 0.5 * float(side - 1));
    vec4 sum = vec4(0.0);
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            vec2 whole = first + vec2(column, row), apart = abs(p - 0.5 - whole);
            vec2 weights = side == 1 ? vec2(1.0) : side == 2 ? 1.0 - apart : cubic_weights(apart);
            sum += image_texel(code, whole) * (weights.x * weights.y);
        }
    }
    return valid_pixel(sum);
}

vec4 paint_color(int code, vec2 centre) {
    int paint = field(code, FIELD_PAINT);
    if (paint == PAINT_COLOR) return vec4(1.0);
    vec2 p = transformed(v_to_paint, v_paint.xy, centre);
    return paint == PAINT_IMAGE ? image_color(code, p) : gradient_color(paint, field(code, FIELD_SPREAD_X), p);
}
