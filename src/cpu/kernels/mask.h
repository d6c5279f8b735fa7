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

// The canvas is a layer's own surface, so whole vectors may be stored across its sides.
INLINE void scale_by_mask(const canvas *c, const surface *mask, bool luminance) {
    const int left = vector_start(c->scissor.left), width = c->scissor.right - left;
    for (int y = c->scissor.top; y < c->scissor.bottom; y++) {
        const uint32_t *by = surface_at(mask, left, y);
        uint32_t *pixels = surface_at(c->target, left, y);
        for (int x = 0; x < width; x += LANES) {
            weights w = luminance ? luminance_weights(load_words(by + x)) : alpha_weights(load_words(by + x));
            store_words(pixels + x, join_channels(scale_channels(split_pixels(load_words(pixels + x)), w)));
        }
    }
}

static void apply_mask(const canvas *c, const surface *mask, bool luminance) {
    if (luminance) {
        scale_by_mask(c, mask, true);
    } else {
        scale_by_mask(c, mask, false);
    }
}

enum { SAVED_AT_ONCE = 128 };

struct clip_backdrop {
    words before[SAVED_AT_ONCE];
    words hidden[SAVED_AT_ONCE]; // alpha is the share of what is drawn that the clip takes away
    uint32_t *place[SAVED_AT_ONCE];
    int count;
    clip_backdrop *next;
};

// Makes room for a vector at the head of the list.
INLINE bool make_room_to_save(workspace *scratch, clip_backdrop **list) {
    if (*list && (*list)->count < SAVED_AT_ONCE) return true;
    clip_backdrop *more = workspace_push(scratch, sizeof *more);
    if (!more) return false;
    more->count = 0;
    more->next = *list;
    *list = more;
    return true;
}

static bool save_backdrop(const canvas *c, const surface *coverage, bool inverted, clip_backdrop **list) {
    const pixel_rect area = c->scissor;
    const uint32_t flip = inverted ? 0 : UINT32_MAX;
    const int first = vector_start(area.left), last = vector_start(area.right - 1) - first;
    const words in_first = (words)lanes_between(first, area.left, area.right);
    const words in_last = (words)lanes_between(first + last, area.left, area.right);
    for (int y = area.top; y < area.bottom; y++) {
        const uint32_t *covered = surface_at(coverage, first, y);
        uint32_t *pixels = surface_at(c->target, first, y);
        words wanted = in_first;
        for (int x = 0; x <= last;) {
            if (!make_room_to_save(c->scratch, list)) return false;
            clip_backdrop *saved = *list;
            int count = saved->count;
            for (; x <= last && count < SAVED_AT_ONCE;
                 x += LANES, wanted = x == last ? in_last : all_words(UINT32_MAX)) {
                words hidden = (load_words(covered + x) ^ flip) & wanted;
                if (!any_lane((ints)hidden != 0)) continue;
                saved->place[count] = pixels + x;
                saved->before[count] = load_words(pixels + x);
                saved->hidden[count++] = hidden;
            }
            saved->count = count;
        }
    }
    return true;
}

static void mix_backdrop(const clip_backdrop *saved) {
    for (; saved; saved = saved->next) {
        for (int i = 0, count = saved->count; i < count; i++) {
            uint32_t *pixels = saved->place[i];
            store_words(pixels, mix_pixels(load_words(pixels), split_pixels(saved->before[i]),
                                           alpha_weights(saved->hidden[i])));
        }
    }
}
