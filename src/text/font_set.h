// The inside of a font set, for the files of this folder.
#pragma once

#include <fontconfig/fontconfig.h>
#include <hb.h>
#include <pango/pango.h>

#include "base/map.h"
#include "text/font.h"

// An added font also answers to its family with this in front, which is asked for first. Under the plain name alone, a
// system font of that family could match better and win.
#define ADDED_FAMILY_MARK "added:"

struct font_set {
    FcConfig *config;      // NULL until a font is added
    ARRAY(int) files;      // in memory, one for each font added
    PangoContext *context; // NULL until it is needed
    hb_buffer_t *buffer;
    map fonts, typefaces; // by a hash of what selects them
};

PangoContext *font_set_context(font_set *fonts);
// Our font for one that Pango chose for the typeface. NULL without memory.
const font *font_set_adopt(font_set *fonts, const typeface *face, PangoFont *chosen);
// The typeface's first font that has the character, or else its primary one.
const font *font_set_fall_back(font_set *fonts, const typeface *face, uint32_t character);
// Turns a CSS font list into the one to give Pango. The caller frees it with g_free.
char *family_list_resolve(const font_set *fonts, const char *families);
