// Lines, alignment and spans, in the block font at 10 pixels: each letter is 10 wide, with ink from 1 to 9.
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "support/film.h"
#include "text/ink.h"

static const uint32_t red = 0xffff0000;
#define PLAIN ((lilt_style){0})

static ink red_ink(stage *s) {
    return find_ink_of(s, red, 0x00800000);
}

static uint64_t shaped(const stage *s) {
    return lilt_scene_stats(s->scene).shaped_paragraphs;
}

static void breaks_lines_as_css_does(void **state) {
    (void)state;
    static const struct {
        const char *text;
        double room, width;
        uint32_t lines;
    } cases[] = {
        {"AA AA AA", 80, 80, 1},
        {"AA AA AA", 79, 50, 2},
        {"AA    AA", 30, 20, 2},
        {"AAAAAA A", 30, 60, 2},
        {"AA ", 100, 30, 1},
        {"AA    ", 30, 20, 1},
        {" A", 100, 20, 1},
        {"A\nAA\r\n\nA", 100, 20, 4},
        {"A\n", 100, 10, 1},
        {"A\u2028A", 100, 10, 2},
        {"", 100, 0, 0},
        {"A\tA", 200, 90, 1},
        {"AA\u00adAA", 100, 40, 1},
        {"AA\u200bAA", 30, 20, 2},
        {"A\001A", 100, 20, 1},
        {"\ufeffAA", 100, 20, 1},
        {"AAAAAAAAA AAAAAAA\tAA", 100, 100, 2},
    };
    stage s = text_stage(LILT_CANVAS);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        lilt_node text = add_text(&s, s.root, LILT_TEXT, cases[i].text, LILT_STYLE(lilt_width(cases[i].room)));
        lilt_text_metrics metrics = metrics_of(&s, text);
        if (metrics.lines != cases[i].lines || fabs(metrics.width - cases[i].width) > 1e-3)
            fail_msg("\"%s\" has %u lines and is %g wide", cases[i].text, metrics.lines, metrics.width);
        assert_near(metrics.height, 10 * cases[i].lines, 1e-3);
    }
    stage_close(&s);
}

static void a_soft_hyphen_shows_at_a_break(void **state) {
    (void)state;
    stage s = text_stage(LILT_CANVAS);
    lilt_node text = add_text(&s, s.root, LILT_TEXT, "AA\u00adAA", LILT_STYLE(lilt_width(30)));
    lilt_text_metrics metrics = metrics_of(&s, text);
    assert_int_equal(metrics.lines, 2);
    assert_near(metrics.width, 23.6, 0.1); // DejaVu's hyphen
    stage_close(&s);
}

static void aligns_within_a_width_or_about_x(void **state) {
    (void)state;
    static const struct {
        const char *align, *direction;
        int within, about;
    } cases[] = {{"start", "ltr", 100, 100}, {"start", "rtl", 180, 100}, {"end", "ltr", 180, 80},
                 {"end", "rtl", 100, 100},   {"left", "rtl", 100, 100},  {"right", "rtl", 180, 80},
                 {"center", "ltr", 140, 90}, {"start", "auto", 100, 100}};
    stage s = text_stage(LILT_CANVAS);
    lilt_node text = add_text(&s, s.root, LILT_TEXT, "AA", LILT_STYLE(lilt_x(100), lilt_y(20)));
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        lilt_node_set(s.scene, text,
                      LILT_STYLE(lilt_text_align(cases[i].align), lilt_direction(cases[i].direction), lilt_width(100)));
        assert_ink(find_ink(&s), cases[i].within + 1, 20, cases[i].within + 19, 28);
        lilt_node_set(s.scene, text, LILT_STYLE(lilt_set(LILT_WIDTH, lilt_unset())));
        assert_ink(find_ink(&s), cases[i].about + 1, 20, cases[i].about + 19, 28);
    }
    stage_close(&s);
}

static void line_height_is_split_evenly_and_spans_share_a_baseline(void **state) {
    (void)state;
    stage s = text_stage(LILT_BOX);
    lilt_node text = add_text(&s, s.root, LILT_TEXT, "A\nA", LILT_STYLE(lilt_line_height(2), lilt_padding(4)));
    assert_ink(find_ink(&s), 5, 9, 13, 37);
    add_text(&s, text, LILT_SPAN, "A", LILT_STYLE(lilt_font_size(30), lilt_color(red)));
    assert_ink(red_ink(&s), 17, 39, 41, 63);
    assert_int_equal(find_ink_of(&s, 0, 0x00800000).bottom, 63);
    lilt_text_metrics metrics = metrics_of(&s, text);
    assert_near(metrics.height, 80, 1e-3);
    assert_near(metrics.baseline, 13, 1e-3);
    stage_close(&s);
}

