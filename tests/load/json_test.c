// The JSON of a scene file: what is decoded, and that what is refused has its line and column.
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "load/documents.h"

static void strings_and_numbers_are_read_as_written(void **state) {
    (void)state;
    lilt_document *document = open_document(SCENE_WITH(
        "box",
        "{'type': 'box', 'id': 'a\\\\', 'style': {'rotate': 100000000000000000000, 'scaleX': -0, 'scaleY': 25E-2}},"
        "{'type': 'box', 'id': '\\\\\\'}]// \\u00e9\\ud83d\\ude00', 'st\\u0079le': {'rotate': 4294967296}}",
        ""));
    assert_true((float)document_number_at(document, 0, "a\\", LILT_ROTATE) == 1e20f);
    assert_true(document_number_at(document, 0, "a\\", LILT_SCALE_X) == 0);
    assert_true(document_number_at(document, 0, "a\\", LILT_SCALE_Y) == 0.25);
    assert_true(document_number_at(document, 0, "\\\"}]// \xc3\xa9\xf0\x9f\x98\x80", LILT_ROTATE) == 4294967296);
    lilt_document_destroy(document);
}

static void a_fault_in_any_node_has_its_line(void **state) {
    (void)state;
    static const struct {
        const char *text, *cause;
    } files[] = {
        {BOX_STYLED("'width': 1, 'gap': 2,\n'width': 3"), "duplicate"},
        {BOX_STYLED("'width': 1,\n'w\\u0069dth': 3"), "duplicate"},
        {BOX_STYLED("\n'fontFamily': 'a\\u0000'"), "\\u0000"},
        {BOX_STYLED("\n'fontFamily': '\\ud83d'"), "Unicode"},
        {BOX_STYLED("\n'fontFamily': '\\ude00'"), "Unicode"},
        {BOX_STYLED("\n'fontFamily': '\xe9'"), "UTF-8"},
        {BOX_STYLED("\n'fontFamily': 'C:\\users'"), "invalid escape"},
        {BOX_STYLED("\n'width': 1e999"), "overflow"},
        {SCRIPTED("{'at': 1,\n'at': 2, 'remove': 'a'}"), "duplicate"},
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        lilt_error error = {0};
        assert_null(try_document(files[i].text, (lilt_document_desc){0}, &error));
        if (strncmp(error.place, "line 2,", strlen("line 2,")) != 0 || !strstr(error.message, files[i].cause))
            fail_msg("%s\n  gave %s: %s", files[i].text, error.place, error.message);
    }
}

static void what_loads_is_never_blamed_for_a_later_fault(void **state) {
    (void)state;
    static const struct {
        const char *text, *place, *cause;
    } files[] = {
        {SCENE_WITH("box", "\n{'type':'text','text':'a\tb'},\n{'type':'box' 'id':'a'}", ""), "line 3, column 18",
         "'}' expected"},
        {SCENE_WITH("box", "{'type':'text','text':'a\tb\nc' 'id':'a'}", ""), "line 2, column 7", "'}' expected"},
        {BOX_STYLED("'width': 010, 'height': 1., 'rotate': -.5,\n'gap' 1"), "line 2, column 7", "':' expected"},
        {BOX_STYLED("'width': 010,\n'gap': 1.2.3"), "line 2, column 11", "'}' expected"},
        {SCENE_WITH("box", "\n{'type':'box},\n{'type':'box'}", ""), "line 2, column 14", "newline"},
        {SCENE_WITH("box", "{'type':'box'}\n{'type':'box'}", ""), "line 2, column 1", "']' expected"},
        {"/* éééééé */ {'é' 1}", "line 1, column 19", "':' expected"},
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        lilt_error error = {0};
        assert_null(try_document(files[i].text, (lilt_document_desc){0}, &error));
        if (strcmp(error.place, files[i].place) != 0 || !strstr(error.message, files[i].cause))
            fail_msg("%s\n  gave %s: %s", files[i].text, error.place, error.message);
    }
}

static void loose_numbers_are_decimal(void **state) {
    (void)state;
    lilt_document *document = open_document(BOX_STYLED("'rotate': 010, /* é */ 'scaleX': 2., 'scaleY': -.5"));
    assert_true(document_number_at(document, 0, "a", LILT_ROTATE) == 10);
    assert_true(document_number_at(document, 0, "a", LILT_SCALE_X) == 2);
    assert_true(document_number_at(document, 0, "a", LILT_SCALE_Y) == -0.5);
    lilt_document_destroy(document);
}

static void a_duplicate_is_found_among_many_keys(void **state) {
    (void)state;
    for (int last = 0; last <= 100; last += 50) {
        char text[2048] = "";
        FILE *file = fmemopen(text, sizeof text, "w");
        fputs("{'width': 1, 'height': 1, 'root': {'type': 'box'}, '$schema': {", file);
        for (int i = 0; i < 100; i++) fprintf(file, "'%d': 0, ", i);
        fprintf(file, "'%d': 0}}", last);
        fclose(file);
        lilt_document *document = try_document(text, (lilt_document_desc){0}, NULL);
        assert_int_equal(document != NULL, last == 100);
        lilt_document_destroy(document);
    }
}

static void lists_without_end_are_refused(void **state) {
    (void)state;
    enum { DEPTH = 100000 };
    char *text = calloc(2 * DEPTH + 1, 1);
    assert_non_null(text);
    memset(text, '[', DEPTH);
    memset(text + DEPTH, ']', DEPTH);
    lilt_error error;
    assert_null(try_document(text, (lilt_document_desc){0}, &error));
    assert_non_null(strstr(error.message, "depth"));
    free(text);
}

#define KEYED(key) "'animation': {'rotate': {'from': 0, 'to': 100, 'duration': 100, 'key': " key "}}"
#define REKEYED(at, key) "{'at': " at ", 'node': 'a', 'style': {" KEYED(key) "}}"

static void a_timeline_starts_again_only_for_another_key(void **state) {
    (void)state;
    lilt_document *document = open_document(
        SCRIPTED(REKEYED("0", "1") "," REKEYED("20", "1.0") "," REKEYED("40", "'1'") "," REKEYED("60", "'1'")));
    assert_float_equal(document_number_at(document, 30, "a", LILT_ROTATE), 30, 1e-3);
    assert_float_equal(document_number_at(document, 70, "a", LILT_ROTATE), 30, 1e-3);
    lilt_document_destroy(document);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(strings_and_numbers_are_read_as_written),
        cmocka_unit_test(a_fault_in_any_node_has_its_line),
        cmocka_unit_test(what_loads_is_never_blamed_for_a_later_fault),
        cmocka_unit_test(loose_numbers_are_decimal),
        cmocka_unit_test(a_duplicate_is_found_among_many_keys),
        cmocka_unit_test(lists_without_end_are_refused),
        cmocka_unit_test(a_timeline_starts_again_only_for_another_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
