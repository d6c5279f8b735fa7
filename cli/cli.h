// What the commands share.
#pragma once

#include <stdio.h>

#include <jansson.h>

#include "commands.h"

#define COUNT_OF(fixed_array) (sizeof(fixed_array) / sizeof *(fixed_array))

// Print a line on standard error, and return false.
__attribute__((format(printf, 1, 2))) bool complain(const char *format, ...);
bool complain_of(const char *file, const lilt_error *error);
bool complain_of_name(const char *what, const char *name, const char *const *known, size_t count);

// What follows the last slash.
const char *name_in_folder(const char *path);

// The options' document for one input, with its log going to standard error.
lilt_document_desc describe_input(const options *o, const char *path);
// NULL after saying why.
lilt_document *open_input(const lilt_document_desc *desc);
// Starts the recording, if one was asked for. False after saying why it cannot.
bool record_input(const options *o, lilt_document *document);
// Ends the recording, and prints the scene's counters if they were asked for. False after saying what went wrong.
bool close_input(const options *o, lilt_document *document);
void print_stats(lilt_stats stats);
bool draw_frame(lilt_document *document, double time, lilt_frame *frame, lilt_error *error);

// A whole number has no decimal point.
json_t *json_of_number(double number);
// Prints it on one line and releases it. False after saying why.
bool print_json(FILE *to, json_t *json);

// Milliseconds on the system's monotonic clock.
double wall_time(void);
void sort_numbers(double *numbers, size_t count);
