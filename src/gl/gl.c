// The back end's calls. Each enters the context, works, and leaves. Whatever goes wrong in between, the cure is the
// same: drop every GL object and ask for a frame that repaints everything, from which they are all made again.
#include "gl/gl.h"

#include <unistd.h>

#include "cpu/cpu.h"
#include "gl/context.h"
#include "gl/state.h"
#include "gl/walk.h"

typedef struct {
    gl_backend outside;
    gl_desc desc;
    context context;
    bool has_context, is_lost;
    host_state saved;
    studio studio;
    sheet frame;
    uint32_t background; // the frame's
    uint32_t *pixels;    // the frame as it was last read
    pixel_rect unread;   // what has been drawn since
} device;

static void drop_objects(device *d) {
    studio_finish(&d->studio);
    sheet_finish(&d->studio.gpu, &d->frame);
    d->outside.base.has_lost_pixels = true;
}

// A context of its own takes its objects with it.
static void close_context(device *d) {
    gpu *g = &d->studio.gpu;
    g->abandoned = true;
    drop_objects(d);
    context_close(&d->context);
    d->has_context = d->is_lost = g->abandoned = false;
}

static void forget_context(gl_backend *self) {
    device *d = (device *)self;
    d->studio.gpu.info.lost_contexts += d->has_context;
    close_context(d);
}

static void set_window(gl_backend *self, gl_window window) {
    device *d = (device *)self;
    if (window.connection || d->desc.window.connection) close_context(d);
    d->desc.window = window;
}

static bool report_loss(device *d, lilt_error *error) {
    forget_context(&d->outside);
    return error_fail(error, LILT_ERROR_SYSTEM, "the GL context was lost");
}

static bool is_fast_enough(const device *d, lilt_error *error) {
    const lilt_gl_info *info = d->outside.info;
    return !(d->desc.needs_hardware && info->is_software) ||
           error_fail(error, LILT_ERROR_UNSUPPORTED, "the GL device, %s, is not a GPU", info->device);
}

static bool open_context(device *d, lilt_error *error) {
    gpu *g = &d->studio.gpu;
    if (d->desc.in_hosts_context) return d->has_context = context_has_libraries(error) && state_examine(g, error);
    if (context_open(&d->context, &d->desc.window, error)) {
        d->has_context = state_examine(g, error) && is_fast_enough(d, error);
        context_leave(&d->context);
    }
    if (!d->has_context) context_close(&d->context);
    return d->has_context;
}

static bool enter(device *d, lilt_error *error) {
    if (!d->has_context && !open_context(d, error)) return false;
    if (d->desc.in_hosts_context && !state_has_context(error)) return false;
    if (!d->desc.in_hosts_context && !context_enter(&d->context)) return report_loss(d, error);
    d->saved = state_take_over();
    return true;
}

static bool leave(device *d, lilt_error *error) {
    gpu *g = &d->studio.gpu;
    GLenum code = state_take_error();
    d->is_lost |= code == GL_CONTEXT_LOST || context_was_reset(&d->context);
    if (code == GL_OUT_OF_MEMORY) {
        // It is the cause of any failure that followed.
        g->failed = false;
        error_set(gpu_failure(g), LILT_ERROR_MEMORY, "the GPU is out of memory");
    } else if (code != GL_NO_ERROR) {
        error_set(gpu_failure(g), LILT_ERROR_SYSTEM, "GL reports error 0x%04x", code);
    }
    const bool failed = g->failed;
    g->failed = false;
    if (failed && !d->is_lost) drop_objects(d);
    state_hand_back(&d->saved);
    if (!d->desc.in_hosts_context) context_leave(&d->context);
    if (d->is_lost) return report_loss(d, error);
    if (failed && error) *error = g->failure;
    return !failed;
}

static bool resize_frame(device *d, int width, int height) {
    if (d->frame.width == width && d->frame.height == height) return true;
    free(d->pixels);
    d->pixels = NULL;
    d->unread = (pixel_rect){0, 0, width, height};
    sheet_finish(&d->studio.gpu, &d->frame);
    return sheet_init(&d->studio.gpu, &d->frame, FORMAT_PIXELS, width, height);
}

static void repaint(device *d, const draw_frame *frame) {
    studio *s = &d->studio;
    studio_begin_frame(s, frame->width, frame->height);
    for (size_t i = 0; i < frame->damage_count; i++) {
        pixel_rect area = pixel_rect_intersect(frame->damage[i], (pixel_rect){0, 0, frame->width, frame->height});
        patch target = {.sheet = &d->frame, .bounds = area, .round = s->schedule.base + START_FRAME};
        schedule_clear(&s->schedule, &target, START_FRAME, area, frame->background);
        canvas_draw_items(&(canvas){s, &target, START_FRAME, area}, frame->items, frame->item_count);
        d->unread = pixel_rect_union(d->unread, area);
    }
    studio_end_frame(s);
}

static bool gl_draw(backend *self, const draw_frame *frame, lilt_error *error) {
    device *d = (device *)self;
    if (!enter(d, error)) return false;
    self->has_lost_pixels = false;
    d->background = frame->background;
    if (resize_frame(d, frame->width, frame->height)) repaint(d, frame);
    return leave(d, error);
}

static bool has_frame(const device *d, lilt_error *error) {
    return d->frame.texture || error_fail(error, LILT_ERROR_INVALID, "no frame has been drawn yet");
}

