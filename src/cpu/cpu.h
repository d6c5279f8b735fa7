// The back end that draws with the processor's vector instructions. docs/rasteriser.md explains how.
#pragma once

#include "draw/backend.h"

// Uses the widest instruction set that the machine has, or the one that the environment's LILT_CPU names. Fails if
// that one is unknown or unavailable.
backend *cpu_backend_create(const backend_desc *desc, lilt_error *error);
