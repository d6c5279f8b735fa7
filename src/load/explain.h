// Saying what is wrong with a JSON text, and where. The decoder is fast and cannot, so jansson reads the text again.
#pragma once

#include "base/error.h"

// White space that takes up a byte and no column.
enum { JSON_FILLER = '\v' };

// Whether a byte of UTF-8 belongs to the same character as the one before.
static inline bool json_continues_character(char byte) {
    return ((unsigned char)byte & 0xc0) == 0x80;
}

// Overwrites parts of a copy of the text that are known to be sound, so that they need no memory. Nothing may move.
typedef void json_abridger(char *copy, const void *context);

// Replaces the error with the text's first fault, whose place is a line and a column. If it finds none, it leaves the
// error alone. `text` has a zero byte after its end, and `abridge` may be NULL. Returns false.
bool json_explain(const char *text, size_t size, json_abridger *abridge, const void *context, lilt_error *error);
