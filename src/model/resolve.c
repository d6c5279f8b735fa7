// Reading a node's values: at rest, as layout sees them, and as they are on screen.
#include "model/resolve.h"

#include <lilt/query.h>

#include "model/boxes.h"
#include "model/extras.h"
#include "model/styles.h"
#include "model/track.h"
#include "style/path_api.h"

// The property that stands in for an unset side, or LILT_ALL.
static lilt_property shorthand_of(lilt_property property) {
    if (property > LILT_GAP && property <= LILT_COLUMN_GAP) return LILT_GAP;
    if (property > LILT_MARGIN && property <= LILT_MARGIN_END) return LILT_MARGIN;
    if (property > LILT_PADDING && property <= LILT_PADDING_END) return LILT_PADDING;
    if (property > LILT_BORDER_WIDTH && property <= LILT_BORDER_LEFT_WIDTH) return LILT_BORDER_WIDTH;
    return LILT_ALL;
}

static bool is_current_color(const value *v) {
    return v->kind == VALUE_COLOR && v->color == LILT_CURRENT_COLOR;
}

// A `color` of currentColor is the inherited one.
static bool answers(const value *found, lilt_property property) {
    return found && !(property == LILT_COLOR && is_current_color(found));
}

static const node *inherits_from(const node *n, lilt_property property) {
    return property_inherits(property) ? n->parent : NULL;
}

value node_value(const node *n, lilt_property property) {
    for (; n; n = inherits_from(n, property)) {
        const value *found = style_find(&n->style, property);
        if (answers(found, property)) return *found;
    }
    return property_default(property);
}

static value resting_value(const node *n, lilt_property property) {
    for (; n; n = inherits_from(n, property)) {
        const value *found = style_find_resting(&n->style, property);
        if (!found && shorthand_of(property)) found = style_find_resting(&n->style, shorthand_of(property));
        if (answers(found, property)) return *found;
    }
    return property_default(property);
}

const style *node_style_at(lilt_scene *scene, node *n, double time) {
    if (!node_is_moving(n) || !node_need_extras(scene, n)) return &n->style;
    style *sampled = &n->extras->sampled;
    style_clear(sampled);
    bool whole = true;
    for (uint16_t i = 0; i < n->style.count; i++)
        if (!n->style.values[i].overlay) whole &= style_put(sampled, n->style.values[i]);
    for (const track *t = n->tracks; t; t = t->next) {
        value v = {.overlay = true, .property = t->property};
        if (t->runner != RUNNER_NONE && motion_sample(&t->entry, time, &v) != MOTION_ENDED)
            whole &= style_put(sampled, v);
        value_release(v);
    }
    if (!whole) scene_no_memory(scene);
    return sampled;
}

static const value *find_at(lilt_scene *scene, node *n, lilt_property property, double time) {
    return style_find(node_running_track(n, property) ? node_style_at(scene, n, time) : &n->style, property);
}

value node_value_at(lilt_scene *scene, node *n, lilt_property property, double time) {
    for (; n; n = property_inherits(property) ? n->parent : NULL) {
        const value *found = find_at(scene, n, property, time);
        if (!found && shorthand_of(property)) found = find_at(scene, n, shorthand_of(property), time);
        if (answers(found, property)) return *found;
    }
    return property_default(property);
}

uint32_t node_resting_color(const node *n) {
    return resting_value(n, LILT_COLOR).color;
}

bool node_value_follows(const node *n, lilt_property property) {
    const value *own = style_find_resting(&n->style, property);
    return own ? value_has_current_color(*own) : property_inherits(property);
}

// `v` is borrowed. An unset one stands for a default that is a compound.
static bool make_concrete(lilt_scene *scene, lilt_property property, value v, uint32_t color, value *result) {
    const char *fallback = v.kind == VALUE_UNSET ? property_table[property].default_text : NULL;
    bool made = fallback ? value_import(property, lilt_string(fallback), result, NULL)
                         : value_with_current_color(v, color, result);
    if (!made) *result = (value){.kind = VALUE_UNSET};
    return made || scene_no_memory(scene);
}

bool node_resolve_resting(lilt_scene *scene, node *n, lilt_property property, value *result) {
    value v = resting_value(n, property);
    return make_concrete(scene, property, v, value_has_current_color(v) ? node_resting_color(n) : 0, result);
}

