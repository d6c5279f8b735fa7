// Opening documents, and playing their scripts.
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "load/documents.h"

static void files_as_people_save_them_read_the_same(void **state) {
    (void)state;
    static const char *const texts[] = {
        BOX_STYLED("'opacity': 0.5"),
        "\xef\xbb\xbf" BOX_STYLED("\r\n\t'opacity': 0.5\r\n") "\r\n",
        "// a comment with ' and {\n" BOX_STYLED("/* 'opacity': 1, */ 'opacity': 0.5, // half\r\n") "// end",
        SCENE_WITH("box", "{'type': 'box', 'id': '//,]'}, {'type': 'box', 'id': 'a', 'style': {'opacity': 5e-1},},",
                   ","),
        "{'root': {'children': [{'children': [], 'id': 'a', 'style': {'opacity': 0.5}, 'type': 'box'}], 'type': 'box'},"
        " '$schema': {'root': {}}, 'height': 1, 'width': 1, 'script': null}",
        "{'width': 1, 'height': 1, '\\u0072oot': {'type': 'box', '\\u0063hildren': "
        "[{'type': 'box', 'id': 'a', 'style': {'opacity': 0.5}}]}}",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        lilt_document *document = open_document(texts[i]);
        assert_near(document_number_at(document, 0, "a", LILT_OPACITY), 0.5, 0);
        lilt_document_destroy(document);
    }
}

static void assert_picture(const char *text, lilt_document_desc desc, int width, int height, uint32_t corner) {
    lilt_document *document = try_document(text, desc, NULL);
    assert_non_null(document);
    lilt_frame frame;
    assert_true(lilt_scene_render(lilt_document_scene(document), &frame, NULL));
    assert_int_equal(frame.width, width);
    assert_int_equal(frame.height, height);
    assert_int_equal(frame.pixels[0], corner);
    lilt_document_destroy(document);
}

static void overrides_replace_what_the_file_says(void **state) {
    (void)state;
    const char *scene = SCENE_WITH("box", "", ", 'background': 'red'");
    assert_picture(scene, (lilt_document_desc){0}, 40, 20, 0xffff0000);
    assert_picture(scene, (lilt_document_desc){.background = &(uint32_t){0}}, 40, 20, 0);
    assert_picture(scene, (lilt_document_desc){.scene = {.width = 7, .height = 9, .density = 2}}, 14, 18, 0xffff0000);
    assert_picture(scene, (lilt_document_desc){.scene.height = 10}, 20, 10, 0xffff0000);

    const char *svg =
        "<svg xmlns='http://www.w3.org/2000/svg' width='4' height='2'><path d='M0 0H4V2H0' fill='lime'/></svg>";
    assert_picture(svg, (lilt_document_desc){0}, 4, 2, 0xff00ff00);
    assert_picture(svg, (lilt_document_desc){.scene.width = 64}, 64, 32, 0xff00ff00);
    assert_picture(svg, (lilt_document_desc){.scene = {.width = 64, .height = 64}}, 64, 64, 0);
}

static void assert_duration(const char *text, double duration) {
    lilt_document *document = open_document(text);
    assert_near(lilt_document_duration(document), duration, 1e-9);
    lilt_document_destroy(document);
}

static void the_duration_covers_steps_and_motion(void **state) {
    (void)state;
    assert_duration(BOX_STYLED(""), 0);
    assert_duration(SCENE_WITH("box", "", ", 'duration': 5, 'script': [{'at': 70, 'key': 'a'}]"), 5);
    assert_duration(BOX_STYLED("'animation': {'rotate': {'to': 1, 'duration': 100, 'repeat': 3, 'delay': 5}}"), 305);
    assert_duration(BOX_STYLED("'animation': {'rotate': {'to': 1, 'duration': 800}}"), 800);
    assert_duration(SCRIPTED("{'at': 70, 'key': 'a'}"), 70);
    assert_duration(SCRIPTED("{'at': 70, 'node': 'a', 'style': {'opacity': 0, 'transition': 200}}"), 270);
}

