// A frame is drawn in two steps: the layers that are worth keeping, and then the damage. Either is shared out between
// threads as bands of whole columns, because coverage is summed downwards and kernels store whole vectors.
#include "cpu/cpu.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <sys/mman.h>

#include <lilt/limits.h>

#include "base/array.h"
#include "base/pool.h"
#include "cpu/blank.h"
#include "cpu/walk.h"

enum {
    HUGE_PAGE = 2 << 20,
    // A band is worth a thread if it has this many pixels, counting each item as ITEM_PIXELS more.
    SMALLEST_BAND = 1 << 17,
    ITEM_PIXELS = 1 << 9,
};

// Apart, so that threads do not share cache lines.
typedef struct {
    char gap[128];
    workspace scratch;
} band;

typedef struct {
    backend base;
    walker walker;
    kept_layers kept;
    pool *pool;
    void *frame_memory;
    surface frame;
    blank_map blank;
    ARRAY(ground) grounds; // this frame's damage
    band bands[];          // one for each thread
} cpu_backend;

typedef struct {
    cpu_backend *cpu;
    const surface *target;
    const ground *grounds;
    size_t ground_count;
    const draw_item *layer; // to draw in the grounds' areas instead of their items, or NULL
    int band_count;
    atomic_bool failed;
} job;

static int64_t pixels_left_of(const job *j, int x) {
    int64_t total = 0;
    for (size_t i = 0; i < j->ground_count; i++) {
        pixel_rect area = j->grounds[i].area;
        area.right = min_int(area.right, x);
        total += pixel_rect_area(area);
    }
    return total;
}

// The column at which a band starts, such that each has about the same number of pixels.
static int band_start(const job *j, int index) {
    pixel_rect bounds = j->target->bounds;
    if (index == 0) return bounds.left;
    if (index == j->band_count) return bounds.right;
    int64_t share = pixels_left_of(j, bounds.right) * index / j->band_count;
    int low = bounds.left, high = bounds.right;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (pixels_left_of(j, middle) < share) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return max_int(low & -COLUMN_WIDTH, bounds.left);
}

static void draw_band(void *context, int index) {
    job *j = context;
    const walker *w = &j->cpu->walker;
    canvas whole = {j->target, j->target->bounds, &j->cpu->bands[index].scratch};
    whole.scissor.left = band_start(j, index);
    whole.scissor.right = band_start(j, index + 1);
    for (size_t i = 0; i < j->ground_count; i++) {
        const ground *g = &j->grounds[i];
        canvas c = canvas_within(&whole, g->area);
        if (pixel_rect_is_empty(c.scissor)) continue;
        arena_reset(&c.scratch->stack);
        if (!j->layer) blank_clear(&j->cpu->blank, w->kernels, &c, g->color);
        if (!(j->layer ? walk_layer(w, &c, j->layer) : walk_items(w, &c, g->items, g->item_count))) j->failed = true;
    }
}

static bool run_job(job *j, size_t item_count) {
    int64_t work = pixels_left_of(j, INT32_MAX) + (int64_t)item_count * ITEM_PIXELS;
    j->band_count = (int)clamp_double((double)work / SMALLEST_BAND, 1, pool_threads(j->cpu->pool));
    pool_run(j->cpu->pool, j->band_count, draw_band, j);
    return !j->failed;
}

static const draw_layer *keyed_layer(const draw_item *item) {
    if (item->kind != DRAW_LAYER) return NULL;
    return item->as.layer->key && !pixel_rect_is_empty(item->as.layer->extent) ? item->as.layer : NULL;
}

// A layer that cannot be kept is drawn later with everything else, so nothing here is an error.
static void keep_layers(cpu_backend *cpu, const draw_frame *frame) {
    size_t missing_end = 0;
    for (size_t i = 0; i < frame->item_count; i++) {
        const draw_layer *layer = keyed_layer(&frame->items[i]);
        if (layer && !kept_use(&cpu->kept, layer->key)) missing_end = i + 1;
    }
    // Backwards, so that a layer is ready before the one that holds it.
    for (size_t i = missing_end; i-- > 0;) {
        const draw_layer *layer = keyed_layer(&frame->items[i]);
        if (!layer || kept_find(&cpu->kept, layer->key)) continue;
        picture *added = kept_add(&cpu->kept, layer->key, layer->extent);
        if (!added) continue;
        const ground whole = {.area = layer->extent};
        job j = {.cpu = cpu, .target = &added->pixels, .grounds = &whole, .ground_count = 1, .layer = &frame->items[i]};
        if (run_job(&j, draw_item_held(j.layer))) {
            kept_seal(added);
        } else {
            kept_forget(&cpu->kept, layer->key);
        }
    }
}

// Kernels walk down columns, where small pages would need a page-table entry for every row.
static void *allocate_frame(size_t size) {
    if (size < HUGE_PAGE) return malloc(size);
    void *memory = aligned_alloc(HUGE_PAGE, (size + HUGE_PAGE - 1) & -(size_t)HUGE_PAGE);
#ifdef MADV_HUGEPAGE
    if (memory) madvise(memory, size & -(size_t)HUGE_PAGE, MADV_HUGEPAGE);
#endif
    return memory;
}

