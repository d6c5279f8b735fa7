// Choosing fonts, and what their glyphs look like. Needs DejaVu Sans and Noto Color Emoji.
#include <malloc.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "support/allocations.h"
#include "support/film.h"
#include "support/scratch.h"
#include "text/block_font.h"
#include "text/font.h"
#include "text/ink.h"

static lilt_font_metrics measure(stage *s, const char *text, lilt_font_desc desc) {
    lilt_font_metrics metrics;
    lilt_error error;
    assert_no_error(lilt_scene_measure_text(s->scene, text, &desc, &metrics, &error), &error);
    return metrics;
}

static double advance(stage *s, const char *text) {
    return measure(s, text, (lilt_font_desc){.family = "DejaVu Sans", .size = 100}).advance;
}

static void measures_unhinted_at_any_size(void **state) {
    (void)state;
    stage s = stage_open((lilt_scene_desc){0});
    const double sizes[] = {0.01, 11, 1e4};
    for (int i = 0; i < 3; i++) {
        lilt_font_desc desc = {.family = "No Such Font, 'DejaVu Sans' , monospace", .size = sizes[i]};
        lilt_font_metrics metrics = measure(&s, "i ", desc);
        assert_near(metrics.advance / sizes[i], (569 + 651) / 2048.0, 1e-6);
        assert_near(metrics.ascent / sizes[i], 1901 / 2048.0, 1e-6);
        assert_near(metrics.descent / sizes[i], 483 / 2048.0, 1e-6);
        assert_near(metrics.x_height / sizes[i], 1120 / 2048.0, 1e-6);
    }
    lilt_font_metrics metrics;
    assert_false(lilt_scene_measure_text(s.scene, "a", &(lilt_font_desc){.size = NAN}, &metrics, NULL));
    assert_false(lilt_scene_measure_text(s.scene, "\xff", &(lilt_font_desc){0}, &metrics, NULL));
    stage_close(&s);
}

static void tries_the_names_of_a_list_in_order(void **state) {
    (void)state;
    const char *const alike[][2] = {{"monospace, DejaVu Sans", "monospace"},
                                    {"No Such Font, monospace", "monospace"},
                                    {"Times,serif", "Times"},
                                    {"\"DejaVu Sans Mono\", DejaVu Sans", "DejaVu Sans Mono"}};
    stage s = stage_open((lilt_scene_desc){0});
    for (size_t i = 0; i < COUNT_OF(alike); i++)
        assert_near(measure(&s, "Will it", (lilt_font_desc){.family = alike[i][0]}).advance,
                    measure(&s, "Will it", (lilt_font_desc){.family = alike[i][1]}).advance, 0);
    stage_close(&s);
}

static void lists_that_select_the_same_fonts_share_a_typeface(void **state) {
    (void)state;
    font_set *fonts = font_set_create();
    const typeface *serif = font_set_choose(fonts, "Missing, serif", 400, false, NULL);
    assert_non_null(serif);
    assert_ptr_equal(font_set_choose(fonts, "'Also Missing' , serif", 400, false, NULL), serif);
    assert_ptr_not_equal(font_set_choose(fonts, "Missing, serif", 700, false, NULL), serif);
    assert_ptr_not_equal(font_set_choose(fonts, "dejavusans, serif", 400, false, NULL)->primary, serif->primary);
    font_set_destroy(fonts);
}

static void an_apostrophe_is_part_of_a_name(void **state) {
    (void)state;
    stage s = stage_open((lilt_scene_desc){0});
    lilt_bytes file = block_font("Ada's Blocks");
    assert_true(lilt_scene_add_font_bytes(s.scene, file.data, file.size, NULL, NULL));
    free(file.data);
    assert_near(measure(&s, "A", (lilt_font_desc){.family = "\"Ada's Blocks\", serif", .size = 10}).advance, 10, 1e-3);
    stage_close(&s);
}

