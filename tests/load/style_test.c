// JSON styles: each form of value draws what its C form draws, and a merge is all or nothing.
#include <stdlib.h>
#include <string.h>

#include "load/documents.h"

#define SQUARE PATH_STYLED("'d': 'M8 4H32V16H8Z', 'fill': '#c84'")

static bool set_json(lilt_document *document, const char *text, lilt_error *error) {
    lilt_scene *scene = lilt_document_scene(document);
    char *json = json_from_quotes(text);
    bool ok = lilt_node_set_json(scene, lilt_scene_find(scene, "a"), json, error);
    free(json);
    return ok;
}

static void assert_same_picture(const char *scene_text, const char *json, lilt_setting setting) {
    lilt_document *documents[] = {open_document(scene_text), open_document(scene_text), open_document(scene_text)};
    lilt_error error;
    if (!set_json(documents[0], json, &error)) fail_msg("%s: %s", error.place, error.message);
    lilt_scene *typed = lilt_document_scene(documents[1]);
    assert_true(lilt_node_set(typed, lilt_scene_find(typed, "a"), LILT_STYLE(setting)));

    lilt_frame frames[3];
    for (int i = 0; i < 3; i++) assert_true(lilt_scene_render(lilt_document_scene(documents[i]), &frames[i], NULL));
    bool same = true, changed = false;
    for (int32_t y = 0; y < frames[0].height; y++) {
        size_t row = y * frames[0].stride / sizeof(uint32_t), bytes = frames[0].width * sizeof(uint32_t);
        same &= memcmp(frames[0].pixels + row, frames[1].pixels + row, bytes) == 0;
        changed |= memcmp(frames[0].pixels + row, frames[2].pixels + row, bytes) != 0;
    }
    for (int i = 0; i < 3; i++) lilt_document_destroy(documents[i]);
    if (!same || !changed) fail_msg("%s %s", json, same ? "changes nothing" : "differs from its C form");
}

static void assert_paint(const char *json, lilt_paint_desc paint) {
    static const lilt_stop stops[] = {{0, 0xffff0000}, {0.25, 0x00000000}, {0.5, 0xff0000ff}, {1, 0xffffffff}};
    char style[512];
    snprintf(style, sizeof style, "{'fill': {'stops': ['red', 'transparent', [0.5, 'blue'], 'white'], %s}}", json);
    paint.stops = stops;
    paint.stop_count = 4;
    assert_same_picture(SQUARE, style, lilt_set(LILT_FILL, lilt_paint(&paint)));
}

static void gradients(void **state) {
    (void)state;
    assert_paint(
        "'type': 'linear', 'from': [0, 0], 'to': [0.5, 0.25], 'units': 'box', 'spread': 'reflect', 'premultiplied': "
        "false",
        (lilt_paint_desc){
            .to = {0.5, 0.25}, .units = LILT_UNITS_BOX, .spread = LILT_SPREAD_REFLECT, .unpremultiplied = true});
    assert_paint("'type': 'radial', 'center': [10, 10], 'radius': 9, 'focus': [8, 9], 'focusRadius': 1, 'transform': "
                 "'scale(2, 1)'",
                 (lilt_paint_desc){.type = LILT_PAINT_RADIAL,
                                   .center = {10, 10},
                                   .radius = 9,
                                   .focus = &(lilt_point){8, 9},
                                   .focus_radius = 1,
                                   .transform = (double[]){2, 0, 0, 1, 0, 0}});
    assert_paint("'type': 'sweep', 'center': [20, 10], 'startAngle': 90",
                 (lilt_paint_desc){.type = LILT_PAINT_SWEEP, .center = {20, 10}, .start_angle = 90, .end_angle = 360});
}

static void assert_filter(const char *json, lilt_filter_desc filter) {
    char style[512];
    snprintf(style, sizeof style, "{'filter': [{'offset': {'dx': 3}}, %s]}", json);
    lilt_filter_desc filters[] = {{.type = LILT_FILTER_OFFSET, .dx = 3}, filter};
    assert_same_picture(SQUARE, style, lilt_filter(lilt_filters(filters, 2)));
}

