// Which parts of the framebuffer still hold nothing but the colour that they were cleared to, and so need not be
// cleared again. Most of a list or a page that moves is such space.
//
// Each row has a colour and one word of bits, for the 64 cells that it is divided into.
#pragma once

#include "cpu/ground.h"
#include "cpu/kernels.h"

// A zeroed one is empty.
typedef struct {
    uint64_t *blank; // for each row, the cells that are wholly of its colour
    uint32_t *colors;
    int cell_bits; // a cell is 2 to the power of this many pixels wide
    int width;
} blank_map;

// Knows of no blank cell afterwards. False, with the map as it was, without memory.
bool blank_resize(blank_map *map, int width, int height);
void blank_finish(blank_map *map);

// Clears the canvas, which lies in the framebuffer. Threads may do so at once.
void blank_clear(const blank_map *map, const kernels *k, const canvas *c, uint32_t color);
// Takes note of a ground that has been cleared and drawn on.
void blank_note(blank_map *map, const ground *drawn);
