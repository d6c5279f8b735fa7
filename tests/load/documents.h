// Documents from JSON that is written with ' for ".
#pragma once

#include <lilt/lilt.h>

#include "support/scratch.h"

// A scene of 40 by 20 whose root has the id "root".
#define SCENE_WITH(root_type, children, rest) \
    "{'width': 40, 'height': 20, 'root': {'type': '" root_type "', 'id': 'root', 'children': [" children "]}" rest "}"
#define BOX_STYLED(style) SCENE_WITH("box", "{'type': 'box', 'id': 'a', 'style': {" style "}}", "")
#define PATH_STYLED(style) SCENE_WITH("canvas", "{'type': 'path', 'id': 'a', 'style': {" style "}}", "")
#define SCRIPTED(steps) \
    SCENE_WITH("box", "{'type': 'box', 'id': 'a'}, {'type': 'box', 'id': 'b'}", ", 'script': [" steps "]")

// NULL on failure.
lilt_document *try_document(const char *text, lilt_document_desc desc, lilt_error *error);
// Fails the test instead.
lilt_document *open_document(const char *text);

// The on-screen number of the node with this id, once the document has advanced to `time`.
double document_number_at(lilt_document *document, double time, const char *id, lilt_property property);
