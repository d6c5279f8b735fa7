// Sources that vary from pixel to pixel: gradients and images.
#pragma once

#include <lilt/value.h>

#include "base/matrix.h"

enum { MOST_SIMPLE_STOPS = 3 };

// A gradient's colours, premultiplied. Entry i is the colour at t = i / (size - 1), and the nearest entry is used.
typedef struct {
    uint64_t id; // the same for as long as the colours are; 0 if they last one frame
    int32_t size;
    bool opaque;
    const uint32_t *colors;
    // The same gradient as a few premultiplied stops, well apart, which a back end may mix instead. The count is 0 if
    // it is not so simple.
    int32_t stop_count;
    float stop_offsets[MOST_SIMPLE_STOPS];
    uint32_t stop_colors[MOST_SIMPLE_STOPS];
} draw_ramp;

typedef struct {
    uint64_t id; // the same for as long as the pixels are; 0 if they last one frame
    int32_t width, height;
    bool opaque;
    const uint32_t *pixels; // premultiplied; rows are `width` apart
} draw_image;

typedef enum { DRAW_BILINEAR, DRAW_NEAREST, DRAW_CUBIC } draw_sampling;

// `to_paint` takes the centre of a device pixel to a point p, from which:
//   linear   t = p.x
//   radial   t is the largest for which p lies on the circle about (t distance, 0) whose radius,
//            start_radius + t (end_radius - start_radius), is not negative. With no such t the pixel is transparent
//   sweep    t = (p's angle from the x axis, clockwise, in 0..1 turns - start) / (end - start)
//   image    p is in texels. The image is already reduced to about its size on screen
typedef struct {
    lilt_paint_type type;
    matrix to_paint;
    lilt_spread spread, spread_y;
    const draw_ramp *ramp;
    float distance, start_radius, end_radius;
    float start, end;
    const draw_image *image;
    draw_sampling sampling;
} draw_paint;
