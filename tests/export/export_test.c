// Exports of made-up frames, read back by the formats' own decoders.
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <webp/demux.h>

#include <lilt/export.h>

#include "base/array.h"
#include "support/scratch.h"

enum { WIDTH = 33, HEIGHT = 17, PIXELS = WIDTH * HEIGHT, FRAMES = 6 };

static const uint32_t sky = 0xff38bdf8, half_black = 0x80000000;

// The right is translucent, unless all is opaque. Dots move, but not between the last two frames.
static lilt_frame draw(uint32_t *pixels, int number, bool opaque) {
    for (int i = 0; i < PIXELS; i++) pixels[i] = opaque || i % WIDTH < WIDTH / 2 ? sky : half_black;
    int step = number < FRAMES - 1 ? number : FRAMES - 2;
    pixels[(1 + step % 2) * WIDTH + 11 + 3 * step] = step % 2 && !opaque ? 0 : 0xffff0000;
    if (opaque) pixels[PIXELS - 1 - step] = 0xff000000;
    return (lilt_frame){.pixels = pixels, .width = WIDTH, .height = HEIGHT, .stride = sizeof *pixels * WIDTH};
}

static bool try_export(lilt_export_desc desc, lilt_error *error) {
    uint32_t pixels[PIXELS];
    lilt_export *exporter = lilt_export_create(&desc, error);
    bool ok = exporter;
    for (int k = 0; ok && k < FRAMES; k++) {
        lilt_frame frame = draw(pixels, k, desc.opaque);
        ok = lilt_export_add(exporter, &frame, error);
    }
    ok = ok && lilt_export_finish(exporter, error);
    lilt_export_destroy(exporter);
    return ok;
}

static void export_frames(lilt_export_desc desc) {
    lilt_error error;
    if (!try_export(desc, &error)) fail_msg("%s: %s", desc.path, error.message);
}

static void a_name_chooses_the_format(void **state) {
    (void)state;
    static const struct {
        const char *path;
        lilt_export_format format;
    } names[] = {
        {"A.PNG", LILT_EXPORT_PNG},       {"100%.png", LILT_EXPORT_PNG}, {"my%20design.png", LILT_EXPORT_PNG},
        {"%s%n%%d.png", LILT_EXPORT_PNG}, {"%d/a.png", LILT_EXPORT_PNG}, {"%d.png", LILT_EXPORT_PNG_SEQUENCE},
        {"-", LILT_EXPORT_RAW},           {"%04d.mp4", LILT_EXPORT_MP4}, {"%%%04d.png", LILT_EXPORT_PNG_SEQUENCE},
    };
    lilt_export_format format;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_true(lilt_export_format_of(names[i].path, &format, NULL));
        assert_int_equal(format, names[i].format);
    }
    assert_false(lilt_export_format_of("a.jpg", &format, NULL));
    assert_false(lilt_export_format_of("%d-%d.png", &format, NULL));
}

static void a_sequence_is_numbered_from_its_first_frame(void **state) {
    (void)state;
    export_frames((lilt_export_desc){.path = "%s%%%02d.png", .first_frame = 97});
    assert_files("%s%100.png %s%101.png %s%102.png %s%97.png %s%98.png %s%99.png ");
    uint32_t pixels[PIXELS];
    lilt_frame frame = draw(pixels, 3, false);
    assert_true(lilt_frame_save(&frame, "still.png", NULL));
    assert_shell(0, "", "cmp still.png *100.png");
}

