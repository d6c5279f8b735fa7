// Decoding files that the codecs' own encoders wrote, and encoding PNG.
#include <png.h>
#include <stdlib.h>
#include <string.h>

#include <lilt/limits.h>

#include "base/array.h"
#include "base/color.h"
#include "image/data_uri.h"
#include "image/image.h"
#include "image/png.h"
#include "image/samples.h"
#include "support/test.h"

enum { WIDTH = 48, HEIGHT = 32 };
static const uint32_t red = 0xffd02020, green = 0xff20c040, blue = 0xff3040e0, grey = 0xff808080;

// Red, green; blue, grey.
static sample quarters(uint32_t *colors) {
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        colors[i] =
            i / WIDTH < HEIGHT / 2 ? (i % WIDTH < WIDTH / 2 ? red : green) : (i % WIDTH < WIDTH / 2 ? blue : grey);
    return (sample){WIDTH, HEIGHT, colors};
}

static bitmap decode(lilt_bytes bytes) {
    bitmap image, header;
    lilt_error error;
    if (!image_decode(bytes.data, bytes.size, &image, &error)) fail_msg("%s", error.message);
    assert_true(image_read_size(bytes.data, bytes.size, &header, NULL));
    assert_true(header.width == image.width && header.height == image.height && !header.pixels);
    free(bytes.data);
    return image;
}

static void assert_channels_near(uint32_t actual, uint32_t expected, int tolerance) {
    for (int shift = 0; shift < 32; shift += 8) assert_near(actual >> shift & 255, expected >> shift & 255, tolerance);
}

// Frees the image.
static void assert_corners(bitmap image, const uint32_t expected[4]) {
    for (int i = 0; i < 4; i++)
        assert_channels_near(image.pixels[i / 2 * (image.height - 1) * image.width + i % 2 * (image.width - 1)],
                             expected[i], 3);
    free(image.pixels);
}

static void assert_refused(lilt_bytes bytes, lilt_result code, const char *words) {
    bitmap image;
    lilt_error error;
    assert_false(image_decode(bytes.data, bytes.size, &image, &error));
    assert_null(image.pixels);
    assert_int_equal(error.code, code);
    if (!strstr(error.message, words)) fail_msg("\"%s\" lacks \"%s\"", error.message, words);
    free(bytes.data);
}

// Every byte of every row is `fill`. A palette's entries are all red at half opacity.
static lilt_bytes png_of_type(int width, int color_type, int depth, int interlace, uint8_t fill, double gamma) {
    lilt_bytes bytes;
    FILE *file = open_memstream((char **)&bytes.data, &bytes.size);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, width, 9, depth, color_type, interlace, 0, 0);
    if (gamma) png_set_gAMA(png, info, gamma);
    if (color_type == PNG_COLOR_TYPE_PALETTE) {
        png_color palette[256];
        png_byte alphas[256];
        for (int i = 0; i < 256; i++) palette[i] = (png_color){255, 0, 0}, alphas[i] = 128;
        png_set_PLTE(png, info, palette, 1 << depth);
        png_set_tRNS(png, info, alphas, 1 << depth, NULL);
    }
    png_write_info(png, info);
    uint8_t *row = memset(malloc(8 * width), fill, 8 * width);
    for (int rows = 9 * png_set_interlace_handling(png); rows > 0; rows--) png_write_row(png, row);
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    fclose(file);
    free(row);
    return bytes;
}

static void reads_every_type_of_png(void **state) {
    (void)state;
    static const struct {
        int color_type, least_depth, most_depth;
        uint32_t expected;
    } types[] = {{PNG_COLOR_TYPE_GRAY, 2, 16, 0xffaaaaaa},
                 {PNG_COLOR_TYPE_PALETTE, 1, 8, 0x80800000},
                 {PNG_COLOR_TYPE_GRAY_ALPHA, 8, 16, 0xaa717171},
                 {PNG_COLOR_TYPE_RGB, 8, 16, 0xffaaaaaa},
                 {PNG_COLOR_TYPE_RGBA, 8, 16, 0xaa717171}};
    for (size_t i = 0; i < COUNT_OF(types); i++)
        for (int depth = types[i].least_depth; depth <= types[i].most_depth; depth *= 2)
            for (int interlace = 0; interlace < 2; interlace++) {
                bitmap image = decode(png_of_type(11, types[i].color_type, depth, interlace, 0xaa, 0));
                for (int at = 0; at < 11 * 9; at++) assert_int_equal(image.pixels[at], types[i].expected);
                free(image.pixels);
            }
    assert_corners(decode(png_of_type(2, PNG_COLOR_TYPE_GRAY, 1, 0, 0x80, 0)),
                   (uint32_t[]){0xffffffff, 0xff000000, 0xffffffff, 0xff000000});
}

