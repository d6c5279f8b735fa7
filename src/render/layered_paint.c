#include "render/layered_paint.h"

#include "render/clip.h"
#include "render/filter_list.h"
#include "render/paint.h"
#include "render/resolve.h"
#include "render/shape.h"
#include "render/turned_filter.h"
#include "render/walk.h"

static const ink *ink_for(const paint_job *job) {
    return job->role == PAINT_ROLE_FILL ? &job->node->paint.fill : &job->node->paint.stroking->ink;
}

static brush brush_for(emitter *e, const place *p, const paint_job *job) {
    return ink_brush(e, p, ink_for(job),
                     ink_owner_of(job->node, job->role == PAINT_ROLE_FILL ? SLOT_FILL_RAMP : SLOT_STROKE_RAMP));
}

// The tile is drawn once, at a whole number of pixels near its size on the device, and then sampled like an image.
static void emit_pattern(emitter *e, const place *p, render_node *pattern, float opacity) {
    const style *s = &pattern->style;
    double width = style_number(s, LILT_WIDTH, 0), height = style_number(s, LILT_HEIGHT, 0);
    matrix corner = matrix_translation(style_number(s, LILT_X, 0), style_number(s, LILT_Y, 0)), from_device;
    matrix to_device = matrix_multiply(p->to_device, matrix_multiply(pattern->transform, corner));
    if (!pattern->children || !(width > 0 && height > 0) || !matrix_invert(to_device, &from_device)) return;
    int across = tile_pixels(p, width * hypot(to_device.a, to_device.b)),
        down = tile_pixels(p, height * hypot(to_device.c, to_device.d));
    matrix to_pixels = matrix_scaling(across / width, down / height);

    tile_desc desc = {.width = across,
                      .height = down,
                      .from_device = matrix_multiply(to_pixels, from_device),
                      .from_content =
                          matrix_multiply(to_pixels, view_transform(s, rect_at(0, 0, (float)width, (float)height))),
                      .alpha = opacity * pattern->opacity,
                      .keeper = pattern};
    open_layer tile;
    if (!layer_begin_tile(e, p, &desc, &tile)) return;
    if (!tile.is_held) emit_children(e, &tile.content, pattern->children);
    layer_end(e, &tile);
}

// Covers all that is wanted with the paint.
static void emit_flood(emitter *e, const place *p, const paint_job *job, render_node *pattern) {
    if (pattern) {
        emit_pattern(e, p, pattern, ink_for(job)->opacity);
        return;
    }
    brush b = brush_for(e, p, job);
    if (b.alpha > 0) emit_item(e, DRAW_BOX, p->wanted, b)->as.box = (draw_box){.bounds = rect_of_pixels(p->wanted)};
}

typedef struct {
    const paint_job *job;
    render_node *pattern;
    const compound *mask_blurs; // the filter list, if it has any
    filter_source recoloring;   // its list is NULL if no filter acts on the paint itself
} layered_paint;

// The geometry in one colour, under mask blurs that act on its coverage.
static void emit_blurred(emitter *e, const place *p, const layered_paint *paint, brush b) {
    const paint_job *job = paint->job;
    layer_desc desc = {.content = job->reach,
                       .margin = job->node->margin,
                       .alpha = b.alpha,
                       .blend = b.blend,
                       .filter = {.list = paint->mask_blurs, .stage = OF_COVERAGE}};
    open_layer blurred;
    if (!layer_begin(e, p, &desc, &blurred)) return;
    job->emit(e, &blurred.content, job->node, (brush){.color = b.color, .alpha = 1});
    layer_end(e, &blurred);
}

// A shape's fill is one item, and a clip to that takes no offscreen. False, with nothing drawn, if it cannot be a clip.
static bool emit_clipped_pattern(emitter *e, const place *p, const layered_paint *paint) {
    const paint_job *job = paint->job;
    if (!node_is_shape(job->node) || job->role != PAINT_ROLE_FILL) return false;
    const size_t before = e->items.count;
    job->emit(e, p, job->node, BRUSH_WHITE);
    if (e->items.count == before) return true;
    const draw_item shape = e->items.items[before];
    const bool fits = e->items.count == before + 1 && (shape.kind == DRAW_OUTLINE || shape.kind == DRAW_BOX);
    e->items.count = before;
    if (!fits) return false;
    place inside = *p;
    open_clips clips = {0};
    if (clip_to_item(e, &inside, shape, &clips))
        emit_pattern(e, &inside, paint->pattern, ink_for(job)->opacity * p->alpha);
    clips_end(e, clips);
    return true;
}

