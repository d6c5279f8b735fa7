// Path data: measured, combined, filled, and stroked in a style that the input's size picks.
#include <stdio.h>
#include <stdlib.h>

#include "base/array.h"
#include "harness.h"

static const char *const styles[] = {
    "'fillRule': 'evenodd', 'strokeWidth': 0.5",
    "'strokeWidth': 6, 'strokeLinejoin': 'round', 'strokeLinecap': 'round'",
    "'strokeWidth': 3, 'strokeDasharray': [5, 2], 'strokeLinecap': 'square'",
    "'strokeWidth': 2, 'trimStart': 0.2, 'trimEnd': 0.9, 'trimOffset': 0.3, 'rotate': 20",
    "'shapeRendering': 'crispEdges', 'opacity': 0.5",
};

static void measure(const lilt_path *path) {
    double length, angle;
    lilt_point at;
    if (path && lilt_path_length(path, &length, NULL)) lilt_path_point_at(path, length / 3, &at, &angle, NULL);
}

static void measure_combined(const lilt_path *first, const char *second_text, lilt_path_op op) {
    lilt_path *second = lilt_path_parse(second_text, NULL);
    lilt_path *combined = second ? lilt_path_combine(op, (const lilt_path *[]){first, second}, 2, NULL) : NULL;
    measure(combined);
    lilt_path_destroy(combined);
    lilt_path_destroy(second);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    value_pair values = split_values(data, size);
    lilt_path *path = lilt_path_parse(values.from, &(lilt_error){0});
    if (path) {
        measure(path);
        if (values.to != values.from) measure_combined(path, values.to, (lilt_path_op)(size % (LILT_PATH_XOR + 1)));
        char scene_file[512];
        snprintf(scene_file, sizeof scene_file,
                 "{'width': 48, 'height': 48, 'root': {'type': 'canvas', 'children': ["
                 "  {'type': 'path', 'id': 'subject', 'style': {'stroke': 'red', %s}}]}}",
                 styles[size % COUNT_OF(styles)]);
        play_values(scene_file, (const lilt_property[]){LILT_D, LILT_ALL}, values);
    }
    lilt_path_destroy(path);
    free(values.from);
    return 0;
}
