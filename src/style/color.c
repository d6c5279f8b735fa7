// CSS Color 4, in sRGB. A colour outside the gamut is clipped channel by channel, as browsers do.
#include <string.h>

#include "base/array.h"
#include "base/ascii.h"
#include "style/color_names.h"
#include "style/keyword.h"
#include "style/parse.h"
#include "style/value.h"

typedef struct {
    double channels[3]; // red, green and blue, in 0..1 if they are in the gamut
} rgb;

static rgb from_rgb(const double *n) {
    return (rgb){{n[0] / 255, n[1] / 255, n[2] / 255}};
}

// One channel of the purest colour of a hue, in -1..1. The channels peak a third of a turn apart.
static double hue_channel(double hue, int channel) {
    double from_peak = fabs(remainder(hue - 120 * channel, 360));
    return clamp_double((90 - from_peak) / 30, -1, 1);
}

static rgb from_hsl(const double *n) {
    double saturation = clamp_double(n[1] / 100, 0, 1), lightness = clamp_double(n[2] / 100, 0, 1);
    double reach = saturation * min_double(lightness, 1 - lightness);
    rgb result;
    for (int i = 0; i < 3; i++) result.channels[i] = lightness + reach * hue_channel(n[0], i);
    return result;
}

static rgb from_hwb(const double *n) {
    double white = max_double(n[1] / 100, 0), black = max_double(n[2] / 100, 0);
    double total = max_double(white + black, 1), pure = max_double(1 - white - black, 0);
    rgb result;
    for (int i = 0; i < 3; i++) result.channels[i] = white / total + pure * (hue_channel(n[0], i) + 1) / 2;
    return result;
}

static rgb from_oklab(const double *n) {
    static const double lab_to_cones[3][2] = {
        {0.3963377774, 0.2158037573}, {-0.1055613458, -0.0638541728}, {-0.0894841775, -1.2914855480}};
    static const double cones_to_light[3][3] = {{4.0767416621, -3.3077115913, 0.2309699292},
                                                {-1.2684380046, 2.6097574011, -0.3413193965},
                                                {-0.0041960863, -0.7034186147, 1.7076147010}};
    double cones[3];
    for (int i = 0; i < 3; i++)
        cones[i] = pow(clamp_double(n[0], 0, 1) + lab_to_cones[i][0] * n[1] + lab_to_cones[i][1] * n[2], 3);
    rgb result;
    for (int i = 0; i < 3; i++) {
        const double *row = cones_to_light[i];
        double light = row[0] * cones[0] + row[1] * cones[1] + row[2] * cones[2];
        result.channels[i] = light <= 0.0031308 ? 12.92 * light : 1.055 * pow(light, 1 / 2.4) - 0.055;
    }
    return result;
}

static rgb from_oklch(const double *n) {
    double chroma = max_double(n[1], 0);
    return from_oklab((double[]){n[0], chroma * cos(radians(n[2])), chroma * sin(radians(n[2]))});
}

enum { HUE = 0 };

typedef struct {
    const char *name;
    double whole[3]; // what 100% is in each component, or HUE
    rgb (*convert)(const double *components);
} color_function;

static const color_function functions[] = {
    {"rgb", {255, 255, 255}, from_rgb},   {"rgba", {255, 255, 255}, from_rgb}, {"hsl", {HUE, 100, 100}, from_hsl},
    {"hsla", {HUE, 100, 100}, from_hsl},  {"hwb", {HUE, 100, 100}, from_hwb},  {"oklab", {1, 0.4, 0.4}, from_oklab},
    {"oklch", {1, 0.4, HUE}, from_oklch},
};

static bool component_scan(const char **cursor, double whole, double *result) {
    *result = 0;
    if (word_scan(cursor, "none")) return true;
    return whole == HUE ? angle_scan(cursor, result) : fraction_scan(cursor, whole, result);
}

