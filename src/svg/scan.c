#include "svg/scan.h"

#include <string.h>

#include "base/array.h"
#include "base/ascii.h"
#include "base/number.h"
#include "style/parse.h"
#include "style/property.h"

#define PIXELS_PER_INCH 96.0

// `ex` and `ch` have the sizes that CSS gives them when the font is not known.
static const struct {
    const char *name;
    svg_length one;
} units[] = {
    {"px", {1, UNIT_PIXEL}},
    {"pt", {PIXELS_PER_INCH / 72, UNIT_PIXEL}},
    {"pc", {PIXELS_PER_INCH / 6, UNIT_PIXEL}},
    {"in", {PIXELS_PER_INCH, UNIT_PIXEL}},
    {"cm", {PIXELS_PER_INCH / 2.54, UNIT_PIXEL}},
    {"mm", {PIXELS_PER_INCH / 25.4, UNIT_PIXEL}},
    {"q", {PIXELS_PER_INCH / 101.6, UNIT_PIXEL}},
    {"rem", {1, UNIT_REM}},
    {"em", {1, UNIT_EM}},
    {"ic", {1, UNIT_EM}},
    {"ex", {0.5, UNIT_EM}},
    {"ch", {0.5, UNIT_EM}},
    {"vw", {1, UNIT_VW}},
    {"vi", {1, UNIT_VW}},
    {"vh", {1, UNIT_VH}},
    {"vb", {1, UNIT_VH}},
    {"vmin", {1, UNIT_VMIN}},
    {"vmax", {1, UNIT_VMAX}},
};

static bool is_blank(const char *text) {
    return !*ascii_skip_space(text);
}

bool svg_scan_length(const char **cursor, svg_length *length) {
    const char *at = ascii_skip_space(*cursor);
    svg_length result = {0};
    if (!number_scan(&at, &result.number)) return false;
    size_t letters = 0;
    while (ascii_is_letter(at[letters])) letters++;
    if (letters) {
        size_t i = 0;
        while (i < COUNT_OF(units) && !ascii_spells(at, letters, units[i].name)) i++;
        if (i == COUNT_OF(units)) return false;
        result = (svg_length){result.number * units[i].one.number, units[i].one.unit};
        at += letters;
    } else if (*at == '%') {
        result.unit = UNIT_PERCENT;
        at++;
    }
    if (!isfinite(result.number)) return false;
    *length = result;
    *cursor = at;
    return true;
}

bool svg_scan_url(const char **cursor, const char **address, size_t *size) {
    const char *at = *cursor;
    if (!word_scan(&at, "url") || *at != '(') return false;
    const char *start = ascii_skip_space(at + 1), *end;
    if (*start == '"' || *start == '\'') {
        end = strchr(start + 1, *start);
        if (!end) return false;
        start++;
        at = ascii_skip_space(end + 1);
    } else {
        at = end = start + strcspn(start, ")");
        while (end > start && ascii_is_space(end[-1])) end--;
    }
    if (*at && *at != ')') return false;
    *cursor = *at ? at + 1 : at;
    *address = start;
    *size = end - start;
    return true;
}

bool svg_parse_length(const char *text, svg_length *length) {
    svg_length result;
    if (!text || !svg_scan_length(&text, &result) || !is_blank(text)) return false;
    *length = result;
    return true;
}

bool svg_parse_fraction(const char *text, double *fraction) {
    svg_length length;
    if (!svg_parse_length(text, &length) || (length.unit != UNIT_NONE && length.unit != UNIT_PERCENT)) return false;
    *fraction = length.unit == UNIT_PERCENT ? length.number / 100 : length.number;
    return true;
}

size_t svg_parse_numbers(const char *text, double *numbers, size_t capacity) {
    if (!text) return 0;
    size_t count = 0;
    text = ascii_skip_space(text);
    for (double number; number_scan(&text, &number); count++) {
        if (count < capacity) numbers[count] = number;
        number_skip_separator(&text);
    }
    return *text ? 0 : count;
}

bool svg_is_keyword(const char *text, const char *word) {
    return text && keyword_matches(text, word);
}

int svg_parse_keyword(const char *text, const char *const *words) {
    for (int i = 0; words[i]; i++)
        if (svg_is_keyword(text, words[i])) return i;
    return -1;
}

bool svg_is_data_uri(const char *address) {
    return word_scan(&address, "data") && *address == ':';
}

const char *svg_find_unnested(const char *text, const char *stops) {
    size_t depth = 0;
    for (char quote = 0; *text; text++) {
        if (*text == '\\' && text[1])
            text++;
        else if (quote)
            quote = *text == quote ? 0 : quote;
        else if (!depth && strchr(stops, *text))
            break;
        else if (*text == '"' || *text == '\'')
            quote = *text;
        else if (*text == '(' || *text == '[' || *text == '{')
            depth++;
        else if (depth && (*text == ')' || *text == ']' || *text == '}'))
            depth--;
    }
    return text;
}

uint32_t svg_parse_aspect(const char *text) {
    value parsed;
    if (text) word_scan(&text, "defer");
    bool valid = text && value_import(LILT_PRESERVE_ASPECT_RATIO, lilt_string(text), &parsed, NULL);
    return (valid && parsed.kind == VALUE_KEYWORD ? parsed : property_default(LILT_PRESERVE_ASPECT_RATIO)).keyword;
}