static void added_fonts_are_limited(void **state) {
    (void)state;
    stage s = stage_open((lilt_scene_desc){0});
    lilt_bytes file = block_font("Blocks");
    for (int i = 0; i < LILT_MAX_FONTS; i++)
        assert_true(lilt_scene_add_font_bytes(s.scene, file.data, file.size, NULL, NULL));
    lilt_error error;
    assert_false(lilt_scene_add_font_bytes(s.scene, file.data, file.size, NULL, &error));
    assert_int_equal(error.code, LILT_ERROR_LIMIT);
    free(file.data);
    assert_near(measure(&s, "A", (lilt_font_desc){.family = "Blocks", .size = 10}).advance, 10, 1e-3);
    stage_close(&s);
}

static uint64_t picture_of(const char *text) {
    stage s = text_stage(LILT_CANVAS);
    add_text(&s, s.root, LILT_TEXT, text, LILT_STYLE(lilt_font_size(30)));
    uint64_t hash = frame_hash(0, stage_render(&s));
    stage_close(&s);
    return hash;
}

static void decomposed_letters_draw_as_composed_ones(void **state) {
    (void)state;
    assert_int_equal(picture_of("BA\u0308 A\u0323\u0302"), picture_of("B\u00c4 \u1eac"));
    assert_int_not_equal(picture_of("x\u0308"), picture_of("x"));
}

static void kerns_ligates_and_joins_even_across_spans(void **state) {
    (void)state;
    stage s = text_stage(LILT_CANVAS);
    assert_true(advance(&s, "AV") < advance(&s, "A") + advance(&s, "V") - 1);
    assert_near(advance(&s, "ffi"), advance(&s, "\ufb03"), 1e-3);
    assert_true(advance(&s, "سس") < 2 * advance(&s, "س") - 10);
    assert_near(advance(&s, "AVé"), advance(&s, "AVe"), 1e-3);
    lilt_node text =
        add_text(&s, s.root, LILT_TEXT, "AV س", LILT_STYLE(lilt_font_family("DejaVu Sans"), lilt_font_size(100)));
    add_text(&s, text, LILT_SPAN, "س", LILT_STYLE(lilt_color(0xffff0000)));
    assert_near(metrics_of(&s, text).width, advance(&s, "AV سس"), 1e-3);
    stage_close(&s);
}

static void makes_up_a_missing_bold_and_italic(void **state) {
    (void)state;
    stage s = text_stage(LILT_CANVAS);
    lilt_node text = add_text(&s, s.root, LILT_TEXT, "A", LILT_STYLE(lilt_font_size(100), lilt_y(10)));
    assert_ink(find_ink(&s), 10, 10, 90, 90);
    lilt_node_set(s.scene, text, LILT_STYLE(lilt_font_weight(700)));
    assert_ink(find_ink(&s), 8, 8, 92, 92);
    lilt_node_set(s.scene, text, LILT_STYLE(lilt_font_weight(400), lilt_font_style("italic")));
    assert_ink(find_ink(&s), 10, 10, 110, 90);

    // DejaVu has a bold of its own, whose I is 385 units wide.
    lilt_node_set(s.scene, text,
                  LILT_STYLE(lilt_font_family("DejaVu Sans"), lilt_font_weight(700), lilt_font_style("normal")));
    lilt_node_set_text(s.scene, text, "I");
    assert_near(find_ink(&s).area, 385 * 1493 / 20.48 / 20.48, 15);
    stage_close(&s);
}

static void draws_colour_layers_and_bitmaps(void **state) {
    (void)state;
    stage s = text_stage(LILT_CANVAS);
    lilt_node text = add_text(&s, s.root, LILT_TEXT, "C", LILT_STYLE(lilt_font_size(100), lilt_color(0xff0000ff)));
    assert_int_equal(stage_pixel(&s, 30, 40), BLOCK_FONT_GREEN);
    assert_int_equal(stage_pixel(&s, 70, 40), 0xff0000ff);
    lilt_node_set_text(s.scene, text, "A🟥");
    uint32_t pixel = stage_pixel(&s, 162, 45);
    assert_true(pixel >> 24 == 255 && (pixel >> 16 & 255) > 200 && (pixel & 255) < 100);
    assert_near(metrics_of(&s, text).height, 100, 1e-3);
    assert_near(advance(&s, "👩‍🚀"), advance(&s, "🟥"), 1e-3);
    stage_close(&s);
}

