#include "gl/shape.h"

#include "draw/items.h"
#include "gl/filters.h"
#include "gl/winding.h"

enum {
    SHAPE_BITS = ((1 << FIELD_BITS) - 1) << FIELD_SHAPE,
    LONGEST_RECORD = 11,
    SMALLEST_HOLLOW = 64 * 64, // pixels that are worth three more instances to skip
};

// A shape on its way to becoming instances.
typedef struct {
    const canvas *canvas;
    const brush *brush;
    int32_t code, record;
} stamp;

pixel_rect box_interior(const draw_box *box) {
    const float *r = box->radii, far = 0x1p29f;
    const rect b = box->bounds;
    return (pixel_rect){ceil_int(clamp_float(b.left, -far, far)),
                        ceil_int(clamp_float(b.top + max_float(r[0], r[1]), -far, far)),
                        floor_int(clamp_float(b.right, -far, far)),
                        floor_int(clamp_float(b.bottom - max_float(r[2], r[3]), -far, far))};
}

void pixel_rect_around(pixel_rect area, pixel_rect hole, pixel_rect parts[4]) {
    hole = pixel_rect_intersect(hole, area);
    if (pixel_rect_is_empty(hole)) hole = (pixel_rect){area.left, area.bottom, area.right, area.bottom};
    parts[0] = (pixel_rect){area.left, area.top, area.right, hole.top};
    parts[1] = (pixel_rect){area.left, hole.top, hole.left, hole.bottom};
    parts[2] = (pixel_rect){hole.right, hole.top, area.right, hole.bottom};
    parts[3] = (pixel_rect){area.left, hole.bottom, area.right, area.bottom};
}

static stamp make_stamp(const canvas *c, const brush *b, int code, const record *geometry, size_t geometry_count) {
    record records[LONGEST_RECORD] = {b->color};
    size_t count = 1;
    for (size_t i = 0; i < geometry_count; i++) records[count++] = geometry[i];
    for (size_t i = 0; b->texels.sheet && i < COUNT_OF(b->paint); i++) records[count++] = b->paint[i];
    return (stamp){c, b, b->code | b->slot << FIELD_SLOT | code, schedule_record(&c->studio->schedule, records, count)};
}

static void set_place(uint16_t place[2], const patch *p, pixel_rect area) {
    place[0] = (uint16_t)(area.left + p->x);
    place[1] = (uint16_t)(area.top + p->y);
}

// `coverage` is the patch that the shape reads, if it is a mask or a winding.
static void press(const stamp *s, pixel_rect area, const patch *coverage) {
    const canvas *c = s->canvas;
    area = pixel_rect_intersect(area, c->scissor);
    if (pixel_rect_is_empty(area)) return;
    quad q = {.program = PROGRAM_SHAPE, .code = s->code, .record = s->record, .area = area};
    q.reads[s->brush->slot] = &s->brush->texels;
    if (coverage) {
        q.reads[(s->code & SHAPE_BITS) == SHAPE_MASK ? SLOT_MASKS : SLOT_WINDING] = coverage;
        set_place(q.places, coverage, area);
    }
    if (s->code >> FIELD_BLEND != LILT_BLEND_SRC_OVER)
        q.program = c->studio->gpu.fetches_backdrop ? PROGRAM_BLEND_FETCH : PROGRAM_BLEND_COPY;
    if (q.program != PROGRAM_BLEND_COPY) {
        canvas_add(c, &q);
        return;
    }
    patch backdrop = copy_of_backdrop(c, area);
    q.reads[SLOT_BACKDROP] = &backdrop;
    set_place(q.places + 2, &backdrop, area);
    canvas_add(c, &q);
    atlas_release(&backdrop);
}

// The shape has no coverage inside `hollow`.
static void press_around(const stamp *s, pixel_rect area, pixel_rect hollow) {
    if (pixel_rect_area(hollow) < SMALLEST_HOLLOW) hollow = (pixel_rect){0};
    pixel_rect parts[4];
    pixel_rect_around(area, hollow, parts);
    for (int i = 0; i < 4; i++) press(s, parts[i], NULL);
}

// Edges are brought in from where a float could not be squared. A box of no area covers nothing.
static void record_box(record out[2], const draw_box *box) {
    const float far = 0x1p60f, *r = box->radii;
    const rect b = rect_has_area(box->bounds) ? box->bounds : (rect){0};
    out[0] =
        (record){{max_float(b.left, -far), max_float(b.top, -far), min_float(b.right, far), min_float(b.bottom, far)}};
    out[1] = (record){{r[0], r[1], r[2], r[3]}};
}

// The complement of a shape reaches everywhere.
static pixel_rect reach_of(const canvas *c, const brush *b, rect bounds) {
    return b->code & FLAG_OUTSIDE ? c->scissor : pixel_rect_intersect(c->scissor, rect_pixels(bounds));
}

