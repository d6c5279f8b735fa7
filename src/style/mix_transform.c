#include "style/mix_transform.h"

#include "style/value.h"

// The linear part of a matrix: a scale, then a skew along x, then a rotation.
typedef struct {
    double scale_x, scale_y, skew, degrees;
} factors;

static factors factorise(matrix m) {
    factors f = {.scale_x = hypot(m.a, m.b)};
    if (f.scale_x == 0) { // only the y axis is left to show the rotation
        f.scale_y = hypot(m.c, m.d);
        f.degrees = f.scale_y ? atan2(-m.c, m.d) / radians(1) : 0;
        return f;
    }
    // A mirror image could be of either axis. Take the one that is nearer to reversed.
    if (m.a * m.d - m.b * m.c < 0 && m.a < m.d) f.scale_x = -f.scale_x;
    double cosine = m.a / f.scale_x, sine = m.b / f.scale_x;
    f.degrees = atan2(sine, cosine) / radians(1);
    f.scale_y = cosine * m.d - sine * m.c;
    f.skew = f.scale_y ? (cosine * m.c + sine * m.d) / f.scale_y : 0;
    return f;
}

matrix mix_transforms(matrix from, matrix to, double progress) {
    if (progress == 0 || progress == 1) return progress == 0 ? from : to;
    factors a = factorise(from), b = factorise(to);
    double scale_x = mix_numbers(a.scale_x, b.scale_x, progress), scale_y = mix_numbers(a.scale_y, b.scale_y, progress);
    matrix stretch = {scale_x, 0, mix_numbers(a.skew, b.skew, progress) * scale_y, scale_y, 0, 0};
    matrix m = matrix_multiply(matrix_rotation(a.degrees + remainder(b.degrees - a.degrees, 360) * progress), stretch);
    m.e = mix_numbers(from.e, to.e, progress);
    m.f = mix_numbers(from.f, to.f, progress);
    return m;
}
