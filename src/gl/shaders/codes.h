// The numbers that the C code and the shaders agree on. Both languages include this file.
#ifndef LILT_SHADER_CODES_H
#define LILT_SHADER_CODES_H

// Texture units. One draw call reads one sheet in each slot, and the records.
#define SLOT_MASKS 0
#define SLOT_WINDING 1
#define SLOT_RAMPS 2
#define SLOT_IMAGES 3
#define SLOT_LAYERS 4
#define SLOT_SOURCE 5 // an offscreen, an outline's points or the frame
#define SLOT_BACKDROP 6
#define SLOT_COUNT 7

#define RECORDS_IN_A_ROW 1024

// An instance's code is made of fields of this many bits.
#define FIELD_BITS 3
#define FIELD_SHAPE 0
#define FIELD_PAINT 3
#define FIELD_SPREAD_X 6
#define FIELD_SPREAD_Y 9
#define FIELD_SAMPLING 12
#define FIELD_SLOT 15 // of the paint's texels
// Then come flags, and last a blend mode.
#define FLAG_EVEN_ODD 0x40000
#define FLAG_OUTSIDE 0x80000 // the shape's complement
#define FLAG_INSET 0x100000
#define FLAG_SKIPS_UNPAINTED 0x200000 // no coverage where the source is transparent
#define FIELD_BLEND 22

#define SHAPE_AREA 0 // all of the instance
#define SHAPE_MASK 1
#define SHAPE_WINDING 2
#define SHAPE_BOX 3
#define SHAPE_RING 4
#define SHAPE_SHADOW 5

#define PAINT_COLOR 0
#define PAINT_LINEAR 1
#define PAINT_CONCENTRIC 2
#define PAINT_CONE 3
#define PAINT_SWEEP 4
#define PAINT_IMAGE 5

// The codes of pixel.frag, below any blend mode.
#define PIXEL_COPY 0
#define PIXEL_FLOOD 1
#define PIXEL_TINT 2
#define PIXEL_COLOR_MATRIX 3
#define PIXEL_TRANSFER 4
#define PIXEL_BLEND 5
#define PIXEL_ARITHMETIC 6
#define PIXEL_ALPHA_MASK 7
#define PIXEL_LUMINANCE_MASK 8

// The codes of line.frag.
#define LINE_GAUSSIAN 0
#define LINE_SPLINE 1
#define LINE_TENT 2
#define LINE_LEAST 3
#define LINE_MOST 4

#define EDGES_IN_AN_INSTANCE 16
#define NO_EDGE 3e38 // in place of the anchor of a point that starts no edge

#endif
