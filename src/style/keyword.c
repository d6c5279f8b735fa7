#include "style/keyword.h"

#include "base/array.h"
#include "base/ascii.h"

#define KEYWORDS(what, ...) \
    { what, (const char *const[]){__VA_ARGS__}, COUNT_OF(((const char *const[]){__VA_ARGS__})) }

const keyword_list paint_type_keywords = KEYWORDS("paint type", "linear", "radial", "sweep", "image");
const keyword_list spread_keywords = KEYWORDS("spread", "pad", "repeat", "reflect");
const keyword_list tile_keywords = KEYWORDS("tile mode", "clamp", "repeat", "mirror", "decal");
const keyword_list units_keywords = KEYWORDS("units", NULL, "user", "box");
const keyword_list blur_style_keywords = KEYWORDS("blur style", "normal", "solid", "outer", "inner");
const keyword_list path_op_keywords = KEYWORDS("path operation", "union", "intersect", "difference", "xor");

// Other ways that CSS and SVG have of saying the same thing. Each counts in whichever list has its meaning.
static const struct {
    const char *spelling, *meaning;
} synonyms[] = {
    {"normal", "src-over"},        {"plus-lighter", "plus"},      {"none meet", "none"},
    {"none slice", "none"},        {"xMinYMin", "xMinYMin meet"}, {"xMidYMin", "xMidYMin meet"},
    {"xMaxYMin", "xMaxYMin meet"}, {"xMinYMid", "xMinYMid meet"}, {"xMidYMid", "xMidYMid meet"},
    {"xMaxYMid", "xMaxYMid meet"}, {"xMinYMax", "xMinYMax meet"}, {"xMidYMax", "xMidYMax meet"},
    {"xMaxYMax", "xMaxYMax meet"},
};

const char *keyword_synonym(size_t index) {
    return index < COUNT_OF(synonyms) ? synonyms[index].spelling : NULL;
}

bool keyword_matches(const char *text, const char *name) {
    for (text = ascii_skip_space(text); *name; name++) {
        if (*name == ' ' && ascii_is_space(*text))
            text = ascii_skip_space(text);
        else if (ascii_lower(*text++) != ascii_lower(*name))
            return false;
    }
    return !*ascii_skip_space(text);
}

static bool search(const keyword_list *list, const char *text, uint32_t *keyword) {
    char first = ascii_lower(*ascii_skip_space(text));
    for (uint32_t i = 0; i < list->count; i++) {
        if (!list->names[i] || ascii_lower(*list->names[i]) != first || !keyword_matches(text, list->names[i]))
            continue;
        *keyword = i;
        return true;
    }
    return false;
}

bool keyword_find(const keyword_list *list, const char *text, uint32_t *keyword, lilt_error *error) {
    if (search(list, text, keyword)) return true;
    for (size_t i = 0; i < COUNT_OF(synonyms); i++)
        if (keyword_matches(text, synonyms[i].spelling) && search(list, synonyms[i].meaning, keyword)) return true;
    return error_unknown_name(error, list->what, text, list->names, list->count);
}
