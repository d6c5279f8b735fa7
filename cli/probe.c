// lilt probe: the values, layout and events of the nodes that have an id, as JSON.
#include <math.h>

#include "cli.h"

typedef struct {
    json_t *events; // since the line before
    bool out_of_memory;
} event_log;

// The id of the node, or else of its nearest ancestor that has one.
static const char *nearest_id(const lilt_scene *scene, lilt_node node) {
    while (node && !lilt_node_id(scene, node)) node = lilt_node_parent(scene, node);
    return node ? lilt_node_id(scene, node) : NULL;
}

static bool is_bubbling_input(lilt_event_type type) {
    return type == LILT_EVENT_POINTER_DOWN || type == LILT_EVENT_POINTER_UP || type == LILT_EVENT_POINTER_MOVE ||
           type == LILT_EVENT_CLICK || type == LILT_EVENT_WHEEL || type == LILT_EVENT_KEY_DOWN ||
           type == LILT_EVENT_KEY_UP;
}

static const char *unless_empty(const char *text) {
    return text && *text ? text : NULL;
}

static void note_event(lilt_scene *scene, lilt_event *event, void *user) {
    event_log *log = user;
    const char *id =
        is_bubbling_input(event->type) ? nearest_id(scene, event->target) : lilt_node_id(scene, event->target);
    if (!id) return;
    json_t *json = json_pack("{ss ss ss* ss* ss* so}", "type", lilt_event_name(event->type), "node", id, "property",
                             event->property == LILT_ALL ? NULL : lilt_property_name(event->property), "key",
                             unless_empty(event->key), "message", unless_empty(event->message), "time",
                             json_of_number(event->time));
    log->out_of_memory |= json_array_append_new(log->events, json) != 0;
}

static json_t *json_of_four(double a, double b, double c, double d) {
    return json_pack("[oooo]", json_of_number(a), json_of_number(b), json_of_number(c), json_of_number(d));
}

static json_t *json_of_value(lilt_value v) {
    if (v.kind == LILT_VALUE_NUMBER) return json_of_number(v.as.number);
    if (v.kind == LILT_VALUE_PERCENT) return json_sprintf("%.9g%%", v.as.number);
    uint32_t color = v.as.color;
    double alpha = round((color >> 24) / 255.0 * 1e4) / 1e4;
    return json_of_four(color >> 16 & 255, color >> 8 & 255, color & 255, alpha);
}

static json_t *describe_node(lilt_scene *scene, lilt_node node) {
    json_t *json = json_object();
    int failures = 0;
    for (lilt_property property = LILT_ALL + 1; property < LILT_PROPERTY_COUNT; property++) {
        lilt_value v;
        if (!lilt_node_mentions(scene, node, property) || !lilt_node_get(scene, node, property, &v)) continue;
        if (v.kind == LILT_VALUE_NUMBER || v.kind == LILT_VALUE_PERCENT || v.kind == LILT_VALUE_COLOR)
            failures |= json_object_set_new(json, lilt_property_name(property), json_of_value(v));
    }
    lilt_rect box;
    if (lilt_node_layout(scene, node, &box))
        failures |= json_object_set_new(json, "layout", json_of_four(box.x, box.y, box.width, box.height));
    if (!failures) return json;
    json_decref(json);
    return NULL;
}

static lilt_node next_in_tree(const lilt_scene *scene, lilt_node node) {
    lilt_node next = lilt_node_first_child(scene, node);
    for (; !next && node; node = lilt_node_parent(scene, node)) next = lilt_node_next_sibling(scene, node);
    return next;
}

static json_t *describe_nodes(lilt_scene *scene) {
    json_t *nodes = json_object();
    for (lilt_node node = lilt_scene_root(scene); node; node = next_in_tree(scene, node)) {
        const char *id = lilt_node_id(scene, node);
        if (!id || json_object_get(nodes, id) || json_object_set_new(nodes, id, describe_node(scene, node)) == 0)
            continue;
        json_decref(nodes);
        return NULL;
    }
    return nodes;
}

static bool print_line(const options *o, lilt_document *document, double time, event_log *log) {
    lilt_scene *scene = lilt_document_scene(document);
    lilt_error error;
    // Dispatching may lay out, and the second advance sends the events of that.
    if (!lilt_document_advance(document, time, &error) || !lilt_scene_wait_for_resources(scene, &error) ||
        !lilt_scene_dispatch(scene, &error) || !lilt_document_advance(document, time, &error))
        return complain_of(o->inputs[0], &error);
    if (log->out_of_memory) return complain("out of memory");

    lilt_point pointer;
    lilt_node hit = lilt_document_pointer(document, &pointer) ? lilt_scene_hit(scene, pointer.x, pointer.y) : 0;
    json_t *nodes = describe_nodes(scene);
    bool ok = print_json(stdout, json_pack("{so so sO ss?}", "time", json_of_number(time), "nodes", nodes, "events",
                                           log->events, "hit", nearest_id(scene, hit)));
    json_array_clear(log->events);
    return ok;
}

static exit_status probe(const options *o) {
    if (o->times.count == 0) {
        complain("probe needs --times, such as --times 0,100,250");
        return STATUS_BAD_USAGE;
    }
    event_log log = {.events = json_array()};
    lilt_document_desc desc = describe_input(o, o->inputs[0]);
    desc.observer = note_event;
    desc.user = &log;
    lilt_document *document = open_input(&desc);
    bool ok = document && (!lilt_document_replay(document) ||
                           complain("%s: a recording has no nodes to probe; `lilt dump` prints it", o->inputs[0]));
    for (size_t i = 0; ok && i < o->times.count; i++) ok = print_line(o, document, o->times.items[i], &log);
    if (document) close_input(o, document);
    json_decref(log.events);
    return ok ? STATUS_DONE : STATUS_FAILED;
}

const command probe_command = {
    .name = "probe",
    .arguments = "IN --times T,T,...",
    .summary = "Print values, layout and events at given times",
    .details = "Prints one JSON line for each time, in rising order:\n"
               "  nodes    each node with an id: its layout, and the on-screen value of\n"
               "           each number or colour that it declares, has in a state block\n"
               "           or animates\n"
               "  events   their events since the line before, each with its exact time\n"
               "  hit      the id under the script's pointer, or null\n",
    .option_set = FOR_PROBE,
    .run = probe,
};
