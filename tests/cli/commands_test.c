// The program as a user runs it: its commands, messages and exit statuses.
#include "base/array.h"
#include "cli/film.h"

static void bad_usage_exits_with_2_and_says_why(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"", "Commands:"},
        {"rendr a.json", "did you mean \"render\"?"},
        {"render -o a.png", "needs an input"},
        {"render a.json", "needs an output"},
        {"render a.json b.json -o a.png", "one input"},
        {"render a.json -o a.jpg", "unknown format"},
        {"render a.json -o a.png --scael 2", "did you mean \"--scale\"?"},
        {"render a.json -o a.png --time", "needs a value"},
        {"render a.json -o a.png --time nan", "milliseconds"},
        {"render a.json -o a.png --scale=1,5", "not \"1,5\""},
        {"render a.json -o a.png --size 10", "1920x1080"},
        {"render a.json -o a.png --size 1x1 --width 2", "not both"},
        {"render a.json -o a.png --frames 0:2", "f%04d.png"},
        {"render a.json -o - --frames 2:2", "A below B"},
        {"probe a.json", "needs --times"},
        {"probe a.json --times 1,,2", "commas"},
        {"bench a.json --frames 0", "above 0"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) assert_shell(2, cases[i][1], "lilt %s", cases[i][0]);
    assert_files("");
}

static void help_lists_each_commands_own_options(void **state) {
    (void)state;
    assert_shell(0, "probe", "lilt --help");
    assert_shell(0, "--frames A:B", "lilt render --help");
    assert_shell(0, "--frames N", "lilt help bench");
    assert_shell(1, "cannot write", "lilt --help >/dev/full");
}

static void bad_input_exits_with_1_before_any_output(void **state) {
    (void)state;
    scratch_write_json("late.json", "{'width': 8, 'height': 8, 'root': {'type': 'box', 'id': 'card'},"
                                    " 'script': [{'at': 5000, 'node': 'crad', 'disabled': true}]}");
    assert_shell(1, "late.json: script[0].node: unknown id \"crad\"; did you mean \"card\"?",
                 "lilt render late.json -o - >raw");
    assert_shell(1, "", "test -s raw");
    assert_shell(1, "none.json: cannot open it: No such file", "lilt render none.json -o a.png");
    assert_shell(1, "standard input: line 2", "echo '{' | lilt render - -o a.png");
    assert_shell(1, "no folder none/", "lilt render " FILM " -o none/a.png");
    assert_shell(1, "16384", "lilt render " FILM " -o a.png --width 20000");
    assert_shell(0, "2", "lilt check late.json " FILM " none.json 2>&1 | wc -l");
    assert_shell(1, "", "lilt check late.json " FILM);
    assert_shell(0, "<>", "said=$(lilt check " FILM " 2>&1) && echo \"<$said>\"");
    assert_files("late.json raw ");
}

static void files_are_found_beside_the_input_and_only_under_the_root(void **state) {
    (void)state;
    assert_shell(0, "", "mkdir scenes && lilt render " FILM " -o scenes/in.png && cp scenes/in.png out.png");
    scratch_write_json(
        "scenes/in.json",
        "{'width': 8, 'height': 8, 'root': {'type': 'box', 'children': [{'type': 'image', 'src': 'in.png'}]}}");
    assert_shell(0, "",
                 "lilt render scenes/in.json -o a.png && sed 's|in.png|../out.png|' scenes/in.json >scenes/out.json");
    assert_shell(1, "../out.png", "lilt render scenes/out.json -o b.png");
    assert_shell(0, "", "lilt render scenes/out.json -o b.png --root . && cmp a.png b.png");
    assert_shell(1, "in.png", "echo broken >scenes/in.png; lilt check scenes/in.json");
}

static void the_length_follows_the_duration_and_the_rate(void **state) {
    (void)state;
    static const struct {
        const char *options;
        int frames;
    } cases[] = {{"", 36},
                 {"--fps 29.97", 18},
                 {"--duration 100", 6},
                 {"--duration 0", 1},
                 {"--frames 30:", 6},
                 {"--frames 30:40", 10},
                 {"--time 9", 1}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_shell(0, "", "test $(lilt render - -o - --size 3x2 %s <" FILM " | wc -c) = %d", cases[i].options,
                     cases[i].frames * 3 * 2 * 4);
}

static void probe_prints_a_line_for_each_time(void **state) {
    (void)state;
    shell_result result = shell_run("lilt probe " FILM " --times 110,40");
    check_shell(result, 0, "{\"time\":40,\"nodes\":{\"root\":{", __FILE__, __LINE__);
    check_shell(result, 0,
                "\"card\":{\"opacity\":0.5,\"width\":30,\"height\":30,\"backgroundColor\":[56,189,248,1],"
                "\"borderRadius\":6,\"layout\":[8,8,30,30]}",
                __FILE__, __LINE__);
    check_shell(result, 0, "\"hit\":null}\n{\"time\":110,", __FILE__, __LINE__);
    check_shell(result, 0, "{\"type\":\"animationend\",\"node\":\"card\",\"property\":\"opacity\",\"time\":80}",
                __FILE__, __LINE__);
    check_shell(result, 0, "\"hit\":\"card\"}\n", __FILE__, __LINE__);
}

static void bench_draws_the_frames_that_render_does(void **state) {
    (void)state;
    assert_shell(0, "{\"frames\":7,", "lilt bench " FILM " --frames 7 --save-last last.png");
    assert_shell(0, "\"render_frames\":1,",
                 "lilt render " FILM " --time 100 -o still.png --stats && cmp last.png still.png");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(bad_usage_exits_with_2_and_says_why),
        scratch_test(help_lists_each_commands_own_options),
        scratch_test(bad_input_exits_with_1_before_any_output),
        scratch_test(files_are_found_beside_the_input_and_only_under_the_root),
        scratch_test(the_length_follows_the_duration_and_the_rate),
        scratch_test(probe_prints_a_line_for_each_time),
        scratch_test(bench_draws_the_frames_that_render_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
