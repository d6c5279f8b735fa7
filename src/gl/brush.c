#include "gl/shape.h"

static void set_paint(brush *b, int kind, const patch *texels, matrix m) {
    b->code |= kind << FIELD_PAINT;
    b->texels = *texels;
    b->paint[0] = (record){{(float)m.a, (float)m.b, (float)m.c, (float)m.d}};
    b->paint[1] = (record){{(float)m.e, (float)m.f, (float)texels->x, (float)texels->y}};
    b->paint[2] = record_of_pixels(texels->bounds);
}

static void set_image(brush *b, const patch *texels, const draw_paint *paint) {
    matrix m = paint->to_paint;
    bool lands_on_pixels = m.a == 1 && m.b == 0 && m.c == 0 && m.d == 1 && m.e == floor(m.e) && m.f == floor(m.f);
    draw_sampling sampling = paint->sampling == DRAW_BILINEAR && lands_on_pixels ? DRAW_NEAREST : paint->sampling;
    b->code |= (int)(paint->spread << FIELD_SPREAD_X | paint->spread_y << FIELD_SPREAD_Y | sampling << FIELD_SAMPLING);
    set_paint(b, PAINT_IMAGE, texels, m);
}

static void set_gradient(brush *b, const patch *ramp, const draw_paint *paint) {
    int kind = PAINT_LINEAR;
    if (paint->type == LILT_PAINT_SWEEP) {
        kind = PAINT_SWEEP;
        b->paint[3] = (record){{paint->start, paint->end - paint->start, 0, 0}};
    } else if (paint->type == LILT_PAINT_RADIAL) {
        float growth = paint->end_radius - paint->start_radius;
        kind = paint->distance == 0 && growth != 0 ? PAINT_CONCENTRIC : PAINT_CONE;
        b->paint[3] = (record){{paint->start_radius, growth, paint->distance, 0}};
    }
    b->code |= (int)paint->spread << FIELD_SPREAD_X;
    set_paint(b, kind, ramp, paint->to_paint);
}

static brush plain_brush(uint32_t color, float alpha, lilt_blend mode) {
    brush b = {.code = (int)mode << FIELD_BLEND, .color = record_of_color(color), .slot = SLOT_SOURCE};
    for (int i = 0; i < 4; i++) b.color.of[i] *= clamp_float(alpha, 0, 1);
    return b;
}

brush brush_of_item(studio *s, const draw_item *item) {
    const draw_paint *paint = item->paint;
    brush b = plain_brush(paint ? UINT32_MAX : item->color, item->alpha, item->blend);
    if (paint && paint->type == LILT_PAINT_IMAGE) {
        const draw_image *image = paint->image;
        patch texels = studio_copy_of(s, ATLAS_IMAGES, image->id, image->width, image->height, image->pixels);
        set_image(&b, &texels, paint);
        b.slot = SLOT_IMAGES;
    } else if (paint) {
        patch ramp = studio_copy_of(s, ATLAS_RAMPS, paint->ramp->id, paint->ramp->size, 1, paint->ramp->colors);
        set_gradient(&b, &ramp, paint);
        b.slot = SLOT_RAMPS;
    }
    return b;
}

brush brush_of_patch(const patch *p, matrix to_patch, lilt_spread spread, float alpha, lilt_blend mode) {
    brush b = plain_brush(UINT32_MAX, alpha, mode);
    set_image(&b, p, &(draw_paint){.to_paint = to_patch, .spread = spread, .spread_y = spread});
    return b;
}

// The whole pixels are moved here, where they cost the shader's floats no precision.
brush brush_of_moved_patch(const patch *p, double x, double y, float alpha, lilt_blend mode) {
    const double far = 0x1p29;
    const int whole_x = floor_int(clamp_double(x, -far, far)), whole_y = floor_int(clamp_double(y, -far, far));
    patch moved = {p->sheet, pixel_rect_move(p->bounds, whole_x, whole_y), p->x - whole_x, p->y - whole_y, p->round};
    return brush_of_patch(&moved, matrix_translation(whole_x - x, whole_y - y), LILT_SPREAD_DECAL, alpha, mode);
}
