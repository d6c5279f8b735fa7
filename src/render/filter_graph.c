#include "render/filter_graph.h"

#include <lilt/limits.h>

#include "base/color.h"
#include "render/filter_list.h"

// Two inputs, each taken as alpha or changed to another space, and a drop shadow's four.
enum { MOST_STEPS_PER_FILTER = 8 };

// Of an erosion or a dilation, in device pixels, much as browsers hold it.
#define LARGEST_RADIUS 256.0f

struct linear_tables {
    uint8_t to_linear[4 * TRANSFER_ENTRIES], to_srgb[4 * TRANSFER_ENTRIES];
};

// An image of the graph. Colour spaces are changed only where a filter reads one that is in the other.
typedef struct {
    uint16_t image;
    bool linear;
} result;

typedef struct {
    emitter *e;
    matrix to_device;
    pixel_rect extent;
    filter_step *steps;
    size_t count;
    result results[LILT_MAX_FILTERS + 1];
} builder;

static const linear_tables *tables_of(emitter *e) {
    if (e->linear) return e->linear;
    e->linear = malloc(sizeof *e->linear);
    if (!emitter_check(e, e->linear)) return NULL;
    for (int i = 0; i < TRANSFER_ENTRIES; i++) {
        double x = i / 255.0;
        double linear = x <= 0.04045 ? x / 12.92 : pow((x + 0.055) / 1.055, 2.4);
        double srgb = x <= 0.0031308 ? x * 12.92 : 1.055 * pow(x, 1 / 2.4) - 0.055;
        for (int channel = 0; channel < 4; channel++) {
            e->linear->to_linear[channel * TRANSFER_ENTRIES + i] = (uint8_t)(channel < 3 ? lrint(255 * linear) : i);
            e->linear->to_srgb[channel * TRANSFER_ENTRIES + i] = (uint8_t)(channel < 3 ? lrint(255 * srgb) : i);
        }
    }
    return e->linear;
}

static uint16_t add(builder *b, filter_step step) {
    step.region = b->extent;
    b->steps[b->count++] = step;
    return (uint16_t)b->count;
}

static uint16_t in_space(builder *b, result r, bool linear) {
    const linear_tables *tables = r.linear == linear ? NULL : tables_of(b->e);
    if (!tables) return r.image;
    return add(b, (filter_step){.kind = FILTER_TRANSFER,
                                .input = r.image,
                                .tables = linear ? tables->to_linear : tables->to_srgb});
}

static uint16_t take_input(builder *b, uint8_t input, bool linear) {
    if (input == FILTER_SOURCE_ALPHA) return add(b, (filter_step){.kind = FILTER_TINT, .color = 0xff000000});
    return in_space(b, b->results[input], linear);
}

static uint32_t pixel_in_space(emitter *e, uint32_t color, bool linear) {
    const linear_tables *tables = linear ? tables_of(e) : NULL;
    if (!tables) return color_premultiply(color);
    const uint8_t *table = tables->to_linear;
    return color_premultiply((color & 0xff000000) | (uint32_t)table[color >> 16 & 255] << 16 |
                             (uint32_t)table[color >> 8 & 255] << 8 | table[color & 255]);
}

// Under a skew, lengths along the node's axes are taken as those along the device's that spread as far.
static uint16_t add_smear(builder *b, filter_kind kind, uint16_t input, double x, double y) {
    matrix m = b->to_device;
    double most = kind == FILTER_BLUR ? LARGEST_BLUR_SIGMA : LARGEST_RADIUS;
    float across = (float)min_double(hypot(m.a * x, m.c * y), most),
          down = (float)min_double(hypot(m.b * x, m.d * y), most);
    if (kind == FILTER_BLUR) return add(b, (filter_step){.kind = kind, .input = input, .x = across, .y = down});
    return add(b, (filter_step){.kind = kind, .input = input, .x = rintf(across), .y = rintf(down)});
}

static uint16_t add_offset(builder *b, uint16_t input, const float *numbers) {
    matrix m = b->to_device;
    m.e = m.f = 0;
    point by = matrix_apply(m, (point){numbers[FILTER_AT_DX], numbers[FILTER_AT_DY]});
    return add(b, (filter_step){.kind = FILTER_OFFSET, .input = input, .x = by.x, .y = by.y});
}

static uint16_t add_blend(builder *b, uint16_t input, uint16_t backdrop, lilt_blend mode) {
    return add(b, (filter_step){.kind = FILTER_BLEND, .input = input, .backdrop = backdrop, .blend = mode});
}

static void add_mask_blur(builder *b, uint16_t input, float sigma, lilt_blur_style how) {
    uint16_t blurred = add_smear(b, FILTER_BLUR, input, sigma, sigma);
    if (how == LILT_BLUR_SOLID) add_blend(b, input, blurred, LILT_BLEND_SRC_OVER);
    if (how == LILT_BLUR_OUTER) add_blend(b, input, blurred, LILT_BLEND_DST_OUT);
    if (how == LILT_BLUR_INNER) add_blend(b, input, blurred, LILT_BLEND_DST_IN);
}

