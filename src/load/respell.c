#include "load/respell.h"

#include <stdlib.h>

#include "base/ascii.h"
#include "load/json.h"

// A string that runs straight into something else has most likely lost its closing quote, and ends at the opening of
// the next. Its line breaks are kept, so that the fault is found on the line where it began.
static char *respell_string(char *at) {
    char *end = at + (json_skip_string(at) - at);
    bool ends_well = *end && (ascii_is_space(*end) || strchr(",]}\"", *end));
    for (; at < end; at++)
        if ((unsigned char)*at < ' ' && (ends_well || *at != '\n')) *at = ' ';
    return end;
}

// Such as 010, 1. and -.5
static bool is_loose_number(const char *number) {
    const char *digits = number + (*number == '-'), *point = strchr(digits, '.');
    return (digits[0] == '0' && ascii_is_digit(digits[1])) || (point && (point == digits || !ascii_is_digit(point[1])));
}

static char *respell_number(char *at) {
    size_t length = strspn(at, "0123456789+-.eE");
    char next = at[length];
    at[length] = '\0';
    json_value *number = is_loose_number(at) ? json_decode(at, length, NULL) : NULL;
    if (number) {
        memset(at, ' ', length);
        at[length - 1] = '0';
    }
    free(number);
    at[length] = next;
    return at + length;
}

void json_respell(char *at) {
    while (*at) {
        if (ascii_is_space(*at))
            *at++ = ' ';
        else if (*at == '"')
            at = respell_string(at);
        else
            at = *at == '-' || ascii_is_digit(*at) ? respell_number(at) : at + 1;
    }
}
