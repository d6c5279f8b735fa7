// A render that is cut short leaves no partial file and harms no old one.
#include <signal.h>

#include "base/array.h"
#include "cli/film.h"

static const char *const outputs[] = {"f%d.png", "f0.webp", "f0.mp4", "f0.gif"};

static void make_old_files(void) {
    assert_shell(0, "", "echo old | tee f0.png f0.webp f0.mp4 f0.gif");
}

static void assert_only_old_files(void) {
    assert_files("f0.gif f0.mp4 f0.png f0.webp ");
    assert_shell(0, "old\nold\nold\nold\n", "cat f0.*");
}

// A limit on the size of files stands in for a disk that fills up.
static void a_full_disk(void **state) {
    (void)state;
    make_old_files();
    assert_shell(1, "f0.png: ", "ulimit -f 1; lilt render " FILM " --scale 4 -o f0.png");
    for (size_t i = 0; i < COUNT_OF(outputs); i++)
        assert_shell(1, outputs[i], "ulimit -f 1; lilt render " FILM " --scale 2 -o %s", outputs[i]);
    assert_only_old_files();
    assert_shell(1, "No space left", "lilt render " FILM " -o - >/dev/full");
    assert_shell(1, "No space left", "lilt probe " FILM " --times 0 >/dev/full");
}

static void a_closed_pipe(void **state) {
    (void)state;
    assert_shell(0, "Broken pipe\nstatus 1",
                 "(lilt render " FILM " -o - --duration 1e9; echo status $? >&2) | head -c 1 >/dev/null");
}

// Runs `lilt ARGUMENTS` in the foreground, where it can be interrupted, and signals it once `ready` exists.
static void assert_interrupted(const char *environment, const char *output, const char *ready, int signal_number) {
    assert_shell(128 + signal_number, "was not written",
                 "(until ls -d %s >/dev/null 2>&1; do sleep 0.01; kill -0 $$ || exit; done; kill -%d $$) & "
                 "exec env --default-signal %s lilt render " FILM " --duration 1e9 -o %s",
                 ready, signal_number, environment, output);
}

static void an_interruption(void **state) {
    (void)state;
    make_old_files();
    for (size_t i = 0; i < COUNT_OF(outputs); i++)
        assert_interrupted("", outputs[i], ".lilt-*/*", i % 2 ? SIGTERM : SIGINT);
    assert_only_old_files();
}

static void fake_ffmpeg(const char *script) {
    assert_shell(0, "", "mkdir -p bin && printf '#!/bin/sh\\n%%s\\n' '%s' >bin/ffmpeg && chmod +x bin/ffmpeg", script);
}

static void an_ffmpeg_that_is_missing_fails_or_hangs(void **state) {
    (void)state;
    make_old_files();
    assert_shell(1, "apt install ffmpeg", "PATH='" BUILD_FOLDER "'; lilt render " FILM " -o f0.mp4");
    fake_ffmpeg("echo Unknown encoder >&2; exit 3");
    assert_shell(1, "ffmpeg failed with status 3: Unknown encoder", "PATH=bin:$PATH lilt render " FILM " -o f0.mp4");
    fake_ffmpeg("cat >/dev/null");
    assert_shell(1, "ffmpeg wrote nothing", "PATH=bin:$PATH lilt render " FILM " -o f0.gif");
    fake_ffmpeg("touch bin/started; sleep 1000");
    assert_interrupted("PATH=\"bin:$PATH\"", "f0.mp4", "bin/started", SIGINT);
    assert_shell(0, "", "rm -r bin");
    assert_only_old_files();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_full_disk),
        scratch_test(a_closed_pipe),
        scratch_test(an_interruption),
        scratch_test(an_ffmpeg_that_is_missing_fails_or_hangs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
