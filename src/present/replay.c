// A replay is a scene whose painter takes its batches from a recording instead of the model, so all that can show a
// scene can show a recording. The batches keep their own times, and the painter shifts the clock's to match.
//
// Another size, density or background is one more batch, with only a viewport in it, after any that has a viewport.
#include <lilt/limits.h>
#include <lilt/recording.h>

#include "model/scene.h"
#include "present/presenter.h"

typedef struct {
    size_t record;
    command viewport;
} viewport_change;

struct lilt_replay {
    recording recording;
    lilt_replay_info info;
    ARRAY(double) frame_times;
    ARRAY(viewport_change) viewports; // as they are to be shown
    lilt_scene *scene;
    double time_shift; // as the painter's
    size_t next_record, next_viewport;
    lilt_error failure; // after which nothing more is played
};

bool lilt_is_recording(const void *bytes, size_t size) {
    return bytes && recording_has_magic(bytes, size);
}

static bool note_viewport(void *user, const command *c, lilt_error *error) {
    lilt_replay *r = user;
    return c->kind != COMMAND_SET_VIEWPORT || array_push(&r->viewports, (viewport_change){r->next_record, *c}) ||
           error_no_memory(error);
}

static bool survey(lilt_replay *r, lilt_error *error) {
    curve_set *curves = curve_set_create();
    bool ok = curves || error_no_memory(error);
    for (; ok && r->next_record < r->recording.records.count; r->next_record++) {
        const record *item = &r->recording.records.items[r->next_record];
        r->info.batch_count += item->kind == RECORD_BATCH;
        if (item->kind == RECORD_BATCH)
            ok = batch_read(item->batch.bytes, item->batch.size, curves, NULL, note_viewport, r, error);
        if (item->kind == RECORD_FRAME)
            ok = array_push(&r->frame_times, item->time - r->recording.start) || error_no_memory(error);
    }
    if (curves) curve_set_destroy(curves);
    r->next_record = 0;
    return ok && ((r->viewports.count > 0 && r->viewports.items[0].record == 0) ||
                  error_fail(error, LILT_ERROR_INVALID, "the recording is damaged: its first batch has no size"));
}

static bool adjust_viewports(lilt_replay *r, const lilt_replay_desc *desc, lilt_error *error) {
    double widest = 0, tallest = 0; // in device pixels
    r->info.background = UINT32_MAX;
    for (size_t i = 0; i < r->viewports.count; i++) {
        command *c = &r->viewports.items[i].viewport;
        if (desc->scene.density > 0) c->as.viewport.density = desc->scene.density;
        if (desc->background) c->as.viewport.background = *desc->background;
        if (c->as.viewport.background < r->info.background) r->info.background = c->as.viewport.background;
        widest = max_double(widest, c->as.viewport.width * c->as.viewport.density);
        tallest = max_double(tallest, c->as.viewport.height * c->as.viewport.density);
    }
    for (size_t i = 0; desc->steady_size && i < r->viewports.count; i++) {
        command *c = &r->viewports.items[i].viewport;
        c->as.viewport.width = widest / c->as.viewport.density;
        c->as.viewport.height = tallest / c->as.viewport.density;
    }
    double side = min_double(max_double(widest, tallest), INT32_MAX / 2.0);
    return viewport_pixels(side, 1) <= LILT_MAX_SURFACE_SIDE ||
           error_fail(error, LILT_ERROR_LIMIT, "a side of %.0f device pixels is past the limit of %d", ceil(side),
                      LILT_MAX_SURFACE_SIDE);
}

static bool apply_viewport(painter *p, const command *viewport, double time, lilt_error *error) {
    batch_writer *writer = batch_writer_create();
    if (!writer) return error_no_memory(error);
    batch_writer_add(writer, viewport);
    batch b;
    bool ok = batch_writer_finish(writer, (batch_header){.time = time}, &b, error) && painter_apply(p, b, error);
    batch_writer_destroy(writer);
    return ok;
}

static bool play_record(lilt_replay *r, painter *p, lilt_error *error) {
    size_t index = r->next_record++;
    const record *item = &r->recording.records.items[index];
    bool ok = item->kind == RECORD_RESET ? painter_start_over(p, error)
                                         : item->kind != RECORD_BATCH || painter_apply(p, item->batch, error);
    for (; ok && r->next_viewport < r->viewports.count && r->viewports.items[r->next_viewport].record == index;
         r->next_viewport++)
        ok = apply_viewport(p, &r->viewports.items[r->next_viewport].viewport, r->recording.start, error);
    return ok || error_inside(error, "byte %zu", item->offset);
}

