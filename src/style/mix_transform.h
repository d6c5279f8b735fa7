// Interpolating two matrices as CSS does: through their translations, rotations, skews and scales.
#pragma once

#include "base/matrix.h"

// It turns the short way round. Unlike CSS, which gives up on them, it also moves to and from a scale of 0.
matrix mix_transforms(matrix from, matrix to, double progress);
