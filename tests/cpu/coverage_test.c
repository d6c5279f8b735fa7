// Every kind of coverage, against slow references in double precision.
#include <float.h>
#include <stdlib.h>

#include "base/array.h"
#include "cpu/easel.h"

static double coverage_at(const easel *e, int x, int y) {
    return (easel_pixel(e, x, y) >> 24) / 255.0;
}

// The integral of clamp(t, 0, 1).
static double ramp_integral(double t) {
    return t <= 0 ? 0 : t < 1 ? t * t / 2 : t - 0.5;
}

// Adds to each pixel the signed area of it that lies below the edge.
static void add_edge(double *areas, int width, int height, const double from[2], const double to[2]) {
    double low = fmax(fmin(from[0], to[0]), 0), high = fmin(fmax(from[0], to[0]), width);
    if (low >= high) return;
    double slope = (to[1] - from[1]) / (to[0] - from[0]), sign = to[0] > from[0] ? 1 : -1;
    for (int x = (int)low; x < high; x++) {
        double left = fmax(low, x), right = fmin(high, x + 1);
        double y0 = from[1] + (left - from[0]) * slope, y1 = from[1] + (right - from[0]) * slope;
        for (int y = 0; y < height; y++) {
            double a = y + 1 - y0, b = y + 1 - y1;
            bool level = fabs(a - b) < 1e-6 || fmin(a, b) >= 1;
            double mean = level ? clamp_double(a, 0, 1) : (ramp_integral(a) - ramp_integral(b)) / (a - b);
            areas[y * width + x] += sign * (right - left) * mean;
        }
    }
}

static void check_polygon(easel *e, int width, int height, const point *points, size_t count, matrix m, bool even_odd,
                          double levels) {
    double *areas = calloc((size_t)width * height, sizeof *areas);
    for (size_t i = 0; i < count; i++) {
        point p = points[i], q = points[(i + 1) % count];
        add_edge(areas, width, height, (double[]){m.a * p.x + m.c * p.y + m.e, m.b * p.x + m.d * p.y + m.f},
                 (double[]){m.a * q.x + m.c * q.y + m.e, m.b * q.x + m.d * q.y + m.f});
    }
    draw_item item = polygon_item(e, points, count, m);
    item.even_odd = even_odd;
    easel_draw(e, width, height, 0, &item, 1);
    double worst = 0;
    for (int i = 0; i < width * height; i++) {
        double expected = even_odd ? fabs(remainder(areas[i], 2)) : fmin(fabs(areas[i]), 1);
        worst = max_double(worst, fabs(coverage_at(e, i % width, i / width) - expected));
    }
    free(areas);
    assert_near(worst * 255, 0, levels);
}

static float random_coordinate(dice *d, int size, double beyond) {
    double v = dice_chance(d, 0.7) ? dice_between(d, 0, size) : dice_between(d, -beyond, size + beyond);
    return (float)(dice_chance(d, 0.3) ? round(v) : v);
}

static void check_random_polygon(easel *e, dice *d, int width, int height, double beyond, double levels) {
    point points[40];
    size_t count = 3 + (size_t)dice_index(d, dice_chance(d, 0.8) ? 6 : COUNT_OF(points) - 3);
    for (size_t i = 0; i < count; i++) {
        points[i] = (point){random_coordinate(d, width, beyond), random_coordinate(d, height, beyond)};
        if (i && dice_chance(d, 0.15)) points[i].x = points[i - 1].x + (float)dice_index(d, 3) / 512;
        if (i && dice_chance(d, 0.15)) points[i].y = points[i - 1].y + (float)dice_index(d, 3) / 512;
    }
    check_polygon(e, width, height, points, count, MATRIX_IDENTITY, dice_chance(d, 0.5), levels);
}

static void random_polygons(easel *e) {
    static const double beyond[] = {0, 20, 600, 2e4, 1e6, 1e9};
    dice d = {1};
    for (int i = 0; i < 600; i++)
        check_random_polygon(e, &d, 1 + dice_index(&d, 70), 1 + dice_index(&d, 70), beyond[i % COUNT_OF(beyond)], 2);
}

static void largest_surfaces(easel *e) {
    dice d = {2};
    for (int i = 0; i < 3; i++) {
        check_random_polygon(e, &d, 16384 - i, 5 + i, 300, 2);
        check_random_polygon(e, &d, 5 + i, 16384 - i, 300, 2);
    }
}

