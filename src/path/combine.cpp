// Boolean operations, by Clipper. It works on whole numbers, so both operands are put on a grid that is much finer than
// the tolerance and is laid from their own corner, wherever that is.
//
// Edges that were meant to be the same may land a grid step apart. The slivers and cracks between them are too thin to
// fill, but a stroke would trace them, so they are taken out of the result.
#include <algorithm>
#include <cmath>
#include <exception>
#include <vector>

#include <clipper.hpp>

extern "C" {
#include "path/writer.h"
}

namespace {

using ClipperLib::IntPoint;
using ClipperLib::Path;
using ClipperLib::Paths;

constexpr double thinnest = 2.5; // grid steps

struct grid {
    double left, top, step;
};

double magnitude_of(rect r) {
    return std::max({std::fabs(r.left), std::fabs(r.top), std::fabs(r.right), std::fabs(r.bottom)});
}

grid grid_for(rect a, rect b, double tolerance) {
    rect both = rect_union(a, b);
    double rounding = std::min(magnitude_of(a), magnitude_of(b)) * 0x1p-22;
    double step = std::max({std::min(rounding, tolerance), tolerance / 64, magnitude_of(both) * 0x1p-48, 0x1p-149});
    return {both.left, both.top, std::ldexp(1, std::ilogb(step))}; // a power of two keeps round numbers exact
}

Paths to_grid(polyline_view line, grid g) {
    Paths polygons(line.contour_count);
    for (size_t i = 0; i < line.contour_count; i++) {
        const point *points = line.points + line.contours[i].first;
        polygons[i].resize(line.contours[i].count);
        for (size_t j = 0; j < polygons[i].size(); j++)
            polygons[i][j] = {std::llrint((points[j].x - g.left) / g.step),
                              std::llrint((points[j].y - g.top) / g.step)};
    }
    return polygons;
}

bool add_from_grid(polyline *out, const Path &polygon, grid g) {
    if (!polyline_reserve(out, polygon.size(), false)) return false;
    point *points = out->points.items + out->points.count;
    auto same = [](point p, point q) { return p.x == q.x && p.y == q.y; };
    point *end = std::transform(polygon.begin(), polygon.end(), points, [g](IntPoint p) {
        return point{float(g.left + double(p.X) * g.step), float(g.top + double(p.Y) * g.step)};
    });
    end = std::unique(points, end, same);
    if (end - points > 1 && same(end[-1], points[0])) end--;
    if (end - points < 3) return true;
    out->points.count += size_t(end - points);
    return polyline_end_polygon(out);
}

struct edge {
    double x, y, dx, dy;

