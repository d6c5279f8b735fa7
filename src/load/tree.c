#include "load/tree.h"

#include <stdlib.h>

#include "load/values.h"

static bool read_node_type(reader *r, const json_value *json, void *into) {
    const char *names[LILT_NODE_TYPE_COUNT];
    for (lilt_node_type type = 0; type < LILT_NODE_TYPE_COUNT; type++) names[type] = lilt_node_type_name(type);
    return read_keyword(r, json, KEYWORDS("node type", names), into);
}

static lilt_node node_of_entry(const name_entry *entry) {
    return entry ? entry->value : 0;
}

static bool refuse_id(reader *r, const char *id) {
    const char **known = reader_allocate(r, r->ids.by_hash.count, sizeof *known);
    if (!known) return false;
    size_t count = 0;
    for (const name_entry *entry = r->ids.latest; entry; entry = entry->earlier)
        if (lilt_node_exists(r->scene, entry->value)) known[count++] = entry->name;
    reader_unknown(r, "id", id, known, count);
    reader_release(r);
    return false;
}

// The file's own ids come before those inside its SVG documents.
bool read_node_id(reader *r, const json_value *json, void *into) {
    const char *id = NULL;
    if (!read_string(r, json, &id)) return false;
    const name_entry *entry = names_find(&r->ids, id);
    lilt_node node = node_of_entry(entry);
    if (entry && !node) return false; // the node's own error has been reported
    if (!lilt_node_exists(r->scene, node)) node = lilt_scene_find(r->scene, id);
    *(lilt_node *)into = node;
    if (node) return true;
    return entry ? reader_fail(r, "the node \"%.64s\" has been removed by this time", id) : refuse_id(r, id);
}

static bool apply_id(reader *r, const json_value *json, void *into) {
    lilt_node node = *(const lilt_node *)into;
    const char *id = NULL;
    if (!read_string(r, json, &id)) return false;
    if (lilt_node_exists(r->scene, node_of_entry(names_find(&r->ids, id))))
        return reader_fail(r, "duplicate id \"%.64s\": another node already has it", id);
    if (!names_put(&r->ids, id, node)) return reader_no_memory(r);
    return !node || reader_edit(r, lilt_node_set_id(r->scene, node, id));
}

static bool apply_text(reader *r, const json_value *json, void *into) {
    const char *text = NULL;
    return read_string(r, json, &text) && reader_edit(r, lilt_node_set_text(r->scene, *(lilt_node *)into, text));
}

static bool apply_src(reader *r, const json_value *json, void *into) {
    const char *src = NULL;
    return read_source(r, json, &src) && reader_edit(r, lilt_node_set_src(r->scene, *(lilt_node *)into, src));
}

static bool apply_focusable(reader *r, const json_value *json, void *into) {
    bool on;
    return read_bool(r, json, &on) && reader_edit(r, lilt_node_set_focusable(r->scene, *(lilt_node *)into, on));
}

static bool apply_disabled(reader *r, const json_value *json, void *into) {
    bool on;
    return read_bool(r, json, &on) && reader_edit(r, lilt_node_set_disabled(r->scene, *(lilt_node *)into, on));
}

bool apply_content(reader *r, const json_value *json, lilt_node node) {
    // The style comes after the src, so that it wins over an SVG's own viewBox.
    static const field parts[] = {
        WHOLE("src", apply_src),           WHOLE("text", apply_text),   WHOLE("focusable", apply_focusable),
        WHOLE("disabled", apply_disabled), WHOLE("style", apply_style),
    };
    bool ok = true;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        const json_value *member = given(json, parts[i].key);
        if (member) ok &= read_under(r, parts[i].key, member, parts[i].read, &node);
    }
    return ok;
}

// A syntax error ends the reading: what follows it may not be cut where the writer meant.
static bool build_piece(reader *r, size_t index, node_site *site) {
    lilt_error error;
    json_value *json = json_decode_piece(site->outline, site->piece, &error);
    if (!json) return reader_stop(r, &error);
    bool ok = read_item(r, index, json, build_node, site);
    free(json);
    return ok;
}

static bool build_children(reader *r, const json_value *json, void *into) {
    const node_site *site = into;
    if (!json_is(json, JSON_LIST)) return reader_expected(r, "a list of nodes", json);
    bool ok = true;
    for (size_t i = 0; i < json_item_count(json); i++)
        ok &= read_item(r, i, json_item(json, i), build_node, &(node_site){.parent = site->node});
    if (!site->piece) return ok;

    const json_piece *piece = site->piece + 1, *end = piece + site->piece->descendants;
    for (size_t i = 0; piece < end && !r->stopped; i++, piece += 1 + piece->descendants)
        ok &= build_piece(r, i, &(node_site){.parent = site->node, .outline = site->outline, .piece = piece});
    return ok;
}

// A node that its parent refuses is still made, outside the tree, so that its other errors are found.
static bool create_node(reader *r, lilt_node_type type, node_site *site) {
    if (site->is_root) {
        site->node = lilt_scene_root(r->scene);
        if (lilt_node_get_type(r->scene, site->node) == type) return true;
        reader_fail(r, "the root must be a box, a canvas or an svg, not a %s", lilt_node_type_name(type));
    } else {
        site->node = lilt_node_create(r->scene, type, site->parent);
        if (reader_edit(r, site->node != 0)) return true;
    }
    if (!r->stopped) site->node = lilt_node_create(r->scene, type, 0);
    lilt_scene_take_error(r->scene, NULL);
    return false;
}

bool build_node(reader *r, const json_value *json, void *into) {
    static const field fields[] = {
        REQUIRED_WHOLE("type", read_node_type),
        WHOLE("id", read_nothing),
        WHOLE("children", read_nothing),
        CONTENT_FIELDS,
        {0},
    };
    node_site *site = into;
    lilt_node_type type = LILT_NODE_TYPE_COUNT;
    bool ok = read_fields(r, json, fields, &type);
    if (type != LILT_NODE_TYPE_COUNT) ok &= create_node(r, type, site);

    const json_value *id = given(json, "id"), *children = given(json, "children");
    if (id) ok &= read_under(r, "id", id, apply_id, &site->node);
    if (site->node) ok &= apply_content(r, json, site->node);
    if (children) ok &= read_under(r, "children", children, build_children, site);
    return ok;
}
