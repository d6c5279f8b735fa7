// Building nodes from their JSON.
#pragma once

#include "load/outline.h"
#include "load/reader.h"

typedef struct {
    lilt_node parent; // zero leaves the node outside the tree
    bool is_root;     // the JSON describes the scene's root, which is already there
    lilt_node node;   // the result
    // Where the children are, for JSON that was decoded without them.
    const json_outline *outline;
    const json_piece *piece;
} node_site;

read_function build_node;   // node_site
read_function read_node_id; // lilt_node: the one that has this id

// Applies those of `style`, `text`, `src`, `focusable` and `disabled` that the object has.
bool apply_content(reader *r, const json_value *json, lilt_node node);

// Their rows in a table of fields.
#define CONTENT_FIELDS                                                                     \
    WHOLE("style", read_nothing), WHOLE("text", read_nothing), WHOLE("src", read_nothing), \
        WHOLE("focusable", read_nothing), WHOLE("disabled", read_nothing)
