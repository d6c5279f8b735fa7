// CSS tries the names of a font list one at a time. fontconfig ranks them all at once, and lets a later name beat an
// earlier one's alias: "Times, serif" would not give the font that "Times" does. So each name is resolved alone first.
#include "text/families.h"

#include <string.h>

#include "base/array.h"
#include "base/ascii.h"
#include "base/hash.h"

enum { MOST_NAMES = 64 }; // each costs a pass over fontconfig's rules; the rest are left out
enum { REGULAR_WEIGHT = 400 };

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

// What is installed.

// fontconfig compares families without case or spaces. The caller frees the result with g_free.
static char *fold(const FcChar8 *family) {
    FcChar8 *lower = FcStrDowncase(family);
    GString *folded = g_string_new((const char *)lower);
    FcStrFree(lower);
    g_string_replace(folded, " ", "", 0);
    return g_string_free(folded, FALSE);
}

static void list_installed(GHashTable *installed, const FcFontSet *faces) {
    FcChar8 *family;
    for (int i = 0; faces && i < faces->nfont; i++)
        for (int k = 0; FcPatternGetString(faces->fonts[i], FC_FAMILY, k, &family) == FcResultMatch; k++)
            g_hash_table_add(installed, fold(family));
}

static void fill(family_index *index) {
    if (index->installed) return;
    index->installed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    index->aliases = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    list_installed(index->installed, FcConfigGetFonts(index->config, FcSetSystem));
    list_installed(index->installed, FcConfigGetFonts(index->config, FcSetApplication));
}

void families_forget(family_index *index) {
    g_clear_pointer(&index->installed, g_hash_table_unref);
    g_clear_pointer(&index->aliases, g_hash_table_unref);
}

// A weak family is a last resort; a strong one was asked for, or is an alias with the metrics of one that was.
typedef struct {
    const char *name;
    bool is_strong;
    int next; // its place in the request, plus one
} candidate;

// Moves on to the request's next family that is installed, from a zeroed start. False after the last.
static bool next_candidate(const family_index *index, const FcPattern *request, candidate *c) {
    FcValue family;
    FcValueBinding binding;
    while (FcPatternGetWithBinding(request, FC_FAMILY, c->next++, &family, &binding) == FcResultMatch) {
        if (family.type != FcTypeString) continue;
        char *folded = fold(family.u.s);
        bool is_installed = g_hash_table_contains(index->installed, folded);
        g_free(folded);
        *c = (candidate){(const char *)family.u.s, binding != FcValueBindingWeak, c->next};
        if (is_installed) return true;
    }
    return false;
}

// What fontconfig's rules make of a list of names. NULL without memory.
static FcPattern *make_request(const family_index *index, const char *list, int weight, bool italic) {
    FcPattern *request =
        FcPatternBuild(NULL, FC_LANG, FcTypeString, "en", FC_WEIGHT, FcTypeInteger, FcWeightFromOpenType(weight),
                       FC_SLANT, FcTypeInteger, italic ? FC_SLANT_ITALIC : FC_SLANT_ROMAN, NULL);
    if (!request) return NULL;
    char **names = g_strsplit(list, ",", -1);
    for (char **name = names; *name; name++) FcPatternAddString(request, FC_FAMILY, (const FcChar8 *)*name);
    g_strfreev(names);
    FcConfigSubstitute(index->config, request, FcMatchPattern);
    return request;
}

uint64_t families_fingerprint(family_index *index, const char *list, int weight, bool italic) {
    fill(index);
    uint64_t hash = hash_mix(2 * (uint64_t)weight + italic);
    FcPattern *request = make_request(index, list, weight, italic);
    if (!request) return hash_bytes(hash, list, strlen(list));
    for (candidate c = {0}; next_candidate(index, request, &c);)
        hash = hash_bytes(hash ^ c.is_strong, c.name, strlen(c.name));
    FcPatternDel(request, FC_FAMILY);
    hash = hash_mix(hash ^ FcPatternHash(request)); // whatever else the rules have asked for
    FcPatternDestroy(request);
    return hash;
}

// Resolving.

static char *match_family(const family_index *index, FcPattern *request) {
    FcDefaultSubstitute(request);
    FcPattern *found = FcFontMatch(index->config, request, &(FcResult){0});
    if (!found) return NULL;
    FcChar8 *name = NULL;
    FcPatternGetString(found, FC_FAMILY, 0, &name);
    char *family = g_strdup((const char *)name);
    FcPatternDestroy(found);
    return family;
}

static char *first_strong_family(const family_index *index, const FcPattern *request) {
    for (candidate c = {0}; next_candidate(index, request, &c);)
        if (c.is_strong) return g_strdup(c.name);
    return NULL;
}

// Appends the installed family that the name stands for, if there is one.
static void append_alias(family_index *index, GString *list, const char *name) {
    if (!g_hash_table_contains(index->aliases, name)) {
        FcPattern *request = make_request(index, name, REGULAR_WEIGHT, false);
        if (!request) return;
        g_hash_table_insert(index->aliases, g_strdup(name),
                            is_generic(name) ? match_family(index, request) : first_strong_family(index, request));
        FcPatternDestroy(request);
    }
    const char *family = g_hash_table_lookup(index->aliases, name);
    if (family) g_string_append_printf(list, ",%s", family);
}

// In place. An apostrophe within a name is part of it.
static const char *unquote(char *name) {
    size_t length = strlen(g_strstrip(name));
    if (length < 2 || (name[0] != '"' && name[0] != '\'') || name[length - 1] != name[0]) return name;
    name[length - 1] = '\0';
    return g_strstrip(name + 1);
}

char *families_resolve(family_index *index, const char *css_list) {
    fill(index);
    GString *list = g_string_new(NULL);
    char **names = g_strsplit(css_list, ",", MOST_NAMES + 1);
    for (char **next = names; *next && next < names + MOST_NAMES; next++) {
        const char *name = unquote(*next);
        if (next != names) g_string_append_c(list, ',');
        if (index->config) g_string_append_printf(list, ADDED_FAMILY_MARK "%s,", name);
        g_string_append(list, name);
        if (!names[1]) break; // fontconfig is right about one name
        append_alias(index, list, name);
        if (twin_of(name)) append_alias(index, list, twin_of(name));
    }
    g_strfreev(names);
    return g_string_free(list, FALSE);
}
