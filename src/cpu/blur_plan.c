#include "cpu/blur_plan.h"

#include "draw/filter.h"

// With this many samples to a sigma, interpolation is out by under a level, on the sharpest edge.
static const float samples_per_sigma = 2;

// The two tents use up two samples of the blur's reach. The second bound keeps the tail that this cuts off to 1/400.
static int spacing_for(float sigma) {
    return clamp_int((int)min_float(sigma / samples_per_sigma, sigma / 4 + 1.5f), 1, WIDEST_SPACING);
}

// Running totals are rounded rather than weights, so that these add up exactly.
static void make_tent(blur_plan *plan) {
    const int spacing = plan->spacing, whole = spacing * spacing;
    for (int i = 0, total = 0, given = 0; i < 2 * spacing; i++) {
        total += min_int(i + 1, 2 * spacing - 1 - i);
        int due = ((total << TENT_BITS) + whole / 2) / whole;
        plan->tent[i] = (uint16_t)(due - given);
        given = due;
    }
}

// The shape of three running averages, `z` of its own sigmas from its middle.
static float averages_at(float z) {
    return z < 1 ? 3 - z * z : (3 - z) * (3 - z) / 2;
}

void blur_plan_init(blur_plan *plan, float sigma) {
    sigma = clamp_float(sigma, 0, LARGEST_BLUR_SIGMA);
    const bool averaged = sigma >= SMALLEST_AVERAGED_SIGMA;
    const int spacing = plan->spacing = spacing_for(sigma);
    make_tent(plan);

    const float tents_variance = (float)(spacing * spacing - 1) / 3;
    const float rest = averaged ? sqrtf(AVERAGED_VARIANCE * sigma * sigma - tents_variance) / (float)spacing : sigma;
    const int needed = averaged ? (int)(3 * rest) : ceil_int(3 * rest);
    plan->sigma = rest;
    plan->reach = min_int(needed, (filter_blur_reach(sigma) + 2) / spacing - 2);

    float shape[LONGEST_REACH + 1], total = averaged ? averages_at(0) : 1;
    for (int i = 1; i <= plan->reach; i++) {
        float z = (float)i / rest;
        shape[i] = averaged ? averages_at(z) : expf(-z * z / 2);
        total += 2 * shape[i];
    }
    plan->taps[0] = INT16_MAX;
    for (int i = 1; i <= plan->reach; i++) {
        plan->taps[i] = (uint16_t)(shape[i] / total * INT16_MAX + 0.5f);
        plan->taps[0] -= 2 * plan->taps[i];
    }
}
