// An opaque fill under an opaque stroke is drawn in one pass, which must look like the two that it stands for.
#include <stdio.h>

#include "support/film.h"
#include "support/random_value.h"

// A fill that is a hair short of opaque is drawn on its own.
static film draw_polygon(uint64_t seed, double fill_opacity, int scale) {
    char json[1024];
    dice numbers = {seed};
    value_writer w = {fmemopen(json, sizeof json, "w"), &numbers, {seed}};
    assert_non_null(w.out);
    fprintf(w.out, "{'width':%d,'height':%d,'background':'white','root':{'type':'canvas','children':[", 100 * scale,
            100 * scale);
    fprintf(w.out, "{'type':'polygon','style':{'transform':'scale(%d)','fill':'red','stroke':'blue',", scale);
    fprintf(w.out, "'fillOpacity':%g,'strokeWidth':", fill_opacity);
    write_number(&w, 2, 12);
    fputs(",'strokeLinejoin':", w.out);
    write_keyword(&w, "miter round");
    fputs(",'points':", w.out);
    write_points(&w);
    fputs("}}]}}", w.out);
    assert_int_equal(fclose(w.out), 0);
    film f = film_open(json, (lilt_scene_desc){.threads = 1});
    film_draw(&f, 0);
    return f;
}

static void one_pass_matches_two_on_polygons_that_cross_themselves(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 200; seed++) {
        int scale = seed % 5 ? 1 : 6;
        film one = draw_polygon(seed, 1, scale), two = draw_polygon(seed, 0.9999, scale);
        assert_int_equal(film_counted(&one, cache_misses), 1);
        assert_int_equal(film_counted(&two, cache_misses), 2);
        int difference = frame_difference(&one.frame, &two.frame);
        if (difference > 8) fail_msg("seed %d: %d levels apart", (int)seed, difference);
        film_close(&one);
        film_close(&two);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(one_pass_matches_two_on_polygons_that_cross_themselves)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
