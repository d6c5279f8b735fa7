#include "cpu/ground.h"

#include "cpu/box_span.h"
#include "draw/items.h"

enum {
    MOST_SEARCHED = 8,          // of the items in the area: backgrounds come early
    SMALLEST_DIVIDED = 1 << 15, // pixels
    WIDEST_RIM = 8,             // the area round a box that stops short of its sides is at most one part in this many
};

// The part of the area in which nothing shows through the item.
static pixel_rect hidden_by(const draw_item *item, pixel_rect area) {
    if (item->kind != DRAW_BOX || item->paint || item->blend != LILT_BLEND_SRC_OVER ||
        !(item->alpha * box_speck_alpha(&item->as.box) >= 1))
        return (pixel_rect){0};
    const draw_box *box = &item->as.box;
    int top = ceil_int(clamp_float(box->bounds.top, (float)area.top, (float)area.bottom));
    int bottom = floor_int(clamp_float(box->bounds.bottom, (float)area.top, (float)area.bottom));
    pixel_span full = box_full_span(box, top, bottom);
    return pixel_rect_intersect(area, (pixel_rect){full.left, top, full.right, bottom});
}

static int add_rim(ground outer, pixel_rect inner, ground *parts) {
    const pixel_rect area = outer.area;
    const pixel_rect sides[] = {{area.left, area.top, area.right, inner.top},
                                {area.left, inner.top, inner.left, inner.bottom},
                                {inner.right, inner.top, area.right, inner.bottom},
                                {area.left, inner.bottom, area.right, area.bottom}};
    int count = 0;
    for (size_t i = 0; i < sizeof sides / sizeof *sides; i++) {
        outer.area = sides[i];
        if (!pixel_rect_is_empty(outer.area)) parts[count++] = outer;
    }
    return count;
}

int ground_simplify(ground whole, ground *parts) {
    const draw_item *const end = whole.items + whole.item_count;
    const int64_t size = pixel_rect_area(whole.area),
                  enough = size < SMALLEST_DIVIDED ? size : size - size / WIDEST_RIM;
    ground inner = whole;
    int searched = 0;
    for (const draw_item *item = whole.items; item < end && searched < MOST_SEARCHED;
         item += 1 + draw_item_held(item)) {
        pixel_rect touched = pixel_rect_intersect(item->bounds, whole.area);
        if (pixel_rect_is_empty(touched)) continue;
        searched++;
        if (pixel_rect_area(touched) < enough) continue;
        ground over = {hidden_by(item, touched), item->color, item + 1, (size_t)(end - item - 1)};
        if (pixel_rect_area(over.area) >= enough) inner = over;
        if (pixel_rect_area(over.area) == size) whole = over;
    }
    parts[0] = inner;
    return 1 + add_rim(whole, inner.area, parts + 1);
}
