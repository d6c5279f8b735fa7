// What joins the model to a painter: a way to get batches to it, and to have work done on its thread.
#pragma once

#include "model/host.h"
#include "present/painter.h"

typedef bool painter_job(painter *p, void *argument, lilt_error *error);

struct presenter {
    painter painter;
    uint64_t submitted; // batches
    double deadline;    // as scene_host's
    bool has_surface;
    // As scene_host's.
    bool (*submit)(presenter *self, const batch *b, lilt_error *error);
    // Runs the job on the painter's thread, once every batch so far is applied, and waits for its result.
    bool (*run)(presenter *self, painter_job *job, void *argument, lilt_error *error);
    void (*destroy)(presenter *self);
};

// NULL on failure.
presenter *thread_presenter_create(const lilt_scene_desc *desc, lilt_error *error);
presenter *inline_presenter_create(const lilt_scene_desc *desc, lilt_error *error);

// For the public calls that draw a frame: checks the call, commits, waits for images and sets the frame's time.
bool scene_prepare_frame(lilt_scene *scene, const char *call, lilt_frame *frame, lilt_error *error);
