// Keeping, copying and asking about polylines.
#include "path/polyline.h"

#include <string.h>

#include "path/vector.h"
#include "path/writer.h"

void polyline_clear(polyline *line) {
    line->contours.count = line->points.count = line->smooth.count = line->lengths.count = line->scratch.count = 0;
}

void polyline_finish(polyline *line) {
    array_finish(&line->contours);
    array_finish(&line->points);
    array_finish(&line->smooth);
    array_finish(&line->lengths);
    array_finish(&line->scratch);
}

polyline_view polyline_of(const polyline *line) {
    return (polyline_view){.contours = line->contours.items,
                           .points = line->points.items,
                           .smooth = line->smooth.items,
                           .lengths = line->lengths.count ? line->lengths.items : NULL,
                           .contour_count = line->contours.count,
                           .point_count = line->points.count};
}

bool polyline_end_polygon(polyline *line) {
    if (!polyline_reserve(line, 1, false)) return false;
    size_t first = line->smooth.count;
    line->points.items[line->points.count++] = line->points.items[first];
    memset(line->smooth.items + first, 0, line->points.count - first);
    return polyline_end_contour(line, (point){0, 0}, true, false);
}

size_t polyline_packed_size(polyline_view line) {
    size_t each_point = sizeof(point) + sizeof(uint8_t) + (line.lengths ? sizeof(float) : 0);
    return sizeof line + line.contour_count * sizeof(contour) + line.point_count * each_point;
}

static const void *pack_array(char **next, const void *items, size_t size) {
    void *copy = *next;
    if (size) memcpy(copy, items, size);
    *next += size;
    return copy;
}

const polyline_view *polyline_pack(polyline_view line, void *memory) {
    polyline_view *packed = memory;
    char *next = (char *)(packed + 1);
    *packed = line;
    packed->contours = pack_array(&next, line.contours, line.contour_count * sizeof(contour));
    packed->points = pack_array(&next, line.points, line.point_count * sizeof(point));
    if (line.lengths) packed->lengths = pack_array(&next, line.lengths, line.point_count * sizeof(float));
    packed->smooth = pack_array(&next, line.smooth, line.point_count);
    return packed;
}

bool polyline_measure(polyline *line) {
    if (!array_reserve(&line->lengths, line->points.count)) return false;
    line->lengths.count = line->points.count;
    for (size_t i = 0; i < line->contours.count; i++) {
        contour c = line->contours.items[i];
        const point *points = line->points.items + c.first;
        float *lengths = line->lengths.items + c.first;
        double distance = lengths[0] = 0;
        for (uint32_t j = 1; j < c.count; j++) {
            distance += vector_length(vector_of(points[j]) - vector_of(points[j - 1]));
            lengths[j] = (float)distance;
        }
    }
    return true;
}

double polyline_locate(polyline_view line, double distance, lilt_point *at) {
    size_t index = 0;
    while (index + 1 < line.contour_count && distance > contour_length(line, index))
        distance -= contour_length(line, index++);

    size_t low = line.contours[index].first, high = low + line.contours[index].count - 1;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        *(line.lengths[middle] <= distance ? &low : &high) = middle;
    }
    double length = (double)line.lengths[high] - line.lengths[low];
    vector from = vector_of(line.points[low]), step = vector_of(line.points[high]) - from;
    vector found = from + step * (length > 0 ? clamp_double((distance - line.lengths[low]) / length, 0, 1) : 0);
    *at = (lilt_point){found[X], found[Y]};
    return atan2(step[Y], step[X]) / radians(1);
}

rect polyline_bounds(polyline_view line) {
    rect bounds = RECT_NONE;
    for (size_t i = 0; i < line.point_count; i++) bounds = rect_include(bounds, line.points[i]);
    return bounds;
}

bool polyline_contains(polyline_view line, point at, bool even_odd) {
    // Counts the edges to the right of the point. Like a pixel, a shape holds its top and left edges and not the
    // others.
    int winding = 0;
    for (size_t i = 0; i < line.contour_count; i++) {
        const point *points = line.points + line.contours[i].first;
        uint32_t count = line.contours[i].count;
        point from = points[count - 1];
        for (uint32_t j = 0; j < count; from = points[j++]) {
            int downwards = (points[j].y > at.y) - (from.y > at.y);
            if (!downwards) continue;
            double side = cross(vector_of(points[j]) - vector_of(from), vector_of(at) - vector_of(from));
            if (side * downwards > 0) winding += downwards;
        }
    }
    return even_odd ? winding % 2 != 0 : winding != 0;
}
