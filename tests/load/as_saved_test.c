// Scene files and SVG files as people save and type them: each draws as the clean one does, or its error names the
// cause.
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <lilt/lilt.h>

#include "base/hash.h"
#include "support/scratch.h"
#include "support/stage.h"

static const char scene_file[] =
    "{\n'width': 40.5, 'height': 30,\n'root': {'type': 'canvas', 'children': [\n"
    "{'type': 'path', 'id': 'café', 'style': {'d': 'M1.5 2.25H30.1234567890123456789V25.5Z', 'opacity': 0.75,\n"
    "'fill': 'rgb(10.5 200 30 / 0.5)', 'stroke': 'teal', 'strokeLinejoin': 'round', 'transform': "
    "'skewX(2.5deg)'}}\n]}}\n";

static const char svg_file[] =
    "<svg width='40.5' height='30'>\n<style>\n.café { fill: rgb(10.5 200 30 / 0.5) }\n</style>\n"
    "<path class='café' d='M1.5 2.25H30.1234567890123456789\nV25.5Z' opacity='0.75'\n"
    "stroke='teal' stroke-linejoin='round' transform='skewX(2.5)'/>\n</svg>\n";

static uint64_t picture_of(const char *path) {
    lilt_error error;
    lilt_frame frame = {0};
    lilt_document *document = lilt_document_open(&(lilt_document_desc){.path = path, .scene.threads = 1}, &error);
    assert_no_error(document && lilt_scene_render(lilt_document_scene(document), &frame, &error), &error);
    uint64_t hash = 0;
    for (int y = 0; y < frame.height; y++)
        hash = hash_bytes(hash, (const char *)frame.pixels + y * frame.stride, frame.width * sizeof *frame.pixels);
    lilt_document_destroy(document);
    return hash;
}

static void write_clean_files(void) {
    scratch_write_json("clean.json", scene_file);
    scratch_write("clean.svg", svg_file);
}

// Saves a clean file again through a shell command.
static const char *save_as(const char *name, const char *clean, const char *command) {
    assert_shell(0, "", "(%s) < %s > '%s' && ! cmp -s %s '%s'", command, clean, name, clean, name);
    return name;
}

static void check_same(const char *name, const char *clean, const char *command) {
    assert_int_equal(picture_of(save_as(name, clean, command)), picture_of(clean));
}

static void check_named(const char *name, const char *clean, const char *command, const char *cause) {
    assert_shell(1, cause, "lilt check '%s'", save_as(name, clean, command));
}

static void both_kinds_of_file(void **state) {
    (void)state;
    write_clean_files();
    static const char *const names[][2] = {{"Größe 図.JSON", "clean.json"}, {"Größe 図.SVG", "clean.svg"}};
    for (size_t i = 0; i < 2; i++) {
        const char *name = names[i][0], *clean = names[i][1];
        check_same(name, clean, "printf '\\357\\273\\277'; cat");
        check_same(name, clean, "sed 's/$/\\r/'");
        check_same(name, clean, "tr '\\n' '\\r'");
        check_same(name, clean, "echo; sed 's/^/\\t/; s/$/  /; s/teal/ teal /; s/round/round /'");
        check_same(name, clean, "sed 's/teal/Teal/; s/round/ROUND/; s/rgb/RGB/'");
        check_named(name, clean, "iconv -f UTF-8 -t CP1252", "UTF-8");
    }
}

static void scene_files(void **state) {
    (void)state;
    write_clean_files();
    check_same("a.json", "clean.json", "echo '// A comment'; sed 's|30,|30, /* another */|'");
    check_same("a.json", "clean.json", "sed 's/^]}}/,],},}/'");
    check_named("a.json", "clean.json", "iconv -f UTF-8 -t UTF-16", "UTF-8");
    check_named("a.json", "clean.json", "sed s/width/Width/", "did you mean \"width\"");
    check_named("a.json", "clean.json", "sed s/0.75/0,75/", "line 4");
}

static void svg_files(void **state) {
    (void)state;
    write_clean_files();
    check_same("a.svg", "clean.svg", "iconv -f UTF-8 -t UTF-16");
    check_named("no extension", "clean.svg", "iconv -f UTF-8 -t UTF-16", "UTF-8");
    check_same("a.svg", "clean.svg", "printf '\\376\\377'; iconv -f UTF-8 -t UTF-16BE");
    check_same("a.svg", "clean.svg", "echo '<?xml version=\"1.0\" encoding=\"cp1252\"?>'; iconv -f UTF-8 -t CP1252");

    scratch_write("composed.svg",
                  "<svg width='200' height='60'><path id='p' d='M0 50L200 30'/>"
                  "<text font-size='30' font-family='DejaVu Sans'><textPath href='#p'>TëVâYö</textPath></text></svg>");
    check_same("a.svg", "composed.svg", "sed 's/ë/e\u0308/; s/â/a\u0302/; s/ö/o\u0308/'");
}

static void a_locale_with_a_decimal_comma(void **state) {
    (void)state;
    write_clean_files();
    uint64_t scene_picture = picture_of("clean.json"), svg_picture = picture_of("clean.svg");
    scratch_write("comma.txt", "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \".\"\ngrouping 3\nEND LC_NUMERIC\n");
    shell_run("localedef -c -i comma.txt ./comma"); // which complains of the categories that are left out
    setenv("LOCPATH", *state, true);
    assert_non_null(setlocale(LC_NUMERIC, "comma"));
    assert_string_equal(localeconv()->decimal_point, ",");
    assert_int_equal(picture_of("clean.json"), scene_picture);
    assert_int_equal(picture_of("clean.svg"), svg_picture);
    setlocale(LC_NUMERIC, "C");
}

// As in Pashto, whose decimal point takes two bytes.
static void a_locale_with_a_long_decimal_point(void **state) {
    write_clean_files();
    uint64_t picture = picture_of("clean.json");
    scratch_write("long.txt",
                  "LC_NUMERIC\ndecimal_point \"<U066B>\"\nthousands_sep \"\"\ngrouping -1\nEND LC_NUMERIC\n");
    shell_run("localedef -c -f UTF-8 -i long.txt ./long");
    setenv("LOCPATH", *state, true);
    assert_non_null(setlocale(LC_NUMERIC, "long"));
    assert_int_equal(picture_of("clean.json"), picture);
    check_named("a.json", "clean.json", "sed 's/0.75/0.75 1/'", "expected near '1'");
    assert_string_equal(localeconv()->decimal_point, "\xd9\xab");
    setlocale(LC_NUMERIC, "C");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(both_kinds_of_file),
        scratch_test(scene_files),
        scratch_test(svg_files),
        scratch_test(a_locale_with_a_decimal_comma),
        scratch_test(a_locale_with_a_long_decimal_point),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
