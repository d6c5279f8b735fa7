// Joins a native window to a scene. What the desktop does to the window becomes edits and input at the start of a
// dispatch, and what the application does to the scene reaches the window at the end of a commit.
#include "present/window.h"

#include <stdatomic.h>

#include <lilt/limits.h>

#include "base/color.h"
#include "model/scene.h"
#include "model/track.h"
#include "present/presenter.h"
#include "x11/x11.h"

enum {
    WHEEL_NOTCH = 48,              // logical pixels
    MOST_EVENTS_IN_DISPATCH = 256, // so that a flood of input cannot hold a commit back
};

#define DEFAULT_INTERVAL (1000.0 / DEFAULT_FRAME_RATE)

struct lilt_window {
    lilt_scene *scene;
    native_window *native; // NULL once it is closed
    lilt_window_desc desc; // its strings are not kept
    native_state seen;     // as last passed to the scene
    lilt_input pointer;    // where it was last, in device pixels, as a move or a leave
    const char *cursor;
    uint32_t background;
    int surface_fd; // if the scene's thread must watch it; or -1
    atomic_bool surface_is_lost;
    bool is_lost;
};

// From the window to the scene.

static double density_of(const lilt_window *w) {
    return w->desc.density > 0 ? w->desc.density : w->seen.density;
}

static void pass_pixel_size(const lilt_window *w, double density) {
    lilt_scene_resize(w->scene, w->seen.width / density, w->seen.height / density, density);
}

// The logical size stays, so the window grows or shrinks with the next commit.
static void pass_density(const lilt_window *w) {
    double density = density_of(w), longest = LILT_MAX_SURFACE_SIDE / density;
    const lilt_scene_desc *size = &w->scene->desc;
    lilt_scene_resize(w->scene, min_double(size->width, longest), min_double(size->height, longest), density);
}

static bool reduces_motion(const lilt_window *w) {
    return w->desc.motion == LILT_MOTION_AS_DESKTOP ? w->seen.prefers_reduced_motion
                                                    : w->desc.motion == LILT_MOTION_REDUCED;
}

static bool hide_surface(painter *p, void *is_hidden, lilt_error *error) {
    (void)error;
    p->surface_is_hidden = *(const bool *)is_hidden;
    return true;
}

static void pass_visibility(const lilt_window *w) {
    lilt_scene_set_visible(w->scene, w->seen.is_visible);
    scene_run_job(w->scene, hide_surface, &(bool){!w->seen.is_visible}, NULL);
}

// The window may be gone afterwards. Returns whether it is still the scene's, and the default was not prevented.
static bool announce(lilt_window *w, lilt_window_event event) {
    lilt_scene *scene = w->scene;
    uint64_t departures = scene->host.presenter->window_departures;
    scene->handlers_running++;
    if (w->desc.on_event) w->desc.on_event(w, &event, w->desc.user);
    scene->handlers_running--;
    return scene->host.presenter->window_departures == departures && !event.prevent_default;
}

// One event of the window system changes one thing.
static void take_state(lilt_window *w) {
    native_state before = w->seen;
    double density_before = density_of(w);
    bool reduced_before = reduces_motion(w);
    w->seen = w->native->state;
    if (reduces_motion(w) != reduced_before) {
        lilt_scene_set_reduced_motion(w->scene, reduces_motion(w));
    } else if (w->seen.is_visible != before.is_visible) {
        pass_visibility(w);
        announce(w, (lilt_window_event){.type = LILT_WINDOW_VISIBILITY});
    } else if (density_of(w) != density_before) {
        pass_density(w);
        announce(w, (lilt_window_event){.type = LILT_WINDOW_RESIZE});
    } else if (w->seen.width != before.width || w->seen.height != before.height) {
        pass_pixel_size(w, w->scene->desc.density);
        announce(w, (lilt_window_event){.type = LILT_WINDOW_RESIZE});
    }
}

static void take_input(lilt_window *w, lilt_input input) {
    if (input.type == LILT_EVENT_POINTER_MOVE || input.type == LILT_EVENT_POINTER_LEAVE) w->pointer = input;
    input.x /= w->scene->desc.density;
    input.y /= w->scene->desc.density;
    input.dx *= WHEEL_NOTCH;
    input.dy *= WHEEL_NOTCH;
    lilt_scene_input(w->scene, &input);
}

// From the scene to the window.

static void flush(const lilt_window *w) {
    if (w->native->flush(w->native)) scene_wake(w->scene);
}

