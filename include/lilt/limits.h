// The largest inputs that Lilt takes. Past one, a call fails with LILT_ERROR_LIMIT and names it.
#pragma once

#define LILT_MAX_SURFACE_SIDE 16384 // device pixels
#define LILT_MAX_IMAGE_SIDE 16384   // pixels
#define LILT_MAX_NODES (1 << 21)    // in a scene
#define LILT_MAX_DEPTH 512          // of the tree
#define LILT_MAX_PATH_POINTS (1 << 24)
#define LILT_MAX_PATH_OP_DEPTH 32    // boolean operations within one another
#define LILT_MAX_FILTERS 64          // in a list
#define LILT_MAX_CLIPS 64            // in a list
#define LILT_MAX_MASKS 8             // of a node
#define LILT_MAX_OFFSCREEN_DEPTH 768 // offscreens within one another, for opacity, filters, masks and patterns
// The pixels of offscreens within one another, with each step of a filter as half of one: this many, or this many
// surfaces.
#define LILT_MAX_OFFSCREEN_PIXELS (1 << 27)
#define LILT_MAX_OFFSCREEN_SURFACES 48
#define LILT_MAX_FONTS 256           // added to a scene
#define LILT_MAX_KEYFRAMES (1 << 20) // in a timeline
#define LILT_MAX_FILE_BYTES (1 << 28)
#define LILT_MAX_JSON_VALUES (1 << 23) // in one node of a scene file, or outside its tree
#define LILT_MAX_TEXT_BYTES (1 << 22)  // in a paragraph
// What references and style rules may expand an SVG document to: this many bytes, and this many times its size.
#define LILT_MAX_SVG_BASE_BYTES (1 << 27)
#define LILT_MAX_SVG_GROWTH 64
#define LILT_MAX_SVG_ENTITY_BYTES (1 << 23) // past which its entities, too, are held to that growth
