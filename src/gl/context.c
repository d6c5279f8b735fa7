#include "gl/context.h"

#include <dlfcn.h>

// Epoxy 1.5 is older than EGL_EXT_platform_xcb.
#ifndef EGL_PLATFORM_XCB_EXT
#define EGL_PLATFORM_XCB_EXT 0x31DC
#define EGL_PLATFORM_XCB_SCREEN_EXT 0x31DE
#endif

enum { MOST_DEVICES = 16, MOST_CONFIGS = 256, MOST_DAMAGE_RECTS = 64 };

static bool unavailable(lilt_error *error, const char *why) {
    return error_fail(error, LILT_ERROR_UNSUPPORTED, "no OpenGL ES 3 is available: %s; use the cpu back end", why);
}

static bool egl_has(EGLDisplay display, const char *extension) {
    const char *all = eglQueryString(display, EGL_EXTENSIONS);
    return all && epoxy_extension_in_string(all, extension);
}

// Epoxy would abort without these. They stay loaded, as it would leave them.
bool context_has_libraries(lilt_error *error) {
    return (dlopen("libEGL.so.1", RTLD_LAZY) && dlopen("libGLESv2.so.2", RTLD_LAZY)) || unavailable(error, dlerror());
}

static EGLDisplay start_display(const char *extension, EGLenum platform, void *native, const EGLint *attributes) {
    if (!egl_has(EGL_NO_DISPLAY, extension)) return EGL_NO_DISPLAY;
    EGLDisplay display = eglGetPlatformDisplayEXT(platform, native, attributes);
    return display && eglInitialize(display, NULL, NULL) ? display : EGL_NO_DISPLAY;
}

