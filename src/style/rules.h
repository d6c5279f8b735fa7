// What a well-formed compound of each kind is like: its counts, and the ranges of its numbers. Importing builds to
// these rules, mixing clamps to them, and value_is_valid holds bytes from outside the process to them.
#pragma once

#include "style/compound.h"

#define IMAGE_SHAPE                                 \
    ((compound){.kind = COMPOUND_IMAGE,             \
                .tag_count = IMAGE_TAG_COUNT,       \
                .word_count = IMAGE_WORD_COUNT,     \
                .number_count = IMAGE_NUMBER_COUNT, \
                .part_count = 1})
#define SHADOW_SHAPE \
    ((compound){.kind = COMPOUND_SHADOW, .tag_count = 1, .number_count = SHADOW_NUMBER_COUNT, .color_count = 1})
#define ORIGIN_SHAPE ((compound){.kind = COMPOUND_ORIGIN, .tag_count = 2, .number_count = 2})
#define TRANSFORM_SHAPE ((compound){.kind = COMPOUND_TRANSFORM, .number_count = 6})
#define FOUR_NUMBERS_SHAPE ((compound){.kind = COMPOUND_NUMBERS, .number_count = 4})

static inline compound gradient_shape(uint32_t stop_count) {
    return (compound){.kind = COMPOUND_GRADIENT,
                      .tag_count = GRADIENT_TAG_COUNT,
                      .number_count = GRADIENT_OFFSETS + stop_count,
                      .color_count = stop_count};
}

static inline compound filter_shape(lilt_filter_type type) {
    return (compound){.kind = COMPOUND_FILTER,
                      .tag_count = FILTER_TAG_COUNT,
                      .number_count = FILTER_AT_NUMBERS + filter_number_count(type),
                      .color_count = 1};
}

static inline compound clip_shape(bool is_path) {
    return (compound){.kind = COMPOUND_CLIP,
                      .tag_count = CLIP_TAG_COUNT,
                      .number_count = is_path ? 0 : CLIP_NUMBER_COUNT,
                      .part_count = is_path};
}

// Brings its own numbers, not its parts', into their ranges.
void compound_clamp(lilt_property property, compound *c);
