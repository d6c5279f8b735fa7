// From commands to the schema's tables and pools.
#include <string.h>

#include "wire/adapter.h"
#include "wire/batch.h"

enum { POOL_BYTES_KEPT = 1 << 18 }; // a pool that has grown past this is freed with its batch

struct batch_writer {
    packer *packer;
    ARRAY(uint8_t) pools[POOL_COUNT];
    size_t command_count;
    lilt_result failure;
};

batch_writer *batch_writer_create(void) {
    batch_writer *writer = calloc(1, sizeof *writer);
    if (writer) writer->packer = packer_create();
    if (writer && writer->packer) return writer;
    free(writer);
    return NULL;
}

void batch_writer_destroy(batch_writer *writer) {
    if (!writer) return;
    for (size_t i = 0; i < POOL_COUNT; i++) array_finish(&writer->pools[i]);
    packer_destroy(writer->packer);
    free(writer);
}

static inline void put(batch_writer *writer, pool which, const void *data, size_t size) {
    __typeof__(*writer->pools) *bytes = &writer->pools[which];
    if (!size) return;
    if (!array_reserve(bytes, bytes->count + size)) {
        writer->failure = LILT_ERROR_MEMORY;
        return;
    }
    memcpy(bytes->items + bytes->count, data, size);
    bytes->count += size;
}

static void put_compound(batch_writer *writer, const compound *c) {
    wire_compound head = {c->kind, c->tag_count, c->word_count, c->number_count, c->color_count, c->part_count};
    put(writer, POOL_COMPOUNDS, &head, sizeof head);
    put(writer, POOL_TAGS, compound_tags(c), c->tag_count);
    put(writer, POOL_NUMBERS, compound_numbers(c), c->number_count * sizeof(float));
    put(writer, POOL_WORDS, compound_colors(c), ((size_t)c->color_count + c->word_count) * sizeof(uint32_t));
    for (size_t i = 0; i < c->part_count; i++) put_compound(writer, compound_parts(c)[i]);
}

static void put_value(batch_writer *writer, value v) {
    wire_value packed = {.property = v.property, .kind = v.kind};
    if (v.kind == VALUE_NUMBER || v.kind == VALUE_PERCENT) packed.number = v.number;
    if (v.kind == VALUE_COLOR || v.kind == VALUE_KEYWORD) packed.bits = v.color;
    put(writer, POOL_VALUES, &packed, sizeof packed);
    if (v.kind == VALUE_COMPOUND) put_compound(writer, v.compound);
}

static wire_easing easing_of(const curve *c) {
    wire_easing packed = {.kind = curve_kind(c)};
    if (c) memcpy(packed.parameters, c->easing.parameters, sizeof packed.parameters);
    return packed;
}

static wire_motion put_timeline(batch_writer *writer, const motion *m) {
    const motion_timeline *t = &m->timeline;
    put_value(writer, t->declared);
    for (size_t i = 0; !m->count && i < 2; i++) put_value(writer, t->ends[i]);
    for (size_t i = 0; i < m->count; i++) {
        put(writer, POOL_STOPS, &(wire_stop){t->stops[i].at, easing_of(t->stops[i].curve)}, sizeof(wire_stop));
        put_value(writer, t->stops[i].value);
    }
    return (wire_motion){m->property, m->end,      t->anchor,           t->position,  t->rate,   t->duration, t->delay,
                         t->repeat,   t->velocity, easing_of(t->curve), m->alternate, m->paused, m->cancelled};
}

static void put_transition(batch_writer *writer, const motion *m) {
    put_value(writer, m->transition.target);
    put_value(writer, m->transition.earlier_target);
    for (const motion_change *c = motion_changes(m), *end = c + m->count; c < end; c++) {
        wire_change packed = {c->start, c->duration, c->velocity, easing_of(c->curve), c->kind, 0};
        put(writer, POOL_CHANGES, &packed, sizeof packed);
        put_value(writer, c->from);
    }
}

