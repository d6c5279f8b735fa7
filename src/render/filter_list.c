#include "render/filter_list.h"

#include <lilt/limits.h>

enum { MARGIN_PER_FILTER = 4 }; // a blur's reach is rounded up and has two pixels to spare; an offset resamples

static lilt_filter_type type_of(const compound *filter) {
    return compound_tags(filter)[FILTER_TAG_TYPE];
}

static bool has_backdrop(const compound *filter) {
    return type_of(filter) == LILT_FILTER_BLEND || type_of(filter) == LILT_FILTER_ARITHMETIC;
}

static bool needs_destination(lilt_blend mode) {
    return mode == LILT_BLEND_CLEAR || mode == LILT_BLEND_DST || mode == LILT_BLEND_SRC_IN ||
           mode == LILT_BLEND_DST_IN || mode == LILT_BLEND_DST_OUT || mode == LILT_BLEND_SRC_ATOP ||
           mode == LILT_BLEND_MODULATE;
}

bool filter_fills(const compound *filter) {
    const float *numbers = compound_numbers(filter) + FILTER_AT_NUMBERS;
    switch (type_of(filter)) {
    case LILT_FILTER_FLOOD: return true;
    case LILT_FILTER_COLOR_BLEND: return !needs_destination(compound_tags(filter)[FILTER_TAG_MODE]);
    case LILT_FILTER_COLOR_MATRIX: return numbers[COLOR_MATRIX_NUMBERS - 1] > 0;
    case LILT_FILTER_ARITHMETIC: return numbers[ARITHMETIC_NUMBERS - 1] > 0;
    case LILT_FILTER_TRANSFER: return numbers[3 * TRANSFER_ENTRIES] > 0;
    default: return false;
    }
}

// How far it smears, and how far it shifts, along each axis.
static void measure(const compound *filter, point *smear, point *shift) {
    const float *n = compound_numbers(filter);
    point blur = {3 * n[FILTER_AT_BLUR_X], 3 * n[FILTER_AT_BLUR_Y]}, distance = {n[FILTER_AT_DX], n[FILTER_AT_DY]};
    *smear = *shift = (point){0, 0};
    switch (type_of(filter)) {
    case LILT_FILTER_DROP_SHADOW: *shift = distance; // fall through
    case LILT_FILTER_BLUR: *smear = blur; break;
    case LILT_FILTER_MASK_BLUR: *smear = (point){blur.x, blur.x}; break;
    case LILT_FILTER_OFFSET: *shift = distance; break;
    case LILT_FILTER_ERODE:
    case LILT_FILTER_DILATE: *smear = (point){max_float(distance.x, 0), max_float(distance.y, 0)}; break;
    default: break;
    }
}

static rect input_bounds(const rect *each, uint8_t input) {
    return each[input == FILTER_SOURCE_ALPHA ? 0 : input];
}

void filter_list_each_bounds(const compound *list, rect content, rect *each) {
    each[0] = content;
    for (uint32_t i = 0; i < list->part_count; i++) {
        const compound *filter = compound_parts(list)[i];
        const uint8_t *tags = compound_tags(filter);
        rect input = input_bounds(each, tags[FILTER_TAG_INPUT]);
        if (has_backdrop(filter)) input = rect_union(input, input_bounds(each, tags[FILTER_TAG_BACKDROP]));
        point smear, shift;
        measure(filter, &smear, &shift);
        rect result = rect_move(rect_grow(input, smear.x, smear.y), shift.x, shift.y);
        if (type_of(filter) == LILT_FILTER_DROP_SHADOW) result = rect_union(result, input);
        if (tags[FILTER_TAG_HAS_REGION]) {
            rect region = rect_of_numbers(compound_numbers(filter) + FILTER_AT_REGION);
            result = filter_fills(filter) ? region : rect_intersect(result, region);
        }
        each[i + 1] = result;
    }
}

rect filter_list_bounds(const compound *list, rect content) {
    rect each[LILT_MAX_FILTERS + 1];
    filter_list_each_bounds(list, content, each);
    return each[list->part_count];
}

int filter_list_margin(const compound *list) {
    return list ? MARGIN_PER_FILTER * (int)list->part_count : 0;
}

int filter_list_spread(const compound *list, matrix to_device) {
    const matrix m = to_device;
    double x = 0, y = 0;
    for (uint32_t i = 0; i < list->part_count; i++) {
        point smear, shift;
        measure(compound_parts(list)[i], &smear, &shift);
        x += smear.x + fabsf(shift.x);
        y += smear.y + fabsf(shift.y);
    }
    double furthest = max_double(fabs(m.a) * x + fabs(m.c) * y, fabs(m.b) * x + fabs(m.d) * y);
    return ceil_int(min_double(furthest, LILT_MAX_SURFACE_SIDE)) + filter_list_margin(list);
}

bool filter_list_fills(const compound *list) {
    for (uint32_t i = 0; i < list->part_count; i++)
        if (filter_fills(compound_parts(list)[i])) return true;
    return false;
}

uint32_t filter_list_of_paint(const compound *list) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < list->part_count; i++) {
        const compound *filter = compound_parts(list)[i];
        lilt_filter_type type = type_of(filter);
        if (type != LILT_FILTER_COLOR_MATRIX && type != LILT_FILTER_COLOR_BLEND && type != LILT_FILTER_MASK_BLUR) break;
        if (filter_fills(filter)) count = i + 1;
    }
    return count;
}

bool filter_list_has_axes(const compound *list) {
    for (uint32_t i = 0; i < list->part_count; i++) {
        const compound *filter = compound_parts(list)[i];
        point smear, shift;
        measure(filter, &smear, &shift);
        bool is_square = type_of(filter) == LILT_FILTER_ERODE || type_of(filter) == LILT_FILTER_DILATE;
        if (smear.x != smear.y || is_square || compound_tags(filter)[FILTER_TAG_HAS_REGION] || filter_fills(filter))
            return true;
    }
    return false;
}

bool filter_list_has(const compound *list, lilt_filter_type type) {
    for (uint32_t i = 0; i < list->part_count; i++)
        if (type_of(compound_parts(list)[i]) == type) return true;
    return false;
}
