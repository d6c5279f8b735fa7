// Handlers, and the path that an event takes through them.
//
// A handler may change or destroy anything, so nothing here holds a node or a handler across a call to one: the path
// is fixed beforehand as handles, as the DOM's is, and each step looks its node up again.
#include "model/events.h"

#include <string.h>

#include <lilt/limits.h>

#include "model/extras.h"

struct scene_events {
    handler observer;
    uint32_t handler_counts[LILT_EVENT_TYPE_COUNT];
    ARRAY(lilt_event) queue; // each owns its message
    size_t delivered;        // from the front of the queue
};

static const struct {
    const char *name;
    bool bubbles;
} event_types[LILT_EVENT_TYPE_COUNT] = {
    [LILT_EVENT_TRANSITION_END] = {"transitionend", true},
    [LILT_EVENT_ANIMATION_END] = {"animationend", true},
    [LILT_EVENT_LAYOUT] = {"layout", false},
    [LILT_EVENT_LOAD] = {"load", false},
    [LILT_EVENT_ERROR] = {"error", false},
    [LILT_EVENT_SCROLL] = {"scroll", false},
    [LILT_EVENT_POINTER_ENTER] = {"pointerenter", false},
    [LILT_EVENT_POINTER_LEAVE] = {"pointerleave", false},
    [LILT_EVENT_POINTER_DOWN] = {"pointerdown", true},
    [LILT_EVENT_POINTER_UP] = {"pointerup", true},
    [LILT_EVENT_POINTER_MOVE] = {"pointermove", true},
    [LILT_EVENT_CLICK] = {"click", true},
    [LILT_EVENT_WHEEL] = {"wheel", true},
    [LILT_EVENT_FOCUS] = {"focus", false},
    [LILT_EVENT_BLUR] = {"blur", false},
    [LILT_EVENT_KEY_DOWN] = {"keydown", true},
    [LILT_EVENT_KEY_UP] = {"keyup", true},
};

const char *lilt_event_name(lilt_event_type type) {
    return (unsigned)type < LILT_EVENT_TYPE_COUNT ? event_types[type].name : NULL;
}

bool events_init(lilt_scene *scene) {
    scene->events = calloc(1, sizeof *scene->events);
    return scene->events != NULL;
}

void events_finish(lilt_scene *scene) {
    struct scene_events *events = scene->events;
    if (!events) return;
    for (size_t i = events->delivered; i < events->queue.count; i++) free((char *)events->queue.items[i].message);
    array_finish(&events->queue);
    free(events);
}

static handler *find_handler(const node *n, lilt_event_type type, bool capture) {
    for (size_t i = 0; n && n->extras && i < n->extras->handlers.count; i++) {
        handler *h = &n->extras->handlers.items[i];
        if (h->type == type && h->capture == capture) return h;
    }
    return NULL;
}

static bool set_handler(lilt_scene *scene, node *n, lilt_event_type type, bool capture, lilt_handler *function,
                        void *user) {
    if (!n) return false;
    if (!lilt_event_name(type)) return scene_fail(scene, LILT_ERROR_INVALID, "%d is not a type of event", (int)type);
    handler *old = find_handler(n, type, capture);
    if (old) {
        *old = n->extras->handlers.items[--n->extras->handlers.count];
        scene->events->handler_counts[type]--;
    }
    if (!function) return true;
    if (!node_need_extras(scene, n) || !array_push(&n->extras->handlers, (handler){type, capture, function, user}))
        return scene_no_memory(scene);
    scene->events->handler_counts[type]++;
    return true;
}

bool lilt_node_on(lilt_scene *scene, lilt_node handle, lilt_event_type type, lilt_handler *function, void *user) {
    return set_handler(scene, scene_enter_node(scene, handle, __func__), type, false, function, user);
}

bool lilt_node_on_capture(lilt_scene *scene, lilt_node handle, lilt_event_type type, lilt_handler *function,
                          void *user) {
    return set_handler(scene, scene_enter_node(scene, handle, __func__), type, true, function, user);
}

bool lilt_scene_observe(lilt_scene *scene, lilt_handler *function, void *user) {
    if (!scene_enter(scene, __func__)) return false;
    scene->events->observer = (handler){.function = function, .user = user};
    return true;
}

void events_forget_handlers(lilt_scene *scene, node *n) {
    for (size_t i = 0; i < n->extras->handlers.count; i++)
        scene->events->handler_counts[n->extras->handlers.items[i].type]--;
    array_finish(&n->extras->handlers);
}

bool scene_wants_event(const lilt_scene *scene, const node *target, lilt_event_type type) {
    if (scene->events->observer.function) return true;
    for (const node *n = scene->events->handler_counts[type] ? target : NULL; n; n = n->parent)
        if (find_handler(n, type, true) || ((n == target || event_types[type].bubbles) && find_handler(n, type, false)))
            return true;
    return false;
}

static void call(lilt_scene *scene, const handler *h, lilt_node current, lilt_event *event) {
    if (!h || !h->function || event->stop_propagation) return;
    event->current = current;
    scene->handlers_running++;
    h->function(scene, event, h->user);
    scene->handlers_running--;
}

bool scene_send_event(lilt_scene *scene, lilt_event *event) {
    lilt_event_type type = event->type;
    lilt_node path[LILT_MAX_DEPTH];
    int length = 0;
    for (const node *n = scene_find_node(scene, event->target); n; n = n->parent)
        path[length++] = node_handle(scene, n);
    if (length == 0) return true;

    call(scene, &scene->events->observer, event->target, event);
    for (int i = length - 1; i >= 0; i--)
        call(scene, find_handler(scene_find_node(scene, path[i]), type, true), path[i], event);
    for (int i = 0; i < (event_types[type].bubbles ? length : 1); i++)
        call(scene, find_handler(scene_find_node(scene, path[i]), type, false), path[i], event);
    return !event->prevent_default;
}

void scene_queue_event(lilt_scene *scene, const lilt_event *event) {
    lilt_event copy = *event;
    char *message = event->message ? strdup(event->message) : NULL;
    copy.message = message;
    if ((message || !event->message) && array_push(&scene->events->queue, copy)) return;
    free(message);
    scene_no_memory(scene);
}

bool events_are_waiting(const lilt_scene *scene) {
    return scene->events->delivered < scene->events->queue.count;
}

// A handler may dispatch in its turn, so each event leaves the queue before it is sent.
void events_deliver(lilt_scene *scene) {
    struct scene_events *events = scene->events;
    for (size_t left = events->queue.count - events->delivered; left > 0 && events_are_waiting(scene); left--) {
        lilt_event event = events->queue.items[events->delivered++];
        char *message = (char *)event.message;
        scene_send_event(scene, &event);
        free(message);
    }
    if (events->delivered == 0) return;
    events->queue.count -= events->delivered;
    memmove(events->queue.items, events->queue.items + events->delivered, events->queue.count * sizeof(lilt_event));
    events->delivered = 0;
}
