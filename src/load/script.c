#include "load/script.h"

#include <math.h>
#include <string.h>

#include <lilt/motion.h>

#include "load/tree.h"

typedef enum { CONTROL_PAUSE, CONTROL_PLAY, CONTROL_CANCEL, CONTROL_SEEK, CONTROL_RATE } control;

// The members of every kind of step.
typedef struct {
    script_position *position;
    lilt_node node, parent;
    uint32_t index;
    lilt_input input;
    control control;
    lilt_property property;
    double time, rate;
    bool visible, reduced_motion;
} step;

static bool require(reader *r, const json_value *json, const char *key) {
    return given(json, key) || reader_fail(r, "\"%s\" is missing", key);
}

static bool steer(reader *r, const json_value *json, const step *s) {
    switch (s->control) {
    case CONTROL_PAUSE: return reader_edit(r, lilt_node_pause(r->scene, s->node, s->property));
    case CONTROL_PLAY: return reader_edit(r, lilt_node_play(r->scene, s->node, s->property));
    case CONTROL_CANCEL: return reader_edit(r, lilt_node_cancel(r->scene, s->node, s->property));
    case CONTROL_SEEK:
        return require(r, json, "time") && reader_edit(r, lilt_node_seek(r->scene, s->node, s->property, s->time));
    default:
        return require(r, json, "rate") && reader_edit(r, lilt_node_set_rate(r->scene, s->node, s->property, s->rate));
    }
}

static bool change_node(reader *r, const json_value *json, step *s) {
    if (json_member_count(json) == 2)
        return reader_fail(r,
                           "the step does nothing: give it \"style\", \"text\", \"src\", \"disabled\" or \"control\"");
    bool steers = given(json, "control") || given(json, "property") || given(json, "time") || given(json, "rate");
    return apply_content(r, json, s->node) && (!steers || (require(r, json, "control") && steer(r, json, s)));
}

static bool move_node(reader *r, const json_value *json, step *s) {
    lilt_node before = 0;
    if (given(json, "index")) {
        uint32_t others = 0;
        for (before = lilt_node_first_child(r->scene, s->parent); before;
             before = lilt_node_next_sibling(r->scene, before))
            if (before != s->node && others++ == s->index) break;
        if (!before && s->index > others)
            return reader_fail(r, "the index %u is past the end: it can be at most %u", s->index, others);
    }
    return reader_edit(r, lilt_node_move(r->scene, s->node, s->parent, before));
}

static bool insert_node(reader *r, const json_value *json, step *s) {
    node_site site = {.parent = s->parent};
    if (!read_under(r, "insert", json_member(json, "insert"), build_node, &site)) return false;
    s->node = site.node;
    return !given(json, "index") || move_node(r, json, s);
}

static bool remove_node(reader *r, const json_value *json, step *s) {
    (void)json;
    return reader_edit(r, lilt_node_destroy(r->scene, s->node));
}

static bool use_pointer(reader *r, const json_value *json, step *s) {
    bool leaves = s->input.type == LILT_EVENT_POINTER_LEAVE;
    if (!leaves && !(require(r, json, "x") && require(r, json, "y"))) return false;
    s->position->has_pointer = !leaves;
    s->position->pointer = (lilt_point){s->input.x, s->input.y};
    return reader_edit(r, lilt_scene_input(r->scene, &s->input));
}

// The DOM names a key that types by its character, and every other key by an ASCII word.
static bool press_key(reader *r, const json_value *json, step *s) {
    (void)json;
    const char *key = s->input.key;
    s->input.text = strlen(key) == 1 || (unsigned char)key[0] > INT8_MAX ? key : "";
    s->input.type = LILT_EVENT_KEY_DOWN;
    if (!reader_edit(r, lilt_scene_input(r->scene, &s->input))) return false;
    s->input.type = LILT_EVENT_KEY_UP;
    return reader_edit(r, lilt_scene_input(r->scene, &s->input));
}

static bool report_window(reader *r, const json_value *json, step *s) {
    return (!given(json, "visible") || reader_edit(r, lilt_scene_set_visible(r->scene, s->visible))) &&
           (!given(json, "reducedMotion") ||
            reader_edit(r, lilt_scene_set_reduced_motion(r->scene, s->reduced_motion)));
}

static bool read_control(reader *r, const json_value *json, void *into) {
    static const char *const names[] = {"pause", "play", "cancel", "seek", "rate"};
    return read_keyword(r, json, KEYWORDS("control", names), into);
}

static bool read_pointer_action(reader *r, const json_value *json, void *into) {
    static const char *const names[] = {
        [LILT_EVENT_POINTER_MOVE] = "move",   [LILT_EVENT_POINTER_DOWN] = "down", [LILT_EVENT_POINTER_UP] = "up",
        [LILT_EVENT_POINTER_LEAVE] = "leave", [LILT_EVENT_WHEEL] = "wheel",
    };
    return read_keyword(r, json, KEYWORDS("pointer action", names), into);
}

#define AT WHOLE("at", read_nothing)

