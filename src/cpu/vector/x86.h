// The vector operations that AVX2 and AVX-512 spell alike. X86(name) is the intrinsic at the vector's width, and `raw`
// its type for integers.
#pragma once

#include "cpu/vector/types.h"

INLINE ints round_to_ints(floats v) {
    return (ints)X86(cvtps_epi32)(v);
}

INLINE floats floor_floats(floats v) {
    return X86(floor_ps)(v);
}

INLINE floats sqrt_floats(floats v) {
    return X86(sqrt_ps)(v);
}

INLINE floats multiply_add(floats a, floats b, floats c) {
    return X86(fmadd_ps)(a, b, c);
}

INLINE floats min_floats(floats a, floats b) {
    return X86(min_ps)(a, b);
}

INLINE floats max_floats(floats a, floats b) {
    return X86(max_ps)(a, b);
}

INLINE ints min_ints(ints a, ints b) {
    return (ints)X86(min_epi32)((raw)a, (raw)b);
}

INLINE ints max_ints(ints a, ints b) {
    return (ints)X86(max_epi32)((raw)a, (raw)b);
}

INLINE ints abs_ints(ints v) {
    return (ints)X86(abs_epi32)((raw)v);
}

INLINE halves min_halves(halves a, halves b) {
    return (halves)X86(min_epi16)((raw)a, (raw)b);
}

INLINE halves max_halves(halves a, halves b) {
    return (halves)X86(max_epi16)((raw)a, (raw)b);
}

INLINE words max_bytes(words a, words b) {
    return (words)X86(max_epu8)((raw)a, (raw)b);
}

INLINE halves scale_halves(halves a, halves b) {
    return (halves)X86(mulhrs_epi16)((raw)a, (raw)b);
}

// Rearranges the four bytes of every lane alike.
INLINE halves shuffle_in_lanes(raw v, int32_t order) {
    return (halves)X86(shuffle_epi8)(v, (raw)((lane_numbers() & 3) * 0x04040404 + order));
}

INLINE halves low_halves(ints v) {
    return shuffle_in_lanes((raw)v, 0x01000100);
}

INLINE halves high_halves(halves v) {
    return shuffle_in_lanes((raw)v, 0x03020302);
}
