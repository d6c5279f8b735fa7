#include "base/pool.h"
#include "support/test.h"

enum { MOST_PARTS = 9 };

static void count_part(void *context, int part) {
    ((int *)context)[part]++;
}

static void every_part_runs_once(void **state) {
    (void)state;
    for (uint32_t threads = 0; threads <= 5; threads++) {
        pool *p = pool_create(threads);
        assert_true(threads ? pool_threads(p) == (int)threads : pool_threads(p) >= 1);
        for (int job = 0; job < 100; job++) {
            int runs[MOST_PARTS] = {0}, count = job % (MOST_PARTS + 1);
            pool_run(p, count, count_part, runs);
            for (int part = 0; part < MOST_PARTS; part++) assert_int_equal(runs[part], part < count);
        }
        pool_destroy(p);
    }
    pool_destroy(NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_part_runs_once)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