// Motion that the scene's thread runs is ticked at each refresh. Its timer is then set too late to add ticks between.
static void pace_model(const lilt_window *w) {
    const double patience = 1.5;
    lilt_scene *scene = w->scene;
    bool is_moving = !scene->desc.clock && frame_clock_deadline(scene) <= scene->commit_time + scene->frame_interval;
    scene->frame_interval = DEFAULT_INTERVAL * (is_moving && w->native->wake_at_refresh(w->native) ? patience : 1);
}

void window_follow_scene(lilt_window *w) {
    native_window *native = w->native;
    if (!native) return;
    const lilt_scene_desc *desc = &w->scene->desc;
    uint32_t background = color_over_white(color_premultiply(desc->background));
    if (background != w->background) native->set_background(native, w->background = background);

    int32_t width = viewport_pixels(desc->width, desc->density), height = viewport_pixels(desc->height, desc->density);
    if (width != w->seen.width || height != w->seen.height)
        native->set_size(native, w->seen.width = width, w->seen.height = height);

    const char *cursor = lilt_scene_cursor(w->scene);
    if (cursor != w->cursor) native->set_cursor(native, w->cursor = cursor);
    pace_model(w);
    flush(w);
}

// Joining and parting.

static void note_surface_loss(void *user) {
    lilt_window *w = user;
    w->surface_is_lost = true;
    scene_wake(w->scene);
}

static void unwatch(const lilt_window *w, lilt_scene *scene, int surface_fd) {
    scene_unwatch_fd(scene, w->native->fd);
    if (surface_fd >= 0) scene_unwatch_fd(scene, surface_fd);
}

static void stop_showing(lilt_window *w) {
    unwatch(w, w->scene, w->surface_fd);
    scene_show_on(w->scene, NULL, DEFAULT_INTERVAL);
}

static void leave_scene(lilt_window *w) {
    if (!w->scene) return;
    if (w->native) stop_showing(w);
    lilt_scene_set_visible(w->scene, true);
    w->scene->host.presenter->window = NULL;
    w->scene->host.presenter->window_departures++;
}

// The window leaves the scene that it had only once nothing can fail.
static bool join_scene(lilt_window *w, lilt_scene *scene, lilt_error *error) {
    if (scene->host.presenter->has_surface || scene->host.presenter->window)
        return error_fail(error, LILT_ERROR_INVALID, "the scene already has a window, a stream or a host's buffers");
    surface *s = w->native->create_surface(w->native, note_surface_loss, w, error);
    if (!s) return false;
    int surface_fd = scene->desc.presenter == LILT_PRESENTER_INLINE ? s->fd : -1;
    if (!scene_watch_fd(scene, w->native->fd, error) ||
        (surface_fd >= 0 && !scene_watch_fd(scene, surface_fd, error))) {
        unwatch(w, scene, surface_fd);
        s->destroy(s);
        return false;
    }
    leave_scene(w);
    w->scene = scene;
    w->surface_fd = surface_fd;
    scene->host.presenter->window = w;
    scene_show_on(scene, s, DEFAULT_INTERVAL);
    pass_visibility(w);
    // A scene that the application has asked for reduced motion keeps it, until the desktop changes its mind.
    if (reduces_motion(w) || w->desc.motion == LILT_MOTION_FULL)
        lilt_scene_set_reduced_motion(scene, reduces_motion(w));
    scene_wake(scene);
    return true;
}

static void close_native(lilt_window *w) {
    if (!w->native) return;
    stop_showing(w);
    w->native->destroy(w->native);
    w->native = NULL;
    lilt_scene_set_visible(w->scene, w->seen.is_visible = false);
}

static void take_event(lilt_window *w, const native_event *event) {
    switch (event->type) {
    case NATIVE_INPUT: take_input(w, event->input); break;
    case NATIVE_STATE: take_state(w); break;
    case NATIVE_CLOSE:
        if (announce(w, (lilt_window_event){.type = LILT_WINDOW_CLOSE})) close_native(w);
        break;
    case NATIVE_LOST:
        close_native(w);
        w->is_lost = true;
        announce(w, (lilt_window_event){.type = LILT_WINDOW_LOST, .message = event->reason});
        break;
    }
}

// Any handler may destroy the window, so it is looked up afresh for each event.
void window_take_events(presenter *p) {
    for (int count = 0; count < MOST_EVENTS_IN_DISPATCH && p->window && p->window->native; count++) {
        lilt_window *w = p->window;
        native_event event;
        if (!w->native->take_event(w->native, &event)) {
            if (!w->surface_is_lost) break;
            event = (native_event){.type = NATIVE_LOST, .reason = "the display takes no more frames"};
        }
        take_event(w, &event);
    }
}

