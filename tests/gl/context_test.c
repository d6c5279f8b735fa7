// Contexts: losing them, having none, and drawing in a host's.
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "gl/context.h"
#include "gl/gpu.h"
#include "gl/twins.h"
#include "support/allocations.h"
#include "support/scratch.h"
#include "support/stage.h"

enum { SIDE = 64, HOST_SIDE = 80 };

// An image, a label, a gradient, a path, a filter, and a layer that is kept while it fades.
static const char scene[] =
    "{'width':64,'height':64,'root':{'type':'canvas','children':["
    "{'type':'image','src':'" TINY_PNG "','style':{'width':30,'height':30}},"
    "{'type':'text','text':'Lilt','style':{'x':32,'filter':{'blur':1}}},"
    "{'type':'group','style':{'animation':{'opacity':{'from':0.9,'to':0.2,'duration':1000}}},'children':["
    "{'type':'path','style':{'d':'M5 60L30 33L50 55Z','fill':{'type':'linear','from':[0,0],'to':[64,0],"
    "'stops':['red','lime']}}},{'type':'circle','style':{'cx':40,'cy':48,'r':11,'fill':'blue'}}]}]}}";

static const lilt_scene_desc in_host = {.presenter = LILT_PRESENTER_INLINE, .backend = LILT_BACKEND_HOST_GL};

static void assert_same_as_fresh(const lilt_frame *frame) {
    film fresh = gl_film(scene, (lilt_scene_desc){0});
    film_draw(&fresh, frame->time);
    assert_int_equal(frame_difference(&fresh.frame, frame), 0);
    film_close(&fresh);
}

// A software GL is never reset, so the test answers in its place, through epoxy's table of functions.
static PFNGLGETERRORPROC true_get_error;
static int answers_before_loss;

static GLenum get_error_of_doomed_context(void) {
    if (answers_before_loss-- > 0) return true_get_error();
    epoxy_glGetError = true_get_error;
    return GL_CONTEXT_LOST;
}

static void the_picture_comes_back_after_each_lost_context(void **state) {
    (void)state;
    film f = gl_film(scene, (lilt_scene_desc){0});
    film_draw(&f, 0);
    true_get_error = epoxy_glGetError;
    // Each call asks once as it starts and once as it ends: these are the ends of drawing and of reading.
    for (int loss = 1; loss <= 2; loss++) {
        answers_before_loss = 2 * loss - 1;
        epoxy_glGetError = get_error_of_doomed_context;
        film_draw(&f, 100 * loss);
        assert_int_equal(gl_info_of(&f).lost_contexts, loss);
        assert_same_as_fresh(&f.frame);
    }
    assert_true(lilt_gl_forget_context(f.scene, NULL));
    assert_int_equal(gl_info_of(&f).texture_bytes, 0);
    film_close(&f);
}

static void a_frame_recovers_from_any_failed_allocation(void **state) {
    (void)state;
    film f = gl_film(scene, (lilt_scene_desc){.presenter = LILT_PRESENTER_INLINE}),
         steady = gl_film(scene, (lilt_scene_desc){0});
    film_draw(&steady, 0);
    film_draw(&f, 0);
    bool reached = true;
    for (uint64_t nth = 1; reached; nth += 3) {
        assert_true(lilt_gl_forget_context(f.scene, NULL));
        const uint64_t doomed = allocation_count() + nth;
        lilt_error error;
        allocation_fail_at(doomed);
        bool drawn = lilt_scene_render(f.scene, &f.frame, &error);
        reached = allocation_count() >= doomed;
        allocation_fail_at(0);
        if (!drawn) {
            assert_int_equal(error.code, LILT_ERROR_MEMORY);
            film_draw(&f, 0);
        }
        assert_int_equal(frame_difference(&f.frame, &steady.frame), 0);
    }
    film_close(&f);
    film_close(&steady);
}

typedef struct {
    context context;
    GLuint framebuffer, renderbuffer;
} host;

static void change_to_desktop_gl(context *c) {
    eglBindAPI(EGL_OPENGL_API);
    EGLContext desktop =
        eglCreateContext(c->own.display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT,
                         (const EGLint[]){EGL_CONTEXT_MAJOR_VERSION, 4, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE});
    assert_true(desktop && eglMakeCurrent(c->own.display, EGL_NO_SURFACE, EGL_NO_SURFACE, desktop));
    eglDestroyContext(c->own.display, c->own.context);
    c->own.context = desktop;
}

