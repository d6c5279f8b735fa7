// The vector operations in plain C, as loops over four lanes that a compiler can turn into whatever it has.
#pragma once

#define LANES 4
#include "cpu/vector/types.h"

#define EACH_LANE(type, value)                                                             \
    type result;                                                                           \
    for (int i = 0; i < (int)(sizeof result / sizeof result[0]); i++) result[i] = (value); \
    return result

INLINE ints round_to_ints(floats v) {
    floats half = (floats)(((ints)v & INT32_MIN) | (ints)all_floats(0.5f));
    return __builtin_convertvector(v + half, ints);
}

INLINE floats floor_floats(floats v) {
    const float first_without_fraction = 0x1p23f;
    ints small = abs_floats(v) < first_without_fraction;
    floats truncated = to_floats(__builtin_convertvector((floats)((ints)v & small), ints));
    return select_floats(small, truncated + to_floats(truncated > v), v);
}

INLINE floats sqrt_floats(floats v) {
    EACH_LANE(floats, __builtin_sqrtf(v[i]));
}

INLINE floats multiply_add(floats a, floats b, floats c) {
    return a * b + c;
}

INLINE floats min_floats(floats a, floats b) {
    return select_floats(a < b, a, b);
}

INLINE floats max_floats(floats a, floats b) {
    return select_floats(a > b, a, b);
}

INLINE ints min_ints(ints a, ints b) {
    return select_ints(a < b, a, b);
}

INLINE ints max_ints(ints a, ints b) {
    return select_ints(a > b, a, b);
}

INLINE ints abs_ints(ints v) {
    words sign = (words)(v >> 31);
    return (ints)(((words)v ^ sign) - sign);
}

INLINE halves min_halves(halves a, halves b) {
    EACH_LANE(halves, (int16_t)a[i] < (int16_t)b[i] ? a[i] : b[i]);
}

INLINE halves max_halves(halves a, halves b) {
    EACH_LANE(halves, (int16_t)a[i] > (int16_t)b[i] ? a[i] : b[i]);
}

INLINE words max_bytes(words a, words b) {
    return (words)(max_halves((halves)a & 255, (halves)b & 255) | max_halves((halves)a >> 8, (halves)b >> 8) << 8);
}

INLINE ints running_sum(ints v) {
    v += (ints){0, v[0], v[1], v[2]};
    return v + (ints){0, 0, v[0], v[1]};
}

INLINE words gather(const uint32_t *table, ints index) {
    return (words){table[index[0]], table[index[1]], table[index[2]], table[index[3]]};
}

INLINE word_pairs gather_pairs(const uint32_t *table, ints index) {
    return (word_pairs){gather(table, index), gather(table + 1, index)};
}

INLINE words pick(const void *table, ints index) {
    return gather(table, index);
}

INLINE ints load_bytes(const uint8_t *from) {
    return (ints){from[0], from[1], from[2], from[3]};
}

INLINE uint32_t mask_bits(ints mask) {
    mask &= (ints){1, 2, 4, 8};
    return (uint32_t)(mask[0] | mask[1] | mask[2] | mask[3]);
}

// The multiplication moves the top bits of a lane's four bytes together at its top.
INLINE uint64_t byte_bits(words v) {
    v = (v & 0x80808080) * 0x204081 >> 28;
    return v[0] | v[1] << 4 | v[2] << 8 | v[3] << 12;
}

INLINE halves high_product(halves a, halves b) {
    EACH_LANE(halves, (uint16_t)((int16_t)a[i] * (int16_t)b[i] >> 16));
}

INLINE halves scale_halves(halves a, halves b) {
    return (high_product(a, b) << 1) + (((a * b >> 14) + 1) >> 1);
}

INLINE halves low_halves(ints v) {
    return (halves)(((words)v & 0xffff) | (words)v << 16);
}

INLINE halves high_halves(halves v) {
    return (halves)(((words)v & 0xffff0000) | (words)v >> 16);
}
