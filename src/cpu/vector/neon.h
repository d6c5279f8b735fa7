// The vector operations in the NEON of 64-bit Arm.
#pragma once

#include <arm_neon.h>

#define LANES 4
#include "cpu/vector/types.h"

INLINE ints round_to_ints(floats v) {
    return vcvtnq_s32_f32(v);
}

INLINE floats floor_floats(floats v) {
    return vrndmq_f32(v);
}

INLINE floats sqrt_floats(floats v) {
    return vsqrtq_f32(v);
}

INLINE floats multiply_add(floats a, floats b, floats c) {
    return vfmaq_f32(c, a, b);
}

// NEON's own minimum and maximum treat their two operands alike, so neither can return `b` for a NaN.
INLINE floats min_floats(floats a, floats b) {
    return vbslq_f32(vcltq_f32(a, b), a, b);
}

INLINE floats max_floats(floats a, floats b) {
    return vbslq_f32(vcgtq_f32(a, b), a, b);
}

INLINE ints min_ints(ints a, ints b) {
    return vminq_s32(a, b);
}

INLINE ints max_ints(ints a, ints b) {
    return vmaxq_s32(a, b);
}

INLINE ints abs_ints(ints v) {
    return vabsq_s32(v);
}

INLINE halves min_halves(halves a, halves b) {
    return (halves)vminq_s16((int16x8_t)a, (int16x8_t)b);
}

INLINE halves max_halves(halves a, halves b) {
    return (halves)vmaxq_s16((int16x8_t)a, (int16x8_t)b);
}

INLINE words max_bytes(words a, words b) {
    return (words)vmaxq_u8((uint8x16_t)a, (uint8x16_t)b);
}

INLINE ints running_sum(ints v) {
    v += vextq_s32(all_ints(0), v, 3);
    return v + vextq_s32(all_ints(0), v, 2);
}

INLINE words gather(const uint32_t *table, ints index) {
    return (words){table[index[0]], table[index[1]], table[index[2]], table[index[3]]};
}

INLINE word_pairs gather_pairs(const uint32_t *table, ints index) {
    words low = vcombine_u32(vld1_u32(table + index[0]), vld1_u32(table + index[1]));
    words high = vcombine_u32(vld1_u32(table + index[2]), vld1_u32(table + index[3]));
    return (word_pairs){vuzp1q_u32(low, high), vuzp2q_u32(low, high)};
}

INLINE words pick(const void *table, ints index) {
    return (words)vqtbl1q_u8((uint8x16_t)load_words(table), (uint8x16_t)((words)index * 0x04040404 + 0x03020100));
}

INLINE ints load_bytes(const uint8_t *from) {
    uint32_t four;
    memcpy(&four, from, sizeof four);
    return (ints)vmovl_u16(vget_low_u16(vmovl_u8(vcreate_u8(four))));
}

INLINE uint32_t mask_bits(ints mask) {
    return vaddvq_u32((words)mask & (words){1, 2, 4, 8});
}

// The multiplication moves the top bits of a lane's four bytes together at its top.
INLINE uint64_t byte_bits(words v) {
    return vaddvq_u32((v & 0x80808080) * 0x204081 >> 28 << (words){0, 4, 8, 12});
}

INLINE halves scale_halves(halves a, halves b) {
    return (halves)vqrdmulhq_s16((int16x8_t)a, (int16x8_t)b);
}

INLINE halves low_halves(ints v) {
    return vtrn1q_u16((halves)v, (halves)v);
}

INLINE halves high_halves(halves v) {
    return vtrn2q_u16(v, v);
}
