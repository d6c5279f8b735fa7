#include "render/resolve.h"

#include "render/box.h"
#include "render/dirt.h"
#include "render/family.h"
#include "render/image.h"
#include "render/shape.h"
#include "render/text.h"

static const stroking initial_stroking = {.ink = {.none = true, .opacity = 1}, .pen = {.width = 1, .miter_limit = 4}};
static const inherited_paint initial_paint = {
    .fill = {.color = 0xff000000, .opacity = 1},
    .stroking = &initial_stroking,
    .color = 0xff000000,
};

typedef struct {
    _Alignas(SLAB_UNIT) stroking stroking;
    uint32_t slab_offset;
} own_stroking;

bool node_prepare_for(render_tree *tree, render_node *node, lilt_property property) {
    bool is_of_stroke = property == LILT_STROKE || property == LILT_STROKE_OPACITY ||
                        (property >= LILT_STROKE_WIDTH && property <= LILT_STROKE_DASHOFFSET);
    if (!is_of_stroke || node->owns_stroking) return true;
    slab_block block = slab_allocate(&tree->values, sizeof(own_stroking));
    own_stroking *own = block.memory;
    if (!own) return false;
    *own = (own_stroking){initial_stroking, block.offset};
    node->paint.stroking = &own->stroking;
    node->owns_stroking = true;
    node_mark(node, DIRTY_STYLE | DIRTY_INHERITED);
    return true;
}

void node_finish_paint(render_node *node) {
    own_stroking *own = node->owns_stroking ? (own_stroking *)node->paint.stroking : NULL;
    if (own) slab_free((slab_block){own, own->slab_offset}, sizeof *own);
}

ink ink_of(value paint, float opacity) {
    return (ink){.source = compound_of(paint),
                 .color = paint.kind == VALUE_COLOR ? paint.color : 0,
                 .opacity = opacity,
                 .none = paint.kind != VALUE_COLOR && paint.kind != VALUE_COMPOUND,
                 .moves = paint.overlay};
}

static void read_stroking(stroking *s, const value *v) {
    switch (v->property) {
    case LILT_STROKE: s->ink = ink_of(*v, s->ink.opacity); return;
    case LILT_STROKE_OPACITY: s->ink.opacity = (float)v->number; return;
    case LILT_STROKE_WIDTH: s->pen.width = (float)v->number; break;
    case LILT_STROKE_LINECAP: s->pen.cap = v->keyword; break;
    case LILT_STROKE_LINEJOIN: s->pen.join = v->keyword; break;
    case LILT_STROKE_MITERLIMIT: s->pen.miter_limit = (float)v->number; break;
    case LILT_STROKE_DASHARRAY: s->dashes = compound_of(*v); break;
    case LILT_STROKE_DASHOFFSET: s->dash_offset = (float)v->number; break;
    default: return;
    }
    uint8_t bit = (uint8_t)(1 << (v->property - LILT_STROKE_WIDTH));
    s->pen_moves = v->overlay ? s->pen_moves | bit : s->pen_moves & ~bit;
}

// An overlay comes after the value that it hides, so reading the values in order leaves what is on screen.
static void read_inherited(inherited_paint *paint, const inherited_paint *above, const value *v) {
    switch (v->property) {
    case LILT_FILL:
        paint->fill = ink_of(*v, paint->fill.opacity);
        paint->has_fill = true;
        return;
    case LILT_FILL_OPACITY: paint->fill.opacity = (float)v->number; return;
    case LILT_FILL_RULE: paint->even_odd = v->keyword == FILL_RULE_EVEN_ODD; return;
    case LILT_BLEND_MODE: paint->blend = (uint8_t)v->keyword; return;
    case LILT_PAINT_ORDER: paint->stroke_first = v->keyword == PAINT_ROLE_STROKE; return;
    case LILT_SHAPE_RENDERING: paint->crisp = v->keyword == SHAPE_RENDERING_CRISP_EDGES; return;
    case LILT_VISIBILITY: paint->hidden = v->keyword != VISIBILITY_VISIBLE; return;
    case LILT_COLOR:
        paint->color = v->color == LILT_CURRENT_COLOR ? above->color : v->color;
        paint->color_moves = v->overlay || (v->color == LILT_CURRENT_COLOR && above->color_moves);
        return;
    default: return;
    }
}