static void a_linear_png_becomes_srgb(void **state) {
    (void)state;
    bitmap image = decode(png_of_type(2, PNG_COLOR_TYPE_RGB, 8, 0, 0x80, 1));
    assert_channels_near(image.pixels[0], 0xffbbbbbb, 2);
    free(image.pixels);
}

static void reads_every_kind_of_jpeg(void **state) {
    (void)state;
    uint32_t colors[WIDTH * HEIGHT];
    for (jpeg_kind kind = JPEG_COLOR; kind <= JPEG_YCCK; kind++)
        for (int progressive = 0; progressive < 2; progressive++)
            assert_corners(decode(sample_jpeg(quarters(colors), kind, progressive, 0)),
                           kind == JPEG_GREY ? (uint32_t[]){0xff555555, 0xff828282, 0xff4d4d4d, grey}
                                             : (uint32_t[]){red, green, blue, grey});
}

static void turns_a_jpeg_as_its_exif_says(void **state) {
    (void)state;
    const uint32_t shown[][4] = {{red, green, blue, grey}, {green, red, grey, blue}, {grey, blue, green, red},
                                 {blue, grey, red, green}, {red, blue, green, grey}, {blue, red, grey, green},
                                 {grey, green, blue, red}, {green, grey, red, blue}, {red, green, blue, grey}};
    uint32_t colors[WIDTH * HEIGHT];
    for (int tag = 1; tag <= 9; tag++) {
        bitmap image = decode(sample_jpeg(quarters(colors), JPEG_COLOR, false, tag));
        assert_int_equal(image.width, tag >= 5 && tag <= 8 ? HEIGHT : WIDTH);
        assert_corners(image, shown[tag - 1]);
    }
}

static void a_jpeg_needs_no_end_marker(void **state) {
    (void)state;
    uint32_t colors[WIDTH * HEIGHT];
    lilt_bytes bytes = sample_jpeg(quarters(colors), JPEG_COLOR, false, 0);
    bytes.size -= 2;
    assert_corners(decode(bytes), (uint32_t[]){red, green, blue, grey});
}

static void reads_webp_premultiplied(void **state) {
    (void)state;
    uint32_t colors[WIDTH * HEIGHT];
    sample s = quarters(colors);
    colors[0] = (red & 0xffffff) | 0x80000000;
    for (int lossless = 0; lossless < 2; lossless++)
        assert_corners(decode(sample_webp(s, lossless)), (uint32_t[]){color_premultiply(colors[0]), green, blue, grey});
}

static void an_animated_webp_shows_its_first_frame(void **state) {
    (void)state;
    uint32_t colors[WIDTH * HEIGHT];
    lilt_bytes still = sample_webp(quarters(colors), true), bytes;
    uint32_t picture_size = (uint32_t)still.size - 12;
    uint8_t head[] = "RIFF....WEBP"
                     "VP8X\x0a\0\0\0\x02\0\0\0\x2f\0\0\x1f\0\0"
                     "ANIM\x06\0\0\0\0\0\0\0\0\0"
                     "ANMF....\0\0\0\0\0\0\x2f\0\0\x1f\0\0\x64\0\0\0";
    memcpy(head + 4, &(uint32_t){sizeof head - 1 - 8 + picture_size}, 4);
    memcpy(head + 48, &(uint32_t){16 + picture_size}, 4);
    FILE *file = open_memstream((char **)&bytes.data, &bytes.size);
    fwrite(head, 1, sizeof head - 1, file);
    fwrite(still.data + 12, 1, picture_size, file);
    fclose(file);
    free(still.data);
    assert_corners(decode(bytes), (uint32_t[]){red, green, blue, grey});
}

