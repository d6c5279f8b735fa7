// What can be done to a value without knowing what it stands for.
#include "style/compound.h"

#include <stdlib.h>
#include <string.h>

// The bytes that follow the parts: numbers, colours, words and tags.
static size_t data_size(const compound *c) {
    return ((size_t)c->number_count + c->color_count + c->word_count) * sizeof(uint32_t) + c->tag_count;
}

compound *compound_create(compound shape) {
    size_t size = COMPOUND_HEADER_SIZE + shape.part_count * sizeof(compound *) + data_size(&shape);
    compound *c = calloc(1, size);
    if (!c) return NULL;
    *c = shape;
    c->references = 1;
    return c;
}

void compound_release(compound *c) {
    if (!c || --c->references) return;
    for (size_t i = 0; i < c->part_count; i++) compound_release(compound_parts(c)[i]);
    free(c);
}

compound *compound_copy(const compound *c) {
    compound *copy = compound_create(*c);
    if (!copy) return NULL;
    memcpy(compound_parts(copy), compound_parts(c), c->part_count * sizeof(compound *) + data_size(c));
    for (size_t i = 0; i < c->part_count; i++) compound_parts(c)[i]->references++;
    return copy;
}

compound *compound_of_numbers(compound_kind kind, const float *numbers, size_t count) {
    compound *c = compound_create((compound){.kind = kind, .number_count = (uint32_t)count});
    if (c && count) memcpy(compound_numbers(c), numbers, count * sizeof *numbers);
    return c;
}

compound *compound_of_path(path_view path) {
    compound *c = compound_create((compound){
        .kind = COMPOUND_PATH, .tag_count = (uint32_t)path.verb_count, .number_count = 2 * (uint32_t)path.point_count});
    if (!c || !path.verb_count) return c;
    memcpy(compound_tags(c), path.verbs, path.verb_count);
    memcpy(compound_numbers(c), path.points, path.point_count * sizeof *path.points);
    return c;
}

compound *compound_of_string(const char *text) {
    size_t size = strlen(text) + 1;
    compound *c = size > UINT32_MAX ? NULL : compound_create((compound){.kind = COMPOUND_STRING, .tag_count = size});
    if (c) memcpy(compound_tags(c), text, size);
    return c;
}

bool compound_same_shape(const compound *a, const compound *b) {
    return a->kind == b->kind && a->tag_count == b->tag_count && a->word_count == b->word_count &&
           a->number_count == b->number_count && a->color_count == b->color_count && a->part_count == b->part_count;
}

static bool compound_equal(const compound *a, const compound *b) {
    if (a == b) return true;
    if (!compound_same_shape(a, b)) return false;
    for (size_t i = 0; i < a->number_count; i++) // not by their bytes, since -0 is 0
        if (compound_numbers(a)[i] != compound_numbers(b)[i]) return false;
    if (memcmp(compound_colors(a), compound_colors(b), data_size(a) - a->number_count * sizeof(float)) != 0)
        return false;
    for (size_t i = 0; i < a->part_count; i++)
        if (!compound_equal(compound_parts(a)[i], compound_parts(b)[i])) return false;
    return true;
}

bool value_equal(value a, value b) {
    if (a.kind != b.kind) return false;
    switch (a.kind) {
    case VALUE_NUMBER:
    case VALUE_PERCENT: return a.number == b.number;
    case VALUE_COLOR: return a.color == b.color;
    case VALUE_KEYWORD: return a.keyword == b.keyword;
    case VALUE_COMPOUND: return compound_equal(a.compound, b.compound);
    default: return true;
    }
}

void value_assign(value *slot, value v) {
    v.property = slot->property;
    v.overlay = slot->overlay;
    value old = *slot;
    *slot = value_retain(v);
    value_release(old);
}

static bool has_current_color(const compound *c) {
    for (size_t i = 0; i < c->color_count; i++)
        if (compound_colors(c)[i] == LILT_CURRENT_COLOR) return true;
    for (size_t i = 0; i < c->part_count; i++)
        if (has_current_color(compound_parts(c)[i])) return true;
    return false;
}

bool value_has_current_color(value v) {
    if (v.kind == VALUE_COMPOUND) return has_current_color(v.compound);
    return v.kind == VALUE_COLOR && v.color == LILT_CURRENT_COLOR;
}

// Swaps *slot for a copy wherever it has to change, so that whatever does not is still shared.
static bool resolve_current_color(compound **slot, uint32_t color) {
    if (!has_current_color(*slot)) return true;
    compound *copy = compound_copy(*slot);
    if (!copy) return false;
    compound_release(*slot);
    *slot = copy;
    for (size_t i = 0; i < copy->color_count; i++)
        if (compound_colors(copy)[i] == LILT_CURRENT_COLOR) compound_colors(copy)[i] = color;
    for (size_t i = 0; i < copy->part_count; i++)
        if (!resolve_current_color(&compound_parts(copy)[i], color)) return false;
    return true;
}

bool value_with_current_color(value v, uint32_t color, value *result) {
    value_retain(v);
    if (v.kind == VALUE_COLOR && v.color == LILT_CURRENT_COLOR) v.color = color;
    if (v.kind == VALUE_COMPOUND && !resolve_current_color(&v.compound, color)) {
        value_release(v);
        return false; // NOLINT(clang-analyzer-unix.Malloc): a copy has one reference, so that released it
    }
    *result = v;
    return true;
}
