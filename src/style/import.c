// The door, for everything that can be written as numbers and strings. import_desc.c takes the descriptors.
#include "style/import.h"

#include <float.h>
#include <string.h>

#include <lilt/limits.h>

#include "base/ascii.h"
#include "base/number.h"
#include "style/parse.h"
#include "style/path_api.h"
#include "style/property.h"
#include "style/rules.h"

enum { MOST_ITEMS = 2 * LILT_MAX_PATH_POINTS };

bool import_mismatch(const char *expected, lilt_value given, lilt_error *error) {
    static const char *const kinds[] = {"nothing",  "an unset value", "a number", "a percentage", "a colour",
                                        "a string", "a list",         "a list",   "a path",       "a gradient or image",
                                        "filters",  "clips",          "shadows"};
    if (given.kind == LILT_VALUE_STRING && given.as.string)
        return error_fail(error, LILT_ERROR_INVALID, "expected %s, not \"%.64s\"", expected, given.as.string);
    return error_fail(error, LILT_ERROR_INVALID, "expected %s, not %s", expected,
                      (size_t)given.kind < COUNT_OF(kinds) ? kinds[given.kind] : "a value of an unknown kind");
}

bool import_check_number(double number, double minimum, lilt_error *error) {
    if (!isfinite(number))
        return error_fail(error, LILT_ERROR_INVALID, "expected a finite number, not %s",
                          isnan(number) ? "NaN" : "infinity");
    if (fabs(number) > FLT_MAX) return error_fail(error, LILT_ERROR_INVALID, "%g is too large a number", number);
    return number >= minimum || error_fail(error, LILT_ERROR_INVALID, "expected %g or more, not %g", minimum, number);
}

bool import_check_list(const void *items, size_t count, lilt_error *error) {
    if (count > MOST_ITEMS) return error_fail(error, LILT_ERROR_LIMIT, "a list takes at most %d items", MOST_ITEMS);
    return items || !count || error_fail(error, LILT_ERROR_INVALID, "a list of %zu items is NULL", count);
}

compound *import_create(compound shape, lilt_error *error) {
    compound *c = compound_create(shape);
    if (!c) (void)error_no_memory(error);
    return c;
}

static bool is_string(lilt_value given) {
    return given.kind == LILT_VALUE_STRING && given.as.string;
}

static bool is_word(lilt_value given, const char *word) {
    return is_string(given) && keyword_matches(given.as.string, word);
}

static bool is_list(lilt_value given) {
    return given.kind == LILT_VALUE_NUMBERS || given.kind == LILT_VALUE_LIST;
}

static lilt_value item_of(lilt_value list, size_t index) {
    return list.kind == LILT_VALUE_LIST ? list.as.list[index] : lilt_number(list.as.numbers[index]);
}

static bool take(compound *c, value *result) {
    *result = (value){VALUE_COMPOUND, .compound = c};
    return c != NULL;
}

// A length or a percentage.
static bool quantity_scan(const char **cursor, value *result) {
    *result = (value){.kind = VALUE_NUMBER};
    if (!length_scan(cursor, &result->number)) return false;
    if (symbol_scan(cursor, '%')) result->kind = VALUE_PERCENT;
    return true;
}

// A number or a percentage, given as such or in a string.
static bool quantity_of(lilt_value given, value *result) {
    if (is_string(given)) return quantity_scan(&given.as.string, result) && !*ascii_skip_space(given.as.string);
    if (given.kind != LILT_VALUE_NUMBER && given.kind != LILT_VALUE_PERCENT) return false;
    *result = (value){given.kind == LILT_VALUE_NUMBER ? VALUE_NUMBER : VALUE_PERCENT, .number = given.as.number};
    return true;
}

