// Loading shared libraries is most of a short run's time, so the program loads only those that the run needs.
#include "support/scratch.h"

#define LOADED_BY(command) "LD_DEBUG=files " command " 2>&1 | grep -oE 'calling init: .*' | grep -oE '[^/]*$' >loaded"

static void an_icon_loads_no_library_for_text_or_windows(void **state) {
    (void)state;
    scratch_write("icon.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 8'><circle r='4'/></svg>");
    assert_shell(0, "libexpat", LOADED_BY("lilt render icon.svg -o icon.png") " && cat loaded");
    assert_string_equal(shell_run("grep -E 'pango|harfbuzz|fontconfig|glib|xcb|jpeg|webp' loaded").printed, "");
}

static void text_loads_its_libraries(void **state) {
    (void)state;
    scratch_write("word.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 8'><text y='8'>a</text></svg>");
    assert_shell(0, "libharfbuzz", LOADED_BY("lilt render word.svg -o word.png") " && cat loaded");
    assert_files("loaded word.png word.svg ");
}

static void a_library_that_cannot_be_loaded_is_named(void **state) {
    (void)state;
    scratch_write("icon.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 8'/>");
    scratch_write("libexpat.so.1", "");
    assert_shell(127, "libexpat.so.1", "LD_LIBRARY_PATH=. lilt render icon.svg -o icon.png");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(an_icon_loads_no_library_for_text_or_windows),
        scratch_test(text_loads_its_libraries),
        scratch_test(a_library_that_cannot_be_loaded_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
