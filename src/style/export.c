// From a value back to the public forms, for queries and for presenters.
#include <string.h>

#include "style/compound.h"
#include "style/path_api.h"
#include "style/property.h"

// Remembers that memory ran out, so that the descriptors can be written as plain initialisers.
typedef struct {
    arena *memory;
    bool failed;
} exporter;

static void *allocate(exporter *e, size_t size) {
    void *block = arena_allocate(e->memory, size ? size : 1);
    e->failed |= !block;
    return block;
}

static void *keep(exporter *e, const void *data, size_t size) {
    void *copy = allocate(e, size);
    return copy ? memcpy(copy, data, size) : NULL;
}

static const double *widen(exporter *e, const float *numbers, size_t count) {
    double *doubles = allocate(e, count * sizeof *doubles);
    for (size_t i = 0; doubles && i < count; i++) doubles[i] = numbers[i];
    return doubles;
}

static const lilt_path *export_path(exporter *e, const compound *c) {
    const lilt_path *path = path_api_borrow(c, e->memory);
    e->failed |= !path;
    return path;
}

static lilt_point point_at(const float *n) {
    return (lilt_point){n[0], n[1]};
}

static lilt_rect rect_from(const float *n) {
    return (lilt_rect){n[0], n[1], n[2], n[3]};
}

static lilt_value export_origin(exporter *e, const float *n, const uint8_t *is_percent) {
    lilt_value parts[2];
    for (int i = 0; i < 2; i++) parts[i] = is_percent[i] ? lilt_percent(n[i]) : lilt_number(n[i]);
    return lilt_list(keep(e, parts, sizeof parts), 2);
}

static lilt_paint_desc export_gradient(exporter *e, const compound *c) {
    const float *n = compound_numbers(c);
    const uint8_t *tags = compound_tags(c);
    lilt_stop *stops = allocate(e, c->color_count * sizeof *stops);
    for (size_t i = 0; stops && i < c->color_count; i++)
        stops[i] = (lilt_stop){n[GRADIENT_OFFSETS + i], compound_colors(c)[i]};
    lilt_paint_desc paint = {.type = tags[GRADIENT_TYPE],
                             .stops = stops,
                             .stop_count = c->color_count,
                             .spread = tags[GRADIENT_SPREAD],
                             .units = tags[GRADIENT_UNITS],
                             .unpremultiplied = !tags[GRADIENT_PREMULTIPLIED],
                             .transform = widen(e, n + GRADIENT_TRANSFORM, 6)};
    lilt_point start = point_at(n + GRADIENT_START_X), end = point_at(n + GRADIENT_END_X);
    if (paint.type == LILT_PAINT_LINEAR) {
        paint.from = start;
        paint.to = end;
    } else if (paint.type == LILT_PAINT_RADIAL) {
        paint.center = end;
        paint.focus = keep(e, &start, sizeof start);
        paint.focus_radius = n[GRADIENT_START];
        paint.radius = n[GRADIENT_END];
    } else {
        paint.center = end;
        paint.start_angle = n[GRADIENT_START];
        paint.end_angle = n[GRADIENT_END];
    }
    return paint;
}

static const char *export_string(exporter *e, const compound *c) {
    return keep(e, compound_string(c), c->tag_count);
}

static lilt_paint_desc export_image(exporter *e, const compound *c) {
    const uint8_t *tags = compound_tags(c);
    return (lilt_paint_desc){.type = LILT_PAINT_IMAGE,
                             .src = export_string(e, compound_parts(c)[0]),
                             .rect = rect_from(compound_numbers(c) + IMAGE_RECT),
                             .fit = tags[IMAGE_FIT],
                             .spread = tags[IMAGE_SPREAD_X],
                             .spread_y = tags[IMAGE_SPREAD_Y],
                             .units = tags[IMAGE_UNITS],
                             .transform = widen(e, compound_numbers(c) + IMAGE_TRANSFORM, 6)};
}

static int32_t export_input(uint8_t input, size_t index) {
    if (input == index) return LILT_INPUT_PREVIOUS;
    return input == FILTER_SOURCE_ALPHA ? LILT_INPUT_SOURCE_ALPHA : input ? input : LILT_INPUT_SOURCE;
}

