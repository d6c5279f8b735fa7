#include "render/clip.h"

#include "render/rounded.h"

static bool is_whole(float edge) {
    return fabsf(edge - rintf(edge)) <= 1.f / 512;
}

static bool is_scissor(const draw_box *box) {
    rect r = box->bounds;
    return box->radii[0] + box->radii[1] + box->radii[2] + box->radii[3] == 0 && is_whole(r.left) && is_whole(r.top) &&
           is_whole(r.right) && is_whole(r.bottom);
}

static bool narrow_view(place *p, pixel_rect pixels) {
    p->view = pixel_rect_intersect(p->view, pixels);
    return place_narrow(p, pixels);
}

static bool emit_clip(emitter *e, const place *p, draw_item shape, bool difference, open_clips *open) {
    draw_item *kept = emitter_allocate(e, sizeof shape);
    if (!kept) return false;
    *kept = shape;
    if (!open->count++) open->first = e->items.count;
    draw_item *item = emit_item(e, DRAW_CLIP, p->wanted, BRUSH_WHITE);
    item->as.clip.shape = kept;
    item->as.clip.difference = difference;
    item->as.clip.blends = open->blends;
    return true;
}

static bool begin(emitter *e, place *p, draw_item shape, bool difference, open_clips *open) {
    return (difference || narrow_view(p, shape.bounds)) && emit_clip(e, p, shape, difference, open);
}

// The item's bounds may have been cut to the damage, so they must not narrow the view.
bool clip_to_item(emitter *e, place *p, draw_item shape, open_clips *open) {
    return place_narrow(p, shape.bounds) && emit_clip(e, p, shape, false, open);
}

static bool begin_outline(emitter *e, place *p, const outline *polygon, bool even_odd, bool difference,
                          open_clips *open) {
    if (!polygon || !polygon->count) return difference;
    draw_item shape = {.bounds = device_bounds(p->to_device, polygon->bounds, 1),
                       .kind = DRAW_OUTLINE,
                       .even_odd = even_odd,
                       .as.outline = {polygon, p->to_device}};
    return begin(e, p, shape, difference, open);
}

static bool begin_rounded(emitter *e, place *p, const rounded_rect *shape, bool difference, shelf s, open_clips *open) {
    if (!rect_has_area(shape->bounds)) return difference;
    draw_box box;
    if (!rounded_device_box(p->to_device, shape, &box))
        return begin_outline(e, p, rounded_outline(e, p->to_device, shape, NULL, s), false, difference, open);
    if (!difference && is_scissor(&box)) return narrow_view(p, rect_pixels(rect_grow(box.bounds, -0.25f, -0.25f)));
    return begin(e, p, (draw_item){.bounds = rect_pixels(box.bounds), .kind = DRAW_BOX, .as.box = box}, difference,
                 open);
}

bool clip_to_rounded(emitter *e, place *p, const rounded_rect *shape, shelf s, open_clips *open) {
    return begin_rounded(e, p, shape, false, s, open);
}

static const outline *path_outline(emitter *e, matrix to_device, const compound *path, shelf s) {
    detail d = detail_at(to_device, 0);
    s.key.variant = detail_variant(d);
    const outline *found = shelf_find(e, s);
    if (found) return found;
    flatten_options options = {.tolerance = detail_tolerance(d)};
    if (!emitter_check(e, path_value_flatten(&e->flat, path, options, &e->tree->scratch))) return NULL;
    return shelve_outline(e, s, polyline_of(&e->flat));
}

bool clip_to_list(emitter *e, place *p, render_node *node, open_clips *open) {
    const compound *list = node_compound(node, LILT_CLIP);
    for (uint32_t i = 0; i < list->part_count; i++) {
        const compound *clip = compound_parts(list)[i];
        bool even_odd = compound_tags(clip)[CLIP_EVEN_ODD], difference = compound_tags(clip)[CLIP_DIFFERENCE], visible;
        shelf s = {node->moves & MOVES_CLIP ? NULL : &node->products, {SLOT_FIRST_CLIP + i, 0, node->clip_version}};
        if (clip->part_count) {
            const outline *polygon = path_outline(e, p->to_device, compound_parts(clip)[0], s);
            visible = begin_outline(e, p, polygon, even_odd, difference, open);
        } else {
            rounded_rect shape = clip_rounded_rect(clip);
            visible = begin_rounded(e, p, &shape, difference, s, open);
        }
        if (!visible) return false;
    }
    return true;
}

void clips_end(emitter *e, open_clips open) {
    if (!open.count || e->failed) return;
    if (e->items.count == open.first + open.count) e->items.count = open.first; // they hold nothing
    for (size_t i = open.first; i < open.first + open.count && i < e->items.count; i++)
        e->items.items[i].as.clip.content_count = (uint32_t)(e->items.count - i - 1);
}

rect clip_list_bounds(const compound *list) {
    rect kept = RECT_VAST;
    for (uint32_t i = 0; i < list->part_count; i++) {
        const compound *clip = compound_parts(list)[i];
        if (compound_tags(clip)[CLIP_DIFFERENCE]) continue;
        kept = rect_intersect(kept, clip->part_count ? path_value_reach(compound_parts(clip)[0])
                                                     : clip_rounded_rect(clip).bounds);
    }
    return kept;
}
