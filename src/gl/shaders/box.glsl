// The coverage of boxes and of their shadows, by the formulas that the CPU uses. A box is its left, top, right and
// bottom, and its radii go clockwise from the top left.

// How far a point lies beyond each corner's centre, outwards, along x and along y.
void beyond_corners(vec4 box, vec4 radii, vec2 p, out vec4 x, out vec4 y) {
    x = (p.x - box.xzzx) * vec4(-1.0, 1.0, 1.0, -1.0) + radii;
    y = (p.y - box.yyww) * vec4(-1.0, -1.0, 1.0, 1.0) + radii;
}

// The area that a pixel shares with the rectangle or, if that is less, how far it lies inside a corner's circle.
float box_coverage(vec4 box, vec4 radii, vec2 p) {
    const float smallest_radius = 0.5;
    vec2 sides = max(min(box.zw - p, 0.5) + min(p - box.xy, 0.5), 0.0);
    vec4 x, y;
    beyond_corners(box, radii, p, x, y);
    vec4 rounded = mix(vec4(1.0), max(radii + 0.5 - sqrt(x * x + y * y), 0.0), greaterThan(min(x, y), vec4(0.0)));
    rounded = mix(rounded, vec4(1.0), lessThan(radii, vec4(smallest_radius)));
    return min(sides.x * sides.y, min(min(rounded.x, rounded.y), min(rounded.z, rounded.w)));
}

const float SHADOW_REACH = 3.0; // sigmas
const int SHADOW_SLICES = 6;

// The share of a Gaussian that lies below each of two numbers of sigmas: exactly 0 and 1 beyond the reach.
vec2 gaussian_below(vec2 z) {
    z = clamp(z, -SHADOW_REACH, SHADOW_REACH);
    vec2 s = z * z;
    vec2 odd = 0.39818605 + s * (-6.4446608e-2 + s * (8.3861501e-3 + s * (-6.4986165e-4 + s * 2.1793587e-5)));
    return clamp(0.5 + z * odd, 0.0, 1.0);
}

// The blur of what lies between a corner's arc and the rectangle, summed in slices. Everything is in sigmas.
float blurred_sliver(vec2 beyond, float radius) {
    // The sliver is symmetric about its diagonal. On this side of that the arc is steep, so slices follow it well.
    float x = max(beyond.x, beyond.y), y = min(beyond.x, beyond.y);
    vec2 span = clamp(vec2(y - SHADOW_REACH, y + SHADOW_REACH), 0.0, radius);
    float thickness = (span.y - span.x) / float(SHADOW_SLICES), sum = 0.0;
    vec2 before = gaussian_below(vec2(radius - x, span.x - y));
    for (int slice = 0; slice < SHADOW_SLICES && thickness > 0.0; slice++) {
        float middle = span.x + thickness * (float(slice) + 0.5);
        float arc = sqrt(max((radius - middle) * (radius + middle), 0.0));
        vec2 here = gaussian_below(vec2(arc - x, middle + thickness * 0.5 - y));
        sum += (here.y - before.y) * (before.x - here.x);
        before.y = here.y;
    }
    return sum;
}

// A blurred rectangle is the product of two blurred spans. Each rounded corner takes its sliver away.
float blurred_box(vec4 box, vec4 radii, float sigma, vec2 p) {
    vec2 spans = gaussian_below((box.zw - p) / sigma) - gaussian_below((box.xy - p) / sigma);
    float coverage = spans.x * spans.y;
    vec4 x, y;
    beyond_corners(box, radii, p, x, y);
    for (int corner = 0; corner < 4 && sigma > 0.0; corner++) {
        vec2 beyond = vec2(x[corner], y[corner]) / sigma;
        if (min(beyond.x, beyond.y) > -SHADOW_REACH) coverage -= blurred_sliver(beyond, radii[corner] / sigma);
    }
    return clamp(coverage, 0.0, 1.0);
}
