// libFuzzer changes bytes, and seldom turns one number into another that is awkward to compute with. So some mutations
// do just that, and leave the text around the number well formed.
#include <string.h>

#include "base/array.h"
#include "base/ascii.h"
#include "harness.h"

static const char *const awkward_numbers[] = {
    "0",          "1",        "-1",    "0.5",   "2",    "90",    "180",   "255",   "256",    "4096",     "32768",
    "65536",      "1e5",      "-1e5",  "1e7",   "-1e9", "1e12",  "1e19",  "1e30",  "3e38",   "-3e38",    "2147483648",
    "4294967295", "16777217", "1e300", "0.001", "1e-7", "1e-20", "1e-38", "1e-45", "1e-320", "0.999999",
};

static bool is_in_number(uint8_t c) {
    return ascii_is_digit((char)c) || c == '.' || c == '-' || c == 'e';
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed) {
    const char *number = awkward_numbers[seed / 2 % COUNT_OF(awkward_numbers)];
    size_t start = size ? seed / 2 / COUNT_OF(awkward_numbers) % size : 0, length = strlen(number);
    while (start < size && !ascii_is_digit((char)data[start])) start++;
    if (seed % 2 || start == size || size + length > capacity) return LLVMFuzzerMutate(data, size, capacity);

    size_t end = start;
    while (start > 0 && is_in_number(data[start - 1])) start--;
    while (end < size && is_in_number(data[end])) end++;
    memmove(data + start + length, data + end, size - end);
    // NOLINTNEXTLINE(bugprone-not-null-terminated-result): an input is bytes, not a string
    memcpy(data + start, number, length);
    return size - (end - start) + length;
}
