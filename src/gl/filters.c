// The graph is walked backwards to find which pixels of each image are wanted, and then forwards to make them. An image
// is released once its last reader has been scheduled.
#include "gl/filters.h"

#include <string.h>

#include "gl/shape.h"

enum { TABLE_SIZE = 256, CHANNELS = 4, MATRIX_COLUMNS = 5 };

static const patch nothing = {0};

static void add_pass(const canvas *c, const filter_pass *f) {
    const patch *source = f->source ? f->source : &nothing, *backdrop = f->backdrop ? f->backdrop : &nothing;
    record records[3 + COUNT_OF(f->numbers)] = {
        record_of_pixels(source->bounds), record_of_pixels(backdrop->bounds),
        record_of_pixels((pixel_rect){source->x, source->y, backdrop->x, backdrop->y})};
    memcpy(records + 3, f->numbers, sizeof f->numbers);
    quad q = {.program = f->program,
              .code = f->code,
              .record = schedule_record(&c->studio->schedule, records, COUNT_OF(records)),
              .area = c->scissor,
              .reads = {[SLOT_SOURCE] = source, [SLOT_BACKDROP] = backdrop, [SLOT_MASKS] = f->tables}};
    if (f->tables) {
        q.places[0] = (uint16_t)f->tables->x;
        q.places[1] = (uint16_t)f->tables->y;
    }
    canvas_add(c, &q);
}

patch filter_pass_run(studio *s, const filter_pass *f, pixel_rect area, const sheet *reader) {
    apart_from others = {{reader, f->source ? f->source->sheet : NULL, f->backdrop ? f->backdrop->sheet : NULL}};
    bool is_fine = f->is_fine && s->gpu.winding_format != FORMAT_BYTES;
    patch result = studio_borrow(s, is_fine ? ATLAS_FINE_OFFSCREENS : ATLAS_OFFSCREENS, area, others);
    canvas c = canvas_on(s, &result);
    if (result.sheet) add_pass(&c, f);
    return result;
}

void copy_patch(const canvas *c, const patch *from) {
    add_pass(c, &(filter_pass){.program = PROGRAM_PIXEL, .code = PIXEL_COPY, .source = from});
}

patch copy_of_backdrop(const canvas *c, pixel_rect area) {
    filter_pass copy = {.program = PROGRAM_PIXEL, .code = PIXEL_COPY, .source = c->target};
    return filter_pass_run(c->studio, &copy, area, NULL);
}

void apply_mask(studio *s, patch *mask, bool luminance, const sheet *reader, patch *image) {
    filter_pass f = {.program = PROGRAM_PIXEL,
                     .code = luminance ? PIXEL_LUMINANCE_MASK : PIXEL_ALPHA_MASK,
                     .source = image,
                     .backdrop = mask};
    patch masked = filter_pass_run(s, &f, image->bounds, reader);
    atlas_release(mask);
    atlas_release(image);
    *image = masked;
}

static patch shift(studio *s, const filter_step *step, const patch *input, pixel_rect area, const sheet *reader) {
    if (!input->sheet) return nothing;
    patch result = studio_borrow(s, ATLAS_OFFSCREENS, area, (apart_from){{reader, input->sheet}});
    canvas c = canvas_on(s, &result);
    brush b = brush_of_moved_patch(input, step->x, step->y, 1, LILT_BLEND_SRC_OVER);
    draw_shape(&c, NULL, &b);
    return result;
}

static patch run_step(studio *s, const filter_step *step, const patch *input, const patch *backdrop, pixel_rect area,
                      const sheet *reader) {
    filter_pass f = {.program = PROGRAM_PIXEL, .source = input, .numbers = {record_of_color(step->color)}};
    if (filter_step_reads_backdrop(step)) f.backdrop = backdrop;
    patch tables;
    switch (step->kind) {
    case FILTER_BLUR:
    case FILTER_ERODE:
    case FILTER_DILATE: return filter_along_lines(s, step, input, area, reader);
    case FILTER_OFFSET: return shift(s, step, input, area, reader);
    case FILTER_FLOOD:
        f.code = PIXEL_FLOOD;
        f.source = NULL;
        break;
    case FILTER_TINT: f.code = PIXEL_TINT; break;
    case FILTER_COLOR_MATRIX:
        f.code = PIXEL_COLOR_MATRIX;
        for (int i = 0; i < CHANNELS * MATRIX_COLUMNS; i++)
            f.numbers[i % MATRIX_COLUMNS].of[i / MATRIX_COLUMNS] = step->numbers[i];
        break;
    case FILTER_TRANSFER:
        f.code = PIXEL_TRANSFER;
        tables = atlas_upload(&s->atlases[ATLAS_MASKS], 0, TABLE_SIZE, CHANNELS, step->tables);
        f.tables = &tables;
        break;
    case FILTER_BLEND: f.code = PIXEL_BLEND | (int)step->blend << FIELD_BLEND; break;
    case FILTER_ARITHMETIC:
        f.code = PIXEL_ARITHMETIC;
        memcpy(f.numbers, step->numbers, sizeof *f.numbers);
        break;
    }
    return filter_pass_run(s, &f, area, reader);
}

void apply_filters(studio *s, const filter_graph *graph, pixel_rect wanted, const sheet *reader, patch *image) {
    filter_demand *demands = malloc((graph->count + 1) * sizeof *demands);
    patch *images = calloc(graph->count + 1, sizeof *images);
    if (gpu_check_memory(&s->gpu, demands && images)) {
        filter_graph_demands(graph, wanted, demands);
        images[0] = *image;
        for (size_t i = 0; i < graph->count; i++) {
            const filter_step *step = &graph->steps[i];
            const patch *input = &images[step->input], *backdrop = &images[step->backdrop];
            pixel_rect area = pixel_rect_intersect(demands[i + 1].wanted, step->region);
            area = pixel_rect_intersect(area, filter_step_paints(step, input->bounds, backdrop->bounds));
            if (!pixel_rect_is_empty(area)) images[i + 1] = run_step(s, step, input, backdrop, area, reader);
            for (size_t spent = 0; spent <= i; spent++)
                if (demands[spent].last_reader <= i) atlas_release(&images[spent]);
            studio_pause(s);
        }
        *image = images[graph->count];
    }
    free(demands);
    free(images);
}
