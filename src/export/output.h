// Where an export goes. Its files are made in a hidden folder on the destination's file system, and renamed into place
// only when all of them are whole.
#pragma once

#include <limits.h>

#include "base/error.h"

// The %d or %0Nd in a file's name.
typedef struct {
    size_t start, length; // within the path
    int digits;
} number_slot;

// How many there are; `slot` is the last.
int find_number_slots(const char *path, number_slot *slot);

// A zeroed one is empty.
typedef struct {
    char path[PATH_MAX];
    bool numbered;
    char folder[PATH_MAX / 2]; // the hidden one, once it exists
} output;

bool output_init(output *out, const char *path, bool numbered, lilt_error *error);
// Removes the hidden folder and whatever is still in it.
void output_finish(output *out);

// Any thread may call these two. Each fills in PATH_MAX bytes.
// The path of a working file.
void output_scratch_path(const output *out, const char *name, char *path);
// The path at which to make one of the results; `number` is 0 unless they are numbered.
void output_staged_path(const output *out, uint64_t number, char *path);

// Puts the results from `first` up to but not `end` in place.
bool output_publish(const output *out, uint64_t first, uint64_t end, lilt_error *error);

// Reports errno as the reason that a write failed.
bool output_fail(lilt_error *error);
// Writes all of it, to a pipe or a file, blocking or not. A pipe that has lost its reader is an error, not a signal.
bool write_fully(int descriptor, const void *bytes, size_t size, lilt_error *error);
