// The small languages of attribute values. Each `scan` reads at *cursor, after any space, and moves on if it succeeds.
#pragma once

#include <lilt/path.h>

typedef enum {
    UNIT_NONE,
    UNIT_PIXEL,
    UNIT_PERCENT,
    UNIT_EM,
    UNIT_REM,
    UNIT_VW,
    UNIT_VH,
    UNIT_VMIN,
    UNIT_VMAX
} svg_unit;

// Absolute units are already pixels, and the font's are ems.
typedef struct {
    double number;
    svg_unit unit;
} svg_length;

enum { SVG_DEFAULT_FONT_SIZE = 16 };

bool svg_scan_length(const char **cursor, svg_length *length);
// url(...), quoted or not. Gives the address inside.
bool svg_scan_url(const char **cursor, const char **address, size_t *size);

// These take a whole value, which may be NULL, and leave their result alone if it is not valid.
bool svg_parse_length(const char *text, svg_length *length);
// A number or a percentage.
bool svg_parse_fraction(const char *text, double *fraction);
// Stores up to `capacity` numbers and returns how many the text has: 0 if anything else is in it.
size_t svg_parse_numbers(const char *text, double *numbers, size_t capacity);
// The index of the text, in any letter case, among words that end with NULL, or -1.
int svg_parse_keyword(const char *text, const char *const *words);
bool svg_is_keyword(const char *text, const char *word);
bool svg_is_data_uri(const char *address);

// The first of the characters in `stops` that is outside quotes and brackets, or the end.
const char *svg_find_unnested(const char *text, const char *stops);

// The keyword of a preserveAspectRatio, which may be NULL.
uint32_t svg_parse_aspect(const char *text);
