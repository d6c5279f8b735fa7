// Wrong files: each error has its place and its cause.
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "load/documents.h"

#define STYLE "root.children[0].style."

static const struct {
    const char *text, *place, *cause;
} wrong_files[] = {
    {"", "", "empty"},
    {"[1]", "", "expected an object"},
    {"{'width': 1,\n 'height' 2}", "line 2, column 11", "':' expected"},
    {"{'width': 1, 'width': 2}", "line 1, column 20", "duplicate"},
    {"{'width': 1} x", "line 1, column 14", "end of file"},
    {"\xff\xfe{", "line 1, column 0", "UTF-8"},
    {SCENE_WITH("box", "{'type': 'box'}\n{'type': 'box'}", ""), "line 2, column 1", "']' expected"},
    {SCENE_WITH("box", "{'type': 'box'},\n{'type': box}", ""), "line 2, column 12", "invalid token"},
    {"{'lilt': 2, 'novelty': 1}", "lilt", "version 2"},
    {"{'width': 1, 'root': {'type': 'box'}}", "", "\"height\" is missing"},
    {"{'width': 0, 'height': 1, 'root': {'type': 'box'}}", "width", "above 0"},
    {"{'width': 1, 'height': 1, 'root': 3}", "root", "expected an object"},
    {"{'width': 1, 'height': 1, 'root': {'type': 'circle'}}", "root", "a box, a canvas or an svg"},
    {SCENE_WITH("box", "", ", 'backgrund': 'red'"), "backgrund", "\"background\"?"},
    {SCENE_WITH("box", "", ", 'fonts': ['none.ttf']"), "fonts[0]", "none.ttf"},
    {SCENE_WITH("box", "7", ""), "root.children[0]", "expected an object"},
    {SCENE_WITH("box", "{'type': 'cirle'}", ""), "root.children[0].type", "\"circle\"?"},
    {SCENE_WITH("box", "{'type': 'circle'}", ""), "root.children[0]", "circle"},
    {SCENE_WITH("box", "{'type': 'box', 'childs': []}", ""), "root.children[0].childs", "\"children\"?"},
    {SCENE_WITH("box", "{'type': 'box', 'id': 'root'}", ""), "root.children[0].id", "duplicate id"},
    {SCENE_WITH("box", "{'type': 'box', 'width': 3}", ""), "root.children[0].width", "goes in \"style\""},
    {SCENE_WITH("box", "{'type': 'image', 'src': 'none.png'}", ""), "root.children[0].src", "none.png"},
    {SCENE_WITH("box", "{'type': 'box'}, {'type': 'image', 'src': 'data:,x'}", ""), "root.children[1]", "data:"},
    {SCENE_WITH("box", "{'type': 'svg', 'src': 'data:,x'}", ""), "root.children[0]", "XML"},
    {BOX_STYLED("'opactiy': 1"), STYLE "opactiy", "\"opacity\"?"},
    {BOX_STYLED("'transitions': 1"), STYLE "transitions", "\"transition\"?"},
    {BOX_STYLED("'opacity': true"), STYLE "opacity", "not true"},
    {BOX_STYLED("'backgroundColor': 'gren'"), STYLE "backgroundColor", "gren"},
    {BOX_STYLED("':hovr': {}"), STYLE ":hovr", "\":hover\"?"},
    {BOX_STYLED("':hover': {'width': 3}"), STYLE ":hover.width", "layout"},
    {BOX_STYLED("':hover': {'animation': {}}"), STYLE ":hover.animation", "state block"},
    {BOX_STYLED("'transition': {'opacity': -1}"), STYLE "transition.opacity", "0 or more"},
    {BOX_STYLED("'transition': {'all': {'duration': 1, 'easing': 'easein'}}"), STYLE "transition.all.easing",
     "ease-in"},
    {BOX_STYLED("'transition': {'all': {'duration': 1, 'easing': [2, 0, 1, 1]}}"), STYLE "transition.all.easing[0]",
     "0 to 1"},
    {BOX_STYLED("':hover': {'transition': {'all': {'duration': 1, 'easing': {'steps': 0}}}}"),
     STYLE ":hover.transition.all.easing.steps", "steps"},
    {BOX_STYLED("'transition': {'all': {'easing': {'spring': {'damping': 0}}}}"),
     STYLE "transition.all.easing.spring.damping", "above 0"},
    {BOX_STYLED("'transition': {'all': {'duration': 0, 'easing': {'spring': {}}}}"), STYLE "transition.all.duration",
     "spring"},
    {BOX_STYLED("'animation': {'rotate': {'to': 1}}"), STYLE "animation.rotate.duration", "required"},
    {BOX_STYLED("'animation': {'rotate': {'to': 'red', 'duration': 1}}"), STYLE "animation.rotate.to", "red"},
    {BOX_STYLED("'animation': {'rotate': {'to': 1, 'duration': 1, 'repeat': 0}}"), STYLE "animation.rotate.repeat",
     "above 0"},
    {BOX_STYLED("'animation': {'rotate': {'keyframes': [1], 'duration': 1}}"), STYLE "animation.rotate.keyframes",
     "two or more"},
    {PATH_STYLED("'fill': {'type': 'linear', 'from': [0, 0], 'to': [1], 'stops': ['red', 'blue']}"), STYLE "fill.to",
     "2 numbers"},
    {PATH_STYLED("'fill': {'type': 'sweep', 'center': [0, 0], 'stops': ['red', [1, 'bleu']]}"),
     STYLE "fill.stops[1][1]", "bleu"},
    {PATH_STYLED("'d': {'op': 'xor', 'paths': ['M0 0', {'op': 'onion', 'paths': []}]}"), STYLE "d.paths[1].op",
     "\"union\"?"},
    {PATH_STYLED("'filter': [{'blur': 1, 'flood': 'red'}]"), STYLE "filter[0]", "exactly one"},
    {BOX_STYLED("'animation': {'width': {'to': 9, 'duration': 1}}"), STYLE "animation.width.from", "declared value"},
    {SCENE_WITH("canvas", "{'type': 'rect', 'style': {'width': '50%'}}", ""), STYLE "width", "percentage"},
    {PATH_STYLED("'clip': {'radius': 1}"), STYLE "clip", "either"},
    {SCRIPTED("{'remove': 'a'}"), "script[0]", "\"at\" is missing"},
    {SCRIPTED("{'at': -1, 'remove': 'a'}"), "script[0].at", "0 or more"},
    {SCRIPTED("{'at': 1, 'remov': 'a'}"), "script[0]", "\"remove\"?"},
    {SCRIPTED("{'at': 9e6, 'remove': 'rot'}"), "script[0].remove", "\"root\"?"},
    {SCRIPTED("{'at': 2, 'node': 'a', 'disabled': true}, {'at': 1, 'remove': 'a'}"), "script[0].node", "removed"},
    {SCRIPTED("{'at': 1, 'insert': {'type': 'box', 'id': 'b'}, 'parent': 'a'}"), "script[0].insert.id", "duplicate"},
    {SCRIPTED("{'at': 1, 'move': 'a', 'parent': 'root', 'index': 2}"), "script[0]", "at most 1"},
    {SCRIPTED("{'at': 1, 'move': 'a', 'parent': 'a'}"), "script[0]", ""},
    {SCRIPTED("{'at': 1, 'node': 'a', 'control': 'seek'}"), "script[0]", "\"time\" is missing"},
    {SCRIPTED("{'at': 1, 'pointer': 'down'}"), "script[0]", "\"x\" is missing"},
    {SCRIPTED("{'at': 1, 'insert': {'type': 'image', 'src': 'none.png'}, 'parent': 'a'}"), "script[0].insert.src",
     "none.png"},
};

