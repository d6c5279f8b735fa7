#include "render/paint.h"

#include "base/hash.h"
#include "draw/ramp.h"
#include "draw/reduce.h"
#include "render/resolve.h"

enum { SMALLEST_RAMP = 256, LARGEST_RAMP = 4096, HARD_STOP_DETAIL = 4 };

static const brush no_brush = {0};

static brush brush_of(emitter *e, const draw_paint *paint, float alpha) {
    draw_paint *kept = emitter_allocate(e, sizeof *kept);
    if (!kept) return no_brush;
    *kept = *paint;
    return (brush){.paint = kept, .alpha = alpha};
}

// From the unit square to a rectangle.
static matrix onto(rect r) {
    return (matrix){r.right - r.left, 0, 0, r.bottom - r.top, r.left, r.top};
}

// About an entry for each pixel of the gradient's length, and more where a stop's exact place shows.
static int ramp_size(const compound *gradient, double pixels) {
    const float *offsets = compound_numbers(gradient) + GRADIENT_OFFSETS;
    bool has_hard_stop = false;
    for (uint32_t i = 1; i < gradient->color_count; i++) has_hard_stop |= (offsets[i] - offsets[i - 1]) * pixels < 16;
    int size = SMALLEST_RAMP;
    while (size < LARGEST_RAMP && size < pixels * (has_hard_stop ? HARD_STOP_DETAIL : 1)) size *= 2;
    return size;
}

static const draw_ramp *ramp_of(emitter *e, const ink *i, ink_owner owner, double pixels) {
    const compound *gradient = i->source;
    ramp_stops stops = {.offsets = compound_numbers(gradient) + GRADIENT_OFFSETS,
                        .colors = compound_colors(gradient),
                        .count = gradient->color_count,
                        .premultiplied = compound_tags(gradient)[GRADIENT_PREMULTIPLIED]};
    bool uses_current = value_has_current_color((value){.kind = VALUE_COMPOUND, .compound = (compound *)gradient});
    if (uses_current) stops.current_color = owner.current_color;
    uint64_t version = hash_bytes((uint64_t)stops.current_color << 1 | stops.premultiplied, stops.offsets,
                                  stops.count * sizeof(float));
    version = hash_bytes(version, stops.colors, stops.count * sizeof(uint32_t));

    int size = ramp_size(gradient, pixels);
    bool moves = i->moves || (uses_current && owner.current_color_moves);
    shelf s = {moves ? NULL : owner.products, {owner.ramp_slot, (uint32_t)size, version}};
    const draw_ramp *found = shelf_find(e, s);
    if (found) return found;
    uint64_t id;
    void *memory = shelf_allocate(e, s, ramp_bytes(size), &id);
    return memory ? ramp_build(stops, size, id, memory) : NULL;
}

// Takes `from` to the origin and `direction` to 1, 0.
static matrix along(double from_x, double from_y, double dx, double dy) {
    double scale = 1 / (dx * dx + dy * dy);
    return matrix_multiply((matrix){dx * scale, -dy * scale, dy * scale, dx * scale, 0, 0},
                           matrix_translation(-from_x, -from_y));
}

// Fills in the paint's geometry in the gradient's own coordinates, and returns its length there: 0 if it has none.
static double shape_gradient(const float *n, draw_paint *paint, double sweep_radius) {
    double dx = (double)n[GRADIENT_END_X] - n[GRADIENT_START_X], dy = (double)n[GRADIENT_END_Y] - n[GRADIENT_START_Y];
    double distance = sqrt(dx * dx + dy * dy), start = n[GRADIENT_START], end = n[GRADIENT_END];
    if (paint->type == LILT_PAINT_LINEAR) {
        paint->to_paint = along(n[GRADIENT_START_X], n[GRADIENT_START_Y], dx, dy);
        return distance;
    }
    if (paint->type == LILT_PAINT_SWEEP) {
        paint->to_paint = matrix_translation(-n[GRADIENT_END_X], -n[GRADIENT_END_Y]);
        paint->start = (float)(start / 360);
        paint->end = (float)(end / 360);
        return radians(fabs(end - start)) * sweep_radius;
    }
    double length = distance + fabs(end - start); // the unit, which keeps the back ends' floats near 1
    paint->to_paint =
        distance > 0 ? along(n[GRADIENT_START_X], n[GRADIENT_START_Y], dx * length / distance, dy * length / distance)
                     : along(n[GRADIENT_START_X], n[GRADIENT_START_Y], length, 0);
    paint->distance = (float)(distance / length);
    paint->start_radius = (float)(start / length);
    paint->end_radius = (float)(end / length);
    return length;
}

