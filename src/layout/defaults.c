// What a new box holds. These are copied for every box, and are kept apart from the code that does so because GCC, if
// it sees them there, clears the memory with a string instruction that takes several times as long as the copy.
#include "layout/box.h"

const layout_style default_layout_style = {
    .outer = {.lengths = {[LENGTH_SIZE] = UNKNOWN, UNKNOWN, [LENGTH_MAX] = LONGEST, LONGEST, [LENGTH_BASIS] = UNKNOWN},
              .autos = 3u << LENGTH_SIZE | EACH_SIDE(LENGTH_INSET) | 1u << LENGTH_BASIS},
    .inner = {.justify = ALIGN_FLEX_START, .align_items = ALIGN_STRETCH, .align_content = ALIGN_FLEX_START},
};

const layout_box blank_box = {.stale = true};