static void transformed_polygons(easel *e) {
    dice d = {3};
    for (int i = 0; i < 100; i++) {
        double size = pow(10, dice_between(&d, -6, 6)), away = i % 2 ? 1e5 * size : 0;
        point points[6];
        for (size_t k = 0; k < COUNT_OF(points); k++)
            points[k] = (point){(float)dice_between(&d, -size, size), (float)(away + dice_between(&d, -size, size))};
        matrix m = matrix_multiply(matrix_rotation(dice_between(&d, 0, 360)), matrix_scaling(20 / size, 30 / size));
        m = matrix_multiply(matrix_multiply(matrix_translation(32, 32), m), matrix_translation(0, -away));
        check_polygon(e, 64, 64, points, COUNT_OF(points), m, false, 2);
    }
}

static void deep_windings(easel *e) {
    static const point square[] = {{2, 2}, {12, 3}, {11, 12}, {3, 11}};
    static const int depths[] = {15, 16, 32, 33, 256, 1024, 65536};
    for (size_t i = 0; i < COUNT_OF(depths); i++) {
        size_t count = (size_t)depths[i] * 4;
        point *points = malloc(count * sizeof *points);
        for (size_t k = 0; k < count; k++) points[k] = square[k % 4];
        draw_item item = polygon_item(e, points, count, MATRIX_IDENTITY);
        free(points);
        easel_draw(e, 15, 15, 0, &item, 1);
        assert_int_equal(easel_pixel(e, 7, 7), UINT32_MAX);
        assert_int_equal(easel_pixel(e, 7, 13), 0);
        item.even_odd = true;
        easel_draw(e, 15, 15, 0, &item, 1);
        assert_int_equal(easel_pixel(e, 7, 7), depths[i] % 2 ? UINT32_MAX : 0);
    }
}

static void wild_numbers(easel *e) {
    static const float wild[] = {NAN, INFINITY, -INFINITY, FLT_MAX, -FLT_MAX, 1e30f, -3e9f, 1e-40f, 0, 1, 7.5f, 20};
    dice d = {4};
    for (int i = 0; i < 1000; i++) {
        float v[12];
        for (size_t k = 0; k < COUNT_OF(v); k++)
            v[k] = dice_chance(&d, 0.2) ? wild[dice_index(&d, COUNT_OF(wild))] : (float)dice_between(&d, -2, 20);
        point points[] = {{v[0], v[1]}, {v[2], v[3]}, {v[4], v[5]}};
        matrix m = {v[6], v[7], v[8], v[9], v[10], v[11]};
        draw_item box = box_item((rect){v[0], v[1], v[2], v[3]}, v[4]), ring = box, shadow = box;
        draw_box other = box_item((rect){v[5], v[6], v[7], v[8]}, v[9]).as.box;
        ring.kind = DRAW_RING;
        ring.as.ring.inner = other;
        shadow.kind = DRAW_SHADOW;
        shadow.as.shadow = &(draw_shadow){m, box.as.box, other, v[5], i % 2};
        draw_item items[] = {polygon_item(e, points, 3, m), line_item(e, points, 3, v[11]), box, ring, shadow};
        items[1].as.centre_line.transform = m;
        for (size_t k = 0; k < COUNT_OF(items); k++) items[k].bounds = (pixel_rect){1, 1, 18, 18};
        easel_draw(e, 19, 19, 0, items, COUNT_OF(items));
        for (int k = 0; k < 19; k++)
            assert_false(easel_pixel(e, k, 0) | easel_pixel(e, k, 18) | easel_pixel(e, 0, k) | easel_pixel(e, 18, k));
    }
    // Nothing was left behind in the cells.
    check_random_polygon(e, &d, 19, 19, 0, 2);

    draw_item vast = polygon_item(e, (point[]){{-1, -1}, {1, -1}, {0, 1}}, 3, matrix_scaling(1e200, 1e200));
    easel_draw(e, 9, 9, 0, &vast, 1);
    assert_int_equal(easel_pixel(e, 4, 4), UINT32_MAX);
}

static bool box_holds(const draw_box *box, double x, double y) {
    rect b = box->bounds;
    if (x < b.left || x > b.right || y < b.top || y > b.bottom) return false;
    for (int corner = 0; corner < 4; corner++) {
        double r = box->radii[corner];
        double across = r - (corner % 3 ? b.right - x : x - b.left), down = r - (corner < 2 ? y - b.top : b.bottom - y);
        if (across > 0 && down > 0 && across * across + down * down > r * r) return false;
    }
    return true;
}

