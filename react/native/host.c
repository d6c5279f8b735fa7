// A scene's life, its clock, and the calls that drive it.
#include "host.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_ARGUMENTS = 4 };

bool host_name_node(host *h, size_t id, lilt_node node) {
    if (id >= h->node_capacity) {
        size_t capacity = 2 * id;
        lilt_node *nodes = realloc(h->nodes, capacity * sizeof *nodes);
        if (!nodes) return js_throw_no_memory(h->env);
        memset(nodes + h->node_capacity, 0, (capacity - h->node_capacity) * sizeof *nodes);
        h->nodes = nodes;
        h->node_capacity = capacity;
    }
    h->nodes[id] = node;
    return lilt_node_set_user(h->scene, node, (void *)id);
}

napi_value host_id_of(const host *h, lilt_node node) {
    while (node && !lilt_node_user(h->scene, node)) node = lilt_node_parent(h->scene, node);
    return js_number(h->env, (double)(uintptr_t)lilt_node_user(h->scene, node));
}

uint32_t host_tell(host *h, const char *method, host_describer *describe, const void *subject) {
    napi_handle_scope scope; // one call may bring any number of these
    if (napi_open_handle_scope(h->env, &scope) != napi_ok) return 0;
    napi_value argument = describe(h, subject), listener = NULL, result = NULL;
    napi_get_reference_value(h->env, h->listener, &listener);
    napi_call_function(h->env, listener, js_get(h->env, listener, method), 1, &argument, &result);
    uint32_t answer = js_to_index(h->env, result);
    napi_close_handle_scope(h->env, scope);
    return answer;
}

napi_value host_check(host *h, bool ok) {
    lilt_error error;
    return !ok && lilt_scene_take_error(h->scene, &error) ? js_throw(h->env, &error) : NULL;
}

static napi_value describe_message(const host *h, const void *message) {
    return js_string(h->env, message);
}

static void send_log(void *user, const char *message) {
    host_tell(user, "onLog", describe_message, message);
}

static napi_value host_destroy(host *h, napi_env env, const napi_value *arguments) {
    (void)arguments;
    watcher_destroy(h->watcher);
    lilt_export_destroy(h->exporter);
    lilt_scene_destroy(h->scene);
    lilt_clock_destroy(h->clock);
    free(h->nodes);
    if (h->listener) napi_delete_reference(env, h->listener);
    if (h->edit_buffer) napi_delete_reference(env, h->edit_buffer);
    *h = (host){0};
    return NULL;
}

// A clock that is set by hand has no use for the ticks between events.
static napi_value answer_with_deadline(host *h, bool ok, const lilt_error *error) {
    if (!ok) return js_throw(h->env, error);
    return js_number(h->env, h->clock ? lilt_scene_event_deadline(h->scene) : lilt_scene_deadline(h->scene));
}

static napi_value host_deadline(host *h, napi_env env, const napi_value *arguments) {
    (void)env, (void)arguments;
    return answer_with_deadline(h, true, NULL);
}

static napi_value host_commit(host *h, napi_env env, const napi_value *arguments) {
    (void)env, (void)arguments;
    lilt_error error;
    return answer_with_deadline(h, lilt_scene_commit(h->scene, &error), &error);
}

static napi_value host_dispatch(host *h, napi_env env, const napi_value *arguments) {
    (void)env, (void)arguments;
    lilt_error error;
    bool ok = h->clock ? lilt_scene_wait_for_resources(h->scene, &error) : lilt_scene_dispatch(h->scene, &error);
    return answer_with_deadline(h, ok, &error);
}

static napi_value host_now(host *h, napi_env env, const napi_value *arguments) {
    (void)arguments;
    return js_number(env, lilt_scene_now(h->scene));
}

static napi_value host_set_time(host *h, napi_env env, const napi_value *arguments) {
    lilt_clock_set(h->clock, js_to_number(env, arguments[0]));
    return NULL;
}

static napi_value host_resize(host *h, napi_env env, const napi_value *arguments) {
    double width = js_to_number(env, arguments[0]), height = js_to_number(env, arguments[1]);
    return host_check(h, lilt_scene_resize(h->scene, width, height, 0));
}

static napi_value host_add_font(host *h, napi_env env, const napi_value *arguments) {
    lilt_error error;
    char *src = js_to_string(env, arguments[0]), *family = js_to_string(env, arguments[1]);
    bool ok = js_has_thrown(env) || lilt_scene_add_font(h->scene, src, family, &error);
    free(src);
    free(family);
    return ok ? NULL : js_throw(env, &error);
}

