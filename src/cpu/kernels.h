// The loops over pixels. They are written once, in kernels/, and compiled for each instruction set into one of these
// tables. Those that return a bool return false when memory runs out.
#pragma once

#include "base/error.h"
#include "cpu/surface.h"
#include "draw/list.h"

typedef struct {
    int32_t left, right;
} pixel_span;

// A layer's finished pixels, with a transparent border.
typedef struct {
    surface pixels;
    const pixel_span *painted; // for each row, a span that holds all that is not transparent; or NULL
} picture;

// What lay under a clip, wherever the clip does not let everything through.
typedef struct clip_backdrop clip_backdrop;

typedef struct {
    void (*clear)(const canvas *c, uint32_t pixel);
    // Any item but a layer or a clip.
    bool (*draw_shape)(const canvas *c, const draw_item *item);
    void (*draw_picture)(const canvas *c, const picture *source, const draw_layer *placement, float alpha,
                         lilt_blend mode);
    // Scales a whole surface by the mask's alpha, or by its luminance.
    void (*apply_mask)(const canvas *c, const surface *mask, bool luminance);

    // Adds to a list, which starts as NULL, the canvas's pixels where the alpha of `coverage` (or with `inverted`, its
    // complement) is not full. They go on the workspace's stack.
    bool (*save_backdrop)(const canvas *c, const surface *coverage, bool inverted, clip_backdrop **list);
    void (*mix_backdrop)(const clip_backdrop *list);

    // A step other than a flood or an offset, over the whole of the canvas. An input is transparent outside its bounds.
    // The backdrop of a step that has one, or else the input of one that works on each pixel alone, may be the target.
    bool (*filter)(const canvas *c, const filter_step *step, const surface *input, const surface *backdrop);
} kernels;

extern const kernels portable_kernels, neon_kernels, avx2_kernels, avx512_kernels;

// The table that `name` gives, or the best that this machine has if it is NULL or empty.
const kernels *kernels_choose(const char *name, lilt_error *error);