// The strings that CSS lets stand for a number in one property: words, "45deg" and "16 / 9".
static bool read_spelled_number(lilt_property property, const char *text, double *number) {
    static const struct {
        lilt_property property;
        const char *word;
        double number;
    } words[] = {{LILT_FONT_WEIGHT, "normal", 400}, {LILT_FONT_WEIGHT, "bold", 700}, {LILT_LETTER_SPACING, "normal", 0},
                 {LILT_LINE_HEIGHT, "normal", 1},   {LILT_MAX_LINES, "none", 0},     {LILT_Z_INDEX, "auto", 0}};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        *number = words[i].number;
        if (words[i].property == property && keyword_matches(text, words[i].word)) return true;
    }
    if (property == LILT_ROTATE) return angle_scan(&text, number) && !*ascii_skip_space(text);
    double below;
    if (property != LILT_ASPECT_RATIO || !length_scan(&text, number) || !symbol_scan(&text, '/') ||
        !length_scan(&text, &below))
        return false;
    *number /= below;
    return !*ascii_skip_space(text);
}

static bool takes_percent(lilt_property property) {
    property_kind kind = property_table[property].kind;
    return kind == KIND_SPACE || (kind == KIND_LENGTH && property != LILT_ASPECT_RATIO);
}

static const char *number_forms(lilt_property property) {
    switch (property_table[property].kind) {
    case KIND_LENGTH: return takes_percent(property) ? "a number, a percentage or \"auto\"" : "a number or \"auto\"";
    case KIND_SPACE: return "a number or a percentage";
    case KIND_WEIGHT: return "a number, \"normal\" or \"bold\"";
    default: return "a number";
    }
}

static bool import_number(lilt_property property, lilt_value given, value *result, lilt_error *error) {
    const property_info *info = &property_table[property];
    // A line height is a multiple, so to take "20px" for 20 would be far from what was meant.
    if (property == LILT_LINE_HEIGHT && is_string(given) && strpbrk(given.as.string, "xX"))
        return import_mismatch("a multiple of the font's own line", given, error);
    if (!quantity_of(given, result)) {
        *result = (value){.kind = VALUE_NUMBER};
        if (!is_string(given) || !read_spelled_number(property, given.as.string, &result->number))
            return import_mismatch(number_forms(property), given, error);
    }
    bool is_fraction = info->maximum == 1; // which CSS clamps rather than refuses
    if (result->kind == VALUE_PERCENT && (is_fraction || property == LILT_SCALE_X || property == LILT_SCALE_Y))
        *result = (value){VALUE_NUMBER, .number = result->number / 100};
    if (result->kind == VALUE_PERCENT && !takes_percent(property))
        return import_mismatch(number_forms(property), given, error);
    if (!import_check_number(result->number, is_fraction ? -FLT_MAX : info->minimum, error)) return false;
    if (is_fraction) result->number = property_clamp(property, result->number);
    return result->number <= info->maximum ||
           error_fail(error, LILT_ERROR_INVALID, "expected at most %g, not %g", info->maximum, result->number);
}

static bool import_color(lilt_value given, const char *expected, value *result, lilt_error *error) {
    *result = (value){.kind = VALUE_COLOR};
    if (is_string(given)) return lilt_color_parse(given.as.string, &result->color, error);
    if (given.kind != LILT_VALUE_COLOR) return import_mismatch(expected, given, error);
    result->color = given.as.color;
    return true;
}

static bool import_keyword(const property_info *info, lilt_value given, value *result, lilt_error *error) {
    *result = (value){.kind = VALUE_KEYWORD};
    if (!is_string(given)) return import_mismatch("a keyword", given, error);
    keyword_list list = {info->name, info->keywords, info->keyword_count};
    return keyword_find(&list, given.as.string, &result->keyword, error);
}

typedef ARRAY(float) floats;

static bool push_number(floats *numbers, double number, double minimum, lilt_error *error) {
    if (!import_check_number(number, minimum, error)) return error_inside(error, "[%zu]", numbers->count);
    return array_push(numbers, (float)number) || error_no_memory(error);
}