static uint32_t byte_of(double fraction) {
    // The nudge lets a half, such as 30% of 255, round up although its double falls just short.
    return (uint32_t)(clamp_double(fraction, 0, 1) * 255 + (0.5 + 1e-9));
}

// From just after the opening bracket.
static bool read_arguments(const color_function *function, const char *cursor, uint32_t *color) {
    double components[3], alpha = 1;
    for (int i = 0; i < 3; i++) {
        if (i) symbol_scan(&cursor, ',');
        if (!component_scan(&cursor, function->whole[i], &components[i])) return false;
    }
    if ((symbol_scan(&cursor, ',') || symbol_scan(&cursor, '/')) && !component_scan(&cursor, 1, &alpha)) return false;
    if (!symbol_scan(&cursor, ')') || *ascii_skip_space(cursor)) return false;
    rgb converted = function->convert(components);
    *color = byte_of(alpha);
    for (int i = 0; i < 3; i++) *color = *color << 8 | byte_of(converted.channels[i]);
    return true;
}

static bool read_function(const char *text, uint32_t *color, lilt_error *error) {
    for (size_t i = 0; i < COUNT_OF(functions); i++) {
        const char *cursor = text;
        if (!word_scan(&cursor, functions[i].name) || !symbol_scan(&cursor, '(')) continue;
        return read_arguments(&functions[i], cursor, color) ||
               error_fail(error, LILT_ERROR_INVALID, "\"%.64s\" is not a colour: %s() takes three numbers and an alpha",
                          text, functions[i].name);
    }
    return error_fail(error, LILT_ERROR_INVALID,
                      "\"%.64s\" is not a colour: expected rgb(), rgba(), hsl(), hsla(), hwb(), oklab() or oklch()",
                      text);
}

static bool read_hex(const char *text, uint32_t *color, lilt_error *error) {
    // 1 + each digit's value. A table, because among a colour's digits a branch goes either way at random.
    // clang-format off
    static const uint8_t digits[UINT8_MAX + 1] = {['0'] = 1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
                                                  ['A'] = 11, 12, 13, 14, 15, 16,
                                                  ['a'] = 11, 12, 13, 14, 15, 16};
    // clang-format on
    uint32_t bits = 0;
    size_t count = 0;
    for (uint32_t digit; (digit = digits[(uint8_t)text[1 + count]]); count++) bits = bits << 4 | (digit - 1);
    if ((count != 3 && count != 4 && count != 6 && count != 8) || *ascii_skip_space(text + 1 + count))
        return error_fail(error, LILT_ERROR_INVALID, "\"%.64s\" is not a colour: # takes 3, 4, 6 or 8 hex digits",
                          text);
    if (count <= 4) // each digit twice
        bits = ((bits & 0xf000) << 12 | (bits & 0xf00) << 8 | (bits & 0xf0) << 4 | (bits & 0xf)) * 0x11;
    *color = count % 3 == 0 ? 0xff000000 | bits : bits << 24 | bits >> 8;
    return true;
}

#define NAME(name, color) #name,
#define COLOR(name, color) color,

static bool read_name(const char *text, uint32_t *color, lilt_error *error) {
    static const char *const names[] = {COLOR_NAMES(NAME)};
    static const uint32_t colors[] = {COLOR_NAMES(COLOR)};
    uint32_t index;
    if (!keyword_find(&(keyword_list){"colour", names, COUNT_OF(names)}, text, &index, error)) return false;
    *color = colors[index];
    return true;
}

bool lilt_color_parse(const char *text, uint32_t *color, lilt_error *error) {
    if (!text || !color) return error_fail(error, LILT_ERROR_INVALID, "a colour's text or result is NULL");
    text = ascii_skip_space(text);
    if (!*text) return error_fail(error, LILT_ERROR_INVALID, "expected a colour, not an empty string");
    if (*text != '#' && !strchr(text, '(')) return read_name(text, color, error);
    if (!(*text == '#' ? read_hex : read_function)(text, color, error)) return false;
    *color = color_literal(*color);
    return true;
}
