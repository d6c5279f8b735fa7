// From commands to the schema's tables and pools.
#include <string.h>

#include "wire/adapter.h"
#include "wire/batch.h"

// A pool that has grown past this is freed with its batch. Fresh pages cost more than all that is written to them.
enum { POOL_BYTES_KEPT = 1 << 20 };

struct batch_writer {
    packer *packer;
    ARRAY(uint8_t) pools[POOL_COUNT];
    size_t command_count;
    uint32_t open_steps; // those since the last table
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

// NULL, with the failure kept, without memory.
static inline void *take_room(batch_writer *writer, pool which, size_t size) {
    __typeof__(*writer->pools) *bytes = &writer->pools[which];
    if (!array_reserve(bytes, bytes->count + size)) {
        writer->failure = LILT_ERROR_MEMORY;
        return NULL;
    }
    bytes->count += size;
    return bytes->items + bytes->count - size;
}

static inline void put(batch_writer *writer, pool which, const void *data, size_t size) {
    void *room = size ? take_room(writer, which, size) : NULL;
    if (room) memcpy(room, data, size);
}

static void put_compound(batch_writer *writer, const compound *c) {
    wire_compound head = {c->kind, c->tag_count, c->word_count, c->number_count, c->color_count, c->part_count};
    put(writer, POOL_COMPOUNDS, &head, sizeof head);
    put(writer, POOL_TAGS, compound_tags(c), c->tag_count);
    put(writer, POOL_NUMBERS, compound_numbers(c), c->number_count * sizeof(float));
    put(writer, POOL_WORDS, compound_colors(c), ((size_t)c->color_count + c->word_count) * sizeof(uint32_t));
    for (size_t i = 0; i < c->part_count; i++) put_compound(writer, compound_parts(c)[i]);
}

static inline void put_value(batch_writer *writer, value v) {
    wire_value *packed = take_room(writer, POOL_VALUES, sizeof *packed);
    if (!packed) return;
    *packed = (wire_value){.number = v.kind == VALUE_NUMBER || v.kind == VALUE_PERCENT ? v.number : 0,
                           .bits = v.kind == VALUE_COLOR || v.kind == VALUE_KEYWORD ? v.color : 0,
                           .property = v.property,
                           .kind = v.kind};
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

static void put_table(batch_writer *writer, const wire_command *packed) {
    if (!writer->failure) writer->failure = packer_add(writer->packer, packed);
}

static void close_steps(batch_writer *writer) {
    if (writer->open_steps) put_table(writer, &(wire_command){WIRE_STEPS, .count = writer->open_steps});
    writer->open_steps = 0;
}

static void add_as_table(batch_writer *writer, const command *c) {
    wire_command packed = {WIRE_DROP_RESOURCE, .id = c->id};
    if (c->kind == COMMAND_SET_VIEWPORT) {
        packed.kind = WIRE_SET_VIEWPORT;
        packed.as.viewport = (wire_viewport){c->as.viewport.width, c->as.viewport.height, c->as.viewport.density,
                                             c->as.viewport.background};
    } else if (c->kind == COMMAND_SET_MOTION) {
        packed.kind = put_motion(writer, c->as.motion, &packed);
    } else if (c->kind == COMMAND_ADD_IMAGE) {
        packed.kind = WIRE_ADD_IMAGE;
        packed.as.image = (wire_image){c->as.image.width, c->as.image.height, c->as.image.pixels,
                                       (size_t)c->as.image.width * (size_t)c->as.image.height};
    } else if (c->kind == COMMAND_ADD_GLYPH) {
        packed.kind = WIRE_ADD_GLYPH;
        put_compound(writer, c->as.glyph);
    }
    close_steps(writer);
    put_table(writer, &packed);
}

static inline void put_step(batch_writer *writer, wire_step step) {
    wire_step *room = take_room(writer, POOL_STEPS, sizeof step);
    if (room) *room = step;
    writer->open_steps++;
}

static void put_place(batch_writer *writer, wire_kind kind, const command *c) {
    put_step(writer, (wire_step){c->id, .kind = kind, .type = (uint8_t)c->as.place.type});
    put(writer, POOL_WORDS, &c->as.place.parent, sizeof(uint32_t));
    put(writer, POOL_WORDS, &c->as.place.before, sizeof(uint32_t));
}

_Static_assert(sizeof(box_layout) == sizeof((wire_command){0}.as.layout), "box_layout is the schema's Layout");

// Most boxes have no border, no padding and nothing to scroll.
static void put_layout(batch_writer *writer, uint32_t id, const box_layout *layout) {
    enum { BOX_SIZE = offsetof(box_layout, border) };
    static const char zeros[sizeof *layout - BOX_SIZE];
    bool is_bare = memcmp((const char *)layout + BOX_SIZE, zeros, sizeof zeros) == 0;
    size_t size = is_bare ? BOX_SIZE : sizeof *layout;
    put_step(writer, (wire_step){id, (uint16_t)(size / sizeof(float)), .kind = WIRE_SET_LAYOUT});
    put(writer, POOL_NUMBERS, layout, BOX_SIZE);
    if (!is_bare) put(writer, POOL_NUMBERS, (const char *)layout + BOX_SIZE, sizeof zeros);
}

static void put_values(batch_writer *writer, wire_kind kind, uint32_t id, const value *values, size_t count) {
    put_step(writer, (wire_step){id, (uint16_t)count, .kind = kind});
    for (size_t i = 0; i < count; i++) put_value(writer, values[i]);
}

void batch_writer_add(batch_writer *writer, const command *c) {
    writer->command_count++;
    if (writer->failure) return;
    switch (c->kind) {
    case COMMAND_INSERT_NODE: put_place(writer, WIRE_INSERT_NODE, c); break;
    case COMMAND_MOVE_NODE: put_place(writer, WIRE_MOVE_NODE, c); break;
    case COMMAND_REMOVE_NODE: put_step(writer, (wire_step){c->id, .kind = WIRE_REMOVE_NODE}); break;
    case COMMAND_SET_PROPERTIES:
        put_values(writer, WIRE_SET_PROPERTIES, c->id, c->as.properties.values, c->as.properties.count);
        break;
    case COMMAND_SET_OVERLAY: put_values(writer, WIRE_SET_OVERLAY, c->id, &c->as.overlay, 1); break;
    case COMMAND_SET_LAYOUT: put_layout(writer, c->id, &c->as.layout); break;
    default: add_as_table(writer, c);
    }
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
    close_steps(writer);
    wire_span pools[POOL_COUNT];
    for (size_t i = 0; i < POOL_COUNT; i++) pools[i] = (wire_span){writer->pools[i].items, writer->pools[i].count};
    lilt_result outcome = writer->failure ? writer->failure : packer_finish(writer->packer, header, pools, result);
    clear(writer);
    if (outcome == LILT_ERROR_LIMIT)
        return error_fail(error, outcome, "one commit cannot carry more than 2 GiB of paths and images");
    return outcome == LILT_OK || error_no_memory(error);
}
