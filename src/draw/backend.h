// What draws a display list. A back end owns a framebuffer that persists between frames, and belongs to one thread.
#pragma once

#include "base/error.h"
#include "draw/list.h"

typedef struct {
    int32_t width, height; // when these change, the damage is everything
    uint32_t background;   // premultiplied; each damage rectangle starts as this
    const pixel_rect *damage;
    size_t damage_count; // they do not overlap
    const draw_item *items;
    size_t item_count;
} draw_frame;

typedef struct {
    const uint32_t *pixels; // premultiplied 0xAARRGGBB
    size_t stride;          // bytes
} draw_pixels;

typedef struct {
    uint32_t threads;   // 0 is one a core
    size_t layer_bytes; // the budget for kept layers; may be 0
} backend_desc;

typedef struct backend backend;
struct backend {
    bool draws_centre_lines; // if not, every stroke comes as an outline
    bool draws_bordered;     // if not, a fill and its stroke always come as two items
    // It has lost its framebuffer and its layers, so the next frame's damage must be everything. A call that fails and
    // leaves this set is worth one more try.
    bool has_lost_pixels;
    uint64_t last_id; // of the outlines, ramps, images and masks made for it, by any renderer
    void (*destroy)(backend *self);
    // A GPU may still be at work when this returns.
    bool (*draw)(backend *self, const draw_frame *frame, lilt_error *error);
    // The framebuffer as the last draw left it.
    bool (*read)(backend *self, draw_pixels *result, lilt_error *error);
    // Whether a layer's pixels are kept. On yes they stay until the next draw is over.
    bool (*holds_layer)(backend *self, uint64_t key);
    // The key will not be asked for again.
    void (*forget_layer)(backend *self, uint64_t key);
    // Writes the non-zero coverage of a transformed outline over 0, 0, width, height. False without memory.
    bool (*cover)(backend *self, const outline *shape, matrix transform, int32_t width, int32_t height,
                  uint8_t *coverage);
};
