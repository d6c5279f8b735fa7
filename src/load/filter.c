// A filter is an object with one key that names its type and holds its arguments, and optional keys that wire it into
// a graph.
#include "base/scalar.h"
#include "load/values.h"
#include "style/compound.h"

enum { TRANSFER_CHANNELS = 4 };

// One number for both axes, or two.
static bool read_pair(reader *r, const json_value *json, double *x, double *y) {
    if (json_is(json, JSON_LIST) && json_item_count(json) != 2) return reader_expected(r, "a number, or two", json);
    uint32_t count;
    const double *numbers = read_list(r, json, read_not_negative, sizeof *numbers, &count);
    if (!numbers) return false;
    *x = numbers[0];
    *y = numbers[count - 1];
    return true;
}

static bool read_sigmas(reader *r, const json_value *json, void *into) {
    lilt_filter_desc *filter = into;
    return read_pair(r, json, &filter->blur_x, &filter->blur_y);
}

static bool read_radii(reader *r, const json_value *json, void *into) {
    lilt_filter_desc *filter = into;
    return read_pair(r, json, &filter->dx, &filter->dy);
}

static bool read_mode(reader *r, const json_value *json, void *into) {
    return read_keyword(r, json, &blend_keywords, into);
}

static bool read_blur_style(reader *r, const json_value *json, void *into) {
    return read_keyword(r, json, &blur_style_keywords, into);
}

static bool read_drop_shadow(reader *r, const json_value *json, void *into) {
    static const field fields[] = {
        FIELD("dx", read_number, lilt_filter_desc, dx),
        FIELD("dy", read_number, lilt_filter_desc, dy),
        WHOLE("blur", read_sigmas),
        FIELD("color", read_color, lilt_filter_desc, color),
        {0},
    };
    ((lilt_filter_desc *)into)->color = LILT_CURRENT_COLOR;
    return read_fields(r, json, fields, into);
}

static bool read_color_blend(reader *r, const json_value *json, void *into) {
    static const field fields[] = {
        REQUIRED("color", read_color, lilt_filter_desc, color),
        FIELD("mode", read_mode, lilt_filter_desc, mode),
        {0},
    };
    return read_fields(r, json, fields, into);
}

static bool read_mask_blur(reader *r, const json_value *json, void *into) {
    static const field fields[] = {
        REQUIRED("blur", read_not_negative, lilt_filter_desc, blur_x),
        FIELD("style", read_blur_style, lilt_filter_desc, style),
        {0},
    };
    lilt_filter_desc *filter = into;
    bool ok = read_fields(r, json, fields, filter);
    filter->blur_y = filter->blur_x;
    return ok;
}

static bool read_offset(reader *r, const json_value *json, void *into) {
    static const field fields[] = {
        FIELD("dx", read_number, lilt_filter_desc, dx),
        FIELD("dy", read_number, lilt_filter_desc, dy),
        {0},
    };
    return read_fields(r, json, fields, into);
}

static bool read_coefficients(reader *r, const json_value *json, lilt_filter_desc *filter, size_t count) {
    double *numbers = reader_allocate(r, count, sizeof *numbers);
    filter->numbers = numbers;
    return numbers && read_numbers(r, json, numbers, count);
}

static bool read_color_matrix(reader *r, const json_value *json, void *into) {
    return read_coefficients(r, json, into, COLOR_MATRIX_NUMBERS);
}

static bool read_arithmetic(reader *r, const json_value *json, void *into) {
    return read_coefficients(r, json, into, ARITHMETIC_NUMBERS);
}

// Fills a channel's entries from results that are evenly spread over 0..1.
static void fill_table(double *entries, const double *results, int count) {
    for (int i = 0; i < TRANSFER_ENTRIES; i++) {
        double position = (double)i * (count - 1) / (TRANSFER_ENTRIES - 1);
        int below = (int)position, above = min_int(below + 1, count - 1);
        entries[i] = clamp_double(results[below] + (results[above] - results[below]) * (position - below), 0, 1);
    }
}

