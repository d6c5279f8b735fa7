// Boolean operations, by Clipper. It works on whole numbers, so the operands are put on a grid that is much finer than
// the tolerance and is laid from their own corner, wherever that is.
//
// Edges that were meant to be the same may land a grid step apart. The slivers and cracks between them are too thin to
// fill, but a stroke would trace them, so they are taken out of the result.
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <exception>
#include <iterator>
#include <vector>

#include <clipper.hpp>

extern "C" {
#include "path/combine.h"
#include "path/writer.h"
}

namespace {

using ClipperLib::IntPoint;
using ClipperLib::Path;
using ClipperLib::Paths;

constexpr double thinnest = 2.5;            // grid steps
constexpr size_t most_pairs_per_edge = 512; // about what mending costs

struct grid {
    double left, top, step;
};

double magnitude_of(rect r) {
    return std::max({std::fabs(r.left), std::fabs(r.top), std::fabs(r.right), std::fabs(r.bottom)});
}

grid grid_for(const std::vector<polyline_view> &lines, double tolerance) {
    rect all = RECT_NONE;
    double rounding = tolerance;
    for (polyline_view line : lines) {
        rect bounds = polyline_bounds(line);
        all = rect_union(all, bounds);
        rounding = std::min(rounding, magnitude_of(bounds) * 0x1p-22);
    }
    double step = std::max({rounding, tolerance / 64, magnitude_of(all) * 0x1p-48, 0x1p-149});
    return {all.left, all.top, std::ldexp(1, std::ilogb(step))}; // a power of two keeps round numbers exact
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

// Swaps the axes if fewer edges would then lie across each upright line.
void turn_for_sweep(std::vector<edge> &edges) {
    double left = INFINITY, right = -INFINITY, top = INFINITY, bottom = -INFINITY, across = 0, down = 0;
    for (const edge &e : edges) {
        left = std::min(left, e.x);
        right = std::max(right, e.x);
        top = std::min(top, e.y);
        bottom = std::max(bottom, e.y);
        across += std::fabs(e.dx);
        down += std::fabs(e.dy);
    }
    if (across * (bottom - top) <= down * (right - left)) return;
    for (edge &e : edges) e = {e.y, e.x, e.dy, e.dx};
}

// A crack or a thin wall has such a pair of edges. Most shapes have none, and this is far quicker than mending. Where
// it would not be, it gives up and says that there may be one.
bool has_thin_part(const Paths &polygons) {
    const double gap = 2 * thinnest + 1;
    std::vector<edge> edges;
    for (const Path &polygon : polygons)
        for (size_t i = 0, previous = polygon.size() - 1; i < polygon.size(); previous = i++)
            edges.push_back(edge_between(polygon[previous], polygon[i]));
    turn_for_sweep(edges);
    size_t pairs_left = most_pairs_per_edge * edges.size();
    std::sort(edges.begin(), edges.end(), [](const edge &a, const edge &b) { return a.left() < b.left(); });
    for (auto a = edges.begin(); a != edges.end(); ++a) {
        const double right = a->left() + std::fabs(a->dx) + gap, middle = 2 * a->y + a->dy;
        for (auto b = a + 1; b != edges.end() && b->left() <= right; ++b) {
            bool level = std::fabs(2 * b->y + b->dy - middle) <= std::fabs(a->dy) + std::fabs(b->dy) + 2 * gap;
            if (--pairs_left == 0 || (level && doubles_back(*a, *b, gap))) return true;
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

struct box {
    ClipperLib::cInt left = INT64_MAX, top = INT64_MAX, right = INT64_MIN, bottom = INT64_MIN;

    void include(const Path &polygon) {
        for (IntPoint p : polygon)
            *this = {std::min(left, p.X), std::min(top, p.Y), std::max(right, p.X), std::max(bottom, p.Y)};
    }
    void include(const box &b) {
        *this = {std::min(left, b.left), std::min(top, b.top), std::max(right, b.right), std::max(bottom, b.bottom)};
    }
    bool touches(const box &b) const {
        return left <= b.right && b.left <= right && top <= b.bottom && b.top <= bottom;
    }
};

struct operand {
    Paths polygons;
    box bounds;
    bool is_result = false; // so its polygons do not cross, and holes run the other way round
};

// Moves to `aside` the polygons of a result that the other operand cannot touch.
void set_aside(operand &own, const box &other, Paths &aside) {
    if (!own.is_result) return;
    auto clear = std::partition(own.polygons.begin(), own.polygons.end(), [&](const Path &polygon) {
        box bounds;
        bounds.include(polygon);
        return bounds.touches(other);
    });
    std::move(clear, own.polygons.end(), std::back_inserter(aside));
    own.polygons.erase(clear, own.polygons.end());
}

// Leaves the result in `a`.
bool combine_two(operand &a, operand &b, lilt_path_op op) {
    static const ClipperLib::ClipType types[] = {ClipperLib::ctUnion, ClipperLib::ctIntersection,
                                                 ClipperLib::ctDifference, ClipperLib::ctXor};
    Paths aside, result;
    if (op == LILT_PATH_UNION || op == LILT_PATH_XOR) {
        set_aside(a, b.bounds, aside);
        set_aside(b, a.bounds, aside);
    }
    ClipperLib::Clipper clipper;
    bool has_subject = clipper.AddPaths(a.polygons, ClipperLib::ptSubject, true);
    bool has_clip = clipper.AddPaths(b.polygons, ClipperLib::ptClip, true);
    if ((has_subject || has_clip) && !clipper.Execute(types[op], result, ClipperLib::pftNonZero)) return false;
    std::move(aside.begin(), aside.end(), std::back_inserter(result));
    a.polygons = std::move(result);
    a.bounds.include(b.bounds);
    a.is_result = true;
    b = {};
    return true;
}

using operand_place = std::vector<operand>::iterator;

// Puts the operands that lie to one side of the middle, across the longer way, before those on the other.
void part_by_place(operand_place first, operand_place middle, operand_place end) {
    box all;
    std::for_each(first, end, [&](const operand &o) { all.include(o.bounds); });
    const bool wide = double(all.right) - double(all.left) > double(all.bottom) - double(all.top);
    std::nth_element(first, middle, end, [wide](const operand &a, const operand &b) {
        return wide ? a.bounds.left < b.bounds.left : a.bounds.top < b.bounds.top;
    });
}

// Leaves in the first what folding from the left would, but works by halves, of neighbours: a fold would go over the
// growing result once for each operand. Only a difference depends on the order, and that is its first operand less the
// union of the others.
bool combine_range(operand_place first, operand_place end, lilt_path_op op) {
    if (end - first == 1) return true;
    const bool difference = op == LILT_PATH_DIFFERENCE;
    const auto middle = first + (difference ? 1 : (end - first) / 2);
    if (!difference && end - first > 2) part_by_place(first, middle, end);
    return combine_range(first, middle, op) && combine_range(middle, end, difference ? LILT_PATH_UNION : op) &&
           combine_two(*first, *middle, op);
}

bool combine(polyline *out, const std::vector<polyline_view> &lines, lilt_path_op op, double tolerance) {
    grid g = grid_for(lines, tolerance);
    std::vector<operand> operands(lines.size());
    for (size_t i = 0; i < lines.size(); i++) {
        operands[i].polygons = to_grid(lines[i], g);
        for (const Path &polygon : operands[i].polygons) operands[i].bounds.include(polygon);
    }
    polyline_clear(out);
    if (!combine_range(operands.begin(), operands.end(), op)) return false;

    Paths &result = operands[0].polygons;
    drop_slivers(result);
    if (has_thin_part(result)) {
        mend(result, thinnest);
        if (op != LILT_PATH_UNION) mend(result, -thinnest);
    }
    return std::all_of(result.begin(), result.end(), [&](const Path &p) { return add_from_grid(out, p, g); });
}

} // namespace

bool combine_polylines(polyline *out, const polyline *operands, size_t count, lilt_path_op op, float tolerance) {
    try {
        std::vector<polyline_view> lines(count);
        std::transform(operands, operands + count, lines.begin(), [](const polyline &p) { return polyline_of(&p); });
        if (combine(out, lines, op, tolerance)) return true;
    } catch (const std::exception &) { // out of memory, which is reported below
    }
    polyline_clear(out);
    return false;
}
