// The manual page and the completions, in the programs that read them.
#include "support/scratch.h"

#define MADE "'" BUILD_FOLDER "/packaging/'"

static void the_manual_page_has_every_option_of_the_help(void **state) {
    (void)state;
    assert_string_equal(shell_run("groff -man -Tascii -ww -P-cbou " MADE "lilt.1 >page").printed, "");
    assert_shell(0, "--no-cache",
                 "for command in render play check probe bench dump; do lilt help $command; done | "
                 "grep -oE -e '--[a-z-]+' | sort -u | while read -r name; do grep -e $name page || exit 1; done");
}

// Prints the words offered for the last of these, and what else bash is told to offer.
static shell_result complete_in_bash(const char *words) {
    return shell_run(
        "bash -c 'source \"$0\"; compopt() { printf \"<%%s>\" $2; }; COMP_WORDS=(\"$@\"); COMP_CWORD=$(($# - 1)); "
        "_lilt; printf %%s \"${COMPREPLY[*]}\"' " MADE "lilt.bash lilt %s",
        words);
}

static void bash_completes_commands_options_and_values(void **state) {
    (void)state;
    assert_string_equal(complete_in_bash("p").printed, "play probe");
    assert_string_equal(complete_in_bash("help r").printed, "render");
    assert_string_equal(complete_in_bash("render --ti").printed, "--time");
    assert_string_equal(complete_in_bash("probe a.json --ti").printed, "--times");
    assert_string_equal(complete_in_bash("play --backend ''").printed, "cpu gl");
    assert_string_equal(complete_in_bash("play --backend =").printed, "cpu gl");
    assert_string_equal(complete_in_bash("play --backend = g").printed, "gl");
    assert_string_equal(complete_in_bash("render ''").printed, "<default>");
    assert_string_equal(complete_in_bash("render -o ''").printed, "<default>");
    assert_string_equal(complete_in_bash("render --root ''").printed, "<dirnames>");
    assert_string_equal(complete_in_bash("render --fps ''").printed, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_manual_page_has_every_option_of_the_help),
        scratch_test(bash_completes_commands_options_and_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
