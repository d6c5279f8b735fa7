// A commit's commands as one immutable FlatBuffers CommandBatch.
#pragma once

#include "wire/command.h"
#include "wire/envelope.h"

typedef struct batch_writer batch_writer;

batch_writer *batch_writer_create(void);
void batch_writer_destroy(batch_writer *writer);
// When memory runs out, batch_writer_finish says so.
void batch_writer_add(batch_writer *writer, const command *c);
bool batch_writer_is_empty(const batch_writer *writer);
// Hands over the batch, and empties the writer whether or not it succeeds.
bool batch_writer_finish(batch_writer *writer, batch_header header, batch *result, lilt_error *error);

typedef bool command_visitor(void *user, const command *c, lilt_error *error);

// Calls `visit` on each command in turn, and stops at the first that fails. `header` may be NULL.
bool batch_read(const uint8_t *bytes, size_t size, curve_set *curves, batch_header *header, command_visitor *visit,
                void *user, lilt_error *error);
// For bytes from outside the process: checks the buffer, and that every value and motion in it is valid.
bool batch_verify(const uint8_t *bytes, size_t size, lilt_error *error);
