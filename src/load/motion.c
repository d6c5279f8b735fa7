// Easings, transitions and timelines. In the structs zero means a default, so a zero that is written out where it makes
// no sense has to be refused here; the scene checks the rest.
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "load/values.h"
#include "motion/easing.h"

static bool read_spring(reader *r, const json_value *json, void *into) {
    static const field fields[] = {
        FIELD("stiffness", read_positive, lilt_easing, stiffness),
        FIELD("damping", read_positive, lilt_easing, damping),
        FIELD("mass", read_positive, lilt_easing, mass),
        FIELD("velocity", read_number, lilt_easing, velocity),
        {0},
    };
    return read_fields(r, json, fields, into);
}

static bool read_jump(reader *r, const json_value *json, void *into) {
    static const char *const names[] = {"end", "start"};
    return read_choice(r, json, KEYWORDS("jump", names), into);
}

static bool read_easing_object(reader *r, const json_value *json, lilt_easing *e) {
    static const field fields[] = {
        WHOLE("spring", read_spring),
        FIELD("steps", read_count, lilt_easing, steps),
        FIELD("jump", read_jump, lilt_easing, jump_start),
        {0},
    };
    if (!read_fields(r, json, fields, e)) return false;
    e->type = given(json, "spring") ? LILT_EASING_SPRING : LILT_EASING_STEPS;
    bool clear = e->type == LILT_EASING_SPRING ? json_member_count(json) == 1 : given(json, "steps") != NULL;
    return clear || reader_fail(r, "an easing object is either {spring} or {steps, jump}");
}

static bool read_easing(reader *r, const json_value *json, void *into) {
    lilt_easing *e = into;
    lilt_error error;
    if (json_is(json, JSON_STRING))
        return easing_find(json_as_string(json), &e->type, &error) || reader_report(r, &error);
    if (json_is(json, JSON_OBJECT)) return read_easing_object(r, json, e);
    if (!json_is(json, JSON_LIST)) return reader_expected(r, "a name, four control points, {steps} or {spring}", json);
    double n[4] = {0};
    bool ok = read_numbers(r, json, n, COUNT_OF(n));
    *e = (lilt_easing){.type = LILT_EASING_BEZIER, .x1 = n[0], .y1 = n[1], .x2 = n[2], .y2 = n[3]};
    return ok;
}

static bool suits_easing(reader *r, const json_value *json, void *e) {
    if (((const lilt_easing *)e)->type == LILT_EASING_SPRING)
        return !json || reader_fail(r, "a spring takes no duration: it runs until it settles");
    return json || reader_fail(r, "a duration is required, except with a spring");
}

static bool check_duration(reader *r, const json_value *json, lilt_easing *e) {
    return read_under(r, "duration", given(json, "duration"), suits_easing, e);
}

bool read_transition(reader *r, const json_value *json, void *into) {
    static const field fields[] = {
        FIELD("duration", read_not_negative, lilt_transition, duration),
        FIELD("delay", read_number, lilt_transition, delay),
        FIELD("easing", read_easing, lilt_transition, easing),
        {0},
    };
    lilt_transition *transition = into;
    if (json_is(json, JSON_NUMBER)) return read_not_negative(r, json, &transition->duration);
    if (!json_is(json, JSON_OBJECT)) return reader_expected(r, "a duration in milliseconds, or an object", json);
    if (!read_fields(r, json, fields, transition)) return false;
    bool only_waits = given(json, "delay") && !given(json, "easing");
    return only_waits || check_duration(r, json, &transition->easing);
}

static bool read_stop_value(reader *r, const json_value *json, lilt_property property, lilt_value *result) {
    lilt_setting setting = {.property = property};
    if (json_is(json, JSON_NULL)) return reader_expected(r, "a value", json);
    bool ok = read_setting(r, json, &setting);
    *result = setting.value;
    return ok;
}

static bool read_from(reader *r, const json_value *json, void *into) {
    property_timeline *t = into;
    return read_stop_value(r, json, t->property, &t->timeline.from);
}