static bool read_table(reader *r, const json_value *json, void *into) {
    if (json_item_count(json) == 0) return reader_expected(r, "a list of one or more numbers", json);
    uint32_t count;
    const double *results = read_list(r, json, read_number, sizeof *results, &count);
    if (results) fill_table(into, results, (int)count);
    return results;
}

static bool read_transfer(reader *r, const json_value *json, void *into) {
    typedef double table[TRANSFER_ENTRIES];
    static const field fields[] = {
        {"red", read_table, 0, false},
        {"green", read_table, sizeof(table), false},
        {"blue", read_table, 2 * sizeof(table), false},
        {"alpha", read_table, 3 * sizeof(table), false},
        {0},
    };
    table *tables = reader_allocate(r, TRANSFER_CHANNELS, sizeof *tables);
    if (!tables) return false;
    for (int i = 0; i < TRANSFER_CHANNELS; i++) fill_table(tables[i], (const double[]){0, 1}, 2);
    ((lilt_filter_desc *)into)->numbers = (const double *)tables;
    return read_fields(r, json, fields, tables);
}

// A keyword, or the index of an earlier filter.
static bool read_input(reader *r, const json_value *json, void *into) {
    static const char *const names[] = {[-LILT_INPUT_PREVIOUS] = "previous",
                                        [-LILT_INPUT_SOURCE] = "source",
                                        [-LILT_INPUT_SOURCE_ALPHA] = "sourceAlpha"};
    uint32_t index = 0;
    bool named = json_is(json, JSON_STRING);
    if (!(named ? read_keyword(r, json, KEYWORDS("input", names), &index) : read_count(r, json, &index))) return false;
    *(int32_t *)into = named ? -(int32_t)index : min_int((int32_t)index, INT32_MAX - 1) + 1;
    return true;
}

// const lilt_rect *
static bool read_region(reader *r, const json_value *json, void *into) {
    lilt_rect *region = reader_allocate(r, 1, sizeof *region);
    *(const lilt_rect **)into = region;
    return region && read_rect(r, json, region);
}

bool read_filter(reader *r, const json_value *json, void *into) {
    static const field fields[] = {
        [LILT_FILTER_BLUR] = WHOLE("blur", read_sigmas),
        [LILT_FILTER_DROP_SHADOW] = WHOLE("dropShadow", read_drop_shadow),
        [LILT_FILTER_COLOR_MATRIX] = WHOLE("colorMatrix", read_color_matrix),
        [LILT_FILTER_COLOR_BLEND] = WHOLE("colorBlend", read_color_blend),
        [LILT_FILTER_MASK_BLUR] = WHOLE("maskBlur", read_mask_blur),
        [LILT_FILTER_OFFSET] = WHOLE("offset", read_offset),
        [LILT_FILTER_FLOOD] = FIELD("flood", read_color, lilt_filter_desc, color),
        [LILT_FILTER_BLEND] = FIELD("blend", read_mode, lilt_filter_desc, mode),
        [LILT_FILTER_ARITHMETIC] = WHOLE("arithmetic", read_arithmetic),
        [LILT_FILTER_TRANSFER] = WHOLE("transfer", read_transfer),
        [LILT_FILTER_ERODE] = WHOLE("erode", read_radii),
        [LILT_FILTER_DILATE] = WHOLE("dilate", read_radii),
        FIELD("input", read_input, lilt_filter_desc, input),
        FIELD("backdrop", read_input, lilt_filter_desc, backdrop),
        FIELD("linear", read_bool, lilt_filter_desc, linear),
        FIELD("region", read_region, lilt_filter_desc, region),
        {0},
    };
    lilt_filter_desc *filter = into;
    if (!read_fields(r, json, fields, filter)) return false;
    int types = 0;
    for (lilt_filter_type type = LILT_FILTER_BLUR; type <= LILT_FILTER_DILATE; type++) {
        if (!given(json, fields[type].key)) continue;
        filter->type = type;
        types++;
    }
    return types == 1 || reader_fail(r, "a filter has exactly one type, as in {\"blur\": 4}; use a list for several");
}
