// What the targets share. Each hands its input to a parser and draws what that accepts, since most faults of a parser
// are values that it lets through and the rest of the engine does not expect.
#pragma once

#include <lilt/lilt.h>

// libFuzzer's interface, for which it installs no C header.
int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);

enum { SURFACE_SIDE = 48 };

// A small scene on the caller's thread, which reads no file.
lilt_document_desc describe_document(const void *bytes, size_t size);
// Draws and hit-tests the document at a few times, if it opens.
void play_document(const lilt_document_desc *desc);

// A value's first line and the rest. A target sets one and then moves to the other, so that they are mixed too.
typedef struct {
    char *from;
    const char *to; // `from` again, if there is one line
} value_pair;

// The caller frees `from`.
value_pair split_values(const uint8_t *data, size_t size);
// Opens a scene file, which has ' for ", and draws the pair as each of the properties of its node "subject". The list
// ends with LILT_ALL.
void play_values(const char *scene_file, const lilt_property *properties, value_pair values);
