// Shapes go straight to the kernels; clips and layers are worked out here. Their memory comes from a stack and is given
// back when they end, so it follows how deep they nest and not how many there are.
#include "cpu/walk.h"

#include "cpu/box_span.h"
#include "cpu/cost.h"
#include "cpu/filters.h"
#include "cpu/ground.h"
#include "draw/items.h"

// An area is divided only while that adds no more than one part in this many to the work.
enum { REPEATED_SHARE = 8 };

// Replaces the canvas's pixels with the items, drawn on transparency.
static bool draw_afresh(const walker *w, const canvas *c, const draw_item *items, size_t count) {
    const pixel_rect area = c->scissor;
    const ground whole = {area, 0, items, count};
    ground grounds[MOST_GROUNDS];
    int parts = ground_simplify(whole, grounds);
    // Work that every part repeats would multiply with each layer within another.
    if (parts > 1 && REPEATED_SHARE * cost_of_dividing(items, count, area) > pixel_rect_area(area)) {
        grounds[0] = whole;
        parts = 1;
    }
    for (int i = 0; i < parts; i++) {
        const canvas part = canvas_within(c, grounds[i].area);
        w->kernels->clear(&part, grounds[i].color);
        if (!walk_items(w, &part, grounds[i].items, grounds[i].item_count)) return false;
    }
    return true;
}

static bool draw_on_new_surface(const walker *w, workspace *scratch, pixel_rect area, const draw_item *items,
                                size_t count, surface *result) {
    *result = (surface){0};
    if (pixel_rect_is_empty(area)) return true;
    return workspace_push_surface(scratch, area, result) &&
           draw_afresh(w, &(canvas){result, area, scratch}, items, count);
}

bool walk_coverage(const walker *w, workspace *scratch, const draw_item *shape, pixel_rect area, surface *result) {
    draw_item white = {.bounds = area,
                       .kind = shape->kind,
                       .even_odd = shape->even_odd,
                       .color = UINT32_MAX,
                       .alpha = 1,
                       .as = shape->as};
    return draw_on_new_surface(w, scratch, area, &white, 1, result);
}

static bool save_under_clip(const walker *w, const canvas *c, const draw_item *clip, pixel_rect area,
                            clip_backdrop **saved) {
    if (pixel_rect_is_empty(area)) return true;
    surface coverage;
    canvas part = canvas_within(c, area);
    return walk_coverage(w, c->scratch, clip->as.clip.shape, area, &coverage) &&
           w->kernels->save_backdrop(&part, &coverage, clip->as.clip.difference, saved);
}

// Saves the backdrop where the clip hides anything, draws the content unclipped, and mixes the backdrop back in.
static bool draw_clip(const walker *w, const canvas *c, const draw_item *clip) {
    const draw_item *shape = clip->as.clip.shape;
    const pixel_rect area = c->scissor;
    clip_backdrop *saved = NULL;
    for (int top = area.top, bottom; top < area.bottom; top = bottom) {
        pixel_span open = {0};
        bottom = area.bottom;
        if (shape->kind == DRAW_BOX && !clip->as.clip.difference) {
            bottom = box_band_bottom(&shape->as.box, top, area.bottom);
            open = box_full_span(&shape->as.box, top, bottom);
        }
        int left = clamp_int(open.left, area.left, area.right), right = clamp_int(open.right, left, area.right);
        if (!save_under_clip(w, c, clip, (pixel_rect){area.left, top, left, bottom}, &saved) ||
            !save_under_clip(w, c, clip, (pixel_rect){right, top, area.right, bottom}, &saved))
            return false;
    }
    if (!walk_items(w, c, clip + 1, clip->as.clip.content_count)) return false;
    w->kernels->mix_backdrop(saved);
    return true;
}

// Makes a layer's finished pixels over as much of `wanted` as may be painted.
static bool finish_layer(const walker *w, workspace *scratch, const draw_item *item, pixel_rect wanted,
                         surface *result) {
    const draw_layer *layer = item->as.layer;
    const draw_item *content = item + 1, *mask_items = content + layer->content_count;
    wanted = pixel_rect_intersect(wanted, layer->extent);
    pixel_rect needed = layer_content_needed(item, wanted);
    if (!draw_on_new_surface(w, scratch, needed, content, layer->content_count, result)) return false;
    if (layer->filter && !filters_run(w->kernels, scratch, layer->filter, wanted, result)) return false;
    if (!layer->masked || pixel_rect_is_empty(result->bounds)) return true;

    surface mask;
    if (!draw_on_new_surface(w, scratch, result->bounds, mask_items, layer->mask_count, &mask)) return false;
    w->kernels->apply_mask(&(canvas){result, result->bounds, scratch}, &mask, layer->luminance);
    return true;
}

