// Pango and fontconfig choose the fonts. A set uses the process's font configuration until a font is added to it, and
// from then on one of its own, so that no other scene or library sees the addition.
#include "text/font_set.h"

#include <errno.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

#include <hb-ot.h>
#include <pango/pangofc-fontmap.h>
#include <pango/pangoft2.h>

#include <lilt/limits.h>

#include "base/hash.h"

enum {
    CHOICE_SIZE = 16, // pixels; matters only to families with optical sizes, which get their text cut
    LEAST_BOLD = 600, // the weight from which CSS wants a bold face
};

font_set *font_set_create(void) {
    return calloc(1, sizeof(font_set));
}

// Pango 1.50's font map does not release its configuration when it goes.
static void close_context(font_set *fonts) {
    families_forget(&fonts->families);
    if (!fonts->context) return;
    pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(pango_context_get_font_map(fonts->context)), NULL);
    g_clear_object(&fonts->context);
}

void font_set_destroy(font_set *fonts) {
    if (!fonts) return;
    for (size_t i = 0; i < fonts->typefaces.capacity; i++) {
        typeface *face = fonts->typefaces.slots[i].item;
        if (face) pango_font_description_free(face->description);
        free(face);
    }
    for (size_t i = 0; i < fonts->fonts.capacity; i++) {
        font *f = fonts->fonts.slots[i].item;
        if (f) hb_font_destroy(f->shaper);
        free(f);
    }
    map_finish(&fonts->requests);
    map_finish(&fonts->typefaces);
    map_finish(&fonts->fonts);
    if (fonts->buffer) hb_buffer_destroy(fonts->buffer); // a scene without text never loads HarfBuzz
    close_context(fonts);
    if (fonts->families.config) FcConfigDestroy(fonts->families.config);
    for (size_t i = 0; i < fonts->files.count; i++) close(fonts->files.items[i]);
    array_finish(&fonts->files);
    free(fonts);
}

PangoContext *font_set_context(font_set *fonts) {
    if (fonts->context) return fonts->context;
    PangoFontMap *font_map = pango_ft2_font_map_new();
    if (fonts->families.config) pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(font_map), fonts->families.config);
    fonts->context = pango_font_map_create_context(font_map);
    g_object_unref(font_map);
    pango_context_set_language(fonts->context, pango_language_from_string("en")); // and not the locale's
    return fonts->context;
}

// Adding fonts.

static bool has_glyphs(const void *bytes, size_t size) {
    hb_blob_t *blob = hb_blob_create(bytes, (unsigned)size, HB_MEMORY_MODE_READONLY, NULL, NULL);
    hb_face_t *face = hb_face_create(blob, 0);
    bool found = hb_face_get_glyph_count(face) > 0;
    hb_face_destroy(face);
    hb_blob_destroy(blob);
    return found;
}

// fontconfig and Pango take only paths, so the bytes become a file that lives in memory.
static bool add_file(font_set *fonts, int file, const void *bytes, size_t size, lilt_error *error) {
    if (file < 0 || write(file, bytes, size) != (ssize_t)size)
        return error_fail(error, LILT_ERROR_SYSTEM, "cannot keep the font: %s", strerror(errno));
    char path[32];
    snprintf(path, sizeof path, "/proc/self/fd/%d", file);
    return FcConfigAppFontAddFile(fonts->families.config, (const FcChar8 *)path) ||
           error_fail(error, LILT_ERROR_INVALID, "broken font: it cannot be opened");
}

static void name_face(FcPattern *pattern, const char *family) {
    if (family) {
        FcPatternDel(pattern, FC_FAMILY);
        FcPatternAddString(pattern, FC_FAMILY, (const FcChar8 *)family);
    }
    FcPatternDel(pattern, FC_FAMILYLANG); // would have to pair with the names
    FcChar8 *name;
    int count = 0;
    while (FcPatternGetString(pattern, FC_FAMILY, count, &name) == FcResultMatch) count++;
    for (int i = 0; i < count && FcPatternGetString(pattern, FC_FAMILY, i, &name) == FcResultMatch; i++) {
        char *marked = g_strconcat(ADDED_FAMILY_MARK, name, NULL);
        FcPatternAddString(pattern, FC_FAMILY, (const FcChar8 *)marked);
        g_free(marked);
    }
}

bool font_set_add(font_set *fonts, const void *bytes, size_t size, const char *family, lilt_error *error) {
    if (fonts->files.count == LILT_MAX_FONTS) // each holds a descriptor
        return error_fail(error, LILT_ERROR_LIMIT, "a scene can add at most %d fonts (LILT_MAX_FONTS)", LILT_MAX_FONTS);
    if (!has_glyphs(bytes, size))
        return error_fail(error, LILT_ERROR_INVALID, "not a TrueType or OpenType font (WOFF must be unpacked first)");
    if (!fonts->families.config) fonts->families.config = FcInitLoadConfigAndFonts();
    if (!fonts->families.config || !array_reserve(&fonts->files, fonts->files.count + 1)) return error_no_memory(error);
    const FcFontSet *faces = FcConfigGetFonts(fonts->families.config, FcSetApplication);
    int first = faces ? faces->nfont : 0, file = memfd_create("lilt-font", MFD_CLOEXEC);
    if (!add_file(fonts, file, bytes, size, error)) {
        if (file >= 0) close(file);
        return false;
    }
    fonts->files.items[fonts->files.count++] = file;
    faces = FcConfigGetFonts(fonts->families.config, FcSetApplication);
    for (int i = first; i < faces->nfont; i++) name_face(faces->fonts[i], family);
    close_context(fonts); // it remembers what it chose without this font
    return true;
}

// Choosing them.

