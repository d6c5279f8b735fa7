// Sizes and counts at their limits and just past them, as files give them. Those that take gigabytes are left out.
#include <stdio.h>
#include <string.h>

#include "limits/nest.h"
#include "support/scratch.h"
#include "wire/recording.h"

static void check_longest(nest document, int count, const char *words) {
    assert_drawn(draw_nest(document, count));
    assert_past_limit(draw_nest(document, count + 1), words);
}

static void a_side_of_the_surface(void **state) {
    (void)state;
    static const char *const forms[] = {"{\"width\": %d, \"height\": 1, \"root\": {\"type\": \"box\"}}",
                                        "<svg width='1' height='%d'/>"};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        char text[128];
        assert_drawn(draw_bytes(text, snprintf(text, sizeof text, forms[i], LILT_MAX_SURFACE_SIDE)));
        assert_past_limit(draw_bytes(text, snprintf(text, sizeof text, forms[i], LILT_MAX_SURFACE_SIDE + 1)), "16384");
    }
}

#define RECT_START CANVAS_START "{'type': 'rect', 'style': {'width': 9, 'height': 9, "

static void lists_in_a_scene_file(void **state) {
    (void)state;
    check_longest((nest){RECT_START "'filter': [", "{'blur': 1},", .end = "]}}" CANVAS_END}, LILT_MAX_FILTERS,
                  "LILT_MAX_FILTERS");
    check_longest((nest){RECT_START "'clip': [", "{'path': 'M0 0H9V9Z'},", .end = "]}}" CANVAS_END}, LILT_MAX_CLIPS,
                  "LILT_MAX_CLIPS");
    check_longest((nest){RECT_START "}, 'children': [", "{'type': 'mask'},", .end = "]}" CANVAS_END}, LILT_MAX_MASKS,
                  "8 masks");
    nest points = {CANVAS_START "{'type': 'polygon', 'style': {'points': [", "0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,",
                   .end = "]}}" CANVAS_END};
    assert_past_limit(draw_nest(points, LILT_MAX_JSON_VALUES / 16), "LILT_MAX_JSON_VALUES");
}

static void an_svg_that_measures_one_path_over_and_over(void **state) {
    (void)state;
    // Long thin curves, which are paid for as any others are, and are quick to measure.
    nest document = {
        "<svg><path id='p' d='M0 0Q0 0 9 0Q9 0 0 0Q0 0 9 0Q9 0 0 0Q0 0 9 0Q9 0 0 0Q0 0 9 0Q9 0 0 0'/><text>",
        "<textPath href='#p'>a</textPath>", .end = "</text></svg>"};
    assert_drawn(draw_nest(document, 100));
    assert_past_limit(draw_nest(document, 12000), "multiply the document");
}

// Recordings that Lilt would never write: one batch, with a root canvas and then `count` nodes.
typedef struct {
    double width;
    int count;
    lilt_node_type type;
    bool nested;
    uint32_t first_id;
} forgery;

static void add_dot(batch_writer *writer, uint32_t id, uint32_t parent) {
    value radius = {VALUE_NUMBER, .property = LILT_R, .number = 5};
    batch_writer_add(writer, &(command){COMMAND_INSERT_NODE, id, .as.place = {.type = LILT_CIRCLE, .parent = parent}});
    batch_writer_add(writer, &(command){COMMAND_SET_PROPERTIES, id, .as.properties = {&radius, 1}});
}

static lilt_error draw_forgery(forgery f) {
    batch_writer *writer = batch_writer_create();
    batch_writer_add(writer, &(command){COMMAND_SET_VIEWPORT, .as.viewport = {f.width, 1, .density = 1}});
    batch_writer_add(writer, &(command){COMMAND_INSERT_NODE, 1, .as.place.type = LILT_CANVAS});
    batch_writer_add(writer, &(command){COMMAND_SET_LAYOUT, 1, .as.layout = {.width = 1, .height = 1}});
    for (uint32_t id = f.first_id; id < f.first_id + f.count; id++) {
        uint32_t parent = f.nested && id > f.first_id ? id - 1 : 1;
        batch_writer_add(writer, &(command){COMMAND_INSERT_NODE, id, .as.place = {.type = f.type, .parent = parent}});
        if (f.type == LILT_MASK) add_dot(writer, id + f.count, id);
    }
    add_dot(writer, LILT_MAX_NODES - 1, 1);
    batch b;
    assert_true(batch_writer_finish(writer, (batch_header){0}, &b, NULL));
    recorder *r = recorder_create("a.lilt", NULL);
    recorder_add_reset(r);
    recorder_add_batch(r, b);
    assert_true(recorder_close(r, 1, NULL));
    free(b.memory);
    batch_writer_destroy(writer);
    lilt_bytes bytes = scratch_read("a.lilt");
    lilt_error result = draw_bytes(bytes.data, bytes.size);
    free(bytes.data);
    return result;
}

static void forged_recordings(void **state) {
    (void)state;
    assert_drawn(draw_forgery((forgery){.width = LILT_MAX_SURFACE_SIDE}));
    assert_past_limit(draw_forgery((forgery){.width = LILT_MAX_SURFACE_SIDE + 1}), "LILT_MAX_SURFACE_SIDE");
    assert_drawn(draw_forgery((forgery){1, 1, LILT_GROUP, .first_id = LILT_MAX_NODES}));
    assert_past_limit(draw_forgery((forgery){1, 1, LILT_GROUP, .first_id = INT32_MAX}), "LILT_MAX_NODES");
    assert_drawn(draw_forgery((forgery){1, LILT_MAX_DEPTH - 1, LILT_GROUP, true, 2}));
    assert_non_null(strstr(draw_forgery((forgery){1, 100000, LILT_GROUP, true, 2}).message, "too deep"));
    assert_drawn(draw_forgery((forgery){1, LILT_MAX_MASKS, LILT_MASK, false, 2}));
    assert_past_limit(draw_forgery((forgery){1, 30000, LILT_MASK, false, 2}), "LILT_MAX_OFFSCREEN_DEPTH");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_side_of_the_surface),
        cmocka_unit_test(lists_in_a_scene_file),
        cmocka_unit_test(an_svg_that_measures_one_path_over_and_over),
        scratch_test(forged_recordings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
