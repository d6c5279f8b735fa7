// A shape's products form a chain: flattened line, trim, dashes, stroke. The ends of the chain are kept, and so is the
// measured line of a shape that is trimmed or dashed, since those are what usually move.
#include "render/shape.h"

#include "base/hash.h"
#include "render/crisp.h"
#include "render/filter_list.h"
#include "render/layered_paint.h"
#include "render/paint.h"
#include "render/resolve.h"
#include "render/rounded.h"

enum {
    WIDEST_CENTRE_LINE = 16, // device pixels; a wider stroke is quicker as an outline
    MOST_KEPT_DASHES = 16384 // with more, only those in view are made, for one frame
};

typedef struct {
    float start, end, offset;
} trim_window;

static trim_window trim_of(const render_node *node) {
    const style *s = &node->style;
    if (!node->trimmed) return (trim_window){0, 1, 0};
    return (trim_window){(float)style_number(s, LILT_TRIM_START, 0), (float)style_number(s, LILT_TRIM_END, 1),
                         (float)style_number(s, LILT_TRIM_OFFSET, 0)};
}

static bool is_dashed(const render_node *node) {
    return node->paint.stroking->dashes && node->strokes;
}

static bool is_cut(const render_node *node) {
    return node->trimmed || is_dashed(node);
}

static bool is_rounded_rect(const render_node *node) {
    return node->type == LILT_RECT || node->type == LILT_CIRCLE || node->type == LILT_ELLIPSE;
}

// Round ends and corners hide a chord's direction, and need no width. Any other is rounded up to a power of two, so
// that a width in motion seldom asks for a new line.
static float flatten_width_for(stroke_pen pen, bool may_have_ends) {
    if (pen.join == JOIN_ROUND && (pen.cap == CAP_ROUND || !may_have_ends)) return 0;
    return ldexpf(1, ilogbf(clamp_float(pen.width, 1e-30f, 1e30f)) + 1);
}

static flatten_options flatten_options_of(const render_node *node) {
    bool may_have_ends = is_cut(node) || !node->is_closed;
    return (flatten_options){.stroke_width =
                                 node->strokes ? flatten_width_for(node->paint.stroking->pen, may_have_ends) : 0,
                             .measure = is_cut(node)};
}

// What distinguishes the lines that one geometry can be flattened into.
static uint32_t line_variant(const render_node *node, detail d) {
    return detail_variant(d) | (uint32_t)node->line_kind << 8;
}

static bool all_contours_close(const compound *d) {
    if (!d || d->kind == COMPOUND_PATH_OP) return true;
    const uint8_t *verbs = compound_tags(d);
    for (uint32_t i = 1; i <= d->tag_count; i++)
        if ((i == d->tag_count || verbs[i] == VERB_MOVE) && verbs[i - 1] != VERB_CLOSE) return false;
    return true;
}

static rect stroke_bounds(const render_node *node, rect geometry) {
    stroke_pen pen = node->paint.stroking->pen;
    // No miter sticks out of these shapes' grown bounds, nor a cap if they have no ends.
    if (is_rounded_rect(node) || node->type == LILT_LINE) pen.join = JOIN_ROUND;
    if (node->is_closed && !is_cut(node)) pen.cap = CAP_BUTT;
    float reach = stroke_reach(pen);
    return rect_grow(geometry, reach, reach);
}

static rect filtered(const render_node *node, lilt_property filters, rect painted) {
    const compound *list = node->has_paint_filter ? node_compound(node, filters) : NULL;
    return list ? filter_list_bounds(list, painted) : painted;
}

static rect geometry_reach(render_tree *tree, render_node *node) {
    const compound *d = node->type == LILT_PATH ? node_compound(node, LILT_D) : NULL;
    return d && d->kind == COMPOUND_PATH_OP ? path_value_reach(d) : node_box(tree, node);
}

static void resolve_versions(render_node *node) {
    const inherited_paint *paint = &node->paint;
    flatten_options options = flatten_options_of(node);
    node->line_kind =
        (uint16_t)((options.stroke_width > 0 ? ilogbf(options.stroke_width) + 256 : 0) << 1 | options.measure);
    trim_window trim = trim_of(node);
    uint64_t hash = node->trimmed ? hash_bytes(node->geometry_version, &trim, sizeof trim) : node->geometry_version;
    node->fill_version = hash;
    if (!node->strokes) return;
    hash = hash_bytes(hash, &paint->stroking->pen, sizeof paint->stroking->pen);
    if (paint->stroking->dashes) {
        hash = hash_bytes(hash, &paint->stroking->dash_offset, sizeof paint->stroking->dash_offset);
        hash = hash_bytes(hash, compound_numbers(paint->stroking->dashes),
                          paint->stroking->dashes->number_count * sizeof(float));
    }
    node->stroke_version = hash;
}

