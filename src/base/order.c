#include "base/order.h"

// An item at an end takes no more room than this, since more are likely to follow it.
enum { END_STEP = 1 << 9 };

// Numbers lie strictly between these.
static const uint64_t lowest = 0, highest = UINT64_C(1) << 32;

void order_insert(const order_access *access, void *user, void *item) {
    void *first = item, *before = access->neighbour(item, false), *after = access->neighbour(item, true);
    uint64_t count = 1, low, step;
    for (;;) {
        low = before ? access->get(user, before) : lowest;
        step = ((after ? access->get(user, after) : highest) - low) / (count + 1);
        // A longer stretch must be sparser, so that each half of it can take many more before it is needed again.
        if (step >= count / 8 + 1 + (count > 1) || (!before && !after)) break;
        for (uint64_t more = count; more > 0 && before; more--, count++)
            before = access->neighbour(first = before, false);
        for (uint64_t more = count / 2 + 1; more > 0 && after; more--, count++) after = access->neighbour(after, true);
    }
    if (count == 1 && step > END_STEP && !before != !after) {
        if (after) low = access->get(user, after) - 2 * END_STEP;
        step = END_STEP;
    }
    for (void *at = first; at != after; at = access->neighbour(at, true))
        access->set(user, at, (uint32_t)(low += step));
}
