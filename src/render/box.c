#include "render/box.h"

#include "render/clip.h"
#include "render/family.h"
#include "render/paint.h"
#include "render/resolve.h"
#include "render/rounded.h"
#include "style/placement.h"

static const float thumb_thickness = 5, thumb_inset = 2, shortest_thumb = 20;
// Dark within a light rim, so that it shows on any background.
static const uint32_t thumb_color = 0x8c000000, thumb_rim_color = 0x66ffffff;

static uint32_t color_of(const render_node *node, lilt_property property) {
    uint32_t color = style_get(&node->style, property).color;
    return color == LILT_CURRENT_COLOR ? node->paint.color : color;
}

static bool has_border(const render_node *node) {
    const float *widths = node->layout->border;
    return widths[0] + widths[1] + widths[2] + widths[3] > 0 && color_of(node, LILT_BORDER_COLOR) >> 24;
}

static bool is_inset(const compound *shadow) {
    return compound_tags(shadow)[0];
}

static rect shadow_reach(const compound *shadow, rect box) {
    const float *n = compound_numbers(shadow);
    float reach = max_float(n[SHADOW_SPREAD], 0) + 1.5f * n[SHADOW_BLUR]; // three sigmas
    return rect_move(rect_grow(box, reach, reach), n[SHADOW_DX], n[SHADOW_DY]);
}

static float scrollbar_opacity(const render_node *node) {
    return (float)style_number(&node->style, (lilt_property)PROPERTY_SCROLLBAR, 0);
}

void box_resolve(render_node *node) {
    rect box = rect_at(0, 0, node->layout->width, node->layout->height);
    const compound *shadows = node_compound(node, LILT_BOX_SHADOW);
    int own_paints =
        (color_of(node, LILT_BACKGROUND_COLOR) >> 24 != 0) + has_border(node) + 2 * (scrollbar_opacity(node) > 0) +
        !ink_of(style_get(&node->style, LILT_BACKGROUND_IMAGE), 1).none + (shadows ? (int)shadows->part_count : 0);
    if (own_paints + !rect_is_none(node->own_reach) > 1) node->own_traits |= TRAIT_OVERLAPS;
    if (own_paints) node->own_reach = rect_union(node->own_reach, box);
    for (uint32_t i = 0; shadows && i < shadows->part_count; i++)
        if (!is_inset(compound_parts(shadows)[i]))
            node->own_reach = rect_union(node->own_reach, shadow_reach(compound_parts(shadows)[i], box));
}

void box_resolve_view(render_node *node) {
    family *f = node->children;
    rounded_rect edge = {0};
    f->clipped = box_window(node->type, &node->style, node->layout, &edge);
    f->clip = edge.bounds;
    f->to_parent = box_children_transform(node->type, &node->style, node->layout);
}

// CSS's rule: a corner grows with the spread, but one that is sharp stays sharp.
static float spread_radius(float radius, float spread) {
    if (spread <= 0 || radius >= spread) return max_float(radius + spread, 0);
    float short_by = radius / spread - 1;
    return radius + spread * (1 + short_by * short_by * short_by);
}

static rounded_rect shadow_shape(const rounded_rect *edge, float spread, float dx, float dy) {
    rounded_rect shape = {.bounds = rect_move(rect_grow(edge->bounds, spread, spread), dx, dy)};
    rect *r = &shape.bounds;
    if (r->left > r->right) r->left = r->right = (r->left + r->right) / 2;
    if (r->top > r->bottom) r->top = r->bottom = (r->top + r->bottom) / 2;
    for (int i = 0; i < 4; i++)
        shape.radii[i] = (point){spread_radius(edge->radii[i].x, spread), spread_radius(edge->radii[i].y, spread)};
    return rounded_rect_fit(shape);
}

// The formula's corners are circular. An elliptical one becomes the circle that cuts as much off, if that fits.
static draw_box formula_box(rounded_rect shape) {
    for (point *r = shape.radii; r < shape.radii + 4; r++)
        if (r->x != r->y) r->x = r->y = sqrtf(r->x) * sqrtf(r->y);
    shape = rounded_rect_fit(shape);
    return (draw_box){shape.bounds, {shape.radii[0].x, shape.radii[1].x, shape.radii[2].x, shape.radii[3].x}};
}

static bool has_elliptical_corner(const rounded_rect *shape) {
    for (int i = 0; i < 4; i++)
        if (shape->radii[i].x != shape->radii[i].y) return true;
    return false;
}

static void emit_shadow(emitter *e, const place *p, const compound *shadow, const rounded_rect *edge, brush b) {
    const float *n = compound_numbers(shadow);
    bool inset = is_inset(shadow);
    rounded_rect shape = shadow_shape(edge, inset ? -n[SHADOW_SPREAD] : n[SHADOW_SPREAD], n[SHADOW_DX], n[SHADOW_DY]);
    rect reach = inset ? edge->bounds : shadow_reach(shadow, edge->bounds);
    place inside = *p;
    if (!rect_has_area(inset ? edge->bounds : shape.bounds) ||
        !place_narrow(&inside, device_bounds(p->to_device, reach, 0)))
        return;
    draw_shadow *formula = emitter_allocate(e, sizeof *formula);
    if (!formula) return;
    *formula = (draw_shadow){p->to_device, formula_box(shape), formula_box(*edge), n[SHADOW_BLUR] / 2, inset};
    if (!has_elliptical_corner(edge)) {
        emit_item(e, DRAW_SHADOW, inside.wanted, b)->as.shadow = formula;
        return;
    }

    // This is an inset shadow within an uneven border.
    open_clips clips = {0};
    if (clip_to_rounded(e, &inside, edge, NO_SHELF, &clips)) {
        formula->edge = (draw_box){.bounds = rect_grow(rect_union(edge->bounds, shape.bounds), 1, 1)};
        if (formula->sigma > 0)
            emit_item(e, DRAW_SHADOW, inside.wanted, b)->as.shadow = formula;
        else
            emit_ring(e, &inside, &(rounded_rect){.bounds = formula->edge.bounds}, &shape, b, NO_SHELF);
    }
    clips_end(e, clips);
}

