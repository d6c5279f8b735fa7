// Vectors of LANES 32-bit lanes, and what the compiler's own operators can do with them on any processor.
//
// An instruction set's header defines LANES, includes this one, and supplies the operations declared at the end. A
// comparison gives a mask: `ints` whose lanes are all ones or all zeros. Casts between vectors keep the bits.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define INLINE static inline __attribute__((always_inline))
#define PRAGMA(text) _Pragma(#text)
#define UNROLL_BY(count) PRAGMA(GCC unroll count)
#define UNROLL UNROLL_BY(16) // for loops of a small, constant length

typedef float floats __attribute__((vector_size(4 * LANES)));
typedef int32_t ints __attribute__((vector_size(4 * LANES)));
typedef uint32_t words __attribute__((vector_size(4 * LANES)));  // pixels, and sums that may wrap
typedef uint16_t halves __attribute__((vector_size(4 * LANES))); // two to a lane

typedef struct {
    words first, second;
} word_pairs;

INLINE words load_words(const void *from) {
    words v;
    memcpy(&v, from, sizeof v);
    return v;
}

INLINE ints load_ints(const void *from) {
    return (ints)load_words(from);
}

INLINE floats load_floats(const void *from) {
    return (floats)load_words(from);
}

INLINE void store_words(void *to, words v) {
    memcpy(to, &v, sizeof v);
}

INLINE void store_ints(void *to, ints v) {
    store_words(to, (words)v);
}

INLINE void store_floats(void *to, floats v) {
    store_words(to, (words)v);
}

INLINE words all_words(uint32_t x) {
    return x - (words){0};
}

INLINE ints all_ints(int32_t x) {
    return x - (ints){0};
}

INLINE floats all_floats(float x) {
    return x - (floats){0};
}

// 0, 1, 2...
INLINE ints lane_numbers(void) {
    static const int32_t numbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return load_ints(numbers);
}

INLINE ints select_ints(ints mask, ints yes, ints no) {
    return (mask & yes) | (~mask & no);
}

INLINE floats select_floats(ints mask, floats yes, floats no) {
    return (floats)select_ints(mask, (ints)yes, (ints)no);
}

INLINE floats to_floats(ints v) {
    return __builtin_convertvector(v, floats);
}

// To the nearest; a tie may go either way, but always the same way.
INLINE ints round_to_ints(floats v);
INLINE floats floor_floats(floats v);
INLINE floats sqrt_floats(floats v);
// a b + c, rounded once or twice as suits the processor: not for what decides where an edge lies.
INLINE floats multiply_add(floats a, floats b, floats c);
// Given a NaN, these two return `b`.
INLINE floats min_floats(floats a, floats b);
INLINE floats max_floats(floats a, floats b);
INLINE ints min_ints(ints a, ints b);
INLINE ints max_ints(ints a, ints b);
INLINE ints abs_ints(ints v);
// Of signed halves, and of unsigned bytes.
INLINE halves min_halves(halves a, halves b);
INLINE halves max_halves(halves a, halves b);
INLINE words max_bytes(words a, words b);
// Lane i of the result is the sum of lanes 0 to i.
INLINE ints running_sum(ints v);
// Lane i of the result is table[index[i]]. For `pick`, indices are under LANES, and that many entries are readable.
INLINE words gather(const uint32_t *table, ints index);
INLINE words pick(const void *table, ints index);
// Gathers the entries at `index` and those after them.
INLINE word_pairs gather_pairs(const uint32_t *table, ints index);
// Gathers for LANES indices of which each is the one before or one more. LANES entries are readable from each.
typedef struct sequence sequence;
INLINE sequence sequence_at(const uint8_t *indices);
INLINE words follow(const uint32_t *table, sequence s);
// LANES bytes, one to a lane.
INLINE ints load_bytes(const uint8_t *from);
// Bit i is lane i of a mask.
INLINE uint32_t mask_bits(ints mask);
// Bit i is the top bit of byte i.
INLINE uint64_t byte_bits(words v);
// a b / 32768 for signed halves, rounded to the nearest.
INLINE halves scale_halves(halves a, halves b);
// One half of each lane, copied into both.
INLINE halves low_halves(ints v);
INLINE halves high_halves(halves v);

INLINE bool any_lane(ints mask) {
    return mask_bits(mask) != 0;
}

INLINE floats abs_floats(floats v) {
    return (floats)((ints)v & INT32_MAX);
}

// A NaN becomes `low`.
INLINE floats clamp_floats(floats v, float low, float high) {
    return min_floats(max_floats(v, all_floats(low)), all_floats(high));
}

INLINE floats positive_part(floats v) {
    return max_floats(v, all_floats(0));
}

INLINE ints clamp_ints(ints v, int32_t low, int32_t high) {
    return min_ints(max_ints(v, all_ints(low)), all_ints(high));
}

// Sequences through `pick`, for an instruction set that has no quicker way of its own.
#ifndef HAS_OWN_SEQUENCE
struct sequence {
    size_t first;
    ints index;
};

INLINE sequence sequence_at(const uint8_t *indices) {
    return (sequence){indices[0], load_bytes(indices) - indices[0]};
}

INLINE words follow(const uint32_t *table, sequence s) {
    return pick(table + s.first, s.index);
}
#endif
