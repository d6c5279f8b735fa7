#include "style/values.h"

#include "base/array.h"
#include "style/compound.h"
#include "style/property.h"

enum { MOST_ITEMS = 3 };

value imported(lilt_property property, lilt_value given) {
    value v = {0};
    lilt_error error;
    if (!value_import(property, given, &v, &error))
        fail_msg("%s %s: %s", lilt_property_name(property), error.place, error.message);
    return v;
}

lilt_property random_property(dice *d) {
    return (lilt_property)(1 + dice_index(d, LILT_PROPERTY_COUNT - 1));
}

static double size_of(dice *d) {
    return dice_between(d, 1, 50);
}

static const char *random_path(dice *d) {
    static const char *const paths[] = {"M0 0L9 9H3Z", "M5 1L2 7H8Z", "M1 1Q4 4 8 1C1 2 3 4 5 6"};
    return paths[dice_index(d, COUNT_OF(paths))];
}

static value random_paint(dice *d, lilt_property property, const double *n) {
    lilt_stop stops[MOST_ITEMS];
    for (int i = 0; i < MOST_ITEMS; i++) stops[i] = (lilt_stop){dice_between(d, 0, 1), dice_bits(d)};
    lilt_paint_desc paint = {.type = dice_index(d, LILT_PAINT_IMAGE + 1),
                             .from = {n[0], n[1]},
                             .to = {n[2], n[3]},
                             .center = {n[4], n[5]},
                             .radius = n[6],
                             .focus_radius = n[7],
                             .end_angle = n[8],
                             .stops = stops,
                             .stop_count = 2 + dice_index(d, 2),
                             .transform = n + 9,
                             .src = "picture.png",
                             .rect = {n[0], n[1], n[2], n[3]}};
    return imported(property, lilt_paint(&paint));
}

static value random_list(dice *d, lilt_property property, const double *n) {
    lilt_filter_desc filters[MOST_ITEMS];
    lilt_clip_desc clips[MOST_ITEMS];
    lilt_shadow_desc shadows[MOST_ITEMS];
    lilt_rect box = {n[0], n[1], n[2], n[3]};
    for (int i = 0; i < MOST_ITEMS; i++) {
        lilt_filter_type type = dice_index(d, dice_chance(d, 0.5) ? 2 : LILT_FILTER_DILATE + 1);
        if (type == LILT_FILTER_MASK_BLUR && property == LILT_FILTER) type = LILT_FILTER_BLUR;
        filters[i] = (lilt_filter_desc){type, n[4], n[5], n[6], n[7], dice_bits(d), .numbers = n};
        if (dice_chance(d, 0.1)) filters[i].input = LILT_INPUT_SOURCE_ALPHA;
        if (dice_chance(d, 0.1)) filters[i].region = &box;
        clips[i] = (lilt_clip_desc){box, n[8], .d = dice_chance(d, 0.3) ? random_path(d) : NULL};
        shadows[i] = (lilt_shadow_desc){n[9], n[10], n[11], n[12], dice_bits(d), dice_chance(d, 0.2)};
    }
    uint32_t count = (uint32_t)dice_index(d, MOST_ITEMS + 1);
    switch (property_table[property].kind) {
    case KIND_FILTERS: return imported(property, lilt_filters(filters, count));
    case KIND_CLIPS: return imported(property, lilt_clips(clips, count));
    default: return imported(property, lilt_shadows(shadows, count));
    }
}

static const char *random_keyword(dice *d, const property_info *info) {
    const char *word = NULL;
    while (!word) word = info->keywords[dice_index(d, (int)info->keyword_count)];
    return word;
}

value random_value(dice *d, lilt_property property) {
    const property_info *info = &property_table[property];
    if (dice_chance(d, 0.1)) return imported(property, lilt_string(info->default_text));
    double n[4 * TRANSFER_ENTRIES] = {0};
    for (size_t i = 0; i < COLOR_MATRIX_NUMBERS; i++) n[i] = size_of(d);
    bool other_form = dice_chance(d, 0.5);
    switch (info->kind) {
    case KIND_SPACE: return imported(property, other_form ? lilt_percent(n[0]) : lilt_number(n[0]));
    case KIND_RADII: return imported(property, other_form ? lilt_numbers(n, 4) : lilt_number(n[0]));
    case KIND_PAINT: return other_form ? random_paint(d, property, n) : imported(property, lilt_argb(dice_bits(d)));
    case KIND_COLOR: return imported(property, lilt_argb(dice_bits(d)));
    case KIND_KEYWORD: return imported(property, lilt_string(random_keyword(d, info)));
    case KIND_STRING: return imported(property, lilt_string("DejaVu Sans, serif"));
    case KIND_NUMBERS:
    case KIND_POINTS: return imported(property, lilt_numbers(n, other_form ? 2 : 6));
    case KIND_RECT: return imported(property, lilt_numbers(n, 4));
    case KIND_ORIGIN: return imported(property, other_form ? lilt_string("left 20%") : lilt_numbers(n, 2));
    case KIND_TRANSFORM: return imported(property, lilt_numbers(n, 6));
    case KIND_PATH: return imported(property, lilt_string(random_path(d)));
    case KIND_FILTERS:
    case KIND_CLIPS:
    case KIND_SHADOWS: return random_list(d, property, n);
    default: return imported(property, lilt_number(info->maximum == 1 ? n[0] / 50 : n[0]));
    }
}