static void filters(void **state) {
    (void)state;
    assert_filter("{'blur': [1, 2], 'linear': true}", (lilt_filter_desc){.blur_x = 1, .blur_y = 2, .linear = true});
    assert_filter(
        "{'dropShadow': {'dy': 2, 'blur': 1}}",
        (lilt_filter_desc){.type = LILT_FILTER_DROP_SHADOW, .dy = 2, .blur_x = 1, .blur_y = 1, .color = 0xff000000});
    assert_filter("{'colorBlend': {'color': 'blue', 'mode': 'screen'}}",
                  (lilt_filter_desc){.type = LILT_FILTER_COLOR_BLEND, .color = 0xff0000ff, .mode = LILT_BLEND_SCREEN});
    assert_filter(
        "{'flood': 'blue', 'region': [1, 2, 3, 4]}",
        (lilt_filter_desc){.type = LILT_FILTER_FLOOD, .color = 0xff0000ff, .region = &(lilt_rect){1, 2, 3, 4}});
    assert_filter(
        "{'blend': 'xor', 'input': 0, 'backdrop': 'sourceAlpha'}",
        (lilt_filter_desc){
            .type = LILT_FILTER_BLEND, .mode = LILT_BLEND_XOR, .input = 1, .backdrop = LILT_INPUT_SOURCE_ALPHA});
    assert_filter("{'arithmetic': [0, 0.5, 0.25, 0], 'backdrop': 'source'}",
                  (lilt_filter_desc){.type = LILT_FILTER_ARITHMETIC,
                                     .numbers = (double[]){0, 0.5, 0.25, 0},
                                     .backdrop = LILT_INPUT_SOURCE});
    assert_filter("{'erode': [1, 2]}", (lilt_filter_desc){.type = LILT_FILTER_ERODE, .dx = 1, .dy = 2});
    assert_filter("{'dilate': 2}", (lilt_filter_desc){.type = LILT_FILTER_DILATE, .dx = 2, .dy = 2});

    double tables[4 * 256];
    for (int i = 0; i < 4 * 256; i++) tables[i] = (i / 256 == 1 ? 255 - i % 256 : i % 256) / 255.0;
    assert_filter("{'transfer': {'green': [1, 0]}}",
                  (lilt_filter_desc){.type = LILT_FILTER_TRANSFER, .numbers = tables});
}

static void clips_shadows_and_paths(void **state) {
    (void)state;
    lilt_clip_desc clips[] = {{.rect = {10, 0, 20, 15}, .radius = 5}, {.d = "M0 0L40 20H0Z", .difference = true}};
    assert_same_picture(
        SQUARE, "{'clip': [{'rect': [10, 0, 20, 15], 'radius': 5}, {'path': 'M0 0L40 20H0Z', 'op': 'difference'}]}",
        lilt_clip(lilt_clips(clips, 2)));
    assert_same_picture(BOX_STYLED("'height': 12"),
                        "{'boxShadow': {'dx': 1, 'dy': 2, 'blur': 3, 'spread': 1, 'color': 'red', 'inset': true}}",
                        lilt_box_shadow(lilt_shadows(&(lilt_shadow_desc){1, 2, 3, 1, 0xffff0000, true}, 1)));
    assert_same_picture(SQUARE,
                        "{'d': {'op': 'intersect', 'paths': ['M0 0H9V9H0Z', {'op': 'union', 'paths': ['M5 5H20V7H5Z', "
                        "'M5 7H20V20H5Z']}]}}",
                        lilt_d("M5 5H9V9H5Z"));
    assert_same_picture(SQUARE, "{'fill': null}", lilt_set(LILT_FILL, lilt_unset()));
}

static void a_wrong_style_changes_nothing(void **state) {
    (void)state;
    lilt_document *document = open_document(BOX_STYLED("'animation': {'rotate': {'to': 100, 'duration': 100}}"));
    lilt_scene *scene = lilt_document_scene(document);
    lilt_error error;
    assert_false(set_json(document, "{'opacity': 0, 'animation': {'scaleX': {'to': 'big', 'duration': 1}}}", &error));
    assert_string_equal(error.place, "animation.scaleX.to");
    assert_false(set_json(document, "{'opacity': 0, ':hover': {'width': 1}}", NULL));
    assert_false(lilt_node_set_json(scene, 0, "{}", &error));
    assert_int_equal(error.code, LILT_ERROR_HANDLE);
    assert_near(document_number_at(document, 25, "a", LILT_OPACITY), 1, 0);
    assert_near(document_number_at(document, 25, "a", LILT_ROTATE), 25, 1e-4);
    assert_int_equal(lilt_scene_stats(scene).batches, 1);
    lilt_document_destroy(document);
}

