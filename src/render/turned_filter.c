#include "render/turned_filter.h"

#include "render/clip.h"
#include "render/filter_list.h"

// The offscreen is sampled as a tile. Its border is transparent, and a clip within that hides the repeats.
enum { BORDER = 4, CLIP_INSET = 2 };

bool filter_is_turned(filter_source filter, matrix m) {
    bool upright = (m.b == 0 && m.c == 0) || (m.a == 0 && m.d == 0);
    return filter.list && !upright && filter_list_has_axes(filter.list);
}

void emit_turned_filter(emitter *e, const place *outside, const layer_desc *desc, content_emitter *emit, void *user) {
    matrix m = outside->to_device, from_device;
    if (!matrix_invert(m, &from_device)) return;
    rect in_view = matrix_apply_rect(from_device, rect_of_pixels(pixel_rect_grow(outside->view, 1, 1)));
    rect area = rect_intersect(filter_list_bounds(desc->filter.list, desc->content), in_view);
    if (!rect_has_area(area)) return;
    double width = (double)area.right - area.left, height = (double)area.bottom - area.top;
    int across = tile_pixels(outside, width * hypot(m.a, m.b)), down = tile_pixels(outside, height * hypot(m.c, m.d));
    double x_scale = across / width, y_scale = down / height;
    matrix to_tile = {x_scale, 0, 0, y_scale, BORDER - area.left * x_scale, BORDER - area.top * y_scale};

    place shown = *outside;
    open_clips clips = {0};
    open_layer tile, filtered;
    rounded_rect window = {.bounds = rect_grow(area, (float)(CLIP_INSET / x_scale), (float)(CLIP_INSET / y_scale))};
    tile_desc upright = {across + 2 * BORDER, down + 2 * BORDER, matrix_multiply(to_tile, from_device), to_tile,
                         .alpha = 1};
    if (clip_to_rounded(e, &shown, &window, NO_SHELF, &clips) && layer_begin_tile(e, &shown, &upright, &tile)) {
        tile.content.wanted = tile.content.view = pixel_rect_grow(tile.content.wanted, -BORDER, -BORDER);
        layer_desc plain = {.content = desc->content, .margin = desc->margin, .alpha = 1, .filter = desc->filter};
        if (layer_begin(e, &tile.content, &plain, &filtered)) {
            emit(e, &filtered.content, user);
            layer_end(e, &filtered);
        }
        layer_end(e, &tile);
    }
    clips_end(e, clips);
}
