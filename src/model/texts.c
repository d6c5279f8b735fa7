// Text nodes. A change only marks a text. When layout or the commit next needs it, it is shaped again if the words or
// their fonts differ, and otherwise just broken into lines anew; the render side hears of it only if a glyph moved.
#include <lilt/query.h>

#include "base/hash.h"
#include "model/boxes.h"
#include "model/content_parts.h"

static void list_text(lilt_scene *scene, node *n) {
    if (n->content->listed) return;
    n->content->listed = array_push(&scene->content->texts_to_place, node_handle(scene, n)) || scene_lose_work(scene);
}

void text_touch(lilt_scene *scene, node *n) {
    if (n && n->type == LILT_SPAN) n = n->parent;
    if (!n || n->type != LILT_TEXT || !node_has(n, NODE_IN_TREE)) return;
    if (!content_of(n)) {
        scene_lose_work(scene);
        return;
    }
    n->content->stale = scene->content->has_had_text = true;
    scene->unsettled |= !scene->committing;
    list_text(scene, n);
    if (node_has(n, NODE_LAID_OUT)) boxes_content_changed(scene, n);
}

void texts_touch_under(lilt_scene *scene, node *top, lilt_property property) {
    for (node *n = top; n && scene->content->has_had_text;) {
        bool shields = n != top && style_find(&n->style, property);
        if (!shields) text_touch(scene, n);
        n = shields ? node_after_subtree(n, top) : node_after(n, top);
    }
}

bool content_set_text(lilt_scene *scene, node *n, const char *text, lilt_error *error) {
    if (!text) text = "";
    if (!text_check(text, error)) return false;
    if (!content_of(n)) return error_no_memory(error);
    if (strcmp(text, n->content->text ? n->content->text : "") == 0) return true;
    char *copy = strdup(text);
    if (!copy) return error_no_memory(error);
    free(n->content->text);
    n->content->text = copy;
    text_touch(scene, n);
    return true;
}

void text_finish(lilt_scene *scene, node *n) {
    struct node_content *own = n->content;
    glyphs_count_users(scene, own->glyphs, -1);
    compound_release(own->glyphs);
    paragraph_destroy(own->paragraph);
    free(own->text);
}

// Shaping.

static bool add_span(lilt_scene *scene, const node *n, uint64_t *hash, lilt_error *error) {
    const compound *families = compound_of(node_value(n, LILT_FONT_FAMILY));
    text_span span = {
        .text = n->content && n->content->text ? n->content->text : "",
        .face = font_set_choose(scene->content->fonts, families ? compound_string(families) : NULL,
                                node_value(n, LILT_FONT_WEIGHT).number,
                                node_value(n, LILT_FONT_STYLE).keyword != FONT_STYLE_NORMAL, error),
        .size = (float)node_value(n, LILT_FONT_SIZE).number,
        .letter_spacing = (float)node_value(n, LILT_LETTER_SPACING).number,
        .node = n->id,
        .decoration = (uint8_t)node_value(n, LILT_TEXT_DECORATION).keyword,
        .tabular_digits = node_value(n, LILT_FONT_VARIANT_NUMERIC).keyword == NUMERIC_TABULAR,
    };
    const double looks[] = {span.size, span.letter_spacing, span.node, span.decoration, span.tabular_digits};
    *hash = hash_bytes(hash_bytes(*hash ^ (uintptr_t)span.face, looks, sizeof looks), span.text, strlen(span.text));
    return span.face && (array_push(&scene->content->spans, span) || error_no_memory(error));
}

static bool shape(lilt_scene *scene, node *n, lilt_error *error) {
    struct scene_content *content = scene->content;
    struct node_content *own = n->content;
    int direction = (int)node_value(n, LILT_DIRECTION).keyword;
    uint64_t hash = (uint64_t)direction;
    content->spans.count = 0;
    if (!add_span(scene, n, &hash, error)) return false;
    for (const node *child = n->first; child; child = child->next) {
        bool has_words = child->type == LILT_SPAN && child->content && child->content->text && *child->content->text;
        if (has_words && !add_span(scene, child, &hash, error)) return false;
    }
    if (own->paragraph && hash == own->shaped_from) return true;
    paragraph *shaped = paragraph_shape(content->fonts, content->spans.items, content->spans.count, direction, error);
    if (!shaped) return false;
    paragraph_destroy(own->paragraph);
    own->paragraph = shaped;
    own->shaped_from = hash;
    scene->stats.shaped_paragraphs++;
    return true;
}

