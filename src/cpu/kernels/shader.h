// Every brush but a plain one: a run's source pixels are made, and then blended in.
#pragma once

#include "cpu/kernels/blend.h"
#include "cpu/kernels/cubic.h"
#include "cpu/kernels/gradient.h"

typedef struct {
    words color;             // if there is no paint
    const draw_paint *paint; // or NULL
    mapping to_paint;
    texture image;
    surface target;
    lilt_blend mode;
    float alpha;
    bool opaque;          // every source pixel is
    bool skips_unpainted; // there is no coverage where the source is transparent
    bool unscaled;        // the image lands on whole pixels, so a row of them is a row of its texels
} shader;

// `image` holds the texels of an image paint.
INLINE void shader_set_paint(shader *s, const draw_paint *paint, texture image) {
    const float far = 0x1p20f;
    const mapping m = to_mapping(paint->to_paint);
    bool whole = fabsf(m.e) < far && fabsf(m.f) < far && m.e == (float)(int)m.e && m.f == (float)(int)m.f;
    s->paint = paint;
    s->to_paint = m;
    s->image = image;
    s->unscaled =
        image.pixels && whole && m.a == 1 && m.b == 0 && m.c == 0 && m.d == 1 && paint->sampling != DRAW_CUBIC;
}

static void shader_init(shader *s, const surface *target, const draw_item *item) {
    const draw_paint *paint = item->paint;
    *s = (shader){
        .color = all_words(item->color), .target = *target, .mode = item->blend, .alpha = item->alpha, .opaque = true};
    if (paint && paint->type == LILT_PAINT_IMAGE) {
        const draw_image *i = paint->image;
        shader_set_paint(s, paint, (texture){i->pixels, i->width, i->height, i->width, paint->spread, paint->spread_y});
        s->opaque = i->opaque && paint->spread != LILT_SPREAD_DECAL && paint->spread_y != LILT_SPREAD_DECAL;
    } else if (paint) {
        shader_set_paint(s, paint, (texture){0});
        s->opaque = paint->ramp->opaque && !gradient_has_gaps(paint);
    }
}

// The run's pixels where they already lie in memory; or none, unless it falls within an unscaled image.
INLINE vectors texels_in_place(const shader *s, run r) {
    if (!s->unscaled) return (vectors){0};
    const texture *image = &s->image;
    int x = r.x + (int)s->to_paint.e, y = r.y + (int)s->to_paint.f;
    pixel_rect wanted = {x, y, x + (r.down ? 1 : r.count) * LANES, y + (r.down ? r.count : 1)};
    if (!pixel_rect_contains((pixel_rect){0, 0, image->width, image->height}, wanted)) return (vectors){0};
    return (vectors){image->pixels + (ptrdiff_t)y * image->stride + x, r.down ? image->stride : LANES};
}

INLINE int wrap_int(int x, int period) {
    return x % period + (x % period < 0 ? period : 0);
}

// Copies one period of a row of an unscaled, repeating image, and then doubles what it has.
static void repeat_row(const shader *s, run r, uint32_t *out) {
    const texture *image = &s->image;
    const int x = wrap_int(r.x + (int)s->to_paint.e, image->width), length = r.count * LANES;
    const uint32_t *row = image->pixels + (ptrdiff_t)wrap_int(r.y + (int)s->to_paint.f, image->height) * image->stride;
    int to_end = min_int(image->width - x, length), done = min_int(image->width, length);
    memcpy(out, row + x, (size_t)to_end * sizeof *out);
    memcpy(out + to_end, row, (size_t)(done - to_end) * sizeof *out);
    for (; done < length; done *= 2) memcpy(out + done, out, (size_t)min_int(done, length - done) * sizeof *out);
}

static void shade_run(const shader *s, run r, destination out) {
    const texture *image = &s->image;
    if (s->unscaled && !r.down && image->spread_x == LILT_SPREAD_REPEAT && image->spread_y == LILT_SPREAD_REPEAT) {
        repeat_row(s, r, out.first);
        return;
    }
    for (int done = 0; done < r.count; done += LONGEST_RUN, out.first += LONGEST_RUN * out.step) {
        run part = part_of_run(r, done);
        if (!image->pixels) {
            shade_gradient(s->paint, &s->to_paint, part, out);
        } else if (s->paint->sampling == DRAW_CUBIC) {
            sample_cubic(image, &s->to_paint, part, out);
        } else if (s->paint->sampling == DRAW_NEAREST || s->unscaled) {
            sample_nearest(image, &s->to_paint, part, out);
        } else {
            sample_bilinear(image, &s->to_paint, part, out);
        }
    }
}

// Whether blending would leave just the source. A weight a little under full already rounds to that.
INLINE bool replaces_backdrop(const shader *s, weights coverage) {
    enum { AS_GOOD_AS_FULL = FULL_WEIGHT - 32 };
    return s->opaque && s->mode == LILT_BLEND_SRC_OVER && s->alpha >= 1 &&
           !any_lane((ints)((words)coverage >> 16) < AS_GOOD_AS_FULL);
}

// Each vector has its own coverage if `varies`, and otherwise all have the first.
static void paint_run(const shader *s, run r, const weights *coverage, bool varies) {
    if (r.count < 1) return;
    const destination target = {surface_at(&s->target, r.x, r.y), r.down ? s->target.stride : LANES};
    blend_job job = {.pixels = target.first,
                     .step = target.step,
                     .count = r.count,
                     .source = s->paint ? texels_in_place(s, r) : vectors_of(&s->color, false),
                     .coverage = vectors_of(coverage, varies),
                     .alpha = all_weights(s->alpha),
                     .opaque = s->opaque,
                     .skips_unpainted = s->skips_unpainted};
    if (!varies && replaces_backdrop(s, *coverage)) {
        if (!job.source.first) shade_run(s, r, target);
        for (int i = 0; job.source.first && i < r.count; i++) put_vector(target, i, vector_at(job.source, i));
    } else if (job.source.first) {
        blend_vectors(s->mode, &job);
    } else {
        words source[LONGEST_RUN];
        job.source = vectors_of(source, true);
        for (int done = 0; done < r.count; done += LONGEST_RUN) {
            run part = part_of_run(r, done);
            shade_run(s, part, (destination){(uint32_t *)source, LANES});
            job.pixels = target.first + done * target.step;
            job.coverage = vectors_of(varies ? coverage + done : coverage, varies);
            job.count = part.count;
            blend_vectors(s->mode, &job);
        }
    }
}
