// What is on screen. A query that has no answer gives undefined.
#include "host.h"

napi_value host_layout(host *h, napi_env env, const napi_value *arguments) {
    lilt_rect box;
    if (!lilt_node_layout(h->scene, host_node_argument(h, arguments[0]), &box)) return NULL;
    return JS_OBJECT(env, {"x", js_number(env, box.x)}, {"y", js_number(env, box.y)},
                     {"width", js_number(env, box.width)}, {"height", js_number(env, box.height)});
}

static napi_value js_color(napi_env env, uint32_t color) {
    const double channels[] = {color >> 16 & 0xff, color >> 8 & 0xff, color & 0xff, (color >> 24) / 255.0};
    return js_numbers(env, channels, COUNT_OF(channels));
}

static napi_value js_value(napi_env env, lilt_value v) {
    switch (v.kind) {
    case LILT_VALUE_NUMBER: return js_number(env, v.as.number);
    case LILT_VALUE_PERCENT: return JS_OBJECT(env, {"percent", js_number(env, v.as.number)});
    case LILT_VALUE_COLOR: return js_color(env, v.as.color);
    case LILT_VALUE_STRING: return js_string(env, v.as.string);
    case LILT_VALUE_NUMBERS: return js_numbers(env, v.as.numbers, v.count);
    default: return NULL;
    }
}

napi_value host_get(host *h, napi_env env, const napi_value *arguments) {
    lilt_value v;
    lilt_property property = js_to_index(env, arguments[1]);
    return lilt_node_get(h->scene, host_node_argument(h, arguments[0]), property, &v) ? js_value(env, v) : NULL;
}

napi_value host_map_point(host *h, napi_env env, const napi_value *arguments) {
    lilt_node from = host_node_argument(h, arguments[0]), to = host_node_argument(h, arguments[1]);
    lilt_point at = {js_to_number(env, arguments[2]), js_to_number(env, arguments[3])};
    if (!lilt_scene_map_point(h->scene, from, to, &at)) return NULL;
    return JS_OBJECT(env, {"x", js_number(env, at.x)}, {"y", js_number(env, at.y)});
}

napi_value host_hit(host *h, napi_env env, const napi_value *arguments) {
    return host_id_of(h, lilt_scene_hit(h->scene, js_to_number(env, arguments[0]), js_to_number(env, arguments[1])));
}

napi_value host_focused(host *h, napi_env env, const napi_value *arguments) {
    (void)env, (void)arguments;
    return host_id_of(h, lilt_scene_focused(h->scene));
}

napi_value host_measure_path(host *h, napi_env env, const napi_value *arguments) {
    lilt_path *path = lilt_node_path(h->scene, host_node_argument(h, arguments[0]));
    if (!path) return NULL;
    lilt_error error;
    lilt_point at;
    double length, angle;
    bool measured = lilt_path_length(path, &length, &error);
    bool has_point = measured && lilt_path_point_at(path, js_to_number(env, arguments[1]), &at, &angle, NULL);
    lilt_path_destroy(path);
    if (!measured) return js_throw(env, &error);
    napi_value point = !has_point ? NULL
                                  : JS_OBJECT(env, {"x", js_number(env, at.x)}, {"y", js_number(env, at.y)},
                                              {"angle", js_number(env, angle)});
    return JS_OBJECT(env, {"length", js_number(env, length)}, {"point", point});
}

napi_value host_text_metrics(host *h, napi_env env, const napi_value *arguments) {
    lilt_text_metrics m;
    if (!lilt_node_text_metrics(h->scene, host_node_argument(h, arguments[0]), &m)) return NULL;
    return JS_OBJECT(env, {"width", js_number(env, m.width)}, {"height", js_number(env, m.height)},
                     {"baseline", js_number(env, m.baseline)}, {"lines", js_number(env, m.lines)});
}

napi_value host_motion_end(host *h, napi_env env, const napi_value *arguments) {
    (void)arguments;
    return js_number(env, lilt_scene_motion_end(h->scene));
}

napi_value host_stats(host *h, napi_env env, const napi_value *arguments) {
    (void)arguments;
    lilt_stats stats = lilt_scene_stats(h->scene);
#define COUNTER(key, field) \
    { key, js_number(env, (double)stats.field) }
    return JS_OBJECT(env, COUNTER("appFrames", app_frames), COUNTER("renderFrames", render_frames),
                     COUNTER("layoutPasses", layout_passes), COUNTER("shapedParagraphs", shaped_paragraphs),
                     COUNTER("batches", batches), COUNTER("cacheInvalidations", cache_invalidations),
                     COUNTER("cacheHits", cache_hits), COUNTER("cacheMisses", cache_misses),
                     COUNTER("cacheBytes", cache_bytes), COUNTER("offscreenLayers", offscreen_layers),
                     COUNTER("pixelsPainted", pixels_painted));
}
