// Blend modes and paints, against their definitions in double precision.
#include "base/array.h"
#include "cpu/easel.h"

static double channel_mode(lilt_blend mode, double s, double d) {
    switch (mode) {
    case LILT_BLEND_SCREEN: return s + d - s * d;
    case LILT_BLEND_OVERLAY: return channel_mode(LILT_BLEND_HARD_LIGHT, d, s);
    case LILT_BLEND_DARKEN: return fmin(s, d);
    case LILT_BLEND_LIGHTEN: return fmax(s, d);
    case LILT_BLEND_COLOR_DODGE: return d == 0 ? 0 : s == 1 ? 1 : fmin(1, d / (1 - s));
    case LILT_BLEND_COLOR_BURN: return d == 1 ? 1 : s == 0 ? 0 : 1 - fmin(1, (1 - d) / s);
    case LILT_BLEND_HARD_LIGHT: return s <= 0.5 ? 2 * s * d : channel_mode(LILT_BLEND_SCREEN, 2 * s - 1, d);
    case LILT_BLEND_SOFT_LIGHT:
        if (s <= 0.5) return d - (1 - 2 * s) * d * (1 - d);
        return d + (2 * s - 1) * ((d <= 0.25 ? ((16 * d - 12) * d + 4) * d : sqrt(d)) - d);
    case LILT_BLEND_DIFFERENCE: return fabs(s - d);
    case LILT_BLEND_EXCLUSION: return s + d - 2 * s * d;
    default: return s * d;
    }
}

static double lum(shade c) {
    return 0.3 * c.of[0] + 0.59 * c.of[1] + 0.11 * c.of[2];
}

static double least(shade c) {
    return fmin(c.of[0], fmin(c.of[1], c.of[2]));
}

static double greatest(shade c) {
    return fmax(c.of[0], fmax(c.of[1], c.of[2]));
}

static shade set_lum(shade c, double l) {
    double shift = l - lum(c);
    for (int i = 0; i < 3; i++) c.of[i] += shift;
    double low = least(c), high = greatest(c);
    for (int i = 0; i < 3; i++) {
        if (low < -1e-9) c.of[i] = l + (c.of[i] - l) * l / (l - low);
        if (high > 1 + 1e-9) c.of[i] = l + (c.of[i] - l) * (1 - l) / (high - l);
    }
    return c;
}

static shade set_sat(shade c, shade model) {
    double low = least(c), spread = greatest(c) - low;
    for (int i = 0; i < 3; i++) c.of[i] = spread > 0 ? (c.of[i] - low) * (greatest(model) - least(model)) / spread : 0;
    return c;
}

static shade overlap(lilt_blend mode, shade s, shade d) {
    if (mode == LILT_BLEND_HUE) return set_lum(set_sat(s, d), lum(d));
    if (mode == LILT_BLEND_SATURATION) return set_lum(set_sat(d, s), lum(d));
    if (mode == LILT_BLEND_COLOR) return set_lum(s, lum(d));
    if (mode == LILT_BLEND_LUMINOSITY) return set_lum(d, lum(s));
    for (int i = 0; i < 3; i++) s.of[i] = channel_mode(mode, s.of[i], d.of[i]);
    return s;
}

static shade blended(lilt_blend mode, shade s, double alpha, shade d) {
    shade both = overlap(mode, shade_unpremultiplied(s), shade_unpremultiplied(d)), result;
    double sa = s.of[3] * alpha, da = d.of[3];
    both.of[3] = 1;
    for (int i = 0; i < 4; i++) {
        double sc = s.of[i] * alpha, dc = d.of[i];
        const double simple[] = {
            [LILT_BLEND_SRC_OVER] = sc + dc * (1 - sa),
            [LILT_BLEND_CLEAR] = 0,
            [LILT_BLEND_SRC] = sc,
            [LILT_BLEND_DST] = dc,
            [LILT_BLEND_DST_OVER] = dc + sc * (1 - da),
            [LILT_BLEND_SRC_IN] = sc * da,
            [LILT_BLEND_DST_IN] = dc * sa,
            [LILT_BLEND_SRC_OUT] = sc * (1 - da),
            [LILT_BLEND_DST_OUT] = dc * (1 - sa),
            [LILT_BLEND_SRC_ATOP] = sc * da + dc * (1 - sa),
            [LILT_BLEND_DST_ATOP] = dc * sa + sc * (1 - da),
            [LILT_BLEND_XOR] = sc * (1 - da) + dc * (1 - sa),
            [LILT_BLEND_PLUS] = fmin(sc + dc, 1),
            [LILT_BLEND_MODULATE] = sc * dc,
        };
        result.of[i] = mode < COUNT_OF(simple) ? simple[mode] : sc * (1 - da) + dc * (1 - sa) + sa * da * both.of[i];
    }
    return result;
}

