// Transform lists, on a group whose child the input's size picks: each kind of drawing maps coordinates in its own way.
#include <stdio.h>
#include <stdlib.h>

#include "base/array.h"
#include "harness.h"
#include "style/parse.h"

#define TINY_PNG  \
    "data:image/" \
    "png;base64,iVBORw0KGgoAAAANSUhEUgAAAAIAAAACAQAAAABazTCJAAAADElEQVR4nGNoYHAAAAHEAMGYZjUWAAAAAElFTkSuQmCC"
#define SQUARE(style) "'type': 'rect', 'style': {'x': 4, 'y': 4, 'width': 30, 'height': 20, " style "}"

static const char *const children[] = {
    SQUARE(
        "'rx': 5, 'stroke': 'red', 'fill': {'type': 'linear', 'from': [0, 0], 'to': [9, 9], 'stops': ['red', 'tan']}"),
    SQUARE("'fill': {'type': 'radial', 'center': [9, 9], 'radius': 9, 'spread': 'repeat', 'stops': ['red', 'tan']}"),
    SQUARE("'filter': [{'blur': 2}, {'dropShadow': {'dx': 3}}]"),
    SQUARE("'clip': {'rect': [8, 8, 20, 20], 'radius': 4}"),
    SQUARE("'fill': 'red'") ", 'children': [{'type': 'pattern', 'style': {'width': 6, 'height': 6}, 'children': ["
                            "  {'type': 'circle', 'style': {'r': 4}}]}]",
    "'type': 'circle', 'style': {'cx': 20, 'cy': 20, 'r': 12, 'stroke': 'red', 'strokeDasharray': [4, 2]}",
    "'type': 'line', 'style': {'x2': 40, 'y2': 30, 'stroke': 'red', 'strokeLinecap': 'round'}",
    "'type': 'path', 'style': {'d': 'M4 4C40 0 0 40 40 40Z', 'stroke': 'red', 'strokeWidth': 3}",
    "'type': 'text', 'text': 'Lilt', 'style': {'y': 20, 'textDecoration': 'underline'}",
    "'type': 'image', 'style': {'width': 30, 'height': 30}, 'src': '" TINY_PNG "'",
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    value_pair values = split_values(data, size);
    if (transform_parse(values.from, &(matrix){0}, &(lilt_error){0})) {
        char scene_file[1024];
        snprintf(scene_file, sizeof scene_file,
                 "{'width': 48, 'height': 48, 'root': {'type': 'canvas', 'children': ["
                 "  {'type': 'group', 'id': 'subject', 'children': [{%s}]}]}}",
                 children[size % COUNT_OF(children)]);
        play_values(scene_file, (const lilt_property[]){LILT_TRANSFORM, LILT_ALL}, values);
    }
    free(values.from);
    return 0;
}
