#include "gl/winding.h"

#include "base/hash.h"

// Areas are added in whole steps of one over this. Halves then hold any winding of up to 4 exactly, and floats 8,192.
#define HALF_STEPS 512.0f
#define FLOAT_STEPS 2048.0f
// Pixels. Beyond this a float cannot place a point within a hundredth of one.
#define FARTHEST 0x1p17f

enum {
    EDGES_IN_A_ROW = POINTS_IN_A_ROW - 1, // a row repeats the last point of the one before
    // Strips cost the CPU a look at each edge, which pays if the outline has at least so many pixels.
    STRIP_PIXELS = 160 * 160,
    STRIP_PIXELS_AN_EDGE = 16,
    CPU_CELL = 1024,
};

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
        if (outline_has_edge(shape, i)) continue;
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

// Finds or uploads the rows of points that hold the first `count` edges.
static bool gather_rows(studio *s, const outline *shape, uint32_t count) {
    bool is_laid_out = false;
    s->rows.count = 0;
    for (uint32_t first = 0; first < count && !s->gpu.failed; first += EDGES_IN_A_ROW) {
        const int points = min_int((int)(count - first), EDGES_IN_A_ROW) + 1;
        const uint64_t key = shape->id ? hash_mix(shape->id) + first : 0;
        const patch *found = atlas_find(&s->atlases[ATLAS_POINTS], key);
        if (!found && !is_laid_out && !lay_out_points(s, shape)) return false;
        is_laid_out |= !found;
        patch row = found ? *found : studio_copy_of(s, ATLAS_POINTS, key, points, 1, s->points.items + first);
        gpu_check_memory(&s->gpu, array_push(&s->rows, row));
    }
    return !s->gpu.failed;
}

static void add_run(studio *s, patch *sums, int32_t transform, edge_run run) {
    quad q = {.program = PROGRAM_EDGES, .record = transform, .area = sums->bounds};
    for (int edge = (int)run.first, end = edge + (int)run.count; edge < end; edge += q.places[2]) {
        const patch *row = &s->rows.items[edge / EDGES_IN_A_ROW];
        const int column = edge % EDGES_IN_A_ROW;
        q.reads[SLOT_SOURCE] = row;
        q.places[0] = (uint16_t)(row->x + column);
        q.places[1] = (uint16_t)row->y;
        q.places[2] = (uint16_t)min_int(min_int(end - edge, EDGES_IN_A_ROW - column), EDGES_IN_AN_INSTANCE);
        schedule_quad(&s->schedule, sums, START_WINDING, &q);
    }
}

// `runs` is a list as strips have them.
static void add_up(studio *s, pixel_rect area, int32_t transform, const edge_run *runs, uint32_t last,
                   const winding_receiver *to) {
    patch sums = studio_borrow(s, ATLAS_WINDING, area, (apart_from){0});
    if (!sums.sheet) return;
    for (uint32_t i = last; i; i = runs[i].previous) add_run(s, &sums, transform, runs[i]);
    to->partly_covered(to->user, &sums);
    atlas_release(&sums);
}

// `pixels` counts those of the whole outline, since the damage must not change how a sum is made.
static void cover_on_gpu(studio *s, const draw_item *item, pixel_rect area, int64_t pixels,
                         const winding_receiver *to) {
    const outline *shape = item->as.outline.shape;
    uint32_t count = shape->count;
    while (count && !outline_has_edge(shape, count - 1)) count--;
    if (!gather_rows(s, shape, count)) return;
    const int32_t transform = record_transform(s, item);
    if (pixels < STRIP_PIXELS || pixels < (int64_t)count * STRIP_PIXELS_AN_EDGE) {
        add_up(s, area, transform, (const edge_run[]){{0}, {.count = count}}, 1, to);
        return;
    }
    if (!gpu_check_memory(&s->gpu, strips_cut(&s->strips, shape, item->as.outline.transform, area))) return;
    strip_piece piece;
    for (size_t cursor = 0; strips_next_piece(&s->strips, &cursor, &piece);) {
        if (piece.is_near_edge)
            add_up(s, piece.area, transform, s->strips.runs.items, piece.last_run, to);
        else
            to->evenly_covered(to->user, piece.area, item->even_odd ? piece.winding & 1 : piece.winding);
    }
}

static patch cover_cell(studio *s, const draw_item *item, int left, int top, pixel_rect area) {
    const int width = area.right - area.left, height = area.bottom - area.top;
    const pixel_rect part = pixel_rect_move(area, -left, -top);
    draw_item white = {.bounds = part, .even_odd = item->even_odd, .color = UINT32_MAX, .alpha = 1, .as = item->as};
    white.as.outline.transform = matrix_multiply(matrix_translation(-left, -top), item->as.outline.transform);
    draw_pixels drawn;
    const draw_frame cell = {
        .width = CPU_CELL, .height = CPU_CELL, .damage = &part, .damage_count = 1, .items = &white, .item_count = 1};
    bool is_drawn = s->cpu->draw(s->cpu, &cell, NULL) && s->cpu->read(s->cpu, &drawn, NULL);
    if (!gpu_check_memory(&s->gpu, is_drawn && array_reserve(&s->coverage, (size_t)pixel_rect_area(area))))
        return (patch){0};
    uint8_t *next = s->coverage.items;
    for (int y = part.top; y < part.bottom; y++) {
        const uint32_t *row = drawn.pixels + (size_t)y * (drawn.stride / sizeof *row);
        for (int x = part.left; x < part.right; x++) *next++ = (uint8_t)row[x];
    }
    s->gpu.info.path_uploads++;
    patch uploaded = atlas_upload(&s->atlases[ATLAS_MASKS], 0, width, height, s->coverage.items);
    return (patch){uploaded.sheet, area, uploaded.x - area.left, uploaded.y - area.top, 0};
}

// The grid is fixed, so that the CPU rounds alike whatever the damage.
static void cover_on_cpu(studio *s, const draw_item *item, pixel_rect area, const winding_receiver *to) {
    for (int top = area.top & -CPU_CELL; top < area.bottom; top += CPU_CELL) {
        for (int left = area.left & -CPU_CELL; left < area.right; left += CPU_CELL) {
            pixel_rect cell = {left, top, left + CPU_CELL, top + CPU_CELL};
            patch covered = cover_cell(s, item, left, top, pixel_rect_intersect(area, cell));
            if (covered.sheet) to->partly_covered(to->user, &covered);
        }
    }
}

// Halves round a deep winding. The non-zero rule hides that, and the even-odd rule would show it.
static bool gpu_is_exact_enough(const gpu *g, const draw_item *item, rect bounds) {
    return (g->winding_format == FORMAT_FLOAT_SUMS || (g->winding_format == FORMAT_HALF_SUMS && !item->even_odd)) &&
           rect_contains((rect){-FARTHEST, -FARTHEST, FARTHEST, FARTHEST}, bounds);
}

void winding_of(studio *s, const draw_item *item, pixel_rect area, const winding_receiver *to) {
    const rect bounds = matrix_apply_rect(item->as.outline.transform, item->as.outline.shape->bounds);
    if (gpu_is_exact_enough(&s->gpu, item, bounds))
        cover_on_gpu(s, item, area, pixel_rect_area(rect_pixels(bounds)), to);
    else
        cover_on_cpu(s, item, area, to);
}
