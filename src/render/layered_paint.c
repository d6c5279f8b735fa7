#include "render/layered_paint.h"

#include "render/filter_list.h"
#include "render/paint.h"
#include "render/resolve.h"
#include "render/turned_filter.h"
#include "render/walk.h"

static const ink *ink_for(const paint_job *job) {
    return job->role == PAINT_ROLE_FILL ? &job->node->paint.fill : &job->node->paint.stroke;
}

static brush brush_for(emitter *e, const place *p, const paint_job *job) {
    return ink_brush(e, p, ink_for(job),
                     ink_owner_of(job->node, job->role == PAINT_ROLE_FILL ? SLOT_FILL_RAMP : SLOT_STROKE_RAMP));
}

// The tile is drawn once, at a whole number of pixels near its size on the device, and then sampled like an image.
static void emit_pattern(emitter *e, const place *p, const render_node *pattern, float opacity) {
    const style *s = &pattern->style;
    double width = style_number(s, LILT_WIDTH, 0), height = style_number(s, LILT_HEIGHT, 0);
    matrix corner = matrix_translation(style_number(s, LILT_X, 0), style_number(s, LILT_Y, 0)), from_device;
    matrix to_device = matrix_multiply(p->to_device, matrix_multiply(pattern->transform, corner));
    if (!pattern->children || !(width > 0 && height > 0) || !matrix_invert(to_device, &from_device)) return;
    int across = tile_pixels(width * hypot(to_device.a, to_device.b)),
        down = tile_pixels(height * hypot(to_device.c, to_device.d));
    matrix to_pixels = matrix_scaling(across / width, down / height);

    open_layer tile;
    if (!layer_begin_tile(e, p, matrix_multiply(to_pixels, from_device), across, down, opacity * pattern->opacity,
                          &tile))
        return;
    tile.content.to_device = matrix_multiply(to_pixels, view_transform(s, rect_at(0, 0, (float)width, (float)height)));
    emit_children(e, &tile.content, pattern->children);
    layer_end(e, &tile);
}

// Covers all that is wanted with the paint.
static void emit_flood(emitter *e, const place *p, const paint_job *job, const render_node *pattern) {
    if (pattern) {
        emit_pattern(e, p, pattern, ink_for(job)->opacity);
        return;
    }
    brush b = brush_for(e, p, job);
    if (b.alpha > 0) emit_item(e, DRAW_BOX, p->wanted, b)->as.box = (draw_box){.bounds = rect_of_pixels(p->wanted)};
}

static void emit_coverage(emitter *e, const place *p, const paint_job *job, const compound *mask_blurs) {
    layer_desc desc = {.content = job->reach, .margin = job->node->margin, .alpha = 1, .filter = {mask_blurs, true, 0}};
    open_layer blurred;
    if (!mask_blurs) {
        job->emit(e, p, job->node, BRUSH_WHITE);
    } else if (layer_begin(e, p, &desc, &blurred)) {
        job->emit(e, &blurred.content, job->node, BRUSH_WHITE);
        layer_end(e, &blurred);
    }
}

// The paint everywhere, masked by the geometry's coverage.
static void emit_masked(emitter *e, const place *p, const paint_job *job, const render_node *pattern,
                        const compound *mask_blurs, lilt_blend blend) {
    rect reach = mask_blurs ? rect_union(job->reach, filter_list_bounds(mask_blurs, job->reach)) : job->reach;
    layer_desc desc = {.content = reach, .margin = job->node->margin, .alpha = p->alpha, .blend = blend};
    open_layer open;
    if (!layer_begin(e, p, &desc, &open)) return;
    emit_flood(e, &open.content, job, pattern);
    layer_begin_mask(e, &open, false);
    emit_coverage(e, &open.mask, job, mask_blurs);
    layer_end(e, &open);
}

static bool has_only_mask_blurs(const compound *filters) {
    for (uint32_t i = 0; i < filters->part_count; i++)
        if (compound_tags(compound_parts(filters)[i])[FILTER_TAG_TYPE] != LILT_FILTER_MASK_BLUR) return false;
    return true;
}

typedef struct {
    const paint_job *job;
    const render_node *pattern;
    const compound *mask_blurs;
} unfiltered_paint;

static void emit_unfiltered(emitter *e, const place *p, void *user) {
    const unfiltered_paint *paint = user;
    if (paint->pattern || paint->mask_blurs) {
        emit_masked(e, p, paint->job, paint->pattern, paint->mask_blurs, LILT_BLEND_SRC_OVER);
        return;
    }
    brush b = brush_for(e, p, paint->job);
    if (b.alpha > 0) paint->job->emit(e, p, paint->job->node, b);
}

bool emit_layered_paint(emitter *e, const place *p, const paint_job *job) {
    render_node *node = job->node;
    const render_node *pattern = node_pattern(node, job->role);
    const compound *filters = node_compound(node, job->role == PAINT_ROLE_FILL ? LILT_FILL_FILTER : LILT_STROKE_FILTER);
    if (!pattern && !filters) return false;
    const compound *mask_blurs = filters && filter_list_has(filters, LILT_FILTER_MASK_BLUR) ? filters : NULL;
    if (!filters || has_only_mask_blurs(filters)) {
        emit_masked(e, p, job, pattern, mask_blurs, node->paint.blend);
        return true;
    }
    layer_desc desc = {.content = job->reach,
                       .margin = node->margin,
                       .alpha = p->alpha,
                       .blend = node->paint.blend,
                       .filter = {.list = filters, .current_color = node->paint.color}};
    unfiltered_paint paint = {job, pattern, mask_blurs};
    bool turned = filter_is_turned(desc.filter, p->to_device);
    layer_desc outer = turned ? layer_without_filter(desc) : desc;
    open_layer open;
    if (!layer_begin(e, p, &outer, &open)) return true;
    if (turned)
        emit_turned_filter(e, &open.content, &desc, emit_unfiltered, &paint);
    else
        emit_unfiltered(e, &open.content, &paint);
    layer_end(e, &open);
    return true;
}
