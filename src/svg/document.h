// A document as a tree of elements, held in one arena.
//
// Every name in it (of a tag, an attribute, a property, an id or a class) is interned as an atom, which also holds
// whatever the name stands for. So one table serves as the vocabulary, the index of ids and the index of style rules.
#pragma once

#include "base/arena.h"
#include "svg/job.h"

typedef enum {
    TAG_UNKNOWN,    // SVG's, or at least not another language's, but not drawn
    TAG_SILENT,     // draws nothing in a browser either
    TAG_ACTIVE,     // a script or an animation
    TAG_CHARACTERS, // not an element: a stretch of text
    TAG_SVG,
    TAG_G,
    TAG_A,
    TAG_SWITCH,
    TAG_USE,
    TAG_SYMBOL,
    TAG_RECT, // the shapes run from here to TAG_PATH, and those that take markers from TAG_LINE
    TAG_CIRCLE,
    TAG_ELLIPSE,
    TAG_LINE,
    TAG_POLYLINE,
    TAG_POLYGON,
    TAG_PATH,
    TAG_IMAGE,
    TAG_TEXT,
    TAG_TSPAN,
    TAG_TEXT_PATH,
    TAG_STYLE,
    TAG_LINEAR_GRADIENT, // the definitions run from here to the end
    TAG_RADIAL_GRADIENT,
    TAG_STOP,
    TAG_PATTERN,
    TAG_MARKER,
    TAG_CLIP_PATH,
    TAG_MASK,
    TAG_FILTER,
    TAG_COUNT
} svg_tag;

typedef struct svg_element svg_element;
typedef struct svg_declaration svg_declaration;

// What the last part of a selector asks for first.
typedef enum { KEY_ID, KEY_CLASS, KEY_TAG, KEY_COUNT } svg_rule_key;

typedef struct svg_atom {
    struct svg_atom *next; // with the same hash
    svg_element *element;  // the first that has it as its id
    struct svg_rule *rules[KEY_COUNT];
    uint8_t tag;      // svg_tag
    uint8_t property; // svg_property
    bool is_checked;  // for its letter case
    char text[];
} svg_atom;

// xlink:href is named "href", and xml:space "xml:space". Other languages' attributes are dropped.
typedef struct {
    const svg_atom *name;
    const char *text;
} svg_attribute;

struct svg_element {
    svg_element *parent, *first_child, *previous, *next;
    const svg_atom *name, *id;
    const char *characters;               // of TAG_CHARACTERS
    uint64_t declared;                    // a bit for each property that the cascade gives it
    const svg_declaration **declarations; // one for each bit, lowest first
    const struct svg_context *context;    // where it stands in the document; made on demand
    point pixels;                         // the size of the raster that an `image` shows, once that has been read
    uint32_t size;                        // what reading it costs: about the bytes of its attributes or characters
    uint32_t attribute_count;
    uint8_t tag; // svg_tag
    bool open;   // it is being applied, so a reference to it would close a cycle
    svg_attribute attributes[];
};

typedef struct {
    svg_job *job;
    arena memory;
    map atoms;
    svg_element *root;
    size_t size;                       // in bytes, unzipped
    ARRAY(const svg_element *) sheets; // its `style` elements
    const svg_declaration **initial;   // the value of each property where nothing declares it
    bool uses_context_paint;
    bool uses_bounds; // something in it may be relative to an element's bounds, which are otherwise not worked out
    bool is_image;    // of another document, so it may not refer to files
} svg_document;

// Reads XML, gzipped or not, into a document that is zeroed but for its job. `root_only` stops after the first tag.
bool svg_document_read(svg_document *document, const void *bytes, size_t size, bool root_only);
void svg_document_finish(svg_document *document);

// These four give NULL, and fail the job, without memory.
void *svg_allocate(svg_document *document, size_t size);
char *svg_copy_text(svg_document *document, const char *text, size_t length);
char *svg_join(svg_document *document, const char *text, size_t length, const char *ending);
svg_atom *svg_intern(svg_document *document, const char *text, size_t length);
// NULL if the name has not been interned.
svg_atom *svg_find_atom(const svg_document *document, const char *text, size_t length);

// Gives the elements' names their tags.
void svg_names_init(svg_document *document);
// Interns the name of an element or an attribute, and notes one that is ignored only for its letter case.
const svg_atom *svg_intern_name(svg_document *document, const char *name);

// The attribute's text, or NULL.
const char *svg_get(const svg_element *element, const char *name);
double svg_get_number(const svg_element *element, const char *name, double otherwise);
// A copy without its percent escapes, or NULL without memory.
char *svg_decode_address(svg_document *document, const char *address, size_t length);
// The atom of the id in an address such as "#id". Any other address is noted, and gives NULL.
const svg_atom *svg_link(svg_document *document, const char *address, size_t length);
// The element that an element's href points at, or NULL.
svg_element *svg_follow_href(svg_document *document, const svg_element *element);

static inline bool svg_is_shape(const svg_element *element) {
    return element->tag >= TAG_RECT && element->tag <= TAG_PATH;
}

static inline bool svg_is_gradient(const svg_element *element) {
    return element->tag == TAG_LINEAR_GRADIENT || element->tag == TAG_RADIAL_GRADIENT;
}
