// Style objects: properties, `transition`, `animation` and state blocks.
#include <stdlib.h>
#include <string.h>

#include <lilt/query.h>

#include "load/explain.h"
#include "load/values.h"

static const char *const state_names[LILT_STATE_COUNT] = {
    [LILT_HOVER] = ":hover", [LILT_FOCUS] = ":focus", [LILT_ACTIVE] = ":active", [LILT_DISABLED] = ":disabled"};

// A node's own style, or one of its state blocks, while it is read.
typedef struct {
    lilt_node node;
    lilt_state state;
    const place *at; // the scene places its failures from here
    lilt_setting *settings;
    size_t count;
} block;

// Finds the property that the current key names. `others` are the other keys that may stand there, for the hint.
static bool find_property(reader *r, const char *const *others, size_t other_count, lilt_property *property) {
    enum { MOST_OTHERS = 2 + LILT_STATE_COUNT };
    if (lilt_property_find(r->at->key, property, NULL)) return true;
    const char *known[LILT_PROPERTY_COUNT + MOST_OTHERS];
    for (lilt_property p = 0; p < LILT_PROPERTY_COUNT; p++) known[p] = lilt_property_name(p);
    for (size_t i = 0; i < other_count; i++) known[LILT_PROPERTY_COUNT + i] = others[i];
    reader_unknown(r, "property", r->at->key, known, LILT_PROPERTY_COUNT + other_count);
    return false;
}

static bool read_members(reader *r, const json_value *json, read_function *read, block *b) {
    if (json_is(json, JSON_NULL)) return true;
    if (!json_is(json, JSON_OBJECT)) return reader_expected(r, "an object", json);
    bool ok = true;
    for (const json_value *member = json->as.items; member < json->as.items + json->count; member++)
        ok &= read_under(r, member->key, member, read, b);
    return ok;
}

static bool apply_named_transition(reader *r, const json_value *json, void *into) {
    static const char *const all = "all";
    const block *b = into;
    lilt_property property = LILT_ALL;
    if (strcmp(r->at->key, "duration") == 0 || strcmp(r->at->key, "easing") == 0 || strcmp(r->at->key, "delay") == 0)
        return reader_fail(r, "\"%s\" goes under a property's name, or under \"all\"", r->at->key);
    if (strcmp(r->at->key, all) != 0 && !find_property(r, &all, 1, &property)) return false;
    if (json_is(json, JSON_NULL)) return true;
    lilt_transition transition = {.state = b->state};
    return read_transition(r, json, &transition) &&
           reader_edit_at(r, b->at, lilt_node_transition(r->scene, b->node, property, &transition));
}

static bool apply_transitions(reader *r, const json_value *json, block *b) {
    if (!reader_edit(r, lilt_node_clear_transitions(r->scene, b->node, b->state))) return false;
    if (json_is(json, JSON_OBJECT) || json_is(json, JSON_NULL)) return read_members(r, json, apply_named_transition, b);
    lilt_transition transition = {.state = b->state};
    return read_transition(r, json, &transition) &&
           reader_edit_at(r, b->at, lilt_node_transition(r->scene, b->node, LILT_ALL, &transition));
}

static bool apply_timeline(reader *r, const json_value *json, void *into) {
    const block *b = into;
    property_timeline t = {0};
    if (!find_property(r, NULL, 0, &t.property)) return false;
    if (json_is(json, JSON_NULL)) return true;
    return read_timeline(r, json, &t) &&
           reader_edit_at(r, b->at, lilt_node_animate(r->scene, b->node, t.property, &t.timeline)) &&
           reader_note_timeline(r, b->node, t.property);
}

static bool apply_animation(reader *r, const json_value *json, void *into) {
    block *b = into;
    if (b->state != LILT_NORMAL) return reader_fail(r, "a state block takes \"transition\", but not \"animation\"");
    return reader_edit(r, lilt_node_animate(r->scene, b->node, LILT_ALL, NULL)) &&
           read_members(r, json, apply_timeline, b);
}

static bool apply_block(reader *r, const json_value *json, block *b);

static bool apply_state(reader *r, const json_value *json, const block *outer) {
    block b = {.node = outer->node};
    if (outer->state != LILT_NORMAL) return reader_fail(r, "state blocks do not nest");
    while (b.state < LILT_STATE_COUNT && (!state_names[b.state] || strcmp(state_names[b.state], r->at->key) != 0))
        b.state++;
    if (b.state == LILT_STATE_COUNT) return reader_unknown(r, "state", r->at->key, state_names, LILT_STATE_COUNT);
    return reader_edit(r, lilt_node_clear_transitions(r->scene, b.node, b.state)) && apply_block(r, json, &b);
}

