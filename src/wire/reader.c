// From the schema's tables and pools back to commands. It never reads past a pool, whatever the counts say; whether
// the values make sense is for verify.c.
#include <string.h>

#include <lilt/limits.h>

#include "motion/transition.h"
#include "wire/adapter.h"
#include "wire/batch.h"

// A list, a clip in it, that clip's operations and a path.
enum { DEEPEST_COMPOUND = LILT_MAX_PATH_OP_DEPTH + 3 };

typedef struct {
    wire_span pools[POOL_COUNT]; // what is left of each
    size_t pixel_bytes_left;     // so that commands cannot multiply an image by sharing it
    curve_set *curves;
    command_visitor *visit;
    void *user;
    lilt_error *error;
} reader;

static bool damaged(const reader *r) {
    return error_fail(r->error, LILT_ERROR_INVALID, "a command is damaged: its counts do not fit its batch");
}

static bool holds(const reader *r, pool which, size_t size) {
    return size <= r->pools[which].size;
}

static inline bool take(reader *r, pool which, void *data, size_t size) {
    if (!holds(r, which, size)) return damaged(r);
    if (!size) return true;
    memcpy(data, r->pools[which].bytes, size);
    r->pools[which].bytes += size;
    r->pools[which].size -= size;
    return true;
}

// Whether or not it succeeds, the caller releases *slot.
static bool take_compound(reader *r, compound **slot, int depth) {
    wire_compound head;
    if (!take(r, POOL_COMPOUNDS, &head, sizeof head)) return false;
    size_t number_size = head.number_count * sizeof(float);
    size_t word_size = ((size_t)head.color_count + head.word_count) * sizeof(uint32_t);
    if (depth == DEEPEST_COMPOUND || head.kind >= COMPOUND_KIND_COUNT || !holds(r, POOL_TAGS, head.tag_count) ||
        !holds(r, POOL_NUMBERS, number_size) || !holds(r, POOL_WORDS, word_size) ||
        !holds(r, POOL_COMPOUNDS, head.part_count * sizeof head))
        return damaged(r);
    compound *c = *slot = compound_create((compound){0, head.kind, head.tag_count, head.word_count, head.number_count,
                                                     head.color_count, head.part_count});
    if (!c) return error_no_memory(r->error);
    bool ok = take(r, POOL_TAGS, compound_tags(c), head.tag_count) &&
              take(r, POOL_NUMBERS, compound_numbers(c), number_size) &&
              take(r, POOL_WORDS, compound_colors(c), word_size);
    for (size_t i = 0; ok && i < c->part_count; i++) ok = take_compound(r, &compound_parts(c)[i], depth + 1);
    return ok;
}

// Whether or not it succeeds, the caller releases *v.
static bool take_value(reader *r, value *v) {
    wire_value packed;
    *v = (value){.kind = VALUE_UNSET};
    if (!take(r, POOL_VALUES, &packed, sizeof packed)) return false;
    v->kind = packed.kind;
    v->property = packed.property;
    if (v->kind == VALUE_NUMBER || v->kind == VALUE_PERCENT) v->number = packed.number;
    if (v->kind == VALUE_COLOR || v->kind == VALUE_KEYWORD) v->color = packed.bits;
    if (v->kind != VALUE_COMPOUND) return true;
    v->compound = NULL;
    return take_compound(r, &v->compound, 0);
}

static bool make_curve(reader *r, const wire_easing *packed, curve **result) {
    easing e = {.kind = packed->kind};
    memcpy(e.parameters, packed->parameters, sizeof e.parameters);
    if (!easing_is_valid(&e)) return error_fail(r->error, LILT_ERROR_INVALID, "an easing is damaged");
    return curve_acquire(r->curves, &e, result) || error_no_memory(r->error);
}

static bool take_stops(reader *r, size_t count, motion *m) {
    if (count < 2 || !holds(r, POOL_STOPS, count * sizeof(wire_stop))) return damaged(r);
    m->timeline.stops = calloc(count, sizeof(motion_stop));
    if (!m->timeline.stops) return error_no_memory(r->error);
    m->count = (uint32_t)count;
    for (motion_stop *stop = m->timeline.stops; stop < m->timeline.stops + count; stop++) {
        wire_stop packed;
        if (!take(r, POOL_STOPS, &packed, sizeof packed) || !make_curve(r, &packed.easing, &stop->curve) ||
            !take_value(r, &stop->value))
            return false;
        stop->at = packed.at;
    }
    return true;
}

