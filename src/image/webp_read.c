// WebP through libwebp.
#include <string.h>

#include <webp/decode.h>
#include <webp/demux.h>

#include "image/codec.h"

static bool check_status(VP8StatusCode status, lilt_error *error) {
    if (status == VP8_STATUS_OK) return true;
    if (status == VP8_STATUS_OUT_OF_MEMORY) return error_no_memory(error);
    return error_fail(error, LILT_ERROR_INVALID, "broken WebP: %s",
                      status == VP8_STATUS_NOT_ENOUGH_DATA ? "it ends too soon" : "its data is not valid");
}

static size_t byte_count(const bitmap *b) {
    return (size_t)b->width * b->height * sizeof *b->pixels;
}

static VP8StatusCode read_still(WebPData data, const bitmap *result) {
    WebPDecoderConfig config;
    if (!WebPInitDecoderConfig(&config)) return VP8_STATUS_INVALID_PARAM;
    config.output.colorspace = MODE_bgrA;
    config.output.is_external_memory = true;
    config.output.u.RGBA =
        (WebPRGBABuffer){(uint8_t *)result->pixels, result->width * (int)sizeof *result->pixels, byte_count(result)};
    return WebPDecode(data.bytes, data.size, &config);
}

static VP8StatusCode read_first_frame(WebPData data, const bitmap *result) {
    WebPAnimDecoder *decoder = WebPAnimDecoderNew(&data, &(WebPAnimDecoderOptions){.color_mode = MODE_bgrA});
    uint8_t *frame;
    int time;
    bool ok = decoder && WebPAnimDecoderGetNext(decoder, &frame, &time);
    if (ok) memcpy(result->pixels, frame, byte_count(result));
    WebPAnimDecoderDelete(decoder);
    return ok ? VP8_STATUS_OK : VP8_STATUS_BITSTREAM_ERROR;
}

bool read_webp(const uint8_t *bytes, size_t size, bool want_pixels, bitmap *result, lilt_error *error) {
    WebPBitstreamFeatures features;
    if (!check_status(WebPGetFeatures(bytes, size, &features), error)) return false;
    result->width = features.width;
    result->height = features.height;
    if (!want_pixels) return true;
    WebPData data = {bytes, size};
    return bitmap_allocate(result, error) &&
           check_status(features.has_animation ? read_first_frame(data, result) : read_still(data, result), error);
}
