#include "style/rules.h"

#include <float.h>
#include <string.h>

#include <lilt/limits.h>

#include "style/property.h"

typedef struct {
    float low, high;
} number_range;

static const number_range any = {-FLT_MAX, FLT_MAX}, not_negative = {0, FLT_MAX};

// Whether `index` is the width or the height of the rectangle that starts at `first`.
static bool is_size(size_t index, size_t first) {
    return index == first + 2 || index == first + 3;
}

static number_range gradient_range(const compound *c, size_t index) {
    if (index >= GRADIENT_OFFSETS)
        return (number_range){index > GRADIENT_OFFSETS ? compound_numbers(c)[index - 1] : 0, 1};
    bool is_radial = compound_tags(c)[GRADIENT_TYPE] == LILT_PAINT_RADIAL;
    return is_radial && (index == GRADIENT_START || index == GRADIENT_END) ? not_negative : any;
}

static number_range filter_range(const compound *c, size_t index) {
    lilt_filter_type type = compound_tags(c)[FILTER_TAG_TYPE];
    if (index >= FILTER_AT_NUMBERS) return type == LILT_FILTER_TRANSFER ? (number_range){0, 1} : any;
    if (index == FILTER_AT_DX || index == FILTER_AT_DY)
        return type == LILT_FILTER_ERODE || type == LILT_FILTER_DILATE ? not_negative : any;
    return index < FILTER_AT_REGION || is_size(index, FILTER_AT_REGION) ? not_negative : any;
}

// It may depend on the numbers before it.
static number_range range_of(lilt_property property, const compound *c, size_t index) {
    const property_info *info = &property_table[property];
    switch (c->kind) {
    case COMPOUND_NUMBERS:
        return info->minimum == 0 || (info->kind == KIND_RECT && is_size(index, 0)) ? not_negative : any;
    case COMPOUND_GRADIENT: return gradient_range(c, index);
    case COMPOUND_FILTER: return filter_range(c, index);
    case COMPOUND_IMAGE: return is_size(index, IMAGE_RECT) ? not_negative : any;
    case COMPOUND_CLIP: return is_size(index, CLIP_RECT) || index == CLIP_RADIUS ? not_negative : any;
    case COMPOUND_SHADOW: return index == SHADOW_BLUR ? not_negative : any;
    case COMPOUND_GLYPH_RUN: return index == 0 ? not_negative : any;
    default: return any;
    }
}

void compound_clamp(lilt_property property, compound *c) {
    float *numbers = compound_numbers(c);
    for (size_t i = 0; i < c->number_count; i++) {
        number_range range = range_of(property, c, i);
        numbers[i] = clamp_float(numbers[i], range.low, range.high);
    }
}

// Whether it has the shape's kind and counts, no tag past its entry in `last_tags`, and numbers in their ranges.
// Without `last_tags` the tags are the caller's to check.
static bool conforms(lilt_property property, const compound *c, compound shape, const uint8_t *last_tags) {
    if (!compound_same_shape(c, &shape)) return false;
    for (size_t i = 0; last_tags && i < shape.tag_count; i++)
        if (compound_tags(c)[i] > last_tags[i]) return false;
    for (size_t i = 0; i < c->number_count; i++) {
        number_range range = range_of(property, c, i);
        if (!(compound_numbers(c)[i] >= range.low && compound_numbers(c)[i] <= range.high)) return false;
    }
    return true;
}

static bool string_is_valid(const compound *c) {
    return c->tag_count && compound_same_shape(c, &(compound){.kind = COMPOUND_STRING, .tag_count = c->tag_count}) &&
           strnlen(compound_string(c), c->tag_count) == c->tag_count - 1;
}

// `depth` is how many operations may still lie within one another.
static bool geometry_is_valid(const compound *c, int depth) {
    compound path = {.kind = COMPOUND_PATH, .tag_count = c->tag_count, .number_count = c->number_count & ~1u};
    if (compound_same_shape(c, &path))
        return c->number_count / 2 <= LILT_MAX_PATH_POINTS && path_is_valid(compound_path(c));
    compound operation = {.kind = COMPOUND_PATH_OP, .tag_count = 1, .part_count = c->part_count};
    if (!depth || !c->part_count || !conforms(LILT_D, c, operation, (uint8_t[]){LILT_PATH_XOR})) return false;
    for (size_t i = 0; i < c->part_count; i++)
        if (!geometry_is_valid(compound_parts(c)[i], depth - 1)) return false;
    return true;
}

static bool paint_is_valid(lilt_property property, const compound *c) {
    static const uint8_t gradient_tags[] = {LILT_PAINT_SWEEP, LILT_SPREAD_REFLECT, LILT_UNITS_BOX, true};
    static const uint8_t image_tags[] = {LILT_FIT_HEIGHT, LILT_SPREAD_DECAL, LILT_SPREAD_DECAL, LILT_UNITS_BOX};
    if (c->kind == COMPOUND_IMAGE)
        return conforms(property, c, IMAGE_SHAPE, image_tags) && compound_tags(c)[IMAGE_UNITS] &&
               string_is_valid(compound_parts(c)[0]);
    return c->color_count && conforms(property, c, gradient_shape(c->color_count), gradient_tags) &&
           compound_tags(c)[GRADIENT_UNITS];
}

static bool input_is_valid(uint8_t input, size_t index) {
    return input <= index || input == FILTER_SOURCE_ALPHA;
}