bool walk_layer(const walker *w, const canvas *c, const draw_item *layer) {
    const draw_layer *own = layer->as.layer;
    if (!own->filter && !own->masked) return draw_afresh(w, c, layer + 1, own->content_count);
    surface finished;
    if (!finish_layer(w, c->scratch, layer, c->scissor, &finished)) return false;
    surface_copy(c->target, &finished, c->scissor);
    return true;
}

// Makes what the canvas needs of a layer that is not kept: one whole tile, or the pixels that land in the scissor.
static bool make_picture(const walker *w, const canvas *c, const draw_item *item, surface *result) {
    const draw_layer *layer = item->as.layer;
    if (layer->tiling)
        return workspace_push_surface(c->scratch, layer->extent, result) &&
               walk_layer(w, &(canvas){result, layer->extent, c->scratch}, item);
    return finish_layer(w, c->scratch, item, layer_pixels_landing_in(layer, c->scissor), result);
}

static const picture *kept_picture(const walker *w, const draw_layer *layer) {
    return layer->key ? kept_find(w->kept, layer->key) : NULL;
}

static bool draw_layer_item(const walker *w, const canvas *c, const draw_item *item) {
    const draw_layer *layer = item->as.layer;
    if (pixel_rect_is_empty(layer->extent)) return true;
    const picture *source = kept_picture(w, layer);
    picture fresh = {0};
    if (!source) {
        if (!make_picture(w, c, item, &fresh.pixels)) return false;
        if (pixel_rect_is_empty(fresh.pixels.bounds)) return true;
        surface_clear_border(&fresh.pixels);
        source = &fresh;
    }
    w->kernels->draw_picture(c, source, layer, item->alpha, item->blend);
    return true;
}

// A large group is drawn a few rows at a time, so that its scratch pixels stay in the cache, as far as that is worth
// going through its items again.
static int rows_at_once(const walker *w, const draw_item *group, pixel_rect area) {
    enum { BAND_PIXELS = 1 << 15 };
    const int height = area.bottom - area.top;
    const int64_t pixels = pixel_rect_area(area);
    if (pixels < 4 * BAND_PIXELS || (group->kind == DRAW_LAYER && kept_picture(w, group->as.layer))) return height;
    const int64_t repeated = REPEATED_SHARE * cost_of_dividing(group, 1 + draw_item_held(group), area);
    const int64_t bands = pixels / (repeated > BAND_PIXELS ? repeated : BAND_PIXELS);
    return bands > 1 ? (int)((height + bands - 1) / bands) : height;
}

static bool draw_group(const walker *w, const canvas *c, const draw_item *item) {
    const int rows = rows_at_once(w, item, c->scissor);
    bool ok = true;
    for (canvas band = *c; ok && band.scissor.top < c->scissor.bottom; band.scissor.top += rows) {
        band.scissor.bottom = min_int(band.scissor.top + rows, c->scissor.bottom);
        arena mark = workspace_mark(c->scratch);
        ok = item->kind == DRAW_CLIP ? draw_clip(w, &band, item) : draw_layer_item(w, &band, item);
        workspace_release(c->scratch, mark);
    }
    return ok;
}

// An outline's points follow it in memory, and the processor fetches the rest of a long one unasked.
static inline void prefetch_geometry(const draw_item *item) {
    enum { LINES = 12, LINE = 64 };
    if (item->kind != DRAW_OUTLINE && item->kind != DRAW_BORDERED) return;
    bool bordered = item->kind == DRAW_BORDERED;
    uintptr_t start = bordered ? (uintptr_t)item->as.bordered.stroke : (uintptr_t)item->as.outline.shape;
    for (uintptr_t i = 0; i < (bordered ? 2 * LINES : LINES); i++) __builtin_prefetch((const void *)(start + i * LINE));
}

bool walk_items(const walker *w, const canvas *c, const draw_item *items, size_t count) {
    for (size_t i = 0; i < count; i += 1 + draw_item_held(&items[i])) {
        const draw_item *item = &items[i];
        canvas part = canvas_within(c, item->bounds);
        if (pixel_rect_is_empty(part.scissor)) continue;
        if (i + 1 < count) prefetch_geometry(item + 1);
        bool group = item->kind == DRAW_LAYER || item->kind == DRAW_CLIP;
        if (!(group ? draw_group(w, &part, item) : w->kernels->draw_shape(&part, item))) return false;
    }
    return true;
}
