#include "text/ink.h"

#include <stdlib.h>

#include "base/scalar.h"
#include "text/block_font.h"

stage text_stage(lilt_node_type root_type) {
    stage s = stage_open(
        (lilt_scene_desc){.presenter = LILT_PRESENTER_INLINE, .width = 300, .height = 200, .root_type = root_type});
    lilt_bytes font = block_font("Blocks");
    lilt_error error;
    assert_no_error(lilt_scene_add_font_bytes(s.scene, font.data, font.size, NULL, &error), &error);
    free(font.data);
    assert_true(lilt_node_set(
        s.scene, s.root,
        LILT_STYLE(lilt_font_family("Blocks, DejaVu Sans"), lilt_font_size(10), lilt_align_items("flex-start"))));
    return s;
}

lilt_node add_text(stage *s, lilt_node parent, lilt_node_type type, const char *text, lilt_style style) {
    lilt_node node = stage_add(s, parent, type, style);
    assert_true(lilt_node_set_text(s->scene, node, text));
    return node;
}

lilt_text_metrics metrics_of(stage *s, lilt_node text) {
    stage_commit(s);
    lilt_text_metrics metrics;
    assert_true(lilt_node_text_metrics(s->scene, text, &metrics));
    return metrics;
}

ink find_ink_of(stage *s, uint32_t color, uint32_t mask) {
    const lilt_frame *frame = stage_render(s);
    ink found = {.left = frame->width, .top = frame->height};
    for (int y = 0; y < frame->height; y++)
        for (int x = 0; x < frame->width; x++) {
            uint32_t pixel = frame->pixels[y * frame->stride / sizeof pixel + x];
            double coverage = (pixel ^ color) & mask ? 0 : (pixel >> 24) / 255.0;
            found.area += coverage;
            found.x += coverage * (x + 0.5);
            found.y += coverage * (y + 0.5);
            if (coverage <= 0.5) continue;
            found.left = min_int(found.left, x);
            found.top = min_int(found.top, y);
            found.right = max_int(found.right, x + 1);
            found.bottom = y + 1;
        }
    if (found.area > 0) found.x /= found.area, found.y /= found.area;
    return found;
}

void check_ink(ink found, ink expected, const char *file, int line) {
    check_near(found.left, expected.left, 0, "the ink's left", file, line);
    check_near(found.top, expected.top, 0, "the ink's top", file, line);
    check_near(found.right, expected.right, 0, "the ink's right", file, line);
    check_near(found.bottom, expected.bottom, 0, "the ink's bottom", file, line);
}