// The first GPU that starts, or else whatever Mesa has. Such a display is shared by the whole process, so it is never
// terminated.
static EGLDisplay headless_display(void) {
    EGLDeviceEXT devices[MOST_DEVICES];
    EGLint count = 0;
    if (egl_has(EGL_NO_DISPLAY, "EGL_EXT_device_base")) eglQueryDevicesEXT(MOST_DEVICES, devices, &count);
    for (int i = 0; i < count; i++) {
        const char *extensions = eglQueryDeviceStringEXT(devices[i], EGL_EXTENSIONS);
        if (extensions && epoxy_extension_in_string(extensions, "EGL_MESA_device_software")) continue;
        EGLDisplay display = start_display("EGL_EXT_platform_device", EGL_PLATFORM_DEVICE_EXT, devices[i], NULL);
        if (display) return display;
    }
    return start_display("EGL_MESA_platform_surfaceless", EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
}

static EGLDisplay window_display(const gl_window *window) {
    const EGLint attributes[] = {EGL_PLATFORM_XCB_SCREEN_EXT, window->screen, EGL_NONE};
    return start_display("EGL_EXT_platform_xcb", EGL_PLATFORM_XCB_EXT, window->connection, attributes);
}

// EGL sorts those with no depth, stencil or samples first.
static EGLConfig choose_config(EGLDisplay display, const gl_window *window) {
    const EGLint wanted[] = {EGL_RENDERABLE_TYPE, EGL_OPENGL_ES3_BIT, EGL_SURFACE_TYPE,
                             window->connection ? EGL_WINDOW_BIT : EGL_PBUFFER_BIT, EGL_NONE};
    EGLConfig configs[MOST_CONFIGS];
    EGLint count = 0, visual = 0;
    eglChooseConfig(display, wanted, configs, MOST_CONFIGS, &count);
    for (int i = 0; i < count; i++) {
        eglGetConfigAttrib(display, configs[i], EGL_NATIVE_VISUAL_ID, &visual);
        if (!window->connection || (uint32_t)visual == window->visual) return configs[i];
    }
    return NULL;
}

// Nothing is drawn into the pbuffer, but EGL without an extension binds no context without a surface.
static EGLSurface make_surface(EGLDisplay display, EGLConfig config, const gl_window *window) {
    uint32_t id = window->id;
    if (window->connection) return eglCreatePlatformWindowSurfaceEXT(display, config, &id, NULL);
    return eglCreatePbufferSurface(display, config, (const EGLint[]){EGL_WIDTH, 1, EGL_HEIGHT, 1, EGL_NONE});
}

static void make_context(context *c, EGLConfig config) {
    const EGLint plain[] = {EGL_CONTEXT_CLIENT_VERSION, 3, EGL_NONE};
    const EGLint watched[] = {EGL_CONTEXT_CLIENT_VERSION, 3, EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY_EXT,
                              EGL_LOSE_CONTEXT_ON_RESET_EXT, EGL_NONE};
    EGLenum api = eglQueryAPI();
    eglBindAPI(EGL_OPENGL_ES_API);
    if (egl_has(c->own.display, "EGL_EXT_create_context_robustness"))
        c->own.context = eglCreateContext(c->own.display, config, EGL_NO_CONTEXT, watched);
    c->reports_resets = c->own.context;
    if (!c->own.context) c->own.context = eglCreateContext(c->own.display, config, EGL_NO_CONTEXT, plain);
    eglBindAPI(api);
}

bool context_open(context *c, const gl_window *window, lilt_error *error) {
    if (!context_has_libraries(error)) return false;
    c->own.display = window->connection ? window_display(window) : headless_display();
    if (!c->own.display)
        return unavailable(error, window->connection ? "EGL has no driver for the window" : "EGL finds no device");
    c->owns_display = window->connection;
    EGLConfig config = choose_config(c->own.display, window);
    if (config) make_context(c, config);
    if (c->own.context) c->own.draw = c->own.read = make_surface(c->own.display, config, window);
    if (!c->own.draw) return unavailable(error, "the EGL driver gives no such context");
    if (!context_enter(c)) return unavailable(error, "its context cannot be made current on this thread");
    if (egl_has(c->own.display, "EGL_EXT_swap_buffers_with_damage")) c->swap_with_damage = eglSwapBuffersWithDamageEXT;
    if (egl_has(c->own.display, "EGL_KHR_swap_buffers_with_damage")) c->swap_with_damage = eglSwapBuffersWithDamageKHR;
    c->reports_resets = c->reports_resets && epoxy_has_gl_extension("GL_EXT_robustness");
    return true;
}

void context_close(context *c) {
    if (c->own.draw) eglDestroySurface(c->own.display, c->own.draw);
    if (c->own.context) eglDestroyContext(c->own.display, c->own.context);
    if (c->owns_display) eglTerminate(c->own.display);
    *c = (context){0};
}

static bool make_current(egl_binding b) {
    return eglMakeCurrent(b.display, b.draw, b.read, b.context);
}

bool context_enter(context *c) {
    c->before = (egl_binding){eglGetCurrentDisplay(), eglGetCurrentSurface(EGL_DRAW), eglGetCurrentSurface(EGL_READ),
                              eglGetCurrentContext()};
    return make_current(c->own);
}

void context_leave(const context *c) {
    make_current(c->before.context ? c->before : (egl_binding){.display = c->own.display});
}

bool context_was_reset(const context *c) {
    return c->reports_resets && glGetGraphicsResetStatusEXT() != GL_NO_ERROR;
}

bool context_follow_size(context *c) {
    const EGLint width = c->width, height = c->height;
    eglQuerySurface(c->own.display, c->own.draw, EGL_WIDTH, &c->width);
    eglQuerySurface(c->own.display, c->own.draw, EGL_HEIGHT, &c->height);
    return c->width != width || c->height != height;
}

bool context_swap(const context *c, const lilt_pixel_rect *damage, size_t count) {
    if (!c->swap_with_damage || count == 0 || count > MOST_DAMAGE_RECTS)
        return eglSwapBuffers(c->own.display, c->own.draw);
    EGLint numbers[4 * MOST_DAMAGE_RECTS], *next = numbers;
    for (const lilt_pixel_rect *r = damage; r < damage + count; r++) {
        *next++ = r->x;
        *next++ = c->height - r->y - r->height; // EGL counts from the bottom
        *next++ = r->width;
        *next++ = r->height;
    }
    return c->swap_with_damage(c->own.display, c->own.draw, numbers, (EGLint)count);
}
