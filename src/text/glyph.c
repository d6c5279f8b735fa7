// A glyph's picture, from HarfBuzz: colour layers, a bitmap or an outline, whichever the font has first.
#include <limits.h>

#include <freetype/freetype.h>
#include <freetype/ftoutln.h>
#include <hb-ot.h>

#include "text/font.h"

#if !HB_VERSION_ATLEAST(7, 0, 0)
#define hb_font_draw_glyph hb_font_get_glyph_shape
#endif

// What browsers do for a face that is missing, in ems.
static const float synthetic_slant = 0.25f, synthetic_stem = 1.0f / 28;

enum { EMBOLDEN_UNITS = 1 << 14, FOREGROUND_LAYER = 0xffff };

// The callbacks leave points in the font's units, with y up.

static void on_move(hb_draw_funcs_t *funcs, void *path, hb_draw_state_t *state, float x, float y, void *user) {
    (void)funcs, (void)state, (void)user;
    path_move(path, (point){x, y});
}

static void on_line(hb_draw_funcs_t *funcs, void *path, hb_draw_state_t *state, float x, float y, void *user) {
    (void)funcs, (void)state, (void)user;
    path_line(path, (point){x, y});
}

static void on_quad(hb_draw_funcs_t *funcs, void *path, hb_draw_state_t *state, float x1, float y1, float x, float y,
                    void *user) {
    (void)funcs, (void)state, (void)user;
    path_quad(path, (point){x1, y1}, (point){x, y});
}

static void on_cubic(hb_draw_funcs_t *funcs, void *path, hb_draw_state_t *state, float x1, float y1, float x2, float y2,
                     float x, float y, void *user) {
    (void)funcs, (void)state, (void)user;
    path_cubic(path, (point){x1, y1}, (point){x2, y2}, (point){x, y});
}

static void on_close(hb_draw_funcs_t *funcs, void *path, hb_draw_state_t *state, void *user) {
    (void)funcs, (void)state, (void)user;
    path_close(path);
}

static void trace(const font *f, uint32_t index, path_builder *path) {
    hb_draw_funcs_t *funcs = hb_draw_funcs_create();
    hb_draw_funcs_set_move_to_func(funcs, on_move, NULL, NULL);
    hb_draw_funcs_set_line_to_func(funcs, on_line, NULL, NULL);
    hb_draw_funcs_set_quadratic_to_func(funcs, on_quad, NULL, NULL);
    hb_draw_funcs_set_cubic_to_func(funcs, on_cubic, NULL, NULL);
    hb_draw_funcs_set_close_path_func(funcs, on_close, NULL, NULL);
    hb_font_draw_glyph(f->shaper, index, funcs, path);
    hb_draw_funcs_destroy(funcs);
}

// FreeType moves each point outwards, control points too, and reads nothing but the points and where contours end.
static void embolden(path_builder *path, float unit) {
    static const int points_of_verb[] = {[VERB_MOVE] = 1, [VERB_LINE] = 1, [VERB_QUAD] = 2, [VERB_CUBIC] = 3, 0};
    point *points = path->points.items;
    if (path->points.count == 0 || path->points.count > SHRT_MAX) return;
    FT_Outline outline = {.points = calloc(path->points.count, sizeof *outline.points),
                          .contours = calloc(path->verbs.count, sizeof *outline.contours)};
    path->failed |= !outline.points || !outline.contours;
    if (!path->failed) {
        for (size_t i = 0; i < path->verbs.count; i++) {
            outline.n_points += points_of_verb[path->verbs.items[i]];
            if (path->verbs.items[i] == VERB_CLOSE) outline.contours[outline.n_contours++] = outline.n_points - 1;
        }
        float scale = unit * EMBOLDEN_UNITS, stem = synthetic_stem * EMBOLDEN_UNITS;
        for (int i = 0; i < outline.n_points; i++)
            outline.points[i] = (FT_Vector){lrintf(points[i].x * scale), lrintf(points[i].y * scale)};
        FT_Outline_Embolden(&outline, lrintf(stem)); // grows right and up
        for (int i = 0; i < outline.n_points; i++)
            points[i] = (point){(outline.points[i].x - stem / 2) / scale, (outline.points[i].y - stem / 2) / scale};
    }
    free(outline.points);
    free(outline.contours);
}

