// Edits to one node, read from a buffer that JavaScript shares, so that any number of them cost one call.
//
// The buffer is doubles: the node's id, then operations, each followed by its arguments, then END. A string is its
// length in bytes and then its UTF-8, with a zero byte, padded to a whole double. src/edits.ts writes it.
#include "host.h"

#define OPERATIONS(OPERATION)                                                    \
    OPERATION(END)                                                               \
    OPERATION(NUMBER)  /* property, number */                                    \
    OPERATION(STRING)  /* property, string */                                    \
    OPERATION(NUMBERS) /* property, count, numbers */                            \
    OPERATION(UNSET)   /* property */                                            \
    OPERATION(CREATE)  /* type */                                                \
    OPERATION(DESTROY)                                                           \
    OPERATION(INSERT)    /* child, the child that it goes before */              \
    OPERATION(JSON)      /* string */                                            \
    OPERATION(TEXT)      /* string */                                            \
    OPERATION(SRC)       /* string */                                            \
    OPERATION(FOCUSABLE) /* flag */                                              \
    OPERATION(DISABLED)  /* flag */                                              \
    OPERATION(LISTEN)    /* type of event, whether in the capture phase, flag */ \
    OPERATION(FOCUS)     /* flag */                                              \
    OPERATION(PAUSE)     /* property */                                          \
    OPERATION(PLAY)      /* property */                                          \
    OPERATION(CANCEL)    /* property */                                          \
    OPERATION(SEEK)      /* property, time */                                    \
    OPERATION(RATE)      /* property, rate */

#define CONSTANT(name) EDIT_##name,
typedef enum { OPERATIONS(CONSTANT) EDIT_COUNT } operation;

const char *edit_operation_name(unsigned number) {
#define NAME(name) #name,
    static const char *const names[] = {OPERATIONS(NAME)};
    return number < EDIT_COUNT ? names[number] : NULL;
}

typedef struct {
    host *host;
    const double *next;
    size_t id;
    lilt_node node;
} reader;

static double read_number(reader *r) {
    return *r->next++;
}

static uint32_t read_index(reader *r) {
    return (uint32_t)read_number(r);
}

static const char *read_string(reader *r) {
    uint32_t length = read_index(r);
    const char *string = (const char *)r->next;
    r->next += length / sizeof(double) + 1;
    return string;
}

static bool is_setting(operation op) {
    return op >= EDIT_NUMBER && op <= EDIT_UNSET;
}

static lilt_value read_value(reader *r, operation op) {
    switch (op) {
    case EDIT_NUMBER: return (lilt_value){LILT_VALUE_NUMBER, .as.number = read_number(r)};
    case EDIT_STRING: return (lilt_value){LILT_VALUE_STRING, .as.string = read_string(r)};
    case EDIT_NUMBERS: {
        uint32_t count = read_index(r);
        r->next += count;
        return lilt_numbers(r->next - count, count);
    }
    default: return lilt_unset();
    }
}

// Takes a whole run of settings as one style.
static bool apply_settings(reader *r) {
    lilt_setting settings[LILT_PROPERTY_COUNT];
    size_t count = 0;
    for (; is_setting((operation)*r->next) && count < COUNT_OF(settings); count++) {
        operation op = read_index(r);
        settings[count].property = read_index(r);
        settings[count].value = read_value(r, op);
    }
    return lilt_node_set(r->host->scene, r->node, (lilt_style){settings, count});
}

static bool apply_create(reader *r) {
    r->node = lilt_node_create(r->host->scene, read_index(r), 0);
    if (r->node && host_name_node(r->host, r->id, r->node)) return true;
    lilt_node_destroy(r->host->scene, r->node);
    return false;
}

static bool apply_insert(reader *r) {
    lilt_node child = host_node(r->host, read_number(r));
    return lilt_node_move(r->host->scene, child, r->node, host_node(r->host, read_number(r)));
}

static bool apply_json(reader *r) {
    lilt_error error;
    return lilt_node_set_json(r->host->scene, r->node, read_string(r), &error) || js_throw(r->host->env, &error);
}

static bool apply_src(reader *r) {
    const char *src = read_string(r);
    return lilt_node_set_src(r->host->scene, r->node, *src ? src : NULL);
}

static bool apply_listen(reader *r) {
    lilt_event_type type = read_index(r);
    bool capture = read_index(r);
    lilt_handler *handler = read_index(r) ? host_send_event : NULL;
    if (capture && handler) handler = host_send_captured_event;
    return (capture ? lilt_node_on_capture : lilt_node_on)(r->host->scene, r->node, type, handler, r->host);
}

static bool apply_focus(reader *r) {
    lilt_scene *scene = r->host->scene;
    if (read_index(r)) return lilt_scene_focus(scene, r->node);
    return lilt_scene_focused(scene) != r->node || lilt_scene_focus(scene, 0);
}

static bool apply_steering(reader *r, bool steer(lilt_scene *, lilt_node, lilt_property, double)) {
    lilt_property property = read_index(r);
    return steer(r->host->scene, r->node, property, read_number(r));
}

static bool apply_next(reader *r) {
    if (is_setting((operation)*r->next)) return apply_settings(r);
    lilt_scene *scene = r->host->scene;
    switch ((operation)read_index(r)) {
    case EDIT_CREATE: return apply_create(r);
    case EDIT_DESTROY: return !lilt_node_exists(scene, r->node) || lilt_node_destroy(scene, r->node);
    case EDIT_INSERT: return apply_insert(r);
    case EDIT_JSON: return apply_json(r);
    case EDIT_TEXT: return lilt_node_set_text(scene, r->node, read_string(r));
    case EDIT_SRC: return apply_src(r);
    case EDIT_FOCUSABLE: return lilt_node_set_focusable(scene, r->node, read_index(r));
    case EDIT_DISABLED: return lilt_node_set_disabled(scene, r->node, read_index(r));
    case EDIT_LISTEN: return apply_listen(r);
    case EDIT_FOCUS: return apply_focus(r);
    case EDIT_PAUSE: return lilt_node_pause(scene, r->node, read_index(r));
    case EDIT_PLAY: return lilt_node_play(scene, r->node, read_index(r));
    case EDIT_CANCEL: return lilt_node_cancel(scene, r->node, read_index(r));
    case EDIT_SEEK: return apply_steering(r, lilt_node_seek);
    case EDIT_RATE: return apply_steering(r, lilt_node_set_rate);
    default: return js_throw_message(r->host->env, "the addon is of another version than the package");
    }
}

// Stops at the first edit that fails. FOCUS runs handlers, which write to the buffer, so nothing may follow it.
napi_value host_apply(host *h, napi_env env, const napi_value *arguments) {
    (void)env, (void)arguments;
    reader r = {.host = h, .next = h->edits + 1, .id = (size_t)h->edits[0], .node = host_node(h, h->edits[0])};
    bool ok = true;
    for (operation op = EDIT_END; ok && op != EDIT_FOCUS && (op = (operation)*r.next) != EDIT_END;) ok = apply_next(&r);
    return host_check(h, ok);
}

napi_value host_use_edit_buffer(host *h, napi_env env, const napi_value *arguments) {
    void *memory;
    napi_ref buffer;
    if (napi_get_arraybuffer_info(env, arguments[0], &memory, NULL) != napi_ok ||
        napi_create_reference(env, arguments[0], 1, &buffer) != napi_ok)
        return js_throw_no_memory(env);
    if (h->edit_buffer) napi_delete_reference(env, h->edit_buffer);
    h->edit_buffer = buffer;
    h->edits = memory;
    return NULL;
}
