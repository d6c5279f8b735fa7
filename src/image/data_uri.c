#include "image/data_uri.h"

#include <stdlib.h>
#include <string.h>

#include <glib.h>

#include "base/ascii.h"
#include "base/error.h"

static const char scheme[] = "data:", base64[] = "base64";
// Completes a last group that was left unpadded, and is ignored after a whole one.
static const char padding[] = "==";

bool is_data_uri(const char *src) {
    return ascii_spells(ascii_skip_space(src), strlen(scheme), scheme);
}

bool data_uri_decode(const char *uri, lilt_bytes *bytes, lilt_error *error) {
    const char *comma = strchr(uri, ',');
    if (!comma) return error_fail(error, LILT_ERROR_INVALID, "a data: URI needs a comma before its data");
    char *data = malloc(strlen(comma) + sizeof padding);
    if (!data) return error_no_memory(error);
    gsize size = ascii_unescape(comma + 1, data);
    if ((size_t)(comma - uri) > strlen(base64) && ascii_spells(comma - strlen(base64), strlen(base64), base64)) {
        memcpy(data + size, padding, sizeof padding);
        g_base64_decode_inplace(data, &size);
    }
    data[size] = '\0';
    *bytes = (lilt_bytes){(uint8_t *)data, size};
    return true;
}
