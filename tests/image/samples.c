#include "image/samples.h"

#include <stdio.h>
#include <stdlib.h>

#include <jpeglib.h>
#include <webp/encode.h>

#include "base/color.h"
#include "image/png.h"
#include "support/test.h"

lilt_bytes sample_png(sample s) {
    size_t count = (size_t)s.width * s.height;
    uint32_t *pixels = malloc(count * sizeof *pixels);
    for (size_t i = 0; i < count; i++) pixels[i] = color_premultiply(s.colors[i]);
    lilt_bytes bytes;
    FILE *file = open_memstream((char **)&bytes.data, &bytes.size);
    assert_true(png_encode(file, pixels, s.width, s.height, s.width * sizeof *pixels, NULL));
    fclose(file);
    free(pixels);
    return bytes;
}

lilt_bytes sample_plain_png(int width, int height, uint32_t color) {
    uint32_t *colors = calloc((size_t)width * height, sizeof *colors);
    for (int i = 0; i < width * height; i++) colors[i] = color;
    lilt_bytes bytes = sample_png((sample){width, height, colors});
    free(colors);
    return bytes;
}

lilt_bytes sample_webp(sample s, bool lossless) {
    lilt_bytes bytes;
    const uint8_t *bgra = (const uint8_t *)s.colors;
    bytes.size = lossless ? WebPEncodeLosslessBGRA(bgra, s.width, s.height, 4 * s.width, &bytes.data)
                          : WebPEncodeBGRA(bgra, s.width, s.height, 4 * s.width, 100, &bytes.data);
    return bytes;
}

static void write_exif(struct jpeg_compress_struct *jpeg, int orientation) {
    // A big-endian TIFF header, and a directory whose one entry is the orientation.
    uint8_t exif[] = "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0?\0\0\0\0\0\0";
    exif[25] = (uint8_t)orientation;
    jpeg_write_marker(jpeg, JPEG_APP0 + 1, exif, sizeof exif - 1);
}

lilt_bytes sample_jpeg(sample s, jpeg_kind kind, bool progressive, int orientation) {
    static const J_COLOR_SPACE spaces[] = {JCS_YCbCr, JCS_GRAYSCALE, JCS_CMYK, JCS_YCCK};
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    lilt_bytes bytes = {0};
    jpeg_create_compress(&jpeg);
    jpeg_mem_dest(&jpeg, &bytes.data, &bytes.size);
    jpeg.image_width = s.width;
    jpeg.image_height = s.height;
    jpeg.input_components = 4;
    jpeg.in_color_space = kind >= JPEG_CMYK ? JCS_CMYK : JCS_EXT_RGBX;
    jpeg_set_defaults(&jpeg);
    jpeg_set_colorspace(&jpeg, spaces[kind]);
    jpeg_set_quality(&jpeg, 100, TRUE);
    for (int i = 0; i < jpeg.num_components; i++) jpeg.comp_info[i].h_samp_factor = jpeg.comp_info[i].v_samp_factor = 1;
    if (progressive) jpeg_simple_progression(&jpeg);
    jpeg_start_compress(&jpeg, TRUE);
    if (orientation) write_exif(&jpeg, orientation);
    uint32_t *row = malloc(s.width * sizeof *row);
    for (int y = 0; y < s.height; y++) {
        // R, G, B and 255, which as inverted inks is the same colour with no black.
        for (int x = 0; x < s.width; x++) row[x] = __builtin_bswap32(s.colors[y * s.width + x] << 8 | 255);
        jpeg_write_scanlines(&jpeg, &(JSAMPROW){(JSAMPROW)row}, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    free(row);
    return bytes;
}
