// Nothing here checks syntax beyond the commas between children: jansson does, piece by piece. Whenever something is
// amiss it is given the whole text, and says what and where.
#include "load/json_text.h"

#include <stdio.h>
#include <string.h>

#include <lilt/limits.h>

#include "base/ascii.h"

enum { DECODING = JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL | JSON_REJECT_DUPLICATES };

// From an opening quote to just past the closing one, or to the end of the text.
static const char *skip_string(const char *at) {
    for (at++; *at && *at != '"'; at++)
        if (*at == '\\' && at[1]) at++;
    return *at ? at + 1 : at;
}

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
            for (; length--; at++) *at = *at == '\n' ? '\n' : ' ';
        } else if (ascii_is_space(*at)) {
            at++;
        } else {
            if (comma && (*at == ']' || *at == '}')) *comma = ' ';
            comma = *at == ',' ? at : NULL;
            at += *at == '"' ? skip_string(at) - at : 1;
        }
    }
}

// Past one string, one bracketed value or else one character.
static const char *skip_token(const char *at) {
    size_t depth = 0;
    do {
        if (*at == '{' || *at == '[') depth++;
        if (depth && (*at == '}' || *at == ']')) depth--;
        at = *at == '"' ? skip_string(at) : at + 1;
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

// The scanning functions return where they stopped, or NULL on failure. A failure that leaves the error's code at
// LILT_OK is one of syntax.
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

static void report_syntax(const json_error_t *failure, lilt_error *error) {
    enum json_error_code code = json_error_code(failure);
    if (code == json_error_out_of_memory || !failure->text[0])
        error_set(error, LILT_ERROR_MEMORY, "out of memory");
    else if (code == json_error_null_character)
        error_set(error, LILT_ERROR_INVALID, "a string may not hold \\u0000");
    else if (code == json_error_invalid_utf8)
        error_set(error, LILT_ERROR_INVALID, "%s; save the file as UTF-8", failure->text);
    else
        error_set(error, LILT_ERROR_INVALID, "not valid JSON: %s", failure->text);
    if (failure->line > 0) error_prefix_place(error, "line %d, column %d", failure->line, failure->column);
}

json_t *json_decode(const char *text, size_t size, lilt_error *error) {
    json_error_t failure;
    json_t *json = json_loadb(text, size, DECODING, &failure);
    if (!json) report_syntax(&failure, error);
    return json;
}

// If the whole text turns out to be sound, it can only have been memory that a piece lacked.
static bool explain_failure(const json_outline *outline, lilt_error *error) {
    error_set(error, LILT_ERROR_MEMORY, "out of memory");
    json_decref(json_decode(outline->text, outline->size, error));
    return false;
}

bool json_outline_init(json_outline *outline, char *text, size_t size, lilt_error *error) {
    blank_extras(text);
    *outline = (json_outline){.text = text, .size = size};
    lilt_error failure = {0};
    if (scan_piece(outline, ascii_skip_space(text), 0, &failure)) return true;
    json_outline_finish(outline);
    return failure.code ? error_fail(error, failure.code, "%s", failure.message) : explain_failure(outline, error);
}

void json_outline_finish(json_outline *outline) {
    array_finish(&outline->pieces);
}

typedef struct {
    const char *text;
    json_piece rest;
} piece_stream;

static size_t feed_piece(void *buffer, size_t room, void *user) {
    piece_stream *stream = user;
    json_piece *rest = &stream->rest;
    if (rest->gap_end && rest->start == rest->gap_start) rest->start = rest->gap_end;
    size_t size = (rest->start < rest->gap_start ? rest->gap_start : rest->end) - rest->start;
    if (size > room) size = room;
    memcpy(buffer, stream->text + rest->start, size);
    rest->start += (uint32_t)size;
    return size;
}

json_t *json_decode_piece(const json_outline *outline, const json_piece *piece, lilt_error *error) {
    json_t *json = json_load_callback(feed_piece, &(piece_stream){outline->text, *piece}, DECODING, NULL);
    if (!json) explain_failure(outline, error);
    return json;
}