    double length() const {
        return std::sqrt(dx * dx + dy * dy);
    }
    double left() const {
        return std::min(x, x + dx);
    }
};

edge edge_between(IntPoint from, IntPoint to) {
    return {double(from.X), double(from.Y), double(to.X - from.X), double(to.Y - from.Y)};
}

// Whether `b` runs back along `a`, nearer than `gap` all the way that they are side by side.
bool doubles_back(const edge &a, const edge &b, double gap) {
    double run = a.dx * b.dx + a.dy * b.dy;
    if (run >= 0) return false;
    // Places along and beside `a` are in units that save dividing by its length.
    double length = a.length(), start = a.dx * (b.x - a.x) + a.dy * (b.y - a.y);
    double near = std::max(start + run, 0.0), far = std::min(start, length * length);
    double side = a.dx * (b.y - a.y) - a.dy * (b.x - a.x), drift = (a.dx * b.dy - a.dy * b.dx) / run;
    auto is_close = [&](double along) { return std::fabs(side + drift * (along - start)) <= gap * length; };
    return far - near > length && is_close(near) && is_close(far);
}

// A crack or a thin wall has such a pair of edges. Most shapes have none, and this is far quicker than mending.
bool has_thin_part(const Paths &polygons) {
    const double gap = 2 * thinnest + 1;
    std::vector<edge> edges;
    for (const Path &polygon : polygons)
        for (size_t i = 0, previous = polygon.size() - 1; i < polygon.size(); previous = i++)
            edges.push_back(edge_between(polygon[previous], polygon[i]));
    std::sort(edges.begin(), edges.end(), [](const edge &a, const edge &b) { return a.left() < b.left(); });
    for (auto a = edges.begin(); a != edges.end(); ++a) {
        const double right = a->left() + std::fabs(a->dx) + gap, middle = 2 * a->y + a->dy;
        for (auto b = a + 1; b != edges.end() && b->left() <= right; ++b) {
            bool level = std::fabs(2 * b->y + b->dy - middle) <= std::fabs(a->dy) + std::fabs(b->dy) + 2 * gap;
            if (level && doubles_back(*a, *b, gap)) return true;
        }
    }
    return false;
}

double perimeter_of(const Path &polygon) {
    double sum = 0;
    for (size_t i = 0, previous = polygon.size() - 1; i < polygon.size(); previous = i++)
        sum += edge_between(polygon[previous], polygon[i]).length();
    return sum;
}

double perimeter_of(const Paths &polygons) {
    double sum = 0;
    for (const Path &polygon : polygons) sum += perimeter_of(polygon);
    return sum;
}

void drop_slivers(Paths &polygons) {
    ClipperLib::CleanPolygons(polygons, thinnest);
    auto is_sliver = [](const Path &p) { return 2 * std::fabs(ClipperLib::Area(p)) <= thinnest * perimeter_of(p); };
    polygons.erase(std::remove_if(polygons.begin(), polygons.end(), is_sliver), polygons.end());
}

Paths grown(const Paths &polygons, double distance) {
    const double miter_limit = 1000; // keeps sharp corners sharp
    ClipperLib::ClipperOffset offset(miter_limit);
    offset.AddPaths(polygons, ClipperLib::jtMiter, ClipperLib::etClosedPolygon);
    Paths result;
    offset.Execute(result, distance);
    return result;
}

// Growing a shape and shrinking it again closes its cracks; the reverse, with a negative distance, takes away its thin
// walls. Either shows as a drop in the perimeter, without which the shape is spared the rounding.
void mend(Paths &polygons, double distance) {
    const double least_drop = 32 * thinnest * double(polygons.size());
    Paths moved = grown(polygons, distance);
    if (perimeter_of(moved) >= perimeter_of(polygons) - least_drop) return;
    polygons = grown(moved, -distance);
    drop_slivers(polygons);
}

bool combine(polyline *out, polyline_view a, polyline_view b, lilt_path_op op, double tolerance) {
    static const ClipperLib::ClipType types[] = {ClipperLib::ctUnion, ClipperLib::ctIntersection,
                                                 ClipperLib::ctDifference, ClipperLib::ctXor};
    grid g = grid_for(polyline_bounds(a), polyline_bounds(b), tolerance);
    ClipperLib::Clipper clipper;
    bool has_subject = clipper.AddPaths(to_grid(a, g), ClipperLib::ptSubject, true);
    bool has_clip = clipper.AddPaths(to_grid(b, g), ClipperLib::ptClip, true);
    polyline_clear(out);
    if (!has_subject && !has_clip) return true;

    Paths result;
    if (!clipper.Execute(types[op], result, ClipperLib::pftNonZero)) return false;
    drop_slivers(result);
    if (has_thin_part(result)) {
        mend(result, thinnest);
        if (op != LILT_PATH_UNION) mend(result, -thinnest);
    }
    return std::all_of(result.begin(), result.end(), [&](const Path &p) { return add_from_grid(out, p, g); });
}

} // namespace

bool polyline_combine(polyline *out, polyline_view a, polyline_view b, lilt_path_op op, float tolerance) {
    try {
        if (combine(out, a, b, op, tolerance)) return true;
    } catch (const std::exception &) { // out of memory, which is reported below
    }
    polyline_clear(out);
    return false;
}
