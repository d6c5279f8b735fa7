// The door for styles: checks what a caller declares, and holds it until the commit.
//
// A node that no commit has seen has nothing to compare a value with, so its values go straight into its style; that
// is what makes mounting cheap. Any other node's go on a list of edits, one a property, the last write winning.
#include <stdio.h>

#include "model/content.h"
#include "model/extras.h"
#include "model/styles.h"
#include "model/track.h"

bool styles_init(lilt_scene *scene) {
    scene->styles = calloc(1, sizeof *scene->styles);
    return scene->styles != NULL;
}

void styles_finish(lilt_scene *scene) {
    if (!scene->styles) return;
    array_finish(&scene->styles->edits);
    array_finish(&scene->styles->changes);
    array_finish(&scene->styles->scratch);
    slab_finish(&scene->styles->memory);
    free(scene->styles);
}

void styles_drop_edits(lilt_scene *scene, node *n) {
    const style_edit *edits = scene->styles->edits.items;
    for (uint32_t i = n->edits; i; i = edits[i - 1].earlier) value_release(edits[i - 1].value);
    n->edits = 0;
}

void styles_forget(lilt_scene *scene, node *n) {
    styles_drop_edits(scene, n);
    style_finish(&n->style);
}

bool node_refuse_property(const node *n, lilt_property property, lilt_error *error) {
    if (!error) return false;
    char takers[sizeof error->message / 2] = "";
    int length = 0;
    for (lilt_node_type type = 0; type < LILT_NODE_TYPE_COUNT; type++)
        if (lilt_node_type_takes(type, property))
            length += snprintf(takers + length, sizeof takers - (size_t)length, "%s%s", length ? ", " : "",
                               lilt_node_type_name(type));
    return error_fail(error, LILT_ERROR_INVALID, "%s nodes have no \"%s\"; it is for %s", lilt_node_type_name(n->type),
                      property_table[property].name, takers);
}

static bool refuse_percentage(const node *n, lilt_error *error) {
    return error_fail(error, LILT_ERROR_INVALID, "%s nodes %s not laid out, so they take a number, not a percentage",
                      lilt_node_type_name(n->type),
                      n->type == LILT_TEXT || n->type == LILT_IMAGE ? "in a canvas are" : "are");
}

bool node_admit_value(lilt_scene *scene, node *n, value v, lilt_error *error) {
    // A text or an image that has no parent may yet go in a box. Its other percentages are for layout alone.
    bool is_placed =
        n->parent && !node_has(n, NODE_LAID_OUT) && (v.property == LILT_WIDTH || v.property == LILT_HEIGHT);
    if (v.kind == VALUE_PERCENT && (is_placed || node_is_shape(n) || n->type == LILT_PATTERN))
        return refuse_percentage(n, error);
    return v.kind != VALUE_COMPOUND || v.compound->kind != COMPOUND_IMAGE ||
           content_bind_image(scene, n, v.compound, error);
}

static bool has_percentage(const lilt_scene *scene, const node *n, lilt_property property) {
    const value *declared = node_declared(scene, n, property);
    const track *t = node_find_track(n, property, TRACK_TIMELINE);
    for (size_t i = 0; t && !t->removed && i < t->declared->stop_count; i++)
        if (t->declared->stops[i].value.kind == VALUE_PERCENT) return true;
    return declared && declared->kind == VALUE_PERCENT;
}

bool node_check_for_canvas(lilt_scene *scene, const node *n) {
    for (lilt_property property = LILT_WIDTH; property <= LILT_HEIGHT; property++) {
        if (!has_percentage(scene, n, property)) continue;
        lilt_error error;
        refuse_percentage(n, &error);
        error_prefix_place(&error, "%s", property_table[property].name);
        return scene_keep_error(scene, &error);
    }
    return true;
}

static void release_imported(lilt_scene *scene) {
    for (size_t i = 0; i < scene->styles->scratch.count; i++) value_release(scene->styles->scratch.items[i]);
    scene->styles->scratch.count = 0;
}

static inline bool import_setting(lilt_scene *scene, node *n, const lilt_setting *setting, bool paint_only,
                                  lilt_error *error) {
    lilt_property property = setting->property;
    if (!node_check_property(n, property, error)) return false;
    if (paint_only && node_cost(n, property) >= COST_SHAPING)
        return error_fail(error, LILT_ERROR_INVALID,
                          "\"%s\" would cause a layout, and a state block holds only properties that do not",
                          property_table[property].name);
    value *v = &scene->styles->scratch.items[scene->styles->scratch.count];
    if (!value_import(property, setting->value, v, error)) return false;
    scene->styles->scratch.count++;
    return (v->kind != VALUE_PERCENT && v->kind != VALUE_COMPOUND) || node_admit_value(scene, n, *v, error);
}

// Imports all of a style into the scratch array, or none of it.
static bool import_style(lilt_scene *scene, node *n, lilt_style given, bool paint_only) {
    if (given.count > 0 && !given.settings) return scene_fail(scene, LILT_ERROR_INVALID, "a style's settings are NULL");
    if (!array_reserve(&scene->styles->scratch, given.count)) return scene_no_memory(scene);
    for (const lilt_setting *setting = given.settings; given.count > 0; given.count--, setting++) {
        lilt_error error;
        if (setting->value.kind == LILT_VALUE_ABSENT || import_setting(scene, n, setting, paint_only, &error)) continue;
        const char *name = lilt_property_name(setting->property);
        if (name) error_prefix_place(&error, "%s", name);
        release_imported(scene);
        return scene_keep_error(scene, &error);
    }
    return true;
}

