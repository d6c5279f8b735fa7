// What the two halves of the schedule share: schedule.c fills passes, and submit.c hands them to GL.
#pragma once

#include "gl/schedule.h"

// The attributes of instance.glsl.
typedef struct {
    uint16_t area[4]; // on the sheet
    uint16_t places[4];
    int32_t x, y, record, code;
} instance;

typedef struct {
    program_kind program;
    const sheet *sheets[SLOT_COUNT]; // NULL where any will do
    size_t count;                    // of instances
} draw_call;

struct pass {
    uint64_t round, key;
    sheet *sheet;
    pixel_rect touched;
    uint32_t clear_color;
    ARRAY(pixel_rect) clears;
    ARRAY(instance) instances;
    ARRAY(draw_call) calls;
};

// Runs the schedule's passes, which are in order.
void submit_passes(schedule *s);
// Deletes the GL objects that submitting made.
void submit_finish(schedule *s);
