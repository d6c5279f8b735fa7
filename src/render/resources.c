#include "render/resources.h"

#include <string.h>

static void destroy(resource *r, build_cache *cache) {
    if (!r) return;
    cache_drop(cache, &r->products);
    for (int y = 0; y < GLYPH_PHASES; y++)
        for (int x = 0; x < GLYPH_PHASES; x++) cache_drop(cache, &r->masks[y][x]);
    compound_release(r->glyph);
    free(r);
}

// Takes `fresh`, which may be NULL, even if it fails.
static bool replace(resource_table *table, build_cache *cache, uint32_t id, resource *fresh) {
    bool is_image = resource_find_image(table, id) || (fresh && fresh->image.pixels);
    if (!array_reserve(&table->by_id, (size_t)id + 1) || (is_image && !map_put(&table->changed, id, table))) {
        destroy(fresh, cache);
        return false;
    }
    while (table->by_id.count <= id) table->by_id.items[table->by_id.count++] = NULL;
    destroy(table->by_id.items[id], cache);
    table->by_id.items[id] = fresh;
    return true;
}

bool resource_add_image(resource_table *table, build_cache *cache, uint32_t id, draw_image image) {
    size_t count = (size_t)image.width * (size_t)image.height;
    resource *r = malloc(sizeof *r + count * sizeof *image.pixels);
    if (!r) return false;
    uint32_t *pixels = memcpy(r + 1, image.pixels, count * sizeof *pixels), common = UINT32_MAX;
    for (size_t i = 0; i < count && common >> 24 == 255; i++) common &= pixels[i];
    *r = (resource){.image = {image.id, image.width, image.height, common >> 24 == 255, pixels}};
    return replace(table, cache, id, r);
}

static rect glyph_bounds(const compound *glyph) {
    if (glyph->kind == COMPOUND_PATH) return path_bounds(compound_path(glyph));
    if (glyph->kind == COMPOUND_BITMAP_GLYPH) return rect_of_numbers(compound_numbers(glyph));
    rect bounds = RECT_NONE;
    for (uint32_t i = 0; i < glyph->part_count; i++)
        bounds = rect_union(bounds, path_bounds(compound_path(compound_parts(glyph)[i])));
    return bounds;
}

bool resource_add_glyph(resource_table *table, build_cache *cache, uint32_t id, compound *glyph) {
    resource *r = malloc(sizeof *r);
    if (!r) return false;
    glyph->references++;
    *r = (resource){.glyph = glyph, .bounds = glyph_bounds(glyph)};
    return replace(table, cache, id, r);
}

bool resource_drop(resource_table *table, build_cache *cache, uint32_t id) {
    return !resource_find(table, id) || replace(table, cache, id, NULL);
}

void resource_table_finish(resource_table *table, build_cache *cache) {
    for (size_t id = 0; id < table->by_id.count; id++) destroy(table->by_id.items[id], cache);
    array_finish(&table->by_id);
    map_finish(&table->changed);
}
