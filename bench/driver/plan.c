#include "plan.h"

#include <string.h>

#include "../support.h"

static double number_of(const json_t *object, const char *key) {
    return json_number_value(json_object_get(object, key));
}

static const char *string_of(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

static lilt_property property_named(const char *name) {
    lilt_property property;
    lilt_error error;
    if (!lilt_property_find(name, &property, &error)) give_up(&error);
    return property;
}

lilt_node_type type_of_node(const json_t *node) {
    lilt_node_type type = 0;
    while (strcmp(lilt_node_type_name(type), string_of(node, "type")) != 0) type++;
    return type;
}

static bool is_plain(const json_t *value) {
    return json_is_number(value) || json_is_string(value) || json_is_number(json_array_get(value, 0));
}

static lilt_value value_of(const json_t *plain) {
    if (json_is_number(plain)) return lilt_number(json_number_value(plain));
    if (json_is_string(plain)) return lilt_string(json_string_value(plain));
    size_t count = json_array_size(plain);
    double *numbers = allocate(count, sizeof *numbers);
    for (size_t i = 0; i < count; i++) numbers[i] = json_number_value(json_array_get(plain, i));
    return lilt_numbers(numbers, (uint32_t)count);
}

static lilt_timeline timeline_of(const json_t *json) {
    const char *easing = string_of(json, "easing");
    return (lilt_timeline){.from = value_of(json_object_get(json, "from")),
                           .to = value_of(json_object_get(json, "to")),
                           .duration = number_of(json, "duration"),
                           .delay = number_of(json, "delay"),
                           .alternate = json_is_true(json_object_get(json, "alternate")),
                           .easing.type = strcmp(easing, "linear") == 0     ? LILT_EASING_LINEAR
                                          : strcmp(easing, "ease-out") == 0 ? LILT_EASING_EASE_OUT
                                                                            : LILT_EASING_EASE_IN_OUT};
}

// False, with none planned, if any has ends that are not plain.
static bool plan_animations(call *c, json_t *timelines) {
    const char *key;
    json_t *timeline;
    json_object_foreach(timelines, key, timeline) {
        if (!is_plain(json_object_get(timeline, "from"))) return false;
    }
    c->animations = allocate(json_object_size(timelines), sizeof *c->animations);
    json_object_foreach(timelines, key, timeline) {
        c->animations[c->animation_count++] = (animation){property_named(key), timeline_of(timeline)};
    }
    return true;
}

static void plan_content(call *c, const json_t *json) {
    c->id = string_of(json, "id");
    c->text = string_of(json, "text");
    c->src = string_of(json, "src");

    json_t *style = json_object_get(json, "style"), *others = json_object(), *value;
    const char *key;
    c->settings = allocate(json_object_size(style), sizeof *c->settings);
    json_object_foreach(style, key, value) {
        if (strcmp(key, "transition") == 0)
            c->transition = json_number_value(value);
        else if (is_plain(value))
            c->settings[c->setting_count++] = lilt_set(property_named(key), value_of(value));
        else if (strcmp(key, "animation") != 0 || !plan_animations(c, value))
            json_object_set(others, key, value);
    }
    if (json_object_size(others)) c->other_style = json_dumps(others, JSON_COMPACT);
    json_decref(others);
}

static call *add_call(plan *p, call c) {
    if (p->count == p->capacity) {
        p->capacity = 2 * p->capacity + 1;
        p->calls = or_give_up(reallocarray(p->calls, p->capacity, sizeof *p->calls));
    }
    p->calls[p->count] = c;
    return &p->calls[p->count++];
}

static void plan_children(plan *p, const json_t *node, size_t slot, double at);

static void plan_node(plan *p, const json_t *node, size_t parent, bool first, double at) {
    size_t slot = p->slot_count++;
    call *c = add_call(p, (call){CALL_CREATE, at, slot, type_of_node(node), .parent = parent, .first = first});
    plan_content(c, node);
    if (c->id) json_object_set_new(p->slots, c->id, json_integer((json_int_t)slot));
    plan_children(p, node, slot, at);
}

static void plan_children(plan *p, const json_t *node, size_t slot, double at) {
    const json_t *children = json_object_get(node, "children");
    for (size_t i = 0; i < json_array_size(children); i++) plan_node(p, json_array_get(children, i), slot, false, at);
}

static size_t slot_named(const plan *p, const json_t *step, const char *key) {
    return (size_t)number_of(p->slots, string_of(step, key));
}

static void plan_step(plan *p, const json_t *step) {
    double at = number_of(step, "at");
    const json_t *inserted = json_object_get(step, "insert");
    if (inserted)
        plan_node(p, inserted, slot_named(p, step, "parent"), true, at);
    else if (string_of(step, "remove"))
        add_call(p, (call){CALL_DESTROY, at, .slot = slot_named(p, step, "remove")});
    else if (string_of(step, "pointer"))
        add_call(p, (call){CALL_HIT, at, .point = {number_of(step, "x"), number_of(step, "y")}});
    else
        plan_content(add_call(p, (call){CALL_EDIT, at, .slot = slot_named(p, step, "node")}), step);
}

void plan_init(plan *p, json_t *file) {
    *p = (plan){.slot_count = 1, .slots = or_give_up(json_object())};
    plan_children(p, json_object_get(file, "root"), 0, 0);
    const json_t *script = json_object_get(file, "script");
    for (size_t i = 0; i < json_array_size(script); i++) plan_step(p, json_array_get(script, i));
}

static void value_finish(lilt_value value) {
    if (value.kind == LILT_VALUE_NUMBERS) free((void *)value.as.numbers);
}

void plan_finish(plan *p) {
    for (call *c = p->calls; c < p->calls + p->count; c++) {
        for (size_t i = 0; i < c->setting_count; i++) value_finish(c->settings[i].value);
        for (size_t i = 0; i < c->animation_count; i++) {
            value_finish(c->animations[i].timeline.from);
            value_finish(c->animations[i].timeline.to);
        }
        free(c->settings);
        free(c->animations);
        free(c->other_style);
    }
    free(p->calls);
    json_decref(p->slots);
}