// The first of the list is on top.
static void emit_shadows(emitter *e, const place *p, const render_node *node, const compound *list,
                         const rounded_rect *edge, bool inset) {
    for (uint32_t i = list->part_count; i-- > 0;) {
        const compound *shadow = compound_parts(list)[i];
        brush b = solid_brush(compound_colors(shadow)[0], node->paint.color, p->alpha);
        if (is_inset(shadow) == inset && b.alpha > 0) emit_shadow(e, p, shadow, edge, b);
    }
}

static void emit_background(emitter *e, const place *p, render_node *node, const rounded_rect *edge,
                            lilt_property property) {
    ink paint = ink_of(style_get(&node->style, property), 1);
    brush b = ink_brush(e, p, &paint, ink_owner_of(node, SLOT_BACKGROUND_RAMP));
    if (b.alpha > 0) emit_rounded(e, p, edge, b, box_shelf(node, SLOT_BACKGROUND));
}

// An opaque border hides the background's edge, which would tint the border's own where that is anti-aliased. So the
// background ends half way under it.
static rounded_rect background_edge(const place *p, const render_node *node, rounded_rect edge) {
    const float *widths = node->layout->border;
    float by = min_float(min_float(widths[0], widths[1]), min_float(widths[2], widths[3])) / 2;
    bool is_crisp = !has_round_corner(&edge) && p->to_device.b == 0;
    if (by <= 0 || is_crisp || color_of(node, LILT_BORDER_COLOR) >> 24 != 255) return edge;
    edge.bounds = rect_grow(edge.bounds, -by, -by);
    for (int i = 0; i < 4; i++) edge.radii[i].x = edge.radii[i].y = max_float(edge.radii[i].x - by, 0);
    return edge;
}

void emit_box(emitter *e, const place *p, render_node *node) {
    if (rect_is_none(node->own_reach)) return;
    const compound *shadows = node_compound(node, LILT_BOX_SHADOW);
    rounded_rect outer = box_border_edge(&node->style, node->layout);
    if (shadows) emit_shadows(e, p, node, shadows, &outer, false);
    rounded_rect behind = background_edge(p, node, outer);
    emit_background(e, p, node, &behind, LILT_BACKGROUND_COLOR);
    emit_background(e, p, node, &behind, LILT_BACKGROUND_IMAGE);
    bool bordered = has_border(node);
    if (!shadows && !bordered) return;
    rounded_rect inner = box_padding_edge(&node->style, node->layout);
    if (shadows) emit_shadows(e, p, node, shadows, &inner, true);
    if (bordered)
        emit_ring(e, p, &outer, &inner, solid_brush(color_of(node, LILT_BORDER_COLOR), 0, p->alpha),
                  box_shelf(node, SLOT_BORDER));
}

// Where the thumb starts and ends along a port from `low` to `high`, whose offset lies within `least`..`most`.
static point thumb_span(float low, float high, float offset, float least, float most) {
    float port = high - low, rail = port - 2 * thumb_inset;
    float length = min_float(max_float(rail * port / (port + most - least), shortest_thumb), rail);
    float start = low + thumb_inset + (rail - length) * (offset - least) / (most - least);
    return (point){start, start + length};
}

static void emit_capsule(emitter *e, const place *p, rect bounds, uint32_t color, float alpha) {
    float radius = min_float(bounds.right - bounds.left, bounds.bottom - bounds.top) / 2;
    rounded_rect capsule = rounded_rect_of(bounds, (point){radius, radius});
    emit_rounded(e, p, &capsule, solid_brush(color, 0, alpha), NO_SHELF);
}

static void emit_thumb(emitter *e, const place *p, rect bounds, float alpha) {
    emit_capsule(e, p, rect_grow(bounds, 1, 1), thumb_rim_color, alpha);
    emit_capsule(e, p, bounds, thumb_color, alpha);
}

void emit_scrollbars(emitter *e, const place *p, const render_node *node) {
    float alpha = scrollbar_opacity(node) * p->alpha;
    if (alpha <= 0) return;
    rect port = box_padding_edge(&node->style, node->layout).bounds, range = node->layout->scroll_range;
    point offset = box_scroll(&node->style, node->layout);
    if (range.bottom > range.top) {
        point span = thumb_span(port.top, port.bottom, offset.y, range.top, range.bottom);
        float right = port.right - thumb_inset;
        emit_thumb(e, p, (rect){right - thumb_thickness, span.x, right, span.y}, alpha);
    }
    if (range.right > range.left) {
        point span = thumb_span(port.left, port.right, offset.x, range.left, range.right);
        float bottom = port.bottom - thumb_inset;
        emit_thumb(e, p, (rect){span.x, bottom - thumb_thickness, span.y, bottom}, alpha);
    }
}
