// Saying what is wrong with a JSON text, and where. The decoder is fast and cannot, so jansson reads the text again.
#pragma once

#include "base/error.h"

// Replaces the error with the text's first fault, whose place is a line and a column. If it finds none, it leaves the
// error alone. Returns false.
bool json_explain(const char *text, size_t size, lilt_error *error);
