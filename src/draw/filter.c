#include "draw/filter.h"

// Distances are held to this, so that a chain of steps cannot overflow a rectangle's edges.
#define FARTHEST 0x1p28f

static pixel_rect within_reach(pixel_rect r) {
    const int far = 1 << 29;
    return pixel_rect_intersect(r, (pixel_rect){-far, -far, far, far});
}

pixel_rect filter_step_needs(const filter_step *step, pixel_rect wanted) {
    wanted = within_reach(pixel_rect_intersect(wanted, step->region));
    if (pixel_rect_is_empty(wanted)) return (pixel_rect){0};
    float x = clamp_float(step->x, -FARTHEST, FARTHEST), y = clamp_float(step->y, -FARTHEST, FARTHEST);
    switch (step->kind) {
    case FILTER_FLOOD: return (pixel_rect){0};
    case FILTER_BLUR: return pixel_rect_grow(wanted, filter_blur_reach(x), filter_blur_reach(y));
    case FILTER_ERODE:
    case FILTER_DILATE: return pixel_rect_grow(wanted, max_int((int)x, 0), max_int((int)y, 0));
    case FILTER_OFFSET:
        return (pixel_rect){wanted.left - ceil_int(x), wanted.top - ceil_int(y), wanted.right - floor_int(x),
                            wanted.bottom - floor_int(y)};
    default: return wanted;
    }
}

pixel_rect filter_step_paints(const filter_step *step, pixel_rect input, pixel_rect backdrop) {
    // A step spreads a pixel as far as its mirror image reaches for one.
    filter_step mirrored = *step;
    mirrored.region = pixel_rect_union(step->region, input);
    switch (step->kind) {
    case FILTER_OFFSET:
        mirrored.x = -step->x;
        mirrored.y = -step->y;
        return filter_step_needs(&mirrored, input);
    case FILTER_BLUR:
    case FILTER_DILATE: return filter_step_needs(&mirrored, input);
    case FILTER_ERODE:
    case FILTER_TINT: return input;
    case FILTER_BLEND: return pixel_rect_union(input, backdrop);
    default: return step->region;
    }
}

static void add_demand(filter_demand *image, pixel_rect area, size_t reader) {
    image->wanted = pixel_rect_union(image->wanted, area);
    if (reader > image->last_reader) image->last_reader = reader;
}

void filter_graph_demands(const filter_graph *graph, pixel_rect wanted, filter_demand *images) {
    for (size_t i = 0; i <= graph->count; i++) images[i] = (filter_demand){0};
    images[graph->count].wanted = wanted;
    for (size_t i = graph->count; i-- > 0;) {
        const filter_step *step = &graph->steps[i];
        pixel_rect needs = filter_step_needs(step, images[i + 1].wanted);
        add_demand(&images[step->input], needs, i);
        if (filter_step_reads_backdrop(step)) add_demand(&images[step->backdrop], needs, i);
    }
}

// Each image is given what any later step needs, so this takes no memory and errs on the generous side.
pixel_rect filter_graph_needs(const filter_graph *graph, pixel_rect wanted) {
    for (size_t i = graph->count; i-- > 0;)
        wanted = pixel_rect_union(wanted, filter_step_needs(&graph->steps[i], wanted));
    return wanted;
}
