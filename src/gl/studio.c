#include "gl/studio.h"

enum { SMALLEST_PAGE = 512, LARGEST_PAGE = 2048, LONGEST_RAMP = 4096 };

// The pages that are drawn into follow the size of the frame.
static const struct {
    sheet_format format;
    int page_width, page_height;
    size_t sixteenths; // of the budget
} plans[ATLAS_COUNT] = {
    [ATLAS_MASKS] = {FORMAT_BYTES, 1024, 1024, 2},
    [ATLAS_RAMPS] = {FORMAT_PIXELS, LONGEST_RAMP, 64, 2},
    [ATLAS_IMAGES] = {FORMAT_PIXELS, 1024, 1024, 16},
    [ATLAS_POINTS] = {FORMAT_POINTS, POINTS_IN_A_ROW, 256, 12},
    [ATLAS_FINE_OFFSCREENS] = {FORMAT_HALF_PIXELS, 0, 0, 0},
    [ATLAS_OFFSCREENS] = {FORMAT_PIXELS, 0, 0, 0},
    [ATLAS_LAYERS] = {FORMAT_PIXELS, 0, 0, 16},
};

void studio_init(studio *s, backend *cpu, size_t budget) {
    *s = (studio){.gpu.frame = 1, .schedule = {.gpu = &s->gpu, .base = 1, .last_round = 1}, .cpu = cpu};
    for (int i = 0; i < ATLAS_COUNT; i++)
        s->atlases[i] = (atlas){.gpu = &s->gpu,
                                .format = plans[i].format,
                                .page_width = plans[i].page_width,
                                .page_height = plans[i].page_height,
                                .budget = budget / 16 * plans[i].sixteenths};
}

void studio_finish(studio *s) {
    schedule_finish(&s->schedule);
    for (int i = 0; i < ATLAS_COUNT; i++) atlas_finish(&s->atlases[i]);
    array_finish(&s->points);
    array_finish(&s->rows);
    strips_finish(&s->strips);
    array_finish(&s->coverage);
}

void studio_begin_frame(studio *s, int width, int height) {
    int side = SMALLEST_PAGE;
    while (side < LARGEST_PAGE && side < max_int(width, height)) side *= 2;
    for (int i = 0; i < ATLAS_COUNT; i++)
        if (!plans[i].page_width) s->atlases[i].page_width = s->atlases[i].page_height = side;
    s->atlases[ATLAS_WINDING].format = s->gpu.winding_format;
}

static void flush(studio *s) {
    schedule_flush(&s->schedule);
    for (int i = 0; i < ATLAS_COUNT; i++) atlas_recycle(&s->atlases[i]);
}

void studio_pause(studio *s) {
    bool is_due = schedule_is_full(&s->schedule);
    for (int i = 0; i < ATLAS_COUNT; i++) is_due |= s->atlases[i].is_crowded;
    if (is_due) flush(s);
}

void studio_end_frame(studio *s) {
    flush(s);
    for (int i = 0; i < ATLAS_COUNT; i++) atlas_end_frame(&s->atlases[i]);
    s->gpu.frame++;
}

patch studio_borrow(studio *s, int which, pixel_rect area, apart_from others) {
    if (pixel_rect_is_empty(area) || s->gpu.failed) return (patch){0};
    bool is_first_on_page = false;
    patch borrowed = atlas_borrow(&s->atlases[which], area, others, &is_first_on_page);
    first_round start = which == ATLAS_WINDING ? START_WINDING : START_OFFSCREEN;
    // Clearing a whole texture costs a GPU next to nothing.
    if (is_first_on_page)
        schedule_clear(&s->schedule, &(patch){.sheet = borrowed.sheet}, start,
                       (pixel_rect){0, 0, borrowed.sheet->width, borrowed.sheet->height}, 0);
    borrowed.round = s->schedule.base + start;
    return borrowed;
}

patch studio_copy_of(studio *s, int which, uint64_t id, int width, int height, const void *texels) {
    const patch *found = atlas_find(&s->atlases[which], id);
    if (found) return *found;
    lilt_gl_info *info = &s->gpu.info;
    uint64_t *const counters[ATLAS_COUNT] = {[ATLAS_MASKS] = &info->glyph_uploads,
                                             [ATLAS_RAMPS] = &info->ramp_uploads,
                                             [ATLAS_IMAGES] = &info->image_uploads,
                                             [ATLAS_POINTS] = &info->path_uploads};
    ++*counters[which];
    return atlas_upload(&s->atlases[which], id, width, height, texels);
}