// The paint everywhere, masked by the geometry's coverage.
static void emit_masked(emitter *e, const place *p, const layered_paint *paint, lilt_blend blend) {
    const paint_job *job = paint->job;
    layer_desc desc = {.content = job->reach,
                       .margin = job->node->margin,
                       .alpha = p->alpha,
                       .blend = blend,
                       .filter = paint->recoloring};
    if (paint->mask_blurs) desc.content = rect_union(job->reach, filter_list_bounds(paint->mask_blurs, job->reach));
    open_layer open;
    if (!layer_begin(e, p, &desc, &open)) return;
    emit_flood(e, &open.content, job, paint->pattern);
    layer_begin_mask(e, &open, false);
    if (paint->mask_blurs)
        emit_blurred(e, &open.mask, paint, BRUSH_WHITE);
    else
        job->emit(e, &open.mask, job->node, BRUSH_WHITE);
    layer_end(e, &open);
}

// Takes the cheapest way that the paint allows.
static void emit_painted(emitter *e, const place *p, const layered_paint *paint, lilt_blend blend) {
    const paint_job *job = paint->job;
    const bool plain_pattern = paint->pattern && !paint->mask_blurs && !paint->recoloring.list;
    if (plain_pattern && blend == LILT_BLEND_SRC_OVER && emit_clipped_pattern(e, p, paint)) return;
    if (paint->pattern || paint->recoloring.list || (paint->mask_blurs && ink_for(job)->source)) {
        emit_masked(e, p, paint, blend);
        return;
    }
    brush b = brush_for(e, p, job);
    b.blend = (uint8_t)blend;
    if (b.alpha <= 0) return;
    if (paint->mask_blurs)
        emit_blurred(e, p, paint, b);
    else
        job->emit(e, p, job->node, b);
}

static void emit_unfiltered(emitter *e, const place *p, void *paint) {
    emit_painted(e, p, paint, LILT_BLEND_SRC_OVER);
}

static void emit_filtered(emitter *e, const place *p, layered_paint *paint, filter_source filter, lilt_blend blend) {
    const paint_job *job = paint->job;
    layer_desc desc = {
        .content = job->reach, .margin = job->node->margin, .alpha = p->alpha, .blend = blend, .filter = filter};
    bool turned = filter_is_drawn_turned(filter, p);
    layer_desc outer = turned ? layer_without_filter(desc) : desc;
    open_layer open;
    if (!layer_begin(e, p, &outer, &open)) return;
    if (turned)
        emit_turned_filter(e, &open.content, &desc, emit_unfiltered, paint);
    else
        emit_unfiltered(e, &open.content, paint);
    layer_end(e, &open);
}

static bool has_filter_in_stage(filter_source source) {
    for (uint32_t i = 0; source.list && i < source.list->part_count; i++)
        if (filter_is_in_stage(source, i)) return true;
    return false;
}

bool emit_layered_paint(emitter *e, const place *p, const paint_job *job) {
    render_node *node = job->node;
    const compound *filters = node_compound(node, job->role == PAINT_ROLE_FILL ? LILT_FILL_FILTER : LILT_STROKE_FILTER);
    layered_paint paint = {.job = job, .pattern = node_pattern(node, job->role)};
    if (!paint.pattern && !filters) return false;

    filter_source result = {filters, node->paint.color, OF_RESULT, filters ? filter_list_of_paint(filters) : 0};
    if (result.of_paint) paint.recoloring = (filter_source){filters, node->paint.color, OF_PAINT, result.of_paint};
    if (filters && filter_list_has(filters, LILT_FILTER_MASK_BLUR)) paint.mask_blurs = filters;
    if (has_filter_in_stage(result))
        emit_filtered(e, p, &paint, result, shape_blend(node));
    else
        emit_painted(e, p, &paint, shape_blend(node));
    return true;
}
