#include "gl/state.h"

#include <dlfcn.h>
#include <epoxy/egl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "gl/program.h"

enum {
    OLDEST_ES = 30,
    OLDEST_DESKTOP = 43, // the first that takes ES 3.0's shaders
    LARGEST_TILE_SHIFT = 14,
    TINY_TILE_SHIFT = 7,
    MOST_ERROR_FLAGS = 16, // a lost context may report itself without end
};

bool state_is_asked(const char *word) {
    const char *words = getenv("LILT_GL");
    return words && strstr(words, word);
}

static sheet_format best_winding_format(void) {
    bool desktop = epoxy_is_desktop_gl(), floats = desktop || epoxy_has_gl_extension("GL_EXT_color_buffer_float");
    if (state_is_asked("plain")) return FORMAT_BYTES;
    if (floats && (desktop || epoxy_has_gl_extension("GL_EXT_float_blend")) && !state_is_asked("half"))
        return FORMAT_FLOAT_SUMS;
    return floats || epoxy_has_gl_extension("GL_EXT_color_buffer_half_float") ? FORMAT_HALF_SUMS : FORMAT_BYTES;
}

static int largest_tile_shift(void) {
    GLint texture = 0, viewport[2] = {0};
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &texture);
    glGetIntegerv(GL_MAX_VIEWPORT_DIMS, viewport);
    int shift = state_is_asked("tiny") ? TINY_TILE_SHIFT : LARGEST_TILE_SHIFT;
    while (shift > TINY_TILE_SHIFT && 1 << shift > min_int(texture, min_int(viewport[0], viewport[1]))) shift--;
    return shift;
}

static bool is_software(const char *device) {
    static const char *const names[] = {"llvmpipe", "softpipe", "swrast", "SwiftShader", "Software", "Basic Render"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (strcasestr(device, names[i])) return true;
    return false;
}

// With no context of EGL's, epoxy turns to GLX, and aborts if that is not installed.
bool state_has_context(lilt_error *error) {
    bool may_have = eglGetCurrentContext() || dlopen("libGL.so.1", RTLD_LAZY);
    return (may_have && glGetString(GL_VERSION)) ||
           error_fail(error, LILT_ERROR_INVALID, "no GL context is current on this thread");
}

bool state_examine(gpu *g, lilt_error *error) {
    if (!state_has_context(error)) return false;
    const char *device = (const char *)glGetString(GL_RENDERER);
    if (epoxy_gl_version() < (epoxy_is_desktop_gl() ? OLDEST_DESKTOP : OLDEST_ES))
        return error_fail(error, LILT_ERROR_UNSUPPORTED,
                          "the GL context is \"%s\"; it must be ES 3.0 or GL 4.3 at least",
                          (const char *)glGetString(GL_VERSION));
    snprintf(g->info.device, sizeof g->info.device, "%s", device);
    g->info.is_software = is_software(device);
    g->tile_shift = largest_tile_shift();
    g->winding_format = best_winding_format();
    g->fetches_backdrop = !state_is_asked("plain") && !state_is_asked("half") && !epoxy_is_desktop_gl() &&
                          epoxy_has_gl_extension("GL_EXT_shader_framebuffer_fetch");
    return true;
}

static void set_defaults(void) {
    static const GLenum switches[] = {
        GL_BLEND,        GL_CULL_FACE,          GL_DEPTH_TEST,      GL_STENCIL_TEST,
        GL_SCISSOR_TEST, GL_RASTERIZER_DISCARD, GL_SAMPLE_COVERAGE, GL_SAMPLE_ALPHA_TO_COVERAGE};
    static const GLenum offsets[] = {GL_UNPACK_ROW_LENGTH,  GL_UNPACK_IMAGE_HEIGHT, GL_UNPACK_SKIP_ROWS,
                                     GL_UNPACK_SKIP_PIXELS, GL_UNPACK_SKIP_IMAGES,  GL_PACK_ROW_LENGTH,
                                     GL_PACK_SKIP_ROWS,     GL_PACK_SKIP_PIXELS};
    for (size_t i = 0; i < COUNT_OF(switches); i++) glDisable(switches[i]);
    for (size_t i = 0; i < COUNT_OF(offsets); i++) glPixelStorei(offsets[i], 0);
    glPixelStorei(GL_PACK_ALIGNMENT, 4);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_ONE, GL_ZERO);
    glUseProgram(0);
    glBindVertexArray(0);
    glBindBuffer(GL_ARRAY_BUFFER, 0);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    for (GLuint unit = TEXTURE_UNITS; unit-- > 0;) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, 0);
        glBindTexture(GL_TEXTURE_2D_ARRAY, 0);
        glBindSampler(unit, 0);
    }
}

host_state state_take_over(void) {
    host_state saved = {0};
    state_take_error();
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &saved.draw_framebuffer);
    glGetIntegerv(GL_READ_FRAMEBUFFER_BINDING, &saved.read_framebuffer);
    glGetIntegerv(GL_VIEWPORT, saved.viewport);
    set_defaults();
    glDisable(GL_DITHER);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    return saved;
}

void state_hand_back(const host_state *saved) {
    set_defaults();
    glEnable(GL_DITHER);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, (GLuint)saved->draw_framebuffer);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, (GLuint)saved->read_framebuffer);
    glViewport(saved->viewport[0], saved->viewport[1], saved->viewport[2], saved->viewport[3]);
}

GLenum state_take_error(void) {
    GLenum first = glGetError();
    for (int i = 0; first != GL_NO_ERROR && i < MOST_ERROR_FLAGS && glGetError() != GL_NO_ERROR;) i++;
    return first;
}