static void refuses_what_is_cut_short_too_large_or_unknown(void **state) {
    (void)state;
    uint32_t colors[WIDTH * HEIGHT];
    dice d = {1};
    for (int i = 0; i < WIDTH * HEIGHT; i++) colors[i] = dice_bits(&d) | 0xff000000;
    sample noise = {WIDTH, HEIGHT, colors};
    lilt_bytes files[] = {sample_png(noise), sample_jpeg(noise, JPEG_COLOR, false, 0),
                          sample_jpeg(noise, JPEG_COLOR, true, 0), sample_webp(noise, false)};
    const char *words[] = {"broken PNG", "broken JPEG", "broken JPEG", "broken WebP"};
    for (size_t i = 0; i < COUNT_OF(files); i++)
        assert_refused((lilt_bytes){files[i].data, files[i].size / 2}, LILT_ERROR_INVALID, words[i]);
    assert_refused(png_of_type(LILT_MAX_IMAGE_SIDE + 1, PNG_COLOR_TYPE_GRAY, 1, 0, 0, 0), LILT_ERROR_LIMIT, "16385x9");
    assert_refused((lilt_bytes){(uint8_t *)strdup("GIF89a"), 6}, LILT_ERROR_INVALID, "not a PNG, JPEG or WebP");
    assert_refused((lilt_bytes){0}, LILT_ERROR_INVALID, "not a PNG, JPEG or WebP");
}

static void encoding_a_png_loses_nothing(void **state) {
    (void)state;
    enum { COLOR_TYPE_AT = 25, MOST_SIDE = 200 };
    dice d = {2};
    uint32_t *colors = malloc(sizeof *colors * MOST_SIDE * MOST_SIDE);
    for (int round = 0; round < 60; round++) {
        int most = round < 20 ? 3 : MOST_SIDE, width = 1 + dice_index(&d, most), height = 1 + dice_index(&d, most);
        bool opaque = round % 2;
        double change = dice_between(&d, 0, 1);
        for (int i = 0; i < width * height; i++)
            colors[i] = i >= width && !dice_chance(&d, change * change) ? colors[i - width]
                                                                        : dice_bits(&d) | (opaque ? 0xff000000 : 0);
        if (!opaque) colors[width * height - 1] &= 0x7fffffff;
        lilt_bytes bytes = sample_png((sample){width, height, colors});
        assert_int_equal(bytes.data[COLOR_TYPE_AT], opaque ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_RGBA);
        bitmap image = decode(bytes);
        for (int i = 0; i < width * height; i++) assert_int_equal(image.pixels[i], color_premultiply(colors[i]));
        free(image.pixels);
    }
    free(colors);
}

static void a_failed_write_is_reported(void **state) {
    (void)state;
    char room[40];
    FILE *file = fmemopen(room, sizeof room, "w");
    setbuf(file, NULL);
    lilt_error error;
    assert_false(png_encode(file, &red, 1, 1, sizeof red, &error));
    assert_int_equal(error.code, LILT_ERROR_SYSTEM);
    fclose(file);
}

static void reads_data_uris_as_people_write_them(void **state) {
    (void)state;
    const char *cases[][2] = {{"data:text/plain;base64,TGlsdA==", "Lilt"},
                              {" DATA:;BASE64,TGls\r\n  dA", "Lilt"},
                              {"data:;base64,TGlsdHM%3D", "Lilts"},
                              {"data:;base64,TGls", "Lil"},
                              {"data:;base64,", ""},
                              {"data:image/svg+xml;utf8,%3Csvg width='100%'>%", "<svg width='100%'>%"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        lilt_bytes bytes = {0};
        assert_true(is_data_uri(cases[i][0]) && data_uri_decode(cases[i][0], &bytes, NULL));
        assert_int_equal(bytes.size, strlen(cases[i][1]));
        assert_string_equal((char *)bytes.data, cases[i][1]);
        free(bytes.data);
    }
    assert_false(is_data_uri("data") || is_data_uri("data/a.png") ||
                 data_uri_decode("data:image/png", &(lilt_bytes){0}, NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_every_type_of_png),
        cmocka_unit_test(a_linear_png_becomes_srgb),
        cmocka_unit_test(reads_every_kind_of_jpeg),
        cmocka_unit_test(turns_a_jpeg_as_its_exif_says),
        cmocka_unit_test(a_jpeg_needs_no_end_marker),
        cmocka_unit_test(reads_webp_premultiplied),
        cmocka_unit_test(an_animated_webp_shows_its_first_frame),
        cmocka_unit_test(refuses_what_is_cut_short_too_large_or_unknown),
        cmocka_unit_test(encoding_a_png_loses_nothing),
        cmocka_unit_test(a_failed_write_is_reported),
        cmocka_unit_test(reads_data_uris_as_people_write_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