void shape_resolve(render_tree *tree, render_node *node) {
    rect geometry = geometry_reach(tree, node);
    rounded_rect shape;
    if (is_rounded_rect(node) && shape_rounded_rect(node->type, &node->style, &shape)) node->corner = shape.radii[0];
    node->stagger = (uint8_t)hash_bytes(0, &geometry, sizeof geometry);
    node->fills = node->type != LILT_LINE && (!node->paint.fill.none || node_pattern(node, PAINT_ROLE_FILL));
    node->strokes = node->paint.stroking->pen.width > 0 &&
                    (!node->paint.stroking->ink.none || node_pattern(node, PAINT_ROLE_STROKE));
    node->is_closed = node->type != LILT_LINE && node->type != LILT_POLYLINE &&
                      (!node->strokes || all_contours_close(node_compound(node, LILT_D)));
    resolve_versions(node);
    if (node->fills) node->own_reach = filtered(node, LILT_FILL_FILTER, geometry);
    if (node->strokes)
        node->own_reach =
            rect_union(node->own_reach, filtered(node, LILT_STROKE_FILTER, stroke_bounds(node, geometry)));
    if (node->fills && node->strokes) node->own_traits |= TRAIT_OVERLAPS;
    if (node->paint.blend != LILT_BLEND_SRC_OVER) node->own_traits |= TRAIT_BLENDS | TRAIT_OVERLAPS;
}

static bool flattened_line(emitter *e, render_node *node, detail d, polyline_view *line) {
    flatten_options options = flatten_options_of(node);
    options.tolerance = detail_tolerance(d);
    bool keep = options.measure && !(node->moves & MOVES_GEOMETRY);
    shelf s = {keep ? &node->products : NULL, {SLOT_LINE, line_variant(node, d), node->geometry_version}};
    const polyline_view *kept = shelf_find(e, s);
    // The fill may just have made it.
    if (!kept && (e->flat_owner != node || e->flat_variant != s.key.variant)) {
        e->flat_owner = NULL;
        if (!emitter_check(e, shape_flatten(&e->shape_line, node->type, &node->style, options, &e->tree->scratch)))
            return false;
        e->flat_owner = node;
        e->flat_variant = s.key.variant;
        if (keep) kept = shelve_polyline(e, s, polyline_of(&e->shape_line));
    }
    *line = kept ? *kept : polyline_of(&e->shape_line);
    return true;
}

static bool trimmed_line(emitter *e, render_node *node, detail d, polyline_view *line) {
    if (!flattened_line(e, node, d, line)) return false;
    if (!node->trimmed) return true;
    trim_window trim = trim_of(node);
    if (!emitter_check(e, polyline_trim(&e->trimmed, *line, trim.start, trim.end, trim.offset))) return false;
    *line = polyline_of(&e->trimmed);
    return true;
}

static void emit_fill(emitter *e, const place *p, render_node *node, brush b) {
    if (is_rounded_rect(node) && !node->trimmed && !node->paint.crisp) {
        rounded_rect shape = rounded_rect_of(node->box, node->corner);
        if (emit_formula_box(e, p, &shape, b)) return;
    }
    detail d = detail_at(p->to_device, node->stagger);
    bool moves = node->moves & (MOVES_GEOMETRY | MOVES_TRIM);
    shelf s = {moves ? NULL : &node->products, {SLOT_FILL, line_variant(node, d), node->fill_version}};
    const outline *polygon = shelf_find(e, s);
    polyline_view line;
    if (!polygon && trimmed_line(e, node, d, &line)) polygon = shelve_outline(e, s, line);
    if (node->paint.crisp)
        emit_crisp_outline(e, p, polygon, node->paint.even_odd, b);
    else
        emit_outline_within(e, p, p->wanted, polygon, node->paint.even_odd, b); // the node's own bounds are as tight
}

