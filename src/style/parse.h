// Readers for the small languages inside values. All take any letter case and stray spaces, whatever the locale.
// Colours are read by lilt_color_parse.
#pragma once

#include "base/error.h"
#include "base/matrix.h"

// A CSS or SVG transform list. "none" and the empty string are the identity.
bool transform_parse(const char *text, matrix *result, lilt_error *error);

// Skips space, reads a number and its optional unit (deg, rad, grad or turn), and moves past them. Each of these
// returns false, with *cursor unmoved, if something else comes next.
bool angle_scan(const char **cursor, double *degrees);
// The same for a number and an optional "px".
bool length_scan(const char **cursor, double *pixels);
// The same for a number, or a percentage of `whole`.
bool fraction_scan(const char **cursor, double whole, double *result);
// Skips space, and then moves past `word` if it comes next and no letter, digit or hyphen goes on from it.
bool word_scan(const char **cursor, const char *word);
bool symbol_scan(const char **cursor, char symbol);
