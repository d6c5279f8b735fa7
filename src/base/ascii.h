// Character classes that, unlike <ctype.h>'s, do not follow the process's locale.
#pragma once

#include <stdbool.h>
#include <stddef.h>

static inline bool ascii_is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline bool ascii_is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline char ascii_lower(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline bool ascii_is_letter(char c) {
    return ascii_lower(c) >= 'a' && ascii_lower(c) <= 'z';
}

static inline const char *ascii_skip_space(const char *text) {
    while (ascii_is_space(*text)) text++;
    return text;
}

// Whether the `length` characters at `text` spell `word`, in any letter case.
static inline bool ascii_spells(const char *text, size_t length, const char *word) {
    for (size_t i = 0; i < length; i++)
        if (!word[i] || ascii_lower(text[i]) != ascii_lower(word[i])) return false;
    return !word[length];
}

// The value of a hexadecimal digit, or -1.
static inline int ascii_hex_digit(char c) {
    c = ascii_lower(c);
    return ascii_is_digit(c) ? c - '0' : c >= 'a' && c <= 'f' ? c - 'a' + 10 : -1;
}

// Replaces a URL's percent escapes. Unlike GLib's, it keeps a bare percent sign, as in an inline SVG's width="100%".
// `into` may be `text`, and is not terminated. Returns its size.
static inline size_t ascii_unescape(const char *text, char *into) {
    size_t size = 0;
    for (; *text; text++) {
        bool escaped = text[0] == '%' && ascii_hex_digit(text[1]) >= 0 && ascii_hex_digit(text[2]) >= 0;
        into[size++] = (char)(escaped ? ascii_hex_digit(text[1]) * 16 + ascii_hex_digit(text[2]) : *text);
        if (escaped) text += 2;
    }
    return size;
}
