// The blend modes, as the W3C's Compositing and Blending defines them, with Skia's `plus` and `modulate`.

// lilt_blend.
const int PLUS = 12, MODULATE = 13, SCREEN = 14, OVERLAY = 15, DARKEN = 16, LIGHTEN = 17, COLOR_DODGE = 18;
const int COLOR_BURN = 19, HARD_LIGHT = 20, SOFT_LIGHT = 21, DIFFERENCE = 22, EXCLUSION = 23, HUE = 25;
const int SATURATION = 26, COLOR = 27, LUMINOSITY = 28;

// A Porter-Duff mode is source (x + y backdrop alpha) + backdrop (z + w source alpha).
const vec4 PORTER_DUFF[PLUS + 1] = vec4[PLUS + 1](
    vec4(1, 0, 1, -1),  // src-over
    vec4(0, 0, 0, 0),   // clear
    vec4(1, 0, 0, 0),   // src
    vec4(0, 0, 1, 0),   // dst
    vec4(1, -1, 1, 0),  // dst-over
    vec4(0, 1, 0, 0),   // src-in
    vec4(0, 0, 0, 1),   // dst-in
    vec4(1, -1, 0, 0),  // src-out
    vec4(0, 0, 1, -1),  // dst-out
    vec4(0, 1, 1, -1),  // src-atop
    vec4(1, -1, 0, 1),  // dst-atop
    vec4(1, -1, 1, -1), // xor
    vec4(1, 0, 1, 0));  // plus

// Wider than what unpremultiplying can get wrong. Dividing by it gives the limits that the definition lists as cases.
const float HAIR = 1e-5;

vec3 hard_light(vec3 s, vec3 d) {
    return mix(1.0 - 2.0 * (1.0 - s) * (1.0 - d), 2.0 * s * d, lessThanEqual(s, vec3(0.5)));
}

vec3 soft_light(vec3 s, vec3 d) {
    vec3 lighter = mix(sqrt(d), ((16.0 * d - 12.0) * d + 4.0) * d, lessThanEqual(d, vec3(0.25)));
    return d + (2.0 * s - 1.0) * mix(lighter - d, d * (1.0 - d), lessThanEqual(s, vec3(0.5)));
}

vec3 dodge(vec3 s, vec3 d) {
    return clamp((d - HAIR) / max(1.0 - s, HAIR), 0.0, 1.0);
}

float lowest(vec3 c) {
    return min(c.r, min(c.g, c.b));
}

float highest(vec3 c) {
    return max(c.r, max(c.g, c.b));
}

float luminosity(vec3 c) {
    return dot(c, vec3(0.3, 0.59, 0.11));
}

// The luminosity is set afterwards, so only the spread of the channels matters here.
vec3 with_saturation_of(vec3 c, vec3 model) {
    float spread = highest(c) - lowest(c);
    return spread > HAIR ? c * ((highest(model) - lowest(model)) / spread) : vec3(0.0);
}

// Moves the colour along the grey axis, and then towards that axis until it is in range.
vec3 with_luminosity_of(vec3 c, vec3 model) {
    float own = luminosity(c), wanted = luminosity(model);
    float room = min(wanted / max(own - lowest(c), HAIR), max(1.0 - wanted, 0.0) / max(highest(c) - own, HAIR));
    return wanted + (c - own) * min(room, 1.0);
}

// The unpremultiplied colour where both are opaque.
vec3 overlap(int mode, vec3 s, vec3 d) {
    switch (mode) {
    case SCREEN: return s + d - s * d;
    case OVERLAY: return hard_light(d, s);
    case DARKEN: return min(s, d);
    case LIGHTEN: return max(s, d);
    case COLOR_DODGE: return dodge(s, d);
    case COLOR_BURN: return 1.0 - dodge(1.0 - s, 1.0 - d);
    case HARD_LIGHT: return hard_light(s, d);
    case SOFT_LIGHT: return soft_light(s, d);
    case DIFFERENCE: return abs(s - d);
    case EXCLUSION: return s + d - 2.0 * s * d;
    case HUE: return with_luminosity_of(with_saturation_of(s, d), d);
    case SATURATION: return with_luminosity_of(with_saturation_of(d, s), d);
    case COLOR: return with_luminosity_of(s, d);
    case LUMINOSITY: return with_luminosity_of(d, s);
    }
    return s * d;
}

// The result at full coverage. All three are premultiplied.
vec4 blend(int mode, vec4 s, vec4 d) {
    if (mode == MODULATE) return s * d;
    if (mode <= PLUS) {
        vec4 k = PORTER_DUFF[mode];
        return valid_pixel(s * (k.x + k.y * d.a) + d * (k.z + k.w * s.a));
    }
    vec4 both = vec4(overlap(mode, unpremultiplied(s), unpremultiplied(d)), 1.0) * (s.a * d.a);
    return valid_pixel(s * (1.0 - d.a) + d * (1.0 - s.a) + both);
}
