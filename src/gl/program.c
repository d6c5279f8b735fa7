#include "gl/program.h"

#include "shader_sources.h"

static const struct {
    const char *vertex, *fragment;
    GLenum backdrop_factor; // the result is added to the backdrop times this
} recipes[PROGRAM_COUNT] = {
    [PROGRAM_SHAPE] = {shape_vert, shape_frag, GL_ONE_MINUS_SRC_ALPHA},
    [PROGRAM_BLEND_COPY] = {shape_vert, blend_copy_frag, GL_ZERO},
    [PROGRAM_BLEND_FETCH] = {shape_vert, blend_fetch_frag, GL_ZERO},
    [PROGRAM_EDGES] = {edges_vert, edges_frag, GL_ONE},
    [PROGRAM_PIXEL] = {filter_vert, pixel_frag, GL_ZERO},
    [PROGRAM_LINE] = {filter_vert, line_frag, GL_ZERO},
    [PROGRAM_SHOW] = {show_vert, show_frag, GL_ZERO},
};

static const char *const samplers[TEXTURE_UNITS] = {
    [SLOT_MASKS] = "masks",   [SLOT_WINDING] = "winding", [SLOT_RAMPS] = "ramps",       [SLOT_IMAGES] = "images",
    [SLOT_LAYERS] = "layers", [SLOT_SOURCE] = "source",   [SLOT_BACKDROP] = "backdrop", [RECORDS_UNIT] = "records",
};

static bool attach(gpu *g, GLuint name, GLenum stage, const char *source) {
    GLuint shader = glCreateShader(stage);
    GLint compiled = GL_FALSE;
    char log[sizeof g->failure.message / 2] = "";
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) glGetShaderInfoLog(shader, sizeof log, NULL, log);
    glAttachShader(name, shader);
    glDeleteShader(shader);
    return compiled || error_fail(gpu_failure(g), LILT_ERROR_SYSTEM, "the GL driver cannot compile a shader: %s", log);
}

static bool build(gpu *g, program *p, program_kind kind) {
    p->name = glCreateProgram();
    if (!attach(g, p->name, GL_VERTEX_SHADER, recipes[kind].vertex) ||
        !attach(g, p->name, GL_FRAGMENT_SHADER, recipes[kind].fragment))
        return false;
    GLint linked = GL_FALSE;
    glLinkProgram(p->name);
    glGetProgramiv(p->name, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[sizeof g->failure.message / 2] = "";
        glGetProgramInfoLog(p->name, sizeof log, NULL, log);
        return error_fail(gpu_failure(g), LILT_ERROR_SYSTEM, "the GL driver cannot link a program: %s", log);
    }
    glUseProgram(p->name);
    for (int unit = 0; unit < TEXTURE_UNITS; unit++) glUniform1i(glGetUniformLocation(p->name, samplers[unit]), unit);
    glUniform1i(glGetUniformLocation(p->name, "tile_shift"), g->tile_shift);
    p->tile = glGetUniformLocation(p->name, "tile");
    p->tiles_across = glGetUniformLocation(p->name, "tiles_across");
    return true;
}

bool program_use(gpu *g, program programs[PROGRAM_COUNT], program_kind kind, pixel_rect tile,
                 const sheet *const sheets[SLOT_COUNT]) {
    program *p = &programs[kind];
    if (g->failed || (!p->name && !build(g, p, kind))) return false;
    glUseProgram(p->name);
    glBlendFunc(GL_ONE, recipes[kind].backdrop_factor);
    (recipes[kind].backdrop_factor == GL_ZERO ? glDisable : glEnable)(GL_BLEND);
    GLint tiles_across[SLOT_COUNT];
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        glActiveTexture(GL_TEXTURE0 + slot);
        glBindTexture(GL_TEXTURE_2D_ARRAY, sheets[slot]->texture);
        tiles_across[slot] = sheets[slot]->tiles_across;
    }
    glUniform1iv(p->tiles_across, SLOT_COUNT, tiles_across);
    glUniform4i(p->tile, tile.left, tile.top, tile.right, tile.bottom);
    return true;
}

void programs_finish(const gpu *g, program programs[PROGRAM_COUNT]) {
    for (int kind = 0; kind < PROGRAM_COUNT; kind++) {
        if (programs[kind].name && !g->abandoned) glDeleteProgram(programs[kind].name);
        programs[kind] = (program){0};
    }
}
