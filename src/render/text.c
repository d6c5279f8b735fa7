#include "render/text.h"

#include "render/glyph.h"
#include "render/glyph_overlap.h"
#include "render/layer.h"
#include "render/layered_paint.h"
#include "render/paint.h"
#include "render/resolve.h"
#include "render/rounded.h"

point text_origin(const render_node *node) {
    const box_layout *layout = node->layout;
    if (layout) return (point){layout->border[3] + layout->padding[3], layout->border[0] + layout->padding[0]};
    return (point){(float)style_number(&node->style, LILT_X, 0), (float)style_number(&node->style, LILT_Y, 0)};
}

static const compound *parts_of(const render_node *text) {
    return node_compound(text, (lilt_property)PROPERTY_GLYPHS);
}

static render_node *painter_of(const render_tree *tree, render_node *text, const compound *part) {
    render_node *span = tree_find(tree, compound_words(part)[0]);
    return span && span->parent == text && span->type == LILT_SPAN ? span : text;
}

static bool is_stroked(const render_node *text, const inherited_paint *paint) {
    return paint->stroking->pen.width > 0 && (!paint->stroking->ink.none || node_pattern(text, PAINT_ROLE_STROKE));
}

void text_resolve(render_tree *tree, render_node *node) {
    const compound *parts = parts_of(node);
    rect reach = RECT_NONE;
    bool overlaps = node->paint.blend != LILT_BLEND_SRC_OVER;
    node->strokes = false;
    for (uint32_t i = 0; parts && !node->paint.hidden && i < parts->part_count; i++) {
        const compound *part = compound_parts(parts)[i];
        const inherited_paint *paint = &painter_of(tree, node, part)->paint;
        bool is_rule = part->kind == COMPOUND_RULE, stroked = !is_rule && is_stroked(node, paint);
        rect bounds = is_rule ? rect_of_numbers(compound_numbers(part)) : run_bounds(&tree->resources, part, &overlaps);
        float grow = stroked ? stroke_reach(paint->stroking->pen) : 0;
        reach = rect_union(reach, rect_grow(bounds, grow, grow));
        overlaps |= is_rule || stroked;
        node->strokes |= stroked;
    }
    point origin = text_origin(node);
    node->own_reach = rect_move(reach, origin.x, origin.y);
    node->own_traits =
        TRAIT_TEXT | (overlaps ? TRAIT_OVERLAPS : 0) | (node->paint.blend != LILT_BLEND_SRC_OVER ? TRAIT_BLENDS : 0);
}

// Glyphs take `color`, unless a fill is set.
static brush brush_for(emitter *e, const place *p, render_node *text, render_node *painter, uint32_t role) {
    const inherited_paint *paint = &painter->paint;
    ink plain = {.color = LILT_CURRENT_COLOR, .opacity = paint->fill.opacity};
    ink_owner owner = ink_owner_of(painter, role == PAINT_ROLE_FILL ? SLOT_FILL_RAMP : SLOT_STROKE_RAMP);
    owner.node = text;
    brush b = ink_brush(e, p,
                        role == PAINT_ROLE_STROKE ? &paint->stroking->ink
                        : paint->has_fill         ? &paint->fill
                                                  : &plain,
                        owner);
    b.blend = text->paint.blend;
    return b;
}

// With no brush given, each part takes its own.
static void emit_parts(emitter *e, const place *p, render_node *node, uint32_t role, const brush *given) {
    const compound *parts = parts_of(node);
    point origin = text_origin(node);
    place inside = *p;
    inside.to_device = matrix_multiply(p->to_device, matrix_translation(origin.x, origin.y));
    for (uint32_t i = 0; i < parts->part_count; i++) {
        const compound *part = compound_parts(parts)[i];
        render_node *painter = painter_of(e->tree, node, part);
        if (role == PAINT_ROLE_STROKE && (part->kind == COMPOUND_RULE || !is_stroked(node, &painter->paint))) continue;
        brush b = given ? *given : brush_for(e, p, node, painter, role);
        if (b.alpha <= 0) continue;
        if (role == PAINT_ROLE_STROKE)
            emit_run_stroke(e, &inside, part, &painter->paint, b);
        else if (part->kind == COMPOUND_GLYPH_RUN)
            emit_run_fill(e, &inside, part, b);
        else
            emit_rounded(e, &inside, &(rounded_rect){.bounds = rect_of_numbers(compound_numbers(part))}, b, NO_SHELF);
    }
}

static void emit_fills(emitter *e, const place *p, render_node *node, brush b) {
    emit_parts(e, p, node, PAINT_ROLE_FILL, &b);
}

static void emit_strokes(emitter *e, const place *p, render_node *node, brush b) {
    emit_parts(e, p, node, PAINT_ROLE_STROKE, &b);
}

static void emit_paint(emitter *e, const place *p, render_node *node, uint32_t role) {
    paint_job job = {node, role, node->own_reach, role == PAINT_ROLE_FILL ? emit_fills : emit_strokes};
    if (!node->children || !emit_layered_paint(e, p, &job)) emit_parts(e, p, node, role, NULL);
}

static void emit_paints(emitter *e, const place *p, render_node *node) {
    if (node->strokes && node->paint.stroke_first) emit_paint(e, p, node, PAINT_ROLE_STROKE);
    emit_paint(e, p, node, PAINT_ROLE_FILL);
    if (node->strokes && !node->paint.stroke_first) emit_paint(e, p, node, PAINT_ROLE_STROKE);
}

void emit_text(emitter *e, const place *p, render_node *node) {
    if (node->paint.hidden || !parts_of(node)) return;
    open_layer faded;
    if (p->alpha >= 1 || !glyphs_overlap(e, node, parts_of(node))) {
        emit_paints(e, p, node);
    } else if (layer_begin(e, p, &(layer_desc){.content = node->own_reach, .margin = node->margin, .alpha = p->alpha},
                           &faded)) {
        emit_paints(e, &faded.content, node);
        layer_end(e, &faded);
    }
}