// The public calls.

static bool is_motion_preference(lilt_motion_preference preference) {
    return (unsigned)preference <= LILT_MOTION_FULL;
}

static bool check_desc(const lilt_window_desc *desc, lilt_error *error) {
    if (!(desc->density >= 0 && isfinite(desc->density)))
        return error_fail(error, LILT_ERROR_INVALID, "a window's density must be finite and above 0");
    return is_motion_preference(desc->motion) ||
           error_fail(error, LILT_ERROR_INVALID, "%d is not a motion preference", (int)desc->motion);
}

lilt_window *lilt_window_open(lilt_scene *scene, const lilt_window_desc *desc, lilt_error *error) {
    lilt_window_desc given = desc ? *desc : (lilt_window_desc){0};
    if (!scene_enter_at_rest(scene, __func__, error) || !check_desc(&given, error)) return NULL;
    lilt_window *w = calloc(1, sizeof *w);
    if (!w) return (void)error_no_memory(error), NULL;
    w->desc = given;
    w->native = x11_window_create(&given, error);
    if (w->native) w->seen = w->native->state;
    if (!w->native || !join_scene(w, scene, error)) {
        if (w->native) w->native->destroy(w->native);
        free(w);
        return NULL;
    }
    pass_density(w);
    w->native->set_title(w->native, given.title ? given.title : "Lilt");
    window_follow_scene(w);
    return w;
}

void lilt_window_destroy(lilt_window *window) {
    if (!window || !scene_enter(window->scene, __func__)) return;
    close_native(window);
    leave_scene(window);
    free(window);
}

lilt_window *lilt_scene_window(const lilt_scene *scene) {
    return scene_is_callers(scene) ? scene->host.presenter->window : NULL;
}

bool lilt_window_set_scene(lilt_window *window, lilt_scene *scene, lilt_error *error) {
    if (!window) return error_fail(error, LILT_ERROR_INVALID, "%s: the window is NULL", __func__);
    if (!scene_enter_at_rest(window->scene, __func__, error) || !scene_enter_at_rest(scene, __func__, error))
        return false;
    if (!window->native) return error_fail(error, LILT_ERROR_INVALID, "%s: the window is closed", __func__);
    if (scene == window->scene) return true;
    lilt_scene_desc size = window->scene->desc;
    if (!join_scene(window, scene, error)) return false;
    lilt_scene_resize(scene, size.width, size.height, size.density);
    if (window->pointer.type == LILT_EVENT_POINTER_MOVE) take_input(window, window->pointer);
    return true;
}

lilt_window_state lilt_window_get_state(const lilt_window *window) {
    if (!window || !scene_is_callers(window->scene)) return (lilt_window_state){0};
    const lilt_scene_desc *size = &window->scene->desc;
    return (lilt_window_state){.is_open = window->native != NULL,
                               .is_lost = window->is_lost,
                               .is_visible = window->seen.is_visible,
                               .width = size->width,
                               .height = size->height,
                               .density = size->density,
                               .id = window->native ? window->native->id : 0};
}

bool lilt_window_set_title(lilt_window *window, const char *title) {
    if (!window || !scene_enter(window->scene, __func__)) return false;
    if (!title) return scene_fail(window->scene, LILT_ERROR_INVALID, "%s: the title is NULL", __func__);
    if (!window->native) return true;
    window->native->set_title(window->native, title);
    flush(window);
    return true;
}

bool lilt_window_set_motion(lilt_window *window, lilt_motion_preference preference) {
    if (!window || !scene_enter(window->scene, __func__)) return false;
    if (!is_motion_preference(preference))
        return scene_fail(window->scene, LILT_ERROR_INVALID, "%d is not a motion preference", (int)preference);
    window->desc.motion = preference;
    return !window->native || lilt_scene_set_reduced_motion(window->scene, reduces_motion(window));
}

typedef struct {
    const native_window *native;
    lilt_window_stats stats;
} census;

static bool count_frames(painter *p, void *argument, lilt_error *error) {
    (void)error;
    census *c = argument;
    c->native->count_frames(p->surface, &c->stats);
    c->stats.draw_time = p->serving_time;
    return true;
}

lilt_window_stats lilt_window_get_stats(const lilt_window *window) {
    census c = {.native = window && scene_is_callers(window->scene) ? window->native : NULL};
    if (c.native) scene_run_job(window->scene, count_frames, &c, NULL);
    return c.stats;
}