static void draw_plain_box(const canvas *c, const draw_box *box, const brush *b) {
    if (!rect_has_area(box->bounds) && !(b->code & FLAG_OUTSIDE)) return;
    record geometry[2];
    record_box(geometry, box);
    brush dimmed = *b;
    float alpha = b->code & FLAG_OUTSIDE ? 1 : box_speck_alpha(box);
    for (int i = 0; i < 4; i++) dimmed.color.of[i] *= alpha;
    stamp s = make_stamp(c, &dimmed, SHAPE_BOX, geometry, COUNT_OF(geometry));
    press(&s, reach_of(c, b, box->bounds), NULL);
}

static void draw_ring(const canvas *c, const draw_box *outer, const draw_box *inner, const brush *b) {
    if (!rect_has_area(outer->bounds)) return;
    record geometry[4];
    record_box(geometry, outer);
    record_box(geometry + 2, inner);
    stamp s = make_stamp(c, b, SHAPE_RING, geometry, COUNT_OF(geometry));
    press_around(&s, reach_of(c, b, outer->bounds), box_interior(inner));
}

// The pixels inside an outer shadow's edge, if that is upright.
static pixel_rect shadow_hollow(const draw_shadow *shadow) {
    const matrix m = shadow->transform;
    pixel_rect inside = box_interior(&shadow->edge);
    if (shadow->inset || m.b != 0 || m.c != 0 || pixel_rect_is_empty(inside)) return (pixel_rect){0};
    // The formula's unit is longer than a pixel along the axis that is stretched more.
    int margin = 2 + (int)min_double(sqrt(max_double(fabs(m.a / m.d), fabs(m.d / m.a))), UINT16_MAX);
    return pixel_rect_grow(rect_pixels(matrix_apply_rect(m, rect_of_pixels(inside))), -margin, -margin);
}

static void draw_box_shadow(const canvas *c, const draw_shadow *shadow, const brush *b) {
    pixel_shadow scaled;
    if (!shadow_in_pixels(shadow, &scaled)) return;
    const matrix m = scaled.from_device;
    record geometry[6] = {[4] = {{(float)m.a, (float)m.b, (float)m.c, (float)m.d}},
                          {{(float)m.e, (float)m.f, scaled.sigma, 0}}};
    record_box(geometry, &scaled.box);
    record_box(geometry + 2, &scaled.edge);
    stamp s = make_stamp(c, b, SHAPE_SHADOW | (shadow->inset ? FLAG_INSET : 0), geometry, COUNT_OF(geometry));
    press_around(&s, c->scissor, shadow_hollow(shadow));
}

static void draw_glyphs(const canvas *c, const draw_glyph *glyphs, size_t count, const brush *b) {
    stamp s = make_stamp(c, b, SHAPE_MASK, NULL, 0);
    for (const draw_glyph *glyph = glyphs; glyph < glyphs + count; glyph++) {
        const draw_mask *mask = glyph->mask;
        pixel_rect area = {glyph->x, glyph->y, glyph->x + mask->width, glyph->y + mask->height};
        if (pixel_rect_is_empty(pixel_rect_intersect(area, c->scissor))) continue;
        patch coverage = studio_copy_of(c->studio, ATLAS_MASKS, mask->id, mask->width, mask->height, mask->coverage);
        coverage.x -= glyph->x;
        coverage.y -= glyph->y;
        press(&s, area, &coverage);
    }
}

static void press_through_winding(const void *outline_stamp, const patch *winding) {
    press(outline_stamp, winding->bounds, winding);
}

static void press_evenly(const void *outline_stamp, pixel_rect area, bool inside) {
    stamp whole = *(const stamp *)outline_stamp;
    if (inside == !!(whole.code & FLAG_OUTSIDE)) return;
    whole.code = (whole.code & ~(SHAPE_BITS | FLAG_OUTSIDE)) | SHAPE_AREA;
    press(&whole, area, NULL);
}

static void draw_outline(const canvas *c, const draw_item *item, const brush *b) {
    // Rounding may put a point a hair outside the bounds, but never enough to show.
    const rect bounds = matrix_apply_rect(item->as.outline.transform, item->as.outline.shape->bounds);
    const pixel_rect area = reach_of(c, b, bounds);
    if (pixel_rect_is_empty(area)) return;
    stamp s = make_stamp(c, b, SHAPE_WINDING | (item->even_odd ? FLAG_EVEN_ODD : 0), NULL, 0);
    winding_of(c->studio, item, area, &(winding_receiver){press_through_winding, press_evenly, &s});
}

void draw_shape(const canvas *c, const draw_item *shape, const brush *b) {
    if (!shape) {
        stamp s = make_stamp(c, b, SHAPE_AREA, NULL, 0);
        press(&s, c->scissor, NULL);
        return;
    }
    switch (shape->kind) {
    case DRAW_OUTLINE: draw_outline(c, shape, b); break;
    case DRAW_BOX: draw_plain_box(c, &shape->as.box, b); break;
    case DRAW_RING: draw_ring(c, &shape->as.ring.outer, &shape->as.ring.inner, b); break;
    case DRAW_GLYPHS: draw_glyphs(c, shape->as.glyphs.items, shape->as.glyphs.count, b); break;
    case DRAW_SHADOW: draw_box_shadow(c, shape->as.shadow, b); break;
    default: break; // this back end asks for no centre lines
    }
}