static double box_area_in_pixel(const draw_box *box, int x, int y) {
    enum { SAMPLES = 233, GOLDEN_STEP = 144 };
    rect shared = rect_intersect(box->bounds, rect_at((float)x, (float)y, 1, 1));
    if (!rect_has_area(shared)) return 0;
    double width = shared.right - shared.left, height = shared.bottom - shared.top;
    if (box_holds(box, x, y) && box_holds(box, x + 1, y) && box_holds(box, x, y + 1) && box_holds(box, x + 1, y + 1))
        return 1;
    int inside = 0;
    for (int i = 0; i < SAMPLES; i++)
        inside += box_holds(box, shared.left + width * (i + 0.5) / SAMPLES,
                            shared.top + height * (i * GOLDEN_STEP % SAMPLES + 0.5) / SAMPLES);
    return width * height * inside / SAMPLES;
}

static draw_box random_box(dice *d, double largest) {
    float width = (float)dice_between(d, 0, largest), height = (float)dice_between(d, 0, largest);
    float most = min_float(width, height) / 2;
    draw_box box =
        box_item(rect_at((float)dice_between(d, -2, 9), (float)dice_between(d, -2, 9), width, height), most).as.box;
    if (dice_chance(d, 0.6)) {
        for (int corner = 0; corner < 4; corner++)
            box.radii[corner] = dice_chance(d, 0.3) ? 0 : most * (float)dice_between(d, 0, 1);
    }
    return box;
}

static void boxes_and_rings(easel *e) {
    static const double sizes[] = {1, 4, 30, 90};
    dice d = {5};
    for (int i = 0; i < 120; i++) {
        draw_item item = box_item(RECT_NONE, 0);
        draw_box box = item.as.box = random_box(&d, sizes[i % 4]), hole = {0};
        if (i % 3 == 0 && i % 4 > 1) {
            float border = (float)dice_between(&d, 0.2, 5);
            hole.bounds = rect_grow(box.bounds, -border, -border);
            for (int corner = 0; corner < 4; corner++) hole.radii[corner] = max_float(box.radii[corner] - border, 0);
            item.kind = DRAW_RING;
            item.as.ring.inner = hole;
        }
        int side = (int)sizes[i % 4] + 10;
        easel_draw(e, side, side, 0, &item, 1);
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++)
                assert_near(coverage_at(e, x, y), box_area_in_pixel(&box, x, y) - box_area_in_pixel(&hole, x, y), 0.2);
        }
    }
}

static void sharp_boxes_are_exact(easel *e) {
    dice d = {6};
    for (int i = 0; i < 60; i++) {
        rect r = random_box(&d, i % 2 ? 1.5 : 40).bounds;
        draw_item item = box_item(i % 3 ? r : rect_of_pixels(rect_pixels(r)), 0);
        easel_draw(e, 45, 45, 0, &item, 1);
        for (int k = 0; k < 45 * 45; k++)
            assert_near(coverage_at(e, k % 45, k / 45), box_area_in_pixel(&item.as.box, k % 45, k / 45), 0.51 / 255);
    }
}

static double distance_to_segment(point a, point b, double x, double y) {
    double dx = (double)b.x - a.x, dy = (double)b.y - a.y, squared = dx * dx + dy * dy;
    double t = squared > 0 ? clamp_double(((x - a.x) * dx + (y - a.y) * dy) / squared, 0, 1) : 0;
    return hypot(x - a.x - t * dx, y - a.y - t * dy);
}

static void centre_lines(easel *e) {
    enum { SIDE = 75 };
    dice d = {7};
    for (int i = 0; i < 60; i++) {
        point points[5];
        size_t count = 1 + (size_t)dice_index(&d, COUNT_OF(points));
        for (size_t k = 0; k < count; k++)
            points[k] = (point){random_coordinate(&d, SIDE, 900), random_coordinate(&d, SIDE, 900)};
        float width = (float)dice_between(&d, 0.1, i % 2 ? 1 : 30);
        draw_item item = line_item(e, points, count, width);
        easel_draw(e, SIDE, SIDE, 0, &item, 1);
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                double nearest = INFINITY;
                for (size_t k = 0; k < count; k++)
                    nearest = fmin(nearest, distance_to_segment(points[k - (k > 0)], points[k], x + 0.5, y + 0.5));
                assert_near(coverage_at(e, x, y), clamp_double(width / 2 + 0.5 - nearest, 0, fmin(width, 1)),
                            1.0 / 255);
            }
        }
    }
}

