// From a CSS font list to the one to give Pango, by way of what fontconfig has installed.
#pragma once

#include <fontconfig/fontconfig.h>
#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

// An added font also answers to its family with this in front, which is asked for first. Under the plain name alone, a
// system font of that family could match better and win.
#define ADDED_FAMILY_MARK "added:"

// A zeroed one is for the process's configuration.
typedef struct {
    FcConfig *config;      // borrowed; one with added fonts
    GHashTable *installed; // the set of family names, folded; NULL until it is needed
    GHashTable *aliases;   // from each name that has been asked for to its installed family, or to NULL
} family_index;

// Empties it, as is due whenever the configuration gains a font.
void families_forget(family_index *index);

// The caller frees the list with g_free.
char *families_resolve(family_index *index, const char *css_list);
// Equal for resolved lists that select the same fonts, as those do that differ only in names that nothing answers to.
uint64_t families_fingerprint(family_index *index, const char *list, int weight, bool italic);
