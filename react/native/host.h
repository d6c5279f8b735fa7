// What JavaScript holds of a scene: an object whose methods, declared in src/native.ts, are the functions below.
//
// A handle does not fit a JavaScript number, so JavaScript numbers the nodes itself. A table leads from its ids to
// handles, and each node's user pointer leads back.
#pragma once

#include "js.h"
#include "watcher.h"

enum { NO_ID, ROOT_ID };

typedef union edit edit;

typedef struct {
    napi_env env;
    lilt_scene *scene; // NULL once destroyed
    lilt_clock *clock; // NULL if live
    lilt_window *window;
    watcher *watcher;
    lilt_export *exporter;
    bool opaque;      // its background
    lilt_node *nodes; // by id
    size_t node_capacity;
    napi_ref listener; // the object whose methods hear from the scene
    napi_ref edit_buffer;
    const edit *edits; // that buffer's memory
} host;

typedef napi_value host_method(host *h, napi_env env, const napi_value *arguments);

host_method host_use_edit_buffer, host_apply; // edits.c
host_method host_layout, host_get, host_map_point, host_hit, host_focused;
host_method host_measure_path, host_text_metrics, host_stats, host_motion_end;
host_method host_pixels, host_start_export, host_export_frame, host_finish_export; // frames.c
host_method host_open_window, host_window_state, host_set_title, host_input;       // input.c

napi_value host_create(napi_env env, napi_callback_info info);
typedef napi_value host_describer(const host *h, const void *subject);
// Calls a method of the listener with what `describe` makes of `subject`, and gives the number that it returns.
uint32_t host_tell(host *h, const char *method, host_describer *describe, const void *subject);
// Throws the failure that the scene has kept, if `ok` is false.
napi_value host_check(host *h, bool ok);

lilt_handler host_send_event, host_send_captured_event;

// The names of the operations in an edit buffer, by number.
const char *edit_operation_name(unsigned number);

static inline lilt_node host_node(const host *h, uint32_t id) {
    return id < h->node_capacity ? h->nodes[id] : 0;
}

static inline lilt_node host_node_argument(const host *h, napi_value id) {
    return host_node(h, js_to_index(h->env, id));
}

bool host_name_node(host *h, size_t id, lilt_node node);
// The parts of an SVG document have no ids, and answer with that of their `svg` node.
napi_value host_id_of(const host *h, lilt_node node);
