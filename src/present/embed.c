// The surface of an embedded scene. The back end's framebuffer always holds the whole picture, so a host's buffer is
// brought up to date by copying the damage of the frames that it has missed, and is touched at no other time.
#include <string.h>

#include <lilt/limits.h>

#include "model/scene.h"
#include "present/frame.h"
#include "present/presenter.h"
#include "render/damage.h"
#include "surface/pacer.h"

enum { OLDEST_AGE = 8 }; // an older buffer is written whole

typedef struct {
    surface base;
    lilt_embed_desc desc;
    pacer pacer;
    lilt_frame picture;                // the last that was drawn
    damage_region undelivered;         // drawn since the last frame that went into a buffer
    damage_region history[OLDEST_AGE]; // of the frames that did, as a ring
    uint64_t delivered;                // such frames, since the buffers last changed shape
    lilt_buffer shape;
    lilt_pixel_rect damage[DAMAGE_MAX_RECTS], written[DAMAGE_MAX_RECTS];
} embedding;

static bool check_buffer(lilt_buffer *b, lilt_error *error) {
    if (!b->pixels) return error_fail(error, LILT_ERROR_INVALID, "the buffer has no pixels");
    if (b->width <= 0 || b->height <= 0)
        return error_fail(error, LILT_ERROR_INVALID, "a buffer's width and height must be above 0");
    if (max_int(b->width, b->height) > LILT_MAX_SURFACE_SIDE)
        return error_fail(error, LILT_ERROR_LIMIT, "a buffer's side is past the limit of %d", LILT_MAX_SURFACE_SIDE);
    if ((unsigned)b->format > LILT_BUFFER_RGBA)
        return error_fail(error, LILT_ERROR_INVALID, "%d is not a buffer format", (int)b->format);
    ptrdiff_t row = b->width * (ptrdiff_t)sizeof(uint32_t);
    if (b->stride == 0) b->stride = row;
    return b->stride >= row || b->stride <= -row ||
           error_fail(error, LILT_ERROR_INVALID, "a stride of %td bytes is less than a row of %td", b->stride, row);
}

static void take_picture(embedding *e, const lilt_frame *frame) {
    if (frame->width != e->picture.width || frame->height != e->picture.height) e->delivered = 0;
    e->picture = *frame;
    for (const lilt_pixel_rect *r = frame->damage; r < frame->damage + frame->damage_count; r++)
        damage_claim(&e->undelivered, (pixel_rect){r->x, r->y, r->x + r->width, r->y + r->height});
}

static void write_part(const lilt_frame *picture, pixel_rect part, const lilt_buffer *buffer) {
    pixel_rect drawn = pixel_rect_intersect(part, (pixel_rect){0, 0, picture->width, picture->height});
    if (!pixel_rect_is_empty(drawn)) frame_copy_part(picture, drawn, buffer);
    for (int32_t y = part.top; y < part.bottom; y++) {
        int32_t left = y < drawn.bottom ? max_int(drawn.right, part.left) : part.left;
        memset(buffer_pixel(buffer, left, y), 0, (size_t)(part.right - left) * sizeof(uint32_t));
    }
}

static size_t list_rects(const damage_region *region, lilt_pixel_rect *list) {
    for (size_t i = 0; i < region->count; i++) {
        pixel_rect r = region->rects[i];
        list[i] = (lilt_pixel_rect){r.left, r.top, r.right - r.left, r.bottom - r.top};
    }
    return region->count;
}

static bool same_shape(const lilt_buffer *a, const lilt_buffer *b) {
    return a->width == b->width && a->height == b->height && a->format == b->format &&
           a->unpremultiplied == b->unpremultiplied;
}

static lilt_embed_frame deliver(embedding *e, const lilt_buffer *buffer) {
    if (!same_shape(buffer, &e->shape)) e->delivered = 0;
    e->shape = *buffer;
    e->undelivered.surface = (pixel_rect){0, 0, buffer->width, buffer->height};
    if (e->delivered == 0) damage_claim_everything(&e->undelivered);
    damage_region *newest = &e->history[e->delivered % OLDEST_AGE], lacking = *newest = e->undelivered;
    damage_clear(&e->undelivered);

    if (buffer->age == 0 || buffer->age > OLDEST_AGE || buffer->age > e->delivered) damage_claim_everything(&lacking);
    for (uint32_t back = 1; !lacking.everything && back < buffer->age; back++) {
        const damage_region *missed = &e->history[(e->delivered - back) % OLDEST_AGE];
        for (size_t i = 0; i < missed->count; i++) damage_claim(&lacking, missed->rects[i]);
    }
    for (size_t i = 0; i < lacking.count; i++) write_part(&e->picture, lacking.rects[i], buffer);
    e->delivered++;
    return (lilt_embed_frame){e->picture.time, e->damage, list_rects(newest, e->damage), e->written,
                              list_rects(&lacking, e->written)};
}