static void assert_webp_within(uint32_t quality, bool opaque, double mean_error) {
    export_frames((lilt_export_desc){.path = "a.webp", .quality = quality, .opaque = opaque});
    lilt_bytes file = scratch_read("a.webp");
    WebPAnimDecoder *decoder = WebPAnimDecoderNew(&(WebPData){file.data, file.size}, NULL);
    assert_non_null(decoder);
    for (int k = 0; k < FRAMES; k++) {
        uint32_t pixels[PIXELS];
        uint8_t expected[4 * PIXELS], *actual;
        lilt_frame frame = draw(pixels, k, opaque);
        lilt_frame_copy_rgba(&frame, expected, frame.stride);
        int end = 0, total = 0;
        assert_true(WebPAnimDecoderGetNext(decoder, &actual, &end));
        assert_near(end, (k + 1) * 1000.0 / 60, 0.5);
        for (int i = 0; i < 4 * PIXELS; i++) total += expected[i | 3] || i % 4 == 3 ? abs(actual[i] - expected[i]) : 0;
        assert_near(total / (4.0 * PIXELS), 0, mean_error);
    }
    assert_false(WebPAnimDecoderHasMoreFrames(decoder));
    WebPAnimDecoderDelete(decoder);
    free(file.data);
}

static void a_webp_is_lossless_unless_told_otherwise(void **state) {
    (void)state;
    for (int opaque = 0; opaque < 2; opaque++) {
        assert_webp_within(0, opaque, 0);
        assert_webp_within(80, opaque, 5);
    }
}

static void one_frame_makes_a_still_webp(void **state) {
    (void)state;
    uint32_t pixels[PIXELS];
    uint8_t expected[4 * PIXELS], actual[4 * PIXELS];
    lilt_frame frame = draw(pixels, 0, false);
    lilt_frame_copy_rgba(&frame, expected, frame.stride);
    assert_true(lilt_frame_save(&frame, "a.webp", NULL));
    lilt_bytes file = scratch_read("a.webp");
    assert_non_null(WebPDecodeRGBAInto(file.data, file.size, actual, sizeof actual, (int)frame.stride));
    assert_memory_equal(actual, expected, sizeof actual);
    free(file.data);
}

static void a_webp_has_no_frame_too_short_for_a_browser(void **state) {
    (void)state;
    export_frames((lilt_export_desc){.path = "a.webp", .fps = 120});
    lilt_bytes file = scratch_read("a.webp");
    WebPAnimDecoder *decoder = WebPAnimDecoderNew(&(WebPData){file.data, file.size}, NULL);
    assert_non_null(decoder);
    for (int k = 2, end = 0; k <= FRAMES; k += 2) {
        assert_true(WebPAnimDecoderGetNext(decoder, &(uint8_t *){0}, &end));
        assert_near(end, k * 1000.0 / 120, 0.5);
    }
    assert_false(WebPAnimDecoderHasMoreFrames(decoder));
    WebPAnimDecoderDelete(decoder);
    free(file.data);
}

// Looks at the last row of the last frame. The decoder takes its colour space from the file's tags.
static void assert_video(const char *decoder, const char *name, int width, int height, uint32_t right) {
    assert_shell(
        0, "",
        "ffmpeg -v error %s -i %s -sws_flags accurate_rnd+full_chroma_int -vsync 0 -pix_fmt bgra -f rawvideo -y raw",
        decoder, name);
    lilt_bytes raw = scratch_read("raw");
    assert_int_equal(raw.size, FRAMES * 4 * width * height);
    const uint8_t *row = raw.data + raw.size - 4 * width;
    for (int channel = 0; channel < 4; channel++) {
        assert_near(row[channel], sky >> 8 * channel & 255, 3);
        assert_near(row[4 * (width - 1) + channel], right >> 8 * channel & 255, 3);
    }
    free(raw.data);
}

static void assert_bt709(const char *name) {
    assert_shell(
        0, "tv,bt709,bt709,bt709",
        "ffprobe -v error -of csv -show_entries stream=color_range,color_space,color_transfer,color_primaries %s",
        name);
}

static void an_mp4_has_even_sides_and_the_colours_on_white(void **state) {
    (void)state;
    export_frames((lilt_export_desc){.path = "a.mp4"});
    assert_video("", "a.mp4", WIDTH + 1, HEIGHT + 1, 0xff7f7f7f);
    assert_bt709("a.mp4");
}

static void a_webm_keeps_its_size_and_its_alpha(void **state) {
    (void)state;
    export_frames((lilt_export_desc){.path = "a.webm"});
    assert_video("-c:v libvpx-vp9", "a.webm", WIDTH, HEIGHT, half_black);
    assert_bt709("a.webm");
}

