// The kernels, for any processor.
#include "cpu/vector/portable.h"

#define KERNELS portable_kernels
#include "cpu/kernels/table.h"
