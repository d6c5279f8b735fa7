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

// The rows, on both sides together, that a graph reads beyond those that it makes. A shift counts in full.
static int64_t rows_read_beyond(const filter_graph *graph) {
    int64_t rows = 0;
    for (size_t i = 0; i < graph->count; i++) {
        filter_step step = graph->steps[i];
        step.region = (pixel_rect){0, 0, 1, 1};
        pixel_rect needs = filter_step_needs(&step, step.region);
        rows += max_int(max_int(-needs.left, -needs.top), 0) + max_int(max_int(needs.right, needs.bottom) - 1, 0);
    }
    return rows;
}

int64_t cost_of_dividing(const draw_item *items, size_t count, pixel_rect area) {
    const int64_t whole = pixel_rect_area(area), cut = max_int(area.right - area.left, area.bottom - area.top);
    int64_t cost = 0;
    for (const draw_item *item = items; item < items + count && cost < whole; item++) {
        cost += PIXELS_PER_ITEM + PIXELS_PER_POINT * (int64_t)points_of(item);
        const draw_layer *layer = item->kind == DRAW_LAYER ? item->as.layer : NULL;
        if (layer && layer->tiling && layer->content_count) cost += pixel_rect_area(layer->extent); // drawn whole
        if (layer && layer->filter) cost += cut * rows_read_beyond(layer->filter);
    }
    return cost;
}
