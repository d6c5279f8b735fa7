// Gathers a frame's drawing, and reorders it into few passes and few draw calls.
//
// All drawing is of instances: rectangles of whole pixels, each pointing at a record of numbers. An instance goes into
// the earliest round that follows the rounds of the patches it reads and keeps the order within its own target. A pass
// is what one sheet gets in one round, and a draw call is a run of a pass that needs one program and one sheet a slot.
// So all the paths of a frame are covered in one pass, all its first blur steps run in another, and so on.
#pragma once

#include "base/array.h"
#include "base/map.h"
#include "gl/program.h"

// The first round after a flush that a patch may be drawn in. Waiting for what it will read saves it a pass.
typedef enum { START_WINDING, START_OFFSCREEN, START_FRAME = 1 << 16 } first_round;

typedef struct {
    float of[4];
} record;

typedef struct {
    program_kind program;
    int32_t code, record;
    pixel_rect area;                // in the target's own coordinates
    uint16_t places[4];             // as the program has them
    const patch *reads[SLOT_COUNT]; // any may be NULL, or have no sheet
} quad;

typedef struct pass pass;

// A zeroed one with a GPU is empty.
typedef struct {
    gpu *gpu;
    uint64_t base, last_round; // the first round after the last flush, and the latest so far
    ARRAY(pass *) passes;      // those past `pass_count` are spare
    size_t pass_count, instance_count;
    map by_round_and_sheet;
    pass *recent;
    ARRAY(record) records;

    program programs[PROGRAM_COUNT];
    GLuint vertex_array, instance_buffer, index_buffer, record_texture;
    sheet blank; // for the slots that a draw call does not read
} schedule;

// Appends to the records, and returns the index of the first. It holds until the next flush.
int32_t schedule_record(schedule *s, const record *records, size_t count);
void schedule_quad(schedule *s, patch *target, first_round start, const quad *q);
// Fills an area with a premultiplied colour, before anything is drawn there. A round has one colour for each sheet.
void schedule_clear(schedule *s, const patch *target, first_round start, pixel_rect area, uint32_t color);

// Whether it has gathered enough that it must be flushed soon.
bool schedule_is_full(const schedule *s);
void schedule_flush(schedule *s);
// Copies a sheet into the viewport of the framebuffer that is bound. `placement` is as show.vert has it.
void schedule_show(schedule *s, const sheet *frame, pixel_rect placement, bool over);
// Leaves it empty, and usable.
void schedule_finish(schedule *s);

static inline record record_of_color(uint32_t color) {
    return (record){{(float)(color >> 16 & 255) / 255, (float)(color >> 8 & 255) / 255, (float)(color & 255) / 255,
                     (float)(color >> 24) / 255}};
}

static inline record record_of_pixels(pixel_rect r) {
    return (record){{(float)r.left, (float)r.top, (float)r.right, (float)r.bottom}};
}
