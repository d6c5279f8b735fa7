// The loop of an application that has none of its own. It makes public calls only, as a host's loop does.
#include <math.h>

#include <lilt/window.h>

#include "present/bell.h"

void lilt_scene_wait(const lilt_scene *scene, double until) {
    if (!scene) return;
    double timeout = fmin(lilt_scene_deadline(scene), until) - lilt_scene_now(scene);
    sleep_until_readable(&(struct pollfd){.fd = lilt_scene_fd(scene), .events = POLLIN}, 1, timeout);
}

typedef struct {
    lilt_window_desc given;
    lilt_error *error;
} listener;

static void pass_event_on(lilt_window *window, lilt_window_event *event, void *user) {
    listener *l = user;
    if (event->type == LILT_WINDOW_LOST) error_set(l->error, LILT_ERROR_SYSTEM, "%s", event->message);
    if (l->given.on_event) l->given.on_event(window, event, l->given.user);
}

bool lilt_window_run(lilt_scene *scene, const lilt_window_desc *desc, lilt_error *error) {
    lilt_error loss = {.code = LILT_OK};
    listener l = {desc ? *desc : (lilt_window_desc){0}, &loss};
    lilt_window_desc listening = l.given;
    listening.on_event = pass_event_on;
    listening.user = &l;
    if (!lilt_window_open(scene, &listening, error)) return false;

    bool ok;
    while ((ok = lilt_scene_dispatch(scene, error)) && lilt_window_get_state(lilt_scene_window(scene)).is_open)
        lilt_scene_wait(scene, INFINITY);
    lilt_window_destroy(lilt_scene_window(scene));
    if (loss.code != LILT_OK && error) *error = loss;
    return ok && loss.code == LILT_OK;
}