// With a blue framebuffer, and state that would spoil any drawing.
static host host_open(bool is_desktop) {
    host h = {0};
    lilt_error error;
    assert_no_error(context_open(&h.context, &(gl_window){0}, &error), &error);
    if (is_desktop) change_to_desktop_gl(&h.context);
    glGenFramebuffers(1, &h.framebuffer);
    glGenRenderbuffers(1, &h.renderbuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, h.renderbuffer);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, HOST_SIDE, HOST_SIDE);
    glBindFramebuffer(GL_FRAMEBUFFER, h.framebuffer);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, h.renderbuffer);
    glClearColor(0, 0, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glViewport(1, 2, 3, 4);
    glEnable(GL_CULL_FACE);
    glCullFace(GL_FRONT_AND_BACK);
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, 0, 1, 1);
    glColorMask(GL_FALSE, GL_TRUE, GL_FALSE, GL_TRUE);
    glBlendEquation(GL_MIN);
    glPixelStorei(GL_UNPACK_SKIP_ROWS, 5);
    glPixelStorei(GL_PACK_SKIP_PIXELS, 5);
    return h;
}

static void host_close(host *h) {
    context_leave(&h->context);
    context_close(&h->context);
}

static uint32_t host_pixel(int x, int y) {
    uint8_t c[4];
    glReadPixels(x, y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, c);
    return (uint32_t)c[3] << 24 | (uint32_t)c[0] << 16 | (uint32_t)c[1] << 8 | c[2];
}

static void assert_drawn_in_host(film *f, lilt_gl_target target) {
    lilt_error error;
    assert_no_error(lilt_gl_render(f->scene, &target, &f->frame, &error), &error);
    assert_null(f->frame.pixels);
    film own = gl_film(scene, (lilt_scene_desc){.presenter = LILT_PRESENTER_INLINE});
    film_draw(&own, f->frame.time);
    for (int i = 0; i < SIDE * SIDE; i++) {
        int x = i % SIDE, y = i / SIDE;
        uint32_t pixel = film_pixel(&own, x, y),
                 actual = host_pixel(target.x + x, target.y + (target.top_first ? y : SIDE - 1 - y));
        uint32_t over_blue = (pixel | 0xff000000) + 255 - (pixel >> 24);
        assert_in_range(pixel_difference(actual, target.over ? over_blue : pixel), 0, target.over);
    }
    assert_int_equal(host_pixel(target.x + SIDE, target.y), 0xff0000ff);
    film_close(&own);
}

static void assert_state_as_documented(const host *h) {
    static const GLint expected[][2] = {
        {GL_CURRENT_PROGRAM, 0},          {GL_VERTEX_ARRAY_BINDING, 0}, {GL_ARRAY_BUFFER_BINDING, 0},
        {GL_ACTIVE_TEXTURE, GL_TEXTURE0}, {GL_TEXTURE_BINDING_2D, 0},   {GL_TEXTURE_BINDING_2D_ARRAY, 0},
        {GL_UNPACK_ALIGNMENT, 4},         {GL_UNPACK_ROW_LENGTH, 0},    {GL_PACK_ROW_LENGTH, 0},
        {GL_BLEND_DST_RGB, GL_ZERO},      {GL_BLEND, GL_FALSE},         {GL_SCISSOR_TEST, GL_FALSE},
        {GL_CULL_FACE, GL_FALSE},         {GL_DITHER, GL_TRUE},         {GL_CULL_FACE_MODE, GL_FRONT_AND_BACK}};
    GLint actual[4];
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        glGetIntegerv((GLenum)expected[i][0], actual);
        assert_int_equal(actual[0], expected[i][1]);
    }
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, actual);
    assert_int_equal(actual[0], h->framebuffer);
    glGetIntegerv(GL_VIEWPORT, actual);
    assert_memory_equal(actual, ((GLint[]){1, 2, 3, 4}), sizeof actual);
    assert_int_equal(glGetError(), GL_NO_ERROR);
}

static void a_host_gets_the_frame_in_its_framebuffer_and_after_losing_its_context(void **state) {
    (void)state;
    host h = host_open(false);
    film f = film_open(scene, in_host);
    assert_drawn_in_host(&f, (lilt_gl_target){.framebuffer = h.framebuffer, .x = 5, .y = 9});
    assert_state_as_documented(&h);
    for (int loss = 0; loss < 2; loss++) {
        host_close(&h);
        assert_true(lilt_gl_forget_context(f.scene, NULL));
        h = host_open(loss == 1);
        assert_drawn_in_host(&f, (lilt_gl_target){.framebuffer = h.framebuffer, .top_first = loss, .over = !loss});
    }
    // The host's context goes on, so Lilt's objects must not.
    film_close(&f);
    for (GLuint name = 1; name < 100; name++) assert_false(glIsTexture(name) || glIsProgram(name) || glIsBuffer(name));
    assert_state_as_documented(&h);
    host_close(&h);
}