static void a_gif_has_the_colours_on_white_and_no_frame_too_short(void **state) {
    (void)state;
    export_frames((lilt_export_desc){.path = "a.gif", .fps = 10});
    assert_video("", "a.gif", WIDTH, HEIGHT, 0xff7f7f7f);
    export_frames((lilt_export_desc){.path = "a.gif", .fps = 60});
    assert_shell(0, "<2 2 2 2 2 >",
                 "echo \"<$(ffprobe -v error -of csv=p=0 -show_entries packet=duration a.gif | tr '\\n' ' ')>\"");
}

static void any_name_is_only_a_name(void **state) {
    (void)state;
    assert_shell(0, "", "mkdir -- '-i pipe:%%d '");
    export_frames((lilt_export_desc){.path = "-i pipe:%d /$(x) 'é';%d.gif"});
    assert_shell(0, "$(x) 'é';%d.gif", "ls -A -- -i*");
}

static void a_link_and_the_old_mode_survive(void **state) {
    (void)state;
    assert_shell(0, "", "echo old > real && chmod 640 real && ln -s real link.webp && ln -s /dev/null null.webp");
    export_frames((lilt_export_desc){.path = "link.webp"});
    export_frames((lilt_export_desc){.path = "null.webp"});
    assert_shell(0, "640\nRIFF", "test -L link.webp && test -c null.webp && stat -c %%a real && head -c 4 real");
}

static bool cancel_soon(void *calls) {
    return ++*(int *)calls > FRAMES / 2;
}

static void a_failure_leaves_the_folder_as_it_was(void **state) {
    (void)state;
    static const char *const paths[] = {"%d.png", "0.webp", "0.mp4", "0.gif"};
    assert_shell(0, "", "echo old | tee 0.png 0.webp 0.mp4 0.gif && mkdir 5.png");
    lilt_error error;
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        assert_false(
            try_export((lilt_export_desc){.path = paths[i], .cancelled = cancel_soon, .user = &(int){0}}, &error));
        assert_non_null(strstr(error.message, "cancelled"));
    }
    assert_false(try_export((lilt_export_desc){.path = "%d.png"}, &error));
    assert_non_null(strstr(error.message, "5.png is a folder"));
    assert_false(try_export((lilt_export_desc){.path = "0.png"}, &error));
    assert_non_null(strstr(error.message, "one frame"));
    assert_false(try_export((lilt_export_desc){.path = "0.webp", .fps = NAN}, NULL));
    assert_files("0.gif 0.mp4 0.png 0.webp 5.png ");
    assert_shell(0, "old\nold\nold\nold\n", "cat 0.*");
}

static void a_pipe_without_a_reader_is_an_error(void **state) {
    (void)state;
    signal(SIGPIPE, SIG_DFL);
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    close(ends[0]);
    assert_shell(0, "", "ln -s /dev/fd/%d pipe.webp", ends[1]);
    lilt_error error;
    assert_false(try_export((lilt_export_desc){.path = "pipe.webp"}, &error));
    assert_non_null(strstr(error.message, "Broken pipe"));
    close(ends[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_chooses_the_format),
        scratch_test(a_sequence_is_numbered_from_its_first_frame),
        scratch_test(a_webp_is_lossless_unless_told_otherwise),
        scratch_test(one_frame_makes_a_still_webp),
        scratch_test(a_webp_has_no_frame_too_short_for_a_browser),
        scratch_test(an_mp4_has_even_sides_and_the_colours_on_white),
        scratch_test(a_webm_keeps_its_size_and_its_alpha),
        scratch_test(a_gif_has_the_colours_on_white_and_no_frame_too_short),
        scratch_test(any_name_is_only_a_name),
        scratch_test(a_link_and_the_old_mode_survive),
        scratch_test(a_failure_leaves_the_folder_as_it_was),
        scratch_test(a_pipe_without_a_reader_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