static void every_mode_through_partial_coverage(easel *e) {
    enum { WIDTH = 300, HEIGHT = 3 };
    static const double coverage[HEIGHT] = {1, 0.25, 0};
    dice d = {1};
    uint32_t sources[WIDTH * HEIGHT], backdrops[WIDTH * HEIGHT];
    for (int round = 0; round < 2 * (LILT_BLEND_LUMINOSITY + 1); round++) {
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            sources[i] = random_pixel(&d);
            backdrops[i] = random_pixel(&d);
        }
        draw_item items[] = {image_item(e, backdrops, WIDTH, HEIGHT), image_item(e, sources, WIDTH, HEIGHT)};
        items[1].blend = (uint8_t)(round / 2);
        items[1].alpha = round % 2 ? 0.6f : 1;
        items[1].as.box.bounds.bottom = 1.25f;
        easel_draw(e, WIDTH, HEIGHT, 0, items, 2);
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            shade before = shade_of(backdrops[i]),
                  after = blended(items[1].blend, shade_of(sources[i]), items[1].alpha, before);
            assert_shade(easel_pixel(e, i % WIDTH, i / WIDTH), shade_mix(before, after, coverage[i / WIDTH]), 1.5);
        }
    }
}

static double spread_of(double t, lilt_spread spread) {
    if (spread == LILT_SPREAD_REPEAT) return t - floor(t);
    return spread == LILT_SPREAD_REFLECT ? fabs(remainder(t, 2)) : clamp_double(t, 0, 1);
}

// NaN where nothing is painted.
static double gradient_position(const draw_paint *paint, double x, double y) {
    if (paint->type == LILT_PAINT_LINEAR) return x;
    if (paint->type == LILT_PAINT_SWEEP)
        return (spread_of(atan2(y, x) / (2 * PI), LILT_SPREAD_REPEAT) - paint->start) / (paint->end - paint->start);
    double r = paint->start_radius, growth = paint->end_radius - r, distance = paint->distance;
    double a = distance * distance - growth * growth, b = x * distance + r * growth, c = x * x + y * y - r * r,
           best = NAN;
    for (int sign = -1; sign <= 1; sign += 2) {
        double t = a == 0 ? c / (2 * b) : (b + sign * sqrt(b * b - a * c)) / a;
        if (r + t * growth >= 0) best = fmax(best, t);
    }
    return best;
}

static void gradients(easel *e) {
    enum { SIDE = 40 };
    uint32_t greys[256];
    for (uint32_t i = 0; i < 256; i++) greys[i] = 0xff000000 | i * 0x010101;
    dice d = {2};
    for (int round = 0; round < 180; round++) {
        draw_ramp ramp = {0, 256, true, greys, .stop_offsets = {0, 1}, .stop_colors = {greys[0], greys[255]}};
        if (round % 5 == 1) ramp.stop_count = 2;
        if (round % 5 == 2) ramp = (draw_ramp){0, 256, true, greys, 3, {0, 0.2f, 1}, {greys[0], greys[51], greys[255]}};
        // Eighths make the special cases: equal radii, one centre, and a focus on the circle.
        draw_paint paint = {.type = round % 3,
                            .to_paint = {0.05, 0.01, -0.02, 0.06, -0.613, -1.307},
                            .spread = round / 3 % 3,
                            .ramp = &ramp,
                            .distance = (float)dice_index(&d, 4) / 4,
                            .start_radius = (float)dice_index(&d, 4) / 4,
                            .end_radius = (float)dice_index(&d, 4) / 4,
                            .start = (float)dice_between(&d, -0.2, 0.4),
                            .end = (float)dice_between(&d, 0.5, 1.2)};
        draw_item item = box_item(rect_at(0, 0, SIDE, SIDE), 0);
        item.paint = &paint;
        easel_draw(e, SIDE, SIDE, 0, &item, 1);
        int wrong = 0;
        for (int i = 0; i < SIDE * SIDE; i++) {
            int x = i % SIDE, y = i / SIDE;
            point p = matrix_apply(paint.to_paint, (point){(float)x + 0.5f, (float)y + 0.5f});
            double t = gradient_position(&paint, p.x, p.y);
            // Near the horizon of a cone, many periods pass within the rounding of the point.
            if (fabs(t) > 50) continue;
            uint32_t expected = isnan(t) ? 0 : greys[lround(spread_of(t, paint.spread) * 255)];
            wrong += pixel_distance(easel_pixel(e, x, y), expected) > 1;
        }
        // A pixel on a seam may fall on either side of it.
        assert_in_range(wrong, 0, 3);
    }
}

