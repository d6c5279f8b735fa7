// A scene's life, its settings, and the failure that it keeps.
#include "model/scene.h"

#include <errno.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include <lilt/limits.h>

#include "base/clock.h"
#include "base/hash.h"
#include "model/boxes.h"
#include "model/content.h"
#include "model/events.h"
#include "model/styles.h"
#include "model/track.h"
#include "model/tree.h"

bool scene_keep_error(lilt_scene *scene, const lilt_error *error) {
    if (scene->failure.code == LILT_OK) {
        scene->failure = *error;
        scene->failed = scene->committing ? 0 : scene->entered;
    }
    scene->lost_batch |= scene->committing && error->code == LILT_ERROR_MEMORY;
    return false;
}

bool scene_fail(lilt_scene *scene, lilt_result code, const char *format, ...) {
    lilt_error error = {.code = code};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error.message, sizeof error.message, format, arguments);
    va_end(arguments);
    return scene_keep_error(scene, &error);
}

bool scene_no_memory(lilt_scene *scene) {
    return scene_fail(scene, LILT_ERROR_MEMORY, "out of memory");
}

bool scene_lose_work(lilt_scene *scene) {
    scene->lost_batch = true;
    return scene_no_memory(scene);
}

static bool fail_wrong_thread(lilt_error *error, const char *call) {
    return error_fail(error, LILT_ERROR_THREAD, "%s: called from a thread other than the one that created the scene",
                      call);
}

static bool fail_in_commit(lilt_error *error, const char *call) {
    return error_fail(error, LILT_ERROR_INVALID, "%s: not allowed from a presenter, a loader or a frame handler", call);
}

bool scene_enter(lilt_scene *scene, const char *call) {
    if (!scene_is_callers(scene)) {
        if (scene) atomic_store(&scene->intruder, call);
        return false;
    }
    scene->entered = 0;
    if (!scene->locked) return true;
    lilt_error error;
    fail_in_commit(&error, call);
    return scene_keep_error(scene, &error);
}

bool scene_check_caller(const lilt_scene *scene, const char *call, lilt_error *error) {
    if (!scene) return error_fail(error, LILT_ERROR_INVALID, "%s: the scene is NULL", call);
    return scene_is_callers(scene) || fail_wrong_thread(error, call);
}

bool scene_enter_at_rest(const lilt_scene *scene, const char *call, lilt_error *error) {
    if (!scene_check_caller(scene, call, error)) return false;
    return !(scene->committing || scene->locked) || fail_in_commit(error, call);
}

bool lilt_scene_take_error(lilt_scene *scene, lilt_error *error) {
    if (!scene_is_callers(scene)) return false;
    const char *intruder = atomic_load(&scene->intruder) ? atomic_exchange(&scene->intruder, NULL) : NULL;
    if (scene->failure.code == LILT_OK) return intruder && !fail_wrong_thread(error, intruder);
    if (error) *error = scene->failure;
    scene->failure.code = LILT_OK;
    return true;
}

static bool check_size(double width, double height, double density, lilt_error *error) {
    if (!(width > 0 && height > 0 && isfinite(width) && isfinite(height)))
        return error_fail(error, LILT_ERROR_INVALID, "a scene's width and height must be finite and above 0");
    if (!(density > 0 && isfinite(density)))
        return error_fail(error, LILT_ERROR_INVALID, "a scene's density must be finite and above 0");
    double side = max_double(width, height);
    if (side * density > 2 * LILT_MAX_SURFACE_SIDE || viewport_pixels(side, density) > LILT_MAX_SURFACE_SIDE)
        return error_fail(error, LILT_ERROR_LIMIT, "a side of %.0f device pixels is past the limit of %d",
                          ceil(side * density), LILT_MAX_SURFACE_SIDE);
    return true;
}

static bool copy_string(const char **copy, const char *string) {
    *copy = string ? strdup(string) : NULL;
    return *copy || !string;
}

static bool start(lilt_scene *scene, const lilt_scene_desc *desc, lilt_error *error) {
    bool copied = copy_string(&scene->desc.folder, desc->folder);
    if (!copy_string(&scene->desc.root, desc->root) || !copied) return error_no_memory(error);
    scene->poll_fd = epoll_create1(EPOLL_CLOEXEC);
    if (scene->poll_fd >= 0) scene->wake_fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    if (scene->wake_fd < 0)
        return error_fail(error, LILT_ERROR_SYSTEM, "cannot make the scene's descriptor: %s", strerror(errno));
    if (!scene_watch_fd(scene, scene->wake_fd, error)) return false;
    scene->writer = batch_writer_create();
    if (scene->writer && styles_init(scene) && scene_motion_init(scene) && events_init(scene) && content_init(scene) &&
        boxes_init(scene) && nodes_init(scene))
        return true;
    return !lilt_scene_take_error(scene, error) && error_no_memory(error);
}

