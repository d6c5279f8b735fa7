// A recording as JSON, for people and for diffs. It is written a command at a time, each on a line of its own, so a
// large one takes no more memory than its largest command.
//
// A NULL from jansson makes whatever it is put into NULL too, so only the outermost call checks for memory.
#include <errno.h>
#include <jansson.h>
#include <string.h>

#include <lilt/node.h>

#include "style/compound.h"
#include "wire/recording.h"

enum { FLOAT_DIGITS = 9, DOUBLE_DIGITS = 17 };

static const char *const compound_names[COMPOUND_KIND_COUNT] = {
    [COMPOUND_NUMBERS] = "numbers",
    [COMPOUND_STRING] = "string",
    [COMPOUND_ORIGIN] = "origin",
    [COMPOUND_TRANSFORM] = "transform",
    [COMPOUND_PATH] = "path",
    [COMPOUND_PATH_OP] = "pathOp",
    [COMPOUND_GRADIENT] = "gradient",
    [COMPOUND_IMAGE] = "image",
    [COMPOUND_LIST] = "list",
    [COMPOUND_FILTER] = "filter",
    [COMPOUND_CLIP] = "clip",
    [COMPOUND_SHADOW] = "shadow",
    [COMPOUND_GLYPH_RUN] = "glyphRun",
    [COMPOUND_RULE] = "rule",
    [COMPOUND_LAYERED_GLYPH] = "layeredGlyph",
    [COMPOUND_BITMAP_GLYPH] = "bitmapGlyph",
};

static const char *name_of_property(uint16_t property) {
    static const char *const derived[] = {"glyphs", "textBox", "image", "groupBox", "scrollbar"};
    _Static_assert(COUNT_OF(derived) == PROPERTY_LIMIT - PROPERTY_GLYPHS, "each has a name");
    const char *name = property < PROPERTY_GLYPHS ? lilt_property_name(property) : derived[property - PROPERTY_GLYPHS];
    return name ? name : "unknown";
}

static json_t *describe_number(double number) {
    if (!isfinite(number)) return json_string(isnan(number) ? "undefined" : number > 0 ? "infinite" : "-infinite");
    return number == floor(number) && fabs(number) < 0x1p53 ? json_integer((json_int_t)number) : json_real(number);
}

static json_t *describe_color(uint32_t color) {
    return color == LILT_CURRENT_COLOR ? json_string("currentColor")
                                       : json_sprintf("#%06x%02x", color & 0xffffff, color >> 24);
}

// Takes both, and gives the list back.
static json_t *append(json_t *list, json_t *item) {
    if (json_array_append_new(list, item) == 0) return list;
    json_decref(list);
    return NULL;
}

static json_t *with(json_t *object, const char *key, json_t *member) {
    if (json_object_set_new(object, key, member) == 0) return object;
    json_decref(object);
    return NULL;
}

static json_t *with_unless_empty(json_t *object, const char *key, json_t *list) {
    if (!list || json_array_size(list) > 0) return with(object, key, list);
    json_decref(list);
    return object;
}

static json_t *describe_floats(const float *numbers, size_t count) {
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++) list = append(list, describe_number(numbers[i]));
    return list;
}

static json_t *describe_compound(const compound *c) {
    json_t *text = c->kind == COMPOUND_STRING ? json_string(compound_string(c)) : NULL;
    if (text) return text; // one that is not UTF-8 shows as its bytes
    json_t *tags = json_array(), *colors = json_array(), *words = json_array(), *parts = json_array();
    for (size_t i = 0; i < c->tag_count; i++) tags = append(tags, json_integer(compound_tags(c)[i]));
    for (size_t i = 0; i < c->color_count; i++) colors = append(colors, describe_color(compound_colors(c)[i]));
    for (size_t i = 0; i < c->word_count; i++) words = append(words, json_integer(compound_words(c)[i]));
    for (size_t i = 0; i < c->part_count; i++) parts = append(parts, describe_compound(compound_parts(c)[i]));
    json_t *json = with_unless_empty(json_pack("{ss}", "kind", compound_names[c->kind]), "tags", tags);
    json = with_unless_empty(json, "numbers", describe_floats(compound_numbers(c), c->number_count));
    return with_unless_empty(with_unless_empty(with_unless_empty(json, "colors", colors), "words", words), "parts",
                             parts);
}

