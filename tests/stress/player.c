#include "stress/player.h"

#include <stdlib.h>
#include <string.h>

// The render thread's failure is reported by a commit, and may have spoilt the frame before that as well.
enum { MOST_REPORTS = 2 };

static void count_failure(player *p, const lilt_error *error) {
    if (error->code != LILT_ERROR_MEMORY || ++p->failures > MOST_REPORTS)
        fail_msg("failure %d has the code %d: %s: %s", p->failures, error->code, error->place, error->message);
}

static void count_kept_failure(player *p) {
    lilt_error error = {.message = "the edit failed, but the scene has kept no error"};
    lilt_scene_take_error(p->stage.scene, &error);
    count_failure(p, &error);
}

// For a call that takes `&error`, and for an edit. An edit may succeed and yet leave an error for the commit.
#define persist(p, call) \
    for (lilt_error error = {0}; !(call); error = (lilt_error){0}) count_failure(p, &error)
#define persist_in_edit(p, call) \
    while (!(call)) count_kept_failure(p)

static const char *text_of(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

static double number_of(const json_t *object, const char *key) {
    return json_number_value(json_object_get(object, key));
}

static lilt_node node_of(const player *p, const json_t *step, const char *key) {
    return text_of(step, key) ? lilt_scene_find(p->stage.scene, text_of(step, key)) : 0;
}

static lilt_node_type type_of(const json_t *node) {
    lilt_node_type type = 0;
    while (strcmp(lilt_node_type_name(type), text_of(node, "type")) != 0) type++;
    return type;
}

static void ignore(lilt_scene *scene, lilt_event *event, void *user) {
    (void)scene, (void)event, (void)user;
}

static void change_node(player *p, lilt_node node, const json_t *json) {
    lilt_scene *scene = p->stage.scene;
    char *style = json_dumps(json_object_get(json, "style"), JSON_COMPACT);
    if (style) persist(p, lilt_node_set_json(scene, node, style, &error));
    free(style);
    if (text_of(json, "text")) persist_in_edit(p, lilt_node_set_text(scene, node, text_of(json, "text")));
    if (text_of(json, "src")) persist_in_edit(p, lilt_node_set_src(scene, node, text_of(json, "src")));
    if (json_object_get(json, "disabled")) persist_in_edit(p, lilt_node_set_disabled(scene, node, true));
    if (json_object_get(json, "control"))
        persist_in_edit(p, lilt_node_seek(scene, node, LILT_ALL, number_of(json, "time")));
    if (!json_object_get(json, "focusable")) return;
    persist_in_edit(p, lilt_node_set_focusable(scene, node, true));
    persist_in_edit(p, lilt_node_on(scene, node, LILT_EVENT_CLICK, ignore, NULL));
}

static lilt_node add_node(player *p, lilt_node parent, const json_t *json);

static void fill_node(player *p, lilt_node node, const json_t *json) {
    if (text_of(json, "id")) persist_in_edit(p, lilt_node_set_id(p->stage.scene, node, text_of(json, "id")));
    change_node(p, node, json);
    const json_t *children = json_object_get(json, "children");
    for (size_t i = 0; i < json_array_size(children); i++) add_node(p, node, json_array_get(children, i));
}

static lilt_node add_node(player *p, lilt_node parent, const json_t *json) {
    lilt_node node;
    persist_in_edit(p, node = lilt_node_create(p->stage.scene, type_of(json), parent));
    fill_node(p, node, json);
    return node;
}

static void send_input(player *p, const json_t *step) {
    const char *action = text_of(step, "pointer");
    lilt_input input = {.type = !action                       ? LILT_EVENT_KEY_DOWN
                                : strcmp(action, "move") == 0 ? LILT_EVENT_POINTER_MOVE
                                : strcmp(action, "down") == 0 ? LILT_EVENT_POINTER_DOWN
                                : strcmp(action, "up") == 0   ? LILT_EVENT_POINTER_UP
                                                              : LILT_EVENT_WHEEL,
                        .x = number_of(step, "x"),
                        .y = number_of(step, "y"),
                        .dy = number_of(step, "dy"),
                        .key = text_of(step, "key")};
    persist_in_edit(p, lilt_scene_input(p->stage.scene, &input));
}

// Any `index` is taken as 0, and any `control` as a seek.
static void play_step(player *p, const json_t *step) {
    lilt_scene *scene = p->stage.scene;
    lilt_node parent = node_of(p, step, "parent"), placed = node_of(p, step, "move");
    lilt_node before = json_object_get(step, "index") ? lilt_node_first_child(scene, parent) : 0;
    if (json_object_get(step, "insert")) placed = add_node(p, parent, json_object_get(step, "insert"));
    if (placed) persist_in_edit(p, lilt_node_move(scene, placed, parent, before));
    if (text_of(step, "node")) change_node(p, node_of(p, step, "node"), step);
    if (text_of(step, "pointer") || text_of(step, "key")) send_input(p, step);
    persist_in_edit(p, lilt_node_destroy(scene, node_of(p, step, "remove")));
}

static void dispatch_at(player *p, double time) {
    lilt_clock_set(p->stage.clock, time);
    int failures = p->failures;
    persist(p, lilt_scene_dispatch(p->stage.scene, &error));
    p->has_failed_commit |= p->failures > failures;
}

player player_open(json_t *file, lilt_scene_desc desc) {
    const json_t *root = json_object_get(file, "root");
    player p = {.script = json_object_get(file, "script"), .has_thread = desc.presenter == LILT_PRESENTER_THREAD};
    while (!p.stage.clock) p.stage.clock = lilt_clock_create();
    desc.width = number_of(file, "width");
    desc.height = number_of(file, "height");
    desc.root_type = type_of(root);
    desc.clock = p.stage.clock;
    persist(&p, p.stage.scene = lilt_scene_create(&desc, &error));
    lilt_scene *scene = p.stage.scene;
    persist_in_edit(&p, lilt_scene_require_resources(scene, true) && lilt_scene_observe(scene, ignore, NULL));
    const json_t *fonts = json_object_get(file, "fonts");
    for (size_t i = 0; i < json_array_size(fonts); i++)
        persist(&p, lilt_scene_add_font(scene, json_string_value(json_array_get(fonts, i)), NULL, &error));
    fill_node(&p, p.stage.root = lilt_scene_root(scene), root);
    dispatch_at(&p, 0);
    return p;
}

void player_close(player *p) {
    stage_close(&p->stage);
}

const lilt_frame *player_draw(player *p, double time) {
    for (const json_t *step; (step = json_array_get(p->script, p->next_step)); p->next_step++) {
        if (number_of(step, "at") > time) break;
        dispatch_at(p, number_of(step, "at"));
        play_step(p, step);
        dispatch_at(p, number_of(step, "at"));
    }
    dispatch_at(p, time);
    int failures = p->failures;
    persist(p, lilt_scene_render(p->stage.scene, &p->stage.frame, &error));
    p->has_failed_commit |= p->has_thread && p->failures > failures; // the last commit's may come to light only now
    return &p->stage.frame;
}