// From a list, from a string of numbers with spaces or commas between them, or from one number.
static bool gather_numbers(lilt_value given, double minimum, floats *numbers, lilt_error *error) {
    if (given.kind == LILT_VALUE_NUMBER) return push_number(numbers, given.as.number, minimum, error);
    if (is_string(given)) {
        double number;
        for (const char *text = ascii_skip_space(given.as.string); *text; number_skip_separator(&text)) {
            if (!length_scan(&text, &number) || *text == '%') return import_mismatch("a list of numbers", given, error);
            if (!push_number(numbers, number, minimum, error)) return false;
        }
        return import_check_list(numbers->items, numbers->count, error);
    }
    if (!is_list(given)) return import_mismatch("a list of numbers", given, error);
    for (size_t i = 0; i < given.count; i++) {
        value item;
        if (!quantity_of(item_of(given, i), &item) || item.kind != VALUE_NUMBER)
            return import_mismatch("a number", item_of(given, i), error) || error_inside(error, "[%zu]", i);
        if (!push_number(numbers, item.number, minimum, error)) return false;
    }
    return true;
}

static bool check_count(property_kind kind, const float *n, size_t count, lilt_error *error) {
    const char *expected = NULL;
    if (kind == KIND_POINTS && count % 2) expected = "an x and a y for each point";
    if (kind == KIND_RADII && (count < 1 || count > 4)) expected = "one radius, or up to four";
    if (kind == KIND_TRANSFORM && count != 6) expected = "six numbers, a to f";
    if (kind == KIND_RECT && count != 4) expected = "x, y, width and height";
    if (expected) return error_fail(error, LILT_ERROR_INVALID, "expected %s, not %zu numbers", expected, count);
    return kind != KIND_RECT || (n[2] >= 0 && n[3] >= 0) ||
           error_fail(error, LILT_ERROR_INVALID, "the width and height cannot be negative");
}

static bool value_of_numbers(property_kind kind, const float *n, size_t count, value *result, lilt_error *error) {
    if (!check_count(kind, n, count, error)) return false;
    if (!count) {
        *result = (value){.kind = VALUE_NONE};
        return true;
    }
    compound *c;
    if (kind == KIND_RADII) { // as in CSS, a corner that is left out copies the opposite one
        float corners[] = {n[0], n[1 % count], n[count > 2 ? 2 : 0], n[count > 3 ? 3 : 1 % count]};
        c = compound_of_numbers(COMPOUND_NUMBERS, corners, COUNT_OF(corners));
    } else {
        c = compound_of_numbers(kind == KIND_TRANSFORM ? COMPOUND_TRANSFORM : COMPOUND_NUMBERS, n, count);
    }
    return take(c, result) || error_no_memory(error);
}

static bool import_numbers(const property_info *info, lilt_value given, value *result, lilt_error *error) {
    floats numbers = {0};
    bool ok = gather_numbers(given, info->minimum, &numbers, error) &&
              value_of_numbers(info->kind, numbers.items, numbers.count, result, error);
    array_finish(&numbers);
    return ok;
}

static bool import_transform(const property_info *info, lilt_value given, value *result, lilt_error *error) {
    if (is_list(given)) return import_numbers(info, given, result, error);
    if (!is_string(given)) return import_mismatch("a transform list or six numbers", given, error);
    matrix m;
    return transform_parse(given.as.string, &m, error) &&
           import_numbers(info, lilt_numbers((double[]){m.a, m.b, m.c, m.d, m.e, m.f}, 6), result, error);
}

enum { ALONG_X, ALONG_Y, ALONG_EITHER };

typedef struct {
    value position;
    int along; // the axis that its keyword belongs to
} origin_part;