// The stroke of a circle or of a rectangle with circular corners is the ring between two more of them.
static bool emit_stroke_as_ring(emitter *e, const place *p, const render_node *node, brush b) {
    stroke_pen pen = node->paint.stroking->pen;
    point corner = node->corner;
    float half = pen.width / 2, outer_radius = corner.x + half, inner_radius = max_float(corner.x - half, 0);
    if (corner.x != corner.y) return false;
    if (corner.x == 0 && pen.join != JOIN_ROUND) {
        if (pen.join == JOIN_BEVEL || pen.miter_limit < (float)M_SQRT2) return false;
        outer_radius = 0;
    }
    rounded_rect outer = rounded_rect_of(rect_grow(node->box, half, half), (point){outer_radius, outer_radius});
    rounded_rect inner = rounded_rect_of(rect_grow(node->box, -half, -half), (point){inner_radius, inner_radius});
    if (node->type == LILT_RECT || half <= corner.x) return emit_formula_ring(e, p, &outer, &inner, b);

    // SVG leaves open what a pen wider than its circle draws. Browsers let the inner edge pass through the centre and
    // open out again, and icons are drawn to suit them.
    rect crossed = {inner.bounds.right, inner.bounds.bottom, inner.bounds.left, inner.bounds.top};
    inner = rounded_rect_of(crossed, (point){half - corner.x, half - corner.x});
    emit_ring(e, p, &outer, &inner, b, NO_SHELF);
    return true;
}

static bool has_too_many_dashes(polyline_view line, const compound *dashes) {
    double length = 0, period = 0;
    for (size_t i = 0; i < line.contour_count; i++)
        length += line.lengths[line.contours[i].first + line.contours[i].count - 1];
    for (uint32_t i = 0; i < dashes->number_count; i++) period += compound_numbers(dashes)[i];
    return period > 0 && length * dashes->number_count > 2 * MOST_KEPT_DASHES * period;
}

// Takes the shelf away if the result depends on the view.
static bool dashed_line(emitter *e, const place *p, render_node *node, detail d, polyline_view *line, shelf *s) {
    if (!trimmed_line(e, node, d, line)) return false;
    const inherited_paint *paint = &node->paint;
    if (!paint->stroking->dashes) return true;
    matrix from_device;
    rect visible;
    bool cull = has_too_many_dashes(*line, paint->stroking->dashes) && matrix_invert(p->to_device, &from_device);
    if (cull) {
        float reach = stroke_reach(paint->stroking->pen);
        visible =
            rect_grow(matrix_apply_rect(from_device, rect_of_pixels(pixel_rect_grow(p->view, 2, 2))), reach, reach);
        *s = NO_SHELF;
    }
    dash_pattern pattern = {compound_numbers(paint->stroking->dashes), paint->stroking->dashes->number_count,
                            paint->stroking->dash_offset, detail_tolerance(d)};
    // A vast pen brings dashes into view from far away, and each of them crosses it all.
    if (cull) pattern.finest = max_float(pattern.finest, paint->stroking->pen.width / MOST_KEPT_DASHES);
    if (!emitter_check(e, polyline_dash(&e->dashed, *line, pattern, cull ? &visible : NULL))) return false;
    *line = polyline_of(&e->dashed);
    return true;
}

// A stroke that is made again in each frame is cheapest drawn from its centre line. Returns its width on the device,
// or 0 if it cannot be.
static float centre_line_width(const emitter *e, const place *p, const render_node *node) {
    stroke_pen pen = node->paint.stroking->pen;
    double scale;
    if (!e->tree->backend->draws_centre_lines || pen.cap != CAP_ROUND || pen.join != JOIN_ROUND ||
        !matrix_is_similarity(p->to_device, &scale))
        return 0;
    return pen.width * scale <= WIDEST_CENTRE_LINE ? (float)(pen.width * scale) : 0;
}

static shelf stroke_shelf(render_node *node, uint32_t slot, detail d) {
    bool moves = node->moves & (MOVES_GEOMETRY | MOVES_TRIM) || node->paint.stroking->pen_moves;
    return (shelf){moves ? NULL : &node->products, {slot, line_variant(node, d), node->stroke_version}};
}

static void emit_stroke(emitter *e, const place *p, render_node *node, brush b) {
    // A stroke of less than a pixel could miss every pixel's centre.
    bool crisp = node->paint.crisp && node->paint.stroking->pen.width * matrix_largest_scale(p->to_device) >= 1;
    if (is_rounded_rect(node) && !is_cut(node) && !crisp && emit_stroke_as_ring(e, p, node, b)) return;
    detail d = detail_at(p->to_device, node->stagger);
    shelf s = stroke_shelf(node, SLOT_STROKE, d);
    bool moves = !s.list;
    const outline *polygon = shelf_find(e, s);
    polyline_view line;
    if (!polygon && dashed_line(e, p, node, d, &line, &s)) {
        float width = moves && !crisp ? centre_line_width(e, p, node) : 0;
        if (width > 0) {
            line.lengths = NULL;
            const polyline_view *copy = shelve_polyline(e, NO_SHELF, line);
            if (!copy) return;
            draw_item *item = emit_item(e, DRAW_CENTRE_LINE, p->wanted, b);
            item->as.centre_line.line = copy;
            item->as.centre_line.transform = p->to_device;
            item->as.centre_line.width = width;
        } else if (emitter_check(e,
                                 polyline_stroke(&e->stroked, line, node->paint.stroking->pen, detail_tolerance(d)))) {
            polygon = shelve_outline(e, s, polyline_of(&e->stroked));
        }
    }
    (crisp ? emit_crisp_outline : emit_outline)(e, p, polygon, false, b);
}