static bool gl_read(backend *self, draw_pixels *result, lilt_error *error) {
    device *d = (device *)self;
    if (!has_frame(d, error)) return false;
    if (!d->pixels) d->pixels = malloc(sheet_bytes(FORMAT_PIXELS, d->frame.width, d->frame.height));
    if (!d->pixels) return error_no_memory(error);
    if (!pixel_rect_is_empty(d->unread)) {
        if (!enter(d, error)) return false;
        sheet_read(&d->studio.gpu, &d->frame, d->unread, d->pixels);
        if (!leave(d, error)) return false;
        d->unread = (pixel_rect){0};
    }
    *result = (draw_pixels){d->pixels, (size_t)d->frame.width * sizeof *d->pixels};
    return true;
}

static void show_in_target(device *d, const lilt_gl_target *target) {
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        error_set(gpu_failure(&d->studio.gpu), LILT_ERROR_INVALID, "framebuffer %u is not complete",
                  target->framebuffer);
        return;
    }
    glViewport(target->x, target->y, d->frame.width, d->frame.height);
    const int first_row = target->top_first ? 0 : d->frame.height;
    const pixel_rect placement = {0, first_row, d->frame.width, d->frame.height - first_row};
    schedule_show(&d->studio.schedule, &d->frame, placement, target->over);
}

static void clear_over_white(uint32_t color) {
    const record c = record_of_color(color);
    const float missing = 1 - c.of[3];
    glClearBufferfv(GL_COLOR, 0, (const GLfloat[]){c.of[0] + missing, c.of[1] + missing, c.of[2] + missing, 1});
}

// The frame lies over white. A window that is being resized may be larger, and has the background in the rest.
static bool swap_into_window(device *d, const lilt_pixel_rect *damage, size_t count) {
    const int bottom = d->context.height - d->frame.height;
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    clear_over_white(d->background);
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, bottom, d->frame.width, d->frame.height);
    clear_over_white(0);
    glDisable(GL_SCISSOR_TEST);
    show_in_target(d, &(lilt_gl_target){.y = bottom, .over = true});
    if (context_swap(&d->context, damage, count)) return true;
    EGLint code = eglGetError();
    d->is_lost = code == EGL_CONTEXT_LOST;
    return error_fail(gpu_failure(&d->studio.gpu), LILT_ERROR_SYSTEM,
                      "cannot show the frame in the window: EGL error 0x%04x", code);
}

// A driver may give the back buffer the window's new size only after a swap, and no other frame may be coming.
static bool gl_show_in_window(gl_backend *self, const lilt_pixel_rect *damage, size_t count, lilt_error *error) {
    device *d = (device *)self;
    if (!has_frame(d, error) || !enter(d, error)) return false;
    context *c = &d->context;
    bool was_resized = context_follow_size(c);
    bool fits = !was_resized && c->width == d->frame.width && c->height == d->frame.height;
    if (swap_into_window(d, damage, fits ? count : 0) && (context_follow_size(c) || was_resized))
        swap_into_window(d, NULL, 0);
    return leave(d, error);
}

static bool gl_show(gl_backend *self, const lilt_gl_target *target, lilt_error *error) {
    device *d = (device *)self;
    if (!has_frame(d, error) || !enter(d, error)) return false;
    show_in_target(d, target);
    return leave(d, error);
}

static bool gl_wait(gl_backend *self, lilt_error *error) {
    if (!enter((device *)self, error)) return false;
    glFinish();
    return leave((device *)self, error);
}

static bool gl_holds_layer(backend *self, uint64_t key) {
    return atlas_find(&((device *)self)->studio.atlases[ATLAS_LAYERS], key);
}

static void gl_forget_layer(backend *self, uint64_t key) {
    atlas_forget(&((device *)self)->studio.atlases[ATLAS_LAYERS], key);
}

// A glyph is covered once, and reading that back from the GPU would stall it.
static bool gl_cover(backend *self, const outline *shape, matrix transform, int32_t width, int32_t height,
                     uint8_t *coverage) {
    backend *cpu = ((device *)self)->studio.cpu;
    return cpu->cover(cpu, shape, transform, width, height, coverage);
}

static void gl_destroy(backend *self) {
    device *d = (device *)self;
    if (d->desc.in_hosts_context && d->has_context && state_has_context(NULL)) drop_objects(d);
    close_context(d);
    if (d->studio.cpu) d->studio.cpu->destroy(d->studio.cpu);
    free(d->pixels);
    free(d);
}

gl_backend *gl_backend_create(const gl_desc *desc, lilt_error *error) {
    const bool needs_hardware = desc->needs_hardware && !state_is_asked("trusted");
    // Loading a software GL, only to refuse it, takes many frames' time.
    if (needs_hardware && access("/dev/dri", F_OK) != 0) {
        error_set(error, LILT_ERROR_UNSUPPORTED, "this machine has no GPU");
        return NULL;
    }
    device *d = calloc(1, sizeof *d);
    if (!d) {
        (void)error_no_memory(error);
        return NULL;
    }
    d->desc = *desc;
    d->desc.needs_hardware = needs_hardware;
    d->outside = (gl_backend){.base = {.destroy = gl_destroy,
                                       .draw = gl_draw,
                                       .read = gl_read,
                                       .holds_layer = gl_holds_layer,
                                       .forget_layer = gl_forget_layer,
                                       .cover = gl_cover},
                              .show = gl_show,
                              .show_in_window = gl_show_in_window,
                              .wait = gl_wait,
                              .forget_context = forget_context,
                              .set_window = set_window,
                              .info = &d->studio.gpu.info};
    studio_init(&d->studio, cpu_backend_create(&(backend_desc){.threads = 1}, error), desc->kept_bytes);
    if (d->studio.cpu && open_context(d, error)) return &d->outside;
    gl_destroy(&d->outside.base);
    return NULL;
}
