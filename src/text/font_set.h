// The inside of a font set, for the files of this folder.
#pragma once

#include <hb.h>
#include <pango/pango.h>

#include "base/map.h"
#include "text/families.h"
#include "text/font.h"

struct font_set {
    family_index families; // its configuration is the set's own, and NULL until a font is added
    ARRAY(int) files;      // in memory, one for each font added
    PangoContext *context; // NULL until it is needed
    hb_buffer_t *buffer;
    map fonts, typefaces; // by a hash of what selects them
    map requests;         // the same typefaces, by a hash of how they were asked for
};

PangoContext *font_set_context(font_set *fonts);
// Our font for one that Pango chose for the typeface. NULL without memory.
const font *font_set_adopt(font_set *fonts, const typeface *face, PangoFont *chosen);
// The typeface's first font that has the character, or else its primary one.
const font *font_set_fall_back(font_set *fonts, const typeface *face, uint32_t character);

// Walking valid UTF-8, with no call for ASCII. g_utf8_next_char reads a variable of GLib's, which would load that
// library with every run of the program.

static inline gunichar character_at(const char *at) {
    return (uint8_t)*at <= INT8_MAX ? (gunichar)*at : g_utf8_get_char(at);
}

static inline const char *character_after(const char *at) {
    return (uint8_t)*at <= INT8_MAX ? at + 1 : g_utf8_find_next_char(at, NULL);
}
