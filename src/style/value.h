// Values as the engine holds them: checked, parsed, and free of strings that the render side would have to read.
//
// Whatever does not fit in eight bytes is a compound, which keeps its structure (tags, words, parts) apart from what
// can vary (numbers, colours). So one function compares any two, one interpolates them and one sends them over the
// wire. style/compound.h says what each kind keeps where.
#pragma once

#include <lilt/style.h>

#include "base/arena.h"
#include "base/error.h"

typedef enum {
    VALUE_UNSET,
    VALUE_NONE, // "none" or "auto"
    VALUE_NUMBER,
    VALUE_PERCENT,
    VALUE_COLOR,
    VALUE_KEYWORD,
    VALUE_COMPOUND,
} value_kind;

// Counted, and immutable while shared. It belongs to one thread: the wire gives the other side its own.
typedef struct compound {
    uint32_t references;
    uint8_t kind; // compound_kind
    uint32_t tag_count, word_count, number_count, color_count, part_count;
    // The arrays follow in the same block; compound_parts and its kin find them.
} compound;

typedef struct {
    uint8_t kind;      // value_kind
    bool overlay;      // in a style: this is motion's value, and hides the declared one
    uint16_t property; // in a style: whose value this is
    bool unmixed;      // value_mix had no memory, and this stands in for its result
    union {
        double number;
        uint32_t color;
        uint32_t keyword; // an index into the property's list, as named in style/keyword.h
        compound *compound;
    };
} value;

// Takes the kind and the counts from `shape`, and zeroes the arrays. NULL without memory.
compound *compound_create(compound shape);
// Releases the parts with the last reference. NULL is harmless.
void compound_release(compound *c);

enum { COMPOUND_HEADER_SIZE = (sizeof(compound) + 7) & ~(size_t)7 };

static inline compound **compound_parts(const compound *c) {
    return (compound **)((char *)c + COMPOUND_HEADER_SIZE);
}

static inline float *compound_numbers(const compound *c) {
    return (float *)(compound_parts(c) + c->part_count);
}

static inline uint32_t *compound_colors(const compound *c) {
    return (uint32_t *)(compound_numbers(c) + c->number_count);
}

static inline uint32_t *compound_words(const compound *c) {
    return compound_colors(c) + c->color_count;
}

static inline uint8_t *compound_tags(const compound *c) {
    return (uint8_t *)(compound_words(c) + c->word_count);
}

static inline value value_retain(value v) {
    if (v.kind == VALUE_COMPOUND) v.compound->references++;
    return v;
}

static inline void value_release(value v) {
    if (v.kind == VALUE_COMPOUND) compound_release(v.compound);
}

// A colour that was worked out, and so must not be taken for LILT_CURRENT_COLOR.
static inline uint32_t color_literal(uint32_t color) {
    return color == LILT_CURRENT_COLOR ? 0 : color;
}

// Retains `v` into *slot and releases what was there. The slot keeps its `property` and `overlay`.
void value_assign(value *slot, value v);
bool value_equal(value a, value b);

// The door: checks a caller's value against a property and parses it. The caller releases the result. The
// error's place is within the value, such as "stops[2]", for the caller to put the property's name in front of.
bool value_import(lilt_property property, lilt_value given, value *result, lilt_error *error);
// The way back: a value in a form that value_import takes. What the result points at lives in `memory`, but a path
// also borrows from `v`. Keywords are strings, and so are "none" and "auto". False without memory.
bool value_export(lilt_property property, value v, arena *memory, lilt_value *result);
// Whether a value that came from outside the process is one that value_import or the model could have made.
bool value_is_valid(lilt_property property, value v);

// Exact at both ends, and wherever the ends are equal.
static inline double mix_numbers(double from, double to, double progress) {
    return progress == 1 ? to : from + (to - from) * progress;
}

// Whether value_mix can go between the two. If it cannot, it flips from one to the other half way.
bool value_can_mix(lilt_property property, value from, value to);
// Replaces *result, keeping its `property` and `overlay`. `progress` may leave 0..1; the result is clamped to the
// property's range. A compound of the right shape that *result alone holds is written over, so a steady frame
// allocates nothing; *result may be `to` or `from` only if that holds a reference of its own. False without memory, and
// then *result is `to`.
bool value_mix(lilt_property property, value from, value to, double progress, value *result);
// Whether that has happened to the value since this was last asked.
static inline bool value_take_mix_failure(value *v) {
    if (!v->unmixed) return false;
    v->unmixed = false;
    return true;
}
// The value with `color` for each LILT_CURRENT_COLOR in it. The caller releases the result. False without memory.
bool value_with_current_color(value v, uint32_t color, value *result);
bool value_has_current_color(value v);