static float metric(const font *f, hb_ot_metrics_tag_t tag) {
    hb_position_t position;
    hb_ot_metrics_get_position_with_fallback(f->shaper, tag, &position);
    return (float)position * f->unit;
}

static void read_metrics(font *f) {
    hb_font_extents_t extents;
    hb_font_get_h_extents(f->shaper, &extents);
    f->ascent = (float)extents.ascender * f->unit;
    f->descent = (float)-extents.descender * f->unit;
    f->line_gap = (float)max_int(extents.line_gap, 0) * f->unit;
    f->x_height = metric(f, HB_OT_METRICS_TAG_X_HEIGHT);
    f->underline =
        (font_rule){-metric(f, HB_OT_METRICS_TAG_UNDERLINE_OFFSET), metric(f, HB_OT_METRICS_TAG_UNDERLINE_SIZE)};
    f->line_through =
        (font_rule){-metric(f, HB_OT_METRICS_TAG_STRIKEOUT_OFFSET), metric(f, HB_OT_METRICS_TAG_STRIKEOUT_SIZE)};
}

const font *font_set_adopt(font_set *fonts, const typeface *face, PangoFont *chosen) {
    hb_font_t *sized = pango_font_get_hb_font(chosen);
    hb_face_t *file = hb_font_get_face(sized);
    unsigned axis_count;
    const float *axes = hb_font_get_var_coords_design(sized, &axis_count);
    uint64_t key =
        hash_bytes(hash_mix((uintptr_t)file) + 2 * face->bold + face->italic, axes, axis_count * sizeof *axes);
    font *f = map_get(&fonts->fonts, key);
    if (f) return f;
    f = malloc(sizeof *f);
    if (!f || !map_put(&fonts->fonts, key, f)) {
        free(f);
        return NULL;
    }
    hb_font_t *shaper = hb_font_create(file);
    hb_font_set_var_coords_design(shaper, axes, axis_count);
    *f = (font){.shaper = shaper, .number = (uint32_t)fonts->fonts.count, .unit = 1.0f / hb_face_get_upem(file)};
    f->embolden = face->bold && hb_style_get_value(shaper, HB_STYLE_TAG_WEIGHT) < LEAST_BOLD;
    f->slant = face->italic && hb_style_get_value(shaper, HB_STYLE_TAG_ITALIC) == 0 &&
               hb_style_get_value(shaper, HB_STYLE_TAG_SLANT_ANGLE) == 0;
    read_metrics(f);
    return f;
}

const font *font_set_fall_back(font_set *fonts, const typeface *face, uint32_t character) {
    hb_codepoint_t index;
    if (hb_font_get_nominal_glyph(face->primary->shaper, character, &index)) return face->primary;
    PangoContext *context = font_set_context(fonts);
    PangoFontset *choices = pango_context_load_fontset(context, face->description, pango_context_get_language(context));
    PangoFont *chosen = choices ? pango_fontset_get_font(choices, character) : NULL;
    const font *f = chosen ? font_set_adopt(fonts, face, chosen) : NULL;
    g_clear_object(&chosen);
    g_clear_object(&choices);
    return f ? f : face->primary;
}

static PangoFontDescription *describe(const char *list, int weight, bool italic) {
    PangoFontDescription *description = pango_font_description_new();
    pango_font_description_set_family(description, list);
    pango_font_description_set_weight(description, (PangoWeight)weight);
    pango_font_description_set_style(description, italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
    pango_font_description_set_absolute_size(description, CHOICE_SIZE * PANGO_SCALE);
    return description;
}

static bool load_primary(font_set *fonts, typeface *face, lilt_error *error) {
    PangoFont *chosen = pango_context_load_font(font_set_context(fonts), face->description);
    if (!chosen) return error_fail(error, LILT_ERROR_UNSUPPORTED, "text needs a font, and none is installed or added");
    face->primary = font_set_adopt(fonts, face, chosen);
    g_object_unref(chosen);
    if (!face->primary) return error_no_memory(error);
    face->covers_ascii = true;
    for (hb_codepoint_t character = ' ', index; character <= '~'; character++)
        face->covers_ascii &= hb_font_get_nominal_glyph(face->primary->shaper, character, &index) != 0;
    return true;
}

// Pango searches and sorts all the fonts for each description, so lists that select the same ones share a typeface.
static typeface *need_typeface(font_set *fonts, const char *list, int weight, bool italic, lilt_error *error) {
    uint64_t key = hash_mix(fonts->files.count) ^ families_fingerprint(&fonts->families, list, weight, italic);
    typeface *face = map_get(&fonts->typefaces, key);
    if (face) return face;
    typeface chosen = {describe(list, weight, italic), .bold = weight >= LEAST_BOLD, .italic = italic};
    if (load_primary(fonts, &chosen, error)) {
        face = malloc(sizeof *face);
        if (face && map_put(&fonts->typefaces, key, face)) return memcpy(face, &chosen, sizeof chosen);
        (void)error_no_memory(error);
    }
    pango_font_description_free(chosen.description);
    free(face);
    return NULL;
}

const typeface *font_set_choose(font_set *fonts, const char *families, double weight, bool italic, lilt_error *error) {
    if (!families) families = "sans-serif";
    int whole_weight = (int)clamp_double(weight, PANGO_WEIGHT_THIN, PANGO_WEIGHT_ULTRAHEAVY);
    uint64_t key = hash_bytes(hash_mix(fonts->files.count) + 2 * whole_weight + italic, families, strlen(families));
    typeface *face = map_get(&fonts->requests, key);
    if (face) return face;
    char *list = families_resolve(&fonts->families, families);
    face = need_typeface(fonts, list, whole_weight, italic, error);
    g_free(list);
    if (face) (void)map_put(&fonts->requests, key, face); // without memory, it is merely resolved again
    return face;
}