static brush gradient_brush(emitter *e, const place *p, const ink *i, ink_owner owner) {
    const compound *gradient = i->source;
    const uint8_t *tags = compound_tags(gradient);
    const float *n = compound_numbers(gradient);
    matrix to_device = p->to_device, from_device;
    if (tags[GRADIENT_UNITS] == LILT_UNITS_BOX)
        to_device = matrix_multiply(to_device, onto(node_box(e->tree, owner.node)));
    to_device = matrix_multiply(to_device, matrix_of_numbers(n + GRADIENT_TRANSFORM));
    if (!matrix_invert(to_device, &from_device)) return no_brush;

    double scale = matrix_largest_scale(to_device), sweep_radius = 0;
    draw_paint paint = {.type = tags[GRADIENT_TYPE], .spread = tags[GRADIENT_SPREAD]};
    if (paint.type == LILT_PAINT_SWEEP) {
        rect box = matrix_apply_rect(p->to_device, node_box(e->tree, owner.node));
        sweep_radius = max_double(max_double(box.right - box.left, box.bottom - box.top), 1) / scale;
    }
    double length = shape_gradient(n, &paint, sweep_radius);
    float alpha = i->opacity * p->alpha;
    if (!(length > 0))
        return solid_brush(compound_colors(gradient)[gradient->color_count - 1], owner.current_color, alpha);
    paint.to_paint = matrix_multiply(paint.to_paint, from_device);
    paint.ramp = ramp_of(e, i, owner, length * scale);
    return paint.ramp ? brush_of(e, &paint, alpha) : no_brush;
}

// A reduction's level counts half octaves. It is made from the nearest whole octaves above it, which are kept too.
static const draw_image *reduced(emitter *e, resource *r, int across, int down) {
    if (!across && !down) return &r->image;
    shelf s = {&r->products, {.variant = (uint32_t)(across << 8 | down)}};
    const draw_image *found = shelf_find(e, s);
    if (found) return found;
    const draw_image *larger = reduced(e, r, max_int(across - 1, 0) & ~1, max_int(down - 1, 0) & ~1);
    if (!larger) return NULL;
    int width = max_int(1, (int)lrint(r->image.width * exp2(-across / 2.0)));
    int height = max_int(1, (int)lrint(r->image.height * exp2(-down / 2.0)));
    void *scratch = emitter_allocate(e, reduce_scratch_bytes(larger));
    uint64_t id;
    void *memory = scratch ? shelf_allocate(e, s, reduce_bytes(width, height), &id) : NULL;
    return memory ? reduce_image(larger, width, height, id, memory, scratch) : NULL;
}

static int reduction_level(double pixels, int texels) {
    return (int)lrint(2 * log2(clamp_double(texels / pixels, 1, texels)));
}

brush image_brush(emitter *e, resource *image, matrix to_device, rect frame, image_style how) {
    matrix m = matrix_multiply(to_device, onto(frame));
    draw_paint paint = {
        .type = LILT_PAINT_IMAGE, .spread = how.spread_x, .spread_y = how.spread_y, .image = &image->image};
    if (!matrix_invert(m, &paint.to_paint)) return no_brush;
    paint.sampling = how.sampling == SAMPLING_NEAREST ? DRAW_NEAREST
                     : how.sampling == SAMPLING_CUBIC ? DRAW_CUBIC
                                                      : DRAW_BILINEAR;
    if (paint.sampling != DRAW_NEAREST)
        paint.image = reduced(e, image, reduction_level(hypot(m.a, m.b), image->image.width),
                              reduction_level(hypot(m.c, m.d), image->image.height));
    if (!paint.image) return no_brush;
    paint.to_paint = matrix_multiply(matrix_scaling(paint.image->width, paint.image->height), paint.to_paint);
    return brush_of(e, &paint, how.alpha);
}

static brush image_paint_brush(emitter *e, const place *p, const ink *i, render_node *node) {
    resource *image = resource_find_image(&e->tree->resources, compound_words(i->source)[IMAGE_RESOURCE]);
    if (!image) return no_brush;
    const uint8_t *tags = compound_tags(i->source);
    const float *n = compound_numbers(i->source);
    float width = (float)image->image.width, height = (float)image->image.height;
    rect frame = rect_of_numbers(n + IMAGE_RECT);
    matrix to_device = matrix_multiply(p->to_device, matrix_of_numbers(n + IMAGE_TRANSFORM));
    if (!rect_has_area(frame)) {
        frame = rect_at(0, 0, width, height);
    } else if (tags[IMAGE_UNITS] == LILT_UNITS_BOX) {
        // The rectangle alone is in box units, so that the fit keeps the picture's proportions.
        frame = matrix_apply_rect(onto(node_box(e->tree, node)), frame);
    }
    image_style how = {SAMPLING_SMOOTH, tags[IMAGE_SPREAD_X], tags[IMAGE_SPREAD_Y], i->opacity * p->alpha};
    return image_brush(e, image, to_device, fit_rect(tags[IMAGE_FIT], width, height, frame), how);
}

brush source_brush(emitter *e, const place *p, const ink *i, ink_owner owner) {
    return i->source->kind == COMPOUND_IMAGE ? image_paint_brush(e, p, i, owner.node) : gradient_brush(e, p, i, owner);
}
