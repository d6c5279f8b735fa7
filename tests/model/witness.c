#include "model/witness.h"

#include <stdlib.h>

#include "model/scene.h"

static void log_end(lilt_scene *scene, lilt_event *event, void *user) {
    (void)scene;
    end_log *log = user;
    if (event->type != LILT_EVENT_TRANSITION_END && event->type != LILT_EVENT_ANIMATION_END) return;
    assert_true(log->count < MOST_WITNESSED);
    log->events[log->count++] = *event;
}

void end_log_start(end_log *log, stage *s) {
    log->count = 0;
    assert_true(lilt_scene_observe(s->scene, log_end, log));
}

// Stands between a scene and its presenter for one commit.
typedef struct {
    scene_host real;
    sent *counts;
} tap;

static bool count_command(void *user, const command *c, lilt_error *error) {
    (void)error;
    sent *counts = user;
    counts->commands++;
    counts->of_kind[c->kind]++;
    if (c->kind == COMMAND_SET_PROPERTIES) counts->values += (int)c->as.properties.count;
    return true;
}

static bool tap_submit(presenter *p, const batch *b, lilt_error *error) {
    tap *t = (tap *)p;
    if (b) {
        curve_set *curves = curve_set_create();
        batch_header header;
        t->counts->bytes = b->size;
        assert_no_error(batch_verify(b->bytes, b->size, error), error);
        assert_true(batch_read(b->bytes, b->size, curves, &header, count_command, t->counts, error));
        curve_set_destroy(curves);
    }
    return t->real.submit(t->real.presenter, b, error);
}

static uint64_t tap_unseen_batches(const presenter *p) {
    const tap *t = (const tap *)p;
    return t->real.unseen_batches(t->real.presenter);
}

static bool tap_is_out_of_step(const presenter *p) {
    const tap *t = (const tap *)p;
    return t->real.is_out_of_step(t->real.presenter);
}

sent commit_and_count(stage *s) {
    sent counts = {0};
    tap t = {s->scene->host, &counts};
    s->scene->host.presenter = (presenter *)&t;
    s->scene->host.submit = tap_submit;
    s->scene->host.unseen_batches = tap_unseen_batches;
    s->scene->host.is_out_of_step = tap_is_out_of_step;
    stage_commit(s);
    s->scene->host = t.real;
    return counts;
}

static lilt_answer mock_animate(lilt_scene *scene, lilt_node handle, lilt_property property, const lilt_motion *entry,
                                void *user) {
    mock_presenter *mock = user;
    assert_true(lilt_node_exists(scene, handle));
    *mock = (mock_presenter){mock->answer, mock->animates + 1, mock->cancels, handle, property, entry};
    return mock->answer;
}

static void mock_cancel(lilt_scene *scene, lilt_node handle, lilt_property property, void *user) {
    mock_presenter *mock = user;
    assert_true(lilt_node_exists(scene, handle));
    *mock = (mock_presenter){mock->answer, mock->animates, mock->cancels + 1, handle, property, NULL};
}

void mock_presenter_start(mock_presenter *mock, stage *s, lilt_answer answer) {
    *mock = (mock_presenter){.answer = answer};
    assert_true(lilt_scene_set_presenter(s->scene, &(lilt_presenter){mock_animate, mock_cancel, mock}));
}

static int choose_thread(void **state) {
    *state = NULL;
    return 0;
}

static int choose_inline(void **state) {
    *state = "inline";
    return 0;
}

int run_on_both_presenters(const struct CMUnitTest *tests, size_t count) {
    return _cmocka_run_group_tests("thread", tests, count, choose_thread, NULL) +
           _cmocka_run_group_tests("inline", tests, count, choose_inline, NULL);
}

stage stage_for(void **state) {
    return stage_open((lilt_scene_desc){.presenter = *state ? LILT_PRESENTER_INLINE : LILT_PRESENTER_THREAD});
}
