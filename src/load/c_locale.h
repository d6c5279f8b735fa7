// Both JSON libraries read numbers as the thread's locale writes them, so each call to one is made in the C locale.
#pragma once

#include <locale.h>

// Returns the thread's locale, for c_locale_leave; or zero without memory, and then nothing has changed.
static inline locale_t c_locale_enter(void) {
    locale_t c = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    return c ? uselocale(c) : (locale_t)0;
}

static inline void c_locale_leave(locale_t before) {
    if (before) freelocale(uselocale(before));
}
