// Prints the JSON Schema of scene files. scene.schema.in.json has the shapes of objects, and a definition in capitals
// for each kind of compound value. This adds all that the engine has tables of: properties, node types and keywords.
#include <float.h>
#include <stdio.h>
#include <stdlib.h>

#include <jansson.h>

#include <lilt/node.h>

#include "base/array.h"
#include "motion/easing.h"
#include "style/import.h"
#include "style/property.h"

#define ROW(constant, setter, name, kind, text, takes, nodes, cost, flags, description) \
    [LILT_##constant] = {#kind, description},
static const struct { const char *kind, *description; } rows[] = {LILT_PROPERTY_TABLE(ROW)};

// Jansson's constructors pass on a NULL, so whatever fails comes to light here.
static void check(int status) {
    if (status == 0) return;
    fputs("lilt_schema: cannot build the schema\n", stderr);
    exit(EXIT_FAILURE);
}

static void put(json_t *object, const char *key, json_t *member) {
    check(json_object_set_new(object, key, member));
}

static void append(json_t *array, json_t *item) {
    check(json_array_append_new(array, item));
}

static json_t *reference(const char *group, const char *name) {
    return json_pack("{ss++}", "$ref", "#/definitions/", group, name);
}

static json_t *or_null(json_t *schema) {
    return json_pack("{s[o{ss}]}", "anyOf", schema, "type", "null");
}

static json_t *one_of_keywords(const keyword_list *list) {
    json_t *words = json_array();
    for (size_t i = 0; i < list->count; i++)
        if (list->names[i]) append(words, json_string(list->names[i]));
    for (size_t i = 0; keyword_synonym(i); i++)
        if (keyword_find(list, keyword_synonym(i), &(uint32_t){0}, NULL))
            append(words, json_string(keyword_synonym(i)));
    return json_pack("{so}", "enum", words);
}

static bool takes(lilt_property property, lilt_value given) {
    value imported;
    return value_import(property, given, &imported, NULL); // a number holds no memory
}

// The engine itself is asked for the words that stand for numbers, and whether it refuses or clamps what is out of
// range.
static json_t *describe_number(lilt_property property) {
    static const char *const words[] = {"auto", "none", "normal", "bold"};
    const property_info *info = &property_table[property];
    json_t *number = json_pack("{ss}", "type", "number"), *forms = json_pack("[oo]", number, reference("", "quantity"));
    if (info->minimum > -FLT_MAX && !takes(property, lilt_number(info->minimum - 1)))
        put(number, "minimum", json_real(info->minimum));
    if (info->maximum < FLT_MAX && !takes(property, lilt_number(info->maximum + 1)))
        put(number, "maximum", json_real(info->maximum));
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (takes(property, lilt_string(words[i]))) append(forms, json_pack("{ss}", "const", words[i]));
    return json_pack("{so}", "anyOf", forms);
}

static json_t *describe_value(lilt_property property) {
    const property_info *info = &property_table[property];
    switch (info->kind) {
    case KIND_NUMBER:
    case KIND_LENGTH:
    case KIND_SPACE:
    case KIND_WEIGHT: return describe_number(property);
    case KIND_KEYWORD: return one_of_keywords(&(keyword_list){info->name, info->keywords, info->keyword_count});
    default: return reference("", rows[property].kind);
    }
}

static json_t *describe_setting(lilt_property property) {
    const property_info *info = &property_table[property];
    json_t *setting = or_null(reference("value.", info->name));
    put(setting, "description",
        json_sprintf("%s Default: %s.%s", rows[property].description, info->default_text,
                     info->flags & INHERITS ? " Inherited." : ""));
    return setting;
}

static json_t *describe_timeline(const char *name) {
    json_t *stop = reference("value.", name);
    json_t *keyframe = json_pack("{s[O{s[o{s{sO}}]}]}", "anyOf", stop, "allOf", reference("", "keyframe"), "properties",
                                 "value", stop);
    return or_null(json_pack("{s[o{s{sOso s{so}}}]}", "allOf", reference("", "timeline"), "properties", "from", stop,
                             "to", stop, "keyframes", "items", keyframe));
}

static json_t *members_of(json_t *definitions, const char *name) {
    return json_object_get(json_object_get(definitions, name), "properties");
}

static void define(json_t *definitions, const char *group, const char *name, json_t *schema) {
    char key[64];
    snprintf(key, sizeof key, "%s%s", group, name);
    put(definitions, key, schema);
}

static void define_properties(json_t *definitions) {
    json_t *names = json_array();
    for (lilt_property property = LILT_ALL + 1; property < LILT_PROPERTY_COUNT; property++) {
        const property_info *info = &property_table[property];
        append(names, json_string(info->name));
        define(definitions, "value.", info->name, describe_value(property));
        define(definitions, "setting.", info->name, describe_setting(property));
        put(members_of(definitions, "style"), info->name, reference("setting.", info->name));
        if (info->cost < COST_SHAPING)
            put(members_of(definitions, "stateBlock"), info->name, reference("setting.", info->name));
        if (!(info->flags & SMOOTH)) continue;
        put(members_of(definitions, "transitions"), info->name, reference("", "transition"));
        put(members_of(definitions, "animation"), info->name, describe_timeline(info->name));
    }
    put(definitions, "propertyName", json_pack("{so}", "enum", names));
}

// A node of this type has none of the other types' properties in its style.
static json_t *describe_node_type(lilt_node_type type) {
    json_t *refused = json_object();
    for (lilt_property property = LILT_ALL + 1; property < LILT_PROPERTY_COUNT; property++)
        if (!lilt_node_type_takes(type, property)) put(refused, lilt_property_name(property), json_false());
    return json_pack("{s{s{s{ss}} s[s]} s{s{s{so}}}}", "if", "properties", "type", "const", lilt_node_type_name(type),
                     "required", "type", "then", "properties", "style", "properties", refused);
}

static void define_node_types(json_t *definitions) {
    json_t *names = json_array(), *rules = json_array();
    for (lilt_node_type type = 0; type < LILT_NODE_TYPE_COUNT; type++) {
        append(names, json_string(lilt_node_type_name(type)));
        append(rules, describe_node_type(type));
    }
    put(definitions, "nodeType", json_pack("{so}", "enum", names));
    put(json_object_get(definitions, "node"), "allOf", rules);
}

static void define_keywords(json_t *definitions) {
    static const struct {
        const char *name;
        const keyword_list *list;
    } lists[] = {
        {"blendMode", &blend_keywords},   {"blurStyle", &blur_style_keywords},
        {"easingName", &easing_keywords}, {"fillRule", &fill_rule_keywords},
        {"fit", &fit_keywords},           {"pathOperation", &path_op_keywords},
        {"spread", &spread_keywords},     {"tileMode", &tile_keywords},
        {"units", &units_keywords},
    };
    for (size_t i = 0; i < COUNT_OF(lists); i++) put(definitions, lists[i].name, one_of_keywords(lists[i].list));
}

int main(int count, char **arguments) {
    json_error_t error = {.text = "expected the path of scene.schema.in.json"};
    json_t *schema = count == 2 ? json_load_file(arguments[1], JSON_REJECT_DUPLICATES, &error) : NULL;
    if (!schema) {
        fprintf(stderr, "lilt_schema: %s (line %d)\n", error.text, error.line);
        return EXIT_FAILURE;
    }
    json_t *definitions = json_object_get(schema, "definitions");
    define_keywords(definitions);
    define_node_types(definitions);
    define_properties(definitions);
    check(json_dumpf(schema, stdout, JSON_COMPACT) || putchar('\n') == EOF || fflush(stdout));
    json_decref(schema);
    return EXIT_SUCCESS;
}
