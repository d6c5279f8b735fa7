#include "cpu/cost.h"

enum { PIXELS_PER_ITEM = 64, PIXELS_PER_POINT = 4 };

static size_t points_of(const draw_item *item) {
    switch (item->kind) {
    case DRAW_OUTLINE: return item->as.outline.shape->count;
    case DRAW_BORDERED: return item->as.bordered.stroke->sides[0]->count + item->as.bordered.stroke->sides[1]->count;
    case DRAW_CENTRE_LINE: return item->as.centre_line.line->point_count;
    case DRAW_GLYPHS: return item->as.glyphs.count;
    case DRAW_CLIP: return points_of(item->as.clip.shape);
    default: return 0;
    }
}

// A tile is drawn whole for each part, and most filters read pixels that other parts make too.
static bool reads_beyond_its_part(const draw_layer *layer) {
    for (size_t i = 0; layer->filter && i < layer->filter->count; i++) {
        filter_kind kind = layer->filter->steps[i].kind;
        if (kind == FILTER_BLUR || kind == FILTER_OFFSET || kind == FILTER_ERODE || kind == FILTER_DILATE) return true;
    }
    return layer->tiling;
}

int64_t cost_of_repeating(const draw_item *items, size_t count, int64_t enough) {
    int64_t cost = 0;
    for (const draw_item *item = items; item < items + count && cost < enough; item++) {
        if (item->kind == DRAW_LAYER && reads_beyond_its_part(item->as.layer)) return enough;
        cost += PIXELS_PER_ITEM + PIXELS_PER_POINT * (int64_t)points_of(item);
    }
    return cost;
}
