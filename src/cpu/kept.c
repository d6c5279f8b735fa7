#include "cpu/kept.h"

#include <stdlib.h>

// One block of memory, which goes on with the pixels.
struct kept_layer {
    picture picture;
    uint64_t key, last_used;
    size_t size;
    kept_layer *older, *newer;
    pixel_span painted[];
};

static void unlink_layer(kept_layers *kept, kept_layer *layer) {
    *(layer->older ? &layer->older->newer : &kept->oldest) = layer->newer;
    *(layer->newer ? &layer->newer->older : &kept->newest) = layer->older;
}

static void link_as_newest(kept_layers *kept, kept_layer *layer) {
    layer->last_used = kept->frame;
    layer->older = kept->newest;
    layer->newer = NULL;
    *(kept->newest ? &kept->newest->newer : &kept->oldest) = layer;
    kept->newest = layer;
}

const picture *kept_find(const kept_layers *kept, uint64_t key) {
    const kept_layer *layer = map_get(&kept->by_key, key);
    return layer ? &layer->picture : NULL;
}

bool kept_use(kept_layers *kept, uint64_t key) {
    kept_layer *layer = map_get(&kept->by_key, key);
    if (!layer) return false;
    unlink_layer(kept, layer);
    link_as_newest(kept, layer);
    return true;
}

picture *kept_add(kept_layers *kept, uint64_t key, pixel_rect extent) {
    size_t rows = (size_t)((int64_t)extent.bottom - extent.top);
    size_t size = sizeof(kept_layer) + rows * sizeof(pixel_span) + surface_size(extent);
    if (size > kept->budget) return NULL;
    while (size > kept->budget - kept->used) {
        if (kept->oldest->last_used == kept->frame) return NULL;
        kept_forget(kept, kept->oldest->key);
    }
    kept_layer *layer = malloc(size);
    if (!layer || !map_put(&kept->by_key, key, layer)) {
        free(layer);
        return NULL;
    }
    *layer = (kept_layer){.picture.pixels = surface_in(layer->painted + rows, extent), .key = key, .size = size};
    link_as_newest(kept, layer);
    kept->used += size;
    return &layer->picture;
}

void kept_seal(picture *added) {
    kept_layer *layer = (kept_layer *)added;
    const surface *pixels = &added->pixels;
    const pixel_rect bounds = pixels->bounds;
    for (int y = bounds.top; y < bounds.bottom; y++) {
        int left = bounds.left, right = bounds.right;
        while (left < right && !*surface_at(pixels, left, y)) left++;
        while (left < right && !*surface_at(pixels, right - 1, y)) right--;
        // An empty row's span is turned inside out, so that it adds nothing to a union.
        layer->painted[y - bounds.top] = (pixel_span){left, left < right ? right : bounds.left};
    }
    surface_clear_border(pixels);
    added->painted = layer->painted;
}

void kept_forget(kept_layers *kept, uint64_t key) {
    kept_layer *layer = map_remove(&kept->by_key, key);
    if (!layer) return;
    unlink_layer(kept, layer);
    kept->used -= layer->size;
    free(layer);
}

void kept_end_frame(kept_layers *kept) {
    kept->frame++;
}

void kept_finish(kept_layers *kept) {
    while (kept->oldest) kept_forget(kept, kept->oldest->key);
    map_finish(&kept->by_key);
}
