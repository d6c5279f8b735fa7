// The text of a scene file, cut into pieces that are decoded one at a time.
//
// Decoded JSON takes several times the room of its text, so the tree of nodes is never decoded whole. One quick pass
// finds where each node starts and ends; a node's piece is its text with its children left out.
#pragma once

#include "base/array.h"
#include "load/json.h"

// Offsets into the text.
typedef struct {
    uint32_t start, end;
    uint32_t gap_start, gap_end; // what is left out
    uint32_t descendants;        // how many of the following pieces lie in the gap
} json_piece;

// The first piece is the file with an empty `root`. The nodes follow, each parent before its children.
typedef struct {
    const char *text;
    size_t size;
    ARRAY(json_piece) pieces;
} json_outline;

// `text` ends with a zero byte and must outlive the outline. Its comments and trailing commas are overwritten. The
// caller finishes the outline, even after a failure.
bool json_outline_init(json_outline *outline, char *text, size_t size, lilt_error *error);
void json_outline_finish(json_outline *outline);

// Returns a value to free, or NULL with a line and a column as the error's place.
json_value *json_decode_piece(const json_outline *outline, const json_piece *piece, lilt_error *error);
