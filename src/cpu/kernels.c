#include "cpu/kernels.h"

#include <string.h>

#include "base/array.h"

enum { PORTABLE, NEON, AVX2, AVX512 };
static const char *const names[] = {[PORTABLE] = "portable", [NEON] = "neon", [AVX2] = "avx2", [AVX512] = "avx512"};

static const kernels *if_available(size_t set) {
#ifdef __x86_64__
    bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") && __builtin_cpu_supports("bmi") &&
                __builtin_cpu_supports("bmi2");
    bool avx512 = avx2 && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
                  __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
    if (set == AVX2 && avx2) return &avx2_kernels;
    if (set == AVX512 && avx512) return &avx512_kernels;
#elif defined(__aarch64__)
    if (set == NEON) return &neon_kernels;
#endif
    return set == PORTABLE ? &portable_kernels : NULL;
}

const kernels *kernels_choose(const char *name, lilt_error *error) {
    bool any = !name || !*name;
    for (size_t set = COUNT_OF(names); set-- > 0;) {
        if (!any && strcmp(name, names[set]) != 0) continue;
        const kernels *table = if_available(set);
        if (table) return table;
        if (any) continue;
        error_set(error, LILT_ERROR_UNSUPPORTED, "LILT_CPU is \"%s\", which this processor does not have", name);
        return NULL;
    }
    error_set(error, LILT_ERROR_INVALID, "LILT_CPU is \"%s\"; expected portable, neon, avx2 or avx512", name);
    return NULL;
}
