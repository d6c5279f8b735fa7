// The images and glyphs that nodes refer to by number.
#pragma once

#include "base/map.h"
#include "draw/paint.h"
#include "render/cache.h"
#include "style/compound.h"

enum { GLYPH_PHASES = 4 }; // a glyph's origin is rounded to a quarter of a pixel

typedef struct {
    cache_entry *products;
    draw_image image; // its pixels are NULL in a glyph
    compound *glyph;
    rect bounds; // of a glyph, at a font size of 1
    cache_entry *masks[GLYPH_PHASES][GLYPH_PHASES];
} resource;

typedef struct {
    ARRAY(resource *) by_id;
    map changed; // the ids whose picture came, changed or went since the last frame
} resource_table;

static inline resource *resource_find(const resource_table *table, uint32_t id) {
    return id < table->by_id.count ? table->by_id.items[id] : NULL;
}

static inline resource *resource_find_image(const resource_table *table, uint32_t id) {
    resource *found = resource_find(table, id);
    return found && found->image.pixels ? found : NULL;
}

static inline resource *resource_find_glyph(const resource_table *table, uint32_t id) {
    resource *found = resource_find(table, id);
    return found && found->glyph ? found : NULL;
}

// These replace whatever had the id. False without memory.
bool resource_add_image(resource_table *table, build_cache *cache, uint32_t id, draw_image image);
bool resource_add_glyph(resource_table *table, build_cache *cache, uint32_t id, compound *glyph);
bool resource_drop(resource_table *table, build_cache *cache, uint32_t id);
void resource_table_finish(resource_table *table, build_cache *cache);
