#include "motion/declaration.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <lilt/limits.h>

#include "style/property.h"

// About 30,000 years: sums of a few such times still have a fraction of a millisecond to spare.
#define LONGEST 1e15

static bool refuse(lilt_error *error, const char *place, const char *message) {
    error_set(error, LILT_ERROR_INVALID, "%s", message);
    return error_inside(error, "%s", place);
}

// Puts "the timeline of opacity: " or the like in front of the message.
static bool name_property(lilt_error *error, const char *what, lilt_property property) {
    if (!error || error->code == LILT_ERROR_MEMORY) return false;
    lilt_error cause = *error;
    error_set(error, cause.code, "the %s of %s: %s", what, property ? property_table[property].name : "all properties",
              cause.message);
    memcpy(error->place, cause.place, sizeof cause.place);
    return false;
}

static bool check_times(double duration, double delay, const easing *e, lilt_error *error) {
    if (!(duration >= 0 && duration <= LONGEST))
        return refuse(error, "duration", "duration must be a finite number of milliseconds, and not negative");
    if (!(fabs(delay) <= LONGEST)) return refuse(error, "delay", "delay must be a finite number of milliseconds");
    return e->kind != EASING_SPRING || duration == 0 ||
           refuse(error, "duration", "a spring takes no duration: it runs until it settles");
}

bool transition_spec_import(lilt_property property, const lilt_transition *given, transition_spec *result,
                            lilt_error *error) {
    if (property != LILT_ALL && !property_check(property, error)) return false;
    transition_spec spec = {.duration = given->duration, .delay = given->delay};
    if (!easing_import(&given->easing, LILT_EASING_EASE_OUT, &spec.easing, error) ||
        !check_times(spec.duration, spec.delay, &spec.easing, error))
        return name_property(error, "transition", property);
    *result = spec;
    return true;
}

static bool check_stops_given(const lilt_timeline *given, lilt_error *error) {
    bool has_ends = given->from.kind != LILT_VALUE_ABSENT || given->to.kind != LILT_VALUE_ABSENT;
    if (!given->keyframe_count) return has_ends || refuse(error, "", "it needs from, to or keyframes");
    if (has_ends) return refuse(error, "keyframes", "keyframes are instead of from and to, not as well");
    if (!given->keyframes) return refuse(error, "keyframes", "keyframes is NULL");
    if (given->keyframe_count > LILT_MAX_KEYFRAMES)
        return error_fail(error, LILT_ERROR_LIMIT, "it has more keyframes than LILT_MAX_KEYFRAMES (%d)",
                          LILT_MAX_KEYFRAMES) ||
               error_inside(error, "keyframes");
    return true;
}

static bool import_timing(timeline_spec *spec, const lilt_timeline *given, lilt_error *error) {
    spec->duration = given->duration;
    spec->delay = given->delay;
    spec->repeat = given->repeat == 0 ? INFINITY : given->repeat;
    spec->alternate = given->alternate;
    if (!easing_import(&given->easing, LILT_EASING_LINEAR, &spec->easing, error) ||
        !check_times(spec->duration, spec->delay, &spec->easing, error))
        return false;
    if (spec->duration == 0 && spec->easing.kind != EASING_SPRING && spec->repeat == INFINITY)
        return refuse(error, "duration", "an endless one needs a duration above 0, or a spring");
    return spec->repeat > 0 || refuse(error, "repeat", "repeat must be a positive number of passes");
}

// Whether the stop can be reached from the one before. One that is the declared value is checked later.
static bool check_step(lilt_property property, value from, value to, lilt_error *error) {
    return from.kind == VALUE_UNSET || to.kind == VALUE_UNSET || value_can_mix(property, from, to) ||
           error_fail(error, LILT_ERROR_INVALID,
                      "this stop cannot be interpolated with the one before: they need the same kind and structure");
}

static bool add_stop(timeline_spec *spec, double at, lilt_value given, lilt_error *error) {
    timeline_stop *stop = &spec->stops[spec->stop_count];
    stop->at = at;
    if (!value_import(spec->property, given, &stop->value, error)) return false;
    spec->uses_declared |= stop->value.kind == VALUE_UNSET;
    spec->uses_current_color |= value_has_current_color(stop->value);
    return spec->stop_count++ == 0 || check_step(spec->property, stop[-1].value, stop->value, error);
}

static bool add_keyframe(timeline_spec *spec, const lilt_keyframe *keyframe, double at, lilt_error *error) {
    if (!(at >= 0 && at <= 1)) return refuse(error, "at", "a keyframe's at must be from 0 to 1");
    if (spec->stop_count && at < spec->stops[spec->stop_count - 1].at)
        return refuse(error, "at", "keyframes must be in order");
    if (!spec->stop_count && at > 0 && !add_stop(spec, 0, lilt_unset(), error)) return false;
    if (!add_stop(spec, at, keyframe->value, error)) return error_inside(error, "value");
    easing *e = &spec->stops[spec->stop_count - 1].easing;
    return easing_import(&keyframe->easing, LILT_EASING_LINEAR, e, error) &&
           (e->kind != EASING_SPRING || refuse(error, "easing", "a spring eases a whole pass, not one keyframe"));
}

