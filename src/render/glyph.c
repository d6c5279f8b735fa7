#include "render/glyph.h"

#include <string.h>

#include "base/hash.h"
#include "render/glyph_run.h"
#include "render/paint.h"
#include "render/rounded.h"

enum {
    LARGEST_MASKED_SIZE = 128, // device pixels to the em
    LARGEST_MASK = 1024,
};

static const float mask_tolerance = 0.025f; // pixels: a mask is made once, so it can afford to be fine

typedef struct {
    draw_mask mask;
    int32_t left, top; // from the pixel that holds the glyph's origin
} glyph_mask;

rect run_bounds(const resource_table *resources, const compound *glyphs, bool *layered) {
    glyph_run run = run_of(glyphs);
    rect bounds = RECT_NONE;
    for (size_t i = 0; i < run.count; i++) {
        const resource *glyph = resource_find_glyph(resources, run.ids[i]);
        if (!glyph) continue;
        bounds = rect_union(bounds, matrix_apply_rect(glyph_transform(run, i), glyph->bounds));
        *layered |= glyph->glyph->kind == COMPOUND_LAYERED_GLYPH;
    }
    return bounds;
}

static bool flatten(emitter *e, const compound *path, flatten_options options) {
    return emitter_check(e, polyline_flatten(&e->flat, compound_path(path), options));
}

static const glyph_mask *build_mask(emitter *e, const resource *glyph, matrix to_pixels, shelf s) {
    if (!flatten(e, glyph->glyph, (flatten_options){.tolerance = mask_tolerance / (float)to_pixels.a})) return NULL;
    const outline *polygon = shelve_outline(e, NO_SHELF, polyline_of(&e->flat));
    if (!polygon) return NULL;
    pixel_rect box = polygon->count ? device_bounds(to_pixels, polygon->bounds, 0) : (pixel_rect){0};
    int32_t width = box.right - box.left, height = box.bottom - box.top;
    size_t area = (size_t)width * (size_t)height, size = area + 2 * DRAW_MASK_SLACK;

    // It is covered in scratch first, so that a failure leaves nothing wrong on the shelf.
    uint8_t *scratch = emitter_allocate(e, size);
    if (!scratch) return NULL;
    memset(scratch, 0, size);
    backend *back = e->tree->backend;
    matrix to_mask = matrix_multiply(matrix_translation(-box.left, -box.top), to_pixels);
    if (area && !emitter_check(e, back->cover(back, polygon, to_mask, width, height, scratch + DRAW_MASK_SLACK)))
        return NULL;
    uint64_t id;
    glyph_mask *mask = shelf_allocate(e, s, sizeof *mask + size, &id);
    if (!mask) return NULL;
    uint8_t *bytes = memcpy(mask + 1, scratch, size);
    *mask = (glyph_mask){{id, width, height, bytes + DRAW_MASK_SLACK}, box.left, box.top};
    return mask;
}

// Places a glyph's mask, and says whether any of it is wanted.
static bool place_mask(emitter *e, const place *p, resource *glyph, float pixel_size, point origin,
                       draw_glyph *placed) {
    rect ink_box = glyph->bounds, wanted = rect_of_pixels(p->wanted);
    double x = p->to_device.a * origin.x + p->to_device.e, y = p->to_device.d * origin.y + p->to_device.f;
    if (!(x + ink_box.right * pixel_size + 1 > wanted.left && x + ink_box.left * pixel_size - 1 < wanted.right &&
          y + ink_box.bottom * pixel_size + 1 > wanted.top && y + ink_box.top * pixel_size - 1 < wanted.bottom))
        return false;
    int quarters_x = floor_int(x * GLYPH_PHASES + 0.5), quarters_y = floor_int(y * GLYPH_PHASES + 0.5);
    int phase_x = quarters_x & (GLYPH_PHASES - 1), phase_y = quarters_y & (GLYPH_PHASES - 1);
    shelf s = {.list = &glyph->masks[phase_y][phase_x]};
    memcpy(&s.key.variant, &pixel_size, sizeof pixel_size);
    const glyph_mask *mask = shelf_find(e, s);
    if (!mask) {
        matrix to_pixels = {
            pixel_size, 0, 0, pixel_size, (double)phase_x / GLYPH_PHASES, (double)phase_y / GLYPH_PHASES};
        mask = build_mask(e, glyph, to_pixels, s);
    }
    if (!mask || !mask->mask.width || !mask->mask.height) return false;
    *placed = (draw_glyph){&mask->mask, (quarters_x - phase_x) / GLYPH_PHASES + mask->left,
                           (quarters_y - phase_y) / GLYPH_PHASES + mask->top};
    return true;
}

static void emit_glyph_layer(emitter *e, const place *at, resource *glyph, uint32_t layer, const compound *path,
                             brush b) {
    detail d = detail_at(at->to_device, 0);
    shelf s = {&glyph->products, {.slot = layer, .variant = detail_variant(d)}};
    const outline *polygon = shelf_find(e, s);
    if (!polygon && flatten(e, path, (flatten_options){.tolerance = detail_tolerance(d) / 2}))
        polygon = shelve_outline(e, s, polyline_of(&e->flat));
    emit_outline(e, at, polygon, false, b);
}

