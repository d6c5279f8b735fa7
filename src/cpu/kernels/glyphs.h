// Glyphs, whose coverage is ready made.
#pragma once

#include "cpu/kernels/brush.h"

INLINE void paint_glyph(const brush *b, pixel_rect area, int first, const draw_glyph *glyph, bool plain) {
    const ptrdiff_t width = glyph->mask->width, stride = b->target.stride;
    const ink with = b->ink;
    for (int x = first; x < area.right; x += LANES) {
        // Lanes beside the glyph read its other rows, or the slack around them.
        const uint8_t *bytes = glyph->mask->coverage + (area.top - glyph->y) * width + (x - glyph->x);
        weights wanted = (weights)lanes_between(x, area.left, area.right);
        ink here = {with.color, with.alpha & wanted};
        uint32_t *pixels = surface_at(&b->target, x, area.top);
        for (int y = area.top; y < area.bottom; y++, bytes += width, pixels += stride) {
            weights coverage = byte_weights(low_halves(load_bytes(bytes)));
            if (plain) {
                ink_paint(&here, pixels, coverage);
            } else {
                paint_evenly(b, (run){x, y, 1, true}, coverage & wanted);
            }
        }
    }
}

static void draw_glyphs(const canvas *c, const brush *b, const draw_glyph *glyphs, size_t count) {
    for (const draw_glyph *glyph = glyphs; glyph < glyphs + count; glyph++) {
        pixel_rect whole = {glyph->x, glyph->y, glyph->x + glyph->mask->width, glyph->y + glyph->mask->height};
        pixel_rect area = pixel_rect_intersect(whole, c->scissor);
        if (pixel_rect_is_empty(area)) continue;
        if (b->plain) {
            // A glyph is about a vector wide, so its vectors start where it does, unless they would pass the scissor.
            bool has_room = area.right + LANES <= c->scissor.right;
            paint_glyph(b, area, has_room ? area.left : vector_start(area.left), glyph, true);
        } else {
            paint_glyph(b, area, vector_start(area.left), glyph, false);
        }
    }
}
