#include "render/layer.h"

#include <lilt/limits.h>

#include "base/hash.h"
#include "render/filter_list.h"

enum {
    FURTHEST_UNSEEN = 2048, // content further than this outside the view is not taken in by filters, however nested
    DEEPEST_TILE = 6,
    SMALL_SURFACE = 512 * 512,
    RESAMPLED_SURFACES = 2, // a group is drawn whole, to be resampled, only up to this many times the surface's area
};

// Everything that the content and the filter's steps may paint, in the coordinates of the content.
static rect whole_reach(const layer_desc *desc, rect *each) {
    if (!desc->filter.list) return desc->content;
    filter_list_each_bounds(desc->filter.list, desc->content, each);
    rect all = desc->content;
    for (uint32_t i = 1; i <= desc->filter.list->part_count; i++) all = rect_union(all, each[i]);
    return all;
}

layer_desc layer_without_filter(layer_desc desc) {
    if (desc.filter.list) desc.content = filter_list_bounds(desc.filter.list, desc.content);
    desc.filter.list = NULL;
    return desc;
}

// Moves the content onto a pixel grid of its own, which stays put as the translation changes.
static bool take_own_grid(const emitter *e, rect reach, place *inside, draw_layer *layer) {
    matrix linear = inside->to_device;
    linear.e = linear.f = 0;
    pixel_rect whole = device_bounds(linear, reach, 0);
    int64_t most = RESAMPLED_SURFACES * (pixel_rect_area(e->tree->damage.surface) + SMALL_SURFACE);
    if (pixel_rect_area(whole) > most ||
        max_int(whole.right - whole.left, whole.bottom - whole.top) > LILT_MAX_SURFACE_SIDE)
        return false;
    double x = inside->to_device.e + whole.left, y = inside->to_device.f + whole.top;
    if (!(fabs(x) + fabs(y) < 1e8)) return false;

    layer->offset_x = x;
    layer->offset_y = y;

    inside->to_device = matrix_multiply(matrix_translation(-whole.left, -whole.top), linear);
    inside->wanted = pixel_rect_move(pixel_rect_grow(inside->wanted, 1, 1), -floor_int(x), -floor_int(y));
    inside->part_count = 0;
    inside->moves = 0;
    return true;
}

// A key is given once the same pixels are asked for twice running, so that what changes in each frame is not kept.
static uint64_t choose_key(emitter *e, render_node *node, bool at_once, const place *inside, pixel_rect extent) {
    if (!node || !e->tree->cache.budget) return 0;
    uint64_t key = hash_bytes((uint64_t)node->content_version << 16 | inside->tiles << 8 | inside->moves,
                              &inside->to_device, sizeof(matrix));
    key = hash_bytes(hash_bytes(key, &extent, sizeof extent), &inside->view, sizeof inside->view) | 1;
    if (key == node->layer_key) return key;
    bool is_first = !node->layer_key;
    tree_forget_layer(e->tree, node);
    node->layer_key = key;
    return is_first && at_once ? key : 0;
}

static bool is_held(const emitter *e, uint64_t key) {
    return key && e->tree->backend->holds_layer(e->tree->backend, key);
}

static bool is_within_limits(emitter *e, int64_t pixels) {
    const int64_t surfaces = LILT_MAX_OFFSCREEN_SURFACES * pixel_rect_area(e->tree->damage.surface);
    if (e->refusal.code) return false;
    if (e->open_layers == LILT_MAX_OFFSCREEN_DEPTH)
        return error_fail(&e->refusal, LILT_ERROR_LIMIT,
                          "offscreens are nested more than %d deep (LILT_MAX_OFFSCREEN_DEPTH)",
                          LILT_MAX_OFFSCREEN_DEPTH);
    if (e->open_pixels + pixels > LILT_MAX_OFFSCREEN_PIXELS && e->open_pixels + pixels > surfaces)
        return error_fail(&e->refusal, LILT_ERROR_LIMIT,
                          "filters and offscreens within one another need more than %d pixels, and more than %d times "
                          "the surface (LILT_MAX_OFFSCREEN_PIXELS)",
                          LILT_MAX_OFFSCREEN_PIXELS, LILT_MAX_OFFSCREEN_SURFACES);
    return true;
}