static void cuts_short_with_an_ellipsis(void **state) {
    (void)state;
    stage s = text_stage(LILT_BOX);
    lilt_node text = add_text(&s, s.root, LILT_TEXT, "AAAA AAAA AAAA", LILT_STYLE(lilt_width(45), lilt_max_lines(2)));
    assert_ink(find_ink(&s), 1, 0, 39, 18);
    assert_near(find_ink(&s).area, 8 * 64, 1);
    // DejaVu's ellipsis is one em wide, and has little ink.
    lilt_node_set(s.scene, text, LILT_STYLE(lilt_text_overflow("ellipsis")));
    assert_near(find_ink(&s).area, 7 * 64 + 4, 2);
    lilt_node_set(s.scene, text, LILT_STYLE(lilt_text_wrap("nowrap")));
    assert_near(find_ink(&s).area, 3 * 64 + 4, 2);
    lilt_node_set(s.scene, text, LILT_STYLE(lilt_width(140)));
    assert_near(find_ink(&s).area, 12 * 64, 1);
    assert_int_equal(shaped(&s), 1);
    stage_close(&s);
}

static void spaces_letters_and_draws_rules(void **state) {
    (void)state;
    stage s = text_stage(LILT_CANVAS);
    lilt_node text = add_text(&s, s.root, LILT_TEXT, "AA", LILT_STYLE(lilt_font_size(40), lilt_letter_spacing(5)));
    assert_near(metrics_of(&s, text).width, 90, 1e-3);
    lilt_node span = add_text(&s, text, LILT_SPAN, " ", LILT_STYLE(lilt_text_decoration("underline"), lilt_color(red)));
    assert_ink(red_ink(&s), 90, 36, 135, 38);
    lilt_node_set(s.scene, span, LILT_STYLE(lilt_text_decoration("none")));
    lilt_node_set(s.scene, text, LILT_STYLE(lilt_text_decoration("underline")));
    assert_ink(find_ink(&s), 0, 0, 135, 38);
    assert_near(red_ink(&s).area, 0, 0);
    lilt_node_set(s.scene, text, LILT_STYLE(lilt_text_decoration("line-through")));
    assert_ink(find_ink(&s), 0, 0, 135, 32);
    stage_close(&s);
}

static void orders_mixed_directions(void **state) {
    (void)state;
    stage s = text_stage(LILT_CANVAS);
    lilt_node text = add_text(&s, s.root, LILT_TEXT, "שלום ", LILT_STYLE(lilt_width(200)));
    add_text(&s, text, LILT_SPAN, "עולם", LILT_STYLE(lilt_color(red)));
    assert_true(red_ink(&s).right < 25 && find_ink(&s).right > 45); // the second word is to the left of the first
    lilt_node_set(s.scene, text, LILT_STYLE(lilt_direction("auto")));
    assert_true(red_ink(&s).left > 140 && red_ink(&s).right < 175 && find_ink(&s).right > 195);
    lilt_node_set_text(s.scene, text, "AA ");
    assert_true(red_ink(&s).left >= 30 && red_ink(&s).right < 55);
    lilt_node_set_text(s.scene, text, "\342\201\250AA\342\201\251 "); // in an isolate, it has no say
    assert_true(red_ink(&s).left > 140);
    stage_close(&s);
}

static lilt_text_metrics metrics_of_repeated(stage *s, const char *piece, int count, double width) {
    char *text = calloc(strlen(piece) * count + 1, 1), *end = text;
    assert_non_null(text);
    for (int i = 0; i < count; i++) end = stpcpy(end, piece);
    lilt_node node = add_text(s, s->root, LILT_TEXT, text, LILT_STYLE(lilt_width(width)));
    free(text);
    return metrics_of(s, node);
}

