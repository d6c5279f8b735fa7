// The graph is walked backwards to find which pixels of each image are wanted, and then forwards to make them. An image
// is only as large as what may be painted in it, and its memory is used again once its last reader has run.
#include "cpu/filters.h"

typedef struct {
    size_t last_reader;
    surface pixels;
    void *memory; // NULL if it has none of its own, or has handed it on
    size_t size;
} stage;

static bool find_memory(workspace *scratch, stage *images, size_t step, pixel_rect area) {
    stage *result = &images[step + 1];
    result->size = surface_size(area);
    for (stage *spent = images; spent < result && !result->memory; spent++) {
        if (!spent->memory || spent->last_reader >= step || spent->size < result->size) continue;
        result->memory = spent->memory;
        result->size = spent->size;
        spent->memory = NULL;
    }
    if (!result->memory) result->memory = workspace_push(scratch, result->size);
    if (result->memory) result->pixels = surface_in(result->memory, area);
    return result->memory;
}

// A step that works on each pixel alone may write over an image that it is the last to read.
static bool take_over(stage *images, size_t index, const filter_step *step, pixel_rect area) {
    bool combines = filter_step_reads_backdrop(step) && step->input != step->backdrop;
    bool recolors = step->kind == FILTER_TINT || step->kind == FILTER_COLOR_MATRIX || step->kind == FILTER_TRANSFER;
    stage *spent = &images[combines ? step->backdrop : step->input], *result = &images[index + 1];
    if (!(combines || recolors) || spent->last_reader != index || !pixel_rect_contains(spent->pixels.bounds, area))
        return false;
    *result = (stage){result->last_reader, spent->pixels, spent->memory, spent->size};
    result->pixels.bounds = area;
    spent->memory = NULL;
    return true;
}

static bool run_step(const kernels *k, const canvas *c, const filter_step *step, const stage *images) {
    const surface *input = &images[step->input].pixels, nothing = {0};
    if (step->kind == FILTER_FLOOD) {
        k->clear(c, step->color);
        return true;
    }
    if (step->kind == FILTER_OFFSET) {
        draw_layer placement = {.offset_x = step->x, .offset_y = step->y};
        surface_clear_border(input);
        k->clear(c, 0);
        k->draw_picture(c, &(picture){.pixels = *input}, &placement, 1, LILT_BLEND_SRC_OVER);
        return true;
    }
    arena mark = workspace_mark(c->scratch);
    const surface *backdrop = filter_step_reads_backdrop(step) ? &images[step->backdrop].pixels : &nothing;
    bool ok = k->filter(c, step, input, backdrop);
    workspace_release(c->scratch, mark);
    return ok;
}

bool filters_run(const kernels *k, workspace *scratch, const filter_graph *graph, pixel_rect wanted, surface *image) {
    stage *images = workspace_push(scratch, (graph->count + 1) * sizeof *images);
    filter_demand *demands = workspace_push(scratch, (graph->count + 1) * sizeof *demands);
    if (!images || !demands) return false;
    filter_graph_demands(graph, wanted, demands);
    for (size_t i = 0; i <= graph->count; i++) images[i] = (stage){.last_reader = demands[i].last_reader};
    images[0].pixels = *image;

    for (size_t i = 0; i < graph->count; i++) {
        const filter_step *step = &graph->steps[i];
        pixel_rect area = pixel_rect_intersect(demands[i + 1].wanted, step->region);
        area = pixel_rect_intersect(
            area, filter_step_paints(step, images[step->input].pixels.bounds, images[step->backdrop].pixels.bounds));
        if (pixel_rect_is_empty(area)) continue;
        if (!take_over(images, i, step, area) && !find_memory(scratch, images, i, area)) return false;
        if (!run_step(k, &(canvas){&images[i + 1].pixels, area, scratch}, step, images)) return false;
    }
    *image = images[graph->count].pixels;
    return true;
}
