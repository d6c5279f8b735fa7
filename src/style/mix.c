// Interpolation. Two compounds with the same structure mix number by number and colour by colour. Where one end
// lacks a shadow or a filter that the other has, a NULL compound stands for the neutral one.
#include <float.h>
#include <string.h>

#include "style/mix_color.h"
#include "style/mix_transform.h"
#include "style/property.h"
#include "style/rules.h"

// The modes in which a source of opaque white, rather than a transparent one, leaves the destination as it is.
static bool blend_keeps_under_white(lilt_blend mode) {
    return mode == LILT_BLEND_DST_IN || mode == LILT_BLEND_MODULATE;
}

static bool has_neutral(const compound *item, size_t index) {
    if (item->kind != COMPOUND_FILTER) return item->kind == COMPOUND_SHADOW;
    const uint8_t *tags = compound_tags(item);
    if (tags[FILTER_TAG_INPUT] != index || tags[FILTER_TAG_HAS_REGION]) return false;
    uint8_t mode = tags[FILTER_TAG_MODE];
    switch (tags[FILTER_TAG_TYPE]) {
    case LILT_FILTER_COLOR_BLEND:
        return mode != LILT_BLEND_CLEAR && mode != LILT_BLEND_SRC && mode != LILT_BLEND_SRC_IN &&
               mode != LILT_BLEND_SRC_OUT && mode != LILT_BLEND_DST_ATOP;
    case LILT_FILTER_MASK_BLUR: return mode != LILT_BLUR_OUTER;
    case LILT_FILTER_FLOOD:
    case LILT_FILTER_BLEND:
    case LILT_FILTER_ARITHMETIC: return false;
    default: return true;
    }
}

// A number of `c` or, if it is NULL, of the neutral counterpart of `other`.
static float number_at(const compound *c, const compound *other, size_t index) {
    if (c) return compound_numbers(c)[index];
    if (other->kind != COMPOUND_FILTER || index < FILTER_AT_NUMBERS) return 0;
    index -= FILTER_AT_NUMBERS;
    if (compound_tags(other)[FILTER_TAG_TYPE] == LILT_FILTER_TRANSFER)
        return (float)(index % TRANSFER_ENTRIES) / (TRANSFER_ENTRIES - 1);
    return index % 6 == 0; // the diagonal of a matrix with five columns
}

static uint32_t color_at(const compound *c, const compound *other, size_t index) {
    if (c) return compound_colors(c)[index];
    const uint8_t *tags = compound_tags(other);
    bool is_blend = other->kind == COMPOUND_FILTER && tags[FILTER_TAG_TYPE] == LILT_FILTER_COLOR_BLEND;
    return is_blend && blend_keeps_under_white(tags[FILTER_TAG_MODE]) ? 0xffffffff : 0;
}

static const compound *part_at(const compound *c, size_t index) {
    return c && index < c->part_count ? compound_parts(c)[index] : NULL;
}

// The one whose structure the mix has.
static const compound *fuller_of(const compound *a, const compound *b) {
    return !b || (a && a->part_count > b->part_count) ? a : b;
}

// Words are left out: an image's resource follows from its src.
static bool compounds_match(const compound *a, const compound *b) {
    if (a->kind != b->kind) return false;
    if (a->kind != COMPOUND_LIST &&
        (!compound_same_shape(a, b) || memcmp(compound_tags(a), compound_tags(b), a->tag_count) != 0))
        return false;
    const compound *more = fuller_of(a, b), *fewer = more == a ? b : a;
    for (size_t i = 0; i < more->part_count; i++) {
        const compound *part = compound_parts(more)[i];
        if (!(i < fewer->part_count ? compounds_match(part, compound_parts(fewer)[i]) : has_neutral(part, i)))
            return false;
    }
    return true;
}

static void mix_own_numbers(float *result, const compound *a, const compound *b, double progress) {
    size_t count = fuller_of(a, b)->number_count;
    if (a && a->kind == COMPOUND_TRANSFORM) {
        matrix m =
            mix_transforms(matrix_of_numbers(compound_numbers(a)), matrix_of_numbers(compound_numbers(b)), progress);
        memcpy(result, (float[]){m.a, m.b, m.c, m.d, m.e, m.f}, count * sizeof *result);
        return;
    }
    for (size_t i = 0; i < count; i++)
        result[i] =
            (float)clamp_double(mix_numbers(number_at(a, b, i), number_at(b, a, i), progress), -FLT_MAX, FLT_MAX);
}

