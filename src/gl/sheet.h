// A sheet is a texture of any size. One that is larger than the GPU allows is cut into tiles, which are the layers of
// an array texture, so shaders read across them and nothing else need know.
#pragma once

#include "base/rect.h"
#include "gl/gpu.h"

// A zeroed one is none.
typedef struct {
    GLuint texture;
    GLuint *framebuffers; // for each tile, made when it is first drawn into
    uint32_t serial;
    sheet_format format;
    int width, height;
    int tiles_across, tile_count;
} sheet;

// A rectangle of pixels that lies somewhere on a sheet. A zeroed one is transparent everywhere.
typedef struct {
    sheet *sheet;
    pixel_rect bounds; // in its own coordinates
    int x, y;          // what takes those to the sheet's
    uint64_t round;    // of the schedule, by the end of which it has all that has been drawn into it
} patch;

size_t sheet_bytes(sheet_format format, int width, int height);
// Its texels are undefined.
bool sheet_init(gpu *g, sheet *s, sheet_format format, int width, int height);
void sheet_finish(gpu *g, sheet *s);

// The part of the sheet that a tile holds.
pixel_rect sheet_tile(const gpu *g, const sheet *s, int index);
// Binds the tile's framebuffer, for drawing and for reading.
bool sheet_target(gpu *g, sheet *s, int tile);

// Fills a patch from rows that are as wide as it is.
void patch_upload(gpu *g, const patch *to, const void *texels);
// Reads an area into the same place of an image that is as large as the sheet.
void sheet_read(gpu *g, sheet *s, pixel_rect area, uint32_t *image);