// Brings the paragraph and its format up to date. False if it has none to show.
static bool refresh(lilt_scene *scene, node *n) {
    struct node_content *own = n->content;
    if (!own || !own->stale) return own && own->paragraph;
    own->stale = false;
    own->format = (paragraph_format){
        .width = NAN,
        .line_height = (float)node_value(n, LILT_LINE_HEIGHT).number,
        .max_lines = (uint32_t)min_double(node_value(n, LILT_MAX_LINES).number, UINT32_MAX),
        .align = (uint8_t)node_value(n, LILT_TEXT_ALIGN).keyword,
        .wrap = node_value(n, LILT_TEXT_WRAP).keyword == TEXT_WRAP_WRAP,
        .ellipsis = node_value(n, LILT_TEXT_OVERFLOW).keyword == TEXT_OVERFLOW_ELLIPSIS,
    };
    lilt_error error;
    if (shape(scene, n, &error)) return true;
    scene_keep_error(scene, &error);
    // The old paragraph may name spans that are gone.
    paragraph_destroy(own->paragraph);
    own->paragraph = NULL;
    return false;
}

// Layout.

// As in CSS, a text that had to wrap takes all the width that it was offered.
content_size text_measure(lilt_scene *scene, node *n, float width) {
    if (!refresh(scene, n)) return (content_size){0};
    paragraph_format format = n->content->format;
    format.width = width;
    format.ellipsis = false; // it follows from the size, and has no say in it
    paragraph_size size = paragraph_measure(n->content->paragraph, &format);
    return (content_size){size.squeezed ? max_float(size.width, width) : size.width, size.height, size.baseline};
}

void content_set_width(lilt_scene *scene, node *n, float width) {
    if (n->type != LILT_TEXT || !n->content || n->content->layout_width == width) return;
    n->content->layout_width = width;
    list_text(scene, n);
}

// Sending.

static void send_compound(lilt_scene *scene, node *n, int property, compound *c) {
    node_force_value(scene, n,
                     (value){c ? VALUE_COMPOUND : VALUE_UNSET, .property = (uint16_t)property, .compound = c});
}

static void place(lilt_scene *scene, node *n) {
    struct node_content *own = n->content;
    bool laid_out = node_has(n, NODE_LAID_OUT);
    float width = laid_out ? own->layout_width : (float)style_number(&n->style, LILT_WIDTH, INFINITY);
    if (isnan(width)) return; // it is not displayed, and layout will list it again
    compound *glyphs = NULL, *box = NULL;
    if (refresh(scene, n)) {
        own->format.width = width;
        rect r;
        glyphs = paragraph_place(own->paragraph, &own->format, glyph_bind, scene, &r);
        if (!laid_out) box = compound_of_numbers(COMPOUND_NUMBERS, (float[]){r.left, 0, r.right - r.left, r.bottom}, 4);
        if (!glyphs || !(laid_out || box)) scene_no_memory(scene);
    }
    send_compound(scene, n, PROPERTY_GLYPHS, glyphs && glyphs->part_count ? glyphs : NULL);
    send_compound(scene, n, PROPERTY_TEXT_BOX, box);
    compound_release(box);
    glyphs_count_users(scene, glyphs, 1);
    glyphs_count_users(scene, own->glyphs, -1);
    compound_release(own->glyphs);
    own->glyphs = glyphs;
}

void texts_commit(lilt_scene *scene) {
    struct scene_content *content = scene->content;
    for (size_t i = 0; i < content->texts_to_place.count; i++) {
        node *n = scene_find_node(scene, content->texts_to_place.items[i]);
        if (!n) continue;
        n->content->listed = false;
        if (node_has(n, NODE_IN_TREE)) place(scene, n);
    }
    content->texts_to_place.count = 0;
}

bool lilt_node_text_metrics(lilt_scene *scene, lilt_node handle, lilt_text_metrics *metrics) {
    const node *n = scene_find_node(scene, handle);
    if (!n || !metrics || !n->content || !n->content->paragraph || isnan(n->content->format.width)) return false;
    paragraph_size size = paragraph_measure(n->content->paragraph, &n->content->format);
    *metrics = (lilt_text_metrics){size.width, size.height, size.baseline, size.lines};
    return true;
}