static void each_error_has_a_place_and_a_cause(void **state) {
    (void)state;
    int misses = 0;
    for (size_t i = 0; i < COUNT_OF(wrong_files); i++) {
        lilt_error error = {0};
        lilt_document *document = try_document(wrong_files[i].text, (lilt_document_desc){0}, &error);
        if (document || strcmp(error.place, wrong_files[i].place) != 0 ||
            !strstr(error.message, wrong_files[i].cause)) {
            print_error("%s\n  gave %s: %s\n", wrong_files[i].text, error.place, error.message);
            misses++;
        }
        lilt_document_destroy(document);
    }
    assert_int_equal(misses, 0);
}

static void note_place(void *places, const lilt_error *error) {
    fprintf(places, "%s ", error->place);
}

static void check_reports_every_error_once(void **state) {
    (void)state;
    scratch_write_json(
        "scene.json",
        SCENE_WITH("box",
                   "{'type': 'bx', 'id': 'a', 'children': [{'type': 'box', 'style': {'wdth': 1}}]},"
                   "{'type': 'box', 'style': {'opacity': 'x', 'flexWrap': 'y', 'transition': -1}}",
                   ", 'duration': 'long', 'script': [{'at': 5, 'remove': 'a'}, {'at': 6, 'remove': 'z'}]"));
    char places[1024] = "";
    FILE *log = fmemopen(places, sizeof places, "w");
    assert_false(lilt_document_check(&(lilt_document_desc){.path = "scene.json"}, note_place, log));
    fclose(log);
    assert_string_equal(places, "duration root.children[0].type root.children[0].children[0].style.wdth "
                                "root.children[1].style.transition root.children[1].style.opacity "
                                "root.children[1].style.flexWrap script[1].remove ");
}

