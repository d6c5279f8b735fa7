// The commit, and the loop that a host drives: when to wake, and what to do then.
//
// Every step works from a list of what has changed, so nothing here visits a node that has not.
#include "model/boxes.h"
#include "model/content.h"
#include "model/events.h"
#include "model/group_box.h"
#include "model/styles.h"
#include "model/track.h"
#include "model/tree.h"

enum {
    // A state can move a node from under the pointer, which changes the state. An odd count leaves such a node hovered.
    MOST_ROUNDS = 3,
    // Handlers can answer a commit's events with edits that cause more, for ever.
    MOST_DELIVERIES = 16,
};

// After a batch has gone missing, in whole or in part, those that follow it make no sense. So the render side is
// emptied, and this commit works out again all that follows from the declarations, and describes the whole scene.
static void start_over(lilt_scene *scene) {
    lilt_error error;
    scene->lost_batch = !scene->host.start_over(scene->host.presenter, &error);
    if (scene->lost_batch) {
        scene_keep_error(scene, &error);
        return;
    }
    batch senseless;
    if (batch_writer_finish(scene->writer, (batch_header){0}, &senseless, NULL)) free(senseless.memory);
    scene->viewport_changed = true;
    scene->lost_batch = !content_resend(scene);
    nodes_resend(scene);
}

// Loading edits through the public API and takes its own failures, so the caller's is kept out of its way.
static void load_content(lilt_scene *scene) {
    lilt_error earlier;
    bool had_failed = lilt_scene_take_error(scene, &earlier);
    content_load(scene);
    if (had_failed) scene->failure = earlier;
}

static void commit_viewport(lilt_scene *scene) {
    const lilt_scene_desc *desc = &scene->desc;
    scene_send(scene, &(command){COMMAND_SET_VIEWPORT,
                                 .as.viewport = {desc->width, desc->height, desc->density, desc->background}});
    scene->viewport_changed = false;
    scene->unsettled = true;
    boxes_viewport_changed(scene);
}

// False without memory, and then the nodes stay dirty.
static bool commit_nodes(lilt_scene *scene) {
    if (!styles_commit(scene)) return false;
    for (node *n = NULL; scene->motion->track_count > 0 && (n = scene_dirty_after(scene, n));)
        if (n->tracks && node_has(n, NODE_IN_TREE)) timelines_commit(scene, n);
    for (size_t i = 0; i < scene->styles->changes.count; i++) {
        const style_change *change = &scene->styles->changes.items[i];
        if (change->from.kind != VALUE_UNSET) transitions_start(scene, change->node, change->to.property, change->from);
    }
    styles_clear_changes(scene);
    for (node *n = NULL; (n = scene_dirty_after(scene, n));) {
        n->flags &= ~NODE_DIRTY;
        if (!node_has(n, NODE_IN_TREE)) continue;
        if (n->tracks) transitions_commit(scene, n);
        if (n->type == LILT_GROUP) group_box_review(scene, n);
    }
    scene->first_dirty = scene->last_dirty = 0;
    scene->unsettled = true;
    return true;
}

// A caller that checks only the commit needs telling which of its many edits failed.
static void name_failed_node(lilt_scene *scene) {
    lilt_node handle = scene->failed;
    const node *n = scene->failure.code == LILT_OK ? NULL : scene_find_node(scene, handle);
    scene->failed = scene->entered = 0;
    if (!n) return;
    const char *id = lilt_node_id(scene, handle);
    if (id)
        error_prefix_place(&scene->failure, "#%.64s", id);
    else if (node_has(n, NODE_IN_TREE))
        lilt_node_locate_error(scene, handle, &scene->failure);
    else
        error_prefix_place(&scene->failure, "%s", lilt_node_type_name(n->type));
}

// Everything but sending the batch. Returns whether the frame clock had work to do.
static bool update(lilt_scene *scene) {
    name_failed_node(scene);
    scene->committing = true;
    if (scene->lost_batch || scene->host.is_out_of_step(scene->host.presenter)) start_over(scene);
    load_content(scene);
    scene->locked = true;
    scene->commit_time = lilt_scene_now(scene);
    bool ticked = tracks_end_due(scene, scene->commit_time);
    ticked |= frame_clock_tick(scene, scene->commit_time);
    if (scene->viewport_changed) commit_viewport(scene);
    for (int round = 1; round == 1 || (scene->first_dirty && round <= MOST_ROUNDS); round++) {
        if (scene->first_dirty && !commit_nodes(scene)) break;
        boxes_lay_out(scene);
        content_commit(scene);
        group_box_commit(scene);
        if (scene->unsettled && round < MOST_ROUNDS) boxes_settle(scene);
        scene->unsettled = false;
    }
    scene->committing = scene->locked = false;
    return ticked;
}

static bool send_batch(lilt_scene *scene, lilt_error *error) {
    lilt_error failure;
    batch b;
    bool has_batch = !scene->lost_batch && !batch_writer_is_empty(scene->writer);
    batch_header header = {scene->version + 1, scene->commit_time};
    if (has_batch && !batch_writer_finish(scene->writer, header, &b, &failure)) {
        scene_keep_error(scene, &failure);
        scene->lost_batch = true;
        has_batch = false;
    }
    scene->version += has_batch;
    scene->stats.batches += has_batch;
    scene->locked = true;
    if (!scene->host.submit(scene->host.presenter, has_batch ? &b : NULL, &failure)) scene_keep_error(scene, &failure);
    scene->locked = false;
    return !lilt_scene_take_error(scene, error);
}

bool lilt_scene_commit(lilt_scene *scene, lilt_error *error) {
    if (!scene_enter_at_rest(scene, __func__, error)) return false;
    scene->stats.app_frames += update(scene);
    return send_batch(scene, error);
}

bool lilt_scene_dispatch(lilt_scene *scene, lilt_error *error) {
    if (!scene_enter_at_rest(scene, __func__, error)) return false;
    scene_clear_wakes(scene);
    bool ticked = tracks_end_due(scene, lilt_scene_now(scene));
    scene->host.take_input(scene->host.presenter);
    int deliveries = 0;
    do {
        events_deliver(scene);
        ticked |= update(scene);
    } while (events_are_waiting(scene) && ++deliveries < MOST_DELIVERIES);
    scene->restless = events_are_waiting(scene);
    scene->stats.app_frames += ticked;
    return send_batch(scene, error);
}

static bool has_work(const lilt_scene *scene) {
    return scene->first_dirty || scene->viewport_changed || scene->unsettled || events_are_waiting(scene) ||
           !batch_writer_is_empty(scene->writer);
}

double lilt_scene_event_deadline(const lilt_scene *scene) {
    if (!scene_is_callers(scene)) return INFINITY;
    // What the last dispatch could not finish is tried again a frame later, so that the host's loop does not spin.
    double work = scene->restless || scene->lost_batch ? scene->commit_time + scene->frame_interval
                  : has_work(scene)                    ? lilt_scene_now(scene)
                                                       : INFINITY;
    return min_double(work, deadlines_next(&scene->motion->ends));
}

double lilt_scene_deadline(const lilt_scene *scene) {
    if (!scene_is_callers(scene)) return INFINITY;
    double next_frame = min_double(frame_clock_deadline(scene), scene->host.deadline(scene->host.presenter));
    return min_double(lilt_scene_event_deadline(scene), next_frame);
}
