// Reading numbers as CSS and SVG write them, whatever the process's locale.
#pragma once

#include <stdbool.h>

// Reads a sign, digits, a fraction and an exponent at *cursor and moves past them. "1.5.5" is two numbers, and the
// "e" of "1em" is left alone. False, with *cursor unmoved, if no finite number starts there.
bool number_scan(const char **cursor, double *number);

// Moves past white space with at most one comma in it.
void number_skip_separator(const char **cursor);
