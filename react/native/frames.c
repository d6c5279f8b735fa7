// The frames of a scene that has no window, as bytes and as files.
#include <stdlib.h>

#include "host.h"

// Narrows a frame to the pixel at {x, y}.
static bool narrow_frame(napi_env env, lilt_frame *frame, napi_value point) {
    double x = js_get_number(env, point, "x"), y = js_get_number(env, point, "y");
    if (!(x >= 0 && x < frame->width && y >= 0 && y < frame->height)) return false;
    frame->pixels += (size_t)y * (frame->stride / sizeof *frame->pixels) + (size_t)x;
    frame->width = frame->height = 1;
    return true;
}

napi_value host_pixels(host *h, napi_env env, const napi_value *arguments) {
    lilt_error error;
    lilt_frame frame;
    if (!lilt_scene_render(h->scene, &frame, &error)) return js_throw(env, &error);
    napi_valuetype type = napi_undefined;
    napi_typeof(env, arguments[0], &type);
    if (type == napi_object && !narrow_frame(env, &frame, arguments[0]))
        return js_throw_message(env, "the pixel lies outside the picture");

    size_t stride = frame.width * sizeof *frame.pixels;
    void *rgba;
    napi_value data;
    if (napi_create_buffer(env, stride * frame.height, &rgba, &data) != napi_ok) return js_throw_no_memory(env);
    lilt_frame_copy_rgba(&frame, rgba, stride);
    return JS_OBJECT(env, {"width", js_number(env, frame.width)}, {"height", js_number(env, frame.height)},
                     {"data", data});
}

static napi_value end_export(host *h, const lilt_error *error) {
    lilt_export_destroy(h->exporter);
    h->exporter = NULL;
    return error ? js_throw(h->env, error) : NULL;
}

napi_value host_start_export(host *h, napi_env env, const napi_value *arguments) {
    char *path = js_get_string(env, arguments[0], "path");
    lilt_export_desc desc = {.path = path,
                             .fps = js_get_number(env, arguments[0], "fps"),
                             .quality = js_get_index(env, arguments[0], "quality"),
                             .opaque = h->opaque};
    lilt_error error;
    end_export(h, NULL);
    h->exporter = lilt_export_create(&desc, &error);
    free(path);
    return h->exporter ? NULL : js_throw(env, &error);
}

napi_value host_export_frame(host *h, napi_env env, const napi_value *arguments) {
    (void)env, (void)arguments;
    lilt_error error;
    lilt_frame frame;
    bool ok = lilt_scene_render(h->scene, &frame, &error) && lilt_export_add(h->exporter, &frame, &error);
    return ok ? NULL : end_export(h, &error);
}

napi_value host_finish_export(host *h, napi_env env, const napi_value *arguments) {
    (void)env, (void)arguments;
    lilt_error error;
    return end_export(h, lilt_export_finish(h->exporter, &error) ? NULL : &error);
}
