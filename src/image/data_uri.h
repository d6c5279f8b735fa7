// data: URIs, as browsers read them. The media type is passed over, since content says what it is.
#pragma once

#include <lilt/resource.h>

bool is_data_uri(const char *src);
// The caller frees bytes->data, which has a zero byte after its end.
bool data_uri_decode(const char *uri, lilt_bytes *bytes, lilt_error *error);