static bool filter_is_valid(lilt_property property, const compound *c, size_t index) {
    if (c->tag_count != FILTER_TAG_COUNT || index >= LILT_MAX_FILTERS) return false;
    const uint8_t *tags = compound_tags(c);
    bool is_mask_blur = tags[FILTER_TAG_TYPE] == LILT_FILTER_MASK_BLUR;
    uint8_t last_mode = is_mask_blur ? (uint8_t)LILT_BLUR_INNER : (uint8_t)LILT_BLEND_LUMINOSITY;
    uint8_t last_tags[] = {LILT_FILTER_DILATE, last_mode, UINT8_MAX, UINT8_MAX, true, true};
    return conforms(property, c, filter_shape(tags[FILTER_TAG_TYPE]), last_tags) &&
           input_is_valid(tags[FILTER_TAG_INPUT], index) && input_is_valid(tags[FILTER_TAG_BACKDROP], index) &&
           !(is_mask_blur && property == LILT_FILTER);
}

static bool text_item_is_valid(lilt_property property, const compound *c) {
    compound rule = {.kind = COMPOUND_RULE, .word_count = 1, .number_count = 4};
    compound run = {.kind = COMPOUND_GLYPH_RUN, .word_count = c->word_count, .number_count = 2 * c->word_count - 1};
    return c->word_count && conforms(property, c, c->kind == COMPOUND_RULE ? rule : run, NULL);
}

static const uint8_t two_flags[] = {true, true};

static bool item_is_valid(lilt_property property, const compound *c, size_t index) {
    switch (property_table[property].kind) {
    case KIND_FILTERS: return filter_is_valid(property, c, index);
    case KIND_CLIPS:
        return index < LILT_MAX_CLIPS && conforms(property, c, clip_shape(c->part_count), two_flags) &&
               (!c->part_count || geometry_is_valid(compound_parts(c)[0], LILT_MAX_PATH_OP_DEPTH));
    case KIND_SHADOWS: return conforms(property, c, SHADOW_SHAPE, two_flags);
    default: return text_item_is_valid(property, c);
    }
}

static bool list_is_valid(lilt_property property, const compound *c) {
    if (!compound_same_shape(c, &(compound){.kind = COMPOUND_LIST, .part_count = c->part_count})) return false;
    for (size_t i = 0; i < c->part_count; i++)
        if (!item_is_valid(property, compound_parts(c)[i], i)) return false;
    return c->part_count || property_table[property].kind == KIND_GLYPHS;
}

static bool compound_is_valid(lilt_property property, const compound *c) {
    compound numbers = {.kind = COMPOUND_NUMBERS, .number_count = c->number_count};
    switch (property_table[property].kind) {
    case KIND_RADII:
    case KIND_RECT: return conforms(property, c, FOUR_NUMBERS_SHAPE, NULL);
    case KIND_NUMBERS: return c->number_count && conforms(property, c, numbers, NULL);
    case KIND_POINTS: return c->number_count && c->number_count % 2 == 0 && conforms(property, c, numbers, NULL);
    case KIND_PAINT: return paint_is_valid(property, c);
    case KIND_STRING: return string_is_valid(c);
    case KIND_ORIGIN: return conforms(property, c, ORIGIN_SHAPE, two_flags);
    case KIND_TRANSFORM: return conforms(property, c, TRANSFORM_SHAPE, NULL);
    case KIND_PATH: return geometry_is_valid(c, LILT_MAX_PATH_OP_DEPTH);
    case KIND_FILTERS:
    case KIND_CLIPS:
    case KIND_SHADOWS:
    case KIND_GLYPHS: return list_is_valid(property, c);
    default: return false;
    }
}

bool value_is_valid(lilt_property property, value v) {
    if ((unsigned)property >= PROPERTY_LIMIT || !property_table[property].name) return false;
    const property_info *info = &property_table[property];
    bool in_range = v.number >= info->minimum && v.number <= info->maximum;
    switch (v.kind) {
    case VALUE_UNSET: return true;
    case VALUE_NONE:
        return info->kind == KIND_LENGTH || info->kind == KIND_PAINT ||
               (info->kind >= KIND_NUMBERS && info->kind != KIND_ORIGIN);
    case VALUE_NUMBER: return info->kind <= KIND_RADII && in_range;
    case VALUE_PERCENT: return (info->kind == KIND_LENGTH || info->kind == KIND_SPACE) && in_range;
    case VALUE_COLOR: return info->kind == KIND_COLOR || info->kind == KIND_PAINT;
    case VALUE_KEYWORD: return v.keyword < info->keyword_count && info->keywords[v.keyword];
    case VALUE_COMPOUND: return compound_is_valid(property, v.compound);
    default: return false;
    }
}

bool glyph_is_valid(const compound *c) {
    compound bitmap = {.kind = COMPOUND_BITMAP_GLYPH, .word_count = 1, .number_count = 4};
    compound layers = {.kind = COMPOUND_LAYERED_GLYPH, .color_count = c->part_count, .part_count = c->part_count};
    if (!compound_same_shape(c, &layers)) return conforms(LILT_D, c, bitmap, NULL) || geometry_is_valid(c, 0);
    for (size_t i = 0; i < c->part_count; i++)
        if (!geometry_is_valid(compound_parts(c)[i], 0)) return false;
    return true;
}
