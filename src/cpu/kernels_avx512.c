// The kernels, compiled for AVX-512.
#include "cpu/kernels.h"

#ifdef __x86_64__
#include "cpu/vector/avx512.h"

#define KERNELS avx512_kernels
#include "cpu/kernels/table.h"
#endif
