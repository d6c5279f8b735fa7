// The kernels, compiled for AVX2.
#include "cpu/kernels.h"

#ifdef __x86_64__
#include "cpu/vector/avx2.h"

#define KERNELS avx2_kernels
#include "cpu/kernels/table.h"
#endif