static lilt_filter_desc export_filter(exporter *e, const compound *c, size_t index) {
    const float *n = compound_numbers(c);
    const uint8_t *tags = compound_tags(c);
    lilt_rect region = rect_from(n + FILTER_AT_REGION);
    bool has_style = tags[FILTER_TAG_TYPE] == LILT_FILTER_MASK_BLUR;
    size_t count = c->number_count - FILTER_AT_NUMBERS;
    return (lilt_filter_desc){.type = tags[FILTER_TAG_TYPE],
                              .blur_x = n[FILTER_AT_BLUR_X],
                              .blur_y = n[FILTER_AT_BLUR_Y],
                              .dx = n[FILTER_AT_DX],
                              .dy = n[FILTER_AT_DY],
                              .color = compound_colors(c)[0],
                              .mode = has_style ? 0 : tags[FILTER_TAG_MODE],
                              .style = has_style ? tags[FILTER_TAG_MODE] : 0,
                              .numbers = count ? widen(e, n + FILTER_AT_NUMBERS, count) : NULL,
                              .input = export_input(tags[FILTER_TAG_INPUT], index),
                              .backdrop = export_input(tags[FILTER_TAG_BACKDROP], index),
                              .linear = tags[FILTER_TAG_LINEAR],
                              .region = tags[FILTER_TAG_HAS_REGION] ? keep(e, &region, sizeof region) : NULL};
}

static lilt_clip_desc export_clip(exporter *e, const compound *c) {
    lilt_clip_desc clip = {.even_odd = compound_tags(c)[CLIP_EVEN_ODD],
                           .difference = compound_tags(c)[CLIP_DIFFERENCE]};
    if (c->part_count) {
        clip.path = export_path(e, compound_parts(c)[0]);
    } else {
        clip.rect = rect_from(compound_numbers(c) + CLIP_RECT);
        clip.radius = compound_numbers(c)[CLIP_RADIUS];
    }
    return clip;
}

static lilt_shadow_desc export_shadow(const compound *c) {
    const float *n = compound_numbers(c);
    return (lilt_shadow_desc){n[SHADOW_DX],     n[SHADOW_DY],          n[SHADOW_BLUR],
                              n[SHADOW_SPREAD], compound_colors(c)[0], compound_tags(c)[0]};
}

static lilt_value export_list(exporter *e, property_kind kind, const compound *c) {
    compound *const *parts = compound_parts(c);
    uint32_t count = c->part_count;
    if (kind == KIND_FILTERS) {
        lilt_filter_desc *filters = allocate(e, count * sizeof *filters);
        for (size_t i = 0; filters && i < count; i++) filters[i] = export_filter(e, parts[i], i);
        return lilt_filters(filters, count);
    }
    if (kind == KIND_CLIPS) {
        lilt_clip_desc *clips = allocate(e, count * sizeof *clips);
        for (size_t i = 0; clips && i < count; i++) clips[i] = export_clip(e, parts[i]);
        return lilt_clips(clips, count);
    }
    lilt_shadow_desc *shadows = allocate(e, count * sizeof *shadows);
    for (size_t i = 0; shadows && i < count; i++) shadows[i] = export_shadow(parts[i]);
    return lilt_shadows(shadows, count);
}

static lilt_value export_compound(exporter *e, property_kind kind, const compound *c) {
    switch (c->kind) {
    case COMPOUND_STRING: return lilt_string(export_string(e, c));
    case COMPOUND_ORIGIN: return export_origin(e, compound_numbers(c), compound_tags(c));
    case COMPOUND_PATH:
    case COMPOUND_PATH_OP: return lilt_path_value(export_path(e, c));
    case COMPOUND_GRADIENT:
    case COMPOUND_IMAGE: {
        lilt_paint_desc paint = c->kind == COMPOUND_IMAGE ? export_image(e, c) : export_gradient(e, c);
        return lilt_paint(keep(e, &paint, sizeof paint));
    }
    case COMPOUND_LIST: return export_list(e, kind, c);
    default: return lilt_numbers(widen(e, compound_numbers(c), c->number_count), c->number_count);
    }
}

static lilt_value export_value(exporter *e, const property_info *info, value v) {
    switch (v.kind) {
    case VALUE_NONE: return lilt_string(info->kind == KIND_LENGTH ? "auto" : "none");
    case VALUE_NUMBER: return lilt_number(v.number);
    case VALUE_PERCENT: return lilt_percent(v.number);
    case VALUE_COLOR: return lilt_argb(v.color);
    case VALUE_KEYWORD: return lilt_string(info->keywords[v.keyword]);
    case VALUE_COMPOUND: return export_compound(e, info->kind, v.compound);
    default: // property_default leaves these two unset
        if (info->kind == KIND_ORIGIN) return export_origin(e, (float[]){50, 50}, (uint8_t[]){true, true});
        return info->kind == KIND_STRING ? lilt_string(info->default_text) : lilt_unset();
    }
}

bool value_export(lilt_property property, value v, arena *memory, lilt_value *result) {
    exporter e = {.memory = memory};
    lilt_value exported = export_value(&e, &property_table[property], v);
    if (!e.failed) *result = exported;
    return !e.failed;
}
