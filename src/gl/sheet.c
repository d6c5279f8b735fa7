#include "gl/sheet.h"

#include <stdlib.h>

// What ES 3.0 promises; and instances place pixels with 16 bits.
enum { MOST_TILES = 256, LONGEST_SIDE = UINT16_MAX };

static const struct {
    GLenum stored, layout, type;
    size_t bytes;
} formats[] = {
    [FORMAT_PIXELS] = {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, 4},
    [FORMAT_HALF_PIXELS] = {GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT, 8},
    [FORMAT_BYTES] = {GL_R8, GL_RED, GL_UNSIGNED_BYTE, 1},
    [FORMAT_POINTS] = {GL_RGBA32F, GL_RGBA, GL_FLOAT, 16},
    [FORMAT_HALF_SUMS] = {GL_R16F, GL_RED, GL_HALF_FLOAT, 2},
    [FORMAT_FLOAT_SUMS] = {GL_R32F, GL_RED, GL_FLOAT, 4},
};

size_t sheet_bytes(sheet_format format, int width, int height) {
    return formats[format].bytes * (size_t)width * (size_t)height;
}

static int tiles_along(const gpu *g, int length) {
    return ((length - 1) >> g->tile_shift) + 1;
}

bool sheet_init(gpu *g, sheet *s, sheet_format format, int width, int height) {
    *s = (sheet){0};
    if (max_int(width, height) > LONGEST_SIDE || tiles_along(g, width) * tiles_along(g, height) > MOST_TILES)
        return error_fail(gpu_failure(g), LILT_ERROR_LIMIT, "a picture of %d by %d pixels is too large for the GPU",
                          width, height);
    int across = tiles_along(g, width), count = across * tiles_along(g, height), side = 1 << g->tile_shift;
    GLuint *framebuffers = calloc((size_t)count, sizeof *framebuffers);
    if (!gpu_check_memory(g, framebuffers)) return false;
    *s = (sheet){0, framebuffers, ++g->sheets_made, format, width, height, across, count};
    glGenTextures(1, &s->texture);
    glBindTexture(GL_TEXTURE_2D_ARRAY, s->texture);
    glTexStorage3D(GL_TEXTURE_2D_ARRAY, 1, formats[format].stored, min_int(width, side), min_int(height, side), count);
    // A float texture is incomplete with any other filter.
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    g->info.texture_bytes += sheet_bytes(format, width, height);
    return true;
}

void sheet_finish(gpu *g, sheet *s) {
    if (s->texture && !g->abandoned) {
        glDeleteFramebuffers(s->tile_count, s->framebuffers);
        glDeleteTextures(1, &s->texture);
    }
    g->info.texture_bytes -= sheet_bytes(s->format, s->width, s->height);
    free(s->framebuffers);
    *s = (sheet){0};
}

pixel_rect sheet_tile(const gpu *g, const sheet *s, int index) {
    int side = 1 << g->tile_shift, left = index % s->tiles_across * side, top = index / s->tiles_across * side;
    return (pixel_rect){left, top, min_int(left + side, s->width), min_int(top + side, s->height)};
}

bool sheet_target(gpu *g, sheet *s, int tile) {
    bool is_new = !s->framebuffers[tile];
    if (is_new) glGenFramebuffers(1, &s->framebuffers[tile]);
    glBindFramebuffer(GL_FRAMEBUFFER, s->framebuffers[tile]);
    if (!is_new) return true;
    glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, s->texture, 0, tile);
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE ||
           error_fail(gpu_failure(g), LILT_ERROR_SYSTEM, "the GPU cannot draw into a texture of %d by %d pixels",
                      s->width, s->height);
}

// Where the top left of `part` lies among rows that are laid out as `whole`.
static size_t index_within(pixel_rect whole, pixel_rect part) {
    return (size_t)(part.top - whole.top) * (size_t)(whole.right - whole.left) + (size_t)(part.left - whole.left);
}

void patch_upload(gpu *g, const patch *to, const void *texels) {
    const sheet *s = to->sheet;
    const pixel_rect area = pixel_rect_move(to->bounds, to->x, to->y);
    glBindTexture(GL_TEXTURE_2D_ARRAY, s->texture);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, area.right - area.left);
    for (int i = 0; i < s->tile_count; i++) {
        pixel_rect tile = sheet_tile(g, s, i), part = pixel_rect_intersect(area, tile);
        if (pixel_rect_is_empty(part)) continue;
        glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, part.left - tile.left, part.top - tile.top, i, part.right - part.left,
                        part.bottom - part.top, 1, formats[s->format].layout, formats[s->format].type,
                        (const char *)texels + index_within(area, part) * formats[s->format].bytes);
    }
}

void sheet_read(gpu *g, sheet *s, pixel_rect area, uint32_t *image) {
    glPixelStorei(GL_PACK_ROW_LENGTH, s->width);
    for (int i = 0; i < s->tile_count; i++) {
        pixel_rect tile = sheet_tile(g, s, i), part = pixel_rect_intersect(area, tile);
        if (pixel_rect_is_empty(part) || !sheet_target(g, s, i)) continue;
        glReadPixels(part.left - tile.left, part.top - tile.top, part.right - part.left, part.bottom - part.top,
                     GL_RGBA, GL_UNSIGNED_BYTE, image + index_within((pixel_rect){0, 0, s->width, s->height}, part));
    }
}
