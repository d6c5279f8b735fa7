#include "gl/strips.h"

#include <string.h>

enum { CELL_WIDTH = 64, CELL_HEIGHT = 16 };

// Pixels: more than the GPU's floats can move an edge that is in view.
#define MARGIN 0.5

typedef struct {
    double x, y;
} position;

// Held within one cell of the grid.
static int cell_at(double pixel, int size, int first, int end) {
    return floor_int(clamp_double(pixel / size, first - 1, end));
}

static bool join_run(strips *s, int strip, uint32_t edge) {
    uint32_t *last = &s->last_runs.items[strip - s->grid.left];
    edge_run *run = &s->runs.items[*last];
    if (*last && run->first + run->count == edge) {
        run->count++;
        return true;
    }
    if (!array_push(&s->runs, (edge_run){edge, 1, *last})) return false;
    *last = (uint32_t)s->runs.count - 1;
    return true;
}

static void mark_strip(strips *s, int strip, position left, position right, int sign) {
    const pixel_rect grid = s->grid;
    strip_cell *cells = s->cells.items + (strip - grid.left) * (grid.bottom - grid.top);
    const double start = strip * CELL_WIDTH, middle = start + CELL_WIDTH / 2.0;
    const double slope = right.x > left.x ? (right.y - left.y) / (right.x - left.x) : 0;
    double from = left.x < start - MARGIN ? left.y + (start - MARGIN - left.x) * slope : left.y;
    double to =
        right.x > start + CELL_WIDTH + MARGIN ? left.y + (start + CELL_WIDTH + MARGIN - left.x) * slope : right.y;
    int top = cell_at(min_double(from, to) - MARGIN, CELL_HEIGHT, grid.top, grid.bottom);
    int bottom = cell_at(max_double(from, to) + MARGIN, CELL_HEIGHT, grid.top, grid.bottom);
    for (int row = max_int(top, grid.top); row <= min_int(bottom, grid.bottom - 1); row++)
        cells[row - grid.top].is_near_edge = true;
    if (left.x <= middle && middle < right.x && top < grid.bottom) cells[max_int(top - grid.top, 0)].crossings += sign;
}

static bool add_edge(strips *s, uint32_t edge, position from, position to) {
    const bool rightwards = from.x < to.x;
    const position left = rightwards ? from : to, right = rightwards ? to : from;
    int first = cell_at(left.x - MARGIN, CELL_WIDTH, s->grid.left, s->grid.right);
    int last = cell_at(right.x + MARGIN, CELL_WIDTH, s->grid.left, s->grid.right);
    for (int strip = max_int(first, s->grid.left); strip <= min_int(last, s->grid.right - 1); strip++) {
        mark_strip(s, strip, left, right, rightwards ? 1 : -1);
        if (!join_run(s, strip, edge)) return false;
    }
    return true;
}

bool strips_cut(strips *s, const outline *shape, matrix m, pixel_rect area) {
    s->area = area;
    s->grid = rect_pixels(matrix_apply_rect(matrix_scaling(1.0 / CELL_WIDTH, 1.0 / CELL_HEIGHT), rect_of_pixels(area)));
    const size_t cell_count = (size_t)pixel_rect_area(s->grid), strip_count = (size_t)(s->grid.right - s->grid.left);
    const size_t rows = cell_count / strip_count;
    s->runs.count = 0;
    if (!array_reserve(&s->cells, cell_count) || !array_reserve(&s->last_runs, strip_count) ||
        !array_push(&s->runs, (edge_run){0}))
        return false;
    s->cells.count = cell_count;
    memset(s->cells.items, 0, cell_count * sizeof *s->cells.items);
    memset(s->last_runs.items, 0, strip_count * sizeof *s->last_runs.items);

    position before = {0};
    for (uint32_t i = 0; i <= shape->count; i++) {
        position here = {m.a * shape->x[i] + m.c * shape->y[i] + m.e, m.b * shape->x[i] + m.d * shape->y[i] + m.f};
        if (i && outline_has_edge(shape, i - 1) && !add_edge(s, i - 1, before, here)) return false;
        before = here;
    }
    for (size_t i = 0; i < cell_count; i++)
        if (i % rows) s->cells.items[i].crossings += s->cells.items[i - 1].crossings;
    return true;
}

bool strips_next_piece(const strips *s, size_t *cursor, strip_piece *piece) {
    if (*cursor == s->cells.count) return false;
    const size_t rows = (size_t)(s->grid.bottom - s->grid.top), first = *cursor, strip = first / rows;
    const strip_cell cell = s->cells.items[first];
    while (++*cursor % rows && s->cells.items[*cursor].is_near_edge == cell.is_near_edge) continue;
    const int left = (s->grid.left + (int)strip) * CELL_WIDTH, top = (s->grid.top + (int)(first % rows)) * CELL_HEIGHT;
    const pixel_rect cells = {left, top, left + CELL_WIDTH, top + (int)(*cursor - first) * CELL_HEIGHT};
    *piece = (strip_piece){pixel_rect_intersect(cells, s->area), cell.is_near_edge, cell.crossings,
                           s->last_runs.items[strip]};
    return true;
}

void strips_finish(strips *s) {
    array_finish(&s->cells);
    array_finish(&s->last_runs);
    array_finish(&s->runs);
}
