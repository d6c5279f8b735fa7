// CSS tries the names of a font list one at a time. fontconfig ranks them all at once, and lets a later name beat an
// earlier one's alias: "Times, serif" would not give the font that "Times" does. So each name is resolved alone first.
#include <string.h>

#include "base/ascii.h"
#include "text/font_set.h"

enum { MOST_NAMES = 64 }; // each costs a search of the installed fonts; the rest are left out

static bool is_generic(const char *name) {
    static const char *const generics[] = {"serif",   "sans-serif", "monospace", "cursive",
                                           "fantasy", "system-ui",  "sans"}; // the last is fontconfig's own
    for (size_t i = 0; i < COUNT_OF(generics); i++)
        if (ascii_spells(name, strlen(name), generics[i])) return true;
    return false;
}

// Browsers take these as the same font, but fontconfig links each pair only as a last resort.
static const char *twin_of(const char *name) {
    static const char *const twins[][2] = {
        {"Times", "Times New Roman"}, {"Helvetica", "Arial"}, {"Courier", "Courier New"}};
    for (size_t i = 0; i < COUNT_OF(twins); i++)
        if (ascii_spells(name, strlen(name), twins[i][0])) return twins[i][1];
    return NULL;
}

// Whether the family is the name that was asked for or an alias with its metrics, rather than a last resort.
static bool is_bound_strongly(const FcPattern *wanted, const FcChar8 *family) {
    FcValue name;
    FcValueBinding binding;
    for (int i = 0; FcPatternGetWithBinding(wanted, FC_FAMILY, i, &name, &binding) == FcResultMatch; i++)
        if (binding != FcValueBindingWeak && name.type == FcTypeString && FcStrCmpIgnoreCase(name.u.s, family) == 0)
            return true;
    return false;
}

// Appends the installed family that the name stands for, if there is one.
static void append_alias(GString *list, FcConfig *config, const char *name) {
    FcPattern *wanted = FcPatternBuild(NULL, FC_FAMILY, FcTypeString, name, FC_LANG, FcTypeString, "en", NULL);
    if (!wanted) return;
    FcConfigSubstitute(config, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcPattern *found = FcFontMatch(config, wanted, &(FcResult){0});
    FcChar8 *family;
    if (found && FcPatternGetString(found, FC_FAMILY, 0, &family) == FcResultMatch &&
        (is_generic(name) || is_bound_strongly(wanted, family)))
        g_string_append_printf(list, ",%s", family);
    if (found) FcPatternDestroy(found);
    FcPatternDestroy(wanted);
}

char *family_list_resolve(const font_set *fonts, const char *families) {
    GString *list = g_string_new(NULL);
    char **names = g_strsplit(families, ",", -1);
    for (char **next = names; *next && next < names + MOST_NAMES; next++) {
        const char *name = g_strstrip(g_strdelimit(*next, "\"'", ' '));
        if (next != names) g_string_append_c(list, ',');
        if (fonts->files.count) g_string_append_printf(list, ADDED_FAMILY_MARK "%s,", name);
        g_string_append(list, name);
        if (!names[1]) break; // fontconfig is right about one name
        append_alias(list, fonts->config, name);
        if (twin_of(name)) append_alias(list, fonts->config, twin_of(name));
    }
    g_strfreev(names);
    return g_string_free(list, FALSE);
}
