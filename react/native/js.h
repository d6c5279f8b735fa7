// Values to and from JavaScript.
//
// The package's TypeScript is the only caller and passes the right types, so a reader gives zero for anything else. A
// maker that fails gives NULL, which every other function here accepts and which JavaScript sees as undefined.
#pragma once

#define NAPI_VERSION 8
#include <node_api.h>

#include <lilt/lilt.h>

#define COUNT_OF(array) (sizeof(array) / sizeof(array)[0])

napi_value js_get(napi_env env, napi_value object, const char *key);
double js_to_number(napi_env env, napi_value value);
uint32_t js_to_index(napi_env env, napi_value value);
bool js_to_bool(napi_env env, napi_value value);
// The caller frees it. NULL for what is not a string; and with an exception left pending, for one that C cannot hold.
char *js_to_string(napi_env env, napi_value value);
// Whether an exception is pending, so that the method must stop.
bool js_has_thrown(napi_env env);

static inline double js_get_number(napi_env env, napi_value object, const char *key) {
    return js_to_number(env, js_get(env, object, key));
}

static inline uint32_t js_get_index(napi_env env, napi_value object, const char *key) {
    return js_to_index(env, js_get(env, object, key));
}

static inline bool js_get_bool(napi_env env, napi_value object, const char *key) {
    return js_to_bool(env, js_get(env, object, key));
}

static inline char *js_get_string(napi_env env, napi_value object, const char *key) {
    return js_to_string(env, js_get(env, object, key));
}

napi_value js_number(napi_env env, double number);
napi_value js_bool(napi_env env, bool truth);
napi_value js_string(napi_env env, const char *string);
napi_value js_array(napi_env env);
void js_push(napi_env env, napi_value array, napi_value item);
napi_value js_numbers(napi_env env, const double *numbers, size_t count);

typedef struct {
    const char *key;
    napi_value value; // NULL leaves the key out
} js_member;

napi_value js_object(napi_env env, const js_member *members, size_t count);
#define JS_OBJECT(env, ...) \
    js_object(env, (const js_member[]){__VA_ARGS__}, COUNT_OF(((const js_member[]){__VA_ARGS__})))

// These give NULL, for a method to return. The exception's message starts with the error's place.
napi_value js_throw(napi_env env, const lilt_error *error);
napi_value js_throw_message(napi_env env, const char *message);
napi_value js_throw_no_memory(napi_env env);
