#include "render/renderer.h"

#include "base/color.h"
#include "render/update.h"
#include "render/walk.h"
#include "wire/batch.h"

static const brush damage_tint = {.color = 0xffff00ff, .alpha = 0.25f};

struct renderer {
    renderer_desc desc;
    render_tree tree;
    emitter emitter;
    curve_set *curves;
    double time;          // of the last frame or commit, whichever is later
    damage_region tinted; // what the last frame tinted, and this one must restore
    lilt_pixel_rect reported[DAMAGE_MAX_RECTS];
    uint64_t frames, pixels_painted;
};

renderer *renderer_create(const renderer_desc *desc) {
    renderer *r = calloc(1, sizeof *r);
    curve_set *curves = r ? curve_set_create() : NULL;
    if (!curves) {
        free(r);
        return NULL;
    }
    r->desc = *desc;
    r->curves = curves;
    r->tree.backend = desc->backend;
    r->tree.cache = (build_cache){.budget = desc->cache_bytes, .frame = 1};
    r->tree.tracks.wake_time = INFINITY;
    r->emitter.tree = &r->tree;
    return r;
}

void renderer_destroy(renderer *r) {
    if (!r) return;
    tree_finish(&r->tree);
    emitter_finish(&r->emitter);
    curve_set_destroy(r->curves);
    free(r);
}

bool renderer_apply(renderer *r, const uint8_t *batch_bytes, size_t size, lilt_error *error) {
    bool applied = batch_read(batch_bytes, size, r->curves, &r->tree.batch, tree_apply, &r->tree, error);
    r->time = max_double(r->time, r->tree.batch.time);
    return applied;
}

static void emit_tree(renderer *r) {
    render_tree *tree = &r->tree;
    emitter *e = &r->emitter;
    arena_reset(&e->memory);
    e->items.count = 0;
    e->failed = false;
    e->refusal.code = LILT_OK;
    place top = {.to_device = matrix_scaling(tree->density, tree->density),
                 .parts = tree->damage.rects,
                 .part_count = (uint32_t)tree->damage.count,
                 .view = tree->damage.surface,
                 .alpha = 1};
    for (size_t i = 0; i < tree->damage.count; i++) top.wanted = pixel_rect_union(top.wanted, tree->damage.rects[i]);
    if (tree->root) emit_node(e, &top, tree->root);
    for (size_t i = 0; i < r->tinted.count; i++)
        emit_item(e, DRAW_BOX, r->tinted.rects[i], damage_tint)->as.box =
            (draw_box){.bounds = rect_of_pixels(r->tinted.rects[i])};
}

static bool repaint(renderer *r, lilt_error *error) {
    damage_region *damage = &r->tree.damage;
    if (r->desc.show_damage) {
        damage_region fresh = *damage;
        for (size_t i = 0; i < r->tinted.count; i++) damage_claim(damage, r->tinted.rects[i]);
        r->tinted = fresh;
    }
    emit_tree(r);
    if (r->emitter.refusal.code) return error_fail(error, LILT_ERROR_LIMIT, "%s", r->emitter.refusal.message);
    if (r->emitter.failed) return error_no_memory(error);
    draw_frame list = {.width = damage->surface.right,
                       .height = damage->surface.bottom,
                       .background = color_premultiply(r->tree.background),
                       .damage = damage->rects,
                       .damage_count = damage->count,
                       .items = r->emitter.items.count ? r->emitter.items.items : &r->emitter.spare, // never NULL
                       .item_count = r->emitter.items.count};
    if (!r->desc.backend->draw(r->desc.backend, &list, error)) return false;
    r->frames++;
    r->tree.cache.frame++;
    return true;
}

bool renderer_draw(renderer *r, double time, lilt_frame *frame, lilt_error *error) {
    render_tree *tree = &r->tree;
    damage_region *damage = &tree->damage;
    if (pixel_rect_is_empty(damage->surface)) return error_fail(error, LILT_ERROR_INVALID, "the scene has no size yet");
    r->time = max_double(r->time, time);
    if (r->desc.no_damage || r->desc.backend->has_lost_pixels) damage_claim_everything(damage);
    if (!tracks_tick(&tree->tracks, r->time) || !tree_update(tree)) return error_no_memory(error);
    if (damage->count && !repaint(r, error)) return false;

    for (size_t i = 0; i < damage->count; i++) {
        pixel_rect part = damage->rects[i];
        r->reported[i] = (lilt_pixel_rect){part.left, part.top, part.right - part.left, part.bottom - part.top};
        r->pixels_painted += (uint64_t)pixel_rect_area(part);
    }
    *frame = (lilt_frame){.width = damage->surface.right,
                          .height = damage->surface.bottom,
                          .time = r->time,
                          .damage = r->reported,
                          .damage_count = damage->count};
    damage_clear(damage);
    return true;
}

void renderer_set_backend(renderer *r, backend *next) {
    next->last_id = r->desc.backend->last_id;
    r->desc.backend = r->tree.backend = next;
    renderer_damage_all(r);
}

void renderer_show_damage(renderer *r, bool show) {
    r->desc.show_damage = show;
    r->tinted.count = 0;
    renderer_damage_all(r);
}

void renderer_damage_all(renderer *r) {
    damage_claim_everything(&r->tree.damage);
}

double renderer_next_change(const renderer *r) {
    const render_tree *tree = &r->tree;
    if (tree->damage.count || (tree->root && tree->root->dirty) || tree->resources.changed.count) return r->time;
    return tracks_next_change(&tree->tracks);
}

void renderer_stats(const renderer *r, lilt_stats *stats) {
    const build_cache *cache = &r->tree.cache;
    stats->render_frames = r->frames;
    stats->cache_invalidations = cache->invalidations;
    stats->cache_hits = cache->hits;
    stats->cache_misses = cache->misses;
    stats->cache_bytes = cache->size;
    stats->offscreen_layers = r->emitter.layers;
    stats->pixels_painted = r->pixels_painted;
}