static bool reserve_edits(lilt_scene *scene, size_t more) {
    size_t total = scene->styles->edits.count + more;
    return total < UINT32_MAX && array_reserve(&scene->styles->edits, total);
}

static style_edit *find_edit(const lilt_scene *scene, const node *n, lilt_property property) {
    style_edit *edits = scene->styles->edits.items;
    for (uint32_t i = n->edits; i; i = edits[i - 1].earlier)
        if (edits[i - 1].value.property == property) return &edits[i - 1];
    return NULL;
}

// The node's edit of the property. A new one has no value yet. The caller has reserved room.
static style_edit *need_edit(lilt_scene *scene, node *n, lilt_property property) {
    style_edit *edit = find_edit(scene, n, property);
    if (edit) return edit;
    edit = &scene->styles->edits.items[scene->styles->edits.count++];
    *edit = (style_edit){.value.property = property, .earlier = n->edits};
    n->edits = (uint32_t)scene->styles->edits.count;
    node_mark_dirty(scene, n);
    return edit;
}

static bool reserve_style(lilt_scene *scene, style *s, size_t more) {
    return style_reserve_in(s, s->count + (more < LILT_PROPERTY_COUNT ? more : LILT_PROPERTY_COUNT),
                            &scene->styles->memory);
}

bool lilt_node_set(lilt_scene *scene, lilt_node handle, lilt_style given) {
    node *n = scene_enter_node(scene, handle, __func__);
    if (!n || !import_style(scene, n, given, false)) return false;
    const value *values = scene->styles->scratch.items;
    size_t count = scene->styles->scratch.count;
    bool direct = !node_has(n, NODE_COMMITTED) && !n->edits && !(n->extras && n->extras->layers);
    bool has_room = direct ? reserve_style(scene, &n->style, count) : reserve_edits(scene, count);
    if (has_room && direct) style_put_all(&n->style, values, count);
    for (size_t i = 0; has_room && !direct && i < count; i++) {
        style_edit *edit = need_edit(scene, n, values[i].property);
        value_release(edit->value);
        edit->value = value_retain(values[i]);
        edit->declared = true;
    }
    release_imported(scene);
    return has_room || scene_no_memory(scene);
}

bool node_need_layers(lilt_scene *scene, node *n) {
    if (!node_need_extras(scene, n)) return false;
    if (n->extras->layers) return true;
    style *layers = calloc(LILT_STATE_COUNT, sizeof *layers);
    if (!layers || !style_reserve(&layers[LILT_NORMAL], n->style.count)) {
        free(layers);
        return scene_no_memory(scene);
    }
    for (uint16_t i = 0; i < n->style.count; i++) {
        value v = n->style.values[i];
        if (!v.overlay && v.property < LILT_PROPERTY_COUNT) style_put(&layers[LILT_NORMAL], v);
    }
    n->extras->layers = layers;
    return true;
}

// Has the commit look again at each property of a block, if the node's style holds that block's values.
static void touch_block(lilt_scene *scene, node *n, lilt_state state) {
    const style *block = &n->extras->layers[state];
    for (uint16_t i = 0; (n->committed_states >> state & 1) && i < block->count; i++)
        need_edit(scene, n, block->values[i].property)->restated = true;
}

static bool replace_block(lilt_scene *scene, node *n, lilt_state state, const value *values, size_t count) {
    if (count == 0 && !(n->extras && n->extras->layers)) return true;
    if (!node_need_layers(scene, n)) return false;
    style *block = &n->extras->layers[state], fresh = {0};
    if (!reserve_edits(scene, block->count + count) || !reserve_style(scene, &fresh, count))
        return scene_no_memory(scene);
    style_put_all(&fresh, values, count);
    touch_block(scene, n, state);
    style_finish(block);
    *block = fresh;
    touch_block(scene, n, state);
    return true;
}

bool lilt_node_set_state(lilt_scene *scene, lilt_node handle, lilt_state state, lilt_style given) {
    node *n = scene_enter_node(scene, handle, __func__);
    if (!n) return false;
    if (state <= LILT_NORMAL || state >= LILT_STATE_COUNT)
        return scene_fail(scene, LILT_ERROR_INVALID, "%s: the state must be hover, focus, active or disabled",
                          __func__);
    if (!import_style(scene, n, given, true)) return false;
    bool replaced = replace_block(scene, n, state, scene->styles->scratch.items, scene->styles->scratch.count);
    release_imported(scene);
    return replaced;
}

const value *node_declared(const lilt_scene *scene, const node *n, lilt_property property) {
    const style_edit *edit = find_edit(scene, n, property);
    if (edit && edit->declared) return edit->value.kind == VALUE_UNSET ? NULL : &edit->value;
    return style_find_resting(n->extras && n->extras->layers ? &n->extras->layers[LILT_NORMAL] : &n->style, property);
}

bool node_declares(const lilt_scene *scene, const node *n, lilt_property property) {
    const style *layers = n->extras ? n->extras->layers : NULL;
    for (int state = LILT_HOVER; layers && state < LILT_STATE_COUNT; state++)
        if (style_find(&layers[state], property)) return true;
    return node_declared(scene, n, property) != NULL;
}