// The first batch is due at once, though it was committed a fraction of a millisecond after time 0.
static double next_due(const lilt_replay *r) {
    if (r->next_record == r->recording.records.count || r->failure.code != LILT_OK) return INFINITY;
    return r->next_record == 0 ? -INFINITY : r->recording.records.items[r->next_record].time - r->time_shift;
}

typedef struct {
    lilt_replay *replay;
    double time;
} request;

// Frames are passed over as soon as they come up, so the next record is always one to wait for.
static bool play(painter *p, void *argument, lilt_error *error) {
    const request *until = argument;
    lilt_replay *r = until->replay;
    p->time_shift = r->time_shift;
    while (r->next_record < r->recording.records.count &&
           (r->recording.records.items[r->next_record].kind == RECORD_FRAME || next_due(r) <= until->time))
        if (!play_record(r, p, error)) return false;
    return true;
}

bool lilt_replay_advance(lilt_replay *replay, double time, lilt_error *error) {
    if (!scene_enter_at_rest(replay ? replay->scene : NULL, __func__, error)) return false;
    if (isnan(time)) return error_fail(error, LILT_ERROR_INVALID, "%s: the time is not a number", __func__);
    if (replay->failure.code == LILT_OK && next_due(replay) <= time) {
        scene_run_job(replay->scene, play, &(request){replay, time}, &replay->failure);
        if (!replay->scene->desc.clock) scene_wake(replay->scene); // the inline presenter draws in a dispatch
    }
    if (replay->failure.code != LILT_OK && error) *error = replay->failure;
    return replay->failure.code == LILT_OK;
}

static bool check_desc(const lilt_replay_desc *desc, lilt_error *error) {
    if (!desc || !desc->bytes || (uintptr_t)desc->bytes % sizeof(uint64_t) != 0)
        return error_fail(error, LILT_ERROR_INVALID, "a replay needs the bytes of a recording, aligned to 8");
    if (desc->scene.width != 0 || desc->scene.height != 0)
        return error_fail(error, LILT_ERROR_INVALID,
                          "a recording is already laid out, so it takes no other size; it does take another scale");
    return (desc->scene.density >= 0 && isfinite(desc->scene.density)) ||
           error_fail(error, LILT_ERROR_INVALID, "a scene's density must be finite and above 0");
}

static bool make_scene(lilt_replay *r, lilt_scene_desc desc, lilt_error *error) {
    const command *first = &r->viewports.items[0].viewport;
    r->info.width = desc.width = first->as.viewport.width;
    r->info.height = desc.height = first->as.viewport.height;
    r->info.density = desc.density = first->as.viewport.density;
    desc.background = first->as.viewport.background;
    r->scene = lilt_scene_create(&desc, error);
    if (!r->scene) return false;
    r->scene->host.presenter->is_replaying = true;
    r->time_shift = r->recording.start - lilt_scene_now(r->scene);
    return true;
}

lilt_replay *lilt_replay_open(const lilt_replay_desc *desc, lilt_error *error) {
    if (!check_desc(desc, error)) return NULL;
    lilt_replay *r = calloc(1, sizeof *r);
    if (!r) return (void)error_no_memory(error), NULL;
    if (!recording_init(&r->recording, desc->bytes, desc->size, error) || !survey(r, error) ||
        !adjust_viewports(r, desc, error) || !make_scene(r, desc->scene, error) ||
        !lilt_replay_advance(r, -INFINITY, error)) {
        lilt_replay_destroy(r);
        return NULL;
    }
    r->info.version = r->recording.version;
    r->info.duration = r->recording.end - r->recording.start;
    r->info.frame_times = r->frame_times.items;
    r->info.frame_count = r->frame_times.count;
    r->info.is_cut_short = r->recording.is_cut_short;
    char message[128];
    snprintf(message, sizeof message,
             "the recording is cut short; it plays up to its last whole batch, and lasts %.0f ms", r->info.duration);
    if (r->info.is_cut_short) lilt_scene_log(r->scene, message);
    return r;
}

void lilt_replay_destroy(lilt_replay *replay) {
    if (!replay) return;
    lilt_scene_destroy(replay->scene);
    recording_finish(&replay->recording);
    array_finish(&replay->frame_times);
    array_finish(&replay->viewports);
    free(replay);
}

const lilt_replay_info *lilt_replay_get_info(const lilt_replay *replay) {
    return replay ? &replay->info : NULL;
}

lilt_scene *lilt_replay_scene(const lilt_replay *replay) {
    return replay ? replay->scene : NULL;
}

double lilt_replay_next_batch(const lilt_replay *replay) {
    return replay ? next_due(replay) : INFINITY;
}

bool lilt_replay_dump(const lilt_replay *replay, FILE *to, lilt_error *error) {
    if (!replay || !to) return error_fail(error, LILT_ERROR_INVALID, "%s: needs a replay and a file", __func__);
    return recording_write_json(&replay->recording, to, error);
}