// Writes over *slot if nothing else holds it and it has the right shape. On failure *slot is only fit to release.
static bool mix_compounds(lilt_property property, const compound *a, const compound *b, double progress,
                          compound **slot) {
    const compound *model = fuller_of(a, b);
    if (!*slot || (*slot)->references > 1 || !compound_same_shape(*slot, model)) {
        compound *fresh = compound_create(*model);
        if (!fresh) return false;
        compound_release(*slot);
        *slot = fresh;
    }
    compound *c = *slot;
    memcpy(compound_tags(c), compound_tags(model), c->tag_count);
    for (size_t i = 0; i < c->word_count; i++) // one end's src may not be bound yet
        compound_words(c)[i] = a && !compound_words(model)[i] ? compound_words(a)[i] : compound_words(model)[i];
    mix_own_numbers(compound_numbers(c), a, b, progress);
    if (c->kind != COMPOUND_PATH) compound_clamp(property, c);
    for (size_t i = 0; i < c->color_count; i++)
        compound_colors(c)[i] = mix_colors(color_at(a, b, i), color_at(b, a, i), progress);
    for (size_t i = 0; i < c->part_count; i++)
        if (!mix_compounds(property, part_at(a, i), part_at(b, i), progress, &compound_parts(c)[i])) return false;
    return true;
}

// Room for a small compound on the stack.
typedef union {
    compound header;
    float room[COMPOUND_HEADER_SIZE / sizeof(float) + 6];
    compound *alignment;
} stand_in;

static const compound *stand_in_of(stand_in *s, compound shape, const float *numbers) {
    s->header = shape;
    memcpy(compound_numbers(&s->header), numbers, shape.number_count * sizeof *numbers);
    memset(compound_tags(&s->header), true, shape.tag_count); // an origin's are percentages
    return &s->header;
}

// The value as a compound, spelling out a default or a shorthand if need be. NULL if it has no such form.
static const compound *spelled_out(lilt_property property, value v, stand_in *s) {
    if (v.kind == VALUE_COMPOUND) return v.compound;
    float radius = v.kind == VALUE_NUMBER ? (float)v.number : 0;
    switch (property_table[property].kind) {
    case KIND_RADII: return stand_in_of(s, FOUR_NUMBERS_SHAPE, (float[]){radius, radius, radius, radius});
    case KIND_ORIGIN: return stand_in_of(s, ORIGIN_SHAPE, (float[]){50, 50});
    case KIND_TRANSFORM: return stand_in_of(s, TRANSFORM_SHAPE, (float[]){1, 0, 0, 1, 0, 0});
    case KIND_FILTERS:
    case KIND_SHADOWS: s->header = (compound){.kind = COMPOUND_LIST}; return &s->header;
    default: return NULL;
    }
}

bool value_can_mix(lilt_property property, value from, value to) {
    if (!(property_table[property].flags & SMOOTH)) return false;
    if (from.kind == to.kind && from.kind != VALUE_COMPOUND && from.kind != VALUE_UNSET) return true;
    stand_in rooms[2];
    const compound *a = spelled_out(property, from, &rooms[0]), *b = spelled_out(property, to, &rooms[1]);
    return a && b && compounds_match(a, b);
}

// Visibility is the only keyword that interpolates.
static uint32_t mix_visibility(uint32_t from, uint32_t to, double progress) {
    return progress <= 0 || (progress < 1 && from == VISIBILITY_VISIBLE) ? from : to;
}

static void mix_simple(lilt_property property, value from, value to, double progress, value *result) {
    value_release(*result);
    result->kind = to.kind;
    if (to.kind == VALUE_COLOR)
        result->color = mix_colors(from.color, to.color, progress);
    else if (to.kind == VALUE_KEYWORD)
        result->keyword = mix_visibility(from.keyword, to.keyword, progress);
    else
        result->number = property_clamp(property, mix_numbers(from.number, to.number, progress));
}

static bool mix_structured(lilt_property property, value from, value to, double progress, value *result) {
    stand_in rooms[2];
    compound *mixed = result->kind == VALUE_COMPOUND ? result->compound : NULL;
    bool ok = mix_compounds(property, spelled_out(property, from, &rooms[0]), spelled_out(property, to, &rooms[1]),
                            progress, &mixed);
    result->kind = mixed ? VALUE_COMPOUND : VALUE_UNSET;
    result->compound = mixed;
    if (!ok) value_assign(result, to);
    result->unmixed = !ok;
    return ok;
}

bool value_mix(lilt_property property, value from, value to, double progress, value *result) {
    bool are_simple = from.kind == to.kind && to.kind >= VALUE_NUMBER && to.kind <= VALUE_KEYWORD;
    if (are_simple && property_table[property].flags & SMOOTH)
        mix_simple(property, from, to, progress, result);
    else if (!value_can_mix(property, from, to) || (from.kind == VALUE_NONE && to.kind == VALUE_NONE))
        value_assign(result, progress < 0.5 ? from : to);
    else
        return mix_structured(property, from, to, progress, result);
    return true;
}
