#include <stdlib.h>

#include "support/test.h"
#include "wire/queue.h"

enum { BATCHES = 5000, BYTE_LIMIT = 1000 };

// Mostly tiny, so that the slots run out before the bytes; some are larger than the whole queue.
static size_t size_of(int index) {
    return index % 700 == 0 ? 5 * BYTE_LIMIT : index % 2000 < 1000 ? 1 : 1 + (size_t)index % 400;
}

static void *produce(void *user) {
    for (int i = 0; i < BATCHES; i++) batch_queue_push(user, (batch){.memory = malloc(1), .size = size_of(i)});
    return NULL;
}

static void batches_arrive_in_order_within_the_bound(void **state) {
    (void)state;
    batch_queue q;
    batch_queue_init(&q, BYTE_LIMIT);
    pthread_t producer;
    assert_int_equal(pthread_create(&producer, NULL, produce, &q), 0);
    for (int i = 0; i < BATCHES - 1;) {
        pthread_mutex_lock(&q.lock);
        bool bounded = q.count <= 1 || q.bytes <= BYTE_LIMIT;
        pthread_mutex_unlock(&q.lock);
        assert_true(bounded);
        batch b;
        if (!batch_queue_pop(&q, &b)) {
            sched_yield();
            continue;
        }
        assert_int_equal(b.size, size_of(i++));
        free(b.memory);
    }
    pthread_join(producer, NULL);
    assert_int_equal(q.count, 1);
    batch_queue_finish(&q);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(batches_arrive_in_order_within_the_bound)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
