// Filters, as a small graph of primitives over a layer's pixels. Image 0 is the layer's content, step i makes image
// i + 1, and the last image is the result.
#pragma once

#include <lilt/value.h>

#include "base/rect.h"

typedef enum {
    FILTER_BLUR,         // x, y: sigmas
    FILTER_OFFSET,       // x, y: may have fractions
    FILTER_FLOOD,        // color; reads no input
    FILTER_TINT,         // color, scaled by the input's alpha
    FILTER_COLOR_MATRIX, // numbers: 20, by rows, on unpremultiplied red, green, blue and alpha in 0..1
    FILTER_TRANSFER,     // tables: 256 bytes each for unpremultiplied red, green, blue and alpha
    FILTER_BLEND,        // input onto backdrop, by blend, over the whole region
    FILTER_ARITHMETIC,   // numbers: k1 input backdrop + k2 input + k3 backdrop + k4, premultiplied
    FILTER_ERODE,        // x, y: whole radii
    FILTER_DILATE,
} filter_kind;

typedef struct {
    filter_kind kind;
    uint16_t input, backdrop;
    pixel_rect region; // the result is transparent outside
    float x, y;
    uint32_t color; // premultiplied
    lilt_blend blend;
    const float *numbers;
    const uint8_t *tables;
} filter_step;

typedef struct {
    const filter_step *steps;
    size_t count;
} filter_graph;

// Back ends blur with the shape of three running averages. That is a poor Gaussian below this sigma, where a true one
// has few taps.
#define SMALLEST_AVERAGED_SIGMA 2.0f
// It is flatter on top than a Gaussian of its variance, so a little less is the closer match.
#define AVERAGED_VARIANCE 0.93f
// In device pixels, much as browsers hold it.
#define LARGEST_BLUR_SIGMA 512.0f

// No blur reads further than this many pixels, however a back end approximates it.
static inline int filter_blur_reach(float sigma) {
    return sigma > 0 ? ceil_int(3 * min_float(sigma, 0x1p20f)) + 2 : 0;
}

static inline bool filter_step_reads_backdrop(const filter_step *step) {
    return step->kind == FILTER_BLEND || step->kind == FILTER_ARITHMETIC;
}

// Where a step's result can be other than transparent, given the same of its inputs.
pixel_rect filter_step_paints(const filter_step *step, pixel_rect input, pixel_rect backdrop);
// The pixels of its inputs that a step reads to make `wanted`.
pixel_rect filter_step_needs(const filter_step *step, pixel_rect wanted);

typedef struct {
    pixel_rect wanted;
    size_t last_reader; // a step
} filter_demand;

// Fills in, for each of a graph's images, what later steps need of it to make `wanted`.
void filter_graph_demands(const filter_graph *graph, pixel_rect wanted, filter_demand *images);
// Holds `wanted`, and every pixel of the content that a graph reads to make it.
pixel_rect filter_graph_needs(const filter_graph *graph, pixel_rect wanted);