void node_resolve_style(render_node *node) {
    const inherited_paint *above = node->parent ? &node->parent->paint : &initial_paint;
    stroking *own = node->owns_stroking ? (stroking *)node->paint.stroking : NULL;
    node->paint = *above;
    if (own) {
        *own = *above->stroking;
        for (size_t i = 0; i < node->style.count; i++) read_stroking(own, &node->style.values[i]);
        node->paint.stroking = own;
    }
    node->blend = LILT_BLEND_SRC_OVER;
    node->absent = node->has_clip = node->has_filter = node->has_paint_filter = node->trimmed = false;
    node->isolates = node->type == LILT_CANVAS || node->type == LILT_SVG;
    float z_index = 0;
    for (size_t i = 0; i < node->style.count; i++) {
        const value *v = &node->style.values[i];
        switch (v->property) {
        case LILT_MIX_BLEND_MODE: node->blend = (uint8_t)v->keyword; break;
        case LILT_ISOLATION: node->isolates |= v->keyword == ISOLATION_ISOLATE; break;
        case LILT_DISPLAY: node->absent = v->keyword == DISPLAY_NONE; break;
        case LILT_Z_INDEX: z_index = (float)v->number; break;
        case LILT_CLIP: node->has_clip = v->kind == VALUE_COMPOUND; break;
        case LILT_FILTER: node->has_filter = v->kind == VALUE_COMPOUND; break;
        case LILT_FILL_FILTER:
        case LILT_STROKE_FILTER: node->has_paint_filter |= v->kind == VALUE_COMPOUND; break;
        case LILT_TRIM_START: node->trimmed |= v->number > 0; break;
        case LILT_TRIM_END: node->trimmed |= v->number < 1; break;
        default: read_inherited(&node->paint, above, v);
        }
    }
    node->trimmed |= (node->moves & MOVES_TRIM) != 0;
    family_set_z_index(node, z_index);
}

static rect measure_box(render_tree *tree, const render_node *node) {
    if (node->layout) return rect_at(0, 0, node->layout->width, node->layout->height);
    if (node_is_shape(node)) return shape_bounds(node->type, &node->style, &tree->scratch);
    if (node->type == LILT_IMAGE) return image_frame(tree, node);
    const compound *box =
        node_compound(node, (lilt_property)(node->type == LILT_TEXT ? PROPERTY_TEXT_BOX : PROPERTY_GROUP_BOX));
    if (!box) return RECT_NONE;
    point origin = node->type == LILT_TEXT ? text_origin(node) : (point){0, 0};
    return rect_move(rect_of_numbers(compound_numbers(box)), origin.x, origin.y);
}

rect node_box(render_tree *tree, render_node *node) {
    if (!node->knows_box) node->box = measure_box(tree, node);
    node->knows_box = true;
    return node->box;
}

render_node *node_pattern(const render_node *node, uint32_t role) {
    for (size_t i = node->children ? node->children->asides.count : 0; i-- > 0;) {
        render_node *aside = node->children->asides.items[i];
        if (aside->type == LILT_PATTERN && !aside->absent && node_keyword(aside, LILT_PATTERN_TARGET) == role)
            return aside;
    }
    return NULL;
}

static uint32_t image_of(const compound *paint) {
    return paint && paint->kind == COMPOUND_IMAGE ? compound_words(paint)[IMAGE_RESOURCE] : 0;
}

void node_images(const render_node *node, uint32_t ids[NODE_IMAGE_COUNT]) {
    ids[0] = image_of(node->paint.fill.source);
    ids[1] = image_of(node->paint.stroking->ink.source);
    ids[2] = node->layout ? image_of(node_compound(node, LILT_BACKGROUND_IMAGE)) : 0;
    ids[3] = node->type == LILT_IMAGE ? image_resource(node) : 0;
}

bool node_resolve_reach(render_tree *tree, render_node *node) {
    node->own_reach = RECT_NONE;
    node->own_traits = 0;
    if (node->type == LILT_TEXT) text_resolve(tree, node);
    if (node->type == LILT_IMAGE && !node->paint.hidden) node->own_reach = node_box(tree, node);
    if (node_is_shape(node) && !node->paint.hidden) shape_resolve(tree, node);
    if (node->layout && !node->paint.hidden) box_resolve(node);

    uint32_t ids[NODE_IMAGE_COUNT];
    node_images(node, ids);
    return !(ids[0] | ids[1] | ids[2] | ids[3]) || map_put(&tree->image_users, node->id, node);
}
