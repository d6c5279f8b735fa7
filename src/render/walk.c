#include "render/walk.h"

#include "render/box.h"
#include "render/clip.h"
#include "render/filter_list.h"
#include "render/image.h"
#include "render/rounded.h"
#include "render/shape.h"
#include "render/text.h"
#include "render/turned_filter.h"
#include "render/update.h"
#include "style/placement.h"

// Finds the children that may be wanted through the index, if they are few enough for that to pay.
static bool emit_indexed(emitter *e, const place *p, family *f) {
    matrix to_children;
    double wanted_area = 0;
    const pixel_rect *parts = p->part_count > 1 ? p->parts : &p->wanted;
    uint32_t part_count = p->part_count > 1 ? p->part_count : 1;
    for (uint32_t i = 0; i < part_count; i++)
        wanted_area += (double)pixel_rect_area(pixel_rect_intersect(parts[i], p->wanted));
    if (4 * wanted_area > (double)pixel_rect_area(device_bounds(p->to_device, f->bounds, f->margin))) return false;
    const child_index *index = family_index(f, e->tree->cache.frame);
    if (!index || !matrix_invert(p->to_device, &to_children)) return false;

    size_t first = e->found.count;
    for (uint32_t i = 0; i < part_count; i++) {
        pixel_rect part = pixel_rect_intersect(parts[i], p->wanted);
        if (pixel_rect_is_empty(part)) continue;
        rect area = rect_of_pixels(pixel_rect_grow(part, f->margin + 1, f->margin + 1));
        emitter_check(e, child_index_find(index, matrix_apply_rect(to_children, area), &e->found));
    }
    size_t end = e->found.count;
    if (end > first) family_sort(e->found.items + first, end - first);
    for (size_t i = first; i < end; i++)
        if (i == first || e->found.items[i] != e->found.items[i - 1]) emit_node(e, p, e->found.items[i]);
    e->found.count = first;
    return true;
}

// Drawing a frame drives the tree out of the near caches, so the walk waits on memory more than on anything.
static inline void prefetch_after(const render_node *child) {
    const render_node *next = child->next;
    if (!next) return;
    __builtin_prefetch(next->products);
    __builtin_prefetch(next->children);
    if (next->next) node_prefetch(next->next);
}

void emit_children(emitter *e, const place *p, family *f) {
    if (family_is_large(f) && emit_indexed(e, p, f)) return;
    if (!f->raised) {
        for (render_node *child = f->first; child; child = child->next) {
            prefetch_after(child);
            if (!node_is_aside(child)) emit_node(e, p, child);
        }
    } else if (emitter_check(e, family_stack(f))) {
        for (size_t i = 0; i < f->count; i++)
            if (!node_is_aside(f->stacked.items[i])) emit_node(e, p, f->stacked.items[i]);
    }
}

// What lies inside a box's overflow clip: its text, its image or its children.
static void emit_inside(emitter *e, const place *p, render_node *node) {
    if (node->type == LILT_TEXT) {
        emit_text(e, p, node);
    } else if (node->type == LILT_IMAGE) {
        emit_image(e, p, node);
    } else if (node->children && !rect_is_none(node->children->bounds)) {
        place inside = *p;
        if (node->layout) inside.to_device = matrix_multiply(p->to_device, node->children->to_parent);
        emit_children(e, &inside, node->children);
    }
}

static void emit_content(emitter *e, const place *p, render_node *node) {
    if (node_is_shape(node)) {
        emit_shape(e, p, node);
        return;
    }
    if (!node->layout) {
        emit_inside(e, p, node);
        return;
    }
    if (!node->paint.hidden) emit_box(e, p, node);
    place inside = *p;
    open_clips clips = {.blends = node->blends_inside};
    rounded_rect edge;
    if (!box_window(node->type, &node->style, node->layout, &edge) ||
        clip_to_rounded(e, &inside, &edge, box_shelf(node, SLOT_OVERFLOW), &clips)) {
        emit_inside(e, &inside, node);
        if (!node->paint.hidden) emit_scrollbars(e, &inside, node);
    }
    clips_end(e, clips);
}

