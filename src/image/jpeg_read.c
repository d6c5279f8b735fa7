// JPEG through libjpeg-turbo. Each row goes straight to where the EXIF orientation puts it.
#include <setjmp.h>
#include <stdio.h>

#include <jerror.h>
#include <jpeglib.h>
#include <libexif/exif-data.h>

#include "base/color.h"
#include "image/codec.h"

// Each scan of a progressive file costs a pass over the whole picture. Encoders write about ten.
enum { MOST_SCANS = 256 };

typedef struct {
    struct jpeg_decompress_struct jpeg; // first, so that libjpeg's callbacks can find the rest
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf escape;
    lilt_error *error;
} jpeg_reader;

// How the stored picture becomes the shown one: its own axes are flipped first.
typedef struct {
    bool flip_x, flip_y, transpose;
} orientation;

static void on_error(j_common_ptr jpeg) {
    jpeg_reader *reader = (jpeg_reader *)jpeg;
    char message[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, message);
    bool no_memory = jpeg->err->msg_code == JERR_OUT_OF_MEMORY;
    error_set(reader->error, no_memory ? LILT_ERROR_MEMORY : LILT_ERROR_INVALID, "broken JPEG: %s", message);
    longjmp(reader->escape, 1);
}

// libjpeg only warns of missing data, and makes up the rest. Stray bytes or no end marker lose nothing, and pass.
static void on_message(j_common_ptr jpeg, int level) {
    (void)level;
    int code = jpeg->err->msg_code;
    if (code == JWRN_HIT_MARKER || (code == JWRN_JPEG_EOF && ((j_decompress_ptr)jpeg)->progressive_mode))
        on_error(jpeg);
}

static void on_progress(j_common_ptr jpeg) {
    jpeg_reader *reader = (jpeg_reader *)jpeg;
    if (reader->jpeg.input_scan_number <= MOST_SCANS) return;
    error_set(reader->error, LILT_ERROR_LIMIT, "the JPEG has more than %d scans", MOST_SCANS);
    longjmp(reader->escape, 1);
}

static orientation read_orientation(const struct jpeg_decompress_struct *jpeg) {
    static const orientation by_tag[] = {
        [2] = {true, false, false}, [3] = {true, true, false}, [4] = {false, true, false}, [5] = {false, false, true},
        [6] = {false, true, true},  [7] = {true, true, true},  [8] = {true, false, true},
    };
    unsigned tag = 0;
    for (jpeg_saved_marker_ptr marker = jpeg->marker_list; marker && !tag; marker = marker->next) {
        ExifData *exif = exif_data_new_from_data(marker->data, marker->data_length);
        if (!exif) continue;
        const ExifEntry *entry = exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
        if (entry && entry->format == EXIF_FORMAT_SHORT && entry->size >= sizeof(ExifShort))
            tag = exif_get_short(entry->data, exif_data_get_byte_order(exif));
        exif_data_unref(exif);
    }
    return by_tag[tag < sizeof by_tag / sizeof *by_tag ? tag : 0];
}

// Files hold their inks inverted, as Photoshop writes them and browsers read them: 255 is no ink.
static uint32_t pixel_of_inks(uint32_t inks) {
    uint32_t black = inks >> 24;
    return 0xff000000 | multiply_bytes(inks & 255, black) << 16 | multiply_bytes(inks >> 8 & 255, black) << 8 |
           multiply_bytes(inks >> 16 & 255, black);
}

static void read_pixels(struct jpeg_decompress_struct *jpeg, orientation turn, const bitmap *result) {
    bool inks = jpeg->jpeg_color_space == JCS_CMYK || jpeg->jpeg_color_space == JCS_YCCK;
    jpeg->out_color_space = inks ? JCS_CMYK : JCS_EXT_BGRA;
    jpeg_start_decompress(jpeg);
    ptrdiff_t width = jpeg->output_width, height = jpeg->output_height;
    ptrdiff_t step_x = turn.transpose ? result->width : 1, step_y = turn.transpose ? 1 : result->width;
    uint32_t *row = jpeg->mem->alloc_large((j_common_ptr)jpeg, JPOOL_IMAGE, width * sizeof *row);
    for (ptrdiff_t y = 0; y < height; y++) {
        jpeg_read_scanlines(jpeg, &(JSAMPROW){(JSAMPROW)row}, 1);
        uint32_t *into = result->pixels + (turn.flip_y ? height - 1 - y : y) * step_y;
        for (ptrdiff_t x = 0; x < width; x++)
            into[(turn.flip_x ? width - 1 - x : x) * step_x] = inks ? pixel_of_inks(row[x]) : row[x];
    }
}

static bool read_or_jump(jpeg_reader *reader, const uint8_t *bytes, size_t size, bool want_pixels, bitmap *result) {
    struct jpeg_decompress_struct *jpeg = &reader->jpeg;
    if (setjmp(reader->escape)) return false;
    jpeg_create_decompress(jpeg);
    jpeg->progress = &reader->progress;
    jpeg_mem_src(jpeg, bytes, size);
    jpeg_save_markers(jpeg, JPEG_APP0 + 1, UINT16_MAX);
    jpeg_read_header(jpeg, TRUE);
    orientation turn = read_orientation(jpeg);
    result->width = (int32_t)(turn.transpose ? jpeg->image_height : jpeg->image_width);
    result->height = (int32_t)(turn.transpose ? jpeg->image_width : jpeg->image_height);
    if (!want_pixels) return true;
    if (!bitmap_allocate(result, reader->error)) return false;
    read_pixels(jpeg, turn, result);
    return true;
}

bool read_jpeg(const uint8_t *bytes, size_t size, bool want_pixels, bitmap *result, lilt_error *error) {
    jpeg_reader reader = {.progress.progress_monitor = on_progress, .error = error};
    reader.jpeg.err = jpeg_std_error(&reader.errors);
    reader.errors.error_exit = on_error;
    reader.errors.emit_message = on_message;
    bool ok = read_or_jump(&reader, bytes, size, want_pixels, result);
    jpeg_destroy_decompress(&reader.jpeg);
    return ok;
}