static void emit_paint(emitter *e, const place *p, render_node *node, uint32_t role) {
    bool fill = role == PAINT_ROLE_FILL;
    if (node->children || node->has_paint_filter) {
        rect geometry = geometry_reach(e->tree, node);
        paint_job job = {node, role, fill ? geometry : stroke_bounds(node, geometry), fill ? emit_fill : emit_stroke};
        if (emit_layered_paint(e, p, &job)) return;
    }
    brush b = ink_brush(e, p, fill ? &node->paint.fill : &node->paint.stroking->ink,
                        ink_owner_of(node, fill ? SLOT_FILL_RAMP : SLOT_STROKE_RAMP));
    b.blend = (uint8_t)shape_blend(node);
    if (b.alpha <= 0 && b.blend == LILT_BLEND_SRC_OVER) return;
    if (fill)
        emit_fill(e, p, node, b);
    else
        emit_stroke(e, p, node, b);
}

static bool is_opaque_color(const ink *i, uint32_t current_color, float alpha, uint32_t *color) {
    *color = i->color == LILT_CURRENT_COLOR ? current_color : i->color;
    return *color >> 24 == 255 && i->opacity * alpha >= 1;
}

// Staggered as levels of detail are, so that shapes that zoom together do not all build their outlines in one frame.
static double narrowest_border(const render_node *node) {
    const double spread = 0.15;
    return NARROWEST_BORDER * (1 + node->stagger * (spread / UINT8_MAX));
}

// Where an opaque stroke hides the whole edge of an opaque fill, the stroke's outline is all that need be covered.
// False, with nothing drawn, for any other shape.
static bool emit_bordered(emitter *e, const place *p, render_node *node) {
    const inherited_paint *paint = &node->paint;
    uint32_t fill, stroke;
    if (!e->tree->backend->draws_bordered || !node->is_closed || is_cut(node) || is_rounded_rect(node) ||
        node->children || node->has_paint_filter || paint->stroke_first || paint->even_odd || paint->crisp ||
        paint->blend != LILT_BLEND_SRC_OVER || !is_opaque_color(&paint->fill, paint->color, p->alpha, &fill) ||
        !is_opaque_color(&paint->stroking->ink, paint->color, p->alpha, &stroke) ||
        paint->stroking->pen.width * matrix_smallest_scale(p->to_device) < narrowest_border(node))
        return false;

    detail d = detail_at(p->to_device, node->stagger);
    shelf s = stroke_shelf(node, SLOT_BORDERED, d);
    const outline_pair *pair = shelf_find(e, s);
    polyline_view line;
    if (!pair && flattened_line(e, node, d, &line) &&
        emitter_check(e, polyline_stroke(&e->stroked, line, paint->stroking->pen, detail_tolerance(d)))) {
        uint64_t id;
        void *memory = shelf_allocate(e, s, outline_pair_size(polyline_of(&e->stroked)), &id);
        pair = memory ? outline_pair_pack(polyline_of(&e->stroked), memory) : NULL;
    }
    if (!pair) return true;
    draw_item *item = emit_item(e, DRAW_BORDERED, p->wanted, (brush){.color = stroke, .alpha = 1});
    item->as.bordered.stroke = pair;
    item->as.bordered.transform = p->to_device;
    item->as.bordered.fill = fill;
    return true;
}

void emit_shape(emitter *e, const place *p, render_node *node) {
    if (node->paint.hidden) return;
    e->flat_owner = NULL;
    if (node->fills && node->strokes && emit_bordered(e, p, node)) return;
    if (node->strokes && node->paint.stroke_first) emit_paint(e, p, node, PAINT_ROLE_STROKE);
    if (node->fills) emit_paint(e, p, node, PAINT_ROLE_FILL);
    if (node->strokes && !node->paint.stroke_first) emit_paint(e, p, node, PAINT_ROLE_STROKE);
}
