// The addon's exports: a way to make a scene, and the library's vocabulary, so that JavaScript repeats none of it.
#include <stdlib.h>

#include "host.h"

static const char *node_type_name(unsigned type) {
    return lilt_node_type_name(type);
}

static const char *event_name(unsigned type) {
    return lilt_event_name(type);
}

static napi_value list_names(napi_env env, const char *name_of(unsigned)) {
    napi_value names = js_array(env);
    for (unsigned i = 0; name_of(i); i++) js_push(env, names, js_string(env, name_of(i)));
    return names;
}

typedef struct {
    lilt_property property;
    const char *kind, *default_text, *group, *cost, *flags, *about;
} table_row;

static napi_value describe_property(napi_env env, const table_row *row) {
    napi_value keywords = js_array(env), types = js_array(env);
    for (size_t i = 0; lilt_property_keyword(row->property, i); i++)
        js_push(env, keywords, js_string(env, lilt_property_keyword(row->property, i)));
    for (lilt_node_type type = 0; type < LILT_NODE_TYPE_COUNT; type++)
        if (lilt_node_type_takes(type, row->property)) js_push(env, types, js_string(env, lilt_node_type_name(type)));
    return JS_OBJECT(env, {"name", js_string(env, lilt_property_name(row->property))},
                     {"number", js_number(env, row->property)}, {"kind", js_string(env, row->kind)},
                     {"default", js_string(env, row->default_text)}, {"group", js_string(env, row->group)},
                     {"cost", js_string(env, row->cost)}, {"flags", js_string(env, row->flags)}, {"keywords", keywords},
                     {"nodeTypes", types}, {"about", js_string(env, row->about)});
}

static napi_value list_properties(napi_env env) {
#define ROW(constant, setter, name, kind, text, takes, nodes, cost, flags, about) \
    {LILT_##constant, #kind, text, #nodes, #cost, #flags, about},
    static const table_row rows[] = {LILT_PROPERTY_TABLE(ROW)};
    napi_value properties = js_array(env);
    for (size_t i = 0; i < COUNT_OF(rows); i++) js_push(env, properties, describe_property(env, &rows[i]));
    return properties;
}

// describeFormat(path)
static napi_value describe_format(napi_env env, napi_callback_info info) {
    napi_value argument;
    if (napi_get_cb_info(env, info, &(size_t){1}, &argument, NULL, NULL) != napi_ok) return NULL;
    char *path = js_to_string(env, argument);
    lilt_error error;
    lilt_export_format format;
    bool known = lilt_export_format_of(path, &format, &error);
    free(path);
    if (!known) return js_throw(env, &error);
    return JS_OBJECT(env, {"still", js_bool(env, format == LILT_EXPORT_PNG)},
                     {"mostFps", format == LILT_EXPORT_GIF ? js_number(env, LILT_GIF_MAX_FPS) : NULL});
}

// throwUnknownName(what, name, known)
static napi_value throw_unknown_name(napi_env env, napi_callback_info info) {
    enum { WHAT, NAME, KNOWN, ARGUMENT_COUNT, MOST_KNOWN = 2 * LILT_EVENT_TYPE_COUNT };
    napi_value arguments[ARGUMENT_COUNT];
    if (napi_get_cb_info(env, info, &(size_t){ARGUMENT_COUNT}, arguments, NULL, NULL) != napi_ok) return NULL;
    char *what = js_to_string(env, arguments[WHAT]), *name = js_to_string(env, arguments[NAME]), *known[MOST_KNOWN];
    for (uint32_t i = 0; i < MOST_KNOWN; i++) {
        napi_value item = NULL;
        napi_get_element(env, arguments[KNOWN], i, &item);
        known[i] = js_to_string(env, item);
    }
    lilt_error error = {0};
    if (what && name) lilt_error_unknown_name(&error, what, name, (const char *const *)known, MOST_KNOWN);
    for (size_t i = 0; i < MOST_KNOWN; i++) free(known[i]);
    free(what);
    free(name);
    return js_throw(env, &error);
}

NAPI_MODULE_INIT() {
    const napi_property_descriptor members[] = {
        {.utf8name = "createScene", .method = host_create},
        {.utf8name = "describeFormat", .method = describe_format},
        {.utf8name = "throwUnknownName", .method = throw_unknown_name},
        {.utf8name = "nodeTypes", .value = list_names(env, node_type_name)},
        {.utf8name = "eventTypes", .value = list_names(env, event_name)},
        {.utf8name = "operations", .value = list_names(env, edit_operation_name)},
        {.utf8name = "properties", .value = list_properties(env)},
    };
    return napi_define_properties(env, exports, COUNT_OF(members), members) == napi_ok ? exports : NULL;
}
