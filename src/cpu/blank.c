#include "cpu/blank.h"

#include <stdlib.h>

enum {
    CELLS = 64,
    SMALLEST_CELL_BITS = 4,
    SMALLEST_AREA = 1 << 16, // pixels; a smaller area is cleared sooner than it is searched
};

bool blank_resize(blank_map *map, int width, int height) {
    uint64_t *rows = calloc((size_t)height, sizeof *map->blank + sizeof *map->colors);
    if (!rows) return false;
    blank_finish(map);
    *map = (blank_map){rows, (uint32_t *)(rows + height), SMALLEST_CELL_BITS, width};
    while (CELLS << map->cell_bits < width) map->cell_bits++;
    return true;
}

void blank_finish(blank_map *map) {
    free(map->blank);
    *map = (blank_map){0};
}

static uint64_t cells_before(int cell) {
    return cell < CELLS ? ((uint64_t)1 << cell) - 1 : UINT64_MAX;
}

static int cell_after(const blank_map *map, int x) {
    return (x + (1 << map->cell_bits) - 1) >> map->cell_bits;
}

static uint64_t cells_touched(const blank_map *map, pixel_rect area) {
    return cells_before(cell_after(map, area.right)) & ~cells_before(area.left >> map->cell_bits);
}

static uint64_t cells_within(const blank_map *map, pixel_rect area) {
    int end = area.right == map->width ? CELLS : area.right >> map->cell_bits;
    return cells_before(end) & ~cells_before(cell_after(map, area.left));
}

static uint64_t blank_in(const blank_map *map, int row, uint32_t color) {
    return map->colors[row] == color ? map->blank[row] : 0;
}

static void clear_cells(const blank_map *map, const kernels *k, const canvas *rows, uint64_t cells, uint32_t color) {
    while (cells) {
        // Adding its lowest bit carries past the first run of ones.
        uint64_t carried = cells + (cells & -cells);
        pixel_rect run = rows->scissor;
        run.left = __builtin_ctzll(cells) << map->cell_bits;
        if (carried) run.right = __builtin_ctzll(carried) << map->cell_bits;
        canvas part = canvas_within(rows, run);
        k->clear(&part, color);
        cells &= carried;
    }
}

void blank_clear(const blank_map *map, const kernels *k, const canvas *c, uint32_t color) {
    const pixel_rect area = c->scissor;
    if (pixel_rect_area(area) < SMALLEST_AREA) {
        k->clear(c, color);
        return;
    }
    const uint64_t wanted = cells_touched(map, area);
    canvas rows = *c;
    for (int top = area.top, bottom = top; top < area.bottom; top = bottom) {
        uint64_t cells = wanted & ~blank_in(map, top, color);
        while (bottom < area.bottom && (wanted & ~blank_in(map, bottom, color)) == cells) bottom++;
        rows.scissor = (pixel_rect){area.left, top, area.right, bottom};
        clear_cells(map, k, &rows, cells, color);
    }
}

static void note_painted(blank_map *map, pixel_rect area) {
    if (pixel_rect_is_empty(area)) return;
    const uint64_t others = ~cells_touched(map, area);
    for (int row = area.top; row < area.bottom; row++) map->blank[row] &= others;
}

// A clip paints only what its content does, but a layer's content lies in pixels of its own.
static const draw_item *next_painting(const draw_item *item) {
    return item + 1 + (item->kind == DRAW_LAYER ? draw_item_held(item) : 0);
}

static pixel_rect painted_by(const draw_item *item, pixel_rect area) {
    return item->kind == DRAW_CLIP ? (pixel_rect){0} : pixel_rect_intersect(item->bounds, area);
}

// Whether the items may leave enough blank to be worth noting one by one.
static bool is_sparse(const blank_map *map, const ground *g) {
    int64_t left = pixel_rect_area(g->area);
    if (left < SMALLEST_AREA) return false;
    for (const draw_item *item = g->items; item < g->items + g->item_count && left > 0; item = next_painting(item)) {
        pixel_rect painted = painted_by(item, g->area);
        if (!pixel_rect_is_empty(painted))
            left -= pixel_rect_area(pixel_rect_grow(painted, 1 << map->cell_bits >> 1, 0));
    }
    return left > 0;
}

void blank_note(blank_map *map, const ground *drawn) {
    const pixel_rect area = drawn->area;
    if (!is_sparse(map, drawn)) {
        note_painted(map, area);
        return;
    }
    const uint64_t cleared = cells_within(map, area);
    for (int row = area.top; row < area.bottom; row++) {
        map->blank[row] = blank_in(map, row, drawn->color) | cleared;
        map->colors[row] = drawn->color;
    }
    for (const draw_item *item = drawn->items; item < drawn->items + drawn->item_count; item = next_painting(item))
        note_painted(map, painted_by(item, area));
}
