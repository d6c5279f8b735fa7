#include "base/matrix.h"

matrix matrix_rotation(double degrees) {
    if (!isfinite(degrees)) return (matrix){NAN, NAN, NAN, NAN, 0, 0};
    // Whole quarter turns are taken out first and applied by swapping, which has no rounding.
    if (fabs(degrees) > 1e9) degrees = fmod(degrees, 360);
    int quarters = floor_int(degrees / 90);
    double angle = radians(degrees - 90.0 * quarters), sine = sin(angle), cosine = cos(angle);
    if (quarters & 1) {
        double turned = -sine;
        sine = cosine;
        cosine = turned;
    }
    double sign = quarters & 2 ? -1 : 1;
    return (matrix){sign * cosine, sign * sine, -sign * sine, sign * cosine, 0, 0};
}

bool matrix_invert(matrix m, matrix *inverse) {
    double scale = 1 / (m.a * m.d - m.b * m.c);
    if (!isfinite(scale) || scale == 0) return false;
    *inverse = (matrix){m.d * scale,
                        -m.b * scale,
                        -m.c * scale,
                        m.a * scale,
                        (m.c * m.f - m.d * m.e) * scale,
                        (m.b * m.e - m.a * m.f) * scale};
    return true;
}
