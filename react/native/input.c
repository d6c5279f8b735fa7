// The window, the input that goes into a scene, and the events that come out.
#include <stdlib.h>

#include "host.h"

// What the listener's onEvent answers.
enum { STOP_PROPAGATION = 1, PREVENT_DEFAULT = 2 };

typedef struct {
    const lilt_event *event;
    bool capture;
} delivery;

static napi_value describe_event(const host *h, const void *subject) {
    napi_env env = h->env;
    const lilt_event *e = ((const delivery *)subject)->event;
    bool capture = ((const delivery *)subject)->capture;
    return JS_OBJECT(
        env, {"type", js_number(env, e->type)}, {"capture", js_bool(env, capture)}, {"time", js_number(env, e->time)},
        {"target", host_id_of(h, e->target)}, {"current", host_id_of(h, e->current)},
        {"property", js_string(env, lilt_property_name(e->property))}, {"x", js_number(env, e->at.x)},
        {"y", js_number(env, e->at.y)}, {"localX", js_number(env, e->local.x)}, {"localY", js_number(env, e->local.y)},
        {"dx", js_number(env, e->dx)}, {"dy", js_number(env, e->dy)}, {"button", js_number(env, e->button)},
        {"buttons", js_number(env, e->buttons)}, {"modifiers", js_number(env, e->modifiers)},
        {"key", js_string(env, e->key)}, {"text", js_string(env, e->text)}, {"message", js_string(env, e->message)},
        {"prevented", js_bool(env, e->prevent_default)});
}

static void send_event(host *h, lilt_event *e, bool capture) {
    uint32_t answer = host_tell(h, "onEvent", describe_event, &(delivery){e, capture});
    e->stop_propagation |= (answer & STOP_PROPAGATION) != 0;
    e->prevent_default |= (answer & PREVENT_DEFAULT) != 0;
}

void host_send_event(lilt_scene *scene, lilt_event *event, void *user) {
    (void)scene;
    send_event(user, event, false);
}

void host_send_captured_event(lilt_scene *scene, lilt_event *event, void *user) {
    (void)scene;
    send_event(user, event, true);
}

napi_value host_input(host *h, napi_env env, const napi_value *arguments) {
    napi_value given = arguments[0];
    char *key = js_get_string(env, given, "key"), *text = js_get_string(env, given, "text");
    lilt_input input = {.type = js_get_index(env, given, "type"),
                        .x = js_get_number(env, given, "x"),
                        .y = js_get_number(env, given, "y"),
                        .dx = js_get_number(env, given, "dx"),
                        .dy = js_get_number(env, given, "dy"),
                        .button = js_get_index(env, given, "button"),
                        .modifiers = js_get_index(env, given, "modifiers"),
                        .key = key,
                        .text = text};
    bool ok = js_has_thrown(env) || lilt_scene_input(h->scene, &input);
    free(key);
    free(text);
    return host_check(h, ok);
}

static napi_value describe_window_event(const host *h, const void *subject) {
    const lilt_window_event *e = subject;
    return JS_OBJECT(h->env, {"type", js_number(h->env, e->type)}, {"message", js_string(h->env, e->message)});
}

static void send_window_event(lilt_window *window, lilt_window_event *e, void *user) {
    (void)window;
    e->prevent_default = host_tell(user, "onWindowEvent", describe_window_event, e) & PREVENT_DEFAULT;
}

napi_value host_open_window(host *h, napi_env env, const napi_value *arguments) {
    napi_value options = arguments[0];
    char *title = js_get_string(env, options, "title"), *display = js_get_string(env, options, "display");
    lilt_window_desc desc = {.title = title,
                             .display = display,
                             .density = js_get_number(env, options, "density"),
                             .fixed_size = js_get_bool(env, options, "fixedSize"),
                             .motion = js_get_index(env, options, "motion"),
                             .on_event = send_window_event,
                             .user = h};
    lilt_error error;
    bool is_asked = !js_has_thrown(env);
    if (is_asked) h->window = lilt_window_open(h->scene, &desc, &error);
    free(title);
    free(display);
    if (!h->window) return is_asked ? js_throw(env, &error) : NULL;
    h->watcher = watcher_create(env, lilt_scene_fd(h->scene), js_get(env, options, "onReadable"));
    return h->watcher ? NULL : js_throw_message(env, "cannot start the thread that watches the window");
}

napi_value host_window_state(host *h, napi_env env, const napi_value *arguments) {
    (void)arguments;
    lilt_window_state state = lilt_window_get_state(h->window);
    double frames = (double)lilt_window_get_stats(h->window).frames;
    return JS_OBJECT(env, {"width", js_number(env, state.width)}, {"height", js_number(env, state.height)},
                     {"density", js_number(env, state.density)}, {"visible", js_bool(env, state.is_visible)},
                     {"id", js_number(env, (double)state.id)}, {"framesShown", js_number(env, frames)});
}

napi_value host_set_title(host *h, napi_env env, const napi_value *arguments) {
    char *title = js_to_string(env, arguments[0]);
    bool ok = js_has_thrown(env) || lilt_window_set_title(h->window, title);
    free(title);
    return host_check(h, ok);
}