static const field node_fields[] = {
    AT,
    REQUIRED("node", read_node_id, step, node),
    CONTENT_FIELDS,
    FIELD("control", read_control, step, control),
    FIELD("property", read_property, step, property),
    FIELD("time", read_number, step, time),
    FIELD("rate", read_number, step, rate),
    {0},
};

static const field insert_fields[] = {
    AT,
    REQUIRED_WHOLE("insert", read_nothing),
    REQUIRED("parent", read_node_id, step, parent),
    FIELD("index", read_count, step, index),
    {0},
};

static const field move_fields[] = {
    AT,
    REQUIRED("move", read_node_id, step, node),
    REQUIRED("parent", read_node_id, step, parent),
    FIELD("index", read_count, step, index),
    {0},
};

static const field remove_fields[] = {AT, REQUIRED("remove", read_node_id, step, node), {0}};

static const field pointer_fields[] = {
    AT,
    REQUIRED("pointer", read_pointer_action, step, input.type),
    FIELD("x", read_number, step, input.x),
    FIELD("y", read_number, step, input.y),
    FIELD("dx", read_number, step, input.dx),
    FIELD("dy", read_number, step, input.dy),
    {0},
};

static const field key_fields[] = {AT, REQUIRED("key", read_string, step, input.key), {0}};

static const field window_fields[] = {
    AT,
    FIELD("visible", read_bool, step, visible),
    FIELD("reducedMotion", read_bool, step, reduced_motion),
    {0},
};

// A step is of the first kind whose key it has.
static const struct {
    const char *key;
    const field *fields;
    bool (*apply)(reader *r, const json_value *json, step *s);
} kinds[] = {
    {"insert", insert_fields, insert_node},    {"move", move_fields, move_node},
    {"remove", remove_fields, remove_node},    {"pointer", pointer_fields, use_pointer},
    {"node", node_fields, change_node},        {"key", key_fields, press_key},
    {"visible", window_fields, report_window}, {"reducedMotion", window_fields, report_window},
};

static bool is_key_of_a_step(const char *key) {
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        for (const field *f = kinds[i].fields; f->key; f++)
            if (strcmp(f->key, key) == 0) return true;
    return false;
}

static bool refuse_step(reader *r, const json_value *json) {
    const char *known[COUNT_OF(kinds)];
    for (size_t i = 0; i < COUNT_OF(kinds); i++) known[i] = kinds[i].key;
    for (const json_value *member = json->as.items; member < json->as.items + json->count; member++)
        if (!is_key_of_a_step(member->key)) return reader_unknown(r, "key", member->key, known, COUNT_OF(known));
    return reader_fail(r, "a step needs \"node\", \"insert\", \"move\", \"remove\", \"pointer\", \"key\", \"visible\" "
                          "or \"reducedMotion\"");
}

static bool apply_step(reader *r, const json_value *json, void *position) {
    step s = {.position = position};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (json_member(json, kinds[i].key))
            return read_fields(r, json, kinds[i].fields, &s) && kinds[i].apply(r, json, &s);
    return refuse_step(r, json);
}

static bool read_time(reader *r, const json_value *json, void *into) {
    if (!json_is(json, JSON_OBJECT))
        return reader_expected(r, "a step, such as {\"at\": 100, \"remove\": \"card\"}", json);
    return require(r, json, "at") && read_under(r, "at", given(json, "at"), read_not_negative, into);
}

static int compare_entries(const void *first, const void *second) {
    const script_entry *a = first, *b = second;
    if (a->at != b->at) return a->at < b->at ? -1 : 1;
    return a->index < b->index ? -1 : 1;
}

bool read_script(reader *r, const json_value *json, void *into) {
    script *s = into;
    if (!json_is(json, JSON_LIST)) return reader_expected(r, "a list of steps", json);
    if (!array_reserve(&s->order, json_item_count(json))) return reader_no_memory(r);
    s->steps = json;
    for (script_entry entry = {0}; entry.index < json_item_count(json); entry.index++)
        if (read_item(r, entry.index, json_item(json, entry.index), read_time, &entry.at))
            s->order.items[s->order.count++] = entry;
    if (s->order.count) qsort(s->order.items, s->order.count, sizeof *s->order.items, compare_entries);
    return s->order.count == json_item_count(json);
}

void script_finish(script *s) {
    array_finish(&s->order);
}

double script_next_time(const script *s, const script_position *position) {
    return position->next < s->order.count ? s->order.items[position->next].at : INFINITY;
}

static bool commit(reader *r, const json_value *json, void *into) {
    (void)json, (void)into;
    lilt_error error;
    return lilt_scene_commit(r->scene, &error) || reader_report(r, &error);
}

bool script_play_next(reader *r, const script *s, script_position *position) {
    const place top = {.key = "script"};
    r->at = &top;
    bool ok = true;
    size_t index = 0;
    for (double time = script_next_time(s, position); script_next_time(s, position) == time; position->next++) {
        index = s->order.items[position->next].index;
        ok &= read_item(r, index, json_item(s->steps, index), apply_step, position);
    }
    ok &= reader_settle_doubts(r);
    ok &= read_item(r, index, NULL, commit, NULL);
    r->at = NULL;
    return ok;
}