static void assert_error(bool succeeded, const lilt_error *error, const char *words) {
    assert_false(succeeded);
    assert_int_equal(error->code, LILT_ERROR_INVALID);
    assert_non_null(strstr(error->message, words));
}

static void wrong_uses_are_refused(void **state) {
    (void)state;
    lilt_error error;
    lilt_frame frame;
    lilt_scene_desc desc = {.width = 8, .height = 8, .backend = LILT_BACKEND_HOST_GL};
    assert_error(lilt_scene_create(&desc, &error), &error, "inline");
    desc.presenter = LILT_PRESENTER_INLINE;
    assert_error(lilt_scene_create(&desc, &error), &error, "no GL context is current");

    host h = host_open(false);
    film orphan = film_open(scene, in_host);
    assert_error(lilt_gl_render(orphan.scene, &(lilt_gl_target){.framebuffer = 99}, &frame, &error), &error,
                 "99 is not complete");
    assert_error(lilt_gl_render(orphan.scene, &(lilt_gl_target){.y = INT32_MAX}, &frame, &error), &error, "x and y");
    film_draw(&orphan, 0);
    host_close(&h);
    assert_error(lilt_gl_render(orphan.scene, NULL, &frame, &error), &error, "no GL context is current");
    film_close(&orphan);

    stage cpu = stage_open((lilt_scene_desc){0}), gl = stage_open((lilt_scene_desc){.backend = LILT_BACKEND_GL});
    assert_error(lilt_gl_render(cpu.scene, NULL, &frame, &error), &error, "CPU");
    assert_error(lilt_gl_render(gl.scene, &(lilt_gl_target){0}, &frame, &error), &error, "LILT_BACKEND_HOST_GL");
    stage_close(&cpu);
    stage_close(&gl);
}

static void a_software_gl_is_refused_where_hardware_is_needed(void **state) {
    (void)state;
    gl_backend *any = gl_backend_create(&(gl_desc){0}, NULL);
    gl_backend *real = gl_backend_create(&(gl_desc){.needs_hardware = true}, NULL);
    assert_int_equal(real == NULL, any->info->is_software);
    assert_true(any->info->is_software || !strstr(any->info->device, "llvmpipe"));
    any->base.destroy(&any->base);
    if (real) real->base.destroy(&real->base);
}

static void the_program_names_the_device_or_says_that_there_is_none(void **state) {
    (void)state;
    scratch_write_json("in.json", scene);
    assert_shell(0, "\"device\":\"", "lilt bench in.json --backend gl --frames 2 --save-last last.png");
    assert_shell(1, "no OpenGL ES 3 is available",
                 "__EGL_VENDOR_LIBRARY_DIRS=. lilt render in.json -o a.png --backend gl");
    assert_shell(1, "", "LD_DEBUG=files lilt render in.json -o b.png 2>&1 | grep -E 'libEGL|libGL'");
    assert_files("b.png in.json last.png ");
}

static void the_shaders_are_valid_glsl_es(void **state) {
    (void)state;
    // The reference compiler does not know blend_fetch.frag's extension. All else in that is in blend_copy.frag too.
    static const char *const programs[][2] = {{"shape", "shape"},  {"shape", "blend_copy"}, {"edges", "edges"},
                                              {"filter", "pixel"}, {"filter", "line"},      {"show", "show"}};
    for (size_t i = 0; i < COUNT_OF(programs); i++)
        assert_shell(0, "", "cd '" BUILD_FOLDER "/src/gl' && glslangValidator -l %s.vert %s.frag", programs[i][0],
                     programs[i][1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_picture_comes_back_after_each_lost_context),
        cmocka_unit_test(a_frame_recovers_from_any_failed_allocation),
        cmocka_unit_test(a_host_gets_the_frame_in_its_framebuffer_and_after_losing_its_context),
        cmocka_unit_test(wrong_uses_are_refused),
        cmocka_unit_test(a_software_gl_is_refused_where_hardware_is_needed),
        scratch_test(the_program_names_the_device_or_says_that_there_is_none),
        cmocka_unit_test(the_shaders_are_valid_glsl_es),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
