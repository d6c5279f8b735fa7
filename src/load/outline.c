// Nothing here checks syntax beyond the commas between children: the decoder does, piece by piece. Whenever something
// is amiss, the pieces that do not decode are explained together, since a fault in one may have misplaced the ends of
// the others.
#include "load/outline.h"

#include <stdlib.h>
#include <string.h>

#include <lilt/limits.h>

#include "base/ascii.h"
#include "load/explain.h"

// How long the comment at `at` is; 0 if there is none, or it is never closed.
static size_t comment_length(const char *at) {
    if (at[1] == '/') return strcspn(at, "\r\n");
    const char *end = at[1] == '*' ? strstr(at + 2, "*/") : NULL;
    return end ? (size_t)(end + 2 - at) : 0;
}

// Turns comments and trailing commas into spaces, which leaves every line and column where it was.
static void blank_extras(char *at) {
    char *comma = NULL;
    while (*at) {
        if (*at == '/') {
            size_t length = comment_length(at);
            if (!length) return;
            for (; length--; at++)
                if (*at != '\n') *at = json_continues_character(*at) ? JSON_FILLER : ' ';
        } else if (ascii_is_space(*at)) {
            at++;
        } else {
            if (comma && (*at == ']' || *at == '}')) *comma = ' ';
            comma = *at == ',' ? at : NULL;
            at += *at == '"' ? json_skip_string(at) - at : 1;
        }
    }
}

// Past one string, one bracketed value or else one character.
static const char *skip_token(const char *at) {
    size_t depth = 0;
    do {
        if (*at == '{' || *at == '[') depth++;
        if (depth && (*at == '}' || *at == ']')) depth--;
        at = *at == '"' ? json_skip_string(at) : at + 1;
    } while (depth && *at);
    return at;
}

// Where the value starts if `at` is the given key, quotes included, and its value opens with `bracket`. Else NULL.
static const char *value_of_key(const char *at, const char *key, char bracket) {
    if (*at != '"' || strncmp(at, key, strlen(key)) != 0) return NULL;
    at = ascii_skip_space(at + strlen(key));
    if (*at != ':') return NULL;
    at = ascii_skip_space(at + 1);
    return *at == bracket ? at : NULL;
}

// The scanning functions return where they stopped, or NULL on failure. A failure of syntax leaves the error alone.
static const char *scan_piece(json_outline *outline, const char *at, int depth, lilt_error *error);

static const char *scan_children(json_outline *outline, const char *at, int depth, lilt_error *error) {
    at = ascii_skip_space(at + 1);
    if (*at == ']') return at + 1;
    while ((at = scan_piece(outline, at, depth, error))) {
        at = ascii_skip_space(at);
        if (*at != ',') return *at == ']' ? at + 1 : NULL;
        at = ascii_skip_space(at + 1);
    }
    return NULL;
}

// Depth 0 is the file, whose gap is its root; a node's gap is its children.
static const char *scan_object(json_outline *outline, const char *at, int depth, json_piece *piece, lilt_error *error) {
    for (at++; *at != '}';) {
        if (!*at) return NULL;
        const char *gap = depth ? value_of_key(at, "\"children\"", '[') : value_of_key(at, "\"root\"", '{');
        if (!gap) {
            at = skip_token(at);
            continue;
        }
        if (piece->gap_end) return NULL;
        at = (depth ? scan_children : scan_piece)(outline, gap, depth + 1, error);
        if (!at) return NULL;
        piece->gap_start = (uint32_t)(gap + 1 - outline->text);
        piece->gap_end = (uint32_t)(at - 1 - outline->text);
    }
    return at + 1;
}

static bool add_piece(json_outline *outline, int depth, lilt_error *error) {
    if (depth > LILT_MAX_DEPTH + 1)
        return error_fail(error, LILT_ERROR_LIMIT, "the tree is deeper than the limit of %d", LILT_MAX_DEPTH);
    if (outline->pieces.count > LILT_MAX_NODES)
        return error_fail(error, LILT_ERROR_LIMIT, "there are more nodes than the limit of %d", LILT_MAX_NODES);
    return array_push(&outline->pieces, (json_piece){0}) || error_no_memory(error);
}

static const char *scan_piece(json_outline *outline, const char *at, int depth, lilt_error *error) {
    size_t index = outline->pieces.count;
    if (!*at || !add_piece(outline, depth, error)) return NULL;
    json_piece piece = {.start = (uint32_t)(at - outline->text)};
    if (*at == '{')
        at = scan_object(outline, at, depth, &piece, error);
    else
        at = *at == '"' || *at == '[' ? skip_token(at) : at + strcspn(at, ",]");
    if (!at) return NULL;
    piece.end = (uint32_t)(depth ? (size_t)(at - outline->text) : outline->size);
    piece.descendants = (uint32_t)(outline->pieces.count - index - 1);
    outline->pieces.items[index] = piece;
    return at;
}

static json_value *decode(const json_outline *outline, const json_piece *piece, lilt_error *error) {
    size_t before = (piece->gap_end ? piece->gap_start : piece->end) - piece->start;
    size_t after = piece->gap_end ? piece->end - piece->gap_end : 0;
    char *text = malloc(before + after + 1);
    if (!text) return error_set(error, LILT_ERROR_MEMORY, "out of memory"), NULL;
    memcpy(text, outline->text + piece->start, before);
    memcpy(text + before, outline->text + piece->gap_end, after);
    text[before + after] = '\0';
    json_value *json = json_decode(text, before + after, error);
    free(text);
    return json;
}

// Leaves of each piece that decodes only its gap, in its brackets, or else a zero. One whose scan failed has no end.
static void blank_sound_pieces(char *copy, const void *context) {
    const json_outline *outline = context;
    for (size_t i = 0; i < outline->pieces.count; i++) {
        const json_piece *piece = &outline->pieces.items[i];
        json_value *json = piece->end ? decode(outline, piece, NULL) : NULL;
        if (!json) continue;
        free(json);
        if (piece->gap_end) {
            memset(copy + piece->start, ' ', piece->gap_start - 1 - piece->start);
            memset(copy + piece->gap_end + 1, ' ', piece->end - piece->gap_end - 1);
        } else {
            memset(copy + piece->start, ' ', piece->end - piece->start);
            copy[piece->start] = '0';
        }
    }
}

bool json_outline_init(json_outline *outline, char *text, size_t size, lilt_error *error) {
    blank_extras(text);
    *outline = (json_outline){.text = text, .size = size};
    lilt_error failure = {.code = LILT_ERROR_INVALID, .message = "not valid JSON"};
    if (scan_piece(outline, ascii_skip_space(text), 0, &failure)) return true;
    *error = failure;
    return failure.code == LILT_ERROR_INVALID && json_explain(text, size, blank_sound_pieces, outline, error);
}

void json_outline_finish(json_outline *outline) {
    array_finish(&outline->pieces);
}

json_value *json_decode_piece(const json_outline *outline, const json_piece *piece, lilt_error *error) {
    json_value *json = decode(outline, piece, error);
    if (!json) json_explain(outline->text, outline->size, blank_sound_pieces, outline, error);
    return json;
}
