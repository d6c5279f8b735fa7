// Recordings that users have made must open in every later release. The files beside this one stand for theirs: never
// make them again. A new format version gets files of its own.
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "motion/motion.h"
#include "style/compound.h"
#include "support/film.h"
#include "support/scratch.h"
#include "support/stage.h"

#define FOLDER SOURCE_FOLDER "/tests/recording"

// Numbers that a batch holds, and that the recording below does not show. New ones go at the end of their lists.
_Static_assert(PROPERTY_GLYPHS == 250 && PROPERTY_SCROLLBAR == 254, "the derived properties keep their numbers");
_Static_assert(CHANGE_FOLDED == 1 && FILTER_SOURCE_ALPHA == 255 && TRANSFER_ENTRIES == 256, "these keep their values");

static void a_recording_of_version_1_still_draws_its_picture(void **state) {
    (void)state;
    enum { TOLERANCE = 24 }; // a better rasteriser may shade an edge a little differently
    lilt_error error;
    film replay = {.document = lilt_document_open(&(lilt_document_desc){.path = FOLDER "/version-1.lilt"}, &error)};
    assert_no_error(replay.document != NULL, &error);
    replay.scene = lilt_document_scene(replay.document);
    film picture = film_open("{'width': 160, 'height': 120, 'root': {'type': 'box',"
                             " 'children': [{'type': 'image', 'src': 'version-1.png'}]}}",
                             (lilt_scene_desc){.folder = FOLDER});
    film_draw(&picture, 0);
    film_draw(&replay, 200);
    assert_in_range(frame_difference(&replay.frame, &picture.frame), 0, TOLERANCE);
    film_close(&picture);
    film_close(&replay);
}

// A string is there too, as the src of the image paint.
static void it_uses_every_command_and_every_kind_of_compound(void **state) {
    (void)state;
    assert_shell(0, "", "lilt dump '" FOLDER "/version-1.lilt' > dump");
    char *dump = (char *)scratch_read("dump").data;
    static const char *const names[] = {
        "SetViewport",   "InsertNode", "MoveNode", "RemoveNode", "SetProperties", "SetLayout",    "SetTimeline",
        "SetTransition", "SetOverlay", "AddImage", "AddGlyph",   "DropResource",  "numbers",      "p.png",
        "origin",        "transform",  "path",     "pathOp",     "gradient",      "image",        "list",
        "filter",        "clip",       "shadow",   "glyphRun",   "rule",          "layeredGlyph", "bitmapGlyph"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (!strstr(dump, names[i])) fail_msg("it has no %s", names[i]);
    json_t *json = json_loads(dump, 0, NULL);
    assert_int_equal(json_integer_value(json_object_get(json, "version")), 1);
    assert_int_equal(json_array_size(json_object_get(json, "records")), 11);
    json_decref(json);
    free(dump);
}

// Each line is "number name", and then "number=keyword" with commas between.
static void properties_and_keywords_keep_their_numbers(void **state) {
    (void)state;
    char *text = (char *)scratch_read(FOLDER "/version-1-numbers.txt").data;
    for (char *rest = text, *line; (line = strsep(&rest, "\n")) && *line;) {
        long property = strtol(strsep(&line, " "), NULL, 10);
        assert_in_range(property, 1, LILT_PROPERTY_COUNT - 1);
        const property_info *info = &property_table[property];
        assert_string_equal(info->name, strsep(&line, " "));
        while (line) {
            long keyword = strtol(strsep(&line, "="), NULL, 10);
            assert_in_range(keyword, 0, info->keyword_count - 1);
            assert_string_equal(info->keywords[keyword], strsep(&line, ","));
        }
    }
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recording_of_version_1_still_draws_its_picture),
        scratch_test(it_uses_every_command_and_every_kind_of_compound),
        cmocka_unit_test(properties_and_keywords_keep_their_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
