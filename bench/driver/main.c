// Drives Lilt through its C API; src/drivers/protocol.ts says how. In the mode "commit", drawing is left out of the
// times.
#include <getopt.h>
#include <libgen.h>
#include <string.h>

#include "../support.h"
#include "plan.h"

typedef struct {
    char *file;
    const char *save_last;
    size_t frames;
    uint32_t threads;
    bool commit_only;
} job;

typedef struct {
    lilt_clock *clock;
    lilt_scene *scene;
    lilt_node *nodes; // by slot
    const call *next, *end;
    long hits;
} player;

static job read_job(int count, char **arguments) {
    static const struct option options[] = {{"frames", required_argument, NULL, 'f'},
                                            {"threads", required_argument, NULL, 't'},
                                            {"mode", required_argument, NULL, 'm'},
                                            {"save-last", required_argument, NULL, 's'},
                                            {0}};
    job j = {0};
    for (int option; (option = getopt_long(count, arguments, "", options, NULL)) != -1;) {
        if (option == 'f') j.frames = strtoul(optarg, NULL, 10);
        if (option == 't') j.threads = (uint32_t)strtoul(optarg, NULL, 10);
        if (option == 'm') j.commit_only = strcmp(optarg, "commit") == 0;
        if (option == 's') j.save_last = optarg;
    }
    j.file = arguments[optind];
    if (!j.file || !j.frames) give_up(&(lilt_error){.message = "Usage: bench_driver SCENE --frames N [OPTIONS]"});
    return j;
}

// The scene keeps the first edit that fails, for the commit to report.
static void set_content(lilt_scene *scene, lilt_node node, const call *c) {
    lilt_error error;
    if (c->id) lilt_node_set_id(scene, node, c->id);
    if (c->text) lilt_node_set_text(scene, node, c->text);
    if (c->src) lilt_node_set_src(scene, node, c->src);
    if (c->setting_count) lilt_node_set(scene, node, (lilt_style){c->settings, c->setting_count});
    if (c->transition > 0) lilt_node_transition(scene, node, LILT_ALL, &(lilt_transition){.duration = c->transition});
    for (size_t i = 0; i < c->animation_count; i++)
        lilt_node_animate(scene, node, c->animations[i].property, &c->animations[i].timeline);
    if (c->other_style && !lilt_node_set_json(scene, node, c->other_style, &error)) give_up(&error);
}

static lilt_node create(lilt_scene *scene, lilt_node parent, const call *c) {
    lilt_node node = lilt_node_create(scene, c->node_type, c->first ? 0 : parent);
    if (c->first) lilt_node_move(scene, node, parent, lilt_node_first_child(scene, parent));
    set_content(scene, node, c);
    return node;
}

static long id_under(lilt_scene *scene, lilt_point point) {
    const char *id = lilt_node_id(scene, lilt_scene_hit(scene, point.x, point.y));
    return id ? strtol(id, NULL, 10) : 0;
}

static void play_until(player *p, double time) {
    lilt_clock_set(p->clock, time);
    for (; p->next < p->end && p->next->at <= time; p->next++) {
        const call *c = p->next;
        switch (c->type) {
        case CALL_CREATE: p->nodes[c->slot] = create(p->scene, p->nodes[c->parent], c); break;
        case CALL_EDIT: set_content(p->scene, p->nodes[c->slot], c); break;
        case CALL_DESTROY: lilt_node_destroy(p->scene, p->nodes[c->slot]); break;
        case CALL_HIT: p->hits += id_under(p->scene, c->point); break;
        }
    }
}

static void player_init(player *p, const plan *calls, const json_t *file, const job *j) {
    *p = (player){.clock = or_give_up(lilt_clock_create()),
                  .nodes = allocate(calls->slot_count, sizeof *p->nodes),
                  .next = calls->calls,
                  .end = calls->calls + calls->count};
    lilt_scene_desc desc = {.width = json_number_value(json_object_get(file, "width")),
                            .height = json_number_value(json_object_get(file, "height")),
                            .root_type = type_of_node(json_object_get(file, "root")),
                            .clock = p->clock,
                            .threads = j->threads,
                            .folder = dirname(j->file)};
    lilt_error error;
    if (!lilt_color_parse(json_string_value(json_object_get(file, "background")), &desc.background, &error))
        give_up(&error);
    p->scene = lilt_scene_create(&desc, &error);
    if (!p->scene) give_up(&error);
    p->nodes[0] = lilt_scene_root(p->scene);
    play_until(p, 0);
}

static void player_finish(player *p) {
    lilt_scene_destroy(p->scene);
    lilt_clock_destroy(p->clock);
    free(p->nodes);
}

// Drawing that is left out of the time is still done, so that the render thread is idle for the next commit.
static double time_frame(player *p, double time, bool commit_only, lilt_frame *frame) {
    lilt_error error;
    double start = lilt_clock_now(NULL);
    play_until(p, time);
    if (commit_only && !lilt_scene_commit(p->scene, &error)) give_up(&error);
    double committed = lilt_clock_now(NULL);
    if (!lilt_scene_render(p->scene, frame, &error)) give_up(&error);
    return (commit_only ? committed : lilt_clock_now(NULL)) - start;
}

// It has no peak memory, which would be mostly the plan's.
static void print_report(double load, double *times, size_t frames, long hits) {
    double first = times[0], *rest = frames > 1 ? times + 1 : times, total = 0;
    size_t count = (size_t)(times + frames - rest);
    sort_times(rest, count);
    for (size_t i = 0; i < count; i++) total += rest[i];
    printf("{\"load_ms\":%g,\"first_ms\":%g,\"mean_ms\":%g,\"p99_ms\":%g,\"hits\":%ld}\n", load, first,
           total / (double)count, rest[count - 1 - count / 100], hits);
}

int main(int count, char **arguments) {
    job j = read_job(count, arguments);
    json_t *file = json_load_file(j.file, 0, NULL);
    if (!file) give_up(&(lilt_error){.message = "cannot read the scene"});
    plan calls;
    plan_init(&calls, file);

    player p;
    double start = lilt_clock_now(NULL);
    player_init(&p, &calls, file, &j);
    double load = lilt_clock_now(NULL) - start, *times = allocate(j.frames, sizeof *times);
    lilt_frame frame;
    for (size_t k = 0; k < j.frames; k++) times[k] = time_frame(&p, (double)k * 1000 / 60, j.commit_only, &frame);

    lilt_error error;
    if (j.save_last && !lilt_frame_save(&frame, j.save_last, &error)) give_up(&error);
    print_report(load, times, j.frames, p.hits);
    free(times);
    player_finish(&p);
    plan_finish(&calls);
    json_decref(file);
    return EXIT_SUCCESS;
}