bool node_resolve_declared(lilt_scene *scene, const node *n, lilt_property property, value *result) {
    const value *found = node_declared(scene, n, property);
    for (const node *at = n; !found && (at = inherits_from(at, property));) found = node_declared(scene, at, property);
    if (!found && shorthand_of(property)) found = node_declared(scene, n, shorthand_of(property));
    if (!found && property_inherits(property) && !node_has(n, NODE_IN_TREE)) return false;
    return make_concrete(scene, property, found ? *found : property_default(property), 0, result);
}

// Looking up the colour may sample over what `v` borrows from.
static bool make_concrete_at(lilt_scene *scene, node *n, lilt_property property, value v, double time, value *result) {
    v = value_retain(v);
    uint32_t color = value_has_current_color(v) ? node_value_at(scene, n, LILT_COLOR, time).color : 0;
    bool made = make_concrete(scene, property, v, color, result);
    value_release(v);
    return made;
}

bool node_resolve_shown(lilt_scene *scene, node *n, lilt_property property, double time, value *result) {
    bool inherited = property_inherits(property) && !answers(style_find_resting(&n->style, property), property);
    value v = inherited ? node_value_at(scene, n->parent, property, time) : resting_value(n, property);
    return make_concrete_at(scene, n, property, v, time, result);
}

// Takes `v`.
static bool answer(lilt_scene *scene, lilt_property property, value v, lilt_value *result) {
    arena_reset(&scene->answers);
    value_release(scene->answered);
    scene->answered = v;
    return value_export(property, v, &scene->answers, result);
}

// A box shows no offset beyond its content.
static double shown_offset(const node *n, lilt_property property, double offset) {
    const box_layout *layout = boxes_layout(n);
    if (!layout || style_get(&n->style, LILT_OVERFLOW).keyword == OVERFLOW_VISIBLE) return offset;
    rect range = layout->scroll_range;
    return property == LILT_SCROLL_X ? clamp_double(offset, range.left, range.right)
                                     : clamp_double(offset, range.top, range.bottom);
}

bool lilt_node_get(lilt_scene *scene, lilt_node handle, lilt_property property, lilt_value *result) {
    node *n = scene_find_node(scene, handle);
    if (!n || !result || !node_check_property(n, property, NULL)) return false;
    double now = lilt_scene_now(scene);
    value v;
    if (!make_concrete_at(scene, n, property, node_value_at(scene, n, property, now), now, &v)) return false;
    if (property == LILT_SCROLL_X || property == LILT_SCROLL_Y) v.number = shown_offset(n, property, v.number);
    return answer(scene, property, v, result);
}

bool lilt_node_declared(lilt_scene *scene, lilt_node handle, lilt_property property, lilt_value *result) {
    const node *n = scene_find_node(scene, handle);
    const value *declared =
        n && result && node_check_property(n, property, NULL) ? node_declared(scene, n, property) : NULL;
    return declared && answer(scene, property, value_retain(*declared), result);
}

bool lilt_motion_sample(lilt_scene *scene, const lilt_motion *entry, double time, lilt_value *result) {
    if (!scene_is_callers(scene) || !entry || !result || !isfinite(time)) return false;
    value v = {.property = entry->property};
    return motion_sample(entry, time, &v) != MOTION_ENDED && answer(scene, entry->property, v, result);
}

double lilt_motion_end(const lilt_motion *entry) {
    return entry ? motion_end(entry) : 0;
}

bool lilt_node_mentions(const lilt_scene *scene, lilt_node handle, lilt_property property) {
    const node *n = scene_find_node(scene, handle);
    if (!n || !node_check_property(n, property, NULL)) return false;
    const track *timeline = node_find_track(n, property, TRACK_TIMELINE);
    return node_declares(scene, n, property) || (timeline && !timeline->removed) || node_running_track(n, property);
}

lilt_path *lilt_node_path(lilt_scene *scene, lilt_node handle) {
    node *n = scene_find_node(scene, handle);
    if (!n || !node_is_shape(n)) return NULL;
    const style *s = node_style_at(scene, n, lilt_scene_now(scene));
    const compound *d = compound_of(style_get(s, LILT_D));
    if (d) return path_api_export(d);
    path_builder builder = {0};
    shape_path(&builder, n->type, s);
    compound *shape = path_check(&builder, NULL) ? compound_of_path(path_of(&builder)) : NULL;
    lilt_path *path = shape ? path_api_export(shape) : NULL;
    compound_release(shape);
    path_finish(&builder);
    return path;
}
