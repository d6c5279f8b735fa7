// The vector operations in AVX-512 (F, BW, DQ and VL).
#pragma once

#include <immintrin.h>

#define LANES 16
#define X86(name) _mm512_##name
typedef __m512i raw;
#include "cpu/vector/x86.h"

INLINE words gather(const uint32_t *table, ints index) {
    return (words)_mm512_i32gather_epi32((raw)index, table, 4);
}

INLINE word_pairs gather_pairs(const uint32_t *table, ints index) {
    raw low = _mm512_i32gather_epi64(_mm512_castsi512_si256((raw)index), table, 4);
    raw high = _mm512_i32gather_epi64(_mm512_extracti64x4_epi64((raw)index, 1), table, 4);
    return (word_pairs){(words)_mm512_permutex2var_epi32(low, (raw)(2 * lane_numbers()), high),
                        (words)_mm512_permutex2var_epi32(low, (raw)(2 * lane_numbers() + 1), high)};
}

INLINE words pick(const void *table, ints index) {
    return (words)_mm512_permutexvar_epi32((raw)index, (raw)load_words(table));
}

INLINE ints add_lanes_before(ints v, int distance) {
    raw from = (raw)(lane_numbers() - distance);
    return v + (ints)_mm512_maskz_permutexvar_epi32((__mmask16)(0xffff << distance), from, (raw)v);
}

INLINE ints running_sum(ints v) {
    return add_lanes_before(add_lanes_before(add_lanes_before(add_lanes_before(v, 1), 2), 4), 8);
}

INLINE ints load_bytes(const uint8_t *from) {
    return (ints)_mm512_cvtepu8_epi32(_mm_loadu_si128((const void *)from));
}

INLINE uint32_t mask_bits(ints mask) {
    return _mm512_movepi32_mask((raw)mask);
}

INLINE uint64_t byte_bits(words v) {
    return _mm512_movepi8_mask((raw)v);
}
