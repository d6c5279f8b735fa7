#include "text/block_font.h"

#include <stdio.h>
#include <string.h>

#include "base/array.h"

// Every table used here can be written as big-endian 16-bit words.
typedef struct {
    const char *tag;
    const int *words;
    size_t count;
} table;

#define TABLE(tag, ...) \
    { tag, (const int[]){__VA_ARGS__}, COUNT_OF(((const int[]){__VA_ARGS__})) }

// One contour, its bounds, four points on the curve, and their steps in x and in y: 17 words, padded to 18.
#define BLOCK(width) 1, 100, 0, 100 + (width), 800, 3, 0, 0x0101, 0x0101, 100, 0, width, 0, 0, 800, 0, -800, 0

enum { GLYPH_COUNT = 5, LONGEST_FAMILY = 32, NAME_HEADER_WORDS = 9 }; // missing, A, B, C, space

static void write_words(FILE *file, const int *words, size_t count) {
    for (size_t i = 0; i < count; i++) fwrite((uint8_t[]){words[i] >> 8, words[i]}, 1, 2, file);
}

lilt_bytes block_font(const char *family) {
    int length = (int)strlen(family);
    int name[NAME_HEADER_WORDS + LONGEST_FAMILY] = {0, 1, 2 * NAME_HEADER_WORDS, 3, 1, 0x409, 1, 2 * length, 0};
    for (int i = 0; i < length; i++) name[NAME_HEADER_WORDS + i] = (uint8_t)family[i];
    const table tables[] = {
        TABLE("COLR", 0, 1, 0, 14, 0, 20, 2, /* C */ 3, 0, 2, /* its layers */ 1, 0xffff, 2, 0),
        TABLE("CPAL", 0, 1, 1, 1, 0, 14, 0, /* blue, green, red, alpha */ 0x20c0, 0x10ff),
        TABLE("cmap", 0, 1, 3, 10, 0, 12, 12, 0, 0, 40, 0, 0, 0, 2, 0, ' ', 0, ' ', 0, 4, 0, 'A', 0, 'C', 0, 1),
        TABLE("glyf", BLOCK(800), BLOCK(400), BLOCK(800)),
        TABLE("head", 1, 0, 0, 1, 0, 0, 0x5f0f, 0x3cf5, 3, 1000, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 900, 800, 0, 8, 2, 0, 0),
        TABLE("hhea", 1, 0, 800, -200, 0, 1000, 0, 0, 900, 1, 0, 0, 0, 0, 0, 0, 0, 1),
        TABLE("hmtx", 1000, 0, 100, 100, 100, 0),
        TABLE("loca", 0, 0, 18, 36, 54, 54),
        TABLE("maxp", 1, 0, GLYPH_COUNT, 4, 1, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0),
        {"name", name, COUNT_OF(name)},
        TABLE("post", 3, 0, 0, 0, /* the underline's top and thickness */ -100, 50, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
    };
    lilt_bytes bytes;
    FILE *file = open_memstream((char **)&bytes.data, &bytes.size);
    write_words(file, (int[]){1, 0, COUNT_OF(tables), 0, 0, 0}, 6);
    int offset = 12 + 16 * COUNT_OF(tables);
    for (size_t i = 0; i < COUNT_OF(tables); offset += 2 * (int)tables[i++].count) {
        fputs(tables[i].tag, file);
        write_words(file, (int[]){0, 0, 0, offset, 0, 2 * (int)tables[i].count}, 6);
    }
    for (size_t i = 0; i < COUNT_OF(tables); i++) write_words(file, tables[i].words, tables[i].count);
    fclose(file);
    return bytes;
}
