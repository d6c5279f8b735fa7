// From elements to nodes. An element becomes one node where it can, and paint is set where the document declares it, so
// the tree can be restyled as the document could. Definitions are built again wherever they are used.
#pragma once

#include "style/geometry.h"
#include "svg/context.h"

// What a builder made. `node` is zero if the element draws nothing.
typedef struct {
    lilt_node node;
    rect bounds; // of its geometry, in its own coordinates
} svg_built;

#define SVG_NOTHING ((svg_built){0, RECT_NONE})

// ---- element.c

// Both return the bounds of what they build, in the coordinates of `parent`.
rect svg_build_element(const svg_context *outer, const svg_element *element, lilt_node parent);
rect svg_build_children(const svg_context *context, lilt_node parent);
// Creates the node that stands for the context's element, with its id and the paint that it declares.
lilt_node svg_open_node(const svg_context *context, lilt_node_type type, lilt_node parent);
// Builds the content of a mask, pattern or marker in a new group, which takes no paint from the nodes above it.
lilt_node svg_build_definition(svg_context *context, const svg_context *user, lilt_node parent, matrix transform);
// Its transform, with the x and y of a `use`.
matrix svg_element_transform(const svg_context *context, rect bounds);
// Its clip, mask, filter, opacity and blending.
void svg_apply_effects(const svg_context *context, svg_built built);
// Whether conditions such as systemLanguage let it be drawn.
bool svg_passes_conditions(const svg_element *element);
// Logs the element if it is one that browsers may know and we do not.
void svg_note_unknown(svg_job *job, const svg_element *element);
// Counts a level of recursion, or fails the job. After success the caller decrements job->depth.
bool svg_descend(svg_job *job);

// ---- root.c

typedef struct {
    lilt_point size;
    lilt_rect view_box; // its own, or else its size
    uint32_t aspect;    // preserveAspectRatio's keyword
    bool has_view_box;  // its own
    bool has_size;      // it gives a width, a height or a viewBox, and so is scaled to fit
} svg_frame;

svg_frame svg_document_frame(svg_document *document);
// Gives the size that it will be shown at, which non-scaling strokes and a document with no size of its own go by.
void svg_frame_resize(svg_frame *frame, lilt_point size);
// Builds a document under `parent`, in the coordinates of its viewBox. Returns a group that holds it all.
lilt_node svg_build_document(svg_document *document, const svg_frame *frame, lilt_node parent);

// ---- shape.c, marker.c, image.c, text.c

// A rect, a circle or an ellipse. Zero for other shapes.
typedef struct {
    lilt_rect area;
    point radii;
} svg_oval;

// Puts a shape's outline in job->path, which is empty if it has none.
svg_oval svg_shape_outline(const svg_context *context);
svg_built svg_build_shape(const svg_context *context, lilt_node parent);
bool svg_has_markers(const svg_context *context);
void svg_build_markers(const svg_context *context, lilt_node parent);
svg_built svg_build_image(const svg_context *context, lilt_node parent);
svg_built svg_build_text(const svg_context *context, lilt_node parent);

// ---- paint.c, gradient.c, pattern.c

// Sets inherited paint on a node: a bit of `properties` for each svg_property.
void svg_set_paint(const svg_context *context, lilt_node node, uint64_t properties);
// What a non-scaling stroke is multiplied by to keep its width in the outermost viewport; otherwise 1.
double svg_stroke_scale(const svg_context *context);
// Sets the dash pattern and its offset, times `scale`.
void svg_set_dashes(const svg_context *context, lilt_node node, double scale);
// Adds to a shape or a text what it cannot inherit: patterns, and whatever depends on its bounds or its place.
// `to_node` is NULL if the bounds are the node's own; otherwise they are a whole's, and it maps from their coordinates.
void svg_set_leaf_paint(const svg_context *context, lilt_node node, rect bounds, const matrix *to_node);

// Where a gradient or a pattern is applied.
typedef struct {
    const svg_context *context; // of the element that refers to it
    lilt_node node;
    lilt_property role; // LILT_FILL or LILT_STROKE
    rect bounds;        // in the context's coordinates
    matrix to_node;     // from them
    bool follows_node;  // the bounds are the node's own, whatever they become, and to_node is the identity
} svg_paint_site;

enum { SVG_MOST_TEMPLATES = 32 };

// A gradient or a pattern, and those that it takes its missing attributes and children from through href.
typedef struct {
    svg_element *items[SVG_MOST_TEMPLATES];
    size_t count;
    svg_element *content;     // the first that has children of its own, or NULL
    svg_element *transformed; // the first that has a transform, or else the first
} svg_templates;

// With `same_tag`, a linear gradient takes nothing from a radial one.
const char *svg_template_get(const svg_templates *templates, const char *name, bool same_tag);
// These return false if the paint's fallback colour applies instead.
bool svg_apply_gradient(const svg_paint_site *site, const svg_templates *templates);
bool svg_apply_pattern(const svg_paint_site *site, const svg_templates *templates);

// ---- clip.c, filter.c

void svg_apply_clip_and_mask(const svg_context *context, svg_built built);
void svg_apply_filter(const svg_context *context, svg_built built);
