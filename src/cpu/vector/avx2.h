// The vector operations in AVX2.
#pragma once

#include <immintrin.h>

#define LANES 8
#define HAS_OWN_SEQUENCE
#define X86(name) _mm256_##name
typedef __m256i raw;
#include "cpu/vector/x86.h"

INLINE words gather(const uint32_t *table, ints index) {
    return (words)_mm256_i32gather_epi32((const int *)table, (raw)index, 4);
}

// Plain loads, two to a half, are quicker than the gather instruction on some processors and as quick on the rest.
INLINE floats load_four_pairs(const uint32_t *table, const int32_t *index) {
    __m256d pairs[4];
    UNROLL for (int i = 0; i < 4; i++) {
        double pair;
        memcpy(&pair, table + index[i + (i & 2)], sizeof pair);
        pairs[i] = _mm256_set1_pd(pair);
    }
    return (floats)_mm256_blend_pd(_mm256_blend_pd(pairs[0], pairs[1], 2), _mm256_blend_pd(pairs[2], pairs[3], 8), 12);
}

INLINE word_pairs gather_pairs(const uint32_t *table, ints index) {
    int32_t indices[LANES];
    __asm__("vmovdqu %1, %0" : "=m"(indices) : "x"(index)); // or the compiler would extract each from the register
    floats low = load_four_pairs(table, indices), high = load_four_pairs(table, indices + 2);
    return (word_pairs){(words)_mm256_shuffle_ps(low, high, 0x88), (words)_mm256_shuffle_ps(low, high, 0xdd)};
}

INLINE words pick(const void *table, ints index) {
    return (words)_mm256_permutevar8x32_epi32((raw)load_words(table), (raw)index);
}

INLINE ints running_sum(ints v) {
    v += (ints)_mm256_slli_si256((raw)v, 4);
    v += (ints)_mm256_slli_si256((raw)v, 8);
    raw last_of_each_half = _mm256_shuffle_epi32((raw)v, 0xff);
    return v + (ints)_mm256_permute2x128_si256(last_of_each_half, last_of_each_half, 0x08);
}

INLINE ints load_bytes(const uint8_t *from) {
    return (ints)_mm256_cvtepu8_epi32(_mm_loadl_epi64((const void *)from));
}

INLINE uint32_t mask_bits(ints mask) {
    return (uint32_t)_mm256_movemask_ps((floats)mask);
}

INLINE uint64_t byte_bits(words v) {
    return (uint32_t)_mm256_movemask_epi8((raw)v);
}

// Each half of the vector takes from four entries of its own, since a shuffle across the halves is slow on some
// processors.
struct sequence {
    size_t low, high;
    ints index;
};

INLINE sequence sequence_at(const uint8_t *indices) {
    ints index = load_bytes(indices);
    return (sequence){indices[0], indices[4], index - (ints)_mm256_shuffle_epi32((raw)index, 0)};
}

INLINE words follow(const uint32_t *table, sequence s) {
    floats near = _mm256_loadu2_m128((const float *)(table + s.high), (const float *)(table + s.low));
    return (words)_mm256_permutevar_ps(near, (raw)s.index);
}
