// What joins the model to a painter: a way to get batches to it, and to have work done on its thread.
#pragma once

#include <lilt/window.h>

#include "model/host.h"
#include "present/painter.h"

typedef bool painter_job(painter *p, void *argument, lilt_error *error);

struct presenter {
    painter painter;
    uint64_t submitted; // batches
    double deadline;    // as scene_host's
    bool has_surface;
    lilt_window *window;        // open or closed; or NULL
    uint64_t window_departures; // how many have left, which tells one from the next at the same address
    bool is_recording;
    bool is_replaying; // the painter's batches come from a recording, and the model's are dropped
    // As scene_host's.
    bool (*submit)(presenter *self, const batch *b, lilt_error *error);
    // Runs the job on the painter's thread, once every batch so far is applied, and waits for its result. With a render
    // thread, any other thread may call it.
    bool (*run)(presenter *self, painter_job *job, void *argument, lilt_error *error);
    // The same, from the scene's thread, for a job that leaves the surface and the back end as they are.
    bool (*run_on_either_thread)(presenter *self, painter_job *job, void *argument, lilt_error *error);
    void (*destroy)(presenter *self);
};

// NULL on failure.
presenter *thread_presenter_create(const lilt_scene_desc *desc, lilt_error *error);
presenter *inline_presenter_create(const lilt_scene_desc *desc, lilt_error *error);

bool scene_run_job(const lilt_scene *scene, painter_job *job, void *argument, lilt_error *error);

// Takes the surface, which may be NULL, and destroys the one before. The period is that of the model's frame clock.
void scene_show_on(lilt_scene *scene, surface *s, double frame_interval);
// The start of a public call that gives the scene a paced surface: checks the call and turns its rate into a period.
bool scene_prepare_surface(lilt_scene *scene, const char *call, double rate, double *period, lilt_error *error);

// For the public calls that draw a frame: checks the call, commits, waits for images and sets the frame's time.
bool scene_prepare_frame(lilt_scene *scene, const char *call, lilt_frame *frame, lilt_error *error);