static bool add_keyframes(timeline_spec *spec, const lilt_keyframe *keyframes, size_t count, lilt_error *error) {
    bool spread_evenly = count > 1;
    for (size_t i = 0; i < count; i++) spread_evenly &= keyframes[i].at == 0;
    for (size_t i = 0; i < count; i++)
        if (!add_keyframe(spec, &keyframes[i], spread_evenly ? (double)i / (double)(count - 1) : keyframes[i].at,
                          error))
            return error_inside(error, "keyframes[%zu]", i);
    if (spec->stops[spec->stop_count - 1].at < 1 && !add_stop(spec, 1, lilt_unset(), error)) return false;
    spec->stops[spec->stop_count - 1].easing = (easing){0}; // it starts no segment
    bool is_simple = spec->stop_count == 2 && spec->stops[0].easing.kind == EASING_LINEAR;
    return spec->easing.kind != EASING_SPRING || is_simple ||
           refuse(error, "keyframes", "a spring takes two stops only, with no easing of their own");
}

static bool add_stops(timeline_spec *spec, const lilt_timeline *given, lilt_error *error) {
    if (given->keyframe_count) return add_keyframes(spec, given->keyframes, given->keyframe_count, error);
    return (add_stop(spec, 0, given->from, error) || error_inside(error, "from")) &&
           (add_stop(spec, 1, given->to, error) || error_inside(error, "to"));
}

// The key's text follows the stops in the same block.
static timeline_spec *allocate_spec(lilt_property property, const lilt_timeline *given, lilt_error *error) {
    const char *key = given->key ? given->key : "";
    size_t size = sizeof(timeline_spec) + (given->keyframe_count + 2) * sizeof(timeline_stop),
           key_size = strlen(key) + 1;
    timeline_spec *spec = calloc(1, size + key_size);
    if (!spec) return (void)error_no_memory(error), NULL;
    spec->property = property;
    spec->key = memcpy((char *)spec + size, key, key_size);
    return spec;
}

static bool check_smooth(lilt_property property, lilt_error *error) {
    return property_table[property].flags & SMOOTH ||
           error_fail(error, LILT_ERROR_INVALID, "this property does not interpolate, so it cannot be animated");
}

timeline_spec *timeline_spec_create(lilt_property property, const lilt_timeline *given, lilt_error *error) {
    if (!property_check(property, error)) return NULL;
    bool has_stops = check_smooth(property, error) && check_stops_given(given, error);
    timeline_spec *spec = has_stops ? allocate_spec(property, given, error) : NULL;
    if (spec && import_timing(spec, given, error) && add_stops(spec, given, error)) return spec;
    timeline_spec_destroy(spec);
    name_property(error, "timeline", property);
    return NULL;
}

void timeline_spec_destroy(timeline_spec *spec) {
    for (size_t i = 0; spec && i < spec->stop_count; i++) value_release(spec->stops[i].value);
    free(spec);
}

bool timeline_spec_equal(const timeline_spec *a, const timeline_spec *b) {
    if (a->property != b->property || a->duration != b->duration || a->delay != b->delay || a->repeat != b->repeat ||
        a->alternate != b->alternate || a->stop_count != b->stop_count || !easing_equal(&a->easing, &b->easing) ||
        strcmp(a->key, b->key) != 0)
        return false;
    for (size_t i = 0; i < a->stop_count; i++) {
        const timeline_stop *mine = &a->stops[i], *theirs = &b->stops[i];
        if (mine->at != theirs->at || !value_equal(mine->value, theirs->value) ||
            !easing_equal(&mine->easing, &theirs->easing))
            return false;
    }
    return true;
}

bool timeline_spec_check_declared(const timeline_spec *spec, value declared, lilt_error *error) {
    for (size_t i = 0; spec->uses_declared && i + 1 < spec->stop_count; i++) {
        value from = spec->stops[i].value, to = spec->stops[i + 1].value;
        if ((from.kind == VALUE_UNSET) == (to.kind == VALUE_UNSET)) continue;
        if (value_can_mix(spec->property, declared, from.kind == VALUE_UNSET ? to : from)) continue;
        refuse(error,
               spec->stop_count > 2       ? "keyframes"
               : from.kind == VALUE_UNSET ? "from"
                                          : "to",
               "a stop that is left out is the declared value, which cannot be interpolated with its neighbour, as "
               "\"auto\" and \"none\" cannot: give both ends");
        return name_property(error, "timeline", spec->property);
    }
    return true;
}