static double blurred_box_at(const draw_box *box, double sigma, double x, double y) {
    enum { SLICES = 200 };
    rect b = box->bounds;
    double unit = 1 / sqrt(2 * (sigma * sigma + 1.0 / 12)), thickness = (b.bottom - b.top) / SLICES, sum = 0;
    for (int i = 0; i < SLICES; i++) {
        double top = b.top + i * thickness, middle = top + thickness / 2, insets[4];
        for (int corner = 0; corner < 4; corner++) {
            double r = box->radii[corner], down = fmax(r - (corner < 2 ? middle - b.top : b.bottom - middle), 0);
            insets[corner] = r - sqrt(r * r - down * down);
        }
        sum += (erf((top + thickness - y) * unit) - erf((top - y) * unit)) *
               (erf((b.right - insets[1] - insets[2] - x) * unit) - erf((b.left + insets[0] + insets[3] - x) * unit));
    }
    return sum / 4;
}

static void shadows(easel *e) {
    enum { SIDE = 100 };
    dice d = {8};
    for (int i = 0; i < 40; i++) {
        draw_shadow shadow = {matrix_translation(15, 15),
                              random_box(&d, 70),
                              {rect_at(0, 0, 50, 40), {0}},
                              (float)dice_between(&d, 0.5, i % 2 ? 3 : 15),
                              i % 3 == 0};
        draw_item item = box_item(RECT_NONE, 0);
        item.kind = DRAW_SHADOW;
        item.as.shadow = &shadow;
        bool transposed = i % 4 > 1;
        if (transposed) shadow.transform = (matrix){0, 1, 1, 0, 15, 15};
        easel_draw(e, SIDE, SIDE, 0, &item, 1);
        for (int k = 0; k < 200; k++) {
            int x = dice_index(&d, SIDE), y = dice_index(&d, SIDE);
            double blurred = blurred_box_at(&shadow.box, shadow.sigma, x - 14.5, y - 14.5);
            bool shown = box_holds(&shadow.edge, x - 14.5, y - 14.5) == shadow.inset;
            assert_near(transposed ? coverage_at(e, y, x) : coverage_at(e, x, y),
                        shown * (shadow.inset ? 1 - blurred : blurred), 4.0 / 255);
        }
    }
}

static void glyph_masks(easel *e) {
    enum { WIDTH = 13, HEIGHT = 9, LEFT = 5, TOP = -2 };
    uint8_t bytes[DRAW_MASK_SLACK + WIDTH * HEIGHT + DRAW_MASK_SLACK], *coverage = bytes + DRAW_MASK_SLACK;
    for (size_t i = 0; i < sizeof bytes; i++) bytes[i] = 0xff;
    draw_item shape = polygon_item(e, (point[]){{1, 0}, {13, 4.5f}, {0, 9}}, 3, MATRIX_IDENTITY), text = shape;
    assert_true(e->backend->cover(e->backend, shape.as.outline.shape, MATRIX_IDENTITY, WIDTH, HEIGHT, coverage));
    text.kind = DRAW_GLYPHS;
    text.as.glyphs.items = &(draw_glyph){&(draw_mask){0, WIDTH, HEIGHT, coverage}, LEFT, TOP};
    text.as.glyphs.count = 1;
    shape.as.outline.transform = matrix_translation(LEFT, TOP + 20);
    easel_draw(e, 30, 40, 0, (draw_item[]){text, shape}, 2);
    assert_int_equal(easel_pixel(e, 9, 2), UINT32_MAX);
    for (int k = 0; k < 30 * 15; k++)
        assert_int_equal(easel_pixel(e, k % 30, k / 30), easel_pixel(e, k % 30, k / 30 + 20));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        easel_test(random_polygons),       easel_test(largest_surfaces), easel_test(transformed_polygons),
        easel_test(deep_windings),         easel_test(wild_numbers),     easel_test(boxes_and_rings),
        easel_test(sharp_boxes_are_exact), easel_test(centre_lines),     easel_test(shadows),
        easel_test(glyph_masks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