static bool resize_frame(cpu_backend *cpu, int32_t width, int32_t height, lilt_error *error) {
    if (cpu->frame_memory && cpu->frame.bounds.right == width && cpu->frame.bounds.bottom == height) return true;
    if (width < 1 || height < 1 || width > LILT_MAX_SURFACE_SIDE || height > LILT_MAX_SURFACE_SIDE)
        return error_fail(error, LILT_ERROR_LIMIT, "a surface of %d by %d pixels; each side must be from 1 to %d",
                          width, height, LILT_MAX_SURFACE_SIDE);
    pixel_rect bounds = {0, 0, width, height};
    void *memory = allocate_frame(surface_size(bounds));
    if (!memory || !blank_resize(&cpu->blank, width, height)) {
        free(memory);
        return error_no_memory(error);
    }
    free(cpu->frame_memory);
    cpu->frame_memory = memory;
    cpu->frame = surface_in(memory, bounds);
    return true;
}

static bool find_grounds(cpu_backend *cpu, const draw_frame *frame) {
    cpu->grounds.count = 0;
    if (!array_reserve(&cpu->grounds, frame->damage_count * MOST_GROUNDS)) return false;
    for (size_t i = 0; i < frame->damage_count; i++) {
        pixel_rect area = pixel_rect_intersect(frame->damage[i], cpu->frame.bounds);
        if (pixel_rect_is_empty(area)) continue;
        ground whole = {area, frame->background, frame->items, frame->item_count};
        cpu->grounds.count += (size_t)ground_simplify(whole, cpu->grounds.items + cpu->grounds.count);
    }
    return true;
}

static bool cpu_draw(backend *self, const draw_frame *frame, lilt_error *error) {
    cpu_backend *cpu = (cpu_backend *)self;
    if (!resize_frame(cpu, frame->width, frame->height, error)) return false;
    if (!find_grounds(cpu, frame)) return error_no_memory(error);
    if (cpu->kept.budget) keep_layers(cpu, frame);
    job j = {.cpu = cpu, .target = &cpu->frame, .grounds = cpu->grounds.items, .ground_count = cpu->grounds.count};
    bool ok = run_job(&j, frame->item_count);
    for (size_t i = 0; i < j.ground_count; i++) blank_note(&cpu->blank, &j.grounds[i]);
    kept_end_frame(&cpu->kept);
    return ok || error_no_memory(error);
}

static bool cpu_read(backend *self, draw_pixels *result, lilt_error *error) {
    const cpu_backend *cpu = (cpu_backend *)self;
    if (!cpu->frame_memory) return error_fail(error, LILT_ERROR_INVALID, "no frame has been drawn yet");
    *result = (draw_pixels){surface_at(&cpu->frame, 0, 0), (size_t)cpu->frame.stride * sizeof(uint32_t)};
    return true;
}

static bool cpu_holds_layer(backend *self, uint64_t key) {
    return kept_use(&((cpu_backend *)self)->kept, key);
}

static void cpu_forget_layer(backend *self, uint64_t key) {
    kept_forget(&((cpu_backend *)self)->kept, key);
}

static bool cpu_cover(backend *self, const outline *shape, matrix transform, int32_t width, int32_t height,
                      uint8_t *coverage) {
    cpu_backend *cpu = (cpu_backend *)self;
    workspace *scratch = &cpu->bands[0].scratch;
    draw_item item = {.kind = DRAW_OUTLINE, .as.outline = {shape, transform}};
    surface painted;
    arena_reset(&scratch->stack);
    if (!walk_coverage(&cpu->walker, scratch, &item, (pixel_rect){0, 0, width, height}, &painted)) return false;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) *coverage++ = (uint8_t)(*surface_at(&painted, x, y) >> 24);
    }
    return true;
}

static void cpu_destroy(backend *self) {
    cpu_backend *cpu = (cpu_backend *)self;
    for (int i = 0; i < pool_threads(cpu->pool); i++) workspace_finish(&cpu->bands[i].scratch);
    pool_destroy(cpu->pool);
    kept_finish(&cpu->kept);
    blank_finish(&cpu->blank);
    array_finish(&cpu->grounds);
    free(cpu->frame_memory);
    free(cpu);
}

backend *cpu_backend_create(const backend_desc *desc, lilt_error *error) {
    const kernels *table = kernels_choose(getenv("LILT_CPU"), error);
    if (!table) return NULL;
    pool *threads = pool_create(desc->threads);
    cpu_backend *cpu = threads ? calloc(1, sizeof *cpu + (size_t)pool_threads(threads) * sizeof(band)) : NULL;
    if (!cpu) {
        pool_destroy(threads);
        error_set(error, LILT_ERROR_MEMORY, "out of memory");
        return NULL;
    }
    cpu->base = (backend){.draws_centre_lines = true,
                          .draws_bordered = true,
                          .destroy = cpu_destroy,
                          .draw = cpu_draw,
                          .read = cpu_read,
                          .holds_layer = cpu_holds_layer,
                          .forget_layer = cpu_forget_layer,
                          .cover = cpu_cover};
    cpu->walker = (walker){table, &cpu->kept};
    cpu->kept.budget = desc->layer_bytes;
    cpu->pool = threads;
    return &cpu->base;
}