// `at` is in the glyph's own coordinates.
static void emit_unmasked(emitter *e, const place *at, resource *glyph, brush b) {
    const compound *c = glyph->glyph;
    if (c->kind == COMPOUND_PATH) emit_glyph_layer(e, at, glyph, 0, c, b);
    for (uint32_t i = 0; c->kind == COMPOUND_LAYERED_GLYPH && i < c->part_count; i++) {
        brush own = solid_brush(compound_colors(c)[i], 0, b.alpha);
        own.blend = b.blend;
        emit_glyph_layer(e, at, glyph, i, compound_parts(c)[i], compound_colors(c)[i] == LILT_CURRENT_COLOR ? b : own);
    }
    resource *bitmap =
        c->kind == COMPOUND_BITMAP_GLYPH ? resource_find_image(&e->tree->resources, compound_words(c)[0]) : NULL;
    if (!bitmap) return;
    brush picture = image_brush(e, bitmap, at->to_device, glyph->bounds, (image_style){.alpha = b.alpha});
    picture.blend = b.blend;
    if (picture.alpha > 0) emit_rounded(e, at, &(rounded_rect){.bounds = glyph->bounds}, picture, NO_SHELF);
}

// The place in a glyph's own coordinates. False if none of it, grown by `reach`, is wanted.
static bool enter_glyph(const place *p, glyph_run run, size_t i, const resource *glyph, float reach, place *at) {
    *at = *p;
    at->to_device = matrix_multiply(p->to_device, glyph_transform(run, i));
    return place_narrow(at, device_bounds(at->to_device, rect_grow(glyph->bounds, reach, reach), 1));
}

static bool fits_a_mask(const resource *glyph, float pixel_size) {
    const float most = LARGEST_MASK / pixel_size;
    return glyph->glyph->kind == COMPOUND_PATH && rect_contains((rect){-most, -most, most, most}, glyph->bounds);
}

void emit_run_fill(emitter *e, const place *p, const compound *glyphs, brush b) {
    glyph_run run = run_of(glyphs);
    matrix m = p->to_device;
    float pixel_size = (float)(m.a * run.size);
    bool masked = m.b == 0 && m.c == 0 && m.a == m.d && pixel_size > 0 && pixel_size <= LARGEST_MASKED_SIZE &&
                  !(p->moves & (MOVES_ANGLE | MOVES_SCALE));
    draw_glyph *placed = masked && run.count ? emitter_allocate(e, run.count * sizeof *placed) : NULL;
    size_t count = 0;
    pixel_rect bounds = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    for (size_t i = 0; i < run.count; i++) {
        resource *glyph = resource_find_glyph(&e->tree->resources, run.ids[i]);
        place at;
        if (!glyph) continue;
        if (!placed || !fits_a_mask(glyph, pixel_size)) {
            if (enter_glyph(p, run, i, glyph, 0, &at)) emit_unmasked(e, &at, glyph, b);
        } else if (place_mask(e, p, glyph, pixel_size, run.origins[i], &placed[count])) {
            const draw_glyph *g = &placed[count++];
            bounds = (pixel_rect){min_int(bounds.left, g->x), min_int(bounds.top, g->y),
                                  max_int(bounds.right, g->x + g->mask->width),
                                  max_int(bounds.bottom, g->y + g->mask->height)};
        }
    }
    bounds = pixel_rect_intersect(bounds, p->wanted);
    if (pixel_rect_is_empty(bounds)) return;
    draw_item *item = emit_item(e, DRAW_GLYPHS, bounds, b);
    item->as.glyphs.items = placed;
    item->as.glyphs.count = count;
}

// A glyph's outline is in units of the font size, so the pen is too.
static const outline *build_stroke(emitter *e, const resource *glyph, stroke_pen pen, dash_pattern dashes,
                                   float tolerance, shelf s) {
    if (!flatten(e, glyph->glyph,
                 (flatten_options){.tolerance = tolerance, .stroke_width = pen.width, .measure = dashes.count > 0}))
        return NULL;
    polyline_view line = polyline_of(&e->flat);
    if (dashes.count) {
        dashes.finest = tolerance;
        if (!emitter_check(e, polyline_dash(&e->dashed, line, dashes, NULL))) return NULL;
        line = polyline_of(&e->dashed);
    }
    if (!emitter_check(e, polyline_stroke(&e->stroked, line, pen, tolerance))) return NULL;
    return shelve_outline(e, s, polyline_of(&e->stroked));
}

static dash_pattern dashes_in_ems(emitter *e, const inherited_paint *paint, float size) {
    size_t count = paint->stroking->dashes ? paint->stroking->dashes->number_count : 0;
    float *lengths = count ? emitter_allocate(e, count * sizeof *lengths) : NULL;
    for (size_t i = 0; lengths && i < count; i++) lengths[i] = compound_numbers(paint->stroking->dashes)[i] / size;
    return (dash_pattern){lengths, lengths ? count : 0, paint->stroking->dash_offset / size, 0};
}

void emit_run_stroke(emitter *e, const place *p, const compound *glyphs, const inherited_paint *paint, brush b) {
    glyph_run run = run_of(glyphs);
    if (!(run.size > 0)) return;
    stroke_pen pen = paint->stroking->pen;
    pen.width /= run.size;
    dash_pattern dashes = dashes_in_ems(e, paint, run.size);
    uint64_t pen_hash = hash_bytes(0, &pen, sizeof pen);
    uint32_t slot = (uint32_t)pen_hash | GLYPH_SLOT_STROKES;
    for (size_t i = 0; i < run.count; i++) {
        resource *glyph = resource_find_glyph(&e->tree->resources, run.ids[i]);
        place at;
        if (!glyph || glyph->glyph->kind != COMPOUND_PATH || !enter_glyph(p, run, i, glyph, stroke_reach(pen), &at))
            continue;
        detail d = detail_at(at.to_device, 0);
        shelf s = {paint->stroking->pen_moves || dashes.count ? NULL : &glyph->products,
                   {slot, detail_variant(d), pen_hash}};
        const outline *polygon = shelf_find(e, s);
        emit_outline(e, &at, polygon ? polygon : build_stroke(e, glyph, pen, dashes, detail_tolerance(d), s), false, b);
    }
}