static void blocks_are_replaced_whole_and_an_equal_timeline_keeps_its_phase(void **state) {
    (void)state;
    lilt_document *document = open_document(
        BOX_STYLED("'transition': {'opacity': 100}, ':hover': {'scaleY': 2}, 'animation': {"
                   "'rotate': {'to': 100, 'duration': 100, 'key': 1}, 'scaleX': {'to': 9, 'duration': 100}}"));
    lilt_scene *scene = lilt_document_scene(document);
    assert_true(lilt_document_advance(document, 25, NULL));
    assert_true(set_json(document,
                         "{'opacity': 0, 'transition': {'scaleY': 100}, ':hover': null,"
                         " 'animation': {'rotate': {'to': 100, 'duration': 100, 'key': 1.0, 'repeat': 'infinite'}}}",
                         NULL));
    assert_true(lilt_scene_commit(scene, NULL));
    assert_near(document_number_at(document, 50, "a", LILT_ROTATE), 50, 1e-4);
    assert_near(document_number_at(document, 50, "a", LILT_SCALE_X), 1, 0);
    assert_near(document_number_at(document, 50, "a", LILT_OPACITY), 0, 0);
    assert_false(lilt_node_mentions(scene, lilt_scene_find(scene, "a"), LILT_SCALE_Y));
    lilt_document_destroy(document);
}

static void keyframes_without_a_time_share_the_gaps(void **state) {
    (void)state;
    lilt_document *document = open_document(
        BOX_STYLED("'translateX': 8, 'animation': {'rotate': {'duration': 100, 'keyframes': [0, {'value': 7}, {'at': "
                   "0.2, 'value': 3}, 9, 0]},"
                   "'translateX': {'duration': 100, 'keyframes': [{'at': 0, 'value': 1}, {'at': 0, 'value': 4}]}}"));
    assert_near(document_number_at(document, 10, "a", LILT_ROTATE), 7, 1e-4);
    assert_near(document_number_at(document, 50, "a", LILT_TRANSLATE_X), 6, 1e-4);
    assert_near(document_number_at(document, 60, "a", LILT_ROTATE), 9, 1e-4);
    lilt_document_destroy(document);
}

static void a_style_is_tried_as_its_own_node_would_take_it(void **state) {
    (void)state;
    lilt_document *document =
        open_document(SCENE_WITH("box", "{'type': 'image', 'id': 'a', 'style': {'width': 8, 'margin': 'auto'}}", ""));
    lilt_error error;
    assert_false(set_json(document, "{'opacity': 0, 'animation': {'marginTop': {'to': 9, 'duration': 1}}}", &error));
    assert_string_equal(error.place, "animation.marginTop.from");
    assert_false(set_json(document, "{'width': null, 'animation': {'width': {'to': 9, 'duration': 1}}}", NULL));
    assert_false(set_json(document, "{'opacity': 0, ':hover': {'width': 1}}", NULL));
    assert_true(set_json(document, "{'animation': {'width': {'to': 0, 'duration': 100}}}", NULL));
    assert_true(lilt_scene_commit(lilt_document_scene(document), NULL));
    assert_near(document_number_at(document, 50, "a", LILT_WIDTH), 4, 1e-4);
    assert_near(document_number_at(document, 50, "a", LILT_OPACITY), 1, 0);
    lilt_document_destroy(document);
}

static void a_minimum_size_moves_from_its_default(void **state) {
    (void)state;
    lilt_document *document = open_document(BOX_STYLED("'animation': {'minHeight': {'to': 10, 'duration': 100}}"));
    assert_near(document_number_at(document, 50, "a", LILT_MIN_HEIGHT), 5, 1e-4);
    lilt_document_destroy(document);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gradients),
        cmocka_unit_test(filters),
        cmocka_unit_test(clips_shadows_and_paths),
        cmocka_unit_test(a_wrong_style_changes_nothing),
        cmocka_unit_test(blocks_are_replaced_whole_and_an_equal_timeline_keeps_its_phase),
        cmocka_unit_test(keyframes_without_a_time_share_the_gaps),
        cmocka_unit_test(a_style_is_tried_as_its_own_node_would_take_it),
        cmocka_unit_test(a_minimum_size_moves_from_its_default),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