static bool read_to(reader *r, const json_value *json, void *into) {
    property_timeline *t = into;
    return read_stop_value(r, json, t->property, &t->timeline.to);
}

typedef struct {
    lilt_property property;
    lilt_keyframe keyframe;
} property_keyframe;

static bool read_keyframe_value(reader *r, const json_value *json, void *into) {
    property_keyframe *k = into;
    return read_stop_value(r, json, k->property, &k->keyframe.value);
}

static bool read_keyframe(reader *r, const json_value *json, void *into) {
    static const field fields[] = {
        FIELD("at", read_number, property_keyframe, keyframe.at),
        REQUIRED_WHOLE("value", read_keyframe_value),
        FIELD("easing", read_easing, property_keyframe, keyframe.easing),
        {0},
    };
    bool is_bare_value = !json_member(json, "at") && !json_member(json, "value");
    return is_bare_value ? read_keyframe_value(r, json, into) : read_fields(r, json, fields, into);
}

static bool read_keyframes(reader *r, const json_value *json, void *into) {
    property_timeline *t = into;
    size_t count = json_item_count(json);
    if (count == 0 || (count == 1 && !given(json_item(json, 0), "at")))
        return reader_expected(r, "a list of two or more keyframes", json);
    lilt_keyframe *keyframes = reader_allocate(r, count + 1, sizeof *keyframes);
    if (!keyframes) return false;
    bool ok = true;
    for (size_t i = 0; i < count; i++) {
        property_keyframe k = {.property = t->property, .keyframe.at = NAN};
        ok &= read_item(r, i, json_item(json, i), read_keyframe, &k);
        keyframes[i] = k.keyframe;
    }
    spread_offsets(&keyframes->at, count, sizeof *keyframes);
    // Stops that are all at 0 would be taken as evenly spread, so the declared value is put at the end outright.
    if (keyframes[count - 1].at == 0) keyframes[count++].at = 1;
    t->timeline.keyframes = keyframes;
    t->timeline.keyframe_count = count;
    return ok;
}

static bool read_repeat(reader *r, const json_value *json, void *into) {
    bool endless = json_is(json, JSON_STRING) && strcmp(json_as_string(json), "infinite") == 0;
    *(double *)into = endless ? INFINITY : json_as_number(json);
    return *(double *)into > 0 || reader_expected(r, "a number of passes above 0, or \"infinite\"", json);
}

// const char *. Any spelling will do that tells keys apart, so a string starts with a quote and a number is
// written in hexadecimal, which is exact.
static bool read_key(reader *r, const json_value *json, void *into) {
    if (!json_is(json, JSON_STRING) && !json_is(json, JSON_NUMBER))
        return reader_expected(r, "a string or a number", json);
    const char *string = json_as_string(json);
    size_t size = string ? strlen(string) + sizeof "\"" : sizeof "-0x1.0000000000000p+1023";
    char *text = reader_allocate(r, size, 1);
    if (!text) return false;
    if (string)
        snprintf(text, size, "\"%s", string);
    else
        snprintf(text, size, "%a", json_as_number(json));
    *(const char **)into = text;
    return true;
}

bool read_timeline(reader *r, const json_value *json, void *into) {
    static const field fields[] = {
        WHOLE("from", read_from),
        WHOLE("to", read_to),
        FIELD("duration", read_not_negative, property_timeline, timeline.duration),
        FIELD("delay", read_number, property_timeline, timeline.delay),
        FIELD("easing", read_easing, property_timeline, timeline.easing),
        FIELD("alternate", read_bool, property_timeline, timeline.alternate),
        FIELD("repeat", read_repeat, property_timeline, timeline.repeat),
        WHOLE("keyframes", read_keyframes),
        FIELD("key", read_key, property_timeline, timeline.key),
        {0},
    };
    property_timeline *t = into;
    if (!read_fields(r, json, fields, t) || !check_duration(r, json, &t->timeline.easing)) return false;
    // As in Web Animations, passes of no length are over at once, however many there are.
    if (t->timeline.duration == 0 && t->timeline.easing.type != LILT_EASING_SPRING) t->timeline.repeat = 1;
    return true;
}
