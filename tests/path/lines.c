#include "path/lines.h"

#include "path/vector.h"

path_builder parsed_path(const char *d) {
    path_builder path = {0};
    lilt_error error;
    if (!path_parse(&path, d, &error)) fail_msg("%s: %s", d, error.message);
    assert_true(path_is_valid(path_of(&path)));
    return path;
}

polyline flattened_path(const char *d, flatten_options options) {
    path_builder path = parsed_path(d);
    polyline line = {0};
    assert_true(polyline_flatten(&line, path_of(&path), options));
    assert_well_formed(polyline_of(&line), false);
    path_finish(&path);
    return line;
}

path_builder random_path(dice *d, double size) {
    path_builder path = {0};
    for (int i = 0, count = 2 + dice_index(d, 4); i < count; i++) {
        point p[3];
        for (int j = 0; j < 3; j++) {
            p[j].x = (float)dice_between(d, -size, size);
            p[j].y = (float)dice_between(d, -size, size);
        }
        switch (i == 0 ? -1 : dice_index(d, 4)) {
        case -1: path_move(&path, p[0]); break;
        case 0: path_line(&path, p[0]); break;
        case 1: path_quad(&path, p[0], p[1]); break;
        case 2: path_cubic(&path, p[0], p[1], p[2]); break;
        default: {
            uint32_t bits = dice_bits(d);
            path_arc(&path, size / 3 + fabsf(p[1].x), size / 3 + fabsf(p[1].y), bits % 360, bits >> 30 & 1, bits >> 31,
                     p[0]);
        }
        }
    }
    if (dice_chance(d, 0.5)) path_close(&path);
    return path;
}

double signed_area(polyline_view line) {
    double twice = 0;
    for (size_t i = 0; i < line.contour_count; i++) {
        const point *p = line.points + line.contours[i].first;
        for (uint32_t j = 2; j < line.contours[i].count; j++)
            twice += cross(vector_of(p[j - 1]) - vector_of(p[0]), vector_of(p[j]) - vector_of(p[0]));
    }
    return twice / 2;
}

double total_length(polyline_view line) {
    double sum = 0;
    for (size_t i = 0; i < line.contour_count; i++) {
        const point *p = line.points + line.contours[i].first;
        for (uint32_t j = 1; j < line.contours[i].count; j++)
            sum += vector_length(vector_of(p[j]) - vector_of(p[j - 1]));
    }
    return sum;
}

double distance_to_line(polyline_view line, point at) {
    double least = INFINITY;
    for (size_t i = 0; i < line.contour_count; i++) {
        const point *p = line.points + line.contours[i].first;
        for (uint32_t j = 0; j < line.contours[i].count; j++) {
            vector step = vector_of(p[j ? j - 1 : 0]) - vector_of(p[j]), away = vector_of(at) - vector_of(p[j]);
            away -= step * clamp_double(dot(away, step) / dot(step, step), 0, 1);
            least = min_double(dot(away, away), least);
        }
    }
    return sqrt(least);
}

void assert_well_formed(polyline_view line, bool may_repeat) {
    size_t used = 0;
    bool sound = true;
    for (size_t i = 0; i < line.contour_count; i++) {
        contour c = line.contours[i];
        assert_true(c.first == used && c.count > 0);
        used += c.count;
        if (c.closed) assert_true(point_equal(line.points[c.first], line.points[used - 1]));
        if (line.lengths) assert_true(line.lengths[c.first] == 0);
        for (size_t j = c.first; j < used; j++) {
            sound = sound && isfinite(line.points[j].x) && isfinite(line.points[j].y);
            if (j == c.first) continue;
            sound = sound && (may_repeat || !point_equal(line.points[j], line.points[j - 1]));
            sound = sound && (!line.lengths || line.lengths[j] >= line.lengths[j - 1]);
        }
    }
    assert_true(sound);
    assert_int_equal(used, line.point_count);
}
