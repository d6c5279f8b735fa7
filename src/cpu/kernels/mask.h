// What takes drawing away again: masks, from layers, and clips, from whatever they were drawn on.
#pragma once

#include "cpu/kernels/colors.h"

INLINE weights alpha_weights(words pixels) {
    return byte_weights(high_halves((halves)pixels >> 8));
}

// With the coefficients of SVG's luminanceToAlpha. The pixels are premultiplied, so their alpha counts too.
INLINE weights luminance_weights(words pixels) {
    return to_weights(min_floats(weigh_rgb(premultiplied_colors(pixels), 0.2125f, 0.7154f, 0.0721f), all_floats(1)));
}

static void apply_mask(const canvas *c, const surface *mask, bool luminance) {
    const pixel_rect area = c->scissor;
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = vector_start(area.left); x < area.right; x += LANES) {
            words by = load_words(surface_at(mask, x, y));
            ints w = (ints)(luminance ? luminance_weights(by) : alpha_weights(by));
            w = select_ints(lanes_between(x, area.left, area.right), w, (ints)all_weights(1));
            uint32_t *pixels = surface_at(c->target, x, y);
            store_words(pixels, join_channels(scale_channels(split_pixels(load_words(pixels)), (weights)w)));
        }
    }
}

enum { SAVED_AT_ONCE = 128 };

struct clip_backdrop {
    words before[SAVED_AT_ONCE];
    weights hidden[SAVED_AT_ONCE]; // the share of what is drawn that the clip takes away
    uint32_t *place[SAVED_AT_ONCE];
    int count;
    clip_backdrop *next;
};

static bool save_backdrop(const canvas *c, const surface *coverage, bool inverted, clip_backdrop **list) {
    const pixel_rect area = c->scissor;
    const uint32_t flip = inverted ? 0 : UINT32_MAX;
    clip_backdrop *saved = *list;
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = vector_start(area.left); x < area.right; x += LANES) {
            weights hidden = alpha_weights(load_words(surface_at(coverage, x, y)) ^ flip);
            hidden &= (weights)lanes_between(x, area.left, area.right);
            if (!any_lane((ints)hidden != 0)) continue;
            if (!saved || saved->count == SAVED_AT_ONCE) {
                saved = workspace_push(c->scratch, sizeof *saved);
                if (!saved) return false;
                saved->count = 0;
                saved->next = *list;
                *list = saved;
            }
            int i = saved->count++;
            saved->place[i] = surface_at(c->target, x, y);
            saved->before[i] = load_words(saved->place[i]);
            saved->hidden[i] = hidden;
        }
    }
    return true;
}

static void mix_backdrop(const clip_backdrop *saved) {
    for (; saved; saved = saved->next) {
        for (int i = 0; i < saved->count; i++) {
            uint32_t *pixels = saved->place[i];
            store_words(pixels, mix_pixels(load_words(pixels), split_pixels(saved->before[i]), saved->hidden[i]));
        }
    }
}
