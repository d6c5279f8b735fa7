#include "gl/winding.h"

#include "base/hash.h"

// Areas are added in whole steps of one over this. Halves then hold any winding of up to 4 exactly, and floats 8,192.
#define HALF_STEPS 512.0f
#define FLOAT_STEPS 2048.0f

// A row repeats the last point of the one before.
enum { EDGES_IN_A_ROW = POINTS_IN_A_ROW - 1 };

static bool starts_edge(const outline *shape, uint32_t i) {
    return i < shape->count && shape->edges[i / 8] >> i % 8 & 1;
}

// Points are kept relative to this, so that floats serve an outline that lies far from its own origin.
static point origin_of(const outline *shape) {
    rect b = shape->bounds;
    return (point){clamp_float(0, b.left, b.right), clamp_float(0, b.top, b.bottom)};
}

// A contour's anchor is its middle, since a baseline through that leaves the least area to fill.
static bool lay_out_points(studio *s, const outline *shape) {
    if (!gpu_check_memory(&s->gpu, array_reserve(&s->points, (size_t)shape->count + 1))) return false;
    const point origin = origin_of(shape);
    record *points = s->points.items;
    rect bounds = RECT_NONE;
    for (uint32_t i = 0, first = 0; i <= shape->count; i++) {
        point p = {shape->x[i] - origin.x, shape->y[i] - origin.y};
        points[i] = (record){{p.x, p.y, (float)NO_EDGE, 0}};
        bounds = rect_include(bounds, p);
        if (starts_edge(shape, i)) continue;
        for (; first < i; first++) {
            points[first].of[2] = bounds.left / 2 + bounds.right / 2;
            points[first].of[3] = bounds.top / 2 + bounds.bottom / 2;
        }
        first = i + 1;
        bounds = RECT_NONE;
    }
    return true;
}

static int32_t record_transform(studio *s, const draw_item *item) {
    point origin = origin_of(item->as.outline.shape);
    matrix m = matrix_multiply(item->as.outline.transform, matrix_translation(origin.x, origin.y));
    float steps = s->gpu.winding_format == FORMAT_FLOAT_SUMS ? FLOAT_STEPS : HALF_STEPS;
    const record records[] = {{{(float)m.a, (float)m.b, (float)m.c, (float)m.d}}, {{(float)m.e, (float)m.f, steps, 0}}};
    return schedule_record(&s->schedule, records, COUNT_OF(records));
}

static void add_edges(studio *s, const draw_item *item, patch *sums) {
    const outline *shape = item->as.outline.shape;
    quad q = {.program = PROGRAM_EDGES, .record = record_transform(s, item), .area = sums->bounds};
    uint32_t count = shape->count;
    while (count && !starts_edge(shape, count - 1)) count--;
    bool is_laid_out = false;
    for (uint32_t first = 0; first < count; first += EDGES_IN_A_ROW) {
        const int edges = min_int((int)(count - first), EDGES_IN_A_ROW);
        const uint64_t key = shape->id ? hash_mix(shape->id) + first : 0;
        const patch *found = atlas_find(&s->atlases[ATLAS_POINTS], key);
        if (!found && !is_laid_out) is_laid_out = lay_out_points(s, shape);
        if (s->gpu.failed) return;
        const patch row = found ? *found : studio_copy_of(s, ATLAS_POINTS, key, edges + 1, 1, s->points.items + first);
        q.reads[SLOT_SOURCE] = &row;
        q.places[1] = (uint16_t)row.y;
        for (int done = 0; done < edges; done += EDGES_IN_AN_INSTANCE) {
            q.places[0] = (uint16_t)(row.x + done);
            q.places[2] = (uint16_t)min_int(edges - done, EDGES_IN_AN_INSTANCE);
            schedule_quad(&s->schedule, sums, START_WINDING, &q);
        }
    }
}

// The grid is fixed so that the CPU rounds the same way whatever the damage.
static patch cover_on_cpu(studio *s, const draw_item *item, pixel_rect area) {
    const int left = area.left & -CPU_CELL, top = area.top & -CPU_CELL;
    const int width = area.right - area.left, height = area.bottom - area.top;
    const pixel_rect part = pixel_rect_move(area, -left, -top);
    draw_item white = {.bounds = part, .even_odd = item->even_odd, .color = UINT32_MAX, .alpha = 1, .as = item->as};
    white.as.outline.transform = matrix_multiply(matrix_translation(-left, -top), item->as.outline.transform);
    draw_pixels drawn;
    if (!gpu_check_memory(&s->gpu,
                          s->cpu->draw(s->cpu, &(draw_frame){CPU_CELL, CPU_CELL, 0, &part, 1, &white, 1}, NULL) &&
                              s->cpu->read(s->cpu, &drawn, NULL) &&
                              array_reserve(&s->coverage, (size_t)pixel_rect_area(area))))
        return (patch){0};
    uint8_t *next = s->coverage.items;
    for (int y = part.top; y < part.bottom; y++) {
        const uint32_t *row = drawn.pixels + (size_t)y * (drawn.stride / sizeof *row);
        for (int x = part.left; x < part.right; x++) *next++ = (uint8_t)row[x];
    }
    patch uploaded = studio_copy_of(s, ATLAS_WINDING, 0, width, height, s->coverage.items);
    return (patch){uploaded.sheet, area, uploaded.x - area.left, uploaded.y - area.top, 0};
}

patch winding_of(studio *s, const draw_item *item, pixel_rect area) {
    if (s->gpu.winding_format == FORMAT_BYTES) return cover_on_cpu(s, item, area);
    patch sums = studio_borrow(s, ATLAS_WINDING, area, (apart_from){0});
    if (sums.sheet) add_edges(s, item, &sums);
    const patch result = sums;
    atlas_release(&sums);
    return result;
}
