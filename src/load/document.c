// A document is a scene with a script that is being played on it. Checking one is playing the script to its end on a
// scene that never draws, so the checks are the scene's own and cannot drift from them.
#include <math.h>

#include <lilt/motion.h>

#include "base/scalar.h"
#include "load/source.h"

struct lilt_document {
    reader reader;     // holds the scene
    lilt_clock *clock; // NULL if live
    double start;      // the script's time 0, on the scene's clock
    json_value *file;  // holds the script's steps
    script script;
    script_position position;
    double duration;
    uint32_t background;
    lilt_replay *replay; // of a recording; it owns the scene
    uint8_t *recorded_bytes;
};

// The other side of a size of which one was replaced, rounded up to whole pixels so that nothing is cut off.
static double side_in_proportion(double side, double scale) {
    const double rounding_error = 1e-6;
    return max_double(1, ceil(side * scale - rounding_error));
}

static lilt_scene_desc describe_scene(const source *s, const lilt_document_desc *desc) {
    lilt_scene_desc scene = desc->scene;
    double width = scene.width, height = scene.height;
    if (width == 0) scene.width = height == 0 ? s->width : side_in_proportion(s->width, height / s->height);
    if (height == 0) scene.height = width == 0 ? s->height : side_in_proportion(s->height, width / s->width);
    scene.background = desc->background ? *desc->background : s->background;
    scene.root_type = s->root_type;
    if (!scene.folder) scene.folder = s->folder;
    return scene;
}

// Makes the scene and commits its tree. The caller has set up how the reader reports.
static bool document_init(lilt_document *d, const source *s, const lilt_document_desc *desc, void *observer_user) {
    reader *r = &d->reader;
    lilt_scene_desc scene = describe_scene(s, desc);
    d->background = scene.background;
    scene.clock = d->clock = desc->live ? NULL : lilt_clock_create();
    if (!desc->live && !d->clock) return reader_no_memory(r);

    lilt_error error;
    r->scene = lilt_scene_create(&scene, &error);
    if (!r->scene) return reader_stop(r, &error);
    bool ok = lilt_scene_require_resources(r->scene, true) &&
              lilt_scene_set_loader(r->scene, desc->loader, desc->user) &&
              lilt_scene_observe(r->scene, desc->observer, observer_user) &&
              lilt_scene_set_reduced_motion(r->scene, desc->reduced_motion);
    ok = reader_edit(r, ok) && source_build(s, r);
    d->start = lilt_scene_now(r->scene);
    return ok;
}

static void document_finish(lilt_document *d) {
    if (!d->replay) lilt_scene_destroy(d->reader.scene);
    lilt_replay_destroy(d->replay);
    free(d->recorded_bytes);
    lilt_clock_destroy(d->clock);
    reader_finish(&d->reader);
}

// Takes the source's bytes.
static bool open_recording(lilt_document *d, source *s, const lilt_document_desc *desc) {
    const double last_frame_length = 1; // so that an export at the recorded rate ends with the last recorded frame
    lilt_replay_desc replay = {s->bytes.data, s->bytes.size, desc->scene, desc->background, desc->steady_size};
    d->recorded_bytes = s->bytes.data;
    s->bytes = (lilt_bytes){0};
    replay.scene.clock = d->clock = desc->live ? NULL : lilt_clock_create();
    if (!desc->live && !d->clock) return reader_no_memory(&d->reader);
    lilt_error error;
    d->replay = lilt_replay_open(&replay, &error);
    if (!d->replay) return reader_stop(&d->reader, &error);
    d->reader.scene = lilt_replay_scene(d->replay);
    d->background = lilt_replay_get_info(d->replay)->background;
    d->duration = lilt_replay_get_info(d->replay)->duration + last_frame_length;
    return reader_edit(&d->reader, lilt_scene_observe(d->reader.scene, desc->observer, desc->user));
}

// Whether each batch fits the tree comes to light only as it is played.
static bool check_recording(source *s, lilt_document_desc desc, const reader *reporting) {
    desc.live = false;
    desc.scene.backend = LILT_BACKEND_CPU;
    lilt_document d = {.reader = {.report = reporting->report, .report_user = reporting->report_user}};
    lilt_error error;
    bool ok = open_recording(&d, s, &desc) &&
              (lilt_replay_advance(d.replay, INFINITY, &error) || reader_stop(&d.reader, &error));
    document_finish(&d);
    return ok;
}

// Events that are due at the time of a step come before it.
static bool play_until(lilt_document *d, const script *s, double time) {
    reader *r = &d->reader;
    lilt_error error;
    while (!r->stopped) {
        double step = d->start + script_next_time(s, &d->position);
        double due = d->clock ? min_double(step, lilt_scene_event_deadline(r->scene)) : step;
        if (due > time) break;
        if (d->clock) lilt_clock_set(d->clock, due);
        if (!lilt_scene_dispatch(r->scene, &error)) return reader_stop(r, &error);
        if (due == step) script_play_next(r, s, &d->position);
    }
    if (d->clock) lilt_clock_set(d->clock, time);
    return !r->failed;
}

