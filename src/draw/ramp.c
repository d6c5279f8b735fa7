#include "draw/ramp.h"

#include "draw/channels.h"

static channels premultiply(channels c) {
    float alpha = c[3] / 255;
    return c * (channels){alpha, alpha, alpha, 1};
}

static channels stop_color(const ramp_stops *stops, size_t i) {
    channels c = channels_of(stops->colors[i] == LILT_CURRENT_COLOR ? stops->current_color : stops->colors[i]);
    return stops->premultiplied ? premultiply(c) : c;
}

static void add_simple_stops(draw_ramp *ramp, const ramp_stops *stops) {
    const float narrowest = 1.0f / 16;
    if (stops->count < 2 || stops->count > MOST_SIMPLE_STOPS || !(stops->premultiplied || ramp->opaque)) return;
    for (size_t i = 0; i < stops->count; i++) {
        if (i > 0 && !(stops->offsets[i] - stops->offsets[i - 1] >= narrowest)) return;
        ramp->stop_offsets[i] = stops->offsets[i];
        ramp->stop_colors[i] = channels_pixel(stop_color(stops, i));
    }
    ramp->stop_count = (int32_t)stops->count;
}

const draw_ramp *ramp_build(ramp_stops stops, int size, uint64_t id, void *memory) {
    draw_ramp *ramp = memory;
    uint32_t *colors = (uint32_t *)(ramp + 1), common = UINT32_MAX;
    float last_entry = (float)(size - 1);
    // Stretch i ends at stop i. The first and the last lie beyond the stops, and are flat.
    int entry = 0;
    for (size_t i = 0; i <= stops.count; i++) {
        size_t before = i ? i - 1 : 0, after = i < stops.count ? i : i - 1;
        float start = stops.offsets[before] * last_entry, end = stops.offsets[after] * last_entry;
        channels from = stop_color(&stops, before), change = stop_color(&stops, after) - from;
        float per_entry = end > start ? 1 / (end - start) : 0;
        // The first entry is also what padding shows before the gradient, so it is always the first stop's.
        for (int stop = i < stops.count ? max_int(ceil_int(end), 1) : size; entry < stop; entry++) {
            channels c = from + change * (((float)entry - start) * per_entry);
            common &= colors[entry] = channels_pixel(stops.premultiplied ? c : premultiply(c));
        }
    }
    *ramp = (draw_ramp){.id = id, .size = size, .opaque = common >> 24 == 255, .colors = colors};
    add_simple_stops(ramp, &stops);
    return ramp;
}