// Name, function, and how many arguments it reads.
#define METHODS(METHOD)                              \
    METHOD("destroy", host_destroy, 0)               \
    METHOD("commit", host_commit, 0)                 \
    METHOD("dispatch", host_dispatch, 0)             \
    METHOD("deadline", host_deadline, 0)             \
    METHOD("now", host_now, 0)                       \
    METHOD("setTime", host_set_time, 1)              \
    METHOD("resize", host_resize, 2)                 \
    METHOD("addFont", host_add_font, 2)              \
    METHOD("useEditBuffer", host_use_edit_buffer, 1) \
    METHOD("apply", host_apply, 0)                   \
    METHOD("layout", host_layout, 1)                 \
    METHOD("get", host_get, 2)                       \
    METHOD("mapPoint", host_map_point, 4)            \
    METHOD("hit", host_hit, 2)                       \
    METHOD("focused", host_focused, 0)               \
    METHOD("measurePath", host_measure_path, 2)      \
    METHOD("textMetrics", host_text_metrics, 1)      \
    METHOD("stats", host_stats, 0)                   \
    METHOD("motionEnd", host_motion_end, 0)          \
    METHOD("pixels", host_pixels, 1)                 \
    METHOD("startExport", host_start_export, 1)      \
    METHOD("exportFrame", host_export_frame, 0)      \
    METHOD("finishExport", host_finish_export, 0)    \
    METHOD("openWindow", host_open_window, 1)        \
    METHOD("windowState", host_window_state, 0)      \
    METHOD("setTitle", host_set_title, 1)            \
    METHOD("input", host_input, 1)

static napi_value call_method(napi_env env, napi_callback_info info, host_method *method, size_t count) {
    napi_value arguments[MOST_ARGUMENTS];
    void *data;
    if (napi_get_cb_info(env, info, &count, arguments, NULL, &data) != napi_ok) return NULL;
    host *h = data;
    return h->scene ? method(h, env, arguments) : js_throw_message(env, "the root has been unmounted");
}

#define DEFINE_CALLBACK(name, method, count)                                 \
    static napi_value call_##method(napi_env env, napi_callback_info info) { \
        return call_method(env, info, method, count);                        \
    }
METHODS(DEFINE_CALLBACK)

static void finalize(napi_env env, void *h, void *hint) {
    (void)hint;
    host_destroy(h, env, NULL);
    free(h);
}

static bool read_background(napi_env env, napi_value options, uint32_t *color, lilt_error *error) {
    char *text = js_get_string(env, options, "background");
    bool ok = !text || lilt_color_parse(text, color, error);
    if (!ok) strncpy(error->place, "background", sizeof error->place);
    free(text);
    return ok;
}

static bool create_scene(host *h, napi_value options) {
    napi_env env = h->env;
    if (!js_get_bool(env, options, "live") && !(h->clock = lilt_clock_create())) return js_throw_no_memory(env);
    char *folder = js_get_string(env, options, "folder"), *root = js_get_string(env, options, "root");
    lilt_scene_desc desc = {.width = js_get_number(env, options, "width"),
                            .height = js_get_number(env, options, "height"),
                            .density = js_get_number(env, options, "density"),
                            .backend = js_get_index(env, options, "backend"),
                            .clock = h->clock,
                            .folder = folder,
                            .root = root,
                            .log = send_log,
                            .log_user = h};
    lilt_error error;
    if (read_background(env, options, &desc.background, &error) && !js_has_thrown(env))
        h->scene = lilt_scene_create(&desc, &error);
    free(folder);
    free(root);
    if (!h->scene) return !js_has_thrown(env) && js_throw(env, &error);

    h->opaque = desc.background >> 24 == UINT8_MAX;
    lilt_scene_set_reduced_motion(h->scene, js_get_bool(env, options, "reducedMotion"));
    lilt_scene_require_resources(h->scene, js_get_bool(env, options, "requireResources"));
    return host_name_node(h, ROOT_ID, lilt_scene_root(h->scene));
}

// createScene(options, listener)
napi_value host_create(napi_env env, napi_callback_info info) {
    napi_value arguments[2], object = js_object(env, NULL, 0);
    if (napi_get_cb_info(env, info, &(size_t){COUNT_OF(arguments)}, arguments, NULL, NULL) != napi_ok) return NULL;
    host *h = calloc(1, sizeof *h);
    if (!h || napi_wrap(env, object, h, finalize, NULL, NULL) != napi_ok) {
        free(h);
        return js_throw_no_memory(env);
    }
    h->env = env;

#define DESCRIBE(name, callback, count) {.utf8name = (name), .method = call_##callback, .data = h},
    const napi_property_descriptor methods[] = {METHODS(DESCRIBE)};
    bool ok = napi_define_properties(env, object, COUNT_OF(methods), methods) == napi_ok &&
              napi_create_reference(env, arguments[1], 1, &h->listener) == napi_ok && create_scene(h, arguments[0]);
    return ok ? object : host_destroy(h, env, NULL);
}