static bool apply_member(reader *r, const json_value *json, void *into) {
    static const char *const others[] = {"transition", "animation", ":hover", ":focus", ":active", ":disabled"};
    block *b = into;
    const char *key = r->at->key;
    if (key[0] == ':') return apply_state(r, json, b);
    if (strcmp(key, "transition") == 0) return apply_transitions(r, json, b);
    if (strcmp(key, "animation") == 0) return true; // waits for the values that it may lean on

    lilt_setting setting = {0};
    if (!find_property(r, others, COUNT_OF(others), &setting.property) || !read_setting(r, json, &setting))
        return false;
    b->settings[b->count++] = setting;
    return true;
}

static bool set(lilt_scene *scene, const block *b, lilt_style style) {
    return b->state == LILT_NORMAL ? lilt_node_set(scene, b->node, style)
                                   : lilt_node_set_state(scene, b->node, b->state, style);
}

// The scene names only the first wrong setting, so after a failure each is tried alone.
static bool apply_settings(reader *r, const block *b) {
    if (set(r->scene, b, (lilt_style){b->settings, b->count})) return true;
    lilt_error first;
    lilt_scene_take_error(r->scene, &first);
    bool each_passes = true;
    for (size_t i = 0; i < b->count; i++)
        each_passes &= reader_edit(r, set(r->scene, b, (lilt_style){&b->settings[i], 1}));
    return each_passes && reader_report(r, &first);
}

static bool apply_block(reader *r, const json_value *json, block *b) {
    b->at = r->at;
    b->settings = reader_allocate(r, json_member_count(json), sizeof *b->settings);
    if (!b->settings) return false;
    bool ok = read_members(r, json, apply_member, b);
    ok &= !r->stopped && apply_settings(r, b);
    const json_value *animation = json_member(json, "animation");
    return (!animation || read_under(r, "animation", animation, apply_animation, b)) && ok;
}

bool apply_style(reader *r, const json_value *json, void *into) {
    bool ok = apply_block(r, json, &(block){.node = *(const lilt_node *)into});
    reader_release(r);
    return ok;
}

// A timeline may lean on what the node declares already.
static bool copy_declarations(reader *r, lilt_node from, lilt_node to) {
    for (lilt_setting setting = {.property = LILT_ALL + 1}; setting.property < LILT_PROPERTY_COUNT; setting.property++)
        if (lilt_node_declared(r->scene, from, setting.property, &setting.value) &&
            !reader_edit(r, lilt_node_set(r->scene, to, (lilt_style){&setting, 1})))
            return false;
    return true;
}

// Each edit is all or nothing by itself. To make them so together, they are first tried on a stand-in outside the tree,
// which is in a box if the node is, since that decides what costs a layout.
static bool try_style(reader *r, const json_value *json, lilt_node node) {
    lilt_node parent = lilt_node_parent(r->scene, node);
    bool in_box = parent && lilt_node_get_type(r->scene, parent) == LILT_BOX;
    lilt_node holder = in_box ? lilt_node_create(r->scene, LILT_BOX, 0) : 0;
    lilt_node stand_in = holder || !in_box ? lilt_node_create(r->scene, lilt_node_get_type(r->scene, node), holder) : 0;
    bool ok = reader_edit(r, stand_in != 0) && (!given(json, "animation") || copy_declarations(r, node, stand_in)) &&
              apply_style(r, json, &stand_in) && reader_settle_doubts(r);
    lilt_node_destroy(r->scene, in_box ? holder : stand_in);
    return ok;
}

bool lilt_node_set_json(lilt_scene *scene, lilt_node node, const char *json, lilt_error *error) {
    if (!scene || !json) return error_fail(error, LILT_ERROR_INVALID, "lilt_node_set_json needs a scene and a style");
    if (lilt_scene_take_error(scene, error)) return false;
    json_value *style = json_decode(json, strlen(json), error);
    if (!style) return json_explain(json, strlen(json), NULL, NULL, error);
    reader r = {.scene = scene, .error = error};
    bool is_node = reader_edit(&r, lilt_node_set(scene, node, (lilt_style){0}));
    bool ok = is_node && try_style(&r, style, node) && apply_style(&r, style, &node);
    reader_finish(&r);
    free(style);
    return ok;
}