static bool origin_part_scan(const char **cursor, origin_part *part) {
    static const struct {
        const char *word;
        double percent;
        int along;
    } words[] = {{"left", 0, ALONG_X},
                 {"right", 100, ALONG_X},
                 {"top", 0, ALONG_Y},
                 {"bottom", 100, ALONG_Y},
                 {"center", 50, ALONG_EITHER}};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (!word_scan(cursor, words[i].word)) continue;
        *part = (origin_part){{VALUE_PERCENT, .number = words[i].percent}, words[i].along};
        return true;
    }
    return quantity_scan(cursor, &part->position);
}

static bool origin_part_of(lilt_value given, origin_part *part) {
    if (!is_string(given)) return quantity_of(given, &part->position);
    return origin_part_scan(&given.as.string, part) && !*ascii_skip_space(given.as.string);
}

// Leaves the second part alone if a string has only one.
static bool read_origin(lilt_value given, origin_part parts[2]) {
    if (is_list(given))
        return given.count == 2 && origin_part_of(item_of(given, 0), &parts[0]) &&
               origin_part_of(item_of(given, 1), &parts[1]);
    if (!is_string(given) || !origin_part_scan(&given.as.string, &parts[0])) return false;
    number_skip_separator(&given.as.string);
    return !*given.as.string || origin_part_of(given, &parts[1]);
}

static bool import_origin(lilt_value given, value *result, lilt_error *error) {
    const origin_part middle = {{VALUE_PERCENT, .number = 50}, ALONG_EITHER};
    origin_part parts[2] = {middle, middle};
    if (!read_origin(given, parts) || (parts[0].along == parts[1].along && parts[0].along != ALONG_EITHER))
        return import_mismatch("an x and a y, each a number, a percentage or a side", given, error);
    for (int i = 0; i < 2; i++)
        if (!import_check_number(parts[i].position.number, -FLT_MAX, error)) return error_inside(error, "[%d]", i);
    compound *c = import_create(ORIGIN_SHAPE, error);
    bool swapped = parts[0].along == ALONG_Y || parts[1].along == ALONG_X; // as in "top left"
    for (int i = 0; c && i < 2; i++) {
        compound_numbers(c)[i ^ swapped] = (float)parts[i].position.number;
        compound_tags(c)[i ^ swapped] = parts[i].position.kind == VALUE_PERCENT;
    }
    return take(c, result);
}

compound *import_path(lilt_value given, lilt_error *error) {
    compound *c = NULL;
    if (is_string(given)) {
        path_builder builder = {0};
        if (path_parse(&builder, given.as.string, error)) {
            c = builder.failed ? NULL : compound_of_path(path_of(&builder));
            if (!c) (void)error_no_memory(error);
        }
        path_finish(&builder);
    } else if (given.kind != LILT_VALUE_PATH) {
        import_mismatch("a path", given, error);
    } else if (!given.as.path) {
        error_set(error, LILT_ERROR_INVALID, "the path is NULL");
    } else if (!path_api_import(given.as.path, &c, error)) {
        return NULL;
    }
    return c;
}

static bool import_string(lilt_value given, value *result, lilt_error *error) {
    if (!is_string(given)) return import_mismatch("a string", given, error);
    return take(compound_of_string(given.as.string), result) || error_no_memory(error);
}

static bool import_descriptors(lilt_property property, lilt_value given, lilt_value_kind kind, const char *expected,
                               value *result, lilt_error *error) {
    if (given.kind != kind) return import_mismatch(expected, given, error);
    return take(import_list(property, given, error), result);
}

// "none", "auto" or an empty list, where the property takes them.
static bool means_none(lilt_property property, lilt_value given) {
    bool is_empty = !given.count && given.kind >= LILT_VALUE_NUMBERS && given.kind <= LILT_VALUE_SHADOWS &&
                    given.kind != LILT_VALUE_PATH && given.kind != LILT_VALUE_PAINT;
    switch (property_table[property].kind) {
    case KIND_LENGTH:
        return is_word(given, "auto") ||
               ((property == LILT_MAX_WIDTH || property == LILT_MAX_HEIGHT) && is_word(given, "none"));
    case KIND_NUMBERS:
    case KIND_POINTS:
    case KIND_FILTERS:
    case KIND_CLIPS:
    case KIND_SHADOWS: return is_empty || is_word(given, "none");
    case KIND_PAINT:
    case KIND_RECT:
    case KIND_TRANSFORM:
    case KIND_PATH: return is_word(given, "none");
    default: return false;
    }
}

