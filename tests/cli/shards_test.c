// A frame is a pure function of its time, so a render can be split between processes.
#include "cli/film.h"

static void shards_are_the_bytes_of_one_run(void **state) {
    (void)state;
    assert_shell(0, "", "lilt render " FILM " -o - >whole && test -s whole");
    assert_shell(0, "",
                 "for presenter in thread inline; do"
                 "  for frames in 0:5 5:6 6:17 17:21 21:26 26:; do"
                 "    lilt render " FILM " -o - --frames $frames --presenter $presenter;"
                 "  done | cmp - whole || exit 1;"
                 "done");
}

static void the_frame_rate_does_not_change_a_frame(void **state) {
    (void)state;
    assert_shell(0, "",
                 "for presenter in thread inline; do"
                 "  lilt render " FILM " -o slow%%d.png --fps 10 --presenter $presenter &&"
                 "  lilt render " FILM " -o fast%%d.png --fps 100 --presenter $presenter --no-damage --no-cache &&"
                 "  lilt render " FILM " -o still.png --time 400 --presenter $presenter &&"
                 "  cmp slow4.png still.png || exit 1;"
                 "  for k in 1 2 3 4 5; do cmp slow$k.png fast${k}0.png || exit 1; done;"
                 "done; ! cmp -s slow3.png slow4.png");
}

// The recipe of docs/export.md, at a smaller size. Its frames must be those of the shards, in order and evenly timed.
static void parallel_and_concat_make_one_video(void **state) {
    (void)state;
    assert_shell(
        0, "",
        "cp " FILM " scene.json; export PARALLEL_HOME=$PWD;"
        "seq -w 0 2 | parallel 'k={#}; lilt render scene.json -o part{}.mp4 --frames $((k*12-12)):$((k*12))' &&"
        "printf \"file '%%s'\\n\" part*.mp4 >parts.txt && ffmpeg -v error -f concat -i parts.txt -c copy film.mp4");
    assert_shell(
        0, "60/1,0.600000,36",
        "ffprobe -v error -count_frames -of csv -show_entries stream=avg_frame_rate,duration,nb_read_frames film.mp4");
    assert_shell(0, "",
                 "for part in part*.mp4; do ffmpeg -v error -i $part -f rawvideo -; done >parts &&"
                 "ffmpeg -v error -i film.mp4 -f rawvideo - | cmp - parts");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(shards_are_the_bytes_of_one_run),
        scratch_test(the_frame_rate_does_not_change_a_frame),
        scratch_test(parallel_and_concat_make_one_video),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