// A file that is missing has been reported where it is named. One that is broken comes to light as it is decoded.
static void report_broken_file(lilt_scene *scene, lilt_event *event, void *user) {
    if (event->type != LILT_EVENT_ERROR) return;
    lilt_error error;
    error_set(&error, LILT_ERROR_INVALID, "%s", event->message);
    lilt_node_locate_error(scene, event->target, &error);
    reader_report(user, &error);
}

// Plays the whole script, reporting as `reporting` says, and finds out how long it and its motion last.
static bool rehearse(const source *s, lilt_document_desc desc, const reader *reporting, double *length) {
    desc.live = false;
    desc.observer = report_broken_file;
    desc.scene.presenter = LILT_PRESENTER_INLINE;
    desc.scene.backend = LILT_BACKEND_CPU;
    desc.scene.threads = 1;
    lilt_document d = {.reader = {.error = reporting->error,
                                  .report = reporting->report,
                                  .report_user = reporting->report_user,
                                  .failed = reporting->failed,
                                  .tries_sources = true}};
    reader *r = &d.reader;
    document_init(&d, s, &desc, r);

    lilt_error error;
    for (double time = 0; !r->stopped && time < INFINITY; time = script_next_time(&s->script, &d.position)) {
        play_until(&d, &s->script, time);
        if (!lilt_scene_wait_for_resources(r->scene, &error) && !r->failed) reader_report(r, &error);
    }
    if (!r->failed) *length = max_double(lilt_scene_now(r->scene), lilt_scene_motion_end(r->scene));
    document_finish(&d);
    return !r->failed;
}

bool lilt_document_check(const lilt_document_desc *desc, lilt_report_function *report, void *user) {
    reader r = {.report = report, .report_user = user};
    source s;
    bool ok = source_init(&s, desc, &r) &&
              (s.is_recording ? check_recording(&s, *desc, &r) : rehearse(&s, *desc, &r, &(double){0}));
    source_finish(&s);
    reader_finish(&r);
    return ok;
}

static bool open_source(lilt_document *d, source *s, const lilt_document_desc *desc) {
    if (s->is_recording) return open_recording(d, s, desc);
    lilt_document_desc silent = *desc;
    silent.scene.log = NULL;
    bool has_script = s->script.order.count > 0;
    if (has_script && !rehearse(s, silent, &d->reader, &d->duration)) return false;
    if (!document_init(d, s, desc, desc->user)) return false;
    if (!lilt_scene_wait_for_resources(d->reader.scene, d->reader.error)) {
        rehearse(s, silent, &d->reader, &d->duration); // finds the place
        return false;
    }

    if (!has_script) d->duration = max_double(0, lilt_scene_motion_end(d->reader.scene) - d->start);
    if (!isnan(s->duration)) d->duration = s->duration;
    d->script = s->script;
    d->file = s->top;
    s->script = (script){0};
    s->top = NULL;
    return true;
}

lilt_document *lilt_document_open(const lilt_document_desc *desc, lilt_error *error) {
    lilt_document *d = calloc(1, sizeof *d);
    if (!d) return error_set(error, LILT_ERROR_MEMORY, "out of memory"), NULL;
    d->reader.error = error;
    source s;
    bool ok = source_init(&s, desc, &d->reader) && open_source(d, &s, desc);
    source_finish(&s);
    if (ok) return d;
    lilt_document_destroy(d);
    return NULL;
}

void lilt_document_destroy(lilt_document *document) {
    if (!document) return;
    document_finish(document);
    script_finish(&document->script);
    free(document->file);
    free(document);
}

lilt_scene *lilt_document_scene(const lilt_document *document) {
    return document->reader.scene;
}

const lilt_replay *lilt_document_replay(const lilt_document *document) {
    return document->replay;
}

uint32_t lilt_document_background(const lilt_document *document) {
    return document->background;
}

double lilt_document_duration(const lilt_document *document) {
    return document->duration;
}

bool lilt_document_advance(lilt_document *document, double time, lilt_error *error) {
    double now = document->clock ? lilt_clock_now(document->clock) : 0;
    if (!isfinite(time) || time < now)
        return error_fail(error, LILT_ERROR_INVALID, "cannot advance to %g ms: time goes on from %g ms", time, now);
    if (document->replay) {
        if (document->clock) lilt_clock_set(document->clock, time);
        return lilt_replay_advance(document->replay, time, error);
    }
    reader *r = &document->reader;
    r->error = error;
    r->failed = r->stopped = false;
    return play_until(document, &document->script, time);
}

double lilt_document_next_step(const lilt_document *document) {
    if (document->replay) return lilt_replay_next_batch(document->replay);
    return document->start + script_next_time(&document->script, &document->position);
}

bool lilt_document_pointer(const lilt_document *document, lilt_point *at) {
    *at = document->position.pointer;
    return document->position.has_pointer;
}
