// The kernels, compiled for NEON, which every 64-bit Arm processor has.
#include "cpu/kernels.h"

#ifdef __aarch64__
#include "cpu/vector/neon.h"

#define KERNELS neon_kernels
#include "cpu/kernels/table.h"
#endif
