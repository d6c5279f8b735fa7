// Edits to one node, read from a buffer that JavaScript shares, so that any number of them cost one call.
//
// The buffer is words of eight bytes: an `edit` whose second argument is the node's id, then edits, then END. Some
// take the words that follow them: doubles, or a string's UTF-8 with a zero byte. src/edits.ts writes it.
#include "host.h"

// With the first argument, the second, and what follows.
#define OPERATIONS(OPERATION)                                                 \
    OPERATION(END)                                                            \
    OPERATION(NUMBER)  /* property; a double */                               \
    OPERATION(STRING)  /* property, length; a string */                       \
    OPERATION(NUMBERS) /* property, count; doubles */                         \
    OPERATION(UNSET)   /* property */                                         \
    OPERATION(CREATE)  /* type */                                             \
    OPERATION(DESTROY)                                                        \
    OPERATION(INSERT)     /* child, the child that it goes before */          \
    OPERATION(JSON)       /* 0, length; a string */                           \
    OPERATION(TEXT)       /* the same */                                      \
    OPERATION(SRC)        /* the same */                                      \
    OPERATION(TRANSITION) /* 0; a duration for every property, as a double */ \
    OPERATION(FOCUSABLE)  /* flag */                                          \
    OPERATION(DISABLED)   /* flag */                                          \
    OPERATION(LISTEN)     /* type of event, flag */                           \
    OPERATION(CAPTURE)    /* the same */                                      \
    OPERATION(FOCUS)      /* flag */                                          \
    OPERATION(PAUSE)      /* property; a double, unused */                    \
    OPERATION(PLAY)       /* the same */                                      \
    OPERATION(CANCEL)     /* the same */                                      \
    OPERATION(SEEK)       /* property; the time */                            \
    OPERATION(RATE)       /* property; the rate */

#define CONSTANT(name) EDIT_##name,
typedef enum { OPERATIONS(CONSTANT) EDIT_COUNT } operation;

const char *edit_operation_name(unsigned number) {
#define NAME(name) #name,
    static const char *const names[] = {OPERATIONS(NAME)};
    return number < EDIT_COUNT ? names[number] : NULL;
}

enum { OP_BITS = 8 };

union edit {
    struct {
        uint32_t op_and_first, second;
    };
    double number;
};

typedef struct {
    host *host;
    const edit *next;
    uint32_t id;
    lilt_node node;
} reader;

static operation op_of(const edit *e) {
    return e->op_and_first & ((1 << OP_BITS) - 1);
}

static uint32_t first_of(const edit *e) {
    return e->op_and_first >> OP_BITS;
}

static const char *read_string(reader *r, const edit *e) {
    r->next += e->second / sizeof *e + 1;
    return (const char *)(e + 1);
}

static bool is_setting(const edit *e) {
    return op_of(e) >= EDIT_NUMBER && op_of(e) <= EDIT_UNSET;
}

static lilt_value read_value(reader *r, const edit *e) {
    if (op_of(e) == EDIT_NUMBER) return (lilt_value){LILT_VALUE_NUMBER, .as.number = r->next++->number};
    if (op_of(e) == EDIT_STRING) return (lilt_value){LILT_VALUE_STRING, .as.string = read_string(r, e)};
    r->next += e->second;
    return op_of(e) == EDIT_NUMBERS ? lilt_numbers(&e[1].number, e->second) : lilt_unset();
}

// Takes a whole run of settings as one style.
static bool apply_settings(reader *r) {
    lilt_setting settings[LILT_PROPERTY_COUNT];
    size_t count = 0;
    for (; is_setting(r->next) && count < COUNT_OF(settings); count++) {
        const edit *e = r->next++;
        settings[count] = (lilt_setting){first_of(e), read_value(r, e)};
    }
    return lilt_node_set(r->host->scene, r->node, (lilt_style){settings, count});
}

static bool apply_create(reader *r, lilt_node_type type) {
    r->node = lilt_node_create(r->host->scene, type, 0);
    if (r->node && host_name_node(r->host, r->id, r->node)) return true;
    lilt_node_destroy(r->host->scene, r->node);
    return false;
}

static bool apply_json(const reader *r, const char *json) {
    lilt_error error;
    return lilt_node_set_json(r->host->scene, r->node, json, &error) || js_throw(r->host->env, &error);
}

static bool apply_focus(const reader *r, bool focus) {
    lilt_scene *scene = r->host->scene;
    if (focus) return lilt_scene_focus(scene, r->node);
    return lilt_scene_focused(scene) != r->node || lilt_scene_focus(scene, 0);
}

static bool apply_steering(reader *r, operation op, lilt_property property) {
    lilt_scene *scene = r->host->scene;
    double amount = r->next++->number;
    switch (op) {
    case EDIT_PAUSE: return lilt_node_pause(scene, r->node, property);
    case EDIT_PLAY: return lilt_node_play(scene, r->node, property);
    case EDIT_CANCEL: return lilt_node_cancel(scene, r->node, property);
    case EDIT_SEEK: return lilt_node_seek(scene, r->node, property, amount);
    case EDIT_RATE: return lilt_node_set_rate(scene, r->node, property, amount);
    default: return js_throw_message(r->host->env, "the addon is of another version than the package");
    }
}

static bool apply_next(reader *r) {
    if (is_setting(r->next)) return apply_settings(r);
    host *h = r->host;
    lilt_scene *scene = h->scene;
    const edit *e = r->next++;
    uint32_t first = first_of(e);
    switch (op_of(e)) {
    case EDIT_CREATE: return apply_create(r, first);
    case EDIT_DESTROY: return !lilt_node_exists(scene, r->node) || lilt_node_destroy(scene, r->node);
    case EDIT_INSERT: return lilt_node_move(scene, host_node(h, first), r->node, host_node(h, e->second));
    case EDIT_JSON: return apply_json(r, read_string(r, e));
    case EDIT_TRANSITION:
        return lilt_node_clear_transitions(scene, r->node, LILT_NORMAL) &&
               lilt_node_transition(scene, r->node, LILT_ALL, &(lilt_transition){.duration = r->next++->number});
    case EDIT_TEXT: return lilt_node_set_text(scene, r->node, read_string(r, e));
    case EDIT_SRC: {
        const char *src = read_string(r, e);
        return lilt_node_set_src(scene, r->node, *src ? src : NULL);
    }
    case EDIT_FOCUSABLE: return lilt_node_set_focusable(scene, r->node, first);
    case EDIT_DISABLED: return lilt_node_set_disabled(scene, r->node, first);
    case EDIT_LISTEN: return lilt_node_on(scene, r->node, first, e->second ? host_send_event : NULL, h);
    case EDIT_CAPTURE:
        return lilt_node_on_capture(scene, r->node, first, e->second ? host_send_captured_event : NULL, h);
    case EDIT_FOCUS: return apply_focus(r, first);
    default: return apply_steering(r, op_of(e), first);
    }
}

// Stops at the first edit that fails. FOCUS runs handlers, which write to the buffer, so nothing may follow it.
napi_value host_apply(host *h, napi_env env, const napi_value *arguments) {
    (void)env, (void)arguments;
    reader r = {.host = h, .next = h->edits + 1, .id = h->edits->second, .node = host_node(h, h->edits->second)};
    bool ok = true;
    for (operation op = EDIT_END; ok && op != EDIT_FOCUS && (op = op_of(r.next)) != EDIT_END;) ok = apply_next(&r);
    return ok ? NULL : host_check(h, ok);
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
