// Words, lengths, angles and transform lists.
#include "style/parse.h"

#include <stdio.h>

#include "base/array.h"
#include "base/ascii.h"
#include "base/number.h"
#include "style/keyword.h"

static size_t letters_at(const char *text) {
    size_t length = 0;
    while (ascii_is_letter(text[length])) length++;
    return length;
}

static size_t word_length(const char *text) {
    size_t length = 0;
    while (ascii_is_letter(text[length]) || ascii_is_digit(text[length]) || text[length] == '-') length++;
    return length;
}

bool word_scan(const char **cursor, const char *word) {
    const char *text = ascii_skip_space(*cursor);
    size_t length = word_length(text);
    if (!ascii_spells(text, length, word)) return false;
    *cursor = text + length;
    return true;
}

bool symbol_scan(const char **cursor, char symbol) {
    const char *text = ascii_skip_space(*cursor);
    if (*text != symbol) return false;
    *cursor = text + 1;
    return true;
}

typedef struct {
    const char *name;
    double size;
} unit;

static bool dimension_scan(const char **cursor, const unit *units, size_t count, double *result) {
    const char *text = ascii_skip_space(*cursor);
    double number;
    if (!number_scan(&text, &number)) return false;
    size_t length = letters_at(text);
    for (size_t i = 0; i < count; i++) {
        if (!ascii_spells(text, length, units[i].name) || !isfinite(number * units[i].size)) continue;
        *result = number * units[i].size;
        *cursor = text + length;
        return true;
    }
    return false;
}

bool angle_scan(const char **cursor, double *degrees) {
    static const unit units[] = {{"", 1}, {"deg", 1}, {"rad", 180 / PI}, {"grad", 0.9}, {"turn", 360}};
    return dimension_scan(cursor, units, COUNT_OF(units), degrees);
}

bool length_scan(const char **cursor, double *pixels) {
    static const unit units[] = {{"", 1}, {"px", 1}};
    return dimension_scan(cursor, units, COUNT_OF(units), pixels);
}

bool fraction_scan(const char **cursor, double whole, double *result) {
    const char *text = ascii_skip_space(*cursor);
    if (!number_scan(&text, result) || ascii_is_letter(*text)) return false;
    if (*text == '%') *result = *result / 100 * whole;
    *cursor = text + (*text == '%');
    return true;
}

// clang-format off
typedef enum {
    MATRIX, TRANSLATE, TRANSLATE_X, TRANSLATE_Y, SCALE, SCALE_X, SCALE_Y, ROTATE, SKEW, SKEW_X, SKEW_Y
} function;
static const char *const function_names[] = {
    "matrix", "translate", "translateX", "translateY", "scale", "scaleX", "scaleY", "rotate", "skew", "skewX", "skewY"};
// clang-format on

enum { MOST_ARGUMENTS = 6 };

static bool argument_scan(const char **cursor, function f, int index, double *result) {
    if (f == SCALE || f == SCALE_X || f == SCALE_Y) return fraction_scan(cursor, 1, result);
    bool is_angle = f == SKEW || f == SKEW_X || f == SKEW_Y || (f == ROTATE && index == 0);
    return is_angle ? angle_scan(cursor, result) : length_scan(cursor, result);
}

static bool takes_count(function f, int count) {
    switch (f) {
    case MATRIX: return count == MOST_ARGUMENTS;
    case TRANSLATE:
    case SCALE:
    case SKEW: return count == 1 || count == 2;
    case ROTATE: return count == 1 || count == 3;
    default: return count == 1;
    }
}

// Arguments that were left out are 0.
static matrix function_matrix(function f, const double *n, int count) {
    switch (f) {
    case MATRIX: return (matrix){n[0], n[1], n[2], n[3], n[4], n[5]};
    case TRANSLATE:
    case TRANSLATE_X: return matrix_translation(n[0], n[1]);
    case TRANSLATE_Y: return matrix_translation(0, n[0]);
    case SCALE: return matrix_scaling(n[0], n[count - 1]);
    case SCALE_X: return matrix_scaling(n[0], 1);
    case SCALE_Y: return matrix_scaling(1, n[0]);
    case ROTATE:
        return matrix_multiply(matrix_multiply(matrix_translation(n[1], n[2]), matrix_rotation(n[0])),
                               matrix_translation(-n[1], -n[2]));
    case SKEW_Y: return (matrix){1, tan(radians(n[0])), 0, 1, 0, 0};
    default: return (matrix){1, tan(radians(n[1])), tan(radians(n[0])), 1, 0, 0};
    }
}

static bool fail_at(lilt_error *error, const char *expected, const char *cursor) {
    cursor = ascii_skip_space(cursor);
    if (!*cursor) return error_fail(error, LILT_ERROR_INVALID, "expected %s at the end of the transform", expected);
    return error_fail(error, LILT_ERROR_INVALID, "expected %s at \"%.32s\" in the transform", expected, cursor);
}

static bool function_scan(const char **cursor, matrix *result, lilt_error *error) {
    static const keyword_list functions = {"transform function", function_names, COUNT_OF(function_names)};
    size_t length = word_length(*cursor);
    if (!length) return fail_at(error, "a function such as translate()", *cursor);
    char name[32];
    snprintf(name, sizeof name, "%.*s", (int)(length < sizeof name ? length : sizeof name), *cursor);
    uint32_t f;
    if (!keyword_find(&functions, name, &f, error)) return false;
    *cursor += length;
    if (!symbol_scan(cursor, '(')) return fail_at(error, "\"(\"", *cursor);

    double arguments[MOST_ARGUMENTS] = {0};
    int count = 0;
    for (; !symbol_scan(cursor, ')'); count++) {
        if (count == MOST_ARGUMENTS) return fail_at(error, "\")\"", *cursor);
        if (count) number_skip_separator(cursor);
        if (!argument_scan(cursor, f, count, &arguments[count]))
            return fail_at(error, "a number, a length in px, an angle or \")\"", *cursor);
    }
    if (!takes_count(f, count))
        return error_fail(error, LILT_ERROR_INVALID, "%s() does not take %d arguments", function_names[f], count);
    *result = function_matrix(f, arguments, count);
    return true;
}

bool transform_parse(const char *text, matrix *result, lilt_error *error) {
    matrix product = MATRIX_IDENTITY, next = MATRIX_IDENTITY;
    for (text = keyword_matches(text, "none") ? "" : ascii_skip_space(text); *text; number_skip_separator(&text)) {
        if (!function_scan(&text, &next, error)) return false;
        product = matrix_multiply(product, next);
    }
    if (!isfinite(product.a + product.b + product.c + product.d + product.e + product.f))
        return error_fail(error, LILT_ERROR_INVALID, "the transform's numbers are too large");
    *result = product;
    return true;
}