static void emit_filtered_content(emitter *e, const place *p, void *node) {
    emit_content(e, p, node);
}

// The last of the first `count` asides that is a mask in force, as a count that ends with it; 0 if there is none.
static size_t through_last_mask(const render_node *node, size_t count) {
    while (count > 0 && !node_is_mask(node->children->asides.items[count - 1])) count--;
    return count;
}

// Draws the node through a layer, with the masks among its first `aside_count` asides. A layer has one mask, so each
// further one takes a plain layer inside it; the filter belongs to the innermost.
static void emit_layer(emitter *e, const place *p, render_node *node, layer_desc desc, size_t aside_count) {
    size_t masks = through_last_mask(node, aside_count), inner_masks = masks ? through_last_mask(node, masks - 1) : 0;
    layer_desc inner = {.content = desc.content, .margin = desc.margin, .alpha = 1, .filter = desc.filter};
    bool turned = filter_is_drawn_turned(desc.filter, p);
    if (inner_masks || turned) desc = layer_without_filter(desc);
    open_layer open;
    if (!layer_begin(e, p, &desc, &open)) return;
    if (!open.is_held) {
        if (inner_masks)
            emit_layer(e, &open.content, node, inner, inner_masks);
        else if (turned)
            emit_turned_filter(e, &open.content, &inner, emit_filtered_content, node);
        else
            emit_content(e, &open.content, node);
    }
    if (!open.is_held && masks) {
        render_node *mask = node->children->asides.items[masks - 1];
        layer_begin_mask(e, &open, node_keyword(mask, LILT_MASK_TYPE) == MASK_TYPE_LUMINANCE);
        open.mask.to_device = matrix_multiply(open.mask.to_device, node_mask_transform(node));
        emit_node(e, &open.mask, mask);
    }
    layer_end(e, &open);
}

static void emit_group(emitter *e, const place *p, render_node *node) {
    const compound *filters = node->has_filter ? node_compound(node, LILT_FILTER) : NULL;
    bool slides = (p->moves & MOVES_TRANSFORM) == MOVES_PLACE, fades = node->moves & MOVES_OPACITY;
    bool must_stay_sharp = node->traits & TRAIT_TEXT && !(filters && filter_list_has(filters, LILT_FILTER_BLUR));
    layer_desc desc = {.content = node_content(node),
                       .margin = node->margin,
                       .alpha = p->alpha * node->opacity,
                       .blend = node->blend,
                       .filter = {.list = filters, .current_color = node->paint.color},
                       .may_resample = slides && !must_stay_sharp};
    desc.keep_at_once = fades || desc.may_resample;
    if (desc.keep_at_once || filters)
        desc.keeper = node;
    else
        tree_forget_layer(e->tree, node);
    emit_layer(e, p, node, desc, node->children ? node->children->asides.count : 0);
}

static bool touches_a_part(const place *p, pixel_rect bounds) {
    for (uint32_t i = 0; i < p->part_count; i++)
        if (!pixel_rect_is_empty(pixel_rect_intersect(p->parts[i], bounds))) return true;
    return false;
}

void emit_node(emitter *e, const place *above, render_node *node) {
    pixel_rect wanted =
        pixel_rect_intersect(above->wanted, device_bounds(above->to_device, node->bounds, node->margin));
    if (pixel_rect_is_empty(wanted) || (above->part_count > 1 && !touches_a_part(above, wanted))) return;
    place p = *above;
    p.to_device = matrix_multiply(above->to_device, node->transform);
    p.wanted = wanted;
    p.moves |= node->moves & MOVES_TRANSFORM;
    if (p.to_device.a * p.to_device.d == p.to_device.b * p.to_device.c) return;

    open_clips clips = {.blends = node->traits & TRAIT_BLENDS};
    if (node->has_clip && !clip_to_list(e, &p, node, &clips)) {
        clips_end(e, clips);
        return;
    }
    if (node->layered) {
        emit_group(e, &p, node);
    } else {
        p.alpha *= node->opacity;
        emit_content(e, &p, node);
    }
    if (clips.count) clips_end(e, clips);
}
