// The shader programs, each compiled when it is first needed.
#pragma once

#include "gl/sheet.h"

typedef enum {
    PROGRAM_SHAPE,
    PROGRAM_BLEND_COPY,
    PROGRAM_BLEND_FETCH,
    PROGRAM_EDGES,
    PROGRAM_PIXEL,
    PROGRAM_LINE,
    PROGRAM_SHOW,
    PROGRAM_COUNT
} program_kind;

enum { RECORDS_UNIT = SLOT_COUNT, TEXTURE_UNITS };

// A zeroed one has not been compiled.
typedef struct {
    GLuint name;
    GLint tile, tiles_across;
} program;

// Makes the program current, with the blending that it is written for, its `tile`, and a sheet in every slot.
bool program_use(gpu *g, program programs[PROGRAM_COUNT], program_kind kind, pixel_rect tile,
                 const sheet *const sheets[SLOT_COUNT]);
void programs_finish(const gpu *g, program programs[PROGRAM_COUNT]);
