// Starting and stopping a recording. The painter does the writing, since it alone knows which batches each frame had.
#include <lilt/recording.h>

#include "model/scene.h"
#include "present/presenter.h"

static bool swap_recorder(painter *p, void *argument, lilt_error *error) {
    (void)error;
    recorder **other = argument, *own = p->recorder;
    p->recorder = *other;
    *other = own;
    return true;
}

static recorder *take_recorder(lilt_scene *scene) {
    recorder *r = NULL;
    scene_run_job(scene, swap_recorder, &r, NULL);
    scene->host.presenter->is_recording = false;
    return r;
}

// A recording lacks all that was sent before it, just as a render side does that has lost a batch.
static void give_recorder(lilt_scene *scene, recorder *r) {
    scene_run_job(scene, swap_recorder, &r, NULL);
    scene->host.presenter->is_recording = scene->lost_batch = true;
}

static bool may_record(lilt_scene *scene, const char *call, lilt_error *error) {
    if (!scene_enter_at_rest(scene, call, error)) return false;
    if (scene->host.presenter->is_replaying)
        return error_fail(error, LILT_ERROR_INVALID, "a replay cannot be recorded");
    return !scene->host.presenter->is_recording ||
           error_fail(error, LILT_ERROR_INVALID, "%s: the scene is already being recorded", call);
}

bool lilt_scene_start_recording(lilt_scene *scene, const char *path, lilt_error *error) {
    if (!may_record(scene, __func__, error)) return false;
    if (!path) return error_fail(error, LILT_ERROR_INVALID, "%s: the path is NULL", __func__);
    recorder *r = recorder_create(path, error);
    if (r) give_recorder(scene, r);
    return r != NULL;
}

bool lilt_scene_stop_recording(lilt_scene *scene, lilt_error *error) {
    if (!scene_enter_at_rest(scene, __func__, error)) return false;
    recorder *r = take_recorder(scene);
    return !r || recorder_close(r, lilt_scene_now(scene), error);
}

bool lilt_scene_pass_recording(lilt_scene *from, lilt_scene *to, lilt_error *error) {
    if (!scene_enter_at_rest(from, __func__, error)) return false;
    if (!from->host.presenter->is_recording) return true;
    if (!may_record(to, __func__, error)) return false;
    if (from->desc.clock != to->desc.clock)
        return error_fail(error, LILT_ERROR_INVALID, "%s: the two scenes have different clocks", __func__);
    recorder *r = take_recorder(from);
    recorder_pause(r);
    give_recorder(to, r);
    return true;
}