static void a_step_takes_effect_at_its_own_time(void **state) {
    (void)state;
    lilt_document *document =
        open_document(SCRIPTED("{'at': 500, 'node': 'a', 'style': {'rotate': 1, 'transition': null}},"
                               "{'at': 500, 'node': 'a', 'style': {'rotate': 2}},"
                               "{'at': 10.5, 'node': 'a', 'style': {'rotate': 100, 'transition': {'all': {'duration': "
                               "100, 'easing': 'linear'}}}}"));
    assert_near(lilt_document_next_step(document), 10.5, 0);
    assert_near(document_number_at(document, 60, "a", LILT_ROTATE), 49.5, 1e-4);
    assert_near(document_number_at(document, 499.999, "a", LILT_ROTATE), 100, 0);
    assert_near(document_number_at(document, 500, "a", LILT_ROTATE), 2, 0);
    assert_true(isinf(lilt_document_next_step(document)));
    assert_false(lilt_document_advance(document, 499, NULL));
    assert_false(lilt_document_advance(document, NAN, NULL));
    lilt_document_destroy(document);
}

static void assert_order_at(lilt_document *document, double time, const char *ids) {
    assert_true(lilt_document_advance(document, time, NULL));
    const lilt_scene *scene = lilt_document_scene(document);
    lilt_node node = lilt_node_first_child(scene, lilt_scene_root(scene));
    for (; *ids; ids++, node = lilt_node_next_sibling(scene, node)) assert_int_equal(*lilt_node_id(scene, node), *ids);
    assert_int_equal(node, 0);
}

static void an_index_is_the_final_position(void **state) {
    (void)state;
    lilt_document *document =
        open_document(SCRIPTED("{'at': 1, 'insert': {'type': 'box', 'id': 'c'}, 'parent': 'root', 'index': 1},"
                               "{'at': 2, 'move': 'a', 'parent': 'root', 'index': 1},"
                               "{'at': 3, 'move': 'b', 'parent': 'root', 'index': 0},"
                               "{'at': 4, 'remove': 'c'},"
                               "{'at': 4, 'insert': {'type': 'box', 'id': 'c'}, 'parent': 'root'}"));
    assert_order_at(document, 1, "acb");
    assert_order_at(document, 2, "cab");
    assert_order_at(document, 3, "bca");
    assert_order_at(document, 4, "bac");
    lilt_document_destroy(document);
}

static void note_end(lilt_scene *scene, lilt_event *event, void *time) {
    if (event->type == LILT_EVENT_ANIMATION_END) *(double *)time = lilt_scene_now(scene);
}

static void an_event_is_sent_when_it_is_due(void **state) {
    (void)state;
    double time = 0;
    lilt_document *document =
        try_document(BOX_STYLED("'animation': {'rotate': {'to': 1, 'duration': 80, 'repeat': 1}}"),
                     (lilt_document_desc){.observer = note_end, .user = &time}, NULL);
    assert_true(lilt_document_advance(document, 1e9, NULL));
    assert_near(time, 80, 0);
    lilt_document_destroy(document);
}

static void a_live_script_counts_from_the_opening(void **state) {
    (void)state;
    lilt_document *document = try_document(SCRIPTED("{'at': 0, 'remove': 'a'}, {'at': 1e9, 'remove': 'b'}"),
                                           (lilt_document_desc){.live = true}, NULL);
    double start = lilt_document_next_step(document);
    assert_order_at(document, lilt_scene_now(lilt_document_scene(document)), "b");
    assert_near(lilt_document_next_step(document), start + 1e9, 0);
    lilt_document_destroy(document);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(files_as_people_save_them_read_the_same),
        cmocka_unit_test(overrides_replace_what_the_file_says),
        cmocka_unit_test(the_duration_covers_steps_and_motion),
        cmocka_unit_test(a_step_takes_effect_at_its_own_time),
        cmocka_unit_test(an_index_is_the_final_position),
        cmocka_unit_test(an_event_is_sent_when_it_is_due),
        cmocka_unit_test(a_live_script_counts_from_the_opening),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
