// fontVariantNumeric. Needs Inter, whose 1 is narrower than its 0 unless asked otherwise.
#include "text/ink.h"

static void tabular_digits_share_a_width_and_the_choice_inherits(void **state) {
    (void)state;
    stage s = text_stage(LILT_CANVAS);
    lilt_node ones = add_text(&s, s.root, LILT_TEXT, "1111", LILT_STYLE(lilt_font_family("Inter")));
    lilt_node zeros = add_text(&s, s.root, LILT_TEXT, "0000", LILT_STYLE(lilt_font_family("Inter")));
    assert_true(metrics_of(&s, ones).width < metrics_of(&s, zeros).width - 1);
    lilt_node_set(s.scene, s.root, LILT_STYLE(lilt_font_variant_numeric("tabular-nums")));
    assert_near(metrics_of(&s, ones).width, metrics_of(&s, zeros).width, 1e-3);
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(tabular_digits_share_a_width_and_the_choice_inherits)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
