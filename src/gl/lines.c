// Blurs, erosion and dilation, as chains of passes along rows and along columns. A blur follows the CPU's plan, so a
// wide one is made on samples that lie apart and then enlarged; a wide erosion takes growing strides. The samples are
// fixed to the layer's own pixels, so it does not matter which of those are wanted.
#include "cpu/blur_plan.h"
#include "gl/filters.h"
#include "gl/shape.h"

enum { MOST_MORPH_TAPS = 8, MOST_LINES = 16 }; // six passes of erosion each way reach across any sheet

// Pixel i of the result is made from the input's pixels i scale + tap stride, for each tap from `first` to `last`.
typedef struct {
    int kind;
    bool down;
    int scale, stride, first, last;
    float sigma;
} line;

typedef struct {
    line lines[MOST_LINES];
    int count;
    int shrink[2]; // across and down
} chain;

static bool is_shrunken(const chain *c) {
    return c->shrink[0] * c->shrink[1] > 1;
}

static void add_blur(chain *c, bool down, float sigma) {
    const float faintest = 0.05f; // gives the neighbours no weight at all
    if (!(sigma > faintest)) return;
    sigma = min_float(sigma, LARGEST_BLUR_SIGMA);
    blur_plan plan;
    blur_plan_init(&plan, sigma);
    const int apart = c->shrink[down] = plan.spacing;
    if (apart > 1) c->lines[c->count++] = (line){LINE_TENT, down, apart, 1, 1 - apart, apart - 1, (float)apart};
    const int kind = sigma < SMALLEST_AVERAGED_SIGMA ? LINE_GAUSSIAN : LINE_SPLINE;
    c->lines[c->count++] = (line){kind, down, 1, 1, -plan.reach, plan.reach, plan.sigma};
}

// After each pass a pixel stands for a window of `reach` each way, and such windows may be laid side by side.
static void add_morph(chain *c, bool down, int kind, float radius, int longest) {
    const int whole = (int)clamp_float(radius, 0, (float)min_int(longest, UINT16_MAX));
    for (int reach = 0; reach < whole;) {
        int stride = min_int(2 * reach + 1, whole - reach), taps = min_int((whole - reach) / stride, MOST_MORPH_TAPS);
        c->lines[c->count++] = (line){kind, down, 1, stride, -taps, taps, 1};
        reach += taps * stride;
    }
}

static pixel_rect with_span(pixel_rect r, bool down, int low, int high) {
    return down ? (pixel_rect){r.left, low, r.right, high} : (pixel_rect){low, r.top, high, r.bottom};
}

static pixel_rect line_needs(const line *l, pixel_rect r) {
    int low = l->down ? r.top : r.left, high = l->down ? r.bottom : r.right;
    return with_span(r, l->down, low * l->scale + l->first * l->stride,
                     (high - 1) * l->scale + l->last * l->stride + 1);
}

static pixel_rect line_paints(const line *l, pixel_rect r) {
    if (l->kind == LINE_LEAST || pixel_rect_is_empty(r)) return r;
    int low = l->down ? r.top : r.left, high = l->down ? r.bottom : r.right;
    return with_span(r, l->down, ceil_int((double)(low - l->last * l->stride) / l->scale),
                     floor_int((double)(high - 1 - l->first * l->stride) / l->scale) + 1);
}

// As on the CPU, a blur is rounded only at its end, so that the faintest pixels agree: a colour matrix can make them
// opaque.
static patch run_line(studio *s, const line *l, bool is_last, const patch *input, pixel_rect wanted,
                      const sheet *reader) {
    pixel_rect steps = l->down ? (pixel_rect){1, l->scale, 0, l->stride} : (pixel_rect){l->scale, 1, l->stride, 0};
    filter_pass f = {.program = PROGRAM_LINE,
                     .code = l->kind,
                     .source = input,
                     .numbers = {record_of_pixels(steps), {{(float)l->first, (float)l->last, 1 / l->sigma, 0}}},
                     .is_fine = !is_last && l->kind < LINE_LEAST};
    return filter_pass_run(s, &f, pixel_rect_intersect(wanted, line_paints(l, input->bounds)), reader);
}

static patch run_chain(studio *s, const chain *c, const patch *input, pixel_rect area, const sheet *reader) {
    pixel_rect wanted[MOST_LINES];
    for (int i = c->count; i-- > 0; area = line_needs(&c->lines[i], area)) wanted[i] = area;
    patch result = {0};
    for (int i = 0; i < c->count; i++) {
        bool is_last = i == c->count - 1 && !is_shrunken(c);
        patch next = run_line(s, &c->lines[i], is_last, i ? &result : input, wanted[i], is_last ? reader : NULL);
        atlas_release(&result);
        result = next;
    }
    return result;
}

static patch run_shrunken(studio *s, const chain *c, const patch *input, pixel_rect area, const sheet *reader) {
    // The centre of a cell is that of the first of its pixels.
    const double across = 1.0 / c->shrink[0], down = 1.0 / c->shrink[1];
    matrix to_cells = {across, 0, 0, down, (1 - across) / 2, (1 - down) / 2};
    pixel_rect cells = pixel_rect_grow(rect_pixels(matrix_apply_rect(to_cells, rect_of_pixels(area))), 1, 1);
    patch small = run_chain(s, c, input, cells, NULL);
    if (!small.sheet) return small;
    patch result = studio_borrow(s, ATLAS_OFFSCREENS, area, (apart_from){{reader, small.sheet}});
    canvas whole = canvas_on(s, &result);
    brush b = brush_of_patch(&small, to_cells, LILT_SPREAD_DECAL, 1, LILT_BLEND_SRC_OVER);
    draw_shape(&whole, NULL, &b);
    atlas_release(&small);
    return result;
}

patch filter_along_lines(studio *s, const filter_step *step, const patch *input, pixel_rect area, const sheet *reader) {
    chain c = {.shrink = {1, 1}};
    if (step->kind == FILTER_BLUR) {
        add_blur(&c, true, step->y);
        add_blur(&c, false, step->x);
    } else {
        // Reaching further than across everything changes nothing more.
        pixel_rect all = pixel_rect_union(area, input->bounds);
        int kind = step->kind == FILTER_ERODE ? LINE_LEAST : LINE_MOST;
        add_morph(&c, false, kind, step->x, all.right - all.left);
        add_morph(&c, true, kind, step->y, all.bottom - all.top);
    }
    if (!c.count) c.lines[c.count++] = (line){LINE_TENT, false, 1, 1, 0, 0, 1};
    return (is_shrunken(&c) ? run_shrunken : run_chain)(s, &c, input, area, reader);
}
