// Decoded JSON. A value and all that it holds are one block of memory, which is read-only.
//
// As with a missing member, NULL is accepted everywhere, and is of no type. Asking a value for what its type lacks
// gives zero or NULL.
#pragma once

#include <string.h>

#include "base/error.h"

typedef enum { JSON_NULL, JSON_BOOLEAN, JSON_NUMBER, JSON_STRING, JSON_LIST, JSON_OBJECT } json_type;

typedef struct json_value {
    json_type type;
    uint32_t count;  // of a list's items or an object's members
    const char *key; // of a member
    union {
        bool boolean;
        double number;
        const char *string;
        const struct json_value *items;
    } as;
} json_value;

// `text` has a zero byte after its end. The caller frees the result. A duplicate key and a zero in a string are
// refused. It cannot tell a fault in the text from a lack of memory, so follow a failure with json_explain.
json_value *json_decode(const char *text, size_t size, lilt_error *error);

// From an opening quote to just past the closing one, or to the end of the text.
const char *json_skip_string(const char *at);

static inline bool json_is(const json_value *json, json_type type) {
    return json && json->type == type;
}

static inline double json_as_number(const json_value *json) {
    return json_is(json, JSON_NUMBER) ? json->as.number : 0;
}

static inline const char *json_as_string(const json_value *json) {
    return json_is(json, JSON_STRING) ? json->as.string : NULL;
}

static inline size_t json_item_count(const json_value *json) {
    return json_is(json, JSON_LIST) ? json->count : 0;
}

static inline const json_value *json_item(const json_value *json, size_t index) {
    return index < json_item_count(json) ? &json->as.items[index] : NULL;
}

static inline size_t json_member_count(const json_value *json) {
    return json_is(json, JSON_OBJECT) ? json->count : 0;
}

// Most keys that differ do so in their first letter, which spares the call.
static inline bool json_has_key(const json_value *member, const char *key) {
    return member->key[0] == key[0] && strcmp(member->key, key) == 0;
}

static inline const json_value *json_member(const json_value *json, const char *key) {
    for (size_t i = 0; i < json_member_count(json); i++)
        if (json_has_key(&json->as.items[i], key)) return &json->as.items[i];
    return NULL;
}