static void a_long_text_breaks_as_its_parts_do(void **state) {
    (void)state;
    stage s = text_stage(LILT_CANVAS);
    assert_int_equal(metrics_of_repeated(&s, "AA (A) ", 1500, 1).lines, 3000);
    assert_int_equal(metrics_of_repeated(&s, "ภาษา", 2000, 1).lines, 2000);
    assert_int_equal(metrics_of_repeated(&s, "A", 5000, 1).lines, 1);
    assert_int_equal(metrics_of_repeated(&s, "\u0301", 5000, 1).lines, 1);
    stage_close(&s);
}

static void shapes_only_when_words_or_fonts_change(void **state) {
    (void)state;
    stage s = text_stage(LILT_BOX);
    lilt_node box = stage_add(&s, s.root, LILT_BOX, LILT_STYLE(lilt_width(100)));
    lilt_node text = add_text(&s, box, LILT_TEXT, "AA AA ", PLAIN), span = add_text(&s, text, LILT_SPAN, "AA", PLAIN);
    add_text(&s, box, LILT_TEXT, "A", LILT_STYLE(lilt_font_size(12)));
    assert_int_equal(metrics_of(&s, text).lines, 1);
    lilt_node_set(s.scene, box, LILT_STYLE(lilt_width(25), lilt_color(red)));
    lilt_node_set(s.scene, span, LILT_STYLE(lilt_color(0xff0000ff)));
    lilt_node_set(s.scene, text, LILT_STYLE(lilt_text_align("center"), lilt_line_height(2)));
    lilt_node_set_text(s.scene, span, "AA");
    assert_int_equal(metrics_of(&s, text).lines, 3);
    lilt_node_move(s.scene, text, s.root, 0);
    assert_int_equal(metrics_of(&s, text).lines, 1);
    assert_int_equal(shaped(&s), 2);

    lilt_node_set(s.scene, s.root, LILT_STYLE(lilt_font_size(20)));
    assert_near(metrics_of(&s, text).width, 160, 1e-3);
    assert_int_equal(shaped(&s), 3);
    lilt_node_destroy(s.scene, span);
    assert_true(lilt_scene_deadline(s.scene) < INFINITY);
    assert_near(metrics_of(&s, text).width, 120, 1e-3);
    stage_close(&s);
}

static void follows_moves_and_motion_above_it(void **state) {
    (void)state;
    stage s = text_stage(LILT_BOX);
    lilt_node canvas =
        stage_add(&s, s.root, LILT_CANVAS, LILT_STYLE(lilt_width(200), lilt_height(100), lilt_font_size(20)));
    lilt_node text = add_text(&s, canvas, LILT_TEXT, "A", PLAIN);
    assert_ink(find_ink(&s), 2, 0, 18, 16);
    lilt_node_move(s.scene, text, s.root, 0);
    assert_ink(find_ink(&s), 1, 100, 9, 108);
    lilt_node_transition(s.scene, s.root, LILT_FONT_SIZE, &(lilt_transition){.duration = 100});
    lilt_node_set(s.scene, s.root, LILT_STYLE(lilt_font_size(50)));
    stage_commit(&s);
    stage_advance(&s, 30);
    assert_near(metrics_of(&s, text).width, stage_number(&s, s.root, LILT_FONT_SIZE), 1e-3);
    stage_advance(&s, 100);
    assert_ink(find_ink(&s), 5, 100, 45, 140);
    lilt_node_move(s.scene, text, lilt_node_create(s.scene, LILT_BOX, 0), 0);
    assert_near(find_ink(&s).area, 0, 0);
    lilt_node_move(s.scene, text, canvas, 0);
    assert_ink(find_ink(&s), 2, 0, 18, 16);
    stage_close(&s);
}

static void moves_without_jitter(void **state) {
    (void)state;
    stage s = text_stage(LILT_CANVAS);
    lilt_node text =
        add_text(&s, s.root, LILT_TEXT, "Smooth label",
                 LILT_STYLE(lilt_font_family("DejaVu Sans"), lilt_font_size(14), lilt_transform_origin("0 0")));
    ink first = find_ink(&s);
    for (int step = 1; step <= 20; step++) {
        double shift = 0.1 * step, scale = 1 + shift / first.x;
        lilt_node_set(s.scene, text, LILT_STYLE(lilt_translate_x(shift), lilt_translate_y(shift), lilt_scale_x(1)));
        ink moved = find_ink(&s);
        assert_near(moved.x - first.x, shift, 0.15);
        assert_near(moved.y - first.y, shift, 0.15);
        assert_near(moved.area / first.area, 1, 0.02);
        lilt_node_set(s.scene, text, LILT_STYLE(lilt_translate_x(0), lilt_scale_x(scale)));
        assert_near(find_ink(&s).x - first.x, shift, 0.15);
    }
    stage_close(&s);
}

