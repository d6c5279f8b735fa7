// The public calls of <lilt/gl.h>.
#include "model/scene.h"
#include "present/presenter.h"

static bool draws_with_gl(const painter *p, lilt_error *error) {
    return p->gl || error_fail(error, LILT_ERROR_INVALID, "the scene is drawn by the CPU, not with GL");
}

static bool show_or_wait(painter *p, const void *target, lilt_frame *frame, lilt_error *error) {
    (void)frame;
    return target ? p->gl->show(p->gl, target, error) : p->gl->wait(p->gl, error);
}

typedef struct {
    const lilt_gl_target *target;
    lilt_frame *frame;
} request;

static bool render(painter *p, void *argument, lilt_error *error) {
    const request *r = argument;
    return draws_with_gl(p, error) && painter_deliver(p, r->frame->time, show_or_wait, r->target, r->frame, error);
}

bool lilt_gl_render(lilt_scene *scene, const lilt_gl_target *target, lilt_frame *frame, lilt_error *error) {
    if (!scene_prepare_frame(scene, __func__, frame, error)) return false;
    if (target && scene->desc.backend != LILT_BACKEND_HOST_GL)
        return error_fail(error, LILT_ERROR_INVALID, "%s: a target needs LILT_BACKEND_HOST_GL", __func__);
    if (target && (target->x != (int16_t)target->x || target->y != (int16_t)target->y))
        return error_fail(error, LILT_ERROR_INVALID, "%s: a target's x and y must be from %d to %d", __func__,
                          INT16_MIN, INT16_MAX);
    return scene_run_job(scene, render, &(request){target, frame}, error);
}

static bool forget_context(painter *p, void *unused, lilt_error *error) {
    (void)unused;
    if (!draws_with_gl(p, error)) return false;
    p->gl->forget_context(p->gl);
    renderer_damage_all(p->renderer);
    return true;
}

bool lilt_gl_forget_context(lilt_scene *scene, lilt_error *error) {
    return scene_enter_at_rest(scene, __func__, error) && scene_run_job(scene, forget_context, NULL, error);
}

static bool get_info(painter *p, void *info, lilt_error *error) {
    if (!draws_with_gl(p, error)) return false;
    *(lilt_gl_info *)info = *p->gl->info;
    return true;
}

bool lilt_gl_get_info(lilt_scene *scene, lilt_gl_info *info, lilt_error *error) {
    if (!scene_enter_at_rest(scene, __func__, error)) return false;
    if (!info) return error_fail(error, LILT_ERROR_INVALID, "%s: the info is NULL", __func__);
    return scene_run_job(scene, get_info, info, error);
}
