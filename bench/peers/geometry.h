// Points, boxes, matrices and paths.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

struct point {
    double x, y;
};

inline point mix(point a, point b, double t) {
    return {a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t};
}

// By default it is nowhere.
struct box {
    double left = HUGE_VAL, top = HUGE_VAL, right = -HUGE_VAL, bottom = -HUGE_VAL;

    double width() const {
        return right - left;
    }
    double height() const {
        return bottom - top;
    }
    point centre() const {
        return {(left + right) / 2, (top + bottom) / 2};
    }
    bool empty() const {
        return !(left < right && top < bottom);
    }
    box grown(double by) const {
        return {left - by, top - by, right + by, bottom + by};
    }
    box in_pixels() const {
        return {floor(left), floor(top), ceil(right), ceil(bottom)};
    }
};

inline box join(const box &a, const box &b) {
    return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right), std::max(a.bottom, b.bottom)};
}

inline box meet(const box &a, const box &b) {
    return {std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right), std::min(a.bottom, b.bottom)};
}

struct matrix {
    double a = 1, b = 0, c = 0, d = 1, e = 0, f = 0;

    matrix operator*(const matrix &m) const {
        return {a * m.a + c * m.b, b * m.a + d * m.b,     a * m.c + c * m.d,
                b * m.c + d * m.d, a * m.e + c * m.f + e, b * m.e + d * m.f + f};
    }

    box operator*(const box &area) const {
        point before = area.centre(), after = {a * before.x + c * before.y + e, b * before.x + d * before.y + f};
        double reach_x = (fabs(a) * area.width() + fabs(c) * area.height()) / 2;
        double reach_y = (fabs(b) * area.width() + fabs(d) * area.height()) / 2;
        return {after.x - reach_x, after.y - reach_y, after.x + reach_x, after.y + reach_y};
    }
};

struct segment {
    char verb; // M, L, C or Z
    point points[3];
};

using path = std::vector<segment>;

// A sink is anything with move, line, cubic and close.
template <class sink> void trace(const path &segments, sink to) {
    for (const auto &[verb, points] : segments) {
        switch (verb) {
        case 'M': to.move(points[0]); break;
        case 'L': to.line(points[0]); break;
        case 'C': to.cubic(points[0], points[1], points[2]); break;
        default: to.close();
        }
    }
}

// The arc lengths of one open contour of cubics, measured once, for the peers that cannot trim or dash.
class ruler {
  public:
    void measure(const path &segments) {
        controls = {segments[0].points[0]};
        for (size_t cubic = 0; cubic + 1 < segments.size(); cubic++) {
            const point *points = segments[cubic + 1].points;
            controls.insert(controls.end(), points, points + 3);
            for (int step = 0; step < steps; step++) {
                double t = double(step) / steps, u = double(step + 1) / steps;
                point from = blossom(cubic, t, t, t), to = blossom(cubic, u, u, u);
                distances.push_back(length() + hypot(to.x - from.x, to.y - from.y));
            }
        }
    }

    double length() const {
        return distances.back();
    }

    template <class sink> void cut(double from, double to, sink into) const {
        double start = parameter(from), end = parameter(to);
        for (auto cubic = size_t(start); start < end && double(cubic) < end; cubic++) {
            double t = std::max(start - double(cubic), 0.0), u = std::min(end - double(cubic), 1.0);
            if (double(cubic) <= start) into.move(blossom(cubic, t, t, t));
            into.cubic(blossom(cubic, t, t, u), blossom(cubic, t, u, u), blossom(cubic, u, u, u));
        }
    }

  private:
    static constexpr int steps = 16; // to a cubic
    std::vector<point> controls;
    std::vector<double> distances{0};

    point blossom(size_t cubic, double t, double u, double v) const {
        const point *p = &controls[3 * cubic];
        point middle = mix(p[1], p[2], t);
        return mix(mix(mix(p[0], p[1], t), middle, u), mix(middle, mix(p[2], p[3], t), u), v);
    }

    // Its whole part counts cubics.
    double parameter(double distance) const {
        auto after = std::upper_bound(distances.begin() + 1, distances.end() - 1, distance);
        double within = std::clamp((distance - after[-1]) / (after[0] - after[-1]), 0.0, 1.0);
        return (double(after - distances.begin() - 1) + within) / steps;
    }
};
