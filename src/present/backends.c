#include "present/backends.h"

#include "cpu/cpu.h"

static bool take(painter *p, backend *next, gl_backend *gl) {
    if (!next) return false;
    if (p->desc.backend) {
        renderer_set_backend(p->renderer, next);
        p->desc.backend->destroy(p->desc.backend);
    }
    p->desc.backend = next;
    p->gl = gl;
    p->gl_has_window = false;
    return true;
}

static bool take_cpu(painter *p, lilt_error *error) {
    backend_desc desc = {.threads = p->threads, .layer_bytes = p->desc.cache_bytes};
    return take(p, cpu_backend_create(&desc, error), NULL);
}

static bool take_gl(painter *p, gl_desc desc, lilt_error *error) {
    desc.kept_bytes = p->desc.cache_bytes;
    gl_backend *gl = gl_backend_create(&desc, error);
    return gl && take(p, &gl->base, gl);
}

bool backends_start(painter *p, lilt_error *error) {
    bool in_host = p->backend_type == LILT_BACKEND_HOST_GL;
    return p->backend_type == LILT_BACKEND_GL || in_host ? take_gl(p, (gl_desc){.in_hosts_context = in_host}, error)
                                                         : take_cpu(p, error);
}

bool backends_fall_back(painter *p) {
    return p->backend_type == LILT_BACKEND_DEFAULT && p->gl && take_cpu(p, NULL);
}

// Where the better back end cannot be had, the one in hand draws the same picture.
void backends_follow_surface(painter *p, const native_target *next) {
    if (!p->renderer || p->backend_type == LILT_BACKEND_HOST_GL) return;
    gl_window window = next ? (gl_window){next->connection, next->screen, next->window, next->visual} : (gl_window){0};
    if (p->gl) p->gl->set_window(p->gl, window);
    if (p->backend_type == LILT_BACKEND_DEFAULT && next && !p->gl)
        take_gl(p, (gl_desc){.needs_hardware = true, .window = window}, NULL);
    if (!next) backends_fall_back(p);
    p->gl_has_window = p->gl && next;
}
