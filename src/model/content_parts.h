// What the files behind model/content.h share: paragraphs (texts.c), the glyphs that they show (glyphs.c), and the
// images and documents that a src names (sources.c, svg_node.c).
#pragma once

#include <lilt/resource.h>

#include "image/decoder.h"
#include "model/content.h"
#include "text/paragraph.h"

typedef struct source source;

enum { VIEW_PROPERTY_COUNT = 2 }; // viewBox and preserveAspectRatio

// A text, a span, an image or an svg has one from its first text or src, or its first commit.
struct node_content {
    char *text;
    paragraph *paragraph;
    uint64_t shaped_from; // a hash of all that went into the paragraph
    compound *glyphs;     // as last sent; counted among the users of each
    paragraph_format format;
    float layout_width; // NAN until layout gives one
    bool stale;         // the paragraph and its format may be out of date
    bool listed;        // among the scene's texts to place

    source *source;
    source *outgoing; // the picture that shows until `source` has been decoded
    bool awaits_event;
    value supplied[VIEW_PROPERTY_COUNT]; // by an svg's document
};

struct scene_content {
    // Glyphs and images draw their ids from one range.
    uint32_t last_resource;
    ARRAY(uint32_t) free_resources;

    font_set *fonts;
    bool has_had_text;
    ARRAY(lilt_node) texts_to_place;
    ARRAY(text_span) spans; // scratch

    map glyphs_by_font, glyphs_by_id;
    struct glyph_resource *idle_glyphs; // a list of those that may have no user

    map sources_by_src, sources_by_id;
    ARRAY(source *) changed_sources;
    ARRAY(source *) painted_sources;
    size_t next_painted, paints_bound;
    size_t broken_count;
    decoder *decoder; // NULL until an image needs it
    lilt_loader *loader;
    void *loader_user;
    bool required;
};

// The node's content, created if it has none. NULL without memory.
struct node_content *content_of(node *n);
uint32_t resource_create(lilt_scene *scene);
void resource_send_image(lilt_scene *scene, uint32_t id, const bitmap *image);
// Frees the id, and has the render side drop the resource if it was `sent`.
void resource_destroy(lilt_scene *scene, uint32_t id, bool sent);

// texts.c

// Notes that a text, or the text that holds a span, may have changed. Other nodes and NULL are passed over.
void text_touch(lilt_scene *scene, node *n);
// The same for each text in a subtree, but for those that something below `top` shields from an inherited property.
void texts_touch_under(lilt_scene *scene, node *top, lilt_property property);
content_size text_measure(lilt_scene *scene, node *n, float width);
void texts_commit(lilt_scene *scene);
void text_finish(lilt_scene *scene, node *n);

// glyphs.c

// A glyph_binder whose user is the scene. A new glyph is sent at once.
glyph_binder glyph_bind;
// Adds 1 or -1 to the users of each glyph in a list of runs and rules. NULL is harmless.
void glyphs_count_users(lilt_scene *scene, const compound *list, int change);
// False without memory.
bool glyphs_resend(lilt_scene *scene);
void glyphs_drop_unused(lilt_scene *scene);
void glyphs_finish(lilt_scene *scene);

// sources.c

content_size source_size(const source *s);
// Has an image node show its source, in place of any outgoing one.
void source_show(lilt_scene *scene, node *n);
// NULL is harmless.
void source_release(lilt_scene *scene, source *s);
// Takes the pixels as the image that `name` stands for, or with NULL gives the name up. False without memory.
bool source_set_pixels(lilt_scene *scene, const char *name, bitmap *image);
void sources_resend(lilt_scene *scene);
void sources_commit(lilt_scene *scene);
void sources_finish(lilt_scene *scene);

// svg_node.c

// Replaces the children with the document's, and gives the size that it asks for. A failure leaves the node empty.
bool svg_node_fill(lilt_scene *scene, node *n, const char *src, double *width, double *height, lilt_error *error);
void svg_node_clear(lilt_scene *scene, node *n);
void svg_node_finish(node *n);

// resource.c

// Reads a src as <lilt/resource.h> describes. The error does not name it.
bool src_read(lilt_scene *scene, const char *src, lilt_bytes *bytes, lilt_error *error);
// Puts the src, and any place within it, in front of the error's message. Returns false.
bool src_blame(const char *src, lilt_error *error);