static wire_kind put_motion(batch_writer *writer, const motion *m, wire_command *packed) {
    packed->count = m->count;
    if (m->kind == MOTION_TIMELINE) {
        packed->as.motion = put_timeline(writer, m);
        return WIRE_SET_TIMELINE;
    }
    packed->as.motion.property = m->property;
    packed->as.motion.end = m->end;
    if (m->kind == MOTION_TRANSITION) put_transition(writer, m);
    return WIRE_SET_TRANSITION;
}

static wire_kind put_command(batch_writer *writer, const command *c, wire_command *packed) {
    switch (c->kind) {
    case COMMAND_SET_VIEWPORT:
        packed->as.viewport = (wire_viewport){c->as.viewport.width, c->as.viewport.height, c->as.viewport.density,
                                              c->as.viewport.background};
        return WIRE_SET_VIEWPORT;
    case COMMAND_INSERT_NODE:
    case COMMAND_MOVE_NODE:
        packed->as.place = (wire_place){c->as.place.parent, c->as.place.before, (uint8_t)c->as.place.type};
        return c->kind == COMMAND_INSERT_NODE ? WIRE_INSERT_NODE : WIRE_MOVE_NODE;
    case COMMAND_REMOVE_NODE: return WIRE_REMOVE_NODE;
    case COMMAND_SET_PROPERTIES:
        packed->count = (uint32_t)c->as.properties.count;
        for (size_t i = 0; i < c->as.properties.count; i++) put_value(writer, c->as.properties.values[i]);
        return WIRE_SET_PROPERTIES;
    case COMMAND_SET_LAYOUT: memcpy(packed->as.layout, &c->as.layout, sizeof c->as.layout); return WIRE_SET_LAYOUT;
    case COMMAND_SET_MOTION: return put_motion(writer, c->as.motion, packed);
    case COMMAND_SET_OVERLAY: put_value(writer, c->as.overlay); return WIRE_SET_OVERLAY;
    case COMMAND_ADD_IMAGE:
        packed->as.image = (wire_image){c->as.image.width, c->as.image.height, c->as.image.pixels,
                                        (size_t)c->as.image.width * (size_t)c->as.image.height};
        return WIRE_ADD_IMAGE;
    case COMMAND_ADD_GLYPH: put_compound(writer, c->as.glyph); return WIRE_ADD_GLYPH;
    case COMMAND_DROP_RESOURCE: return WIRE_DROP_RESOURCE;
    }
    return WIRE_UNKNOWN;
}

_Static_assert(sizeof(box_layout) == sizeof((wire_command){0}.as.layout), "box_layout is the schema's Layout");

void batch_writer_add(batch_writer *writer, const command *c) {
    writer->command_count++;
    if (writer->failure) return;
    wire_command packed; // large, and each kind writes what it reads
    packed.id = c->id;
    packed.kind = put_command(writer, c, &packed);
    if (!writer->failure) writer->failure = packer_add(writer->packer, &packed);
}

bool batch_writer_is_empty(const batch_writer *writer) {
    return !writer->command_count;
}

static void clear(batch_writer *writer) {
    for (size_t i = 0; i < POOL_COUNT; i++) {
        writer->pools[i].count = 0;
        if (writer->pools[i].capacity > POOL_BYTES_KEPT) array_finish(&writer->pools[i]);
    }
    packer_clear(writer->packer);
    writer->command_count = 0;
    writer->failure = LILT_OK;
}

bool batch_writer_finish(batch_writer *writer, batch_header header, batch *result, lilt_error *error) {
    wire_span pools[POOL_COUNT];
    for (size_t i = 0; i < POOL_COUNT; i++) pools[i] = (wire_span){writer->pools[i].items, writer->pools[i].count};
    lilt_result outcome = writer->failure ? writer->failure : packer_finish(writer->packer, header, pools, result);
    clear(writer);
    if (outcome == LILT_ERROR_LIMIT)
        return error_fail(error, outcome, "one commit cannot carry more than 2 GiB of paths and images");
    return outcome == LILT_OK || error_no_memory(error);
}