static bool start(emitter *e, const place *outside, const draw_layer *layer, brush b, open_layer *open) {
    // A step counts for half, since most give their memory back, and few cover the whole extent.
    open->pixels = pixel_rect_area(layer->extent) * (2 + (layer->filter ? (int64_t)layer->filter->count : 0)) / 2;
    if (!is_within_limits(e, open->pixels)) return false;
    open->layer = emitter_allocate(e, sizeof *layer);
    if (!open->layer) return false;
    *open->layer = *layer;
    open->index = e->items.count;
    emit_item(e, DRAW_LAYER, outside->wanted, b)->as.layer = open->layer;
    e->open_layers++;
    e->open_pixels += open->pixels;
    e->layers += !open->is_held;
    return true;
}

bool layer_begin(emitter *e, const place *outside, const layer_desc *desc, open_layer *open) {
    rect each[LILT_MAX_FILTERS + 1], reach = whole_reach(desc, each);
    draw_layer layer = {0};
    place inside = *outside;
    inside.alpha = 1;
    bool resampled = desc->may_resample && take_own_grid(e, reach, &inside, &layer);

    // A drop shadow is blurred before it is shifted, so the extent leaves that room round the content too.
    int spread = desc->filter.list ? filter_list_spread(desc->filter.list, inside.to_device) : 0;
    int unseen = min_int(spread, FURTHEST_UNSEEN - outside->unseen);
    inside.unseen = (uint16_t)(outside->unseen + unseen);
    layer.extent = pixel_rect_union(device_bounds(inside.to_device, reach, desc->margin),
                                    device_bounds(inside.to_device, desc->content, desc->margin + unseen));
    inside.view =
        resampled ? device_bounds(inside.to_device, reach, 1 + unseen) : pixel_rect_grow(inside.view, unseen, unseen);
    if (!resampled) layer.extent = pixel_rect_intersect(layer.extent, inside.view);
    if (!place_narrow(&inside, layer.extent)) return false;

    layer.key = choose_key(e, desc->keeper, desc->keep_at_once, &inside, layer.extent);
    if (layer.key) inside.wanted = layer.extent;
    if (layer.key || desc->filter.list) inside.part_count = 0;
    *open = (open_layer){.content = inside, .mask = inside};
    open->is_held = is_held(e, layer.key);
    if (desc->filter.list && !open->is_held) {
        layer.filter = filter_graph_build(e, desc->filter, inside.to_device, each, layer.extent);
        if (!layer.filter) return false;
        open->content.wanted = pixel_rect_intersect(filter_graph_needs(layer.filter, inside.wanted), layer.extent);
        if (!layer.filter->count) layer.filter = NULL;
    }
    return start(e, outside, &layer, (brush){.alpha = desc->alpha, .blend = (uint8_t)desc->blend}, open);
}

bool layer_begin_tile(emitter *e, const place *outside, const tile_desc *desc, open_layer *open) {
    matrix *tiling = emitter_allocate(e, sizeof *tiling);
    if (!tiling) return false;
    *tiling = desc->from_device;
    draw_layer layer = {.extent = {0, 0, desc->width, desc->height}, .tiling = tiling};
    *open = (open_layer){.content = {.to_device = desc->from_content,
                                     .wanted = layer.extent,
                                     .view = layer.extent,
                                     .alpha = 1,
                                     .moves = outside->moves,
                                     .tiles = (uint8_t)min_int(outside->tiles + 1, DEEPEST_TILE)}};
    layer.key = choose_key(e, desc->keeper, false, &open->content, layer.extent);
    open->is_held = is_held(e, layer.key);
    return start(e, outside, &layer, (brush){.alpha = desc->alpha}, open);
}

void layer_begin_mask(emitter *e, open_layer *open, bool luminance) {
    open->layer->masked = true;
    open->layer->luminance = luminance;
    open->layer->content_count = (uint32_t)(e->items.count - open->index - 1);
}

void layer_end(emitter *e, const open_layer *open) {
    e->open_layers--;
    e->open_pixels -= open->pixels;
    uint32_t held = (uint32_t)(e->items.count - open->index - 1);
    if (open->layer->masked)
        open->layer->mask_count = held - open->layer->content_count;
    else
        open->layer->content_count = held;
}
