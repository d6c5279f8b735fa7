// How a blur is carried out along one axis.
//
// A wide blur keeps no fine detail, so it is done on samples that lie several pixels apart. A tent filter makes them,
// they are convolved, and the pixels between them are interpolated. The spacing grows with the sigma, so the cost for
// a pixel falls. Samples lie at multiples of it, so a pixel does not depend on which others are asked for.
#pragma once

#include <stdint.h>

enum {
    WIDEST_SPACING = 32,
    LONGEST_REACH = 48, // of the largest sigma at the widest spacing
    TENT_BITS = 8,
};

typedef struct {
    int spacing; // pixels
    int reach;   // the samples that the convolution reads each way
    float sigma; // of the convolution, in samples
    // For the pixels from `spacing - 1` before a sample, as fractions of 1 << TENT_BITS. The last is zero.
    uint16_t tent[2 * WIDEST_SPACING];
    uint16_t taps[LONGEST_REACH + 1]; // from the middle outwards, as fractions of 32767
} blur_plan;

// It gives no weight to any pixel beyond filter_blur_reach.
void blur_plan_init(blur_plan *plan, float sigma);
