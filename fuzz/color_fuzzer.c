// Colours, as a box's background, border and shadow.
#include <stdlib.h>

#include "harness.h"

static const char scene_file[] = "{'width': 48, 'height': 48, 'root': {'type': 'box', 'id': 'subject', 'style': {"
                                 "  'borderWidth': 4, 'borderRadius': 9, 'boxShadow': {'dx': 6, 'inset': true}}}}";

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const lilt_property properties[] = {LILT_BACKGROUND_COLOR, LILT_BORDER_COLOR, LILT_COLOR, LILT_ALL};
    value_pair values = split_values(data, size);
    if (lilt_color_parse(values.from, &(uint32_t){0}, &(lilt_error){0})) play_values(scene_file, properties, values);
    free(values.from);
    return 0;
}
