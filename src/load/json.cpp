// The adapter to simdjson, whose tape is copied into plain structs.
#include <simdjson.h>

#include <algorithm>
#include <string_view>
#include <vector>

#include <lilt/error.h>

extern "C" {
#include "load/json.h"
}

using simdjson::dom::element;
using simdjson::dom::element_type;

struct json_decoder {
    simdjson::dom::parser parser;
    std::vector<char> text;
    std::vector<std::string_view> keys;
};

namespace {

// Of lists and objects. A script may insert a tree of the greatest depth, at two levels a node, and style its leaves.
constexpr size_t most_depth = 2048;

struct room {
    size_t values = 1, characters = 0;
};

bool count_string(std::string_view string, room &needed) {
    needed.characters += string.size() + 1;
    return string.find('\0') == std::string_view::npos;
}

bool has_duplicate(std::vector<std::string_view> &keys) {
    std::sort(keys.begin(), keys.end(), [](std::string_view a, std::string_view b) {
        return a.size() != b.size() ? a.size() < b.size() : a < b;
    });
    return std::adjacent_find(keys.begin(), keys.end()) != keys.end();
}

// Adds up the room for what a value holds. False if that is to be refused.
bool survey(json_decoder &decoder, element value, room &needed) {
    if (value.is_string()) return count_string(value.get_string().value_unsafe(), needed);
    if (value.is_array()) {
        simdjson::dom::array list = value.get_array().value_unsafe();
        for (element item : list) {
            needed.values++;
            if (!survey(decoder, item, needed)) return false;
        }
    } else if (value.is_object()) {
        simdjson::dom::object object = value.get_object().value_unsafe();
        for (auto [key, member] : object) {
            needed.values++;
            if (!count_string(key, needed) || !survey(decoder, member, needed)) return false;
        }
        decoder.keys.clear();
        for (auto member : object) decoder.keys.push_back(member.key);
        return !has_duplicate(decoder.keys);
    }
    return true;
}

// What is left of the block.
struct cursor {
    json_value *values;
    char *characters;
};

const char *copy_string(std::string_view string, cursor &to) {
    char *start = to.characters;
    to.characters = std::copy(string.begin(), string.end(), start);
    *to.characters++ = '\0';
    return start;
}

template <class container> json_value *place_items(container items, json_value &holder, cursor &to) {
    json_value *first = to.values;
    for (auto item = items.begin(); item != items.end(); ++item) holder.count++; // size() stops at 2^24
    holder.as.items = first;
    to.values += holder.count;
    return first;
}

void copy(element value, const char *key, json_value &into, cursor &to) {
    into = {JSON_NULL, 0, key, {}};
    switch (value.type()) {
    case element_type::NULL_VALUE: break;
    case element_type::BOOL:
        into.type = JSON_BOOLEAN;
        into.as.boolean = value.get_bool().value_unsafe();
        break;
    case element_type::STRING:
        into.type = JSON_STRING;
        into.as.string = copy_string(value.get_string().value_unsafe(), to);
        break;
    case element_type::ARRAY: {
        simdjson::dom::array list = value.get_array().value_unsafe();
        json_value *next = place_items(list, into, to);
        into.type = JSON_LIST;
        for (element item : list) copy(item, nullptr, *next++, to);
        break;
    }
    case element_type::OBJECT: {
        simdjson::dom::object object = value.get_object().value_unsafe();
        json_value *next = place_items(object, into, to);
        into.type = JSON_OBJECT;
        for (auto [name, member] : object) copy(member, copy_string(name, to), *next++, to);
        break;
    }
    default: into.type = JSON_NUMBER; into.as.number = value.get_double().value_unsafe();
    }
}

json_value *refuse(simdjson::error_code code, lilt_error *error) {
    if (code == simdjson::MEMALLOC)
        error_set(error, LILT_ERROR_MEMORY, "out of memory");
    else
        error_set(error, LILT_ERROR_INVALID, "not valid JSON: %s", simdjson::error_message(code));
    return nullptr;
}

json_value *decode(json_decoder &decoder, std::string_view start, std::string_view end, lilt_error *error) {
    size_t size = start.size() + end.size();
    decoder.text.resize(std::max(decoder.text.size(), size + simdjson::SIMDJSON_PADDING));
    std::copy(end.begin(), end.end(), std::copy(start.begin(), start.end(), decoder.text.begin()));
    element root;
    simdjson::error_code code = decoder.parser.parse(decoder.text.data(), size, false).get(root);
    if (code) return refuse(code, error);

    room needed;
    if (!survey(decoder, root, needed)) return refuse(simdjson::STRING_ERROR, error);
    auto *block = static_cast<json_value *>(malloc(needed.values * sizeof(json_value) + needed.characters));
    if (!block) return refuse(simdjson::MEMALLOC, error);
    cursor to = {block + 1, reinterpret_cast<char *>(block + needed.values)};
    copy(root, nullptr, *block, to);
    return block;
}

} // namespace

json_decoder *json_decoder_create(void) {
    constexpr size_t usual_size = 1024;
    auto *decoder = new (std::nothrow) json_decoder;
    if (decoder && decoder->parser.allocate(usual_size, most_depth) == simdjson::SUCCESS) return decoder;
    delete decoder;
    return nullptr;
}

void json_decoder_destroy(json_decoder *decoder) {
    delete decoder;
}

json_value *json_decode_parts(json_decoder *decoder, const char *start, size_t start_size, const char *end,
                              size_t end_size, lilt_error *error) {
    try {
        return decode(*decoder, {start, start_size}, {end, end_size}, error);
    } catch (const std::bad_alloc &) {
        return refuse(simdjson::MEMALLOC, error);
    }
}
