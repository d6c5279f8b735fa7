// All that C sees of FlatBuffers: the tables and structs of batch.fbs as plain data. No exception gets out.
#pragma once

#include <stdbool.h>

#include <lilt/error.h>

#include "wire/envelope.h"

#ifdef __cplusplus
extern "C" {
#endif

// These have the layouts of the schema's structs, with the padding spelled out so that it is written as 0.
typedef struct {
    double number;
    uint32_t bits;
    uint16_t property;
    uint8_t kind, padding;
} wire_value;

typedef struct {
    uint32_t kind, tag_count, word_count, number_count, color_count, part_count;
} wire_compound;

typedef struct {
    double parameters[4];
    uint32_t kind, padding;
} wire_easing;

typedef struct {
    double at;
    wire_easing easing;
} wire_stop;

typedef struct {
    double start, duration, velocity;
    wire_easing easing;
    uint32_t kind, padding;
} wire_change;

typedef struct {
    uint32_t id;
    uint16_t count;
    uint8_t kind, type; // wire_kind, lilt_node_type
} wire_step;

typedef enum {
    POOL_VALUES,
    POOL_COMPOUNDS,
    POOL_TAGS,
    POOL_NUMBERS,
    POOL_WORDS,
    POOL_STOPS,
    POOL_CHANGES,
    POOL_STEPS,
    POOL_COUNT
} pool;

typedef struct {
    const uint8_t *bytes;
    size_t size;
} wire_span;

// The members of the schema's Command union.
typedef enum {
    WIRE_UNKNOWN,
    WIRE_SET_VIEWPORT,
    WIRE_INSERT_NODE,
    WIRE_MOVE_NODE,
    WIRE_REMOVE_NODE,
    WIRE_SET_PROPERTIES,
    WIRE_SET_LAYOUT,
    WIRE_SET_TIMELINE,
    WIRE_SET_TRANSITION,
    WIRE_SET_OVERLAY,
    WIRE_ADD_IMAGE,
    WIRE_ADD_GLYPH,
    WIRE_DROP_RESOURCE,
    WIRE_STEPS,
} wire_kind;

typedef struct {
    double width, height, density;
    uint32_t background;
} wire_viewport;

typedef struct {
    uint32_t parent, before;
    uint8_t type;
} wire_place;

// A transition has only the first two.
typedef struct {
    uint16_t property;
    double end;
    double anchor, position, rate, duration, delay, repeat, velocity;
    wire_easing easing;
    bool alternate, paused, cancelled;
} wire_motion;

typedef struct {
    int32_t width, height;
    const uint32_t *pixels;
    size_t pixel_count;
} wire_image;

typedef struct {
    wire_kind kind;
    uint32_t id;
    uint32_t count; // of values, stops, changes or steps
    union {
        wire_viewport viewport;
        wire_place place;
        float layout[16];
        wire_motion motion;
        wire_image image;
    } as;
} wire_command;

typedef struct packer packer;

// NULL without memory.
packer *packer_create(void);
void packer_destroy(packer *p);
// These fail with LILT_ERROR_MEMORY, or with LILT_ERROR_LIMIT at FlatBuffers' 2 GiB. Then the packer must be cleared.
// A command that can be a step is not added as a table.
lilt_result packer_add(packer *p, const wire_command *c);
lilt_result packer_finish(packer *p, batch_header header, const wire_span pools[POOL_COUNT], batch *result);
void packer_clear(packer *p);

// Whether the bytes are a CommandBatch that the functions below can read without leaving them.
bool unpack_verify(const uint8_t *bytes, size_t size);
// Returns the number of commands.
size_t unpack_open(const uint8_t *bytes, batch_header *header, wire_span pools[POOL_COUNT]);
void unpack_command(const uint8_t *bytes, size_t index, wire_command *c);

#ifdef __cplusplus
}
#endif
