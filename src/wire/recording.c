#include "wire/recording.h"

#include <errno.h>
#include <string.h>
#include <zlib.h>

#include <lilt/limits.h>

#include "wire/adapter.h"

enum { FORMAT_VERSION = 1, ALIGNMENT = 8 };

// As in a PNG, the odd bytes give away a transfer that has treated the file as text.
static const uint8_t magic[8] = {0x89, 'L', 'I', 'L', 'T', '\r', '\n', 0x1a};

typedef struct {
    uint8_t magic[sizeof magic];
    uint32_t version, zero;
} file_head;

// With a checksum of its own, a damaged size cannot pass for a file that was cut short.
typedef struct {
    uint32_t kind, size; // the payload is padded with zeros to the alignment
    double time;
    uint32_t payload_checksum, checksum;
} record_head;

_Static_assert(sizeof(file_head) == 16 && sizeof(record_head) == 24 && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__,
               "the heads are written as they lie in memory");

static uint32_t checksum_of(const void *bytes, size_t size) {
    return (uint32_t)crc32_z(0, bytes, size);
}

static uint32_t checksum_of_head(const record_head *head) {
    return checksum_of(head, offsetof(record_head, checksum));
}

static size_t padded(size_t size) {
    return (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
}

// Writing.

struct recorder {
    FILE *file;
    size_t size;
    enum { AWAITING_RESET, AWAITING_BATCH, RECORDING } state;
    bool has_started;
    double last_frame;
    lilt_error failure;
};

static bool fail_to_write(lilt_error *error) {
    return error_fail(error, LILT_ERROR_SYSTEM, "cannot write the recording: %s", strerror(errno));
}

recorder *recorder_create(const char *path, lilt_error *error) {
    recorder *r = malloc(sizeof *r);
    if (!r) return (void)error_no_memory(error), NULL;
    file_head head = {.version = FORMAT_VERSION};
    memcpy(head.magic, magic, sizeof magic);
    *r = (recorder){.file = fopen(path, "wbe"), .size = sizeof head, .last_frame = -INFINITY};
    if (r->file && fwrite(&head, sizeof head, 1, r->file) == 1 && fflush(r->file) == 0) return r;
    fail_to_write(error);
    if (r->file) fclose(r->file);
    free(r);
    return NULL;
}

static void put(recorder *r, record_kind kind, double time, const uint8_t *payload, size_t size) {
    if (r->failure.code != LILT_OK) return;
    r->size += sizeof(record_head) + padded(size);
    if (r->size > LILT_MAX_FILE_BYTES) {
        error_set(&r->failure, LILT_ERROR_LIMIT, "the recording stopped at its limit of %d bytes (LILT_MAX_FILE_BYTES)",
                  LILT_MAX_FILE_BYTES);
        return;
    }
    record_head head = {kind, (uint32_t)size, time, .payload_checksum = size ? checksum_of(payload, size) : 0};
    head.checksum = checksum_of_head(&head);
    fwrite(&head, sizeof head, 1, r->file);
    if (size) fwrite(payload, 1, size, r->file);
    fwrite((uint8_t[ALIGNMENT]){0}, 1, padded(size) - size, r->file);
    if (fflush(r->file) != 0 || ferror(r->file)) fail_to_write(&r->failure);
}

void recorder_pause(recorder *r) {
    r->state = AWAITING_RESET;
}

void recorder_add_reset(recorder *r) {
    r->state = AWAITING_BATCH;
}

void recorder_add_batch(recorder *r, batch b) {
    if (r->state == AWAITING_RESET) return;
    batch_header header;
    unpack_open(b.bytes, &header, (wire_span[POOL_COUNT]){0});
    // A frame that was drawn while the commit was under way did not have it, and must not in a replay.
    double time = header.time < r->last_frame ? nextafter(r->last_frame, INFINITY) : header.time;
    // From a whole number, a time can be counted and counted back with no rounding.
    if (!r->has_started) put(r, RECORD_START, floor(time), NULL, 0);
    if (r->has_started && r->state == AWAITING_BATCH) put(r, RECORD_RESET, time, NULL, 0);
    put(r, RECORD_BATCH, time, b.bytes, b.size);
    r->has_started = true;
    r->state = RECORDING;
}

void recorder_add_frame(recorder *r, double time) {
    if (r->state != RECORDING) return;
    put(r, RECORD_FRAME, time, NULL, 0);
    r->last_frame = time;
}

bool recorder_close(recorder *r, double time, lilt_error *error) {
    put(r, RECORD_END, time, NULL, 0);
    if (fclose(r->file) != 0 && r->failure.code == LILT_OK) fail_to_write(&r->failure);
    bool ok = r->failure.code == LILT_OK;
    if (!ok && error) *error = r->failure;
    free(r);
    return ok;
}

// Reading.

bool recording_has_magic(const uint8_t *bytes, size_t size) {
    enum { TELLING_BYTES = 5 }; // the rest may be damaged, which is worth saying
    return size >= TELLING_BYTES && memcmp(bytes, magic, TELLING_BYTES) == 0;
}

static bool damaged(lilt_error *error, const char *how) {
    return error_fail(error, LILT_ERROR_INVALID, "the recording is damaged: %s", how);
}

static bool read_file_head(recording *r, const uint8_t *bytes, size_t size, lilt_error *error) {
    file_head head;
    if (!recording_has_magic(bytes, size))
        return error_fail(error, LILT_ERROR_INVALID, "not a recording, or one whose first bytes are damaged");
    if (size < sizeof head) return error_fail(error, LILT_ERROR_INVALID, "the recording is cut short in its header");
    memcpy(&head, bytes, sizeof head);
    if (memcmp(head.magic, magic, sizeof magic) != 0) return damaged(error, "it may have been copied as text");
    if (head.version > FORMAT_VERSION)
        return error_fail(error, LILT_ERROR_UNSUPPORTED,
                          "the recording has format version %u, and this Lilt reads up to version %d", head.version,
                          FORMAT_VERSION);
    r->version = head.version;
    return (head.version > 0 && head.zero == 0) || damaged(error, "its header is wrong");
}

// `previous` is 0 at the start of the file.
static bool may_follow(uint32_t previous, uint32_t kind) {
    if (previous == 0) return kind == RECORD_START || kind == RECORD_END;
    if (previous == RECORD_START || previous == RECORD_RESET) return kind == RECORD_BATCH;
    return previous != RECORD_END && kind > RECORD_START && kind <= RECORD_END;
}

static bool take_record(recording *r, const record_head *head, record found, lilt_error *error) {
    if (!isfinite(head->time - r->start) || (head->size > 0) != (head->kind == RECORD_BATCH))
        return damaged(error, "a record's time or size is wrong");
    if (head->kind == RECORD_BATCH && !batch_verify(found.batch.bytes, found.batch.size, error)) return false;
    if (head->kind == RECORD_START) r->start = r->end = head->time;
    r->end = max_double(r->end, head->time);
    r->is_cut_short = head->kind != RECORD_END;
    return head->kind == RECORD_START || head->kind == RECORD_END || array_push(&r->records, found) ||
           error_no_memory(error);
}

// A power cut can leave a file at its full length, with zeros in place of what had not reached the disk.
static size_t size_before_zeros(const uint8_t *bytes, size_t size) {
    while (size > 0 && bytes[size - 1] == 0) size--;
    return size;
}

// Stops with success at a record that is not all there. Otherwise *at is where it failed.
static bool read_records(recording *r, const uint8_t *bytes, size_t size, size_t *at, lilt_error *error) {
    record_head head = {0};
    size_t written = size_before_zeros(bytes, size);
    for (; size - *at >= sizeof head; *at += sizeof head + padded(head.size)) {
        uint32_t previous = head.kind;
        memcpy(&head, bytes + *at, sizeof head);
        size_t payload = *at + sizeof head;
        if (checksum_of_head(&head) != head.checksum) {
            if (payload > written) break;
            return damaged(error, "a record does not match its checksum");
        }
        if (!may_follow(previous, head.kind)) return damaged(error, "a record is out of place");
        if (padded(head.size) > size - payload) break;
        if (checksum_of(bytes + payload, head.size) != head.payload_checksum) {
            if (payload + head.size > written) break;
            return damaged(error, "a batch does not match its checksum");
        }
        record found = {head.kind, head.time, *at, {.bytes = bytes + payload, .size = head.size}};
        if (!take_record(r, &head, found, error)) return false;
    }
    return r->is_cut_short || *at >= written || damaged(error, "something follows its end");
}

bool recording_init(recording *r, const uint8_t *bytes, size_t size, lilt_error *error) {
    *r = (recording){.is_cut_short = true};
    size_t at = sizeof(file_head);
    if (!read_file_head(r, bytes, size, error)) return false;
    if (!read_records(r, bytes, size, &at, error)) return error_inside(error, "byte %zu", at);
    if (r->records.count == 0)
        return error_fail(error, LILT_ERROR_INVALID,
                          r->is_cut_short ? "the recording is cut short before its first whole batch"
                                          : "the recording is empty: nothing was committed");
    if (r->records.items[r->records.count - 1].kind == RECORD_RESET) r->records.count--;
    return true;
}

void recording_finish(recording *r) {
    array_finish(&r->records);
}