static bool import_by_kind(lilt_property property, lilt_value given, value *result, lilt_error *error) {
    const property_info *info = &property_table[property];
    if (given.kind == LILT_VALUE_STRING && !given.as.string)
        return error_fail(error, LILT_ERROR_INVALID, "the string is NULL");
    if (is_list(given) && !import_check_list(given.as.list, given.count, error)) return false;
    switch (info->kind) {
    case KIND_RADII:
        if (quantity_of(given, result)) return import_number(property, given, result, error);
        return import_numbers(info, given, result, error);
    case KIND_COLOR: return import_color(given, "a colour", result, error);
    case KIND_PAINT:
        if (given.kind == LILT_VALUE_PAINT) return take(import_paint(property, given.as.paint, error), result);
        return import_color(given, "\"none\", a colour, a gradient or an image", result, error);
    case KIND_KEYWORD: return import_keyword(info, given, result, error);
    case KIND_STRING: return import_string(given, result, error);
    case KIND_NUMBERS:
    case KIND_POINTS:
    case KIND_RECT: return import_numbers(info, given, result, error);
    case KIND_ORIGIN: return import_origin(given, result, error);
    case KIND_TRANSFORM: return import_transform(info, given, result, error);
    case KIND_PATH: return take(import_path(given, error), result);
    case KIND_FILTERS:
        return import_descriptors(property, given, LILT_VALUE_FILTERS, "filters such as {blur: 4}", result, error);
    case KIND_CLIPS:
        return import_descriptors(property, given, LILT_VALUE_CLIPS, "clips such as {rect: [0, 0, 8, 8]}", result,
                                  error);
    case KIND_SHADOWS:
        return import_descriptors(property, given, LILT_VALUE_SHADOWS, "shadows such as {dy: 2, blur: 4}", result,
                                  error);
    default: return import_number(property, given, result, error);
    }
}

__attribute__((noinline)) static bool import_any(lilt_property property, lilt_value given, value *result,
                                                 lilt_error *error) {
    value imported = {.kind = VALUE_UNSET};
    if (means_none(property, given))
        imported.kind = VALUE_NONE;
    else if (given.kind != LILT_VALUE_UNSET && given.kind != LILT_VALUE_ABSENT &&
             !import_by_kind(property, given, &imported, error))
        return false;
    imported.property = (uint16_t)property;
    *result = imported;
    return true;
}

// Nearly every value is a number in range or a colour, and those are spared the questions that the others need.
bool value_import(lilt_property property, lilt_value given, value *result, lilt_error *error) {
    if (!property_check(property, error)) return false;
    const property_info *info = &property_table[property];
    if (given.kind == LILT_VALUE_NUMBER && info->kind <= KIND_RADII && given.as.number >= info->minimum &&
        given.as.number <= info->maximum) {
        *result = (value){VALUE_NUMBER, .property = (uint16_t)property, .number = given.as.number};
        return true;
    }
    bool is_color = given.kind == LILT_VALUE_COLOR || (is_string(given) && *given.as.string == '#');
    if (!is_color || (info->kind != KIND_COLOR && info->kind != KIND_PAINT))
        return import_any(property, given, result, error);
    uint32_t color = given.as.color;
    if (is_string(given) && !lilt_color_parse(given.as.string, &color, error)) return false;
    *result = (value){VALUE_COLOR, .property = (uint16_t)property, .color = color};
    return true;
}