static void added_fonts_win_in_their_own_scene_only(void **state) {
    (void)state;
    stage s = stage_open((lilt_scene_desc){0}), other = stage_open((lilt_scene_desc){0});
    lilt_node text = add_text(&s, s.root, LILT_TEXT, "A", LILT_STYLE(lilt_font_family("Brand")));
    assert_true(metrics_of(&s, text).width < 12);
    lilt_bytes face = block_font("DejaVu Sans");
    FILE *file = fopen("my font.ttf", "wb");
    fwrite(face.data, 1, face.size, file);
    fclose(file);
    lilt_error error;
    assert_no_error(lilt_scene_add_font_bytes(s.scene, face.data, face.size, "Brand", &error), &error);
    free(face.data);
    assert_near(metrics_of(&s, text).width, 14, 1e-3);
    assert_true(advance(&s, "A") < 70);
    assert_no_error(lilt_scene_add_font(s.scene, "my font.ttf", NULL, &error), &error);
    assert_near(advance(&s, "A"), 100, 1e-3);
    assert_true(advance(&other, "A") < 70);

    scratch_write("notes.ttf", "not a font");
    assert_false(lilt_scene_add_font(s.scene, "notes.ttf", NULL, &error));
    assert_non_null(strstr(error.message, "\"notes.ttf\": not a TrueType or OpenType font"));
    stage_close(&s);
    stage_close(&other);
}

// A configuration is about 100 KB, and Pango's threads may still hold the last few.
static void a_scenes_fonts_go_with_it(void **state) {
    (void)state;
    enum { ROUNDS = 40, SLACK_BYTES = 1 << 20 };
    size_t heap = mallinfo2().uordblks;
    for (int round = 0; round < ROUNDS; round++) {
        stage s = text_stage(LILT_BOX);
        assert_int_equal(metrics_of(&s, add_text(&s, s.root, LILT_TEXT, "Aé", (lilt_style){0})).lines, 1);
        stage_close(&s);
    }
    assert_true(mallinfo2().uordblks <= heap + SLACK_BYTES);
}

static void survives_each_failed_allocation(void **state) {
    (void)state;
    stage s = text_stage(LILT_CANVAS);
    add_text(&s, s.root, LILT_TEXT, "B🟦", LILT_STYLE(lilt_y(50)));
    lilt_node text = stage_add(&s, s.root, LILT_TEXT, LILT_STYLE(lilt_width(30), lilt_font_weight(700)));
    add_text(&s, text, LILT_SPAN, "A", LILT_STYLE(lilt_text_decoration("underline")));
    lilt_node_set_text(s.scene, text, "AC é🟥");
    double whole = find_ink(&s).area;
    for (uint64_t failing = 1, reached = 0; !reached; failing++) {
        lilt_node_set_text(s.scene, text, "");
        stage_render(&s);
        uint64_t number = allocation_count() + failing;
        allocation_fail_at(number);
        lilt_node_set_text(s.scene, text, "AC é🟥");
        lilt_error error;
        if (!lilt_scene_render(s.scene, &s.frame, &error)) assert_int_equal(error.code, LILT_ERROR_MEMORY);
        reached = allocation_count() < number;
        allocation_fail_at(0);
    }
    assert_near(find_ink(&s).area, whole, 0);
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(measures_unhinted_at_any_size),
        cmocka_unit_test(tries_the_names_of_a_list_in_order),
        cmocka_unit_test(lists_that_select_the_same_fonts_share_a_typeface),
        cmocka_unit_test(an_apostrophe_is_part_of_a_name),
        cmocka_unit_test(added_fonts_are_limited),
        cmocka_unit_test(decomposed_letters_draw_as_composed_ones),
        cmocka_unit_test(kerns_ligates_and_joins_even_across_spans),
        cmocka_unit_test(makes_up_a_missing_bold_and_italic),
        cmocka_unit_test(draws_colour_layers_and_bitmaps),
        scratch_test(added_fonts_win_in_their_own_scene_only),
        cmocka_unit_test(a_scenes_fonts_go_with_it),
        cmocka_unit_test(survives_each_failed_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