// Frames that Lilt paces.

static bool has_news(const embedding *e) {
    return e->delivered == 0 || e->undelivered.count > 0;
}

static double next_frame(surface *self, double now, double change) {
    embedding *e = (embedding *)self;
    return e->desc.acquire ? pacer_next(&e->pacer, has_news(e) ? now : change) : INFINITY;
}

static bool present(surface *self, const lilt_frame *frame, lilt_error *error) {
    embedding *e = (embedding *)self;
    pacer_use_slot(&e->pacer, frame->time);
    take_picture(e, frame);
    lilt_buffer lent = {0};
    if (!has_news(e) || !e->desc.acquire(&lent, e->desc.user)) return true;
    lilt_buffer buffer = lent;
    bool is_valid = check_buffer(&buffer, error);
    lilt_embed_frame result = is_valid ? deliver(e, &buffer) : (lilt_embed_frame){0};
    e->desc.release(&lent, is_valid ? &result : NULL, e->desc.user);
    return is_valid;
}

static void destroy(surface *self) {
    free(self);
}

bool lilt_embed_start(lilt_scene *scene, const lilt_embed_desc *desc, lilt_error *error) {
    lilt_embed_desc given = desc ? *desc : (lilt_embed_desc){0};
    if (!given.acquire != !given.release)
        return error_fail(error, LILT_ERROR_INVALID, "%s: give both `acquire` and `release`, or neither", __func__);
    double period;
    if (!scene_prepare_surface(scene, __func__, given.rate, &period, error)) return false;
    embedding *e = calloc(1, sizeof *e);
    if (!e) return error_no_memory(error);
    e->base = (surface){-1, !scene->desc.clock, NULL, next_frame, present, destroy};
    e->desc = given;
    e->pacer = pacer_of_period(period);
    scene_show_on(scene, &e->base, period);
    return true;
}

void lilt_embed_stop(lilt_scene *scene) {
    lilt_scene_stop_stream(scene);
}

// Frames that the host asks for.

static bool may_call(const lilt_scene *scene, const char *call, lilt_error *error) {
    return (scene && scene->desc.presenter == LILT_PRESENTER_THREAD) || scene_enter_at_rest(scene, call, error);
}

static embedding *find_embedding(const painter *p) {
    embedding *e = p->surface && p->surface->present == present ? (embedding *)p->surface : NULL;
    return e && !e->desc.acquire ? e : NULL;
}

typedef struct {
    lilt_buffer buffer;
    double time;
    lilt_embed_frame result;
} request;

// While the scene is being sent afresh, as when a recording starts, the last picture stands.
static bool draw(painter *p, void *argument, lilt_error *error) {
    request *r = argument;
    embedding *e = find_embedding(p);
    if (!e) return error_fail(error, LILT_ERROR_INVALID, "call lilt_embed_start first, with no `acquire`");
    if (p->applied == 0) return error_fail(error, LILT_ERROR_INVALID, "the scene has not been committed yet");
    if (p->has_scene || !e->picture.pixels) {
        lilt_frame frame;
        e->picture.pixels = NULL;
        painter_note_shown(p);
        if (!painter_draw(p, r->time, &frame, error)) return false;
        take_picture(e, &frame);
        p->surface_is_blank = false;
    }
    r->result = deliver(e, &r->buffer);
    return true;
}

bool lilt_embed_draw(lilt_scene *scene, const lilt_buffer *buffer, double time, lilt_embed_frame *frame,
                     lilt_error *error) {
    if (!may_call(scene, __func__, error)) return false;
    if (!isfinite(time)) return error_fail(error, LILT_ERROR_INVALID, "%s: the time must be finite", __func__);
    request r = {.buffer = buffer ? *buffer : (lilt_buffer){0}, .time = time};
    if (!check_buffer(&r.buffer, error) || !scene_run_job(scene, draw, &r, error)) return false;
    if (frame) *frame = r.result;
    return true;
}

static bool find_next_change(painter *p, void *time, lilt_error *error) {
    (void)error;
    *(double *)time = p->has_scene && p->surface_is_blank ? lilt_clock_now(p->clock) : painter_next_change(p);
    return true;
}

double lilt_embed_next_change(lilt_scene *scene) {
    double time = INFINITY;
    if (may_call(scene, __func__, NULL)) scene_run_job(scene, find_next_change, &time, NULL);
    return time;
}