static double tap_weight(draw_sampling sampling, double distance) {
    double t = fabs(distance);
    if (sampling == DRAW_NEAREST) return t < 0.5;
    if (sampling == DRAW_BILINEAR) return fmax(1 - t, 0);
    if (t < 1) return (7 * t * t * t - 12 * t * t + 16.0 / 3) / 6;
    return t < 2 ? (-7.0 / 3 * t * t * t + 12 * t * t - 20 * t + 32.0 / 3) / 6 : 0;
}

// Negative where there is no texel.
static int texel_index(int i, int size, lilt_spread spread) {
    if (spread == LILT_SPREAD_DECAL) return i < size ? i : -1;
    return (int)(spread_of((i + 0.5) / size, spread) * size - 0.25);
}

static shade sampled(const draw_paint *paint, point p) {
    const draw_image *image = paint->image;
    shade sum = {0};
    for (int y = floor_int(p.y) - 2; y <= floor_int(p.y) + 2; y++) {
        for (int x = floor_int(p.x) - 2; x <= floor_int(p.x) + 2; x++) {
            int column = texel_index(x, image->width, paint->spread),
                row = texel_index(y, image->height, paint->spread_y);
            if (column < 0 || row < 0) continue;
            double weight = tap_weight(paint->sampling, x + 0.5 - p.x) * tap_weight(paint->sampling, y + 0.5 - p.y);
            sum = shade_add(sum, shade_of(image->pixels[row * image->width + column]), weight);
        }
    }
    return shade_clamped(sum);
}

static void images(easel *e) {
    enum { SIDE = 36, WIDTH = 49, HEIGHT = 7 };
    uint32_t texels[WIDTH * HEIGHT];
    dice d = {3};
    for (int i = 0; i < WIDTH * HEIGHT; i++) texels[i] = random_pixel(&d);
    const matrix placings[] = {{1.25, 0.25, -0.5, 0.75, -3.0625, -14.0625},
                               matrix_translation(-15, -9),
                               {0.625, 0, 0, 0.25, 1.53125, -0.53125},
                               {1.25, 0, 0, 0.25, -9.0625, -0.53125}};
    for (size_t round = 0; round < 12 * COUNT_OF(placings); round++) {
        draw_paint paint = *image_item(e, texels, WIDTH, HEIGHT).paint;
        paint.to_paint = placings[round / 12];
        paint.sampling = round % 3;
        paint.spread = round / 3 % 4;
        paint.spread_y = paint.spread <= LILT_SPREAD_REPEAT ? paint.spread : (lilt_spread)dice_index(&d, 4);
        draw_item item = box_item(rect_at(0, 0, SIDE, SIDE), 0);
        item.paint = &paint;
        easel_draw(e, SIDE, SIDE, 0, &item, 1);
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                point p = matrix_apply(paint.to_paint, (point){(float)x + 0.5f, (float)y + 0.5f});
                assert_shade(easel_pixel(e, x, y), sampled(&paint, p), 1.1);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        easel_test(every_mode_through_partial_coverage),
        easel_test(gradients),
        easel_test(images),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