lilt_scene *scene_create(const lilt_scene_desc *desc, scene_host host, lilt_error *error) {
    double density = desc->density == 0 ? 1 : desc->density;
    if (!check_size(desc->width, desc->height, density, error)) return NULL;
    if (desc->root_type != LILT_BOX && desc->root_type != LILT_CANVAS && desc->root_type != LILT_SVG) {
        error_set(error, LILT_ERROR_INVALID, "the root must be a box, a canvas or an svg");
        return NULL;
    }
    lilt_scene *scene = calloc(1, sizeof *scene);
    if (!scene) {
        (void)error_no_memory(error);
        return NULL;
    }
    scene->desc = *desc;
    scene->desc.density = density;
    scene->host = host;
    scene->thread = pthread_self();
    scene->poll_fd = scene->wake_fd = -1;
    scene->visible = scene->viewport_changed = true;
    scene->frame_interval = 1000.0 / DEFAULT_FRAME_RATE;
    double birth = clock_system_now();
    scene->salt = hash_bytes((uintptr_t)scene, &birth, sizeof birth);
    if (start(scene, desc, error)) return scene;
    scene_destroy(scene);
    return NULL;
}

void scene_destroy(lilt_scene *scene) {
    nodes_finish(scene);
    boxes_finish(scene);
    content_finish(scene);
    events_finish(scene);
    scene_motion_finish(scene);
    styles_finish(scene);
    batch_writer_destroy(scene->writer);
    array_finish(&scene->stale_groups);
    arena_finish(&scene->answers);
    value_release(scene->answered);
    map_finish(&scene->names);
    if (scene->poll_fd >= 0) close(scene->poll_fd);
    if (scene->wake_fd >= 0) close(scene->wake_fd);
    free((char *)scene->desc.folder);
    free((char *)scene->desc.root);
    free(scene);
}

double lilt_scene_now(const lilt_scene *scene) {
    return scene ? lilt_clock_now(scene->desc.clock) : 0;
}

lilt_point lilt_scene_size(const lilt_scene *scene) {
    return scene_is_callers(scene) ? (lilt_point){scene->desc.width, scene->desc.height} : (lilt_point){0};
}

bool lilt_scene_resize(lilt_scene *scene, double width, double height, double density) {
    if (!scene_enter(scene, __func__)) return false;
    lilt_scene_desc *desc = &scene->desc;
    if (density == 0) density = desc->density;
    lilt_error error;
    if (!check_size(width, height, density, &error)) return scene_keep_error(scene, &error);
    scene->viewport_changed |= width != desc->width || height != desc->height || density != desc->density;
    desc->width = width;
    desc->height = height;
    desc->density = density;
    return true;
}

bool lilt_scene_set_background(lilt_scene *scene, uint32_t color) {
    if (!scene_enter(scene, __func__)) return false;
    scene->viewport_changed |= color != scene->desc.background;
    scene->desc.background = color;
    return true;
}

static bool set_stop_rule(lilt_scene *scene, bool *rule, bool holds) {
    if (*rule == holds) return true;
    *rule = holds;
    for (node *n = scene->root; n; n = node_after(n, scene->root))
        if (n->tracks) node_mark_dirty(scene, n);
    return true;
}

bool lilt_scene_set_visible(lilt_scene *scene, bool visible) {
    return scene_enter(scene, __func__) && set_stop_rule(scene, &scene->visible, visible);
}

bool lilt_scene_set_reduced_motion(lilt_scene *scene, bool reduced) {
    return scene_enter(scene, __func__) && set_stop_rule(scene, &scene->reduced_motion, reduced);
}

int lilt_scene_fd(const lilt_scene *scene) {
    return scene ? scene->poll_fd : -1;
}

bool scene_watch_fd(lilt_scene *scene, int fd, lilt_error *error) {
    return epoll_ctl(scene->poll_fd, EPOLL_CTL_ADD, fd, &(struct epoll_event){.events = EPOLLIN}) == 0 ||
           error_fail(error, LILT_ERROR_SYSTEM, "cannot watch a descriptor: %s", strerror(errno));
}

void scene_unwatch_fd(lilt_scene *scene, int fd) {
    epoll_ctl(scene->poll_fd, EPOLL_CTL_DEL, fd, NULL);
}

// The count spares each dispatch a system call.
void scene_wake(lilt_scene *scene) {
    atomic_fetch_add(&scene->wakes, 1);
    eventfd_write(scene->wake_fd, 1);
}

void scene_clear_wakes(lilt_scene *scene) {
    eventfd_t count;
    if (atomic_load(&scene->wakes) && eventfd_read(scene->wake_fd, &count) == 0) atomic_fetch_sub(&scene->wakes, count);
}

void lilt_scene_log(lilt_scene *scene, const char *message) {
    if (scene_is_callers(scene) && scene->desc.log && message) scene->desc.log(scene->desc.log_user, message);
}
