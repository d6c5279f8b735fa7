// Recordings. A mutation mends the checksums after it, as someone who forged a file would, or it would get no further.
#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "base/array.h"
#include "harness.h"

static const double awkward_numbers[] = {0,    1,    -1,    0.5,   1e5,     -1e5,     1e9,     -1e12,
                                         1e20, 1e-7, 1e-20, 1e-44, FLT_MAX, -FLT_MAX, DBL_MAX, NAN};

// Any other mutation is likely to break a batch's structure, so half of them put a float or a double in its place.
static void plant_number(uint8_t *data, size_t size, unsigned seed) {
    double wide = awkward_numbers[seed / 2 % COUNT_OF(awkward_numbers)];
    float narrow = (float)wide;
    size_t width = seed % 2 ? sizeof wide : sizeof narrow;
    if (size < width) return;
    size_t slot = seed / 2 / COUNT_OF(awkward_numbers) % (size / width);
    memcpy(data + slot * width, seed % 2 ? (void *)&wide : (void *)&narrow, width);
}

// By the layout in docs/recordings.md.
static void mend_checksums(uint8_t *data, size_t size) {
    enum { FILE_HEAD_SIZE = 16, ALIGNMENT = 8 };
    struct {
        uint32_t kind, size;
        double time;
        uint32_t payload_checksum, checksum;
    } head;
    for (size_t at = FILE_HEAD_SIZE; at + sizeof head <= size;) {
        memcpy(&head, data + at, sizeof head);
        size_t payload = at + sizeof head;
        if (head.size > size - payload) return;
        head.payload_checksum = (uint32_t)crc32(0, data + payload, head.size);
        head.checksum = (uint32_t)crc32(0, (const uint8_t *)&head, sizeof head - sizeof head.checksum);
        memcpy(data + at, &head, sizeof head);
        at = payload + ((size_t)head.size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    }
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed) {
    if (seed % 2)
        plant_number(data, size, seed / 2);
    else
        size = LLVMFuzzerMutate(data, size, capacity);
    mend_checksums(data, size);
    return size;
}

// Also writes it as JSON. Returns 0 if it does not open.
static double longest_side(const uint8_t *data, size_t size, lilt_scene_desc scene) {
    lilt_replay *replay = lilt_replay_open(&(lilt_replay_desc){data, size, scene, .steady_size = true}, NULL);
    if (!replay) return 0;
    char *json;
    size_t length;
    FILE *stream = open_memstream(&json, &length);
    lilt_replay_dump(replay, stream, NULL);
    fclose(stream);
    free(json);
    double side = fmax(lilt_replay_get_info(replay)->width, lilt_replay_get_info(replay)->height);
    lilt_replay_destroy(replay);
    return side;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    lilt_document_desc desc = describe_document(data, size);
    desc.scene.width = desc.scene.height = 0;
    desc.scene.density = 1;
    double side = longest_side(data, size, desc.scene);
    if (side == 0) return 0;
    desc.scene.density = fmin(1, SURFACE_SIDE / side);
    play_document(&desc);
    return 0;
}
