// The presenter that does everything on the scene's thread, and takes no motion: the fallback, and the tests' oracle.
#include <stdlib.h>

#include "present/presenter.h"

static bool submit(presenter *self, const batch *b, lilt_error *error) {
    return (!b || painter_apply(&self->painter, *b, error)) && painter_serve(&self->painter, &self->deadline, error);
}

static bool run(presenter *self, painter_job *job, void *argument, lilt_error *error) {
    bool done = job(&self->painter, argument, error);
    // A new surface gets its first frame from a commit, where the scene is guarded against its callback.
    if (!self->painter.surface || self->painter.surface_is_blank)
        self->deadline = self->painter.surface ? lilt_clock_now(self->painter.clock) : INFINITY;
    return done;
}

static void destroy(presenter *self) {
    painter_finish(&self->painter);
    free(self);
}

presenter *inline_presenter_create(const lilt_scene_desc *desc, lilt_error *error) {
    presenter *self = malloc(sizeof *self);
    if (!self) {
        (void)error_no_memory(error);
        return NULL;
    }
    *self = (presenter){
        .deadline = INFINITY, .submit = submit, .run = run, .run_on_either_thread = run, .destroy = destroy};
    if (painter_init(&self->painter, desc, error)) return self;
    destroy(self);
    return NULL;
}