static json_t *describe_value(uint16_t property, value v) {
    const property_info *info = &property_table[property];
    switch ((value_kind)v.kind) {
    case VALUE_UNSET: break;
    case VALUE_NONE: return json_string(info->kind == KIND_LENGTH ? "auto" : "none");
    case VALUE_NUMBER: return describe_number(v.number);
    case VALUE_PERCENT: return json_pack("{so}", "percent", describe_number(v.number));
    case VALUE_COLOR: return describe_color(v.color);
    case VALUE_KEYWORD: return json_string(info->keywords[v.keyword]);
    case VALUE_COMPOUND: return describe_compound(v.compound);
    }
    return json_null();
}

static json_t *describe_easing(const curve *c) {
    static const char *const names[] = {
        [EASING_LINEAR] = "linear", [EASING_BEZIER] = "bezier", [EASING_STEPS] = "steps", [EASING_SPRING] = "spring"};
    if (curve_kind(c) == EASING_LINEAR) return json_string(names[EASING_LINEAR]);
    json_t *list = json_array();
    for (size_t i = 0; i < COUNT_OF(c->easing.parameters); i++)
        list = append(list, describe_number(c->easing.parameters[i]));
    return json_pack("{so}", names[curve_kind(c)], list);
}

static json_t *describe_timeline(const motion *m) {
    const motion_timeline *t = &m->timeline;
    json_t *stops = json_array();
    for (uint32_t i = 0; i < (m->count ? m->count : COUNT_OF(t->ends)); i++) {
        motion_stop stop = m->count ? t->stops[i] : (motion_stop){.at = i, .value = t->ends[i]};
        stops =
            append(stops, json_pack("{so so so}", "at", describe_number(stop.at), "value",
                                    describe_value(m->property, stop.value), "easing", describe_easing(stop.curve)));
    }
#define NUMBER(name) #name, describe_number(t->name)
    return json_pack("{so so so so so so so so sb sb sb so so}", NUMBER(anchor), NUMBER(position), NUMBER(rate),
                     NUMBER(duration), NUMBER(delay), NUMBER(repeat), NUMBER(velocity), "easing",
                     describe_easing(t->curve), "alternate", m->alternate, "paused", m->paused, "cancelled",
                     m->cancelled, "declared", describe_value(m->property, t->declared), "stops", stops);
#undef NUMBER
}

static json_t *describe_transition(const motion *m) {
    static const char *const kinds[] = {
        [CHANGE_ADDITIVE] = "additive", [CHANGE_FOLDED] = "folded", [CHANGE_REPLACING] = "replacing"};
    json_t *changes = json_array();
    for (const motion_change *c = motion_changes(m), *end = c + m->count; c < end; c++)
        changes = append(changes, json_pack("{ss so so so so so}", "kind", kinds[c->kind], "from",
                                            describe_value(m->property, c->from), "start", describe_number(c->start),
                                            "duration", describe_number(c->duration), "velocity",
                                            describe_number(c->velocity), "easing", describe_easing(c->curve)));
    return json_pack("{so so}", "target", describe_value(m->property, m->transition.target), "changes", changes);
}

static json_t *describe_motion(json_t *json, const motion *m) {
    json = with(json, "property", json_string(name_of_property(m->property)));
    if (m->kind == MOTION_NONE) return json;
    json = with(json, "end", describe_number(m->end));
    return m->kind == MOTION_TIMELINE ? with(json, "timeline", describe_timeline(m))
                                      : with(json, "transition", describe_transition(m));
}

static json_t *describe_values(const value *values, size_t count) {
    json_t *json = json_object();
    for (size_t i = 0; i < count; i++)
        json = with(json, name_of_property(values[i].property), describe_value(values[i].property, values[i]));
    return json;
}

static json_t *describe_layout(const box_layout *layout) {
    static const char *const quartets[] = {"box", "border", "padding", "scrollRange"};
    float numbers[COUNT_OF(quartets)][4];
    _Static_assert(sizeof numbers == sizeof *layout, "a layout is four times four floats");
    memcpy(numbers, layout, sizeof numbers);
    json_t *json = json_object();
    for (size_t i = 0; i < COUNT_OF(quartets); i++) json = with(json, quartets[i], describe_floats(numbers[i], 4));
    return json;
}

static json_t *about_node(const char *name, const command *c) {
    return json_pack("{ss sI}", "command", name, "node", (json_int_t)c->id);
}

static json_t *about_resource(const char *name, const command *c) {
    return json_pack("{ss sI}", "command", name, "resource", (json_int_t)c->id);
}

static json_t *with_place(json_t *json, const command *c) {
    return with(with(json, "parent", json_integer(c->as.place.parent)), "before", json_integer(c->as.place.before));
}

