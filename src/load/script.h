// A script: steps that edit a scene or give it input, each at a time. A step is read when it is applied.
#pragma once

#include "load/reader.h"

typedef struct {
    double at;
    size_t index; // in the file
} script_entry;

// A zeroed one is empty.
typedef struct {
    const json_value *steps;   // borrowed
    ARRAY(script_entry) order; // by time, then by index
} script;

read_function read_script; // script
void script_finish(script *s);

// How far a script has been played. A zeroed one is at the start.
typedef struct {
    size_t next;
    bool has_pointer;
    lilt_point pointer;
} script_position;

// When the next step is due, or INFINITY.
double script_next_time(const script *s, const script_position *position);
// Applies all the steps that are due at that time, and commits them.
bool script_play_next(reader *r, const script *s, script_position *position);