static bool take_timeline(reader *r, const wire_command *c, motion *m) {
    const wire_motion *packed = &c->as.motion;
    m->kind = MOTION_TIMELINE;
    m->alternate = packed->alternate;
    m->paused = packed->paused;
    m->cancelled = packed->cancelled;
    motion_timeline *t = &m->timeline;
    *t = (motion_timeline){packed->anchor,
                           packed->position,
                           packed->rate,
                           packed->duration,
                           .delay = packed->delay,
                           .repeat = packed->repeat,
                           .velocity = packed->velocity};
    if (!make_curve(r, &packed->easing, &t->curve) || !take_value(r, &t->declared)) return false;
    return c->count ? take_stops(r, c->count, m) : take_value(r, &t->ends[0]) && take_value(r, &t->ends[1]);
}

static bool take_transition(reader *r, size_t count, motion *m) {
    if (!count) return true;
    if (count > TRANSITION_MAX_CHANGES) return damaged(r);
    if (count > 1) m->transition.changes = calloc(count, sizeof(motion_change));
    if (count > 1 && !m->transition.changes) return error_no_memory(r->error);
    m->kind = MOTION_TRANSITION;
    m->count = (uint32_t)count;
    if (!take_value(r, &m->transition.target) || !take_value(r, &m->transition.earlier_target)) return false;
    for (motion_change *c = motion_changes(m), *end = c + count; c < end; c++) {
        wire_change packed;
        if (!take(r, POOL_CHANGES, &packed, sizeof packed)) return false;
        *c = (motion_change){packed.kind, .start = packed.start, .duration = packed.duration,
                             .velocity = packed.velocity};
        if (!make_curve(r, &packed.easing, &c->curve) || !take_value(r, &c->from)) return false;
    }
    return true;
}

static bool deliver(const reader *r, command_kind kind, command *c) {
    c->kind = kind;
    return r->visit(r->user, c, r->error);
}

static bool read_motion(reader *r, const wire_command *packed, command *c) {
    motion m;
    memset(&m, 0, sizeof m);
    m.property = packed->as.motion.property;
    m.end = packed->as.motion.end;
    bool ok = packed->kind == WIRE_SET_TIMELINE ? take_timeline(r, packed, &m) : take_transition(r, packed->count, &m);
    if (ok) motion_classify(&m);
    c->as.motion = &m;
    ok = ok && deliver(r, COMMAND_SET_MOTION, c);
    c->as.motion = NULL;
    motion_finish(&m);
    return ok;
}

static bool read_properties(reader *r, size_t count, command *c) {
    value values[PROPERTY_LIMIT];
    if (count > COUNT_OF(values)) return damaged(r);
    bool ok = true;
    size_t taken = 0;
    while (ok && taken < count) ok = take_value(r, &values[taken++]);
    command with_values = {.id = c->id, .as.properties = {values, count}};
    ok = ok && deliver(r, COMMAND_SET_PROPERTIES, &with_values);
    while (taken) value_release(values[--taken]);
    return ok;
}

static bool read_overlay(reader *r, command *c) {
    bool ok = take_value(r, &c->as.overlay);
    c->as.overlay.overlay = true;
    ok = ok && deliver(r, COMMAND_SET_OVERLAY, c);
    value_release(c->as.overlay);
    return ok;
}

static bool read_image(reader *r, const wire_image *image, command *c) {
    size_t size = image->pixel_count * sizeof *image->pixels;
    if ((int64_t)image->width * image->height != (int64_t)image->pixel_count || size > r->pixel_bytes_left)
        return damaged(r);
    r->pixel_bytes_left -= size;
    c->as.image.width = image->width;
    c->as.image.height = image->height;
    c->as.image.pixels = image->pixels;
    return deliver(r, COMMAND_ADD_IMAGE, c);
}