static void add_transfer(builder *b, uint16_t input, const float *numbers) {
    uint8_t *tables = emitter_allocate(b->e, 4 * TRANSFER_ENTRIES);
    for (int i = 0; tables && i < 4 * TRANSFER_ENTRIES; i++)
        tables[i] = (uint8_t)(255 * clamp_float(numbers[i], 0, 1) + 0.5f);
    add(b, (filter_step){.kind = FILTER_TRANSFER, .input = input, .tables = tables});
}

// Adds at least one step, of which the last makes the filter's result. Returns whether that is in linear light.
static bool add_filter(builder *b, const compound *filter, uint32_t color) {
    const uint8_t *tags = compound_tags(filter);
    const float *n = compound_numbers(filter), *own = n + FILTER_AT_NUMBERS;
    lilt_filter_type type = tags[FILTER_TAG_TYPE];
    uint8_t source = tags[FILTER_TAG_INPUT], mode = tags[FILTER_TAG_MODE];
    if (type == LILT_FILTER_FLOOD) {
        add(b, (filter_step){.kind = FILTER_FLOOD, .color = color_premultiply(color)});
        return false;
    }
    bool keeps_space = type == LILT_FILTER_OFFSET && source != FILTER_SOURCE_ALPHA;
    bool linear = keeps_space ? b->results[source].linear : tags[FILTER_TAG_LINEAR];
    uint16_t input = take_input(b, source, linear), other;
    uint32_t pixel = pixel_in_space(b->e, color, linear);
    switch (type) {
    case LILT_FILTER_BLUR: add_smear(b, FILTER_BLUR, input, n[FILTER_AT_BLUR_X], n[FILTER_AT_BLUR_Y]); break;
    case LILT_FILTER_ERODE: add_smear(b, FILTER_ERODE, input, n[FILTER_AT_DX], n[FILTER_AT_DY]); break;
    case LILT_FILTER_DILATE: add_smear(b, FILTER_DILATE, input, n[FILTER_AT_DX], n[FILTER_AT_DY]); break;
    case LILT_FILTER_OFFSET: add_offset(b, input, n); break;
    case LILT_FILTER_MASK_BLUR: add_mask_blur(b, input, n[FILTER_AT_BLUR_X], mode); break;
    case LILT_FILTER_TRANSFER: add_transfer(b, input, own); break;
    case LILT_FILTER_COLOR_MATRIX:
        add(b, (filter_step){.kind = FILTER_COLOR_MATRIX, .input = input, .numbers = own});
        break;
    case LILT_FILTER_COLOR_BLEND:
        add_blend(b, add(b, (filter_step){.kind = FILTER_FLOOD, .color = pixel}), input, mode);
        break;
    case LILT_FILTER_BLEND: add_blend(b, input, take_input(b, tags[FILTER_TAG_BACKDROP], linear), mode); break;
    case LILT_FILTER_ARITHMETIC:
        other = take_input(b, tags[FILTER_TAG_BACKDROP], linear);
        add(b, (filter_step){.kind = FILTER_ARITHMETIC, .input = input, .backdrop = other, .numbers = own});
        break;
    default: // a drop shadow
        other = add(b, (filter_step){.kind = FILTER_TINT, .input = input, .color = pixel});
        other = add_smear(b, FILTER_BLUR, other, n[FILTER_AT_BLUR_X], n[FILTER_AT_BLUR_Y]);
        add_blend(b, input, add_offset(b, other, n), LILT_BLEND_SRC_OVER);
    }
    return linear;
}

bool filter_is_in_stage(filter_source source, uint32_t i) {
    if (compound_tags(compound_parts(source.list)[i])[FILTER_TAG_TYPE] == LILT_FILTER_MASK_BLUR)
        return source.stage == OF_COVERAGE;
    return source.stage == (i < source.of_paint ? OF_PAINT : OF_RESULT);
}

const filter_graph *filter_graph_build(emitter *e, filter_source source, matrix to_device, const rect *each,
                                       pixel_rect extent) {
    uint32_t count = source.list->part_count;
    filter_graph *graph =
        emitter_allocate(e, sizeof *graph + (MOST_STEPS_PER_FILTER * count + 1) * sizeof(filter_step));
    if (!graph) return NULL;
    builder b = {.e = e, .to_device = to_device, .extent = extent, .steps = (filter_step *)(graph + 1)};
    for (uint32_t i = 0; i < count; i++) {
        const compound *filter = compound_parts(source.list)[i];
        const uint8_t *tags = compound_tags(filter);
        if (!filter_is_in_stage(source, i)) {
            b.results[i + 1] = b.results[i];
            continue;
        }
        uint32_t color = compound_colors(filter)[0];
        bool linear = add_filter(&b, filter, color == LILT_CURRENT_COLOR ? source.current_color : color);
        b.results[i + 1] = (result){(uint16_t)b.count, linear};
        pixel_rect *region = &b.steps[b.count - 1].region;
        if (tags[FILTER_TAG_HAS_REGION])
            *region = device_bounds(to_device, rect_of_numbers(compound_numbers(filter) + FILTER_AT_REGION), 0);
        else if (filter_fills(filter))
            *region = device_bounds(to_device, each[i + 1], 0);
        *region = pixel_rect_intersect(*region, extent);
    }
    in_space(&b, b.results[count], false);
    *graph = (filter_graph){b.steps, b.count};
    return graph;
}