static void refuses_bad_text_and_keeps_the_old(void **state) {
    (void)state;
    stage s = text_stage(LILT_BOX);
    lilt_node text = add_text(&s, s.root, LILT_TEXT, "AA", PLAIN);
    assert_false(lilt_node_set_text(s.scene, text, "caf\xe9"));
    assert_refused(&s, LILT_ERROR_INVALID, "not UTF-8: byte 0xe9 at offset 3");
    char *endless = calloc(LILT_MAX_TEXT_BYTES + 2, 1);
    assert_false(lilt_node_set_text(s.scene, text, memset(endless, 'A', LILT_MAX_TEXT_BYTES + 1)));
    assert_refused(&s, LILT_ERROR_LIMIT, "LILT_MAX_TEXT_BYTES");
    free(endless);
    assert_near(metrics_of(&s, text).width, 20, 1e-3);
    stage_close(&s);
}

static void set_random_words(stage *s, lilt_node node, dice *d) {
    static const char *const pieces[] = {"AB", " ",  " ",  "fi", "שלום",   "سلام",   "12", "e\u0301",
                                         "😀",  "\n", "\t", "-",  "\u00ad", "\u202e", "中"};
    char text[128], *end = text;
    *end = '\0';
    for (int count = dice_index(d, 12); count > 0; count--) end = stpcpy(end, pieces[dice_index(d, COUNT_OF(pieces))]);
    assert_true(lilt_node_set_text(s->scene, node, text));
}

// Glyphs come and go and their ids are used again, which must never show.
static void edited_text_draws_as_new_text_does(void **state) {
    (void)state;
    stage edited = text_stage(LILT_BOX), fresh = text_stage(LILT_BOX);
    lilt_node texts[] = {stage_add(&edited, edited.root, LILT_TEXT, PLAIN), 0};
    for (uint64_t seed = 0; seed < 150; seed++) {
        texts[1] = stage_add(&fresh, fresh.root, LILT_TEXT, PLAIN);
        for (int side = 0; side < 2; side++) {
            stage *s = side ? &fresh : &edited;
            dice d = {seed};
            set_random_words(s, texts[side], &d);
            lilt_node_destroy(s->scene, lilt_node_first_child(s->scene, texts[side]));
            set_random_words(
                s, stage_add(s, texts[side], LILT_SPAN, LILT_STYLE(lilt_font_size(dice_index(&d, 3) * 10))), &d);
            lilt_node_set(s->scene, texts[side],
                          LILT_STYLE(lilt_max_width(dice_index(&d, 200)), lilt_max_lines(dice_index(&d, 4)),
                                     lilt_letter_spacing(dice_index(&d, 3) - 1),
                                     lilt_direction(seed % 2 ? "auto" : "rtl"),
                                     lilt_text_overflow(dice_chance(&d, 0.5) ? "ellipsis" : "clip")));
            stage_render(s);
        }
        assert_int_equal(frame_difference(&edited.frame, &fresh.frame), 0);
        lilt_node_destroy(fresh.scene, texts[1]);
        stage_commit(&fresh);
    }
    stage_close(&edited);
    stage_close(&fresh);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(breaks_lines_as_css_does),
        cmocka_unit_test(a_soft_hyphen_shows_at_a_break),
        cmocka_unit_test(aligns_within_a_width_or_about_x),
        cmocka_unit_test(line_height_is_split_evenly_and_spans_share_a_baseline),
        cmocka_unit_test(cuts_short_with_an_ellipsis),
        cmocka_unit_test(spaces_letters_and_draws_rules),
        cmocka_unit_test(orders_mixed_directions),
        cmocka_unit_test(a_long_text_breaks_as_its_parts_do),
        cmocka_unit_test(shapes_only_when_words_or_fonts_change),
        cmocka_unit_test(follows_moves_and_motion_above_it),
        cmocka_unit_test(moves_without_jitter),
        cmocka_unit_test(refuses_bad_text_and_keeps_the_old),
        cmocka_unit_test(edited_text_draws_as_new_text_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