static bool read_glyph(reader *r, command *c) {
    c->as.glyph = NULL;
    bool ok = take_compound(r, &c->as.glyph, 0) && deliver(r, COMMAND_ADD_GLYPH, c);
    compound_release(c->as.glyph);
    return ok;
}

static bool read_command(reader *r, const wire_command *packed) {
    command c = {.id = packed->id};
    switch (packed->kind) {
    case WIRE_SET_VIEWPORT:
        c.as.viewport.width = packed->as.viewport.width;
        c.as.viewport.height = packed->as.viewport.height;
        c.as.viewport.density = packed->as.viewport.density;
        c.as.viewport.background = packed->as.viewport.background;
        return deliver(r, COMMAND_SET_VIEWPORT, &c);
    case WIRE_INSERT_NODE:
    case WIRE_MOVE_NODE:
        c.as.place.type = packed->as.place.type;
        c.as.place.parent = packed->as.place.parent;
        c.as.place.before = packed->as.place.before;
        return deliver(r, packed->kind == WIRE_INSERT_NODE ? COMMAND_INSERT_NODE : COMMAND_MOVE_NODE, &c);
    case WIRE_REMOVE_NODE: return deliver(r, COMMAND_REMOVE_NODE, &c);
    case WIRE_SET_PROPERTIES: return read_properties(r, packed->count, &c);
    case WIRE_SET_LAYOUT:
        memcpy(&c.as.layout, packed->as.layout, sizeof c.as.layout);
        return deliver(r, COMMAND_SET_LAYOUT, &c);
    case WIRE_SET_TIMELINE:
    case WIRE_SET_TRANSITION: return read_motion(r, packed, &c);
    case WIRE_SET_OVERLAY: return read_overlay(r, &c);
    case WIRE_ADD_IMAGE: return read_image(r, &packed->as.image, &c);
    case WIRE_ADD_GLYPH: return read_glyph(r, &c);
    case WIRE_DROP_RESOURCE: return deliver(r, COMMAND_DROP_RESOURCE, &c);
    case WIRE_STEPS:
    case WIRE_UNKNOWN: break;
    }
    return error_fail(r->error, LILT_ERROR_UNSUPPORTED, "a command is damaged, or comes from a newer version of Lilt");
}

// Spells a step out as the table that it stands for.
static bool take_step(reader *r, wire_command *packed) {
    wire_step step;
    if (!take(r, POOL_STEPS, &step, sizeof step)) return false;
    packed->kind = step.kind;
    packed->id = step.id;
    packed->count = step.count;
    switch (step.kind) {
    case WIRE_INSERT_NODE:
    case WIRE_MOVE_NODE:
        packed->as.place.type = step.type;
        return take(r, POOL_WORDS, &packed->as.place.parent, sizeof(uint32_t)) &&
               take(r, POOL_WORDS, &packed->as.place.before, sizeof(uint32_t));
    case WIRE_SET_LAYOUT:
        memset(packed->as.layout, 0, sizeof packed->as.layout);
        if (step.count > COUNT_OF(packed->as.layout)) return damaged(r);
        return take(r, POOL_NUMBERS, packed->as.layout, step.count * sizeof(float));
    case WIRE_REMOVE_NODE:
    case WIRE_SET_PROPERTIES:
    case WIRE_SET_OVERLAY: return true;
    default: packed->kind = WIRE_UNKNOWN; return true;
    }
}

bool batch_read(const uint8_t *bytes, size_t size, curve_set *curves, batch_header *header, command_visitor *visit,
                void *user, lilt_error *error) {
    reader r = {.pixel_bytes_left = size, .curves = curves, .visit = visit, .user = user, .error = error};
    batch_header unwanted;
    size_t count = unpack_open(bytes, header ? header : &unwanted, r.pools);
    for (size_t i = 0; i < count; i++) {
        wire_command packed;
        unpack_command(bytes, i, &packed);
        bool are_steps = packed.kind == WIRE_STEPS;
        for (uint32_t left = are_steps ? packed.count : 1; left > 0; left--)
            if ((are_steps && !take_step(&r, &packed)) || !read_command(&r, &packed)) return false;
    }
    return true;
}
