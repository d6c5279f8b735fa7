// A document before it is a scene: its bytes, and what they say of the whole. One source can fill several scenes.
#pragma once

#include "load/outline.h"
#include "load/script.h"

typedef struct {
    lilt_bytes bytes;
    char *folder;              // of the file; NULL is the working directory
    const char *name;          // within the folder
    bool is_svg, is_recording; // a recording has nothing but its bytes

    double width, height;
    double duration; // NaN if the file gives none
    uint32_t background;
    lilt_node_type root_type;

    json_outline outline;
    json_value *top;        // the file, whose root is empty if that is a piece of its own
    json_value *root_piece; // without its children
    const json_value *root; // in one of those
    script script;
} source;

// False if no scene can be made. With a reader that does not stop, lesser errors are reported and passed over. Either
// way the caller finishes the source.
bool source_init(source *s, const lilt_document_desc *desc, reader *r);
void source_finish(source *s);

// Fills the reader's scene, which is empty, and commits it.
bool source_build(const source *s, reader *r);