static lilt_result open_nested(int depth, const char *innermost, lilt_error *error) {
    char *text;
    size_t size;
    FILE *file = open_memstream(&text, &size);
    fputs("{'width': 1, 'height': 1, 'root': ", file);
    for (int i = 1; i < depth; i++) fputs("{'children': [", file);
    fputs(innermost, file);
    for (int i = 1; i < depth; i++) fputs("], 'type': 'box'}", file);
    fputs("}", file);
    fclose(file);
    *error = (lilt_error){0};
    lilt_document_destroy(try_document(text, (lilt_document_desc){0}, error));
    free(text);
    return error->code;
}

static void depth_is_limited_and_a_long_path_keeps_its_end(void **state) {
    (void)state;
    lilt_error error;
    assert_int_equal(open_nested(LILT_MAX_DEPTH, "{'type': 'box'}", &error), LILT_OK);
    assert_int_equal(open_nested(100 * LILT_MAX_DEPTH, "{'type': 'box'}", &error), LILT_ERROR_LIMIT);
    assert_int_equal(open_nested(100, "{'type': 'box', 'style': {'wdth': 1}}", &error), LILT_ERROR_INVALID);
    assert_non_null(strstr(error.place, "children[0].style.wdth"));
}

// Cutting a file anywhere must give an error, whichever piece the cut falls in.
static void a_file_that_is_cut_short_is_refused(void **state) {
    (void)state;
    char text[] = SCENE_WITH("box", "{'type': 'box', 'id': 'a\\'', 'children': [{'type': 'box'}]}, /* c */", "");
    for (size_t length = strlen(text); length--;) {
        text[length] = '\0';
        lilt_error error = {0};
        assert_null(try_document(text, (lilt_document_desc){0}, &error));
        assert_int_equal(error.code, LILT_ERROR_INVALID);
    }
}

static void each_left_out_stop_is_judged_by_what_is_committed_with_it(void **state) {
    (void)state;
    char text[] = SCRIPTED("{'at': 1, 'node': 'a', 'style': {'animation': {'top': {'to': 9, 'duration': 1},"
                           "  'left': {'to': 9, 'duration': 1}, 'width': {'from': 9, 'duration': 1}}}},"
                           "{'at': 1, 'node': 'a', 'style': {'left': 0}}");
    for (char *quote; (quote = strchr(text, '\''));) *quote = '"';
    char places[256] = "";
    FILE *log = fmemopen(places, sizeof places, "w");
    assert_false(lilt_document_check(&(lilt_document_desc){.bytes = text, .size = strlen(text)}, note_place, log));
    fclose(log);
    assert_string_equal(places, "script[0].style.animation.top.from script[0].style.animation.width.to ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(each_error_has_a_place_and_a_cause),
        scratch_test(check_reports_every_error_once),
        cmocka_unit_test(depth_is_limited_and_a_long_path_keeps_its_end),
        cmocka_unit_test(a_file_that_is_cut_short_is_refused),
        cmocka_unit_test(each_left_out_stop_is_judged_by_what_is_committed_with_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
