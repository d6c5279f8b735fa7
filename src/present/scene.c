// The public calls that need both sides of a scene: making one, and getting frames and counts out of it.
#include "model/scene.h"

#include <lilt/resource.h>
#include <lilt/svg.h>

#include "present/presenter.h"
#include "present/window.h"
#include "svg/svg.h"

static bool submit(presenter *p, const batch *b, lilt_error *error) {
    if (b && p->is_replaying) {
        free(b->memory);
        b = NULL;
    }
    p->submitted += b != NULL;
    bool submitted = p->submit(p, b, error);
    if (p->window) window_follow_scene(p->window);
    return submitted;
}

bool scene_run_job(const lilt_scene *scene, painter_job *job, void *argument, lilt_error *error) {
    return scene->host.presenter->run(scene->host.presenter, job, argument, error);
}

static double presenter_deadline(const presenter *p) {
    return p->deadline;
}

static uint64_t unseen_batches(const presenter *p) {
    uint64_t shown = p->painter.shown;
    return shown < p->submitted ? p->submitted - shown : 0;
}

static bool is_out_of_step(const presenter *p) {
    return p->painter.out_of_step;
}

static bool empty_painter(painter *p, void *unused, lilt_error *error) {
    (void)unused;
    return painter_start_over(p, error);
}

static bool start_over(presenter *p, lilt_error *error) {
    return p->is_replaying || p->run(p, empty_painter, NULL, error);
}

static presenter *create_presenter(const lilt_scene_desc *desc, lilt_error *error) {
    if (!desc) {
        error_set(error, LILT_ERROR_INVALID, "a scene needs a descriptor with its width and height");
    } else if ((unsigned)desc->backend > LILT_BACKEND_HOST_GL) {
        error_set(error, LILT_ERROR_INVALID, "%d is not a back end", (int)desc->backend);
    } else if (desc->backend == LILT_BACKEND_HOST_GL && desc->presenter == LILT_PRESENTER_THREAD) {
        error_set(error, LILT_ERROR_INVALID,
                  "a host's GL context is on its own thread, so it needs the inline presenter");
    } else if (desc->presenter == LILT_PRESENTER_THREAD) {
        return thread_presenter_create(desc, error);
    } else if (desc->presenter == LILT_PRESENTER_INLINE) {
        return inline_presenter_create(desc, error);
    } else {
        error_set(error, LILT_ERROR_INVALID, "%d is not a presenter", (int)desc->presenter);
    }
    return NULL;
}

lilt_scene *lilt_scene_create(const lilt_scene_desc *desc, lilt_error *error) {
    presenter *p = create_presenter(desc, error);
    if (!p) return NULL;
    scene_host host = {.presenter = p,
                       .take_input = window_take_events,
                       .submit = submit,
                       .deadline = presenter_deadline,
                       .unseen_batches = unseen_batches,
                       .is_out_of_step = is_out_of_step,
                       .start_over = start_over,
                       .runs_motion = desc->presenter == LILT_PRESENTER_THREAD,
                       .expand_svg = svg_expand,
                       .measure_svg = lilt_svg_size};
    lilt_scene *scene = scene_create(desc, host, error);
    if (!scene) p->destroy(p);
    return scene;
}

void lilt_scene_destroy(lilt_scene *scene) {
    if (!scene_enter(scene, __func__)) return;
    if (scene->handlers_running || scene->committing) {
        scene_fail(scene, LILT_ERROR_INVALID, "%s: a scene cannot be destroyed from its own handler", __func__);
        return;
    }
    presenter *p = scene->host.presenter;
    lilt_window_destroy(p->window);
    scene_destroy(scene);
    p->destroy(p);
}

static bool count(painter *p, void *stats, lilt_error *error) {
    (void)error;
    renderer_stats(p->renderer, stats);
    return true;
}

lilt_stats lilt_scene_stats(const lilt_scene *scene) {
    if (!scene_is_callers(scene)) return (lilt_stats){0};
    lilt_stats stats = scene->stats;
    scene_run_job(scene, count, &stats, NULL);
    return stats;
}

static bool draw(painter *p, void *argument, lilt_error *error) {
    lilt_frame *frame = argument;
    return painter_draw(p, frame->time, frame, error);
}

bool scene_prepare_frame(lilt_scene *scene, const char *call, lilt_frame *frame, lilt_error *error) {
    if (!scene_enter_at_rest(scene, call, error)) return false;
    if (!frame) return error_fail(error, LILT_ERROR_INVALID, "%s: the frame is NULL", call);
    if (scene->host.presenter->has_surface)
        return error_fail(error, LILT_ERROR_INVALID,
                          "%s: the scene's frames go to a stream, a window or a host's buffers", call);
    if (!lilt_scene_wait_for_resources(scene, error)) return false;
    frame->time = scene->commit_time;
    return true;
}

bool lilt_scene_render(lilt_scene *scene, lilt_frame *frame, lilt_error *error) {
    if (!scene_prepare_frame(scene, __func__, frame, error)) return false;
    return scene->host.presenter->run_on_either_thread(scene->host.presenter, draw, frame, error);
}

static bool set_surface(painter *p, void *s, lilt_error *error) {
    (void)error;
    painter_set_surface(p, s);
    return true;
}

void scene_show_on(lilt_scene *scene, surface *s, double frame_interval) {
    scene_run_job(scene, set_surface, s, NULL);
    scene->host.presenter->has_surface = s != NULL;
    scene->frame_interval = frame_interval;
}

bool scene_prepare_surface(lilt_scene *scene, const char *call, double rate, double *period, lilt_error *error) {
    if (!scene_enter_at_rest(scene, call, error)) return false;
    if (scene->host.presenter->window) return error_fail(error, LILT_ERROR_INVALID, "%s: the scene has a window", call);
    *period = 1000 / (rate == 0 ? DEFAULT_FRAME_RATE : rate);
    return (*period > 0 && isfinite(*period)) ||
           error_fail(error, LILT_ERROR_INVALID, "%s: the rate must be finite and above 0", call);
}

bool lilt_scene_start_stream(lilt_scene *scene, const lilt_stream_desc *desc, lilt_error *error) {
    if (!desc || !desc->on_frame) return error_fail(error, LILT_ERROR_INVALID, "a stream needs `on_frame`");
    double period;
    if (!scene_prepare_surface(scene, __func__, desc->rate, &period, error)) return false;
    surface *s = stream_surface_create(desc->on_frame, desc->user, period, !scene->desc.clock);
    if (!s) return error_no_memory(error);
    scene_show_on(scene, s, period);
    return true;
}

void lilt_scene_stop_stream(lilt_scene *scene) {
    if (scene_enter(scene, __func__) && !scene->host.presenter->window)
        scene_show_on(scene, NULL, 1000.0 / DEFAULT_FRAME_RATE);
}

static bool show_damage(painter *p, void *show, lilt_error *error) {
    (void)error;
    p->desc.show_damage = *(const bool *)show;
    renderer_show_damage(p->renderer, p->desc.show_damage);
    p->surface_is_blank = true;
    return true;
}

bool lilt_scene_show_damage(lilt_scene *scene, bool show) {
    return scene_enter(scene, __func__) && scene_run_job(scene, show_damage, &show, NULL);
}