static compound *make_outline(const font *f, uint32_t index, bool bolder) {
    path_builder path = {0};
    trace(f, index, &path);
    if (bolder) embolden(&path, f->unit);
    matrix to_ems = {f->unit, 0, f->slant ? synthetic_slant * f->unit : 0, -f->unit, 0, 0};
    for (size_t i = 0; i < path.points.count; i++) path.points.items[i] = matrix_apply(to_ems, path.points.items[i]);
    compound *outline = path.failed ? NULL : compound_of_path(path_of(&path));
    path_finish(&path);
    return outline;
}

static uint32_t layer_color(hb_face_t *face, unsigned entry) {
    hb_color_t color = 0;
    unsigned count = 1;
    if (entry != FOREGROUND_LAYER) hb_ot_color_palette_get_colors(face, 0, entry, &count, &color);
    if (entry == FOREGROUND_LAYER || count == 0) return LILT_CURRENT_COLOR;
    return hb_color_get_alpha(color) ? __builtin_bswap32(color) : 0;
}

static compound *make_layers(const font *f, uint32_t index, uint32_t count) {
    hb_face_t *face = hb_font_get_face(f->shaper);
    compound *layers =
        compound_create((compound){.kind = COMPOUND_LAYERED_GLYPH, .part_count = count, .color_count = count});
    for (uint32_t i = 0; layers && i < count; i++) {
        hb_ot_color_layer_t layer = {0};
        hb_ot_color_glyph_get_layers(face, index, i, &(unsigned){1}, &layer);
        compound_colors(layers)[i] = layer_color(face, layer.color_index);
        compound_parts(layers)[i] = make_outline(f, layer.glyph, false);
        if (compound_parts(layers)[i]) continue;
        compound_release(layers);
        return NULL;
    }
    return layers;
}

// From the font's largest strike, or 0.
static uint32_t add_bitmap(const font *f, uint32_t index, glyph_image_adder *add_image, void *user) {
    hb_blob_t *blob = hb_ot_color_glyph_reference_png(f->shaper, index);
    unsigned size;
    const char *bytes = hb_blob_get_data(blob, &size);
    uint32_t image = size ? add_image(user, (const uint8_t *)bytes, size) : 0;
    hb_blob_destroy(blob);
    return image;
}

static compound *make_bitmap(const font *f, uint32_t index, uint32_t image) {
    compound *bitmap = compound_create((compound){.kind = COMPOUND_BITMAP_GLYPH, .word_count = 1, .number_count = 4});
    if (!bitmap) return NULL;
    hb_glyph_extents_t extents = {0};
    hb_font_get_glyph_extents(f->shaper, index, &extents);
    const hb_position_t box[] = {extents.x_bearing, -extents.y_bearing, extents.width, -extents.height};
    for (size_t i = 0; i < COUNT_OF(box); i++) compound_numbers(bitmap)[i] = (float)box[i] * f->unit;
    compound_words(bitmap)[0] = image;
    return bitmap;
}

bool font_glyph(const font *f, uint32_t index, glyph_image_adder *add_image, void *user, compound **result) {
    uint32_t layers = hb_ot_color_glyph_get_layers(hb_font_get_face(f->shaper), index, 0, NULL, NULL);
    uint32_t image = layers ? 0 : add_bitmap(f, index, add_image, user);
    *result = layers  ? make_layers(f, index, layers)
              : image ? make_bitmap(f, index, image)
                      : make_outline(f, index, f->embolden);
    if (!*result) return false;
    if ((*result)->kind == COMPOUND_PATH && (*result)->tag_count == 0) {
        compound_release(*result);
        *result = NULL;
    }
    return true;
}
