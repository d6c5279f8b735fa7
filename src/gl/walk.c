// Shapes become instances at once; clips and layers are worked out here, in patches borrowed from the offscreen atlas.
#include "gl/walk.h"

#include "draw/items.h"
#include "gl/filters.h"
#include "gl/shape.h"

// A clip with less than this many pixels that it leaves alone goes through an offscreen whole.
enum { SMALLEST_INTERIOR = 64 * 64 };

static patch draw_offscreen(studio *s, pixel_rect area, const draw_item *items, size_t count, const sheet *reader) {
    patch result = studio_borrow(s, ATLAS_OFFSCREENS, area, (apart_from){{reader}});
    canvas whole = canvas_on(s, &result);
    canvas_draw_items(&whole, items, count);
    return result;
}

// Content that is all src-over can be drawn apart, and then through the shape. Any other starts from a copy of the
// backdrop, and replaces it through the shape.
static void draw_through_shape(const canvas *c, const draw_item *clip) {
    const bool blends = clip->as.clip.blends;
    patch content = blends ? copy_of_backdrop(c, c->scissor)
                           : studio_borrow(c->studio, ATLAS_OFFSCREENS, c->scissor, (apart_from){{c->target->sheet}});
    if (!content.sheet) return;
    canvas apart = canvas_on(c->studio, &content);
    canvas_draw_items(&apart, clip + 1, clip->as.clip.content_count);
    brush b = brush_of_moved_patch(&content, 0, 0, 1, blends ? LILT_BLEND_SRC : LILT_BLEND_SRC_OVER);
    if (clip->as.clip.difference) b.code |= FLAG_OUTSIDE;
    draw_shape(c, clip->as.clip.shape, &b);
    atlas_release(&content);
}

// Most of a rounded box hides nothing, and there the content is drawn straight onto the backdrop. That visits the
// content once for each part, so it is done only on the frame itself: in nested offscreens the visits would multiply.
static void draw_clip(const canvas *c, const draw_item *clip) {
    const draw_item *shape = clip->as.clip.shape;
    pixel_rect interior = {0}, edges[4];
    if (shape->kind == DRAW_BOX && !clip->as.clip.difference && c->start == START_FRAME)
        interior = box_interior(&shape->as.box);
    if (pixel_rect_area(interior) < SMALLEST_INTERIOR) interior = (pixel_rect){0};
    canvas part = canvas_within(c, interior);
    canvas_draw_items(&part, clip + 1, clip->as.clip.content_count);
    pixel_rect_around(c->scissor, interior, edges);
    for (int i = 0; i < 4; i++) {
        part = canvas_within(c, edges[i]);
        if (!pixel_rect_is_empty(part.scissor)) draw_through_shape(&part, clip);
    }
}

// Borrows a layer's finished pixels over as much of `wanted` as may be painted.
static patch finish_layer(studio *s, const draw_item *item, pixel_rect wanted, const sheet *reader) {
    const draw_layer *layer = item->as.layer;
    const draw_item *content = item + 1;
    wanted = pixel_rect_intersect(wanted, layer->extent);
    patch result = draw_offscreen(s, layer_content_needed(item, wanted), content, layer->content_count, reader);
    if (layer->filter) apply_filters(s, layer->filter, wanted, reader, &result);
    if (layer->masked && result.sheet) {
        patch mask = draw_offscreen(s, result.bounds, content + layer->content_count, layer->mask_count, NULL);
        apply_mask(s, &mask, layer->luminance, reader, &result);
    }
    return result;
}

static void fill_with_layer(studio *s, patch *whole, const draw_item *item) {
    patch finished = finish_layer(s, item, whole->bounds, whole->sheet);
    canvas c = canvas_on(s, whole);
    copy_patch(&c, &finished);
    atlas_release(&finished);
}

// NULL if the layer has no key, or there is no room for it.
static const patch *kept_layer(studio *s, const draw_item *item) {
    const draw_layer *layer = item->as.layer;
    patch *kept = atlas_find(&s->atlases[ATLAS_LAYERS], layer->key);
    if (kept || !layer->key) return kept;
    kept = atlas_keep(&s->atlases[ATLAS_LAYERS], layer->key, layer->extent);
    if (kept) fill_with_layer(s, kept, item);
    return kept;
}

// Makes what the canvas needs of a layer that is not kept: one whole tile, or the pixels that land in the scissor.
static patch borrowed_layer(const canvas *c, const draw_item *item) {
    const draw_layer *layer = item->as.layer;
    if (!layer->tiling)
        return finish_layer(c->studio, item, layer_pixels_landing_in(layer, c->scissor), c->target->sheet);
    patch tile = studio_borrow(c->studio, ATLAS_OFFSCREENS, layer->extent, (apart_from){{c->target->sheet}});
    if (tile.sheet) fill_with_layer(c->studio, &tile, item);
    return tile;
}

static void composite(const canvas *c, const draw_item *item, const patch *pixels, int slot) {
    const draw_layer *layer = item->as.layer;
    brush b = layer->tiling ? brush_of_patch(pixels, *layer->tiling, LILT_SPREAD_REPEAT, item->alpha, item->blend)
                            : brush_of_moved_patch(pixels, layer->offset_x, layer->offset_y, item->alpha, item->blend);
    b.code |= FLAG_SKIPS_UNPAINTED;
    b.slot = slot;
    canvas part = layer->tiling ? *c : canvas_within(c, pixel_rect_grow(b.texels.bounds, 1, 1));
    draw_shape(&part, NULL, &b);
}

static void draw_layer_item(const canvas *c, const draw_item *item) {
    if (pixel_rect_is_empty(item->as.layer->extent)) return;
    const patch *kept = kept_layer(c->studio, item);
    if (kept) {
        composite(c, item, kept, SLOT_LAYERS);
        return;
    }
    patch borrowed = borrowed_layer(c, item);
    if (borrowed.sheet) composite(c, item, &borrowed, SLOT_SOURCE);
    atlas_release(&borrowed);
}

void canvas_draw_items(const canvas *c, const draw_item *items, size_t count) {
    if (pixel_rect_is_empty(c->scissor)) return;
    for (size_t i = 0; i < count && !c->studio->gpu.failed; i += 1 + draw_item_held(&items[i])) {
        const draw_item *item = &items[i];
        canvas part = canvas_within(c, item->bounds);
        if (pixel_rect_is_empty(part.scissor)) continue;
        if (item->kind == DRAW_CLIP) {
            draw_clip(&part, item);
        } else if (item->kind == DRAW_LAYER) {
            draw_layer_item(&part, item);
        } else {
            brush b = brush_of_item(c->studio, item);
            draw_shape(&part, item, &b);
        }
        studio_pause(c->studio);
    }
}
