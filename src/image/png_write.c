// A PNG is a few chunks around a zlib stream. Compressing is nearly all of the cost, so the stream comes from ISA-L,
// which is several times as fast as zlib at the same size, and each row goes to it while it is still in the cache.
#include "image/png.h"

#include <endian.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>

#include "base/unpremultiply.h"

enum { COLOR_TYPE_RGB = 2, COLOR_TYPE_RGBA = 6, FILTER_UP = 2, BIT_DEPTH = 8 };
enum { CHUNK_BYTES = 1 << 16, BLOCK_PIXELS = 8 };

typedef struct {
    FILE *file;
    uint32_t checksum; // of the filtered rows
    struct isal_zstream stream;
    _Alignas(16) uint8_t workspace[ISAL_DEF_LVL1_DEFAULT];
    uint8_t chunk[CHUNK_BYTES];
    uint32_t rows[]; // a blank row, to stand above the first; then the filtered one
} png_writer;

static bool write_chunk(FILE *file, const char *type, const uint8_t *data, uint32_t size) {
    uint32_t length = htobe32(size);
    uint32_t crc = htobe32(crc32_gzip_refl(crc32_gzip_refl(0, (const uint8_t *)type, 4), data, size));
    return fwrite(&length, 4, 1, file) && fwrite(type, 4, 1, file) && fwrite(data, 1, size, file) == size &&
           fwrite(&crc, 4, 1, file);
}

static bool write_header(FILE *file, int32_t width, int32_t height, bool opaque) {
    static const char signature[] = "\x89PNG\r\n\x1a\n";
    uint8_t header[13] = {[8] = BIT_DEPTH, opaque ? COLOR_TYPE_RGB : COLOR_TYPE_RGBA};
    memcpy(header, (uint32_t[]){htobe32(width), htobe32(height)}, 2 * sizeof(uint32_t));
    return fputs(signature, file) >= 0 && write_chunk(file, "IHDR", header, sizeof header);
}

static const uint32_t *row_at(const uint32_t *pixels, size_t stride, int32_t y) {
    return (const uint32_t *)((const char *)pixels + y * stride);
}

static bool is_opaque(const uint32_t *pixels, int32_t width, int32_t height, size_t stride) {
    uint32_t common = UINT32_MAX;
    for (int32_t y = 0; y < height && common >> 24 == 255; y++) {
        const uint32_t *row = row_at(pixels, stride, y);
        int32_t whole = width & -BLOCK_PIXELS; // a count that the compiler is willing to vectorise
        for (int32_t x = 0; x < whole; x++) common &= row[x];
        for (int32_t x = whole; x < width; x++) common &= row[x];
    }
    return common >> 24 == 255;
}

// The four bytes of one pixel less those of the one above it, in the file's order.
static inline uint32_t filter_pixel(uint32_t pixel, uint32_t above, bool opaque) {
    const uint32_t high_bits = 0x80808080;
    if (!opaque) pixel = color_unpremultiply(pixel), above = color_unpremultiply(above);
    uint32_t difference = ((pixel | high_bits) - (above & ~high_bits)) ^ ((pixel ^ ~above) & high_bits);
    return htobe32(difference << 8 | difference >> 24);
}

// In drawn pictures most blocks repeat the row above, and stay zero. May write one byte past the row.
static void filter_row(const uint32_t *row, const uint32_t *above, size_t width, bool opaque, uint8_t *into) {
    size_t channels = opaque ? 3 : 4;
    *into++ = FILTER_UP;
    memset(into, 0, width * channels);
    for (size_t x = 0; x < width; x += BLOCK_PIXELS) {
        size_t end = x + BLOCK_PIXELS;
        if (end > width)
            end = width;
        else if (memcmp(row + x, above + x, BLOCK_PIXELS * sizeof *row) == 0)
            continue;
        // An opaque pixel's fourth byte falls on the next pixel, which writes over it or wants the zero that it is.
        for (size_t i = x; i < end; i++)
            memcpy(into + i * channels, &(uint32_t){filter_pixel(row[i], above[i], opaque)}, sizeof(uint32_t));
    }
}

static bool compress_row(png_writer *writer, uint8_t *row, size_t size, bool last) {
    struct isal_zstream *stream = &writer->stream;
    writer->checksum = isal_adler32(writer->checksum, row, size);
    stream->next_in = row;
    stream->avail_in = (uint32_t)size;
    stream->end_of_stream = last;
    for (bool ended = false; last ? !ended : stream->avail_in > 0;) {
        isal_deflate(stream); // fails only on a wrong level or flush mode
        ended = stream->internal_state.state == ZSTATE_END;
        if (stream->avail_out > 0 && !ended) continue;
        if (!write_chunk(writer->file, "IDAT", writer->chunk, CHUNK_BYTES - stream->avail_out)) return false;
        stream->next_out = writer->chunk;
        stream->avail_out = CHUNK_BYTES;
    }
    return true;
}

// With no history, ISA-L mixes an address into its hash table, and once in a while the same rows compress differently.
// So the first byte is written here, as a stored block, and handed over as history.
static bool start_stream(png_writer *writer) {
    uint8_t start[] = {/* zlib */ 0x78, 0x01, /* a stored block of one byte */ 0, 1, 0, 0xfe, 0xff,
                       FILTER_UP};
    uint8_t *first_byte = start + sizeof start - 1;
    struct isal_zstream *stream = &writer->stream;
    isal_deflate_init(stream);
    stream->level = 1;
    stream->level_buf = writer->workspace;
    stream->level_buf_size = sizeof writer->workspace;
    stream->next_out = writer->chunk;
    stream->avail_out = CHUNK_BYTES;
    isal_deflate_set_dict(stream, first_byte, 1);
    writer->checksum = isal_adler32(1, first_byte, 1);
    return write_chunk(writer->file, "IDAT", start, sizeof start);
}

static bool write_end(png_writer *writer) {
    uint32_t checksum = htobe32(writer->checksum);
    return write_chunk(writer->file, "IDAT", (const uint8_t *)&checksum, sizeof checksum) &&
           write_chunk(writer->file, "IEND", writer->chunk, 0);
}

bool png_encode(FILE *file, const uint32_t *pixels, int32_t width, int32_t height, size_t stride, lilt_error *error) {
    png_writer *writer = calloc(1, sizeof *writer + (2 * (size_t)width + 1) * sizeof *writer->rows);
    if (!writer) return error_no_memory(error);
    writer->file = file;
    bool opaque = is_opaque(pixels, width, height, stride);
    bool ok = write_header(file, width, height, opaque) && start_stream(writer);
    uint8_t *filtered = (uint8_t *)(writer->rows + width);
    for (int32_t y = 0; ok && y < height; y++) {
        const uint32_t *above = y ? row_at(pixels, stride, y - 1) : writer->rows;
        filter_row(row_at(pixels, stride, y), above, width, opaque, filtered);
        size_t written = y == 0, size = 1 + (size_t)width * (opaque ? 3 : 4);
        ok = compress_row(writer, filtered + written, size - written, y == height - 1);
    }
    ok = ok && write_end(writer);
    if (!ok) error_set(error, LILT_ERROR_SYSTEM, "%s", strerror(errno));
    free(writer);
    return ok;
}
