// A view of a JSON value. One that is missing has no members and no items.
#pragma once

#include <jansson.h>

#include <string>

struct json {
    json_t *value;

    explicit operator bool() const {
        return value;
    }
    json operator[](const char *key) const {
        return {json_object_get(value, key)};
    }
    json item(size_t index) const {
        return {json_array_get(value, index)};
    }
    size_t size() const {
        return json_array_size(value);
    }
    bool is_true() const {
        return json_is_true(value);
    }
    double number(double otherwise = 0) const {
        return value ? json_number_value(value) : otherwise;
    }
    std::string string(const char *otherwise = "") const {
        return json_is_string(value) ? json_string_value(value) : otherwise;
    }
};
