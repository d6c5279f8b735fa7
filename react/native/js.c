#include "js.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

napi_value js_get(napi_env env, napi_value object, const char *key) {
    napi_value value = NULL;
    napi_get_named_property(env, object, key, &value);
    return value;
}

double js_to_number(napi_env env, napi_value value) {
    double number = 0;
    napi_get_value_double(env, value, &number);
    return number;
}

uint32_t js_to_index(napi_env env, napi_value value) {
    uint32_t index = 0;
    napi_get_value_uint32(env, value, &index);
    return index;
}

bool js_to_bool(napi_env env, napi_value value) {
    bool truth = false;
    napi_get_value_bool(env, value, &truth);
    return truth;
}

char *js_to_string(napi_env env, napi_value value) {
    size_t length;
    if (napi_get_value_string_utf8(env, value, NULL, 0, &length) != napi_ok) return NULL;
    char *string = malloc(length + 1);
    if (string && napi_get_value_string_utf8(env, value, string, length + 1, NULL) == napi_ok &&
        strlen(string) == length)
        return string;
    js_throw_message(env, string ? "a name or a path cannot hold a zero character" : "out of memory");
    free(string);
    return NULL;
}

bool js_has_thrown(napi_env env) {
    bool pending = true;
    napi_is_exception_pending(env, &pending);
    return pending;
}

napi_value js_number(napi_env env, double number) {
    napi_value value = NULL;
    napi_create_double(env, number, &value);
    return value;
}

napi_value js_bool(napi_env env, bool truth) {
    napi_value value = NULL;
    napi_get_boolean(env, truth, &value);
    return value;
}

napi_value js_string(napi_env env, const char *string) {
    napi_value value = NULL;
    if (string) napi_create_string_utf8(env, string, NAPI_AUTO_LENGTH, &value);
    return value;
}

napi_value js_array(napi_env env) {
    napi_value array = NULL;
    napi_create_array(env, &array);
    return array;
}

void js_push(napi_env env, napi_value array, napi_value item) {
    uint32_t length;
    if (napi_get_array_length(env, array, &length) == napi_ok) napi_set_element(env, array, length, item);
}

napi_value js_numbers(napi_env env, const double *numbers, size_t count) {
    napi_value array = js_array(env);
    for (size_t i = 0; i < count; i++) js_push(env, array, js_number(env, numbers[i]));
    return array;
}

napi_value js_object(napi_env env, const js_member *members, size_t count) {
    napi_value object = NULL;
    napi_create_object(env, &object);
    for (size_t i = 0; i < count; i++)
        if (members[i].value) napi_set_named_property(env, object, members[i].key, members[i].value);
    return object;
}

napi_value js_throw(napi_env env, const lilt_error *error) {
    char message[sizeof error->place + sizeof ": " + sizeof error->message];
    snprintf(message, sizeof message, "%s%s%s", error->place, *error->place ? ": " : "", error->message);
    return js_throw_message(env, message);
}

napi_value js_throw_message(napi_env env, const char *message) {
    napi_throw_error(env, NULL, message);
    return NULL;
}

napi_value js_throw_no_memory(napi_env env) {
    return js_throw_message(env, "out of memory");
}
