#include "cpu/surface.h"

#include <stdlib.h>
#include <string.h>

enum {
    CACHE_LINE = 64,
    ROWS_ABOVE = 4, // a block of rows that ends on the first one
    ROWS_BELOW = 4, // one that starts on the last; the border, and loads that run off its end
};

static int first_column(pixel_rect bounds) {
    return (bounds.left - 1) & -COLUMN_WIDTH;
}

// An odd number of cache lines, so that the rows of a column fall in different sets of the cache.
static ptrdiff_t stride_of(pixel_rect bounds) {
    return ((((ptrdiff_t)bounds.right - first_column(bounds)) / COLUMN_WIDTH + 1) | 1) * COLUMN_WIDTH;
}

size_t surface_size(pixel_rect bounds) {
    double rows = (double)bounds.bottom - bounds.top + ROWS_ABOVE + ROWS_BELOW;
    return (size_t)min_double(rows * (double)stride_of(bounds) * sizeof(uint32_t) + CACHE_LINE, (double)(SIZE_MAX / 8));
}

surface surface_in(void *memory, pixel_rect bounds) {
    void *aligned = (char *)memory + (-(uintptr_t)memory & (CACHE_LINE - 1));
    ptrdiff_t stride = stride_of(bounds);
    return (surface){aligned, stride, (ROWS_ABOVE - bounds.top) * stride - first_column(bounds), bounds};
}

static void clear_span(const surface *s, int left, int right, int y) {
    memset(surface_at(s, left, y), 0, (size_t)(right - left) * sizeof(uint32_t));
}

void surface_clear_border(const surface *s) {
    pixel_rect b = s->bounds;
    clear_span(s, b.left - 1, b.right + 1, b.top - 1);
    for (int y = b.top; y < b.bottom; y++) *surface_at(s, b.left - 1, y) = *surface_at(s, b.right, y) = 0;
    clear_span(s, b.left - 1, b.right + 1, b.bottom);
}

void surface_copy(const surface *to, const surface *from, pixel_rect area) {
    pixel_rect known = pixel_rect_intersect(area, from->bounds);
    for (int y = area.top; y < area.bottom; y++) {
        if (known.left >= known.right || y < known.top || y >= known.bottom) {
            clear_span(to, area.left, area.right, y);
            continue;
        }
        clear_span(to, area.left, known.left, y);
        memcpy(surface_at(to, known.left, y), surface_at(from, known.left, y),
               (size_t)(known.right - known.left) * sizeof(uint32_t));
        clear_span(to, known.right, area.right, y);
    }
}

bool workspace_push_surface(workspace *w, pixel_rect bounds, surface *result) {
    void *memory = workspace_push(w, surface_size(bounds));
    if (memory) *result = surface_in(memory, bounds);
    return memory;
}

void *workspace_zeros(workspace *w, size_t size) {
    if (size > w->zeros_size) {
        // Pages that are never touched cost nothing, so growing generously is free.
        void *larger = calloc(1, 2 * size + CACHE_LINE);
        if (!larger) return NULL;
        free(w->zeros);
        w->zeros = larger;
        w->zeros_size = 2 * size;
    }
    return (char *)w->zeros + (-(uintptr_t)w->zeros & (CACHE_LINE - 1));
}

void workspace_finish(workspace *w) {
    arena_finish(&w->stack);
    free(w->zeros);
    *w = (workspace){0};
}