static json_t *describe_command(const command *c) {
    switch (c->kind) {
    case COMMAND_SET_VIEWPORT:
        return json_pack("{ss so so so so}", "command", "SetViewport", "width", describe_number(c->as.viewport.width),
                         "height", describe_number(c->as.viewport.height), "density",
                         describe_number(c->as.viewport.density), "background",
                         describe_color(c->as.viewport.background));
    case COMMAND_INSERT_NODE:
        return with_place(with(about_node("InsertNode", c), "type", json_string(lilt_node_type_name(c->as.place.type))),
                          c);
    case COMMAND_MOVE_NODE: return with_place(about_node("MoveNode", c), c);
    case COMMAND_REMOVE_NODE: return about_node("RemoveNode", c);
    case COMMAND_SET_PROPERTIES:
        return with(about_node("SetProperties", c), "values",
                    describe_values(c->as.properties.values, c->as.properties.count));
    case COMMAND_SET_LAYOUT: return with(about_node("SetLayout", c), "layout", describe_layout(&c->as.layout));
    case COMMAND_SET_MOTION:
        return describe_motion(about_node(c->as.motion->kind == MOTION_TIMELINE ? "SetTimeline" : "SetTransition", c),
                               c->as.motion);
    case COMMAND_SET_OVERLAY: return with(about_node("SetOverlay", c), "values", describe_values(&c->as.overlay, 1));
    case COMMAND_ADD_IMAGE:
        return with(with(about_resource("AddImage", c), "width", json_integer(c->as.image.width)), "height",
                    json_integer(c->as.image.height));
    case COMMAND_ADD_GLYPH: return with(about_resource("AddGlyph", c), "glyph", describe_compound(c->as.glyph));
    case COMMAND_DROP_RESOURCE: return about_resource("DropResource", c);
    }
    return NULL;
}

typedef struct {
    FILE *to;
    const char *separator;
} printer;

// Takes the JSON. An object that is left open lacks its braces.
static bool print(FILE *to, const char *before, json_t *json, size_t flags, lilt_error *error) {
    if (!json) return error_no_memory(error);
    bool ok = fputs(before, to) != EOF && json_dumpf(json, to, flags) == 0;
    json_decref(json);
    return ok || error_fail(error, LILT_ERROR_SYSTEM, "cannot write: %s", strerror(errno));
}

// Motion has times, which need every digit. The rest is floats, or is drawn as floats.
static bool print_command(void *user, const command *c, lilt_error *error) {
    printer *p = user;
    const char *separator = p->separator;
    p->separator = ",\n    ";
    size_t flags = JSON_REAL_PRECISION(c->kind == COMMAND_SET_MOTION ? DOUBLE_DIGITS : FLOAT_DIGITS);
    return print(p->to, separator, describe_command(c), flags, error);
}

static bool print_record(const recording *r, const record *item, curve_set *curves, FILE *to, lilt_error *error) {
    const char *kind = item->kind == RECORD_BATCH ? "batch" : item->kind == RECORD_FRAME ? "frame" : "reset";
    json_t *json = json_pack("{ss so}", "record", kind, "time", describe_number(item->time - r->start));
    bool ok = print(to, item == r->records.items ? "\n  {" : ",\n  {", json, JSON_EMBED, error);
    if (ok && item->kind == RECORD_BATCH) {
        fprintf(to, ", \"bytes\": %zu, \"commands\": [", item->batch.size);
        ok = batch_read(item->batch.bytes, item->batch.size, curves, NULL, print_command, &(printer){to, "\n    "},
                        error);
        fputs("]", to);
    }
    fputs("}", to);
    return ok;
}

bool recording_write_json(const recording *r, FILE *to, lilt_error *error) {
    curve_set *curves = curve_set_create();
    if (!curves) return error_no_memory(error);
    json_t *head = json_pack("{si so so sb}", "version", (int)r->version, "start", describe_number(r->start),
                             "duration", describe_number(r->end - r->start), "cutShort", r->is_cut_short);
    bool ok = print(to, "{", head, JSON_EMBED, error);
    fputs(", \"records\": [", to);
    for (size_t i = 0; ok && i < r->records.count; i++) ok = print_record(r, &r->records.items[i], curves, to, error);
    curve_set_destroy(curves);
    return ok && ((fputs("\n]}\n", to) != EOF && fflush(to) == 0 && !ferror(to)) ||
                  error_fail(error, LILT_ERROR_SYSTEM, "cannot write: %s", strerror(errno)));
}
